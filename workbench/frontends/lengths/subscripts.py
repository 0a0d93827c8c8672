"""`array[key]` and `array[key] = value`, where a length or the bound of a slice is known only at run time."""

import operator
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.lengths.affine import Affine
from workbench.frontends.lengths.extents import (
    Extent,
    Extents,
    along,
    are_fixed,
    broadcast,
    broadcast_into,
    capacities,
    cut,
    equal_extents,
    position,
    steps,
)
from workbench.frontends.lengths.overlaps import require_plain_copy
from workbench.frontends.lengths.varying import Varying, Walk, aligned, computed, extents_of, rule_for
from workbench.frontends.numpy.indexing import assigned, checked_scalar, standard_item
from workbench.frontends.numpy.masked import Masked, packed
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.traced import holds_traced
from workbench.frontends.tracing.tracer import Tracer, as_array, new_result
from workbench.ir.dtypes import BOOL
from workbench.ir.store import Node


class _Key(NamedTuple):
    """An index in two steps: its slices and integers make a view, and its arrays pick from that view."""

    view: Varying
    picks: dict[int, Any]  # by axis of the view
    place: int  # the axis of the result at which the axes of the index arrays begin
    gives_scalar: bool

    @property
    def mask(self) -> Any:
        return next(filter(_is_mask, self.picks.values()), None)


def _is_array(item: Any) -> bool:
    return type(item) is Varying or (type(item) is Tracer and item.kind is np.ndarray)


def _is_mask(item: Any) -> bool:
    return _is_array(item) and item.dtype == BOOL


def _items(key: Any, rank: int) -> list[Any]:
    """With a slice for each axis that the key leaves out. `...` stays, since it parts index arrays."""
    given = key if isinstance(key, tuple) else (key,)
    given = tuple(packed(item) if type(item) is Masked else item for item in given)
    items = [item if type(item) in (slice, Varying) else standard_item(item) for item in given]
    if any(type(item) is Varying and item.dtype.kind not in "biu" for item in items):
        raise IndexError("arrays used as indices must be of integer (or boolean) type")
    ellipses = [place for place, item in enumerate(items) if item is ...]
    if len(ellipses) > 1:
        raise IndexError("an index can only have a single ellipsis ('...')")
    used = sum(item.ndim if _is_mask(item) else 1 for item in items if item is not None and item is not ...)
    if used > rank:
        raise IndexError(f"too many indices for array: array is {rank}-dimensional, but {used} were indexed")
    place = ellipses[0] if ellipses else len(items)
    return [*items[:place], *[slice(None)] * (rank - used), *items[place:]]


def viewed(array: Varying, walks: list[Walk], extents: list[Extent]) -> Varying:
    """A view of a view: `walks` has one for each axis of `array`."""

    def composed(outer: Walk) -> Walk:
        if outer.axis is None:
            return outer
        inner = walks[outer.axis]
        return Walk(outer.start + outer.step * inner.start, outer.step * inner.step, inner.axis)

    return Varying(array.base, list(map(composed, array.walks)), extents)


def _parse(array: Varying, key: Any) -> _Key:
    items = _items(key, array.ndim)
    walks: list[Walk] = []
    extents: list[Extent] = []
    picks: dict[int, Any] = {}
    advanced: list[tuple[int, int]] = []  # for each integer or array: its place in the key, and its axis
    for number, item in enumerate(items):
        if item is None or item is ...:
            extents += [1] * (item is None)
            continue
        if type(item) is not slice:
            advanced.append((number, len(extents)))
        if type(item) is not slice and not _is_array(item):
            walks.append(Walk(Affine.of(position(item, array.extents[len(walks)], len(walks)))))
            continue
        if _is_array(item):
            picks[len(extents)] = item
        for _ in range(item.ndim if _is_mask(item) else 1):
            start, step, extent = cut(item if type(item) is slice else slice(None), array.extents[len(walks)])
            walks.append(Walk(start, step, len(extents)))
            extents.append(extent)
    adjacent = bool(advanced) and advanced[-1][0] - advanced[0][0] == len(advanced) - 1
    if any(map(_is_mask, picks.values())) and (len(picks) > 1 or not adjacent):
        raise Unsupported("a mask among other index arrays cannot be compiled with a run-time length")
    gives_scalar = not extents and not any(item is ... for item in items)
    return _Key(viewed(array, walks, extents), picks, advanced[0][1] if adjacent else 0, gives_scalar)


class _Picked(NamedTuple):
    extents: Extents
    first: int  # where the axes of the index arrays are among them
    last: int


def _picked(key: _Key) -> _Picked:
    front = broadcast([extents_of(pick) for pick in key.picks.values()], IndexError)
    kept = [extent for axis, extent in enumerate(key.view.extents) if axis not in key.picks]
    return _Picked((*kept[: key.place], *front, *kept[key.place :]), key.place, key.place + len(front))


