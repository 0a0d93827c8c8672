"""Arithmetic and proofs on run-time sizes, checked against every value of the symbols."""

import itertools
import operator
import random

import pytest

from workbench.ir.polynomial import evaluate
from workbench.ir.sizes import at_most, divides, larger, lower_bound, smaller, upper_bound
from workbench.ir.symbolic.space import SizeSpace

OPERATIONS = [
    *((each, each) for each in (operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod)),
    (larger, max),
    (smaller, min),
]


def two_symbols():
    space = SizeSpace()
    return space, space.symbol(9, 5, 20, 10), space.symbol(14, 5, 17, 10)


def served(space):
    """Each pair of values at which the conditions hold, as a function of the symbol."""
    for values in itertools.product(*(range(each.low, each.high + 1) for each in space.symbols)):
        value_of = dict(zip(space.symbols, values, strict=True)).__getitem__
        if all(evaluate(condition, value_of) >= 0 for condition in space.conditions):
            yield values, value_of


@pytest.mark.parametrize("seed", range(40))
def test_arithmetic_bounds_and_comparisons_hold_for_every_size_that_is_served(seed):
    rng, (space, *sizes) = random.Random(seed), two_symbols()
    sizes += [2, 3, -4, 8]
    steps = []

    def plainly(values):
        numbers = [*values, 2, 3, -4, 8]
        for function, first, second in steps:
            numbers.append(function(numbers[first], numbers[second]))
        return numbers

    while len(steps) < 6:
        (ours, theirs), first, second = rng.choice(OPERATIONS), *rng.choices(range(len(sizes)), k=2)
        if theirs not in (operator.floordiv, operator.mod) or at_most(1, sizes[second]):
            sizes.append(ours(sizes[first], sizes[second]))
            steps.append((theirs, first, second))
    is_less = sizes[-1] < sizes[-2]

    assert (9, 14) in dict(served(space))
    for values, value_of in served(space):
        numbers = plainly(values)
        assert [evaluate(size, value_of) for size in sizes] == numbers
        assert all(lower_bound(s) <= n <= upper_bound(s) for s, n in zip(sizes, numbers, strict=True))
        assert (numbers[-1] < numbers[-2]) == is_less


def test_what_is_proved_adds_no_condition():
    space, n, m = two_symbols()
    assert n * m >= n
    assert n - n // 2 > 1
    assert divides(n, n * m * 2)
    assert (n * m + n) // n == m + 1
    assert not at_most(n, m)
    assert len(dict(served(space))) == 16 * 13


def test_a_comparison_narrows_a_range_and_an_index_pins_it():
    space, n, m = two_symbols()
    assert 2 * n < 25
    assert [0] * m == [0] * 14
    assert [(each.low, each.high) for each in space.symbols] == [(5, 12), (14, 14)]
