"""A search's progress and its Pareto front."""

from typing import Any

import pandas as pd
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from workbench.decisions.ledger import describe_bytes
from workbench.searching import SearchResult
from workbench.views.canvas import Picture, dress, in_units, two_panels
from workbench.views.markup import View, chip, folded, link, note, number, row, table, tag, view
from workbench.views.style import BLUE, GREEN, GREY, ORANGE, RED, counted, duration
from workbench.views.tables import MOST_ROWS, left_out

_PAIRED = (
    "The paired ratio decides: a trial's time over that of the best plan so far, the two timed in turns."
)
_STATUS_COLOURS = {"baseline": BLUE, "accepted": GREEN, "rejected": GREY}


def _time_column(result: SearchResult) -> str:
    return "seconds" if result.objective == "time" else "full_estimate"


def search_figure(result: SearchResult, picked: int | None = None, is_narrow: bool = False) -> Picture:
    """Each trial in turn, and all of them by memory and time."""
    figure, progress, front = two_panels(3.2, 1, is_narrow)
    front.sharey(progress)
    trials, time = result.trials, _time_column(result)
    for status, colour in _STATUS_COLOURS.items():
        if len(rows := trials[trials.status == status]):
            layer = 2 if status == "rejected" else 3
            progress.scatter(rows.trial, rows[time], 26, colour, lw=0, label=status, zorder=layer)
            front.scatter(rows.peak_bytes, rows[time], 26, colour, lw=0, zorder=layer)
    if len(broken := trials[~trials.status.isin(_STATUS_COLOURS)]):
        top = progress.get_xaxis_transform()
        progress.plot(
            broken.trial, [0.97] * len(broken), "x", color=RED, transform=top, label="failed or wrong"
        )
    marks = (result.winner, "best", "*", 15, GREEN), (picked, "picked", "s", 14, BLUE)
    for number_of_trial, label, marker, size, colour in marks:
        if len(rows := trials[trials.trial == number_of_trial]):
            style: dict[str, Any] = {"ms": size, "color": colour, "mfc": "none", "zorder": 4}
            progress.plot(rows.trial, rows[time], marker, label=label, **style)
            front.plot(rows.peak_bytes, rows[time], marker, **style)
    best = trials[trials.status.isin(["baseline", "accepted"])]
    progress.step(
        [*best.trial, len(trials)], [*best[time], best[time].iloc[-1]], where="post", color=GREEN, lw=1
    )
    progress.set_xlim(0, max(len(trials), 8) + 1)
    progress.set_ylim(0, 1.15 * trials[time].max() or 1)
    progress.xaxis.set_major_locator(MaxNLocator(integer=True))
    figure.legend(
        loc="outside lower left", fontsize=8, frameon=False, ncols=3 if is_narrow else 6, markerscale=0.8
    )
    dress(progress, "Trials", "trial", "measured time" if time == "seconds" else "estimated time")
    in_units(progress.yaxis, "s")
    _front(front, result.pareto, time, trials.peak_bytes.max())
    return figure


def _front(axes: Axes, pareto: pd.DataFrame, time: str, largest: float) -> None:
    style: dict[str, Any] = {"color": ORANGE, "marker": "o", "mfc": "none", "ms": 9, "lw": 1}
    axes.step(pareto.peak_bytes, pareto[time], where="post", **style)
    for trial, peak, seconds in zip(pareto.trial, pareto.peak_bytes, pareto[time], strict=True):
        axes.annotate(
            str(trial), (peak, seconds), (-6, -13), textcoords="offset points", ha="right", fontsize=8
        )
    axes.set_xlim(0, 1.1 * largest or 1)
    axes.xaxis.set_major_locator(MaxNLocator(5))
    dress(axes, "Pareto front, by trial", "peak memory")
    in_units(axes.xaxis, "B")


def _trials_table(trials: pd.DataFrame, can_pick: bool, best: int, picked: int | None) -> Markup:
    rows = []
    trial: Any
    for trial in trials.itertuples():
        is_usable = can_pick and trial.status in _STATUS_COLOURS
        pick = link("trial", trial.trial, "pick", classes="wb-choice") if is_usable else ""
        rows.append(
            row(
                chip("picked", BLUE) if trial.trial == picked else pick,
                number(trial.trial, label="trial"),
                chip("best", GREEN) if trial.trial == best else trial.status,
                number(duration(trial.seconds), label="measured"),
                number("" if pd.isna(trial.ratio) else f"{trial.ratio:.2f}", label="paired ratio"),
                number(duration(trial.full_estimate), label="estimated"),
                number(describe_bytes(trial.peak_bytes), label="peak"),
                number(trial.kernels, label="kernels"),
                tag(
                    "td",
                    trial.change,
                    tag("div", trial.detail.partition("\n")[0], classes="wb-note"),
                    classes="wb-reason",
                ),
                selected=trial.trial == picked,
            )
        )
    figures = [">measured", ">paired ratio", ">estimated", ">peak", ">kernels"]
    return table(["", ">trial", "status", *figures, "change"], rows, "wb-stacking")


def search_html(
    result: SearchResult,
    can_pick: bool = False,
    with_summary: bool = True,
    picked: int | None = None,
    is_narrow: bool = False,
) -> View:
    trials, marks = result.trials, (can_pick, result.winner, picked)
    # Trials are timed at different moments, so noise can push the winner off the front.
    leading = dict.fromkeys([result.winner, *result.pareto.trial, *([picked] if picked else [])])
    earlier = left_out(len(trials) - MOST_ROWS, "trial", "see the result's trials")
    return view(
        note(Markup("<br>").join(repr(result).splitlines())) if with_summary else "",
        search_figure(result, picked, is_narrow).as_html(
            "The time of each trial, and time against peak memory"
        ),
        note("The best trial, then the Pareto front: those that no other beats in both time and memory."),
        _trials_table(trials.iloc[[trial - 1 for trial in leading]], *marks),
        note(_PAIRED) if result.objective == "time" else "",
        folded(
            f"All {counted(len(trials), 'trial')}", _trials_table(trials.tail(MOST_ROWS), *marks), earlier
        ),
    )
