"""What every abstract value has: NumPy's dispatch protocols and Python's operators."""

import operator
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.frontends.nested import leaves_of
from workbench.frontends.tracing.dispatch import call
from workbench.frontends.tracing.recording import Recording

#: Each binary operator that has a reflected and an in-place form, with its ufunc.
ARITHMETIC: dict[str, np.ufunc] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "truediv": np.divide,
    "floordiv": np.floor_divide,
    "mod": np.remainder,
    "pow": np.power,
    "matmul": np.matmul,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "lshift": np.left_shift,
    "rshift": np.right_shift,
}
COMPARISONS: dict[str, np.ufunc] = {
    "lt": np.less,
    "le": np.less_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
    "eq": np.equal,
    "ne": np.not_equal,
}
UNARY: dict[str, np.ufunc] = {"neg": np.negative, "pos": np.positive, "abs": np.absolute, "invert": np.invert}


def python_operator(name: str) -> Callable[..., Any]:
    return getattr(operator, f"__{name}__")  # type: ignore[no-any-return]


class Traced:
    """Stands for a value that is known only when the compiled function is called."""

    __slots__ = ("recording",)
    __array_priority__ = 1000.0
    recording: Recording

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **kwargs: Any) -> Any:
        self.recording.require_active()
        return call(ufunc if method == "__call__" else getattr(ufunc, method), *inputs, **kwargs)

    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        self.recording.require_active()
        return call(function, *args, **kwargs)

    def concrete(self) -> Any:
        """The real value, on which the trace depends from now on. The trace fails if data decides it."""
        raise NotImplementedError

    def in_parts(self) -> tuple[Callable[..., Any], tuple[Any, ...]] | None:
        """For a result that no output of a graph can be: a function that makes it, and its arguments."""
        return None

    def __reduce_ex__(self, protocol: Any) -> Any:
        self.recording.fail("a traced value cannot be pickled")

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> Any:
        return other // self, other % self

    if TYPE_CHECKING:  # the loops below define these
        __add__: Callable[..., Any]
        __radd__: Callable[..., Any]
        __sub__: Callable[..., Any]
        __rsub__: Callable[..., Any]
        __mul__: Callable[..., Any]
        __rmul__: Callable[..., Any]
        __truediv__: Callable[..., Any]
        __rtruediv__: Callable[..., Any]
        __floordiv__: Callable[..., Any]
        __mod__: Callable[..., Any]
        __pow__: Callable[..., Any]
        __matmul__: Callable[..., Any]
        __and__: Callable[..., Any]
        __or__: Callable[..., Any]
        __lt__: Callable[..., Any]
        __le__: Callable[..., Any]
        __gt__: Callable[..., Any]
        __ge__: Callable[..., Any]
        __neg__: Callable[..., Any]
        __invert__: Callable[..., Any]
        __eq__: Callable[..., Any]
        __ne__: Callable[..., Any]


def _define_operator(name: str, *, reflected: bool = False) -> None:
    function = python_operator(name)

    def forward(self: Traced, /, *others: Any) -> Any:
        return call(function, self, *others)

    def backward(self: Traced, other: Any, /) -> Any:
        return call(function, other, self)

    setattr(Traced, f"__{name}__", forward)
    if reflected:
        setattr(Traced, f"__r{name}__", backward)


for _name in (*ARITHMETIC, *COMPARISONS, *UNARY):
    _define_operator(_name, reflected=_name in ARITHMETIC)


def traced_in(value: Any) -> Iterator[Traced]:
    """The abstract values inside nested arguments."""
    return (leaf for leaf in leaves_of(value) if issubclass(type(leaf), Traced))


def holds_traced(value: Any) -> bool:
    return any(True for _ in traced_in(value))


def trimmed(view_of: Callable[..., Any], *parts: Any) -> Any:
    """For `in_parts`: a dense array, which keeps no padding alive, in place of the view."""
    return view_of(*parts).copy("K")
