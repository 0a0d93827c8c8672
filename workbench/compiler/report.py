"""What `Fused.explain` returns."""

from __future__ import annotations

import math
import pkgutil
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from workbench.compiler.attribution import Attribution
from workbench.compiler.eager import eager_seconds
from workbench.compiler.loops import LoopReport, loops_of
from workbench.compiler.pieces import Piece
from workbench.compiler.planner import Plan
from workbench.compiler.timeline import Memory
from workbench.decisions.keys import trace_order
from workbench.decisions.ledger import Decision, describe_seconds
from workbench.decisions.recipe import Recipe
from workbench.ir.executable import Executable, Source
from workbench.ir.executable_text import format_executable
from workbench.ir.graph import SourceLine
from workbench.ir.graph_text import print_graph
from workbench.ir.kernel import Kernel
from workbench.ir.nest import Nest
from workbench.ir.schedule import Host
from workbench.ir.schedule_text import print_schedule
from workbench.process.cores import default_threads
from workbench.process.forks import cached_property

if TYPE_CHECKING:
    import pandas as pd

#: Of each list, a terminal shows this many entries.
_PRINTED_ENTRIES = 20


class KernelReport(NamedTuple):
    name: str
    source: str
    sha256: str
    lines: tuple[SourceLine, ...]
    estimated_seconds: float  # of one run
    runs: int = 1  # in one call; more inside a loop or in slices, and a guess where data ends the loop
    kernel_start: int = 0  # where in `source` the helpers end

    @property
    def key(self) -> str:
        """Its name in recipes."""
        return self.name.removeprefix("kernel_")

    def __repr__(self) -> str:
        return f"<{self.name} {self.sha256[:12]}, lines {[line.number for line in self.lines]}>"


class Fallback(NamedTuple):
    """A call that is left to the host library."""

    function: str
    line: SourceLine | None


