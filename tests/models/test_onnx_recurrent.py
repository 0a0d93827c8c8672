"""`RNN`, `GRU` and `LSTM`, against ONNX Runtime."""

import itertools

import numpy as np
import pytest
from onnx import helper, numpy_helper

import workbench as wb
from tests.frontends.control.support import structure
from tests.models.onnx_models import assert_close, by_onnx_runtime, check_traced
from workbench.fused import trace_call
from workbench.ir.control import all_graphs
from workbench.ir.interpreter import interpret

GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}
DIRECTIONS = ("forward", "reverse", "bidirectional")
LENGTHS = np.int32([6, 2, 0])


def layer(kind, direction="forward", *, steps=6, lengths=None, is_full=True, dtype=np.float32, **attributes):
    """A model and its inputs. A full one has a bias, initial states and peepholes."""
    generator, passes = np.random.default_rng(0), 1 + (direction == "bidirectional")
    batch, width, hidden, gates = 3, 4, 5, GATES[kind] * 5

    def drawn(*shape):
        return (generator.standard_normal(shape) / 2).astype(dtype)

    states = "hc" if kind == "LSTM" else "h"
    inputs = {"x": drawn(steps, batch, width)} | {
        name: drawn(passes, batch, hidden) for name in states * is_full
    }
    if attributes.get("layout"):
        inputs = {name: x.swapaxes(0, 1).copy() for name, x in inputs.items()}
    if lengths is not None:
        inputs["lengths"] = lengths
    weights = {"w": drawn(passes, gates, width), "r": drawn(passes, gates, hidden)}
    if is_full:
        weights["b"] = drawn(passes, 2 * gates)
        weights |= {"p": drawn(passes, 3 * hidden)} if kind == "LSTM" else {}
    names = ["x", "w", "r", "b", "lengths", *("hcp" if kind == "LSTM" else "h")]
    node = helper.make_node(
        kind,
        [name if name in inputs | weights else "" for name in names],
        ["y", *(f"last_{name}" for name in states)],
        direction=direction,
        hidden_size=hidden,
        **attributes,
    )

    def declared(name, dtype):
        return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), None)

    graph = helper.make_graph(
        [node],
        "g",
        [declared(name, x.dtype) for name, x in inputs.items()],
        [declared(name, dtype) for name in node.output],
        [numpy_helper.from_array(x, name) for name, x in weights.items()],
    )
    model = helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", 18)])
    return model, tuple(inputs.values())


def check(model, inputs):
    return check_traced(model, inputs, by_onnx_runtime(model, *inputs))


@pytest.mark.parametrize(("kind", "direction"), list(itertools.product(GATES, DIRECTIONS)))
def test_each_direction_is_one_loop(kind, direction):
    for options in ({"is_full": False}, {}, {"lengths": LENGTHS}):
        assert structure(check(*layer(kind, direction, **options))) == (1 + (direction == "bidirectional"), 0)


@pytest.mark.parametrize(
    ("kind", "attributes"),
    [
        ("RNN", {"clip": 0.4}),
        ("GRU", {"clip": 0.4}),
        ("LSTM", {"clip": 0.4}),
        ("GRU", {"linear_before_reset": 1}),
        ("LSTM", {"input_forget": 1}),
        ("RNN", {"activations": ["Relu", "Softsign"]}),
        (
            "GRU",
            {
                "activations": ["HardSigmoid", "LeakyRelu", "Sigmoid", "ScaledTanh"],
                "activation_alpha": [0.3, 0.1, 0.7],
                "activation_beta": [0.4, 1.5],
            },
        ),
        (
            "LSTM",
            {
                "activations": ["Sigmoid", "Elu", "Affine", "Sigmoid", "Softplus", "ThresholdedRelu"],
                "activation_alpha": [0.8, 0.5, 0.1],
                "activation_beta": [0.2],
            },
        ),
    ],
)
def test_attributes(kind, attributes):
    check(*layer(kind, "bidirectional", lengths=LENGTHS, **attributes))


@pytest.mark.parametrize("kind", GATES)
def test_the_batch_may_come_first(kind):
    """ONNX Runtime has no such layout, so its results are transposed."""
    model, inputs = layer(kind, "bidirectional", lengths=LENGTHS)
    y, *states = by_onnx_runtime(model, *inputs)
    expected = [y.transpose(2, 0, 1, 3), *(state.swapaxes(0, 1) for state in states)]
    check_traced(*layer(kind, "bidirectional", lengths=LENGTHS, layout=1), expected)


@pytest.mark.parametrize(("kind", "direction"), list(zip(GATES, DIRECTIONS, strict=True)))
def test_compiled(kind, direction):
    model, (*inputs, _) = layer(kind, direction, steps=40, lengths=LENGTHS)
    fused = wb.from_onnx(model, fallback="error")
    for lengths in (LENGTHS, np.int32([1, 40, 17])):
        assert_close(fused(*inputs, lengths), by_onnx_runtime(model, *inputs, lengths))
    with pytest.raises(ValueError, match="sequence_lens must be 0 to 40"):
        fused(*inputs, np.int32([1, 41, 17]))


def test_the_graph_does_not_grow_with_the_sequence():
    def nodes(steps):
        model, inputs = layer("LSTM", "bidirectional", steps=steps, lengths=LENGTHS)
        return sum(map(len, all_graphs(trace_call(wb.from_onnx(model), inputs).graph)))

    assert nodes(10) == nodes(10_000)


def test_one_step_needs_no_loop_and_none_gives_the_initial_state():
    assert structure(check(*layer("LSTM", steps=1))) == (0, 0)
    model, inputs = layer("LSTM", steps=0)
    check_traced(model, inputs, [np.zeros((0, 1, 3, 5), np.float32), *inputs[1:]])


def test_float16_is_rounded_once():
    model, inputs = layer("GRU", dtype=np.float16)
    call = trace_call(wb.from_onnx(model), inputs)
    assert_close(call.rebuild(interpret(call.graph, call.inputs)), by_onnx_runtime(model, *inputs), 1e-3)


def test_a_wrong_shape_or_activation_is_named():
    model, (x, h) = layer("GRU")
    with pytest.raises(ValueError, match=r"GRU.*an initial state must have the shape \(1, 3, 5\)"):
        wb.from_onnx(model)(x, h[:, :2])
    model, inputs = layer("RNN", activations=["Gelu"])
    with pytest.raises(ValueError, match="the activation 'Gelu' is none of Relu"):
        wb.from_onnx(model)(*inputs)
