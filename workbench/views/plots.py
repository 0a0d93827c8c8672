"""Charts made of HTML and SVG, for archived runs.

Unlike a picture, they take the width and the theme of their page, keep their text at its size, and link
each point to its run. Every position is a percentage, so no script is needed.
"""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup
from matplotlib.ticker import LogLocator, MaxNLocator

from workbench.views.markup import folded, tag
from workbench.views.style import counted

#: The classes `wb-c0` and so on in `runs.css`.
COLOURS = 6
_MOST_OPEN_ROWS = 64
_MOST_TICKS = 6


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]
    is_log: bool = False

    def share(self, value: float) -> float:
        """How far along the axis it lies, in percent. What lies outside is put at the end."""
        bend: Callable[[float], float] = math.log if self.is_log else float
        inside = min(max(value, self.low), self.high)
        return round(100 * (bend(inside) - bend(self.low)) / (bend(self.high) - bend(self.low)), 2)


def fitted_scale(
    values: Iterable[float], label: Callable[[float], str], *, is_log: bool = False, is_whole: bool = False
) -> Scale:
    """An axis with some room around `values`, and round ticks."""
    finite = [value for value in values if math.isfinite(value) and (value > 0 or not is_log)] or [1]
    low, high = min(finite), max(finite)
    if is_log:
        room = max((high / low) ** 0.06, 1.04)
        low, high = low / room, high * room
    else:
        room = 0.06 * ((high - low) or abs(high) or 1)
        low, high = low and low - room, high + room
    if is_log and high / low > 8:
        locator = LogLocator(subs=(1, 2, 5) if high / low < 60 else (1,), numticks=40)
        ticks = locator.tick_values(low, high)
    else:
        ticks = MaxNLocator(_MOST_TICKS - 1, steps=[1, 2, 5, 10], integer=is_whole).tick_values(low, high)
    inside = [float(tick) for tick in ticks if low <= tick <= high]
    return Scale(low, high, [(tick, label(tick)) for tick in thinned(inside)], is_log)


def thinned(ticks: Sequence[float], most: int = _MOST_TICKS) -> Sequence[float]:
    return ticks[:: math.ceil(len(ticks) / most) or 1]


class Mark(NamedTuple):
    """One measured value. In a row chart `place` is its label, and in a plot its x."""

    place: str | float
    value: float | None
    text: str
    interval: tuple[float, float] | None = None
    classes: str = ""
    link: str | None = None
    limit: float | None = None


def chart(title: str, *parts: object, caption: str = "") -> Markup:
    return tag(
        "figure", tag("b", title), *parts, tag("figcaption", caption) if caption else "", classes="wb-chart"
    )


def row_chart(marks: Sequence[Mark], scale: Scale, reference: float | None = None) -> Markup:
    """A labelled row for each mark: a dot on its interval, and its figure."""

    def at(value: float, classes: str, text: str = "") -> Markup:
        return tag("span", text, classes=classes, style=f"left:{scale.share(value)}%")

    rules = [at(tick, "wb-rule") for tick, _ in scale.ticks]
    rules += [at(reference, "wb-rule wb-reference")] if reference is not None else []

    def row(mark: Mark) -> Markup:
        parts = [at(mark.limit, "wb-limit")] if mark.limit is not None else []
        if mark.interval:
            start, end = map(scale.share, mark.interval)
            parts.append(tag("span", classes="wb-interval", style=f"left:{start}%;width:{end - start:.2f}%"))
        if mark.value is not None:
            parts.append(at(mark.value, "wb-dot"))
        label = tag("a" if mark.link else "span", mark.place, href=mark.link)
        track = tag("span", *rules, *parts, classes="wb-track")
        return tag("div", label, track, tag("span", mark.text, classes="wb-value"), classes=mark.classes)

    def block(shown: Sequence[Mark]) -> Markup:
        labels = tag("span", *(at(tick, "wb-tick", text) for tick, text in scale.ticks), classes="wb-track")
        axis = tag("div", tag("span"), labels, tag("span"))
        return tag("div", axis if len(shown) > 16 else "", *map(row, shown), axis, classes="wb-rows")

    first, rest = marks[:_MOST_OPEN_ROWS], marks[_MOST_OPEN_ROWS:]
    return block(first) + (folded(counted(len(rest), "more row"), block(rest)) if rest else "")


class Plot:
    """Values against x. Add to it in the order of drawing, then take its `html`."""

    def __init__(self, x: Scale, y: Scale, x_label: str) -> None:
        self._x, self._y, self._x_label = x, y, x_label
        self._shapes: list[Markup] = []
        self._keys: list[Markup] = []
        for tick, text in y.ticks:
            self.line([(x.low, tick), (x.high, tick)], "wb-grid")
            self._shapes.append(tag("text", text, x=-6, y=self._down(tick), dy=4, text_anchor="end"))
        for tick, text in x.ticks:
            self._shapes.append(
                tag("text", text, x=self._across(tick), y="100%", dy=16, text_anchor="middle")
            )

    def _across(self, x: float) -> str:
        return f"{self._x.share(x)}%"

    def _down(self, y: float) -> str:
        return f"{100 - self._y.share(y):.2f}%"

    def line(self, points: Sequence[tuple[float, float]], classes: str) -> None:
        # Segments, since the points of a polyline cannot be percentages.
        for (x1, y1), (x2, y2) in itertools.pairwise(points):
            ends = {
                "x1": self._across(x1),
                "y1": self._down(y1),
                "x2": self._across(x2),
                "y2": self._down(y2),
            }
            self._shapes.append(tag("line", classes=classes, **ends))

    def level(self, y: float, classes: str) -> None:
        self.line([(self._x.low, y), (self._x.high, y)], classes)

    def marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            x = float(mark.place)
            if mark.interval:
                self.line([(x, end) for end in mark.interval], f"wb-whisker {mark.classes}")
            centre = {"cx": self._across(x), "cy": self._down(mark.value or 0)}
            dot = tag("circle", tag("title", mark.text), r=4, classes=mark.classes, **centre)
            self._shapes.append(tag("a", dot, href=mark.link) if mark.link else dot)

    def column(self, x: float, height: float, text: str) -> None:
        """One unit of x wide, standing on the axis."""
        width = f"{max(self._x.share(x + 0.47) - self._x.share(x - 0.47), 0.1):.2f}%"
        box = {"x": self._across(x - 0.47), "y": self._down(height), "height": f"{self._y.share(height)}%"}
        self._shapes.append(tag("rect", tag("title", text), width=width, classes="wb-c0", **box))

    def key(self, text: str, classes: str) -> None:
        self._keys.append(tag("span", tag("i", classes=classes), text))

    def html(self) -> Markup:
        drawing = tag("div", tag("svg", *self._shapes), classes="wb-plot")
        label = tag("div", self._x_label, classes="wb-x-label")
        return drawing + label + (tag("div", *self._keys, classes="wb-keys") if self._keys else "")
