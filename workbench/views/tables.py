"""A report's facts, kernels, decisions and buffers as HTML tables."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from workbench.planning.decisions import Setting, describe_bytes
from workbench.planning.recipe import Choice
from workbench.report import Report
from workbench.views.markup import link, note, number, row, table, tag
from workbench.views.source import kernel_chip
from workbench.views.style import GREY, VERDICT_COLOURS, cited, counted, duration, signed_bytes

MOST_ROWS = 100


def fact(label: str, value: object, *remarks: object) -> Markup:
    return tag("div", tag("small", label), tag("b", value), *remarks)


def summary(report: Report, baseline: Report | None = None) -> Markup:
    """The plan's headline figures, and how they differ from those of `baseline`."""
    measures: list[tuple[str, Any, Any]] = [
        ("kernel launches", lambda plan: len(plan.kernels), "{:,}".format),
        ("estimated kernel time", lambda plan: plan.estimated_seconds, duration),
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


def citation(line: object) -> Markup:
    text = cited(str(line or ""))
    return tag("td", text, classes="wb-mono wb-cited", title=text)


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


def kernels_table(report: Report) -> Markup:
    """In order of launch. Of a long plan, the costliest."""
    kernels = report.kernels
    costliest = sorted(range(len(kernels)), key=lambda position: -kernels[position].estimated_seconds)
    longest = max((kernel.estimated_seconds for kernel in kernels), default=0)
    rows = []
    for position in sorted(costliest[:MOST_ROWS]):
        kernel = kernels[position]
        rows.append(
            row(
                kernel_chip(report, position),
                number(duration(kernel.estimated_seconds)),
                bars((kernel.estimated_seconds, GREY), longest=longest),
                number(len(kernel.lines)),
                citation(kernel.lines[-1] if kernel.lines else None),
                tag("span", kernel.sha256[:12], classes="wb-mono"),
            )
        )
    headings = ["kernel", ">estimate", "", ">lines", "last line", "SHA-256"]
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
    settings: Mapping[str, Setting] | None = None,
) -> Markup:
    """In the program's order. Of a long plan, those with most at stake. `settings` adds a way to flip each."""
    matching: list[Any] = [
        decision
        for decision in report.decisions.itertuples()
        if decision.verdict in verdicts and _mentions(decision, containing.strip().lower())
    ]
    if not matching:
        return note("No decision matches." if len(report.decisions) else "There was nothing to decide.")
    ranked = sorted(matching, key=lambda d: (d.key != selected, -abs(d.separate_cost - d.fused_cost)))
    shown = sorted(ranked[:MOST_ROWS], key=lambda decision: decision.Index)
    headings = ["key", "family", "verdict", "reason", "line", ">separate", ">fused", "", ">peak"]
    rows = [
        row(*([_flip(d, settings)] if settings is not None else []), *_cells(d), selected=d.key == selected)
        for d in shown
    ]
    where = "see report.decisions" if settings is None else "narrow the filter to see them"
    hidden = left_out(len(matching) - MOST_ROWS, "decision", f"less is at stake there; {where}")
    return table(headings if settings is None else ["what if", *headings], rows) + hidden


def _mentions(decision: Any, text: str) -> bool:
    fields = decision.family, decision.reason, cited(decision.line)
    return decision.key.startswith(text) or any(text in field.lower() for field in fields)


def _cells(decision: Any) -> Sequence[object]:
    costs = (decision.separate_cost, GREY), (decision.fused_cost, VERDICT_COLOURS[decision.verdict])
    is_priced = decision.separate_cost > 0 and decision.fused_cost > 0
    return (
        tag("span", decision.key, classes="wb-mono"),
        decision.family,
        verdict_chip(decision.verdict),
        decision.reason,
        citation(decision.line),
        *(number(duration(cost) if is_priced else "") for cost, _ in costs),
        bars(*costs, longest=max(costs)[0]) if is_priced else "",
        number(signed_bytes(decision.peak_delta)),
    )


def _flip(decision: Any, settings: Mapping[str, Setting]) -> Markup:
    if decision.key not in settings:
        return Markup()
    label = "separate" if decision.verdict == "accepted" else "fuse"
    return link("flip", decision.key, label, classes="wb-choice")
