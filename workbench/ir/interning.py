"""A thread-safe table that keeps one live object per key, and forgets it when nobody holds it."""

import os
import threading
import weakref
from _weakref import _remove_dead_weakref  # type: ignore[attr-defined]
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")


class _Entry(weakref.ref[Any]):
    __slots__ = ("key",)
    key: Hashable


class Interner(Generic[Item]):
    """A `WeakValueDictionary` would do, but an insertion into one costs as much as the rest of a node."""

    def __init__(self) -> None:
        entries: dict[Hashable, _Entry] = {}
        self._entries = entries
        # The removal is atomic, so it needs no lock and spares an entry that has taken the dead one's place.
        self._forget = lambda entry, remove=_remove_dead_weakref: remove(entries, entry.key)
        self._lock = threading.RLock()
        if hasattr(os, "register_at_fork"):
            # The thread that held the lock does not exist in a forked child.
            os.register_at_fork(after_in_child=self._renew_lock)

    def _renew_lock(self) -> None:
        self._lock = threading.RLock()

    def intern(self, key: Hashable, create: Callable[..., Item], *arguments: Any) -> Item:
        with self._lock:
            entry = self._entries.get(key)
            item: Item | None = None if entry is None else entry()
            if item is None:
                item = create(*arguments)
                entry = _Entry(item, self._forget)
                entry.key = key
                self._entries[key] = entry
            return item

    def __len__(self) -> int:
        return len(self._entries)
