"""`profile`: the measured time and error of each step of a plan."""

import math
import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from workbench import compiler
from workbench.compiler.report import KernelReport, Report
from workbench.decisions.cost import Work
from workbench.errors import WorkbenchError
from workbench.evidence.arguments import private_copy
from workbench.evidence.profiling.errors import UNCHECKED, KernelError, kernel_errors
from workbench.evidence.profiling.steps import time_steps
from workbench.frontends.capture import TracedCall
from workbench.fused import Fused, options_of, trace_call
from workbench.ir.graph import SourceLine
from workbench.process.cores import default_threads

_FEWEST_RUNS, _SECONDS = 3, 0.25


class ProfiledKernel(NamedTuple):
    kernel: KernelReport  # its `runs` are counted, not expected
    seconds: float  # of all its launches in one call
    work: Work  # of one launch, as the cost model counts it
    error: KernelError


class ProfiledCall(NamedTuple):
    """A call that is left to the host library."""

    function: str
    line: SourceLine | None
    seconds: float


@dataclass(frozen=True, repr=False)
class Profile:
    report: Report
    kernels: list[ProfiledKernel]
    calls: list[ProfiledCall]
    runs: int
    threads: int

    @property
    def frame(self) -> pd.DataFrame:
        """Operations and bytes are the cost model's counts. `seconds` and the errors are measured."""
        rows = [
            (
                kernel.name,
                seconds,
                kernel.estimated_seconds * kernel.runs,
                work.operations,
                work.bytes,
                *error,
                kernel.runs,
            )
            for kernel, seconds, work, error in self.kernels
        ]
        columns = [
            "name",
            "seconds",
            "estimated_seconds",
            "operations",
            "bytes",
            "error",
            "error_ulps",
            "checked",
            "runs",
        ]
        hosted = [(call.function, call.seconds, *[math.nan] * 7) for call in self.calls]
        return pd.DataFrame([*rows, *hosted], columns=columns)

    def __repr__(self) -> str:
        return self.frame.to_string()

    def _repr_html_(self) -> str:
        # By name: views are built on this module, and load only in a notebook.
        return str(pkgutil.resolve_name("workbench.views.profiles:profile_html")(self))


def profile(fused: Fused, args: Sequence[Any]) -> Profile:
    """Run `fused(*args)` on copies of its arguments, and measure each step."""
    call = trace_call(fused, tuple(args))
    options = options_of(fused, call)
    return profile_plan(call, compiler.explain_graph(call.graph, options), options.threads)


def require_values(call: TracedCall) -> None:
    if call.guards.is_abstract:
        raise WorkbenchError("A Spec has no values to run on. To measure, give arrays in its place.")


def profile_plan(call: TracedCall, report: Report, threads: int | None) -> Profile:
    require_values(call)
    plan, executable = report.plan, report.executable
    if executable.target != "cpu":
        raise WorkbenchError("Kernels are profiled one by one only on the CPU. Use Nsight Compute on a GPU.")
    steps = time_steps(call, report, threads, _FEWEST_RUNS, _SECONDS)
    errors = kernel_errors(plan, private_copy(call.inputs), threads)
    kernels = [
        ProfiledKernel(
            kernel._replace(runs=steps.launches[key]),
            steps.launched[key],
            plan.mapped[key].work,
            errors.get(key, UNCHECKED),
        )
        for key, kernel in report.kernels_by_key.items()
    ]
    calls = [ProfiledCall(*site, seconds) for site, seconds in steps.hosted.items()]
    return Profile(report, kernels, calls, steps.runs, threads or default_threads())
