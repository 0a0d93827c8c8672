"""Runs a model's steps. One whose inputs are all real arrays is thereby folded; the rest are traced."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from workbench.frontends.layers.tensors import Tensor, cast, citing, lifted, widened
from workbench.frontends.onnx.parsing import Block, Step, expansion
from workbench.frontends.onnx.registry import OPERATORS
from workbench.frontends.tracing import Traced
from workbench.ir.dtypes import NARROW_FLOATS, Array, TensorType

#: Gives the value of a tracer that decides a shape, an axis or a branch; the string says which node needs it.
Specializer = Callable[[Tensor, str], Array]

_USERS_MISTAKES = (IndexError, ValueError, TypeError, NotImplementedError)


def evaluate(block: Block, outer: Mapping[str, Tensor], specialize: Specializer | None) -> list[Tensor]:
    values: dict[str, Tensor] = {**outer, **block.constants, "": None}
    last_reader = {name: step for step in block.steps for name in step.reads}
    for step in block.steps:
        try:
            with citing(step.name, step.operator), np.errstate(all="ignore"):
                results = _run(step, values, specialize)
        except _USERS_MISTAKES as error:
            kind = next(kind for kind in _USERS_MISTAKES if isinstance(error, kind))
            shapes = ", ".join(str(values[name].shape) for name in step.inputs if name)
            raise kind(f"node {step.name!r} ({step.operator} of {shapes}): {error}") from error
        for name, result in zip(step.outputs, results, strict=False):
            if name:
                values[name] = result if isinstance(result, Traced) else np.asarray(result)
        for name in step.reads:
            if last_reader[name] is step and name not in block.outputs:
                values.pop(name, None)
    return [values[name] for name in block.outputs]


def _run(step: Step, values: Mapping[str, Tensor], specialize: Specializer | None) -> Sequence[Tensor]:
    def known(value: Tensor) -> Any:
        return specialize(value, step.name) if specialize and isinstance(value, Traced) else value

    inputs = [values[name] for name in step.inputs]
    if step.operator == "If":
        branch = step.attributes["then_branch" if known(inputs[0]).item() else "else_branch"]
        return evaluate(branch, values, specialize)
    if step.message:
        return _run_definition(step, inputs, specialize)

    operator = OPERATORS[step.operator]
    inputs = [known(value) if at in operator.known else value for at, value in enumerate(inputs)]
    if any(isinstance(value, Traced) for value in inputs):
        inputs = [value if at in operator.known else lifted(value) for at, value in enumerate(inputs)]
    context = {"opset": step.opset, "outputs": len(step.outputs)}
    wanted = {name: value for name, value in context.items() if name in operator.parameters}
    results = operator.function(*inputs, **step.attributes, **wanted)
    results = results if type(results) is tuple else (results,)
    if any(step.outputs[len(results) :]):
        raise NotImplementedError(f"only {len(results)} of its outputs are supported")
    return results


def _run_definition(step: Step, inputs: Sequence[Tensor], specialize: Specializer | None) -> list[Tensor]:
    """Run the body by which the standard defines an operator, with narrow floats rounded only at its end."""
    wide = [widened(x) for x in inputs]
    names, body = expansion(step, [None if x is None else TensorType(x.shape, x.dtype) for x in wide])
    results = evaluate(body, dict.fromkeys(names) | dict(zip(names, wide, strict=False)), specialize)
    dtype = inputs[0].dtype
    return [cast(result, dtype) for result in results] if dtype in NARROW_FLOATS else results
