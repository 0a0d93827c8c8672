"""`is`, `in` and `table[index]`, where Python's own would need a traced value or be misled by one."""

import operator
from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np

from workbench.frontends.control import aliasing
from workbench.frontends.control.branching import negation, truth
from workbench.frontends.control.comprehensions import Each, consume
from workbench.frontends.control.forms import Form
from workbench.frontends.control.kinds import kinds_of, scalar_of
from workbench.frontends.control.lists.contents import common_form
from workbench.frontends.control.lists.growing import GrowingList
from workbench.frontends.control.sequences import as_index
from workbench.frontends.control.uncertain import MaybeNone, present
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.nested import leaves_of
from workbench.frontends.tracing.dispatch import guarded
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.gathers import positions
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.dtypes import INT64
from workbench.ir.primitives import Constant
from workbench.ir.store import Node

#: A table that is not constant is searched item by item, and so may have at most this many.
_MOST_CHOICES = 64


def _is_from_data(value: Any) -> bool:
    return type(value) in (Tracer, NumPyOrPythonNumber)


def is_same(first: Any, second: Any) -> Any:
    for one, other in ((first, second), (second, first)):
        if type(one) is MaybeNone:
            return (
                negation(scalar_of(one.is_present, bool)) if other is None else is_same(present(one), other)
            )
        if _is_from_data(one) and type(other) in (bool, np.bool_) and type(other) in kinds_of(one):
            return truth(one == other) if type(one) is Tracer else one.concrete()
    if first is not second and type(first) is type(second) is Tracer:
        may_share = aliasing.may_be(first) & aliasing.may_be(second)
        if may_share and first.storage.root is not second.storage.root:
            current().fail("whether two names are one array depends on the values in an array")
    return first is second


def contains(container: Any, item: Any) -> Any:
    container = present(container)
    if type(container) in (Tracer, Varying) and container.ndim:
        return truth(np.any(container == item))
    if type(container) is GrowingList and kinds_of(item):
        site = current().user_code.current_line()
        return consume(any, site, Each(site, container, lambda own: own == item))
    is_few = type(container) in (tuple, list, set, frozenset, range) and len(container) <= _MOST_CHOICES
    if is_few and all(map(kinds_of, numbers := [item, *container])) and any(map(_is_from_data, numbers)):
        return reduce(operator.or_, (truth(own == item) for own in container), False)
    return item in container


def item_of(table: Any, key: Any) -> Any:
    """A tuple or a list of numbers, or of tuples of them, can be read at a traced index."""
    if type(table) not in (tuple, list) or not _is_from_data(key) or not all(map(kinds_of, leaves_of(table))):
        return table[key]
    index = as_index(key)
    if type(index) is not Tracer or (form := guarded(common_form, table)) is None:
        return table[index]
    return guarded(_looked_up, form, table, index)


def _looked_up(form: Form, table: Sequence[Any], index: Tracer) -> Any:
    recording = current()
    builder, position = recording.builder, positions(index, len(table), 0)

    def chosen(column: Sequence[Node]) -> Node:
        if len(set(column)) == 1:
            return column[0]
        constants = [node.primitive.array for node in column if isinstance(node.primitive, Constant)]
        if len(constants) == len(column):
            return builder.gather(builder.constant(np.array(constants)), [position], inside=True)
        if len(column) > _MOST_CHOICES:
            recording.fail(f"a list of more than {_MOST_CHOICES} numbers is read at a run-time index")
        node = column[0]
        for place, other in enumerate(column[1:], 1):
            node = builder.select(
                builder.apply("equal", position, recording.number(place, INT64)), other, node
            )
        return node

    return form.build(map(chosen, zip(*map(form.nodes, table), strict=True)))
