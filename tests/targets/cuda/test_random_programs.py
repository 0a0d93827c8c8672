"""Random programs, under default plans and under random recipes."""

import random

import pytest

from tests.random_programs.checking import Case
from tests.targets.cuda.running import run_executable

generator = pytest.importorskip("tests.random_programs.generator")  # it needs Hypothesis


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.sample(3)
def test_a_random_program_agrees_with_numpy(cupy, seed):
    rng = random.Random(seed)
    case = Case(generator.generate(rng), target="cuda")
    plan = case.random_plan(rng) if seed % 2 else case.plan()
    case.check(lambda plan, inputs: run_executable(cupy, plan.executable, inputs), plan)
