"""The Python state that a body can change: variables, and the items and attributes that they lead to.

A body is traced once, however often it runs. So whatever it changes must become state of the loop or the
branch, and a change that cannot must be noticed.
"""

import gc
import types
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.traced import Traced

#: What an empty cell, or a missing key, holds.
UNBOUND: Any = type("Unbound", (), {"__repr__": lambda self: "no value"})()

_INERT = (
    Traced,
    type,
    types.ModuleType,
    str,
    bytes,
    int,
    float,
    complex,
    range,
    np.generic,
    np.dtype,
    np.ufunc,
)
_OUR_PACKAGE = __name__.partition(".")[0] + "."


class Changeable(Traced):
    """A traced object that can be changed in place. All that changes is in `cell`."""

    __slots__ = ("cell", "is_frozen")

    def __init__(self, contents: Any, is_frozen: bool = False) -> None:
        self.recording, self.cell = current(), types.CellType(contents)
        self.is_frozen = is_frozen  # there is a copy that eager code does not make, so a change would be lost


@dataclass(frozen=True)
class Place:
    """A cell, or an item of a list or a dict."""

    owner: Any = field(compare=False)
    identity: int  # of the owner
    key: Any
    label: str = field(compare=False)

    def get(self) -> Any:
        if type(self.owner) is types.CellType:
            return _contents(self.owner)
        is_dict = issubclass(type(self.owner), dict)
        return dict.get(self.owner, self.key, UNBOUND) if is_dict else list.__getitem__(self.owner, self.key)

    def set(self, value: Any) -> None:
        owner = self.owner
        if type(owner) is types.CellType:
            owner.cell_contents = value
            if value is UNBOUND:
                del owner.cell_contents
        elif not issubclass(type(owner), dict):
            list.__setitem__(owner, self.key, value)
        else:
            owner[self.key] = value
            if value is UNBOUND:
                del owner[self.key]


def _contents(cell: types.CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return UNBOUND


def variable(cell: types.CellType, name: str) -> Place:
    return Place(cell, id(cell), None, name)


class _Seen(NamedTuple):
    item: Any
    label: str
    contents: Any  # a shallow copy


class Snapshot:
    """Everything that some variables lead to, as it is now."""

    def __init__(self, variables: Mapping[str, types.CellType], is_watched: Callable[[Any], bool]) -> None:
        """`is_watched` objects are the caller's, and any change to them already ends the trace."""
        self._is_watched = is_watched
        self._seen: dict[int, _Seen] = {}
        #: The name of an iterator among them. Nothing shows whether a body has advanced it.
        self.iterator: str | None = None
        pending: list[tuple[Any, str]] = [(cell, name) for name, cell in variables.items()]
        pending.reverse()
        for cell, name in pending:  # first, so that each goes by its own name
            self._seen[id(cell)] = _Seen(cell, name, _contents(cell))
        pending = [(_contents(cell), name) for cell, name in pending]
        while pending:
            item, label = pending.pop()
            is_inert = issubclass(type(item), _INERT) and not issubclass(type(item), Changeable)
            if not is_inert and id(item) not in self._seen and not is_watched(item):
                pending += self._open(item, label)

    def __contains__(self, item: Any) -> bool:
        return id(item) in self._seen or self._is_watched(item)

    def _open(self, item: Any, label: str) -> Iterable[tuple[Any, str]]:
        kind = type(item)
        self._seen[id(item)] = _Seen(item, label, _copy_of(item))
        if kind is types.CellType:
            return [(_contents(item), label)]
        if issubclass(kind, Changeable):
            return [(item.cell, label)]
        if kind is types.FunctionType:
            cells = zip(item.__closure__ or (), item.__code__.co_freevars, strict=True)
            return [*cells, (item.__defaults__, label), (item.__kwdefaults__, label), (vars(item), label)]
        if str(kind.__module__).startswith(_OUR_PACKAGE) or kind is types.BuiltinFunctionType:
            return [(getattr(item, "__self__", None), label)] if kind is types.BuiltinFunctionType else []
        if hasattr(kind, "__next__"):
            self.iterator = label
            return []
        if type.__getattribute__(kind, "__dictoffset__"):
            # Python makes it on demand, which would look like a change.
            object.__getattribute__(item, "__dict__")
            self._seen[id(item)] = _Seen(item, label, _copy_of(item))
        return [(part, label) for part in gc.get_referents(item)]

    def changes(self) -> tuple[dict[Place, Any], str | None]:
        """Each changed place with its earlier value, and the name of anything that changed otherwise."""
        changed: dict[Place, Any] = {}
        other = None
        for item, label, before in self._seen.values():
            now = _copy_of(item)
            if type(item) is types.CellType:
                pairs: Iterator[tuple[Any, Any, Any]] = iter([(None, before, now)])
            elif type(before) is dict:
                pairs = ((key, before.get(key, UNBOUND), now.get(key, UNBOUND)) for key in before | now)
            elif type(before) is list and len(before) == len(now):
                pairs = zip(range(len(now)), before, now, strict=True)
            else:
                other = other if _is_same(before, now) else label
                continue
            place = partial(Place, item, id(item))
            changed |= {place(key, label): old for key, old, new in pairs if old is not new}
        return changed, other

    def resized_lists(self) -> list[Any]:
        seen = self._seen.values()
        return [item for item, _, before in seen if type(item) is list and len(item) != len(before)]

    def restore(self) -> bool:
        """False if something has changed that cannot be put back."""
        for item, _, before in self._seen.values():
            if type(before) is list and type(item) is not types.CellType:
                list.__setitem__(item, slice(None), before)
        changed, other = self.changes()
        for place, value in changed.items():
            place.set(value)
        return other is None


def _copy_of(item: Any) -> Any:
    kind = type(item)
    if kind is types.CellType:
        return _contents(item)
    if issubclass(kind, dict):
        return dict(dict.items(item))
    if issubclass(kind, list):
        return list(list.__iter__(item))
    if kind is np.ndarray or kind is bytearray:
        return bytes(item.tobytes() if kind is np.ndarray else item)
    return () if issubclass(kind, types.FunctionType | Changeable) else tuple(gc.get_referents(item))


def _is_same(before: Any, now: Any) -> bool:
    if type(before) is bytes:
        return bool(before == now)
    return len(before) == len(now) and all(old is new for old, new in zip(before, now, strict=True))
