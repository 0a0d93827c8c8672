"""NumPy does not always copy a source that overlaps its target, so it can read what it has just written."""

import itertools

import numpy as np
import pytest

import workbench as wb
from tests.frontends.numpy.harness import Traceable, check, function_of, table
from tests.hazards.judging import assert_exact, fuse
from workbench.ir.primitives import Gather

WITHOUT_A_COPY = table("""
a[::2] = a[:18]
a[::-2] = a[:17:-1]
a[::2] = a[None, :18]
a[4::3][:10] = a[::2][:10]
a[::2] += a[:18]
a[::2] = a[:18]; a[:18] = a[::2]
b[2] = b[:, 3]
b[:, 3] = b[1]
b.T[2] = b.T[:, 3]
b[np.array(2)] = b[:, 3]
np.copyto(a[::2], a[:18])
np.concatenate([a[8:], a[:8]], out=a)
np.concatenate([a[1:], [99]], out=a)
np.stack([b[1], b[0]], out=b[:2])
np.ptp(b, 0, out=b[0])
b[:2] = b[1], b[0]
b[:2] = [b[1] * 2, b[0]]
b[:2, :2] = [[b[1, 1], b[0, 0, ...]], b[0, :2]]
b[:2] = [b[1]]
b[[0, 1]] = b[1], b[0]
a[:2] = a[1], a[0]
""")

EAGER = table("""
a.flat[1:] = a[:-1]
np.fill_diagonal(b, b[::-1, 0])
np.copyto(a[::2], a[:18], where=a[:18] > 0)
np.concatenate([b[3:], b[:3]], axis=None, out=a)
a.view(np.int64)[::2] = a[:18]
""")


def program(statements):
    return function_of(f"b = a.reshape(6, 6); {statements}; a", ["a"])


@pytest.mark.parametrize("statements", WITHOUT_A_COPY)
def test_what_numpy_reads_back_is_read_back(statements):
    assert_exact(program(statements), np.arange(36.0))


@pytest.mark.parametrize("statements", EAGER)
def test_the_other_forms_run_eagerly(statements):
    function = program(statements)
    with pytest.warns(UserWarning, match="element by element"):
        assert np.array_equal(wb.fuse(function)(np.arange(36.0)), function(np.arange(36.0)))


@pytest.mark.parametrize("direction", [1, -1], ids=["forwards", "reversed argument"])
@pytest.mark.parametrize("steps", list(itertools.product([1, 2, 3, -1, -2], [1, 2, 4, -1, -3])), ids=str)
def test_every_pair_of_slices(steps, direction):
    length = 9
    for shift in range(-length - 1, length + 2):
        written, read = (
            f"a[{start}::{step}][:{length}]" for start, step in zip((50, 50 + shift), steps, strict=True)
        )
        check(f"{written} = {read}; a", lambda: {"a": np.arange(100.0)[::direction]})


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(
    "statement",
    [
        "a[i] = a[:, j]",
        "a[:, j] = a[i]",
        "a[i, ::2] = a[j, :4]",
        "a[i][::-2] = a[i][:2:-1]",
        "a[0, i : i + 3] = a[0, ::3]",
        "a[i : i + 2] = a[j], a[i]",
    ],
)
def test_places_that_are_known_only_at_run_time(statement, order):
    fused = fuse(function_of(f"{statement}; a", ["a", "i", "j"]))
    for i, j in itertools.product(range(5), range(7)):
        assert_exact(fused, np.arange(49.0).reshape(7, 7).copy(order), i, j)


def test_one_that_stays_ahead_of_its_writes_is_a_plain_copy_at_any_size():
    a = np.lib.stride_tricks.as_strided(np.zeros(1), (1 << 40,), (8,))  # it is traced, and never read
    traced = Traceable(f"a[: {1 << 39}] = a[::2]; None", {"a": a})
    assert not any(isinstance(node.primitive, Gather) for node in traced.trace.graph)
