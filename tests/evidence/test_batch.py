import dataclasses
import json
import signal
import subprocess
import sys
import time

import nbformat
import pytest

import workbench as wb
from workbench.cli import main
from workbench.evidence.batch.grid import read_grid
from workbench.evidence.batch.parameters import validate
from workbench.evidence.batch.sweep import sweep

DEFAULTS = {"size": 1, "fast": True, "scale": 1.0, "widths": [8], "names": ["a"], "limit": None}


def notebook(folder, body):
    sources = [
        'size = 1\nfast = True\nartifacts = "artifacts"',
        'from workbench.evidence.batch import start\nrun = start("trial", globals())',
        body,
        "run.finish()",
    ]
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    cells[0].metadata.tags = ["parameters"]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "trial.ipynb")
    return str(folder / "trial.ipynb")


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("fast", "false", False),
        ("size", "1e3", 1000),
        ("scale", "1/4", 0.25),
        ("widths", "(1, 2)", [1, 2]),
        ("widths", "3", [3]),
        ("names", "x, y", ["x", "y"]),
        ("limit", "None", None),
        ("limit", "2.5", 2.5),
    ],
)
def test_values_take_their_defaults_type(name, typed, meant):
    assert validate(DEFAULTS, {name: typed})[name] == meant


@pytest.mark.parametrize(
    ("given", "words"),
    [({"sise": 2}, "Did you mean 'size'"), ({"size": "1.5"}, "whole"), ({"fast": "x"}, "true")],
)
def test_bad_parameters_are_refused(given, words):
    with pytest.raises(wb.WorkbenchError, match=words):
        validate(DEFAULTS, given)


@pytest.mark.parametrize(
    "content",
    [
        b"experiment: peers\r\ngrid:\r\n\tseed: [1, 02]\r\n",
        "Experiment: \u201cpeers\u201d\ngrid:\n  seed: 1, 2\n".encode("utf-16"),
        b'\xef\xbb\xbf{"experiment": "peers", // why\n"grid": {"seed": [1, "2", 2,],},}',
    ],
)
def test_a_grid_is_read_as_people_save_it(tmp_path, content):
    (tmp_path / "grid").write_bytes(content)
    assert [point["seed"] for point in read_grid(tmp_path / "grid").points] == [1, 2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("rule", ["", "#" + "=-" * 300])
def test_a_grid_is_read_in_each_promised_encoding(tmp_path, encoding, rule):
    text = f"{rule}\nexperiment: peers\ngrid:\n  workloads: [\u201cgröße.py:café\u201d]\n"
    (tmp_path / "grid").write_text(text, encoding=encoding)
    assert read_grid(tmp_path / "grid").axes == {"workloads": [["größe.py:café"]]}


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ("\n  seed: [1]\n  seed: [2]", "line 4"),
        ("\n  scale: 0,5", "decimal point"),
        ("{seed: []}", "one or more"),
        ("\n  seed:\u00a01\n  rounds: 6", "no-break spaces"),
        ("{seed: 1}\nversion: 2", "has version 2.*Upgrade"),
        (json.dumps({"seed": list(range(200)), "rounds": list(range(200))}), "40,000 points"),
    ],
)
def test_an_unclear_grid_is_refused(tmp_path, grid, words):
    (tmp_path / "grid").write_text(f"experiment: peers\ngrid: {grid}")
    with pytest.raises(wb.WorkbenchError, match=words):
        read_grid(tmp_path / "grid")


