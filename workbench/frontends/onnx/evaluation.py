"""Applies ONNX's operators: those in the registry, `If`, and those that the standard defines by a body."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from workbench.frontends.layers.interpreter import lifted_together, run_operators
from workbench.frontends.layers.tensors import Tensor, as_tensor, cast, widened
from workbench.frontends.onnx.parsing import Block, OnnxCall, expansion
from workbench.frontends.onnx.registry import OPERATORS
from workbench.frontends.tracing import Traced
from workbench.ir.dtypes import NARROW_FLOATS, Array, TensorType

#: Gives the value of a tracer that decides a shape, an axis or a branch; the string says which node needs it.
Specializer = Callable[[Tensor, str], Array]


def evaluate(block: Block, outer: Mapping[str, Tensor], specialize: Specializer | None) -> list[Tensor]:
    """The outputs of `block`, which may read the values in `outer`."""
    given = {**outer, **block.constants, "": None}
    return run_operators(block.steps, given, block.outputs, functools.partial(_apply, specialize))


def _apply(specialize: Specializer | None, call: OnnxCall, values: Mapping[str, Tensor]) -> Sequence[Tensor]:
    def known(value: Tensor) -> Any:
        return specialize(value, call.name) if specialize and isinstance(value, Traced) else value

    inputs = [values[name] for name in call.inputs]
    if call.operator == "If":
        branch = call.attributes["then_branch" if known(inputs[0]).item() else "else_branch"]
        return evaluate(branch, values, specialize)
    if call.message:
        return _apply_definition(call, inputs, specialize)

    operator = OPERATORS[call.operator]
    inputs = [known(value) if at in operator.known else value for at, value in enumerate(inputs)]
    context = {"opset": call.opset, "outputs": len(call.outputs)}
    wanted = {name: value for name, value in context.items() if name in operator.parameters}
    results = operator.function(*lifted_together(inputs, operator.known), **call.attributes, **wanted)
    results = results if type(results) is tuple else (results,)
    if any(call.outputs[len(results) :]):
        raise NotImplementedError(f"only {len(results)} of its outputs are supported")
    return [as_tensor(result) for result in results]


def _apply_definition(
    call: OnnxCall, inputs: Sequence[Tensor], specialize: Specializer | None
) -> list[Tensor]:
    """Run the body by which the standard defines an operator, with narrow floats rounded only at its end."""
    wide = [widened(x) for x in inputs]
    names, body = expansion(call, [None if x is None else TensorType(x.shape, x.dtype) for x in wide])
    results = evaluate(body, dict.fromkeys(names) | dict(zip(names, wide, strict=False)), specialize)
    dtype = inputs[0].dtype
    return [cast(result, dtype) for result in results] if dtype in NARROW_FLOATS else results
