"""Programs of any length, and what they cost: `python -m tests.compiler.growth` also prints the times."""

import random
import time
from typing import NamedTuple

import numpy as np

import workbench as wb
from workbench.compiler.planner import plan
from workbench.fused import trace_call
from workbench.targets import target_named


def chain(x, choices):
    """Two values that feed each other, so that a recursive walk would visit 2**depth paths."""
    u, v, ufuncs = x, -x, (np.add, np.subtract, np.multiply, np.maximum)
    for first, second in zip(choices[::2], choices[1::2], strict=True):
        u, v = ufuncs[first](u, v), ufuncs[second](v, u)
    return u, v


def mixed(x, choices):
    """Stencils, reductions and writes, in an order that never repeats, so that no loop is rolled."""
    u = x.copy()
    for kind, axis in zip(choices[::4], choices[1::4], strict=True):
        match kind:
            case 0:
                u = np.maximum(np.roll(u, 1, axis % 2) - u, x) * u
            case 1:
                u = u - u.max(axis % 2, keepdims=True) + x
            case 2:
                u[1:] = np.minimum(u[:-1], x[1:]) + u[1:]
            case 3:
                u = np.abs(-(u * x) - u)
    return u


class Growth(NamedTuple):
    nodes: int
    decisions: int
    values: int  # in all kernels
    source_bytes: int
    seconds: tuple  # of the processor: to trace, to plan and to print


def measure(function, operations):
    choices = bytes(random.Random(0).choices(range(4), k=operations))
    marks = [time.process_time()]
    graph = trace_call(wb.fuse(lambda x: function(x, choices)), (wb.Spec((96, 80), "f4"),)).graph
    marks.append(time.process_time())
    planned = plan(graph, target_named("cpu"))
    marks.append(time.process_time())
    source_bytes = sum(len(source.text) for source in planned.executable.sources)
    marks.append(time.process_time())
    values = sum(len(kernel.values()) for piece in planned.pieces for kernel in piece.schedule.kernels)
    return Growth(len(graph), len(planned.decisions), values, source_bytes, tuple(np.diff(marks)))


if __name__ == "__main__":
    print(f"{'program':8} operations   nodes decisions  values source bytes trace s  plan s print s")
    for function in (chain, mixed):
        for operations in (1000, 10_000):
            *counts, seconds = measure(function, operations)
            sizes = "{:7} {:9} {:7} {:12}".format(*counts)
            print(f"{function.__name__:8} {operations:10} {sizes}", *(f"{s:7.2f}" for s in seconds))
