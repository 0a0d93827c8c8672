"""What the values that one variable takes on different paths have in common.

A *form* says what is fixed about them, such as "a tuple of a float32 matrix and a Python int". The rest is
a list of nodes, which a loop or a branch carries as its state. A form starts as `Same`, and is *widened* by
each further value that it must cover.
"""

from __future__ import annotations

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.frontends.control.kinds import PYTHON_KINDS, kinds_of, number_node, scalar_of, strength
from workbench.frontends.control.places import UNBOUND
from workbench.frontends.control.uncertain import MaybeBound, MaybeNone
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.layout import Order, permuted
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalar_arithmetic import fingerprint
from workbench.frontends.tracing.tracer import Tracer, is_number, new_array
from workbench.ir.control import FLAG
from workbench.ir.dtypes import BOOL, TensorType
from workbench.ir.store import Node

#: Says whether a value was there before the body began, so that it can be used after it as it is.
IsOlder = Callable[[Any], bool]


class Form(ABC):
    def widened(self, value: Any, is_older: IsOlder) -> Form | None:
        """A form that covers `value` too: this very object if it does already, and None if there is none."""
        if value is UNBOUND or type(value) is MaybeBound:
            return Optional(self).widened(value, is_older)
        if value is None or type(value) is MaybeNone:
            return OrNone(self).widened(value, is_older)
        return self.widened_by(value, is_older)

    @abstractmethod
    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        """The same, for a value that is there on every path."""

    @abstractmethod
    def types(self) -> list[TensorType]:
        """Of its nodes."""

    @abstractmethod
    def nodes(self, value: Any) -> list[Node]:
        """Of a value that it covers."""

    @abstractmethod
    def build(self, nodes: Iterator[Node]) -> Any:
        """The value that has the next of these nodes."""

    def arrays(self, value: Any) -> list[Tracer | None]:
        """The arrays of `value` whose contents the nodes hold, for `aliasing`. The form decides how many."""
        return []


@dataclass(frozen=True, eq=False)
class Same(Form):
    value: Any

    def widened(self, value: Any, is_older: IsOlder) -> Form | None:
        if _is_same(self.value, value):
            return self
        if self.value is UNBOUND:
            inner = form_of(value.value if type(value) is MaybeBound else value, is_older)
            return inner and Optional(inner)
        if self.value is None and value is not UNBOUND and type(value) is not MaybeBound:
            inner = form_of(value.if_present if type(value) is MaybeNone else value, is_older)
            return inner and OrNone(inner)
        if type(self.value) in (MaybeBound, MaybeNone):
            general = general_form(self.value, is_older)
            return general and general.widened(value, is_older)
        return super().widened(value, is_older)

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        if form := WIDER_FORMS[int](self.value, value, is_older):
            return form
        if kinds_of(self.value) and (theirs := kinds_of(value)):
            # The stronger type first, since whether it holds the other depends on that one's value.
            kinds = kinds_of(self.value) | theirs
            start = Number(max(kinds, key=strength))
            both = start.widened(self.value, is_older)
            return both and both.widened(value, is_older)
        if type(self.value) is Tracer and (form := WIDER_FORMS[Tracer](self.value, value, is_older)):
            return form
        general = general_form(self.value, is_older)
        return general and general.widened(value, is_older)

    def types(self) -> list[TensorType]:
        return []

    def nodes(self, value: Any) -> list[Node]:
        return []

    def build(self, nodes: Iterator[Node]) -> Any:
        return self.value


def _is_same(first: Any, second: Any) -> bool:
    kind = type(first)
    if first is second or kind is not type(second):
        return first is second
    if kind is Tracer:
        views = [(each.storage, each.layout, each.kind, each.writeable) for each in (first, second)]
        return views[0] == views[1]
    is_plain = kind in (int, float, complex, str, bytes, range) or issubclass(kind, np.generic)
    return is_plain and bool(fingerprint(first) == fingerprint(second))


def form_of(value: Any, is_older: IsOlder) -> Form | None:
    """The narrowest form in which a value can leave the body that has it."""
    return Same(value) if is_older(value) else general_form(value, is_older)


#: For each type of value that has one, its form when it is not always the same object.
GENERAL_FORMS: dict[type, Callable[[Any, IsOlder], Form | None]] = {}
#: The form for two arrays whose lengths differ, or two ints of which one is large, by the first's type.
#: `varying_forms` and `large_integers` register them.
WIDER_FORMS: dict[type, Callable[[Any, Any, IsOlder], Form | None]] = {}


def general_form(value: Any, is_older: IsOlder) -> Form | None:
    if maker := GENERAL_FORMS.get(type(value)):
        return maker(value, is_older)
    if kinds := kinds_of(value):
        return Number.over(kinds, is_exact=True).widened(value, is_older)
    if type(value) is Tracer and is_number(value.dtype):
        return Array(TensorType(value.shape, value.dtype), value.order, value.writeable)
    if (parts := _parts_of(value)) is None:
        return None
    forms = [form_of(part, is_older) for part in parts.values()]
    return Nested(value, tuple(parts), tuple(filter(None, forms))) if all(forms) else None


