"""What a list holds: at first its items, and later a count and a buffer for each node of the items' form."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from workbench.frontends.control import aliasing
from workbench.frontends.control.forms import (
    GENERAL_FORMS,
    Array,
    Form,
    IsOlder,
    Nested,
    Number,
    describe,
    general_form,
)
from workbench.frontends.control.places import Changeable
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer, new_array
from workbench.ir.control import COUNTER
from workbench.ir.dtypes import BOOL, INT64, TensorType
from workbench.ir.index_map import IndexMap
from workbench.ir.sizes import larger, smaller, upper_bound
from workbench.ir.store import Node

#: A list whose length data decides gets room for its longest, up to this many bytes.
_MOST_BYTES = 1 << 28
#: If nothing bounds it more closely than this, it gets these many items or bytes, whichever is less.
_NO_BOUND, _UNBOUNDED_ITEMS, _UNBOUNDED_BYTES = 1 << 30, 1 << 20, 1 << 26


def _never(value: Any) -> bool:
    return False


@dataclass(frozen=True, eq=False, slots=True)
class Plain:
    items: tuple[Any, ...]

    @property
    def least(self) -> int:
        return len(self.items)

    most = least


@dataclass(frozen=True, eq=False, slots=True)
class Stacked:
    """`least` and `most` bound the count. Each append and each pop moves both by one, even below zero."""

    form: Form  # of an item
    buffers: tuple[Node, ...]
    #: Holds the count. It is an alias of each array that is an item, since the buffers only have copies.
    anchor: Tracer
    least: int
    most: int

    @property
    def capacity(self) -> int:
        return self.buffers[0].shape[0]

    @property
    def count(self) -> Node:
        node = self.anchor.read()
        return current().number(self.least, INT64) if self.least == self.most else node

    def item(self, position: Node) -> Any:
        self.anchor.read()
        builder = current().builder
        rows = (builder.gather(buffer, _row(buffer, position), inside=True) for buffer in self.buffers)
        item = self.form.build(rows)
        arrays = self.form.arrays(item)
        aliasing.link(arrays, [aliasing.may_be(self.anchor)] * len(arrays), ())
        return item

    def with_item(self, position: Node, item: Any) -> Stacked:
        wider = self.fitted(_covering(self.form, [item]), self.capacity)
        buffers = tuple(
            current().builder.scatter(buffer, _row(buffer, position), node, inside=True)
            for buffer, node in zip(wider.buffers, wider.form.nodes(item), strict=True)
        )
        anchor = _anchor(self.count, [self.anchor, *wider.form.arrays(item)])
        return replace(wider, buffers=buffers, anchor=anchor)

    def longer_by(self, change: int) -> Stacked:
        count = current().builder.apply("add", self.count, current().number(change, INT64))
        return Stacked(
            self.form, self.buffers, _anchor(count, [self.anchor]), self.least + change, self.most + change
        )

    def appended(self, item: Any) -> Stacked:
        recording = current()
        room = max(self.capacity, room_for(self.form, self.most + 1, self.least == self.most))
        if self.most >= room:
            is_full = recording.builder.apply("less_equal", recording.number(room, INT64), self.count)
            recording.retreat_if(is_full, f"a list outgrows the {room:,} items that it has room for")
        return self.fitted(self.form, room).with_item(self.count, item).longer_by(1)

    def fitted(self, form: Form, capacity: int) -> Stacked:
        """The same, in a wider form or with more room."""
        nodes = _converted(self.form, form, iter(self.buffers))
        buffers = tuple(map(_padded, nodes, _buffer_types(form, capacity)))
        return replace(self, form=form, buffers=buffers)


Contents = Plain | Stacked


def room_for(form: Form, most: int, is_exact: bool) -> int:
    size = max(1, upper_bound(sum(type.nbytes for type in form.types())))
    limit = _MOST_BYTES // size if most < _NO_BOUND else min(_UNBOUNDED_ITEMS, _UNBOUNDED_BYTES // size)
    return larger(1, most if is_exact and most < _NO_BOUND else smaller(most, limit))


def _row(buffer: Node, position: Node) -> list[Node]:
    shape = buffer.shape[1:]
    return [position, *(current().builder.iota(shape, axis) for axis in range(len(shape)))]


def _anchor(count: Node, arrays: Iterable[Tracer | None]) -> Tracer:
    anchor = new_array(count)
    aliasing.link([anchor], [set().union(*map(aliasing.may_be, arrays))], ())
    return anchor


def _buffer_types(form: Form, capacity: int) -> list[TensorType]:
    return [TensorType((capacity, *type.shape), type.dtype) for type in form.types()]


def _padded(node: Node, type: TensorType) -> Node:
    builder = current().builder
    if node.type == type:
        return node
    return builder.update(builder.empty(type), IndexMap.window(node.shape, [0] * len(node.shape)), node)


def _converted(old: Form, new: Form, buffers: Iterator[Node]) -> list[Node]:
    """The next buffers, which hold items of the form `old`, for a form that has been widened from it."""
    recording = current()
    if isinstance(old, Nested) and isinstance(new, Nested):
        return [
            node for pair in zip(old.parts, new.parts, strict=True) for node in _converted(*pair, buffers)
        ]
    if isinstance(old, Row) and isinstance(new, Row):
        return [next(buffers), *_converted(old.item, new.item, buffers)]
    own = [next(buffers) for _ in old.types()]
    if not isinstance(old, Number) or not isinstance(new, Number) or vars(old) == vars(new):
        return own
    is_weak = recording.builder.broadcast(recording.number(old.strong is new.weak, BOOL), own[0].shape)
    nodes = own[0], own[1] if old.weak else is_weak, own[0]
    return [recording.builder.cast(node, type.dtype) for node, type in zip(nodes, new.types(), strict=False)]


def _is_stackable(form: Form | None) -> bool:
    if isinstance(form, Nested):
        return type(form.example) is tuple and bool(form.parts) and all(map(_is_stackable, form.parts))
    return isinstance(form, Number | Array | Row)


def common_form(items: Iterable[Any], form: Form | None = None) -> Form | None:
    """One that covers `form` too. None if the items differ in shape or in type, or cannot be in a buffer."""
    for item in items:
        form = form.widened(item, _never) if form else general_form(item, _never)
        if not _is_stackable(form):
            return None
    return form


def _covering(form: Form | None, items: Iterable[Any]) -> Form:
    for item in items:
        if (form := common_form([item], form)) is None:
            current().fail(
                f"a list that a loop or a branch extends holds {describe(item)}; its items must be alike, "
                "and be numbers, arrays of one shape, or tuples or lists of these"
            )
    assert form is not None
    return form


def _item_form(form: Form | None, contents: Contents) -> Form | None:
    if isinstance(contents, Plain):
        return _covering(form, contents.items) if contents.items else form
    if form is None or form is contents.form:
        return contents.form
    return _covering(form, [contents.form.build(map(current().builder.empty, contents.form.types()))])


@dataclass(frozen=True, eq=False)
class Listed(Form):
    item: Form | None = None  # None as long as the list is always empty
    capacity: int = 1
    least: int = 0
    most: int = 0

    @staticmethod
    def of(contents: Contents) -> Listed:
        return Listed(None, 1, contents.least, contents.most).covering(contents)

    def covering(self, contents: Contents) -> Listed:
        capacity = contents.capacity if isinstance(contents, Stacked) else contents.most
        bounds = smaller(self.least, contents.least), larger(self.most, contents.most)
        return self.changed_to(
            Listed(_item_form(self.item, contents), larger(self.capacity, capacity), *bounds)
        )

    def changed_to(self, other: Listed) -> Listed:
        """This very object, if the other is no different."""
        return self if vars(self) == vars(other) else other

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        return self.covering(value)

    def types(self) -> list[TensorType]:
        return [COUNTER, *(_buffer_types(self.item, self.capacity) if self.item else ())]

    def nodes(self, value: Any) -> list[Node]:
        if type(value) is Stacked:
            return [value.count, *value.fitted(self.item or value.form, self.capacity).buffers]
        recording = current()
        buffers = list(map(recording.builder.empty, self.types()[1:]))
        for position, item in enumerate(value.items):
            assert self.item is not None
            for at, node in enumerate(self.item.nodes(item)):
                place = IndexMap.window((1, *node.shape), [position, *[0] * len(node.shape)])
                buffers[at] = recording.builder.update(buffers[at], place, node)
        return [recording.number(len(value.items), INT64), *buffers]

    def build(self, nodes: Iterator[Node]) -> Any:
        count, *buffers = (next(nodes) for _ in self.types())
        if self.item is None:
            return Plain(())
        return Stacked(self.item, tuple(buffers), new_array(count), self.least, self.most)

    def arrays(self, value: Any) -> list[Tracer | None]:
        if self.item is None or type(value) is not Plain:
            return [value.anchor if value else None] if self.item else []
        arrays = [array for item in value.items for array in self.item.arrays(item)]
        return [_anchor(current().number(0, INT64), arrays)]


def stacked(contents: Plain) -> Stacked:
    """It must have items."""
    form = Listed.of(contents)
    built: Stacked = form.build(iter(form.nodes(contents)))
    return replace(built, anchor=_anchor(built.count, form.arrays(contents)))


@dataclass(frozen=True, eq=False)
class Row(Form):
    """A list that is made inside a body and leaves it, as an item of another list may. It is copied."""

    kind: type[Changeable]
    item: Form
    listed: Listed

    @staticmethod
    def of(kind: type[Changeable], listed: Listed) -> Row | None:
        return Row(kind, listed.item, listed) if listed.item else None

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        if type(value) is not self.kind or is_older(value):
            return None
        listed = self.listed.covering(value.cell.cell_contents)
        return self if listed is self.listed else Row.of(self.kind, listed)

    def types(self) -> list[TensorType]:
        return self.listed.types()

    def nodes(self, value: Any) -> list[Node]:
        return self.listed.nodes(value.cell.cell_contents)

    def build(self, nodes: Iterator[Node]) -> Any:
        return self.kind(self.listed.build(nodes), is_frozen=True)

    def arrays(self, value: Any) -> list[Tracer | None]:
        return self.listed.arrays(None if value is None else value.cell.cell_contents)


GENERAL_FORMS[Plain] = GENERAL_FORMS[Stacked] = lambda contents, is_older: Listed.of(contents)
