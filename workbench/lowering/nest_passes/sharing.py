"""Finds the loops whose steps can run side by side: in the lanes of a vector, and on threads."""

from dataclasses import replace
from functools import partial

from workbench.analysis.dependences import Steps, local_buffers
from workbench.analysis.nest_scope import Scope
from workbench.decisions.cost import score
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.nest import Block, For
from workbench.lowering.nest_passes.editing import rewrite_from_inside, rewrite_loops
from workbench.lowering.nest_passes.prices import as_work, cost_of

#: Handing steps out, waiting for them and moving their data between caches costs about this many launches.
_LAUNCHES_TO_SHARE = 6


def mark_independent(block: Block) -> Block:
    return rewrite_from_inside(block, Scope(), lambda loop, scope: (marked(loop, scope),))


def marked(loop: For, scope: Scope) -> For:
    if loop.independent or Steps(loop, scope).obstacle(in_lanes=True):
        return loop
    return replace(loop, independent=True, local=local_buffers(loop))


def share_among_threads(block: Block, ledger: Ledger) -> Block:
    """Makes parallel the outermost loops that can be, where that pays."""

    def visit(loop: For, scope: Scope, is_shared: bool) -> Block:
        if _decide(loop, scope, ledger, is_shared):
            loop, is_shared = replace(loop, parallel=True, local=local_buffers(loop)), True
        body = rewrite_loops(loop.body, scope.inside(loop), partial(visit, is_shared=is_shared))
        return (replace(loop, body=body),)

    return rewrite_loops(block, Scope(), partial(visit, is_shared=False))


def _decide(loop: For, scope: Scope, ledger: Ledger, is_shared: bool) -> bool:
    cost = cost_of((loop,))
    serial, shared = as_work(cost), as_work(cost, max(1, loop.expected_steps), _LAUNCHES_TO_SHARE)
    may_pay = not is_shared and score(ledger.policy, shared) <= score(ledger.policy, serial)
    if not (loop.is_users or may_pay or ledger.requested(loop.origin.key, "parallel") is not None):
        return False  # the user wrote no loop here, and would not ask
    if is_shared:
        refusal: str | None = "a loop around it is already shared among threads"
    else:
        refusal = Steps(loop, scope).obstacle(in_lanes=False)
    question = Question(
        loop.origin,
        "parallel",
        "control",
        Side(False, serial),
        Side(True, shared),
        gain="no step touches what another writes, so threads share them",
        loss="its steps are independent, but sharing them among threads would cost more than it saves",
        refusal=refusal,
        is_fusion=False,
    )
    return ledger.decide(question)
