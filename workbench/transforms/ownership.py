"""Gives storage an owner, so that every update can write its base in place.

Afterwards each output is a distinct node that we compute, each update is the only one on its base, and
what a written argument finally holds is a chain of updates that starts at that argument. No view
is read through so many others that its index arithmetic gets out of hand.
"""

import itertools

from workbench.analysis.reads import is_reshape
from workbench.analysis.relation import is_write
from workbench.analysis.view_chains import values_to_copy
from workbench.errors import TraceError
from workbench.ir.dtypes import SHORT_NAMES
from workbench.ir.executable import Operand
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Allocate, Constant, Input, Iota, Reindex, Result, Scan, Update
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter


def assign_ownership(graph: Graph) -> None:
    graph.roots = graph.roots._replace(outputs=tuple(map(_without_reshape, graph.roots.outputs)))
    _Ownership(graph).run()


def _without_reshape(output: Node) -> Node:
    """A value that must be stored has the same bytes as its reshape, so it can be the output itself."""
    source = output.operands[0] if is_reshape(output) else output
    return source if is_write(source) or isinstance(source.primitive, Scan | Result) else output


class _Ownership:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.rewriter = graph, Rewriter(graph, "copy")
        self.tags = itertools.count(-1, -1)  # front ends count upwards
        self.outputs = set(graph.roots.outputs)
        self.heir = {node.operands[0]: node for node in graph if is_write(node)}  # the last one
        self.in_argument: set[Node] = set()
        self.first_write: dict[Node, Node] = {}  # an argument's first update, if not made on the argument
        self.written_last: list[Node] = []  # arguments whose final value is made elsewhere, then copied in
        self.copies_for_views: dict[Node, Node | None] = dict.fromkeys(
            values_to_copy(graph)
        )  # and their copies
        for argument, final in graph.roots.writes:
            self._claim_chain(argument, final)

    def _claim_chain(self, argument: Node, final: Node) -> None:
        chain, start = [], final
        while is_write(start) and start not in self.in_argument:
            chain.append(start)
            start = start.operands[0]
        # Two arguments can come to share a history; only one of them can hold it.
        if not chain or start in self.in_argument:
            if final is not argument:
                self.written_last.append(argument)
            return
        self.in_argument.update(chain)
        self.heir.update({node.operands[0]: node for node in chain})
        if start is not argument:
            self.first_write[chain[-1]] = argument

    def run(self) -> None:
        rewriter, roots = self.rewriter, self.graph.roots
        for node in self.graph.inputs:
            rewriter.graph.adopt(node, self.graph.origin(node))
        rewriter.run(self._rule)

        outputs: dict[Node, None] = {}
        for node in roots.outputs:
            new = rewriter.rebuilt[node]
            if not _has_own_storage(node) or node in self.in_argument or new in outputs:
                rewriter.focus(self.graph.origin(node))
                new = self._copy(new)
            outputs[new] = None
        writes = []
        for argument, final in roots.writes:
            rewriter.focus(self.graph.origin(final))
            new = rewriter.rebuilt[final]
            if argument in self.written_last:
                new = self._overwrite(argument, new)
            writes.append((argument, new))
        rewriter.graph.roots = rewriter.graph.roots._replace(outputs=tuple(outputs), writes=tuple(writes))
        rewriter.finish()

    def _rule(self, node: Node, operands: tuple[Node, ...]) -> Node | None:
        if isinstance(node.primitive, Reindex) and (source := node.operands[0]) in self.copies_for_views:
            copy = self.copies_for_views[source] = self.copies_for_views[source] or self._copy(operands[0])
            return self.rewriter.add(node.primitive, copy)
        if not is_write(node):
            return None
        _require_kernel_dtype(node)
        base = node.operands[0]
        if node in self.first_write:
            owned = self._overwrite(self.first_write[node], operands[0])
        elif node in self.in_argument or (self.heir[base] is node and self._is_free(base)):
            return None
        else:
            owned = self._copy(operands[0])
        return self.rewriter.add(node.primitive, owned, *operands[1:])

    def _is_free(self, node: Node) -> bool:
        return _has_own_storage(node) and node not in self.outputs and node not in self.in_argument

    def _overwrite(self, argument: Node, value: Node) -> Node:
        _require_kernel_dtype(argument)
        return self.rewriter.add(Update(IndexMap.identity(argument.shape)), argument, value)

    def _copy(self, node: Node) -> Node:
        if node.dtype in SHORT_NAMES:
            return self.rewriter.add(Allocate(node.type, next(self.tags)), node)
        # A negative `ndmin` changes nothing, and keeps two copies of one value two calls.
        keywords = (("order", "C"), ("ndmin", next(self.tags)))
        return self.rewriter.host_call("numpy.array", [node], (Operand(0),), keywords, [node.type])[0]


def _has_own_storage(node: Node) -> bool:
    return not isinstance(node.primitive, Input | Constant | Iota | Reindex)


def _require_kernel_dtype(node: Node) -> None:
    if node.dtype not in SHORT_NAMES:
        raise TraceError(f"kernels cannot write into an array of {node.dtype}")
