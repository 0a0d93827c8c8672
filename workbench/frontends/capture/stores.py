"""Assignments to the attributes of arguments, as in `self.t += dt`, put off until the program has run.

Only the loops of a divided function do this. No other code runs between their steps, so none can tell.
"""

import weakref
from collections.abc import Callable, Hashable
from typing import Any

#: The functions whose traces put assignments off.
STORING: weakref.WeakSet[Callable[..., Any]] = weakref.WeakSet()


class Stores:
    """Those of one trace."""

    def __init__(self, expected: set[tuple[Hashable, str]]) -> None:
        #: The paths of objects, and names that earlier attempts saw assigned. Each has its old value from the
        #: start, as a loop's variable must. This attempt adds to them.
        self.expected = expected
        #: By the identity of the stand-in, and the name. Loops and branches treat these as variables.
        self.values: dict[tuple[int, str], Any] = {}
        self.owners: dict[int, Any] = {}

    def assign(self, instance: Any, path: Hashable, name: str, value: Any) -> None:
        self.expected.add((path, name))
        self.owners[id(instance)], self.values[id(instance), name] = instance, value

    def listed(self) -> tuple[tuple[Any, str, Any], ...]:
        return tuple((self.owners[owner], name, value) for (owner, name), value in self.values.items())


def after_storing(result: Any, assignments: tuple[tuple[Any, str, Any], ...]) -> Any:
    for instance, name, value in assignments:
        object.__setattr__(instance, name, value)
    return result
