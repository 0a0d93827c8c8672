"""Checking, timing and the replay, on kernels that really run."""

import dataclasses
import itertools
import threading
import time

import numpy as np
import pytest

import workbench as wb
from tests.searching.programs import UNFUSED, chain, double, matrix, plan_only, softmax
from workbench import runtime
from workbench.evidence import timing
from workbench.ir.executable import Source
from workbench.searching import Search
from workbench.searching.bench import Bench
from workbench.searching.space import Space


def sabotage(monkeypatch, spoil, baseline=False):
    """Passes the executable of every candidate, or else of the baseline, through `spoil`."""
    lower = Space.lower

    def spoiled(self, proposal, *move):
        lowered = lower(self, proposal, *move)
        is_baseline = proposal == self.start
        return lowered._replace(executable=spoil(lowered.executable)) if is_baseline == baseline else lowered

    monkeypatch.setattr(Space, "lower", spoiled)


def unbuildable(executable):
    return dataclasses.replace(executable, sources=(Source("not C"),) * len(executable.sources))


def idle(executable):
    """Writes nothing, so only what was in its buffers before could pass for an answer."""
    return dataclasses.replace(executable, steps=())


def test_a_timed_search_keeps_its_samples_and_gives_a_working_function():
    x = matrix()
    result = wb.search(wb.fuse(chain, threads=1, **UNFUSED), (x,), budget=3)
    np.testing.assert_array_equal(result.best(x), chain(x))
    assert set(result.trials.check) == {"identical"}
    for trial in result.trials.itertuples():
        samples = result.samples.query(f"trial == {trial.trial}")
        last = samples[samples.comparison == samples.comparison.max()]
        assert trial.seconds == last.seconds[last.variant == "candidate"].median()
        assert "control" in set(last.variant) or "two calls" in trial.detail


def test_the_estimate_objective_checks_but_times_nothing(monkeypatch):
    monkeypatch.setattr(timing.Timed, "seconds_per_call", lambda *_: pytest.fail("timed"))
    result = wb.search(wb.fuse(chain, **UNFUSED), (matrix(),), budget=3, objective="estimate")
    assert set(result.trials.check) == {"identical"}
    assert result.trials.seconds.isna().all()
    assert (result.speedup, result.replay) == (None, None)
    assert "not a measurement" in repr(result)


def test_the_winner_is_first_in_the_shortlist_whichever_compiler_ends_first(monkeypatch, scripted_times):
    build, busy, order = runtime.build, set(), itertools.count()

    def first_is_slowest(sources):
        busy.add(number := next(order))
        time.sleep(0.2 * (number == 1))
        built = build(sources)
        busy.remove(number)
        return built

    def seconds(name):
        assert not busy, "a compiler ran during a timing"
        return 0.5 if name in ("candidate", "winner") else 1.0

    scripted_times(seconds)
    serial = wb.search(wb.fuse(chain), (matrix(),), budget=5, workers=1)
    monkeypatch.setattr(runtime, "build", first_is_slowest)
    parallel = wb.search(wb.fuse(chain), (matrix(),), budget=5, workers=4)
    assert parallel.trials.equals(serial.trials)
    assert list(parallel.rounds.tried) == [1] * 4


@pytest.mark.parametrize(
    ("replayed", "speedup", "words"),
    [(0.8, 1.25, "1.25x"), (1.0, 1.0, "a tie"), (2.0, 1.0, "baseline stands")],
)
def test_the_claim_comes_from_the_replay_and_not_from_the_trials(scripted_times, replayed, speedup, words):
    scripted_times(lambda name: {"candidate": 0.1, "winner": replayed}.get(name, 1.0))
    fused, x = wb.fuse(chain), matrix()
    result = wb.search(fused, (x,), budget=2)
    assert result.trials.status[1] == "accepted"
    assert result.speedup == pytest.approx(speedup)
    assert words in repr(result) and words in result._repr_html_()
    assert (result.recipe == fused.explain(x).recipe) == (replayed > 1)


@pytest.mark.parametrize(("calls", "status"), [([9, 1, 9, 1], "rejected"), ([9, 1, 1, 1], "accepted")])
def test_a_candidate_that_is_far_slower_twice_is_dismissed(monkeypatch, scripted_times, calls, status):
    scripted_times(lambda name: 0.5 if name == "candidate" else 1.0)
    seconds = iter(calls)
    monkeypatch.setattr(Bench, "one_call", lambda *_: next(seconds))
    result = wb.search(wb.fuse(chain), (matrix(),), budget=2)
    assert result.trials.status[1] == status
    assert (list(result.samples.query("trial == 2").seconds) == calls) == (status == "rejected")


def test_one_lucky_look_does_not_win(scripted_times):
    looks = iter([1.0, 0.5, 1.0])
    scripted_times(lambda name: next(looks) if name == "candidate" else 1.0)
    result = wb.search(wb.fuse(chain), (matrix(),), budget=2)
    assert list(result.trials.status) == ["baseline", "rejected"]
    assert (result.speedup, result.replay) == (1.0, None)


