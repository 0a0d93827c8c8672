"""The files of a run, and how they are written and read. `docs/reference/archive.md` describes their
contents.
"""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, TypeAlias

from workbench.errors import ArchiveError
from workbench.versioned import JsonFormat

Json: TypeAlias = dict[str, Any]

DEFAULT_ROOT = "artifacts"
#: Only the manifest has a "format" field, so a run's files are read by their version alone.
RUN_FILE = JsonFormat("run", None, version=1)
MANIFEST_FILE = JsonFormat("run", "fusion-workbench-run", RUN_FILE.version)

MANIFEST = "manifest.json"
MANIFEST_DIGEST = "manifest.sha256"
RESULTS = "results.json"
SAMPLES = "samples.json"
NOTEBOOK = "notebook.ipynb"
#: What the manifest will say, kept while the run is being written.
DRAFT = "draft.json"
#: Ends the name of a run's folder until it is sealed.
PARTIAL = ".partial"

SAMPLE_COLUMNS = ("case", "threads", "repetition", "round", "position", "variant", "calls", "seconds")
EMPTY_RESULTS = RUN_FILE.with_header({"gates": [], "comparisons": [], "plans": [], "tables": {}, "notes": []})

#: File managers and Jupyter leave these behind when someone looks at a run.
_LITTER = {".DS_Store", "Thumbs.db", ".ipynb_checkpoints"}


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write_bytes(path: Path, content: bytes) -> None:
    """Readers see the old file or the whole new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with draft.open("wb") as stream:
            stream.write(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def encode(data: Any, levels: int = 2) -> bytes:
    """JSON that is indented `levels` deep and compact below that, so that a row takes one line."""

    def text(value: Any, depth: int) -> str:
        if depth == levels or not value or not isinstance(value, dict | list):
            return json.dumps(value, allow_nan=False)
        if isinstance(value, dict):
            ends, items = "{}", [f"{json.dumps(key)}: {text(item, depth + 1)}" for key, item in value.items()]
        else:
            ends, items = "[]", [text(item, depth + 1) for item in value]
        lines = ",\n".join(" " * (depth + 1) + item for item in items)
        return f"{ends[0]}\n{lines}\n{' ' * depth}{ends[1]}"

    return f"{text(data, 0)}\n".encode()


def member(folder: Path, name: str) -> Path:
    """A file that a run names. It cannot lead out of the run."""
    path = folder / name
    if not path.resolve().is_relative_to(folder.resolve()):
        raise ArchiveError(f"{folder}: {name!r} lies outside the run")
    return path


def read_json(path: Path) -> Json:
    """One of a run's versioned files."""
    return RUN_FILE.read(path, lambda problem: ArchiveError(f"{path}: {problem}"))


def read_manifest(folder: Path) -> Json:
    """The manifest, if its own digest vouches for it."""
    try:
        content, stated = (folder / MANIFEST).read_bytes(), (folder / MANIFEST_DIGEST).read_bytes()
    except OSError as error:
        raise ArchiveError(f"{error.filename}: cannot be read ({error.strerror})") from None
    if stated != digest_line(content):
        raise ArchiveError(f"{folder / MANIFEST}: does not match {MANIFEST_DIGEST}; one of them was changed")
    return read_json(folder / MANIFEST)


def digest_line(manifest: bytes) -> bytes:
    """As `sha256sum` prints it."""
    return f"{sha256(manifest)}  {MANIFEST}\n".encode()


def files_of(folder: Path) -> list[str]:
    """Every file that the manifest must list."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir())
    names = {path.as_posix() for path in paths if not _LITTER.intersection(path.parts)}
    return sorted(names - {MANIFEST, MANIFEST_DIGEST})


def find_runs(root: Path) -> list[Path]:
    """The runs at or below `root`, sealed or not, oldest first. A run that lost its manifest still counts."""
    if not root.is_dir():
        raise ArchiveError(f"There is no folder {root}")
    runs = []
    for folder, children, files in os.walk(root):
        if folder.endswith(PARTIAL) or {MANIFEST_DIGEST, SAMPLES}.intersection(files):
            runs.append(Path(folder))
            children.clear()
        children[:] = [child for child in children if not child.startswith(".")]
    return sorted(runs, key=lambda path: path.name)


def is_partial(folder: Path) -> bool:
    return folder.name.endswith(PARTIAL)
