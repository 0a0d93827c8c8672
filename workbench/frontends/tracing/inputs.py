"""The inputs of a traced graph: the caller's own, and the scalars that Python computes from those."""

from typing import Any

import numpy as np

from workbench.frontends.tracing.scalar_arithmetic import ScalarArithmetic
from workbench.ir.builder import Builder
from workbench.ir.dtypes import Array, DType, Shape, TensorType
from workbench.ir.store import Node


class Inputs:
    """To *pin* an input is to use its present value, so that the trace holds only while it keeps that."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self.given: list[Node] = []  # the caller's
        self.derived: list[Node] = []  # one for each export of `scalar_arithmetic`
        self.scalar_arithmetic = ScalarArithmetic()
        self.pinned: set[int] = set()  # positions in `given`
        self.pins_integers = False  # whether an integer, or one computed from inputs, is pinned
        self.restrided: set[int] = set()  # the positions of copies whose strides are not the caller's
        self.swapped: set[DType] = set()  # the native dtypes of the arrays that came in the other byte order
        self.tables: dict[Node, Array] = {}  # the contents of the arrays that may be pinned
        self._nodes: dict[int, Node] = {}  # by slot of the scalar arithmetic
        self._slots: dict[Node, int] = {}

    def add_array(self, type: TensorType, strides: Shape) -> Node:
        return self._add(type, strides, self.given)

    def add_scalar(self, value: Any, dtype: DType) -> int:
        """Returns its slot in the scalar arithmetic."""
        slot = self.scalar_arithmetic.load(len(self.given), value)
        self._add_slot(slot, dtype, self.given)
        return slot

    def node_of(self, slot: int, dtype: DType) -> Node:
        """The input through which a slot of the scalar arithmetic reaches the graph."""
        if slot not in self._nodes:
            self.scalar_arithmetic.exports.append((slot, dtype))
            self._add_slot(slot, dtype, self.derived)
        return self._nodes[slot]

    def positions_of_slots(self) -> dict[int, int]:
        """Among the inputs of the finished graph."""
        nodes = enumerate([*self.given, *self.derived])
        return {self._slots[node]: position for position, node in nodes if node in self._slots}

    def can_pin(self, node: Node) -> bool:
        return node in self._slots or node in self.tables

    def pin(self, node: Node) -> Array:
        if node in self._slots:
            return np.array(self.pin_slot(self._slots[node]), node.dtype)
        self.pinned.add(self.given.index(node))
        return self.tables[node]

    def pin_slot(self, slot: int) -> Any:
        arithmetic = self.scalar_arithmetic
        self.pins_integers |= type(arithmetic.values[slot]) in (int, np.int64)
        if slot in arithmetic.loads:
            self.pinned.add(arithmetic.loads[slot])
        else:
            arithmetic.expect(slot)
        return arithmetic.values[slot]

    def _add(self, type: TensorType, strides: Shape, among: list[Node]) -> Node:
        among.append(self._builder.input(len(self.given) + len(self.derived), type, strides))
        return among[-1]

    def _add_slot(self, slot: int, dtype: DType, among: list[Node]) -> None:
        node = self._nodes[slot] = self._add(TensorType((), dtype), (), among)
        self._slots[node] = slot
