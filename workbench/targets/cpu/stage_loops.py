"""Prints the loops around a stage's body: whole passes of interleaved vectors, and the partial ones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from workbench.ir.sizes import divide_up, divides, is_fixed, smaller, upper_bound
from workbench.ir.stages import Stage
from workbench.targets.cpu.emission import CpuEmission, Lanes
from workbench.targets.cpu.folds import Accumulator
from workbench.targets.cpu.frame import Frame, TileRange
from workbench.targets.cpu.strides import InnerRow
from workbench.targets.printing.conventions import PLAIN_TERMS
from workbench.targets.printing.grid import grid_position
from workbench.targets.printing.operands import relative_offset


class StageLoops(NamedTuple):
    """The C loops that run one stage. A vector loop may need several, for its start, middle and end."""

    code: CpuEmission
    frame: Frame
    stage: Stage
    body: Callable[[], None]  # prints the stage's body, for the current lanes
    begin_pass: Callable[[], None]  # prints what comes first in a pass of known length
    sums: Sequence[Accumulator]  # the compensated ones, which must be flushed now and then

    def print(self) -> None:
        stage, grid = self.stage, self.code.mapping.loops.kernel.grid
        if stage.axis in self.frame.tile_ranges:
            self._tile_range(self.frame.tile_ranges[stage.axis])
        elif not stage.parallel:
            self._whole_axis()
        elif stage.axis == grid[0]:
            with self.code.block("for (int64_t program = begin; program < end; program++)"):
                self._grid_axis()
        else:
            self._grid_axis()

    @property
    def _name(self) -> str:
        return self.code.axis(self.stage.axis)

    @property
    def _span(self) -> int:
        """The points in one whole pass."""
        return self.code.mapping.width * self.code.mapping.interleave

    @property
    def _in_vectors(self) -> bool:
        return self.code.lanes is None and self.stage.axis in self.code.mapping.lane_axes

    def _grid_axis(self) -> None:
        code, mapping, axis, name = self.code, self.code.mapping, self.stage.axis, self._name
        grid = mapping.loops.kernel.grid
        if axis == mapping.tiled_axis and axis != grid[0] and mapping.programs_along(axis) == 1:
            self._whole_axis()
            return
        position = grid_position(code.helpers, grid, axis, mapping.programs_along)
        if axis != mapping.tiled_axis:
            code.declare_index(name, position)
            self.body()
        else:
            # The outermost extent is an argument, so that another batch size needs no other source.
            self.frame.parameters = (axis.extent,)
            code.out.line(f"int64_t {name} = {position} * {mapping.tile};")
            code.declare_index("stop", code.minimum(f"{name} + {mapping.tile}", "parameters[0]"))
            is_ragged = not divides(self._span, axis.extent)
            self._vectors_until("stop", whole=upper_bound(axis.extent) >= self._span, ragged=is_ragged)

    def _tile_range(self, tile_range: TileRange) -> None:
        """A loop over the part of an axis that belongs to the tile at hand."""
        code, extent, name, span = self.code, self.stage.axis.extent, self._name, self._span
        with code.block():
            code.out.line(f"int64_t {name} = {tile_range.start};")
            if self._in_vectors and (row := code.mapping.inner_row_of(self.stage)):
                self._inner_rows(row, tile_range.stop)
            elif self._in_vectors:
                ragged = bool(extent % span or tile_range.size % span or not tile_range.regular)
                self._vectors_until(
                    tile_range.stop,
                    whole=upper_bound(smaller(tile_range.size, extent)) >= span,
                    ragged=ragged,
                )
            else:
                self._pass(f"for (; {name} < {tile_range.stop}; {name}++)", None)
        self._flush()

    def _inner_rows(self, row: InnerRow, stop: str) -> None:
        """Loops run by run (see `InnerRow`). No vector spans two, so no lane needs a division."""
        code, name, number = self.code, self._name, self.code.axis(row.number)
        with code.block(f"while ({name} < {stop})"), code.within(row):
            code.declare_index(number, code.call("index_quotient", name, row.length))
            code.declare_index("run_stop", code.minimum(stop, f"({number} + 1) * {row.length}"))
            if upper_bound(row.length) >= self._span:
                self._whole_passes("run_stop")
            self._ragged_end("", "run_stop")
            code.out.line(f"{name} = run_stop;")

    def _whole_axis(self) -> None:
        """With a fixed extent, the C compiler knows which lanes of the last vector are live."""
        code, mapping, axis, name = self.code, self.code.mapping, self.stage.axis, self._name
        if self._in_vectors and self._needs_peeling():
            with code.block():
                code.out.line(f"int64_t {name} = 0;")
                self._peeled_loop(str(axis.extent))
            return
        lanes, span = (Lanes(axis, mapping.interleave), self._span) if self._in_vectors else (None, 1)
        passes, rest = divmod(axis.extent, span)
        whole = passes * span

        advance = f"{name} += {span}" if span > 1 else f"{name}++"
        in_blocks = bool(self.sums) and upper_bound(passes) > PLAIN_TERMS
        if in_blocks:
            first, size = f"{name}_block", PLAIN_TERMS * span
            with code.block(f"for (int64_t {first} = 0; {first} < {whole}; {first} += {size})"):
                stop = code.minimum(f"{first} + {size}", whole) if whole % size else f"{first} + {size}"
                self._pass(f"for (int64_t {name} = {first}; {name} < {stop}; {advance})", lanes)
                self._flush()
        elif passes:
            self._pass(f"for (int64_t {name} = 0; {name} < {whole}; {advance})", lanes)

        if not is_fixed(rest) or (rest > mapping.width and upper_bound(passes) > 1):
            self._ragged_end(f"int64_t {name} = {whole}", str(axis.extent))
        elif rest:
            live = rest % mapping.width
            with code.block("", Lanes(axis, divide_up(rest, mapping.width), live or None)):
                code.declare_index(name, str(whole))
                self.begin_pass()
                self.body()
        if rest or not in_blocks:
            self._flush()

    def _vectors_until(self, stop: str, *, whole: bool, ragged: bool) -> None:
        """Loops from the current value of the axis's variable up to `stop`.

        `whole` says whether a whole pass can occur, and `ragged` whether a partial one can.
        """
        if whole and self._needs_peeling():
            self._peeled_loop(stop)
            return
        if whole:
            self._whole_passes(stop)
        if ragged:
            self._ragged_end("", stop)

    def _needs_peeling(self) -> bool:
        return bool(self._aligned_address() or self.code.mapping.interior_of(self.stage))

    def _aligned_address(self) -> str | None:
        """C for the address, in elements, of the store whose vectors should be aligned, if there is one."""
        store = self.code.mapping.aligning_store(self.stage)
        if store is None:
            return None
        pointer = self.frame.pointers[store.buffer]
        address = f"(uint64_t)&{pointer.name}[{self.code.index(relative_offset(store, pointer))}]"
        return f"{address} / sizeof *{pointer.name}"

    def _peeled_loop(self, stop: str) -> None:
        """Whole passes run where stores are aligned and loads meet no edge; single vectors do the rest.

        In the source, `room` counts the lanes up to the next boundary, so one single vector gets there.
        """
        code, name, width = self.code, self._name, self.code.mapping.width
        address, interior = self._aligned_address(), code.mapping.interior_of(self.stage)
        with code.block(f"while ({name} < {stop})"):
            conditions, room, end = [], str(width), stop
            if address:
                code.declare_index("room", f"{width} - {address} % {width}")
                conditions, room = [f"room == {width}"], "room"
            if interior:
                conditions.append(f"{name} >= {interior.start}")
                end = code.minimum(stop, interior.stop)
            with code.within(interior):
                self._whole_passes(end, f"if ({' && '.join(conditions)}) ")
            with code.block(f"if ({name} < {stop})", Lanes(self.stage.axis, 1, "live")):
                code.declare_index("live", code.minimum(f"{stop} - {name}", room))
                self.body()
                code.out.line(f"{name} += live;")

    def _whole_passes(self, stop: str, condition: str = "") -> None:
        name, span = self._name, self._span
        header = f"{condition}for (; {name} + {span} <= {stop}; {name} += {span})"
        self._pass(header, Lanes(self.stage.axis, self.code.mapping.interleave))

    def _pass(self, header: str, lanes: Lanes | None) -> None:
        with self.code.block(header, lanes):
            self.begin_pass()
            self.body()

    def _ragged_end(self, start: str, stop: str) -> None:
        """Loops over what whole passes leave, one partial vector at a time, which keeps the source short."""
        code, name, width = self.code, self._name, self.code.mapping.width
        with code.block(
            f"for ({start}; {name} < {stop}; {name} += {width})", Lanes(self.stage.axis, 1, "live")
        ):
            code.declare_index("live", code.minimum(f"{stop} - {name}", width))
            self.body()

    def _flush(self) -> None:
        for accumulator in self.sums:
            accumulator.flush()
