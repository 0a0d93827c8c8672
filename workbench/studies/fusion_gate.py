"""The gate that fusing must not cost time: default plans against one kernel per operation."""

from collections.abc import Sequence

import pandas as pd

from workbench.decisions.recipe import Recipe
from workbench.evidence.archive import Run
from workbench.evidence.checking import Reference
from workbench.evidence.comparison import compare
from workbench.evidence.gates import Gate
from workbench.evidence.workloads import Workload
from workbench.fused import fuse
from workbench.process.cores import default_threads


def fused_against_unfused(cases: Sequence[Workload], repetitions: int, at_most: float) -> Gate:
    """In every case, at one thread and at all."""
    names, threads = [case.name for case in cases], sorted({1, default_threads()})
    return Gate(
        "fused against unfused, worst case",
        "fused",
        ["unfused"],
        names,
        threads,
        repetitions,
        "worst",
        at_most,
    )


def measure_gate(
    run: Run, gate: Gate, cases: Sequence[Workload], *, scale: float, seed: int, rounds: int
) -> pd.DataFrame:
    """Declare `gate` and record all that it calls for. The table has each repetition's fused / unfused."""
    run.declare(gate)
    ratios = {}
    for case in cases:
        args = case.inputs(seed, scale)
        reference = Reference(case.function, args)
        for threads in gate.threads:
            plans = {
                name: fuse(case.function, threads=threads, recipe=recipe, fallback="error")
                for name, recipe in (("unfused", Recipe.unfused()), ("fused", None))
            }
            measured = []
            for repetition in range(gate.repetitions):
                comparison = compare(plans, args, reference=reference, rounds=rounds, sample_seconds=0.004)
                run.record(case.name, comparison, threads=threads, repetition=repetition, group=case.group)
                measured.append(comparison.ratio("fused").median)
            ratios[case.name, threads] = measured
            print(
                f"{case.name:<18} {threads} thread(s):", *(f"{ratio:.3f}" for ratio in measured), flush=True
            )
        for name, plan in plans.items():
            run.add_plan(case.name, name, plan, case, seed=seed, scale=scale)
    index = pd.MultiIndex.from_tuples(list(ratios), names=["case", "threads"])
    return pd.DataFrame(list(ratios.values()), index=index).rename_axis(columns="repetition")
