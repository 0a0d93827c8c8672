"""Gradients beside JAX and Inductor, under a memory budget, and in training."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from workbench.evidence.archive import Run
from workbench.evidence.checking import Verdict
from workbench.evidence.comparison import Comparison, compare_prepared
from workbench.evidence.gates import Gate, with_verdict
from workbench.evidence.timing import Timed
from workbench.frontends.nested import map_nested
from workbench.gradients import value_and_grad
from workbench.process.cores import default_threads
from workbench.studies.peers.gradients import Loss, by_inductor, by_jax, largest_error, weighed
from workbench.studies.peers.throughput import OURS
from workbench.studies.workloads import suite
from workbench.studies.workloads.time_loops import TIME_LOOPS

_SAMPLE_SECONDS = 0.02
_AGREEMENT = 1e-9
_LARGEST_TIMED_ERROR = 1e-3  # against float64, of a gradient that is timed in float32
_BUDGET_SHARE = 0.1  # of the history
_TRAINED_STEPS, _LARGEST_DRIFT = 30, 1e-4
_MODELS = ("mlp", "transformer")

LOSSES = {
    loss.workload.name: loss
    for loss in (*map(weighed, suite.WORKLOADS), *(Loss(loop.workload, loop=loop) for loop in TIME_LOOPS))
}


class GradientStudy:
    def __init__(
        self, run: Run, names: Sequence[str], *, peers: Sequence[str], scale: float, seed: int, rounds: int
    ) -> None:
        """No `names` stands for all losses. JAX is always needed, as the reference."""
        self._run, self._peers, self._scale, self._seed, self._rounds = run, peers, scale, seed, rounds
        self._losses = [LOSSES[name] for name in names or LOSSES]
        cases, threads = [loss.workload.name for loss in self._losses], [default_threads()]
        if peers:
            run.declare(
                Gate("against the faster peer, geomean", OURS, peers, cases, threads, 1, "geomean", 1 / 1.5)
            )
        run.declare(
            Gate(
                "in a tenth of the memory",
                "budget",
                ["unbounded"],
                ["wave in a budget"],
                threads,
                at_most=1.6,
            )
        )
        if "inductor" in peers:
            run.declare(Gate("training against inductor", OURS, ["inductor"], _MODELS, threads, at_most=1.0))

    def _compared(
        self, case: str, calls: Mapping[str, Callable[[], Any]], errors: Mapping[str, float], limit: float
    ) -> Comparison:
        checks = {
            name: Verdict("close" if error <= limit else "wrong", error=error)
            for name, error in errors.items()
        }
        timed = {name: Timed(call) for name, call in calls.items()}
        comparison = compare_prepared(timed, checks, rounds=self._rounds, sample_seconds=_SAMPLE_SECONDS)
        self._run.record(case, comparison)
        return comparison

    def _table(self, name: str, rows: Mapping[str, Mapping[str, Any]]) -> pd.DataFrame:
        table = pd.DataFrame.from_dict(dict(rows), orient="index").rename_axis("case")
        self._run.add_table(name, table)
        return table

    def throughput(self) -> pd.DataFrame:
        table = self._table("gradients", {loss.workload.name: self._measure(loss) for loss in self._losses})
        worst = table["error in float64"].max()
        self._run.note(
            with_verdict(
                f"Agreement with jax.grad in float64: {worst:.1e}; at most {_AGREEMENT:g}",
                worst <= _AGREEMENT,
            )
        )
        return table

    def _measure(self, loss: Loss) -> dict[str, Any]:
        case, fused = loss.workload, value_and_grad(loss.workload.function)
        args = case.inputs(self._seed, self._scale)
        wide = map_nested(lambda x: x.astype(float) if x.dtype.kind == "f" else x, args)
        expected = by_jax(loss, wide)()
        agreement = largest_error(value_and_grad(case.function)(*wide), expected)
        makers = {"xla": by_jax, "inductor": functools.partial(by_inductor, threads=default_threads())}
        calls = {OURS: lambda: fused(*args), **{peer: makers[peer](loss, args) for peer in self._peers}}  # type: ignore[operator]
        errors = {name: largest_error(call(), expected) for name, call in calls.items()}
        comparison = self._compared(case.name, calls, errors, _LARGEST_TIMED_ERROR)
        self._run.add_plan(case.name, OURS, fused, args)
        print(case.name, flush=True)
        return {"error in float64": agreement, **_times(comparison, calls)}

    def budget(self) -> pd.DataFrame:
        """The wave with its whole history, and in a tenth of that."""
        case = LOSSES["wave"].workload
        args = case.inputs(self._seed, self._scale)
        history = len(args[2]) * args[1][0].nbytes
        functions = {"unbounded": value_and_grad(case.function)}
        functions["budget"] = value_and_grad(
            case.function, memory_budget=max(int(history * _BUDGET_SHARE), 1 << 20)
        )
        calls = {name: functools.partial(fused, *args) for name, fused in functions.items()}
        errors = {name: largest_error(call(), calls["unbounded"]()) for name, call in calls.items()}
        comparison = self._compared("wave in a budget", calls, errors, _AGREEMENT)
        rows = {
            name: {
                "peak MB": self._run.add_plan("wave in a budget", name, fused, args)["peak_bytes"] / 1e6,
                "ms": comparison.seconds(name) * 1e3,
            }
            for name, fused in functions.items()
        }
        return self._table("budget", rows)

    def training(self, batch: int) -> pd.DataFrame:
        """`drift` is the largest relative difference from eager's loss over the first steps."""
        from workbench.studies.training import task, training_step

        backends, rows = (
            {OURS: "workbench", "eager": None} | {peer: peer for peer in self._peers if peer == "inductor"},
            {},
        )
        for model in _MODELS:
            steps = {name: training_step(task(model, batch), backend) for name, backend in backends.items()}
            curves = {name: np.array([step() for _ in range(_TRAINED_STEPS)]) for name, step in steps.items()}
            drifts = {
                name: float(np.abs(curve / curves["eager"] - 1).max()) for name, curve in curves.items()
            }
            rows[model] = {
                "drift": drifts[OURS],
                **_times(self._compared(model, steps, drifts, _LARGEST_DRIFT), steps),
            }
        return self._table("training", rows)


def _times(comparison: Comparison, names: Mapping[str, Any]) -> dict[str, float]:
    speedups = {f"over {name}": comparison.ratio(name).median for name in names if name != OURS}
    return {f"{name} ms": comparison.seconds(name) * 1e3 for name in names} | speedups
