"""Follows which array each name has at run time, so that an argument can take part in `u, v = v, u`.

The graph holds such names apart from the argument. So each also carries the number of its array, and after
the loop the argument gets the contents of the name that has its number.
"""

import operator
from collections.abc import Iterator, Sequence

from workbench.frontends.control.aliasing import Arrays
from workbench.frontends.tracing.dispatch import call
from workbench.frontends.tracing.layout import Layout
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Storage, Tracer, new_array
from workbench.ir.dtypes import BOOL, INT64
from workbench.ir.store import Node


class Identities:
    """Unless `is_on`, it adds nothing to a loop or a branch."""

    def __init__(self, is_on: bool = False) -> None:
        self.is_on = is_on
        self._numbers: dict[tuple[Storage, Layout], Node] = {}

    def nodes(self, arrays: Arrays) -> list[Node]:
        return list(map(self._number, arrays)) if self.is_on else []

    def _number(self, array: Tracer | None) -> Node:
        if array is None:
            return current().number(-1, INT64)
        key = array.storage, array.layout
        if key not in self._numbers:
            self._numbers[key] = current().number(len(self._numbers), INT64)
        return self._numbers[key]

    def assign(self, merged: Arrays, nodes: Iterator[Node]) -> None:
        for array in merged if self.is_on else ():
            node = next(nodes)
            if array is not None:
                self._numbers[array.storage, array.layout] = node

    def restore(self, argument: Tracer, holders: Sequence[Tracer]) -> None:
        """`argument` is stale because of writes to `holders`, and one of those should still be it."""
        recording, storage = current(), argument.storage
        builder, alike = recording.builder, [each for each in holders if _is_alike(each, argument)]
        if not alike or argument.size != storage.node.type.size:
            return
        contents, is_lost = alike[0].read(), recording.number(True, BOOL)
        for holder in alike:
            is_it = builder.apply("equal", self._number(holder), self._number(argument))
            contents = builder.select(builder.broadcast(is_it, argument.shape), holder.read(), contents)
            is_lost = builder.apply("bitwise_and", is_lost, builder.apply("invert", is_it))
        recording.retreat_if(is_lost, "a loop writes to an argument, and then leaves it without a name")
        aliases, storage.aliases, storage.stale = storage.aliases, (), 0
        call(operator.setitem, argument, ..., new_array(contents))
        storage.aliases = aliases


def _is_alike(holder: Tracer, argument: Tracer) -> bool:
    return (holder.shape, holder.dtype) == (argument.shape, argument.dtype) and not holder.storage.stale
