"""Why each line that ran in Python was not compiled."""

from collections import defaultdict
from types import CodeType
from typing import NamedTuple

from workbench.evidence.calls.recording import Recording
from workbench.evidence.calls.remedies import NOT_FOLLOWED, NOTHING_TO_DO, remedy_for
from workbench.frontends.citing import line_in
from workbench.fused import specializations_of
from workbench.ir.graph import SourceLine
from workbench.parts.division import Division
from workbench.parts.generating import HELPERS

_NO_WORK = "it does no arithmetic on arrays"
_NOT_FOLLOWED = "Python or a library calls this function, which is not followed there"
_UNDIVIDED = (
    "it cannot be divided, since it has no source text, is asynchronous or looks at its own variables"
)


class Reason(NamedTuple):
    text: str
    remedy: str
    is_obstacle: bool = False  # the line itself cannot be compiled


class Reasons:
    def __init__(self, recording: Recording) -> None:
        self._by_line: dict[SourceLine, list[Reason]] = defaultdict(list)
        self._followed: set[CodeType] = set()
        #: Those that belong to no line that ran.
        self.general: list[Reason] = []
        for fused in recording.interpreted.values():
            own = specializations_of(fused)
            for division in own.program.divisions:
                self._add_division(division)
            if own.program.stand_in(own.function) is None and not own.program.divisions and own.failures:
                cause = own.failures[-1]
                self.general.append(Reason(f"{own.name}: {cause}; and {_UNDIVIDED}", remedy_for(cause), True))
            known = {division.name_of(site) for division in own.program.divisions for site in division.sites}
            for name in dict(own.options.part_recipes).keys() - known:
                remedy = "The name of a part changes when its lines move within the function. Search again."
                self.general.append(Reason(f"part_recipes names {name!r}, which is no part", remedy, True))
        for site, reason in recording.declined.items():
            self._add_declined(site.owner.syntax.code, range(site.lineno, site.last_line + 1), reason)

    def of(self, line: SourceLine, code: CodeType) -> list[Reason]:
        """`code` ran the line. Obstacles come first, and of several with one remedy only the first."""
        found: dict[str, Reason] = {}
        for reason in self._by_line.get(line, ()):
            found.setdefault(reason.remedy, reason)
        if found:
            return sorted(found.values(), key=lambda reason: not reason.is_obstacle)
        is_followed = code in self._followed or HELPERS in code.co_freevars or code.co_name.endswith("comp>")
        if is_followed:
            return [Reason(_NO_WORK, NOTHING_TO_DO)]
        return [
            Reason(_UNDIVIDED, self.general[0].remedy)
            if self.general
            else Reason(_NOT_FOLLOWED, NOT_FOLLOWED)
        ]

    def _add_division(self, division: Division) -> None:
        code = division.syntax.code
        self._followed.add(code)
        for numbers, reason, is_obstacle in division.remarks:
            if not is_obstacle:
                self._add_declined(code, numbers, reason)
                continue
            cause, _, place = reason.partition(" (at ")
            lines = [line_in(code, number) for number in numbers]
            own = [line for line in lines if place.startswith(f"{line.file}:{line.number}:")]
            if own or not place:
                self._by_line[(own or lines)[0]].append(Reason(cause, remedy_for(cause), True))
            else:
                where = place.partition(": ")[0]
                text = f"it leads to {where}, where {cause}"
                self._by_line[lines[0]].append(Reason(text, f"See {where}. {remedy_for(cause)}"))

    def _add_declined(self, code: CodeType, numbers: range, reason: str) -> None:
        for number in numbers if reason else ():
            self._by_line[line_in(code, number)].append(Reason(reason, remedy_for(reason)))
