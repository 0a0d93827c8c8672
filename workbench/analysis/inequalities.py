"""Linear inequalities over integers, and a proof that some have no solution.

The method is Fourier and Motzkin's, with each bound rounded to an integer. It errs on one side only: it may
fail to refute what has no solution, and never refutes what has one.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

#: Pairs of a symbol and its coefficient, by rising symbol. No coefficient is 0.
Terms: TypeAlias = tuple[tuple[int, int], ...]

_MOST_INEQUALITIES = 120  # at any point of one elimination
_MOST_ELIMINATIONS = 40  # for all the cases of one question


@dataclass(frozen=True, slots=True)
class Linear:
    """A sum of multiples of symbols, and a constant. As an inequality, it says that this is 0 or more."""

    terms: Terms = ()
    constant: int = 0

    @staticmethod
    def of(symbol: int) -> Linear:
        return Linear(((symbol, 1),))

    def __add__(self, other: Linear | int) -> Linear:
        if isinstance(other, int):
            return Linear(self.terms, self.constant + other)
        return Linear(_combined(self.terms, 1, other.terms, 1), self.constant + other.constant)

    def __sub__(self, other: Linear | int) -> Linear:
        if isinstance(other, int):
            return Linear(self.terms, self.constant - other)
        return Linear(_combined(self.terms, 1, other.terms, -1), self.constant - other.constant)

    def __mul__(self, factor: int) -> Linear:
        terms = tuple((symbol, coefficient * factor) for symbol, coefficient in self.terms if factor)
        return Linear(terms, self.constant * factor)

    def __neg__(self) -> Linear:
        return self * -1

    def coefficient(self, symbol: int) -> int:
        return dict(self.terms).get(symbol, 0)

    def renamed(self, rename: Callable[[int], int]) -> Linear:
        """`rename` must keep different symbols apart."""
        return Linear(tuple(sorted((rename(symbol), each) for symbol, each in self.terms)), self.constant)


#: Inequalities that all hold.
Case: TypeAlias = tuple[Linear, ...]
#: At least one of its cases holds.
Fact: TypeAlias = tuple[Case, ...]

ALWAYS: Fact = ((),)


def equal(left: Linear, right: Linear) -> Case:
    return left - right, right - left


def symbols_in(fact: Fact) -> set[int]:
    return {symbol for case in fact for inequality in case for symbol, _ in inequality.terms}


def is_refuted(facts: Iterable[Fact]) -> bool:
    """Whether it is proved that they cannot all hold. Cases are tried in the order of their facts."""
    certain: list[Linear] = []
    choices: list[Fact] = []
    for fact in facts:
        if len(fact) == 1:
            certain += fact[0]
        else:
            choices.append(fact)
    pending = [(certain, 0)]
    for _ in range(_MOST_ELIMINATIONS):
        inequalities, chosen = pending.pop()
        if not _has_no_solution(inequalities):
            if chosen == len(choices):
                return False
            pending += [([*inequalities, *case], chosen + 1) for case in choices[chosen]]
        if not pending:
            return True
    return False


def _combined(left: Terms, left_factor: int, right: Terms, right_factor: int) -> Terms:
    total = {symbol: coefficient * left_factor for symbol, coefficient in left}
    for symbol, coefficient in right:
        total[symbol] = total.get(symbol, 0) + coefficient * right_factor
    return tuple(sorted([term for term in total.items() if term[1]]))


def _negated(terms: Terms) -> Terms:
    return tuple([(symbol, -coefficient) for symbol, coefficient in terms])


def _has_no_solution(inequalities: Sequence[Linear]) -> bool:
    system: dict[Terms, int] = {}
    if not all(_add(system, each.terms, each.constant) for each in inequalities):
        return True
    while 0 < len(system) <= _MOST_INEQUALITIES:
        for lower, upper, symbol in _take_pairs(system):
            up, down = dict(lower[0])[symbol], -dict(upper[0])[symbol]
            if not _add(system, _combined(lower[0], down, upper[0], up), lower[1] * down + upper[1] * up):
                return True
    return False


def _add(system: dict[Terms, int], terms: Terms, constant: int) -> bool:
    """False if the inequality cannot hold."""
    if not terms:
        return constant >= 0
    divisor = math.gcd(*[coefficient for _, coefficient in terms])
    if divisor > 1:
        terms = tuple([(symbol, coefficient // divisor) for symbol, coefficient in terms])
        constant //= divisor
    system[terms] = min(constant, system.get(terms, constant))
    return True


_Row: TypeAlias = tuple[Terms, int]


def _take_pairs(system: dict[Terms, int]) -> list[tuple[_Row, _Row, int]]:
    """Removes the bounds on one symbol. Returns the pairs of a lower and an upper one that replace them."""
    lowers: dict[int, list[_Row]] = {}
    uppers: dict[int, list[_Row]] = {}
    solved: tuple[int, _Row, _Row] | None = None
    for row in system.items():
        terms, constant = row
        for symbol, coefficient in terms:
            (lowers if coefficient > 0 else uppers).setdefault(symbol, []).append(row)
        if solved is None and len(terms) > 1 and system.get(opposite := _negated(terms)) == -constant:
            solved = next(((s, row, (opposite, -constant)) for s, each in terms if each == 1), None)
    if solved:  # an equation gives the symbol's value, which loses nothing of its being an integer
        symbol, lower, upper = solved
        pairs = [(lower, each, symbol) for each in uppers[symbol]]
        pairs += [(each, upper, symbol) for each in lowers[symbol]]
    else:
        symbol = min(lowers | uppers, key=lambda s: len(lowers.get(s, ())) * len(uppers.get(s, ())))
        pairs = [(low, high, symbol) for low in lowers.get(symbol, ()) for high in uppers.get(symbol, ())]
    for terms, _ in (*lowers.get(symbol, ()), *uppers.get(symbol, ())):
        del system[terms]
    return pairs
