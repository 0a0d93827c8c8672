"""Archived runs as a notebook shows them. Nothing that a run holds is executed."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from workbench.decisions.ledger import describe_bytes
from workbench.evidence.archive.findings import Finding, describe_unreadable
from workbench.evidence.archive.histories import History
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.reading import UNREADABLE, StoredRun
from workbench.evidence.archive.setting import format_parameters
from workbench.evidence.gates import format_factor
from workbench.views.code import MOST_LINES, highlighted, library_and_body, listing
from workbench.views.findings import headline, opening, run_stylesheet, status_badge
from workbench.views.markup import folded, link, note, number, row, table, tag
from workbench.views.style import counted, duration
from workbench.views.tables import MOST_ROWS, left_out
from workbench.views.trends import history_charts, started_at

_MOST_SOURCES = 24


def _styled(*children: object) -> Markup:
    return tag("div", tag("style", Markup(run_stylesheet())), *children, classes="wb-run")


def runs_table(root: Path, findings: Sequence[Finding], selected: StoredRun | None = None) -> Markup:
    if not findings:
        return note("There is no such run. `workbench run NAME` makes one.")
    rows = []
    for finding in findings[:MOST_ROWS]:
        run = finding.run
        name = link("run", run.name_in(root), tag("b", finding.experiment or run.id), title=run.id)
        when = tag("span", f" {started_at(finding.started)} ", classes="wb-quiet")
        state = "" if run.status == "complete" else status_badge(finding)
        parameters = tag("div", format_parameters(finding.parameters), classes="wb-quiet")
        described = tag("td", name, when, state, parameters, style="width:45%;overflow-wrap:anywhere")
        rows.append(row(described, headline(finding), selected=run == selected))
    return _styled(
        table(["run", "result"], rows), left_out(len(findings) - MOST_ROWS, "run", "narrow the filter")
    )


def run_details(finding: Finding, history: History | None = None) -> Markup:
    """Its finding and charts, and folded below them its history, timings and sources."""
    parts = [tag("p", tag("b", finding.run.id), " ", status_badge(finding), classes="wb-chosen-run")]
    try:
        parts.append(opening(finding, history.regressions_of(finding) if history else ()))
        if history:
            parts.append(folded(f"History of {len(history.findings)} runs", history_charts(history)))
        parts += _timings(finding.run), _sources(finding)
    except UNREADABLE as error:
        parts.append(tag("div", "\n".join([*finding.faults, describe_unreadable(error)]), classes="wb-fault"))
    return _styled(*parts)


def _timings(run: StoredRun) -> Markup:
    rows = [
        row(
            comparison["case"],
            number(comparison["threads"]),
            number(comparison["repetition"]),
            variant["variant"],
            number(duration(variant["seconds"])),
            number(format_factor(variant["speedup"])),
            variant["outcome"],
            variant["check"] or "",
        )
        for comparison in run.results["comparisons"]
        for variant in comparison["variants"]
    ]
    headings = ["case", ">threads", ">repetition", "variant", ">time", ">speed-up", "outcome", "check"]
    hidden = left_out(len(rows) - MOST_ROWS, "timing", "see archive.results")
    return (
        folded(counted(len(rows), "timing"), table(headings, rows[:MOST_ROWS]), hidden) if rows else Markup()
    )


def kernel_names(plan: Json) -> dict[str, str]:
    """For each of a plan's source files, the kernels that run it."""
    names: dict[str, dict[str, None]] = {}
    for kernel in plan["kernels"]:
        names.setdefault(kernel["source"], {})[kernel["name"]] = None
    return {file: ", ".join(found) for file, found in names.items()}


def _sources(finding: Finding) -> Markup:
    sections, total = [], 0
    for plan in finding.plans:
        names = kernel_names(plan)
        shown = list(names.items())[: max(_MOST_SOURCES - total, 0)]
        total += len(names)
        if shown:
            title = f"{plan['case']}, {plan['variant']}: peak {describe_bytes(plan['peak_bytes'])}"
            sections += [
                note(title),
                *(folded(name, _source(finding.run.read_text(file))) for file, name in shown),
            ]
    hidden = left_out(total - _MOST_SOURCES, "source", "see archive.kernels")
    return folded(counted(total, "kernel source"), *sections, hidden) if total else Markup()


def _source(text: str) -> Markup:
    library, body = library_and_body(text)
    lines = body.split("\n")
    code = listing(tag("div", line) for line in highlighted("\n".join(lines[:MOST_LINES]), "c"))
    code += left_out(len(lines) - MOST_LINES, "line", "see archive.kernels")
    return code + (folded("Library functions", listing([tag("div", library)])) if library else "")
