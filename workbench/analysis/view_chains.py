"""Finds where a chain of views must be cut by a copy.

Reading through a reshape uses each coordinate several times, so index arithmetic can double with every
transposition between two reshapes. A copy starts it afresh.
"""

from workbench.analysis.reads import reduced_point, viewed_point
from workbench.ir.graph import Graph
from workbench.ir.index_map import LARGEST_POINT, IndexMap, Point, coordinates, size_of
from workbench.ir.primitives import Cast, Elementwise, Gather, Reduce, Reindex
from workbench.ir.store import Node


def values_to_copy(graph: Graph) -> set[Node]:
    """The values that views must read from storage of their own."""
    deepest: dict[Node, Point] = {}  # the most intricate read behind a node, in the node's coordinates
    copied: set[Node] = set()
    for node in graph:
        primitive = node.primitive
        if isinstance(primitive, Elementwise | Cast | Gather):
            operands = node.operands[1:] if isinstance(primitive, Gather) else node.operands
            if behind := [deepest[operand] for operand in operands if operand in deepest]:
                deepest[node] = max(behind, key=size_of)
        elif isinstance(primitive, Reindex | Reduce) and node.type.size:
            source, point = node.operands[0], coordinates(node.shape)
            if isinstance(primitive, Reindex):
                read = viewed_point(primitive, source.shape, point)
            else:
                read = reduced_point(primitive, source.shape, point)[0]
            if source in deepest and source not in copied:
                composed = IndexMap(source.shape, deepest[source]).at(read)
                if isinstance(primitive, Reindex) and size_of(composed) > LARGEST_POINT:
                    copied.add(source)
                else:
                    read = max(composed, read, key=size_of)
            if source.shape and not all(index.as_axis for index in read):
                deepest[node] = read
    return copied
