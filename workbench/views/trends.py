"""Charts across runs: a figure's history, and a sweep's result against a parameter."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from markupsafe import Markup

from workbench.evidence.archive import StoredRun
from workbench.evidence.archive.histories import History, Observation, Series
from workbench.evidence.archive.quantities import FACTORS, Quantity
from workbench.evidence.archive.setting import format_parameter
from workbench.evidence.archive.sweeps import Sweep
from workbench.views.findings import side_by_side
from workbench.views.markup import folded
from workbench.views.plots import COLOURS, Mark, Plot, Scale, chart, fitted_scale, row_chart, thinned
from workbench.views.quantities import figure, format_number, remarks, scale_for, unit_word
from workbench.views.style import counted

#: The address of a run's page, where there is one.
Linker: TypeAlias = Callable[[StoredRun], str | None]

_OPEN_CHARTS = 6
_MOST_CASE_CHARTS = 12


def started_at(started: str) -> str:
    return started[:16].replace("T", " ")


def _tooltip(place: str, quantity: Quantity) -> str:
    return "\n".join([place, f"{figure(quantity)} {unit_word(quantity)}", *remarks(quantity)])


def _title(name: str, quantity: Quantity) -> str:
    kind = {"speed-up": " (speed-up)", "saving": " (less memory)"}.get(quantity.unit, "")
    return name if name.lower().startswith("speed-up") else name + kind


def _lines_plot(
    lines: Mapping[str, Sequence[Mark]], quantities: Sequence[Quantity], x: Scale, label: str
) -> Plot:
    """With more lines than colours, a key would mislead, and each point's tooltip names its line."""
    plot = Plot(x, scale_for(quantities), label)
    if quantities[0].unit in FACTORS:
        plot.level(1, "wb-dashed wb-neutral")
    for position, (name, marks) in enumerate(lines.items()):
        colour = f"wb-c{position if len(lines) <= COLOURS else 0}"
        plot.line(sorted((float(mark.place), mark.value or 0) for mark in marks), colour)
        plot.marks(mark._replace(classes=mark.classes or colour) for mark in marks)
        if name and len(lines) <= COLOURS:
            plot.key(name, colour)
    return plot


def _first_few(drawn: Sequence[Markup], count: int) -> Markup:
    rest = drawn[count:]
    return side_by_side(drawn[:count]) + (
        folded(counted(len(rest), "more chart"), side_by_side(rest)) if rest else ""
    )


def history_charts(history: History, link: Linker = lambda run: None) -> Markup:
    """Every result, and each case that regressed. What regressed comes first."""
    cases = [series for series in history.series if series.is_case and series.regressions]
    chosen = [series for series in history.series if not series.is_case] + cases[:_MOST_CASE_CHARTS]
    chosen.sort(key=lambda series: not series.regressions)
    return _first_few([_history_chart(history, series, link) for series in chosen], _OPEN_CHARTS)


def _history_chart(history: History, series: Series, link: Linker) -> Markup:
    def mark(label: str, observation: Observation) -> Mark:
        finding, quantity = history.findings[observation.position], observation.quantity
        text = _tooltip(f"{started_at(finding.started)} {label}", quantity)
        classes = "wb-missed wb-flagged" if observation.worse_than else ""
        return Mark(
            observation.position + 1, quantity.value, text, quantity.interval, classes, link(finding.run)
        )

    count = len(history.findings)
    x = Scale(0.5, count + 0.5, [(number, f"{number:.0f}") for number in thinned(range(1, count + 1), 10)])
    lines = {label: [mark(label, each) for each in line] for label, line in series.lines.items()}
    quantities = [each.quantity for line in series.lines.values() for each in line]
    days = dict.fromkeys(history.findings[end].started[:10] for end in (0, -1))
    plot = _lines_plot(lines, quantities, x, f"run, in order of time ({' to '.join(days)})")
    if series.regressions:
        plot.key("regression", "wb-missed")
    return chart(_title(series.name, quantities[0]), plot.html())


def sweep_charts(sweep: Sweep, link: Linker) -> Markup:
    axes = [axis for axis, values in sweep.axes.items() if len(values) > 1] or list(sweep.axes)
    drawn = [_sweep_chart(sweep, result, axis, link) for result in sweep.results for axis in axes]
    return _first_few(drawn, max(_OPEN_CHARTS, 4 * len(axes)))


def _sweep_chart(sweep: Sweep, result: str, axis: str, link: Linker) -> Markup:
    quantities, values = [value.quantity for value in sweep.results[result]], sweep.axes[axis]
    is_numeric = all(type(value) in (int, float) for value in values)
    lines: dict[str, list[Mark]] = {}
    for others, line in sweep.lines(result, axis).items():
        for finding, quantity in line:
            given = finding.parameters[axis]
            place = f"{axis}={format_parameter(given)} {others}"
            text = _tooltip(place, quantity) if is_numeric else figure(quantity)
            mark = Mark(
                given if is_numeric else format_parameter(given), quantity.value, text, quantity.interval
            )
            lines.setdefault(others, []).append(mark._replace(link=link(finding.run)))
    title = f"{_title(result, quantities[0])}, by {axis}"
    if is_numeric:
        return chart(title, _lines_plot(lines, quantities, _parameter_scale(values), axis).html())
    # Names have no order to draw a line along, and may be long, so they get rows.
    marks = [
        mark._replace(place=f"{name} {others}", classes=f"wb-c{position % COLOURS}")
        for name in map(format_parameter, values)
        for position, (others, line) in enumerate(lines.items())
        for mark in line
        if mark.place == name
    ]
    return chart(title, row_chart(marks, scale_for(quantities), 1 if quantities[0].unit in FACTORS else None))


def _parameter_scale(values: Sequence[float]) -> Scale:
    """Logarithmic for a grid that multiplies, with the swept values as ticks where they have room."""
    low, high, middle = min(values), max(values), statistics.median(values)
    is_log = 0 < 4 * low <= high and middle - low < 0.4 * (high - low)
    scale = fitted_scale(values, format_number, is_log=is_log)
    if not low:  # or the first point would lie on the other axis
        scale = replace(scale, low=high - scale.high)
    ticks: list[float] = []
    for value in sorted(values):
        if not ticks or scale.share(value) - scale.share(ticks[-1]) > 14:
            ticks.append(value)
    return replace(scale, ticks=[(tick, format_number(tick)) for tick in ticks])
