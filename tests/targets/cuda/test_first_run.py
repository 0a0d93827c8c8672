"""The command for a machine with a GPU and little else."""

import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import workbench as wb

CHECKOUT = Path(__file__).parents[3]


def python(*words):
    return subprocess.run(
        [sys.executable, "-m", *map(str, words)], cwd=CHECKOUT, capture_output=True, text=True
    )


@pytest.mark.usefixtures("emulated")
def test_a_stage_leaves_a_tar_file_that_verifies(tmp_path):
    assert python("scripts.first_gpu_run", "calibration", "--emulate", "--out", tmp_path).returncode == 0
    tar = tmp_path / "calibration.tar"
    assert "1 run(s), 0 damaged" in python("workbench", "verify", tar).stdout
    with tarfile.open(tar) as archive:
        archive.extractall(tmp_path, filter="data")
    (run,) = wb.Archive(tmp_path)
    assert "rehearsal" in run.results["notes"][0]
    assert wb.CudaPolicy.load(run.folder / "cost_policy.json").architecture == 90
    tar.write_bytes(tar.read_bytes()[:3000])
    assert "nor a whole tar file" in python("workbench", "verify", tar).stderr


def test_a_stage_that_runs_out_of_time_is_kept_as_failed(tmp_path):
    assert (
        python("scripts.first_gpu_run", "math", "--emulate", "--seconds", 0.01, "--out", tmp_path).returncode
        == 1
    )
    assert "marked failed" in python("workbench", "verify", tmp_path / "math.tar").stdout
