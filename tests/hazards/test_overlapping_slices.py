"""Along one axis NumPy assigns overlapping slices without a copy, so it can read what it has just written."""

import numpy as np
import pytest

import workbench as wb


def spread(a):
    a[:11:2] = a[:6]
    return a


def compact(a):
    a[:6] = a[::2]
    return a


def test_an_assignment_that_reads_its_own_writes_runs_eagerly():
    with pytest.warns(UserWarning, match="element by element"):
        assert np.array_equal(wb.fuse(spread)(np.arange(12.0)), spread(np.arange(12.0)))


def test_one_that_stays_ahead_of_its_writes_compiles():
    assert np.array_equal(wb.fuse(compact, fallback="error")(np.arange(12.0)), compact(np.arange(12.0)))
