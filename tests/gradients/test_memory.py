"""What the backward pass keeps is a decision: budgets, flips and the search all change it."""

import numpy as np
import pytest

import workbench as wb
from tests.gradients.programs import wave
from tests.random_programs import gradients
from workbench.studies.workloads.suite import attention

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

ARGUMENTS = (*np.random.default_rng(0).random((2, 2000)), 600)


@pytest.mark.parametrize("seed", range(600))
@pytest.mark.sample(25)
def test_random_programs(seed):
    assert gradients.check(seed).total() == 1


def test_a_long_history_fits_a_tenth_of_its_size():
    arguments = wb.Spec((20_000,), float), wb.Spec((20_000,), float), 2000
    report = wb.grad(wave, memory_budget=32_000_000).explain(*arguments)
    assert report.peak_bytes <= 32_000_000
    buffers = report.memory.buffers
    assert {*buffers.phase} == {"forward", "kept", "backward"}
    assert buffers.query("phase == 'kept'").nlargest(1, "bytes").decision.item().endswith("/history")


@pytest.mark.parametrize("budget", [2_000_000, 1_000_000])
def test_checkpoints_change_no_bit(budget):
    lean = wb.grad(wave, memory_budget=budget)
    np.testing.assert_array_equal(lean(*ARGUMENTS), wb.grad(wave)(*ARGUMENTS))
    replayed = wb.grad(wave, recipe=lean.explain(*ARGUMENTS).recipe)
    assert replayed.explain(*ARGUMENTS).peak_bytes <= budget


def test_attention_never_holds_its_scores():
    def loss(x, weights):
        for q, k, v in weights:
            x = x + attention(x @ q, x @ k, x @ v)
        return np.log(np.sum(x * x))

    rng = np.random.default_rng(0)
    x, weights = rng.standard_normal((2048, 16)), rng.standard_normal((2, 3, 16, 16)) / 4
    lean = wb.grad(loss, 1, threads=2, memory_budget=2048 * 2048 * 4)  # half of one matrix of scores
    np.testing.assert_allclose(lean(x, weights), wb.grad(loss, 1)(x, weights), 1e-9, 1e-14)


def test_the_explorer_flips_it():
    fused = wb.grad(wave)
    (key,) = (key for key in fused.explain(*ARGUMENTS).recipe if key.endswith("/history"))
    whole = wb.grad(wave, recipe={key: "whole"})
    explorer = wb.explore(whole, *ARGUMENTS)
    before = explorer.report.peak_bytes
    explorer.flip(key)
    assert 4 * explorer.report.peak_bytes < before
    explorer.measure()
    assert "kept" in explorer.static()


def test_the_search_trades_time_for_memory():
    def swing(x, steps):
        for _ in range(steps):
            x = np.sin(x)
        return x.sum()

    arguments = ARGUMENTS[1:]
    (key,) = (key for key in wb.grad(swing).explain(*arguments).recipe if key.endswith("/history"))
    whole = wb.grad(swing, recipe={key: "whole"})
    peaks = wb.search(whole, arguments, budget=2, objective="estimate").trials.peak_bytes
    assert 4 * peaks.min() < peaks.max()
