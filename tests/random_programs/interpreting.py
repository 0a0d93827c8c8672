"""Runners that need no C compiler: NumPy interprets each piece of a plan, at its planned addresses."""

from types import SimpleNamespace

import numpy as np

from workbench.ir.graph_text import check_graph
from workbench.ir.interpreter import interpret
from workbench.ir.schedule_interpreter import interpret_schedule


def run_graph(plan, inputs):
    """The graphs as the rewrites left them."""
    for piece in plan.pieces:
        check_graph(piece.graph)
    return _run(plan, inputs, lambda piece, arrays: interpret(piece.graph, arrays))


def run_schedule(plan, inputs):
    return _run(plan, inputs, lambda piece, arrays: interpret_schedule(piece.schedule, arrays))


def _run(plan, inputs, run_piece):
    spaces = {
        "input": [np.asarray(given) for given in inputs],
        "output": [_poisoned(type.nbytes).view(type.dtype).reshape(type.shape) for type in plan.outputs],
        "constant": [np.frombuffer(data, np.uint8) for data in plan.constants],
        "arena": [_poisoned(plan.linked.arena_bytes)],
    }

    def view(address, buffer):
        shape, dtype = buffer.type
        interface = {
            "data": (spaces[address.space][address.index].ctypes.data + address.offset, False),
            "shape": shape,
            "strides": tuple(stride * dtype.itemsize for stride in buffer.strides),
            "typestr": f"|V{dtype.itemsize}",
        }
        return np.asarray(SimpleNamespace(__array_interface__=interface)).view(dtype)

    for call in plan.linked.calls:
        schedule = call.piece.schedule
        results = run_piece(call.piece, list(map(view, call.inputs, schedule.inputs)))
        for address, buffer, result in zip(call.outputs, schedule.outputs, results, strict=True):
            view(address, buffer)[...] = result
    return spaces["output"]


def _poisoned(nbytes):
    return np.full(nbytes, 0xFF, np.uint8)
