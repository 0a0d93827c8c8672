"""Keeps the cycle collector out of tracing and planning, which make many objects and little garbage."""

import gc
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

#: The threads that have turned the collector off. Another that finds it off leaves it alone.
_pausing: set[int] = set()


@contextmanager
def collector_paused() -> Iterator[None]:
    if not gc.isenabled():
        yield
        return
    thread = threading.get_ident()
    try:
        _pausing.add(thread)
        gc.disable()
        yield
    finally:
        gc.enable()
        _pausing.discard(thread)


def _resume_in_child() -> None:
    """The thread that would have resumed it does not exist there."""
    if _pausing:
        _pausing.clear()
        gc.enable()


os.register_at_fork(after_in_child=_resume_in_child)
