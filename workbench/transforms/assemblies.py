"""Follows an array that is put together from parts, such as a stack, through what is computed from it."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.analysis.reads import is_reshape
from workbench.analysis.relation import versions_of_arguments
from workbench.ir.dtypes import Shape
from workbench.ir.graph import Graph
from workbench.ir.primitives import Cast, Elementwise, Reduce, Reindex, Update
from workbench.ir.sizes import estimate
from workbench.ir.store import Node
from workbench.transforms.boxes import Box, Slicing

#: Each part repeats the code of all that is computed from it.
MOST_PARTS = 12

#: A row longer than this is better reduced in one kernel with its readers, as a norm's is, than part by part.
_SHORT_ROW = 16


class Parts(NamedTuple):
    frame: Shape  # the shape that they divide: the node's own, or that from which it was reshaped
    boxes: tuple[Box, ...]


@dataclass(eq=False)
class Assembly:
    """Updates, and all that follows from them part by part. It is dissolved as a whole or not at all."""

    parts: dict[Node, Parts] = field(default_factory=dict)
    is_needed_whole: bool = False


def assemblies_of(graph: Graph) -> list[Assembly]:
    """Those that no reader needs in one piece."""
    in_arguments = versions_of_arguments(graph)
    found: dict[Node, Assembly] = {}
    parts: dict[Node, Parts] = {}  # of the nodes that have several
    for node in graph:
        read = [found[operand] for operand in node.operands if operand in parts]
        if read or isinstance(node.primitive, Update):
            assembly = _joined(read, found)
            own = None if node in in_arguments or not node.type.size else _parts_of(node, parts)
            if own is None or len(own.boxes) > MOST_PARTS:
                assembly.is_needed_whole = True
                continue
            found[node], assembly.parts[node] = assembly, own
            if len(own.boxes) > 1:
                parts[node] = own
    return [assembly for assembly in dict.fromkeys(found.values()) if not assembly.is_needed_whole]


def _joined(assemblies: list[Assembly], found: dict[Node, Assembly]) -> Assembly:
    largest = max(assemblies, key=lambda assembly: len(assembly.parts), default=Assembly())
    for other in dict.fromkeys(assemblies):
        if other is not largest:
            largest.parts |= other.parts
            largest.is_needed_whole |= other.is_needed_whole
            found.update(dict.fromkeys(other.parts, largest))
    return largest


def _parts_of(node: Node, known: dict[Node, Parts]) -> Parts | None:
    """None if `node` cannot be made part by part."""
    read = [known[operand] for operand in node.operands if operand in known]
    primitive, source = node.primitive, node.operands[0]
    if isinstance(primitive, Elementwise | Cast):
        frame = read[0].frame
        return Parts(frame, _overlaid(read)) if all(each.frame == frame for each in read) else None

    boxes = None
    if all(known[operand].frame == operand.shape for operand in node.operands if operand in known):
        given = [known[o].boxes if o in known else (Box.whole(o.shape),) for o in node.operands]
        match primitive:
            case Reindex(view, None) if slicing := Slicing.of(view):
                boxes = tuple(filter(None, map(slicing.seen, given[0])))
            case Update(window) if slicing := Slicing.of(window):
                kept = (slab for box in given[0] for slab in box.without(slicing.taken))
                boxes = (*kept, *map(slicing.behind, given[1]))
            case Reduce(_, axes):
                boxes = _reduced(given[0], source.shape, axes)
    if boxes is None and is_reshape(node):
        return known[source]
    return None if boxes is None else Parts(node.shape, boxes)


def _overlaid(partitions: Iterable[Parts]) -> tuple[Box, ...]:
    first, *others = (each.boxes for each in partitions)
    for other in others:
        first = tuple(filter(None, itertools.starmap(Box.meet, itertools.product(first, other))))
    return first


def _reduced(boxes: tuple[Box, ...], shape: Shape, axes: tuple[int, ...]) -> tuple[Box, ...] | None:
    kept = [axis for axis in range(len(shape)) if axis not in axes]
    cuts_long_rows = any(
        estimate(box.shape[axis]) < estimate(shape[axis]) > _SHORT_ROW for box in boxes for axis in axes
    )
    results = tuple(dict.fromkeys(box.along(kept) for box in boxes))
    overlap = any(itertools.starmap(Box.meet, itertools.combinations(results, 2)))
    return None if overlap or (kept and cuts_long_rows) else results
