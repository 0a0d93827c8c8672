"""A segment: ATen operators that are compiled together, held as plain data and callable on arrays."""

import functools
import inspect
import operator
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from workbench.frontends.capture import Sandbox, Traceable
from workbench.frontends.layers.interpreter import lifted_together, run_operators
from workbench.frontends.layers.tensors import Tensor, as_tensor, cast, delivered, lifted, saturated
from workbench.frontends.nested import leaves_of, map_nested
from workbench.frontends.torch.registry import LOWERINGS, Promotion
from workbench.frontends.tracing import Scalar
from workbench.frontends.tracing.scalars import concrete, size_or_value
from workbench.ir.dtypes import Array, DType, compute_dtype
from workbench.ir.graph import SourceLine
from workbench.ir.polynomial import Size
from workbench.process.forks import cached_property

_INTEGER_ARITHMETIC = operator.add, operator.sub, operator.mul, operator.neg, operator.floordiv, operator.mod


@dataclass(frozen=True)
class Reference:
    """An argument that is an input of the segment, or the result of an earlier call."""

    name: str


@dataclass(frozen=True)
class AtenCall:
    """A node of PyTorch's graph, with nothing of PyTorch left in it."""

    name: str
    module: str  # the path of the module that made the call
    operator: str | Callable[..., Any]  # a lowering's name, or a Python function such as `getitem`
    arguments: tuple[Any, ...]
    dtypes: tuple[DType | None, ...] = ()  # of the results; None for a number
    common: DType | None = None  # of the operands, under the promotion "common"
    saturates: bool = True  # whether a result that is too large for float8_e4m3fn is clipped, or else NaN

    @property
    def line(self) -> SourceLine:
        operator = self.operator
        return SourceLine(
            self.module, 0, operator.__name__ if callable(operator) else operator.split(".")[-2]
        )

    @cached_property
    def reads(self) -> list[str]:
        return [leaf.name for leaf in leaves_of(self.arguments) if type(leaf) is Reference]

    @property
    def outputs(self) -> tuple[str]:
        return (self.name,)


Step = AtenCall  # its name in the pickles of version 0.1


@dataclass(frozen=True, eq=False)
class Segment(Traceable):
    """Takes a value for each name in `inputs`. Called directly, it runs in NumPy."""

    inputs: Sequence[str]
    steps: Sequence[AtenCall]
    outputs: Mapping[str, Sequence[int]]  # each with the order of its axes in memory
    constants: Mapping[str, Array] = field(default_factory=dict, repr=False)

    def __call__(self, *arguments: Any) -> tuple[Tensor, ...]:
        values: dict[str, Any] = dict(self.constants)
        for name, argument in zip(self.inputs, arguments, strict=True):
            values[name] = argument if isinstance(argument, int) else concrete(argument)
        results = run_operators(self.steps, values, self.outputs, _apply)
        return tuple(map(delivered, results, self.outputs.values()))

    def _traced(self, sandbox: Sandbox) -> Callable[..., Any]:
        return self.__call__


@functools.cache
def _takes_dtype(function: Callable[..., Any]) -> bool:
    return inspect.isfunction(function) and "dtype" in inspect.signature(function).parameters


def _free_positions(function: str | Callable[..., Any], count: int) -> Container[int]:
    """The arguments that may be run-time integers. Any other is a run-time size, or else a constant."""
    if callable(function):
        return range(count) if function in _INTEGER_ARITHMETIC else ()
    lowering = LOWERINGS[function]
    return range(count) if lowering.promotion in ("result", "scaling", "common") else lowering.indices


def _apply(call: AtenCall, values: Mapping[str, Any]) -> tuple[Any]:
    """The one result may be a tuple, from which later calls pick."""
    arguments = map_nested(lambda x: values[x.name] if type(x) is Reference else x, call.arguments)
    free = _free_positions(call.operator, len(arguments))
    arguments = [each if at in free else map_nested(size_or_value, each) for at, each in enumerate(arguments)]
    if callable(call.operator):
        return (call.operator(*arguments),)
    lowering, arguments = LOWERINGS[call.operator], lifted_together(arguments)
    if lowering.promotion:
        arguments = _promoted(arguments, lowering.promotion, call.common or call.dtypes[0])
    keywords = {"dtype": call.dtypes[0]} if _takes_dtype(lowering.function) else {}
    results = lowering.function(*arguments, **keywords)
    typed = functools.partial(_typed, saturates=call.saturates)
    if type(results) is tuple:
        return (tuple(map(typed, results, call.dtypes)),)
    return (typed(results, call.dtypes[0]),)


def _promoted(arguments: Sequence[Any], promotion: Promotion, dtype: DType | None) -> list[Any]:
    assert dtype is not None
    promoted = list(arguments)
    for position, value in enumerate(arguments[:1] if promotion == "first" else arguments):
        if value is not None and not isinstance(value, str):
            value = lifted(value) if type(value) is Scalar else as_tensor(value)
            keeps_precision = promotion == "scaling" and position == 1 and value.size == 1
            promoted[position] = cast(value if keeps_precision else cast(value, dtype), compute_dtype(dtype))
    return promoted


def _typed(result: Any, dtype: DType | None, *, saturates: bool) -> Any:
    """A lowering's result in the dtype that PyTorch gives it."""
    if dtype is None:
        return result.as_real() if type(result) is Size else result
    result = as_tensor(result)
    if saturates and dtype.name == "float8_e4m3fn" and result.dtype != dtype:  # e5m2 has infinities
        return saturated(result, dtype)
    return cast(result, dtype)
