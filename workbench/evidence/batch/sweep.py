"""Runs every point of a grid, here or on a Dask cluster, but never two at once on one host."""

import fcntl
import importlib
import importlib.util
import json
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from workbench.errors import WorkbenchError
from workbench.evidence import environment
from workbench.evidence.archive import Archive, StoredRun, conditions, layout
from workbench.evidence.archive.watching import PACKAGE_ENTRY, changed_files
from workbench.evidence.batch.catalogue import Experiment
from workbench.evidence.batch.execution import run_experiment
from workbench.evidence.batch.grid import Grid
from workbench.evidence.batch.notebook import ARTIFACTS


class Outcome(NamedTuple):
    parameters: dict[str, Any]
    status: str  # "skipped", "complete" or "failed"
    detail: str  # the run's id, with its error or what changed since the point last ran
    notes: Sequence[str] = ()  # of a run that was just made


def sweep(grid: Grid, root: Path, scheduler: str | None = None, force: bool = False) -> Iterator[Outcome]:
    """One outcome for each point. Unless forced, a point is skipped if `root` has an up-to-date run of it."""
    runs = Archive(root.resolve()) if root.is_dir() and not force else ()
    complete = sorted((run for run in runs if run.status == "complete"), key=_age)
    latest = {run.manifest.get("sweep_point"): run for run in complete}
    description = _describe(grid, root)
    jobs = []
    for parameters in grid.points:
        settings = {name: value for name, value in parameters.items() if name != ARTIFACTS}
        key = layout.sha256(json.dumps([grid.experiment.code, settings], sort_keys=True).encode())
        jobs.append(_Job(grid.experiment, parameters, root.resolve(), key, description, latest.get(key)))
    yield from _on_cluster(jobs, scheduler) if scheduler else map(_run_point, jobs)


def _age(run: StoredRun) -> tuple[str, int]:
    """Oldest first. A manifest's times are in whole seconds."""
    return run.manifest["started"], (run.folder / layout.MANIFEST).stat().st_mtime_ns


def _describe(grid: Grid, root: Path) -> layout.Json:
    """The manifest's `sweep`. Its id survives edits to the grid, and moving the file with the archive."""
    place = os.path.relpath(grid.file.parent.resolve() / grid.file.name, root.resolve())
    identity = layout.sha256(json.dumps([place, grid.experiment.path.stem]).encode())
    return {"id": identity[:8], "name": grid.file.stem, "axes": grid.axes}


class _Job(NamedTuple):
    experiment: Experiment
    parameters: dict[str, Any]
    root: Path
    key: str  # a hash of the notebook's code and the parameters
    sweep: layout.Json
    earlier: StoredRun | None  # the latest complete run with that key


def _run_point(job: _Job) -> Outcome:
    """Runs on the worker, since only there are the point's machine, threads and files known."""
    try:
        change = _change_since(job.earlier) if job.earlier else ""
        if job.earlier and not change:
            return Outcome(
                job.parameters, "skipped", _with_remark(job.earlier, _other_conditions(job.earlier))
            )
        with _alone_on_this_host():
            fields = {"sweep": job.sweep, "sweep_point": job.key}
            run = run_experiment(job.experiment, job.parameters, job.root, sweep_fields=fields)
    except (WorkbenchError, OSError) as error:
        return Outcome(job.parameters, "failed", str(error))
    if run.status == "complete":
        return Outcome(job.parameters, "complete", _with_remark(run, change), run.results["notes"])
    return Outcome(job.parameters, "failed", f"{run.manifest.get('error')} ({run.id})")


def _with_remark(run: StoredRun, remark: str) -> str:
    return f"{run.id} ({remark})" if remark else run.id


def _change_since(run: StoredRun) -> str:
    """Why this run no longer stands for its point: an edit, or another thread limit. Empty if it does."""
    if file := next(changed_files(run.manifest), None):
        return f"{file} changed"
    found = conditions.differences(run.manifest)
    limits = [name for name in found if name.endswith("_NUM_THREADS")]
    # The machines of a cluster may differ in their cores, and a point may land on any of them.
    return conditions.listing(found, ["threads", *limits] if conditions.is_same_hardware(found) else limits)


def _other_conditions(run: StoredRun) -> str:
    """What has changed that does not repeat a point, lest an upgrade discard a half-done sweep."""
    found = conditions.differences(run.manifest)
    names = list(found) if conditions.is_same_hardware(found) else ["the machine"]
    if run.manifest["code"][PACKAGE_ENTRY]["after"] != environment.digest_of_files(
        environment.package_code()
    ):
        names.append("Fusion Workbench")
    return f"since changed: {', '.join(names)}; --force runs it again" if names else ""


@contextmanager
def _alone_on_this_host() -> Iterator[None]:
    """Wait for other sweeps' points, which would disturb the timings.

    The system frees the lock however its holder ends. It is in /tmp, as workers may differ in TMPDIR.
    """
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
