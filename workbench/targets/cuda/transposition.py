"""Stages a transposition through shared memory, so that both its loads and its stores are coalesced.

A block takes a square tile. Its threads first run along the axis in which the staged operands are contiguous,
and after a barrier along the one in which the results are.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from workbench.decisions.cost import Work
from workbench.ir.index import Axis
from workbench.ir.kernel import Load, Store, axes_of
from workbench.ir.printed import Printed
from workbench.ir.sizes import divide_up, estimate
from workbench.ir.stages import Stage, walk
from workbench.targets.cuda.mapping import WARP, CudaMapping
from workbench.targets.cuda.printer import CudaPrinter
from workbench.targets.printing.conventions import memory_type
from workbench.targets.printing.grid import grid_position

_TILE, _THREADS = WARP, 256
_ROWS_AT_ONCE = _THREADS // _TILE

#: A narrower axis would leave most of a tile's threads idle.
_NARROWEST = 8

#: Of the 48 kB that a block may declare. More would also keep other blocks off the multiprocessor.
_MOST_SHARED_BYTES = 36 << 10

_INSTRUCTIONS_PER_STAGED_LOAD = 8


class Transposition(NamedTuple):
    flat: CudaMapping  # one thread for each element, in no particular order
    read: Axis  # along which the staged loads are contiguous
    written: Axis
    staged: tuple[Load, ...]

    def tiles_along(self, axis: Axis) -> int:
        return divide_up(axis.extent, _TILE) if axis in (self.read, self.written) else axis.extent

    @property
    def tiles(self) -> int:
        return math.prod(map(self.tiles_along, self.flat.kernel.grid))

    @property
    def work(self) -> Work:
        kernel = self.flat.kernel
        moved = sum(
            estimate(math.prod(axis.extent for axis in axes_of(access.point)))
            * access.buffer.type.dtype.itemsize
            for access in kernel.accesses()
        )
        each = sum(value.cost for value in kernel.values()) + _INSTRUCTIONS_PER_STAGED_LOAD * len(self.staged)
        tiles = estimate(self.tiles)
        return Work(each * tiles * _TILE**2, moved, moved, 1, len(kernel.values()), tiles / 2)

    def print(self) -> Printed:
        return _TilePrinter(self).print()


def find_transposition(flat: CudaMapping) -> Transposition | None:
    """For a kernel without loops, some of whose loads run across its stores."""
    kernel = flat.kernel
    if flat.has_loops or any(store.scatters for store in kernel.stores):
        return None
    written = _contiguous_axis(kernel.stores[0], kernel.grid)
    across = {
        load: axis
        for load in kernel.loads()
        if written in axes_of(load.point)
        and (axis := _contiguous_axis(load, kernel.grid)) not in (None, written)
    }
    if written is None or not across:
        return None
    read = next(iter(across.values()))
    assert read is not None
    staged, room = [], _MOST_SHARED_BYTES
    for load, axis in across.items():
        room -= _TILE * (_TILE + 1) * load.buffer.type.dtype.itemsize
        if axis == read and room >= 0:
            staged.append(load)
    return Transposition(flat, read, written, tuple(staged))


def _contiguous_axis(access: Load | Store, grid: tuple[Axis, ...]) -> Axis | None:
    offset = access.buffer.offset(access.point)
    wide = (axis for axis in reversed(grid) if estimate(axis.extent) >= _NARROWEST)
    return next((axis for axis in wide if offset.is_affine and offset.factor_of(axis) in (1, -1)), None)


class _TilePrinter(CudaPrinter):
    def __init__(self, transposition: Transposition) -> None:
        super().__init__(transposition.flat)
        self.transposition = transposition
        self.threads, self.blocks, self.parameters = _THREADS, transposition.tiles, {}
        self.tile_elements: dict[Load | Store, str] = {}

    def _print_program(self) -> None:
        code, (flat, read, written, staged) = self.code, self.transposition
        tiles = {load: code.fresh("tile") for load in staged}
        for load, tile in tiles.items():  # the odd length spreads a column over all the banks
            self.line(f"__shared__ {memory_type(load.buffer.type.dtype)} {tile}[{_TILE}][{_TILE + 1}];")
        self.line("const Offset program = blockIdx.x;")
        self.line(f"const int lane = threadIdx.x % {_TILE};")
        for axis in flat.kernel.grid:
            position = grid_position(self.helpers, flat.kernel.grid, axis, self.transposition.tiles_along)
            if axis in (read, written):
                self.line(f"const Offset {code.name(axis)}_first = {position} * {_TILE};")
            else:
                self.line(f"const Offset {code.name(axis)} = {position};")
        with self._each_point(read, written):
            for load, tile in tiles.items():
                self.line(f"{tile}[row][lane] = {self._element(load)};")
        self.line("__syncthreads();")
        self.tile_elements = {load: f"{tile}[lane][row]" for load, tile in tiles.items()}
        with self._each_point(written, read):
            self.print_items([item for item, _ in walk(flat.body) if not isinstance(item, Stage)])

    @contextmanager
    def _each_point(self, along: Axis, down: Axis) -> Iterator[None]:
        first, second = self.code.name(along), self.code.name(down)
        self.line("#pragma unroll")
        with self.code.out.block(f"for (int pass = 0; pass < {_TILE // _ROWS_AT_ONCE}; pass++)"):
            self.line(f"const int row = pass * {_ROWS_AT_ONCE} + threadIdx.x / {_TILE};")
            self.line(f"const Offset {first} = {first}_first + lane, {second} = {second}_first + row;")
            self.line(f"if ({first} >= {along.extent} || {second} >= {down.extent}) continue;")
            yield

    def _element(self, access: Load | Store, pack_axis: Axis | None = None) -> str:
        return self.tile_elements.get(access) or super()._element(access, pack_axis)
