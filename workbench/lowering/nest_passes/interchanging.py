"""Moves a loop inside those that it holds, so that the innermost one walks memory in order."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from workbench.analysis.dependences import Access, Steps, counter_name
from workbench.analysis.inequalities import Fact, Linear
from workbench.analysis.nest_scope import Scope
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.nest import Assign, Block, For, Variable
from workbench.ir.nest_walks import has_loops, read_by, read_in, whole_number, written_in
from workbench.ir.sizes import estimate
from workbench.lowering.nest_passes.editing import Variables, apply, plus, rewrite_loops
from workbench.lowering.nest_passes.prices import GAIN_OF_LANES, as_work, cost_of
from workbench.lowering.nest_passes.sharing import marked

_DEEPEST = 4  # loops in one chain
_LINE_BYTES = 64
_COST_OF_A_LINE = 8  # instructions
_COST_OF_STARTING = 12  # a loop
_CACHED_LINES = 256  # a walk over no more finds them again on its next pass
#: Steps that wait for each other are slow. So where the new inner loop's do, this many rows run together.
_ROWS_TOGETHER = 8


class _Exchange(NamedTuple):
    block: Block
    refusal: str | None
    innermost: For  # as written
    moved: For  # the outer loop, in its place


def interchange_loops(block: Block, ledger: Ledger, variables: Variables) -> Block:
    def visit(loop: For, scope: Scope) -> Block:
        if not has_loops(loop.body):
            return (loop,)
        loop = replace(loop, body=rewrite_loops(loop.body, scope.inside(loop), visit))
        return _decided(loop, scope, ledger, variables) or (loop,)

    return rewrite_loops(block, Scope(), visit)


def _decided(loop: For, scope: Scope, ledger: Ledger, variables: Variables) -> Block | None:
    chain = [loop]
    while has_loops(chain[-1].body):
        if (pair := _as_pair(chain[-1], scope)) is None or len(chain) == _DEEPEST:
            return None
        chain.append(pair[1])
    accesses = [each for each in Steps(loop, scope).accesses if len(each.clocks) == scope.depth + len(chain)]
    lines = [_lines_per_step(accesses, scope.depth + level) for level in (0, len(chain) - 1)]
    if lines[0] >= lines[1] and ledger.requested(loop.origin.key, "interchange") is None:
        return None
    if (exchange := _moved_inwards(loop, scope, variables)) is None:
        return None
    between = math.prod(each.expected_steps for each in chain[1:-1])
    question = Question(
        loop.origin,
        "interchange",
        "control",
        Side(False, as_work(between * _cost(loop, exchange.innermost, lines[1], between))),
        Side(True, as_work(between * _cost(exchange.innermost, exchange.moved, lines[0], 1))),
        gain=f"with the loop over {counter_name(loop)} inside, memory is walked in order",
        loss="the loops are no slower in their written order",
        refusal=exchange.refusal,
        is_fusion=False,
    )
    return exchange.block if ledger.decide(question) else None


def _as_pair(outer: For, scope: Scope) -> tuple[For, For] | None:
    """The loop and the one inside it, with nothing between them. Assignments before that move into it."""
    *head, inner = outer.body
    if not isinstance(inner, For):
        return None
    written = written_in(inner.body).keys()
    for each in head:
        if not (isinstance(each, Assign) and isinstance(each.target, Variable)):
            return None
        if (
            each.target in scope.values
            or each.target in written
            or not written.isdisjoint(read_by(each.value))
        ):
            return None
    if not written_in((outer,)).keys().isdisjoint(read_in((replace(inner, body=()),))):
        return None
    if not written.isdisjoint(read_by(outer.start, outer.stop)):
        return None
    inner = replace(inner, body=(*head, *inner.body))
    return replace(outer, body=(inner,)), inner


def _moved_inwards(loop: For, scope: Scope, variables: Variables) -> _Exchange | None:
    """Past all the loops inside it, one after another."""
    if (pair := _as_pair(loop, scope)) is None:
        return None
    outer, inner = pair
    within = replace(outer, body=inner.body, local=inner.local, independent=False)
    exchanged = replace(inner, body=(within,), local=(), independent=False)
    if refusal := _obstacle(Steps(outer, scope)):
        return _Exchange((), refusal, inner, within)
    if has_loops(inner.body):
        deeper = _moved_inwards(within, scope.inside(exchanged), variables)
        if deeper is None or deeper.refusal:
            return deeper
        return deeper._replace(block=(marked(replace(exchanged, body=deeper.block), scope),))
    within = marked(within, scope.inside(exchanged))
    # What is independent for each step of the outer loop may not be across them all.
    exchanged = marked(replace(exchanged, body=(within,)), scope)
    in_rows = inner.independent and exchanged.independent and not within.independent and inner.step == 1
    first, end = whole_number(inner.start), whole_number(inner.stop)
    if in_rows and first is not None and end is not None and 0 <= first < end < 1 << 62:
        return _Exchange(_in_groups_of_rows(outer, inner, first, end, variables), None, inner, within)
    return _Exchange((exchanged,), None, inner, within)


def _in_groups_of_rows(outer: For, inner: For, first: int, end: int, variables: Variables) -> Block:
    row = variables.new()
    stop = plus(row, _ROWS_TOGETHER)
    rows = replace(
        inner,
        start=row,
        stop=apply("minimum", stop, end) if (end - first) % _ROWS_TOGETHER else stop,
        origin=inner.origin.with_role("rows"),
        expected_steps=_ROWS_TOGETHER,
        is_users=False,
        independent=False,  # in lanes, each of its accesses would be a gather or a scatter
    )
    groups = len(range(first, end, _ROWS_TOGETHER))
    body = (replace(outer, body=(rows,), local=()),)
    return (replace(inner, counter=row, step=_ROWS_TOGETHER, body=body, expected_steps=groups, local=()),)


def _obstacle(steps: Steps) -> str | None:
    inner, depth = steps.loop.body[0], steps.inside.depth
    assert isinstance(inner, For)
    if found := steps.obstacle_to_reordering(inner):
        return found
    if not set(steps.loop.local).issubset(inner.local):
        return "each step of the outer loop has a temporary array of its own"

    def is_reversed(earlier: Access, later: Access) -> Fact:
        return ((earlier.clocks[depth] - later.clocks[depth] - 1,),)

    reversed_ = next(steps.dependences(inner.local, is_reversed), None)
    return reversed_ and f"{steps.describe(reversed_)}, and would then come first"


def _lines_per_step(accesses: Iterable[Access], level: int) -> float:
    """How many new cache lines a step of the loop at that level reaches, if it is the innermost."""
    moves: dict[object, float] = {}
    for access in accesses:
        symbol = access.clocks[level].terms[0][0]
        pairs = zip(access.indices, access.buffer.strides, strict=True)
        offset = sum((index * estimate(stride) for index, stride in pairs), Linear())
        nbytes = abs(offset.coefficient(symbol)) * access.buffer.type.dtype.itemsize
        moves[access.buffer, offset.terms] = min(1.0, nbytes / _LINE_BYTES)
    return sum(moves.values())


def _cost(outer: For, inner: For, lines: float, walks: int) -> float:
    """`inner` runs so many times before it comes back to the same lines."""
    step = 2 + cost_of(inner.body)
    if inner.independent and lines < 1:
        step /= min(GAIN_OF_LANES, max(1, inner.expected_steps / 2))
    if lines * walks * inner.expected_steps > _CACHED_LINES:
        step += lines * _COST_OF_A_LINE
    return outer.expected_steps * (_COST_OF_STARTING + inner.expected_steps * step)
