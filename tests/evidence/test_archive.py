import json
import shutil

import numpy as np
import pytest

import workbench as wb
from workbench import compiler
from workbench.cli import main
from workbench.evidence.archive import Run, StoredRun, layout, verify
from workbench.evidence.archive.privacy import anonymous
from workbench.evidence.archive.replaying import replay
from workbench.evidence.gates import Gate
from workbench.evidence.workloads import resolve

HOSTILE = "</pre><script>alert(1)</script>"
PROGRAM = """import numpy as np
W = np.arange(6.0)[::-1]
def mine(x, dt):
    x += 1
    return {"rows": np.sum(np.exp(x) * W * dt, axis=1), "turned": x.T * 2}
def inputs(rng):
    return rng.random((5, 6)), 0.5
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    root = tmp_path_factory.mktemp("archive")
    (root / "mine.py").write_text(PROGRAM)
    workload = resolve(f"{root}/mine.py:mine")
    fused = wb.fuse(workload.function, fallback="error")
    with Run.create(root, "trial", {"workload": f"{root}/mine.py:mine", "label": HOSTILE}) as run:
        run.declare(Gate("g", "fused", ["numpy"], ["mine"], [1], at_most=1e9))
        run.add_plan("mine", "fused", fused, workload)
        variants = {"numpy": workload.function, "fused": fused}
        run.record("mine", wb.compare(variants, workload.inputs(), rounds=6, sample_seconds=1e-4), threads=1)
        run.note(HOSTILE)
        with pytest.raises(wb.ArchiveError, match="too late"):
            run.declare(Gate("late", "fused", ["numpy"], ["mine"], [1]))
    return run.folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / original.name)


def forge(folder, name, change):
    """Change a file as a forger would, with every hash made to fit."""
    data = json.loads((folder / name).read_bytes())
    change(data)
    (folder / name).write_text(json.dumps(data))
    manifest = json.loads((folder / layout.MANIFEST).read_bytes())
    manifest["files"] = {name: layout.sha256((folder / name).read_bytes()) for name in manifest["files"]}
    (folder / layout.MANIFEST).write_bytes(layout.encode(manifest))
    (folder / layout.MANIFEST_DIGEST).write_bytes(layout.digest_line(layout.encode(manifest)))


def test_a_run_reads_back_as_tables_and_names_no_path(original):
    archive = wb.Archive(original.parent)
    assert list(archive.runs.status) == ["complete"]
    assert archive.results.set_index("variant").seconds.to_dict() == pytest.approx(
        archive.samples.groupby("variant").seconds.median().to_dict()
    )
    assert archive.gates.passed.all()
    assert "kernel" in archive["trial"].read_text(archive.kernels.source[0])
    assert not any(
        bytes(original.parent) in (original / n).read_bytes()
        for n in [*layout.files_of(original), layout.MANIFEST]
    )


def test_one_flipped_byte_in_any_file_is_caught(folder, capsys):
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        content = path.read_bytes()
        path.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
        assert main(["verify", str(folder.parent)]) == 1
        assert path.name in capsys.readouterr().out
        path.write_bytes(content)
    assert main(["verify", str(folder)]) == 0


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("samples.json", lambda data: data["rows"].append(data["rows"][0]), "duplicate"),
        ("samples.json", lambda data: data["rows"].pop(), "lacks raw rows"),
        ("results.json", lambda data: data["comparisons"][0]["variants"][1].update(ratio=0.001), "ratio"),
        ("results.json", lambda data: data["comparisons"][0]["variants"][1].update(check="close"), "invalid"),
        ("results.json", lambda data: data["gates"][0].update(value=0.001), "gate"),
        ("results.json", lambda data: data["gates"][0].update(declared_at_row=1), "after measuring"),
        ("manifest.json", lambda data: data["code"]["workbench"].update(after="0"), "changed during"),
        ("manifest.json", lambda data: data.update(version=2), "Upgrade"),
    ],
)
def test_contents_are_checked_even_when_the_hashes_fit(folder, name, change, words):
    forge(folder, name, change)
    (problem,) = verify(folder)
    assert name in problem
    assert words in problem


def test_a_run_is_whole_or_marked(tmp_path):
    with pytest.raises(ZeroDivisionError), Run.create(tmp_path, "crash", {}):
        _ = 1 / 0
    Run.create(tmp_path, "killed", {})
    (tmp_path / "code.py").write_text("a = 1")
    with pytest.raises(wb.ArchiveError, match="changed during"), Run.create(tmp_path, "edited", {}) as run:
        run.watch(tmp_path / "code.py")
        (tmp_path / "code.py").write_text("a = 2")
    statuses = wb.Archive(tmp_path).runs.set_index("experiment").status.to_dict()
    assert statuses == {"crash": "failed", "killed": "unfinished", "edited": "failed"}


def test_replay_checks_and_times_without_the_compiler(folder, monkeypatch):
    for name in [name for name in vars(compiler) if not name.startswith("__")]:
        monkeypatch.delattr(compiler, name)
    (plan,) = replay(StoredRun(folder), rounds=6)
    assert not plan.failed
    assert plan.detail.startswith("the archived bits")
    assert plan.seconds > 0
    assert len(StoredRun(folder).results["plans"][0]["results"]) == 2
    assert verify(folder) == []


def test_replay_catches_a_wrong_output(folder):
    forge(
        folder, "results.json", lambda data: data["plans"][0]["results"]["result['turned']"]["axes"].reverse()
    )
    (plan,) = replay(StoredRun(folder), rounds=6)
    assert plan.failed


def test_plain_arguments_are_stored_and_replayed(tmp_path):
    with Run.create(tmp_path, "plain", {}) as run:
        run.add_plan("case", "fused", wb.fuse(lambda x: x + 1), (np.arange(12.0).reshape(3, 4).T[::-1],))
    (plan,) = replay(StoredRun(run.folder), rounds=6)
    assert plan.detail == "the archived bits"


def test_the_site_changes_no_run_and_keeps_text_as_text(folder):
    assert main(["report", str(folder.parent)]) == 0
    pages = [path.read_text() for path in (folder.parent / "site").rglob("*.html")]
    assert sum("&lt;script&gt;alert" in page for page in pages) == 2
    assert not any(HOSTILE in page or "http://" in page or "https://" in page for page in pages)
    assert wb.Archive(folder.parent).verify() == []


def test_only_paths_are_made_anonymous(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert anonymous([f"in {tmp_path}/a/b.py:f", "File /usr/lib/x/y.py"]) == ["in a/b.py:f", "File .../y.py"]
    untouched = "root mean square a/b </td> https://example.org/usr/x 3/value"
    assert anonymous(untouched) == untouched


def test_a_case_named_after_a_path_verifies_and_is_cleaned_everywhere(tmp_path):
    with Run.create(tmp_path, "trial", {}) as run:
        case, variant = f"{tmp_path}/data.npy", f"{tmp_path}/recipe.json"
        run.declare(Gate("g", variant, ["control"], [case], [1]))
        run.record(
            case, wb.compare({variant: np.exp}, (np.ones(4),), rounds=6, sample_seconds=1e-4), threads=1
        )
    assert StoredRun(run.folder).status == "complete"
    assert str(tmp_path) not in (run.folder / layout.SAMPLES).read_text()
