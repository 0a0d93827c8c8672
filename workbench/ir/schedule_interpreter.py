"""Runs a schedule with NumPy, so that planning can be tested apart from code generation."""

import builtins
from collections.abc import Sequence
from typing import Any, assert_never

import numpy as np

from workbench.ir.dtypes import Array
from workbench.ir.index import Axis
from workbench.ir.index_map import Point, evaluate_index
from workbench.ir.interpreter import call_host, evaluate_primitive, exponential_weights
from workbench.ir.kernel import (
    Buffer,
    Fold,
    Inside,
    Kernel,
    Load,
    Position,
    Product,
    Running,
    Tabulated,
    Value,
    looked_up,
)
from workbench.ir.nest import Nest
from workbench.ir.nest_interpreter import interpret_nest
from workbench.ir.primitives import Cast, Constant, Elementwise, Reduce, Scan
from workbench.ir.schedule import Check, Host, Schedule


class _Memory(dict[Buffer, Array]):
    def __missing__(self, buffer: Buffer) -> Array:
        self[buffer] = np.zeros(*buffer.type)
        return self[buffer]


def interpret_schedule(schedule: Schedule, inputs: Sequence[Array]) -> list[Array]:
    """The outputs. Inputs that the schedule writes are changed in place."""
    memory = _Memory(zip(schedule.inputs, map(np.asarray, inputs), strict=True))
    for buffer, data in schedule.constants:
        memory[buffer] = Constant(buffer.type, data).array
    for statement in schedule.statements:
        match statement:
            case Kernel():
                KernelRun(statement, memory).run()
            case Nest():
                interpret_nest(statement, memory)
            case Host(_, call, operands, results):
                arrays = [np.broadcast_to(memory[b][view.evaluate()], view.shape) for b, view in operands]
                values = call_host(call.function, call.arguments, call.keywords, arrays)
                for buffer, value in zip(results, values, strict=True):
                    memory[buffer][...] = value
            case Check(flag, error, message):
                if memory[flag]:
                    raise getattr(builtins, error)(message)
            case _:
                assert_never(statement)
    return [memory[buffer] for buffer in schedule.outputs]


class KernelRun:
    """Gives each axis a dimension of its own, and evaluates each value on all its points at once."""

    def __init__(self, kernel: Kernel, memory: _Memory) -> None:
        self.kernel, self.memory = kernel, memory
        folded = [a for value in kernel.values() if isinstance(value.action, Fold) for a in value.action.axes]
        folded += [value.action.axis for value in kernel.values() if isinstance(value.action, Product)]
        folded += [
            a for value in kernel.values() if isinstance(value.action, Tabulated) for a in value.action.axes
        ]
        self.axes = list(dict.fromkeys([*(a for store in kernel.stores for a in store.axes), *folded]))
        grids = np.indices([axis.extent for axis in self.axes], sparse=True)
        self.known: dict[Axis | Value, Any] = dict(zip(self.axes, grids, strict=True))

    def run(self) -> None:
        for value in self.kernel.values():
            self.known[value] = np.array(self._evaluate(value), ndmin=len(self.axes))
        for store in self.kernel.stores:
            *indices, values = np.broadcast_arrays(*self._indices(store.point), self.known[store.value])
            if store.packs:
                mask = self._spread(self.known[looked_up(store.point)[0]], store.axes)
                taken = self._spread(self.known[store.value], store.axes)[mask]
                self.memory[store.buffer][: taken.size] = taken
            elif store.combiner:  # once for each point, though neither place nor value may vary along an axis
                *indices, values, _ = np.broadcast_arrays(
                    *indices, values, sum(self.known[a] for a in store.axes)
                )
                getattr(np, store.combiner).at(self.memory[store.buffer], tuple(indices), values)
            else:
                self.memory[store.buffer][tuple(indices)] = values if indices else values.reshape(())

    def _indices(self, point: Point) -> tuple[Any, ...]:
        return tuple(evaluate_index(index, self.known) for index in point)

    def _spread(self, operand: Array, axes: Sequence[Axis]) -> Array:
        pairs = zip(self.axes, operand.shape, strict=True)
        return np.broadcast_to(operand, [axis.extent if axis in axes else n for axis, n in pairs])

    def _evaluate(self, value: Value) -> Any:
        operands = [self.known[operand] for operand in value.operands]
        match value.action:
            case Load(buffer, point):
                return self.memory[buffer][self._indices(point)]
            case Position(index, dtype):
                return np.asarray(evaluate_index(index, self.known), dtype)
            case Inside(index, extent):
                position = evaluate_index(index, self.known)
                return (position >= 0) & (position < extent)
            case Fold(combiner, axes):
                dimensions = tuple(sorted(map(self.axes.index, axes)))
                folded = evaluate_primitive(Reduce(combiner, dimensions), [self._spread(operands[0], axes)])
                return np.expand_dims(folded, dimensions)
            case Product(axis, _, _, normalized):
                left, right = (self._spread(operand, [axis]) for operand in operands)
                dimension = self.axes.index(axis)
                left = exponential_weights(left, dimension) if normalized else left
                terms = evaluate_primitive(Elementwise("multiply"), [left, right])
                return np.expand_dims(evaluate_primitive(Reduce("add", (dimension,)), [terms]), dimension)
            case Tabulated(axes, point):
                table = np.moveaxis(
                    self._spread(operands[0], axes), list(map(self.axes.index, axes)), range(len(axes))
                )
                return table.reshape([axis.extent for axis in axes])[self._indices(point)]
            case Running(combiner, axis):
                scan = Scan(combiner, self.axes.index(axis))
                return evaluate_primitive(scan, [self._spread(operands[0], [axis])])
            case Constant() | Elementwise() | Cast():
                return evaluate_primitive(value.action, operands)
            case _:
                assert_never(value.action)
