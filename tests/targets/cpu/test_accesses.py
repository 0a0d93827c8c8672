"""Loads and stores that are not plainly contiguous: at edges, in records, with gaps and backwards."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import workbench as wb
from tests.guard_pages import guarded_page
from tests.hazards.judging import assert_exact, fuse


def rolled(x):
    return np.roll(x, 1, -1) + np.roll(x, -3, -1) * np.roll(x, 1, 0)


def padded(x):
    return np.pad(x, ((0, 0), (2, 19)), mode="edge") + np.pad(x, ((0, 0), (20, 1)), constant_values=3)


def rolled_and_padded(x):
    return np.roll(np.pad(x, 1, mode="reflect"), 2, -1) + np.pad(np.roll(x, -1, -1), 1, mode="wrap")


def pooled(x):
    return np.maximum(x[:-1:2, :-2:3] + x[:-1:2, 1:-1:3], x[1::2, 2::3])


def interleaved(x):
    return np.stack([x, x + 1, x[:, ::-1]], -1)


def with_gaps(x):
    x[:, 1:-2:4] += 1
    x[1, ::2] = x[0, ::2]


def backwards(x):
    x[0, ::-1] = x[1] + 1
    return x[2:, ::-1] * 2


PROGRAMS = [rolled, padded, rolled_and_padded, pooled, interleaved, with_gaps, backwards]


def grid(columns, dtype):
    return np.random.default_rng(columns).integers(0, 100, (70, columns)).astype(dtype)


@pytest.mark.parametrize("function", PROGRAMS)
@pytest.mark.parametrize(
    ("columns", "dtype"), [(59, "f4"), (23, "f8"), (1201, "u1"), (333, "f2"), (4099, "f8")]
)
def test_it_gives_numpys_bits(function, columns, dtype):
    assert_exact(function, grid(columns, dtype))


def test_a_long_roll_of_one_axis():
    assert_exact(lambda x: np.roll(x, 5) - np.pad(x, (3, 0))[:-3], grid(1001, "f4").ravel())


def kernel_text(function, x):
    (kernel,) = fuse(function).explain(x).kernels
    return kernel.source[kernel.source.index("void kernel") :]


@pytest.mark.parametrize("function", [rolled, padded, pooled, interleaved])
def test_short_rows_are_not_moved_lane_by_lane(function):
    assert "[lane]" not in kernel_text(function, grid(59, "f4"))


@pytest.mark.parametrize("function", [rolled, padded])
def test_the_interior_of_a_long_row_has_no_tests(function):
    assert "__builtin_expect" not in kernel_text(function, grid(1024, "f4"))


@pytest.mark.parametrize(("columns", "dtype"), [(59, "f4"), (4099, "f8"), (333, "i1")])
def test_scans_along_the_lanes_are_exact_where_every_order_is(columns, dtype):
    x = grid(columns, dtype)
    if x.dtype.kind == "f":
        x[1], x[2, 20], x[3, 17], x[4, [5, 40]] = -0.0, np.inf, np.nan, [np.inf, -np.inf]
    assert_exact(
        lambda x: (x.cumsum(1), x[:, ::-1].cumsum(1), np.maximum.accumulate(x, 1), (x > 9).cumsum()), x
    )


def test_a_long_running_sum_does_not_drift():
    x = np.full(3_000_001, 0.1, np.float32)
    exact = np.cumsum(x, dtype=np.float64)
    assert np.max(np.abs(fuse(np.cumsum)(x) - exact) / exact) < 4 * np.finfo(np.float32).eps


def test_a_convolution_with_strides_and_padding_is_packed_in_vectors():
    def convolve(images, weights):
        padded = np.pad(images, ((0, 0), (0, 0), (1, 1), (1, 1)))
        windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (2, 3))
        return [np.einsum("nchwij,ocij->nohw", w, weights) for w in (windows, windows[:, :, ::2, ::2])]

    args = grid(2 * 5 * 21, "f4")[:19].reshape(2, 5, 19, 21), grid(9, "f4").ravel()[:585].reshape(13, 5, 3, 3)
    assert_exact(convolve, *args)  # sums of small whole numbers
    assert not any(
        "[lane]" in k.source.partition("void kernel")[2] for k in fuse(convolve).explain(*args).kernels
    )


@pytest.mark.machine("zen4")
@pytest.mark.parametrize(("columns", "dtype"), [(23, "f4"), (40, "f8"), (100, "i2")])
def test_short_rows_are_taken_in_blocks(columns, dtype):
    def function(x, scale):
        largest = x.max(-1, keepdims=True)
        ratios = np.floor((x * 7 + scale[:, None]) / (largest + 1))
        x[...] = np.where(largest % 2 == 0, ratios - ratios.sum(-1, keepdims=True), x)
        return largest + scale[:, None]

    args = np.stack([grid(columns, dtype)] * 3), grid(1, dtype)[:, 0]
    assert any(key.endswith("/row_blocks") and on for key, on in fuse(function).explain(*args).recipe.items())
    assert_exact(function, *args)


@pytest.mark.parametrize("dtype", ["i1", "u2", "i4", "u4", "i8", "u8"])
def test_integers_divide_exactly_at_every_magnitude(dtype):
    rng, limits = np.random.default_rng(0), np.iinfo(dtype)
    a, b = rng.integers(limits.min, limits.max, (2, limits.bits, 500), dtype, endpoint=True)
    shifts = np.arange(limits.bits, dtype=dtype)[:, None]
    a, b = a >> shifts // 2, b >> shifts
    assert_exact(lambda a, b: (a // b, a % b, (a // b * b - 1) // b, np.fmod(a, b), a // 7, a % 100), a, b)


def strided_over_two_paddings(x):
    return np.pad(np.pad(x, (0, 100), "edge"), (3, 0))[: len(x) + 3 : 2] + 1


def strided_up_to_a_seam(x):
    return np.pad(np.roll(x, -30), (3, 0), "edge")[: len(x) - 27 : 2] + 1


def windows_over_a_roll(x, shift):
    """The second roll ends the loop's interior before the seam of the first."""
    windows = sliding_window_view(np.pad(np.roll(x, shift), 30, "edge"), len(x))
    return np.ascontiguousarray(windows) + np.roll(x, 2 * shift)


@pytest.mark.parametrize(
    "function",
    [
        strided_over_two_paddings,
        strided_up_to_a_seam,
        lambda x: windows_over_a_roll(x, -100),
        lambda x: windows_over_a_roll(x[:1000], 110),
    ],
)
def test_a_padded_load_stays_within_its_argument(function):
    x = guarded_page().view(np.float32)
    x[:] = np.arange(len(x))
    np.testing.assert_array_equal(fuse(function)(x), function(x))


@pytest.mark.parametrize("shift", [0, 3])
def test_transposed_tiles_stream_only_where_they_are_aligned(shift):
    def function(x):
        out = np.empty((x.shape[1], x.shape[0] + shift), x.dtype)
        out[:, :shift], out[:, shift:] = 1, x.T * 2
        return out

    x = np.random.default_rng(0).standard_normal((1024, 83), np.float32)
    fused = fuse(
        lambda x: np.ascontiguousarray(function(x)), cost_policy=wb.CostPolicy(l2_bytes=64, l3_bytes=256)
    )
    (turning,) = (kernel for kernel in fused.explain(x).kernels if "transpose_" in kernel.source)
    assert ("stream_fence" in turning.source) == (shift == 0)
    assert_exact(fused, x)
