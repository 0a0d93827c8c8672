"""A program's first two calls, in a new process with an empty cache. As a script, this is that process."""

import importlib
import sys
import tempfile
import time

from workbench.evidence.timing import output_of_process
from workbench.evidence.workloads import Workload, resolve
from workbench.studies.workloads.program import Program


def first_two_calls(case: Workload, scale: float, seed: int, times: int = 1) -> tuple[float, float]:
    """Their seconds, imports aside, on inputs for so many times the steps."""
    with tempfile.TemporaryDirectory(prefix="workbench-") as cache:
        arguments = map(str, (case.address, scale, seed, times))
        *_, first, second = output_of_process("-m", __name__, *arguments, WORKBENCH_CACHE=cache).split()
    return float(first), float(second)


def _measure(name: str, scale: str, seed: str, times: str) -> list[float]:
    from workbench.fused import fuse

    importlib.import_module("workbench.specializations")  # the tracer, which the first call would load
    case = resolve(name)
    case = case.longer(int(times)) if isinstance(case, Program) else case
    fused, seconds = fuse(case.function, fallback="error"), []
    for _ in range(2):
        args = case.inputs(int(seed), float(scale))
        start = time.perf_counter()
        fused(*args)
        seconds.append(time.perf_counter() - start)
    return seconds


if __name__ == "__main__":
    print(*_measure(*sys.argv[1:]))
