"""The user's files that a run rests on, as the manifest's `code` lists them with their hashes."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from workbench.evidence.archive.layout import Json, sha256
from workbench.evidence.archive.privacy import ELIDED
from workbench.evidence.workloads import dependencies
from workbench.runtime import cache

#: The entry of `code` for the package itself.
PACKAGE_ENTRY = "workbench"


class Watcher:
    """Holds each file's hash from when it was first read. Workloads that are loaded meanwhile join in."""

    def __init__(self) -> None:
        self._folder = Path.cwd()
        self._first_load = len(dependencies.loaded)
        self._records: list[dependencies.Dependencies] = []
        self._digests: dict[Path, str | None] = {}

    def add_file(self, file: Path) -> None:
        if file not in self._digests:
            self._digests[file] = dependencies.file_digest(file)

    def add_workload(self, record: dependencies.Dependencies) -> None:
        self._records.append(record)

    def entries(self, run_id: str) -> Json:
        """Each file's hash `before` and `after`, under a name that reveals no outer folder."""
        seen: dict[Path, list[str | None]] = {path: [digest] for path, digest in self._digests.items()}
        for record in dict.fromkeys([*self._records, *dependencies.loaded[self._first_load :]]):
            for path, digest in record.digests.items():
                seen.setdefault(path, []).append(digest)
        entries: Json = {}
        elided: dict[str, str] = {}
        for path, digests in seen.items():
            if path.is_relative_to(self._folder) and path != self._folder / PACKAGE_ENTRY:
                name = path.relative_to(self._folder).as_posix()
            else:
                name = ELIDED + path.name
                name += f" ({len(elided)})" if name in elided else ""
                elided[name] = str(path)
            # Data that is gone was a temporary file, and is no change to what was measured.
            after = dependencies.file_digest(path) or (None if path.suffix == ".py" else digests[0])
            before = next((digest for digest in digests if digest != after), after)
            entries[name] = {"before": _stated(before), "after": _stated(after)}
        if elided:
            cache.put(_paths_key(run_id, self._folder), json.dumps(elided).encode())
        return entries


def changed_files(manifest: Json) -> Iterator[str]:
    """The user's files of a finished run that have changed since, or cannot be found from here."""
    elided = json.loads(cache.get(_paths_key(manifest["id"], Path.cwd())) or "{}")
    for name, digests in manifest["code"].items():
        now = dependencies.file_digest(Path(elided.get(name, name)))
        if name != PACKAGE_ENTRY and _stated(now) != digests["after"]:
            yield name.removeprefix(ELIDED)


def _stated(digest: str | None) -> str:
    """A file's SHA-256 as `code` states it: hashed once more, as in `environment.digest_of_files`."""
    return sha256(bytes.fromhex(digest or ""))


def _paths_key(run_id: str, current_folder: Path) -> str:
    """Runs get shared, so the full paths behind their elided names stay in this user's cache."""
    return cache.key_of("paths of a run", run_id, os.fspath(current_folder))
