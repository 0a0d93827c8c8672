"""Writes out the steps of a loop: all of them, or a few to each pass so that they fuse."""

from collections.abc import Sequence
from functools import partial

from workbench.analysis.expectations import fixed_counters
from workbench.analysis.reads import viewed_base
from workbench.analysis.upstream import operations_of
from workbench.ir.control import COUNTER, Loop
from workbench.ir.dtypes import BOOL, INT64
from workbench.ir.primitives import Cast, Constant, Elementwise, Input, Iota, Reduce, Reindex
from workbench.ir.store import Node
from workbench.transforms.control.splicing import Splicer

#: Steps that only combine elements at one position fuse, so a pass takes several: up to this many operations,
_PASS_OPERATIONS = 96
#: which cost at most this many additions for each element.
_PASS_ADDITIONS = 400


def unroll(splicer: Splicer, loop: Loop, counters: range, passed: Sequence[Node]) -> list[Node]:
    """The state after the steps for `counters`."""
    state, captured, origin = passed[: len(loop.results)], passed[len(loop.results) :], splicer.origin
    for number, counter in enumerate(counters):
        splicer.origin = origin.with_role(f"step{number}")
        inputs = [splicer.scalar(counter, INT64), *state, *captured]
        state = splicer.splice(loop.body, inputs, partial(_folded, splicer), f"step{number}").outputs[1:]
    splicer.origin = origin
    return list(state)


def _folded(splicer: Splicer, node: Node, operands: tuple[Node, ...]) -> Node | None:
    match node.primitive:
        case Elementwise(name):
            return splicer.apply(name, *operands)
        case Cast(dtype, reinterpret):
            return splicer.cast(operands[0], dtype, reinterpret=reinterpret)
        case Reduce(_, ()) if isinstance(operands[0].primitive, Constant):
            return operands[0]
    return None


def steps_per_pass(loop: Loop, steps: int) -> int:
    body, count = loop.body, len(loop.results)
    fixed = {*body.inputs[1 + count :], *(n for n in body if isinstance(n.primitive, Constant | Iota))}
    work = [node for node in body if isinstance(node.primitive, Elementwise | Cast)]
    others = (node for node in body if not isinstance(node.primitive, Elementwise | Cast | Input))
    is_pointwise = all(
        viewed_base(node) in fixed or (isinstance(node.primitive, Reindex) and not viewed_base(node).shape)
        for node in others
    )
    return fusing_steps(work, steps) if work and is_pointwise else 1


def fusing_steps(work: Sequence[Node], steps: int) -> int:
    """How many of a loop's steps, which each do this pointwise `work`, go in one pass."""
    additions = max(sum(map(operations_of, work)), 1)
    most = int(max(1, min(_PASS_OPERATIONS // len(work), _PASS_ADDITIONS // additions, steps // 2)))
    return next((together for together in range(most, most // 2, -1) if steps % together == 0), most)


def in_longer_passes(
    splicer: Splicer, loop: Loop, operands: Sequence[Node], together: int
) -> tuple[Loop, tuple[Node, ...]]:
    """A loop of which each step is `together` steps of this one. The steps left over are made first."""
    (start, stop, *passed), count = operands, len(loop.results)
    counters = fixed_counters(loop, start, stop)
    assert counters is not None
    ahead = len(counters) % together
    passed[:count] = unroll(splicer, loop, counters[:ahead], passed)
    return _with_longer_passes(splicer, loop, together), (
        splicer.scalar(counters[ahead], INT64),
        stop,
        *passed,
    )


def _with_longer_passes(splicer: Splicer, loop: Loop, together: int) -> Loop:
    longer, count = Splicer(), len(loop.results)
    counter, *passed = longer.inputs_of(loop.body)
    for number in range(together):
        longer.origin = splicer.origin.with_role(f"counter{number}")
        own = longer.apply("add", counter, longer.scalar(number * loop.step, COUNTER.dtype))
        role = f"ahead{number}" if number else ""
        passed[:count] = longer.splice(loop.body, [own, *passed], role=role).outputs[1:]
    body = longer.finish([longer.scalar(False, BOOL), *passed[:count]])
    return Loop(loop.results, body, loop.step * together)
