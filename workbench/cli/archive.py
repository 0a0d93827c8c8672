"""`workbench verify`, `replay` and `report`."""

import tarfile
import tempfile
from argparse import Namespace
from pathlib import Path

from workbench.errors import ArchiveError
from workbench.evidence.archive import Archive, StoredRun, replaying
from workbench.evidence.comparison import format_seconds

_STATES = {
    "complete": "ok",
    "failed": "intact, but marked failed",
    "unfinished": "unfinished (running, or killed), so there is nothing to check",
    "damaged": "DAMAGED",
}


def verify(options: Namespace) -> int:
    if not options.folder.is_file():
        return _verify(options.folder, options.folder)
    with tempfile.TemporaryDirectory() as unpacked:
        try:
            with tarfile.open(options.folder) as archive:
                archive.extractall(unpacked, filter="data")
        except (tarfile.TarError, EOFError) as error:
            raise ArchiveError(
                f"{options.folder} is neither a folder nor a whole tar file: {error}"
            ) from None
        return _verify(Path(unpacked), options.folder)


def _verify(folder: Path, named: Path) -> int:
    archive = Archive(folder)
    if not len(archive):
        raise ArchiveError(f"There are no runs in {named}")
    for run in archive:
        print(f"{run.id}: {_STATES.get(run.status, run.status)}", *run.problems, sep="\n    ")
    damaged = sum(run.status == "damaged" for run in archive)
    print(f"{len(archive)} run(s), {damaged} damaged")
    return int(damaged > 0)


def replay(options: Namespace) -> int:
    folder = Path(options.run)
    run = StoredRun(folder) if folder.is_dir() else Archive(options.artifacts)[options.run]
    failed = False
    if run.status == "complete":
        for sentence in replaying.caveats(run):
            print(sentence, flush=True)
    for plan in replaying.replay(run):
        where = f"{plan.case} / {plan.variant}, {plan.threads} thread(s)"
        print(f"{where}: {_timing(plan)}; {plan.detail}", flush=True)
        failed |= plan.failed
    return int(failed)


def _timing(plan: replaying.Replayed) -> str:
    if not plan.seconds:
        return "FAILED" if plan.failed else "not timed"
    now = f"{format_seconds(plan.seconds)} now"
    if not plan.archived_seconds:
        return now
    if not plan.is_comparable:
        return f"{now}, {format_seconds(plan.archived_seconds)} archived (not comparable)"
    change = plan.seconds / plan.archived_seconds - 1
    return f"{now}, {format_seconds(plan.archived_seconds)} archived ({change:+.0%})"


def report(options: Namespace) -> int:
    from workbench.views.site import write_site  # `verify` works without the packages that this needs

    print(f"Report: {write_site(options.folder).resolve().as_uri()}")
    return 0
