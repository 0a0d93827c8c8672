"""Small ONNX models for tests."""

import numpy as np
import onnx
import pytest

import workbench as wb
from workbench.fused import function_of, trace_call
from workbench.ir.graph_text import check_graph
from workbench.ir.interpreter import interpret


def parsed(text, opset=18, **initializers):
    model = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}, "own": 1]> {text}')
    model.graph.initializer.extend(onnx.numpy_helper.from_array(x, name) for name, x in initializers.items())
    return model


def by_onnx_runtime(model, *inputs):
    runtime = pytest.importorskip("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    session = runtime.InferenceSession(model.SerializeToString(), options)
    return session.run(None, {value.name: x for value, x in zip(model.graph.input, inputs, strict=True)})


def assert_close(outputs, expected, tolerance=1e-5):
    for ours, theirs in zip(outputs, expected, strict=True):
        np.testing.assert_allclose(ours, theirs, tolerance, tolerance, strict=True)


def check_traced(model, inputs, expected):
    """Checks the model in NumPy, and its graph on the interpreter. Returns the traced call."""
    fused = wb.from_onnx(model)
    assert_close(function_of(fused)(*inputs), expected)
    call = trace_call(fused, inputs)
    check_graph(call.graph)
    assert_close(call.rebuild(interpret(call.graph, call.inputs)), expected)
    return call
