"""What `Fused.explain` returns."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from workbench.ir.executable import Executable, Launch
from workbench.ir.executable_text import format_executable
from workbench.ir.graph import Graph, SourceLine
from workbench.ir.graph_text import print_graph
from workbench.ir.kernel import Fold, Kernel, Running
from workbench.ir.primitives import Cast, Elementwise
from workbench.ir.schedule import Host
from workbench.ir.schedule_text import print_schedule
from workbench.planning.decisions import describe_bytes
from workbench.planning.planner import Plan
from workbench.planning.recipe import Recipe, key_order
from workbench.planning.timeline import Memory
from workbench.runtime.host import default_threads

if TYPE_CHECKING:
    import pandas as pd


class KernelReport(NamedTuple):
    name: str
    source: str
    sha256: str
    lines: tuple[SourceLine, ...]
    estimated_seconds: float

    def __repr__(self) -> str:
        return f"<{self.name} {self.sha256[:12]}, lines {[line.number for line in self.lines]}>"


class Fallback(NamedTuple):
    """A call that is left to the host library."""

    function: str
    line: SourceLine | None


class Report:
    """A plan, explained. Making one runs no kernel, and all its times are estimates."""

    def __init__(self, traced: Graph, plan: Plan, threads: int | None) -> None:
        self._traced, self._plan, self._threads = traced, plan, threads or default_threads()

    @property
    def executable(self) -> Executable:
        return self._plan.executable

    @property
    def recipe(self) -> Recipe:
        return self._plan.recipe

    @property
    def estimated_seconds(self) -> float:
        return self._plan.estimated_seconds

    @cached_property
    def kernels(self) -> list[KernelReport]:
        plan = self._plan
        launches = [step for step in self.executable.steps if isinstance(step, Launch)]
        reports = []
        for kernel, launch in zip(plan.schedule.kernels, launches, strict=True):
            source, seconds = (
                self.executable.sources[launch.source],
                plan.policy.seconds(plan.mapped[kernel.key].work),
            )
            reports.append(KernelReport(launch.name, source.text, source.sha256, _lines_of(kernel), seconds))
        return reports

    @property
    def fallbacks(self) -> list[Fallback]:
        calls = (statement for statement in self._plan.schedule.statements if isinstance(statement, Host))
        return [Fallback(call.call.function, call.origin.line) for call in calls]

    @cached_property
    def memory(self) -> Memory:
        return Memory(self._plan, self._threads)

    @property
    def peak_bytes(self) -> int:
        return self.memory.peak_bytes

    @property
    def resident_bytes(self) -> int:
        return sum(map(len, self.executable.constants))

    @property
    def decisions(self) -> pd.DataFrame:
        import pandas as pd

        rows = [
            (
                d.key,
                d.family,
                d.verdict,
                d.reason,
                str(d.line or ""),
                d.separate_cost,
                d.fused_cost,
                self.memory.peak_delta(d),
            )
            for d in sorted(self._plan.decisions, key=lambda decision: key_order(decision.key))
        ]
        columns = ["key", "family", "verdict", "reason", "line", "separate_cost", "fused_cost", "peak_delta"]
        return pd.DataFrame(rows, columns=columns)

    @property
    def forms(self) -> dict[str, str]:
        """The program as text, in each of its three forms."""
        return {
            "graph": print_graph(self._plan.graph),
            "schedule": print_schedule(self._plan.schedule),
            "executable": format_executable(self.executable),
        }

    def __repr__(self) -> str:
        lines = [f"{len(self.kernels)} kernels, peak {describe_bytes(self.peak_bytes)}"]
        for kernel in self.kernels:
            lines += [kernel.name, *(f"  {line}" for line in kernel.lines)]
        lines += [
            f"{d.key}: {d.verdict}: {d.reason}" for d in self._plan.decisions if d.verdict != "accepted"
        ]
        return "\n".join(lines)


def _lines_of(kernel: Kernel) -> tuple[SourceLine, ...]:
    computed = [v for v in kernel.values() if isinstance(v.action, Elementwise | Cast | Fold | Running)]
    origins = [value.origin for value in computed] or [store.buffer.origin for store in kernel.stores]
    return tuple(sorted({origin.line for origin in origins if origin.line}))