@dataclass(frozen=True, eq=False)
class Number(Form):
    """Of one type, or of two of which `weak` is Python's, as `total` is after `total = 0; total += a[i]`.

    `is_exact` says that each weak value is also a value of the strong type, which then holds them all.
    """

    strong: type
    weak: type | None = None
    is_exact: bool = True

    @staticmethod
    def over(kinds: set[type], is_exact: bool) -> Number:
        *weak, strong = sorted(kinds, key=strength)
        return Number(strong, weak[0] if weak else None, is_exact)

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        own, given = {self.strong, self.weak or self.strong}, kinds_of(value)
        kinds = own | given
        if not given and own == {int}:
            return WIDER_FORMS[int](0, value, is_older)
        if not given or len(kinds) > 2 or len(kinds - {*PYTHON_KINDS}) > 1:
            return None
        wider = Number.over(kinds, is_exact=True)
        if wider.weak is None:
            return self
        is_exact = wider._holds_every_weak_value or (
            self.is_exact and self.strong is wider.strong and wider._holds(value)
        )
        return self if (kinds, is_exact) == (own, self.is_exact) else Number.over(kinds, is_exact)

    @property
    def _holds_every_weak_value(self) -> bool:
        return self.weak is bool or np.dtype(self.weak) == np.dtype(self.strong)

    def _holds(self, value: Any) -> bool:
        """Whether the strong type is known to hold this value exactly."""
        if type(value) is NumPyOrPythonNumber:
            return value.is_exact and value.strong.kind is self.strong
        if kinds_of(value) == {self.strong}:
            return True
        if type(value) not in PYTHON_KINDS:
            return False
        with np.errstate(all="ignore"):
            held: Any = np.array(value).astype(self.strong)
            back = (held if type(value) is complex else held.real).astype(type(value)).item()
        return bool(fingerprint(back) == fingerprint(value))

    def types(self) -> list[TensorType]:
        value = TensorType((), np.dtype(self.strong))
        if self.weak is None:
            return [value]
        return [value, FLAG] if self.is_exact else [value, FLAG, TensorType((), np.dtype(self.weak))]

    def nodes(self, value: Any) -> list[Node]:
        recording = current()
        if type(value) is not NumPyOrPythonNumber:
            strong = weak = value
            is_weak = recording.number(kinds_of(value) == {self.weak}, BOOL)
        else:
            strong, weak, is_weak = value.strong, value.weak, value.is_weak.read()
        nodes = [number_node(strong), is_weak, number_node(weak)]
        return [
            recording.builder.cast(node, type.dtype) for node, type in zip(nodes, self.types(), strict=False)
        ]

    def build(self, nodes: Iterator[Node]) -> Any:
        value = next(nodes)
        strong = scalar_of(value, self.strong)
        if self.weak is None:
            return strong
        is_weak = scalar_of(next(nodes), np.bool_)
        weak = current().builder.cast(value, np.dtype(self.weak)) if self.is_exact else next(nodes)
        return NumPyOrPythonNumber(strong, scalar_of(weak, self.weak), is_weak, is_exact=self.is_exact)


@dataclass(frozen=True, eq=False)
class Array(Form):
    type: TensorType
    order: Order | None
    writeable: bool

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        if type(value) is not Tracer or value.shape != self.type.shape:
            example = self.build(map(current().builder.empty, self.types()))
            example.writeable = self.writeable
            return WIDER_FORMS[Tracer](example, value, lambda base: False)
        if value.kind is not np.ndarray:
            return None
        if ((value.shape, value.dtype), value.order) != (self.type, self.order):
            return None
        return self if value.writeable or not self.writeable else Array(self.type, self.order, False)

    def types(self) -> list[TensorType]:
        shape, dtype = self.type
        return [TensorType(permuted(shape, self.order) if self.order else shape, dtype)]

    def nodes(self, value: Any) -> list[Node]:
        return [value.read(None, self.order)]

    def build(self, nodes: Iterator[Node]) -> Any:
        array = new_array(next(nodes), self.order)
        if not self.writeable:
            array.storage.refusal = "it writes to an array that is read-only for some data"
        return array

    def arrays(self, value: Any) -> list[Tracer | None]:
        return [value]


def _parts_of(value: Any) -> dict[Any, Any] | None:
    kind = type(value)
    if kind in (tuple, list) or (issubclass(kind, tuple) and hasattr(kind, "_make")):
        return dict(enumerate(value))
    if kind is dict:
        return dict(value)
    return dict(vars(value)) if dataclasses.is_dataclass(kind) and kind.__dictoffset__ else None


