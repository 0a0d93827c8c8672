"""Rewrites a graph so that a large value, and all that is independent with it, is computed in slices."""

import itertools
import re
from dataclasses import replace

from workbench.compiler.linking.forms import FormTable, does_work, last_uses
from workbench.compiler.linking.independence import SUMMED, Independent, independent_parts, shape_of
from workbench.compiler.linking.linker import Outline
from workbench.decisions.cost import Work
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir import primitives
from workbench.ir.builder import Builder
from workbench.ir.dtypes import Shape, TensorType
from workbench.ir.graph import Graph, Origin
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.store import Node

#: The most operations of all slices together.
_MOST_SLICED_NODES = 100_000


def most_slices(graph: Graph, node: Node) -> int:
    return max(map(_most_slices, independent_parts(graph, node)), default=1)


def _most_slices(part: Independent) -> int:
    return min(part.units, _MOST_SLICED_NODES // len(part.axes))


def slice_as_asked(graph: Graph, ledger: Ledger) -> Outline | None:
    """Honours the first `slices` entry that names a node of this graph. The parts are asked again in turn."""
    subjects = {
        key.subject
        for key in ledger.recipe.typed_keys()
        if key.option.name == "slices" and key not in ledger.settings
    }
    for node in graph if subjects else ():
        origin = graph.origin(node)
        if origin.key not in subjects:  # what is left after one value's slices has met its nodes again
            origin = origin._replace(role=re.sub(r"\.?again\d+", "", origin.role))
        if origin.key not in subjects:
            continue
        count = int(ledger.requested(origin.key, "slices") or 0)
        if count <= 1:
            ledger.settle(origin.key, "slices", count, ())
            continue
        part = next((part for part in independent_parts(graph, node) if count <= _most_slices(part)), None)
        if part is None:
            most = most_slices(graph, node)
            why = (
                f"it can have at most {most} slices"
                if most > 1
                else "along each of its axes, something needs all of it"
            )
            raise ledger.impossible(origin.key, "slices", why)
        ledger.decide(_question(part, node, origin, count))
        return _Slicing(graph, part).run(node, count, Key.of(origin.key, "slices"))
    return None


def _question(part: Independent, node: Node, origin: Origin, count: int) -> Question:
    nbytes = node.type.nbytes
    shared = {
        x for n, needs in part.needs.items() for x, a in zip(n.operands, needs, strict=True) if a is None
    }
    reread = sum(operand.type.nbytes for operand in shared)
    whole = Work(bytes=2 * nbytes + reread, working_set=nbytes + reread, launches=1)
    sliced = Work(bytes=2 * nbytes + reread * count, working_set=nbytes / count + reread, launches=count)
    gain = f"holds {describe_bytes(nbytes / count)} of {describe_bytes(nbytes)} at a time"
    return Question(origin, "slices", "slices", Side(1, whole), Side(count, sliced), gain, saved_bytes=nbytes)


class _Slicing(Builder):
    """Writes every slice out, each updating its part of the results. Linking then finds them alike."""

    def __init__(self, original: Graph, part: Independent) -> None:
        super().__init__(Graph(), lambda: self._origin)
        self.original, self.part, self._origin = original, part, Origin(0)
        self.whole: dict[Node, Node] = {}
        self._tags = itertools.count(original.next_ordinal)

    def run(self, seed: Node, count: int, decision: Key) -> Outline:
        original, part = self.original, self.part
        early = set(itertools.takewhile(lambda node: node is not seed, original)) | part.axes.keys()
        for node in reversed(list(original)):
            if node in early:
                early.update(node.operands)
        for node in original:
            if node in early and node not in part.axes:
                self.whole[node] = self.graph.adopt(node, original.origin(node))
        for node in part.results:
            zeros = [self.broadcast(self._zero(node), node.shape)] if part.axes[node] == SUMMED else []
            self._origin = original.origin(node).with_role("whole")
            self.whole[node] = self.add(primitives.Allocate(node.type, next(self._tags)), *zeros)

        # The first slices take one unit more, so there are exactly `count`, of at most two sizes.
        size, longer = divmod(part.units, count)
        marks = [len(self.graph)]
        for number in range(count):
            self._add_slice(number * size + min(number, longer), size + (number < longer))
            marks.append(len(self.graph))

        for node in original:
            is_view_of_result = (
                isinstance(node.primitive, primitives.Reindex) and node.operands[0] in self.whole
            )
            if node not in self.whole and (node not in part.axes or is_view_of_result):
                operands = tuple(self.whole[operand] for operand in node.operands)
                self.whole[node] = self.graph.add(node.primitive, operands, original.origin(node))
        self.graph.roots = original.roots.mapped(self.whole.__getitem__)
        forms_table = FormTable(self.graph)
        done = [0, *itertools.accumulate(map(does_work, self.graph))]
        work, cuts = list(forms_table.tokens), {done[mark]: decision for mark in marks}
        return Outline(forms_table, work, cuts, last_uses(work, forms_table))

    def _zero(self, like: Node) -> Node:
        self._origin = self.original.origin(like).with_role("zero")
        zero = self.scalar(0, like.dtype)
        self._origin = self.original.origin(like).with_role("zeros")
        return zero

    def _add_slice(self, start: int, units: int) -> None:
        part = self.part
        sliced: dict[Node, Node] = {}

        def window(node: Node, axis: int) -> IndexMap:
            whole = shape_of(node)
            per_unit = whole[axis] // part.units
            shape = (*whole[:axis], units * per_unit, *whole[axis + 1 :])
            return IndexMap.window(shape, [start * per_unit * (a == axis) for a in range(len(shape))])

        def take(node: Node, axis: int | None) -> Node:
            if node in sliced:
                return sliced[node]
            return self.whole[node] if axis is None else self.reindex(self.whole[node], window(node, axis))

        for node, axis in part.axes.items():
            origin = self.original.origin(node)
            self._origin = origin.with_role("part")
            operands = [take(x, a) for x, a in zip(node.operands, part.needs[node], strict=True)]
            shape = node.shape if axis == SUMMED else window(node, axis).shape
            if isinstance(node.primitive, primitives.Gather) and (counted := part.needs[node][0]) is not None:
                operands[1 + counted] = self.iota(shape, axis)  # it counts within the slice
            self._origin = origin
            sliced[node] = self._narrowed(node, operands, shape)
        for node in part.results:
            self._origin = self.original.origin(node).with_role("slice")
            if part.axes[node] == SUMMED:
                self.whole[node] = self.apply("add", self.whole[node], sliced[node])
                continue
            written = primitives.Update(window(node, part.axes[node]))
            self.whole[node] = self.add(written, self.whole[node], sliced[node])

    def _narrowed(self, node: Node, operands: list[Node], shape: Shape) -> Node:
        """Units line up, so a map is the same for every slice as for the first."""
        match primitive := node.primitive:
            case primitives.Reindex(index_map, fill):
                return self.reindex(operands[0], IndexMap(shape, index_map.at(coordinates(shape))), fill)
            case primitives.Update(index_map):
                written = operands[1].shape
                return self.add(
                    primitives.Update(IndexMap(written, index_map.at(coordinates(written)))), *operands
                )
            case primitives.Allocate():
                return self.add(
                    replace(primitive, type=TensorType(shape, node.dtype), tag=next(self._tags)), *operands
                )
            case primitives.HostCall(results=(result,)):
                return self.add(replace(primitive, results=(TensorType(shape, result.dtype),)), *operands)
            case primitives.Result():
                return self.add(replace(primitive, type=TensorType(shape, node.dtype)), *operands)
            case _:
                return self.add(primitive, *operands)
