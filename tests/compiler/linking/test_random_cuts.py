"""A cut is valid anywhere and a slice wherever it is proved independent, so random ones change nothing."""

import os
import random

import pytest

import workbench as wb
from tests.random_programs.checking import Case
from tests.random_programs.generator import generate
from tests.random_programs.interpreting import run_schedule
from workbench.compiler import planner
from workbench.compiler.linking.forms import FormTable, last_uses
from workbench.compiler.linking.linker import Outline
from workbench.compiler.linking.slicing import most_slices
from workbench.ir.primitives import Result

SEEDS = range(int(os.environ.get("WORKBENCH_TEST_CUTS", "60")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.sample(2)
def test_random_cuts(seed, monkeypatch):
    rng = random.Random(seed)
    case, share = Case(generate(rng)), rng.choice([0.1, 0.4, 1.0])

    def cut_anywhere(graph, ledger):
        table = FormTable(graph)
        work = list(table.tokens)
        places = [n for n, node in enumerate(work) if not isinstance(node.primitive, Result)]
        cuts = {n: "0/roll" for n in places if n == 0 or rng.random() < share}
        return Outline(table, work, cuts, last_uses(work, table)) if cuts else None

    monkeypatch.setattr(planner, "roll_loops", cut_anywhere)
    case.check(run_schedule, case.plan())


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.sample(2)
def test_random_slices(seed):
    rng = random.Random(seed)
    while True:
        case = Case(generate(rng))
        graph = case.call.graph
        most = {graph.origin(node).key: most_slices(graph, node) for node in graph}
        keys = [key for key, count in most.items() if count > 1]
        if keys and case.plan().linked.is_one_piece:
            break
    key = rng.choice(keys)
    plan = case.plan(wb.Recipe({f"{key}/slices": rng.randint(2, min(most[key], 7))}))
    assert len(plan.linked.calls) > 1
    case.check(run_schedule, plan)
