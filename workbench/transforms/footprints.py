"""Computes only the part of a value that its readers touch: its footprint.

Inlining does that by itself for a cheap value with one reader. This rewrite is for the rest. It moves the
readers' view up through the producer, so that `np.diagonal(a @ b)` becomes n dot products, and a part that
is read many times is stored alone.
"""

import math
from typing import NamedTuple, assert_never

from workbench.analysis.relation import EffectKind, TraceRelation, is_write
from workbench.analysis.upstream import operations_of
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Cast, Contract, Elementwise, Reduce, Reindex
from workbench.ir.sizes import estimate
from workbench.ir.store import Node
from workbench.process.forks import cached_property
from workbench.transforms.narrowing import Narrowing, Part, Repeated, private_cone
from workbench.transforms.rewriter import Rewriter


class _Footprint(NamedTuple):
    touched: IndexMap
    views: list[Node]
    private: set[Node]  # the producer, and what only it needs


def store_footprints(graph: Graph, ledger: Ledger) -> None:
    eligibility = _Eligibility(graph)
    found = {
        node: footprint for node in graph if (footprint := _footprint_of(graph, node, eligibility.roots))
    }
    if not found:
        return
    rewriter = Rewriter(graph, "part")
    parts: dict[Node, Node] = {}  # by view

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if node in parts and isinstance(node.primitive, Reindex):
            return rewriter.reindex(parts[node], Part.of(node.primitive.map).spread)
        if footprint := found.get(node):
            # The price comes from what the rewrite really builds, so build it first.
            with rewriter.graph.transaction() as transaction:
                narrowing = Narrowing(rewriter, footprint.private)
                refusal = eligibility.refusal(node, footprint)
                try:
                    part = narrowing.narrow(node, footprint.touched)
                except Repeated:
                    part, refusal = node, refusal or "a sum inside it is read in two ways"
                if ledger.decide(_question(graph, node, footprint, narrowing.operations, refusal)):
                    parts.update(dict.fromkeys(footprint.views, part))
                else:
                    transaction.rollback()
        return None

    rewriter.run(rule)
    rewriter.finish()


def _footprint_of(graph: Graph, node: Node, roots: set[Node]) -> _Footprint | None:
    if not isinstance(node.primitive, Elementwise | Cast | Reduce | Contract) or node in roots:
        return None
    readers = [user for user in graph.users(node) if not (is_write(user) and user.operands[0] is node)]
    if not readers or not all(isinstance(reader.primitive, Reindex) for reader in readers):
        return None
    views = [reader.primitive.map for reader in readers if isinstance(reader.primitive, Reindex)]
    touched, *others = {Part.of(view).touched for view in views}
    size = math.prod(touched.shape)
    if (
        others
        or not 0 < 2 * estimate(size) <= estimate(node.type.size)
        or not all(index.is_affine for index in touched.point)
    ):
        return None
    return _Footprint(touched, readers, private_cone(graph, node, roots))


def _question(
    graph: Graph, node: Node, footprint: _Footprint, operations: float, refusal: str | None
) -> Question:
    whole, part = node.type.nbytes, math.prod(footprint.touched.shape) * node.dtype.itemsize
    everything = sum(operations_of(each) * each.type.size for each in footprint.private)
    return Question(
        graph.origin(node),
        "footprint",
        "footprint",
        Side(False, Work(everything, whole, whole)),
        Side(True, Work(operations, part, whole)),
        f"only {describe_bytes(part)} of its {describe_bytes(whole)} are read",
        "computing that part alone is slower than computing all of it in tiles",
        refusal,
        saved_bytes=whole - part,
    )


class _Eligibility:
    """Each condition gives a reason not to move a view up, or None."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.roots = graph, set(graph.roots.nodes())

    @cached_property
    def relation(self) -> TraceRelation:
        return TraceRelation(self.graph)

    def refusal(self, node: Node, footprint: _Footprint) -> str | None:
        conditions = self.local_write, self.write, self.effect, self.guarded_read, self.gated_read
        return next(filter(None, (condition(node, footprint) for condition in conditions)), None)

    def local_write(self, node: Node, footprint: _Footprint) -> str | None:
        written = any(access.writes for access in self.relation.accesses.get(node, ()))
        return "the value itself is written in place" if written else None

    def write(self, node: Node, footprint: _Footprint) -> str | None:
        relation = self.relation
        for inner in footprint.private:
            for storage, point in relation.reads(inner):
                if relation.overwritten_between(
                    storage, point, relation.position[inner], relation.position[node]
                ):
                    return "what it is made from is overwritten while it is being made"
        return None

    def effect(self, node: Node, footprint: _Footprint) -> str | None:
        position = self.relation.position
        first = min(position[inner] for inner in footprint.private)
        last = max(position[view] for view in footprint.views)
        for effect in self.relation.effects_between(first, last):
            match effect.kind:
                case EffectKind.HOST_CALL:
                    return "a host call runs between its first operation and its reader"
                case EffectKind.RAISE:
                    return "a check that may raise is a barrier between its first operation and its reader"
                case _:
                    assert_never(effect.kind)
        return None

    def guarded_read(self, node: Node, footprint: _Footprint) -> str | None:
        guarded = any(isinstance(view.primitive, Reindex) and view.primitive.fill for view in footprint.views)
        return "it is read under a guard, at points that may lie outside it" if guarded else None

    def gated_read(self, node: Node, footprint: _Footprint) -> str | None:
        selects = [
            user
            for view in footprint.views
            for user in self.graph.users(view)
            if user.primitive == Elementwise("where")
        ]
        gated = any(arm in footprint.views for select in selects for arm in select.operands[1:])
        return "it is read in one arm of a select, so what is needed depends on data" if gated else None
