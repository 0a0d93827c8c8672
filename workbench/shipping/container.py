"""The exported file: a zip of `manifest.json`, its digest, and members that are named by their SHA-256."""

import hashlib
import os
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from workbench.errors import ArchiveError
from workbench.versioned import JsonFormat

_FORMAT = JsonFormat("exported function", "fusion-workbench exported function", version=1)
_MANIFEST, _DIGEST = "manifest.json", "manifest.sha256"


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Writer:
    def __init__(self) -> None:
        self._members: dict[str, bytes] = {}

    def keep(self, content: bytes, folder: str = "data", suffix: str = "") -> str:
        name = f"{folder}/{_sha256(content)}{suffix}"
        self._members[name] = content
        return name

    def write(self, path: Path, manifest: Mapping[str, Any]) -> None:
        """An earlier file stays whole until the new one is."""
        text = _FORMAT.dumps({**manifest, "members": sorted(self._members)}).encode()
        draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
        try:
            with zipfile.ZipFile(draft, "x") as file:
                for name, content in {
                    _MANIFEST: text,
                    _DIGEST: _sha256(text).encode(),
                    **self._members,
                }.items():
                    packing = zipfile.ZIP_STORED if name.startswith("data/") else zipfile.ZIP_DEFLATED
                    file.writestr(zipfile.ZipInfo(name), content, packing)  # undated, so the bytes repeat
            draft.replace(path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        finally:
            draft.unlink(missing_ok=True)


def read(path: Path) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The manifest and the members, once each has been checked against its digest."""

    def refuse(problem: str) -> ArchiveError:
        return ArchiveError(f"{path} {problem}.")

    with open(path, "rb") as stream:
        try:
            with zipfile.ZipFile(stream) as file:
                text = file.read(_MANIFEST)
                manifest = _FORMAT.loads(text, refuse)
                if file.read(_DIGEST) != _sha256(text).encode():
                    raise refuse(f"is damaged: {_MANIFEST} has been changed")
                members = {name: file.read(name) for name in manifest["members"]}
        except (
            zipfile.BadZipFile,
            zlib.error,
            KeyError,
            EOFError,
            OSError,
            RuntimeError,
            ValueError,
        ) as error:
            raise refuse(f"is damaged, or is not an exported function ({error})") from None
    for name, content in members.items():
        if _sha256(content) != Path(name).stem:
            raise refuse(f"is damaged: {name} does not have the SHA-256 in its name")
    return manifest, members
