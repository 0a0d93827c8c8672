"""`from_onnx` on small models: binding, folding, specializing, files and errors."""

import itertools
import pickle
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import workbench as wb
from tests.models.onnx_models import parsed
from workbench.fused import function_of

WEIGHTS = np.random.default_rng(0).standard_normal((16, 24), np.float32)


def dense():
    model = parsed(
        """dense (float[batch, length, 16] x, float[batch, length] mask)
              => (float[?, ?] y, float[?, ?] same) {
            product = MatMul(x, w)
            last = Constant <value_ints = [-1]> ()
            column = Unsqueeze(mask, last)
            masked = Mul(product, column)
            rows = Shape <end = 1> (masked)
            shape = Concat <axis = 0> (rows, last)
            y = Reshape(masked, shape)
            same = Identity(mask)
        }""",
        w=WEIGHTS,
    )
    model.graph.node[0].name = "layer/first product"
    return model


def inputs(batch=2, length=9):
    generator = np.random.default_rng(batch)
    return generator.standard_normal((batch, length, 16), np.float32), generator.random(
        (batch, length), np.float32
    )


def check_dense(fused, x, mask):
    y, same = fused(x, mask=mask)
    np.testing.assert_allclose(y, (x @ WEIGHTS * mask[..., None]).reshape(len(x), -1), atol=1e-5)
    assert np.array_equal(same, mask)
    assert not np.shares_memory(same, mask)


def test_symbolic_extents_bind_at_each_call():
    fused = wb.from_onnx(dense(), fallback="error")
    check_dense(fused, *inputs())
    check_dense(fused, *inputs(3, 1))
    check_dense(function_of(fused), *inputs())
    check_dense(pickle.loads(pickle.dumps(fused)), *inputs())


def test_shape_arithmetic_folds_and_reports_cite_nodes():
    report = wb.from_onnx(dense()).explain(wb.Spec((2, 9, 16), "float32"), wb.Spec((2, 9), "float32"))
    cited = {str(line) for kernel in report.kernels for line in kernel.lines}
    assert {"layer/first product: MatMul", "masked: Mul"} <= cited
    assert "i64" not in report.forms["graph"]
    assert report.fallbacks == []
    assert not any("first product" in kernel.source for kernel in report.kernels)


@pytest.mark.parametrize(
    ("args", "kwargs", "error", "message"),
    [
        (inputs()[:1], {}, TypeError, "missing: mask"),
        (inputs() * 2, {}, TypeError, "takes 2 inputs"),
        (inputs()[:1], {"masks": inputs()[1]}, TypeError, "no input 'masks'.*mask"),
        (inputs(), {"x": inputs()[0]}, TypeError, "both by position and by name"),
        ((inputs()[0].astype(float), inputs()[1]), {}, TypeError, "'x' must hold float32, not float64"),
        (([1.0], inputs()[1]), {}, TypeError, "'x' must be an array"),
        ((inputs()[0][..., :3], inputs()[1]), {}, ValueError, r"shape \(batch, length, 16\)"),
        ((inputs()[0], inputs(3)[1]), {}, ValueError, "batch is 3 in the input 'mask', but 2 in 'x'"),
    ],
)
def test_a_wrong_input_is_named(args, kwargs, error, message):
    with pytest.raises(error, match=message):
        wb.from_onnx(dense())(*args, **kwargs)


def test_an_input_that_gives_a_shape_is_specialized():
    model = parsed(
        "g (float[12] x, int32[2] s) => (float[?, ?] y) { t = Cast <to = 7> (s) y = Reshape(x, t) }"
    )
    fused, shape = wb.from_onnx(model, fallback="error"), np.array([3, 4], np.int32)
    assert fused(np.ones(12, np.float32), shape)[0].shape == (3, 4)
    shape[:] = 6, 2
    assert fused(np.ones(12, np.float32), shape)[0].shape == (6, 2)
    shape[:] = 5, 5
    with pytest.raises(ValueError, match=r"node 'y' \(Reshape"):
        fused(np.ones(12, np.float32), shape)


def test_an_index_out_of_range_raises():
    fused = wb.from_onnx(parsed("g (int64[2] i) => (float[2, 24] y) { y = Gather(w, i) }", w=WEIGHTS))
    assert np.array_equal(fused(np.array([-1, 3]))[0], WEIGHTS[[-1, 3]])
    with pytest.raises(IndexError):
        fused(np.array([0, 16]))


