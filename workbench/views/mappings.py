"""The choices that are no fusions, such as how a kernel is mapped to the hardware."""

from collections import defaultdict

from markupsafe import Markup

from workbench.compiler.report import Report
from workbench.decisions.keys import Key, trace_order
from workbench.decisions.ledger import Setting
from workbench.views.kernels import kernels_of
from workbench.views.markup import note, number, row, table, tag
from workbench.views.style import duration
from workbench.views.tables import choice_link, citation, left_out

_MOST_SUBJECTS = 40


def _by_subject(report: Report) -> dict[str, dict[Key, Setting]]:
    decided = {decision.key for decision in report.plan.decisions}
    subjects: dict[str, dict[Key, Setting]] = defaultdict(dict)
    for key, setting in report.plan.settings.items():
        if key not in decided:
            subjects[key.subject][key] = setting
    return subjects


def options_of(settings: dict[Key, Setting]) -> Markup:
    groups = []
    for key, (choice, alternatives) in settings.items():
        links = [choice_link(key, each, chosen=each == choice) for each in sorted({choice, *alternatives})]
        groups.append(tag("span", tag("small", key.option.name, " "), *links, classes="wb-option"))
    return Markup(" ").join(groups)


def kernel_mapping(report: Report, key: str) -> Markup:
    """One kernel's mapping, with the alternatives to each choice."""
    settings = _by_subject(report).get(key)
    return (
        tag("p", "Mapping of ", kernels_of(report)[key].chip(), " ", options_of(settings))
        if settings
        else Markup()
    )


def mappings_table(report: Report, selected: str | None = None) -> Markup:
    """Of a long plan, the costliest kernels and the selected one."""
    kernels, graphs = kernels_of(report), (piece.graph for piece in report.plan.pieces)
    lines = {origin.key: origin.line for graph in graphs for origin in map(graph.origin, graph)}
    subjects = {
        subject: settings
        for subject, settings in _by_subject(report).items()
        if subject in kernels or any(setting.alternatives for setting in settings.values())
    }
    if not subjects:
        return note("This plan has no mapping to choose.")

    def rank(subject: str) -> tuple[bool, float]:
        return subject != selected, -kernels[subject].estimated_seconds if subject in kernels else 0

    rows = []
    for subject in sorted(sorted(subjects, key=rank)[:_MOST_SUBJECTS], key=trace_order):
        kernel = kernels.get(subject)
        name = kernel.chip() if kernel else f"value {subject}"
        estimate = number(duration(kernel.estimated_seconds if kernel else None))
        options = tag("td", options_of(subjects[subject]), classes="wb-choices")
        cells = name, estimate, options, citation(lines.get(subject))
        rows.append(row(*cells, selected=subject == selected))
    hidden = left_out(len(subjects) - _MOST_SUBJECTS, "mapping", "they cost less; see report.recipe")
    return table(["kernel or value", ">estimate", "choices", "line"], rows, "wb-stacking") + hidden
