"""What a `for` runs over, described so that a traced counter can pick an item."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from workbench.frontends.control.kinds import kinds_of, scalar_of
from workbench.frontends.control.uncertain import present
from workbench.frontends.numpy.substitutes import original
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import Scalar, concrete
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.control import UNBOUNDED
from workbench.ir.dtypes import INT64
from workbench.ir.polynomial import Size
from workbench.ir.sizes import larger, smaller


@dataclass(frozen=True)
class Counted:
    """`item(counter)` for each counter in `range(start, stop, step)`. The bounds may be traced ints."""

    start: Any
    stop: Any
    step: int = 1
    item: Callable[[Any], Any] = lambda counter: counter

    @property
    def is_fixed(self) -> bool:
        """Whether the bounds are known while tracing, if need be at the price of a guard."""
        return Tracer not in (type(self.start), type(self.stop))

    def __iter__(self) -> Iterator[Any]:
        return map(self.item, range(self.start, self.stop, self.step))

    def length(self) -> Any:
        span = (self.stop - self.start) if self.step > 0 else (self.start - self.stop)
        return _extreme(np.maximum, 0, span if abs(self.step) == 1 else (span - 1) // abs(self.step) + 1)

    def at(self, position: Any) -> Any:
        if type(self.start) is int and (self.start, self.step) == (0, 1):
            return self.item(position)
        return self.item(self.start + (position if self.step == 1 else position * self.step))


#: What a `while` runs over.
FOREVER = Counted(0, UNBOUNDED)


def _length(array: Tracer) -> Any:
    return current().for_user(array.shape[0]) if array.shape else len(array)


#: For each type of traced array or list, how to run over its first axis.
ARRAY_SEQUENCES: dict[type, Callable[[Any], Counted | None]] = {
    Tracer: lambda array: Counted(0, _length(array), 1, array.__getitem__),
}


def counted(iterable: Any) -> Counted | None:
    """None for what only Python can run over, such as a list."""
    kind = type(iterable := present(iterable))
    if kind is Counted:
        return iterable  # type: ignore[no-any-return]
    if kind is range and max(map(abs, (iterable.start, iterable.stop, iterable.step))) < 1 << 62:
        return Counted(iterable.start, iterable.stop, iterable.step)
    return ARRAY_SEQUENCES[kind](iterable) if kind in ARRAY_SEQUENCES else None


def as_index(number: Any) -> Any:
    """`operator.index(number)`, which stays traced if `number` is."""
    number = present(number)
    if type(number) is NumPyOrPythonNumber and number.is_exact and number.weak_type is not float:
        number = number.strong
    if type(number) not in (Tracer, Scalar) or (type(number) is Scalar and number.__class__ is int):
        return number if type(number) is Scalar else operator.index(number)
    is_whole = all(issubclass(kind, int | np.integer) for kind in kinds_of(number) or [object])
    if not is_whole or not np.can_cast(number.read().dtype, INT64):
        return operator.index(number)
    known = number.known(pin=False) if type(number) is Tracer else None
    return scalar_of(current().builder.cast(number.read(), INT64), int) if known is None else int(known)


def _extreme(ufunc: np.ufunc, first: Any, second: Any) -> Any:
    if type(first) is int and type(second) is int:
        return int(ufunc(first, second))
    sizes = [each.known_size() if type(each) is Scalar else each for each in (first, second)]
    if all(type(size) in (int, Size) for size in sizes):
        return current().for_user((larger if ufunc is np.maximum else smaller)(*sizes))
    nodes = (operand_node(number, INT64) for number in (first, second))
    return scalar_of(current().builder.apply(ufunc.__name__, *nodes), int)


def _range(*bounds: Any) -> Counted | None:
    if current().differentiating and Scalar in map(type, bounds):  # a history needs to know its length
        bounds = tuple(map(concrete, bounds))
        if all(type(bound) is int for bound in bounds):
            return counted(range(*bounds))
    if not 1 <= len(bounds) <= 3 or all(type(bound) is int for bound in bounds):
        return None
    start, stop, step = [*([0] if len(bounds) == 1 else []), *map(as_index, bounds), 1][:3]
    if type(step) is not Tracer:
        return Counted(start, stop, range(0, 1, step).step)
    current().raise_if((step == 0).read(), ValueError, "range() arg 3 must not be zero")
    length = _extreme(np.maximum, 0, -operator.floordiv(start - stop, step))
    return Counted(0, length, 1, lambda position: start + position * step)


def _reversed(iterable: Any) -> Counted | None:
    if (inner := counted(iterable)) is None or isinstance(inner.item, _Once):
        return None
    last = (
        inner.stop - inner.step if abs(inner.step) == 1 else inner.start + (inner.length() - 1) * inner.step
    )
    return Counted(last, inner.start - (1 if inner.step > 0 else -1), -inner.step, _Once(inner.item))


@dataclass(frozen=True)
class _Once:
    """Marks the items of an iterator, which Python refuses to reverse."""

    item: Callable[[Any], Any]

    def __call__(self, counter: Any) -> Any:
        return self.item(counter)


def _enumerate(iterable: Any, start: Any = 0) -> Counted | None:
    if (inner := counted(iterable)) is None:
        return None
    first = as_index(start)
    return Counted(0, inner.length(), 1, _Once(lambda position: (position + first, inner.at(position))))


def _zip(*iterables: Any, strict: bool = False) -> Counted | None:
    parts = [part for iterable in iterables if (part := counted(iterable))]
    lengths = [part.length() for part in parts]
    are_equal = all(type(length) is int for length in lengths) and len(set(lengths)) == 1
    if not parts or len(parts) < len(iterables) or (strict and not are_equal):
        return None
    shortest = reduce(lambda first, second: _extreme(np.minimum, first, second), lengths)
    return Counted(0, shortest, 1, _Once(lambda position: tuple(part.at(position) for part in parts)))


def _product(*iterables: Any, repeat: int = 1) -> Counted | None:
    """Only of ranges: Python reads the items of an array before the first step."""
    parts = [part for each in iterables if (part := counted(each)) and part.item is Counted.item]
    lengths = [part.length() for part in parts * repeat]
    if len(parts) < len(iterables) or not lengths or not all(type(n) is int and n for n in lengths):
        return None

    def item(position: Any) -> tuple[Any, ...]:
        paces = (math.prod(lengths[axis + 1 :]) for axis in range(len(lengths)))
        return tuple(
            part.at(position // pace % n)
            for part, pace, n in zip(parts * repeat, paces, lengths, strict=True)
        )

    return Counted(0, math.prod(lengths), 1, _Once(item))


def _indices(*shape: Any) -> Counted | None:
    extents = shape[0] if len(shape) == 1 and type(shape[0]) is tuple else shape
    return _product(*map(range, extents))


#: The functions that a `for` may call to get its items, each with what describes them.
DESCRIBERS: dict[int, Callable[..., Counted | None]] = {
    id(range): _range,
    id(reversed): _reversed,
    id(enumerate): _enumerate,
    id(zip): _zip,
    id(itertools.product): _product,
    id(np.ndindex): _indices,
}


def sequence(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """`function(*args, **kwargs)` in the head of a `for`."""
    describer = DESCRIBERS.get(id(original(function)))
    if describer and (described := describer(*args, **kwargs)):
        return described
    return function(*map(for_python, args), **kwargs)


def for_python(argument: Any) -> Any:
    if type(argument) is not Counted:
        return argument
    is_range = argument.item is Counted.item
    return range(argument.start, argument.stop, argument.step) if is_range else iter(argument)
