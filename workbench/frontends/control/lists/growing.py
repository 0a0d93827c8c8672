"""What the user's code has in place of a list whose length a loop or a branch changes."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from workbench.frontends.control.branching import TRUTHS
from workbench.frontends.control.forms import GENERAL_FORMS, describe
from workbench.frontends.control.kinds import kinds_of, scalar_of
from workbench.frontends.control.lists.contents import Contents, Listed, Plain, Row, Stacked, stacked
from workbench.frontends.control.lists.results import in_parts
from workbench.frontends.control.places import Changeable
from workbench.frontends.control.sequences import ARRAY_SEQUENCES, Counted, as_index
from workbench.frontends.control.tracker import Site, tracker_of
from workbench.frontends.tracing.dispatch import guarded
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.dtypes import INT64
from workbench.ir.store import Node


class GrowingList(Changeable):
    """`append`, `extend`, `pop`, `len` and indexing work at any length. All else needs to know the length."""

    __slots__ = ()

    @property
    def contents(self) -> Contents:
        return self.cell.cell_contents  # type: ignore[no-any-return]

    def _set(self, contents: Contents) -> None:
        if self.is_frozen:
            self.recording.fail("a list is changed after it has left a loop or a branch, or entered a list")
        self.cell.cell_contents = contents

    def length(self) -> Any:
        contents = self.contents
        is_known = isinstance(contents, Plain) or contents.least == contents.most
        return contents.least if is_known else scalar_of(contents.count, int)  # type: ignore[union-attr]

    def append(self, item: Any, /) -> None:
        contents, item = self.contents, _admitted(item)
        self._set(
            Plain((*contents.items, item))
            if isinstance(contents, Plain)
            else guarded(contents.appended, item)
        )

    def extend(self, items: Iterable[Any], /) -> None:
        for item in self.concrete() if items is self else items:
            self.append(item)

    def __iadd__(self, items: Iterable[Any]) -> GrowingList:  # type: ignore[misc]
        self.extend(items)
        return self

    def __imul__(self, count: Any) -> GrowingList:  # type: ignore[misc]
        self._as_python_does("__imul__", count)
        return self

    def pop(self, index: Any = -1, /) -> Any:
        contents = self.contents
        if isinstance(contents, Plain) or type(index) is not int or index != -1:
            return self._as_python_does("pop", index)
        item = guarded(contents.item, self._position(-1, "pop from empty list"))
        self._set(contents.longer_by(-1))
        return item

    def _position(self, index: Any, message: str) -> Node:
        index, length = as_index(index), self.length()
        is_outside = (index < -length) | (index >= length)
        if type(is_outside) is Tracer:
            self.recording.raise_if(is_outside.read(), IndexError, message)
        elif is_outside:
            raise IndexError(message)
        builder = self.recording.builder
        node, count, zero = (operand_node(number, INT64) for number in (index, length, 0))
        return builder.select(builder.apply("less", node, zero), builder.apply("add", node, count), node)

    def _stacked_for(self, key: Any) -> Stacked | None:
        """None if Python's own list can take this key."""
        contents = self.contents
        if not kinds_of(key) or isinstance(contents, Stacked):
            return contents if kinds_of(key) else None  # type: ignore[return-value]
        if type(as_index(key)) is not Tracer or not contents.items:
            return None
        return guarded(stacked, contents)  # type: ignore[no-any-return]

    def __getitem__(self, key: Any) -> Any:
        if contents := self._stacked_for(key):
            return guarded(contents.item, self._position(key, "list index out of range"))
        return self.concrete()[key]

    def __setitem__(self, key: Any, item: Any) -> None:
        if contents := self._stacked_for(key):
            position = self._position(key, "list assignment index out of range")
            self._set(guarded(contents.with_item, position, _admitted(item)))
        else:
            self._as_python_does("__setitem__", key, item)

    def __delitem__(self, key: Any) -> None:
        self._as_python_does("__delitem__", key)

    def __len__(self) -> int:
        if type(length := self.length()) is not int:
            self.recording.fail("Python needs the length of a list, which depends on the values in an array")
        return length

    def __iter__(self) -> Iterator[Any]:
        position = 0
        while position < len(self):  # it may grow meanwhile
            contents = self.contents
            yield contents.items[position] if isinstance(contents, Plain) else self[position]
            position += 1

    def concrete(self) -> list[Any]:
        """A real list of the same items."""
        return list(self)

    def __copy__(self) -> GrowingList:
        return GrowingList(self.contents)

    copy = __copy__

    def __repr__(self) -> str:
        return repr(self.concrete()) if self.recording.is_active else "<traced list>"

    __hash__ = None  # type: ignore[assignment]

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return list

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_") or not hasattr(list, name):
            raise AttributeError(f"'list' object has no attribute {name!r}")
        return lambda *args, **kwargs: self._as_python_does(name, *args, **kwargs)

    def _as_python_does(self, method: str, /, *args: Any, **kwargs: Any) -> Any:
        before = self.concrete()
        after = before.copy()
        result = getattr(after, method)(*args, **kwargs)
        if len(before) != len(after) or any(map(operator.is_not, before, after)):
            self._set(Plain(tuple(map(_admitted, after))))
        return result

    def in_parts(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        contents = self.contents
        return (list, (contents.items,)) if isinstance(contents, Plain) else in_parts(contents)


def _admitted(item: Any) -> Any:
    """A buffer takes a copy of an item, so the item must not change afterwards. Arrays have their aliases."""
    kind = type(item)
    if kind is GrowingList:
        item.is_frozen = True
    elif kind is tuple:
        for part in item:
            _admitted(part)
    elif kind is list or not (kinds_of(item) or item.__class__ is np.ndarray):
        tracker_of(current()).note_growth([item])
        current().fail(f"a list that a loop or a branch extends cannot hold {describe(item)}")
    return item


def new_list(site: Site, items: list[Any]) -> Any:
    """The value of an expression that makes a list."""
    tracker = tracker_of(current())
    if site in tracker.growing:
        return GrowingList(Plain(tuple(map(_admitted, items))))
    tracker.lists[id(items)] = items, site
    return items


def _sequence(growing: GrowingList) -> Counted | None:
    if isinstance(contents := growing.contents, Plain):
        return None

    def item(position: Any) -> Any:
        if growing.contents is not contents:
            current().fail("a loop changes the list that it runs over")
        return guarded(contents.item, operand_node(position, INT64))

    # With a traced bound the body is always traced as one of many, so a change shows in its second pass.
    return Counted(0, scalar_of(contents.count, int), 1, item)


ARRAY_SEQUENCES[GrowingList] = _sequence
TRUTHS[GrowingList] = lambda growing: growing.length() > 0
GENERAL_FORMS[GrowingList] = lambda growing, is_older: (
    None if is_older(growing) else Row.of(GrowingList, Listed.of(growing.contents))
)
