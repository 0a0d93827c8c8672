import numpy as np
import pytest

from tests.frontends.control.support import check_outcome, checks_by_depth
from workbench.ir.control import all_graphs
from workbench.ir.primitives import Elementwise

SQUARE, ROW = np.arange(900.0).reshape(30, 30) % 7, np.arange(300.0) % 11


def triangle(a):
    for i in range(len(a)):
        for j in range(i):
            a[i, i - j - 1] += a[j, len(a) - i + j]


def guarded(a):
    for i in range(len(a)):
        j = 2 * i - 3 if a[i] > 5 else i + 7
        if 0 <= j < len(a):
            a[j] += 1


def insertion_sort(a):
    for i in range(1, len(a)):
        j, item = i, a[i]
        while j > 0 and a[j - 1] > item:
            a[j] = a[j - 1]
            j -= 1
        a[j] = item


def compact(a):
    kept = 0
    for i in range(len(a)):
        if a[i] > 3:
            a[kept] = a[i]
            kept += 1
    return kept


def binary_search(a):
    low, high = 0, len(a)
    while low < high:
        middle = (low + high) // 2
        if a[middle] < 5:
            low = middle + 1
        else:
            high = middle
    return low


@pytest.mark.parametrize(
    ("function", "array"),
    [(triangle, SQUARE), (guarded, ROW), (insertion_sort, ROW[:40]), (compact, ROW), (binary_search, ROW)],
)
def test_indices_that_stay_inside_need_no_check(function, array):
    call, _ = check_outcome(function, array)
    assert not checks_by_depth(call)


def test_an_index_that_is_never_negative_is_not_wrapped():
    call, _ = check_outcome(triangle, SQUARE)
    assert not [n for graph in all_graphs(call.graph) for n in graph if n.primitive == Elementwise("where")]


def shifted(a, bounds):
    for i in range(bounds[0], bounds[1]):
        a[i + 1] += a[i - 1]


@pytest.mark.parametrize("bounds", [(1, 9), (1, 10), (-9, 3), (-10, 3), (50, 50), (50, 2), (0, 2**63 - 1)])
def test_a_check_of_the_counter_is_made_before_the_loop(bounds):
    call, _ = check_outcome(shifted, ROW[:10], np.array(bounds))
    assert set(checks_by_depth(call)) == {0}


@pytest.mark.parametrize("limit", [5, 100])
def test_a_step_that_is_never_reached_raises_nothing(limit):
    def search(a, bounds):
        for i in range(bounds[0]):
            if a[i] > bounds[1]:
                return i
        return -1

    check_outcome(search, ROW[:10], np.array([50, limit]))


def test_the_error_of_the_earlier_step_wins():
    def divide(a, bounds):
        total = 0
        for i in range(bounds[0]):
            total += 12 // int(a[i])
        return total

    check_outcome(divide, np.array([1, 0, 2]), np.array([50]))
