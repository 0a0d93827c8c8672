"""Lives with the process's OpenMP runtime, which PyTorch may have loaded and used before the launcher.

It is outside `runtime` so that a process that fuses a function, and leaves the first call to its children,
has the hook on `fork` without loading the rest.
"""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import suppress

MOST_THREADS = 1024

_PAUSE_SOFT = 1
_BINDING_VARIABLES = ("OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY")


def _functions(name: str) -> Iterator[Callable[..., int]]:
    """The function `name` of each OpenMP runtime that the launcher could bind to. Loads none."""
    for library in (None, "libgomp.so.1", "libomp.so", "libomp.so.5"):
        with suppress(OSError, AttributeError):
            yield getattr(ctypes.CDLL(library, os.RTLD_NOLOAD), name)


def cores_before_binding() -> int | None:
    """The process's cores, if OpenMP has been told to narrow this thread's affinity to one of them."""
    if not any(variable in os.environ for variable in _BINDING_VARIABLES):
        return None
    return next((count() for count in _functions("omp_get_num_procs")), None)


def _stop_threads() -> None:
    """A child would wait for ever on pool threads that it did not inherit. The pool restarts on use."""
    for pause in _functions("omp_pause_resource_all"):
        pause(_PAUSE_SOFT)


os.register_at_fork(before=_stop_threads)
