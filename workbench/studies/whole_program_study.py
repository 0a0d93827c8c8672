"""Whole programs with one decorator, beside NumPy and beside versions that were divided by hand."""

import contextlib
import io
from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from workbench.evidence.archive import Run
from workbench.evidence.arguments import private_copy
from workbench.evidence.checking import Reference
from workbench.evidence.comparison import compare_prepared, timed_with_reset
from workbench.evidence.gates import Gate, with_verdict
from workbench.evidence.workloads import Workload
from workbench.fused import fuse
from workbench.process.cores import default_threads
from workbench.studies.peers import cold_calls
from workbench.studies.peers.throughput import OURS
from workbench.studies.workloads import by_hand

_SAMPLE_SECONDS = 0.02
_MOST_FOR_FIRST_CALL = 3.0


class WholeProgramStudy:
    def __init__(self, run: Run, cases: Sequence[Workload], *, scale: float, seed: int) -> None:
        self._run, self._cases, self._scale, self._seed = run, cases, scale, seed
        self._by_hand = {
            case.name: by_hand.VERSIONS[case.name] for case in cases if case.group == "interrupted"
        }
        names, threads = [case.name for case in cases], [default_threads()]
        run.declare(Gate("against numpy, geomean", OURS, ["numpy"], names, threads, 1, "geomean", 1 / 3))
        run.declare(Gate("worst case against numpy", OURS, ["numpy"], names, threads, 1, "worst", 1.05))
        if divided := list(self._by_hand):
            run.declare(
                Gate("worst case against by hand", OURS, ["by hand"], divided, threads, 1, "worst", 1.15)
            )

    def throughput(self, rounds: int) -> pd.DataFrame:
        """Check and time every case. The table has milliseconds, and our speed-up over each rival."""
        with contextlib.redirect_stdout(io.StringIO()):  # the programs print
            rows = {case.name: self._measure(case, rounds) for case in self._cases}
        table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")
        self._run.add_table("whole_programs", table)
        return table

    def _measure(self, case: Workload, rounds: int) -> dict[str, Any]:
        reference, fused = Reference(case.function, case.inputs(self._seed, self._scale)), fuse(case.function)
        variants: dict[str, Callable[..., Any]] = {OURS: fused, "numpy": case.function}
        if case.name in self._by_hand:
            variants["by hand"] = self._by_hand[case.name]
        shared, timed, checks = private_copy(reference.args), {}, {}
        for name, function in variants.items():
            checks[name] = reference.judge(function(*shared), shared)
            timed[name] = timed_with_reset(function, shared, reference.args)
            if not checks[name].ok:
                self._run.note(f"{case.name}: the result of {name} is INVALID. {checks[name].detail}")
        comparison = compare_prepared(timed, checks, rounds=rounds, sample_seconds=_SAMPLE_SECONDS)
        plan = self._run.add_plan(case.name, OURS, fused, case, seed=self._seed, scale=self._scale)
        self._run.record(case.name, comparison, group=case.group)
        return (
            {"parts": len(plan.get("parts", [plan])), "check": checks[OURS].grade, "noise": comparison.noise}
            | {f"{name} ms": comparison.seconds(name) * 1e3 for name in timed}
            | {f"over {name}": comparison.ratio(name).median for name in timed if name != OURS}
        )

    def first_calls(self) -> pd.DataFrame:
        """How many seconds longer the first call takes than the second, with an empty cache."""
        seconds = {
            case.name: cold_calls.first_call_beyond_later(case, self._scale, self._seed)
            for case in self._cases
        }
        table = pd.Series(seconds, name="first call, beyond a later one").rename_axis("case").to_frame()
        self._run.add_table("first_call_seconds", table)
        worst = max(seconds, key=seconds.__getitem__)
        text = (
            f"First calls cost up to {seconds[worst]:.2f} s more ({worst}); under {_MOST_FOR_FIRST_CALL:g} s"
        )
        self._run.note(with_verdict(text, seconds[worst] < _MOST_FOR_FIRST_CALL))
        return table
