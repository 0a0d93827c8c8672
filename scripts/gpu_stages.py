"""The stages of `first_gpu_run`. Each adds to a run, and takes tiny sizes if it is only a rehearsal."""

import dataclasses
import functools
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from xml.etree import ElementTree

import numpy as np

import workbench as wb
from scripts import measure_ulp
from workbench import runtime
from workbench.compiler.cuda_calibration import calibrate
from workbench.compiler.planner import plan
from workbench.evidence.archive import Run
from workbench.evidence.perturbation import FUNCTION_ULPS
from workbench.evidence.workloads import select
from workbench.ir.builder import Builder
from workbench.ir.dtypes import FLOAT32, FLOAT64, TensorType
from workbench.ir.graph import Graph, Roots
from workbench.runtime.cuda.device import require_cupy
from workbench.studies.peers import gpu
from workbench.targets import target_named


def tests(marks: str, run: Run, is_rehearsal: bool) -> None:
    with tempfile.NamedTemporaryFile(suffix=".xml") as report:
        command = [sys.executable, "-m", "pytest", "tests/targets/cuda", "-q", "--tb=short", "-m", marks]
        environment = os.environ | {"WORKBENCH_TEST_DEVICE": str(int(not is_rehearsal))}
        with subprocess.Popen([*command, f"--junitxml={report.name}"], env=environment) as process:
            try:
                process.wait()
            except KeyboardInterrupt:  # pytest has had it too, and reports the tests that it ran
                process.wait()
        rows = [
            _outcome(case)
            for case in ElementTree.parse(report.name).iter("testcase")
            if case.attrib.get("name")
        ]
    run.add_table("tests", rows)
    counts = ", ".join(f"{count} {name}" for name, count in Counter(row["outcome"] for row in rows).items())
    run.note(f"Tests: {counts}")
    if process.returncode:
        raise wb.WorkbenchError(f"pytest ended with status {process.returncode}: {counts}")


def _outcome(case: ElementTree.Element) -> dict[str, str]:
    problem = next((child for child in case if child.tag in ("failure", "error", "skipped")), None)
    outcome, detail = ("passed", "") if problem is None else (problem.tag, (problem.text or "")[-2000:])
    return {"test": f"{case.get('classname')}::{case.get('name')}", "outcome": outcome, "detail": detail}


def math_errors(run: Run, is_rehearsal: bool) -> None:
    """The samples and the references are those by which the CPU's functions are measured."""
    cupy, random, samples = require_cupy(), np.random.default_rng(0), 256 if is_rehearsal else 1 << 21
    rows = []
    for name in measure_ulp.FUNCTIONS:
        for dtype in (FLOAT32, FLOAT64):
            operands = measure_ulp.arguments(name, dtype, samples, random)
            build = Builder(Graph())
            inputs = [build.input(at, TensorType(x.shape, dtype), (1,)) for at, x in enumerate(operands)]
            build.graph.roots = Roots((build.apply(name, *inputs),))
            (actual,) = runtime.load(plan(build.graph, target_named("cuda")).executable)(
                *map(cupy.asarray, operands)
            )
            errors = measure_ulp.ulp_errors(actual.get(), measure_ulp.reference(name, operands))
            worst = ", ".join(repr(float(x[errors.argmax()])) for x in operands)
            rows.append(
                {"function": name, "dtype": dtype.name, "ulp": float(min(errors.max(), 1e300)), "at": worst}
            )
            print(*rows[-1].values(), flush=True)
        run.add_table("math_errors", rows)
    if beyond := [f"{row['function']} in {row['dtype']}" for row in rows if row["ulp"] > FUNCTION_ULPS]:
        raise wb.WorkbenchError(f"These are not within {FUNCTION_ULPS} ULP: {', '.join(beyond)}")


def calibration(run: Run, is_rehearsal: bool) -> None:
    assumed = wb.CudaPolicy.for_device()
    measured = calibrate(dataclasses.replace(assumed, l3_bytes=4096) if is_rehearsal else assumed)
    measured.save(run.folder / "cost_policy.json")
    rows = [
        {"coefficient": name, "assumed": getattr(assumed, name), "measured": value}
        for name, value in dataclasses.asdict(measured).items()
        if value != getattr(assumed, name)
    ]
    run.add_table("calibration", rows)
    print(*rows, sep="\n")


def benchmark(group: str, run: Run, is_rehearsal: bool) -> None:
    # At scale 1 the row kernels would fit in the L2 cache.
    scale, rounds = (1 / 256, 1) if is_rehearsal else (2.0, 10)
    gpu.benchmark(run, select([group]), gpu.GPU_PEERS, scale=scale, seed=0, rounds=rounds)


STAGES: dict[str, Callable[[Run, bool], None]] = {
    "tests": functools.partial(tests, "not sweep"),
    "math": math_errors,
    "calibration": calibration,
    "rows": functools.partial(benchmark, "rows"),
    "science": functools.partial(benchmark, "science"),
    "sweeps": functools.partial(tests, "sweep"),
}
