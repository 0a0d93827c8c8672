"""Decides how much of a loop's history is kept, and how long the stretches between checkpoints are."""

import math
from typing import NamedTuple

from workbench.analysis.expectations import elements_of
from workbench.analysis.upstream import operations_of
from workbench.decisions.cost import Work
from workbench.decisions.ledger import KEEP_OR_RECOMPUTE, Ledger, Offer, Price, describe_bytes
from workbench.ir.control import Loop, all_graphs
from workbench.ir.graph import Origin
from workbench.ir.sizes import estimate

#: A longer history is kept only if a recipe asks for it.
_LARGEST_HISTORY = 1 << 30

#: A loop of at most so many steps has nothing to gain from checkpoints.
_FEW_STEPS = 8

#: Where no bound on the steps is known, each level has room for about these bytes, within these counts.
_OPEN_BYTES, _OPEN_COUNTS = 16 << 20, (32, 1024)
_OPEN_NESTED_COUNT = 12


class Extent(NamedTuple):
    most: int | None  # steps; None if nothing bounds them
    is_fixed: bool  # it takes exactly that many
    saved_bytes: int  # by each step
    state_bytes: int  # of a checkpoint


def levels_for(loop: Loop, extent: Extent, origin: Origin, ledger: Ledger) -> list[int]:
    """How many entries each level of checkpoints has room for, and last how many steps the history has."""
    if extent.most is not None and (extent.most <= _FEW_STEPS or not extent.saved_bytes):
        return [extent.most]
    choices = {
        name: _counts(extent, depth) for depth, name in enumerate(("whole", "checkpoints", "nested"), 1)
    }
    steps, policy = extent.most or _OPEN_COUNTS[0], ledger.policy
    work = (node for graph in all_graphs(loop.body) for node in graph if node.operands)
    additions = sum(estimate(operations_of(node)) * elements_of(node) for node in work)
    again = Work(additions, 2 * extent.state_bytes, 2 * extent.state_bytes)
    offers = []
    for name, counts in choices.items():
        held = counts[-1] * extent.saved_bytes + sum(counts[:-1]) * extent.state_bytes
        reruns = len(counts) - 1 + (len(counts) > 1 and not extent.is_fixed)
        price = Price.of(Work(0, 2 * steps * extent.saved_bytes, held), policy)
        price = price.plus(
            Price.of(again, policy).plus(Price.of(Work(launches=1), policy)).times(steps * reruns)
        )
        if name == "whole":
            reason = f"its whole history is kept, in {describe_bytes(held)}"
            price = price._replace(score=math.inf) if held > _LARGEST_HISTORY else price
        else:
            reason = f"it keeps {describe_bytes(held)}, and runs each stretch of {counts[-1]:,} steps again"
        refusal = "nothing bounds its steps" if name == "whole" and extent.most is None else None
        offers.append(Offer(name, price, reason, refusal))
    return choices[str(ledger.choose(origin, "history", KEEP_OR_RECOMPUTE, offers))]


def _counts(extent: Extent, depth: int) -> list[int]:
    """Each level gets about as many bytes as the others, which makes their sum least."""
    if extent.most is None:
        low, high = _OPEN_COUNTS
        count = min(max(_OPEN_BYTES // max(extent.saved_bytes, extent.state_bytes, 1), low), high)
        return [count if depth < 3 else _OPEN_NESTED_COUNT] * depth
    counts, rest = list[int](), extent.most
    for left in range(depth, 1, -1):
        weight = 1 if counts else max(extent.state_bytes, 1) / extent.saved_bytes
        ideal = min(max(round((rest * weight ** (left - 1)) ** (1 / left)), 2), rest)
        # Stretches of one length are loops of a fixed length, which plan better.
        near = sorted(range(max(ideal * 3 // 4, 2), ideal * 4 // 3 + 1), key=lambda n: abs(n - ideal))
        counts.insert(0, next((n for n in near if rest % n == 0), ideal))
        rest = -(-rest // counts[0])
    return [rest, *counts]
