"""The arrays of a nest. One is stored, or *lazy*: a rule that computes any element that is asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from workbench.ir.dtypes import TensorType
from workbench.ir.graph import Origin
from workbench.ir.kernel import Buffer
from workbench.ir.primitives import Allocate, Primitive
from workbench.ir.sizes import by_estimate
from workbench.lowering.nests.code import Scalar
from workbench.lowering.nests.walking import Extent


@dataclass(eq=False)
class Array:
    """Its elements never change. Where they are does: it is moved before its storage is written over."""

    type: TensorType
    origin: Origin
    extents: tuple[Extent, ...]
    source: Buffer | Primitive
    operands: tuple[Value, ...] = ()
    is_view: bool = False  # its own rule is index arithmetic, which costs about nothing
    depth: int = 0  # of the rules under it

    @staticmethod
    def held_in(buffer: Buffer, origin: Origin) -> Array:
        return Array(buffer.type, origin, tuple(map(Extent, buffer.type.shape)), buffer)

    @property
    def buffer(self) -> Buffer | None:
        return self.source if isinstance(self.source, Buffer) else None

    @property
    def is_undefined(self) -> bool:
        return isinstance(self.source, Allocate)

    @property
    def is_cheap(self) -> bool:
        """Whether computing an element again is about as quick as loading it."""
        return all(each.buffer or each.is_view for each in reachable([self]))

    def move_to(self, buffer: Buffer) -> None:
        self.source, self.operands, self.depth = buffer, (), 0


Value: TypeAlias = Scalar | Array


def reachable(values: Iterable[Value]) -> Iterator[Array]:
    """The arrays among `values`, and all that their rules read."""
    pending, seen = list(values), set()
    while pending:
        value = pending.pop()
        if isinstance(value, Array) and value not in seen:
            seen.add(value)
            pending += value.operands
            yield value


def buffers_read(values: Iterable[Value]) -> set[Buffer]:
    return {array.buffer for array in reachable(values) if array.buffer}


def cloned(values: Sequence[Value]) -> list[Value]:
    """For a body, whose moves must not be seen by code that may run without it."""
    clones: dict[Array, Array] = {}

    def clone(value: Value) -> Value:
        if not isinstance(value, Array):
            return value
        if value not in clones:
            clones[value] = replace(value, operands=tuple(map(clone, value.operands)))
        return clones[value]

    return list(map(clone, values))


@by_estimate
def cheapest_to_save(values: Iterable[Value], buffer: Buffer) -> list[Array]:
    """The arrays to store elsewhere, with few elements, so that none of `values` reads `buffer` any more."""
    found: dict[Array, list[Array]] = {}

    def under(values: Iterable[Value]) -> list[Array]:
        return list(dict.fromkeys(each for v in values if isinstance(v, Array) for each in saved_for(v)))

    def saved_for(array: Array) -> list[Array]:
        if array not in found:
            deeper = under(array.operands)
            is_smaller = deeper and array.type.size <= sum(each.type.size for each in deeper)
            found[array] = [array] if array.buffer is buffer or is_smaller else deeper
        return found[array]

    return under(values)
