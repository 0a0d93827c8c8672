"""What follows for the integers when a test is true, and when it is false."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from workbench.analysis.proofs.bounds import Facts, Linear, is_never_negative

#: The facts of at least one of these hold. With none, the outcome is impossible.
Ways: TypeAlias = tuple[Facts, ...]

_MOST_WAYS = 4


@dataclass(frozen=True, slots=True)
class Truth:
    if_true: Ways = ((),)
    if_false: Ways = ((),)

    @property
    def known(self) -> bool | None:
        return None if self.if_true and self.if_false else bool(self.if_true)

    def __invert__(self) -> Truth:
        return Truth(self.if_false, self.if_true)


UNKNOWN, TRUE, FALSE = Truth(), Truth(if_false=()), Truth(if_true=())


def common_facts(ways: Ways) -> Facts:
    return tuple(fact for fact in ways[0] if all(fact in way for way in ways[1:])) if ways else ()


def any_of(ways: Iterable[Facts]) -> Ways:
    found = tuple(dict.fromkeys(ways))
    return (common_facts(found),) if len(found) > _MOST_WAYS or () in found else found


def all_of(first: Ways, second: Ways, facts: Facts) -> Ways:
    def contradicts(known: Facts, new: Facts) -> bool:
        return bool(known) and any(is_never_negative(-fact - 1, facts + known) for fact in new)

    return any_of(one + other for one in first for other in second if not contradicts(one, other))


def both(first: Truth, second: Truth, facts: Facts) -> Truth:
    return Truth(all_of(first.if_true, second.if_true, facts), any_of(first.if_false + second.if_false))


def either(first: Truth, second: Truth, facts: Facts) -> Truth:
    return ~both(~first, ~second, facts)


def chosen(condition: Truth, first: Truth, second: Truth, facts: Facts) -> Truth:
    def ways(one: Ways, other: Ways) -> Ways:
        return any_of(all_of(condition.if_true, one, facts) + all_of(condition.if_false, other, facts))

    return Truth(ways(first.if_true, second.if_true), ways(first.if_false, second.if_false))


def at_most(left: Linear, right: Linear, facts: Facts) -> Truth:
    gap, excess = right - left, left - right - 1
    if is_never_negative(gap, facts):
        return TRUE
    return FALSE if is_never_negative(excess, facts) else Truth(((gap,),), ((excess,),))


def equal(left: Linear, right: Linear, facts: Facts) -> Truth:
    return both(at_most(left, right, facts), at_most(right, left, facts), facts)
