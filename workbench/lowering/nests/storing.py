"""Writes arrays into buffers, and saves first whatever a write would destroy."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from workbench.ir.dtypes import INT64, TensorType, row_major_strides
from workbench.ir.graph import Origin
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Assign, Element, Variable, all_instructions
from workbench.ir.primitives import COMBINERS, Constant, Scan, identity_of
from workbench.lowering.nests.arrays import Array, Value, buffers_read, cheapest_to_save
from workbench.lowering.nests.code import ZERO, Code, number
from workbench.lowering.nests.elements import element, extents_of
from workbench.lowering.nests.hazards import are_apart, distances
from workbench.lowering.nests.walking import Extent, Point, walk

#: A smaller buffer is never used for a second value, so that it can live in registers.
_SMALLEST_REUSED = 512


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
        self._reusable: list[Buffer] = []
        self._spare: list[Buffer] = []

    def temporary(self, type: TensorType, origin: Origin) -> Buffer:
        buffer = next((each for each in self._spare if each.type == type), None)
        if buffer:
            self._spare.remove(buffer)
            return buffer
        buffer = Buffer(origin.with_role(f"held{len(self.made)}"), type, row_major_strides(type.shape))
        self.made.append(buffer)
        self.owned.add(buffer)
        if type.nbytes > _SMALLEST_REUSED:
            self._reusable.append(buffer)
        return buffer

    def release(self, live: Iterable[Value]) -> None:
        """Lets later values have the temporaries that nothing in `live` reads."""
        if self._reusable:
            needed = buffers_read(live)
            self._spare = [buffer for buffer in self._reusable if buffer not in needed]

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

    def try_write(self, buffer: Buffer, write: Write) -> bool:
        """Emits nothing if, in either direction, a step would destroy what a later one reads."""
        code = self.code

        def visit(point: Point) -> None:
            value = element(code, write.value, point)
            code.assign(Element(buffer, write.place(point)), value)

        is_one_to_one, directions = self._rehearse(buffer, write)
        if None in directions or len(directions) > 1:
            return False
        walk(
            code,
            write.extents,
            visit,
            independent=is_one_to_one and not directions,
            backwards=-1 in directions,
        )
        return True

    def _rehearse(self, buffer: Buffer, write: Write) -> tuple[bool, set[int | None]]:
        """Whether each step writes its own element, and when the elements that steps read are written.

        That is 1 for in a later step, -1 for in an earlier one, and None if it is not known.
        """
        code = self.code
        is_plain = write.is_one_to_one and buffer not in buffers_read([write.value, *write.indices])
        if is_plain or math.prod(extent.capacity for extent in write.extents) <= 1:
            return True, set()
        point = tuple(ZERO if extent.capacity == 1 else code.variable(INT64) for extent in write.extents)
        ranges = {
            i: (0, n - 1) for i, (n, _) in zip(point, write.extents, strict=True) if isinstance(i, Variable)
        }
        code.ranges |= ranges
        with code.inner() as block:
            element(code, write.value, point)
            target, counters = Element(buffer, write.place(point)), list(ranges)
        is_one_to_one = write.is_one_to_one or None not in distances(code, target, target, counters)
        directions: set[int | None] = set()
        for each in all_instructions(tuple(block)):
            read = each.value if isinstance(each, Assign) else None
            if not isinstance(read, Element) or read.buffer is not buffer:
                continue
            if are_apart(code, target, read, counters[0]) or (is_one_to_one and read == target):
                continue
            steps = distances(code, target, read, counters)
            if None in steps:
                directions.add(None)
            elif lead := next(filter(None, steps), 0):
                directions.add(1 if lead > 0 else -1)
        return is_one_to_one, directions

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

            walk(code, [terms.extents[axis]], step, independent=False)

        walk(code, [*terms.extents[:axis], *terms.extents[axis + 1 :]], line)