def test_an_input_with_an_initializer_is_optional():
    fused = wb.from_onnx(
        parsed("g (float[24] b, float[24] x) => (float[24] y) { y = Add(x, b) }", b=WEIGHTS[0])
    )
    assert np.array_equal(fused(WEIGHTS[1])[0], WEIGHTS[1] + WEIGHTS[0])
    assert np.array_equal(fused(WEIGHTS[1], b=WEIGHTS[2])[0], WEIGHTS[1] + WEIGHTS[2])


def test_opset_11_has_axes_as_attributes_and_a_flattening_softmax():
    body = "{ u = Unsqueeze <axes = [0]> (x) s = Softmax(u) y = ReduceSum <axes = [1], keepdims = 0> (s) }"
    (y,) = wb.from_onnx(parsed(f"g (float[16, 24] x) => (float[1, 24] y) {body}", opset=11))(WEIGHTS)
    np.testing.assert_allclose(y[0], np.exp(WEIGHTS).sum(0) / np.exp(WEIGHTS).sum(), rtol=1e-5)


def test_a_range_of_large_integers_has_its_exact_length():
    bounds = {"start": np.array(0), "limit": np.array(3 * 2**55 + 1), "delta": np.array(2**55)}
    text = "g (int64 x) => (int64[?] y) { r = Range(start, limit, delta) y = Add(r, x) }"
    (y,) = wb.from_onnx(parsed(text, **bounds))(np.array(1))
    assert y.tolist() == [1 + n * 2**55 for n in range(4)]


@pytest.mark.parametrize("mode", ["linear", "cubic"])
@pytest.mark.parametrize("batch", [0, 1])
def test_resized_integers_are_rounded_and_saturate(mode, batch):
    text = f'g (uint8[?, 4] x) => (uint8[?, 8] y) {{ y = Resize <mode = "{mode}"> (x, , scales) }}'
    model, x = parsed(text, scales=np.float32([1, 2])), np.uint8([[0, 255, 255, 0]])
    # In floats, since the evaluator of onnx 1.18 truncates integers and wraps them.
    in_floats = parsed(text.replace("uint8", "float"), scales=np.float32([1, 2]))
    (unrounded,) = ReferenceEvaluator(in_floats).run(None, {"x": x.astype(np.float32)})
    expected = np.clip(np.rint(unrounded), 0, 255).astype(np.uint8)
    (y,) = wb.from_onnx(model, fallback="error")(x[:batch])
    np.testing.assert_array_equal(y, expected[:batch], strict=True)


def test_erf_takes_integers_in_older_opsets():
    fused = wb.from_onnx(parsed("g (int32[3] x) => (int32[3] y) { y = Erf(x) }", opset=12), fallback="error")
    np.testing.assert_array_equal(fused(np.int32([-9, 1, 9]))[0], np.int32([-1, 0, 1]), strict=True)


def test_a_resize_without_scales_or_sizes_is_named():
    fused = wb.from_onnx(parsed("g (float[16, 24] x) => (float[?, ?] y) { y = Resize(x) }"))
    with pytest.raises(ValueError, match=r"node 'y' .* needs 2 scales or 2 sizes"):
        fused(WEIGHTS)


def test_local_functions_are_inlined():
    model = parsed(
        """g (float[16, 24] x) => (float[16, 24] y) { y = own.Twice(x) }
        <domain: "own", opset_import: ["": 18]> Twice (a) => (b) { b = Add(a, a) }"""
    )
    assert np.array_equal(
        wb.from_onnx(model)(WEIGHTS)[0], ReferenceEvaluator(model).run(None, {"x": WEIGHTS})[0]
    )


def test_everything_unsupported_is_listed_at_once():
    model = parsed(
        """g (float[4, 4] x) => (float[4, 4] y) {
            a = Det(x) b = Det(x) c = NonZero(x) d = own.Mystery(x)
            y = ScatterND <reduction = "add"> (x, c, x)
        }"""
    )
    with pytest.raises(
        wb.TraceError, match=r"Det \(2 nodes\), NonZero, ScatterND with reduction=add, own.Mystery"
    ):
        wb.from_onnx(model)
    with pytest.raises(wb.TraceError, match="Clip of opset 9"):
        wb.from_onnx(parsed("g (float[4] x) => (float[4] y) { y = Clip(x) }", opset=9))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("y = Neg(z)", "reads 'z'"),
        ("z = Neg(x)", "its output 'y'"),
        ("y = Add(x)", "1 inputs"),
        ("y = Cast(x)", "'to'"),
    ],
)
def test_a_malformed_graph_is_refused(body, message):
    with pytest.raises(wb.WorkbenchError, match=message):
        wb.from_onnx(parsed(f"g (float[4] x) => (float[4] y) {{ {body} }}"))


