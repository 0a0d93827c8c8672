"""Keeps the child of a `fork` from inheriting a lock that another thread holds, or work that is half done."""

import contextlib
import functools
import os
import threading
from typing import TYPE_CHECKING

#: Hold this, briefly, around:
#: - an import that a call needs. A child would wait for ever on the lock of a half-imported module;
#: - the start of a process. A child would hold its pipes open, and the parent would never read their end.
no_fork = threading.RLock()

os.register_at_fork(before=no_fork.acquire, after_in_parent=no_fork.release, after_in_child=no_fork.release)

if TYPE_CHECKING:
    from functools import cached_property as cached_property  # noqa: TID251
else:

    def cached_property(function):
        """Python 3.11 holds one lock for all instances while it computes. Later versions hold none."""
        made = functools.cached_property(function)  # noqa: TID251
        made.lock = contextlib.nullcontext()
        return made
