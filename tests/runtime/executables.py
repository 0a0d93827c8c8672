"""Executables written out directly, and a way to run a script in a new process."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np

from workbench.ir.dtypes import FLOAT64, TensorType, row_major_strides
from workbench.ir.executable import (
    MONITOR_DECLARATION,
    Address,
    ArrayView,
    Executable,
    InputLayout,
    Launch,
    Source,
)

ROOT = Path(__file__).parents[2]
INPUT, OUTPUT, ARENA = Address("input"), Address("output"), Address("arena")


def source(body):
    """A kernel that runs `body` for each program `p`. `F(k)` is operand `k`, as doubles."""
    return Source(
        "#include <stdint.h>\n#define F(k) ((double *)operands[k])\n"
        "void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end,\n"
        f"            char *scratch) {{ for (int64_t p = begin; p < end; p++) {{ {body} }} }}\n"
    )


def monitored(body, operands=1, helpers=""):
    """Like `source`, with `monitor` in reach."""
    before = f"#include <stdint.h>\n{MONITOR_DECLARATION}#define monitor ((Monitor *)operands[{operands}])\n"
    return Source(before + helpers + source(body).text)


ADD = source("F(1)[p] = F(0)[p] + parameters[0];")


def tensor(*shape, dtype=FLOAT64):
    return TensorType(shape, np.dtype(dtype))


def layout(*shape, dtype=FLOAT64, written=False):
    return InputLayout(tensor(*shape, dtype=dtype), row_major_strides(shape), written)


def view(address, *shape, dtype=FLOAT64):
    return ArrayView(address, shape, row_major_strides(shape), np.dtype(dtype))


def launch(*operands, programs, parameters=(1,), threads=1, scratch=0, source=0):
    return Launch("kernel", source, operands, parameters, programs, threads, scratch)


def executable(*steps, sources=(ADD,), inputs=(), outputs=(), constants=(), arena=0, slots=()):
    tables = map(tuple, (sources, inputs, outputs, constants))
    return Executable("cpu", *tables, arena, steps, tuple(slots))


def add_one(length, threads=1, kernel=ADD):
    step = launch(INPUT, OUTPUT, programs=length, threads=threads)
    return executable(step, sources=[kernel], inputs=[layout(length)], outputs=[tensor(length)])


def start_script(script, **environment):
    prelude = "from tests.runtime.executables import *\nfrom workbench.runtime import load\n"
    return start_python(prelude, script, **environment)


def start_python(prelude, script, **environment):
    return subprocess.Popen(
        [sys.executable, "-c", prelude + textwrap.dedent(script)],
        cwd=ROOT,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def output_of(process):
    try:
        output, errors = process.communicate(timeout=120)
    finally:
        process.kill()
    assert process.returncode == 0, errors
    return output.strip()


def run_script(script, **environment):
    return output_of(start_script(script, **environment))
