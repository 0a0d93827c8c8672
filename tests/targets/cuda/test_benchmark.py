"""The GPU benchmark's plumbing. What the emulator's events measure means nothing, and is not looked at."""

import pytest

import workbench as wb
from workbench.evidence.workloads import select

gpu = pytest.importorskip("workbench.studies.peers.gpu")  # the archive needs more than the device tests do


def test_it_checks_records_and_notes_the_peers_that_cannot_run(emulated, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(gpu, "_SAMPLE_SECONDS", 1e-4)
    run = gpu.Run.create(tmp_path, "gpu_benchmark", {})
    gpu.benchmark(run, select(["softmax"]), ["cupy.fuse"], scale=1 / 256, seed=0, rounds=1)
    run.finish()
    against_copy, against_peer = run.gates
    assert against_copy["value"] is not None
    assert against_peer["value"] is None
    assert "cupy.fuse is skipped on softmax" in capsys.readouterr().out
    assert list(run.folder.glob("sources/*.cu"))


def test_an_unknown_peer_is_refused(tmp_path):
    with pytest.raises(wb.WorkbenchError, match="no GPU peer 'xla'"):
        gpu.benchmark(None, select(["softmax"]), ["xla"], scale=1, seed=0, rounds=1)
