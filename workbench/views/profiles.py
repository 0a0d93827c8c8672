"""A profile as a roofline, a chart of errors and a table."""

import math

import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from workbench.evidence.comparison import Comparison
from workbench.evidence.profiling.profile import Profile, ProfiledCall, ProfiledKernel
from workbench.searching.what_if import EAGER, FIRST_PLAN, THIS_PLAN
from workbench.views.canvas import Picture, dress, in_units, label_with, say, two_panels
from workbench.views.kernels import kernels_of
from workbench.views.markup import View, note, number, row, table, tag, view
from workbench.views.style import GREY, RED, counted, duration
from workbench.views.tables import MOST_ROWS, bars, citation, fact, left_out

_NAMED_POINTS = 5
_NAMED_BARS = 14
_GRADES = {
    "identical": "the same bits as eager",
    "contract": "{:.1e} from eager, within the contract",
    "close": "{:.1e} from eager, OUTSIDE the contract",
}


def profile_figure(profile: Profile, is_narrow: bool = False) -> Picture:
    figure, roofline, errors = two_panels(3.2, 1.3, is_narrow)
    _roofline(roofline, profile)
    _errors(errors, profile)
    return figure


def _roofline(axes: Axes, profile: Profile) -> None:
    points = [p for p in profile.kernels if p.work.operations and p.work.bytes and p.seconds]
    if not points:
        say(axes, "No kernel computes anything.")
        return
    points.sort(key=lambda point: -point.seconds)
    intensities = [point.work.operations / point.work.bytes for point in points]
    rates = [point.work.operations * point.kernel.runs / point.seconds for point in points]
    policy = profile.report.plan.policy
    cores = min(profile.threads, policy.cores)
    ceiling = policy.operations_per_second * cores
    roofs = {"L2": policy.l2_bytes_per_second * cores, "memory": policy.memory_bytes_per_second * cores}
    ridges = [ceiling / bandwidth for bandwidth in roofs.values()]
    span = np.array(sorted([min(*intensities, *ridges) / 3, *ridges, max(*intensities, *ridges) * 3]))
    for (name, bandwidth), style in zip(roofs.items(), ("--", "-"), strict=True):
        axes.plot(span, np.minimum(span * bandwidth, ceiling), style, color=GREY, lw=1, label=f"{name} roof")
    sizes = [20 + 140 * point.seconds / points[0].seconds for point in points]
    colours = [kernels_of(profile.report)[point.kernel.key].colour for point in points]
    axes.scatter(intensities, rates, sizes, colours, alpha=0.8, lw=0, zorder=3)
    axes.set(xscale="log", yscale="log", xlim=(span[0], span[-1]))
    axes.margins(y=0.12)
    named: list[tuple[float, float]] = []
    for point, x, y in zip(points, intensities, rates, strict=True):
        is_clear = all(abs(math.log(x / a)) > 0.4 or abs(math.log(y / b)) > 0.3 for a, b in named)
        if is_clear and len(named) < _NAMED_POINTS:
            named.append((x, y))
            axes.annotate(point.kernel.key, (x, y), (8, -3), textcoords="offset points", fontsize=8)
    axes.legend(fontsize=8, frameon=False)
    title = f"Roofline: the cost policy's roofs for {counted(cores, 'core')}"
    dress(axes, title, "counted operations per byte", "operations per measured second")
    label_with(axes.xaxis, "{:g}".format)
    in_units(axes.yaxis, "")


def _errors(axes: Axes, profile: Profile) -> None:
    kernels = list(kernels_of(profile.report).values())
    ulps = {
        position: p.error.ulps for position, p in enumerate(profile.kernels) if not math.isnan(p.error.ulps)
    }
    if not ulps:
        say(axes, "No checked kernel stores floats.")
        return
    top = max([1, *filter(math.isfinite, ulps.values())])
    axes.bar(
        list(ulps),
        np.minimum(list(ulps.values()), top),
        color=[kernels[position].colour for position in ulps],
    )
    for position in (position for position, error in ulps.items() if math.isinf(error)):
        axes.text(position, top, "∞", color=RED, ha="center", va="bottom")
    is_named = len(kernels) <= _NAMED_BARS
    if is_named:
        names = [kernel.key for kernel in kernels]
        axes.set_xticks(range(len(kernels)), names, rotation=45 if sum(map(len, names)) > 36 else 0)
    else:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    margin = max(0.6, (5 - len(kernels)) / 2)
    axes.set(xlim=(-margin, len(kernels) - 1 + margin), ylim=(0, top * 1.12))
    dress(
        axes,
        "Error against float64",
        "kernel" if is_named else "kernels, in order of launch",
        "ULP of the largest value",
    )


