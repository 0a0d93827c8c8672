"""A run's finding and its charts, which open its page on the site and its details in a notebook."""

import functools
from collections.abc import Sequence
from importlib import resources

from markupsafe import Markup

from workbench.decisions.ledger import describe_bytes
from workbench.evidence.archive.findings import Finding
from workbench.evidence.archive.histories import Observation
from workbench.evidence.archive.quantities import FACTORS, Breakdown, Quantity
from workbench.evidence.archive.tables import StoredTrial
from workbench.evidence.gates import format_factor
from workbench.views.markup import folded, tag
from workbench.views.plots import Mark, Plot, Scale, chart, fitted_scale, row_chart, thinned
from workbench.views.quantities import (
    caveat,
    figure,
    remarks,
    scale_for,
    scale_in,
    scale_of_factors,
    target,
    unit_word,
)
from workbench.views.style import counted, duration, shortened

_LEADING_RESULTS = 4
_RESULTS_IN_A_LIST = 2
_TRIAL_CLASSES = {"baseline": "wb-c0", "accepted": "wb-c2", "rejected": "wb-neutral"}


@functools.cache
def run_stylesheet() -> str:
    return resources.files(__package__).joinpath("runs.css").read_text("utf-8")


def badge(text: str, is_good: bool | None) -> Markup:
    kind = {True: " wb-good", False: " wb-bad", None: ""}[is_good]
    return tag("span", text, classes=f"wb-badge{kind}")


def status_badge(finding: Finding) -> Markup:
    return badge(
        finding.run.status, None if finding.run.status == "unfinished" else finding.run.status == "complete"
    )


def _verdict(passed: bool | None) -> Markup:
    return Markup() if passed is None else badge("met" if passed else "missed", passed)


def explain_state(finding: Finding) -> list[str]:
    """Why it has no result that can be relied on."""
    if finding.run.status == "unfinished":
        return ["This run is still going, or was killed."]
    if finding.run.status == "failed" and finding.results:
        return [*finding.faults, "The figures are what the run had when it failed. They are not verified."]
    return finding.faults


def headline(finding: Finding) -> Markup:
    """For a list of runs: the first results, and every miss."""
    if not finding.is_sound:
        return tag("div", shortened("".join(explain_state(finding)[:1]), 200), classes="wb-quiet")
    shown = [
        result
        for position, result in enumerate(finding.results)
        if position < _RESULTS_IN_A_LIST or result.passed is False
    ]
    lines = []
    for result in shown:
        asides = ", ".join(filter(None, [caveat(result), target(result)]))
        words = (
            f" {unit_word(result)} ",
            tag("span", result.name, f" ({asides}) " if asides else " ", classes="wb-quiet"),
        )
        lines.append(tag("div", tag("b", figure(result)), *words, _verdict(result.passed)))
    missed = [each.statement for each in finding.targets if not each.is_met]
    lines += [tag("div", statement, " ", _verdict(False)) for statement in missed]
    if hidden := len(finding.results) - len(shown) + len(finding.targets) - len(missed):
        lines.append(
            tag(
                "div",
                f"and {hidden} more, none missed" if lines else f"{counted(hidden, 'target')} met",
                classes="wb-quiet",
            )
        )
    if not lines:
        lines.append(
            tag("div", shortened("".join(finding.notes[:1]), 200) or "No figure", classes="wb-quiet")
        )
    return Markup().join(lines)


def regressions(observations: Sequence[Observation]) -> Markup:
    lines = [
        tag("div", badge("regression", False), f" {now.name}: {figure(before.quantity)} → {figure(now)}")
        for _, now, before in observations
        if before
    ]
    first, rest = lines[:_LEADING_RESULTS], lines[_LEADING_RESULTS:]
    return Markup().join(first) + (folded(counted(len(rest), "more regression"), *rest) if rest else "")


def _card(result: Quantity) -> Markup:
    return tag(
        "div",
        tag("b", figure(result)),
        f" {unit_word(result)} ",
        _verdict(result.passed),
        tag("div", result.name),
        tag("small", " · ".join(remarks(result))),
    )


def _results(finding: Finding) -> Markup:
    """The leading figures and every miss in large type. The rest are folded, so that a chart is in view."""
    everything = [*finding.results, *finding.costs]
    is_leading = [n < _LEADING_RESULTS or each.passed is False for n, each in enumerate(everything)]
    leading, rest = (
        [_card(each) for each, leads in zip(everything, is_leading, strict=True) if leads is wanted]
        for wanted in (True, False)
    )
    missed, met = (
        [
            tag("div", _verdict(each.is_met), " ", each.statement)
            for each in finding.targets
            if each.is_met is wanted
        ]
        for wanted in (False, True)
    )
    parts = [tag("div", *leading, classes="wb-results"), *missed]
    if rest or met:
        title = (
            f"{len(rest) + len(met)} more, none missed"
            if leading or missed
            else f"{counted(len(met), 'target')} met"
        )
        parts.append(folded(title, tag("div", *rest, classes="wb-results"), *met, is_open=not leading))
    return Markup().join(parts)


