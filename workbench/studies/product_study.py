"""Measures generated matrix products, and the two rewrites that spare them work."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from workbench.evidence.archive import Run
from workbench.evidence.checking import Reference
from workbench.evidence.comparison import compare
from workbench.evidence.gates import Gate
from workbench.evidence.workloads import Workload, resolve
from workbench.evidence.workloads.workload import Draw, Tensor
from workbench.fused import fuse
from workbench.process.cores import default_threads
from workbench.studies.memory_study import measured_peak
from workbench.studies.peers.throughput import OURS, RIVALS
from workbench.studies.workloads.builtin import GROUPS


def declare_goals(run: Run, peers: Sequence[str]) -> None:
    threads, rivals = [default_threads()], [name for name in RIVALS if name in peers]
    products = [case.name for case in GROUPS["products"]]
    goals = [
        ("plain products against NumPy's BLAS, geomean", ["numpy"], products, 1 / 0.9),
        ("attention against the faster of inductor and xla", rivals, ["attention"], 1 / 2.2),
        ("attention against sdpa", ["sdpa"] if "sdpa" in peers else [], ["attention"], 1.05),
        ("mlp_block against the faster of inductor and xla", rivals, ["mlp_block"], 1.0),
    ]
    for name, against, cases, limit in goals:
        if against:
            run.declare(Gate(name, OURS, against, cases, threads, aggregation="geomean", at_most=limit))


def attention_peaks(run: Run, positions: int) -> pd.DataFrame:
    """For one head, since eager NumPy holds several arrays of positions squared."""
    attention = resolve("attention").function
    args = tuple(np.random.default_rng(0).standard_normal((3, 1, positions, 64), np.float32))
    ours, eager = (measured_peak(f, args) for f in (fuse(attention, fallback="error"), attention))
    table = pd.DataFrame(
        [{"positions": positions, "measured peak": ours, "eager peak": eager, "eager / ours": eager / ours}]
    )
    run.add_table("attention_peak", table)
    print(
        f"attention at {positions:,} positions peaks at {ours:,} bytes, 1/{eager / ours:.0f} of eager NumPy's"
    )
    return table


def _diagonal(a: Tensor, b: Tensor) -> Tensor:
    return np.diagonal(a @ b) + 1


def _log_sum_exp(x: Tensor) -> Tensor:
    highest = np.max(x, axis=-1, keepdims=True)
    return np.log(np.sum(np.exp(x - highest), axis=-1, keepdims=True)) + highest


def _attention_over(keys: int) -> Workload:
    def draw(source: Draw) -> tuple[Tensor, ...]:
        return source.normal(np.float32, (4, 1024, 64), (4, keys, 64), (4, keys, 64))

    return Workload(f"attention_{keys}_keys", "online", resolve("attention").function, draw)


#: Each case's group is the recipe option that switches its rewrite.
_REWRITTEN = (
    Workload("diagonal", "footprint", _diagonal, lambda d: d.normal(np.float32, (1000, 1000), (1000, 1000))),
    Workload("log_sum_exp", "online", _log_sum_exp, lambda d: d.normal(np.float32, (4, 4_000_000))),
    *map(_attention_over, (32, 512, 8192)),
)


def with_and_without(run: Run, *, scale: float, rounds: int) -> pd.DataFrame:
    """Each rewrite forced on and off, beside what the planner would have chosen."""
    rows = []
    for case in _REWRITTEN:
        args = case.inputs(0, scale)
        default = fuse(case.function, fallback="error").explain(*args).recipe
        keys = [key for key in default.typed_keys() if key.option.name == case.group]
        if not keys:
            run.note(f"{case.name} is too small at this scale to raise the question")
            continue
        plans = {
            name: fuse(case.function, recipe=dict.fromkeys(keys, name == "on"), fallback="error")
            for name in ("off", "on")
        }
        comparison = compare(plans, args, reference=Reference(case.function, args), rounds=rounds)
        run.record(case.name, comparison, group=case.group)
        peaks = {f"peak {name}": plan.explain(*args).peak_bytes for name, plan in plans.items()}
        rows.append(
            {
                "case": case.name,
                "chosen": default[keys[0]],
                "on / off": comparison.ratio("on").median,
                **peaks,
            }
        )
        print(
            f"{case.name:<22} chosen: {default[keys[0]]!s:<6} on / off: {comparison.ratio('on').median:.3f}",
            flush=True,
        )
    table = pd.DataFrame(rows).set_index("case")
    run.add_table("rewrites", table)
    return table
