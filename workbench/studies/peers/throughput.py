"""Times default plans beside NumPy, the peers and a plain copy."""

import functools
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import numpy as np
import pandas as pd

from workbench.errors import WorkbenchError
from workbench.evidence.archive import Run
from workbench.evidence.arguments import private_copy
from workbench.evidence.checking import Reference, Verdict
from workbench.evidence.comparison import Comparison, compare_prepared, format_seconds, timed_with_reset
from workbench.evidence.gates import Gate
from workbench.evidence.timing import Timed
from workbench.evidence.workloads import Workload
from workbench.frontends.nested import labelled_leaves
from workbench.fused import fuse
from workbench.process.cores import default_threads
from workbench.spelling import suggestion
from workbench.studies.peers.libraries import PEERS
from workbench.studies.workloads.builtin import GROUPS

OURS = "workbench"
#: The headline is against the faster of these two in each case.
RIVALS = ("inductor", "xla")
_SAMPLE_SECONDS = 0.008
#: Below this, waking a Python thread takes longer than its share of a copy.
_SHARED_COPY_BYTES = 4 << 20

_GROUP_SETS = {
    "chain + rows + science": ("chain", "rows", "science"),
    "suite": ("suite",),
    "awkward + pipeline": ("awkward", "pipeline"),
}


def installed(run: Run, names: Sequence[str]) -> list[str]:
    """Those of the named peers that can be imported. The run gets a note on each of the others."""
    for name in names:
        if name not in PEERS:
            raise WorkbenchError(f"There is no peer {name!r}. {suggestion(name, PEERS)}")
        if not PEERS[name].is_installed:
            run.note(f"{name} is skipped: {PEERS[name].module} is not installed (the `peers` extra has it)")
    return [name for name in names if PEERS[name].is_installed]


def declare_headlines(run: Run, cases: Sequence[Workload], peers: Sequence[str]) -> None:
    """Geometric means for each group and each usual set of groups, and the worst case of all."""
    names = [case.name for case in cases]
    sets = {}
    for group in dict.fromkeys(case.group for case in cases):
        members = [case.name for case in cases if case.group == group]
        sets[group if len(members) == len(GROUPS.get(group, members)) else f"part of {group}"] = members
    for title, groups in _GROUP_SETS.items():
        members = [case.name for group in groups for case in GROUPS[group]]
        if set(members) <= set(names):
            sets[title] = members
    threads, rivals = [default_threads()], [name for name in RIVALS if name in peers]
    run.declare(
        Gate("all cases against numpy, geomean", OURS, ["numpy"], names, threads, aggregation="geomean")
    )
    if rivals:
        against = f"the faster of {' and '.join(rivals)}" if len(rivals) > 1 else rivals[0]
        for title, members in sets.items():
            run.declare(
                Gate(
                    f"{title} against {against}, geomean",
                    OURS,
                    rivals,
                    members,
                    threads,
                    aggregation="geomean",
                )
            )
        run.declare(Gate(f"worst case against {against}", OURS, rivals, names, threads))


def benchmark(
    run: Run,
    cases: Sequence[Workload],
    peers: Sequence[str],
    *,
    scale: float,
    seed: int,
    rounds: int,
    table_name: str = "peers",
) -> pd.DataFrame:
    """Check and time every case.

    The table has milliseconds, our speed-up over the faster rival if one ran, and in `copy / ours` our speed
    as a share of the copy's.
    """
    rows = []
    for number, case in enumerate(cases, 1):
        args = case.inputs(seed, scale)
        fused = fuse(case.function, fallback="error")
        comparison = _compare(run, case, fused, args, peers, rounds)
        kernels = len(run.add_plan(case.name, OURS, fused, case, seed=seed, scale=scale)["kernels"])
        run.record(case.name, comparison, group=case.group)
        timed = [name for name in (OURS, "numpy", *peers, "copy") if name in comparison.variants]
        ratios = [comparison.ratio(name).median for name in RIVALS if name in timed]
        speedup, check = min(ratios, default=float("nan")), comparison.checks[OURS].grade
        rows.append(
            {"case": case.name, "group": case.group, "kernels": kernels, "check": check, "speed-up": speedup}
            | {f"{name} ms": comparison.seconds(name) * 1e3 for name in timed}
            | {"copy / ours": comparison.ratio("copy").median, "noise": comparison.noise}
        )
        shown = f"{speedup:5.2f}x" if ratios else ""
        times = ", ".join(f"{name} {format_seconds(comparison.seconds(name))}" for name in timed)
        print(
            f"[{number}/{len(cases)}] {case.name:<21}{shown}  {kernels} kernel(s), {check}: {times}",
            flush=True,
        )
    table = pd.DataFrame(rows).set_index("case").dropna(axis="columns", how="all")
    run.add_table(table_name, table)
    return table


def tiny_calls(run: Run, peers: Sequence[str], rounds: int) -> Comparison:
    """What a warm call costs when there is next to nothing to compute."""
    case = Workload(
        "tiny_call", "overhead", lambda x, y: x * y + x, lambda draw: draw.normal(np.float32, 8, 8)
    )
    comparison = _compare(run, case, fuse(case.function, fallback="error"), case.inputs(), peers, rounds)
    run.record(case.name, comparison, group=case.group)
    print(
        "tiny call:",
        ", ".join(f"{name} {format_seconds(comparison.seconds(name))}" for name in comparison.checks),
    )
    return comparison


def _compare(
    run: Run,
    case: Workload,
    fused: Callable[..., Any],
    args: tuple[Any, ...],
    peers: Sequence[str],
    rounds: int,
) -> Comparison:
    reference, shared = Reference(case.function, args), private_copy(args)
    timed: dict[str, Timed] = {}
    checks: dict[str, Verdict] = {}
    for name, function in (OURS, fused), ("numpy", case.function):
        checks[name] = reference.judge(function(*shared), shared)
        timed[name] = timed_with_reset(function, shared, args)
    if not checks[OURS].ok:  # verification fails the run, once the other cases have had their turn
        run.note(f"{case.name}: our result is INVALID. {checks[OURS].detail}")
    for name in peers:
        call = None
        try:
            call = PEERS[name].prepare(case, args, default_threads())
            if call is None:
                continue
            verdict = reference.judge(call.function(*call.args), args)
        except Exception as error:
            verdict = Verdict("wrong", f"{type(error).__name__}: {str(error).strip()[:200]}")
        if call is None or verdict.grade == "wrong":
            run.note(f"{case.name}: {name} is left out. {verdict.detail}")
        else:
            timed[name], checks[name] = Timed(*call), verdict
    timed["copy"] = _copy_of_same_bytes(args, reference.result)
    return compare_prepared(timed, checks, rounds=rounds, sample_seconds=_SAMPLE_SECONDS)


def _copy_of_same_bytes(args: tuple[Any, ...], result: Any) -> Timed:
    """NumPy's copy between warm buffers, which reads and writes as many bytes as the case."""
    moved = sum(getattr(leaf, "nbytes", 0) for _, leaf in labelled_leaves((args, result)))
    threads = default_threads() if moved >= _SHARED_COPY_BYTES else 1
    share = moved // 2 // threads
    first, *others = [(np.ones(share, np.uint8), np.ones(share, np.uint8)) for _ in range(threads)]

    def copy() -> None:
        started = [_copiers().submit(np.copyto, *pair) for pair in others]
        np.copyto(*first)
        wait(started)

    return Timed(copy, ())


@functools.cache
def _copiers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(default_threads())
