"""Transpositions, long scans and scatters use the whole device."""

import numpy as np
import pytest

import workbench as wb
from tests.targets.cuda.programs import integers, normal
from tests.targets.cuda.running import assert_agrees, explain, mapping_recipe, on_gpu


def chosen(report, option):
    return [choice for key, choice in report.recipe.items() if key.endswith(f"/{option}")]


def transposed_sum(x, y):
    return x.mT + y


def test_a_large_transposition_goes_through_shared_memory():
    x = wb.Spec((4096, 4096), "f4")
    for function in (transposed_sum, lambda x, y: np.ascontiguousarray(x.T)):
        (kernel,) = explain(function, x, x).kernels
        assert "__shared__" in kernel.source
    assert not chosen(explain(np.add, x, x), "transpose")


@pytest.mark.parametrize("dtype", ["f8", "f2", "?"])
@pytest.mark.parametrize("shape", [(64, 32), (3, 45, 70), (9, 33)])
def test_tiles_with_ragged_edges(cupy, shape, dtype):
    x = integers(*shape).astype(dtype)
    args = x[..., ::-1], np.ascontiguousarray(x.mT[..., ::-1, :])
    recipe = mapping_recipe(transposed_sum, args, transpose=True)
    np.testing.assert_array_equal(on_gpu(cupy, transposed_sum, recipe=recipe)(*args), transposed_sum(*args))


def test_an_entry_about_threads_asks_for_the_direct_mapping():
    args = [wb.Spec((4096, 4096), "f4")] * 2
    assert chosen(
        explain(transposed_sum, *args, recipe=mapping_recipe(transposed_sum, args, threads=64)), "transpose"
    ) == [False]
    with pytest.raises(wb.RecipeError, match="shared memory has no such choice"):
        explain(
            transposed_sum, *args, recipe=mapping_recipe(transposed_sum, args, threads=64, transpose=True)
        )


@pytest.mark.parametrize(
    ("function", "shape"),
    [
        (np.cumsum, (17_001,)),
        (lambda x: np.maximum.accumulate(x, 1) * 2, (2, 16_384)),
        (lambda x: np.cumsum(x, 0), (700, 3)),
    ],
)
def test_a_long_scan_is_shared_among_blocks(cupy, function, shape):
    x = integers(*shape)
    assert any(chosen(explain(function, x), "chunk"))
    np.testing.assert_array_equal(on_gpu(cupy, function)(x), function(x), strict=True)


def test_a_split_scan_keeps_a_leading_negative_zero_and_spreads_nan_only_forwards(cupy):
    x = np.abs(normal(17_000))
    x[0], x[9000] = -0.0, np.nan
    assert np.signbit(on_gpu(cupy, np.cumsum)(x)[0])
    assert_agrees(cupy, np.cumsum, x)


def test_many_rows_need_no_split():
    assert not any(chosen(explain(lambda x: x.cumsum(1), wb.Spec((4096, 1 << 15), "f4")), "chunk"))


def assigned(base, at, values):
    base[at] = values


SCATTERS = {
    "add": (lambda base, at, values: np.add.at(base, at, values), (37,), (1000,)),
    "one target": (lambda base, at, values: np.add.at(base, at * 0, values), (5,), (4100,)),
    "maximum": (lambda base, at, values: np.maximum.at(base, at, values), (2000,), (600,)),
    "rows": (lambda base, at, values: np.add.at(base, at, values), (20, 3), (500, 3)),
    "columns": (lambda base, at, values: np.add.at(base.T, at, values), (20, 20), (300, 20)),
    "two indices": (lambda base, at, values: np.add.at(base, (at, at[::-1]), values), (9, 9), (700,)),
    "the last write wins": (assigned, (90,), (800,)),
    "rows assigned": (assigned, (400, 2), (300, 2)),
}


@pytest.mark.parametrize("name", SCATTERS)
def test_a_scatter_is_sorted_and_parallel(cupy, name):
    function, base, values = SCATTERS[name]
    at = np.random.default_rng(0).integers(-base[0], base[0], values[0])
    args = integers(*base), at, integers(*values)
    assert chosen(explain(function, *args), "sort") == [True]
    assert_agrees(cupy, function, *args)


def test_a_weighted_count_has_the_same_bits_on_every_run(cupy):
    def function(at, weights):
        return np.bincount(at % 7, weights, 7)

    args = np.random.default_rng(0).integers(0, 100, 3000), normal(3000, dtype=np.float64)
    assert chosen(explain(function, *args), "sort") == [True]
    assert_agrees(cupy, function, *args)
    assert len({on_gpu(cupy, function)(*args).tobytes() for _ in range(2)}) == 1


def test_sizes_that_change(cupy):
    def function(x, at):
        totals = np.zeros(8, x.dtype)
        np.add.at(totals, at, x)
        return totals, np.cumsum(x)

    fused = wb.fuse(function, dynamic=True, fallback="error")
    for size in (17_000, 17_333):
        args = integers(size), np.arange(size) % 8
        for got, expected in zip(fused(*map(cupy.asarray, args)), function(*args), strict=True):
            np.testing.assert_array_equal(got.get(), expected)
