"""Mappings and rewrites that only change how memory is walked, and so must keep every bit."""

import numpy as np
import pytest

import workbench as wb
from tests.targets.cpu.products.support import assert_close, decisions_of, normal, with_choice


def into_zeros(u):
    out = np.zeros_like(u)
    out[1:-1, 2:-1] = u[2:, 3:] - u[:-2, :-3]
    return out


def on_a_copy(u):
    for _ in range(2):
        new = u.copy()
        new[1:, :-1] = u[:-1, 1:] * 0.5
        new[0] = new[1]
        u = new
    return u


@pytest.mark.parametrize("function", [into_zeros, on_a_copy])
def test_an_interior_update_copies_only_the_border(function):
    (u,) = normal(np.float64, (301, 403))
    assert set(decisions_of(assert_close(function, u), "border").verdict) == {"accepted"}
    assert_close(function, u, recipe=with_choice(function, [u], "border", False))


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.float16, np.uint8, np.bool_])
def test_tiles_are_transposed_in_registers(dtype):
    def function(ragged, other, whole):
        return np.maximum(other, ragged.T), np.ascontiguousarray(whole.transpose(2, 1, 0))

    args = [
        (abs(x) * 3).astype(np.uint8).astype(dtype)
        for x in normal(np.float32, (131, 70), (70, 131), (32, 3, 160))
    ]
    assert all("transpose_" in kernel.source for kernel in assert_close(function, *args).kernels)


@pytest.mark.parametrize("start", [0, 1, 7])
def test_long_rows_align_their_stores_wherever_they_start(start):
    def function(x, out):
        out[...] = x * 2
        return x[:, 1:] + 1

    x, memory = normal(np.float32, (5, 1031), 5 * 1031 + 8)
    expected, out = memory.copy(), memory[start : start + x.size].reshape(x.shape)
    (piece,) = wb.fuse(function).explain(x, out).plan.pieces
    recipe = {f"{piece.schedule.outputs[0].origin.key}/stream": True}
    fused = wb.fuse(function, recipe=recipe, fallback="error")
    assert np.array_equal(fused(x, out), function(x, expected[start : start + x.size].reshape(x.shape)))
    assert np.array_equal(memory, expected)
    assert all("room" in kernel.source for kernel in fused.explain(x, out).kernels)


def test_steps_of_changing_shape_are_one_kernel():
    def triangle(a):
        for i in range(len(a) - 1):
            a[i + 1 :, i] = a[i + 1 :, i] * 3 + i
            a[i + 1 :, i + 1 :] -= a[i + 1 :, i, None] * a[i, i + 1 :]

    report = assert_close(triangle, np.arange(90 * 90).reshape(90, 90))
    assert len(report.kernels) == 1
