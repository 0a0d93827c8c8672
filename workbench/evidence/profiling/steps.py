"""Times each step of a plan for the CPU, on copies of a call's inputs."""

import statistics
import time
from collections import Counter, defaultdict
from typing import NamedTuple

from workbench import runtime
from workbench.compiler.report import Report
from workbench.evidence.arguments import private_copy
from workbench.frontends.capture import TracedCall
from workbench.ir.graph import SourceLine
from workbench.ir.schedule import Check, Host

_MOST_RUNS = 200


class StepTimes(NamedTuple):
    """Medians over the runs, for one call."""

    launched: dict[str, float]  # by the kernel's key
    launches: Counter[str]
    hosted: dict[tuple[str, SourceLine | None], float]  # by function and line
    runs: int


def time_steps(
    call: TracedCall, report: Report, threads: int | None, fewest_runs: int, seconds: float
) -> StepTimes:
    """It goes on for about `seconds`, or for `fewest_runs` if those take longer."""
    runner, originals = runtime.load_on_cpu(report.executable, threads), call.inputs
    inputs = private_copy(originals)
    runner(*inputs)  # the first call faults its pages in
    runs: list[list[tuple[float, int]]] = []
    deadline = time.perf_counter() + seconds
    while len(runs) < fewest_runs or (len(runs) < _MOST_RUNS and time.perf_counter() < deadline):
        for layout, ours, original in zip(report.executable.inputs, inputs, originals, strict=True):
            if layout.written:
                ours[...] = original
        runs.append(runner.profile(*inputs))

    times = StepTimes(defaultdict(float), Counter(), defaultdict(float), len(runs))
    for number, step in report.plan.numbered_steps().items():
        statement, median = step.statement, statistics.median(run[number][0] for run in runs)
        if isinstance(statement, Host):
            times.hosted[statement.call.function, statement.origin.line] += median
        elif not isinstance(statement, Check):
            times.launched[statement.key] += median
            times.launches[statement.key] += runs[0][number][1]
    return times
