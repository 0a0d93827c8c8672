"""Proves that a result does not depend on the maximum that was subtracted to keep `exp` in range.

The terms through that maximum then cancel exactly. Leaving them out saves a softmax two passes.
"""

from typing import NamedTuple

from workbench.analysis.reads import viewed_base
from workbench.ir.graph import Graph
from workbench.ir.index import Axis
from workbench.ir.index_map import IndexMap, Point, coordinates
from workbench.ir.kernel import axes_of
from workbench.ir.primitives import Cast, Contract, Elementwise, Reduce, Reindex, Result
from workbench.ir.store import Node
from workbench.transforms.gradients.activity import Activity
from workbench.transforms.gradients.terms import uniform_value

#: A proof is given up after this many values.
_HORIZON = 64


class _Response(NamedTuple):
    """If the maximum at `point` grew by d, the value would grow by `rate * d`, or by the factor
    `exp` of it.
    """

    is_factor: bool
    rate: float
    point: Point


class _Unknown(Exception):
    pass


def cancels(graph: Graph, shift: Node, activity: Activity, order: dict[Node, int]) -> bool:
    """`order` numbers the nodes of the graph."""
    if not _is_extreme(shift) or shift.lengths:
        return False
    responses, pending = {shift: _Response(False, 1, coordinates(shift.shape))}, set(graph.users(shift))
    while pending and len(responses) < _HORIZON:
        pending.remove(node := min(pending, key=order.__getitem__))
        picks = (user for user in graph.users(node) if isinstance(user.primitive, Result))
        if activity.active.isdisjoint((node, *picks)):
            continue
        try:
            response = _response(node, [responses.get(operand) for operand in node.operands])
        except _Unknown:
            return False
        if response and response.rate:
            responses[node] = response
            pending.update(graph.users(node))
    return not pending and responses.keys().isdisjoint(activity.ends)


def _is_extreme(node: Node) -> bool:
    """Perhaps with a stand-in where it is not finite."""
    candidates = node.operands[1:] if node.primitive == Elementwise("where") else [node]
    primitives = (viewed_base(each).primitive for each in candidates)
    return any(isinstance(each, Reduce) and each.combiner in ("maximum", "minimum") for each in primitives)


def _response(node: Node, given: list[_Response | None]) -> _Response | None:
    first = given[0]
    match node.primitive:
        case Cast(_, False):
            return first
        case Reindex(view, None) if first:
            return first._replace(point=IndexMap(node.operands[0].shape, first.point).at(view.point))
        case Reduce("add", axes) if first and first.is_factor:
            return first._replace(point=_without(first.point, node.operands[0], axes, node))
        case Contract(False) if first and first.is_factor and given[1] is None:
            if Axis(node.operands[0].shape[-1], len(node.shape) - 1) not in axes_of(first.point):
                return first
        case Elementwise(name):
            return _of_operation(name, node, given)
    raise _Unknown


def _without(point: Point, source: Node, axes: tuple[int, ...], reduced: Node) -> Point:
    if any(axis.number in axes for axis in axes_of(point)):
        raise _Unknown
    kept, own = iter(coordinates(reduced.shape)), coordinates(source.shape)
    return IndexMap(source.shape, point).at(
        tuple(own[a] * 0 if a in axes else next(kept) for a in range(len(own)))
    )


def _of_operation(name: str, node: Node, given: list[_Response | None]) -> _Response:
    known = next(filter(None, given))
    if any(each and (each.is_factor, each.point) != (known.is_factor, known.point) for each in given):
        raise _Unknown
    rates = [each.rate if each else 0 for each in given]
    numbers = [uniform_value(operand) for operand in node.operands]
    match name, known.is_factor:
        case ("add", False) | ("multiply", True):
            return known._replace(rate=rates[0] + rates[1])
        case ("subtract", False) | ("divide", True):
            return known._replace(rate=rates[0] - rates[1])
        case ("add" | "subtract", True) if rates[0] == rates[1]:
            return known
        case "negative", _:
            return known if known.is_factor else known._replace(rate=-known.rate)
        case "multiply", False if number := numbers[0] or numbers[1]:
            return known._replace(rate=known.rate * number)
        case "divide", False if numbers[1]:
            return known._replace(rate=known.rate / numbers[1])
        case ("exp", False) | ("log", True):
            return known._replace(is_factor=name == "exp")
        case "where", _ if rates[1] == rates[2] or (known.is_factor and 0 in numbers[1:]):
            return known
    raise _Unknown
