"""Small ONNX models for tests."""

import onnx


def parsed(text, opset=18, **initializers):
    model = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}, "own": 1]> {text}')
    model.graph.initializer.extend(onnx.numpy_helper.from_array(x, name) for name, x in initializers.items())
    return model
