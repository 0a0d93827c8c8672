"""Measuring leaves the arrays that a function captures as they were, and judges models fairly."""

import numpy as np
import pytest

import workbench as wb
from workbench.evidence.checking import Reference
from workbench.studies.workloads.encoder import encoder, random_inputs

QUICK = {"rounds": 6, "sample_seconds": 1e-4}
TOTALS = {"sum": np.zeros(8)}


class Heat:
    def __init__(self):
        self.u, self.t = np.linspace(0, 3, 64) ** 2, 0.0

    def step(self, dt):
        self.u[1:-1] += dt * np.tanh(self.u[2:] - 2 * self.u[1:-1] + self.u[:-2])
        return self.u

    def rebinding_step(self, dt):
        self.u, self.t = self.u * (1 - dt), self.t + dt


def test_a_method_is_compared_from_one_state_and_keeps_it():
    sim = Heat()
    u = sim.u
    comparison = wb.compare({"eager": sim.step, "fused": wb.fuse(sim.step)}, (0.1,), **QUICK)
    assert comparison.checks["fused"].ok
    assert comparison.checks["fused"].error < 1e-15
    assert sim.u is u
    np.testing.assert_array_equal(u, Heat().u)


def test_rebound_attributes_come_back():
    sim = Heat()
    u = sim.u
    wb.compare({"eager": sim.rebinding_step}, (0.1,), **QUICK)
    assert (sim.u is u, sim.t) == (True, 0)


def test_every_call_starts_from_the_same_global_and_an_interrupt_restores_it():
    seen = []

    def add(x):
        seen.append(float(TOTALS["sum"][0]))
        TOTALS["sum"] += x
        if len(seen) == 6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        wb.compare({"add": add}, (np.ones(8),), **QUICK)
    assert seen == [0] * 6
    assert not TOTALS["sum"].any()


def test_a_wrong_write_to_a_captured_array_is_caught():
    sim = Heat()

    def hasty(dt):
        result = sim.step(dt).copy()
        sim.u[5] += 1e-9
        return result

    with pytest.raises(wb.WorkbenchError, match=r"'hasty' gives a wrong answer.*self\.u"):
        wb.compare({"eager": sim.step, "hasty": hasty}, (0.1,), **QUICK)
    np.testing.assert_array_equal(sim.u, Heat().u)


@pytest.mark.parametrize(
    ("layers", "width", "length"), [(1, 32, 16), pytest.param(6, 384, 128, marks=pytest.mark.sweep)]
)
def test_a_model_keeps_the_contract_and_a_planted_error_does_not(layers, width, length):
    proto = encoder(layers, width)
    fused, args = wb.from_onnx(proto), random_inputs(proto, 1, length)
    reference, outputs = Reference(fused, args), fused(*args)
    assert reference.judge(outputs, args).grade == "contract"
    outputs[0].flat[77] += 1e-2
    assert reference.judge(outputs, args).grade == "wrong"
