"""Runs every point of a grid, here or on a Dask cluster, but never two at once on one host."""

import fcntl
import importlib
import importlib.util
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from workbench.errors import WorkbenchError
from workbench.evidence.archive import Archive, layout
from workbench.evidence.batch.catalogue import Experiment
from workbench.evidence.batch.execution import run_experiment
from workbench.evidence.batch.grid import Grid
from workbench.evidence.batch.notebook import ARTIFACTS


class Outcome(NamedTuple):
    parameters: dict[str, Any]
    status: str  # "skipped", "complete" or "failed"
    detail: str  # the run's id, or its error


def sweep(grid: Grid, root: Path, scheduler: str | None = None) -> Iterator[Outcome]:
    """One outcome for each point. A point is skipped if `root` has a complete, intact run of it."""
    runs = Archive(root) if root.is_dir() else ()
    done = {run.manifest.get("sweep_point"): run.id for run in runs if run.status == "complete"}
    cells = json.loads(grid.experiment.path.read_bytes())["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    description = _describe(grid, root)
    jobs = []
    for parameters in grid.points:
        settings = {name: value for name, value in parameters.items() if name != ARTIFACTS}
        key = layout.sha256(json.dumps([code, settings], sort_keys=True).encode())
        if key in done:
            yield Outcome(parameters, "skipped", done[key])
        else:
            jobs.append(_Job(grid.experiment, parameters, root.resolve(), key, description))
    yield from _on_cluster(jobs, scheduler) if scheduler and jobs else map(_run_point, jobs)


def _describe(grid: Grid, root: Path) -> layout.Json:
    """The manifest's `sweep`. Its id survives edits to the grid, and moving the file with the archive."""
    place = os.path.relpath(grid.file.parent.resolve() / grid.file.name, root.resolve())
    identity = layout.sha256(json.dumps([place, grid.experiment.path.stem]).encode())
    return {"id": identity[:8], "name": grid.file.stem, "axes": grid.axes}


class _Job(NamedTuple):
    experiment: Experiment
    parameters: dict[str, Any]
    root: Path
    key: str
    sweep: layout.Json


def _run_point(job: _Job) -> Outcome:
    try:
        with _alone_on_this_host():
            fields = {"sweep": job.sweep, "sweep_point": job.key}
            run = run_experiment(job.experiment, job.parameters, job.root, sweep_fields=fields)
    except (WorkbenchError, OSError) as error:
        return Outcome(job.parameters, "failed", str(error))
    if run.status == "complete":
        return Outcome(job.parameters, "complete", run.id)
    return Outcome(job.parameters, "failed", f"{run.manifest.get('error')} ({run.id})")


@contextmanager
def _alone_on_this_host() -> Iterator[None]:
    """The system frees this lock however its holder ends. It is in /tmp, as workers may differ in TMPDIR."""
    folder = "/tmp" if os.access("/tmp", os.W_OK) else tempfile.gettempdir()
    path = os.path.join(folder, "fusion-workbench-sweep.lock")
    # Linux refuses O_CREAT on another user's file in /tmp, even where it exists.
    descriptor = os.open(
        path, os.O_RDONLY | os.O_NOFOLLOW | (0 if os.path.exists(path) else os.O_CREAT), 0o444
    )
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _on_cluster(jobs: list[_Job], scheduler: str) -> Iterator[Outcome]:
    if importlib.util.find_spec("distributed") is None:
        raise WorkbenchError("A scheduler needs Dask: pip install 'fusion-workbench[dask]'")
    distributed = importlib.import_module("distributed")
    try:
        client = distributed.Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkbenchError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        futures = {client.submit(_run_point, job, pure=False): job for job in jobs}
        for future in distributed.as_completed(futures, loop=client.loop):
            if future.status == "finished":
                yield future.result()
            else:
                reason = future.exception() if future.status == "error" else future.status
                yield Outcome(futures[future].parameters, "failed", f"the cluster lost it: {reason}")
