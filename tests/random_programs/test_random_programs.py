"""The quick run. `python -m tests.random_programs` is the long one."""

import json
import os
import platform
import random
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import workbench as wb
from tests.random_programs.__main__ import main
from tests.random_programs.checking import Case, Mismatch, shrink
from tests.random_programs.generator import generate, programs
from tests.random_programs.oracle import quietly
from tests.random_programs.programs import Array, Program, Statement
from workbench.ir.interpreter import interpret
from workbench.process.machine import this_machine

ROOT = Path(__file__).parents[2]


@settings(
    max_examples=60, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(programs(), st.randoms(use_true_random=True))
def test_each_form_gives_numpys_answer_under_any_recipe(program, rng):
    case = Case(program)
    case.run(lambda *inputs: interpret(case.call.graph, inputs))
    case.interpret(case.plan())
    case.interpret(case.random_plan(rng))


def test_compiled_kernels_give_numpys_answer_and_a_run_resumes(tmp_path, capsys):
    log = tmp_path / "log.jsonl"
    assert main(["--programs", "50", "--log", str(log)]) == 0, capsys.readouterr().out
    assert main(["--programs", "70", "--log", str(log)]) == 0, capsys.readouterr().out
    records = list(map(json.loads, log.read_text().splitlines()))
    assert [(record["first"], "-O2" in record["way"]) for record in records] == [(0, True), (50, False)]
    assert "70 programs, 0 failures" in capsys.readouterr().out


@pytest.mark.parametrize("seed", range(200, 206))
def test_a_fused_function_gives_it_on_the_first_call_and_through_its_guards(seed):
    program = generate(random.Random(seed), most_steps=5)
    case, fused = Case(program), wb.fuse(program.function(), fallback="error")
    assert case.judge(lambda: fused(*case.arguments)) == case.judge(lambda: fused(*case.arguments))


def run_elsewhere(first, *arguments, **variables):
    command = [sys.executable, "-m", "tests.random_programs", "--first", str(first), "--programs", "20"]
    result = subprocess.run(
        [*command, *arguments], cwd=ROOT, env=os.environ | variables, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr[-4000:]
    assert "20 programs, 0 failures" in result.stdout
    return result.stdout


@pytest.mark.skipif(platform.machine() != "x86_64", reason="these are instruction sets of x86-64")
@pytest.mark.parametrize(("march", "first"), [("haswell", 300), ("x86-64", 350)])
def test_older_instruction_sets(march, first):
    if march == "haswell" and "avx2" not in this_machine().features:
        pytest.skip("this processor lacks AVX2")
    assert f"-march={march}" in run_elsewhere(first, "--optimize-every", "1", WORKBENCH_MARCH=march)


@pytest.mark.skipif(not shutil.which("clang"), reason="Clang is not installed")
def test_clang():
    assert "clang -O2" in run_elsewhere(400, "--optimize-every", "1", CC="clang")


def test_programs_with_loops_and_branches():
    assert "with control flow" in run_elsewhere(0, "--control")


@pytest.mark.parametrize("kind", [[], ["--control"]], ids=["straight", "control"])
def test_no_kernel_leaves_its_buffers_under_address_sanitizer(kind):
    found = shutil.which("gcc") and subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True)
    if not (found and os.path.isabs(found.strip())):
        pytest.skip("GCC's AddressSanitizer is not installed")
    variables = {"LD_PRELOAD": found.strip(), "ASAN_OPTIONS": "detect_leaks=0", "CC": "gcc"}
    assert "-fsanitize=address" in run_elsewhere(
        450, *kind, WORKBENCH_CFLAGS="-fsanitize=address", **variables
    )


# The harness itself


def test_the_text_of_a_program_means_what_the_oracle_ran_and_most_elements_are_pinned_down():
    elements = Counter()
    for seed in range(60):
        case = Case(generate(random.Random(seed)))
        with quietly():
            case.judge(lambda: case.program.function()(*case.arguments))  # noqa: B023
        elements += case.elements
    assert elements["exact"] > 0.5 * elements.total()
    assert elements["unspecified"] < 0.15 * elements.total()


def one_statement(template, rule, detail=None):
    arguments = {"x": Array((50, 300), "float32", contents="normal")}
    return Case(Program(arguments, (Statement("y", template, ("x",), rule, detail),), ("y",)))


SUM = {"name": "sum", "axis": 1, "scan": False}


@pytest.mark.parametrize(
    ("statement", "allowed", "wrong"),
    [
        (
            ("{0} * 0.3 + 1", "monotonic"),
            lambda x: x * 0.3 + 1,
            lambda x: (x * np.float64(np.float32(0.3)) + 1).astype("f"),
        ),
        (("{0} * 0", "monotonic"), lambda x: 0 * x, np.zeros_like),
        (
            ("np.exp({0})", "transcendental"),
            lambda x: np.exp(x.astype("d")).astype("f"),
            lambda x: np.exp(x) * 1.000001,
        ),
        (("{0}.sum(1)", "summing", SUM), lambda x: x[:, ::-1].copy().sum(1), lambda x: x.sum(1) + 0.002),
        (("{0}.sum(1)", "summing", SUM), lambda x: x.sum(1), lambda x: x.sum(1, dtype="d")),
        (("{0} + 1", "monotonic"), lambda x: 1 + x, lambda x: np.add(x, 1, out=x)),
    ],
    ids=[
        "fused multiply-add",
        "sign of zero",
        "8 ULP",
        "a sum that is off",
        "wider dtype",
        "argument changed",
    ],
)
def test_the_oracle_catches(statement, allowed, wrong):
    case = one_statement(*statement)
    case.judge(lambda: [allowed(*case.arguments)])
    with pytest.raises(Mismatch):
        case.judge(lambda: [wrong(*case.arguments)])


def test_shrinking_keeps_only_what_the_failure_needs():
    program = next(p for seed in range(99) if "np.pad" in (p := generate(random.Random(seed))).source)
    smallest = shrink(program, lambda smaller: "np.pad" in smaller.source)
    assert len(smallest.statements) == 1 < len(program.statements)
