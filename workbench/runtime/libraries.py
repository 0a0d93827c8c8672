"""Loads shared libraries from their bytes, and keeps two threads from building the same one."""

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import TypeVar

from workbench.errors import ToolchainError
from workbench.runtime import cache

Loaded = TypeVar("Loaded")

_locks: dict[str, threading.Lock] = {}

# A lock that another thread held at the fork would stay held in the child for ever.
os.register_at_fork(after_in_child=_locks.clear)


def exclusively(key: str) -> AbstractContextManager[bool]:
    """The lock that this process holds while it builds `key`."""
    return _locks.setdefault(key, threading.Lock())


def open_library(library: bytes, opener: Callable[[str], Loaded]) -> Loaded:
    """Call `opener` on a private, short-lived copy of `library`.

    Mapping the cache's own file would crash this process if anything later truncated it.
    """
    failures = []
    # Any of these may be read-only, full or mounted noexec.
    for directory in (os.environ.get("TMPDIR") or "/tmp", cache.directory(), "/dev/shm"):
        path = os.path.join(os.path.abspath(directory), f"workbench-{os.urandom(12).hex()}.so")
        try:
            with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o700), "wb") as stream:
                stream.write(library)
            return opener(path)
        except (OSError, ImportError) as error:
            failures.append(f"  {error}\n")
        finally:
            with suppress(OSError):
                os.unlink(path)
    raise ToolchainError(
        f"Compiled code could not be loaded:\n{''.join(dict.fromkeys(failures))}"
        "If access was the trouble, set TMPDIR to a directory that allows writing and execution."
    )
