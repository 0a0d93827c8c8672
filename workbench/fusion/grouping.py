"""Groups a graph's nodes into regions.

Nodes are visited from last to first, so all the uses of a value are known when it is placed: inlined into
each of them, or stored, by a region that exists or by a new one. A region runs where its last root stood
in the trace, so fusing only ever moves work later, and the relation says what it may move past.
"""

from collections import defaultdict

from workbench.analysis.reads import Root, fresh_axes, indexed_point, operand_reads, reduced_point, strides_of
from workbench.analysis.relation import TraceRelation, is_write
from workbench.analysis.upstream import operations_of, refined_domain
from workbench.decisions.ledger import Ledger
from workbench.decisions.target import Target
from workbench.errors import TraceError
from workbench.fusion.halos import Halo, halo_of
from workbench.fusion.inlining import admit, inline_question
from workbench.fusion.joining import Offer, chain_offer, consumer_offer, sibling_offer
from workbench.fusion.products import matrix_at
from workbench.fusion.regions import Context, Factor, Region, Reshaping, Use, Uses, operand_contexts
from workbench.ir import primitives
from workbench.ir.dtypes import SHORT_NAMES
from workbench.ir.graph import Graph
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import Point, flatten
from workbench.ir.sizes import estimate
from workbench.ir.store import Node


