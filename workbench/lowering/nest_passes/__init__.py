"""Makes a nest faster. No pass changes an operation, or the order of a sum that the user wrote as a loop."""

from collections import Counter
from dataclasses import replace

from workbench.decisions.ledger import Ledger
from workbench.ir.nest import Block, For, Instruction, Nest
from workbench.ir.nest_edits import with_blocks
from workbench.ir.nest_walks import buffers_in, has_loops
from workbench.lowering.nest_passes.editing import Variables
from workbench.lowering.nest_passes.forwarding import carry_stores, forward_stores
from workbench.lowering.nest_passes.hoisting import hoist_invariants
from workbench.lowering.nest_passes.interchanging import interchange_loops
from workbench.lowering.nest_passes.jamming import jam_rows
from workbench.lowering.nest_passes.sharing import mark_independent, share_among_threads
from workbench.lowering.nest_passes.splitting import split_ranges
from workbench.lowering.nests.tidying import with_used_locals, without_dead_code


def improve(nest: Nest, ledger: Ledger) -> Nest:
    if not has_loops(nest.body):
        return nest
    variables = Variables(nest.body)
    body = mark_independent(_named_apart(nest.body, Counter()))
    body = with_used_locals(without_dead_code(forward_stores(body, variables)))
    body = interchange_loops(body, ledger, variables)
    body = share_among_threads(body, ledger)
    body = hoist_invariants(body, variables)
    body = jam_rows(body, ledger, variables)
    body = split_ranges(body, variables)
    body = with_used_locals(without_dead_code(carry_stores(body, variables)))
    used = buffers_in(body)
    return replace(nest, body=body, private=tuple(buffer for buffer in nest.private if buffer in used))


def _named_apart(block: Block, seen: Counter[tuple[str, str]]) -> Block:
    """A loop's origin is its name in a recipe, and the walks along one array's axes start with the same."""
    named: list[Instruction] = []
    for instruction in block:
        if isinstance(instruction, For):
            origin = instruction.origin
            role = "again" if instruction.is_users else "walk"
            seen[origin.key, role] += 1
            if number := seen[origin.key, role] - instruction.is_users:
                instruction = replace(instruction, origin=origin.with_role(f"{role}{number}"))
        named.append(with_blocks(instruction, lambda inner: _named_apart(inner, seen)))
    return tuple(named)
