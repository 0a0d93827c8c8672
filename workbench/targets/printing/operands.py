"""The pointers through which a printed kernel reaches its buffers."""

from typing import NamedTuple

from workbench.ir.index import Index
from workbench.ir.kernel import Buffer, Kernel, Load, Store
from workbench.ir.sizes import estimate


class Pointer(NamedTuple):
    name: str
    base: int  # the element that it points to
    written: bool


def pointers_of(kernel: Kernel) -> dict[Buffer, Pointer]:
    """A pointer for each buffer, to the first element that the kernel touches.

    Offsets in the source count from there, so kernels that differ only in where a slice starts share a
    source.
    """
    bases: dict[Buffer, int] = {}
    for access in kernel.accesses():
        start = access.buffer.offset(access.point).constant
        bases[access.buffer] = min(start, bases.get(access.buffer, start), key=estimate)
    written = {store.buffer for store in kernel.stores}
    counts = {False: 0, True: 0}
    pointers = {}
    for buffer, base in bases.items():
        writes = buffer in written
        pointers[buffer] = Pointer(f"{'out' if writes else 'in'}{counts[writes]}", base, writes)
        counts[writes] += 1
    return pointers


def relative_offset(access: Load | Store, pointer: Pointer) -> Index:
    """The element of `access`, counted from where `pointer` points."""
    return access.buffer.offset(access.point) - pointer.base
