"""Asks whether a value that must be stored should be stored by a kernel that exists already."""

import itertools
import math
from collections.abc import Container, Mapping, Reversible
from typing import NamedTuple

from workbench.analysis.overlap import covering_axes, disjoint
from workbench.analysis.reads import Root
from workbench.analysis.relation import written_point
from workbench.analysis.upstream import POINTWISE, recomputation_of, upstream
from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.ledger import Question, Side, describe_bytes
from workbench.decisions.target import Target
from workbench.fusion.inlining import admit, declines, reshaping_loss, reshaping_work
from workbench.fusion.regions import Region, Reshaping, Use, Uses
from workbench.ir import primitives
from workbench.ir.graph import Origin
from workbench.ir.index import Axis
from workbench.ir.sizes import by_estimate
from workbench.ir.store import Node

#: Of the regions that read an array, only the nearest few are looked at as siblings.
_NEAREST = 8


class Offer(NamedTuple):
    """A region that could store a node, and what that would save."""

    region: Region
    root: Root
    family: str
    gain: str
    saved: Work
    reshaping: Reshaping
    refusal: str | None = None

    @by_estimate
    def question(self, origin: Origin, target: Target, policy: CostPolicy) -> Question:
        nbytes = self.root.node.type.nbytes
        fused = Work(bytes=nbytes, working_set=self.saved.bytes + nbytes)
        separate = fused._replace(operations=self.saved.operations, bytes=fused.working_set, launches=1)
        if isinstance(self.root.node.primitive, primitives.Reduce):
            # Its pass over the operand would be shared among the kernel's programs, however few.
            read = self.root.node.operands[0].type.nbytes
            programs = math.prod(axis.extent for axis in self.region.grid)
            separate = separate._replace(bytes=separate.bytes + read, programs=self.root.node.type.size)
            fused = fused._replace(bytes=fused.bytes + read, programs=programs)
        separate, fused = reshaping_work(
            self.root.node, self.region, self.reshaping, separate, fused, target, policy
        )
        return Question(
            origin,
            "join",
            self.family,
            Side(False, separate),
            Side(True, fused),
            f"kernel {self.region.key} stores it too: {self.gain}",
            reshaping_loss(self.region, self.reshaping) or "too few programs would share it",
            self.refusal or self.region.loses_pinned(self.reshaping.grid),
            declines(self.region, self.root.node),
        )


def consumer_offer(own: Root, region: Region, uses: Uses) -> Offer:
    """The first kernel that reads a value computes and stores it in the same pass."""
    node = own.node
    here = {use: contexts for use, contexts in uses.items() if use.region is region}
    (_, point), contexts = next(iter(here.items()))
    axes = covering_axes(point, node.shape) if len(here) == 1 else None
    statistics = any(context.folded for context in contexts)
    family = "residual and statistics" if statistics else "stored in passing"
    saved = Work(bytes=node.type.nbytes)
    offer = Offer(
        region, own, family, f"saves loading {describe_bytes(saved.bytes)}", saved, Reshaping(region.grid)
    )
    if axes is None:
        return offer._replace(refusal=f"kernel {region.key} does not read each element exactly once")
    if any(context.factor for context in contexts):
        return offer._replace(refusal=f"kernel {region.key} computes its reader one block at a time")
    admission = admit(node, here)
    reshaping = region.reshaping_for(point, contexts)
    if admission.refusal or reshaping.repeats > 1:
        return offer._replace(
            refusal=admission.refusal or f"kernel {region.key} reads it again in each pass of a loop"
        )
    return offer._replace(root=Root(node, point, axes), reshaping=admission.reshapings.get(region, reshaping))


@by_estimate
def sibling_offer(
    own: Root, readers: Mapping[Node, Reversible[Use]], stored: Container[Node]
) -> Offer | None:
    """The kernel that shares most with this root, among those over the same leading axes."""
    shared: dict[Region, dict[Node, None]] = {}
    for node, point in upstream(own.node, own.point, stored):
        for region, other in itertools.islice(reversed(readers.get(node, ())), _NEAREST):
            if other == point and _common_grid(region, own) is not None:
                shared.setdefault(region, {})[node] = None
    if not shared:
        return None
    region = max(shared, key=lambda region: sum(node.type.nbytes for node in shared[region]))
    largest = max(shared[region], key=lambda node: node.type.nbytes)
    computed = isinstance(largest.primitive, POINTWISE) and largest not in stored
    operations = recomputation_of(largest, stored).operations * largest.type.size if computed else 0
    saved = Work(operations, sum(node.type.nbytes for node in shared[region]))
    gain = f"both read the same {describe_bytes(saved.bytes)}"
    return Offer(region, own, "siblings", gain, saved, Reshaping(_common_grid(region, own) or ()))


def chain_offer(own: Root, region: Region) -> Offer | None:
    """Successive writes to separate parts of one array, as in a concatenation, share a pass."""
    if region.rigid or own.axes != region.roots[0].axes:
        return None
    writes = [root.node for root in region.roots if isinstance(root.node.primitive, primitives.Update)]
    successor = {write.operands[0]: write for write in writes}
    overlaps, version = False, own.node
    while version in successor and not overlaps:
        version = successor[version]
        overlaps = not disjoint(written_point(own.node), written_point(version))
    refusal = f"kernel {region.key} writes some of the same elements" if overlaps else None
    return Offer(region, own, "siblings", "both write one array", Work(), Reshaping(region.grid), refusal)


def _common_grid(region: Region, root: Root) -> tuple[Axis, ...] | None:
    if region.rigid:
        return None
    shorter = min(region.grid, root.axes, key=len)
    return shorter if region.grid[: len(shorter)] == root.axes[: len(shorter)] else None
