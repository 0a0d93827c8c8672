"""Traces, plans and sources grow linearly, and none is bounded by Python's stack."""

import sys

import pytest

from tests.compiler.growth import chain, measure, mixed


@pytest.mark.parametrize(("function", "small"), [(chain, 1000), (mixed, 200)])
def test_ten_times_the_operations_take_about_ten_times_as_much(function, small):
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(400)
    try:
        short, long = measure(function, small), measure(function, 10 * small)
    finally:
        sys.setrecursionlimit(limit)
    assert long.nodes >= 9 * small
    assert long.values >= long.nodes // 2, "the work was rolled away, so this measures nothing"
    for name in ("nodes", "decisions", "values", "source_bytes"):
        assert getattr(long, name) <= 13 * getattr(short, name), name
