"""Plans a graph as one nest, which is one launch."""

from dataclasses import replace

from workbench.analysis.relation import Relation
from workbench.compiler.pieces import Piece, borrow_outputs
from workbench.decisions.ledger import Ledger
from workbench.decisions.target import Target
from workbench.ir.graph import Graph
from workbench.ir.nest import Block, For, Nest, all_instructions
from workbench.ir.nest_edits import with_blocks
from workbench.ir.nest_text import check_nest
from workbench.ir.sizes import upper_bound
from workbench.lowering.nest_passes import improve
from workbench.lowering.nests import nest_objection, schedule_nest
from workbench.memory.placement import Placement, place_buffers

__all__ = ["nest_objection", "plan_nest"]

#: Every thread has scratch of its own, so a larger temporary that threads could share goes in the arena.
_LARGEST_SHARED_IN_SCRATCH = 4 << 10


def plan_nest(source: Graph, ledger: Ledger, target: Target, borrowed: frozenset[int], place: bool) -> Piece:
    """As `plan_piece`, for a graph to which `nest_objection` has none."""
    schedule = schedule_nest(source)
    (lowered,) = schedule.statements
    assert isinstance(lowered, Nest)
    nest = _with_little_scratch(improve(replace(lowered, sizes=ledger.sizes), ledger))
    check_nest(nest)
    schedule = replace(schedule, statements=(nest,))
    borrow_outputs(schedule, borrowed)
    placement = place_buffers(schedule, ledger) if place else Placement([], {}, 0, Relation())
    mapped = {nest.key: target.map_nest(nest, ledger)}
    return Piece(source, source, schedule, placement, mapped, ledger.policy, target)


def _with_little_scratch(nest: Nest) -> Nest:
    loops = (each for each in all_instructions(nest.body) if isinstance(each, For))
    copied = {buffer for loop in loops if loop.parallel or loop.independent for buffer in loop.local}
    shared = {
        buffer for buffer in nest.private if upper_bound(buffer.type.nbytes) > _LARGEST_SHARED_IN_SCRATCH
    } - copied

    def unlisted(block: Block) -> Block:
        inner = (with_blocks(each, unlisted) for each in block)
        return tuple(
            replace(each, local=tuple(b for b in each.local if b not in shared))
            if isinstance(each, For)
            else each
            for each in inner
        )

    private = tuple(buffer for buffer in nest.private if buffer not in shared)
    return replace(nest, body=unlisted(nest.body), private=private) if shared else nest
