"""Python's forms, as users write them."""

import itertools
import math
import runpy

import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.support import (
    Programs,
    assert_same,
    check_kept,
    check_outcome,
    defined,
    traced,
)

X = np.random.default_rng(0).normal(size=110)
K = np.random.default_rng(1).integers(0, 50, 110)
PROGRAMS = Programs()


@PROGRAMS.on(X)
def else_of_loops(x):
    total = 0
    for value in x:
        if value < -1:
            continue
        while total > 3:
            total -= 2
            if value > 1.5:
                break
        else:
            total += value
    else:
        total *= 2
    return total


def _find(x, bound):
    for i, value in enumerate(x):
        if value > bound:
            return i
    return None


@PROGRAMS.on(X)
def a_result_that_may_be_none(x):
    first, missing = _find(x, 1), _find(x, 9)
    return first, missing, x[first] if first is not None else 0.0, missing is None, missing or -1


@PROGRAMS.on(X)
def best_so_far(x):
    best = previous = None
    for value in x:
        if previous is not None and value > 0 and (best is None or value - previous > best):
            best = value - previous
        previous = value
    return best


@PROGRAMS.on(X, K)
def logic(x, k):
    count, flag = 0, False
    for value, n in zip(x, k, strict=True):
        flag = bool(value > 0)
        if (flag is True and not n % 2) or -0.5 < value <= 0 or n in (3, 5, 7):
            count += 1 if n not in k[:4] else 2
        count += (int(n) % 3 or 5) + (flag and True)
    return count, flag


@PROGRAMS.on(X)
def conversions(x):
    whole, real = 0, 0.0
    for value in x:
        quotient, remainder = divmod(int(value * 100), 7)
        whole += quotient - remainder + round(value) + math.floor(value) + abs(math.ceil(value))
        real += float(value) % 0.3 + round(value, 2) + divmod(value, 0.25)[1] + whole / 7
    return whole, real, round(real)


@PROGRAMS.on(X)
def extremes(x):
    low, high, clipped = math.inf, -np.inf, 0
    for value in x:
        low, high = min(low, value), max(high, value, 0.5)
        clipped += max(0, min(1, value))
    return low, high, clipped


@PROGRAMS.on(X)
def the_math_module(x):
    total = 0.0
    for i, value in enumerate(x):
        total += math.sqrt(abs(value)) * math.cos(i * math.pi / 9) + math.log(i + 1, 2) + math.erf(value)
        if math.fabs(value - 0.1) < 0.05 or math.isnan(value):
            total += math.pow(abs(value), 1.5) + math.hypot(i, value)
    return total


@PROGRAMS.on(K)
def integer_functions(k):
    total = 0
    for item in k:
        n = int(item)
        total += math.gcd(n, 12) + math.isqrt(n) + math.isqrt(n * n - 1 if n else 0) + (-1) ** n
    return total


@PROGRAMS.on(X, np.array([100, 3, -7]))
def ranges(x, bounds):
    total = 0.0
    for i in range(bounds[0], bounds[1], bounds[2]):
        total = 0.5 * total + x[i]
    for i in reversed(range(bounds[1], len(x), 4)):
        total = 0.5 * total + x[-i]
    for i, (first, second) in enumerate(zip(x[1:], reversed(x), strict=False), start=3):
        total += i * first - second
    return total, i


@PROGRAMS.on(X, K)
def generators(x, k):
    return (
        sum(a * b for a, b in zip(x, k, strict=True)),
        sum(1 for value in x if value > 0),
        sum(math.exp(value) for value in x),
        max(abs(value) for value in x if value < 0),
        any(value > 1 for value in x),
        all(x[i] < x[i + 1] for i in range(len(x) - 1)),
        (sum(x, 1), min(k), all(k)),
    )


@PROGRAMS.on(X[:25])
def selection_sort(x):
    for i in range(len(x)):
        least = i
        for j in range(i + 1, len(x)):
            if x[j] < x[least]:
                least = j
        x[i], x[least] = x[least], x[i]


@PROGRAMS.on(K)
def tables(k):
    moves, weights = [(0, 1), (1, 0), (0, -1), (-1, 0)], (1, 0.5, k[0] / 2.0)[1:]
    row = column = 0
    for n in k:
        down, right = moves[n % 4]
        row, column = row + down, column + right * weights[n % 2]
    return row, column


class Walker:
    def __init__(self):
        self.place, self.turns = 0.0, 0

    def step(self, push):
        if abs(self.place + push) > 2:
            self.turns += 1
            return False
        self.place += push
        return True


@PROGRAMS.on(X)
def methods_and_closures(x):
    walker, taken = Walker(), 0

    def count(is_taken):
        nonlocal taken
        if is_taken:
            taken += 1

    for push in x:
        count(walker.step(push))
    return walker.place, walker.turns, taken


