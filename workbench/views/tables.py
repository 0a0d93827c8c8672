"""A report's facts, kernels, decisions and buffers as HTML tables."""

import itertools
import json
from collections.abc import Callable, Collection, Sequence
from typing import Any

from markupsafe import Markup

from workbench.ir.graph_text import describe_primitive
from workbench.planning.decisions import Decision, describe_bytes
from workbench.planning.recipe import Choice, key_order
from workbench.report import Report
from workbench.views.kernels import kernels_of
from workbench.views.markup import link, note, number, row, table, tag
from workbench.views.style import GREY, VERDICT_COLOURS, cited, counted, duration, is_priced, signed_bytes

MOST_ROWS = 100


def fact(label: str, value: object, *remarks: object) -> Markup:
    return tag("div", tag("small", label), tag("b", value), *remarks)


def summary(report: Report, baseline: Report | None = None) -> Markup:
    """The plan's headline figures, and how they differ from those of `baseline`."""
    measures: list[tuple[str, Callable[[Report], Any], Callable[[Any], str]]] = [
        ("kernel launches", lambda plan: sum(kernel.runs for kernel in plan.kernels), "{:,}".format),
        ("estimated time", lambda plan: plan.estimated_seconds, duration),
        ("peak memory", lambda plan: plan.peak_bytes, describe_bytes),
    ]
    if report.fallbacks or (baseline and baseline.fallbacks):
        measures.insert(1, ("host calls", lambda plan: len(plan.fallbacks), "{:,}".format))
    facts = []
    for label, measure, describe in measures:
        now, before = measure(report), measure(baseline or report)
        change = tag("span", f" was {describe(before)}", classes="wb-better" if now < before else "wb-worse")
        facts.append(fact(label, describe(now), change if describe(now) != describe(before) else ""))
    return tag("div", *facts, fact("target", report.executable.target), classes="wb-facts")


def citation(line: object, *, wide: bool = False) -> Markup:
    text = cited(str(line or ""))
    return tag("td", text, classes="wb-mono wb-cited", title=text, style="width:60%" if wide else None)


def verdict_chip(verdict: str) -> Markup:
    return tag("span", verdict, classes="wb-chip", style=f"--colour:{VERDICT_COLOURS[verdict]}")


def bars(*lengths: tuple[float, str], longest: float) -> Markup:
    styles = (f"width:{100 * length / (longest or 1):.0f}%;--colour:{colour}" for length, colour in lengths)
    return tag("div", *(tag("div", style=style) for style in styles), classes="wb-bars")


def left_out(count: int, noun: str, where: str) -> Markup:
    return note(f"{counted(count, 'more ' + noun)}: {where}.") if count > 0 else Markup()


def choice_link(key: str, choice: Choice | None, label: str | None = None, chosen: bool = False) -> Markup:
    text = label or (str(choice).lower() if isinstance(choice, bool) else str(choice))
    classes = "wb-choice wb-chosen" if chosen else "wb-choice"
    return link("choose", json.dumps([key, choice]), text, classes=classes, data_key=key)


def kernels_table(report: Report, selected: str | None = None) -> Markup:
    """In order of launch. Of a long plan, the costliest."""
    kernels = kernels_of(report).values()
    costliest = sorted(kernels, key=lambda kernel: (kernel.key != selected, -kernel.estimated_seconds))
    longest = max((kernel.estimated_seconds for kernel in kernels), default=0)
    rows = [
        row(
            kernel.chip(),
            number(f"{kernel.report.runs:,}"),
            number(duration(kernel.estimated_seconds)),
            bars((kernel.estimated_seconds, kernel.colour), longest=longest),
            citation(kernel.last_line),
            tag("span", kernel.report.sha256[:12], classes="wb-mono"),
            selected=kernel.key == selected,
        )
        for kernel in sorted(costliest[:MOST_ROWS], key=lambda kernel: kernel.position)
    ]
    headings = ["kernel", ">launches", ">estimate", "", "last line", "SHA-256"]
    return table(headings, rows) + left_out(len(kernels) - MOST_ROWS, "kernel", "see report.kernels")


