"""Every way to bind a kernel to threads gives NumPy's answer, and a recipe gets exactly what it asks for."""

import re

import numpy as np
import pytest

import workbench as wb
from tests.lowering.ordered_folds import along_each_layout, terms
from tests.targets.cuda.programs import (
    centre_columns,
    centre_rows,
    integers,
    layer_norm,
    normal,
    softmax,
    two_outputs,
)
from tests.targets.cuda.running import assert_agrees, explain, mapping_recipe, on_gpu
from workbench.ir.executable import Launch
from workbench.runtime.cuda import nvrtc
from workbench.targets.cuda import printer
from workbench.targets.cuda.request import OPTIONS


def launches(report):
    return [step for step in report.executable.steps if isinstance(step, Launch)]


def kernel_body(report):
    return report.kernels[-1].source.partition("__global__")[2]


@pytest.mark.parametrize(
    ("shape", "choices", "threads"),
    [
        ((7, 301), {"warps_per_row": 1, "rows_per_block": 3}, 96),
        ((7, 301), {"warps_per_row": 3, "rows_per_block": 5, "stripe": 0, "unroll": 3}, 480),
        ((5, 1028), {"warps_per_row": 2, "rows_per_block": 2, "elements_per_thread": 4}, 128),
        ((2, 1030), {"warps_per_row": 7, "threads": 224, "elements_per_thread": 2}, 224),
        ((1, 4099), {"warps_per_row": 32, "elements_per_thread": 8}, 1024),
        ((3, 5), {"warps_per_row": 2, "rows_per_block": 1}, 64),
        ((37, 19), {"threads": 96, "rows_per_block": 24}, 96),
        ((37, 12), {"threads": 32, "rows_per_block": 32, "lanes": "stages", "elements_per_thread": 4}, 32),
        ((37, 19), {"threads": 96, "rows_per_block": 32, "lanes": "grid"}, 96),
        ((37, 19), {"threads": 64, "rows_per_block": 64, "lanes": "grid", "elements_per_thread": 2}, 64),
    ],
    ids=str,
)
def test_rows_with_ragged_ends_and_odd_packing(cupy, shape, choices, threads):
    x = integers(*shape)
    recipe = mapping_recipe(centre_rows, [x], **choices)
    report = explain(centre_rows, x, recipe=recipe)
    assert launches(report)[-1].parameters[0] == threads
    assert {key: report.recipe[key] for key in recipe} == recipe
    assert_agrees(cupy, centre_rows, x, recipe=recipe)


@pytest.mark.parametrize("choices", [{}, {"threads": 160, "rows_per_block": 8, "lanes": "grid"}], ids=str)
def test_columns(cupy, choices):
    x = integers(101, 43)
    assert_agrees(cupy, centre_columns, x, recipe=mapping_recipe(centre_columns, [x], **choices))


@pytest.mark.parametrize(
    "choices",
    [{}, {"threads": 96, "unroll": 3, "elements_per_thread": 2}, {"elements_per_thread": 16}],
    ids=str,
)
def test_an_element_grid_with_a_ragged_end(cupy, choices):
    args = normal(1003), normal(1003)[::-1].copy()
    assert_agrees(cupy, two_outputs, *args, recipe=mapping_recipe(two_outputs, args, **choices))


@pytest.mark.parametrize(
    "choices",
    [
        {"warps_per_row": 3, "rows_per_block": 2},
        {"threads": 32, "rows_per_block": 8, "elements_per_thread": 4},
    ],
    ids=str,
)
def test_a_team_shares_a_scan(cupy, choices):
    def running(x):
        return np.cumsum(x, axis=-1, dtype=x.dtype)

    x = integers(5, 413)
    recipe = mapping_recipe(running, [x], **choices)
    assert "scan_team" in kernel_body(explain(running, x, recipe=recipe))
    assert_agrees(cupy, running, x, recipe=recipe)


