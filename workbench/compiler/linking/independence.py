"""Proves that part of a graph can run in slices: each slice of a value needs only that slice of the rest."""

from collections.abc import Mapping
from typing import NamedTuple

from workbench.analysis.reads import counted_index, viewed_base
from workbench.ir import primitives
from workbench.ir.dtypes import SHORT_NAMES, Shape
from workbench.ir.executable import Operand
from workbench.ir.graph import Graph
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.store import Node

#: For each operand, the axis along which it is sliced too, or None where each slice needs all of it.
Needs = tuple[int | None, ...]

#: In place of an axis, for a node that is the sum of what all slices give.
SUMMED = -1

#: Host functions that treat each line along their `axis` alone, with that parameter's position.
_ALONG_AN_AXIS = {
    **{f"numpy.{name}": 1 for name in ("sort", "argsort")},
    **{f"numpy.{name}": 2 for name in ("partition", "argpartition")},
    **{f"numpy.fft.{name}": 2 for name in ("fft", "ifft", "rfft", "irfft")},
}


class Independent(NamedTuple):
    """Nodes that can be computed for any range of `units`. Each one's axis is a multiple of `units` long."""

    units: int
    axes: dict[Node, int]  # in the graph's order
    needs: dict[Node, Needs]
    results: list[Node]  # those that are needed whole afterwards


def shape_of(node: Node) -> Shape:
    """A host call is sliced as its first result is."""
    call = node.primitive
    return call.results[0].shape if isinstance(call, primitives.HostCall) else node.shape


def independent_parts(graph: Graph, node: Node) -> list[Independent]:
    """The ways never to hold all of `node`, those that leave least behind first."""
    # The slices of a gradient's forward pass may go on into its backward pass, or stop short of it.
    is_forward = not graph.origin(node).is_backward and any(graph.origin(each).is_backward for each in graph)
    axes = [axis for axis, extent in enumerate(node.shape) if extent > 1]
    found = (_part(graph, node, axis, stops) for axis in axes for stops in (False, True)[: 1 + is_forward])
    useful = [
        part for part in found if part and all(r is not node and r.dtype in SHORT_NAMES for r in part.results)
    ]
    return sorted(useful, key=lambda part: sum(result.type.nbytes for result in part.results))


def _part(graph: Graph, seed: Node, axis: int, stops_at_backward: bool) -> Independent | None:
    units = seed.shape[axis]
    if (first := needs_of(seed, axis, units)) is None or isinstance(seed.primitive, primitives.Reindex):
        return None
    chosen = {seed: (axis, first)}

    # Downstream, as far as slices reach. What has to wait for all of them holds up whatever depends on it.
    waiting: set[Node] = set()
    for node in graph:
        if not waiting.isdisjoint(node.operands) or (stops_at_backward and graph.origin(node).is_backward):
            waiting.add(node)
        elif any(operand in chosen for operand in node.operands):
            for candidate in range(len(shape_of(node))):
                needs = needs_of(node, candidate, units)
                if needs and all(
                    x not in chosen or chosen[x][0] == a for x, a in zip(node.operands, needs, strict=True)
                ):
                    chosen[node] = candidate, needs
                    break
            else:
                waiting.add(node)
                if graph.origin(node).is_backward and (needs := _needs_to_sum(node, chosen)):
                    chosen[node] = SUMMED, needs

    # Upstream, whatever only the slices read.
    roots = set(graph.roots.nodes())
    for node in reversed(list(graph)):
        users = graph.users(node)
        if node in chosen or node in roots or not all(user in chosen for user in users):
            continue
        wanted = {
            a for user in users for x, a in zip(user.operands, chosen[user][1], strict=True) if x is node
        }
        along = wanted.pop() if len(wanted) == 1 else None
        if along is not None and (needs := needs_of(node, along, units)) is not None:
            chosen[node] = along, needs

    members = [node for node in graph if node in chosen]
    escaping = (n for n in members if n in roots or not all(user in chosen for user in graph.users(n)))
    results = list(dict.fromkeys(map(viewed_base, escaping)))
    return Independent(units, {n: chosen[n][0] for n in members}, {n: chosen[n][1] for n in members}, results)


