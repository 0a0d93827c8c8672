"""The release's commands and flags, on a project folder that it made: a sweep file and that sweep's runs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

import workbench as wb

pytestmark = pytest.mark.usefixtures("project")

WORKLOADS = ["two_outputs", "cooling.py:cool"]


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).glob("*-mine-*/**/*") if path.is_file()}


def test_the_runs_open_whole():
    archive = wb.Archive("artifacts")
    assert archive.verify() == []
    assert list(archive.runs.status) == ["complete"] * 2
    assert list(archive.results.case.unique()) == WORKLOADS
    assert list(archive.results.variant) == ["numpy", "fused", "control"] * 2
    assert len(archive.samples) == 2 * 3 * 6  # runs, variants and rounds
    assert list(archive.gates.name) == ["against NumPy"] * 2
    assert list(archive.table("decisions").key[:2]) == ["2/place", "2/roll"]
    assert set(archive.kernels.case) == {*WORKLOADS, "small"}
    for kernel in archive.kernels.itertuples():
        assert "void" in archive[kernel.run].read_text(kernel.source)
    for name in archive.runs.run:
        run = archive[name[-6:]]
        assert run.manifest["commit"]["sha"].startswith("29db3f1")
        assert not run.manifest["commit"]["edited"]
        assert (run.results["notes"], run.problems) == (["A note."], [])


def test_verify(workbench):
    assert "2 run(s), 0 damaged" in workbench("verify")
    source = min(Path("artifacts").glob("*/sources/*.c"))
    assert "1 run(s), 0 damaged" in workbench("verify", source.parents[1])
    source.write_text("")
    assert source.name in workbench("verify", "artifacts", status=1)
    workbench("verify", "nowhere", status=2)


def test_report(workbench):
    before = contents("artifacts")
    workbench("report")
    assert contents("artifacts") == before
    shutil.rmtree("artifacts/site")
    workbench("report", Path("artifacts").rename("elsewhere"))
    index = Path("elsewhere/site/index.html").read_text()
    for name, workload in zip(wb.Archive("elsewhere").runs.run, WORKLOADS, strict=True):
        assert name in index
        pages = [path.read_text() for path in Path("elsewhere/site").rglob("*.html") if name in str(path)]
        assert any(workload in page and "A note." in page for page in pages)


@pytest.mark.usefixtures("released_processor")
def test_replay(workbench):
    built_in, users = sorted(Path("artifacts").rename("elsewhere").iterdir())
    Path("cooling.py").unlink()  # the run has a copy
    before = contents("elsewhere")
    for words in ([built_in], [users.name[-6:], "--artifacts", "elsewhere"]):
        assert workbench("replay", *words).count("the archived bits") == 2
    assert contents("elsewhere") == before


def test_a_sweep_file_has_its_points_and_skips_those_that_the_release_ran(workbench):
    points = workbench("sweep", "sweep.yaml", "--dry-run", "--scheduler", "unused")
    assert re.findall(r"workload=(\S+)", points) == WORKLOADS
    assert points.count("rounds=6") == 2
    Path("artifacts").rename("elsewhere")
    assert "2 skipped" in workbench("sweep", "sweep.yaml", "--artifacts", "elsewhere")
    assert len(wb.Archive("elsewhere").runs) == 2


@pytest.mark.sweep
def test_a_sweep_runs_the_missing_point_on_a_cluster(workbench):
    distributed = pytest.importorskip("distributed")
    shutil.rmtree(min(Path("artifacts").iterdir()))
    with distributed.LocalCluster(
        n_workers=1, processes=False, protocol="tcp://", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        workbench("sweep", "sweep.yaml", "--scheduler", cluster.scheduler_address)
    assert list(wb.Archive("artifacts").runs.status) == ["complete"] * 2


@pytest.mark.sweep
def test_run_executes_the_users_own_experiment(workbench):
    assert re.search(r"mine\s+workload = 'softmax'", workbench("run"))
    assert "rounds" in workbench("run", "mine", "-p", "round", "6", status=2)
    printed = workbench("run", "mine", "-p", "workload", "cooling.py:cool", "-p", "rounds", "6")
    assert Path(url2pathname(urlparse(re.search(r"file://\S+", printed)[0]).path)).is_file()
    assert list(wb.Archive("artifacts").runs.status) == ["complete"] * 3


def test_init_overwrites_nothing(workbench):
    Path("experiments/peers.ipynb").write_text("mine")
    shutil.rmtree("notebooks")
    workbench("init", ".")
    assert Path("experiments/peers.ipynb").read_text() == "mine"
    assert list(Path("notebooks").glob("*.ipynb"))


def test_doctor(workbench):
    assert "compiler" in workbench("doctor")


@pytest.mark.sweep
def test_lab_passes_its_options_on():
    command = [Path(sys.executable).with_name("workbench"), "lab", "--version"]
    assert re.search(r"^\d+\.\d+", subprocess.check_output(command, text=True), re.MULTILINE)
