from dataclasses import dataclass

import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.support import (
    Programs,
    assert_same,
    check_interpreted,
    check_kept,
    check_outcome,
    traced,
)
from workbench.frontends.control.lists import contents
from workbench.ir.control import all_checks, all_graphs

X = np.random.default_rng(0).normal(size=120)
ROWS = np.random.default_rng(1).normal(size=(110, 3))
PROGRAMS = Programs()


@PROGRAMS.on(np.tile(ROWS, (4, 1)))
def trajectory(pushes):
    state = np.zeros(3)
    path = [state]
    for push in pushes:
        state = 0.5 * state + push
        path.append(state)
    joins = np.stack(path, axis=1), np.vstack(path), np.concatenate(path), np.column_stack(path)
    return np.array(path), *joins, len(path), path[-1], sum(path), np.mean(path, axis=0)


@PROGRAMS.on(ROWS)
def copies_of_a_state_changed_in_place(pushes):
    state, path = np.zeros(3), list()  # noqa: C408
    for push in pushes:
        state += push
        path.append(state.copy())
    return path


@PROGRAMS.on(X)
def recurrence_on_its_own_items(x):
    y = [1.0, 0.5]
    for value in x:
        y.append(0.5 * y[-1] - 0.25 * y[-2] + value)
    return y, np.array(y), max(y)


@PROGRAMS.on(X)
def peaks(x):
    found = []
    for i in range(1, len(x) - 1):
        if x[i - 1] < x[i] > x[i + 1]:
            found.append((i, x[i]))
    return found, np.array(found), len(found)


@PROGRAMS.on(np.abs(X))
def history_of_a_while(a):
    x, errors = a.copy(), []
    while not errors or errors[-1] > 1e-9:
        x = 0.5 * (x + a / x)
        errors.append(float(np.abs(x * x - a).max()))
    return x, errors, np.log(np.array(errors) + 1)


@PROGRAMS.on(X)
def history_with_early_return(x):
    history = {"total": [], "step": []}
    total = 0
    for step in range(10_000):
        total += abs(x[step % 7])
        history["total"].append(total)
        history["step"] += [step]
        if total > 20:
            return history
    return history


@dataclass
class Log:
    values: list

    def note(self, value):
        self.values.append(value)


@PROGRAMS.on(X)
def through_a_method_and_an_alias(x):
    log = Log([])
    values, add = log.values, log.values.append
    for value in x:
        log.note(value)
        add(-value)
    return np.asarray(values, np.float32)


@PROGRAMS.on(np.array([60]))
def primes_below(limit):
    primes = []
    for n in range(2, limit[0]):
        for p in primes:
            if n % p == 0:
                break
        else:
            primes.append(n)
    return primes, 7 in primes, 9 in primes


@PROGRAMS.on(X)
def next_greater(x):
    out, stack = np.full(len(x), -1), []
    for i, value in enumerate(x):
        while stack and x[stack[-1]] < value:
            out[stack.pop()] = i
        stack.append(i)
    return out, stack


@PROGRAMS.on(ROWS[:20])
def table_of_rows(a):
    table = []
    for i in range(len(a)):
        row = []
        for j in range(len(a)):
            row.append(a[i] @ a[j])
        table.append(row)
    return np.array(table), table


@PROGRAMS.on(ROWS[:14])
def lower_triangle(a):
    return np.array([a[i] @ a[j] for i in range(len(a)) for j in range(i)])


@PROGRAMS.on(ROWS[:20])
def nested_comprehension(a):
    return np.array([[np.abs(p - q).sum() for q in a] for p in a]), np.array([[p[0], 1.0] for p in a])


@PROGRAMS.on(X)
def comprehensions(x):
    return [i for i, value in enumerate(x) if value > 0], [max(value, 0) for value in x], list(x[::-1])


@PROGRAMS.on(X)
def appends_under_a_test(x):
    parts = [x[:3]]
    if x.sum() < 0:
        parts.append(x[3:6])
    return parts


@pytest.mark.parametrize(("function", "args"), PROGRAMS)
def test_a_list_grows_in_a_loop_that_is_traced_once(function, args):
    check_kept(function, args)


def test_a_counted_loop_fills_its_list_with_no_check():
    assert not list(all_checks(traced(trajectory, ROWS).graph))


def test_the_graph_is_the_same_at_any_length():
    calls = (traced(trajectory, np.ones((count, 3))) for count in (200, 200_000))
    assert len({sum(map(len, all_graphs(call.graph))) for call in calls}) == 1


def same_array_each_time(x):
    state, path = np.zeros(2), []
    for value in x:
        state += value
        path.append(state)
    return np.array(path)


def item_changed_at_the_next_step(x):
    state, path = np.zeros(2), []
    for value in x:
        state[0] = value
        state = state + 1
        path.append(state)
    return np.array(path)


def item_changed_through_the_list(x):
    path = [np.zeros(2)]
    for value in x:
        path.append(path[-1] + value)
        path[-2][0] = 7
    return np.array(path)


def row_changed_after_it_is_appended(x):
    table = []
    for value in x:
        row = [value]
        table.append(row)
        row.append(2 * value)
    return np.array(table)


def items_are_dicts(x):
    records = []
    for value in x:
        records.append({"value": value})
    return records


@pytest.mark.parametrize(
    "function",
    [
        same_array_each_time,
        item_changed_at_the_next_step,
        item_changed_through_the_list,
        row_changed_after_it_is_appended,
        items_are_dicts,
    ],
)
def test_what_a_buffer_cannot_stand_for_is_unrolled(function):
    check_interpreted(function, X[:105])


def test_a_loop_over_a_list_that_it_extends_is_refused():
    def halvings(x):
        queue = [value for value in x if value > 0]
        for value in queue:
            if value > 1:
                queue.append(value / 2)
        return queue

    with pytest.raises(wb.TraceError, match="a loop changes the list that it runs over"):
        traced(halvings, X)


def test_an_empty_list_makes_the_array_that_numpy_makes():
    def places(x):
        return np.array([i for i in range(len(x)) if x[i] > 10])

    assert check_outcome(places, X)[1]
    assert not check_outcome(lambda x: np.array([value for value in x if value > 10]), X)[1]


def test_an_index_past_the_end_raises():
    check_outcome(lambda x: [value for value in x if value > 0][100], X)


def test_a_list_that_outgrows_its_room_runs_eagerly(monkeypatch):
    def countdown(x):
        seen = []
        while x[0] > 0:
            x[0] -= 1
            seen.append(x[0])
        return seen

    monkeypatch.setattr(contents, "_UNBOUNDED_ITEMS", 8)
    fused = wb.fuse(countdown)
    assert_same(fused(np.array([8.0])), countdown(np.array([8.0])))
    with pytest.warns(UserWarning, match="a list outgrows the 8 items"):
        assert_same(fused(np.array([9.0])), countdown(np.array([9.0])))
