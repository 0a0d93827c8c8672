"""The values of a nest as linear forms of symbols.

Whatever is not linear is a symbol, and the same operation on the same operands is the same symbol. A symbol's
*depth* is the number of enclosing loops in which it may change. Its *definition*, such as that of a minimum,
holds wherever the symbol does.

int64 arithmetic wraps, so a form gives its value only modulo 2**64, until `exact` has been applied to it.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from workbench.analysis.inequalities import ALWAYS, Fact, Linear, equal, is_refuted, symbols_in
from workbench.ir.dtypes import BOOL, INT64, DType
from workbench.ir.primitives import Cast, Elementwise, Overflows

LEAST, GREATEST, _MODULUS = -(1 << 63), (1 << 63) - 1, 1 << 64
_MOST_CASES = 4
_MOST_FACTS = 40  # in one question; leaving some out only makes a proof fail
_MOST_QUESTIONS = 3000  # of one nest, which bounds the time to compile it


@dataclass(slots=True)
class _Symbol:
    depth: int
    low: int
    high: int
    definition: Fact = ALWAYS
    if_true: Fact = ALWAYS  # what follows from a boolean's value
    if_false: Fact = ALWAYS


@cache
def _limits(dtype: DType) -> tuple[int, int]:
    if dtype.kind in "iu":
        return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    return (0, 1) if dtype == BOOL else (LEAST, GREATEST)


def both(first: Fact, second: Fact) -> Fact:
    if len(first) * len(second) > _MOST_CASES:
        return min(first, second, key=len)
    return tuple((*one, *other) for one in first for other in second)


def either(first: Fact, second: Fact) -> Fact:
    cases = (*first, *second)
    return ALWAYS if len(cases) > _MOST_CASES or () in cases else cases


class Symbols:
    """Numbered from 1. The symbol `-n` is `n` as some other step of a loop sees it."""

    def __init__(self) -> None:
        self._symbols = [_Symbol(0, 0, 0)]
        self._known: dict[Hashable, Linear] = {}
        self._questions = 0

    def _add(self, symbol: _Symbol) -> Linear:
        self._symbols.append(symbol)
        return Linear.of(len(self._symbols) - 1)

    def unknown(self, depth: int, dtype: DType = INT64) -> Linear:
        return self._add(_Symbol(depth, *_limits(dtype)))

    def between(self, depth: int, low: int, high: int) -> Linear:
        return self._add(_Symbol(depth, low, high))

    def depth(self, *forms: Linear) -> int:
        return max((self._symbols[symbol].depth for form in forms for symbol, _ in form.terms), default=0)

    def bounds(self, form: Linear) -> tuple[int, int]:
        low = high = form.constant
        for number, coefficient in form.terms:
            symbol = self._symbols[abs(number)]
            low += coefficient * (symbol.low if coefficient > 0 else symbol.high)
            high += coefficient * (symbol.high if coefficient > 0 else symbol.low)
        return low, high

    def in_another_step(self, form: Linear, depth: int) -> Linear:
        """Of the loop whose counter has that depth."""
        return form.renamed(lambda symbol: -symbol if self._symbols[symbol].depth >= depth else symbol)

    def function(self, name: Hashable, operands: Sequence[Linear], dtype: DType) -> Linear:
        """A value of which nothing is known but that the operands decide it."""
        key = name, *operands
        if key not in self._known:
            self._known[key] = self.unknown(self.depth(*operands), dtype)
        return self._known[key]

    def exact(self, form: Linear) -> Linear:
        """The value of an int64, as it is after wrapping."""
        low, high = self.bounds(form)
        if low >= LEAST and high <= GREATEST:
            return form
        wrapped = self.function("wrapped", [form], INT64)
        first, last = (low - LEAST) // _MODULUS, (high - LEAST) // _MODULUS
        if last - first < _MOST_CASES:
            turns = range(first, last + 1)
            self._of(wrapped).definition = tuple(equal(wrapped, form - turn * _MODULUS) for turn in turns)
        return wrapped

    def implied_by(self, condition: Linear, holds: bool) -> Fact:
        if not condition.terms:
            return ALWAYS if bool(condition.constant) == holds else ()
        symbol = self._of(condition)
        return symbol.if_true if holds else symbol.if_false

    def _of(self, form: Linear) -> _Symbol:
        return self._symbols[form.terms[0][0]]

    def apply(
        self,
        primitive: Elementwise | Cast | Overflows,
        operands: Sequence[Linear],
        given: DType,
        dtype: DType,
    ) -> Linear:
        """`given` is the dtype of the last operand."""
        if given == INT64 and isinstance(primitive, Elementwise):
            if (linear := _linear(primitive.operation, *operands)) is not None:
                return linear
            operands = [self.exact(each) for each in operands]
        if isinstance(primitive, Cast) and dtype == INT64 and given.kind in "iu" and given.itemsize < 8:
            return operands[0]
        is_new = ((primitive, given), *operands) not in self._known
        result = self.function((primitive, given), operands, dtype)
        if is_new and isinstance(primitive, Elementwise):
            if given == BOOL:
                self._define_logic(self._of(result), primitive.operation, operands)
            elif given.kind in "iu" and dtype == BOOL:
                _define_comparison(self._of(result), primitive.operation, operands[1] - operands[0])
            elif given.kind in "iu":
                self._define_integer(result, primitive.operation, operands)
        elif is_new and isinstance(primitive, Overflows):
            whole = _linear(primitive.operation, *map(self.exact, operands))
            if whole is not None:
                self._of(result).if_true = (whole - GREATEST - 1,), (-whole + LEAST - 1,)
                self._of(result).if_false = ((-whole + GREATEST, whole - LEAST),)
        return result

    def _define_logic(self, symbol: _Symbol, operation: str, operands: Sequence[Linear]) -> None:
        true, false = ([self.implied_by(each, holds) for each in operands] for holds in (True, False))
        if operation == "invert":
            symbol.if_true, symbol.if_false = false[0], true[0]
        elif operation == "bitwise_and":
            symbol.if_true, symbol.if_false = both(*true), either(*false)
        elif operation == "bitwise_or":
            symbol.if_true, symbol.if_false = either(*true), both(*false)

    def _define_integer(self, result: Linear, operation: str, operands: Sequence[Linear]) -> None:
        if len(operands) < 2:
            return
        symbol, (left, right) = self._of(result), operands[-2:]
        (left_low, left_high), (right_low, right_high) = self.bounds(left), self.bounds(right)
        divisor = 0 if right.terms else right.constant
        if operation in ("minimum", "maximum"):
            choose, gap = (min, right - left) if operation == "minimum" else (max, left - right)
            symbol.low, symbol.high = choose(left_low, right_low), choose(left_high, right_high)
            symbol.definition = (gap, *equal(result, left)), (-gap - 1, *equal(result, right))
        elif operation == "where":
            symbol.low, symbol.high = min(left_low, right_low), max(left_high, right_high)
            symbol.definition = either(
                both(self.implied_by(operands[0], True), (equal(result, left),)),
                both(self.implied_by(operands[0], False), (equal(result, right),)),
            )
        elif operation == "floor_divide" and divisor > 0:
            symbol.low, symbol.high = left_low // divisor, left_high // divisor
            symbol.definition = ((left - result * divisor, result * divisor + divisor - 1 - left),)
        elif operation == "remainder" and right_low > 0:
            symbol.low, symbol.high = 0, right_high - 1
            if divisor:
                quotient = self.between(symbol.depth, left_low // divisor, left_high // divisor)
                symbol.definition = (equal(result, left - quotient * divisor),)
        elif operation == "bitwise_and" and right_low >= 0:
            symbol.low, symbol.high = 0, right_high
        elif operation == "multiply":
            corners = [one * other for one in (left_low, left_high) for other in (right_low, right_high)]
            if symbol.low <= min(corners) and max(corners) <= symbol.high:
                symbol.low, symbol.high = min(corners), max(corners)

    def refutes(self, claims: Sequence[Fact], known: Iterable[Fact], depth: int = 0) -> bool:
        """Whether the claims contradict what is known. Negative symbols are of the loop at `depth`."""
        if any(all(any(self.bounds(each)[1] < 0 for each in case) for case in fact) for fact in claims):
            return True
        self._questions += 1
        if self._questions > _MOST_QUESTIONS:
            return False
        facts = list(claims)
        others = [(symbols_in(fact), fact) for fact in known]
        reached = sorted(set().union(*map(symbols_in, claims)))
        for number in reached:  # grows, so the nearest facts come first
            symbol, itself = self._symbols[abs(number)], Linear.of(number)
            found = [fact for symbols, fact in others if number in symbols]
            others = [other for other in others if number not in other[0]]
            if symbol.definition != ALWAYS:
                found.append(
                    self.fact_in_another_step(symbol.definition, depth) if number < 0 else symbol.definition
                )
            if len(facts) + len(found) <= _MOST_FACTS + len(reached):
                facts += found
                reached += sorted(set().union(*map(symbols_in, found)).difference(reached))
            facts.append(((itself - symbol.low, -itself + symbol.high),))
        return is_refuted(facts)

    def fact_in_another_step(self, fact: Fact, depth: int) -> Fact:
        return tuple(tuple(self.in_another_step(each, depth) for each in case) for case in fact)


def _linear(operation: str, *operands: Linear) -> Linear | None:
    match operation, operands:
        case "add", (left, right):
            return left + right
        case "subtract", (left, right):
            return left - right
        case "negative", (operand,):
            return -operand
        case "multiply", (Linear((), factor), other) | (other, Linear((), factor)):
            return other * factor
    return None


def _define_comparison(symbol: _Symbol, operation: str, gap: Linear) -> None:
    """`gap` is the right operand less the left."""
    same, different = ((gap, -gap),), ((gap - 1,), (-gap - 1,))
    if operation == "less":
        symbol.if_true, symbol.if_false = ((gap - 1,),), ((-gap,),)
    elif operation == "less_equal":
        symbol.if_true, symbol.if_false = ((gap,),), ((-gap - 1,),)
    elif operation == "equal":
        symbol.if_true, symbol.if_false = same, different
    elif operation == "not_equal":
        symbol.if_true, symbol.if_false = different, same
