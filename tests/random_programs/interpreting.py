"""Runners that need no C compiler: NumPy interprets each piece of a plan, at its planned addresses."""

import ctypes
from types import SimpleNamespace

import numpy as np

from workbench.compiler.flow import Branched, Looped, Run
from workbench.ir.executable import Swap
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

    def pointer(address):
        if address.space == "slot":
            return slots[address.index] + address.offset
        return spaces[address.space][address.index].ctypes.data + address.offset

    def view(address, buffer):
        shape, dtype = buffer.type
        interface = {
            "data": (pointer(address), False),
            "shape": shape,
            "strides": tuple(stride * dtype.itemsize for stride in buffer.strides),
            "typestr": f"|V{dtype.itemsize}",
        }
        return np.asarray(SimpleNamespace(__array_interface__=interface)).view(dtype)

    def is_set(flag):
        return ctypes.c_uint8.from_address(pointer(flag)).value != 0

    def run_call(call):
        schedule = call.piece.schedule
        results = run_piece(call.piece, list(map(view, call.inputs, schedule.inputs)))
        for address, buffer, result in zip(call.outputs, schedule.outputs, results, strict=True):
            view(address, buffer)[...] = result

    def run_flow(flow):
        for item in flow:
            match item:
                case Run(start, period, passes):
                    for call in plan.linked.calls[start : start + period * passes]:
                        run_call(call)
                case Looped(_, None, passes, body):
                    for _ in range(passes):
                        run_flow(body)
                case Looped(_, flag, _, body):
                    while is_set(flag):
                        run_flow(body)
                case Branched(_, flag, if_true, if_false):
                    run_flow(if_true if is_set(flag) else if_false)
                case Swap(first, second):
                    slots[first], slots[second] = slots[second], slots[first]

    slots = [pointer(slot.start) for slot in plan.linked.slots]
    run_flow(plan.flow)
    return spaces["output"]


def _poisoned(nbytes):
    return np.full(nbytes, 0xFF, np.uint8)
