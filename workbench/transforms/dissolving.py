"""Does away with an array that is only put together to be computed with.

`x * cos + concatenate([-b, a]) * sin` becomes a concatenation of two results, and the rows of a `stack` go
straight to whoever picks them out again. Each part then fuses like any other value.
"""

import functools
import itertools

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir.graph import Graph
from workbench.ir.primitives import Allocate, Cast, Elementwise, Reduce, Reindex, Update
from workbench.ir.store import Node
from workbench.transforms.assemblies import Assembly, Parts, assemblies_of
from workbench.transforms.boxes import Box, Slicing
from workbench.transforms.rewriter import Rewriter


def dissolve_assemblies(graph: Graph, ledger: Ledger) -> None:
    if not any(isinstance(node.primitive, Update) for node in graph):
        return
    named = {key.subject for key in ledger.recipe.typed_keys()}
    parts: dict[Node, Parts] = {}
    for assembly in assemblies_of(graph):
        question = _question(graph, assembly, named)
        if question and ledger.decide(question):
            parts |= assembly.parts
    if parts:
        _Dissolving(graph, parts).run()


def _question(graph: Graph, assembly: Assembly, named: set[str]) -> Question | None:
    """None if nothing would be saved. `named` are the subjects of the recipe."""
    parts, outputs = assembly.parts, set(graph.roots.outputs)
    updates = [node for node in parts if isinstance(node.primitive, Update)]
    overwritten = {node.operands[0] for node in updates}
    assembled = [node for node in updates if node not in overwritten]
    delivered = [node for node in parts if node in outputs and len(parts[node].boxes) > 1]
    nbytes = sum(node.type.nbytes for node in assembled)
    # What is returned is stored anyway, and so is what it is a view of.
    if nbytes == 0 or any(_is_returned(node, graph, outputs) for node in assembled):
        return None
    if any(graph.users(node) for node in delivered):
        return None

    def kernels(nodes: list[Node]) -> int:
        return sum(len({box.shape for box in parts[node].boxes}) for node in nodes)

    computed = [node for node in parts if isinstance(node.primitive, Elementwise | Cast | Reduce)]
    repeated = sum(len(parts[node].boxes) - 1 for node in computed)
    # A fresh line is read before it is written, and read once more by whatever uses it.
    separate = Work(bytes=3 * nbytes, working_set=3 * nbytes, launches=kernels(assembled) + 1)
    is_named = any(graph.origin(node).key in named for node in parts)
    return Question(
        graph.origin(assembled[0]),
        "dissolve",
        "concatenation",
        Side(False, separate),
        Side(True, Work(launches=max(kernels(delivered), 1), compiled=repeated / 2)),
        f"its readers take each part where it is made: saves storing and loading {describe_bytes(nbytes)}",
        "its readers' code would be repeated for each part",
        declined="the recipe makes choices for it as a whole" if is_named else None,
        saved_bytes=nbytes,
    )


def _is_returned(node: Node, graph: Graph, outputs: set[Node]) -> bool:
    views = (user for user in graph.users(node) if isinstance(user.primitive, Reindex))
    return node in outputs or any(view in outputs and view.type.size == node.type.size for view in views)


class _Dissolving:
    def __init__(self, graph: Graph, parts: dict[Node, Parts]) -> None:
        self.rewriter, self.parts, self.outputs = Rewriter(graph, "part"), parts, set(graph.roots.outputs)
        self.values: dict[Node, dict[Box, Node]] = {}  # of the nodes that have several parts
        self.tags = itertools.count(graph.next_ordinal)

    def run(self) -> None:
        self.rewriter.run(self._rule)
        self.rewriter.finish()

    def _rule(self, node: Node, operands: tuple[Node, ...]) -> Node | None:
        if node not in self.parts:
            return None
        rewriter, (frame, boxes) = self.rewriter, self.parts[node]
        values = {box: self._part(node, box) for box in boxes}
        if len(boxes) == 1:
            return rewriter.reshape(values[boxes[0]], node.shape)
        self.values[node] = values
        if node not in self.outputs:
            return None  # nothing will read it
        array = rewriter.add(Allocate(node.type._replace(shape=frame), next(self.tags)))
        for box in sorted(boxes, key=lambda box: box.shape):  # writes of one shape can share a kernel
            array = rewriter.update(array, box.window, values[box])
        return rewriter.reshape(array, node.shape)

    def _part(self, node: Node, box: Box) -> Node:
        rewriter, source, frame = self.rewriter, node.operands[0], self.parts[node].frame
        match node.primitive:
            case Reindex() if self.parts[node] is self.parts[source]:  # a reshape
                return self.values[source][box]
            case Reindex(view) if slicing := Slicing.of(view):
                return rewriter.reindex(self._cut(source, slicing.behind(box)), slicing.arranging(box.shape))
            case Update(window) if slicing := Slicing.of(window):
                if written := slicing.seen(box):
                    return rewriter.reindex(self._cut(node.operands[1], written), slicing.undoing(box.shape))
                return self._cut(source, box)
            case Reduce(combiner, axes):
                kept = [axis for axis in range(len(source.shape)) if axis not in axes]
                terms = sorted(each for each in self.values[source] if each.along(kept) == box)
                results = (rewriter.reduce(combiner, self.values[source][each], axes) for each in terms)
                return functools.reduce(functools.partial(rewriter.apply, combiner), results)
            case _:
                operands = (
                    self._cut(o, box, frame) if o.shape else rewriter.rebuilt[o] for o in node.operands
                )
                return rewriter.add(node.primitive, *operands)

    def _cut(self, node: Node, box: Box, frame: tuple[int, ...] | None = None) -> Node:
        """The elements of `node` in a box that lies within one of its parts."""
        rewriter = self.rewriter
        if node not in self.values:
            return rewriter.reindex(rewriter.reshape(rewriter.rebuilt[node], frame or node.shape), box.window)
        around = next(part for part in self.values[node] if part.meet(box))
        return rewriter.reindex(self.values[node][around], box.inside(around).window)
