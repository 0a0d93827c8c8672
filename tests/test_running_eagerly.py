"""A function that runs eagerly fails its test, wherever it is called."""

import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

#: Nothing can be compiled for an array of objects.
CALL = "import numpy, workbench; workbench.fuse(lambda x: x * x)(numpy.ones(3, object))"


def call():
    exec(CALL, {})


def test_in_a_test_and_its_threads():
    with pytest.raises(UserWarning, match="runs eagerly"):
        call()
    with ThreadPoolExecutor() as pool, pytest.raises(UserWarning, match="runs eagerly"):
        pool.submit(call).result()


@pytest.mark.filterwarnings("ignore")
def test_where_warnings_are_silenced():
    with warnings.catch_warnings(action="ignore"), pytest.raises(UserWarning, match="runs eagerly"):
        call()
    with warnings.catch_warnings(record=True) as caught:
        warnings.warn("any other", stacklevel=1)
    assert not caught


def test_in_a_process_that_a_test_starts(pytestconfig):
    command = [sys.executable, "-c", CALL]
    child = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert child.returncode == 1
    assert "runs eagerly" in child.stderr
