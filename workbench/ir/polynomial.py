"""A whole number that is a polynomial in run-time symbols."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np


@dataclass(eq=False)
class Symbol:
    """An integer input of the graph. Conditions narrow its range, which always holds `value`."""

    number: int  # among the atoms of its space
    text: str
    value: int  # in the call being traced
    hint: int  # what prices assume
    low: int
    high: int
    position: int = 0  # of the input, once the graph is finished


@dataclass(eq=False)
class Derived:
    """What a polynomial cannot spell. Like a symbol, it is never negative."""

    number: int
    operation: Literal["quotient", "maximum"]
    operands: tuple[Any, Any]

    @property
    def text(self) -> str:
        return ("({} / {})" if self.operation == "quotient" else "index_maximum({}, {})").format(
            *self.operands
        )


Atom: TypeAlias = Symbol | Derived
Monomial: TypeAlias = tuple[Atom, ...]  # a product, in order of `number`
Terms: TypeAlias = Mapping[Monomial, Any]


class Space(Protocol):
    """See `symbolic/space.py`."""

    #: While tracing, turns a size into a number that arrays and floats can compute with. Otherwise None.
    as_number: Callable[[Size], Any] | None

    def is_nonnegative(self, number: Any) -> bool: ...
    def decide(self, size: Size) -> bool: ...
    def are_equal(self, first: Size, second: Any) -> bool: ...
    def pin(self, size: Size) -> int: ...
    def quotient(self, dividend: Any, divisor: Any) -> Any: ...
    def maximum(self, first: Any, second: Any) -> Any: ...
    def least(self, size: Size) -> int: ...


def terms_of(number: Any) -> Terms:
    return number.terms if type(number) is Size else {(): number}


def added(first: Terms, second: Terms, factor: Any = 1) -> dict[Monomial, Any]:
    total = dict(first)
    for monomial, coefficient in second.items():
        total[monomial] = total.get(monomial, 0) + coefficient * factor
    return total


def multiplied(first: Terms, second: Terms) -> dict[Monomial, Any]:
    total: dict[Monomial, Any] = {}
    for left, factor in first.items():
        for right, other in second.items():
            monomial = tuple(sorted(left + right, key=_NUMBER)) if left and right else left or right
            total[monomial] = total.get(monomial, 0) + factor * other
    return total


def degree_order(monomial: Monomial) -> tuple[int, list[int]]:
    return len(monomial), [atom.number for atom in reversed(monomial)]


def polynomial(space: Space, terms: Terms) -> Any:
    """A `Size`, or an `int` if no symbol is left."""
    kept = {monomial: coefficient for monomial, coefficient in terms.items() if coefficient}
    return Size(space, kept) if any(kept) else kept.get((), 0)


def evaluate(number: Any, value_of: Callable[[Symbol], int]) -> int:
    if type(number) is not Size:
        return int(number)

    def of_atom(atom: Atom) -> int:
        if atom not in known:
            if isinstance(atom, Symbol):
                known[atom] = value_of(atom)
            else:
                first, second = (total(terms_of(operand)) for operand in atom.operands)
                known[atom] = first // second if atom.operation == "quotient" else max(first, second)
        return known[atom]

    def total(terms: Terms) -> int:
        return sum(factor * math.prod(map(of_atom, monomial)) for monomial, factor in terms.items())

    known: dict[Atom, int] = {}
    return total(number.terms)


_NUMBER, _VALUE, _HINT = (operator.attrgetter(name) for name in ("number", "value", "hint"))


def _with_integers(function: Callable[[Any, Any], Any], name: str) -> Callable[[Size, Any], Any]:
    """An operator that `function` defines for whole numbers.

    Any other operand makes a price, which takes the hint, or while tracing a number of the user's program.
    """

    def method(self: Size, other: Any) -> Any:
        if type(other) is int or type(other) is Size:
            return function(self, other)
        if isinstance(other, np.integer | bool):
            return function(self, int(other))
        return getattr(self.as_real(), name)(other)

    return method


class Size:
    """Its text is C, and also what reports show. Equality means *equal for every value of the symbols*."""

    __slots__ = ("_hash", "space", "terms")

    def __init__(self, space: Space, terms: Terms) -> None:
        self.space, self.terms = space, terms
        self._hash = hash(frozenset(terms.items()))

    @property
    def value(self) -> int:
        return evaluate(self, _VALUE)

    @property
    def hint(self) -> int:
        return evaluate(self, _HINT)

    def symbols(self) -> Iterator[Symbol]:
        seen, pending = set[Atom](), [self]
        while pending:
            for atom in (atom for monomial in pending.pop().terms for atom in monomial if atom not in seen):
                seen.add(atom)
                if isinstance(atom, Symbol):
                    yield atom
                else:
                    pending += [operand for operand in atom.operands if type(operand) is Size]

    def as_real(self) -> Any:
        return self.space.as_number(self) if self.space.as_number else float(self.hint)

    def _plus(self, other: Any, factor: int = 1) -> Any:
        return polynomial(self.space, added(self.terms, terms_of(other), factor))

    def _times(self, other: Any) -> Any:
        if type(other) is int and other in (0, 1):
            return self if other else 0
        return polynomial(self.space, multiplied(self.terms, terms_of(other)))

    def _reaches(self, other: Any) -> bool:
        difference = self - other
        return self.space.decide(difference) if type(difference) is Size else bool(difference >= 0)

    __add__ = __radd__ = _with_integers(_plus, "__add__")
    __sub__ = _with_integers(lambda self, other: self._plus(other, -1), "__sub__")
    __rsub__ = _with_integers(lambda self, other: -self + other, "__rsub__")
    __mul__ = __rmul__ = _with_integers(_times, "__mul__")
    __floordiv__ = _with_integers(lambda self, other: self.space.quotient(self, other), "__floordiv__")
    __rfloordiv__ = _with_integers(lambda self, other: self.space.quotient(other, self), "__rfloordiv__")
    __mod__ = _with_integers(lambda self, other: self - self // other * other, "__mod__")
    __rmod__ = _with_integers(lambda self, other: other - other // self * self, "__rmod__")
    __ge__ = _with_integers(_reaches, "__ge__")
    __gt__ = _with_integers(lambda self, other: self._reaches(other + 1), "__gt__")
    __le__ = _with_integers(lambda self, other: not self._reaches(other + 1), "__le__")
    __lt__ = _with_integers(lambda self, other: not self._reaches(other), "__lt__")

    def __eq__(self, other: object) -> bool:
        if type(other) is Size and self.terms == other.terms:
            return True
        if not isinstance(other, int | np.integer | Size):
            return NotImplemented
        return self.space.are_equal(self, other)

    def __hash__(self) -> int:
        return self._hash

    def __bool__(self) -> bool:
        return self != 0

    def __neg__(self) -> Any:
        return self._times(-1)

    def __abs__(self) -> Any:
        return self if self >= 0 else -self

    def __divmod__(self, other: Any) -> tuple[Any, Any]:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> tuple[Any, Any]:
        return other // self, other % self

    def __pow__(self, exponent: Any) -> Any:
        is_whole = type(exponent) is int and exponent >= 0
        return math.prod([self] * exponent) if is_whole else self.as_real() ** exponent

    def __truediv__(self, other: Any) -> Any:
        return self.as_real() / other

    def __rtruediv__(self, other: Any) -> Any:
        return other / self.as_real()

    def __index__(self) -> int:
        return self.space.pin(self)

    def __float__(self) -> float:
        return float(self.space.pin(self) if self.space.as_number else self.hint)

    def __format__(self, specification: str) -> str:
        return format(self.hint, specification) if specification else repr(self)

    def __repr__(self) -> str:
        parts = []
        for monomial in sorted(self.terms, key=degree_order, reverse=True):
            factor = self.terms[monomial]
            factors = [atom.text for atom in monomial] + [str(abs(factor))] * (
                abs(factor) != 1 or not monomial
            )
            parts.append(f"{'-' if factor < 0 else '+'} {' * '.join(factors)}")
        text = " ".join(parts).removeprefix("+ ")
        return text if text.isidentifier() else f"({text})"
