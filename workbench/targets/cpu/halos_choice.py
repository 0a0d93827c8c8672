"""Chooses the tile of a kernel whose programs compute producers with a halo."""

import math
from typing import NamedTuple

from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.ledger import Ledger, describe_bytes
from workbench.ir.kernel import Kernel, Value, needed_by
from workbench.ir.printed import Printed
from workbench.ir.sizes import by_estimate, divide_up, estimate, round_up, upper_bound
from workbench.process.machine import Machine
from workbench.targets.cpu.common_choices import outruns_caches
from workbench.targets.cpu.halos import Producer, column_reach, keeps_rings, print_halos, producers_of
from workbench.targets.cpu.phases import widest_element
from workbench.targets.cpu.work import traffic_of

#: The rest is for the rows that are read from memory and written to it.
_RINGS_SHARE_OF_L1 = 0.6
#: In narrower strips, starting each row costs more than L1 saves.
_NARROWEST_STRIP_BYTES = 1536


class CpuHaloTiles:
    def rows(self, extent: int, bytes_per_row: int, policy: CostPolicy, *, in_rings: bool) -> int:
        """As many as leave each core a few programs and, without rings, keep all blocks in L2."""
        shared = divide_up(estimate(extent), 4 * policy.cores)
        return shared if in_rings else max(min(_cached_rows(bytes_per_row, policy), shared), 1)

    @by_estimate
    def objection(self, nbytes: int, bytes_per_row: int, halo_rows: int, policy: CostPolicy) -> str | None:
        if 2 * nbytes <= policy.l2_bytes:
            return "all of it fits in the cache"
        if (room := _cached_rows(bytes_per_row, policy)) <= halo_rows:
            return f"a row of {describe_bytes(bytes_per_row)} leaves room for only {room} in the cache"
        return None


def _cached_rows(bytes_per_row: int, policy: CostPolicy) -> int:
    return policy.l2_bytes * 3 // 4 // estimate(bytes_per_row)


class HaloKernel(NamedTuple):
    kernel: Kernel
    rows: int
    vector_bytes: int
    stream: bool
    work: Work
    strip: int

    def print(self) -> Printed:
        return print_halos(self.kernel, self.rows, self.vector_bytes, stream=self.stream, strip=self.strip)


def map_halos(kernel: Kernel, machine: Machine, ledger: Ledger) -> HaloKernel:
    producers, extent, policy = producers_of(kernel), kernel.grid[0].extent, ledger.policy
    row_sizes = [math.prod(axis.extent for axis in producer.axes[1:]) for producer in producers]
    bytes_per_row = sum(
        size * producer.body.dtype.itemsize for size, producer in zip(row_sizes, producers, strict=True)
    )
    requested = ledger.requested(kernel.key, "tile")
    automatic = CpuHaloTiles().rows(extent, bytes_per_row, policy, in_rings=keeps_rings(producers))
    rows = automatic if requested is None else int(requested)
    if not 0 < rows <= upper_bound(extent):
        raise ledger.impossible(kernel.key, "tile", f"it can be from 1 to {extent} rows")
    ledger.settle(kernel.key, "tile", rows, [max(rows // 2, 1), min(rows * 2, upper_bound(extent))])

    def per_element(values: list[Value]) -> float:
        return (
            (1 + sum(value.cost for value in needed_by(values, inside_products=False)))
            * widest_element(kernel)
            / 4
        )

    programs = divide_up(extent, rows)
    elements = max(estimate(math.prod(axis.extent for axis in store.axes)) for store in kernel.stores)
    operations = elements * per_element([store.value for store in kernel.stores])
    for size, producer in zip(row_sizes, producers, strict=True):
        operations += (
            size * (extent + programs * (producer.after - producer.before)) * per_element([producer.body])
        )
    traffic = traffic_of(kernel)
    work = Work(operations, traffic, traffic, 1, 4 * len(kernel.values()), programs)
    stream = outruns_caches(kernel.stores, work, policy) and len(kernel.grid) > 1
    strip = _choose_strip(kernel, producers, machine, ledger) if column_reach(kernel) else 0
    return HaloKernel(kernel, rows, machine.vector_bytes, stream, work, strip)


def _choose_strip(kernel: Kernel, producers: list[Producer], machine: Machine, ledger: Ledger) -> int:
    """How many columns a program takes at a time, or 0 for all of them."""
    extent, element = kernel.grid[1].extent, widest_element(kernel)
    ring_bytes = extent * sum(producer.kept * producer.body.dtype.itemsize for producer in producers)
    strips = divide_up(ring_bytes, int(_RINGS_SHARE_OF_L1 * machine.l1))
    narrow = min(round_up(divide_up(extent, strips), 4 * machine.vector_bytes // element), extent)
    pays = ring_bytes > machine.l1 and narrow * element >= _NARROWEST_STRIP_BYTES
    requested = ledger.requested(kernel.key, "tile_columns")
    columns = int(requested) if requested is not None else narrow if pays else extent
    if not 0 < columns <= extent:
        raise ledger.impossible(kernel.key, "tile_columns", f"it can be from 1 to {extent} columns")
    ledger.settle(kernel.key, "tile_columns", columns, [narrow, extent])
    return columns % extent
