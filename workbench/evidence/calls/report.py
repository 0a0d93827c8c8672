"""What `explain_call` returns."""

import pkgutil
from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from workbench.compiler.report import Fallback, KernelReport, Report
from workbench.evidence.calls.compiled import How
from workbench.evidence.calls.reasons import Reason, Reasons
from workbench.evidence.calls.recording import Recording
from workbench.evidence.comparison import format_seconds
from workbench.frontends.citing import line_in
from workbench.fused import FusedCall, specializations_of
from workbench.ir.graph import SourceLine
from workbench.process.forks import cached_property

if TYPE_CHECKING:
    import pandas as pd

_PRINTED_LINES = 40


class LineReport(NamedTuple):
    line: SourceLine
    seconds: dict[How, float]
    parts: list[int]  # the places in `CallReport.parts` of those that compute it
    reasons: list[Reason]

    @property
    def how(self) -> How:
        """Where most of its time went."""
        return max(self.seconds, key=self.seconds.__getitem__)

    @property
    def total(self) -> float:
        return sum(self.seconds.values())


class CallReport:
    """One call, line by line. Its times are measured, and leave out compiling."""

    def __init__(self, recording: Recording) -> None:
        self.name = specializations_of(recording.fused).name
        self.result, self.compile_seconds = recording.result, recording.compile_seconds
        self.compiled = list(recording.compiled.values())
        in_parts = sum(part.seconds for part in self.compiled)
        self.seconds = in_parts + sum(recording.python.values()) + recording.other_seconds
        self._python, self._reasons = recording.python, Reasons(recording)

    @property
    def parts(self) -> list[FusedCall]:
        """Each compiled part once, with the arguments of its first run, as the call has left them."""
        return [part.call for part in self.compiled]

    @property
    def reports(self) -> list[Report]:
        return [part.report for part in self.compiled]

    @property
    def kernels(self) -> list[KernelReport]:
        return [kernel for report in self.reports for kernel in report.kernels]

    @property
    def fallbacks(self) -> list[Fallback]:
        """The calls that the parts leave to the host library."""
        return [fallback for report in self.reports for fallback in report.fallbacks]

    @cached_property
    def line_reports(self) -> list[LineReport]:
        seconds: dict[SourceLine, dict[How, float]] = defaultdict(lambda: defaultdict(float))
        parts: dict[SourceLine, dict[int, None]] = defaultdict(dict)
        for number, part in enumerate(self.compiled):
            for (line, how), share in part.seconds_by_line().items():
                seconds[line][how] += share
                parts[line][number] = None
            for line in part.lines:
                if line not in seconds and self._python:
                    seconds[line]["kernel"], parts[line][number] = 0.0, None
        reasons: dict[SourceLine, list[Reason]] = {}
        for (code, number), spent in self._python.items():
            line = line_in(code, number)
            found = self._reasons.of(line, code)
            if line in parts and not found[0].is_obstacle:  # Python only calls the part
                seconds[line][max(seconds[line], key=seconds[line].__getitem__)] += spent
            elif not line.text.startswith(("def ", "@")) or found[0].is_obstacle:
                seconds[line]["python"] += spent
                reasons[line] = found
        return [
            LineReport(line, dict(seconds[line]), list(parts[line]), reasons.get(line, []))
            for line in sorted(seconds)
        ]

    @property
    def obstacles(self) -> list[tuple[LineReport | None, Reason]]:
        """Each step that cannot be compiled, the dearest line first."""
        lines = sorted(self.line_reports, key=lambda line: -line.seconds.get("python", 0.0))
        found = [(line, reason) for line in lines for reason in line.reasons if reason.is_obstacle]
        return [*((None, reason) for reason in self._reasons.general), *found]

    @property
    def lines(self) -> "pd.DataFrame":
        rows = [
            (
                *each.line,
                each.how,
                each.total,
                each.total / self.seconds,
                "; ".join(reason.text for reason in each.reasons),
                " ".join(dict.fromkeys(reason.remedy for reason in each.reasons)),
            )
            for each in self.line_reports
        ]
        columns = ["file", "line", "text", "how", "seconds", "share", "reason", "remedy"]
        import pandas as pd

        return pd.DataFrame(rows, columns=columns)

    def seconds_in(self, how: How) -> float:
        return sum(line.seconds.get(how, 0.0) for line in self.line_reports)

    def _repr_html_(self) -> str:
        # By name: views are built on this module, and load only in a notebook.
        return str(pkgutil.resolve_name("workbench.views.calls:call_html")(self))

    def __repr__(self) -> str:
        text = [f"{self.name}: {format_seconds(self.seconds)}, in Python and {len(self.compiled)} part(s)"]
        dearest = sorted(self.line_reports, key=lambda line: -line.total)[:_PRINTED_LINES]
        for each in sorted(dearest, key=lambda line: line.line):
            text.append(f"  {each.how:<7}{each.total / self.seconds:>4.0%}  {each.line}")
        for line, reason in self.obstacles:
            text += ["", str(line.line) if line else self.name, f"  {reason.text}", f"  {reason.remedy}"]
        return "\n".join(text)
