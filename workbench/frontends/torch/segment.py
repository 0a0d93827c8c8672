"""A run of ATen operators as plain data, and as a function of arrays."""

import functools
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from workbench.frontends.capture import Sandbox, Traceable
from workbench.frontends.layers.tensors import Tensor, cast, citing, delivered, lifted, saturated
from workbench.frontends.nested import map_nested
from workbench.frontends.torch.registry import LOWERINGS
from workbench.frontends.tracing import Scalar, Traced
from workbench.frontends.tracing.traced import traced_in
from workbench.ir.dtypes import Array, DType, compute_dtype


@dataclass(frozen=True)
class Reference:
    name: str


@dataclass(frozen=True)
class Step:
    name: str
    module: str  # the path of the module that made the call
    operator: str | Callable[..., Any]  # a lowering's name, or Python's arithmetic on sizes
    arguments: tuple[Any, ...]
    dtypes: tuple[DType | None, ...] = ()  # of the results; None for a number
    common: DType | None = None  # of the operands, under the promotion "common"


@dataclass(frozen=True, eq=False)
class Segment(Traceable):
    """Takes a value for each name in `inputs`. Called directly, it runs in NumPy."""

    inputs: Sequence[str]
    steps: Sequence[Step]
    outputs: Mapping[str, Sequence[int]]  # each with the order of its axes in memory
    constants: Mapping[str, Array] = field(default_factory=dict, repr=False)

    def __call__(self, *arguments: Any) -> tuple[Tensor, ...]:
        values: dict[str, Any] = dict(self.constants)
        for name, argument in zip(self.inputs, arguments, strict=True):
            values[name] = argument.concrete() if type(argument) is Scalar else argument
        last_reader = {name: step for step in self.steps for name in _names_in(step.arguments)}
        for step in self.steps:
            bound = map_nested(lambda x: values[x.name] if type(x) is Reference else x, step.arguments)
            values[step.name] = step.operator(*bound) if callable(step.operator) else _lowered(step, bound)
            for name in _names_in(step.arguments):
                if last_reader[name] is step and name not in self.outputs:
                    del values[name]
        return tuple(delivered(values[name], order) for name, order in self.outputs.items())

    def _traced(self, sandbox: Sandbox) -> Callable[..., Any]:
        return self.__call__


def _names_in(arguments: tuple[Any, ...]) -> set[str]:
    items: list[Any] = []
    map_nested(items.append, arguments)
    return {item.name for item in items if type(item) is Reference}


def _is_tensor(value: Any) -> bool:
    return isinstance(value, np.ndarray | np.generic)  # as a tracer claims to be


@functools.cache
def _takes_dtype(function: Callable[..., Any]) -> bool:
    return inspect.isfunction(function) and "dtype" in inspect.signature(function).parameters


@np.errstate(all="ignore")
def _lowered(step: Step, arguments: Sequence[Any]) -> Any:
    assert isinstance(step.operator, str)
    lowering = LOWERINGS[step.operator]
    with citing(step.module, step.operator.split(".")[-2]):
        if list(traced_in(arguments)):
            arguments = map_nested(lambda x: lifted(x) if _is_tensor(x) else x, arguments)
        if lowering.promotion:
            dtype = step.common or step.dtypes[0]
            assert dtype is not None
            count = 1 if lowering.promotion == "first" else len(arguments)
            promoted = (_promoted(x, dtype, lowering.promotion == "common") for x in arguments[:count])
            arguments = [*promoted, *arguments[count:]]
        keywords = {"dtype": step.dtypes[0]} if _takes_dtype(lowering.function) else {}
        results = lowering.function(*arguments, **keywords)
        if type(results) is tuple:
            return tuple(map(_typed, results, step.dtypes))
        return _typed(results, step.dtypes[0])


def _promoted(value: Any, dtype: DType, rounds_numbers: bool) -> Any:
    """Narrow floats are computed in float32. With `rounds_numbers`, a number is rounded to them first."""
    if value is None or isinstance(value, str):
        return value
    if not _is_tensor(value):
        value = np.asarray(value)
        return cast(cast(value, dtype) if rounds_numbers else value, compute_dtype(dtype))
    return cast(cast(value, dtype), compute_dtype(dtype))


def _typed(result: Any, dtype: DType | None) -> Any:
    if dtype is None:
        return result
    result = result if isinstance(result, Traced) else np.asarray(result)
    saturates = dtype.name == "float8_e4m3fn" and result.dtype != dtype  # PyTorch's e5m2 overflows instead
    return saturated(result, dtype) if saturates else cast(result, dtype)
