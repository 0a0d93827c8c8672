"""Ways in which fusing compilers have blown up: in work, in memory, in source, or past 32 bits."""

import tracemalloc

import numpy as np
import pytest

import workbench as wb
from tests.hazards.judging import assert_exact, assert_in_contract, fuse, normal
from workbench.compiler import Options, plan_graph
from workbench.fused import trace_call
from workbench.ir.primitives import Elementwise
from workbench.ir.stages import Define, arrange, walk


def evaluations(function, args, operation):
    """How often the plan computes `operation`, counting every loop around it."""
    plan = plan_graph(trace_call(fuse(function), args).graph, Options())
    return sum(
        calls * int(np.prod([loop.axis.extent for loop in loops]))
        for piece, calls in plan.pieces.items()
        for kernel in piece.schedule.kernels
        for step, loops in walk(arrange(kernel, scratch_limit=0))
        if isinstance(step, Define) and step.value.action == Elementwise(operation)
    )


@pytest.mark.parametrize("shape", [(-1, 1), (1, -1)], ids=["column", "row"])
def test_a_costly_chain_is_not_recomputed_across_a_broadcast(shape):
    def scaled(line, grid):
        for _ in range(12):
            line = np.tanh(line) + np.cos(line)
        return grid * line

    n = 4096
    specs = wb.Spec(tuple(n if extent < 0 else 1 for extent in shape), "f8"), wb.Spec((n, n), "f8")
    assert evaluations(scaled, specs, "tanh") == 12 * n
    assert_in_contract(scaled, np.linspace(0, 1, 37).reshape(shape), np.ones((37, 37)))


def test_a_gather_into_a_sum_is_never_stored():
    fused = fuse(lambda x, i, j: (x[:, i] * np.cos(x[:, j])).sum(0))
    rows, picks = 1000, 100_000
    indices = wb.Spec((picks,), "i8")
    assert fused.explain(wb.Spec((rows, 5), "f8"), indices, indices).peak_bytes < 8 * rows * picks // 50

    rows, k = 211, np.arange(4099)
    args = np.linspace(0, 1, rows * 5).reshape(rows, 5), k % 5, (k * 2 + 1) % 5
    assert_in_contract(fused, *args)
    tracemalloc.start()
    try:
        fused(*args)
        assert 8 * k.size <= tracemalloc.get_traced_memory()[1] < 8 * rows * k.size // 10
    finally:
        tracemalloc.stop()


def test_a_sum_over_more_than_2_to_the_31_elements():
    n = 46_400
    total = fuse(lambda column, row: (column + row).sum(dtype=np.int64))
    assert total(np.ones((n, 1), np.int8), np.ones(n, np.int8)) == 2 * n * n


def test_reads_and_writes_at_offsets_past_2_to_the_32():
    # Pages that are never touched are never backed, so this takes a few megabytes.
    rows, columns = 67, 1 << 26
    try:
        a = np.zeros((rows, columns), np.int8)
    except MemoryError:
        pytest.skip("this machine will not reserve 4.5 GB of addresses")

    def touch(a, i):
        a[:, -1] = np.arange(rows)
        return a[::-1, -40:] + 1, a.ravel()[i]

    ends, picked = fuse(touch)(a, np.array([a.size - 1, -columns - 1]))
    assert np.array_equal(ends[:, -1], np.arange(rows, 0, -1))
    assert picked.tolist() == [rows - 1, rows - 2]
    assert a[-1, -1] == rows - 1


@pytest.mark.parametrize("depth", [4, 40, 2000])
def test_a_long_chain_of_shared_values(depth):
    def rotated(x):
        u, v = x, 1 - x
        for _ in range(depth):
            u, v = 0.6 * u - 0.8 * v, 0.8 * u + 0.6 * v
        return u

    x = np.array([0.0, 3.0])
    assert evaluations(rotated, (x,), "multiply") <= 4 * depth * x.size
    assert_exact(rotated, x)


@pytest.mark.parametrize("count", [33, 70, 1100])
def test_any_number_of_operands(count):
    assert_exact(lambda *columns: sum(columns[1:], columns[0]), *(np.full(5, i + 0.1) for i in range(count)))


@pytest.mark.parametrize(
    "step",
    [
        lambda x, i: x.T.reshape(x.shape),
        lambda x, i: x.T.reshape(x.shape) + i,
        lambda x, i: np.roll(x, i + 1) + i,
        lambda x, i: np.roll(x, 1, 1),
        lambda x, i: np.pad(x, 1, "reflect")[:-2, 2:] + i,
    ],
    ids=["shuffle", "shuffle and add", "flat roll", "roll", "reflect"],
)
def test_index_arithmetic_does_not_grow_with_a_chain_of_views(step):
    def chain(x):
        for i in range(24):
            x = step(x, i)
        return x + 1

    x = normal(12, 20)
    assert (
        max(len(line) for kernel in fuse(chain).explain(x).kernels for line in kernel.source.splitlines())
        < 50_000
    )
    assert_exact(chain, x)