@dataclass(frozen=True, eq=False)
class Nested(Form):
    """A tuple, list, dict or dataclass that is made anew on some path."""

    example: Any
    keys: tuple[Any, ...]
    parts: tuple[Form, ...]

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        if type(value) is not type(self.example) or tuple(given := _parts_of(value) or {}) != self.keys:
            return None
        parts = tuple(
            part.widened(item, is_older) for part, item in zip(self.parts, given.values(), strict=True)
        )
        if not all(parts):
            return None
        return self if parts == self.parts else Nested(self.example, self.keys, tuple(filter(None, parts)))

    def _pairs(self, value: Any) -> Iterator[tuple[Form, Any]]:
        return zip(self.parts, (_parts_of(value) or {}).values(), strict=True)

    def types(self) -> list[TensorType]:
        return [type for part in self.parts for type in part.types()]

    def nodes(self, value: Any) -> list[Node]:
        return [node for part, item in self._pairs(value) for node in part.nodes(item)]

    def build(self, nodes: Iterator[Node]) -> Any:
        kind, items = type(self.example), [part.build(nodes) for part in self.parts]
        if kind is dict:
            return dict(zip(self.keys, items, strict=True))
        if issubclass(kind, tuple | list):
            return tuple.__new__(kind, items) if issubclass(kind, tuple) else items
        instance = object.__new__(kind)
        vars(instance).update(zip(self.keys, items, strict=True))
        return instance

    def arrays(self, value: Any) -> list[Tracer | None]:
        if value is None:
            return [array for part in self.parts for array in part.arrays(None)]
        return [array for part, item in self._pairs(value) for array in part.arrays(item)]


@dataclass(frozen=True, eq=False)
class Optional(Form):
    inner: Form

    def widened(self, value: Any, is_older: IsOlder) -> Form | None:
        return self if value is UNBOUND else self.widened_by(value, is_older)

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        inner = self.inner.widened(value.value if type(value) is MaybeBound else value, is_older)
        return self if inner is self.inner else inner and Optional(inner)

    def types(self) -> list[TensorType]:
        return [FLAG, *self.inner.types()]

    def nodes(self, value: Any) -> list[Node]:
        recording = current()
        if type(value) is MaybeBound:
            return [value.is_bound, *self.inner.nodes(value.value)]
        inner = (
            map(recording.builder.empty, self.inner.types()) if value is UNBOUND else self.inner.nodes(value)
        )
        return [recording.number(value is not UNBOUND, BOOL), *inner]

    def build(self, nodes: Iterator[Node]) -> Any:
        is_bound = next(nodes)
        return MaybeBound(self.inner.build(nodes), is_bound)

    def arrays(self, value: Any) -> list[Tracer | None]:
        return self.inner.arrays(
            None if value is UNBOUND else value.value if type(value) is MaybeBound else value
        )


@dataclass(frozen=True, eq=False)
class OrNone(Form):
    inner: Form

    def widened(self, value: Any, is_older: IsOlder) -> Form | None:
        if type(value) is MaybeNone:
            return self.widened_by(value.if_present, is_older)
        return self if value is None else super().widened(value, is_older)

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        inner = self.inner.widened(value, is_older)
        return self if inner is self.inner else inner and OrNone(inner)

    def types(self) -> list[TensorType]:
        return [FLAG, *self.inner.types()]

    def nodes(self, value: Any) -> list[Node]:
        recording = current()
        if type(value) is MaybeNone:
            return [value.is_present, *self.inner.nodes(value.if_present)]
        if value is not None:
            return [recording.number(True, BOOL), *self.inner.nodes(value)]
        # A result is made from these before it is dropped, so a count or a place must not be wild.
        return [recording.builder.empty(t) if t.shape else recording.number(0, t.dtype) for t in self.types()]

    def build(self, nodes: Iterator[Node]) -> Any:
        is_present = next(nodes)
        return MaybeNone(self.inner.build(nodes), is_present)

    def arrays(self, value: Any) -> list[Tracer | None]:
        return self.inner.arrays(value.if_present if type(value) is MaybeNone else value)


GENERAL_FORMS[MaybeNone] = lambda maybe, is_older: (
    (inner := form_of(maybe.if_present, is_older)) and OrNone(inner)
)
GENERAL_FORMS[MaybeBound] = lambda maybe, is_older: (
    (inner := form_of(maybe.value, is_older)) and Optional(inner)
)


def describe(value: Any) -> str:
    """For the message about two values that no form covers."""
    if type(value) is MaybeBound:
        return describe(value.value)
    if type(value) is MaybeNone:
        return f"{describe(value.if_present)} or None"
    if type(value) is Tracer and value.kind is np.ndarray:
        layout = " in another layout" if value.order else ""
        return f"an array of {TensorType(value.shape, value.dtype)}{layout}"
    if kinds := kinds_of(value):
        return " or ".join(sorted(kind.__name__ for kind in kinds))
    return repr(value) if value is None or value is UNBOUND else f"a {type(value).__name__}"
