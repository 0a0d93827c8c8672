"""Random programs as nests: straight ones for every primitive, and ones with control flow for state."""

import random

import numpy as np
import pytest

from tests.frontends.control.support import traced
from tests.lowering.nests.support import run_as_nest
from tests.random_programs.checking import Case
from tests.random_programs.control.generator import generate as with_control
from tests.random_programs.generator import generate
from workbench.ir.interpreter import interpret
from workbench.lowering.nests import nest_objection

#: The interpreter takes some microseconds for each operation on each element.
_MOST_ELEMENTS = 20_000


def check_straight(seed):
    """False if the program cannot be a nest, or is too large."""
    case = Case(generate(random.Random(seed)))
    graph = case.call.graph
    if nest_objection(graph) or sum(node.type.size for node in graph) > _MOST_ELEMENTS:
        return False
    case.run(lambda *inputs: run_as_nest(graph, inputs))
    return True


def check_with_control(seed):
    program = with_control(random.Random(seed))
    outcomes = []
    for run in (interpret, run_as_nest):
        arguments = program.make_arguments(0)
        with np.errstate(all="ignore"):
            try:
                call = traced(program.function(), *arguments)
            except (IndexError, ValueError, ArithmeticError, AssertionError):
                return False
            if nest_objection(call.graph):
                return False
            outputs = []

            def runner(*inputs, run=run, call=call, outputs=outputs):
                outputs += run(call.graph, inputs)
                return outputs

            try:
                call.adapt(runner)(*call.given)
                outcomes.append([*outputs, *arguments])
            except (IndexError, ValueError, ArithmeticError, AssertionError, NotImplementedError) as error:
                outcomes.append([type(error).__name__])
    for expected, got in zip(*outcomes, strict=True):
        np.testing.assert_array_equal(got, expected, err_msg=f"seed {seed}")
    return True


@pytest.mark.parametrize(("check", "count"), [(check_straight, 30), (check_with_control, 8)])
def test_a_nest_computes_what_its_graph_does(check, count):
    assert sum(map(check, range(count))) > count / 2


@pytest.mark.sweep
@pytest.mark.parametrize("check", [check_straight, check_with_control])
def test_many_more_do(check):
    assert sum(map(check, range(100, 600))) > 250
