"""A report's decisions as a table, linked with the kernels that they shaped."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterable

from markupsafe import Markup

from workbench.compiler.report import Report
from workbench.decisions.keys import trace_order
from workbench.decisions.ledger import Decision
from workbench.ir.control import all_graphs
from workbench.ir.graph_text import describe_primitive
from workbench.views.kernels import ShownKernel, kernels_of
from workbench.views.markup import link, note, number, row, table, tag
from workbench.views.style import GREY, VERDICT_COLOURS, cited, counted, duration, is_priced, signed_bytes
from workbench.views.tables import MOST_ROWS, bars, left_out, verdict_chip

_MOST_CHIPS = 3


def tally(decisions: Iterable[Decision]) -> str:
    verdicts = Counter(decision.verdict for decision in decisions)
    return ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common()) or "none"


def kernel_decisions(report: Report, key: str) -> Markup:
    """A link to the decisions about what this kernel computes or reads."""
    decisions = [d for d in report.plan.decisions if key in report.attribution.kernels_of(d)]
    kernel = kernels_of(report)[key]
    if not decisions:
        return tag("p", "No decision concerns ", kernel.chip())
    opening = link(
        "decisions of", kernel.report.name, counted(len(decisions), "decision"), classes="wb-choice"
    )
    return tag(
        "p", "Behind ", kernel.chip(), " ", opening, " ", tag("span", tally(decisions), classes="wb-note")
    )


def decisions_table(
    report: Report,
    verdicts: Collection[str] = tuple(VERDICT_COLOURS),
    containing: str = "",
    selected: str | None = None,
    can_flip: bool = False,
    with_peaks: bool = True,
) -> Markup:
    """In the program's order. Of a long plan, those of each verdict with most at stake.

    The column of peaks takes planning again for each decision, so a quick look leaves it out.
    """
    decisions, values = report.plan.decisions, _values(report)
    text = containing.strip().lower()
    matching = [d for d in decisions if d.verdict in verdicts and _mentions(report, d, values, text)]
    if not matching:
        return note("No decision matches." if decisions else "There was nothing to decide.")
    # The verdicts take turns, or a long plan would show nothing but its thousand easy fusions.
    matching.sort(key=lambda decision: -abs(decision.separate_cost - decision.fused_cost))
    turns = {verdict: itertools.count() for verdict in verdicts}
    ranked = sorted(matching, key=lambda decision: (decision.key != selected, next(turns[decision.verdict])))
    headings = ["what if"] * can_flip + ["key and value", "kernels", "verdict", ">separate", ">fused", ""]
    headings += [">peak if fused"] * with_peaks
    shown = sorted(ranked[:MOST_ROWS], key=lambda decision: trace_order(decision.key))
    rows = []
    for line, group in itertools.groupby(shown, key=lambda decision: decision.line):
        rows.append(row(tag("td", cited(line), colspan=len(headings), classes="wb-mono wb-cited wb-heading")))
        for decision in group:
            cells = [_flip(report, decision)] * can_flip + _cells(report, decision, values)
            if with_peaks:
                is_open = report.plan.settings[decision.key].alternatives
                peak = signed_bytes(report.memory.peak_delta(decision)) if is_open else ""
                cells.append(number(peak, label="peak if fused"))
            rows.append(row(*cells, selected=decision.key == selected))
    where = "narrow the filter to see them" if can_flip else "see report.decisions"
    hidden = left_out(len(matching) - MOST_ROWS, "decision", f"less is at stake there; {where}")
    return table(headings, rows, "wb-stacking") + hidden


def _flip(report: Report, decision: Decision) -> Markup:
    if not report.plan.settings[decision.key].alternatives:
        return Markup()
    label = "separate" if decision.verdict == "accepted" else "fuse"
    if decision.family == "control":
        other = report.plan.settings[decision.key].alternatives[0]
        label = other if isinstance(other, str) else "turn on" if other else "turn off"
    return link("flip", decision.key, label, classes="wb-choice")


def _values(report: Report) -> dict[str, str]:
    """The operation and the type behind each key, since one line makes many values."""
    graphs = report.plan.traced, *(piece.graph for piece in report.plan.pieces)
    described = {}
    for graph in (inner for outer in graphs for inner in all_graphs(outer)):
        for node in graph:
            words = describe_primitive(node.primitive).split()
            operation = " ".join(words[: 2 if words[0] in ("reduce", "scan", "host") else 1])
            described[graph.origin(node).key] = f"{operation} {node.type}"
    return described


def _kernels(report: Report, decision: Decision) -> list[ShownKernel]:
    kernels = kernels_of(report)
    concerned = (kernels[key] for key in report.attribution.kernels_of(decision) if key in kernels)
    return sorted(concerned, key=lambda kernel: kernel.position)


def _mentions(report: Report, decision: Decision, values: dict[str, str], text: str) -> bool:
    """A kernel's name must match whole: `kernel_2` is not `kernel_203`."""
    if any(text == kernel.report.name.lower() for kernel in _kernels(report, decision)):
        return True
    value = values.get(decision.key.subject, "")
    fields = decision.family, decision.reason, cited(decision.line), value
    return decision.key.startswith(text) or any(text in field.lower() for field in fields)


def _cells(report: Report, decision: Decision, values: dict[str, str]) -> list[Markup]:
    costs = (decision.separate_cost, GREY), (decision.fused_cost, VERDICT_COLOURS[decision.verdict])
    family = tag("span", f"{decision.family}: ", classes="wb-note")
    value = tag("div", values.get(decision.key.subject, ""), classes="wb-note")
    kernels = _kernels(report, decision)
    chips = [kernel.chip(short=True) for kernel in kernels[:_MOST_CHIPS]]
    more = f"+{len(kernels) - _MOST_CHIPS}" if len(kernels) > _MOST_CHIPS else ""
    return [
        tag("td", decision.key, value, classes="wb-mono wb-subject"),
        tag("td", *chips, more, classes="wb-kernels"),
        tag("td", verdict_chip(decision.verdict), family, decision.reason, classes="wb-reason"),
        *(
            number(duration(cost) if is_priced(decision) else "", label=label)
            for (cost, _), label in zip(costs, ("separate", "fused"), strict=True)
        ),
        bars(*costs, longest=max(costs)[0]) if is_priced(decision) else Markup(),
    ]
