"""Decides which integers, and which small arrays of them, a trace treats as constants."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.routines import Load

#: The most elements that a table of integers may have.
_LARGEST_TABLE = 256


class IntegerHistory:
    """The integers that a function's traces have read. Each is a constant until it is seen to change.

    A *table* is a small integer array that is not itself an argument, such as a global list of offsets.
    """

    def __init__(self, most_tables: int = 4) -> None:
        """A table that has had more than `most_tables` different contents counts as data."""
        self._first: dict[Hashable, Any] = {}
        self._tables: dict[Hashable, frozenset[bytes]] = {}
        self._most_tables = most_tables

    def copy(self) -> IntegerHistory:
        twin = IntegerHistory()
        twin._first, twin._tables = self._first.copy(), self._tables.copy()
        return twin

    def is_table(self, source: Source) -> bool:
        """Whether an array's contents may set shifts and slice bounds, at the price of a guard on them."""
        array = source.value
        is_argument = any(owner.operation is Load.PARAMETER for owner in source.operands)
        if is_argument or array.dtype.kind not in "iu" or array.size > _LARGEST_TABLE:
            return False
        seen = self._tables.get(source.path, frozenset())
        if len(seen) <= self._most_tables:
            seen = self._tables[source.path] = seen | {array.tobytes()}
        return len(seen) <= self._most_tables

    def has_varied(self, source: Source) -> bool:
        first = self._first.setdefault(source.path, source.value)
        if first is not None and first != source.value:
            first = self._first[source.path] = None
        return first is None
