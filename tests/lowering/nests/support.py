"""Lowers a traced function to a nest, and runs that on the interpreter."""

import copy

import numpy as np

from tests.frontends.control.support import assert_same, traced
from workbench.ir.nest import For, all_instructions
from workbench.ir.nest_interpreter import interpret_nest
from workbench.ir.nest_text import check_nest
from workbench.ir.primitives import Constant
from workbench.lowering.nests import schedule_nest


def run_as_nest(graph, inputs):
    """It takes every liberty that the nest grants, and fresh memory holds rubbish."""
    schedule = schedule_nest(graph)
    [nest] = schedule.statements
    check_nest(nest)
    memory = {
        buffer: np.full(buffer.type.shape, 55).astype(buffer.type.dtype)
        for buffer in (*schedule.outputs, *nest.private)
    }
    memory |= zip(schedule.inputs, map(np.asarray, inputs), strict=True)
    memory |= {buffer: Constant(buffer.type, data).array for buffer, data in schedule.constants}
    interpret_nest(nest, memory, contrary=True)
    return [memory[buffer] for buffer in schedule.outputs]


def checked_nest(function, *args, tolerance=1e-12):
    """The function's nest, once its results and the arguments afterwards have matched eager NumPy's."""
    ours, theirs = copy.deepcopy(args), copy.deepcopy(args)
    call = traced(function, *ours)
    got = call.rebuild(call.adapt(lambda *inputs: run_as_nest(call.graph, inputs))(*call.given))
    assert_same((got, ours), (function(*theirs), theirs), tolerance)
    return schedule_nest(call.graph).statements[0]


def walks(nest):
    return [each for each in all_instructions(nest.body) if isinstance(each, For) and not each.is_users]
