"""Takes a large result that stays mostly zero from fresh pages, which cost nothing until they are written."""

import math
from dataclasses import replace
from typing import NamedTuple

from workbench.compiler.pieces import Linked, Piece
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.decisions.target import MappedKernel
from workbench.ir.kernel import Buffer, Kernel, Store
from workbench.ir.primitives import Constant
from workbench.ir.printed import Printed
from workbench.ir.sizes import estimate

#: Below this the allocator clears used memory, which is no quicker than a kernel.
_LARGE_BYTES = 32 << 20

_PAGE_BYTES = 4096

#: A fault and the clearing of its page, against writing a page that is there.
_COST_OF_FRESH_PAGE = 6


class _Skipped(NamedTuple):
    """A kernel that would write the zeros. It stays in the plan, with no programs."""

    kernel: MappedKernel

    @property
    def work(self) -> Work:
        return Work()

    def print(self) -> Printed:
        return self.kernel.print()._replace(launch_size=0)


def with_zeroed_outputs(linked: Linked, ledger: Ledger) -> Linked:
    """For the whole of a plan for the CPU."""
    if not linked.is_one_piece:
        return linked
    (call,) = linked.calls
    piece, skipped = call.piece, {}
    for position, output in enumerate(piece.schedule.outputs):
        found = _filling(piece, output) if estimate(output.type.nbytes) >= _LARGE_BYTES else None
        if found and ledger.decide(_question(piece, output)):
            skipped[found.key] = position
    if not skipped:
        return linked
    mapped = {key: _Skipped(kernel) if key in skipped else kernel for key, kernel in piece.mapped.items()}
    calls = [call._replace(piece=replace(piece, mapped=mapped))]
    return replace(linked, calls=calls, zeroed=tuple(skipped.values()))


def _stores_to(piece: Piece, output: Buffer) -> list[tuple[Kernel, Store]]:
    return [
        (each, store) for each in piece.schedule.kernels for store in each.stores if store.buffer is output
    ]


def _filling(piece: Piece, output: Buffer) -> Kernel | None:
    """The kernel that does nothing but clear the output, if that is the first to touch its memory."""
    addresses = piece.placement.addresses
    if not (stores := _stores_to(piece, output)):
        return None
    kernel, store = stores[0]
    is_zero = isinstance(store.value.action, Constant) and not any(store.value.action.data)
    place = addresses.get(output)
    is_lent = place and any(
        (at.space, at.index) == (place.space, place.index)
        for other, at in addresses.items()
        if other is not output
    )
    is_host_result = any(output in getattr(each, "results", ()) for each in piece.schedule.statements)
    return kernel if is_zero and len(kernel.stores) == 1 and not (is_lent or is_host_result) else None


def _touched_bytes(store: Store) -> int:
    offset = store.buffer.offset(store.point)
    span = estimate(offset.high - offset.low + 1) * store.buffer.type.dtype.itemsize
    return min(span, estimate(math.prod(axis.extent for axis in store.axes)) * _PAGE_BYTES)


def _question(piece: Piece, output: Buffer) -> Question:
    nbytes = estimate(output.type.nbytes)
    touched = min(sum(_touched_bytes(store) for _, store in _stores_to(piece, output)[1:]), nbytes)
    return Question(
        output.origin,
        "zeroed",
        "zeros",
        Side(False, Work(bytes=nbytes, working_set=nbytes)),
        Side(True, Work(bytes=touched * _COST_OF_FRESH_PAGE, working_set=nbytes)),
        f"only {describe_bytes(touched)} of its {describe_bytes(nbytes)} is written, and new pages are zero",
        "much of it is written, and a fresh page costs more than clearing a used one",
        is_fusion=False,
    )