def _indices(key: _Key, picked: _Picked) -> list[Node]:
    """The indices in the base of the elements that index arrays pick."""
    view, builder, (extents, first, last) = key.view, current().builder, picked
    shape, kept = capacities(extents), iter([*range(first), *range(last, len(extents))])
    point = []
    for axis, extent in enumerate(view.extents):
        if axis in key.picks:
            node = position(aligned(key.picks[axis], extents[first:last]), extent, axis)
            point.append(builder.reshape(node, (*node.shape, *[1] * (len(extents) - last))))
        else:
            own = next(kept)
            point.append(along(steps(extents[own]), shape, own))
    return [builder.broadcast(index, shape) for index in view.locate(point)]


def _masked_view(key: _Key) -> tuple[Varying, Any]:
    """The view and its mask, with the same extents along the axes that they share."""
    view, mask, first = key.view, Varying.of(key.mask), key.place
    pairs = zip(view.extents[first:], mask.extents, strict=False)
    message = "boolean index did not match indexed array"
    shared = [equal_extents(own, other, message, IndexError, [other], 0) for own, other in pairs]
    extents = (*view.extents[:first], *shared, *view.extents[first + mask.ndim :])
    return Varying(view.base, view.walks, extents), Varying(mask.base, mask.walks, shared)


def _select(key: _Key) -> Masked:
    view, mask = _masked_view(key)
    if not are_fixed((*view.extents[: key.place], *view.extents[key.place + mask.ndim :])):
        raise Unsupported("a selection by a mask cannot be compiled where another axis has a run-time length")
    return Masked.select(view.at_capacity(), key.place, mask.at_capacity())


@rule_for(operator.getitem)
def _getitem(array: Any, index: Any, /) -> Any:
    key = _parse(Varying.of(array), index)
    if key.mask is not None:
        return _select(key)
    if not key.picks and not key.gives_scalar:
        return key.view.settled()
    picked = _picked(key)
    node = key.view.gather(_indices(key, picked), picked.extents)
    return computed(new_result(node), picked.extents)


def _fitted(value: Any, view: Varying, extents: Extents) -> tuple[Any, Extents]:
    """The right side of an assignment at its capacity, and the extents in which it is written."""
    if isinstance(value, list | tuple):
        value = as_array(value if holds_traced(value) else np.array(value, view.dtype))
    elif type(value) is np.ndarray:
        value = as_array(value)
    while len(extents_of(value)) > len(extents) and extents_of(value)[0] == 1:
        value = value[0, ...]
    extents = broadcast_into(extents, extents_of(value))
    return aligned(value, extents), extents


def _assign_where(key: _Key, value: Any) -> None:
    view, mask = _masked_view(key)
    trailing = view.ndim - key.place - mask.ndim
    if (
        type(value) is Masked
        and value.trailing == trailing
        and value.mask.read() is mask.at_capacity().read()
    ):
        spread = value.spread
        value = Varying.of(
            spread,
            (
                *spread.shape[: spread.ndim - trailing - mask.ndim],
                *mask.extents,
                *spread.shape[spread.ndim - trailing :],
            ),
        )
    elif type(value) is Masked or np.ndim(value) > trailing:
        raise Unsupported("with a run-time length, a mask compiles for one value or for its own selection")
    value, extents = _fitted(value, view, view.extents)
    shape, order = capacities(extents), view.order
    condition = aligned(mask, extents[: view.ndim - trailing])[(..., *[None] * trailing)].read(shape, order)
    choices = assigned(value, view.dtype, shape, order), view.at_capacity(extents).read(None, order)
    view.write(view.recording.builder.apply("where", condition, *choices), extents)


@rule_for(operator.setitem)
def _setitem(array: Any, index: Any, value: Any, /) -> None:
    if type(array) not in (Tracer, Varying):
        raise Unsupported("the function writes into an array that the trace does not know")
    whole = Varying.of(array)
    whole.base.require_writeable()
    key = _parse(whole, index)
    view = key.view
    value = packed(value) if type(value) is Masked and key.mask is None else value
    if key.mask is not None:
        _assign_where(key, value)
    elif key.picks:
        picked = _picked(key)
        value, extents = _fitted(value, view, picked.extents)
        node = assigned(value, view.dtype, capacities(extents), None)
        view.scatter(_indices(key, picked._replace(extents=extents)), extents, node)
    elif key.gives_scalar and extents_of(value):
        raise ValueError("setting an array element with a sequence.")
    elif are_fixed(view.extents) and type(value) is not Varying:
        view.settled()[...] = value
    elif type(value) is not Varying or not view.is_same_view(value):  # as at the end of `a[k:] += 1`
        given = checked_scalar(value, view.dtype)
        fitted, extents = _fitted(given, view, view.extents)
        require_plain_copy(view, value)
        view.write(assigned(fitted, view.dtype, capacities(extents), view.order), extents)
