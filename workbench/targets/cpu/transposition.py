"""Prints a pointwise kernel that reads some arrays across their rows, one tile at a time."""

import math
from typing import NamedTuple

from workbench.ir.index import Axis
from workbench.ir.kernel import Fold, Kernel, Load, Running, Value
from workbench.ir.printed import Printed
from workbench.ir.sizes import divide_up
from workbench.targets.cpu.phases import Phases, widest_element
from workbench.targets.cpu.strides import LONGEST_SHUFFLED_STRIDE

#: The side of a tile: several cache lines in a row either way, and small enough for L1.
_SIDE_BYTES = 256


class Transposition(NamedTuple):
    """A pointwise kernel in which some loads are transposed, tile by tile, before they are used."""

    kernel: Kernel
    row: Axis
    crossing: list[Value]  # loads that jump along the grid's last axis, and are contiguous along `row`

    @staticmethod
    def of(kernel: Kernel) -> "Transposition | None":
        values = kernel.values()
        if any(isinstance(value.action, Fold | Running) for value in values) or len(kernel.grid) < 2:
            return None
        column = kernel.grid[-1]
        if (
            any(store.axes != kernel.grid for store in kernel.stores)
            or column.extent <= LONGEST_SHUFFLED_STRIDE
        ):
            return None
        offsets = {v: v.action.buffer.offset(v.action.point) for v in values if isinstance(v.action, Load)}
        jumping = [
            v
            for v, o in offsets.items()
            if o.is_affine and abs(o.factor_of(column)) > LONGEST_SHUFFLED_STRIDE
        ]
        for row in reversed(kernel.grid[:-1]):
            crossing = [value for value in jumping if offsets[value].factor_of(row) == 1]
            if crossing and row.extent > LONGEST_SHUFFLED_STRIDE:
                return Transposition(kernel, row, crossing)
        return None

    @property
    def tiles(self) -> dict[Axis, int]:
        size = max(widest_element(self.kernel), 4)
        return {self.row: _SIDE_BYTES // size, self.kernel.grid[-1]: _SIDE_BYTES // size}

    @property
    def program_counts(self) -> dict[Axis, int]:
        batch = {axis: axis.extent for axis in self.kernel.grid if axis not in self.tiles}
        return {**batch, **{axis: divide_up(axis.extent, size) for axis, size in self.tiles.items()}}

    def print(self, vector_bytes: int, *, stream: bool) -> Printed:
        axes = self.row, self.kernel.grid[-1]
        phases = Phases(
            self.kernel, vector_bytes, tuple(axis for axis in self.kernel.grid if axis not in axes)
        )
        lanes = min(phases.lanes, 16)
        stream = stream and axes[1].extent % phases.lanes == 0  # or else no row would be aligned
        with phases.code.block("for (int64_t program = begin; program < end; program++)"):
            phases.enter_program(self.program_counts, self.tiles)
            phases.frame.local_blocks = {
                load: phases.transposed_block("turned", load, axes, lanes, lanes) for load in self.crossing
            }
            # Rows of a tile are too short for the hardware to prefetch, so ask for the next tile's.
            stores = [store._replace(axes=axes) for store in self.kernel.stores]
            phases.phase(
                stores, stream=stream, prefetches=phases.prefetches_for(stores, _SIDE_BYTES, stream=stream)
            )
        return phases.frame.printed(phases.code, math.prod(self.program_counts.values()))
