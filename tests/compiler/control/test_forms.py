"""A loop gives the same answer as a nest, as launches and unrolled."""

from functools import partial

import numpy as np
import pytest

import workbench as wb
from tests.compiler.linking import loops
from tests.compiler.linking.test_loops import assert_as_eager, fields
from workbench.evidence.workloads import SMALL, resolve
from workbench.studies.planner_study import shallow_water


def in_form(function, args, form, **options):
    """With every outermost loop in this form."""
    outermost = [loop for loop in wb.fuse(function).explain(*args).loops if not loop.depth]
    assert outermost
    recipe = {f"{loop.key}/loop": form for loop in outermost}
    return wb.fuse(function, recipe=recipe, fallback="error", **options)


@pytest.mark.sample(3)
@pytest.mark.parametrize("form", ["nest", "launches"])
@pytest.mark.parametrize("loop", loops.LOOPS)
def test_a_long_loop_gives_numpys_bits(loop, form):
    function = partial(loop, steps=601)
    report = wb.fuse(function).explain(*fields())
    has_choice = report.loops and not report.fallbacks
    assert_as_eager(in_form(function, fields(), form) if has_choice else wb.fuse(function), function)


def test_a_recipe_can_unroll_a_long_loop():
    function = partial(loops.in_place, steps=130)
    fused = in_form(function, fields(), "unrolled")
    assert_as_eager(fused, function)
    assert [loop.form for loop in fused.explain(*fields()).loops] == ["unrolled"]


def test_a_loop_that_data_ends_cannot_be_unrolled():
    case = resolve("poisson")
    args = case.inputs(scale=SMALL)
    with pytest.raises(wb.RecipeError, match="data decides how many steps"):
        in_form(case.function, args, "unrolled").explain(*args)


def test_the_plan_does_not_grow_with_the_steps():
    def sizes(steps):
        u, v = fields((200, 200))
        report = wb.fuse(partial(shallow_water, steps=steps)).explain(u, v, u + v)
        return len(report.plan.traced), len(report.kernels), report.peak_bytes

    assert sizes(1000) == sizes(1_000_000)


@pytest.mark.parametrize(("loop", "launches"), [(loops.periodic, 1), (loops.in_place, 1), (loops.jacobi, 2)])
def test_no_step_of_launches_copies(loop, launches):
    function, args = partial(loop, steps=1000), fields((300, 300))
    report = wb.fuse(function).explain(*args)
    assert [each.form for each in report.loops] == ["launches"]
    assert sum(kernel.runs for kernel in report.kernels) <= 1000 * launches + 4


def test_small_steps_are_a_nest_and_large_ones_launches():
    def forms(side):
        arrays = [wb.Spec((side, side), np.float64)] * 2
        return [loop.form for loop in wb.fuse(partial(loops.jacobi, steps=1000)).explain(*arrays).loops]

    assert (forms(8), forms(2000)) == (["nest"], ["launches"])


def test_a_short_loop_whose_slices_change_is_compiled_once():
    def lags(x):
        return [np.max(x[:-k] * x[k:]) * (-1.1) ** k + 1 / k for k in range(1, 41)]

    function, x = wb.fuse(lags, fallback="error"), np.random.default_rng(0).standard_normal(1023)
    assert len(function.explain(x).executable.sources) == 1
    np.testing.assert_allclose(function(x), lags(x), rtol=1e-14)


def test_a_call_of_the_library_keeps_a_loop_out_of_a_nest():
    def smoothed(x):
        while x.max() > 1:
            x = np.fft.irfft(np.fft.rfft(x)[:9], len(x)) / 2
        return x

    fused, x = wb.fuse(smoothed, fallback="error"), 40 * np.random.default_rng(0).random(64)
    (loop,) = fused.explain(x).loops
    assert (loop.form, loop.decisions[0].verdict) == ("launches", "illegal")
    assert "left to the host" in loop.decisions[0].reason
    np.testing.assert_allclose(fused(x), smoothed(x), rtol=1e-12)
