"""Times a program's start, in a new process with an empty cache. As a script, this is that process."""

import functools
import importlib
import sys
import tempfile
import time
import timeit

from workbench.evidence.arguments import private_copy
from workbench.evidence.timing import output_of_process
from workbench.evidence.workloads import Workload, resolve
from workbench.studies.workloads.program import Program


def first_call(case: Workload, scale: float, seed: int) -> float:
    """Its seconds, imports aside."""
    return _in_new_process("call", case.address, scale, seed, 1)


def first_call_beyond_later(case: Workload, scale: float, seed: int) -> float:
    """How many seconds longer the first call takes than the second, for a function that may run in parts."""
    return _in_new_process("beyond", case.address, scale, seed, 1)


def compiling(case: Workload, scale: float, seed: int, times: int = 1) -> float:
    """The part of a first call before anything runs, on inputs for so many times the steps."""
    return _in_new_process("compile", case.address, scale, seed, times)


def _in_new_process(*arguments: object) -> float:
    with tempfile.TemporaryDirectory(prefix="workbench-") as cache:
        return float(
            output_of_process("-m", __name__, *map(str, arguments), WORKBENCH_CACHE=cache).split()[-1]
        )


def _measure(what: str, name: str, scale: str, seed: str, times: str) -> float:
    from workbench import compiler, runtime
    from workbench.fused import fuse, options_of, trace_call

    importlib.import_module("workbench.specializations")  # the tracer, which the first call would load
    case = resolve(name)
    case = case.longer(int(times)) if isinstance(case, Program) else case
    fused, args = fuse(case.function, fallback="error"), case.inputs(int(seed), float(scale))
    if what == "beyond":
        case.function(*private_copy(args))  # loads the libraries that it calls
        timed = functools.partial(timeit.timeit, functools.partial(fuse(case.function), *args), number=1)
        return timed() - timed()
    start = time.perf_counter()
    if what == "call":
        fused(*args)
    else:
        call = trace_call(fused, args)
        runtime.load(compiler.executable_for(call.graph, options_of(fused, call)), None)
    return time.perf_counter() - start


if __name__ == "__main__":
    print(_measure(*sys.argv[1:]))
