"""Records the files that a user's workload imports and reads, each as it was when first read.

Python's audit events report every import and every `open`. One belongs to a workload when that workload's
code is on the stack. A file that a C library opens by itself, as HDF5 does, raises no event and is not seen.
"""

import functools
import hashlib
import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any

#: The most that is kept of one workload's files, and so the most that a run archives for it.
LARGEST_KEPT_BYTES = 32 << 20

_EVENTS = frozenset({"open", "exec", "import", "ctypes.dlopen"})
_SYSTEM_FOLDERS = tuple(
    os.path.join(folder, "")
    for folder in (Path(__file__).parents[2], sysconfig.get_path("stdlib"), "/proc", "/sys", "/dev")
)
_LIBRARY_FOLDER_NAMES = frozenset({"site-packages", "dist-packages", "__pycache__"})


def is_users_file(path: str) -> bool:
    """Whether this absolute path lies outside Python, its installed libraries, and this package."""
    return not path.startswith(_SYSTEM_FOLDERS) and _LIBRARY_FOLDER_NAMES.isdisjoint(path.split(os.sep))


def file_digest(path: Path) -> str | None:
    """The file's SHA-256, or None if it cannot be read."""
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None


class Dependencies:
    """The files of one workload, its own included. More are added as it draws inputs and runs."""

    def __init__(self, file: Path, source: bytes) -> None:
        self.digests = {file: hashlib.sha256(source).hexdigest()}
        self.contents = {file: source}  # of the files that fit in `LARGEST_KEPT_BYTES`
        self.code = {str(file)}  # the Python files, as stack frames name them
        self.relative: set[Path] = set()  # the files that it named by a path from the current folder
        self._written: set[Path] = set()

    def is_up_to_date(self) -> bool:
        return all(file_digest(path) == digest for path, digest in self.digests.items())

    def add_read(self, name: str) -> None:
        path = Path(os.path.abspath(name))
        if path in self.digests or path in self._written or not path.is_file():
            return
        room = LARGEST_KEPT_BYTES - sum(map(len, self.contents.values()))
        if path.stat().st_size <= room:
            self.contents[path] = path.read_bytes()
            self.digests[path] = hashlib.sha256(self.contents[path]).hexdigest()
        elif digest := file_digest(path):
            self.digests[path] = digest
        if not os.path.isabs(name):
            self.relative.add(path)

    def add_written(self, name: str) -> None:
        """What a workload writes before it reads is its own product, and nothing that it needs."""
        self._written.add(Path(os.path.abspath(name)))


#: One item for each time that a workload was loaded. A run watches those that were added while it was open.
loaded: list[Dependencies] = []
_recording: dict[Path, Dependencies] = {}


def record(file: Path, source: bytes) -> Dependencies:
    """Start recording for the workload file that is about to be executed from `source`."""
    _listen()
    # Functions from an earlier load may still run, and cannot be told apart by their frames.
    earlier = _recording.get(file)
    if earlier is None or earlier.contents[file] != source or not earlier.is_up_to_date():
        _recording[file] = Dependencies(file, source)
    loaded.append(_recording[file])
    return _recording[file]


def forget(file: Path) -> None:
    """Drop the record of a temporary workload file."""
    dropped = _recording.pop(file, None)
    loaded[:] = [dependencies for dependencies in loaded if dependencies is not dropped]


@functools.cache
def _listen() -> None:
    sys.addaudithook(_on_event)  # for good: Python cannot remove one


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _EVENTS:
        return
    # An exception here would fail the caller's `open`.
    with suppress(OSError, TypeError, ValueError):
        if event == "exec":  # a module's code, whether it came from source or from cached bytecode
            name = getattr(arguments[0], "co_filename", "")
        else:  # "import" names a file only for an extension module
            name = os.fsdecode(arguments[1 if event == "import" else 0])
        if not is_users_file(os.path.abspath(name)):
            return
        for owner in _owners(sys._getframe(1), through_imports=event in ("exec", "import")):
            if event == "open" and arguments[2] & (os.O_WRONLY | os.O_CREAT | os.O_TRUNC):
                owner.add_written(name)
            else:
                owner.add_read(name)
            if event == "exec" and name.endswith(".py"):
                owner.code.add(name)


def _owners(innermost: FrameType, through_imports: bool) -> list[Dependencies]:
    """The workloads whose code is nearest on the stack."""
    for frame in _outwards(innermost):
        file = frame.f_code.co_filename
        if owners := [owner for owner in tuple(_recording.values()) if file in owner.code]:
            return owners
        # Not the workload's data: our own hashing, the kernel cache, and what a library reads on import.
        if str(frame.f_globals.get("__name__")).startswith((__name__, "workbench.runtime")) or (
            file.startswith("<frozen importlib") and not through_imports
        ):
            break
    return []


def _outwards(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back
