"""`grad` and `value_and_grad`."""

from __future__ import annotations

import copy
import functools
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from workbench.errors import TraceError
from workbench.frontends.traceable import TRACED_FORMS, Traceable
from workbench.fused import Fused, function_of, fuse
from workbench.process.forks import no_fork

if TYPE_CHECKING:
    from workbench.frontends.capture import Sandbox


def grad(
    fn: Callable[..., Any], argnums: int | Sequence[int] = 0, *, has_aux: bool = False, **fuse_options: Any
) -> Fused:
    """The gradient of a function that returns a real scalar. It takes the same arguments, and writes none.

    argnums: the position of the argument to differentiate by. For several, the result is a tuple.
    has_aux: `fn` returns `(scalar, other)`, and the result is `(gradient, other)`.
    """
    return fuse(Gradient.of(fn, argnums, has_aux, with_value=False), **{"fallback": "error", **fuse_options})


def value_and_grad(
    fn: Callable[..., Any], argnums: int | Sequence[int] = 0, *, has_aux: bool = False, **fuse_options: Any
) -> Fused:
    """As `grad`, but the result is `(value, gradient)`, or with `has_aux` `((value, other), gradient)`."""
    return fuse(Gradient.of(fn, argnums, has_aux, with_value=True), **{"fallback": "error", **fuse_options})


@dataclass(eq=False)
class Gradient(Traceable):
    function: Callable[..., Any]
    argnums: int | tuple[int, ...]
    has_aux: bool
    with_value: bool

    _runs_users_code = True

    @staticmethod
    def of(function: Any, argnums: Any, has_aux: bool, *, with_value: bool) -> Gradient:
        if not callable(function):
            raise TypeError(f"a gradient is of a function, not of {type(function).__name__}")
        try:
            positions = (
                tuple(map(operator.index, argnums))
                if isinstance(argnums, tuple | list | range)
                else operator.index(argnums)
            )
        except TypeError:
            raise TypeError(f"argnums must be a whole number or a tuple of them, not {argnums!r}") from None
        return Gradient(function, positions, bool(has_aux), with_value)

    def __getattr__(self, name: str) -> Any:
        if name not in ("__name__", "__qualname__"):
            raise AttributeError(name)
        inner = getattr(self.function, name, type(self.function).__name__)
        return f"{'value_and_' * self.with_value}grad({inner})"

    def _traced(self, sandbox: Sandbox) -> Callable[..., Any]:
        admitted = sandbox.admit(sandbox.guards.constant(self.function, self.__name__))
        return functools.partial(self._in_trace, admitted)

    def _in_trace(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        with no_fork:
            from workbench.frontends.gradients.marking import trace_gradient
        positions = self.argnums if isinstance(self.argnums, tuple) else (self.argnums,)
        value, aux, gradients = trace_gradient(function, positions, self.has_aux, args, kwargs)
        gradient = tuple(gradients) if isinstance(self.argnums, tuple) else gradients[0]
        if self.with_value:
            return ((value, aux) if self.has_aux else value), gradient
        return (gradient, aux) if self.has_aux else gradient

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """With no kernel: NumPy evaluates the gradient's graph. This is what plans are checked against."""
        from workbench import compiler
        from workbench.frontends.capture import IntegerHistory, capture_or_raise
        from workbench.ir.graph import RETREAT
        from workbench.ir.interpreter import interpret

        call = capture_or_raise(self, args, kwargs, IntegerHistory())
        try:
            return call.rebuild(interpret(compiler.interpretable(call.graph), call.inputs))
        except RETREAT as retreat:
            reason = str(retreat)
        function_of(self.function)(
            *copy.deepcopy(args), **copy.deepcopy(kwargs)
        )  # raises, if the cause is the user's
        raise TraceError(reason)


def _inside_trace(
    with_value: bool, fn: Any, argnums: Any = 0, *, has_aux: bool = False, **fuse_options: Any
) -> Callable[..., Any]:
    """`fn` belongs to the trace already, and the options of the function around it apply."""
    return functools.partial(Gradient.of(fn, argnums, has_aux, with_value=with_value)._in_trace, fn)


TRACED_FORMS[grad] = functools.partial(_inside_trace, False)
TRACED_FORMS[value_and_grad] = functools.partial(_inside_trace, True)
