"""Asks whether a value that a stencil reads should be computed once per tile of rows, with a halo."""

from typing import NamedTuple

from workbench.analysis.upstream import operations_of
from workbench.decisions.cost import CostPolicy, Work, score
from workbench.decisions.ledger import Question, Side, describe_bytes
from workbench.decisions.target import HaloTiles
from workbench.fusion.inlining import declines
from workbench.fusion.regions import Region, Uses
from workbench.ir import primitives
from workbench.ir.graph import Origin
from workbench.ir.index import Axis
from workbench.ir.sizes import by_estimate, estimate, is_fixed, is_short
from workbench.ir.store import Node

#: A table's axes are numbered from here, apart from all others, so that none is mistaken for a root's.
_FIRST_NUMBER = 64

#: Below this, the innermost axis leaves too many lanes idle: phases do not run across rows.
_SHORTEST_ROW = 16

#: Each is a loop nest of its own, so compilation time sets this limit.
_MOST_HALOS = 6


class Halo(NamedTuple):
    node: Node
    region: Region
    axes: tuple[Axis, ...]
    reach: tuple[int, int]
    tiles: HaloTiles

    @by_estimate
    def question(self, origin: Origin, policy: CostPolicy) -> Question:
        node, region = self.node, self.region
        nbytes, extra = node.type.nbytes, self.reach[1] - self.reach[0]
        bytes_per_row = sum(each.type.nbytes // each.shape[0] for each in (node, *region.tabulated))
        rows = self.tiles.rows(region.grid[0].extent, bytes_per_row, policy, in_rings=len(node.shape) > 1)
        # What the kernel computes so far stands for what it will compute for this value.
        operations = max(
            region.operations / (len(region.tabulated) + 1), operations_of(node) * node.type.size
        )
        separate = Work(operations, 3 * nbytes, 2 * nbytes, 1)  # a fresh line is read before it is written
        in_cache = 2 * nbytes * policy.bytes_per_second(2 * nbytes) / policy.bytes_per_second(0)
        repeated = 1 + extra / rows
        fused = Work(operations * repeated, (in_cache + nbytes) * repeated - nbytes, 2 * nbytes)
        declined = declines(region, node)
        if objection := self.tiles.objection(nbytes, bytes_per_row, extra, policy):
            declined = objection
        elif len(region.tabulated) >= _MOST_HALOS:
            declined = f"kernel {region.key} already has {_MOST_HALOS} values with a halo"
        elif rows < max(2 * extra, 2):
            declined = f"a tile would have only {rows} rows"
        return Question(
            origin,
            "halo",
            "halo",
            Side(False, separate),
            Side(True, fused),
            f"kernel {region.key} computes it per {rows} + {extra} rows: saves {describe_bytes(nbytes)}",
            f"each tile of {rows} rows would compute {extra} more",
            declined=declined,
            saved_bytes=nbytes,
        )

    @by_estimate
    def beats_inlining(self, inlining: Question, policy: CostPolicy) -> bool:
        """Whether a trip through the cache costs less than computing the value at each use."""
        per_tile = Work(inlining.separate.work.operations, 2 * self.node.type.nbytes)
        cheaper = score(policy, per_tile) < score(policy, Work(inlining.fused.work.operations))
        return cheaper and not self.question(inlining.origin, policy).declined


def halo_of(node: Node, uses: Uses, tiles: HaloTiles) -> Halo | None:
    """None unless one pointwise kernel reads `node`, each time a fixed number of rows from its own."""
    region = next(iter(uses)).region
    computed = isinstance(node.primitive, primitives.Elementwise | primitives.Cast | primitives.Gather)
    if not computed or len(uses) < 2 or not node.shape or estimate(node.shape[-1]) < _SHORTEST_ROW:
        return None
    if region.rigid or region.matrix or not region.grid or is_short(region.grid[0].extent):
        return None
    ends = []
    for (reader, point), contexts in uses.items():
        row = point[0]
        axis = (row - row.constant).as_axis
        reach = (0, 0) if axis == region.grid[0] else region.reach.get(axis) if axis else None
        simple = all(index.is_affine for index in point) and not any(context.folded for context in contexts)
        if reader is not region or reach is None or not simple or not is_fixed(row.constant):
            return None
        ends.append((reach[0] + row.constant, reach[1] + row.constant))
    first = _FIRST_NUMBER + sum(map(len, region.tabulated.values()))
    axes = tuple(Axis(extent, first + position) for position, extent in enumerate(node.shape))
    return Halo(node, region, axes, (min(low for low, _ in ends), max(high for _, high in ends)), tiles)
