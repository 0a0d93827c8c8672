"""Chooses the tile of a kernel whose programs compute producers with a halo."""

import math
from typing import NamedTuple

from workbench.codegen.cpu.halos import keeps_rings, print_halos, producers_of
from workbench.codegen.cpu.phases import widest_element
from workbench.codegen.operands import Printed
from workbench.ir.kernel import Kernel, Value, needed_by
from workbench.ir.sizes import divide_up
from workbench.planning.cost import Work
from workbench.planning.decisions import Ledger
from workbench.planning.halos import tile_rows
from workbench.planning.targets.cpu_choices import outruns_caches
from workbench.planning.targets.cpu_work import traffic_of
from workbench.runtime.host import host


class HaloKernel(NamedTuple):
    kernel: Kernel
    rows: int
    stream: bool
    work: Work

    def print(self) -> Printed:
        return print_halos(self.kernel, self.rows, host().vector_bytes, stream=self.stream)


def map_halos(kernel: Kernel, ledger: Ledger) -> HaloKernel:
    producers, extent, policy = producers_of(kernel), kernel.grid[0].extent, ledger.policy
    row_sizes = [math.prod(axis.extent for axis in producer.axes[1:]) for producer in producers]
    bytes_per_row = sum(
        size * producer.body.dtype.itemsize for size, producer in zip(row_sizes, producers, strict=True)
    )
    requested = ledger.requested(kernel.key, "tile")
    automatic = tile_rows(extent, bytes_per_row, policy, in_rings=keeps_rings(producers))
    rows = automatic if requested is None else int(requested)
    if not 0 < rows <= extent:
        raise ledger.impossible(kernel.key, "tile", f"it can be from 1 to {extent} rows")
    ledger.settle(kernel.key, "tile", rows, [max(rows // 2, 1), min(rows * 2, extent)])

    def per_element(values: list[Value]) -> float:
        return (
            (1 + sum(value.cost for value in needed_by(values, inside_products=False)))
            * widest_element(kernel)
            / 4
        )

    programs = divide_up(extent, rows)
    elements = max(math.prod(axis.extent for axis in store.axes) for store in kernel.stores)
    operations = elements * per_element([store.value for store in kernel.stores])
    for size, producer in zip(row_sizes, producers, strict=True):
        operations += (
            size * (extent + programs * (producer.after - producer.before)) * per_element([producer.body])
        )
    traffic = traffic_of(kernel)
    work = Work(operations, traffic, traffic, 1, 4 * len(kernel.values()), programs)
    return HaloKernel(
        kernel, rows, outruns_caches(kernel.stores, work, policy) and len(kernel.grid) > 1, work
    )
