"""Set-up of the test process."""

import gc
import importlib
import os
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

import pytest

STARTUP = Path(__file__).parent / "startup"


def pytest_addoption(parser):
    parser.addoption("--machine", help="plan for this entry of tests/machines.py where a test names none")


def pytest_configure(config):
    """Keeps the tests out of the user's kernel cache, and makes "runs eagerly" an error."""
    # xdist starts its workers after this, so they inherit the variables and share the cache.
    if hasattr(config, "workerinput"):
        return
    importlib.import_module("tests.startup.sitecustomize")
    directory = tempfile.mkdtemp(prefix="workbench-test-cache-")
    environment = pytest.MonkeyPatch()
    environment.setenv("WORKBENCH_CACHE", directory)
    environment.setenv("PYTHONPATH", str(STARTUP), prepend=os.pathsep)
    config.add_cleanup(environment.undo)
    config.add_cleanup(lambda: shutil.rmtree(directory, ignore_errors=True))


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    """Of a test marked `sample(n)`, every case but each `n`th is a sweep."""
    seen = Counter()
    for item in items:
        if marker := item.get_closest_marker("sample"):
            test = item.parent, item.originalname
            if seen[test] % marker.args[0]:
                item.add_marker("sweep")
            seen[test] += 1


@pytest.fixture(autouse=True)
def named_machine(request, monkeypatch):
    """A test marked `machine(name)` plans for that machine, whichever it runs on."""
    marker = request.node.get_closest_marker("machine")
    if name := marker.args[0] if marker else request.config.getoption("--machine"):
        from tests.machines import planning_like
        from workbench.process import machine

        detected = machine._detected
        monkeypatch.setattr(machine, "_detected", lambda march: planning_like(detected(march), name))


@pytest.fixture(autouse=True, scope="session")
def checked_transforms():
    """Checks the graph after each transform, before the next can hide a fault."""
    from workbench.ir.graph_text import check_graph
    from workbench.transforms import passes

    listed = passes.transforms_for

    def checking(*arguments):
        return [step for transform in listed(*arguments) for step in (transform, check_graph)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passes, "transforms_for", checking)
        yield


def pytest_collection_finish():
    """Every full collection would otherwise walk all of PyTorch, pandas and the tests again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _environment_as_it_was():
    """Starting a Dask cluster sets thread limits for good, and they would change the runs of later tests."""
    with mock.patch.dict(os.environ):
        yield


@pytest.fixture(autouse=True)
def _nothing_fused_before():
    """A function that several tests fuse is traced and compiled by each."""
    if specializations := sys.modules.get("workbench.specializations"):
        specializations.FUSED_BEFORE.clear()