@PROGRAMS.on(np.array([27]))
def collatz(start):
    n, steps = start[0], 0
    while (odd := n & 1) == 0 or n != 1:
        n = 3 * n + 1 if odd else n >> 1
        steps += 1
    return steps


@PROGRAMS.on(X)
def bisection(x):
    def excess(level):
        return np.maximum(x - level, 0).sum() - 1

    low, high = -10, 10
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if excess(middle) > 0 else (low, middle)
    return low


@PROGRAMS.on(X.reshape(-1, 5))
def every_index(a):
    for i, j in np.ndindex(a.shape):
        a[i, j] += a[i - 1, j]
    for i, j in itertools.product(range(1, len(a), 2), range(4, -1, -1)):
        a[i, j] -= a[i, j - 1]


@PROGRAMS.on(K)
def matching(k):
    total = 0
    for n in k:
        match n % 4:
            case 0:
                total += 3
            case 1 | 2 if total > 5:
                total -= 1
            case _:
                total *= -1
    return total


@pytest.mark.parametrize(("function", "args"), PROGRAMS)
def test_it_is_traced_once_and_matches(function, args):
    check_kept(function, args)


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("total += 5 // (int(n) - 7)", ZeroDivisionError),
        ("total += 5.0 / (int(n) - 7)", ZeroDivisionError),
        ("total += k[n + 103]", IndexError),
        ("total += k[-104 - n]", IndexError),
        ("total += (1, 2)[n // 7 * 2]", IndexError),
        ("total += 1 << (6 - int(n))", ValueError),
        ("assert n != 7", AssertionError),
        ("assert n != 7, f'{n} is not allowed'", AssertionError),
        ("if n == 7: raise KeyError(n)", KeyError),
        ("if n == 9: late = 1\n        if n == 7: total += late", UnboundLocalError),
        ("total += max(i for i in range(n, 7))", ValueError),
        ("total += 1 if n != 7 else None", TypeError),
    ],
)
def test_an_error_is_raised_only_for_the_data_that_reach_it(statement, error):
    function = defined(f"def f(k):\n    total = 0\n    for n in k:\n        {statement}\n    return total\n")
    k = K % 7
    assert not check_outcome(function, k)[1]
    k[-1] = 7
    with pytest.raises(error):
        function(k)
    check_outcome(function, k)


def test_an_arm_that_always_fails_in_python_is_named_as_the_reason_to_run_eagerly():
    function = defined("def f(k):\n    for n in k:\n        if n == 7:\n            k[0] = 1 // 0\n")
    with pytest.warns(UserWarning, match=r"ZeroDivisionError.*k\[0\] = 1 // 0"):
        wb.fuse(function)(K % 7)


def test_an_error_in_compiled_code_has_the_users_own_message():
    @wb.fuse(fallback="error")
    def checked(k):
        for n in k:
            if n > 48:
                raise ValueError(f"{n} is too large")
        return k + 1

    assert_same(checked(K % 9), K % 9 + 1)
    with pytest.raises(ValueError, match="49 is too large"):
        checked(K)


@pytest.mark.parametrize(
    "statement", ["print(i)", "if x[i] > 1: print('large')", "if i % 50 == 0: print(x[i])"]
)
def test_print_happens_as_often_as_it_does_eagerly(statement, capsys):
    function = defined(f"def f(x):\n    for i in range(len(x)):\n        x[i] += 1\n        {statement}\n")
    function(X.copy())
    expected = capsys.readouterr().out
    with pytest.warns(UserWarning, match="runs eagerly"):
        wb.fuse(function)(X.copy())
    assert capsys.readouterr().out == expected


def test_a_list_of_the_callers_is_extended_once_for_each_step():
    def record(x, seen):
        while x.max() > 0:
            x = x - 1
            seen.append(x.max())

    ours, theirs = [], []
    with pytest.warns(UserWarning, match="runs eagerly"):
        wb.fuse(record)(X, ours)
    record(X, theirs)
    assert ours == theirs


def test_a_function_without_source_text_is_named():
    names = {}
    exec("def hidden(x):\n    return x if x.sum() > 0 else -x", names)
    with pytest.raises(wb.TraceError, match="the source text of `hidden` was not found"):
        traced(names["hidden"], X)


def test_a_module_that_is_edited_and_loaded_again_keeps_its_loops(tmp_path):
    for limit in (1, 0.25):
        path = tmp_path / "edited.py"
        path.write_text(f"def f(x):\n    while x.max() > {limit}:\n        x = x / 2\n    return x\n")
        check_kept(runpy.run_path(str(path))["f"], (X,))


def test_none_is_not_hidden_from_a_function_without_source_text():
    names = {}
    exec("def is_missing(x):\n    return x is None", names)
    with pytest.raises(wb.TraceError, match="`is_missing` has no source text"):
        traced(lambda x: names["is_missing"](_find(x, 9)), X)
