"""Reports, recipes, budgets and searches of programs with loops."""

import tracemalloc

import numpy as np
import pytest

import workbench as wb
from workbench.evidence.checking import Reference
from workbench.evidence.workloads import SMALL, resolve


def fused_with_arguments(name, scale=SMALL, **options):
    case = resolve(name)
    return wb.fuse(case.function, fallback="error", **options), case.inputs(scale=scale)


def test_a_report_shows_loops_as_loops():
    fused, args = fused_with_arguments("relax", scale=1)
    report = fused.explain(*args)
    assert [(loop.depth, loop.trips, loop.form) for loop in report.loops] == [
        (0, 5, "nest"),
        (1, 118, "nest"),
        (2, 128, "nest"),
    ]
    reasons = [decision.reason for decision in report.loops[2].decisions]
    assert any(reason.startswith("step j reads what step j - 1 wrote, at line") for reason in reasons)
    for text in repr(report), report._repr_html_():
        assert "for j in range(1, u.shape[1] - 1):" in text and "128 trips" in text
    (kernel,) = report.kernels
    assert any("omega" in line.text for line in kernel.lines)
    assert report.estimated_eager_seconds > 10 * report.estimated_seconds


def test_a_loop_that_data_ends_says_what_its_price_assumes():
    fused, args = fused_with_arguments("kepler")
    (loop,) = fused.explain(*args).loops
    assert (loop.trips, loop.ends_early) == (None, True)
    assert loop.described_trips == f"until a test ends it, priced as {loop.expected_trips}"


@pytest.mark.parametrize("name", ["eliminate", "poisson", "track"])
def test_a_completed_recipe_replays_the_plan_and_its_memory_adds_up(name):
    fused, args = fused_with_arguments(name, scale=1)
    report = fused.explain(*args)
    again, _ = fused_with_arguments(name, recipe=report.recipe.to_json())
    assert again.explain(*args).executable == report.executable
    assert len(report.decisions) == len(set(report.decisions.key))
    buffers = report.memory.buffers
    assert (
        buffers.bytes[buffers.at_peak].sum() == report.memory.timeline.live_bytes.max() <= report.peak_bytes
    )


@pytest.mark.parametrize("name", ["poisson", "knapsack", "cluster"])
def test_a_call_holds_no_more_than_its_peak(name):
    fused, args = fused_with_arguments(name, scale=1)
    peak = fused.explain(*args).peak_bytes
    fused(*args)
    tracemalloc.start()
    try:
        fused(*args)
        assert tracemalloc.get_traced_memory()[1] <= peak + 4096
    finally:
        tracemalloc.stop()


def test_the_peak_counts_the_copy_from_which_a_call_would_start_again():
    def hashed(x, k):
        total = 1
        for i in range(len(x)):
            total = total * int(k[i])
            x[i] = total

    x = np.zeros(10_000)
    assert wb.fuse(hashed).explain(x, np.ones(10_000, int)).memory.host_bytes == x.nbytes


def test_a_budget_gives_up_a_second_array_or_is_refused():
    def diffuse(u):
        while u.max() > 0.9:
            u[1:-1] += 0.1 * (u[2:] + u[:-2] - 2 * u[1:-1])
            u[0] = u[-1] = 0

    u = np.random.default_rng(0).random(400_000)
    peak = wb.fuse(diffuse).explain(u).peak_bytes
    tight = wb.fuse(diffuse, memory_budget=peak, fallback="error")
    assert Reference(diffuse, (u,)).check(tight).ok
    with pytest.raises(wb.BudgetError):
        wb.fuse(diffuse, memory_budget=0).explain(u)


def test_a_search_tries_other_forms_of_a_loop():
    fused, args = fused_with_arguments("burgers")
    (loop,) = fused.explain(*args).loops
    slow, _ = fused_with_arguments("burgers", recipe={f"{loop.key}/loop": "launches"})
    result = wb.search(slow, args, budget=3, objective="estimate")
    assert result.recipe[f"{loop.key}/loop"] == "nest"


def test_the_explorer_changes_how_a_loop_runs():
    fused, args = fused_with_arguments("first_passage", scale=1)
    explorer = wb.explore(fused, *args)
    key = f"{explorer.report.loops[0].key}/parallel"
    explorer.choose({key: False})
    assert "on threads" not in explorer.report.loops[0].described_form
    np.testing.assert_array_equal(explorer.fused(*args), fused.__wrapped__(*args))
