"""Programs with loops, beside NumPy and beside Numba on the same text."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from workbench.errors import TraceError
from workbench.evidence.archive import Run
from workbench.evidence.arguments import private_copy
from workbench.evidence.checking import Reference, Verdict
from workbench.evidence.comparison import compare_prepared, format_seconds, timed_with_reset
from workbench.evidence.gates import Gate, with_verdict
from workbench.evidence.workloads import Workload
from workbench.fused import fuse
from workbench.process.cores import default_threads
from workbench.studies.peers import cold_calls, numba_same_text
from workbench.studies.peers.libraries import PEERS
from workbench.studies.peers.throughput import OURS
from workbench.studies.workloads.program import Program

_SAMPLE_SECONDS = 0.008
_LONGER = 10
_STARTS = 3  # of which the quickest counts, since other work on the machine only ever adds
_SLOWEST_FIRST_CALL = 2.0
#: Compiling "costs the same" if it grows by no more than this share, or these seconds.
_SAME_SHARE, _SAME_SECONDS = 0.25, 0.1


class LoopStudy:
    """Numba compiles and is checked first, since the gates name the cases that it accepts."""

    def __init__(self, run: Run, cases: Sequence[Workload], *, numba: bool, scale: float, seed: int) -> None:
        self._run, self._cases, self._scale, self._seed = run, cases, scale, seed
        self._references = {case.name: Reference(case.function, case.inputs(seed, scale)) for case in cases}
        self._numba: dict[str, tuple[numba_same_text.Compiled, Verdict]] = {}
        self._refused: set[str] = set()
        if numba and not PEERS["numba"].is_installed:
            run.note("numba is skipped: it is not installed (the `peers` extra has it)")
        elif numba:
            for case in cases:
                self._try_numba(case)
        self._declare_gates()

    def _try_numba(self, case: Workload) -> None:
        reference = self._references[case.name]
        compiled = numba_same_text.compiled(case.function, reference.args)
        if isinstance(compiled, str):
            self._run.note(f"{case.name}: Numba does not accept the text. {compiled}")
            return
        args = private_copy(reference.args)
        result = numba_same_text.with_scalar_types_of(reference.result, compiled.function(*args))
        if (verdict := reference.judge(result, args)).grade == "wrong":
            self._run.note(f"{case.name}: Numba is left out. {verdict.detail}")
        else:
            self._numba[case.name] = compiled, verdict

    def _declare_gates(self) -> None:
        def declare(title: str, rival: str, names: list[str], aggregation: Any, limit: float | None) -> None:
            if names:
                gate = Gate(title, OURS, [rival], names, [default_threads()], 1, aggregation, limit)
                self._run.declare(gate)

        names, accepted = [case.name for case in self._cases], list(self._numba)
        gated = [case.name for case in self._cases if case.group in ("nests", "control")]
        declare("nests + control against numpy, geomean", "numpy", gated, "geomean", 1 / 20)
        declare("all cases against numpy, geomean", "numpy", names, "geomean", None)
        declare("worst case against numba", "numba", accepted, "worst", 1.25)
        declare("accepted cases against numba, geomean", "numba", accepted, "geomean", 1 / 1.5)

    def throughput(self, rounds: int) -> pd.DataFrame:
        """Check and time every case. The table has milliseconds, and our speed-up over each rival."""
        rows = {}
        for number, case in enumerate(self._cases, 1):
            print(f"[{number}/{len(self._cases)}] ", end="")
            try:
                rows[case.name] = self._measure(case, rounds)
            except TraceError as error:
                self._refused.add(case.name)
                self._run.note(f"{case.name} does not compile: {error}")
        table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")
        self._run.add_table("loops", table)
        whole, count = sum(not row["host calls"] for row in rows.values()), len(self._cases)
        self._run.note(with_verdict(f"Compiled whole, with no host call: {whole} of {count}", whole == count))
        return table

    def _measure(self, case: Workload, rounds: int) -> dict[str, Any]:
        reference, fused = self._references[case.name], fuse(case.function, fallback="error")
        shared = private_copy(reference.args)  # one placement in memory for all, so that none is favoured
        variants: dict[str, Callable[..., Any]] = {OURS: fused, "numpy": case.function}
        timed, checks = {}, {}
        for name, function in variants.items():
            checks[name] = reference.judge(function(*shared), shared)
            timed[name] = timed_with_reset(function, shared, reference.args)
        if not checks[OURS].ok:  # verification fails the run, once the other cases have had their turn
            self._run.note(f"{case.name}: our result is INVALID. {checks[OURS].detail}")
        if case.name in self._numba:
            compiled, checks["numba"] = self._numba[case.name]
            compiled.function(*shared)
            timed["numba"] = timed_with_reset(compiled.function, shared, reference.args)
        comparison = compare_prepared(timed, checks, rounds=rounds, sample_seconds=_SAMPLE_SECONDS)
        plan = self._run.add_plan(case.name, OURS, fused, case, seed=self._seed, scale=self._scale)
        self._run.record(case.name, comparison, group=case.group)
        times = ", ".join(f"{name} {format_seconds(comparison.seconds(name))}" for name in timed)
        print(f"{case.name:<21}{len(plan['kernels'])} kernel(s), {checks[OURS].grade}: {times}", flush=True)
        return (
            {"group": case.group, "kernels": len(plan["kernels"]), "host calls": plan["fallbacks"]}
            | {"check": checks[OURS].grade, "noise": comparison.noise}
            | {f"{name} ms": comparison.seconds(name) * 1e3 for name in timed}
            | {f"over {name}": comparison.ratio(name).median for name in timed if name != OURS}
        )

    def first_calls(self) -> pd.DataFrame:
        """Seconds in a new process with an empty cache. `compiling` is all of a first call but the run."""
        rows = {}
        for case in self._cases:
            if case.name in self._refused:
                continue
            row = rows[case.name] = {"first call": cold_calls.first_call(case, self._scale, self._seed)}
            if isinstance(case, Program):
                timed = partial(cold_calls.compiling, case, self._scale, self._seed)
                pairs = [(timed(1), timed(_LONGER)) for _ in range(_STARTS)]
                row["compiling"], row["compiling, longer"] = map(min, zip(*pairs, strict=True))
            if case.name in self._numba:
                row["numba first call"] = self._numba[case.name][0].first_call
            print(f"{case.name:<21}" + ", ".join(f"{name} {value:.2f} s" for name, value in row.items()))
        table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")
        self._run.add_table("first_call_seconds", table)
        if rows:
            self._judge_first_calls(table)
        return table

    def _judge_first_calls(self, table: pd.DataFrame) -> None:
        first = table["first call"]
        self._run.note(
            with_verdict(
                f"First calls: up to {first.max():.2f} s ({first.idxmax()}); under {_SLOWEST_FIRST_CALL:g} s",
                first.max() < _SLOWEST_FIRST_CALL and not self._refused,
            )
        )
        if "compiling, longer" in table:
            pairs = table[["compiling", "compiling, longer"]].dropna()
            allowed = np.maximum(_SAME_SHARE * pairs["compiling"], _SAME_SECONDS)
            same = int((pairs["compiling, longer"] - pairs["compiling"] <= allowed).sum())
            self._run.note(
                with_verdict(
                    f"Compiling for {_LONGER} times the steps takes at most {_SAME_SHARE:.0%} or "
                    f"{_SAME_SECONDS:g} s more: {same} of {len(pairs)}",
                    same == len(pairs) and not self._refused,
                )
            )
