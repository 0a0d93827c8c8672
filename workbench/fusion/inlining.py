"""Asks whether a value should be computed wherever it is used, or stored once."""

import math
from collections.abc import Container
from typing import NamedTuple

from workbench.analysis.reads import reduced_point, viewed_base
from workbench.analysis.upstream import HORIZON, Recomputation, fan_in, operations_of, recomputation_of
from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.ledger import KEEP_OR_RECOMPUTE, Question, Side, describe_bytes
from workbench.decisions.target import Target
from workbench.fusion.products import matrix_at, packing_passes, product_refusal
from workbench.fusion.regions import Context, Factor, Region, Reshaping, Use, Uses
from workbench.ir import primitives
from workbench.ir.graph import BACKWARD, Origin
from workbench.ir.index import Lookup
from workbench.ir.kernel import axes_of
from workbench.ir.sizes import by_estimate, divide_up
from workbench.ir.store import Node

#: A target declines to grow a kernel past these: compilers slow down, and prefetchers lose track.
MOST_STATEMENTS = 400
MOST_ARRAYS = 32
_MOST_LOOPS = 8

#: A value made from more stored arrays than this is not made again in a second kernel. Otherwise each
#: layer of a residual network would sum the whole stream again.
MOST_FAN_IN = 4

#: Repeating more statements than this to save a small array only slows compilation.
_BRIEF = 12

_FOLDING = primitives.Reduce | primitives.Contract


class Admission(NamedTuple):
    """What it takes to compute a node in the regions that use it."""

    reshapings: dict[Region, Reshaping]
    refusal: str | None = None


def admit(node: Node, uses: Uses) -> Admission:
    """A reduction is computed once only: two mappings would sum in two orders, and give two results."""
    primitive = node.primitive
    if not isinstance(primitive, _FOLDING) or node.operands[0].type.size == 0:
        return Admission({})
    # Only lowering learns which loops such an index varies with, and so which are free for the reduction.
    if any(isinstance(atom, Lookup) for use in uses for index in use.point for atom in index.atoms()):
        return Admission({}, "a reduction is computed only once, and this one is read at indices from data")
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
        refusal = f"kernel {region.key} computes what uses it one block at a time" if sealed else None
    refusal = refusal or region.loses_pinned(reshaping.grid)
    return Admission({} if refusal else {region: reshaping}, refusal)


def reshaping_loss(region: Region, reshaping: Reshaping) -> str | None:
    if reshaping.matrix or (region.products and reshaping.grid != region.grid):
        return "a program would own whole rows, so each would pack the right operand again"
    if reshaping.grid != region.grid:
        return f"kernel {region.key} would be left with too few programs, or would walk down columns"
    return None


@by_estimate
def reshaping_work(
    node: Node,
    region: Region,
    reshaping: Reshaping,
    separate: Work,
    fused: Work,
    target: Target,
    policy: CostPolicy,
) -> tuple[Work, Work]:
    """Adds what a region loses when its grid shrinks: parallel programs, and the order of its memory."""
    grid = reshaping.grid
    repacked = list(region.products) if grid != region.grid else []
    if reshaping.matrix and reshaping.matrix.pinned == set(grid):
        repacked.append(node)
    if repacked or grid == region.grid:
        tiles = target.products
        added = sum(tiles.repacked_bytes(product, policy) for product in repacked) if tiles else 0
        return separate, fused._replace(bytes=fused.bytes + added)
    root = region.roots[0]
    written = math.prod(axis.extent for axis in root.axes) * root.node.dtype.itemsize
    size = max(written, region.largest_folded)
    programs = math.prod(axis.extent for axis in region.grid if axis in grid)
    last = max((region.grid.index(axis) for axis in region.grid if axis in grid), default=0)
    rows = math.prod(axis.extent for axis in region.grid[:last] if axis not in grid)
    if rows > 1:  # it would walk down columns, of which neighbours make one program
        rows, programs = rows * size // written, divide_up(programs, target.locality.columns_per_program)
    strided = 4 if rows > target.locality.cached_rows else 1
    read_again = (
        min(node.operands[0].type.nbytes, size) if isinstance(node.primitive, primitives.Reduce) else size
    )
    if 4 * read_again < size:  # most of the work is the region's, which would keep its programs
        separate = separate._replace(programs=math.prod(axis.extent for axis in region.grid))

    def plus(work: Work, traffic: float) -> Work:
        return work._replace(
            operations=work.operations + region.operations,
            bytes=work.bytes + traffic,
            working_set=max(work.working_set, size),
        )

    return plus(separate, size + read_again), plus(fused, size * strided)._replace(programs=programs)


