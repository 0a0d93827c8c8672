"""What a run's page and a comparison of two runs show of it, as plain data."""

from typing import Any

from workbench.decisions.ledger import describe_bytes
from workbench.evidence.archive import StoredRun
from workbench.evidence.archive.findings import Finding
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.setting import describe_setting, format_parameter
from workbench.evidence.comparison import CONTROL, format_seconds
from workbench.views.code import library_and_body
from workbench.views.findings import explain_state
from workbench.views.quantities import figure, format_number, remarks, unit_word
from workbench.views.runs import kernel_names
from workbench.views.trends import started_at


def format_cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(format_cell, value))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    # A cosine of 0.999996 beside a target of 0.99999 must not read as 1.
    return f"{value:.7g}" if 0.999 < abs(value) < 1.001 else format_number(value)


def plan_contents(run: StoredRun, plan: Json) -> Json:
    kernels = []
    for file, name in kernel_names(plan).items():
        library, body = library_and_body(run.read_text(file))
        kernels.append({"name": name, "file": file, "body": body, "library": library})
    return {
        "name": f"{plan['case']} / {plan['variant']}",
        "case": plan["case"],
        "peak": describe_bytes(plan["peak_bytes"]),
        "peak_bytes": plan["peak_bytes"],
        "launches": len(plan["kernels"]),
        "recipe": run.read_text(plan["recipe"]),
        "kernels": kernels,
    }


def comparison_data(finding: Finding, comparisons: list[Json], plans: list[Json]) -> Json:
    """One side for `compare.js`."""
    parameters = {name: format_parameter(value) for name, value in finding.parameters.items()}
    results = {
        each.name: {
            "figure": figure(each),
            "unit": unit_word(each),
            "remarks": " · ".join(remarks(each)),
            "value": each.value,
            "passed": each.passed,
        }
        for each in (*finding.results, *finding.costs)
    }
    timings = {
        f"{entry['case']} / {row['variant']}, {entry['threads']} thread(s)"
        + (f", repetition {entry['repetition'] + 1}" if entry["repetition"] else ""): {
            "figure": format_seconds(row["seconds"]),
            "value": row["seconds"],
        }
        for entry in comparisons
        for row in entry["variants"]
        if row["variant"] != CONTROL
    }
    return {
        "title": f"{finding.experiment or finding.run.id} {started_at(finding.started)}",
        "status": finding.run.status,
        "faults": explain_state(finding),
        "results": results,
        "missed": [each.statement for each in finding.targets if not each.is_met],
        "facts": parameters | describe_setting(finding.run),
        "timings": timings,
        "plans": plans,
    }
