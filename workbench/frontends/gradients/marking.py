"""Traces the function of a gradient, on copies of its arguments of which some are marked as variables."""

import dataclasses
import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.frontends.capture.mirrors import real_class
from workbench.frontends.control.kinds import scalar_of
from workbench.frontends.gradients.forms import register_forms
from workbench.frontends.nested import map_nested
from workbench.frontends.tracing import Trace
from workbench.frontends.tracing.dispatch import guarded
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.scalars import is_host_scalar
from workbench.frontends.tracing.tracer import Tracer, as_array, new_array, new_result
from workbench.ir.dtypes import COMPONENTS, kind_of
from workbench.ir.primitives import Derivative, Variable
from workbench.ir.store import Node

#: Only a loop that is kept as one can have checkpoints, so a gradient unrolls less than other traces do.
_LONG_OPERATIONS = 400


def trace_gradient(
    function: Callable[..., Any],
    positions: Sequence[int],
    has_aux: bool,
    args: Sequence[Any],
    kwargs: dict[str, Any],
) -> tuple[Any, Any, list[Any]]:
    """The value, what else the function returns, and a gradient for each of the arguments at `positions`."""
    trace = Trace.current()
    assert trace is not None
    if not all(-len(args) <= at < len(args) for at in positions):
        raise TypeError(f"argnums is {list(positions)}, but the call has {len(args)} positional argument(s)")
    register_forms()
    trace.limits.long_operations = _LONG_OPERATIONS
    positions, marking = [at % len(args) for at in positions], _Marking(trace)
    given = [
        guarded(_mapped, marking.marked if at in positions else _copied, each) for at, each in enumerate(args)
    ]
    variables = {
        at: _mapped(marking.variable_of, given[at]) for at in positions
    }  # the function may change lists
    with trace.restoring_arguments():
        trace.differentiating += 1
        try:
            returned = function(*given, **guarded(_mapped, _copied, kwargs))
        finally:
            trace.differentiating -= 1
        if has_aux and not (isinstance(returned, tuple | list) and len(returned) == 2):
            raise TypeError("with has_aux=True, the function must return a pair: a scalar, and anything else")
        value, aux = returned if has_aux else (returned, None)
        value, aux = guarded(_scalar, value), guarded(_mapped, _copied, aux)
    gradients = [
        guarded(_mapped, lambda derivative: derivative and derivative(value), variables[at])
        for at in positions
    ]
    return value, aux, gradients


def _mapped(function: Callable[[Any], Any], value: Any) -> Any:
    """As `map_nested`, which this extends to dataclasses."""

    def on_leaf(leaf: Any) -> Any:
        if not dataclasses.is_dataclass(real := real_class(type(leaf))):
            return function(leaf)
        twin = object.__new__(type(leaf))
        for field in dataclasses.fields(real):
            object.__setattr__(twin, field.name, _mapped(function, getattr(leaf, field.name)))
        return twin

    return map_nested(on_leaf, value)


def _copied(leaf: Any) -> Any:
    if type(leaf) is not Tracer or leaf.kind is not np.ndarray:
        return leaf
    return new_array(leaf.read(None, leaf.order), leaf.order)


def _scalar(value: Any) -> Tracer:
    if type(value) is NumPyOrPythonNumber:
        value = value.strong
    if type(value) is not Tracer and not is_host_scalar(value):
        raise TypeError(
            f"only a real scalar has a gradient, and the function returns a {value.__class__.__name__}"
        )
    array = as_array(value)
    if array.shape or kind_of(array.dtype) != "f":
        raise TypeError(f"only a real scalar has a gradient, not {array.dtype} of the shape {array.shape}")
    return new_result(array.read())


@dataclasses.dataclass(frozen=True, eq=False)
class _Marked:
    trace: Trace
    nodes: Sequence[Node]  # two for complex numbers
    order: Any
    is_array: bool

    def derivative(self, scalar: Tracer) -> Tracer:
        """For a complex variable it is the conjugate of the direction of steepest ascent, as in JAX."""
        builder, primitive = self.trace.builder, Derivative(is_nested=self.trace.differentiating > 0)
        node, *imaginary = (builder.add(primitive, scalar.read(), each) for each in self.nodes)
        if imaginary:
            node = builder.compose(node, builder.apply("negative", *imaginary))
        return (new_array if self.is_array else new_result)(node, self.order)


class _Marking:
    def __init__(self, trace: Trace) -> None:
        trace.gradients += 1
        self._trace, self._group, self._positions = trace, trace.gradients, itertools.count()
        self._marked: dict[int, _Marked] = {}

    def marked(self, leaf: Any) -> Any:
        if leaf is None:
            return None
        kind = leaf.__class__
        if type(leaf) is NumPyOrPythonNumber:
            leaf, kind = leaf.strong, leaf.strong.kind
        array = as_array(leaf) if type(leaf) is Tracer or is_host_scalar(leaf) else None
        if array is None or kind_of(array.dtype) not in "fc":
            what = f"a {kind.__name__}" if array is None else str(array.dtype)
            raise TypeError(f"a gradient is by floats and containers of floats, but an argument holds {what}")
        builder, order = self._trace.builder, array.order
        node = array.read(None, order)
        parts = builder.components(node) if node.dtype in COMPONENTS else [node]
        nodes = [builder.add(Variable(self._group, next(self._positions)), part) for part in parts]
        node = builder.compose(*nodes) if len(nodes) > 1 else nodes[0]
        twin = new_array(node, order) if issubclass(kind, np.ndarray) else scalar_of(node, kind)
        self._marked[id(twin)] = _Marked(self._trace, nodes, order, issubclass(kind, np.ndarray))
        return twin

    def variable_of(self, leaf: Any) -> Any:
        return None if leaf is None else self._marked[id(leaf)].derivative
