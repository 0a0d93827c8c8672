"""Archives a user's workload with the files that it needs, and puts them back in place for a replay.

A file's *place* is its path in a tree that stands for the user's folders without naming them. The workload's
folder and the current folder are both under `project/` if one holds the other. If not, they are `workload/`
and `current/`.
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from workbench.errors import ArchiveError
from workbench.evidence.archive import layout
from workbench.evidence.archive.layout import Json
from workbench.evidence.workloads import dependencies, files, importing, lookup
from workbench.evidence.workloads.workload import Workload

_MOST_LISTED = 5


def describe_workload(workload: Workload, seed: int, scale: float, keep: Callable[[bytes, str], str]) -> Json:
    """A plan's `workload` entry. `keep` archives some bytes under a suffix, and returns their name."""
    entry: Json = {"name": workload.name, "seed": seed, "scale": scale, "file": None}
    file, needed = workload.file, workload.dependencies
    if file is None or needed is None:
        return entry | {"file": file and keep(file.read_bytes(), ".py")}
    current, trees = Path.cwd(), _trees(file.parent, Path.cwd())
    kept, left_out = {}, []
    for path, digest in needed.digests.items():
        place = _place(path, trees)
        if place is None and path in needed.relative:
            place = f"{_place(current, trees)}/{os.path.relpath(path)}"
        if place is None:
            reason = "lies outside the workload's folder and the current one"
        elif path not in needed.contents:
            reason = f"would take the workload's files over {dependencies.LARGEST_KEPT_BYTES >> 20} MB"
        elif path.suffix != ".py" and any(part[0] == "." and part != ".." for part in Path(place).parts):
            reason = "is hidden, and may be private"
        else:
            kept[place] = keep(needed.contents[path], ".py" if path.suffix == ".py" else ".data")
            continue
        left_out.append({"name": path.name, "place": place, "sha256": digest, "reason": reason})
    import_folders = [
        _place(folder, trees)
        for folder in map(Path, map(os.path.abspath, sys.path))
        if any(Path(module).is_relative_to(folder) for module in needed.code)
    ]
    return entry | {
        "file": keep(needed.contents[file], ".py"),
        "place": _place(file, trees),
        "current_folder": _place(current, trees),
        "import_folders": list(dict.fromkeys(filter(None, import_folders))),
        "files": kept,
        "left_out": left_out,
    }


def _trees(folder: Path, current: Path) -> dict[str, Path]:
    if folder.is_relative_to(current):
        return {"project": current}
    return {"project": folder} if current.is_relative_to(folder) else {"workload": folder, "current": current}


def _place(path: Path, trees: dict[str, Path]) -> str | None:
    places = (Path(name, path.relative_to(root)) for name, root in trees.items() if path.is_relative_to(root))
    return next((place.as_posix() for place in places), None)


@contextlib.contextmanager
def restored(run_folder: Path, entry: Json) -> Iterator[Workload]:
    """The workload of a plan's entry. Meanwhile, a copy of the user's files is the current folder."""
    if not entry["file"]:
        yield lookup.resolve(entry["name"])
        return
    with tempfile.TemporaryDirectory(prefix="workbench-") as scratch:
        root, search_path = Path(scratch).resolve(), sys.path.copy()
        if "files" in entry:
            file, current, import_folders = _unpack(run_folder, entry, root)
        else:  # the run holds the workload's own file alone
            file, current, import_folders = root / "workload.py", Path.cwd(), []
            file.write_bytes(layout.member(run_folder, entry["file"]).read_bytes())
        sys.path[:0] = import_folders
        try:
            with contextlib.chdir(current):
                yield files.load(file, entry["name"].rpartition(":")[2])
        finally:
            sys.path[:] = search_path
            dependencies.forget(file)
            for name, module_file in importing.module_files().items():
                if Path(module_file).is_relative_to(root):
                    del sys.modules[name]


def redraw(workload: Workload, seed: int, scale: float) -> tuple[Any, ...]:
    """A plan's arguments. An ignored scale gives no warning here, since the run has a note on it."""
    return workload.inputs(seed, scale if workload.takes_scale else 1.0)


def _unpack(run_folder: Path, entry: Json, root: Path) -> tuple[Path, Path, list[str]]:
    """Writes the files under `root`. Returns the workload's file, its current folder and its import path."""
    placed = [*entry["files"], *filter(None, (absent["place"] for absent in entry["left_out"]))]
    room_above = "_/" * max(Path(place).parts.count("..") for place in placed)

    def located(place: str) -> Path:
        return layout.member(root, room_above + place).resolve()

    current = located(entry["current_folder"])
    current.mkdir(parents=True)
    for place, name in entry["files"].items():
        layout.write_bytes(located(place), layout.member(run_folder, name).read_bytes())
    for absent in entry["left_out"]:
        if absent["place"]:
            link = located(absent["place"])
            original = Path(os.path.relpath(link, current)).absolute()
            if dependencies.file_digest(original) != absent["sha256"]:
                raise ArchiveError(
                    f"{absent['name']} was not archived, as it {absent['reason']}. "
                    "Replay in the folder where the run was made, with that file unchanged"
                )
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(original)
    return located(entry["place"]), current, [str(located(place)) for place in entry["import_folders"]]


def remarks(run_folder: Path, entry: Json) -> Iterator[str]:
    """What to tell the user on archiving: which files went in, since runs get shared, and which could not."""
    if others := [Path(place).name for place in entry["files"] if place != entry["place"]]:
        yield f"Archived with {entry['name']}: {_listing(others)}."
    if warning := _replay_warning(run_folder, entry):
        yield warning


def _listing(items: list[str]) -> str:
    rest = items[_MOST_LISTED:]
    return "; ".join(items[:_MOST_LISTED]) + (f"; and {len(rest)} more" if rest else "")


def _replay_warning(run_folder: Path, entry: Json) -> str | None:
    """Why the run alone is not enough to replay this workload, if it is not."""
    obstacles = [f"{absent['name']} {absent['reason']}" for absent in entry["left_out"]]
    if obstacles:
        return f"A replay of {entry['name']} needs files that are not archived: {_listing(obstacles)}."
    # Trying the copy reveals what no record can: absolute paths, and files that C libraries open.
    code = f"from {__name__} import _rehearse; _rehearse()"
    command = [sys.executable, "-c", code, str(run_folder)]
    process = subprocess.run(
        command, input=json.dumps(entry), capture_output=True, text=True, errors="replace"
    )
    if process.returncode == 0:
        return None
    cause = process.stderr.strip().rpartition("\n")[2]
    return f"{entry['name']} cannot be replayed from the archive alone: {cause}"


def _rehearse() -> None:
    """In a new process, call a workload as a replay would. If that fails, exit with the reason."""
    entry = json.load(sys.stdin)
    with restored(Path(sys.argv[1]), entry) as workload:
        workload.function(*redraw(workload, entry["seed"], entry["scale"]))
        assert workload.dependencies
        read = list(workload.dependencies.digests)
    originals = [path.name for path in read if path.exists()]  # the copies are gone by now
    if originals:
        sys.exit(f"it finds {', '.join(originals)} by an absolute path")
