"""Figures of a report: its decisions and its memory."""

import itertools
from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from workbench.compiler.occupancy import Occupancy, Occupant
from workbench.compiler.report import Report
from workbench.decisions.ledger import describe_bytes
from workbench.views.canvas import NARROW_INCHES, Picture, dress, in_units, say, two_panels, verbatim
from workbench.views.style import BLUE, GREEN, GREY, ORANGE, RED, VERDICT_COLOURS, is_priced, shortened

_LARGEST_DECISIONS = 10
_NAMED_STEPS = 12
_NAMED_BUFFERS = 30


def decisions_figure(
    report: Report, verdicts: Collection[str] = tuple(VERDICT_COLOURS), is_narrow: bool = False
) -> Picture:
    """Separate against fused cost: every priced decision, and by name those with most at stake."""
    # Not `report.decisions`, whose column of peaks takes planning again.
    chosen = [d for d in report.plan.decisions if d.verdict in verdicts and is_priced(d)]
    priced = pd.DataFrame(vars(decision) | {"line": decision.line} for decision in chosen)
    if priced.empty:
        figure = Picture(10, 0.6)
        say(figure.subplots(), "No such decision was priced.")
        return figure
    figure, everything, largest = two_panels(3.1, 0.9, is_narrow)
    _scatter_costs(everything, priced)
    _largest_stakes(largest, priced, letters=0 if is_narrow else 36)
    return figure


def _scatter_costs(axes: Axes, priced: pd.DataFrame) -> None:
    for verdict, colour in VERDICT_COLOURS.items():
        if len(rows := priced[priced.verdict == verdict]):
            label = f"{verdict} ({len(rows)})"
            axes.scatter(rows.separate_cost, rows.fused_cost, 22, colour, alpha=0.7, lw=0, label=label)
    costs = priced[["separate_cost", "fused_cost"]].to_numpy()
    limits = costs.min() / 1.6, costs.max() * 1.6
    axes.plot(limits, limits, color=GREY, lw=0.8)
    axes.set(xscale="log", yscale="log", xlim=limits, ylim=limits)
    axes.legend(fontsize=8, frameon=False, handletextpad=0)
    dress(axes, "Below the line, fusing pays", "estimated time, separate", "estimated time, fused")
    in_units(axes.xaxis, "s")
    in_units(axes.yaxis, "s")


def _largest_stakes(axes: Axes, priced: pd.DataFrame, letters: int) -> None:
    # Alike layers make alike decisions, of which one is enough.
    priced = priced[~priced[["family", "separate_cost", "fused_cost"]].duplicated()]
    stakes = (priced.separate_cost - priced.fused_cost).abs()
    rows = priced.loc[stakes.nlargest(_LARGEST_DECISIONS).index]
    places = np.arange(len(rows))
    colours = [VERDICT_COLOURS[verdict] for verdict in rows.verdict]
    axes.barh(places - 0.2, rows.separate_cost, 0.38, color=GREY, alpha=0.55)
    axes.barh(places + 0.2, rows.fused_cost, 0.38, color=colours)
    pairs = zip(rows.key, rows.line, strict=True)
    axes.set_yticks(
        places,
        [f"{shortened(line.text, letters)}   {key}" if line and letters else key for key, line in pairs],
    )
    axes.set_ylim(max(len(rows), 4) - 0.4, -0.6)
    verbatim(*axes.get_yticklabels())
    dress(axes, "Most at stake", "estimated time: separate (grey) and fused")
    axes.xaxis.set_major_locator(MaxNLocator(4))
    in_units(axes.xaxis, "s")


_AT_PEAK: dict[object, tuple[str, str]] = {
    True: (ORANGE, "buffer that is live at the peak"),
    False: (GREY, "other buffer"),
}
_PHASES: dict[object, tuple[str, str]] = {
    "forward": (GREY, "of the forward pass"),
    "kept": (ORANGE, "kept for the backward pass"),
    "backward": (GREEN, "of the backward pass"),
}


def memory_figure(report: Report, is_narrow: bool = False) -> Picture:
    """Live bytes over the plan's steps beside eager NumPy's, and where each buffer lies for how long."""
    timeline, buffers = report.memory.timeline, Occupancy(report.plan).occupants()
    if not buffers:
        figure = Picture(10, 0.6)
        say(figure.subplots(), "This plan holds no buffer.")
        return figure
    if is_narrow:
        figure = Picture(NARROW_INCHES, 6.8)
        panels = figure.subplot_mosaic(
            [["plan"], ["buffers"], ["eager"], ["key"]], height_ratios=(3, 3, 2, 2)
        )
    else:
        figure = Picture(10, 4.3)
        panels = figure.subplot_mosaic([["plan", "eager"], ["buffers", "key"]], width_ratios=(2.3, 1))
    panels["buffers"].sharex(panels["plan"])
    _timelines(panels["plan"], panels["eager"], report)
    legend = _PHASES if report.memory.is_of_gradient else _AT_PEAK
    kinds = report.memory.buffers["phase" if report.memory.is_of_gradient else "at_peak"]
    _lifetimes(panels["buffers"], buffers, [legend[kind][0] for kind in kinds], len(timeline), is_narrow)
    if not is_narrow or len(timeline) <= _NAMED_STEPS // 3:
        _name_steps(panels["buffers"], timeline)
    panels["plan"].tick_params(labelbottom=False)
    handles = [
        *panels["plan"].get_legend_handles_labels()[0],
        *(Patch(color=colour, label=label) for colour, label in legend.values()),
    ]
    panels["key"].legend(handles=handles, loc="center left", fontsize=8.5, frameon=False, borderaxespad=0)
    panels["key"].set_axis_off()
    return figure