@pytest.mark.parametrize("name", [b"MatMul", b"masked", b"layer/first", b"batch", b"value_ints", b"dense"])
def test_a_name_that_is_not_text_is_refused(name):
    content = dense().SerializeToString().replace(name, b"\xf9" + name[1:], 1)
    for source in (content, onnx.load_model_from_string(content)):
        with pytest.raises(wb.WorkbenchError, match=r"is damaged: the name b'\\xf9"):
            wb.from_onnx(source)


def test_a_description_that_is_not_text_does_no_harm():
    model = dense()
    model.doc_string = "resume"
    check_dense(wb.from_onnx(model.SerializeToString().replace(b"resume", b"r\xe9sum\xe9")), *inputs())


def test_a_model_with_any_one_byte_damaged_loads_or_is_refused():
    body = """{ half = Constant <value = float {0.5}> () soft = HardSwish(x) wide = Cast <to = 11> (soft)
        y = If (c) <then_branch = a () => (float[2] p) { p = Gelu <approximate = "tanh"> (x) },
                    else_branch = b () => (float[2] q) { q = Mul(half, w) }> }"""
    model = parsed(f"g (float[n] x, bool c) => (float[2] y) {body}", 20, w=WEIGHTS[0, :2])
    content, refused = model.SerializeToString(), 0
    for position, mask in itertools.product(range(len(content)), (0x01, 0x02, 0x08, 0x10, 0x80, 0xFF)):
        damaged = bytearray(content)
        damaged[position] ^= mask
        try:
            wb.from_onnx(bytes(damaged))
        except wb.WorkbenchError:
            refused += 1
    assert refused > len(content)


def test_a_truncated_file_is_refused(tmp_path):
    content, path = dense().SerializeToString(), tmp_path / "cut.onnx"
    for length in (0, 2, len(content) // 2, len(content) - 1):
        path.write_bytes(content[:length])
        with pytest.raises(wb.WorkbenchError, match=r"cut\.onnx is truncated"):
            wb.from_onnx(path)
    with pytest.raises(FileNotFoundError):
        wb.from_onnx(tmp_path / "absent.onnx")


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "model" / "dense.onnx"
    path.parent.mkdir()
    onnx.save(dense(), path, save_as_external_data=True, location="weights.bin", size_threshold=0)
    return path


def test_external_weights_load_from_a_folder_and_from_a_cache_of_links(saved, tmp_path):
    check_dense(wb.from_onnx(saved), *inputs())
    for name in ("dense.onnx", "weights.bin"):
        (tmp_path / "snapshot").mkdir(exist_ok=True)
        (tmp_path / "snapshot" / name).symlink_to(saved.with_name(name))
    check_dense(wb.from_onnx(tmp_path / "snapshot" / "dense.onnx"), *inputs())


def test_a_short_or_missing_weight_file_is_named(saved):
    with pytest.raises(wb.WorkbenchError, match="pass the model's path"):
        wb.from_onnx(onnx.load(saved, load_external_data=False))
    saved.with_name("weights.bin").write_bytes(b"short")
    with pytest.raises(wb.WorkbenchError, match=r"'weights\.bin'.* is truncated"):
        wb.from_onnx(saved)
    saved.with_name("weights.bin").unlink()
    with pytest.raises(wb.WorkbenchError, match=r"'weights\.bin'.* is missing"):
        wb.from_onnx(saved)


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_a_weight_file_outside_the_folder_is_refused(saved, tmp_path, way):
    outside = saved.with_name("weights.bin").rename(tmp_path / "weights.bin")
    saved.with_name("link.bin").symlink_to(outside)
    model = onnx.load(saved, load_external_data=False)
    location = next(entry for entry in model.graph.initializer[0].external_data if entry.key == "location")
    location.value = {"relative": "../weights.bin", "absolute": str(outside), "link": "link.bin"}[way]
    saved.write_bytes(model.SerializeToString())
    with pytest.raises(wb.WorkbenchError, match="outside the model's folder"):
        wb.from_onnx(saved)


def test_a_model_that_the_first_release_pickled_still_runs():
    """It is `Relu(x * [1, 2])`."""
    fused = pickle.loads(Path(__file__).with_name("released_model.pickle").read_bytes())
    assert fused(np.float32([-1, 3]))[0].tolist() == [0, 6]
