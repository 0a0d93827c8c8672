"""Ways in which fusing compilers have mixed up who reads and who writes a piece of memory."""

import itertools
import os
import signal
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import workbench as wb
from tests.hazards.judging import assert_exact, fuse, normal
from workbench.ir.schedule_text import check_schedule
from workbench.searching import search


def shifted(a):
    a[2:] = a[:-2].copy()
    a[1:] -= a[:-1]
    return a


def mirrored(a):
    a[:] = a[::-1] + a


def minus_its_first(a):
    a -= a[:1]


def read_then_written(a):
    before = a.view(np.uint64) + 1
    a[1:3] = 0
    return before


def two_versions(a):
    first = a.copy()
    a[::2] = 1
    second = a.copy()
    a[1:] += 2
    return first - second * a


@pytest.mark.parametrize("length", [7, 300_007], ids=["tiny", "on several threads"])
@pytest.mark.parametrize("function", [shifted, mirrored, minus_its_first, read_then_written, two_versions])
def test_a_write_does_not_destroy_what_is_still_to_be_read(function, length):
    assert_exact(fuse(function, threads=4), np.arange(1.0, length + 1) ** 2)


def transposed(a, b):
    a[...] = a.T


def exchanged(a, b):
    kept = a.copy()
    a[...], b[...] = b, kept


def smoothed(a, b):
    a[1:-1, 1:-1] = a[:-2, 1:-1] + a[2:, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:]


def equal_histories(a, b):
    a[:], b[:] = 0, 0
    a[1], b[1], b[2] = 1, 1, 3
    return a + b


def permuted_by_itself(a, b):
    row = a[0]
    row[row] = row[::-1]


@pytest.mark.parametrize("function", [transposed, exchanged, smoothed, equal_histories, permuted_by_itself])
def test_writes_into_matrices(function):
    a = np.random.default_rng(0).permuted(np.tile(np.arange(211), (211, 1)), axis=1)
    assert_exact(fuse(function, threads=4), a, a.T + 1)


def test_a_write_in_place_around_a_sum_that_is_written_out():
    def scale(a):
        a *= a.sum(1, keepdims=True)

    a = np.arange(64).reshape(4, 4, 4)
    keys = [key for key in fuse(scale).explain(a).recipe if key.endswith("/place")]
    assert_exact(fuse(scale, recipe=dict.fromkeys(keys, "inline")), a)


def test_no_output_shares_memory_with_an_argument_or_another_output():
    a = normal(211)
    outputs = fuse(lambda a: (a * 1, a + 0, +a, a.copy(), a.astype(a.dtype), a + 2, a + 2, np.roll(a, 0)))(a)
    for first, second in itertools.combinations([a, *outputs], 2):
        assert not np.shares_memory(first, second)


def test_an_output_that_is_the_argument_in_numpy_is_so_here():
    a = normal(7, dtype=np.float64)
    assert fuse(shifted)(a) is a


@pytest.mark.parametrize("index", [211, -212, 1 << 62])
def test_an_index_out_of_range_raises_before_anything_is_scattered(index):
    def scatter(a, i):
        a[i] = 5

    a, indices = np.zeros(211), np.array([3, index])
    for function in (scatter, lambda a, i: a[i]):
        with pytest.raises(IndexError):
            fuse(function)(a, indices)
    assert not a.any()


def test_searching_and_explaining_leave_the_arguments_alone():
    def step(state, change):
        state -= 0.5 * change
        return state

    state, change = np.full(211, 8.0), np.full(211, 2.0)
    fused = fuse(step)
    fused.explain(state, change)
    best = search(fused, (state, change), budget=3).best
    assert np.all(state == 8)
    assert best(state, change) is state
    assert np.all(state == 7)


def test_callers_in_several_threads_share_no_scratch():
    def spread(x):
        t = np.cumsum(x * 3, axis=1)
        rows = np.floor(np.sqrt(t) / 7)
        return (rows - rows.max(1, keepdims=True) + t[::-1]).max(1)

    fused, inputs = fuse(spread), [np.full((50, 1031), float(k)) for k in range(1, 5)]
    expected = list(map(spread, inputs))
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(fused, inputs * 25))
    assert all(map(np.array_equal, results, expected * 25))


def test_a_parallel_kernel_runs_in_a_child_after_it_ran_in_the_parent():
    fused, x = wb.fuse(lambda x: (x * x).sum(), threads=2), np.full(1_000_000, 0.5)
    assert fused(x) == 250_000
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about forking with threads, which is the point
        child = os.fork()
    if child == 0:
        status = 1
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(120)  # a hang ends as a failure
            status = int(fused(x) != 250_000)
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0
    assert fused(x) == 250_000


def repeated_rows(a, b):
    a[np.repeat(np.arange(len(a)), 3)] *= b


def windows(a, b):
    a[np.lib.stride_tricks.sliding_window_view(np.arange(len(a)), b.shape[1])] += b


def only_row(a, b, rows):
    a[rows] *= b


@pytest.mark.parametrize(
    ("function", "args"),
    [
        (repeated_rows, (normal(20_001, 5), normal(60_003, 5))),
        (windows, (normal(1000), normal(961, 40))),
        (only_row, (normal(1, 58), normal(7001, 58), np.zeros(7001, int))),
    ],
)
def test_the_last_write_wins_where_an_index_that_repeats_needs_no_data(function, args):
    for piece in fuse(function).explain(*args).plan.pieces:
        check_schedule(piece.schedule)
    assert_exact(function, *args)
