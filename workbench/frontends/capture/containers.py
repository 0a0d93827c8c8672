"""Copies of lists, dicts and other built-in containers, which are compared afterwards to find changes."""

from __future__ import annotations

import operator
from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from types import SimpleNamespace
from typing import Any

from workbench.frontends.capture.border import Border
from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.libraries import is_plain
from workbench.frontends.capture.routines import GuardKind

CONTAINER_TYPES = (tuple, list, dict, OrderedDict, defaultdict, SimpleNamespace, set)

#: The most items that one container may hold, since every call checks each.
MOST_ITEMS = 20_000

#: A longer sequence of plain numbers is a table of constants, not so many run-time inputs.
MOST_SCALAR_INPUTS = 256


def _items(sequence: Any) -> tuple[Any, ...]:
    """Reads past whatever a subclass overrides, as the guards do."""
    kind: Any = tuple if isinstance(sequence, tuple) else list
    return tuple(kind.__iter__(sequence))


def _contents(container: Any) -> list[Any]:
    if isinstance(container, dict):
        kind: Any = OrderedDict if type(container) is OrderedDict else dict
        return [*kind.keys(container), *kind.values(container)]
    return list(container if isinstance(container, set) else _items(container))


def _copy_of_set(real: set[Any]) -> set[Any]:
    """One that iterates in the same order, which depends on a set's history and which a copy may not keep."""
    ranks = {item: rank for rank, item in enumerate(real)}

    class InOrder(set[Any]):
        __class__ = set  # type: ignore[assignment]

        def __iter__(self) -> Iterator[Any]:
            return iter(sorted(set.__iter__(self), key=lambda item: ranks.get(item, len(ranks))))

        def __repr__(self) -> str:
            return f"{{{', '.join(map(repr, self))}}}" if self else "set()"

    copy = set(real)
    return copy if all(map(operator.is_, copy, real)) else InOrder(real)


class Containers:
    def __init__(self, border: Border) -> None:
        self._border, self._guards = border, border.guards

    def copy(self, source: Source) -> Any:
        border, guards, kind = self._border, self._guards, type(source.value)
        guards.same_type(source)
        if kind is SimpleNamespace:
            namespace = border.remember(source, SimpleNamespace())
            self.fill(vars(namespace), guards.attribute(source, "__dict__"), "{}.{}")
            return namespace
        if len(source.value) > MOST_ITEMS:
            return border.opaque(source, f"`{source.label}` holds more than {MOST_ITEMS:,} items")
        if kind is tuple:
            items = tuple(self.items_of(source))
            return border.remember(source, items) if items else ()
        if kind is set:
            return self._set(source)
        copy = border.remember(source, kind())
        if kind is defaultdict:
            copy.default_factory = border.admit(guards.attribute(source, "default_factory"))
        if kind is OrderedDict:
            self.fill(vars(copy), guards.attribute(source, "__dict__"), "{}.{}")
        self.fill(copy, guards.call(dict, source) if kind is OrderedDict else source)
        return copy

    def _set(self, source: Source) -> Any:
        if not all(map(is_plain, source.value)):
            return self._border.opaque(source)
        self._guards.same_value(source)
        copy = self._border.remember(source, _copy_of_set(source.value))
        self._watch(copy, source.label)
        return copy

    def items_of(self, source: Source, labels: Sequence[str] = ()) -> list[Any]:
        """What stands for each item of a tuple or list. The first ones may have names of their own."""
        items = _items(source.value)
        if len(items) > MOST_SCALAR_INPUTS and all(type(item) in (int, float, bool, str) for item in items):
            self._guards.same_value(self._guards.call(_items, source))
            return list(items)
        self._guards.require(GuardKind.LENGTH, source, numbers=[len(items)])
        names = [*labels, *(f"{source.label}[{position}]" for position in range(len(labels), len(items)))]
        return [self._border.admit(self._guards.index(source, at, names[at])) for at in range(len(items))]

    def entries_of(self, source: Source, label: str) -> list[tuple[Any, Any]]:
        """The same for a dict. `label` is a format for the dict's name and a key."""
        guards, admit = self._guards, self._border.admit
        keys = tuple(dict.keys(source.value))
        guards.require(GuardKind.KEYS, source, constant=keys)
        entries = []
        for position, key in enumerate(keys):
            stand_in = key
            if not is_plain(key):  # then an equal key may hold other attributes
                present = guards.call(tuple, guards.call(dict.keys, source))
                stand_in = admit(guards.index(present, position, f"a key of {source.label}"))
            entries.append((stand_in, admit(guards.item(source, key, label.format(source.label, key)))))
        return entries

    def fill(self, copy: Any, source: Source, label: str = "{}[{!r}]") -> None:
        """Give an empty list or dict the contents of the real one, and watch it for changes."""
        if isinstance(copy, dict):
            kind: Any = OrderedDict if type(copy) is OrderedDict else dict
            kind.update(copy, self.entries_of(source, label))
        else:
            list.extend(copy, self.items_of(source))
        self._watch(copy, source.label)

    def _watch(self, copy: Any, label: str) -> None:
        before = _contents(copy)

        def changed() -> str | None:
            now = _contents(copy)
            return None if len(now) == len(before) and all(map(operator.is_, now, before)) else label

        self._border.watches.append(changed)
