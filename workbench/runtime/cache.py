"""The disk cache: checksummed blobs by key, shared between processes, within a size limit.

The cache only ever saves time. A damaged entry is a miss, and a directory that cannot be written is ignored.
"""

import hashlib
import os
import re
import time
from contextlib import suppress

from workbench.errors import WorkbenchError

#: Entries of another format live in another folder, so versions of the package can share a cache.
_FORMAT = "v1"
_DEFAULT_LIMIT_MB = 512
_CHECKSUM_BYTES = 32
_SECONDS_BETWEEN_SWEEPS = 60
#: An entry, or one that a process is writing or left half written. Nothing else is ever deleted.
_OURS = r"[0-9a-f]{64}(\.[0-9a-f]{16})?"

#: For each folder, when this process last measured it and the bytes that it may hold by now.
_usage: dict[str, tuple[float, int]] = {}


def directory() -> str:
    """`WORKBENCH_CACHE`, or else `fusion-workbench` in the user's cache directory."""
    user_cache = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return os.path.expanduser(os.environ.get("WORKBENCH_CACHE") or f"{user_cache}/fusion-workbench")


def limit_bytes() -> int:
    setting = os.environ.get("WORKBENCH_CACHE_MB") or _DEFAULT_LIMIT_MB
    with suppress(ValueError, OverflowError):
        if float(setting) >= 0:
            return int(float(setting) * 2**20)
    raise WorkbenchError(f"WORKBENCH_CACHE_MB must be a number of megabytes, not {setting!r}")


def key_of(*parts: str) -> str:
    """One key that depends on every part and on where each ends."""
    return hashlib.sha256(
        "".join(f"{len(part)}:{part}" for part in parts).encode(errors="surrogatepass")
    ).hexdigest()


def get(key: str) -> bytes | None:
    """What was stored under `key`, if it is still there and intact."""
    path = _path(key)
    try:
        with open(path, "rb") as stream:
            checksum, content = stream.read(_CHECKSUM_BYTES), stream.read()
    except OSError:
        return None
    if checksum != _checksum(path, content):
        return None
    with suppress(OSError):
        os.utime(path)  # eviction goes by this time
    return content


def put(key: str, content: bytes) -> None:
    """Store `content` under `key`, which is any string. Readers see the whole entry or none of it."""
    path, limit = _path(key), limit_bytes()
    size = _CHECKSUM_BYTES + len(content)
    if size > limit:
        return
    folder, draft = os.path.dirname(path), f"{path}.{os.urandom(8).hex()}"
    try:
        # The cache holds code that gets run, so it is nobody else's to write.
        os.makedirs(folder, mode=0o700, exist_ok=True)
        with open(draft, "xb") as stream:
            stream.write(_checksum(path, content))
            stream.write(content)
        os.replace(draft, path)
        _account(folder, size, limit)
    except OSError:
        with suppress(OSError):
            os.unlink(draft)


def _path(key: str) -> str:
    return os.path.join(directory(), _FORMAT, key_of(key))


def _checksum(path: str, content: bytes) -> bytes:
    digest = hashlib.sha256(os.path.basename(path).encode())
    digest.update(content)
    return digest.digest()


def _account(folder: str, added: int, limit: int) -> None:
    measured, held = _usage.get(folder, (-float("inf"), 0))
    if held + added > limit or time.monotonic() - measured > _SECONDS_BETWEEN_SWEEPS:
        _usage[folder] = (time.monotonic(), _sweep(folder, limit))
    else:
        _usage[folder] = (measured, held + added)


def _sweep(folder: str, limit: int) -> int:
    """If the folder is over its limit, delete the least recently used entries. Returns the bytes left."""
    entries = []
    ours = re.compile(_OURS)
    for entry in os.scandir(folder):
        if ours.fullmatch(entry.name):
            with suppress(OSError):  # another process may be sweeping too
                status = entry.stat()
                entries.append((status.st_mtime_ns, status.st_size, entry.path))
    held = sum(size for _, size, _ in entries)
    if held > limit:
        for _, size, path in sorted(entries)[:-1]:
            if held <= limit * 3 // 4:  # leaves room, so that the next entry needs no sweep
                break
            with suppress(OSError):
                os.unlink(path)
            held -= size
    return held
