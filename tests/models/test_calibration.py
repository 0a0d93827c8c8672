"""FP8 scales from samples, their place in the recipe, and the report of what they cost."""

import ml_dtypes
import numpy as np
import pytest

import workbench as wb
from workbench.studies.workloads.encoder import encoder, random_inputs


def block(x, wq, wk, wv):
    scores = (x @ wq) @ (x @ wk).swapaxes(-1, -2) / 8
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True) @ (x @ wv)


def sample(seed, batch=2):
    generator = np.random.default_rng(seed)
    weights = np.random.default_rng(99).standard_normal((3, 32, 32), np.float32) / 4
    return generator.standard_normal((batch, 24, 32), np.float32), *weights


def rounded(x, scale):
    scale = np.float32(2.0 ** int(scale[2:]))
    return np.clip(x / scale, -448, 448).astype(ml_dtypes.float8_e4m3fn).astype(np.float64) * scale


@pytest.fixture(scope="module")
def scores_only():
    return wb.calibrate(wb.fuse(block), [sample(0), sample(1)])


def test_a_product_multiplies_its_scaled_and_saturated_operands():
    a, b = sample(0)[0][0] * 1000, sample(0)[1] / 1000
    calibration = wb.calibrate(wb.fuse(lambda a, b: a @ b), [(a, b)], products="all")
    left, right = calibration.recipe.values()
    assert 448 / 4 < np.abs(a).max() / 2.0 ** int(left[2:]) <= 448 / 2
    for factor in (1, 50):  # far past the calibrated range
        expected = rounded(a * factor, left) @ rounded(b, right)
        np.testing.assert_allclose(calibration.fused(a * factor, b), expected, atol=1e-4)


def test_only_the_scores_are_chosen_and_the_error_starts_there(scores_only):
    report = scores_only.report
    assert list(report["fp8"]) == [False, False, True, False, False, False]
    assert list(report["error"][:2]) == [0, 0]
    assert scores_only.first_growth.name == "product 2"
    assert "scores =" in scores_only.first_growth.line
    assert "first grows at product 2" in repr(scores_only)


def test_the_reported_error_is_that_of_the_calibrated_function(scores_only):
    args = sample(7)
    exact = block(*args)
    error = np.linalg.norm(scores_only.fused(*args) - exact) / np.linalg.norm(exact)
    assert 0.005 < error < 0.2
    assert scores_only.errors([args]).loc["output 0", "error"] == pytest.approx(error, rel=0.01)


def test_the_completed_recipe_replays_the_same_bytes(scores_only):
    args = sample(3)
    recipe = scores_only.fused.explain(*args).recipe
    assert scores_only.recipe.items() <= recipe.items()
    replay = wb.fuse(block, recipe=recipe.to_json(), threads=1)
    assert replay(*args).tobytes() == scores_only.fused(*args).tobytes()


def test_scales_hold_for_another_batch_size_and_for_constant_weights():
    model = encoder(1, 32)
    calibration = wb.calibrate(wb.from_onnx(model), [random_inputs(model, 2, 16)], products="all")
    (tokens,) = random_inputs(model, 2, 16)
    (both,), (first,) = calibration.fused(tokens), calibration.fused(tokens[:1])
    (exact,) = wb.from_onnx(model)(tokens)
    assert 0.002 < np.linalg.norm(both - exact) / np.linalg.norm(exact) < 0.2
    np.testing.assert_allclose(first, both[:1], atol=1e-4)


def test_scales_for_a_product_that_does_not_exist_are_refused(scores_only):
    with pytest.raises(wb.RecipeError, match="left_scale"):
        wb.fuse(lambda x: x + 1, recipe=scores_only.recipe).explain(np.ones(3))


@pytest.mark.parametrize(
    ("samples", "products", "error", "message"),
    [
        ([], "qk", ValueError, "at least one sample"),
        (sample(0), "qk", TypeError, "one entry for each call"),
        ([sample(0), sample(0, batch=3)], "qk", ValueError, "Sample 1 differs"),
        ([sample(0)], "some", ValueError, "'qk', 'all'"),
        ([sample(0)], [9], ValueError, "no product 9"),
        ([sample(0), (sample(0)[0] * np.nan, *sample(0)[1:])], "qk", ValueError, "NaN"),
    ],
)
def test_bad_samples_are_refused(samples, products, error, message):
    with pytest.raises(error, match=message):
        wb.calibrate(wb.fuse(block), samples, products=products)
