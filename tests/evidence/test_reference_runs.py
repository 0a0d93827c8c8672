"""The runs that the repository keeps as evidence."""

from pathlib import Path

import workbench as wb


def test_the_committed_runs_are_complete_and_verify():
    archive = wb.Archive(Path(__file__).parents[2] / "artifacts")
    assert not archive.verify()
    assert "complete" in set(archive.runs.status)