def _notes(finding: Finding) -> Markup:
    # Columns that are aligned with spaces need a fixed width.
    return Markup().join(
        tag("div", note, classes="wb-remark wb-aligned" if "   " in note else "wb-remark")
        for note in finding.notes
    )


def _charts(finding: Finding) -> Markup:
    main = [_search_chart(finding.trials), _memory_chart(finding)]
    main += [_breakdown_chart(each) for each in finding.breakdowns if each.is_main]
    others = [_breakdown_chart(each) for each in finding.breakdowns if not each.is_main]
    rest = folded("Other comparisons", side_by_side(others)) if others else ""
    return side_by_side(main) + rest


def side_by_side(drawn: Sequence[Markup]) -> Markup:
    return tag("div", *drawn, classes="wb-charts")


def opening(finding: Finding, worse: Sequence[Observation] = ()) -> Markup:
    """What a reader wants first: whether the run holds, its figures, and their charts."""
    state = "\n".join(explain_state(finding))
    faults = tag("div", state, classes="wb-fault") if state else Markup()
    return faults + _results(finding) + regressions(worse) + _charts(finding) + _notes(finding)


def _colour(row: Quantity) -> str:
    if row.passed is False:
        return "wb-missed"
    if row.is_tie or row.same_executable:
        return "wb-neutral"
    return "wb-c1" if row.unit in FACTORS and (row.value or 0) < 1 else "wb-c0"


def _breakdown_chart(breakdown: Breakdown) -> Markup:
    rows = breakdown.rows
    marks = [
        Mark(row.name, row.value, figure(row), row.interval, _colour(row), limit=row.at_least) for row in rows
    ]
    colours = {mark.classes for mark in marks}
    legend = {
        "Bars are 95% intervals.": any(row.interval for row in rows),
        "Grey is a tie.": "wb-neutral" in colours,
        "Orange is a loss.": "wb-c1" in colours,
        "A tall stroke is the target.": any(row.at_least for row in rows),
        "Red misses it.": "wb-missed" in colours,
    }
    drawn = row_chart(marks, scale_for(rows), 1 if rows[0].unit in FACTORS else None)
    return chart(
        breakdown.title, drawn, caption=" ".join(text for text, applies in legend.items() if applies)
    )


def _search_chart(trials: Sequence[StoredTrial]) -> Markup:
    timed = [trial for trial in trials if trial.speedup and trial.status in _TRIAL_CLASSES]
    if not timed:
        return Markup()
    last = trials[-1].number
    across = fitted_scale([0, last], "{:.0f}".format, is_whole=True)
    plot = Plot(across, scale_of_factors([trial.speedup or 1 for trial in timed]), "trial")
    best = [trial for trial in timed if trial.status != "rejected"]
    ends = [*(trial.number for trial in best[1:]), last]
    plot.line(
        [
            (x, trial.speedup or 1)
            for trial, end in zip(best, ends, strict=False)
            for x in (trial.number, end)
        ],
        "wb-c2",
    )
    for status, classes in reversed(_TRIAL_CLASSES.items()):
        if chosen := [trial for trial in timed if trial.status == status]:
            plot.key(f"{status} ({len(chosen)})", classes)
            plot.marks(Mark(each.number, each.speedup, _trial_text(each), classes=classes) for each in chosen)
    caption = "The line is the best plan so far." if len(best) > 1 else "No trial beat the baseline."
    caption += " A trial is accepted only if its gain is beyond the noise."
    if broken := len(trials) - len(timed):
        caption += f" {counted(broken, 'trial')} failed or gave a wrong answer."
    return chart("The search: each trial's speed-up over the baseline", plot.html(), caption=caption)


def _trial_text(trial: StoredTrial) -> str:
    figures = f"{format_factor(trial.speedup or 1)}, {duration(trial.seconds)}"
    return f"trial {trial.number}: {figures}\n{trial.change}"


def _memory_chart(finding: Finding) -> Markup:
    steps = finding.timeline
    if not steps:
        return Markup()
    # A plan far above the result's peak would flatten the timeline, so it is only named.
    peaks = [(plan["variant"], plan["peak_bytes"]) for plan in finding.plans[:4]]
    top = max(step.live_bytes for step in steps)
    drawn = [peak for _, peak in peaks if peak <= 4 * max(top, peaks[0][1])]
    x = Scale(-0.5, len(steps) - 0.5, [(step, f"{step:.0f}") for step in thinned(range(len(steps)), 12)])
    plot = Plot(x, scale_in("bytes", [0, top, *drawn]), "step")
    for position, step in enumerate(steps):
        plot.column(position, step.live_bytes, f"{step.name}: {describe_bytes(step.live_bytes)}")
    for position, (variant, peak) in enumerate(peaks):
        if peak in drawn:
            plot.level(peak, f"wb-dashed wb-c{position}")
        plot.key(
            f"peak of {variant}: {describe_bytes(peak)}", f"wb-c{position}" if peak in drawn else "wb-unseen"
        )
    return chart("The result's memory: live bytes at each step", plot.html())
