"""These tests reach the package only as a user of the release could, so they outlast any refactoring."""

import shutil
from importlib import metadata

import pytest

import workbench as wb
from tests.release.programs import MARCH
from tests.release.support import STORED


@pytest.fixture
def released_processor(monkeypatch):
    """Plans for, and runs with, the instruction set for which the files were made."""
    monkeypatch.setenv("WORKBENCH_MARCH", MARCH)
    try:
        wb.CostPolicy()
    except wb.ToolchainError as error:
        pytest.skip(str(error))


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy of the user's folder, as the current one."""
    folder = shutil.copytree(STORED / "project", tmp_path / "project")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def workbench(capsys):
    """Runs the command, checks its exit status and returns what it printed."""
    main = metadata.entry_points(group="console_scripts")["workbench"].load()

    def run(*words, status=0):
        got = main(list(map(str, words)))
        printed = "".join(capsys.readouterr())
        assert got == status, printed
        return printed

    return run