def profile_table(profile: Profile) -> Markup:
    """The slowest step first."""
    steps: list[ProfiledKernel | ProfiledCall] = [*profile.kernels, *profile.calls]
    steps.sort(key=lambda step: -step.seconds)
    total = sum(step.seconds for step in steps)
    rows = []
    for step in steps[:MOST_ROWS]:
        time = number(duration(step.seconds)), number(f"{step.seconds / (total or 1):.0%}")
        if isinstance(step, ProfiledKernel):
            kernel = kernels_of(profile.report)[step.kernel.key]
            bar, estimate = (
                bars((step.seconds, kernel.colour), longest=steps[0].seconds),
                duration(step.kernel.estimated_seconds * step.kernel.runs),
            )
            cells = zip(
                ("launches", "estimated", "error", "ULP", "checked"),
                (f"{step.kernel.runs:,}", estimate, *_error_cells(step)),
                strict=True,
            )
            figures = (number(text, label=label) for label, text in cells)
            rows.append(row(kernel.chip(), *time, bar, *figures, citation(kernel.last_line)))
        else:
            bar = bars((step.seconds, GREY), longest=steps[0].seconds)
            rows.append(row(step.function, *time, bar, *[""] * 5, citation(step.line)))
    headings = [
        "step",
        ">measured",
        ">share",
        "",
        ">launches",
        ">estimated",
        ">error",
        ">ULP",
        ">checked",
        "last line",
    ]
    method = note(
        f"Medians of {profile.runs} runs on up to {counted(profile.threads, 'thread')}. A kernel's error is "
        "its largest difference from float64 on the same operands, over its largest value."
    )
    return (
        table(headings, rows, "wb-stacking")
        + left_out(len(steps) - MOST_ROWS, "step", "see the profile's frame")
        + method
    )


def _error_cells(step: ProfiledKernel) -> tuple[str, str, str]:
    error = step.error
    if not error.checked:
        return "", "", "too large" if step.kernel.runs else "never ran"
    ulps = "" if math.isnan(error.ulps) else f"{error.ulps:.3g}"
    checked = "all" if error.checked == 1 else f"{100 * error.checked:.2g}%"
    return f"{error.relative:.1e}" if error.relative else "0", ulps, checked


def comparison_facts(comparison: Comparison) -> Markup:
    """Each variant's time and its check against eager NumPy, in one line."""
    facts, checks = [], comparison.checks
    for name, check in checks.items():
        remarks: list[object] = []
        if name != EAGER:
            remarks += [" ", _against(comparison, name, EAGER), " than eager"] if EAGER in checks else []
            remarks.append(tag("small", _GRADES[check.grade].format(check.error)))
        facts.append(fact(f"measured: {name}", duration(comparison.seconds(name)), *remarks))
    if THIS_PLAN in checks:
        facts.append(fact(f"against the {FIRST_PLAN}", _against(comparison, THIS_PLAN, FIRST_PLAN)))
    return tag("div", *facts, classes="wb-facts")


def _against(comparison: Comparison, name: str, rival: str) -> Markup:
    """A difference within the noise gets no figure."""
    outcome, ratio = comparison.outcome(name, rival), comparison.ratio(name, rival).median
    if outcome == "tie":
        return tag("span", "not measurably faster or slower")
    colour = "wb-better" if outcome == "faster" else "wb-worse"
    return tag("span", f"{max(ratio, 1 / ratio):.2f}x {outcome}", classes=colour)


def profile_html(profile: Profile, is_narrow: bool = False) -> View:
    figure = profile_figure(profile, is_narrow).as_html("Each kernel on a roofline, and its error")
    return view(figure, profile_table(profile))
