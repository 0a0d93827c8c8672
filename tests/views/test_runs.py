"""The archive's browser."""

import ipywidgets
import numpy as np

import workbench as wb
from workbench.evidence.archive import Run
from workbench.evidence.workloads import SMALL, resolve
from workbench.views.explorer.browser import ArchiveBrowser


def record(root, name, label):
    workload = resolve("two_outputs")
    fused, args = wb.fuse(workload.function), workload.inputs(scale=SMALL)
    with Run.create(root, name, {"label": label}) as run:
        run.add_plan(label, "fused", fused, args)
        run.record(label, wb.compare({"numpy": np.negative}, args[:1], rounds=2, sample_seconds=1e-4))
    return run.folder


def test_runs_are_filtered_and_opened_and_damage_is_named(tmp_path):
    sound, damaged = record(tmp_path, "sound", "<i>mine</i>"), record(tmp_path, "other", "plain")
    (damaged / "samples.json").write_text("{}")
    browser = ArchiveBrowser(wb.Archive(tmp_path))
    text, _, runs, details = browser.widget.children
    assert isinstance(text, ipywidgets.Text)

    runs._on_click(None, {"action": "run", "value": damaged.name}, [])
    assert "samples.json" in details.value
    runs._on_click(None, {"action": "run", "value": sound.name}, [])
    assert "kernel source" in details.value
    assert "&lt;i&gt;mine" in details.value
    assert "<i>" not in browser.static()

    text.value = "MINE"
    assert sound.name in runs.value
    assert damaged.name not in runs.value


def test_an_empty_archive_says_how_to_fill_it(tmp_path):
    assert "workbench run" in ArchiveBrowser(wb.Archive(tmp_path)).static()
