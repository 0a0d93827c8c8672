"""Runs a model's operators in order, for ONNX and PyTorch alike.

An operator whose inputs are all real arrays is computed at once, which folds constants. Any other is traced.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

import numpy as np

from workbench.frontends.layers.tensors import is_tensor, lifted
from workbench.frontends.nested import leaves_of, map_nested
from workbench.frontends.tracing import Trace, Traced
from workbench.ir.graph import SourceLine
from workbench.ir.polynomial import Size

#: Errors that a model or its inputs can cause. They are raised again with the operator's name.
USERS_MISTAKES = (IndexError, ValueError, TypeError, NotImplementedError)


class Undecided(Exception):
    """Tracing needs a value or a shape that differs from step to step, or from call to call."""


class OperatorCall(Protocol):
    """One use of an operator. The values that it takes and gives go by name."""

    @property
    def line(self) -> SourceLine:
        """What reports cite: the node or module in place of a file, and the operator in place of the text."""

    @property
    def reads(self) -> Collection[str]: ...

    @property
    def outputs(self) -> Sequence[str]:
        """An empty name stands for a result that nothing needs."""


Call = TypeVar("Call", bound=OperatorCall)


def run_operators(
    calls: Sequence[Call],
    given: Mapping[str, Any],
    outputs: Collection[str],
    apply: Callable[[Call, Mapping[str, Any]], Sequence[Any]],
) -> list[Any]:
    """The values named in `outputs`. `apply` gives one call's results from the values so far.

    Other values are dropped after their last reader, so that a run in NumPy does not hold every layer's.
    """
    values = dict(given)
    last_reader = {name: call for call in calls for name in call.reads}
    for call in calls:
        with _attributed_to(call, values), np.errstate(all="ignore"):
            results = apply(call, values)
        values.update((name, result) for name, result in zip(call.outputs, results, strict=False) if name)
        for name in call.reads:
            if last_reader[name] is call and name not in outputs:
                values.pop(name, None)
    return [values[name] for name in outputs]


def lifted_together(arguments: Sequence[Any], known: Collection[int] = ()) -> Sequence[Any]:
    """If any argument holds a tracer or a run-time size, make tracers of all tensors not among `known`."""
    if not any(map(_is_run_time, leaves_of(arguments))):
        return arguments
    return [
        argument if position in known else map_nested(lambda x: lifted(x) if is_tensor(x) else x, argument)
        for position, argument in enumerate(arguments)
    ]


def _is_run_time(leaf: Any) -> bool:
    return issubclass(type(leaf), Traced | Size) or (type(leaf) is np.ndarray and leaf.dtype.hasobject)


@contextmanager
def _attributed_to(call: OperatorCall, values: Mapping[str, Any]) -> Iterator[None]:
    """Make whatever is traced or raised inside name `call`."""
    trace, line = Trace.current(), call.line
    if trace is not None:
        previous, trace.builder.locate = trace.builder.locate, lambda: line
    try:
        yield
    except USERS_MISTAKES as error:
        kind = next(kind for kind in USERS_MISTAKES if isinstance(error, kind))
        shapes = ", ".join(str(values[name].shape) for name in call.reads if is_tensor(values.get(name)))
        raise kind(f"node {line.file!r} ({line.text} of {shapes}): {error}") from error
    finally:
        if trace is not None:
            trace.builder.locate = previous
