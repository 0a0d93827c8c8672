"""Lives with an OpenMP runtime that another library, such as PyTorch, has loaded. Kernels do not use one."""

import ctypes
import functools
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_PAUSE_SOFT = 1
_SEMAPHORE_WORDS = 8  # more than `sem_t` has
_BINDING_VARIABLES = ("OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY")


def _runtimes() -> Iterator[ctypes.CDLL]:
    """Each OpenMP runtime in the process. Loads none."""
    for name in (None, "libgomp.so.1", "libomp.so", "libomp.so.5"):
        with suppress(OSError):
            if hasattr(runtime := ctypes.CDLL(name, os.RTLD_NOLOAD), "omp_pause_resource_all"):
                yield runtime


def cores_before_binding() -> tuple[int, ...]:
    """The process's cores, if OpenMP has been told to narrow this thread's affinity to one of them."""
    if not any(variable in os.environ for variable in _BINDING_VARIABLES):
        return ()
    cores: set[int] = set()
    for runtime in _runtimes():
        for place in range(runtime.omp_get_num_places()):
            numbers = (ctypes.c_int * runtime.omp_get_place_num_procs(place))()
            runtime.omp_get_place_proc_ids(place, numbers)
            cores.update(numbers)
    return tuple(sorted(cores))


@functools.cache
def _parking() -> tuple[ctypes.CDLL, ctypes.CDLL] | None:
    runtime = next((each for each in _runtimes() if hasattr(each, "GOMP_parallel_start")), None)
    return (runtime, ctypes.CDLL(None)) if runtime and sys.platform == "linux" else None


@contextmanager
def parked(team: int) -> Iterator[None]:
    """Meanwhile the other threads of this thread's OpenMP team sleep, in a parallel region of their own."""
    if team < 2 or (found := _parking()) is None:
        yield
        return
    (runtime, libc), semaphore = found, (ctypes.c_int64 * _SEMAPHORE_WORDS)()
    libc.sem_init(semaphore, 0, 0)
    runtime.GOMP_parallel_start(libc.sem_wait, semaphore, team)
    try:
        yield
    finally:
        for _ in range(team - 1):
            libc.sem_post(semaphore)
        runtime.GOMP_parallel_end()


def _stop_threads() -> None:
    """A child would wait for ever on OpenMP's threads, which it does not inherit. They restart on use."""
    for runtime in _runtimes():
        runtime.omp_pause_resource_all(_PAUSE_SOFT)


os.register_at_fork(before=_stop_threads)
