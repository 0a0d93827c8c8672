"""Writes arrays into buffers, and saves first whatever a write would destroy."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from workbench.ir.dtypes import INT64, TensorType, row_major_strides
from workbench.ir.graph import Origin
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Assign, Element, all_instructions
from workbench.ir.primitives import COMBINERS, Constant, Scan, identity_of
from workbench.lowering.nests.arrays import Array, Value, buffers_read, cheapest_to_save
from workbench.lowering.nests.code import ZERO, Code, number
from workbench.lowering.nests.elements import element, extents_of
from workbench.lowering.nests.hazards import safe_order
from workbench.lowering.nests.walking import Extent, Order, Point, walk


class Write(NamedTuple):
    """For each point of `extents`, the element of `value` goes to `place(point)`."""

    value: Value
    extents: Sequence[Extent]
    place: Callable[[Point], Point] = lambda point: point
    indices: Sequence[Value] = ()  # the arrays that `place` reads
    is_one_to_one: bool = True


class Storage:
    """The buffers that one body may write."""

    def __init__(self, code: Code, made: list[Buffer], owned: Iterable[Buffer]) -> None:
        """`made` lists every temporary of the nest."""
        self.code, self.made, self.owned = code, made, set(owned)

    def temporary(self, type: TensorType, origin: Origin) -> Buffer:
        buffer = Buffer(origin.with_role(f"held{len(self.made)}"), type, row_major_strides(type.shape))
        self.made.append(buffer)
        self.owned.add(buffer)
        return buffer

    def store(self, array: Array) -> None:
        """Moves it to a temporary."""
        buffer = self.temporary(array.type, array.origin)
        enclosing, self.code.origin = self.code.origin, array.origin
        self.write(buffer, Write(array, array.extents))
        self.code.origin = enclosing
        array.move_to(buffer)

    def save(self, values: Iterable[Value], buffer: Buffer) -> None:
        """Afterwards none of `values` reads `buffer`."""
        for array in cheapest_to_save(values, buffer):
            if buffer in buffers_read([array]):
                self.store(array)

    def copy(self, value: Value, buffer: Buffer) -> None:
        if not (isinstance(value, Array) and (value.buffer is buffer or value.is_undefined)):
            self.write(buffer, Write(value, extents_of(value)))

    def write(self, buffer: Buffer, write: Write) -> None:
        """As if all were read before anything is written."""
        if not self.try_write(buffer, write):
            self.save([write.value, *write.indices], buffer)
            self.try_write(buffer, write)

    def combine(self, buffer: Buffer, write: Write, combiner: str) -> None:
        """Each element in turn is combined with what its place holds by then."""
        code = self.code
        self.save([write.value, *write.indices], buffer)

        def visit(point: Point) -> None:
            term, target = element(code, write.value, point), Element(buffer, write.place(point))
            code.assign(target, code.operate(combiner, code.let(target), term))

        walk(code, write.extents, visit, Order(serial=tuple(range(len(write.extents)))))

    def try_write(self, buffer: Buffer, write: Write) -> bool:
        """Emits nothing if, in either direction, a step would destroy what a later one reads."""
        code = self.code

        def visit(point: Point) -> None:
            value = element(code, write.value, point)
            code.assign(Element(buffer, write.place(point)), value)

        order = self._rehearse(buffer, write)
        if order:
            walk(code, write.extents, visit, order)
        return order is not None

    def _rehearse(self, buffer: Buffer, write: Write) -> Order | None:
        """The order in which no step destroys what a later one reads, if there is one."""
        code = self.code
        is_plain = write.is_one_to_one and buffer not in buffers_read([write.value, *write.indices])
        if is_plain or math.prod(extent.capacity for extent in write.extents) <= 1:
            return Order()
        counters = {axis: code.variable(INT64) for axis, (n, _) in enumerate(write.extents) if n > 1}
        code.ranges |= {counter: (0, write.extents[axis].capacity - 1) for axis, counter in counters.items()}
        point = tuple(counters.get(axis, ZERO) for axis in range(len(write.extents)))
        with code.inner() as block:
            element(code, write.value, point)
            target = Element(buffer, write.place(point))
        values = (each.value for each in all_instructions(tuple(block)) if isinstance(each, Assign))
        reads = [value for value in values if isinstance(value, Element) and value.buffer is buffer]
        return safe_order(code, target, reads, counters, write.is_one_to_one)

    def scan(self, scan: Scan, terms: Array, buffer: Buffer) -> None:
        code, axis, dtype = self.code, scan.axis, terms.type.dtype
        is_serial = scan.combiner not in COMBINERS
        start = number(0, dtype) if is_serial else Constant.of(identity_of(scan.combiner, dtype))
        if scan.combiner == "add" and dtype.kind == "f":
            start = number(-0.0, dtype)  # which leaves a first term of -0.0 as it is

        def line(outer: Point) -> None:
            total = code.let(start)

            def step(inner: Point) -> None:
                point = (*outer[:axis], *inner, *outer[axis:])
                term = element(code, terms, point)
                following = code.operate(scan.combiner, code.let(total), term)
                if is_serial:
                    following = code.operate("where", code.operate("less", inner[0], 1), term, following)
                code.assign(total, following)
                code.assign(Element(buffer, point), following)

            walk(code, [terms.extents[axis]], step, Order(serial=(0,)))

        walk(code, [*terms.extents[:axis], *terms.extents[axis + 1 :]], line)
