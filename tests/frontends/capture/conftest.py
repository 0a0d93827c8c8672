"""Fixtures for the tests of tracing, guards and dispatch."""

import warnings

import numpy as np
import pytest

import workbench as wb
from workbench import specializations


def assert_same(got, expected):
    """Equal in type, structure, dtype and value."""
    assert type(got) is type(expected)
    if isinstance(expected, np.ndarray | np.generic):
        np.testing.assert_array_equal(got, expected, strict=True)
    elif isinstance(expected, dict):
        assert_same(list(got.items()), list(expected.items()))
    elif isinstance(expected, tuple | list):
        for one, other in zip(got, expected, strict=True):
            assert_same(one, other)
    else:
        assert got == expected


@pytest.fixture
def same():
    return assert_same


@pytest.fixture
def x():
    return np.array([1.0, -2.0, 3.0, 4.5])


@pytest.fixture
def traces(monkeypatch):
    """The functions that have been traced whole for a call, one entry each time."""
    seen, capture = [], specializations.capture

    def counting(function, *rest, **options):
        if not options.get("most_unrolled"):  # only parts have that limit
            seen.append(function)
        return capture(function, *rest, **options)

    monkeypatch.setattr(specializations, "capture", counting)
    return seen


@pytest.fixture
def compiled(traces):
    """`compiled(f)` must compile, and checks each call against `f`: when traced, and again when warm."""

    def wrap(function):
        fused = wb.fuse(function, fallback="error")

        def call(*args, **kwargs):
            expected = function(*args, **kwargs)
            assert_same(fused(*args, **kwargs), expected)
            count = len(traces)
            result = fused(*args, **kwargs)
            assert_same(result, expected)
            assert len(traces) == count, "the same call was traced again"
            return result

        return call

    return wrap


@pytest.fixture
def warned():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield caught
