"""The phases of a normalized product, whose softmax is carried from one block of scores to the next."""

from typing import NamedTuple

import numpy as np

from workbench.ir.dtypes import DType
from workbench.ir.graph import Origin
from workbench.ir.index import Axis
from workbench.ir.kernel import Fold, Load, Product, Value, Values, needed_by
from workbench.ir.primitives import Constant, Elementwise
from workbench.ir.sizes import upper_bound

#: Operands and factors up to these sizes cannot overflow a score, even in float32.
_SAFE_OPERAND, _SAFE_FACTOR, _SAFE_DEPTH = 1e12, 1e3, 1 << 16


class ValueBuilder:
    """Makes values beside those of a finished kernel."""

    def __init__(self, values: Values, origin: Origin) -> None:
        self.values, self.origin = values, origin

    def __call__(self, operation: str, *operands: Value) -> Value:
        return self.values.make(Elementwise(operation), operands, self.origin)

    def number(self, number: float, dtype: DType) -> Value:
        return self.values.make(Constant.of(np.array(number, dtype)), (), self.origin)

    def load(self, load: Load) -> Value:
        return self.values.make(load, (), self.origin)

    def fold(self, combiner: str, value: Value, *axes: Axis) -> Value:
        return self.values.make(Fold(combiner, axes), (value,), self.origin)

    def within(self, value: Value, low: float, high: float) -> Value:
        """Whether `low <= abs(value) <= high`, which is false for NaN."""
        size = self("absolute", value)
        below = self("less_equal", size, self.number(high, value.dtype))
        return (
            self("bitwise_and", below, self("less_equal", self.number(low, value.dtype), size))
            if low
            else below
        )


class SoftmaxState(NamedTuple):
    """A row's state after a block of scores."""

    weights: Value
    maximum: Value
    total: Value
    rescale: Value  # for what earlier blocks have added up


def update_softmax(
    make: ValueBuilder, scores: Value, along: Axis, maximum: Value, total: Value
) -> SoftmaxState:
    """Takes one more block of `scores` into each row's running `maximum` and `total`."""
    highest = make("maximum", make.fold("maximum", scores, along), maximum)
    # While a row has seen only -inf, subtracting that would give NaN.
    empty = make("equal", highest, make.number(-np.inf, scores.dtype))
    shift = make("where", empty, make.number(0, scores.dtype), highest)
    weights, rescale = (make("exp", make("subtract", value, shift)) for value in (scores, maximum))
    new_total = make("add", make("multiply", total, rescale), make.fold("add", weights, along))
    return SoftmaxState(weights, highest, new_total, rescale)


def conditions_to_skip(make: ValueBuilder, scores: Value, right: Value) -> list[Value]:
    """Conditions under which a block adds exactly nothing, if they all hold throughout it.

    Every score must be -inf, and the right operand finite, since zero times NaN is NaN. Testing them needs no
    product. The list is empty if the scores have no mask that can be tested so.
    """
    masked = _masking_conditions(make, scores)
    return [*masked, make.within(right, 0, float(np.finfo(right.dtype).max))] if masked else []


def _masking_conditions(make: ValueBuilder, scores: Value) -> list[Value]:
    """Conditions that together prove a score to be -inf; empty if none are known."""
    operation = scores.action.operation if isinstance(scores.action, Elementwise) else None
    if operation == "where" and _needs_no_product(scores.operands[0]):
        condition, chosen, otherwise = scores.operands
        if _is_minus_infinity(otherwise):
            return [make("invert", condition)]
        return [condition] if _is_minus_infinity(chosen) else []
    if operation == "add":
        for mask, rest in (scores.operands, scores.operands[::-1]):
            if _needs_no_product(mask) and mask.axes and (finite := _finiteness_conditions(make, rest)):
                return [make("equal", mask, make.number(-np.inf, mask.dtype)), *finite]
    return []


def _finiteness_conditions(make: ValueBuilder, value: Value, scaled: bool = False) -> list[Value]:
    """Conditions that prove a product finite, also when it is scaled once; empty if none are known."""
    if isinstance(value.action, Product) and upper_bound(value.action.axis.extent) <= _SAFE_DEPTH:
        return [make.within(operand, 0, _SAFE_OPERAND) for operand in value.operands]
    if not scaled and value.action in (Elementwise("multiply"), Elementwise("divide")):
        product, factor = value.operands
        if value.action == Elementwise("multiply") and _needs_no_product(product):
            product, factor = factor, product
        if _needs_no_product(factor) and (finite := _finiteness_conditions(make, product, scaled=True)):
            return [make.within(factor, 1 / _SAFE_FACTOR, _SAFE_FACTOR), *finite]
    return []


def _needs_no_product(value: Value) -> bool:
    return not any(isinstance(inner.action, Product) for inner in needed_by([value]))


def _is_minus_infinity(value: Value) -> bool:
    return isinstance(value.action, Constant) and bool(value.action.array == -np.inf)
