"""Planned peaks against measured ones, and what a memory budget costs."""

import tracemalloc
from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from workbench.errors import BudgetError, WorkbenchError
from workbench.evidence.arguments import private_copy
from workbench.evidence.checking import Reference
from workbench.evidence.gates import with_verdict
from workbench.evidence.workloads import Workload
from workbench.fused import fuse

MEGABYTE = 1_000_000


def measured_peak(function: Callable[..., Any], args: Sequence[Any]) -> int:
    """The most that `tracemalloc` sees a call add. An earlier call pays for compiling and for imports."""
    function(*private_copy(tuple(args)))
    own, was_tracing = private_copy(tuple(args)), tracemalloc.is_tracing()
    tracemalloc.start()
    try:
        tracemalloc.reset_peak()
        before = tracemalloc.get_traced_memory()[0]
        function(*own)
        return tracemalloc.get_traced_memory()[1] - before
    finally:
        if not was_tracing:
            tracemalloc.stop()


def peak_table(cases: Sequence[Workload], scale: float, seed: int) -> pd.DataFrame:
    """Each default plan's peak in bytes: planned and measured, and eager NumPy's, modelled and measured."""
    rows = {}
    for case in cases:
        args, fused = case.inputs(seed, scale), fuse(case.function, fallback="error")
        memory = fused.explain(*args).memory
        measured, eager = measured_peak(fused, args), measured_peak(case.function, args)
        rows[case.name] = {
            "planned": memory.peak_bytes,
            "measured": measured,
            "scratch": memory.scratch_bytes,
            "eager_modelled": memory.eager_peak_bytes,
            "eager_measured": eager,
            "accurate": abs(memory.peak_bytes - measured) <= max(0.05 * measured, MEGABYTE),
            "within_eager": memory.peak_bytes <= eager + MEGABYTE + memory.scratch_bytes,
        }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")


def summarize_peaks(peaks: pd.DataFrame) -> str:
    def tally(claim: str, column: str) -> str:
        missed = peaks.index[~peaks[column]]
        exceptions = f" (not {', '.join(missed)})" if len(missed) else ""
        return with_verdict(f"{claim}: {len(peaks) - len(missed)} of {len(peaks)}{exceptions}", missed.empty)

    worst = int((peaks.planned - peaks.measured).abs().max())
    lines = [
        tally("peak_bytes within 5% or 1 MB of the measured peak", "accurate"),
        tally("peak_bytes at most eager NumPy's measured peak, 1 MB and scratch", "within_eager"),
        f"The largest gap between peak_bytes and the measured peak is {worst:,} bytes.",
    ]
    return "\n".join(lines)


def budget_table(cases: Sequence[Workload], shares: Sequence[float], scale: float, seed: int) -> pd.DataFrame:
    """Budgets that leave each program its outputs and a share of what else its default plan takes."""
    if not all(0 <= share <= 1 for share in shares):
        raise WorkbenchError(f"shares must be between 0 and 1, not {list(shares)}")
    rows = []
    for case in cases:
        args = case.inputs(seed, scale)
        default, reference = fuse(case.function).explain(*args), Reference(case.function, args)
        outputs = default.memory.output_bytes
        for share in shares:
            budget = outputs + int(share * (default.peak_bytes - outputs))
            row: dict[str, Any] = {"case": case.name, "share": share, "budget": budget, "fits": False}
            rows.append(row)
            fused = fuse(case.function, memory_budget=budget, fallback="error")
            try:
                report = fused.explain(*args)
            except BudgetError:
                continue
            added = sorted({key.option.name for key in report.plan.requested.typed_keys()})
            row |= {
                "fits": True,
                "planned": report.peak_bytes,
                "measured": measured_peak(fused, args),
                "estimated_slowdown": report.estimated_seconds / default.estimated_seconds,
                "remedies": ", ".join(added),
                "correct": reference.check(fused).ok,
            }
    columns = [
        "case",
        "share",
        "budget",
        "fits",
        "planned",
        "measured",
        "estimated_slowdown",
        "remedies",
        "correct",
    ]
    return pd.DataFrame(rows, columns=columns).set_index(["case", "share"])


def summarize_budgets(budgets: pd.DataFrame) -> str:
    met = budgets[budgets.fits]
    over = int(max([0, *(met.measured - met.budget)]))
    return (
        f"{len(met)} of {len(budgets)} budgets got a plan, and the rest BudgetError. "
        f"{int(met.correct.sum())} of those plans keep the numerical contract. "
        f"The measured peak, Python's own objects included, passed a budget by at most {over:,} bytes."
    )
