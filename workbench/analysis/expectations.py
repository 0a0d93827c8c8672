"""How many steps a loop makes and how long an array is: what is certain, and what prices count on."""

import math
from collections.abc import Sequence

from workbench.analysis.reads import number_at
from workbench.analysis.relation import is_write
from workbench.ir.control import GUESSED_STEPS, UNBOUNDED, Loop
from workbench.ir.primitives import Constant, Control, Gather
from workbench.ir.sizes import estimate
from workbench.ir.store import Node


def is_false(node: Node) -> bool:
    return isinstance(node.primitive, Constant) and not node.primitive.array.any()


def counters_of(loop: Loop, start: Node, stop: Node) -> range | None:
    """Those that it may take, if its bounds are constants."""
    if not isinstance(start.primitive, Constant) or not isinstance(stop.primitive, Constant):
        return None
    first, last = int(start.primitive.array), int(stop.primitive.array)
    return range(first, last, loop.step) if last != UNBOUNDED and abs(last - first) < UNBOUNDED else None


def fixed_counters(loop: Loop, start: Node, stop: Node) -> range | None:
    """Those that it is sure to take, if no data has a say."""
    return counters_of(loop, start, stop) if is_false(loop.body.roots.outputs[0]) else None


def expected_steps(control: Control, operands: Sequence[Node]) -> int:
    if not isinstance(control, Loop):
        return 1
    if (fixed := fixed_counters(control, *operands[:2])) is not None:
        return len(fixed)
    start, stop = map(_typical, operands[:2])
    if start is not None and stop is not None and is_false(control.body.roots.outputs[0]):
        return len(range(start, stop, control.step)) if abs(stop - start) < UNBOUNDED >> 1 else GUESSED_STEPS
    most = counters_of(control, *operands[:2])
    return GUESSED_STEPS if most is None else min(len(most), GUESSED_STEPS)


def _typical(bound: Node) -> int | None:
    return int(bound.primitive.array) if isinstance(bound.primitive, Constant) else estimate(number_at(bound))


def elements_of(node: Node) -> float:
    """Those that it computes."""
    value = node.operands[1] if is_write(node) else node
    return estimate(value.type.size) * min(map(filled_share, (node, *node.operands)))


def filled_share(node: Node) -> float:
    """A length that follows a counter is half the capacity on average. One from data is usually short."""
    return math.prod(
        min(0.5, GUESSED_STEPS / max(estimate(capacity), 1)) if _comes_from_data(length) else 0.5
        for capacity, length in zip(node.shape, node.lengths or (), strict=False)
        if length
    )


def _comes_from_data(length: Node) -> bool:
    pending, seen = [length], set()
    while pending:
        if isinstance((node := pending.pop()).primitive, Gather):
            return True
        seen.add(node)
        pending += (operand for operand in node.operands if operand not in seen)
    return False
