"""Figures of a report: its decisions and its memory."""

from collections.abc import Collection

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from workbench.planning.decisions import describe_bytes
from workbench.report import Report
from workbench.views.canvas import Picture, dress, in_units, say, verbatim
from workbench.views.style import BLUE, GREY, VERDICT_COLOURS, cited, shortened

_LARGEST_DECISIONS = 10
_NAMED_STEPS = 12


def decisions_figure(report: Report, verdicts: Collection[str] = tuple(VERDICT_COLOURS)) -> Picture:
    """Separate against fused cost: every priced decision, and by name those with most at stake."""
    decisions = report.decisions
    priced = decisions[decisions.verdict.isin(verdicts)]
    priced = priced[(priced.separate_cost > 0) & (priced.fused_cost > 0) & np.isfinite(priced.fused_cost)]
    if priced.empty:
        figure = Picture(10, 0.6)
        say(figure.subplots(), "No such decision was priced.")
        return figure
    figure = Picture(10, 3.1)
    everything, largest = figure.subplots(1, 2, width_ratios=(1, 1.1))
    _scatter_costs(everything, priced)
    _largest_stakes(largest, priced)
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
    axes.legend(fontsize=8, frameon=False, loc="upper left", handletextpad=0)
    dress(axes, "Below the line, fusing pays", "estimated time, separate", "estimated time, fused")
    in_units(axes.xaxis, "s")
    in_units(axes.yaxis, "s")


def _largest_stakes(axes: Axes, priced: pd.DataFrame) -> None:
    stakes = (priced.separate_cost - priced.fused_cost).abs()
    rows = priced.loc[stakes.nlargest(_LARGEST_DECISIONS).index]
    places = np.arange(len(rows))
    colours = [VERDICT_COLOURS[verdict] for verdict in rows.verdict]
    axes.barh(places - 0.2, rows.separate_cost, 0.38, color=GREY, alpha=0.55)
    axes.barh(places + 0.2, rows.fused_cost, 0.38, color=colours)
    pairs = zip(rows.key, rows.line, strict=True)
    axes.set_yticks(places, [f"{shortened(cited(line), 30)}   {key}" for key, line in pairs])
    axes.set_ylim(max(len(rows), 4) - 0.4, -0.6)
    verbatim(*axes.get_yticklabels())
    dress(axes, "Most at stake", "estimated time: separate (grey) and fused")
    axes.xaxis.set_major_locator(MaxNLocator(4))
    in_units(axes.xaxis, "s")


def memory_figure(report: Report) -> Picture:
    """Live bytes over the plan's steps, and each buffer's lifetime."""
    figure = Picture(10, 4.4)
    timeline, lifetimes = figure.subplots(2, sharex=True)
    _timeline(timeline, report)
    buffers = report.memory.buffers
    lifetimes.barh(buffers.index, buffers["last"] - buffers["first"] + 1, left=buffers["first"] - 0.5)
    dress(lifetimes, "Buffers", "step")
    return figure


def _timeline(axes: Axes, report: Report) -> None:
    timeline = report.memory.timeline
    axes.stairs(timeline.live_bytes, np.arange(len(timeline) + 1) - 0.5, fill=True, color=BLUE, alpha=0.5)
    axes.axhline(report.peak_bytes, color=BLUE, label=f"peak, {describe_bytes(report.peak_bytes)}")
    dress(axes, "This plan")
    in_units(axes.yaxis, "B")