@by_estimate
def inline_question(
    node: Node,
    origin: Origin,
    uses: Uses,
    admission: Admission,
    stored: Container[Node],
    target: Target,
    policy: CostPolicy,
) -> Question:
    size, nbytes = node.type.size, node.type.nbytes
    executions = _executions(node, uses, target)
    lanes = target.locality.lanes
    total = sum(executions.values())
    passes = sum(min(count / size, 1) for count in executions.values())
    in_one_lane = size >= max(total, 2) and any(
        _leaves_lanes_idle(use, contexts[0], lanes) for use, contexts in uses.items()
    )
    programs = math.prod(axis.extent for axis in max(executions, key=executions.__getitem__).grid)

    # Where each element is still computed once, what lies upstream costs the same either way.
    plain = total <= size and len(uses) == 1 and not in_one_lane and not isinstance(node.primitive, _FOLDING)
    repeated = (
        Recomputation(operations_of(node), 0, 1, False)
        if plain
        else recomputation_of(node, stored, _owned_axes(uses))
    )
    idle = lanes if in_one_lane and not repeated.has_reduction else 1
    working_set = repeated.loaded_bytes + 2 * nbytes
    traffic = repeated.loaded_bytes + nbytes * (1 + passes)
    separate = Work(repeated.operations * size + total, traffic, working_set, 1, repeated.statements, size)
    operations, statements = repeated.operations * total * idle, repeated.statements * len(uses)
    fused = Work(operations, repeated.loaded_bytes * passes, working_set, 0, statements, programs)

    if total > size:
        loss = f"it would be computed {round(total / size, 1):,g} times per element"
    elif idle > 1:
        loss = "it would be computed in one lane of a vector"
    else:
        loss = "too few programs would share it"
    for region, reshaping in admission.reshapings.items():
        separate, fused = reshaping_work(node, region, reshaping, separate, fused, target, policy)
        loss = reshaping_loss(region, reshaping) or loss

    declined = _declined(node, uses, executions, repeated, stored, target)
    is_read_backwards = not origin.is_backward and any(BACKWARD in use.region.key for use in uses)
    family = KEEP_OR_RECOMPUTE if is_read_backwards and len(executions) > 1 else _family(node, uses)
    gain = f"saves storing and loading {describe_bytes(nbytes)}"
    if family == "narrow cast":
        gain, loss = f"consumer-owned: {gain}", f"producer-owned: {loss}"
    sides = Side("store", separate), Side("inline", fused)
    return Question(origin, "place", family, *sides, gain, loss, admission.refusal, declined, nbytes)


def _declined(
    node: Node,
    uses: Uses,
    executions: dict[Region, int],
    repeated: Recomputation,
    stored: Container[Node],
    target: Target,
) -> str | None:
    """Why not to inline whatever the price: it knows too little of what long code and many streams cost."""
    if len(uses) > 1 and not repeated.complete:
        return f"its {len(uses)} uses would each repeat more than {HORIZON} operations"
    is_shifted = sum(executions.values()) > node.type.size and len(uses) > len(executions)
    if is_shifted and node.type.nbytes < target.locality.small_array_bytes and repeated.statements > _BRIEF:
        return "it is small enough to stay in L1, and each shifted use would repeat its code"
    if len(executions) > 1 and (arrays := fan_in(node, stored)) > MOST_FAN_IN:
        return f"each of {len(executions)} kernels would load the {arrays} arrays that it is made from"
    return next(filter(None, (declines(region, node) for region in executions)), None)


def _executions(node: Node, uses: Uses, target: Target) -> dict[Region, int]:
    """How many elements each region would compute."""
    executions: dict[Region, int] = {}
    for (region, point), contexts in uses.items():
        if isinstance(node.primitive, _FOLDING):
            count = math.prod(axis.extent for axis in axes_of(point))  # or else it is illegal
        else:
            count = region.executions(point, contexts)
            if contexts[0].factor and region.matrix and target.products:
                count *= packing_passes(region, point, contexts[0].factor, target.products.usual)
        executions[region] = executions.get(region, 0) + count
    return executions


def _owned_axes(uses: Uses) -> set[int]:
    """The axes of a value that each program of its first reader has whole, if a later kernel reads it too."""
    first = min(uses, key=lambda use: use.region.position)
    region = first.region
    if region.rigid or region.products or all(use.region is region for use in uses):
        return set()
    return {axis for axis, index in enumerate(first.point) if index.axes.isdisjoint(region.grid)}


def _leaves_lanes_idle(use: Use, context: Context, lanes: int) -> bool:
    innermost = (*use.region.ordered(context.outer), *context.folded)[-1:]
    return any(axis.extent > lanes and axis not in axes_of(use.point) for axis in innermost)


def declines(region: Region, node: Node) -> str | None:
    if region.statements >= MOST_STATEMENTS:
        return f"kernel {region.key} already has {MOST_STATEMENTS} statements"
    if len(region.loops) >= _MOST_LOOPS and isinstance(node.primitive, primitives.Reduce):
        return f"kernel {region.key} already reduces along {_MOST_LOOPS} different loops"
    if len(region.frontier) >= MOST_ARRAYS:
        added = {base for base in map(viewed_base, node.operands) if base.shape} - region.frontier
        if len(added) > (node in region.frontier):
            return f"kernel {region.key} already reads {MOST_ARRAYS} arrays"
    return None


def _family(node: Node, uses: Uses) -> str:
    if isinstance(node.primitive, primitives.Contract):
        return "product epilogue"
    if any(Factor.NONE < context.factor < Factor.HALO for contexts in uses.values() for context in contexts):
        return "product prologue"
    if isinstance(node.primitive, primitives.Reduce):
        return "out of reduction"
    if isinstance(node.primitive, primitives.Cast) and node.dtype.itemsize < node.operands[0].dtype.itemsize:
        return "narrow cast"
    folded = any(context.folded for contexts in uses.values() for context in contexts)
    return "into reduction" if folded else "elementwise"
