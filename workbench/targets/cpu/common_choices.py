"""Choices that several kinds of CPU kernel have in common."""

import math
from collections.abc import Sequence

from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.ledger import Ledger
from workbench.ir.kernel import Kernel, Store
from workbench.ir.sizes import by_estimate

_LOOP_OPTIONS = ("lanes", "unroll", "interleave", "tile", "stream", "prefetch")


def prefers_phases(kernel: Kernel, option: str, automatic: bool, ledger: Ledger) -> bool:
    """Settles an option that replaces the plain loops. A recipe that has set those up keeps them."""
    chosen = ledger.requested(kernel.key, option)
    if chosen is None:
        chosen = automatic and all(ledger.requested(kernel.key, other) is None for other in _LOOP_OPTIONS)
    ledger.settle(kernel.key, option, chosen, [False, True])
    return bool(chosen)


def written_bytes(stores: Sequence[Store]) -> int:
    return sum(math.prod(axis.extent for axis in s.axes) * s.value.dtype.itemsize for s in stores)


@by_estimate
def outruns_caches(stores: Sequence[Store], work: Work, policy: CostPolicy) -> bool:
    """What would not be in the cache for its reader anyway need not be fetched to be overwritten."""
    share = 0.75 if all(store.buffer.role == "output" for store in stores) else 0.9  # an output waits longer
    return work.working_set >= share * policy.l3_bytes and written_bytes(stores) >= policy.l3_bytes // 4
