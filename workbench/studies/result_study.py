"""The parts of the `results` experiment beyond the comparison with the peers."""

import contextlib
import io
from collections.abc import Sequence
from typing import Any

import pandas as pd

from workbench.evidence.archive import Run
from workbench.evidence.arguments import private_copy, same_bits
from workbench.evidence.checking import Reference, Verdict
from workbench.evidence.comparison import compare_prepared, timed_with_reset
from workbench.evidence.gates import Gate, with_verdict
from workbench.evidence.timing import Timed
from workbench.evidence.workloads import Workload, resolve, select
from workbench.fused import fuse
from workbench.process.cores import default_threads
from workbench.studies.peak import fused_multiply_adds
from workbench.studies.peers.throughput import OURS

_ONE_STEP = "one step at a time"
_SHARE_OF_PEAK = 0.85


class ResultStudy:
    def __init__(self, run: Run, *, scale: float, seed: int, rounds: int) -> None:
        self._run, self._scale, self._seed, self._rounds = run, scale, seed, rounds

    def declare_against_numba(self, cases: Sequence[Workload]) -> None:
        self._declare("worst case against numba", "numba", cases, "worst", 1.1)

    def _declare(
        self, name: str, against: str, cases: Sequence[Workload], aggregation: Any, limit: float
    ) -> None:
        names = [case.name for case in cases]
        self._run.declare(Gate(name, OURS, [against], names, [default_threads()], 1, aggregation, limit))

    def whole_programs(self, names: Sequence[str]) -> pd.DataFrame:
        cases, rows = select(names), {}
        self._declare("whole programs against numpy, geomean", "numpy", cases, "geomean", 1 / 10)
        for case in cases:
            with contextlib.redirect_stdout(io.StringIO()):  # some of them print
                reference = Reference(case.function, case.inputs(self._seed, self._scale))
                shared, timed, checks = private_copy(reference.args), {}, {}
                for name, function in (OURS, fuse(case.function)), ("numpy", case.function):
                    checks[name] = reference.judge(function(*shared), shared)
                    timed[name] = timed_with_reset(function, shared, reference.args)
                rows[case.name] = self._record(case, timed, checks, "numpy")
        return self._table("programs", rows)

    def time_tiles(self) -> pd.DataFrame:
        """The plans must give the same bits. The tests compare them with NumPy, which would take minutes
        here.
        """
        cases, rows = select(["stencils"]), {}
        self._declare("worst stencil against one step at a time", _ONE_STEP, cases, "worst", 1 / 1.8)
        for case in cases:
            args, tiled = case.inputs(self._seed, self._scale), fuse(case.function, fallback="error")
            keys = [key for key in tiled.explain(*args).recipe if key.endswith("/steps")]
            plain, twins = (
                fuse(case.function, recipe=dict.fromkeys(keys, 1), fallback="error"),
                private_copy(args),
            )
            tiled(*args)
            plain(*twins)
            verdict = Verdict(
                "identical" if all(map(same_bits, args, twins)) else "wrong", "against each other"
            )
            timed = {OURS: Timed(tiled, args), _ONE_STEP: Timed(plain, args)}
            rows[case.name] = self._record(case, timed, dict.fromkeys(timed, verdict), _ONE_STEP)
        return self._table("stencils", rows)

    def share_of_peak(self) -> pd.DataFrame:
        """The products' operations in each second, over those of bare multiply-adds in the same rounds."""
        peak, most = fused_multiply_adds()
        rows = {}
        for case in map(resolve, ("attention", "mlp_block")):
            args, fused = case.inputs(self._seed, self._scale), fuse(case.function, fallback="error")
            width = args[1].shape[-2] if case.name == "attention" else args[3].shape[-1]
            operations = 4.0 * args[0].size * width  # two products
            timed = {"peak": Timed(peak, ()), OURS: Timed(fused, args)}
            comparison = compare_prepared(timed, {}, rounds=2 * self._rounds, sample_seconds=0.03)
            share = operations / most / comparison.ratio(OURS).median
            rates = {
                "GFLOP/s": operations / comparison.seconds(OURS),
                "peak GFLOP/s": most / comparison.seconds("peak"),
            }
            rows[case.name] = {name: rate / 1e9 for name, rate in rates.items()} | {"share": share}
            claim = f"{case.name} reaches {share:.0%} of the peak; at least {_SHARE_OF_PEAK:.0%}"
            self._run.note(with_verdict(claim, share >= _SHARE_OF_PEAK))
        return self._table("peak", rows)

    def _record(
        self, case: Workload, timed: dict[str, Timed], checks: dict[str, Verdict], other: str
    ) -> dict[str, Any]:
        comparison = compare_prepared(timed, checks, rounds=self._rounds, sample_seconds=0.02)
        self._run.record(case.name, comparison, group=case.group)
        times = {f"{name} ms": comparison.seconds(name) * 1e3 for name in timed}
        return {"check": checks[OURS].grade, **times, "speed-up": comparison.ratio(other).median}

    def _table(self, name: str, rows: dict[str, dict[str, Any]]) -> pd.DataFrame:
        table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")
        self._run.add_table(name, table)
        return table
