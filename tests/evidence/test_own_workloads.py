"""A user's workload with a neighbour and a data file: loading, archiving, replaying and sweeping it."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import workbench as wb
from workbench.cli import main
from workbench.evidence import environment
from workbench.evidence.archive import Run, StoredRun
from workbench.evidence.archive.replaying import replay
from workbench.evidence.archive.writing import begin
from workbench.evidence.batch import sweep
from workbench.evidence.workloads import dependencies, resolve

PROGRAM = """import numpy as np
from neighbour import GAIN
W = np.loadtxt("data/w.txt")
def f(x):
    return x * W * GAIN
def inputs(rng):
    return rng.random((5, 3))
"""
EDITS = {"mine.py": PROGRAM.replace("x * W", "x + W"), "neighbour.py": "GAIN = 3", "data/w.txt": "1 2 4"}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    (folder / "data").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for name, text in {"mine.py": PROGRAM, "neighbour.py": "GAIN = 2", "data/w.txt": "1 2 3"}.items():
        Path(name).write_text(text)
    return folder


def archive(root, scale=1.0):
    workload = resolve("mine.py:f")
    with Run.create(root, "trial", {}) as run:
        run.add_plan("f", "fused", wb.fuse(workload.function), workload, scale=scale)
    return StoredRun(run.folder)


def test_loading_again_sees_an_edit_to_a_neighbour():
    assert resolve("mine.py:f").function(1).tolist() == [2, 4, 6]
    Path("neighbour.py").write_text(EDITS["neighbour.py"])
    assert resolve("mine.py:f").function(1).tolist() == [3, 6, 9]


@pytest.mark.parametrize("signature", ["rng, scale", "scale, rng", "scale", "rng, *, scale=1"])
def test_scale_reaches_inputs_that_take_it(signature):
    Path("mine.py").write_text(f"{PROGRAM}def f_inputs({signature}): return np.ones(round(8 * scale))")
    assert resolve("mine.py:f").inputs(scale=0.5)[0].shape == (4,)


def test_a_run_replays_without_the_project_and_notes_an_ignored_scale(project, tmp_path, monkeypatch):
    with pytest.warns(UserWarning, match="scale has no effect on mine.py:f"):
        resolve("mine.py:f").inputs(scale=0.5)
    run = archive(tmp_path / "runs", scale=0.5)
    about_scale, about_files = run.results["notes"]
    assert about_scale.startswith("scale has no effect")
    assert about_files == "Archived with mine.py:f: neighbour.py; w.txt."
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(project)
    (plan,) = replay(run, rounds=6)
    assert plan.detail.startswith("the archived bits, ")
    assert not plan.failed


def test_a_file_too_large_to_archive_is_named_and_must_be_unchanged(monkeypatch):
    monkeypatch.setattr(dependencies, "LARGEST_KEPT_BYTES", 1000)
    Path("data/w.txt").write_text("1 2 3" + " " * 1000)
    run = archive("runs")
    assert "needs files that are not archived: w.txt" in run.results["notes"][-1]
    assert not next(replay(run, rounds=6)).failed
    Path("data/w.txt").write_text(EDITS["data/w.txt"])
    (plan,) = replay(run, rounds=6)
    assert plan.failed
    assert "w.txt was not archived" in plan.detail


def test_an_absolute_path_is_noted_when_archiving(project):
    Path("mine.py").write_text(PROGRAM.replace("data/", f"{project}/data/"))
    assert "finds w.txt by an absolute path" in archive("runs").results["notes"][-1]


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_during_the_run_fails_it(name):
    with pytest.raises(wb.ArchiveError, match=f"{name} changed during"), Run.create("runs", "trial", {}):
        resolve("mine.py:f")
        Path(name).write_text(EDITS[name])


def test_an_edit_before_archiving_fails_the_run_which_keeps_the_code_that_ran():
    workload = resolve("mine.py:f")
    Path("mine.py").write_text(EDITS["mine.py"])
    with pytest.raises(wb.ArchiveError, match="changed during"), Run.create("runs", "trial", {}) as run:
        entry = run.add_plan("f", "fused", wb.fuse(workload.function), workload)
    assert (run.folder / entry["workload"]["file"]).read_text() == PROGRAM


def test_replay_explains_kernels_for_another_instruction_set(monkeypatch, capsys):
    here = environment.machine()
    with monkeypatch.context() as patch:
        patch.setattr(environment, "machine", lambda: here | {"vector_bytes": 128})
        with Run.create("runs", "trial", {}) as run:
            fused, args = wb.fuse(lambda x: x + 1), (np.ones(4),)
            run.add_plan("case", "fused", fused, args)
            run.record("case", wb.compare({"fused": fused}, args, rounds=6, sample_seconds=1e-4), threads=1)
    assert main(["replay", str(run.folder)]) == 0
    printed = capsys.readouterr().out
    assert "written for 1024-bit vectors" in printed
    assert "not comparable" in printed
    assert "%" not in printed


def sweep_command(grid, *options, experiment="fusion_search"):
    Path("grid.json").write_text(json.dumps({"experiment": experiment, "grid": grid}))
    return main(["sweep", "grid.json", *options])


@pytest.mark.parametrize(
    ("experiment", "grid", "words"),
    [
        ("fusion_search", {"workload": ["softmax", "softmx"]}, "Did you mean 'softmax'"),
        ("peers", {"workloads": [["rows", "chian"]]}, "Did you mean 'chain'"),
        ("search_quality", {"poor_starts": ["softmx"]}, "Did you mean 'softmax'"),
        ("fusion_search", {"workload": "mine.py:g"}, "has no function 'g'"),
        ("fusion_search", {"scale": [1, 9]}, "at most 4"),
        ("fusion_search", {"workload": "mine.py:f", "scale": [0.5, 1]}, "scale has no effect"),
        ("memory_budgets", {"workloads": "mine.py:f", "scale": [0.5, 1]}, "scale has no effect"),
    ],
)
def test_a_dry_run_refuses_what_the_points_would(capsys, experiment, grid, words):
    assert sweep_command(grid, "--dry-run", experiment=experiment) == 2
    assert words in capsys.readouterr().err


def test_a_file_that_is_missing_here_is_left_to_the_cluster():
    assert sweep_command({"workload": "theirs.py:f"}, "--dry-run", "--scheduler", "unused") == 0


def test_a_rerun_skips_until_the_workload_or_the_thread_limit_changes(monkeypatch, capsys):
    def without_a_kernel(experiment, parameters, root, sweep_fields):
        with Run(begin(root, experiment.target, {}, sweep_fields)) as run:
            resolve(parameters["workload"])
        return StoredRun(run.folder)

    def outcome(*options):
        assert sweep_command({"workload": "mine.py:f"}, *options) == 0
        return capsys.readouterr().out.splitlines()[1]

    monkeypatch.setattr(sweep, "run_experiment", without_a_kernel)
    monkeypatch.setattr("workbench.cli.batch.write_site", Path)
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    assert "complete" in outcome()
    assert "skipped" in outcome()
    assert "complete" in outcome("--force")
    for name, text in EDITS.items():
        Path(name).write_text(text)
        assert outcome().endswith(f"({name} changed)")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert "OMP_NUM_THREADS: none then, 1 now" in outcome()
    monkeypatch.setattr(environment, "package_code", list)
    assert all(words in outcome() for words in ("skipped", "since changed: Fusion Workbench; --force"))
