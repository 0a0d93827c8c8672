"""A thread-safe table that keeps one live object per key, and forgets it when nobody holds it."""

import os
import threading
import weakref
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Interner(Generic[Item]):
    def __init__(self) -> None:
        self._items: weakref.WeakValueDictionary[Hashable, Item] = weakref.WeakValueDictionary()
        self._lock = threading.RLock()
        if hasattr(os, "register_at_fork"):
            # The thread that held the lock does not exist in a forked child.
            os.register_at_fork(after_in_child=self._renew_lock)

    def _renew_lock(self) -> None:
        self._lock = threading.RLock()

    def intern(self, key: Hashable, create: Callable[[], Item]) -> Item:
        item = self._items.get(key)
        if item is not None:
            return item
        with self._lock:
            item = self._items.get(key)
            if item is None:
                item = self._items[key] = create()
            return item

    def __len__(self) -> int:
        return len(self._items)
