import json

import ml_dtypes
import numpy as np
import pytest

from tests.runtime.executables import ADD, ARENA, INPUT, OUTPUT, executable, launch, layout, tensor, view
from workbench.errors import ArchiveError
from workbench.ir.executable import Address, ArrayView, Check, HostStep, Operand, Repeat
from workbench.ir.executable_check import check_executable
from workbench.ir.executable_json import executable_from_json, executable_to_json
from workbench.ir.executable_text import format_executable


def with_steps(*steps):
    inputs, outputs = [layout(4), layout(dtype=ml_dtypes.bfloat16, written=True)], [tensor(2, 2)]
    return executable(*steps, inputs=inputs, outputs=outputs, constants=[b"\0\xff"], arena=64)


def sort(operand, result, position=0):
    return HostStep("numpy.sort", (Operand(position),), (), (operand,), (result,))


ARGUMENTS = ((Operand(0), 1), 1.0, -0.0, float("nan"), True, None, "text")
EVERY_STEP = with_steps(
    Repeat(2, (launch(Address("input", 0, 8, 16), ARENA, programs=2, threads=4, scratch=64),)),
    Check(Address("constant", 0, 1), "IndexError", "out of range"),
    HostStep(
        "numpy.example", ARGUMENTS, (("dtype", np.dtype("f4")),), (view(ARENA, 2),), (view(OUTPUT, 2, 2),)
    ),
)


def test_the_printed_form():
    assert format_executable(EVERY_STEP).splitlines() == [
        "executable for cpu, arena of 64 bytes",
        "  input0: f64[4] strides (1,)",
        "  input1: bf16[] strides () written",
        "  output0: f64[2,2]",
        "  constant0: 2 bytes",
        f"  source0: {ADD.sha256[:12]}",
        "  repeat 2:",
        "    launch kernel = source0(input0+8+16*pass, arena) parameters (1,) "
        "programs 2 threads 4 scratch 64",
        "  check constant0+1 else IndexError('out of range')",
        "  host numpy.example([arena: f64[2] strides (1,), 1], 1.0, -0.0, nan, True, None, 'text', "
        "dtype=float32) -> output0: f64[2,2] strides (2, 1)",
    ]


def test_json_keeps_every_value_and_its_type():
    text = json.dumps(executable_to_json(EVERY_STEP), allow_nan=False)
    assert repr(executable_from_json(json.loads(text))) == repr(EVERY_STEP)


def test_sources_can_be_kept_apart():
    data = executable_to_json(EVERY_STEP, inline_sources=False)
    assert "void kernel" not in json.dumps(data)
    assert executable_from_json(data, {ADD.sha256: ADD.text}.__getitem__).sources == (ADD,)
    for read, message in [(None, "not given"), ({}.__getitem__, "cannot be read"), (lambda _: "", "changed")]:
        with pytest.raises(ArchiveError, match=message):
            executable_from_json(data, read)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 5}, "version 5"),
        ({"kind": "Recipe"}, "not an executable"),
        ({"steps": [{"kind": "Jump"}]}, "damaged"),
        ({"steps": [3]}, "damaged"),
        ({"inputs": None}, "damaged"),
        ({"arena_bytes": 0}, "outside arena"),
        ({"sources": [{"kind": "Source", "sha256": "../other"}]}, "not a SHA-256"),
    ],
)
def test_damaged_json_is_refused(change, message):
    with pytest.raises(ArchiveError, match=message):
        executable_from_json(executable_to_json(EVERY_STEP) | change)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (launch(programs=1, source=1), "no source 1"),
        (launch(programs=-1), "-1 programs"),
        (launch(programs=1, parameters=(2**63,)), "64 bits"),
        (launch(Address("output", 1), programs=1), "no output 1"),
        (launch(Address("input", 0, 0, 8), programs=1), "outside a repeat"),
        (Repeat(3, (Check(Address("constant", 0, 0, 1), "IndexError", ""),)), "bytes 0 to 3"),
        (Check(ARENA, "print", ""), "not a built-in exception"),
        (sort(view(INPUT, 5), view(ARENA, 5)), "outside input 0"),
        (sort(ArrayView(INPUT, (2,), (-1,), np.dtype(float)), view(ARENA, 2)), "bytes -8 to 8"),
        (sort(view(ARENA, 4), view(INPUT, 4)), "read-only"),
        (sort(view(INPUT, 4), view(ARENA, 4), position=1), "no operand 1"),
        (sort(view(INPUT, 4, dtype=object), view(ARENA, 4)), "Python objects"),
    ],
)
def test_the_checker_names_the_fault(step, message):
    with pytest.raises(ValueError, match=f"{message}.*in step 0"):
        check_executable(with_steps(step))
