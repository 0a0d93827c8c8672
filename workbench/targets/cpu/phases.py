"""Prints kernels whose programs each own a tile, and work on it in *phases*.

A phase is an ordinary nest of loops over the tile's range of each axis. It leaves its results in *local
blocks*, which are small arrays in the thread's scratch, for later phases to read.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from workbench.ir.dtypes import DType, TensorType, compute_dtype, row_major_strides
from workbench.ir.graph import Origin
from workbench.ir.index import Axis, Index
from workbench.ir.kernel import Buffer, Kernel, Load, Store, Value
from workbench.ir.sizes import divides, estimate, round_up
from workbench.targets.cpu.emission import CpuEmission
from workbench.targets.cpu.frame import Frame, TileRange
from workbench.targets.cpu.mapping import CpuMapping, Loops
from workbench.targets.cpu.prefetch import Prefetch, leading_accesses
from workbench.targets.cpu.printer import CpuPrinter
from workbench.targets.cpu.register_transpose import print_register_transpose
from workbench.targets.printing.conventions import memory_type, passed
from workbench.targets.printing.operands import Pointer, relative_offset

#: Added to the rows of a local block, so that they do not all fall into the same cache sets.
_PADDING_BYTES = 64

#: A phase with more operations than this interleaves fewer vectors.
_MOST_COST_FOR_FULL_INTERLEAVE = 200


def widest_element(kernel: Kernel) -> int:
    """The size in bytes of the kernel's widest value. It sets the number of lanes for all phases."""
    return max((compute_dtype(value.dtype).itemsize for value in kernel.values() if value.axes), default=4)


