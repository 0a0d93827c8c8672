"""What reorders the steps of a nest: each change keeps NumPy's bits, and each refusal has its reason."""

import copy

import numpy as np
import pytest

import workbench as wb
from workbench.ir.nest_text import print_nest

RNG = np.random.default_rng(0)
GRID = RNG.random((37, 45))


def with_entry(function, args, depth, option):
    """Checks it with this option on for the loop at that depth, and gives its nest as text."""
    loop = next(loop for loop in wb.fuse(function).explain(*args).loops if loop.depth == depth)
    fused = wb.fuse(function, recipe={f"{loop.key}/{option}": True}, threads=3, fallback="error")
    return checked(fused, args)


def checked(fused, args):
    ours, theirs = copy.deepcopy(args), copy.deepcopy(args)
    np.testing.assert_equal((fused(*ours), ours), (fused.__wrapped__(*theirs), theirs))
    (step,) = fused.explain(*args).plan.listed()
    return print_nest(step.statement)


def sweep(row, column):
    def function(a):
        for i in range(3, a.shape[0] - 3):
            for j in range(3, a.shape[1] - 3):
                a[i, j] = 0.5 * a[i, j - 1] + 0.25 * a[i + row, j + column] + 1

    return function


@pytest.mark.parametrize(
    ("option", "row", "column", "reason"),
    [
        ("parallel", 0, 2, None),
        ("parallel", -1, 0, "step i reads what step i - 1 wrote"),
        ("parallel", 2, 0, "step i overwrites what step i - 2 read"),
        ("vectorize", 0, -3, None),
        ("interchange", -1, -1, None),
        ("interchange", -1, 1, "would then come first"),
        ("jam", -1, 0, None),
        ("jam", -1, 2, None),
        ("jam", 1, -1, None),
        ("jam", -1, 3, "further along the row"),
    ],
)
def test_a_change_of_order_keeps_the_bits_or_names_the_dependence(option, row, column, reason):
    if reason is None:
        with_entry(sweep(row, column), (GRID,), 0, option)
    else:
        with pytest.raises(wb.RecipeError, match=reason):
            with_entry(sweep(row, column), (GRID,), 0, option)


def test_an_index_from_data_may_meet_any_other():
    def tally(counts, places):
        for i in range(len(places)):
            counts[places[i]] += i

    with pytest.raises(wb.RecipeError, match="a step may read what an earlier step wrote"):
        with_entry(tally, (np.zeros(9), RNG.integers(0, 9, 300)), 0, "parallel")


def test_columns_are_walked_along_rows():
    def scaled(a):
        for j in range(a.shape[1]):
            for i in range(a.shape[0]):
                a[i, j] *= j

    report = wb.fuse(scaled).explain(RNG.random((600, 500)))
    assert "moved innermost" in report.loops[0].described_form


def test_a_loop_over_levels_moves_inside_those_over_a_plane():
    def upwards(a):
        for k in range(1, a.shape[2]):
            a[:, :, k] += 0.5 * a[:, :, k - 1]

    def slanted(a):
        for k in range(1, a.shape[2]):
            a[:, :-1, k] += 0.5 * a[:, 1:, k - 1]

    a = RNG.random((9, 21, 600))
    with_entry(upwards, (a,), 0, "interchange")
    with pytest.raises(wb.RecipeError, match="would then come first"):
        with_entry(slanted, (a,), 0, "interchange")


def shifted(x, by):
    y = np.zeros_like(x)
    for i in range(len(x)):
        y[i] = x[i - by[0]] + x[(i + 1) % len(x)]
    return y


def test_the_middle_of_a_range_neither_wraps_nor_checks():
    fused, x = wb.fuse(shifted, fallback="error"), RNG.random(200)
    for by in (0, 1, 57, 199, 200):
        text = checked(fused, (x, np.array([by])))
    _, middle, _ = text.split(" each ")[-3:]
    assert "where" not in middle and "%" not in middle and "raise" not in middle
    for by in (-1, 201, -(2**63), 2**63 - 1):
        with pytest.raises(IndexError), np.errstate(all="ignore"):
            fused(x, np.array([by]))
