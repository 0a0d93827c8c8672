"""The one store of immutable nodes that all graphs share.

A node says what is computed and nothing of who computes it, so a search's hundreds of near-identical
graphs cost little more than one. A node lives as long as a graph, or a later node, holds it.
"""

from __future__ import annotations

import itertools
from operator import attrgetter

from workbench.ir.dtypes import DType, Shape, TensorType
from workbench.ir.interning import Interner
from workbench.ir.lengths import result_lengths
from workbench.ir.primitives import Count, Primitive


class Node:
    """Equal nodes are one object, so compare and hash them by identity."""

    __slots__ = ("__weakref__", "_serial", "lengths", "operands", "primitive", "type")

    def __init__(self, primitive: Primitive, operands: tuple[Node, ...]) -> None:
        self.primitive = primitive
        self.operands = operands
        self.type: TensorType = primitive.result_type(tuple(map(_TYPE, operands)))
        self.lengths: tuple[Node | None, ...] | None = None  # see `ir/lengths.py`
        if type(primitive) is Count or any(map(_LENGTHS, operands)):
            self.lengths = result_lengths(primitive, operands)
        self._serial = next(_SERIALS)

    @property
    def shape(self) -> Shape:
        return self.type.shape

    @property
    def dtype(self) -> DType:
        return self.type.dtype

    def __repr__(self) -> str:
        return f"<{self.primitive} {self.type}>"


_SERIALS = itertools.count()
_SERIAL, _TYPE, _LENGTHS = attrgetter("_serial"), attrgetter("type"), attrgetter("lengths")
_NODES: Interner[Node] = Interner()


def intern(primitive: Primitive, operands: tuple[Node, ...]) -> Node:
    # Serials, not the operands themselves: a key must not keep a dropped graph's nodes alive.
    return _NODES.intern((primitive, *map(_SERIAL, operands)), Node, primitive, operands)


def live_nodes() -> int:
    return len(_NODES)
