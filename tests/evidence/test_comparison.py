from collections import Counter

import numpy as np
import pytest

import workbench as wb
from workbench.evidence.comparison import Comparison, paired_ratio
from workbench.evidence.gates import Gate, Point
from workbench.evidence.timing import Sample, balanced_orders

QUICK = {"rounds": 6, "sample_seconds": 1e-4}


def simulated(rng, **seconds):
    rows = [
        Sample(number, position, name, 1, float(time * drift * rng.lognormal(0, 0.03)))
        for number, drift in enumerate(rng.uniform(1, 2, 12))
        for position, (name, time) in enumerate({**seconds, "control": seconds["old"]}.items())
    ]
    return Comparison("old", tuple(rows), {})


@pytest.mark.parametrize("count", range(2, 9))
def test_every_variant_takes_every_position_and_follows_every_other_equally_often(count):
    orders = balanced_orders(count, 6 * count)
    assert set(Counter(pair for order in orders for pair in enumerate(order)).values()) == {6}
    neighbours = Counter((order[at], order[at + 1]) for order in orders for at in range(count - 1))
    assert set(neighbours.values()) == {6}


def test_the_interval_is_the_sign_tests():
    assert paired_ratio(range(1, 13), [1] * 12) == (6.5, 3, 10)
    assert paired_ratio(range(1, 7), [1] * 6) == (3.5, 1, 6)


def test_noise_is_a_tie_and_a_real_difference_is_not():
    rng = np.random.default_rng(0)
    assert sum(simulated(rng, old=1, new=1).outcome("new") != "tie" for _ in range(200)) <= 18
    assert simulated(rng, old=1, new=0.8).outcome("new") == "faster"
    assert simulated(rng, old=1, new=1.25).outcome("new") == "slower"


def test_a_function_that_writes_always_starts_from_the_callers_values():
    x, seen = np.ones(4), set()

    def double(x):
        seen.add(x[0])
        x *= 2

    comparison = wb.compare({"a": double, "b": double}, (x,), **QUICK)
    assert seen == {1}
    assert (x == 1).all()
    assert comparison.samples.groupby("variant").size().to_dict() == {"a": 6, "b": 6, "control": 6}
    assert "identical" in repr(comparison)


def test_a_wrong_answer_is_not_timed():
    with pytest.raises(wb.WorkbenchError, match="'cos' gives a wrong answer"):
        wb.compare({"sin": np.sin, "cos": np.cos}, (np.ones(4),), **QUICK)


def test_a_gate_takes_the_faster_rival_and_needs_every_repetition():
    measured = {Point("a", 1): simulated(np.random.default_rng(0), old=1, other=4, new=2)}
    gate = {"name": "g", "variant": "new", "against": ["other", "old"], "cases": ["a"], "threads": [1]}
    assert Gate(**gate).evaluate(measured)["value"] == pytest.approx(2, rel=0.1)
    assert Gate(**gate, at_most=3).evaluate(measured)["passed"] is True
    assert Gate(**gate, at_most=3, repetitions=2).evaluate(measured)["passed"] is False