@pytest.mark.parametrize(
    ("spoil", "status", "detail"), [(unbuildable, "failed", "Toolchain"), (idle, "wrong", "nan")]
)
def test_a_bad_candidate_is_recorded_and_the_incumbent_stands(monkeypatch, tmp_path, spoil, status, detail):
    sabotage(monkeypatch, spoil)
    fused, x = wb.fuse(chain, **UNFUSED), matrix()
    result = wb.search(fused, (x,), budget=3, objective="estimate", checkpoint=tmp_path / "c.json")
    assert list(result.trials.status) == ["baseline", status, status]
    assert result.recipe == fused.explain(x).recipe
    assert list(result.pareto.trial) == [1]
    assert detail in result.trials.detail[1]
    assert detail in (tmp_path / "c.json.diagnostics/trial-2/error.txt").read_text()
    with pytest.raises(wb.WorkbenchError, match="no usable plan"):
        result.fused_for(2)


def test_diagnostics_that_cannot_be_written_cost_nothing(monkeypatch, tmp_path):
    sabotage(monkeypatch, idle)
    (tmp_path / "c.json.diagnostics").write_text("in the way")
    result = wb.search(
        wb.fuse(chain), (matrix(),), budget=3, objective="estimate", checkpoint=tmp_path / "c.json"
    )
    assert result.trials.detail[1:].str.contains("diagnostics could not be written").all()
    assert not result.changes


@pytest.mark.parametrize(("spoil", "error"), [(unbuildable, wb.ToolchainError), (idle, wb.WorkbenchError)])
def test_a_bad_baseline_is_an_error(monkeypatch, spoil, error):
    sabotage(monkeypatch, spoil, baseline=True)
    with pytest.raises(error):
        wb.search(wb.fuse(chain), (matrix(),), objective="estimate")


def test_a_function_that_writes_its_argument_is_searched_on_copies():
    def step(x, rate):
        x *= rate
        return x

    x = matrix()
    result = wb.search(wb.fuse(step, threads=1), (x, 0.5), budget=3)
    assert set(result.trials.check) == {"identical"}
    np.testing.assert_array_equal(x, matrix())


def test_a_captured_array_is_checked_and_left_as_it_was(monkeypatch):
    total = np.zeros(96, np.float32)

    def accumulate(x):
        total[:] += x[0]

    result = wb.search(wb.fuse(accumulate), (matrix(),), budget=1)
    assert list(result.trials.check) == ["identical"]
    sabotage(monkeypatch, lambda executable: dataclasses.replace(executable, steps=()), baseline=True)
    with pytest.raises(wb.WorkbenchError, match="wrong answer: total"):
        wb.search(wb.fuse(accumulate), (matrix(),), budget=1)
    assert not total.any()


def test_a_winner_that_ties_in_the_replay_claims_no_speed_up(scripted_times):
    scripted_times(lambda name: {"candidate": 0.5, "winner": 0.995}.get(name, 1.0))
    result = wb.search(wb.fuse(softmax, **UNFUSED), (matrix(),), budget=2)
    assert (result.winner, result.improved, result.speedup) == (2, False, 1)
    assert "no speed-up is claimed" in repr(result)


def test_fp8_scales_stay_in_every_trial_and_set_the_answer():
    scales = {"0.fp8/left_scale": "2^-4", "0.fp8/right_scale": "2^-4"}
    args = matrix(16, 32), matrix(32, 32)
    fused = wb.fuse(lambda x, w: x @ w + 1, recipe=wb.Recipe(scales, fuse=False))
    result = wb.search(fused, args, budget=3, objective="estimate")
    for trial in (1, 2, 3):
        assert scales.items() <= result.fused_for(trial).explain(*args).recipe.items()


def test_a_saved_recipe_rebuilds_the_same_sources(tmp_path):
    spec = wb.Spec((256, 512), np.float32)
    result = plan_only(softmax, options=UNFUSED, budget=6)
    (tmp_path / "best.json").write_text(result.recipe.to_json())
    rebuilt = wb.fuse(softmax, recipe=tmp_path / "best.json").explain(spec)
    assert result.changes
    assert rebuilt.executable == result.best.explain(spec).executable


def test_the_pareto_front_is_exactly_the_undominated_trials():
    result = plan_only(softmax, options=UNFUSED, budget=24)
    points = set(zip(result.trials.peak_bytes, result.trials.full_estimate, strict=True))
    front = [p for p in points if not any(q != p and q[0] <= p[0] and q[1] <= p[1] for q in points)]
    assert list(zip(result.pareto.peak_bytes, result.pareto.full_estimate, strict=True)) == sorted(front)
    picked = result.fused_for(result.pareto.trial.iloc[0]).explain(wb.Spec((256, 512), np.float32))
    assert picked.peak_bytes == min(points)[0]


def test_no_trial_exceeds_the_memory_budget():
    budget = 256 * 512 * 4 + 20_000
    result = plan_only(softmax, options={"memory_budget": budget}, budget=24)
    assert result.trials.peak_bytes.max() <= budget


def test_a_search_can_be_watched_stopped_and_run_further():
    search = Search(wb.fuse(softmax), (wb.Spec((256, 512), np.float32),), objective="estimate")
    stop, seen = threading.Event(), []

    def watch(trial):
        seen.append((trial.number, len(search.result().trials)))
        if trial.number == 3:
            stop.set()

    assert search.run(8, on_trial=watch, stop=stop).stop_reason == "stopped"
    assert seen == [(1, 1), (2, 2), (3, 3)]
    assert search.run(8).trials.equals(plan_only(softmax, budget=8).trials)


def test_no_trial_starts_once_the_time_is_up():
    result = plan_only(double, seconds=0)
    assert (result.stop_reason, len(result.trials)) == ("seconds", 1)
