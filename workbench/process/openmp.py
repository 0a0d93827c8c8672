"""Lives with an OpenMP runtime that another library, such as PyTorch, has loaded. Kernels do not use one."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import suppress

_PAUSE_SOFT = 1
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


def _stop_threads() -> None:
    """A child would wait for ever on OpenMP's threads, which it does not inherit. They restart on use."""
    for runtime in _runtimes():
        runtime.omp_pause_resource_all(_PAUSE_SOFT)


os.register_at_fork(before=_stop_threads)
