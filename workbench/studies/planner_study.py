"""Whether the planner's estimates rank plans as the clock does, and how long planning takes."""

import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from workbench.compiler import Options, plan_graph
from workbench.compiler.linking.forms import does_work
from workbench.compiler.planner import Plan, plan
from workbench.decisions.recipe import Recipe, dropping_stale
from workbench.errors import RecipeError, WorkbenchError
from workbench.evidence.archive import Run
from workbench.evidence.checking import Reference
from workbench.evidence.comparison import compare
from workbench.evidence.gates import with_verdict
from workbench.evidence.timing import seconds_from_process
from workbench.evidence.workloads import Workload
from workbench.evidence.workloads.workload import Tensor
from workbench.fused import fuse, trace_call
from workbench.ir.graph import Graph
from workbench.targets import target_named

FEWEST_PLANS = 8
_LEAST_CORRELATION = 0.8

_ATTEMPTS_PER_PLAN = 6

#: A plan that is estimated this much slower than the unfused one would only use up the experiment's time.
_SLOWEST = 4


def distinct_plans(graph: Graph, count: int, seed: int) -> dict[str, Plan]:
    """The default plan, the unfused one, and plans with random decisions flipped, each with other kernels."""
    plans = {
        "default": plan(graph, target_named("cpu")),
        "unfused": plan(graph, target_named("cpu"), recipe=Recipe.unfused()),
    }
    slowest, rng = _SLOWEST * plans["unfused"].estimated_seconds, random.Random(seed)
    seen = {found.executable.sources + found.executable.steps for found in plans.values()}
    for _ in range(count * _ATTEMPTS_PER_PLAN):
        if len(plans) >= count:
            break
        base = plans[rng.choice(["default", "default", "unfused"])]
        keys = [decision.key for decision in base.decisions if base.settings[decision.key].alternatives]
        if len(keys) < FEWEST_PLANS:  # too few fusions to tell plans apart, so mappings vary too
            keys = [key for key, setting in base.settings.items() if setting.alternatives]
        flipped = rng.sample(keys, rng.randint(min(len(keys), 1), (len(keys) + 1) // 2))
        recipe = base.requested.updated({key: rng.choice(base.settings[key].alternatives) for key in flipped})
        try:
            found, _ = dropping_stale(partial(plan, graph, target_named("cpu")), recipe, kept=flipped[:1])
        except RecipeError:
            continue
        identity = found.executable.sources + found.executable.steps
        if identity not in seen and found.estimated_seconds <= slowest:
            seen.add(identity)
            plans[f"flipped {len(plans) - 1}"] = found
    return plans


def ranking_table(run: Run, cases: Sequence[Workload], count: int, scale: float, seed: int) -> pd.DataFrame:
    """The estimated and the measured seconds of `count` distinct plans of each program, on all threads."""
    if count < 3:
        raise WorkbenchError(f"ranking takes at least 3 plans, not {count}")
    rows = []
    for case in cases:
        args = case.inputs(seed, scale)
        plans = distinct_plans(trace_call(fuse(case.function), args).graph, count, seed)
        variants = {name: fuse(case.function, recipe=p.recipe, fallback="error") for name, p in plans.items()}
        reference = Reference(case.function, args)
        comparison = compare(variants, args, reference=reference, rounds=6, sample_seconds=0.002)
        run.record(f"{case.name}, ranked plans", comparison, group=case.group)
        rows += [
            (case.name, name, p.estimated_seconds, comparison.seconds(name)) for name, p in plans.items()
        ]
    return pd.DataFrame(rows, columns=["case", "plan", "estimated", "measured"])


def rank_correlations(ranking: pd.DataFrame) -> pd.DataFrame:
    """Spearman's coefficient for each program."""
    rows = [
        (case, len(plans), plans.estimated.rank().corr(plans.measured.rank()))
        for case, plans in ranking.groupby("case", sort=False)
    ]
    return pd.DataFrame(rows, columns=["case", "plans", "correlation"]).set_index("case")


def summarize_ranking(correlations: pd.DataFrame) -> str:
    counted = correlations[correlations.plans >= FEWEST_PLANS].correlation
    if counted.empty:
        return f"No program had {FEWEST_PLANS} distinct plans, so there is no median rank correlation."
    statement = (
        f"Rank correlation of estimated and measured time over {len(counted)} programs with at least "
        f"{FEWEST_PLANS} plans: lowest {counted.min():.2f}, median {counted.median():.3f}"
    )
    return with_verdict(f"{statement}; at least {_LEAST_CORRELATION}", counted.median() >= _LEAST_CORRELATION)


def irregular_program(x: Tensor, y: Tensor, operations: int, seed: int) -> Tensor:
    """Random arithmetic with some shifts and row sums. Nothing in it repeats, so none of it can be rolled."""
    recent, state = [x, y], seed
    for _ in range(operations):
        state = (state * 1103515245 + 12345) % (1 << 31)
        kind, last, other = (state >> 8) % 64, recent[-1], recent[-1 - (state >> 16) % len(recent)]
        if kind == 0:
            value = last - np.sum(other, axis=-1, keepdims=True)
        elif kind == 1:
            value = last + other[::-1]
        elif kind < 8:
            value = np.tanh(last)
        else:
            value = (np.add, np.subtract, np.multiply, np.maximum)[kind % 4](last, other)
        recent = [*recent[-5:], value]
    return recent[-1]


def planning_table(sizes: Sequence[int], seed: int, repetitions: int = 3) -> pd.DataFrame:
    """The median seconds from a traced graph to a plan, and from there to printed sources."""
    rows = []
    for size in sizes:
        x = np.zeros((256, 256), np.float32)
        fused = fuse(lambda x, y, size=size: irregular_program(x, y, size, seed))
        graph, planning, printing = trace_call(fused, (x, x.copy())).graph, [], []
        for _ in range(repetitions):
            start = time.perf_counter()
            planned = plan_graph(graph, Options())
            middle = time.perf_counter()
            kernels = len(planned.executable.steps)
            planning.append(middle - start)
            printing.append(time.perf_counter() - middle)
        rows.append((sum(map(does_work, graph)), kernels, *map(statistics.median, (planning, printing))))
    return pd.DataFrame(rows, columns=["operations", "kernels", "planning_seconds", "printing_seconds"])


def shallow_water(u: Tensor, v: Tensor, h: Tensor, steps: int) -> None:
    """Each step has 51 array operations, and writes in place."""

    def inner(a: Tensor) -> Tensor:
        return a[1:-1, 1:-1]

    def along_x(a: Tensor) -> Tensor:
        return (a[2:, 1:-1] - a[:-2, 1:-1]) * 0.5

    def along_y(a: Tensor) -> Tensor:
        return (a[1:-1, 2:] - a[1:-1, :-2]) * 0.5

    def diffusion(a: Tensor) -> Tensor:
        return 0.1 * (a[2:, 1:-1] + a[:-2, 1:-1] + a[1:-1, 2:] + a[1:-1, :-2] - 4.0 * inner(a))

    for _ in range(steps):
        ux, vy, hx, hy = along_x(u), along_y(v), along_x(h), along_y(h)
        du = diffusion(u) - inner(u) * ux - inner(v) * along_y(u) - 9.8 * hx
        dv = diffusion(v) - inner(u) * along_x(v) - inner(v) * vy - 9.8 * hy
        dh = inner(h) * (ux + vy) + inner(u) * hx + inner(v) * hy
        u[1:-1, 1:-1] += 0.01 * du
        v[1:-1, 1:-1] += 0.01 * dv
        h[1:-1, 1:-1] -= 0.01 * dh


def _time_first_call(steps: int) -> None:
    fields = [np.random.default_rng(seed).uniform(0, 0.01, (64, 64)) for seed in range(3)]
    start = time.perf_counter()
    fuse(lambda u, v, h: shallow_water(u, v, h, steps), fallback="error")(*fields)
    print(time.perf_counter() - start)


def first_call_seconds(steps: int) -> float:
    """Of `shallow_water`, in a new process with an empty cache: tracing, planning, compiling and running."""
    code = f"from {__name__} import _time_first_call; _time_first_call({int(steps)})"
    with tempfile.TemporaryDirectory() as cache:
        return seconds_from_process("-c", code, WORKBENCH_CACHE=cache)