def test_a_sweep_on_a_cluster_outlives_a_swallowed_error_takes_turns_and_resumes(tmp_path):
    distributed = pytest.importorskip("distributed")
    log = tmp_path / "log"
    body = f"""import ipywidgets, time
for mark in "<>":
    with open({str(log)!r}, "a") as stream:
        stream.write(mark)
    time.sleep(1)
with ipywidgets.Output():
    1 / size"""
    (tmp_path / "grid").write_text(
        json.dumps({"experiment": notebook(tmp_path, body), "grid": {"size": [0, 1]}})
    )
    grid, root = read_grid(tmp_path / "grid"), tmp_path / "runs"
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None, "processes": False}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        outcomes = {each.parameters["size"]: each for each in sweep(grid, root, cluster.scheduler_address)}
    assert (outcomes[0].status, outcomes[1].status) == ("failed", "complete")
    assert "ZeroDivisionError" in outcomes[0].detail
    assert log.read_text() == "<><>"
    grid = dataclasses.replace(grid, points=grid.points[1:])
    assert next(sweep(grid, root))[1:3] == ("skipped", outcomes[1].detail)
    first, second = (run.manifest["sweep"] for run in wb.Archive(root))
    assert first == second == {"id": first["id"], "name": "grid", "axes": {"size": [0, 1]}}
    assert not any(bytes(tmp_path) in path.read_bytes() for path in root.glob("*/*") if path.is_file())


def test_ctrl_c_in_a_folder_with_braces_archives_the_point_and_prints_no_traceback(tmp_path):
    folder = tmp_path / "{a} {}"
    folder.mkdir()
    notebook(folder, "import time\nopen('begun', 'w').close()\ntime.sleep(600)")
    (folder / "grid").write_text("experiment: trial.ipynb\ngrid: {size: [1, 2]}")
    code = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from workbench.cli import main; sys.exit(main(['sweep', 'grid']))"
    )
    with subprocess.Popen([sys.executable, "-c", code], cwd=folder, stderr=subprocess.PIPE) as process:
        while process.poll() is None and not (folder / "begun").exists():
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == b"Interrupted.\n"
    assert process.returncode == 130
    assert [run.manifest["error"] for run in wb.Archive(folder / "artifacts")] == ["KeyboardInterrupt"]


@pytest.mark.parametrize(("name", "words"), [("fast", "fast is False"), ("fsat", "Did you mean 'fast'")])
def test_plain_papermill_gets_the_same_validation(tmp_path, name, words):
    path = notebook(tmp_path, "raise ValueError(f'fast is {fast!r}')")
    command = [sys.executable, "-m", "papermill", path, "out.ipynb", "-k", "python3", "-l", "python"]
    process = subprocess.run([*command, "-p", name, "false"], cwd=tmp_path, capture_output=True, text=True)
    assert process.returncode
    assert words in process.stderr
    if name == "fast":
        assert list(wb.Archive(tmp_path / "artifacts").runs.status) == ["failed"]


@pytest.mark.parametrize(
    ("name", "options"),
    [("peers", ["-p", "peers", "[]"]), ("elementwise_gate", ["-p", "repetitions", "2"])],
)
def test_the_experiments_run_at_small_sizes(tmp_path, capsys, name, options):
    small = ["-p", "workloads", "two_outputs", "-p", "scale", "1/32", "--artifacts", str(tmp_path)]
    assert main(["run", name, *small, *options]) == 0
    assert "Report: file://" in capsys.readouterr().out
    assert wb.Archive(tmp_path).gates.value.notna().all()
    assert main(["replay", name, "--artifacts", str(tmp_path)]) == 0


def test_init_overwrites_nothing_and_doctor_names_a_missing_compiler(tmp_path, capsys, monkeypatch):
    assert main(["init", str(tmp_path)]) == main(["doctor"]) == 0
    (tmp_path / "experiments/peers.ipynb").write_text("mine")
    assert main(["init", str(tmp_path)]) == 0
    assert (tmp_path / "experiments/peers.ipynb").read_text() == "mine"
    monkeypatch.setenv("CC", "no-such-compiler")
    assert main(["doctor"]) == 1
    assert "Install GCC" in capsys.readouterr().out


def test_a_damaged_notebook_does_not_hide_the_other_experiments(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "experiments").mkdir()
    (tmp_path / "experiments/a_draft.ipynb").write_text("{")
    assert main(["run"]) == 0
    listing = capsys.readouterr().out
    assert "a_draft.ipynb is not a notebook" in listing
    assert "cold_peers = []" in listing
