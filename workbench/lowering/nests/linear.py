"""Indices as sums of variables, and what those say about two accesses of one buffer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from workbench.ir.nest import Variable
from workbench.ir.sizes import is_fixed, upper_bound


class Linear(NamedTuple):
    """`constant` plus multiples of variables. Like the int64 that it describes, it holds modulo 2**64."""

    terms: frozenset[tuple[Variable, int]] = frozenset()
    constant: int = 0

    @staticmethod
    def of(variable: Variable) -> Linear:
        return Linear(frozenset([(variable, 1)]))

    @staticmethod
    def sum(parts: Iterable[tuple[Linear, int]]) -> Linear:
        terms: dict[Variable, int] = {}
        constant = 0
        for part, scale in parts:
            constant += part.constant * scale
            for variable, factor in part.terms:
                terms[variable] = _wrapped(terms.get(variable, 0) + factor * scale)
        return Linear(frozenset(term for term in terms.items() if term[1]), _wrapped(constant))

    def minus(self, other: Linear) -> Linear:
        return Linear.sum([(self, 1), (other, -1)])

    def bounds(self, ranges: Mapping[Variable, tuple[int, int]]) -> tuple[int, int] | None:
        """Its least and greatest value. None if a variable has no range, or if it might wrap around."""
        low = high = self.constant
        for variable, factor in self.terms:
            if variable not in ranges:
                return None
            least, most = ranges[variable][:: 1 if factor > 0 else -1]
            low, high = low + factor * least, high + factor * most
        return (low, high) if max(upper_bound(-low), upper_bound(high)) < 1 << 62 else None


def _wrapped(number: int) -> int:
    return (number + (1 << 63)) % (1 << 64) - (1 << 63) if is_fixed(number) else number
