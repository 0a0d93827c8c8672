"""Arrays that are put together only to be computed with, and reductions that share their passes."""

import numpy as np
import pytest

import workbench as wb
from tests.hazards.judging import assert_exact, assert_in_contract, fuse, normal


def rotate_halves(x, cos, sin):
    half = x.shape[-1] // 2
    return x * cos + np.concatenate([-x[..., half:], x[..., :half]], -1) * sin


def rotate_pairs(x, cos, sin):
    return x * cos + np.stack([-x[..., 1::2], x[..., ::2]], -1).reshape(x.shape) * sin


def triple_product(a, b, c):
    return np.sum(np.cross(a, b) * c, -1)


def midpoint_step(state):
    def rate(state):
        x, y, z = state
        return np.stack([10 * (y - x), x * (28 - z) - y, x * y - 2 * z])

    return state + 0.01 * rate(state + 0.005 * rate(state))


def slope(height):
    down, across = np.gradient(height)
    return np.sqrt(down * down + across * across)


def with_boundaries(u):
    flux = np.zeros_like(u)
    flux[1:-1, 1:-1] = u[2:, 1:-1] - u[1:-1, :-2]
    flux[:, 0] = flux[:, 1]
    return np.max(u - flux.T)


ROTARY = normal(7, 301, 48), normal(301, 48), normal(1, 301, 48)
CASES = [
    (rotate_halves, ROTARY, 1),
    (rotate_pairs, ROTARY, 1),
    (triple_product, [normal(30_011, 3) * k for k in (1, 2)] + [normal(3)], 1),
    (midpoint_step, [normal(3, 30_011)], 1),
    (slope, [normal(601, 533)], 4),
    (with_boundaries, [normal(601, 601)], None),
]


@pytest.mark.parametrize(("function", "args", "kernels"), CASES)
def test_no_part_is_stored_on_the_way(function, args, kernels):
    report = fuse(function).explain(*args)
    assert set(report.decisions.query("family == 'concatenation'").verdict) == {"accepted"}
    assert report.peak_bytes < args[0].nbytes + 4096
    assert kernels in (None, len(report.kernels))
    (assert_in_contract if function is triple_product else assert_exact)(function, *args)


def test_a_recipe_can_keep_the_array():
    (key,) = fuse(rotate_halves).explain(*ROTARY).decisions.query("family == 'concatenation'").key
    kept = wb.fuse(rotate_halves, recipe={key: False})
    recipe = kept.explain(*ROTARY).recipe
    # A recipe that maps the array's own kernel keeps it too.
    for fused in (kept, wb.fuse(rotate_halves, recipe=recipe.updated({key: None}))):
        assert len(fused.explain(*ROTARY).kernels) == 2
        assert_exact(fused, *ROTARY)


def test_an_array_that_is_needed_whole_is_left_alone():
    def function(a, b):
        both = np.concatenate([a, b], 1) * 2
        return both @ both.T

    assert "concatenation" not in set(fuse(function).explain(normal(99, 40), normal(99, 7)).decisions.family)


def test_a_reshaped_stack_is_returned_without_a_copy():
    def function(x):
        return np.stack([x, -x], -1).reshape(len(x), -1)

    assert len(fuse(function).explain(normal(99, 40)).kernels) == 1
    assert_exact(function, normal(99, 40))


def test_statistics_of_one_array_share_their_passes():
    def statistics(x):
        return x.min(), x.mean(), np.mean((x - x.mean()) ** 3), x.std(), x.max()

    x = normal(1_000_000)
    (piece,) = fuse(statistics).explain(x).plan.pieces
    passes = [k for k in piece.schedule.kernels if any(load.buffer.role == "input" for load in k.loads())]
    assert len(passes) == 2
    assert all(kernel.grid for kernel in passes)  # neither is left to one core
    assert_in_contract(statistics, x)


def test_a_dissolved_array_can_be_sliced_to_fit_a_budget():
    def function(x, cos, sin):
        turned = np.floor(rotate_halves(x, cos, sin) * 4)
        running = np.cumsum(turned, -1)
        return np.max(np.stack([running, -2 * turned], -1) * 3, (1, 2, 3))

    free = fuse(function).explain(*ROTARY)
    fitted = fuse(function, memory_budget=free.peak_bytes // 2)
    report = fitted.explain(*ROTARY)
    assert report.peak_bytes <= free.peak_bytes // 2
    assert "accepted" in set(report.decisions.query("family == 'concatenation'").verdict)
    assert_exact(fitted, *ROTARY)
