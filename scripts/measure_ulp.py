"""Measures the largest error of each vector math function, in units in the last place, as a Markdown table.

    python -m scripts.measure_ulp [--samples N] [--compiler CC] [--target=FLAGS ...] [FUNCTION ...]

The reference is the C library in the next wider type: double for float32, and long double for float64.
"""

import argparse
import ctypes
import shlex
import sys
from functools import cache
from pathlib import Path

import numpy as np

from scripts.library_probe import Probe, Probes, build, vector_bytes
from workbench.evidence.archive import Run
from workbench.evidence.archive.writing import begin
from workbench.ir.dtypes import FLOAT32, FLOAT64, SHORT_NAMES, Array, DType
from workbench.ir.operations import OPERATIONS

FUNCTIONS = [name for name, operation in OPERATIONS.items() if not operation.exact and operation.arity < 3]
BATCH = 1 << 16


def math_probe(name: str, dtype: DType, lanes: int) -> Probe:
    arity = OPERATIONS[name].arity
    return Probe(
        f"{name}_{SHORT_NAMES[dtype]}x{lanes}({', '.join('ab'[:arity])})", (dtype,) * arity, dtype, lanes
    )


def sample(dtype: DType, count: int, random: np.random.Generator) -> Array:
    """Equal shares of every bit pattern, the usual ranges, and the places where algorithms go wrong."""
    share = count // 8
    info = np.finfo(dtype)

    def signed(magnitudes: Array) -> Array:
        return np.where(random.random(share) < 0.5, magnitudes, -magnitudes)

    parts = [
        np.frombuffer(random.bytes(share * dtype.itemsize), dtype),
        random.uniform(-1, 1, share),
        random.uniform(-2, 2, share),
        random.uniform(-7, 7, share),
        random.uniform(-1.2, 1.2, share) * np.log(info.max),  # through overflow and underflow
        signed(2 ** random.uniform(-30, 36, share)),
        signed(1 + signed(2 ** random.uniform(-info.nmant, 0, share))),
        signed(np.rint(2 ** random.uniform(0, info.nmant * 0.8, share)) * (np.pi / 2)),
    ]
    return np.concatenate([part.astype(dtype) for part in parts])


def arguments(name: str, dtype: DType, count: int, random: np.random.Generator) -> list[Array]:
    x = sample(dtype, count, random)
    if OPERATIONS[name].arity == 1:
        return [x]
    y = random.permutation(sample(dtype, count, random))
    with np.errstate(all="ignore"):
        if name == "power":  # results across the whole range, where the error of the logarithm counts most
            related = random.uniform(-1.2, 1.2, len(x)) * np.log(np.finfo(dtype).max) / np.log(np.abs(x))
            related = np.where(x < 0, np.rint(related), related)
        else:
            related = x * random.uniform(-2, 2, len(x))
        return [x, np.where(random.random(len(x)) < 0.5, related.astype(dtype), y)]


@cache
def _long_erf() -> ctypes.CDLL:
    return build("void each(long double *x, int n) { while (n--) x[n] = __builtin_erfl(x[n]); }", target="")


def reference(name: str, operands: list[Array]) -> Array:
    with np.errstate(all="ignore"):
        wide = np.longdouble if name == "erf" or operands[0].dtype == FLOAT64 else np.float64
        widened = [operand.astype(wide) for operand in operands]
        if name != "erf":
            return np.asarray(getattr(np, name)(*widened))
    _long_erf().each(widened[0].ctypes, len(widened[0]))
    return widened[0]


def ulp_errors(actual: Array, exact: Array) -> Array:
    """Infinity counts as the value after the largest, and a wrong NaN or sign as an infinite error."""
    info = np.finfo(actual.dtype)
    beyond = np.ldexp(exact.dtype.type(1), info.maxexp)
    with np.errstate(all="ignore"):
        got, wanted = np.clip(actual.astype(exact.dtype), -beyond, beyond), np.clip(exact, -beyond, beyond)
        binade = np.frexp(np.clip(np.abs(wanted), info.smallest_normal, info.max))[1]
        errors: Array = np.ldexp(np.abs(got - wanted), info.nmant + 1 - binade).astype(np.float64)
    errors[np.isnan(errors) | (np.signbit(actual) != np.signbit(exact))] = np.inf
    errors[np.isnan(actual) & np.isnan(exact)] = 0
    return errors


def largest_errors(name: str, dtype: DType, builds: list[tuple[Probes, int]], samples: int) -> list[float]:
    """One figure for each build, which comes with its vector size in bytes."""
    random = np.random.default_rng(0)
    largest = [0.0] * len(builds)
    for _ in range(max(1, samples // BATCH)):
        operands = arguments(name, dtype, BATCH, random)
        exact = reference(name, operands)
        for position, (probes, size) in enumerate(builds):
            actual = probes.run(math_probe(name, dtype, size // dtype.itemsize), *operands)
            largest[position] = max(largest[position], ulp_errors(actual, exact).max())
    return largest


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the vector math functions' errors in ULP.")
    parser.add_argument("functions", nargs="*", default=FUNCTIONS)
    parser.add_argument("--samples", type=int, default=1 << 22, help="for each function and dtype")
    parser.add_argument("--compiler", default="cc")
    parser.add_argument("--target", action="append", help="compiler flags, as in --target=-march=haswell")
    parser.add_argument("--artifacts", help="also keep the table as a run in this archive")
    options = parser.parse_args()
    if unknown := sorted(set(options.functions) - set(FUNCTIONS)):
        parser.error(f"unknown functions {', '.join(unknown)}; choose from {', '.join(FUNCTIONS)}")
    if np.finfo(np.longdouble).nmant < 63:
        parser.error("long double is too narrow on this machine to judge float64")
    targets, dtypes = options.target or ["-march=native"], (FLOAT32, FLOAT64)
    builds = []
    for target in targets:
        size = vector_bytes(target, options.compiler)
        probes = [
            math_probe(name, dtype, size // dtype.itemsize) for name in options.functions for dtype in dtypes
        ]
        builds.append((Probes(probes, target, options.compiler), size))
    columns = [f"{dtype} {target.removeprefix('-march=')}" for dtype in dtypes for target in targets]
    print(f"| Function | {' | '.join(columns)} |\n|---|{'---:|' * len(columns)}")
    rows = []
    for name in options.functions:
        errors = [error for dtype in dtypes for error in largest_errors(name, dtype, builds, options.samples)]
        print(f"| `{name}` | {' | '.join(f'{error:.2f}' for error in errors)} |", flush=True)
        rows.append({"function": name, **dict(zip(columns, errors, strict=True))})
    if options.artifacts:
        parameters = {"samples": options.samples, "compiler": options.compiler, "targets": targets}
        fields = {"command": shlex.join(["python", "-m", "scripts.measure_ulp", *sys.argv[1:]])}
        with Run(begin(Path(options.artifacts), "math_errors", parameters, fields)) as run:
            largest = {column: max(row[column] for row in rows) for column in columns}
            run.add_table("largest error in ULP", [largest])
            run.add_table("ulp", rows)


if __name__ == "__main__":
    main()
