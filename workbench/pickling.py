"""Sends an object that a script has named to other processes, in whichever way the pickler can.

`pickle` sends what `__main__` defines by name, and the receiver must have run the same script. `cloudpickle`,
which joblib and Dask use, sends it by value, but only if it is a plain function or a class. An object is not
told which pickler is asking, so it hands over two plain functions, and each pickler treats those its own way.
"""

import sys
from collections.abc import Callable
from typing import Any


def find(module: str, name: str) -> Any:
    """What a module has under a dotted name, or None."""
    found: Any = sys.modules.get(module)
    for part in name.split("."):
        found = getattr(found, part, None)
    return found


class Parcel:
    """An object keeps its own as `_parcel`, so that the functions can be found by name.

    There are two because the object must exist before its state, which may refer back to it, is loaded.
    """

    def __init__(self, module: str, name: str, state: Any) -> None:
        def label() -> None: ...

        def contents() -> Any:
            return state

        for function in (label, contents):
            function.__module__, function.__qualname__ = module, f"{name}._parcel.{function.__name__}"
        self.label, self.contents = label, contents

    def reduced(self, kind: type) -> tuple[Any, ...]:
        """For `__reduce_ex__` from protocol 4 on. `__setstate__` is then given `contents`."""
        return _found_or_blank, (kind, self.label), self.contents


def _found_or_blank(kind: type, label: Callable[[], None]) -> Any:
    if find(label.__module__, label.__qualname__) is label:  # it came by name
        return find(label.__module__, label.__qualname__.removesuffix("._parcel.label"))
    return object.__new__(kind)
