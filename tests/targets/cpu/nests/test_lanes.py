"""Loops in lanes and on several threads do what they do one step at a time."""

import math

import numpy as np
import pytest

from tests.targets.cpu.nests.random_loops import RandomLoop
from tests.targets.cpu.nests.support import (
    add_to,
    at,
    buffers_of,
    compiled,
    lanes,
    let,
    loop,
    mapped,
    op,
    side_by_side,
    variable,
    when,
)
from workbench.errors import RecipeError
from workbench.ir.nest import Break, Raise


def outcome(case, in_lanes, threads):
    arrays = [array.copy(order="K") for array in case.arrays]
    run = compiled(case.buffers, case.body, [case.own], threads, lanes(case.loop, in_lanes))
    try:
        run(*arrays)
    except ValueError as error:
        return str(error)
    return [array.tolist() for array in arrays]


@pytest.mark.parametrize(
    "seed", [*range(1, 3), *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(3, 100))]
)
def test_a_random_loop_gives_the_same_in_lanes(seed):
    case = RandomLoop(seed)
    assert outcome(case, True, 2) == outcome(case, False, 1)


@pytest.mark.parametrize("parallel", [False, True])
def test_the_earliest_step_raises_although_a_later_lane_fails_first(parallel):
    x = np.zeros(40)
    [values], i = buffers_of(x), variable()
    checks = [when(op("equal", at(values, i), n), Raise("ValueError", f"check {n}")) for n in (1, 2)]
    whole = side_by_side(i, len(x), *checks, parallel=parallel)
    run = compiled([values], [whole], threads=2, recipe=lanes(whole))
    run(x)
    for first, second in [(0, 1), (17, 18), (3, 39)]:
        for n in (1, 2):
            x[:] = 0
            x[first], x[second] = n, 3 - n
            with pytest.raises(ValueError, match=f"check {n}"):
                run(x)


@pytest.mark.parametrize("in_lanes", [False, True])
def test_a_long_sum_loses_no_accuracy_and_keeps_infinity(in_lanes):
    x, length, result = np.full(300_001, 0.1, np.float32), np.zeros(1, np.int64), np.zeros(1, np.float32)
    (values, count, out), i, total = buffers_of(x, length, result), variable(), variable(np.float32)
    whole = side_by_side(i, at(count, 0), add_to(total, at(values, i)))
    body = [let(total, 0), whole, let(at(out, 0), total)]
    run = compiled([values, count, out], body, recipe=lanes(whole, in_lanes))
    for length[0] in (0, 1, 15, 16, 17, 300, len(x)):
        run(x, length, result)
        assert result[0] == pytest.approx(math.fsum(x[: length[0]]), rel=4 * 2**-23)
    x[5] = np.inf
    run(x, length, result)
    assert result[0] == np.inf


def test_the_loop_that_walks_memory_in_order_takes_the_lanes():
    (matrix,), i, j = buffers_of(np.zeros((64, 64))), variable(), variable()
    for place, walks_inside in (((i, j), True), ((j, i), False)):
        inner = loop(j, 64, let(at(matrix, *place), op("sqrt", at(matrix, *place))), independent=True)
        outer = loop(i, 64, inner, independent=True)
        assert list(mapped([outer]).in_lanes) == [id(inner if walks_inside else outer)]


def test_a_recipe_cannot_put_a_search_in_lanes():
    (values,), i = buffers_of(np.zeros(64)), variable()
    search = side_by_side(i, 64, when(op("less", at(values, i), 0), Break()))
    with pytest.raises(RecipeError, match="may end early"):
        mapped([search], recipe=lanes(search))
