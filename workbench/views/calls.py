"""One real call: the user's source by where each line ran, then the obstacles and the parts."""

from markupsafe import Markup

from workbench.evidence.calls.compiled import How
from workbench.evidence.calls.report import CallReport, LineReport
from workbench.views.code import listing
from workbench.views.markup import View, chip, folded, link, note, number, row, table, tag, view
from workbench.views.source import passages
from workbench.views.style import BLUE, GREY, ORANGE, counted, duration
from workbench.views.tables import MOST_ROWS, citation, fact, left_out

_COLOURS: dict[How, str] = {"kernel": BLUE, "host": GREY, "python": ORANGE}
_PLACES: dict[How, str] = {"kernel": "in kernels", "host": "in host calls", "python": "in Python"}


def call_html(report: CallReport) -> View:
    return view(*call_sections(report))


def call_sections(report: CallReport) -> list[Markup]:
    facts = [fact("measured time", duration(report.seconds))]
    facts += [fact(label, f"{report.seconds_in(how) / report.seconds:.0%}") for how, label in _PLACES.items()]
    if report.compile_seconds:
        facts.append(fact("compiling, besides", duration(report.compile_seconds)))
    return [tag("div", *facts, classes="wb-facts"), _source(report), _obstacles(report), _parts(report)]


def _source(report: CallReport) -> Markup:
    ran = {each.line[:2]: each for each in report.line_reports}
    rows = []
    for file, lines in passages([each.line for each in report.line_reports if each.line.number]):
        rows.append(tag("div", file, classes="wb-heading"))
        rows += [_line(at, text, ran.get((file, at)), report.seconds) for at, text in lines.items()]
    return listing(rows, "wb-wrapped") if rows else note("The function has no source text to show.")


def _line(at: int, text: Markup, line: LineReport | None, total: float) -> Markup:
    gutter, body = tag("span", at, classes="wb-gutter"), tag("span", text, classes="wb-text")
    if line is None:
        return tag("div", gutter, body)
    if line.parts:
        body = link("part", line.parts[0], text, classes="wb-text")
    chips = (chip(how, _COLOURS[how]) for how in _COLOURS if how in line.seconds)
    share = tag(
        "span", f"{line.total / total:.0%}", classes="wb-share", style=f"--share:{line.total / total:.0%}"
    )
    return tag(
        "div",
        *(gutter, body, tag("span", *chips, classes="wb-chips"), share),
        classes="wb-tinted",
        style=f"--colour:{_COLOURS[line.how]}",
        title="; ".join([duration(line.total), *(reason.text for reason in line.reasons)]),
    )


def _obstacles(report: CallReport) -> Markup:
    if not (obstacles := report.obstacles):
        return Markup()
    rows = (
        row(
            citation(line.line if line else report.name),
            number(duration(line.seconds.get("python")) if line else "", label="in Python"),
            tag("td", reason.text, tag("div", reason.remedy, classes="wb-note")),
        )
        for line, reason in obstacles[:MOST_ROWS]
    )
    listed = table(["line", ">in Python", "why, and what to do"], rows, "wb-stacking")
    rest = left_out(len(obstacles) - MOST_ROWS, "obstacle", "see .lines")
    return folded(counted(len(obstacles), "obstacle"), listed, rest, is_open=True)


def _parts(report: CallReport) -> Markup:
    if not report.compiled:
        return note("Nothing was compiled.")
    rows = (
        row(
            link("part", at, part.name, classes="wb-mono"),
            *(number(f"{count:,}") for count in (part.runs, len(part.report.kernels))),
            number(duration(part.seconds)),
        )
        for at, part in enumerate(report.compiled)
    )
    listed = table(["part", ">runs", ">kernels", ">measured time"], rows)
    return folded(counted(len(report.compiled), "compiled part"), listed, is_open=True)
