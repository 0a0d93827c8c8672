"""Makes a graph of a region that has been left: what it used from outside becomes its inputs."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.regions import Region
from workbench.ir.builder import Builder
from workbench.ir.dtypes import INT64, TensorType, row_major_strides
from workbench.ir.graph import Graph, Origin, Roots
from workbench.ir.primitives import Allocate, Constant, Count, Elementwise, Input, Iota, Reindex
from workbench.ir.store import Node


class Draft(NamedTuple):
    region: Region
    outputs: Sequence[Node]
    given: Mapping[Node, int]  # the nodes that stand for the first inputs, with their positions

    def roots(self) -> Roots:
        effects = (*self.region.effects, *self.region.fallible_calls())
        return Roots(tuple(self.outputs), (), self.region.checks, effects)


def _is_remade(node: Node) -> bool:
    """A body makes its own constants and views, so that planning it sees them for what they are."""
    if node.lengths and node.dtype == INT64 and isinstance(node.primitive, Elementwise):  # a slice's indices
        return all(_is_remade(operand) or not operand.shape for operand in node.operands)
    is_undefined = isinstance(node.primitive, Allocate) and not node.operands
    return is_undefined or isinstance(node.primitive, Constant | Iota | Count | Reindex)


def _needed(draft: Draft) -> tuple[list[Node], list[Node]]:
    """The nodes of the body, operands first, and the values that it captures."""
    region, found, pending = draft.region, dict[Node, None](), draft.roots().nodes()
    while pending:
        if (node := pending.pop()) not in found and node not in draft.given:
            found[node] = None
            if node in region.nodes or _is_remade(node):
                pending += node.operands
            else:
                pending += filter(None, node.lengths or ())
    outside = [node for node in found if node not in region.nodes]
    remade = dict[Node, None]()
    for node in outside:
        remade |= dict.fromkeys(_with_sources(node, draft))
    own = [node for node in region.nodes if node in found]
    return [*remade, *own], [node for node in outside if not _is_remade(node)]


def _with_sources(node: Node, draft: Draft) -> Iterator[Node]:
    if _is_remade(node) and node not in draft.given:
        for operand in node.operands:
            yield from _with_sources(operand, draft)
        yield node


def make_bodies(drafts: Sequence[Draft], first: Sequence[TensorType]) -> tuple[list[Graph], list[Node]]:
    """Graphs whose inputs have the types `first`, and then are the values that any of them captures."""
    recording = current()
    outer, needs = recording.graph, list(map(_needed, drafts))
    captured = sorted(
        {node for _, used in needs for node in used}, key=lambda node: outer.origin(node).ordinal
    )
    graphs = []
    for draft, (nodes, used) in zip(drafts, needs, strict=True):
        graph = Graph()
        inputs = [
            graph.add(Input(position, type, row_major_strides(type.shape)), (), Origin(outer.new_ordinal()))
            for position, type in enumerate([*first, *(node.type for node in captured)])
        ]
        twins = dict(zip(captured, inputs[len(first) :], strict=True))
        twins |= {node: inputs[position] for node, position in draft.given.items()}
        builder = Builder(graph, lambda: Origin(outer.new_ordinal()))
        for node in (node for node in used if node.lengths):  # it comes padded
            lengths = [length and twins[length] for length in node.lengths or ()]
            twins[node] = builder.gather(twins[node], builder.places(node.shape, lengths), inside=True)
        for node in nodes:
            # A node that was made outside too must not share its key with that one.
            origin = draft.region.nodes.get(node) or outer.origin(node)
            origin = origin._replace(ordinal=outer.new_ordinal()) if node in outer else origin
            twins[node] = graph.add(
                node.primitive, tuple(twins[operand] for operand in node.operands), origin
            )
        graph.roots = draft.roots().mapped(twins.__getitem__)
        graphs.append(graph)
    return graphs, list(map(recording.builder.padded, captured))
