"""The numerical checker on programs with loops and branches."""

import math

import numpy as np
import pytest

from workbench.evidence.checking import Reference

X = np.random.default_rng(0).uniform(1, 2, 12)


def off_by(ulps, function):
    return lambda *args: (function(*args).view(np.int64) + ulps).view(np.float64)


def assert_allows_a_few_ulp(function, *args):
    reference = Reference(function, args)
    assert reference.check(off_by(2, function)).grade == "contract"
    assert not reference.check(off_by(3000, function)).ok


def with_math(x):
    out = np.zeros(len(x))
    for i in range(len(x)):
        out[i] = math.exp(x[i])
    return out


def with_a_power(x):
    out = np.zeros(len(x))
    for i in range(len(x)):
        if x[i] > 0:
            out[i] = x[i] ** 1.7
    return out


def until_nothing_changes(x):
    y, change = np.zeros_like(x), 1.0
    while change > 0:
        y, last = np.tanh(0.01 * y + x), y
        change = np.abs(y - last).max()
    return y


def keeps_the_last_total(x):
    total = np.sum(x)
    last = total
    total += 1
    return np.array([last, total])


@pytest.mark.parametrize("function", [with_math, with_a_power, until_nothing_changes, keeps_the_last_total])
def test_the_liberties_of_a_loop_are_seen_and_no_more(function):
    assert_allows_a_few_ulp(function, X)


def test_a_loop_of_exact_arithmetic_must_give_numpys_bits():
    def running(x):
        for i in range(1, len(x)):
            if x[i] > 1.2:
                x[i] += 0.3 * x[i - 1]
        return x.copy()

    assert Reference(running, (X,)).check(off_by(1, running)).grade == "close"


def test_a_loop_inside_an_object_is_followed():
    class Model:
        def __init__(self):
            self.x = X.copy()

    def settle(model):
        y = model.x
        while y.max() > 0.5:
            y = np.log1p(y)
        return y

    assert_allows_a_few_ulp(settle, Model())