@pytest.mark.parametrize(
    ("ufunc", "dtype"), [(np.divide, "f2"), (np.remainder, "f8"), (np.lcm, "i1"), (np.less, "?")]
)
def test_one_thread_takes_a_fold_whose_order_matters(cupy, ufunc, dtype):
    x, folds = terms(ufunc, dtype), along_each_layout(ufunc)
    for got, expected in zip(on_gpu(cupy, folds)(x, x.T.copy()), folds(x, x.T.copy()), strict=True):
        np.testing.assert_array_equal(got, expected, strict=True)


@pytest.mark.parametrize(("before", "wide"), [(4, True), (3, False)])
def test_a_padded_read_is_forwarded_as_guarded_loads(cupy, before, wide):
    def padded(x):
        return np.pad(x, ((1, 0), (before, 9 - before))) * 2

    x = integers(5, 20)
    recipe = mapping_recipe(padded, [x], elements_per_thread=4)
    report = explain(padded, x, recipe=recipe)
    assert len(report.kernels) == 1
    assert ("load_pack_clamped" in kernel_body(report)) == wide
    assert_agrees(cupy, padded, x, recipe=recipe)


def test_a_padded_source_that_is_then_written_keeps_its_snapshot(cupy):
    def shift_then_clear(x):
        shifted = np.pad(x, (4, 0))[:-4]
        x[...] = 0
        return shifted + 1

    assert_agrees(cupy, shift_then_clear, integers(600))


def test_a_row_written_in_place_waits_for_its_readers(cupy):
    def rescale(x, scale):
        x *= scale[:, None] + x.sum(axis=1, keepdims=True, dtype=x.dtype)
        scale += 1

    assert_agrees(cupy, rescale, integers(3, 2000), integers(3))


def test_unrolling_and_stripes_leave_the_bits_alone(cupy):
    x, fixed = normal(3, 1500), {"warps_per_row": 2, "elements_per_thread": 4}
    results = [
        on_gpu(cupy, softmax, recipe=mapping_recipe(softmax, [x], **fixed, **choices))(x).tobytes()
        for choices in ({"stripe": 64}, {"stripe": 0, "unroll": 1}, {"stripe": 0, "unroll": 4})
    ]
    assert len(set(results)) == 1


def test_a_long_sum_in_one_thread_keeps_its_accuracy(cupy):
    def total(x):
        return x.sum(axis=1)

    x = np.full((2, 30_000), 0.1, np.float32)
    assert_agrees(cupy, total, x, recipe=mapping_recipe(total, [x], threads=32, rows_per_block=32))


@pytest.mark.parametrize(("function", "rest"), [(softmax, []), (layer_norm, [wb.Spec(4096, "f4")])])
def test_a_row_kernel_reads_its_input_once_in_wide_accesses(function, rest):
    report = explain(function, wb.Spec((8192, 4096), "f4"), *rest)
    assert len(report.kernels) == 1
    assert re.findall(r"(\w+<\d+>)?\(?&?in0\[", kernel_body(report)) == ["load_pack<4>"]


@pytest.mark.parametrize(
    ("function", "shape"),
    [(np.sum, (1 << 24,)), (centre_columns, (1 << 14, 512)), (softmax, (4, 1 << 22))],
    ids=["whole array", "columns", "long rows"],
)
def test_a_reduction_with_few_results_fills_the_device(function, shape):
    first = launches(explain(lambda x: function(x), wb.Spec(shape, "f4")))[0]
    assert first.programs >= wb.CudaPolicy.for_device("A100").cores


@pytest.mark.parametrize(("rows", "offset"), [(1 << 18, "i32"), (1 << 20, "i64")])
def test_offsets_widen_when_they_must(rows, offset):
    assert f"typedef {offset} Offset;" in explain(softmax, wb.Spec((rows, 4096), "f4")).kernels[0].source


