"""Figures that need no pyplot: they draw themselves in a notebook, and embed in HTML."""

import base64
import io
from collections.abc import Callable

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import same_color
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.ticker import EngFormatter, FuncFormatter, LogLocator, NullFormatter

from workbench.views.markup import tag
from workbench.views.style import GREY

#: The width of a figure for a narrow window.
NARROW_INCHES = 4.2
_INK = "#767b83"
_PIXELS_PER_INCH = 96
#: Drawn larger than it is shown, to stay sharp on dense screens.
_OVERSAMPLING = 1.5


class Picture(Figure):
    def __init__(self, width: float, height: float) -> None:
        super().__init__((width, height), layout="constrained", facecolor="white")

    def png(self) -> bytes:
        """Transparent, and lettered in a grey that reads on a light page and on a dark one."""
        for axes in self.axes:
            axes.tick_params(which="both", colors=_INK)
            axes.spines[:].set_color(_INK)
        for text in self.findobj(Text):
            if same_color(text.get_color(), "black"):
                text.set_color(_INK)
        for legend in self.findobj(Legend):
            legend.set_frame_on(False)
        stream = io.BytesIO()
        self.savefig(stream, format="png", dpi=_PIXELS_PER_INCH * _OVERSAMPLING, transparent=True)
        return stream.getvalue()

    @property
    def shown_width(self) -> int:
        return round(self.get_figwidth() * _PIXELS_PER_INCH)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self.png(), {"width": self.shown_width}

    def as_html(self, description: str) -> Markup:
        data = base64.b64encode(self.png()).decode()
        image = Markup('<img src="data:image/png;base64,{}" width="{}" alt="{}">')
        classes = "wb-figure" if self.get_figwidth() <= NARROW_INCHES else "wb-figure wb-wide"
        return tag("div", image.format(data, self.shown_width, description), classes=classes)


def two_panels(height: float, ratio: float, is_narrow: bool) -> tuple[Picture, Axes, Axes]:
    """Side by side, the first `ratio` times as wide as the second; or one above the other."""
    figure = Picture(NARROW_INCHES, 1.7 * height) if is_narrow else Picture(10, height)
    first, second = figure.subplots(2) if is_narrow else figure.subplots(1, 2, width_ratios=(ratio, 1))
    return figure, first, second


def dress(axes: Axes, title: str, x: str = "", y: str = "") -> None:
    axes.set_title(title, loc="left", fontsize=10, parse_math=False)
    axes.set_xlabel(x, fontsize=9)
    axes.set_ylabel(y, fontsize=9)
    axes.tick_params(labelsize=8, which="both")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.2)
    axes.set_axisbelow(True)


def in_units(axis: Axis, unit: str) -> None:
    """Ticks such as `20 µs` or `4 MB`. Call it once the scale is set and the data drawn."""
    label_with(axis, EngFormatter(unit).format_data)


def label_with(axis: Axis, label: Callable[[float], str]) -> None:
    if axis.get_scale() == "log":
        low, high = axis.get_view_interval()
        span = high / low
        if span < 100:
            axis.set_major_locator(LogLocator(subs=(1, 2, 5) if span > 4 else (1, 1.5, 2, 3, 4, 5, 7)))
        else:
            axis.set_major_locator(LogLocator(numticks=7))
        axis.set_minor_formatter(NullFormatter())
    axis.set_major_formatter(FuncFormatter(lambda value, _: label(value)))


def verbatim(*texts: Text) -> None:
    """Dollar signs in a user's line are not mathematics."""
    for text in texts:
        text.set_parse_math(False)


def say(axes: Axes, message: str) -> None:
    """In place of a plot that would be empty."""
    axes.text(0.5, 0.5, message, ha="center", va="center", color=GREY, transform=axes.transAxes)
    axes.set_axis_off()
