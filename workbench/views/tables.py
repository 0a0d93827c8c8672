"""A report's facts, kernels, decisions and buffers as HTML tables."""

import json
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from workbench.compiler.report import Report
from workbench.decisions.ledger import describe_bytes
from workbench.decisions.recipe import Choice
from workbench.views.kernels import kernels_of
from workbench.views.markup import chip, link, note, number, row, table, tag
from workbench.views.style import VERDICT_COLOURS, cited, counted, duration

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
    return chip(verdict, VERDICT_COLOURS[verdict])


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
            number(f"{names[buffer.first]} to {names[buffer.last]}", label="lives from"),
        )
        name = tag("span", buffer.name, f" ({buffer.phase})" if "phase" in held else "", classes="wb-mono")
        rows.append(row(name, size, steps, key, why, citation(buffer.line)))
    heading = note(f"Memory: {report.memory}.") + tag(
        "p", tag("b", f"{counted(len(held), 'buffer')} at the peak")
    )
    if not rows:
        return heading
    hidden = left_out(len(held) - MOST_ROWS, "buffer", "see report.memory.buffers")
    return (
        heading
        + table(["buffer", ">size", ">lives from", "decision", "why it exists", "line"], rows, "wb-stacking")
        + hidden
    )
