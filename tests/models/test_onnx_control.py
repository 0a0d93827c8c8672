"""`If`, `Loop` and `Scan`, against ONNX Runtime."""

import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.support import structure
from tests.models.onnx_models import assert_close, by_onnx_runtime, check_traced, parsed
from workbench import specializations

X = np.random.default_rng(0).standard_normal((9, 9), np.float32)
YES, NO = np.array(True), np.array(False)
NUMBERS = {"zero": np.float32(0), "half": np.float32(0.5), "small": np.float32(1e-3)}


def model_of(text):
    return parsed(text, **{name: np.asarray(x) for name, x in NUMBERS.items() if name in text})


SIGNED = """g (float[9, 9] x) => (float[9, 9] y, float z) {
    total = ReduceSum <keepdims = 0> (x)
    positive = Greater(total, zero)
    y, z = If (positive) <
        then_branch = a () => (float[9, 9] p, float r) { p = MatMul(x, x) r = Neg(total) },
        else_branch = b () => (float[9, 9] q, float s) { q = Identity(x) s = Identity(half) }>
}"""

HALVING = """g (int64 limit, bool starts, float[9, 9] x) => (float[9, 9] y) {
    y = Loop (%s, x) <body = b (int64 i, bool c, float[9, 9] v) => (bool more, float[9, 9] w) {
        w = Mul(v, half)
        top = ReduceMax <keepdims = 0> (w)
        more = Greater(top, small)
    }>
}"""

ROWS = """g (int64 limit, float[9, 9] x) => (float[9] y, float[?, 9] sums) {
    first = ReduceMin <keepdims = 0> (x, axes)
    y, sums = Loop (limit, , first) <body = b (int64 i, bool c, float[9] v)
                                            => (bool more, float[9] w, float[9] kept) {
        row = Gather(x, i)
        w = Add(v, row)
        kept = Tanh(v)
        more = Identity(c)
    }>
}""".replace("first =", "axes = Constant <value_ints = [0]> () first =")

NESTED = """g (int64 limit, float[9, 9] x, float[9, 9] u) => (float[9, 9] y, float[9, 9] z) {
    y, z = Loop (limit, , x, u) <body = outer (int64 i, bool c, float[9, 9] v, float[9, 9] other)
                                           => (bool more, float[9, 9] swapped, float[9, 9] w) {
        w = Loop (i, , v) <body = inner (int64 j, bool d, float[9, 9] s) => (bool again, float[9, 9] t) {
            total = ReduceSum <keepdims = 0> (s)
            positive = Greater(total, zero)
            t = If (positive) <then_branch = a () => (float[9, 9] p) { p = Sub(s, half) },
                               else_branch = b () => (float[9, 9] q) { q = Add(s, x) }>
            again = Identity(d)
        }>
        swapped = Identity(other)
        more = Identity(c)
    }>
}"""

SCAN = """g (float[9] first, float[?, ?] x, float[?, ?] u) => (float[9] y, float[?, ?] ys, float[?] tops) {
    y, ys, tops = Scan (first, x, u) <num_scan_inputs = 2, %s
        body = b (float[9] v, float[9] p, float[9] q) => (float[9] w, float[9] kept, float top) {
            scaled = Mul(v, p)
            added = Add(scaled, q)
            w = Tanh(added)
            kept = Identity(w)
            top = ReduceMax <keepdims = 0> (v)
        }>
}"""
TURNED = """scan_input_axes = [1, -2], scan_input_directions = [0, 1],
            scan_output_axes = [-1, 0], scan_output_directions = [1, 0],"""

GROWING = """g (int64 limit, float[1] x) => (float[?] y) {
    y = Loop (limit, , x) <body = b (int64 i, bool c, float[?] v) => (bool more, float[?] w) {
        less = Mul(v, half)
        w = Concat <axis = 0> (v, less)
        more = Identity(c)
    }>
}"""

