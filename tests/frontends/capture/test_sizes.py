"""Calls of different sizes that share a plan."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import workbench as wb
from tests.models.onnx_models import parsed
from tests.random_programs import sizes
from tests.targets.cpu.products.support import assert_close, normal
from workbench import size_sharing


def score(x):
    return np.tanh((x - x.mean(0)) / (x.std(0) + 1e-6)).sum(1)


def rows(count):
    return np.random.default_rng(count).random((count, 16))


def traces(fused):
    return fused._specializations.traces


def warmed(function, make=lambda n: (rows(n),), **options):
    """A fused function that has seen its sizes keep changing."""
    fused = wb.fuse(function, fallback="error", **options)
    for n in range(20, 24):
        fused(*make(n))
    return fused


def test_sizes_within_a_factor_of_twenty_need_four_more_plans_at_most():
    fused = warmed(score)
    for n in range(24, 400, 7):
        assert_allclose(fused(rows(n)), score(rows(n)), atol=1e-12, strict=True)
    assert traces(fused) == 3 + 3
    assert "until then, sizes are run-time values" in repr(fused.explain(rows(30)))


def test_sizes_far_apart_and_dynamic_false_get_their_own_plans():
    apart = wb.fuse(lambda x: x + 1)
    for n in (10, 100, 1000, 10_000, 100_000, 100_001):
        apart(np.ones(n))
    assert traces(apart) == 6
    fixed = warmed(lambda x: x + 1, dynamic=False)
    fixed(rows(24))
    assert traces(fixed) == 5


def test_a_shape_that_recurs_gets_its_own_plan(monkeypatch):
    monkeypatch.setattr(size_sharing, "_seconds_of", lambda call, options: size_sharing._PLAN_SECONDS / 4)
    fused, counts = warmed(lambda x: x * 2), []
    for _ in range(7):
        assert_array_equal(fused(rows(30)), rows(30) * 2)
        counts.append(traces(fused))
    assert counts == [4, 4, 4, 4, 5, 5, 5]


def test_work_that_outweighs_compiling_is_never_shared(monkeypatch):
    monkeypatch.setattr(size_sharing, "_PLAN_SECONDS", 1e-9)
    assert "longer than compiling" in warmed(lambda x: x * 2).explain(rows(30)).sizes


def settle(x):
    while x.max() > 0.01:
        x = x * 0.5
    return x


def clear(x):
    x[0] = 0


def with_view(x):
    y = x * 2
    return y, y[1:]


@pytest.mark.parametrize(
    ("function", "options", "reason"),
    [
        (settle, {}, "only running tells"),
        (clear, {}, "it writes to"),
        (lambda x: x[1:], {}, "or a view of one"),
        (with_view, {}, "share memory"),
        (lambda x: np.pad(x, 1), {}, "`pad` cannot be compiled"),
        (lambda x: x + 1, {"memory_budget": 1 << 20}, "a memory budget"),
    ],
)
def test_the_report_says_why_each_shape_has_a_plan(function, options, reason):
    report = warmed(function, **options).explain(rows(30))
    assert reason in report.sizes
    assert "Sizes: each shape needs its own plan" in report._repr_html_()


def test_a_model_keeps_fixed_sizes():
    model = wb.from_onnx(parsed("m (double[n, 16] x) => (double[] y) { y = Neg (x) }"), dynamic=True)
    assert "a model's operators" in model.explain(rows(30)).sizes


def test_errors_and_broadcasting_are_numpys():
    fused = warmed(lambda x, y: x + y, lambda n: (rows(n), rows(n)))
    with pytest.raises(ValueError, match=r"\(30, ?16\).*\(31, ?16\)"):
        fused(rows(30), rows(31))
    for n, m in [(30, 1), (1, 30), (0, 1), (30, 30)]:
        assert_array_equal(fused(rows(n), rows(m)), rows(n) + rows(m), strict=True)


def test_an_index_is_checked_against_the_size_and_not_the_padding():
    fused = warmed(lambda x, at: x[at] + 1, lambda n: (rows(n), np.array([0, -1])))
    assert_array_equal(fused(rows(30), np.array([29, -30])), rows(30)[[29, 0]] + 1)
    with pytest.raises(IndexError):
        fused(rows(30), np.array([0, 30]))


def test_related_sizes_and_arrays_inside_containers():
    def between(batch):
        return np.diff(batch["edges"]) * batch["heights"] + batch["twice"][::2], len(batch["twice"])

    def make(n):
        return ({"edges": np.arange(n + 1.0) ** 2, "heights": np.ones(n), "twice": np.arange(2.0 * n)},)

    fused = warmed(between, make)
    for n in range(24, 32):
        values, count = fused(*make(n))
        assert_array_equal(values, between(*make(n))[0], strict=True)
        assert (type(count), count) == (int, 2 * n)
    assert traces(fused) == 4


def test_results_hold_no_padding_and_keep_their_order():
    fused = wb.fuse(lambda x: x * 2, dynamic=True, fallback="error")
    for x in (rows(30), rows(30).T):
        result = fused(x)
        assert result.base is None
        assert result.strides == (x * 2).strides


def test_dynamic_true_has_symbols_from_the_first_call_and_a_recipe_for_them():
    fused = wb.fuse(np.matmul, dynamic=True, fallback="error")
    report = fused.explain(wb.Spec((30, 100), float), wb.Spec((100, 3), float))
    assert report.sizes == "args[0].shape[0] is 17 to 64; args[0].shape[1] = args[1].shape[0] is 65 to 256"
    again = wb.fuse(np.matmul, dynamic=True, recipe=report.recipe, fallback="error")
    for n, m in [(17, 256), (64, 65)]:
        a, b = normal(float, (n, m), (m, 3))
        assert_array_equal(again(a, b), fused(a, b))
        assert_allclose(fused(a, b), a @ b, atol=1e-12)
    assert traces(fused) == traces(again) == 1


def test_long_sums_keep_the_numerical_contract():
    def moments(x):
        return x.sum(), x.var(), x.mean(0)

    (x,) = normal(np.float32, (300_001, 3))
    assert "is 262,145 to" in assert_close(moments, x + 100, dynamic=True).sizes


def test_dynamic_is_checked_and_pickled():
    with pytest.raises(TypeError, match="True, False or None"):
        wb.fuse(score, dynamic="yes")
    assert pickle.loads(pickle.dumps(wb.fuse(score, dynamic=True))).explain(rows(30)).sizes


def test_a_selection_by_a_mask_is_a_result():
    def selections(x):
        return x[x > 0.5] * 2, x[x[:, 0] > 0.5], *np.nonzero(x > 0.9), x[x > 1]

    fused = wb.fuse(selections, fallback="error")
    for x in (rows(30), rows(31)[1:], rows(0)):
        for got, expected in zip(fused(x), selections(x), strict=True):
            assert_array_equal(got, expected, strict=True)
    assert traces(fused) == 2


@pytest.mark.parametrize("seed", range(6))
def test_random_programs_match_numpy_as_sizes_change(seed):
    counts = sizes.check(seed)
    assert counts["traces"] < counts["calls"]


def test_a_shared_plan_is_priced_for_its_range():
    fused = wb.fuse(score, dynamic=True, cost_policy=wb.CostPolicy(cores=1))
    small, large = (fused.explain(wb.Spec((n, 3), float)).estimated_seconds for n in (1000, 256_000))
    assert large > 100 * small
