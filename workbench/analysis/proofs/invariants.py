"""What holds for a loop's counter, and for the integers that it carries, at every step.

The proof is by induction. It supposes that each integer lies in a generous range, sees what one step then
does to it, and widens the range until all the steps together stay inside.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from workbench.analysis.proofs.bounds import Case, Facts, Linear, Symbol, bounds_of
from workbench.analysis.ranges import Range

#: No loop gets further than this. Python would need a century, and its result is the specification.
_MOST_STEPS = 1 << 56
#: How many choices deep the next value of a state is taken apart.
_DEEPEST = 4


class Step(NamedTuple):
    counter: Linear
    state: dict[int, Linear]  # the integers, by position
    facts: Facts


class _Growth(NamedTuple):
    """Of one integer."""

    assigned: Range  # holds every value but the first
    change: Range | None = None  # in one step; it holds zero


class Invariants:
    def __init__(
        self, start: Linear, stop: Linear, step: int, state: Mapping[int, tuple[Linear, Range]], facts: Facts
    ) -> None:
        """`state` has each integer's first value, and the range of its dtype."""
        self._start, self._stop, self._sign = start, stop, 1 if step > 0 else -1
        self._state = state
        self._first = {at: bounds_of(form, facts) for at, (form, _) in state.items()}
        self._growth = {at: _Growth(limits) for at, (_, limits) in state.items()}
        # With the signs turned for a loop that counts down.
        self._span = (stop - start) * self._sign
        first, last = bounds_of(start * self._sign, facts), bounds_of(stop * self._sign, facts)
        self._most_steps = max(0, min(-(-bounds_of(self._span, facts).high // abs(step)), _MOST_STEPS))
        farthest = min(last.high - 1, first.high + (self._most_steps - 1) * abs(step))
        self._counts = Range.around(first.low * self._sign, max(first.low, farthest) * self._sign)

    def settle(self, run: Callable[[Step], tuple[dict[int, Linear], Facts] | None]) -> None:
        """`run` gives the next state and the facts at the end of a step, or None to give up."""
        supposed = {at: _generous(self._first[at], limits) for at, (_, limits) in self._state.items()}
        while supposed:
            step = self._step({at: Linear.of(Symbol(limits)) for at, limits in supposed.items()})
            if (outcome := run(step)) is None:
                return
            following, facts = outcome
            growth = {at: _growth(step.state[at], following[at], self._first[at], facts) for at in supposed}
            reached = {at: self._reach(at, growth[at]) for at in supposed}
            wider = {
                at: _generous(Range.around(*supposed[at], *reached[at]), limits)
                for at, (_, limits) in self._state.items()
            }
            if wider == supposed:
                self._growth = growth
                return
            supposed = wider

    def _reach(self, position: int, growth: _Growth) -> Range:
        first, limits = self._first[position], self._state[position][1]
        low, high = Range.around(*first, *growth.assigned)
        if growth.change:
            low = max(low, first.low + growth.change.low * self._most_steps)
            high = min(high, first.high + growth.change.high * self._most_steps)
        return Range(max(low, limits.low), min(high, limits.high))

    def _step(self, state: dict[int, Linear]) -> Step:
        counter = Linear.of(symbol := Symbol(self._counts))
        symbol.facts = (counter - self._start) * self._sign, (self._stop - counter) * self._sign - 1
        return Step(counter, state, (self._span - 1,) if self._span.terms else ())

    def any_step(self) -> Step:
        step = self._step({})
        taken = (step.counter - self._start) * self._sign  # or fewer, if the counter goes in strides
        return step._replace(state={at: Linear.of(self._after(at, taken)) for at in self._state})

    def results(self) -> dict[int, Linear]:
        results = {}
        for at, (first, _) in self._state.items():
            symbol = self._after(at, Linear(self._most_steps))
            symbol.cases = Case((), first), Case((), Linear.of(Symbol(self._growth[at].assigned)))
            results[at] = Linear.of(symbol)
        return results

    def _after(self, position: int, steps: Linear) -> Symbol:
        """An integer after at most this many steps."""
        growth = self._growth[position]
        symbol = Symbol(self._reach(position, growth))
        if growth.change:
            moved = Linear.of(symbol) - self._state[position][0]
            symbol.facts = moved.plus(steps, -growth.change.low), (-moved).plus(steps, growth.change.high)
        return symbol


def _generous(needed: Range, limits: Range) -> Range:
    """One of a few ranges, in the narrower of which a little arithmetic cannot wrap around."""
    roomy = limits.high // 4
    low = next((low for low in (0, max(-roomy, limits.low)) if low <= needed.low), limits.low)
    return Range(low, roomy if needed.high <= roomy else limits.high)


def _growth(before: Linear, after: Linear, first: Range, facts: Facts) -> _Growth:
    assigned, changes = list[int](), [0]
    for known, value in _cases(Case(facts, after), _DEEPEST):
        if value != before:
            assigned += bounds_of(value, known)
            changes += bounds_of(value - before, known)
    return _Growth(Range.around(*(assigned or first)), Range.around(*changes))


def _cases(case: Case, depth: int) -> Iterator[Case]:
    symbol = case.value.as_symbol
    if not symbol or not symbol.cases or not depth:
        yield case
        return
    for facts, value in symbol.cases:
        # What is known of the symbol itself holds in each of its cases.
        own = tuple(fact.plus(value - case.value, fact.factor_of(symbol)) for fact in symbol.facts)
        yield from _cases(Case(case.facts + facts + own, value), depth - 1)