#: A model, some calls that one plan must serve, and its loops and branches.
CASES = {
    "if": (SIGNED, [(X,), (-X,)], (0, 1)),
    "while": (
        HALVING % "limit, starts",
        [(np.array(n), c, X) for n in (100, 3, 0, -1) for c in (YES, NO)],
        (1, 0),
    ),
    "no limit": (HALVING % ", starts", [(np.array(0), YES, X), (np.array(0), YES, 1e6 * X)], (1, 0)),
    "no condition": (HALVING % "limit, ", [(np.array(n), NO, X) for n in (100, 2)], (1, 0)),
    "rows": (ROWS, [(np.array(7), X), (np.array(7), -X)], (1, 0)),
    "no rows": (ROWS, [(np.array(0), X)], (0, 0)),
    "nested": (NESTED, [(np.array(n), X, X.T.copy()) for n in (5, 4, 0)], (2, 1)),
    "scan": (SCAN % "", [(X[0], X[:6], X[3:])], (1, 0)),
    "scan turned": (SCAN % TURNED, [(X[0], X[:, :6].copy(), X[3:])], (1, 0)),
    "growing state": (GROWING, [(np.array(4), X[0, :1])], (0, 0)),
}


@pytest.mark.parametrize("name", CASES)
def test_bodies_are_traced_once(name):
    text, calls, expected = CASES[name]
    model = model_of(text)
    for inputs in calls:
        assert structure(check_traced(model, inputs, by_onnx_runtime(model, *inputs))) == expected


@pytest.mark.parametrize("name", ["if", "while", "rows", "nested", "scan turned"])
def test_one_plan_serves_any_data(name, monkeypatch):
    text, calls, _ = CASES[name]
    model = model_of(text)
    fused = wb.from_onnx(model, fallback="error")
    for inputs in calls:
        assert_close(fused(*inputs), by_onnx_runtime(model, *inputs))
        monkeypatch.setattr(specializations, "capture", None)  # a second trace would fail


def test_a_boolean_input_chooses_a_plan():
    text = """g (bool c, float[9, 9] x) => (float[?, ?] y) {
        y = If (c) <then_branch = a () => (float[9, 9] p) { p = Neg(x) },
                    else_branch = b () => (float[18, 9] q) { q = Concat <axis = 0> (x, x) }>
    }"""
    assert structure(check_traced(model_of(text), (YES, X), [-X])) == (0, 0)
    assert structure(check_traced(model_of(text), (NO, X), [np.vstack([X, X])])) == (0, 0)


@pytest.mark.parametrize(
    ("text", "inputs"),
    [
        (SIGNED.replace("Identity(x)", "Concat <axis = 0> (x, x)").replace("9, 9] ", "?, 9] "), (X,)),
        (
            ROWS.replace("more = Identity(c)", "top = ReduceMax <keepdims = 0> (w) more = Less(top, half)"),
            (np.array(9), X),
        ),
    ],
    ids=["arms of two shapes", "rows until a test"],
)
def test_a_shape_that_data_decides_runs_in_numpy_and_says_so(text, inputs):
    model = model_of(text)
    with pytest.warns(UserWarning, match="depends on the values"):
        assert_close(wb.from_onnx(model)(*inputs), by_onnx_runtime(model, *inputs))


def test_only_a_step_that_runs_can_raise():
    fused = wb.from_onnx(model_of(ROWS), fallback="error")
    assert fused(np.array(9), X)[1].shape == (9, 9)
    with pytest.raises(IndexError):
        fused(np.array(10), X)


def test_scanned_inputs_must_have_one_length():
    with pytest.raises(ValueError, match=r"Scan.*different lengths, \[5, 6\]"):
        wb.from_onnx(model_of(SCAN % ""))(X[0], X[:6], X[:5])


@pytest.mark.parametrize(
    "text",
    [
        HALVING % "limit, starts, x",
        SIGNED.replace("y, z = If", "y, z, w = If"),
        (SCAN % "").replace("num_scan_inputs = 2", "num_scan_inputs = 4"),
        (SCAN % "").replace("num_scan_inputs = 2", "num_scan_inputs = 0"),
    ],
    ids=["Loop", "If", "Scan of too many", "Scan of none"],
)
def test_a_node_must_fit_its_graph(text):
    with pytest.raises(wb.WorkbenchError, match="differ in their inputs or outputs"):
        wb.from_onnx(model_of(text))