class Grouping:
    def __init__(self, graph: Graph, ledger: Ledger, target: Target) -> None:
        self.graph, self.ledger, self.target = graph, ledger, target
        self.relation = TraceRelation(graph)
        self.regions: list[Region] = []
        self.home: dict[Node, Region] = {}  # the region that stores a node
        self.uses: dict[Node, Uses] = defaultdict(dict)
        self.readers: dict[Node, dict[Use, None]] = defaultdict(dict)  # as `uses`, but seen through views
        self.followers: dict[Node, list[Region]] = defaultdict(list)  # need it in memory before they start
        self.flags = {check.failed for check in graph.roots.checks}
        self.stored: dict[Node, str] = {}  # whatever the price, and why
        self._find_stored()
        self._reshapes = any(
            not index.is_affine
            for node in graph
            if isinstance(node.primitive, primitives.Reindex)
            for index in node.primitive.map.point
        )
        for node in reversed(self.relation.nodes):
            self._place(node)
        self.regions.reverse()

    def _find_stored(self) -> None:
        self.stored.update(dict.fromkeys(self.graph.roots.outputs, "it is an output"))
        self.stored.update(dict.fromkeys(self.flags, "the call checks it"))
        for node in self.graph:
            if is_write(node):
                self.stored[node] = self.stored[node.operands[0]] = "it is written in place"
            elif isinstance(node.primitive, primitives.Allocate | primitives.Scan | primitives.Result):
                self.stored[node] = "it needs storage of its own"
            elif isinstance(node.primitive, primitives.HostCall):
                self.stored.update(
                    {self.host_operand(view): "a host call reads it" for view in node.operands}
                )

    def host_operand(self, node: Node) -> Node:
        """What must be in memory for a host call to see `node`: its base, if strides describe the view."""
        view = node.primitive
        if isinstance(view, primitives.Reindex) and view.fill is None:
            strides = strides_of(self.relation.storage[node.operands[0]])
            if flatten(view.map.point, strides).is_affine:
                return node.operands[0]
        return node

    def _place(self, node: Node) -> None:
        primitive, origin, uses = node.primitive, self.graph.origin(node), self.uses[node]
        if isinstance(primitive, primitives.HostCall):
            region = self._new_region(node, rigid=True)
            for operand in node.operands:
                self.followers[self.host_operand(operand)].append(region)
        elif isinstance(primitive, primitives.Constant) and not node.shape:
            for use in uses:
                use.region.computed.add(node)
        elif _needs_no_kernel(node) or not (uses or node in self.stored):
            pass
        elif node in self.stored:
            self.ledger.force(origin.key, "place", "store", self.stored[node])
            self._store(node)
        elif self._inlines(node, uses):
            for (region, point), contexts in uses.items():
                self._compute(node, region, point, contexts)
        elif not self._tabulates(node, uses):
            self._store(node)

    def _halo_of(self, node: Node, uses: Uses) -> Halo | None:
        tiles = self.target.halos
        return halo_of(node, uses, tiles) if tiles else None

    def _tabulates(self, node: Node, uses: Uses) -> bool:
        halo = self._halo_of(node, uses)
        if halo is None:
            return False
        question = halo.question(self.graph.origin(node), self.ledger.policy)
        if not self.ledger.decide(question._replace(refusal=self._clobbered(node, halo.region))):
            return False
        halo.region.tabulated[node], halo.region.reach[halo.axes[0]] = halo.axes, halo.reach
        loops = tuple(axis for axis in halo.axes if axis.extent > 1)
        self._compute(node, halo.region, tuple(map(Index.of, halo.axes)), (Context(loops, (), Factor.HALO),))
        return True

    def _inlines(self, node: Node, uses: Uses) -> bool:
        origin = self.graph.origin(node)
        if isinstance(node.primitive, primitives.Reindex | primitives.Iota):
            # A view is only arithmetic on indices.
            requested = self.ledger.requested(origin.key, "place")
            if requested:
                self.ledger.settle(origin.key, "place", requested, ["inline"])
            return requested != "store"
        admission = admit(node, uses)
        question = inline_question(
            node, origin, uses, admission, self.stored, self.target, self.ledger.policy
        )
        halo = self._halo_of(node, uses)
        if halo and halo.beats_inlining(question, self.ledger.policy):
            question = question._replace(declined=f"{question.loss}, and a halo is cheaper")
        clobbered = next(filter(None, (self._clobbered(node, use.region) for use in uses)), None)
        if not self.ledger.decide(question._replace(refusal=question.refusal or clobbered)):
            return False
        for region, reshaping in admission.reshapings.items():
            region.reshape(reshaping)
        return True

    def _clobbered(self, node: Node, region: Region) -> str | None:
        """Why `node` cannot wait until `region` runs, if so."""
        for storage, point in self.relation.reads(node):
            position = self.relation.position[node]
            while found := self.relation.overwritten_between(storage, point, position, region.position):
                position, writer = found, self.relation.nodes[found]
                if self.home[writer].position < region.position:
                    line = self.graph.origin(writer).line
                    where = f", at {line}" if line else ""
                    return f"what it reads is overwritten before kernel {region.key} runs{where}"
        return None

    def _store(self, node: Node) -> None:
        if node.dtype not in SHORT_NAMES:
            raise TraceError(f"kernels cannot copy an array of {node.dtype}")
        shape = node.operands[1].shape if is_write(node) else node.shape
        rigid = isinstance(node.primitive, primitives.Scan | primitives.Scatter)
        refine = self._reshapes and not rigid and not isinstance(node.primitive, primitives.Contract)
        own = Root(node, *(refined_domain(node, shape, self.stored) if refine else fresh_axes(shape)))
        offer = None if rigid or node in self.flags else self._best_offer(own)
        origin = self.graph.origin(node)
        if offer and self.ledger.decide(offer.question(origin, self.target, self.ledger.policy)):
            region, root = offer.region, offer.root
            region.reshape(offer.reshaping)
            self.home[node] = region
        else:
            region, root = self._new_region(node, rigid=rigid), own
            region.grid = _independent_axes(own)
        region.roots.append(root)
        if is_write(node):
            self.followers[node.operands[0]].append(region)
        contexts = self.uses[node].get(Use(region, root.point), ())
        self._compute(node, region, root.point, (*contexts, Context(root.axes)))

    def _best_offer(self, own: Root) -> Offer | None:
        """The first that is legal. Failing that the first, so that the report can say why it is not."""
        node = own.node
        waiting = [*(use.region for use in self.uses[node]), *self.followers[node]]
        first = min(waiting, key=lambda region: region.position, default=None)
        offers = [self._sibling_offer(own, first)]
        if first and is_write(node):
            if not self.uses[node] and self.followers[node] == [first]:
                offers.append(chain_offer(own, first))
        elif first and self._may_store_in_passing(node, first):
            offers.insert(0, consumer_offer(own, first, self.uses[node]))
        checked = [o._replace(refusal=o.refusal or self._clobbered(node, o.region)) for o in offers if o]
        return min(checked, key=lambda offer: offer.refusal is not None, default=None)

    def _sibling_offer(self, own: Root, first_reader: Region | None) -> Offer | None:
        if isinstance(own.node.primitive, primitives.Contract):
            return None
        offer = sibling_offer(own, self.readers, self.stored)
        too_late = offer and first_reader and offer.region.position >= first_reader.position
        return None if too_late else offer

    def _may_store_in_passing(self, node: Node, first_reader: Region) -> bool:
        if isinstance(node.primitive, primitives.Allocate):
            return False  # it stands where a rewrite wants a boundary
        if node not in self.stored and all(use.region is first_reader for use in self.uses[node]):
            return False  # for its only reader to store it as well would gain nothing
        return first_reader not in self.followers[node] and not first_reader.rigid

    def _new_region(self, node: Node, *, rigid: bool) -> Region:
        region = Region(self.graph.origin(node).key, self.relation.position[node], rigid=rigid)
        self.home[node] = region
        self.regions.append(region)
        return region

    def _compute(self, node: Node, region: Region, point: Point, contexts: tuple[Context, ...]) -> None:
        """Make `node` at `point` part of `region`, and pass its reads on to its operands."""
        if not is_write(node):
            region.computed.add(node)
        if not isinstance(node.primitive, primitives.Reindex):
            region.frontier.discard(node)
            region.statements += region.copies(point)
            region.operations += operations_of(node) * estimate(node.type.size)
        if isinstance(node.primitive, primitives.Reduce):
            region.largest_folded = max(region.largest_folded, estimate(node.operands[0].type.nbytes))
            folded = reduced_point(node.primitive, node.operands[0].shape, point)[1]
            region.loops.add(folded)
            if region.can_write_out(point, folded):
                region.reshape(Reshaping(region.grid, frozenset(folded)))
        elif isinstance(node.primitive, primitives.Contract):
            region.products.append(node)
            region.matrix = region.matrix or matrix_at(point)
        reads = zip(operand_reads(node, point), operand_contexts(node, region, point, contexts), strict=False)
        for (operand, read), around in reads:
            uses, use = self.uses[operand], Use(region, read)
            known = uses.get(use, around)
            uses[use] = around if known == around else tuple(dict.fromkeys((*known, *around)))
            while isinstance(operand.primitive, primitives.Reindex):
                ((operand, read),) = operand_reads(operand, read)
            if operand.shape:
                region.frontier.add(operand)
                self.readers[operand][Use(region, read)] = None


def _needs_no_kernel(node: Node) -> bool:
    is_given = isinstance(node.primitive, primitives.Input | primitives.Constant | primitives.Result)
    is_undefined = isinstance(node.primitive, primitives.Allocate) and not node.operands
    return is_given or is_undefined or node.type.size == 0


def _independent_axes(root: Root) -> tuple[Axis, ...]:
    node, point, axes = root
    if isinstance(node.primitive, primitives.Scan):
        return tuple(axis for axis in axes if axis not in point[node.primitive.axis].axes)
    if isinstance(node.primitive, primitives.Scatter):
        # Only an index that counts keeps two programs off one element.
        counting = {index.as_axis for index in indexed_point(node.operands[2:], node, point)}
        return tuple(axis for axis in axes if axis in counting)
    return axes
