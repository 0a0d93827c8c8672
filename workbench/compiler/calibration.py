"""Measures a CPU's roofline coefficients, with kernels that the planner itself makes and counts."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from workbench.compiler.planner import plan
from workbench.decisions.cost import CostPolicy, Work
from workbench.ir.builder import Builder
from workbench.ir.dtypes import FLOAT32, TensorType
from workbench.ir.executable import Launch, Repeat
from workbench.ir.graph import Graph, Roots
from workbench.process.cores import default_threads
from workbench.process.machine import this_machine
from workbench.runtime import load_on_cpu
from workbench.targets import target_named

_SAMPLES = 7
_SAMPLE_SECONDS = 0.03
_LARGEST_WORKING_SET = 512 << 20

#: Enough for a thread to get a program, and little enough that waking it is most of the time.
_TRIVIAL_BYTES = 32 << 10


class Probe(NamedTuple):
    work: Work
    seconds: float


def calibrate() -> CostPolicy:
    machine, threads = this_machine(), default_threads()
    arithmetic = _probe(machine.l1 // 2, 24, 1)
    near = _probe(machine.l2 // 2, 1, 1)
    # Cores share what lies further out, so all of them pull at once.
    beyond_l2 = 2 * machine.l2 * threads
    far = _probe(min(max(beyond_l2, machine.l3 // 4), _LARGEST_WORKING_SET // 4), 1, threads)
    memory = _probe(min(4 * max(machine.l3, beyond_l2), _LARGEST_WORKING_SET), 1, threads)
    trivial = _probe(_TRIVIAL_BYTES * threads, 1, threads)
    return CostPolicy(
        operations_per_second=arithmetic.work.operations / arithmetic.seconds,
        l2_bytes_per_second=near.work.bytes / near.seconds,
        l3_bytes_per_second=far.work.bytes / far.seconds / threads,
        memory_bytes_per_second=memory.work.bytes / memory.seconds / threads,
        launch_seconds=max(
            trivial.seconds - near.seconds * _TRIVIAL_BYTES / near.work.bytes, trivial.seconds / 4
        ),
        cores=threads,
    )


def chain(length: int, steps: int) -> Graph:
    """`steps` multiplications and additions on each element, from one float32 array to another."""
    builder = Builder(Graph())
    value = builder.input(0, TensorType((length,), FLOAT32), (1,))
    half = builder.scalar(0.5, FLOAT32)
    for _ in range(steps):
        value = builder.apply("add", builder.apply("multiply", value, half), half)
    builder.graph.roots = Roots((value,))
    return builder.graph


def _probe(working_set: int, steps: int, threads: int) -> Probe:
    given = np.ones(working_set // 8, np.float32)
    planned = plan(chain(given.size, steps), target_named("cpu"))
    ((launch,), (kernel,)) = planned.executable.steps, planned.mapped.values()
    assert isinstance(launch, Launch)
    launch = replace(launch, useful_threads=threads)

    def seconds(passes: int, samples: int) -> float:
        runner = load_on_cpu(replace(planned.executable, steps=(launch, Repeat(passes, (launch,)))), threads)
        return min(runner.profile(given)[-1][0] for _ in range(samples)) / passes

    passes = math.ceil(_SAMPLE_SECONDS / max(seconds(1, 2), 1e-7))
    return Probe(kernel.work, seconds(passes, _SAMPLES))
