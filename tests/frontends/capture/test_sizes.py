"""Calls of different sizes that share a plan."""

import pickle
import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import workbench as wb
from tests.models.onnx_models import parsed
from tests.random_programs import sizes
from tests.targets.cpu.products.support import assert_close, normal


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


def test_sizes_within_a_factor_of_twenty_need_four_plans_at_most():
    fused = wb.fuse(score, fallback="error")
    for n in range(24, 480, 7):
        assert_allclose(fused(rows(n)), score(rows(n)), atol=1e-12, strict=True)
    assert traces(fused) == 4
    assert "others share one in which size0 is" in repr(fused.explain(rows(30)))


def test_dynamic_false_makes_a_plan_for_each_shape():
    fixed = warmed(lambda x: x + 1, dynamic=False)
    fixed(rows(24))
    assert traces(fixed) == 5


def settle(x):
    while x.max() > 0.01:
        x = x * 0.5
    return (x,)


def clear(x):
    x[1:] += x[:-1]
    return (x[1:],)


def with_view(x):
    y = x * 2
    return y, y[1:], y.reshape(-1)[::3]


def running_means(x):
    means, total = [], 0.0
    for count, row in enumerate(x, 1):
        total += row.sum()
        means.append(total / count)
    return (np.array(means),)


def later_distances(x):
    distance = np.zeros((len(x), len(x)))
    for i in range(len(x) - 1):
        distance[i, i + 1 :] = np.abs(x[i + 1 :] - x[i]).sum(axis=1)
    return (distance,)


def padded(x):
    return np.pad(x, 1), np.concatenate([x, x[::-1]]), np.roll(x, 3, 0), x.T @ x, np.sort(x, axis=0)


@pytest.mark.parametrize("function", [settle, clear, with_view, running_means, later_distances, padded])
def test_loops_writes_and_views_share_a_plan(function):
    fused = wb.fuse(function, fallback="error", dynamic=True)
    for n in (40, 33, 256, 77):
        ours, theirs = rows(n), rows(n)
        for got, expected in zip((ours, *fused(ours)), (theirs, *function(theirs)), strict=True):
            assert_allclose(got, expected, rtol=1e-13, strict=True)
    assert traces(fused) == 1


def test_the_report_says_why_each_shape_has_a_plan():
    report = warmed(lambda x: x * float(str(len(x))[-1])).explain(rows(30))
    assert re.search(r"the size \d+ is needed as a constant \(at test_sizes.py", report.sizes)
    assert "Sizes: each shape needs its own plan" in report._repr_html_()


def test_a_memory_budget_holds_at_every_size():
    def spread(x):
        return np.tanh(np.tile(x, 16) @ weights) @ weights.T @ weights[:, :4]

    weights, budget = np.ones((256, 256)) / 256, 1_000_000
    fused = wb.fuse(spread, memory_budget=budget, dynamic=True, threads=1, fallback="error")
    for n in (40, 100, 256):
        assert_allclose(fused(rows(n)), spread(rows(n)))
        assert fused.explain(rows(n)).peak_bytes <= budget
    assert traces(fused) == 2  # the shared plan ends where it would outgrow the budget


def test_a_model_has_symbols_too():
    text = "m (double[n, 16] x) => (double[] y) { s = Shape (x) t = Neg (x) y = Reshape (t, s) }"
    model = wb.from_onnx(parsed(text), dynamic=True)
    assert "size0 is 5 to 32" in model.explain(rows(30)).sizes
    assert_array_equal(model(rows(21))[0], -rows(21))


def test_an_integer_that_sets_a_shape_becomes_a_size():
    fused = wb.fuse(lambda x, n: x[:n].sum(0) + np.arange(n).sum(), fallback="error")
    for n in range(40, 60):
        assert_allclose(fused(rows(100), n), rows(100)[:n].sum(0) + n * (n - 1) // 2)
    assert traces(fused) == 2


def test_errors_and_broadcasting_are_numpys():
    fused = warmed(lambda x, y: x + y, lambda n: (rows(n), rows(n)))
    with pytest.raises(ValueError, match=r"\(30, ?16\).*\(31, ?16\)"):
        fused(rows(30), rows(31))
    for n, m in [(30, 1), (1, 30), (0, 1), (30, 30)]:
        assert_array_equal(fused(rows(n), rows(m)), rows(n) + rows(m), strict=True)


def test_an_index_is_checked_against_the_size():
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
    assert traces(fused) == 2


def test_results_keep_their_order():
    fused = wb.fuse(lambda x: x * 2, dynamic=True, fallback="error")
    for x in (rows(30), rows(30).T):
        result = fused(x)
        assert result.strides == (x * 2).strides


def test_dynamic_true_has_symbols_from_the_first_call_and_a_recipe_for_them():
    fused = wb.fuse(np.matmul, dynamic=True, fallback="error")
    report = fused.explain(wb.Spec((30, 100), float), wb.Spec((100, 3), float))
    assert report.sizes == (
        "size0 is 5 to 32 (args[0].shape[0]); size1 is 33 to 256 (args[0].shape[1], args[1].shape[0])"
    )
    again = wb.fuse(np.matmul, dynamic=True, recipe=report.recipe, fallback="error")
    for n, m in [(5, 256), (32, 33)]:
        a, b = normal(float, (n, m), (m, 3))
        assert_array_equal(again(a, b), fused(a, b))
        assert_allclose(fused(a, b), a @ b, atol=1e-12)
    assert traces(fused) == traces(again) == 1


def test_long_sums_keep_the_numerical_contract():
    def moments(x):
        return x.sum(), x.var(), x.mean(0)

    (x,) = normal(np.float32, (300_001, 3))
    assert "is 131,073 to" in assert_close(moments, x + 100, dynamic=True).sizes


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
