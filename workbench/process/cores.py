"""How many cores this process has, and how many threads a call uses by default."""

import functools
import math
import os

from workbench.process.openmp import cores_before_binding


def available_cores() -> int:
    """The cores that this process may run on, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min((len(cores_before_binding()) or cores, *_quotas("/proc/self/cgroup", "/sys/fs/cgroup")))


def default_threads() -> int:
    """`available_cores()`, or `OMP_NUM_THREADS` where that is lower."""
    requested = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    cores = available_cores()
    return min(cores, int(requested)) if requested.isdecimal() and int(requested) else cores


@functools.cache
def _quotas(membership: str, mount: str) -> tuple[int, ...]:
    """The CPU quota, in whole cores, of each control group that holds this process."""
    quotas = []
    for line in read_system_file(membership).splitlines():
        controllers, _, group = line.partition(":")[2].partition(":")
        if controllers and "cpu" not in controllers.split(","):
            continue
        # Ancestors limit it too, and a container often sees its own group at the root.
        parts = [part for part in group.split("/") if part]
        for depth in range(len(parts) + 1):
            folder = os.path.join(mount, controllers, *parts[:depth])
            files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
            words = [word for file in files for word in read_system_file(f"{folder}/{file}").split()]
            if len(words) == 2 and all(word.isdigit() and int(word) for word in words):
                quotas.append(math.ceil(int(words[0]) / int(words[1])))
    return tuple(quotas)


def read_system_file(path: str) -> str:
    """The start of a system file, or nothing if there is no such file."""
    try:
        with open(path, "rb", buffering=0) as stream:
            return stream.read(8192).decode(errors="replace").strip()
    except OSError:
        return ""
