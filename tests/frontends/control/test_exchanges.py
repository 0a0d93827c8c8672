"""Arrays that change names from step to step, as in `u, v = v, u`."""

import copy

import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.support import assert_same, check_kept

U = np.random.default_rng(0).random(40)


def own_arrays(start, steps):
    u, v = start.copy(), start.copy()
    for _ in range(steps[0]):
        v[1:-1] = 0.5 * (u[2:] + u[:-2])
        u, v = v, u
    return u, v


def one_argument(u, steps):
    v, taken = u.copy(), 0
    while taken < steps[0]:
        for i in range(1, len(u) - 1):
            v[i] = 0.5 * (u[i + 1] + u[i - 1])
        u, v = v, u
        taken += 1
    return u.copy()


def left_before_the_exchange(u, steps):
    v = np.zeros_like(u)
    for step in range(1000):
        v[1:-1] = 0.5 * (u[2:] + u[:-2])
        if step >= steps[0]:
            break
        u, v = v, u
    return u - v


def three_levels(now, steps):
    old, new = now.copy(), now.copy()
    for _ in range(steps[0]):
        new[1:-1] = 2 * now[1:-1] - old[1:-1] + 0.25 * (now[2:] + now[:-2] - 2 * now[1:-1])
        old, now, new = now, new, old
    return now.sum()


def in_an_inner_loop(u, steps):
    v = u.copy()
    for _ in range(steps[0]):
        for _ in range(steps[0]):
            v[1:] = 0.5 * u[:-1]
            u, v = v, u
        u[0] += 1
    return u + 0


@pytest.mark.parametrize(
    "function", [own_arrays, one_argument, left_before_the_exchange, three_levels, in_an_inner_loop]
)
def test_every_array_ends_as_it_does_eagerly(function):
    fused = wb.fuse(function, fallback="error")
    for steps in range(6):
        ours = U.copy(), np.array([steps])
        theirs = copy.deepcopy(ours)
        check_kept(function, ours)
        assert_same((fused(*ours), ours), (function(*theirs), theirs), 1e-14)


def test_an_argument_that_is_read_under_its_old_name_is_refused():
    def spying(first, steps):
        u, v, total = first, first.copy(), 0.0
        for _ in range(steps[0]):
            v[:] = u + 1
            total += first[0]
            u, v = v, u
        return total

    with pytest.raises(wb.TraceError, match="whether another name shares it"):
        wb.fuse(spying, fallback="error")(U.copy(), np.array([5]))


def test_an_argument_that_loses_its_name_makes_the_call_run_eagerly():
    def forgetting(u, steps):
        for step in range(steps[0]):
            u[0] += 1
            if step == steps[1]:
                u = u * 2
        return u.sum()

    ours, theirs = U.copy(), U.copy()
    with pytest.warns(UserWarning, match="runs eagerly"):
        got = wb.fuse(forgetting)(ours, np.array([9, 6]))
    assert_same((got, ours), (forgetting(theirs, np.array([9, 6])), theirs))