def fallbacks_table(report: Report) -> Markup:
    rows = [row(call.function, citation(call.line)) for call in report.fallbacks[:MOST_ROWS]]
    hidden = len(report.fallbacks) - MOST_ROWS
    return table(["call", "line"], rows) + left_out(hidden, "call", "see report.fallbacks")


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
    matching = [d for d in decisions if d.verdict in verdicts and _mentions(d, values, text)]
    if not matching:
        return note("No decision matches." if decisions else "There was nothing to decide.")
    # The verdicts take turns, or a long plan would show nothing but its thousand easy fusions.
    matching.sort(key=lambda decision: -abs(decision.separate_cost - decision.fused_cost))
    turns = {verdict: itertools.count() for verdict in verdicts}
    ranked = sorted(matching, key=lambda decision: (decision.key != selected, next(turns[decision.verdict])))
    headings = ["what if"] * can_flip + ["key", "value", "verdict", ">separate", ">fused", ""]
    headings += [">peak if fused"] * with_peaks
    shown = sorted(ranked[:MOST_ROWS], key=lambda decision: key_order(decision.key))
    rows = []
    for line, group in itertools.groupby(shown, key=lambda decision: decision.line):
        rows.append(row(tag("td", cited(line), colspan=len(headings), classes="wb-mono wb-cited wb-heading")))
        for decision in group:
            label = "separate" if decision.verdict == "accepted" else "fuse"
            flip = [link("flip", decision.key, label, classes="wb-choice")] if can_flip else []
            peak = [number(signed_bytes(report.memory.peak_delta(decision)))] if with_peaks else []
            rows.append(row(*flip, *_cells(decision, values), *peak, selected=decision.key == selected))
    where = "narrow the filter to see them" if can_flip else "see report.decisions"
    hidden = left_out(len(matching) - MOST_ROWS, "decision", f"less is at stake there; {where}")
    return table(headings, rows) + hidden


def _values(report: Report) -> dict[str, str]:
    """The operation and the type behind each key, since one line makes many values."""
    graphs = report.plan.traced, *(piece.graph for piece in report.plan.pieces)
    described = {}
    for graph in graphs:
        for node in graph:
            words = describe_primitive(node.primitive).split()
            operation = " ".join(words[: 2 if words[0] in ("reduce", "scan", "host") else 1])
            described[graph.origin(node).key] = f"{operation} {node.type}"
    return described


def _mentions(decision: Decision, values: dict[str, str], text: str) -> bool:
    value = values.get(decision.key.partition("/")[0], "")
    fields = decision.family, decision.reason, cited(decision.line), value
    return decision.key.startswith(text) or any(text in field.lower() for field in fields)


def _cells(decision: Decision, values: dict[str, str]) -> Sequence[object]:
    costs = (decision.separate_cost, GREY), (decision.fused_cost, VERDICT_COLOURS[decision.verdict])
    family = tag("span", f"{decision.family}: ", classes="wb-note")
    return (
        tag("span", decision.key, classes="wb-mono"),
        tag("span", values.get(decision.key.partition("/")[0], ""), classes="wb-mono"),
        tag("td", verdict_chip(decision.verdict), family, decision.reason, classes="wb-reason"),
        *(number(duration(cost) if is_priced(decision) else "") for cost, _ in costs),
        bars(*costs, longest=max(costs)[0]) if is_priced(decision) else "",
    )


def peak_table(report: Report) -> Markup:
    """The buffers that are live at the peak, largest first, each with the decision that made it exist."""
    buffers = report.memory.buffers
    held = buffers[buffers.at_peak].sort_values("bytes", ascending=False, kind="stable")
    names = list(report.memory.timeline["name"])
    decisions = {decision.key: decision for decision in report.plan.decisions}
    rows = []
    buffer: Any
    for buffer in held.head(MOST_ROWS).itertuples():
        key = link("decision", buffer.decision, buffer.decision, classes="wb-mono") if buffer.decision else ""
        if decision := decisions.get(buffer.decision):
            why = verdict_chip(decision.verdict) + decision.reason
        elif buffer.decision:
            why = tag("span", f"set to {report.recipe.get(buffer.decision)}")
        else:
            why = tag(
                "span", "it is returned" if buffer.name.startswith("output") else "a later step reads it"
            )
        size, steps = (
            number(describe_bytes(buffer.bytes)),
            number(f"{names[buffer.first]} to {names[buffer.last]}"),
        )
        rows.append(
            row(tag("span", buffer.name, classes="wb-mono"), size, steps, key, why, citation(buffer.line))
        )
    heading = note(f"Memory: {report.memory}.") + tag(
        "p", tag("b", f"{counted(len(held), 'buffer')} at the peak")
    )
    if not rows:
        return heading
    hidden = left_out(len(held) - MOST_ROWS, "buffer", "see report.memory.buffers")
    return (
        heading
        + table(["buffer", ">size", ">lives from", "decision", "why it exists", "line"], rows)
        + hidden
    )
