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
            return 0, max(atom.extent - 1, 0)
        case Quotient(inner, divisor):
            return inner.low // divisor, inner.high // divisor
        case Remainder(_, divisor):
            return 0, divisor - 1
        case Clamp(inner, extent):
            return max(inner.low, 0), min(inner.high, extent - 1)


def atom_axes(atom: Atom) -> frozenset[Axis]:
    if isinstance(atom, Axis):
        return frozenset((atom,))
    return atom.value.axes if isinstance(atom, Lookup) else atom.inner.axes


def _sort_key(atom: Atom) -> tuple[Any, ...]:
    match atom:
        case Axis():
            return 0, atom.number, -atom.extent
        case Quotient(inner, divisor):
            return 1, divisor, inner.sort_key
        case Remainder(inner, divisor):
            return 2, divisor, inner.sort_key
        case Clamp(inner, extent):
            return 3, extent, inner.sort_key
        case Lookup(value, extent):
            return 4, extent, value.number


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
            self.low += factor * (low if factor > 0 else high)
            self.high += factor * (high if factor > 0 else low)
        self.axes: frozenset[Axis] = frozenset().union(*(atom_axes(atom) for atom, _ in terms))
        self.is_affine = all(isinstance(atom, Axis) for atom, _ in terms)
        nested = (atom.inner for atom, _ in terms if isinstance(atom, Quotient | Remainder | Clamp))
        self.size: int = sum(inner.size + 1 for inner in nested)  # its divisions and clamps, written out

    @staticmethod
    def of(item: Atom | int) -> Index:
        if isinstance(item, int):
            return _make({}, item)
        low, high = _bounds(item)
        return _make({}, low) if low == high else _make({item: 1}, 0)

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
        if isinstance(other, int):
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
        if self.high <= 0 or self.low >= extent - 1:
            return Index.of(0 if self.high <= 0 else max(extent - 1, 0))
        return Index.of(Clamp(self, extent))

    def within(self, extent: int) -> bool:
        return self.low >= 0 and self.high < extent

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
        return self.constant, tuple((_sort_key(atom), factor) for atom, factor in self.terms)

    def atoms(self) -> Iterable[Atom]:
        """Every atom, nested ones included."""
        for atom, _ in self.terms:
            yield atom
            if isinstance(atom, Quotient | Remainder | Clamp):
                yield from atom.inner.atoms()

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
        parts = [
            (factor, spell(atom) if abs(factor) == 1 else f"{spell(atom)} * {abs(factor)}")
            for atom, factor in sorted(self.terms, key=lambda term: -abs(term[1]))
        ]
        if self.constant or not parts:
            parts.append((self.constant, str(abs(self.constant))))
        text = "".join(f" {'-' if factor < 0 else '+'} {part}" for factor, part in parts)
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
    ordered = [term for term in terms.items() if term[1]]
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
