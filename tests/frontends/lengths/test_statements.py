"""Each statement is traced once, and then run with bounds before, inside and past its arrays."""

import copy
import itertools

import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.support import assert_same, count, defined, run_interpreted, traced
from tests.frontends.lengths import cases
from workbench.ir.primitives import HostCall

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning", "ignore:.* runs eagerly")

READS = cases.SLICES + cases.ELEMENTWISE + cases.REDUCTIONS + cases.PRODUCTS + cases.SHAPES
STATEMENTS = [*(f"return {line}" for line in READS.splitlines() if line), *cases.WRITES.strip().splitlines()]

SOME_BOUNDS = [(2, 2), (1, 3), (0, 7), (5, 1), (-3, 4), (3, -1), (8, -9), (6, 0)]
ALL_BOUNDS = list(itertools.product([-9, -7, -3, -1, 0, 1, 2, 3, 5, 6, 7, 8], repeat=2))

#: The only reasons for which these statements may leave a call to NumPy.
RETREATS = ("meets another length", "a step that data decides is negative", "element by element")


def function_of(statement):
    return defined(f"def f(v, w, n, a, b, k):\n    i, j = int(k[0]), int(k[1])\n    {statement}\n")


def arguments(i, j):
    rng = np.random.default_rng(0)
    (v, w), (a, b) = rng.normal(size=(2, 7)), rng.normal(size=(2, 5, 7))
    return v.copy(), w.copy(), rng.integers(0, 7, 7), a.copy(), b.copy(), np.array([i, j], float)


def outcome(action):
    try:
        return action()
    except (ValueError, IndexError, TypeError, ZeroDivisionError, wb.TraceError) as error:
        return error


def compare(function, run, ours, bounds):
    compared = 0
    for i, j in bounds:
        theirs = arguments(i, j)
        for own, fresh in zip(ours, theirs, strict=True):
            own[...] = fresh
        got, expected = outcome(run), outcome(lambda theirs=theirs: function(*theirs))
        if isinstance(got, wb.TraceError):
            assert any(reason in str(got) for reason in RETREATS), got
        elif isinstance(expected, Exception):
            assert type(got) is type(expected), (i, j, got, expected)
        else:
            assert_same((got, ours), (expected, theirs), 1e-6)
            compared += 1
    assert compared


@pytest.mark.parametrize("statement", STATEMENTS)
def test_the_graph_matches_numpy(statement):
    function, ours = function_of(statement), arguments(2, 4)
    call = traced(function, *ours)
    assert count(HostCall, call) == 0
    compare(function, lambda: run_interpreted(call), ours, SOME_BOUNDS)


@pytest.mark.sweep
@pytest.mark.parametrize("statement", STATEMENTS)
def test_compiled_code_matches_numpy(statement):
    function, ours = function_of(statement), arguments(2, 4)
    fused = wb.fuse(function, fallback="error")
    compare(function, lambda: fused(*ours), ours, ALL_BOUNDS)


def test_a_returned_slice_is_a_view_of_the_argument():
    ours = arguments(1, 4)
    view = run_interpreted(traced(function_of("return a[j:i:-1, i:]"), *ours))
    expected = ours[3][4:1:-1, 1:]
    assert (view.ctypes.data, view.shape, view.strides) == (
        expected.ctypes.data,
        expected.shape,
        expected.strides,
    )


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("return np.fft.fft(v[i:])", "`fft` cannot be compiled with a run-time length"),
        ("return v[i:].reshape(2, -1)", "it may only add or drop axes of one element"),
        ("return v[i:].tolist()", "`tolist` cannot be compiled with a run-time length"),
        ("a[i:].ravel()[0] = 1", "a view for some lengths and a copy for others"),
        ("r = a[i:].ravel(); a[4] = 0; return r[0]", "whether another name shares it depends on data"),
        ("r = v[v > 0]; s = r[i:]; r += 1; return s.sum()", "whether another name shares it depends on data"),
    ],
)
def test_what_cannot_be_compiled_is_named_and_runs_eagerly(statement, reason):
    function, ours = function_of(statement), arguments(1, 4)
    theirs = copy.deepcopy(ours)
    with pytest.raises(wb.TraceError, match=reason):
        traced(function, *ours)
    assert_same((wb.fuse(function)(*ours), ours), (function(*theirs), theirs))


@pytest.mark.parametrize("statement", ["return np.zeros(i * 1000).size", "return np.sort(np.ones(i * 200))"])
def test_an_array_that_outgrows_its_room_is_left_to_numpy(statement):
    function = function_of(statement)
    fused = wb.fuse(function, fallback="error")
    assert_same(fused(*arguments(1, 0)), function(*arguments(1, 0)))
    with pytest.raises(wb.TraceError, match=r"outgrows|sorts over"):
        fused(*arguments(2, 0))
    assert_same(wb.fuse(function)(*arguments(2, 0)), function(*arguments(2, 0)))