def _needs_to_sum(node: Node, chosen: Mapping[Node, tuple[int, Needs]]) -> Needs | None:
    """For a sum or a product along the sliced axis. What slices share has such a sum as its gradient."""
    given = [chosen[operand][0] if operand in chosen else None for operand in node.operands]
    match node.primitive:
        case primitives.Reduce("add", axes) if given[0] in axes:
            return (given[0],)
        case primitives.Contract(False):
            depths = len(node.shape) - 1, len(node.shape) - 2
            return (
                depths
                if all(axis in (None, depth) for axis, depth in zip(given, depths, strict=True))
                else None
            )
    return None


def needs_of(node: Node, axis: int, units: int) -> Needs | None:
    """None if slices of `node` along `axis` depend on each other, or on parts that do not line up."""
    if shape_of(node)[axis] % units or 0 in shape_of(node):
        return None
    operands, rank = node.operands, len(node.shape)
    match node.primitive:
        case primitives.Elementwise() | primitives.Cast() | primitives.Allocate():
            return tuple(axis if operand.shape else None for operand in operands)
        case primitives.Reduce(_, axes):
            return ([a for a in range(len(operands[0].shape)) if a not in axes][axis],)
        case primitives.Scan(_, along):
            return None if along == axis else (axis,)
        case primitives.Contract():
            return None if axis == rank - 1 else axis, None if axis == rank - 2 else axis
        case primitives.Reindex(index_map):
            sources = _followers(index_map, axis, units, operands[0].shape)
            return None if sources is None else (sources[0] if sources else None,)
        case primitives.Update(index_map):
            for along, extent in enumerate(index_map.shape):
                if extent % units == 0 and _followers(index_map, along, units, node.shape) == [axis]:
                    return axis, along
        case primitives.HostCall() as call:
            return (axis,) if len(operands) == 1 and _works_across(call, operands[0].shape, axis) else None
        case primitives.Result():
            call_node = operands[0]
            return needs_of(call_node, axis, units) if shape_of(call_node) == node.shape else None
        case primitives.Gather():
            return counted_axis(node, axis), *[axis] * (len(operands) - 1)
    return None


def _works_across(call: primitives.HostCall, shape: Shape, axis: int) -> bool:
    position = _ALONG_AN_AXIS.get(call.function)
    if position is None or len(call.results) != 1 or call.arguments[:1] != (Operand(0),):
        return False
    along = (
        call.arguments[position] if position < len(call.arguments) else dict(call.keywords).get("axis", -1)
    )
    return isinstance(along, int) and along % len(shape) != axis


def counted_axis(gather: Node, axis: int) -> int | None:
    """The axis of a gather's source whose index only counts along `axis` of the result."""
    point, (source, *indices) = coordinates(gather.shape), gather.operands
    for along, index in enumerate(indices):
        if counted_index(index, point) is point[axis] and source.shape[along] == gather.shape[axis]:
            return along
    return None


def _followers(index_map: IndexMap, axis: int, units: int, source: Shape) -> list[int] | None:
    """The source's axis that moves unit by unit with `axis`, if any does. None if the map mixes units."""
    rank, per_unit = len(index_map.shape), index_map.shape[axis] // units
    unit = Axis(units, rank)
    point = list(coordinates(index_map.shape))
    point[axis] = Index.of(unit) * per_unit + Index.of(Axis(per_unit, rank + 1))
    moved = [(along, index) for along, index in enumerate(index_map.at(tuple(point))) if unit in index.axes]
    for along, index in moved:
        step = index.factor_of(unit)
        lines_up = index.is_linear_in(unit) and step * units == source[along]
        if len(moved) > 1 or not lines_up or not (index - Index.of(unit) * step).within(step):
            return None
    return [along for along, _ in moved]
