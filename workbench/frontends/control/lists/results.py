"""Makes a real list from the buffers that a compiled call returns."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from workbench.frontends.control.forms import Array, Form, Nested, Number
from workbench.frontends.control.kinds import scalar_of
from workbench.frontends.control.lists.contents import Row, Stacked
from workbench.frontends.tracing.layout import Order, inverse
from workbench.frontends.tracing.tracer import new_array

#: Takes the buffers of one form, cut to the count, and gives the items. It keeps nothing of the trace alive.
Reader = Callable[[Iterator[Any]], list[Any]]


def in_parts(contents: Stacked) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    buffers = tuple(map(new_array, contents.buffers))
    return partial(_list, _reader(contents.form)), (scalar_of(contents.count, int), buffers)


def _list(reader: Reader, count: int, buffers: Sequence[Any]) -> list[Any]:
    return reader(buffer[:count] for buffer in buffers)


def _reader(form: Form) -> Reader:
    match form:
        case Number():
            return partial(_numbers, form)
        case Array():
            return partial(_arrays, form.order)
        case Row():
            return partial(_rows, _reader(form.item), len(form.item.types()))
    assert isinstance(form, Nested)
    return partial(_tuples, list(map(_reader, form.parts)))


def _numbers(form: Number, buffers: Iterator[Any]) -> list[Any]:
    values = next(buffers)
    strong: list[Any] = values.tolist() if form.strong in (bool, int, float) else list(values)
    if form.weak is None:
        return strong
    flags, weak = next(buffers).tolist(), (values if form.is_exact else next(buffers)).tolist()
    return [form.weak(own) if flag else other for flag, own, other in zip(flags, weak, strong, strict=True)]


def _arrays(order: Order | None, buffers: Iterator[Any]) -> list[Any]:
    buffer = next(buffers)
    rows = (buffer[position, ...].copy() for position in range(len(buffer)))
    return [row.transpose(inverse(order)) for row in rows] if order else list(rows)


def _tuples(readers: Sequence[Reader], buffers: Iterator[Any]) -> list[Any]:
    return list(zip(*(reader(buffers) for reader in readers), strict=True))


def _rows(reader: Reader, width: int, buffers: Iterator[Any]) -> list[Any]:
    counts, own = next(buffers).tolist(), [next(buffers) for _ in range(width)]
    return [_list(reader, count, [buffer[at] for buffer in own]) for at, count in enumerate(counts)]