class Phases:
    def __init__(self, kernel: Kernel, vector_bytes: int, bound: tuple[Axis, ...] = ()) -> None:
        """`bound` are the axes that have one value throughout a program."""
        self.frame, self.bound = Frame(kernel), bound
        self.base_mapping = CpuMapping(
            Loops(kernel), frozenset(), vector_bytes, least_element_bytes=widest_element(kernel)
        )
        self.code = CpuEmission(self.base_mapping)
        self.line = self.code.out.line
        self.lanes = vector_bytes // widest_element(kernel)

    def range_of(self, axis: Axis) -> TileRange:
        """The part of `axis` that loops cover at this point of the source."""
        return self.frame.tile_ranges.get(axis) or TileRange("0", str(axis.extent), axis.extent)

    def new_range(self, axis: Axis, size: int) -> TileRange:
        stem = f"{self.code.axis(axis)}_{self.code.temporary()}"
        return TileRange(f"{stem}_start", f"{stem}_stop", size)

    def enter_tile(self, axis: Axis, number: str, size: int) -> TileRange:
        """Narrow `axis` to this program's part of it."""
        tile_range = self.frame.tile_ranges[axis] = self.new_range(axis, size)
        self.code.declare_index(tile_range.start, f"{number} * {size}")
        self._end_range(tile_range, str(axis.extent))
        return tile_range

    @contextmanager
    def blocks(self, axis: Axis, size: int) -> Iterator[TileRange]:
        """A loop that narrows `axis` to one block after another."""
        whole, tile_range, enclosing = self.range_of(axis), self.new_range(axis, size), self.frame.tile_ranges
        start = tile_range.start
        with self.code.block(
            f"for (int64_t {start} = {whole.start}; {start} < {whole.stop}; {start} += {size})"
        ):
            self._end_range(tile_range, whole.stop)
            self.frame.tile_ranges = {**enclosing, axis: tile_range}
            yield tile_range
        self.frame.tile_ranges = enclosing

    def _end_range(self, tile_range: TileRange, stop: str) -> None:
        end = self.code.minimum(f"{tile_range.start} + {tile_range.size}", stop)
        self.code.declare_index(tile_range.stop, end)

    def local_block(
        self,
        stem: str,
        dtype: DType,
        axes: Sequence[Axis],
        multiple: int = 1,
        padded: bool = True,
        ring: int | None = None,
        is_panel: bool = False,
    ) -> Load:
        """Declares a block for the current ranges of `axes`, indexed by the axes' own coordinates.

        Rows are rounded up to a `multiple` of elements. With `ring`, the block holds only that many of the
        latest rows, wherever the range of the first axis lies.
        """
        shape = [self.range_of(axis).size for axis in axes]
        point, tile_ranges = list(map(Index.of, axes)), [self.frame.tile_ranges.get(axis) for axis in axes]
        if ring:
            shape[0], point[0], tile_ranges[0] = ring, point[0] % ring, None
        if len(shape) > 1:
            shape[-1] = round_up(shape[-1], multiple) + padded * _PADDING_BYTES // dtype.itemsize
        strides = row_major_strides(tuple(shape))
        storage = self.frame.allocate(f"{stem}_block", dtype, math.prod(shape))
        if is_panel and not divides(self.lanes, axes[-1].extent):
            # Whole vectors of it are multiplied. Stray bits past the last column could be denormals, which
            # take a hundred times as long.
            self.frame.clear(storage, math.prod(shape) * dtype.itemsize)
        name = storage.replace("_block", "")
        starts = (f" - {part.start} * {n}" for part, n in zip(tile_ranges, strides, strict=True) if part)
        self.line(f"{memory_type(dtype)} *const {name} = {storage}{''.join(starts)};")
        buffer = Buffer(Origin(0), TensorType(tuple(axis.extent for axis in axes), dtype), strides)
        self.frame.pointers[buffer] = Pointer(name, 0, True)
        return Load(buffer, tuple(point))

    def transposed_block(
        self, stem: str, value: Value, axes: tuple[Axis, Axis], lanes: int, multiple: int
    ) -> Load:
        """A block of `value`, which is contiguous down its columns: read that way, then transposed."""
        row, column = axes
        rows, columns, enclosing = self.range_of(row), self.range_of(column), self.frame.tile_ranges
        # Whole squares of `lanes` by `lanes` are moved, so both blocks have room for them.
        rounded = {
            axis: self.range_of(axis)._replace(size=round_up(self.range_of(axis).size, lanes))
            for axis in axes
        }
        self.frame.tile_ranges = {**enclosing, **rounded}
        block = self.local_block(stem, value.dtype, axes, multiple, padded=False, is_panel=multiple > lanes)
        untransposed = self.local_block("unturned", value.dtype, (column, row))
        self.frame.tile_ranges = enclosing

        source = value.action
        offset = source.buffer.offset(source.point) if isinstance(source, Load) else None
        header = ""
        if isinstance(source, Load) and offset and offset.is_affine and offset.factor_of(row) == 1:
            # Whole squares of a plain array are transposed from where they lie. The last ones may overlap.
            with self.code.block(
                f"if ({' && '.join(f'{w.stop} - {w.start} >= {lanes}' for w in (rows, columns))})"
            ):
                self._transpose(source, block, axes, lanes, offset.factor_of(column) * columns.size)
            if all(number % lanes == 0 for number in (row.extent, column.extent, rows.size, columns.size)):
                return block
            header = "else"
        with self.code.block(header):
            self.fill((untransposed, value))
            self._transpose(untransposed, block, axes, lanes)
        return block

    def _transpose(
        self, source: Load, target: Load, axes: tuple[Axis, Axis], lanes: int, ahead: int = 0
    ) -> None:
        rows, columns = map(self.range_of, axes)
        element = memory_type(target.buffer.type.dtype)
        strides = source.buffer.offset(source.point).factor_of(axes[1]), target.buffer.strides[0]
        name = "transpose_{}_from_{}_to_{}_{}".format(element, *map(self.frame.tag, (*strides, ahead)))
        sizes = self.frame.sizes_for(*strides, ahead)
        self.frame.functions[name] = print_register_transpose(
            self.code.helpers, name, element, lanes, *strides, ahead, sizes
        )
        at = dict(zip(axes, ("row", "column"), strict=True))
        if source.buffer in self.frame.operands:  # which has no room past its end
            at = {
                axis: self.code.minimum(name, f"{self.range_of(axis).stop} - {lanes}")
                for axis, name in at.items()
            }
        self.line(f"for (int64_t column = {columns.start}; column < {columns.stop}; column += {lanes})")
        self.line(f"    for (int64_t row = {rows.start}; row < {rows.stop}; row += {lanes})")
        self.line(f"        {name}({self.address(source, at)}, {self.address(target, at)}{passed(sizes)});")

    def enter_program(self, program_counts: dict[Axis, int], tiles: dict[Axis, int]) -> None:
        """Find this program's place. `program_counts` counts the programs along each axis, slowest first."""
        counts, call = list(program_counts.values()), self.code.call
        for number, (axis, count) in enumerate(program_counts.items(), 1):
            stride = math.prod(counts[number:])
            position = call("index_remainder", call("index_quotient", "program", stride), count)
            if axis in tiles:
                self.enter_tile(axis, position, tiles[axis])
            else:
                self.code.declare_index(self.code.axis(axis), position)

    def address(self, load: Load, at: dict[Axis, str]) -> str:
        """C for the address of `load`, where each axis in `at` has the value of that C expression."""
        pointer = self.frame.pointers[load.buffer]
        with self.code.renamed(at):
            return f"&{pointer.name}[{self.code.index(relative_offset(load, pointer))}]"

    def phase(
        self,
        stores: Sequence[Store],
        *,
        stream: bool = False,
        prefetches: Sequence[Prefetch] = (),
        aligns: bool = False,
    ) -> None:
        """Prints the loops that carry out `stores` over the current ranges. With `aligns`, those are long."""
        loops = Loops(
            Kernel("", (), tuple(stores)), bound=self.bound, given=frozenset(self.frame.local_blocks)
        )
        lane_axes = loops.leaf_axes()
        if len(lane_axes) > 1:
            lane_axes -= {store.axes[0] for store in stores if store.axes}
        mapping = replace(
            self.base_mapping,
            loops=loops,
            lane_axes=lane_axes,
            stream=stream,
            aligns=aligns or lane_axes.isdisjoint(self.frame.tile_ranges),
        )
        vectors = max((estimate(self.range_of(axis).size) for axis in lane_axes), default=0) // mapping.width
        most = 2 if sum(value.cost for value in loops.values) > _MOST_COST_FOR_FULL_INTERLEAVE else 4
        self.code.mapping = replace(mapping, interleave=max(n for n in (1, 2, most) if n <= max(vectors, 1)))
        with self.code.block():
            CpuPrinter(self.code, self.frame, prefetches).print()
        self.code.mapping = self.base_mapping

    def prefetches_for(self, stores: Sequence[Store], ahead: int, *, stream: bool = False) -> list[Prefetch]:
        """Asks `ahead` bytes early for the memory that a phase with these stores would walk through."""
        kernel = Kernel("", (), tuple(stores))
        loads = (value.action for value in Loops(kernel, given=frozenset(self.frame.local_blocks)).values)
        accesses: list[Load | Store] = [action for action in loads if isinstance(action, Load)]
        accesses += [] if stream else stores
        in_memory = [access for access in accesses if access.buffer in self.frame.operands]
        return [
            Prefetch(access, ahead // access.buffer.type.dtype.itemsize)
            for lane in dict.fromkeys(store.axes[-1] for store in stores if store.axes)
            for access in leading_accesses(in_memory, lane)
        ]

    def fill(self, *assignments: tuple[Load, Value]) -> None:
        """One phase that computes each value throughout its local block."""
        self.phase([Store(to.buffer, to.point, value, _axes_in(to)) for to, value in assignments])


def _axes_in(load: Load) -> tuple[Axis, ...]:
    return tuple(axis for index in load.point for axis in index.axes)
