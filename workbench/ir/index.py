"""Quasi-affine index expressions, kept simplified by what is known of their ranges.

An `Index` is a constant plus integer multiples of atoms. Expressions are interned, so two that simplify
alike are the same object:

>>> row, column = Index.of(Axis(4, 0)), Index.of(Axis(10, 0))
>>> (row * 10 + column) // 10 is row
True
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeAlias

from workbench.ir.interning import Interner
from workbench.ir.polynomial import Size
from workbench.ir.sizes import at_most, common_factor, divides, estimate, is_fixed, larger, smaller


class Axis(NamedTuple):
    """A variable that runs over `range(extent)`. `number` tells apart axes of one extent."""

    extent: int
    number: int

    def __str__(self) -> str:
        return f"{'ijklmn'[self.number % 6]}{self.number // 6 or ''}_{self.extent}"


class Computed(Protocol):
    """An integer that a kernel computes from data."""

    @property
    def number(self) -> int: ...

    @property
    def axes(self) -> frozenset[Axis]: ...


@dataclass(frozen=True, slots=True)
class Quotient:
    inner: Index  # never negative, so C's division rounds the right way
    divisor: int


@dataclass(frozen=True, slots=True)
class Remainder:
    inner: Index  # never negative
    divisor: int


@dataclass(frozen=True, slots=True)
class Clamp:
    """`inner`, moved to the nearest point of `range(extent)`."""

    inner: Index
    extent: int


@dataclass(frozen=True, slots=True)
class Lookup:
    """A computed integer, moved to the nearest point of `range(extent)`."""

    value: Computed
    extent: int


Atom: TypeAlias = Axis | Quotient | Remainder | Clamp | Lookup


def _bounds(atom: Atom) -> tuple[int, int]:
    match atom:
        case Axis() | Lookup():
            return 0, larger(atom.extent - 1, 0)
        case Quotient(inner, divisor):
            return inner.low // divisor, inner.high // divisor
        case Remainder(_, divisor):
            return 0, divisor - 1
        case Clamp(inner, extent):
            return larger(inner.low, 0), smaller(inner.high, extent - 1)


def atom_axes(atom: Atom) -> frozenset[Axis]:
    if isinstance(atom, Axis):
        return frozenset((atom,))
    return atom.value.axes if isinstance(atom, Lookup) else atom.inner.axes


def _sort_key(atom: Atom) -> tuple[Any, ...]:
    match atom:
        case Axis():
            return 0, atom.number, _rank(-atom.extent)
        case Quotient(inner, divisor):
            return 1, _rank(divisor), inner.sort_key
        case Remainder(inner, divisor):
            return 2, _rank(divisor), inner.sort_key
        case Clamp(inner, extent):
            return 3, _rank(extent), inner.sort_key
        case Lookup(value, extent):
            return 4, _rank(extent), value.number


def _rank(number: Any) -> tuple[Any, ...]:
    """Orders run-time sizes too, by their text."""
    return (math.inf, str(number)) if type(number) is Size else (number,)


_INTERNED: Interner[Index] = Interner()


class Index:
    __slots__ = ("__weakref__", "axes", "constant", "high", "is_affine", "low", "size", "terms")

    def __init__(self, terms: tuple[tuple[Atom, int], ...], constant: int) -> None:
        """Private: `Index.of` and the operators make expressions."""
        self.terms = terms
        self.constant = constant
        self.low = self.high = constant
        for atom, factor in terms:
            low, high = _bounds(atom)
            if isinstance(factor, Size):
                self.low += smaller(factor * low, factor * high)
                self.high += larger(factor * low, factor * high)
            else:
                self.low += factor * (low if factor > 0 else high)
                self.high += factor * (high if factor > 0 else low)
        self.axes: frozenset[Axis] = frozenset().union(*(atom_axes(atom) for atom, _ in terms))
        self.is_affine = all(isinstance(atom, Axis) for atom, _ in terms)
        nested = (atom.inner for atom, _ in terms if isinstance(atom, Quotient | Remainder | Clamp))
        self.size: int = sum(inner.size + 1 for inner in nested)  # its divisions and clamps, written out

    @staticmethod
    def of(item: Atom | int) -> Index:
        if isinstance(item, int | Size):
            return _make({}, item)
        low, high = _bounds(item)
        return _make({}, low) if at_most(high, low) else _make({item: 1}, 0)

    @staticmethod
    def sum(parts: Iterable[tuple[Index, int]], constant: int = 0) -> Index:
        """`constant` plus each expression times its factor."""
        terms: dict[Atom, int] = {}
        for part, scale in parts:
            constant += part.constant * scale
            for atom, factor in part.terms:
                terms[atom] = terms.get(atom, 0) + factor * scale
        return _rejoin(_make(terms, constant))

    def __add__(self, other: Index | int) -> Index:
        if isinstance(other, int | Size):
            return Index.sum([(self, 1)], other)
        return Index.sum([(self, 1), (other, 1)])

    def __sub__(self, other: Index | int) -> Index:
        return self + other * -1

    def __mul__(self, factor: int) -> Index:
        return Index.sum([(self, factor)])

    def __floordiv__(self, divisor: int) -> Index:
        return _divide(self, divisor)[0]

    def __mod__(self, divisor: int) -> Index:
        return _divide(self, divisor)[1]

    def clamp(self, extent: int) -> Index:
        if self.within(extent):
            return self
        if at_most(self.high, 0):
            return Index.of(0)
        if at_most(extent - 1, self.low):
            return Index.of(larger(extent - 1, 0))
        return Index.of(Clamp(self, extent))

    def within(self, extent: int) -> bool:
        return at_most(0, self.low) and at_most(self.high, extent - 1)

    def factor_of(self, axis: Axis) -> int:
        """The multiple of `axis` that stands outside every other atom."""
        return next((factor for atom, factor in self.terms if atom == axis), 0)

    def is_linear_in(self, axis: Axis) -> bool:
        return self.is_affine or all(atom == axis or axis not in atom_axes(atom) for atom, _ in self.terms)

    @property
    def as_axis(self) -> Axis | None:
        if len(self.terms) == 1 and self.constant == 0:
            atom, factor = self.terms[0]
            if factor == 1 and isinstance(atom, Axis):
                return atom
        return None

    @property
    def sort_key(self) -> tuple[Any, ...]:
        return _rank(self.constant), tuple((_sort_key(atom), _rank(factor)) for atom, factor in self.terms)

    def atoms(self) -> Iterable[Atom]:
        """Every atom, nested ones included."""
        for atom, _ in self.terms:
            yield atom
            if isinstance(atom, Quotient | Remainder | Clamp):
                yield from atom.inner.atoms()

    def numbers(self) -> Iterable[int]:
        """Every constant, factor, divisor and extent in it."""
        yield self.constant
        for atom, factor in self.terms:
            yield from (factor, atom.divisor if isinstance(atom, Quotient | Remainder) else atom.extent)
            if isinstance(atom, Quotient | Remainder | Clamp):
                yield from atom.inner.numbers()

    def substitute(
        self, axes: Mapping[Axis, Index], lookup: Callable[[Lookup], Index] = lambda atom: Index.of(atom)
    ) -> Index:
        """Replace all of `axes` at once, and every data-dependent atom through `lookup`."""

        def replace(atom: Atom) -> Index:
            match atom:
                case Axis():
                    return axes.get(atom) or Index.of(atom)
                case Quotient(inner, divisor):
                    return inner.substitute(axes, lookup) // divisor
                case Remainder(inner, divisor):
                    return inner.substitute(axes, lookup) % divisor
                case Clamp(inner, extent):
                    return inner.substitute(axes, lookup).clamp(extent)
                case Lookup():
                    return lookup(atom)

        return Index.sum([(replace(atom), factor) for atom, factor in self.terms], self.constant)

    def render(self, spell: Callable[[Atom], str]) -> str:
        """The sum as text, largest stride first, with each atom as `spell` writes it."""

        def term(factor: int, name: str = "") -> str:
            sign, size = ("-", -factor) if estimate(factor) < 0 else ("+", factor)
            return f" {sign} {name if name and size == 1 else f'{name} * {size}' if name else size}"

        ordered = sorted(self.terms, key=lambda each: -abs(estimate(each[1])))
        text = "".join(term(factor, spell(atom)) for atom, factor in ordered)
        text += term(self.constant) if self.constant or not text else ""
        return text[3:] if text[1] == "+" else f"-{text[3:]}"

    def __repr__(self) -> str:
        return self.render(_describe)


def _describe(atom: Atom) -> str:
    match atom:
        case Axis():
            return str(atom)
        case Quotient(inner, divisor):
            return f"(({inner}) // {divisor})"
        case Remainder(inner, divisor):
            return f"(({inner}) % {divisor})"
        case Clamp(inner, extent):
            return f"clamp({inner}, {extent})"
        case Lookup(value, extent):
            return f"clamp(v{value.number}, {extent})"


def _make(terms: Mapping[Atom, int], constant: int) -> Index:
    ordered = [term for term in terms.items() if isinstance(term[1], Size) or term[1]]
    if len(ordered) > 1:
        ordered.sort(key=lambda term: _sort_key(term[0]))
    key = tuple(ordered), constant
    return _INTERNED.intern(key, lambda: Index(*key))


def _rejoin(index: Index) -> Index:
    """Undo a reshape: `x // d * d + x % d` is `x`."""
    if index.is_affine or len(index.terms) < 2:
        return index
    terms = dict(index.terms)
    for atom, factor in index.terms:
        if isinstance(atom, Remainder):
            quotient = atom.inner // atom.divisor
            scale = factor * atom.divisor
            if all(terms.get(part) == multiple * scale for part, multiple in quotient.terms):
                rest = _make({**terms, atom: 0}, index.constant)
                return Index.sum([(rest, 1), (quotient, -scale), (atom.inner, factor)])
    return index


@lru_cache(1 << 14)  # each sum asks again for the quotients inside it
def _divide(index: Index, divisor: int) -> tuple[Index, Index]:
    """Floor quotient and remainder by a positive constant."""
    if not is_fixed(divisor, index.low, index.high, *(factor for _, factor in index.terms)):
        return _divide_with_sizes(index, divisor)
    # Whole multiples of the divisor pass through. Taking them out of every factor (as a diagonal's
    # `i * (n + 1)` needs) is tried only where it leaves nothing to divide.
    for thorough in (True, False):
        multiples = {
            atom: abs(factor) // divisor * (1 if factor > 0 else -1)
            for atom, factor in index.terms
            if thorough or factor % divisor == 0
        }
        rest = _make({a: f - multiples.get(a, 0) * divisor for a, f in index.terms}, index.constant)
        whole = _make(multiples, rest.low // divisor)
        rest = rest - rest.low // divisor * divisor
        if rest.high < divisor:
            return whole, rest

    # (g * a + b) // (g * d) is a // d when b stays below g.
    for common in sorted({math.gcd(factor, divisor) for _, factor in rest.terms} - {1}, reverse=True):
        small = _make({a: f for a, f in rest.terms if f % common}, rest.constant)
        carried = small.low // common
        if small.high // common == carried:
            large = _make({a: f // common for a, f in rest.terms if f % common == 0}, carried)
            quotient, remainder = _divide(large, divisor // common)
            return whole + quotient, Index.sum([(remainder, common), (small, 1)], -carried * common)

    quotient, remainder = Index.of(Quotient(rest, divisor)), Index.of(Remainder(rest, divisor))
    match rest.terms:
        case ((Quotient(inner, first), 1),):
            quotient = (inner + rest.constant * first) // (first * divisor)
        case ((Remainder(inner, first), 1),) if first % divisor == 0 and rest.constant == 0:
            quotient, remainder = inner // divisor % (first // divisor), inner % divisor
        case ((Remainder(inner, first), 1 | -1 as sign),) if first == divisor:  # a roll of a roll
            remainder = (inner * sign + rest.constant) % divisor
    return whole + quotient, remainder


def _divide_with_sizes(index: Index, divisor: int) -> tuple[Index, Index]:
    """The same steps, each taken only if it is proved for all sizes. Hints only suggest what to prove."""

    def parted(index: Index, multiples: Mapping[Atom, int], step: int) -> tuple[Index, Index]:
        """`index` as `step` times one part, plus another that starts just above 0."""
        rest = _make({a: f - multiples.get(a, 0) * step for a, f in index.terms}, index.constant)
        carried = rest.low // step
        return _make(multiples, carried), rest - carried * step

    def multiples_of(index: Index, step: int) -> dict[Atom, int]:
        return {atom: factor // step for atom, factor in index.terms if divides(step, factor)}

    nearest = {a: f // divisor if estimate(f) > 0 else -(-f // divisor) for a, f in index.terms}
    for multiples in (multiples_of(index, divisor), nearest):
        whole, rest = parted(index, multiples, divisor)
        if rest.within(divisor):
            return whole, rest
    whole, rest = parted(index, multiples_of(index, divisor), divisor)

    factors = [factor if estimate(factor) > 0 else -factor for _, factor in rest.terms]
    steps = [each if divides(each, divisor) else common_factor(each, divisor) for each in factors]
    for common in sorted(dict.fromkeys(step for step in steps if step not in (1, divisor)), key=estimate)[
        ::-1
    ]:
        large, small = parted(rest, multiples_of(rest, common), common)
        if small.within(common):
            quotient, remainder = _divide(large, divisor // common)
            return whole + quotient, Index.sum([(remainder, common), (small, 1)])

    quotient, remainder = Index.of(Quotient(rest, divisor)), Index.of(Remainder(rest, divisor))
    match rest.terms:
        case ((Quotient(inner, first), 1),):
            quotient = (inner + rest.constant * first) // (first * divisor)
        case ((Remainder(inner, first), 1),) if divides(divisor, first) and rest.constant == 0:
            quotient, remainder = inner // divisor % (first // divisor), inner % divisor
    return whole + quotient, remainder
