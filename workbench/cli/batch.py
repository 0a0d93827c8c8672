"""`workbench run` and `workbench sweep`."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from workbench.errors import WorkbenchError
from workbench.evidence.batch import sweep as sweeping
from workbench.evidence.batch.catalogue import experiments, find_experiment
from workbench.evidence.batch.execution import run_experiment
from workbench.evidence.batch.grid import read_grid
from workbench.evidence.batch.notebook import ARTIFACTS
from workbench.evidence.batch.preflight import check_workloads
from workbench.views.site import run_page, write_site


def run(options: Namespace) -> int:
    if options.name is None:
        _list_experiments()
        return 0
    given = dict(options.parameters)
    root = Path(given.pop(ARTIFACTS, options.artifacts))
    experiment = find_experiment(options.name)
    print(f"Running {experiment.path.stem}", flush=True)
    stored = run_experiment(experiment, given, root, progress=sys.stdout)
    if stored.status == "complete":
        print(f"Archived and verified: {stored.folder}")
    else:
        print(
            *stored.problems or [stored.manifest["error"]],
            f"Archived as {stored.status}: {stored.folder}",
            sep="\n",
            file=sys.stderr,
        )
    write_site(root)
    print(f"Report: {run_page(root, stored).resolve().as_uri()}")
    return int(stored.status != "complete")


def _list_experiments() -> None:
    for name in experiments():
        print(name)
        try:
            for key, value in find_experiment(name).defaults.items():
                print(f"    {key} = {value!r}")
        except WorkbenchError as error:  # one bad notebook of the user's must not hide the others
            print(f"    cannot be run: {error}")


def _label(parameters: dict[str, Any], names: Iterable[str]) -> str:
    return " ".join(f"{name}={parameters[name]}" for name in names)


def sweep(options: Namespace) -> int:
    grid = read_grid(options.grid)
    try:
        check_workloads(grid, runs_elsewhere=options.scheduler is not None)
    except WorkbenchError as error:
        raise WorkbenchError(f"{options.grid}: {error}") from None
    print(f"{grid.experiment.path.stem}: {len(grid.points)} point(s)", flush=True)
    if options.dry_run:
        print(*(_label(point, point.keys()) for point in grid.points), sep="\n")
        return 0
    tally: Counter[str] = Counter()
    said: set[str] = set()
    for outcome in sweeping.sweep(grid, options.artifacts, options.scheduler, options.force):
        tally[outcome.status] += 1
        print(
            f"[{tally.total()}/{len(grid.points)}] {outcome.status:<8}",
            f"{_label(outcome.parameters, grid.axes)}: {outcome.detail}",
            flush=True,
        )
        for note in outcome.notes:
            if note not in said:
                said.add(note)
                print(f"    {note}", flush=True)
    print(", ".join(f"{count} {status}" for status, count in tally.items()))
    if options.artifacts.is_dir():
        print(f"Report: {write_site(options.artifacts).resolve().as_uri()}")
    return int("failed" in tally)
