"""A report as a notebook or a static page shows it."""

from markupsafe import Markup

from workbench.compiler.report import Report
from workbench.views.code import kernel_code
from workbench.views.decisions import decisions_table, tally
from workbench.views.kernels import ShownKernel, kernels_of
from workbench.views.loops import loops_section
from workbench.views.markup import View, folded, tag, view
from workbench.views.source import user_source
from workbench.views.style import counted
from workbench.views.tables import fallbacks_table, kernels_table, left_out, summary

_MOST_SOURCES = 8


def report_html(report: Report) -> View:
    """A fragment with its own style, and with no script, image or link."""
    sizes = [tag("p", f"Sizes: {report.sizes}.")] if report.sizes else []
    return view(summary(report), *sizes, *report_sections(report))


def report_sections(report: Report) -> list[Markup]:
    sections = [user_source(report), loops_section(report)]
    if kernels := kernels_of(report):
        sections.append(folded(counted(len(kernels), "kernel"), kernels_table(report), _sources(report)))
    if report.fallbacks:
        title = f"{counted(len(report.fallbacks), 'call')} left to the host library"
        sections.append(folded(title, fallbacks_table(report)))
    title = f"Decisions: {tally(report.plan.decisions)}"
    return [*sections, folded(title, decisions_table(report, with_peaks=False))]


def _sources(report: Report) -> Markup:
    distinct: dict[str, ShownKernel] = {}
    for kernel in kernels_of(report).values():
        distinct.setdefault(kernel.report.sha256, kernel)
    target = report.plan.target.name
    listings = [
        folded("Source of " + kernel.chip(), kernel_code(kernel.report, target, kernel.colour, brief=True))
        for kernel in list(distinct.values())[:_MOST_SOURCES]
    ]
    return Markup().join(listings) + left_out(len(distinct) - _MOST_SOURCES, "source", "see report.kernels")