def test_wide_offsets_compute_the_same(cupy, monkeypatch):
    def shuffled(x, at):
        return np.pad(x[at], 1).T.reshape(4, -1).sum(axis=1, dtype=x.dtype)

    monkeypatch.setattr(printer, "_NARROW_REACH", 0)
    assert_agrees(cupy, shuffled, integers(9, 70), np.array([8, -1, 0, 3, 3, 2]))


def test_the_batch_size_is_an_argument():
    sources = {explain(softmax, wb.Spec((rows, 1024), "f4")).kernels[0].sha256 for rows in (50_000, 60_001)}
    assert len(sources) == 1


@pytest.mark.parametrize(
    ("choices", "limit"),
    [
        ({"threads": 2048}, "multiple of 32 from 32 to 1024"),
        ({"threads": 100}, "multiple of 32"),
        ({"warps_per_row": 33}, "from 0 to 32"),
        ({"rows_per_block": 0}, "from 1 to 1024"),
        ({"elements_per_thread": 3}, r"one of \(1, 2, 4, 8, 16\)"),
        ({"unroll": 0}, "from 1 to 128"),
        ({"stripe": 1000}, "from 0 to 192"),
        ({"lanes": "none"}, "on a GPU"),
        ({"warps_per_row": 8, "rows_per_block": 8}, "up to 1024 threads"),
        ({"warps_per_row": 2, "rows_per_block": 2, "threads": 256}, "do not make a block of 256"),
        ({"warps_per_row": 3, "threads": 128}, "do not make a block of 128"),
        ({"rows_per_block": 3, "threads": 128}, "do not divide into 3 rows"),
        ({"rows_per_block": 2, "threads": 96, "lanes": "stages"}, "whole warps or an equal part"),
        ({"warps_per_row": 1, "lanes": "grid"}, "no warps per row"),
        ({"warps_per_row": 1, "stripe": 8}, "takes 32 registers"),
        ({"warps_per_row": 1, "stripe": 64, "unroll": 2, "elements_per_thread": 4}, "all 8 passes"),
        ({"interleave": 2}, "no such choice"),
    ],
    ids=str,
)
def test_an_impossible_request_names_its_limit(choices, limit):
    x = wb.Spec((4096, 1024), "f4")
    recipe = mapping_recipe(softmax, [x], **choices)
    with pytest.raises(wb.RecipeError, match=limit) as raised:
        explain(softmax, x, recipe=recipe)
    assert set(raised.value.keys) == set(recipe)


@pytest.mark.parametrize("shape", [(999, 1000), (9999, 10)])
@pytest.mark.parametrize("function", [softmax, centre_columns, np.tanh])
def test_each_alternative_that_a_search_is_offered_can_be_planned(function, shape, monkeypatch):
    monkeypatch.setattr(nvrtc, "is_available", lambda: False)
    args = (lambda x: function(x)), wb.Spec(shape, "f4")
    plan = explain(*args).plan
    changes = [
        {key: choice}
        for key, setting in plan.settings.items()
        if key.partition("/")[2] in OPTIONS
        for choice in setting.alternatives
    ]
    assert changes
    for change in changes:
        assert change.items() <= explain(*args, recipe=plan.recipe.updated(change)).recipe.items()


def test_an_element_grid_has_no_rows_to_share():
    x = wb.Spec(4096, "f4")
    with pytest.raises(wb.RecipeError, match="no loop that threads can share"):
        explain(two_outputs, x, x, recipe=mapping_recipe(two_outputs, [x, x], warps_per_row=2))


@pytest.mark.parametrize(
    ("function", "shape"),
    [(softmax, (999, 1000)), (softmax, (9999, 10)), (softmax, (9, 99_999)), (centre_columns, (999, 100))],
)
def test_a_completed_recipe_gives_the_same_kernels(function, shape):
    first = explain(function, wb.Spec(shape, "f4"))
    again = explain(function, wb.Spec(shape, "f4"), recipe=first.recipe)
    assert again.executable == first.executable
    assert again.recipe == first.recipe
