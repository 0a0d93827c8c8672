"""Linear forms over unknown integers, and bounds on them. All arithmetic here is exact."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from workbench.analysis.ranges import Range

#: One search makes at most this many substitutions, and at most this many in a row.
_MOST_STEPS, _DEEPEST = 60, 8

_AGES = itertools.count()


@dataclass(eq=False, slots=True)
class Symbol:
    """An unknown integer. For an array it is any one element, at the same place in all arrays of a form.

    An array may have no elements. So `facts` and `cases` are used only for a form that holds this symbol.
    """

    range: Range
    is_array: bool = False
    facts: Facts = ()
    cases: tuple[Case, ...] = ()  # if there are any, one of them holds
    age: int = field(default_factory=_AGES.__next__)


@dataclass(frozen=True, slots=True)
class Linear:
    constant: int
    terms: tuple[tuple[Symbol, int], ...] = ()  # the oldest symbol first

    @staticmethod
    def of(symbol: Symbol) -> Linear:
        return Linear(0, ((symbol, 1),))

    def plus(self, other: Linear, factor: int) -> Linear:
        """`self + factor * other`."""
        terms = dict(self.terms)
        for symbol, own in other.terms:
            terms[symbol] = terms.get(symbol, 0) + own * factor
        kept = sorted((term for term in terms.items() if term[1]), key=lambda term: term[0].age)
        return Linear(self.constant + other.constant * factor, tuple(kept))

    def __add__(self, other: Linear | int) -> Linear:
        return Linear(self.constant + other, self.terms) if isinstance(other, int) else self.plus(other, 1)

    def __sub__(self, other: Linear | int) -> Linear:
        return self + -other if isinstance(other, int) else self.plus(other, -1)

    def __mul__(self, factor: int) -> Linear:
        return self if factor == 1 else Linear(0).plus(self, factor)

    def __neg__(self) -> Linear:
        return self * -1

    def factor_of(self, symbol: Symbol) -> int:
        for own, factor in self.terms:
            if own is symbol:
                return factor
        return 0

    @property
    def as_symbol(self) -> Symbol | None:
        return self.terms[0][0] if self.terms and self == Linear.of(self.terms[0][0]) else None


#: Forms that are not negative.
Facts: TypeAlias = tuple[Linear, ...]


class Case(NamedTuple):
    facts: Facts
    value: Linear


def is_never_negative(form: Linear, facts: Facts) -> bool:
    return _Search().lowest(form, facts, 0, _DEEPEST) >= 0


def is_within(form: Linear, limits: Range, facts: Facts) -> bool:
    return is_never_negative(form - limits.low, facts) and is_never_negative(-form + limits.high, facts)


def bounds_of(form: Linear, facts: Facts) -> Range:
    """Where the facts contradict each other, `low` may be above `high`."""
    low, high = (_Search().lowest(side, facts, math.inf, _DEEPEST) for side in (form, -form))
    return Range(low, -high)


class _Search:
    """Eliminates one symbol after another, the newest first, by each thing that is known about it."""

    def __init__(self) -> None:
        self._steps = 0

    def lowest(self, form: Linear, facts: Facts, goal: float, depth: int) -> int:
        """A lower bound. The search ends as soon as it has one that reaches `goal`."""
        best = form.constant + sum(factor * symbol.range[factor < 0] for symbol, factor in form.terms)
        self._steps += 1
        if best >= goal or not form.terms or not depth or self._steps > _MOST_STEPS:
            return best
        symbol, factor = form.terms[-1]
        others = Linear(form.constant, form.terms[:-1])
        for fact in (*reversed(facts), *symbol.facts):
            if best < goal and (own := fact.factor_of(symbol)) * factor > 0 and self._steps <= _MOST_STEPS:
                # scale * form = rest + a multiple of the fact, and the form is a whole number.
                scale, unused = abs(own), tuple(other for other in facts if other is not fact)
                rest = (form * scale).plus(fact, -abs(factor))
                best = max(best, -(-self.lowest(rest, unused, (goal - 1) * scale + 1, depth - 1) // scale))
        if best < goal and others.terms:
            best = max(best, self.lowest(others + factor * symbol.range[factor < 0], facts, goal, depth - 1))
        if best < goal and symbol.cases and others.terms:  # alone, its range says as much
            found = []
            for case in symbol.cases:
                found.append(
                    self.lowest(others.plus(case.value, factor), facts + case.facts, goal, depth - 1)
                )
                if found[-1] <= best:
                    break
            best = max(best, min(found))
        return best
