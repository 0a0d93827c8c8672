"""`a.T @ f(a @ x)` in one pass over `a`."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import workbench as wb

SMALL_CACHE = wb.CostPolicy(l2_bytes=4096)


def residuals(a, x, b):
    return (a.T @ (a @ x - b),)


def logistic(a, x, b):
    chance = 1 / (1 + np.exp(-(x @ a.T)))
    return np.mean((chance - b) ** 2), ((chance - np.tanh(b)) / len(b)) @ a


def plain(a, x, b):
    return (a[:, 1:].T @ (a[:, 1:] @ x[1:]),)


def centred(a, x, b):
    return (a.T @ (a @ x - (a @ x).mean()),)


def arguments(rows):
    rng = np.random.default_rng(rows)
    return rng.normal(size=(rows, 21)), rng.normal(size=21), rng.normal(size=rows)


def passes(report):
    return [choice for key, choice in report.recipe.items() if key.endswith("/one_pass")]


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize(
    ("function", "chosen"), [(residuals, [True]), (logistic, [True]), (plain, [True]), (centred, [])]
)
def test_the_answer_is_numpys(function, chosen, dynamic):
    fused = wb.fuse(function, cost_policy=SMALL_CACHE, dynamic=dynamic)
    assert passes(fused.explain(*arguments(1001))) == chosen
    for rows in (1001, 1200):
        for got, expected in zip(fused(*arguments(rows)), function(*arguments(rows)), strict=True):
            assert_allclose(got, expected, rtol=1e-11, strict=True)


def test_an_infinite_last_row_counts_once_and_threads_change_no_bit():
    a, x, b = arguments(1001)
    a, x = np.abs(a), np.abs(x)
    one, several = (wb.fuse(residuals, cost_policy=SMALL_CACHE, threads=count) for count in (1, 3))
    assert_array_equal(one(a, x, b), several(a, x, b))
    a[-1, 0] = np.inf
    assert_array_equal(one(a, x, b), residuals(a, x, b))


def test_a_recipe_for_two_products_still_fits():
    report = wb.fuse(residuals, cost_policy=SMALL_CACHE).explain(*arguments(1001))
    (key,) = (key for key in report.recipe if key.endswith("/one_pass"))
    apart = wb.fuse(residuals, cost_policy=SMALL_CACHE, recipe={key: False}).explain(*arguments(1001))
    for recipe, chosen in [
        (report.recipe, True),
        ({k: v for k, v in apart.recipe.items() if k != key}, False),
    ]:
        assert passes(
            wb.fuse(residuals, cost_policy=SMALL_CACHE, recipe=recipe).explain(*arguments(1001))
        ) == [chosen]
