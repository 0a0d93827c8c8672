"""Asks whether a value should be computed wherever it is used, or stored once."""

import math
from collections.abc import Container
from typing import NamedTuple

from workbench.analysis.reads import reduced_point, viewed_base
from workbench.ir import primitives
from workbench.ir.graph import Origin
from workbench.ir.index import Axis
from workbench.ir.kernel import axes_of
from workbench.ir.store import Node
from workbench.planning.cones import HORIZON, Cone, cone_of, operations_of
from workbench.planning.cost import CostPolicy, Work
from workbench.planning.decisions import Question, Side, describe_bytes
from workbench.planning.products import matrix_at, packing_passes, product_refusal, repacked_bytes
from workbench.planning.regions import Factor, Region, Reshaping, Uses

#: A target declines to grow a kernel past these: compilers slow down, and prefetchers lose track.
MOST_STATEMENTS = 400
MOST_ARRAYS = 32

#: What a value costs when it is computed once per row, in one lane, beside a whole vector's worth.
_IDLE_LANES = 16

#: A walk down more rows than this falls out of the caches before it comes back for the next columns.
_CACHED_ROWS = 128


class Admission(NamedTuple):
    """What it takes to compute a node in the regions that use it."""

    reshapings: dict[Region, Reshaping]
    refusal: str | None = None


def admit(node: Node, uses: Uses) -> Admission:
    """A reduction is computed once only: two mappings would sum in two orders, and give two results."""
    primitive = node.primitive
    if not isinstance(primitive, primitives.Reduce | primitives.Contract) or node.operands[0].type.size == 0:
        return Admission({})
    if isinstance(primitive, primitives.Reduce):
        folded = {use: reduced_point(primitive, node.operands[0].shape, use.point)[1] for use in uses}
        if all(use.region.can_write_out(use.point, axes) for use, axes in folded.items()):
            return Admission({})
    if len(uses) > 1:
        return Admission(
            {}, f"a reduction is computed only once, and this one is needed in {len(uses)} places"
        )
    (((region, point), contexts),) = uses.items()
    reshaping = region.reshaping_for(point, contexts)
    if reshaping.repeats > 1:
        return Admission(
            {}, f"no loop order computes this reduction once; it would run {reshaping.repeats} times"
        )
    if isinstance(primitive, primitives.Contract):
        refusal = product_refusal(primitive, region, point, contexts, reshaping)
        reshaping = reshaping._replace(matrix=matrix_at(point))
    else:
        sealed = any(context.factor >= Factor.SCORES for context in contexts)
        refusal = (
            f"kernel {region.key} sees this operand of its product one block at a time" if sealed else None
        )
    refusal = refusal or region.loses_pinned(reshaping.grid)
    return Admission({} if refusal else {region: reshaping}, refusal)


def reshaping_work(
    region: Region, grid: tuple[Axis, ...], separate: Work, fused: Work, policy: CostPolicy
) -> tuple[Work, Work]:
    """Adds what a region loses when its grid shrinks: parallel programs, and the order of its memory."""
    if grid == region.grid:
        return separate, fused
    if region.products:
        return separate, fused._replace(bytes=fused.bytes + repacked_bytes(region.products, policy))
    elements = math.prod(axis.extent for axis in region.roots[0].axes)
    size = elements * region.roots[0].node.dtype.itemsize
    programs = math.prod(axis.extent for axis in region.grid if axis in grid)
    last = max((region.grid.index(axis) for axis in region.grid if axis in grid), default=0)
    rows = math.prod(axis.extent for axis in region.grid[:last] if axis not in grid)
    strided = 4 if rows > _CACHED_ROWS else 1

    def plus(work: Work, traffic: float) -> Work:
        return work._replace(
            operations=work.operations + region.operations,
            bytes=work.bytes + traffic,
            working_set=max(work.working_set, size),
        )

    return plus(separate, 2 * size), plus(fused, size * strided)._replace(programs=programs)


def inline_question(
    node: Node, origin: Origin, uses: Uses, admission: Admission, stored: Container[Node], policy: CostPolicy
) -> Question:
    size, nbytes = node.type.size, node.type.nbytes
    executions: dict[Region, int] = {}
    in_one_lane = False
    for (region, point), contexts in uses.items():
        count = region.executions(point, contexts)
        if isinstance(node.primitive, primitives.Reduce | primitives.Contract) and not admission.refusal:
            count = min(count, math.prod(axis.extent for axis in axes_of(point)))
        elif contexts[0].factor:
            count *= packing_passes(region, point)
        executions[region] = executions.get(region, 0) + count
        innermost = (*region.ordered(contexts[0].outer), *contexts[0].folded)[-1:]
        in_one_lane |= size > 1 and any(a.extent > _IDLE_LANES and a not in axes_of(point) for a in innermost)
    total = sum(executions.values())
    passes = sum(min(count / size, 1) for count in executions.values())

    repeated = total > size or len(uses) > 1
    cone = cone_of(node, stored) if repeated or in_one_lane else Cone(operations_of(node), 0, 1, False)
    idle = _IDLE_LANES if in_one_lane and not cone.has_reduction else 1
    working_set = cone.loaded_bytes + 2 * nbytes
    traffic = cone.loaded_bytes + nbytes * (1 + passes)
    separate = Work(cone.operations * size + total, traffic, working_set, 1, cone.statements)
    fused = Work(
        cone.operations * total * idle,
        cone.loaded_bytes * passes,
        working_set,
        0,
        cone.statements * len(uses),
    )
    loss = f"it would be computed {total / size:.3g} times per element"
    if total <= size:
        loss = "it would be computed in one lane of a vector"
    for region, reshaping in admission.reshapings.items():
        separate, fused = reshaping_work(region, reshaping.grid, separate, fused, policy)
        if reshaping.matrix and reshaping.matrix.pinned == set(reshaping.grid):
            fused = fused._replace(bytes=fused.bytes + repacked_bytes([node], policy))
        if region.products or reshaping.matrix:
            loss = "a program would own whole rows, so each would pack the right operand again"
        elif reshaping.grid != region.grid:
            loss = "the kernel would be left with too few programs, or would walk down columns"

    declined = next(filter(None, (declines(region, node) for region in executions)), None)
    if len(uses) > 1 and not cone.complete:
        declined = f"its {len(uses)} uses would each repeat more than {HORIZON} operations"
    gain = f"saves storing and loading {describe_bytes(nbytes)}"
    sides = Side("store", separate), Side("inline", fused)
    return Question(
        origin, "place", _family(node, uses), *sides, gain, loss, admission.refusal, declined, nbytes
    )


def declines(region: Region, node: Node) -> str | None:
    if region.statements >= MOST_STATEMENTS:
        return f"kernel {region.key} already has {MOST_STATEMENTS} statements"
    if len(region.frontier) >= MOST_ARRAYS:
        added = {base for base in map(viewed_base, node.operands) if base.shape} - region.frontier
        if len(added) > (node in region.frontier):
            return f"kernel {region.key} already reads {MOST_ARRAYS} arrays"
    return None


def _family(node: Node, uses: Uses) -> str:
    if isinstance(node.primitive, primitives.Contract):
        return "product epilogue"
    if any(context.factor for contexts in uses.values() for context in contexts):
        return "product prologue"
    if isinstance(node.primitive, primitives.Reduce):
        return "out of reduction"
    if isinstance(node.primitive, primitives.Cast) and node.dtype.itemsize < node.operands[0].dtype.itemsize:
        return "narrow cast"
    folded = any(context.folded for contexts in uses.values() for context in contexts)
    return "into reduction" if folded else "elementwise"
