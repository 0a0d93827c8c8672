"""Extents that are known only at run time, such as that of `a[i, :j]`.

Such an axis has a *capacity*, which its node's type shows, and a *length*, which is an int64 scalar node.
Lengths start at a `Count`, and pass on to whatever is computed from it. Elements past a length do not exist:
a reduction or a product leaves them out, a scatter skips them, and nothing may read them. Where two operands
have a length on one axis, the front end has made sure that the two are equal.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol, Self, TypeAlias, TypeVar

from workbench.ir import primitives
from workbench.ir.primitives import MalformedForm, Primitive


class HasLengths(Protocol):
    @property
    def shape(self) -> tuple[int, ...]: ...

    @property
    def lengths(self) -> tuple[Self | None, ...] | None: ...


Value = TypeVar("Value", bound=HasLengths)

#: For each axis its length, or None where it is full.
Lengths: TypeAlias = tuple[Value | None, ...]


class NeedsFullExtent(MalformedForm):
    """A primitive was given a run-time length that it cannot pass on."""


def lengths_or_full(value: Value) -> Lengths[Value]:
    return value.lengths or (None,) * len(value.shape)


def common_lengths(values: Iterable[Value]) -> Lengths[Value]:
    """Of operands that have one shape, or are scalars."""
    return _merged(lengths_or_full(value) for value in values if value.shape)


def _merged(several: Iterable[Lengths[Value]]) -> Lengths[Value]:
    return tuple(next(filter(None, axis), None) for axis in zip(*several, strict=True))


def result_lengths(primitive: Primitive, operands: Sequence[Value]) -> Lengths[Value] | None:
    """None if every axis of the result is full."""
    lengths = _result_lengths(primitive, operands)
    return lengths if any(lengths) else None


def _result_lengths(primitive: Primitive, operands: Sequence[Value]) -> Lengths[Value]:
    first = lengths_or_full(operands[0])
    match primitive:
        case primitives.Count():
            return (operands[0],)
        case primitives.Elementwise() | primitives.Cast() | primitives.Scan() | primitives.Allocate():
            return common_lengths(operands)
        case primitives.Component() | primitives.Compose():
            return common_lengths(operands)
        case primitives.Gather():
            return common_lengths(operands[1:])
        case primitives.Scatter():
            return first
        case primitives.Reduce(_, axes):
            return tuple(length for axis, length in enumerate(first) if axis not in axes)
        case primitives.Contract(normalized=False):
            second = lengths_or_full(operands[1])
            return *_merged([first[:-2], second[:-2]]), first[-2], second[-1]
        case primitives.Reindex(view, None):
            lengths: list[Value | None] = [None] * len(view.shape)
            for index, length in zip(view.point, first, strict=True):
                if length is not None:
                    if index.as_axis is None:
                        raise NeedsFullExtent("a view moves along an axis whose length changes")
                    lengths[index.as_axis.number] = length
            return tuple(lengths)
    raise NeedsFullExtent(f"{type(primitive).__name__} cannot take an array whose length changes")
