"""Values that the standard's node tests do not cover: borders of pixels, narrow floats and older opsets."""

import itertools
import random

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import TensorProto

import workbench as wb
from tests.models.onnx_models import parsed
from workbench.frontends.onnx.parsing import EXPANDED, NEWEST_OPSET, OLDEST_OPSET
from workbench.fused import function_of

OPSETS = range(OLDEST_OPSET, min(NEWEST_OPSET, onnx.defs.onnx_opset_version()) + 1)


def run(model, *inputs):
    return wb.from_onnx(model, fallback="error")(*inputs)[0]


def resize(target, transformation="asymmetric", rounding="floor", mode="nearest"):
    """Of a row, to a whole number of elements or by a factor."""
    by_size = isinstance(target, int)
    options = (
        f'mode = "{mode}", coordinate_transformation_mode = "{transformation}", nearest_mode = "{rounding}"'
    )
    body = f"y = Resize <{options}> (x, , {', ' * by_size}target)"
    target = np.array([1, target], np.int64 if by_size else np.float32)
    return parsed(f"g (float[1, ?] x) => (float[1, ?] y) {{ {body} }}", 19, target=target)


@pytest.mark.parametrize(
    ("length", "target", "expected"),
    [
        (120, 1 / 3, np.arange(40) * 3),
        (120, 0.1, np.arange(12) * 10),
        (120, 2 / 3, np.arange(80) * 3 // 2),
        (20, 1.04, np.arange(20)),
        (13, 26, np.arange(26) // 2),
    ],
)
def test_nearest_resize_picks_the_pixels_of_onnx_runtime_and_pytorch(length, target, expected):
    assert run(resize(target), np.arange(length, dtype=np.float32)[None])[0].tolist() == expected.tolist()


@pytest.mark.sweep
@pytest.mark.parametrize(
    "transformation",
    ["asymmetric", "half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners"],
)
@pytest.mark.parametrize("rounding", ["floor", "ceil", "round_prefer_floor", "round_prefer_ceil"])
def test_random_resizes_match_onnx_runtime(transformation, rounding):
    runtime, draw = pytest.importorskip("onnxruntime"), random.Random(0)
    for _ in range(40):
        length = draw.randint(10, 700)
        target = draw.choice(
            [draw.randint(1, 2 * length), draw.choice([0.1, 0.3, 1 / 3, 0.6, 1.04, 1.2, 3.0])]
        )
        model, x = resize(target, transformation, rounding), np.arange(length, dtype=np.float32)[None]
        (expected,) = runtime.InferenceSession(model.SerializeToString()).run(None, {"x": x})
        np.testing.assert_array_equal(function_of(wb.from_onnx(model))(x)[0], expected)


@pytest.mark.parametrize(("name", "dtype"), [("float16", np.float16), ("bfloat16", ml_dtypes.bfloat16)])
def test_a_narrow_softmax_over_a_long_row_sums_to_one(name, dtype):
    fused = wb.from_onnx(parsed(f"g ({name}[70000] x) => ({name}[70000] y) {{ y = Softmax(x) }}"))
    for variant in (fused, function_of(fused)):
        (y,) = variant(np.zeros(70000, dtype))
        assert y.dtype == dtype
        np.testing.assert_allclose(y.astype(float), 1 / 70000, rtol=2**-7)


def test_a_float16_loss_is_averaged_over_more_labels_than_float16_can_count():
    text = """g (float16[70000, 2] x, int64[70000] labels, float16[2] weights) => (float16 y) {
        y = SoftmaxCrossEntropyLoss(x, labels, weights)
    }"""
    y = run(parsed(text), np.zeros((70000, 2), np.float16), np.zeros(70000, np.int64), np.float16([2, 1]))
    np.testing.assert_array_equal(y, np.float16(np.log(2)), strict=True)


@pytest.mark.parametrize("is_raw", [False, True])
@pytest.mark.parametrize(
    ("element", "units", "expected"),
    [
        (TensorProto.BFLOAT16, np.uint16([0x3FC0, 0xC000]), [1.5, -2]),
        (TensorProto.FLOAT8E4M3FN, np.uint8([0x3C, 0xC0]), [1.5, -2]),
        (TensorProto.FLOAT8E4M3FNUZ, np.uint8([0x44, 0xC8]), [1.5, -2]),
        (TensorProto.FLOAT8E5M2, np.uint8([0x3E, 0xC0]), [1.5, -2]),
        (TensorProto.FLOAT8E5M2FNUZ, np.uint8([0x42, 0xC4]), [1.5, -2]),
        (TensorProto.FLOAT4E2M1, np.uint8([0xC3]), [1.5, -2]),
        (TensorProto.INT4, np.uint8([0xE3]), [3, -2]),
        (TensorProto.UINT4, np.uint8([0xE3]), [3, 14]),
    ],
)
def test_weights_of_types_that_numpy_lacks_keep_their_values(element, units, expected, is_raw):
    model = parsed("g (float[2] x) => (float[2] y) { wide = Cast <to = 1> (w) y = Mul(x, wide) }", 23)
    content = {"raw_data": units.tobytes()} if is_raw else {"int32_data": units.tolist()}
    model.graph.initializer.append(TensorProto(name="w", dims=[2], data_type=element, **content))
    assert run(model, np.ones(2, np.float32)).tolist() == expected


def test_bfloat16_goes_in_and_comes_out():
    model = parsed(
        "g (bfloat16[1] x, float[1] z) => (bfloat16[1] y) { n = Cast <to = 16> (z) y = Add(x, n) }"
    )
    y = run(model, np.array([1.5], ml_dtypes.bfloat16), np.float32([0.251]))
    assert (y.dtype, y.tolist()) == (ml_dtypes.bfloat16, [1.75])


@pytest.mark.parametrize("opset", [11, 12, 13, OPSETS[-1]])
@pytest.mark.parametrize(
    ("name", "dtype", "tolerance"), [("float", "f4", 1e-3), ("double", "f8", 1e-8), ("float16", "f2", 2e-3)]
)
def test_mean_variance_normalization_at_each_opset(opset, name, dtype, tolerance):
    x = (np.random.default_rng(0).standard_normal((2, 3, 4, 5)) + 500).astype(dtype)
    text = f"g ({name}[2, 3, 4, 5] x) => ({name}[2, 3, 4, 5] y) {{ y = MeanVarianceNormalization(x) }}"
    centred = x - x.mean((0, 2, 3), np.float64, keepdims=True)
    y = run(parsed(text, opset), x)
    assert y.dtype == x.dtype
    np.testing.assert_allclose(y, centred / centred.std((0, 2, 3), keepdims=True), atol=tolerance)


_X, _LABELS = np.linspace(-1, 1, 12, dtype=np.float32).reshape(2, 2, 3), np.zeros((2, 3), np.int64)
INPUTS_OF_EXPANDED = {
    "AffineGrid": (_X, np.array([2, 1, 3, 3])),
    "BlackmanWindow": (np.array(5),),
    "CausalConvWithState": (_X, _X[:, :1]),
    "CenterCropPad": (_X, np.array([1, 4, 3])),
    "GeGLU": (_X, _X),
    "HammingWindow": (np.array(5),),
    "HannWindow": (np.array(5),),
    "NegativeLogLikelihoodLoss": (_X, _LABELS),
    "SoftmaxCrossEntropyLoss": (_X, _LABELS),
    "SwiGLU": (_X, _X),
}


NEED_ATTRIBUTES = {"LinearAttention", "Pack", "Unpack"}


@pytest.mark.parametrize("operator", sorted(filter(onnx.defs.has, {*EXPANDED} - NEED_ATTRIBUTES)))
def test_an_expanded_operator_runs_at_every_opset_that_has_it(operator):
    """The node tests check its values, but only at the last."""
    opsets = [opset for opset in OPSETS if onnx.defs.has(operator, opset)]
    given = {f"x{number}": x for number, x in enumerate(INPUTS_OF_EXPANDED.get(operator, (_X,)))}
    outputs = "y, state" if operator == "CausalConvWithState" else "y"
    text = f"g () => (float y) {{ {outputs} = {operator}({', '.join(given)}) }}"
    results = [function_of(wb.from_onnx(parsed(text, opset, **given)))()[0] for opset in opsets]
    assert np.isfinite(results[-1]).all()
    for earlier, later in itertools.pairwise(results):
        np.testing.assert_allclose(earlier, later, atol=0.01, strict=True)


@pytest.mark.parametrize(
    "operator",
    ["GroupNormalization <num_groups = 1, stash_type = 11>", "LayerNormalization <stash_type = 11>"],
)
def test_a_stash_type_of_double_centres_exactly(operator):
    """The mean, 2**23 + 1.5, is not a float32."""
    weights = {"one": np.ones(4, np.float32), "zero": np.zeros(4, np.float32)}
    model = parsed(f"g (float[1, 4] x) => (float[1, 4] y) {{ y = {operator} (x, one, zero) }}", 21, **weights)
    y = run(model, np.arange(4, dtype=np.float32)[None] + 2**23)
    assert y.dtype == np.float32
    np.testing.assert_allclose(y[0], (np.arange(4) - 1.5) / np.sqrt(1.25 + 1e-5), rtol=1e-6)


def test_a_stash_type_of_double_holds_squares_that_float32_cannot():
    text = "g (float[2] x) => (float[2] y) { y = RMSNormalization <stash_type = 11> (x, one) }"
    assert run(parsed(text, 23, one=np.ones(2, np.float32)), np.float32([1e30, -1e30])).tolist() == [1, -1]
