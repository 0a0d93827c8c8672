"""Applies ONNX's operators: those in the registry, those that hold graphs, and those defined by a body."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from workbench.frontends.layers.interpreter import lifted_together, run_operators
from workbench.frontends.layers.tensors import Tensor, as_tensor, cast, widened
from workbench.frontends.onnx.parsing import CONTROL, Block, OnnxCall, expansion
from workbench.frontends.onnx.registry import OPERATORS
from workbench.frontends.onnx.specializing import Specializer
from workbench.frontends.tracing import Traced
from workbench.ir.dtypes import NARROW_FLOATS, TensorType
from workbench.process.forks import no_fork

#: Their definitions compute in float32 already, and give results of several types.
_WIDEN_THEMSELVES = ("LinearAttention",)


def evaluate(block: Block, outer: Mapping[str, Tensor], specialize: Specializer | None) -> list[Tensor]:
    """The outputs of `block`, which may read the values in `outer`."""
    given = {**outer, **block.constants, "": None}
    return run_operators(block.steps, given, block.outputs, functools.partial(_apply, specialize))


def _apply(specialize: Specializer | None, call: OnnxCall, values: Mapping[str, Tensor]) -> Sequence[Tensor]:
    def known(value: Tensor) -> Any:
        return specialize.value_of(value, call.name) if specialize and isinstance(value, Traced) else value

    inputs = [values[name] for name in call.inputs]
    if call.operator in CONTROL:
        with no_fork:
            from workbench.frontends.onnx.control import ControlCall  # most models have no use for it

        def run(block: Block, given: Mapping[str, Tensor]) -> list[Tensor]:
            outer = {name: values[name] for name in block.outer_names}
            return evaluate(block, {**outer, **given}, specialize)

        def is_switch(value: Tensor) -> bool:
            return specialize is not None and isinstance(value, Traced) and specialize.is_switch(value)

        return ControlCall(call, run, known, is_switch).apply(inputs)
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
    widens = call.operator not in _WIDEN_THEMSELVES
    wide = [widened(x) if widens else x for x in inputs]
    names, body = expansion(call, [None if x is None else TensorType(x.shape, x.dtype) for x in wide])
    results = evaluate(body, dict.fromkeys(names) | dict(zip(names, wide, strict=False)), specialize)
    dtype = inputs[0].dtype
    return [cast(result, dtype) for result in results] if widens and dtype in NARROW_FLOATS else results
