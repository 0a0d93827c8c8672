"""A lower bound of a polynomial, over the ranges of its symbols. Every proof about sizes comes to this."""

import math
from fractions import Fraction
from typing import Any

from workbench.ir.polynomial import Atom, Derived, Monomial, Symbol, Terms, added, multiplied, terms_of

#: Past this many atoms a polynomial is only bounded term by term, since each may double the work.
_MOST_ATOMS = 8


class Bounds:
    """Remembers its answers, so a new one is needed once a range has changed."""

    def __init__(self) -> None:
        self._ranges: dict[Atom, tuple[int, int]] = {}
        self._least: dict[frozenset[Any], int] = {}

    def least(self, terms: Terms) -> int:
        key = frozenset(terms.items())
        if key not in self._least:
            termwise = self._termwise(terms)
            is_short = len({atom for monomial in terms for atom in monomial}) <= _MOST_ATOMS
            is_mixed = any(factor < 0 for monomial, factor in terms.items() if monomial)
            self._least[key] = (
                max(termwise, math.ceil(self._eliminated(terms))) if is_short and is_mixed else termwise
            )
        return self._least[key]

    def _range(self, atom: Atom) -> tuple[int, int]:
        if isinstance(atom, Symbol):
            return atom.low, atom.high
        if atom not in self._ranges:
            (low, high), (other_low, other_high) = (
                (self.least(terms), -self.least(added({}, terms, -1)))
                for terms in map(terms_of, atom.operands)
            )
            if atom.operation == "maximum":
                self._ranges[atom] = max(low, other_low, 0), max(high, other_high)
            else:
                self._ranges[atom] = max(low // other_high, 0), high // max(other_low, 1)
        return self._ranges[atom]

    def _termwise(self, terms: Terms) -> int:
        return sum(
            factor * math.prod(self._range(atom)[factor < 0] for atom in monomial)
            for monomial, factor in terms.items()
        )

    def _eliminated(self, terms: Terms) -> Any:
        """Takes out the newest atom, which may stand for older ones that cancel."""
        atoms = {atom for monomial, factor in terms.items() if factor for atom in monomial}
        if not atoms:
            return terms.get((), 0)
        atom = max(atoms, key=lambda atom: atom.number)
        powers = _by_power(terms, atom)
        if len(powers) > 2:
            return self._of_curve(powers, atom)
        rest, slope = powers
        ends = self._ends(atom)
        if set(slope) == {()}:
            ends = [ends[slope[()] < 0]]
        return min(self._eliminated(added(rest, multiplied(slope, end))) for end in ends)

    def _ends(self, atom: Atom) -> list[Terms]:
        """Polynomials that lie below and above it."""
        if isinstance(atom, Derived) and atom.operation == "quotient" and type(atom.operands[1]) is int:
            dividend, share = terms_of(atom.operands[0]), Fraction(1, atom.operands[1])
            return [added({(): share - 1}, dividend, share), added({}, dividend, share)]
        return [{(): end} for end in self._range(atom)]

    def _of_curve(self, powers: list[dict[Monomial, Any]], atom: Atom) -> Any:
        """Counted from the low end of its range, `n * n - n` has no negative term left."""
        low, high = self._range(atom)
        total = 0
        for degree in range(len(powers)):
            factor: Terms = {}
            for power in range(degree, len(powers)):
                factor = added(factor, powers[power], math.comb(power, degree) * low ** (power - degree))
            least = self._eliminated(factor)
            total += min(least, 0) * (high - low) ** degree if degree else least
        return total


def _by_power(terms: Terms, atom: Atom) -> list[dict[Monomial, Any]]:
    """The factors of 1, `atom`, `atom * atom` and so on."""
    kept = {monomial: factor for monomial, factor in terms.items() if factor}
    powers: list[dict[Monomial, Any]] = [{} for _ in range(1 + max(each.count(atom) for each in kept))]
    for monomial, factor in kept.items():
        powers[monomial.count(atom)][tuple(other for other in monomial if other is not atom)] = factor
    return powers
