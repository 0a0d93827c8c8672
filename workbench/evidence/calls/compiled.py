"""One compiled part of a call, and how its time falls on the user's lines."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from workbench.compiler.report import Fallback, Report
from workbench.evidence.profiling.steps import time_steps
from workbench.frontends.capture import TracedCall
from workbench.fused import FusedCall, options_of, specializations_of
from workbench.ir.graph import SourceLine
from workbench.process.forks import cached_property

How = Literal["kernel", "host", "python"]

_PROFILING_SECONDS = 0.02


@dataclass
class Compiled:
    """A part of a divided function, or a fused function that compiled whole."""

    name: str
    call: FusedCall  # with the arguments of its first run
    traced: TracedCall
    lines: list[SourceLine]  # where its own statements begin
    runs: int = 0
    seconds: float = 0.0

    @cached_property
    def report(self) -> Report:
        return specializations_of(self.call.fused).explain(self.traced)

    def seconds_by_line(self) -> dict[tuple[SourceLine, How], float]:
        """Steps share the time as they do on copies of the inputs. A kernel's lines share its equally."""
        weights: dict[tuple[SourceLine, How], float] = defaultdict(float)
        for lines, how, weight in self._steps():
            for line in lines:
                weights[line, how] += weight / len(lines)
        if not (total := sum(weights.values())):
            return {(line, "kernel"): self.seconds / len(self.lines) for line in self.lines}
        return {key: self.seconds * weight / total for key, weight in weights.items()}

    def _steps(self) -> list[tuple[list[SourceLine], How, float]]:
        report = self.report
        launched, hosted = dict.fromkeys(report.kernels_by_key, 1.0), dict.fromkeys(report.fallbacks, 1.0)
        if len(launched) + len(hosted) > 1 and report.executable.target == "cpu":
            threads = options_of(self.call.fused).threads
            with suppress(Exception):  # the call may have left its arrays unfit for another run
                times = time_steps(self.traced, report, threads, 1, _PROFILING_SECONDS)
                launched, hosted = times.launched, {Fallback(*at): each for at, each in times.hosted.items()}
        kernels = report.kernels_by_key
        return [
            *((list(kernels[key].lines) or self.lines, "kernel", each) for key, each in launched.items()),
            *(([line] if line else self.lines, "host", each) for (_, line), each in hosted.items()),
        ]