class Report:
    """A plan, explained. Making one runs no kernel, and all its times are estimates."""

    def __init__(self, plan: Plan, threads: int | None, memory_budget: int | None = None) -> None:
        self.memory_budget = memory_budget
        self.sizes = ""  # which are run-time values or why none is, if that was ever in question
        self._plan, self._threads = plan, threads or default_threads()

    @property
    def plan(self) -> Plan:
        return self._plan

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
    def estimated_eager_seconds(self) -> float:
        return eager_seconds(self._plan.traced, self._plan.policy)

    @property
    def estimated_compile_seconds(self) -> float:
        """With an empty cache."""
        policy = self._plan.policy
        statements = {
            piece.printed[key].source: kernel.work.statements
            for piece in self._plan.pieces
            for key, kernel in piece.mapped.items()
        }
        starts = len(statements) * policy.compile_kernel_seconds
        return starts + sum(statements.values()) * policy.compile_statement_seconds

    @property
    def calls_to_repay(self) -> int | None:
        """How many calls save as much time as compiling takes, by estimate. None if calls save nothing."""
        saved = self.estimated_eager_seconds - self.estimated_seconds
        return math.ceil(self.estimated_compile_seconds / saved) if saved > 0 else None

    @cached_property
    def attribution(self) -> Attribution:
        return Attribution(self._plan.pieces)

    @cached_property
    def kernels(self) -> list[KernelReport]:
        """One for each launch that the executable lists, in order."""
        described: dict[str, KernelReport] = {}
        reports = []
        for kernel, _, piece, _, runs, _ in self._plan.listed():
            if isinstance(kernel, Kernel | Nest):
                if kernel.key not in described:
                    described[kernel.key] = _kernel_report(kernel, piece, self.attribution)
                reports.append(described[kernel.key]._replace(runs=runs))
        return reports

    @cached_property
    def kernels_by_key(self) -> dict[str, KernelReport]:
        """Each kernel once, in order of first launch. Its `runs` counts all its launches."""
        merged: dict[str, KernelReport] = {}
        for kernel in self.kernels:
            earlier = merged[kernel.key].runs if kernel.key in merged else 0
            merged[kernel.key] = kernel._replace(runs=earlier + kernel.runs)
        return merged

    @cached_property
    def loops(self) -> list[LoopReport]:
        """The loops that were traced once, in the program's order, each before those inside it."""
        return loops_of(self._plan)

    @property
    def fallbacks(self) -> list[Fallback]:
        statements = (statement for piece in self._plan.pieces for statement in piece.schedule.statements)
        return [Fallback(s.call.function, s.origin.line) for s in statements if isinstance(s, Host)]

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
                str(d.key),
                d.family,
                d.verdict,
                d.reason,
                str(d.line or ""),
                d.separate_cost,
                d.fused_cost,
                math.nan if (delta := self.memory.peak_delta(d)) is None else delta,
            )
            for d in self._decisions_in_order()
        ]
        columns = ["key", "family", "verdict", "reason", "line", "separate_cost", "fused_cost", "peak_delta"]
        return pd.DataFrame(rows, columns=columns)

    @property
    def forms(self) -> dict[str, str]:
        """The program as text, in each of its three forms."""
        pieces = self._plan.pieces

        def each(text_of: Callable[[Piece], str]) -> str:
            heading = "# a piece with {} call(s)\n" if len(self._plan.linked.calls) > 1 else ""
            return "\n\n".join(heading.format(calls) + text_of(piece) for piece, calls in pieces.items())

        return {
            "graph": each(lambda piece: print_graph(piece.graph)),
            "schedule": each(lambda piece: print_schedule(piece.schedule)),
            "executable": format_executable(self.executable),
        }

    def _decisions_in_order(self) -> list[Decision]:
        return sorted(self._plan.decisions, key=lambda decision: trace_order(decision.key))

    def _repr_html_(self) -> str:
        # By name: views are built on this module, and load only in a notebook.
        return str(pkgutil.resolve_name("workbench.views.report:report_html")(self))

    def __repr__(self) -> str:
        ours, eager = map(describe_seconds, (self.estimated_seconds, self.estimated_eager_seconds))
        repay = self.calls_to_repay
        repaid = (
            "which no number of calls repays" if repay is None else f"repaid after {_counted(repay, 'call')}"
        )
        text = [
            f"{_counted(len(self.kernels), 'kernel')} for {self._plan.target.name}",
            f"  time:    estimated {ours} a call; eager NumPy estimated {eager}",
            f"  compile: estimated {describe_seconds(self.estimated_compile_seconds)}, {repaid}",
            f"  memory:  {self.memory}",
            *([f"  sizes:   {self.sizes}"] if self.sizes else []),
        ]
        text += _section("Loops", [_describe_loop(loop) for loop in self.loops], "loops")
        text += _section("Kernels", [_describe_kernel(kernel) for kernel in self.kernels], "kernels")
        hosted = [f"{function}  {line or ''}".rstrip() for function, line in self.fallbacks]
        text += _section("Left to the host library", hosted, "fallbacks")
        decisions = self._decisions_in_order()
        tally = ", ".join(
            f"{count} {verdict}" for verdict, count in Counter(d.verdict for d in decisions).items()
        )
        notable = [
            f"{d.key} {d.verdict}: {d.reason}" + (f"\n    {d.line}" if d.line else "")
            for d in decisions
            if d.verdict != "accepted" or d.key.option.restructures
        ]
        return "\n".join(text + _section(f"Decisions: {tally}", notable, "decisions", always=bool(decisions)))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _describe_loop(loop: LoopReport) -> str:
    indent = "  " * loop.depth
    return f"{indent}{loop.line or loop.key}\n    {indent}{loop.described_trips}; {loop.described_form}"


def _describe_kernel(kernel: KernelReport) -> str:
    runs = f", {kernel.runs:,} times" if kernel.runs > 1 else ""
    heading = f"{kernel.name}: estimated {describe_seconds(kernel.estimated_seconds)}{runs}"
    return "\n    ".join([heading, *map(str, kernel.lines)])


def _section(title: str, entries: list[str], attribute: str, always: bool = False) -> list[str]:
    shown = [f"  {entry}" for entry in entries[:_PRINTED_ENTRIES]]
    if len(entries) > len(shown):
        shown.append(f"  and {len(entries) - len(shown):,} more in .{attribute}")
    return ["", title, *shown] if entries or always else []


def _kernel_report(kernel: Kernel | Nest, piece: Piece, attribution: Attribution) -> KernelReport:
    printed = piece.printed[kernel.key]
    source, start = Source(printed.source), printed.contents.kernel_start
    seconds = piece.policy.seconds(piece.work_of(kernel))
    # A kernel that only copies is cited for what it stores.
    stored = [store.buffer for store in kernel.stores] if isinstance(kernel, Kernel) else []
    cited = tuple(sorted(attribution.lines[kernel.key] or {b.origin.line for b in stored if b.origin.line}))
    name = f"kernel_{kernel.key}"
    return KernelReport(name, source.text, source.sha256, cited, seconds, kernel_start=start)
