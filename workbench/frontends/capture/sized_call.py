"""Traces a call with run-time sizes, and again with fewer symbols for as long as some cannot stay free."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from fractions import Fraction
from typing import Any

from workbench.frontends.capture.call import Capturing
from workbench.frontends.capture.integer_history import IntegerHistory
from workbench.frontends.capture.lines import place
from workbench.frontends.capture.outcomes import FailedCall, TracedCall
from workbench.frontends.capture.sandbox import Sandbox
from workbench.frontends.capture.size_history import Axes
from workbench.frontends.capture.sized_arrays import SizedArrays
from workbench.frontends.tracing.run_time_sizes import Relation, SizeRules
from workbench.ir.polynomial import Derived, Size, Symbol, evaluate
from workbench.ir.symbolic.space import SizeSpace

_MOST_ATTEMPTS = 12

#: A step of a symbol that any rounding in a size is likely to divide.
_STEP = 720_720


def capture_with_sizes(
    function: Callable[..., Any],
    given: tuple[Any, Any],
    integers: IntegerHistory,
    axes: Axes,
    rules: SizeRules,
) -> TracedCall | str:
    """A call whose graph has symbols, or why none could stay. It adds what it learns to `rules`.

    The reason is empty if there was nothing to make a symbol of, as while an integer is still tiny.
    """

    def prepare(sandbox: Sandbox) -> None:
        sandbox.sized = SizedArrays(sandbox, sandbox.inputs, axes, rules)

    reason = ""
    for _ in range(_MOST_ATTEMPTS):
        with ExitStack() as cleanup:
            capturing = Capturing(function, *given, integers, cleanup, False, prepare)
            outcome, space = _traced(capturing)
        if isinstance(outcome, TracedCall) and not space.pinned:
            return outcome if space.symbols else reason
        if space.pinned:
            first = space.pinned[0]
            reason = f"the size {first.value:,} is needed as a constant{place(space.narrowed_at.get(first))}"
            rules.fixed.update(symbol.value for symbol in space.pinned)
        else:
            assert isinstance(outcome, FailedCall)
            reason = outcome.reason
            if not any(_equate(difference, rules) for difference in reversed(space.coincidences)):
                break
        if all(symbol.value in rules.fixed for symbol in space.symbols):
            break
    return reason


def _traced(capturing: Capturing) -> tuple[TracedCall | FailedCall, SizeSpace]:
    """Python can only run through a loop over a size if that is a constant, so such loops are kept."""

    def ended(outcome: TracedCall | FailedCall) -> tuple[TracedCall | FailedCall, SizeSpace]:
        trace = capturing.sandbox.trace
        if isinstance(outcome, FailedCall):
            outcome.forget_traceback()
        assert trace.graph.sizes
        return outcome, trace.graph.sizes

    outcome, space = ended(capturing.run_plainly())
    if (isinstance(outcome, TracedCall) and not space.pinned) or not capturing.may_have_control:
        return outcome, space
    return ended(capturing.run_keeping_control())


def _equate(difference: Size, rules: SizeRules) -> bool:
    """Makes two sizes that happen to be equal the same in the next trace, if a rule can say that.

    The rule is only a guess. What is traced under it is checked like anything else, and in every call.
    """
    symbols = list(difference.symbols())
    if _make_divisible(difference, rules):
        return True
    if len(symbols) == 1:
        rules.fixed.add(symbols[0].value)
    return len(symbols) == 1 or (len(symbols) == 2 and _relate(difference, symbols, rules))


def _make_divisible(difference: Size, rules: SizeRules) -> bool:
    """For a size that is cut into equal parts, as by `reshape(-1, 8)`."""
    for atom in (atom for monomial in difference.terms for atom in monomial if isinstance(atom, Derived)):
        dividend, divisor = atom.operands
        if atom.operation == "quotient" and type(divisor) is int and dividend.value % divisor == 0:
            for value in (symbol.value for symbol in dividend.symbols()):
                if value % divisor == 0 and value not in rules.relations:
                    rules.relations[value] = Relation(value // divisor, divisor, 0)
                    return True
    return False


def _relate(difference: Size, symbols: list[Symbol], rules: SizeRules) -> bool:
    """For two sizes such as `n` and `2 * n + 1`."""

    def slope(moved: Symbol) -> int:
        return evaluate(difference, lambda symbol: symbol.value + _STEP * (symbol is moved))

    small, large = sorted(symbols, key=lambda symbol: (-abs(slope(symbol)), symbol.value))
    factor = -Fraction(slope(small), slope(large) or 1)
    if factor.denominator != 1 or factor < 1:
        return False
    rules.relations[large.value] = Relation(small.value, int(factor), large.value - int(factor) * small.value)
    return True
