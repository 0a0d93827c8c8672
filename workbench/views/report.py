"""A report as a notebook or a static page shows it."""

from markupsafe import Markup

from workbench.report import Report
from workbench.views.code import kernel_code
from workbench.views.markup import View, folded, view
from workbench.views.source import kernel_chip, user_source
from workbench.views.style import counted, kernel_colour
from workbench.views.tables import decisions_table, fallbacks_table, kernels_table, left_out, summary

_MOST_SOURCES = 8


def report_html(report: Report) -> View:
    """A fragment with its own style, and with no script, image or link."""
    verdicts = report.decisions.verdict.value_counts()
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.items()) or "none"
    sections = [summary(report), user_source(report)]
    if report.kernels:
        sections.append(
            folded(counted(len(report.kernels), "kernel"), kernels_table(report), _sources(report))
        )
    if report.fallbacks:
        title = f"{counted(len(report.fallbacks), 'call')} left to the host library"
        sections.append(folded(title, fallbacks_table(report)))
    sections.append(folded(f"Decisions: {tally}", decisions_table(report)))
    return view(*sections)


def _sources(report: Report) -> Markup:
    first: dict[str, int] = {}
    for position, kernel in enumerate(report.kernels):
        first.setdefault(kernel.sha256, position)
    target = report.executable.target
    listings = [
        folded(
            "Source of " + kernel_chip(report, position),
            kernel_code(report.kernels[position], target, kernel_colour(position), with_library=False),
        )
        for position in list(first.values())[:_MOST_SOURCES]
    ]
    return Markup().join(listings) + left_out(len(first) - _MOST_SOURCES, "source", "see report.kernels")
