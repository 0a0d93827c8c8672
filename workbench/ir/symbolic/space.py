"""The symbols of one trace, and the conditions under which what was made from it holds."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable
from typing import Any, Literal

from workbench.ir.polynomial import (
    Atom,
    Derived,
    Monomial,
    Size,
    Symbol,
    added,
    degree_order,
    evaluate,
    multiplied,
    polynomial,
    terms_of,
)
from workbench.ir.sizes import ESTIMATES, TINY, common_factor, estimate, value_of
from workbench.ir.symbolic.bounds import Bounds

_MOST_HINTS = 125


class SizeSpace:
    def __init__(self) -> None:
        self.symbols: list[Symbol] = []
        #: Each is 0 or more wherever the plan holds. A condition on one symbol narrows its range instead.
        self.conditions: list[Size] = []
        #: The differences of sizes that were compared and are equal in this call, but not in every call.
        self.coincidences: list[Size] = []
        self.as_number: Callable[[Size], Any] | None = None
        #: Names what is being traced, and for each symbol whose range was cut, what cut it last.
        self.locate: Callable[[], object] = lambda: None
        self.narrowed_at: dict[Symbol, object] = {}
        self._atoms: dict[object, Atom] = {}
        self._bounds = Bounds()

    def symbol(self, value: int, low: int, high: int, hint: int) -> Any:
        symbol = Symbol(len(self._atoms), f"size{len(self.symbols)}", value, hint, low, high)
        self.symbols.append(symbol)
        self._atoms[symbol.text] = symbol
        return self.sizes[-1]

    @property
    def sizes(self) -> tuple[Any, ...]:
        """Each symbol by itself."""
        return tuple(Size(self, {(symbol,): 1}) for symbol in self.symbols)

    @property
    def pinned(self) -> list[Symbol]:
        """Those that have been left only one value."""
        return [symbol for symbol in self.symbols if symbol.low == symbol.high]

    def end_tracing(self) -> None:
        self.as_number, self.locate = None, lambda: None

    # Proofs

    def least(self, size: Size) -> int:
        return self._bounds.least(size.terms)

    def is_nonnegative(self, number: Any) -> bool:
        """Whether that is proved."""
        if type(number) is not Size:
            return bool(number >= 0)
        if self.least(number) >= 0:
            return True
        return any(self._bounds.least(added(number.terms, each.terms, -1)) >= 0 for each in self.conditions)

    # Questions that may add a condition

    def decide(self, size: Size) -> bool:
        """Whether it is 0 or more."""
        return size.hint >= 0 if ESTIMATES.are_enough else self._is_nonnegative_here(size)

    def are_equal(self, first: Size, second: Any) -> bool:
        """Of two that are spelled differently.

        Lowerings treat tiny numbers apart, so for those the answer is exact. Any other equality only opens a
        shortcut or avoids an error, and the planner, which never sees an empty run-time axis, is always safe
        to take the general way.
        """
        if self.as_number is None or (type(second) is Size and second.space is not self):
            return False
        if type(second) is not Size and abs(second) <= TINY:
            return bool(first >= second and first <= second)
        if first.value == value_of(second) and type(difference := first - second) is Size:
            self.coincidences.append(difference)
        return False

    def pin(self, size: Size) -> int:
        value = size.value
        self._require(size - value)
        self._require(value - size)
        return value

    def _require(self, size: Size) -> None:
        if self.is_nonnegative(size):
            return
        symbol, *others = size.symbols()
        for each in (symbol, *others):
            self.narrowed_at[each] = self.locate()
        if others or not _is_monotonic(size):
            self.conditions.append(size)
        else:
            symbol.low, symbol.high = (
                _furthest(size, symbol.value, end) for end in (symbol.low, symbol.high)
            )
            self._bounds = Bounds()
        self._move_hints([symbol, *others])

    def _move_hints(self, symbols: list[Symbol]) -> None:
        """To sizes that the plan serves. Those of this call come last, or the plan would depend on them."""
        choices = [
            [
                min(max(hint, each.low), each.high)
                for hint in (each.hint, each.hint // 2, 2 * each.hint, 0, each.high)
            ]
            for each in symbols
        ]
        for hints in itertools.islice(itertools.product(*choices), _MOST_HINTS):
            for symbol, hint in zip(symbols, hints, strict=True):
                symbol.hint = hint
            if all(condition.hint >= 0 for condition in self.conditions):
                return
        for symbol in self.symbols:
            symbol.hint = symbol.value

    # Arithmetic that polynomials lack

    def maximum(self, first: Any, second: Any) -> Any:
        if self.is_nonnegative(first - second):
            return first
        if self.is_nonnegative(second - first):
            return second
        own, others = terms_of(first), terms_of(second)
        shared = polynomial(
            self, {each: min(own.get(each, 0), others.get(each, 0)) for each in {**own, **others}}
        )
        return shared + self._derived("maximum", first - shared, second - shared)

    def quotient(self, dividend: Any, divisor: Any) -> Any:
        """Rounded down."""
        if divisor == 0:
            raise ZeroDivisionError("integer division or modulo by zero")
        if not self._is_nonnegative_here(divisor):
            dividend, divisor = -dividend, -divisor
        if type(divisor) is not Size:
            return self._by_constant(dividend, divisor)
        if (common := common_factor(divisor)) > 1:
            whole, rest = self._divided(dividend, divisor // common)
            if type(rest) is int and not rest:
                return whole // common
        whole, rest = self._divided(dividend, divisor)
        near = estimate(rest) // max(divisor.hint, 1)
        if self._is_below(rest - near * divisor, divisor) or (type(rest) is int and not rest):
            return whole + near
        if self._is_nonnegative_here(dividend):
            return self._derived("quotient", dividend, divisor)
        return -((divisor - 1 - dividend) // divisor)

    def _is_nonnegative_here(self, number: Any) -> bool:
        """As `decide`, but never by estimate."""
        holds = bool(value_of(number) >= 0)
        self._require(number if holds else -number - 1)
        return holds

    def _is_below(self, number: Any, limit: Any) -> bool:
        return self.is_nonnegative(number) and self.is_nonnegative(limit - 1 - number)

    def _by_constant(self, dividend: Size, divisor: int) -> Any:
        whole = polynomial(self, {monomial: factor // divisor for monomial, factor in dividend.terms.items()})
        rest = dividend - whole * divisor
        if type(rest) is not Size:
            return whole
        if (least := self.least(rest) // divisor) == -self.least(-rest) // divisor:
            return whole + least
        common = math.gcd(divisor, *(factor for monomial, factor in rest.terms.items() if monomial))
        rest = polynomial(self, {monomial: factor // common for monomial, factor in rest.terms.items()})
        return whole + self._derived("quotient", rest, divisor // common)

    def _divided(self, dividend: Any, divisor: Size) -> tuple[Any, Any]:
        """Long division of polynomials."""
        leading = max(divisor.terms, key=degree_order)
        whole: dict[Monomial, int] = {}
        rest = dict(terms_of(dividend))
        for _ in range(8 * len(rest)):
            parts = {
                other: factor // divisor.terms[leading]
                for monomial, factor in sorted(rest.items(), key=lambda term: degree_order(term[0]))
                if factor and factor % divisor.terms[leading] == 0
                if (other := _without(monomial, leading)) is not None
            }
            if not parts:
                break
            step = dict([parts.popitem()])
            whole, rest = added(whole, step), added(rest, multiplied(step, divisor.terms), -1)
        return polynomial(self, whole), polynomial(self, rest)

    def _derived(self, operation: Literal["quotient", "maximum"], first: Any, second: Any) -> Any:
        key = operation, first, second
        if key not in self._atoms:
            self._atoms[key] = Derived(len(self._atoms), operation, (first, second))
        return Size(self, {(self._atoms[key],): 1})

    def __str__(self) -> str:
        """All that a plan can depend on, but the values in this call."""
        ranges = [(each.position, each.low, each.high, each.hint) for each in self.symbols]
        return f"{ranges} {self.conditions}"


def _without(monomial: Monomial, divisor: Monomial) -> Monomial | None:
    rest = list(monomial)
    for atom in divisor:
        if atom not in rest:
            return None
        rest.remove(atom)
    return tuple(rest)


def _is_monotonic(size: Size) -> bool:
    return _never_falls(size) or _never_falls(-size)


def _never_falls(number: Any) -> bool:
    def rises(atom: Atom) -> bool:
        if isinstance(atom, Symbol):
            return True
        is_divided_by_size = atom.operation == "quotient" and type(atom.operands[1]) is Size
        return not is_divided_by_size and all(map(_never_falls, atom.operands))

    return all(factor > 0 and all(map(rises, each)) for each, factor in terms_of(number).items() if each)


def _furthest(size: Size, good: int, end: int) -> int:
    """The value of its one symbol that is nearest to `end` and leaves a monotonic `size` 0 or more."""
    bad = end + (1 if end >= good else -1)
    while abs(bad - good) > 1:
        middle = (good + bad) // 2
        if evaluate(size, lambda symbol: middle) >= 0:  # noqa: B023 (it is called at once)
            good = middle
        else:
            bad = middle
    return good
