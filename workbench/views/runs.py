"""Archived runs as a notebook shows them. Nothing that a run holds is executed."""

from collections.abc import Sequence

from markupsafe import Markup

from workbench.evidence.archive import StoredRun
from workbench.evidence.gates import describe_gate
from workbench.views.code import MOST_LINES, highlighted, library_and_body, listing
from workbench.views.markup import folded, link, note, number, row, table, tag
from workbench.views.style import GREEN, GREY, RED, counted, duration
from workbench.views.tables import MOST_ROWS, bars, citation, left_out

_MOST_SOURCES = 8


def describe_run(run: StoredRun) -> str:
    """What a filter searches. It takes only the manifest, so it is quick for any number of runs."""
    return f"{run.id} {run.manifest.get('command', '')}"


def runs_table(runs: Sequence[StoredRun], selected: str | None = None) -> Markup:
    if not runs:
        return note("There is no such run. `workbench run NAME` makes one.")
    rows = []
    for run in runs[:MOST_ROWS]:
        colour = {"complete": GREEN, "unfinished": GREY}.get(run.status, RED)
        status = tag("span", run.status, classes="wb-chip", style=f"--colour:{colour}")
        command = str(run.manifest.get("command", ""))
        cells = link("run", run.id, run.id, classes="wb-mono"), status, citation(command, wide=True)
        rows.append(row(*cells, selected=run.id == selected))
    return table(["run", "status", "command"], rows) + left_out(
        len(runs) - MOST_ROWS, "run", "narrow the filter"
    )


def run_details(run: StoredRun) -> Markup:
    """Why it failed or does not verify, its gates, its timings and its sources."""
    faults = [*run.problems, *filter(None, [run.manifest.get("error")])]
    parts = [tag("p", tag("b", run.id)), *(tag("div", fault, classes="wb-refusal") for fault in faults)]
    parts += [tag("p", describe_gate(gate)) for gate in run.results["gates"]]
    return Markup().join([*parts, _timings(run), _sources(run)])


def _timings(run: StoredRun) -> Markup:
    rows = []
    for comparison in run.results["comparisons"]:
        longest = max(variant["seconds"] for variant in comparison["variants"])
        for variant in comparison["variants"]:
            figures = map(number, (duration(variant["seconds"]), f"{variant['speedup']:.2f}x"))
            bar = bars((variant["seconds"], GREY), longest=longest)
            names = comparison["case"], number(comparison["threads"] or ""), number(comparison["repetition"])
            rows.append(
                row(*names, variant["variant"], *figures, bar, variant["outcome"], variant["check"] or "")
            )
    if not rows:
        return note("This run holds no timing.")
    headings = ["case", ">threads", ">repetition", "variant", ">time", ">speed-up", "", "outcome", "check"]
    return table(headings, rows[:MOST_ROWS]) + left_out(
        len(rows) - MOST_ROWS, "timing", "see archive.results"
    )


def _sources(run: StoredRun) -> Markup:
    titles = {
        kernel["source"]: f"{plan['case']}, {plan['variant']}: {kernel['name']}"
        for plan in run.results["plans"]
        for kernel in plan["kernels"]
    }
    listings = []
    for file, title in list(titles.items())[:_MOST_SOURCES]:
        body = "\n".join(library_and_body(run.read_text(file))[1].split("\n")[:MOST_LINES])
        listings.append(folded(title, listing(tag("div", line) for line in highlighted(body, "c"))))
    hidden = left_out(len(titles) - _MOST_SOURCES, "source", "see archive.kernels")
    return folded(counted(len(titles), "kernel source"), *listings, hidden) if titles else Markup()
