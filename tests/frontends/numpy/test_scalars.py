"""One trace serves other values of its run-time scalars exactly when it says that it does."""

import numpy as np
import pytest

from tests.frontends.numpy.harness import Traceable, arguments_of, assert_same_call, eagerly

REUSED = [
    ("t * dt + 1", {"dt": -3.5}),
    ("t * (dt / 3) + math.exp(dt) * s, dt * 2", {"dt": 7.0, "s": np.float32(-2)}),
    ("x if dt > 0 else -x", {"dt": 9.0}),
    ("x if s > 0 else -x", {"s": np.float32(9)}),
    ("x[i + 1] = x[i] * 2; x[i - 1] + 1", {"i": 0}),
    ("x[i, 1:-1] += 1; f[:, i] = w; None", {"i": -4}),
    ("u + i, u < i, np.float32(i) * t, min(dt, 1.0) * t", {"i": 255, "dt": 3.0}),
    ("np.full(3, dt), np.linspace(0, dt, 4), np.array([dt, i]), np.clip(x, -dt, dt)", {"dt": 0.75, "i": 5}),
    ("x[: int(dt * 10)]", {"dt": 0.29}),
    ("z * dt", {"dt": 3.0}),
    ("v[np.arange(5) > dt] = 0; v", {"dt": 3.0}),
]

REFUSED = [
    ("x if dt > 0 else -x", {"dt": -1.0}),
    ("x * (1 / dt)", {"dt": 0.0}),
    ("a = math.sqrt(dt); x", {"dt": -1.0}),
    ("x * dt**0.5", {"dt": -1.0}),
    ("x[i] + 1", {"i": 4}),
    ("u + i", {"i": 256}),
    ("n * (i**40)", {"i": 4}),
    ("x[: int(dt * 10)]", {"dt": 0.31}),
    ("x[: i + 1]", {"i": 1}),
    ("np.abs(x) ** dt", {"dt": 0.5}),
]

SPECIALIZED = [
    "x[:i]",
    "np.zeros(i) + x[0, 0]",
    "[x for _ in range(i)]",
    "x, str(dt)",
    "{dt: x}[0.25]",
]


@pytest.mark.parametrize(("case", "changed"), REUSED)
def test_a_trace_serves_other_values(case, changed):
    traced = Traceable(case, arguments_of(case))
    ours, theirs = arguments_of(case, changed), arguments_of(case, changed)
    assert not traced.trace.inputs.pinned
    got = [*traced(*ours.values()), *ours.values()]
    assert_same_call(got, [*eagerly(case, theirs), *theirs.values()], exact=True)


@pytest.mark.parametrize(("case", "changed"), REFUSED)
def test_a_trace_refuses_values_that_it_does_not_hold_for(case, changed):
    arguments = arguments_of(case, {"i": 1} if "**40" in case else None)
    assert Traceable(case, arguments)(*arguments_of(case, changed).values()) is None


@pytest.mark.parametrize("case", SPECIALIZED)
def test_a_scalar_that_python_consumes_is_specialized(case):
    assert Traceable(case, arguments_of(case)).trace.inputs.pinned == {1}


def test_repeated_scalar_arithmetic_is_one_input():
    case = "[x * (dt / 3) + step for step in range(5)]"
    assert len(Traceable(case, arguments_of(case)).trace.graph.inputs) == 3