def _timelines(ours: Axes, eager: Axes, report: Report) -> None:
    memory, budget = report.memory, report.memory_budget
    for axes, live, colour in ((ours, memory.timeline, BLUE), (eager, memory.eager_timeline, GREY)):
        axes.stairs(live.live_bytes, np.arange(len(live) + 1) - 0.5, fill=True, color=colour, alpha=0.45)
        axes.set_xlim(-0.5, max(len(live), 1) - 0.5)
        axes.xaxis.set_major_locator(MaxNLocator(5 if axes is eager else 10, integer=True))
        in_units(axes.yaxis, "B")
    lines = [
        (memory.peak_bytes, BLUE, "-", "peak, with gaps, scratch\nand host results"),
        (memory.eager_peak_bytes, GREY, ":", "eager peak, modelled"),
    ]
    if budget is not None:
        lines.append((budget, RED, "--", "budget"))
    # What is far above the peak would flatten the plan's own timeline, so it is only named.
    top = max(size for size, *_ in lines if size <= 4 * memory.peak_bytes)
    for size, colour, style, name in lines:
        ours.axhline(size, color=colour, ls=style, lw=1.3, label=f"{name}: {describe_bytes(size)}")
        eager.axhline(size, color=colour, ls=style, lw=1.3)
    eager_top = max(top, memory.eager_peak_bytes)
    ours.set_ylim(0, 1.08 * top or 1)
    eager.set_ylim(0, 1.08 * eager_top or 1)
    dress(ours, "Live bytes in this plan")
    dress(eager, "In eager NumPy" + (", to another scale" if eager_top > top else ""), "operation")


def _lifetimes(
    axes: Axes, buffers: Sequence[Occupant], colours: Sequence[str], steps: int, is_narrow: bool
) -> None:
    """The arena as it is laid out, and above it what lies in each output."""
    placed = list(zip(buffers, _bottoms(buffers), strict=True))
    # Storage that is handed on during a step is drawn as changing hands in the middle of it.
    starts = {(buffer.first, bottom) for buffer, bottom in placed}
    ends = {(buffer.last, bottom) for buffer, bottom in placed if buffer.first < buffer.last}
    top = max(1, *(bottom + buffer.nbytes for buffer, bottom in placed))
    boxes, letters = [], 35 if is_narrow else 85  # that fit across the axes
    for (name, _, nbytes, first, last, *_), y in placed:
        left = first if (first, y) in ends else first - 0.5
        right = last if first < last and (last, y) in starts else last + 0.5
        boxes.append(((left, y), (right, y), (right, y + nbytes), (left, y + nbytes)))
        if (
            nbytes > top / 11
            and right - left > steps * len(name) / letters
            and len(axes.texts) < _NAMED_BUFFERS
        ):
            middle = (left + right) / 2, y + nbytes / 2
            axes.text(*middle, name, ha="center", va="center", fontsize=8, color="white")
    axes.add_collection(PolyCollection(boxes, facecolors=colours, edgecolors="white", lw=min(1, 30 / steps)))
    axes.set_ylim(0, top * 1.02)
    dress(axes, "Lifetimes: the arena, with the outputs above it", "step")
    axes.grid(False)
    in_units(axes.yaxis, "B")


def _bottoms(buffers: Sequence[Occupant]) -> list[int]:
    blocks = [(buffer.address.space, buffer.address.index) for buffer in buffers]
    heights = dict.fromkeys(sorted(blocks), 0)
    for block, buffer in zip(blocks, buffers, strict=True):
        heights[block] = max(heights[block], buffer.address.offset + buffer.nbytes)
    floors = dict(zip(heights, itertools.accumulate(heights.values(), initial=0), strict=False))
    return [floors[block] + buffer.address.offset for block, buffer in zip(blocks, buffers, strict=True)]


def _name_steps(axes: Axes, timeline: pd.DataFrame) -> None:
    if len(timeline) <= _NAMED_STEPS:
        names = [name.removeprefix("numpy.") for name in timeline["name"]]
        if len(names) > 6:
            names = [name.removeprefix("kernel_")[:10] for name in names]
        axes.set_xticks(timeline.step, names)
        axes.set_xlabel("")
