"""A report's loops: how each runs, and why it does not run otherwise."""

from markupsafe import Markup

from workbench.compiler.loops import LoopReport
from workbench.compiler.report import Report
from workbench.views.mappings import options_of
from workbench.views.markup import folded, row, table, tag
from workbench.views.style import cited, counted
from workbench.views.tables import MOST_ROWS, left_out, verdict_chip


def loops_section(report: Report, can_choose: bool = False) -> Markup:
    """Empty if the trace kept no loop. With `can_choose`, each loop has links to its other choices."""
    if not (loops := report.loops):
        return Markup()
    rows = [row(*_cells(report, loop, can_choose)) for loop in loops[:MOST_ROWS]]
    listed = table(["loop", "how it runs", "why", *["choices"] * can_choose], rows, "wb-stacking")
    hidden = left_out(len(loops) - MOST_ROWS, "loop", "see report.loops")
    return folded(counted(len(loops), "loop"), listed, hidden, is_open=True)


def _cells(report: Report, loop: LoopReport, can_choose: bool) -> list[Markup]:
    line = tag("div", cited(loop.line) or loop.key, classes="wb-mono")
    trips = tag("div", loop.described_trips, classes="wb-note")
    reasons = [
        tag("div", verdict_chip(each.verdict), tag("span", f"{each.key}: ", classes="wb-note"), each.reason)
        for each in loop.decisions
    ]
    cells = [
        tag("td", line, trips, style=f"padding-left:{0.5 + 1.2 * loop.depth:g}em"),
        tag("td", loop.described_form),
        tag("td", *reasons, classes="wb-reason"),
    ]
    settings = {each.key: report.plan.settings[each.key] for each in loop.decisions}
    choices = options_of({key: setting for key, setting in settings.items() if setting.alternatives})
    return cells + [tag("td", choices, classes="wb-choices")] * can_choose
