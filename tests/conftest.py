"""Keeps the tests out of the user's kernel cache."""

import shutil
import tempfile

import pytest


def pytest_configure(config):
    # xdist starts its workers after this, so they inherit the variable and share the cache.
    if hasattr(config, "workerinput"):
        return
    directory = tempfile.mkdtemp(prefix="workbench-test-cache-")
    environment = pytest.MonkeyPatch()
    environment.setenv("WORKBENCH_CACHE", directory)
    config.add_cleanup(environment.undo)
    config.add_cleanup(lambda: shutil.rmtree(directory, ignore_errors=True))
