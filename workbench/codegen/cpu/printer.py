"""Prints a mapped kernel as C."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import assert_never

import numpy as np

from workbench.codegen.comments import cite
from workbench.codegen.cpu import accesses
from workbench.codegen.cpu.accesses import Place
from workbench.codegen.cpu.emission import (
    Emission,
    Lanes,
    as_vector,
    element_type,
    literal,
)
from workbench.codegen.cpu.expressions import spell_cast, spell_operation
from workbench.codegen.cpu.folds import BLOCK, Accumulator
from workbench.codegen.cpu.frame import Frame, Window
from workbench.codegen.cpu.mapping import Mapping
from workbench.codegen.cpu.prefetch import Prefetch, plan_prefetches
from workbench.codegen.operands import Printed, relative_offset
from workbench.ir.dtypes import compute_dtype, row_major_strides
from workbench.ir.graph import SourceLine
from workbench.ir.index import Index
from workbench.ir.index_map import flatten
from workbench.ir.kernel import (
    Buffer,
    Fold,
    Inside,
    Load,
    Position,
    Product,
    Running,
    Store,
    Tabulated,
    Value,
)
from workbench.ir.primitives import Cast, Constant, Elementwise, identity_of
from workbench.ir.stages import Accumulate, Define, Recall, Scratch, Stage, Step


def print_kernel(mapping: Mapping) -> Printed:
    frame = Frame(mapping.loops.kernel)
    code = Emission(mapping)
    StepPrinter(code, frame).print()
    if mapping.stream:
        code.out.line("stream_fence();")
    return frame.finish(code, mapping.programs)


class StepPrinter:
    """Prints the loops of `code.mapping`: a whole kernel, or one phase of a kernel with matrix tiles."""

    def __init__(self, code: Emission, frame: Frame, prefetches: Sequence[Prefetch] = ()) -> None:
        """`prefetches` are for every vector loop, unless the mapping plans its own."""
        self.code, self.frame = code, frame
        self.mapping, self.kernel = code.mapping, code.mapping.loops.kernel
        self.read_offsets: dict[Buffer, list[Index]] = defaultdict(list)
        for value in self.mapping.loops.values:
            if isinstance(value.action, Load):
                self.read_offsets[value.action.buffer].append(self._place(value.action).offset)
        self.prefetching: Stage | None
        self.prefetches: Sequence[Prefetch]
        self.prefetching, self.prefetches = (
            plan_prefetches(self.mapping) if self.mapping.prefetch else (None, prefetches)
        )
        self.accumulators: dict[Value, Accumulator] = {}
        self.scratch: dict[Scratch, str] = {}
        self.cited: SourceLine | None = None

    def print(self) -> None:
        self._steps(self.mapping.loops.body)

    def _steps(self, steps: Sequence[Step]) -> None:
        for step in steps:
            match step:
                case Define():
                    self._define(step)
                case Recall(scratch):
                    self._declare(scratch.value, lambda copy, scratch=scratch: self._recall(scratch, copy))
                case Accumulate(fold):
                    self.accumulators[fold].take()
                case Stage():
                    self._stage(step)
                case Store():
                    pass  # below, where those of one record can go together
                case _:
                    assert_never(step)
        self._stores([step for step in steps if isinstance(step, Store)])

    # Values

    def _define(self, step: Define) -> None:
        value = step.value
        if isinstance(value.action, Constant):
            return  # spelled where it is used
        if isinstance(value.action, Elementwise | Cast | Fold | Running):
            self._cite(value.origin.line)
        self._declare(value, lambda copy: self._expression(value, copy))
        for scratch in step.keep:
            for copy in self.code.copies(value):
                self._keep(scratch, copy)

    def _declare(self, value: Value, expression: Callable[..., str]) -> None:
        code = self.code
        for copy in code.copies(value):
            text = expression(copy)
            code.out.line(f"const {code.type(value)} {code.name(value, copy)} = {text};")

    def _cite(self, line: SourceLine | None) -> None:
        if line and line != self.cited:
            self.cited = line
            self.code.out.line(cite(line))

    def _expression(self, value: Value, copy: int) -> str:
        code, action, width = self.code, value.action, self.code.width(value)
        match action:
            case Load() if value in self.frame.tiles:
                return accesses.load(code, self._place(self.frame.tiles[value]), copy)
            case Load():
                return accesses.load(code, self._place(action), copy, self.read_offsets[action.buffer])
            case Product() | Tabulated():
                return accesses.load(code, self._place(self.frame.tiles[value]), copy)
            case Position(index, dtype):
                return accesses.position(code, index, dtype, copy)
            case Inside(index, extent):
                return accesses.inside(code, index, extent, copy)
            case Elementwise(name):
                operands = [code.operand(operand, copy, width) for operand in value.operands]
                return spell_operation(name, value.operands[-1].dtype, width, operands)
            case Cast():
                (source,) = value.operands
                return spell_cast(action, source.dtype, width, code.operand(source, copy, width))
            case Fold():
                return self.accumulators[value].results()[copy]
            case Running(combiner):
                carried = f"{code.name(value, copy)}_so_far"
                term = code.operand(value.operands[0], copy, width)
                combined = spell_operation(
                    combiner, value.dtype, width, [as_vector(code.type(value), carried), term]
                )
                return (
                    f"({carried} = {combined})"
                    if width > 1
                    else as_vector(code.type(value), f"{carried} = ({combined})[0]")
                )
            case Constant():
                return code.operand(value, copy, width)
            case _:
                assert_never(action)

    # Memory

    def _place(self, access: Load | Store) -> Place:
        pointer = self.frame.pointers[access.buffer]
        streams = isinstance(access, Store) and self.mapping.streams(access)
        return Place(pointer.name, relative_offset(access, pointer), access.buffer.type.dtype, streams)

    def _stores(self, stores: Sequence[Store]) -> None:
        code, lanes = self.code, self.code.lanes
        records: dict[object, list[Store]] = defaultdict(list)
        for store in stores:
            records[store.buffer, self._place(store).offset.terms].append(store)
        for fields in records.values():
            fields.sort(key=lambda store: self._place(store).offset.constant)
            places = [self._place(store) for store in fields]
            offset, width = places[0].offset, code.width(places[0].offset)
            whole_records = (
                lanes is not None
                and accesses.is_shuffled(len(fields), width)
                and accesses.slope_of(offset, lanes.axis) == (len(fields), ())
                and all(place.offset is offset + field for field, place in enumerate(places))
            )
            for copy in range(lanes.copies if lanes else 1):
                if lanes and not code.varies(offset):
                    self._store_last_lane(fields[0], places[0], copy)
                    continue
                vectors = [code.operand(store.value, copy, width) for store in fields]
                if whole_records and lanes and not lanes.live(copy):
                    accesses.store_records(code, places[0], copy, vectors)
                else:
                    for place, vector in zip(places, vectors, strict=True):
                        accesses.store(code, place, copy, vector)

    def _store_last_lane(self, store: Store, place: Place, copy: int) -> None:
        """All lanes of a scatter go to one element, and the last write wins."""
        assert self.code.lanes is not None
        width = self.mapping.width
        lane = f"{self.code.lanes.live(copy) or width} - 1"
        last = f"{self.code.operand(store.value, copy, width)}[{lane}]"
        accesses.store(self.code, place, copy, f"splat_{element_type(place.dtype)}x1({last})")

    def _scratch_place(self, scratch: Scratch) -> tuple[Place, int]:
        """Where a kept value is. Under lanes that run across programs, each point holds all its lanes."""
        code = self.code
        across = code.lanes is not None and code.varies(scratch.value) and code.lanes.axis not in scratch.axes
        lanes = self.mapping.width * self.mapping.interleave if across else 1
        dtype = compute_dtype(scratch.value.dtype)
        if scratch not in self.scratch:
            self.scratch[scratch] = self.frame.allocate(
                f"kept_{code.stem(scratch.value)}_", dtype, scratch.size * lanes
            )
        strides = row_major_strides(tuple(axis.extent for axis in scratch.axes))
        offset = flatten(tuple(map(Index.of, scratch.axes)), strides) * lanes
        return Place(self.scratch[scratch], offset, dtype), lanes

    def _scratch_address(self, place: Place, copy: int) -> str:
        return f"&{place.pointer}[{self.code.index(place.offset + copy * self.mapping.width)}]"

    def _keep(self, scratch: Scratch, copy: int) -> None:
        place, lanes = self._scratch_place(scratch)
        name = self.code.name(scratch.value, copy)
        if lanes == 1:
            accesses.store(self.code, place, copy, name)
        else:
            self.code.out.line(
                f"store_{self.code.type(scratch.value)}({self._scratch_address(place, copy)}, {name});"
            )

    def _recall(self, scratch: Scratch, copy: int) -> str:
        place, lanes = self._scratch_place(scratch)
        if lanes == 1:
            return accesses.load(self.code, place, copy)
        return f"load_{self.code.type(scratch.value)}({self._scratch_address(place, copy)})"

    # Loops

    def _stage(self, stage: Stage) -> None:
        for fold in stage.folds:
            self.accumulators[fold] = Accumulator(self.code, fold)
        for step in stage.body:
            if isinstance(step, Define) and isinstance(step.value.action, Running):
                self._start_scan(step.value, step.value.action)
        if stage.axis in self.frame.windows:
            self._window(stage, self.frame.windows[stage.axis])
        elif not stage.parallel:
            self._loop(stage)
        elif stage.axis == self.kernel.grid[0]:
            with self.code.block("for (int64_t program = begin; program < end; program++)"):
                self._grid_axis(stage)
        else:
            self._grid_axis(stage)

    def _start_scan(self, value: Value, scan: Running) -> None:
        start = identity_of(scan.combiner, value.dtype)
        if scan.combiner == "add" and value.dtype.kind == "f":
            start = np.asarray(-start)  # so that a leading -0.0 survives
        code = self.code
        for copy in code.copies(value):
            code.declare_carried(code.type(value), [f"{code.name(value, copy)}_so_far"], literal(start))

    def _grid_axis(self, stage: Stage) -> None:
        code, mapping, axis = self.code, self.mapping, stage.axis
        order = self.kernel.grid
        stride = math.prod(map(mapping.steps_of, order[order.index(axis) + 1 :]))
        step = "program" if stride == 1 else f"index_quotient(program, {stride})"
        if axis != order[0]:
            step = f"index_remainder({step}, {mapping.steps_of(axis)})"
        name = code.axis(axis)
        if axis != mapping.tiled_axis:
            code.out.line(f"const int64_t {name} = {step};")
            self._steps(stage.body)
        elif axis != order[0] and mapping.steps_of(axis) == 1:
            self._loop(stage)
        else:
            # The outermost extent is an argument, so that another batch size needs no other source.
            self.frame.parameters = (axis.extent,)
            span = mapping.width * mapping.interleave
            code.out.line(f"int64_t {name} = {step} * {mapping.tile};")
            code.out.line(f"const int64_t stop = index_minimum({name} + {mapping.tile}, parameters[0]);")
            if store := mapping.aligning_store(stage):
                self._aligned_loop(stage, store, "stop")
                return
            if axis.extent >= span:
                self._pass(
                    f"for (; {name} + {span} <= stop; {name} += {span})",
                    stage,
                    Lanes(axis, mapping.interleave),
                )
            if axis.extent % span:
                self._ragged_end(f"for (; {name} < stop; {name} += {mapping.width})", stage, "stop")

    def _loop(self, stage: Stage) -> None:
        code, mapping, axis = self.code, self.mapping, stage.axis
        name = code.axis(axis)
        vectors = code.lanes is None and axis in mapping.lane_axes
        if vectors and (store := mapping.aligning_store(stage)):
            with code.block():
                code.out.line(f"int64_t {name} = 0;")
                self._aligned_loop(stage, store, str(axis.extent))
            return
        lanes = Lanes(axis, mapping.interleave) if vectors else None
        span = mapping.width * mapping.interleave if vectors else 1
        passes, rest = divmod(axis.extent, span)
        whole = passes * span
        sums = [self.accumulators[step.fold] for step in stage.body if isinstance(step, Accumulate)]
        sums = [accumulator for accumulator in sums if accumulator.compensated]

        advance = f"{name} += {span}" if span > 1 else f"{name}++"
        in_blocks = bool(sums) and passes > BLOCK
        if in_blocks:
            first, size = f"{name}_block", BLOCK * span
            with code.block(f"for (int64_t {first} = 0; {first} < {whole}; {first} += {size})"):
                stop = f"index_minimum({first} + {size}, {whole})" if whole % size else f"{first} + {size}"
                self._pass(f"for (int64_t {name} = {first}; {name} < {stop}; {advance})", stage, lanes)
                for accumulator in sums:
                    accumulator.flush()
        elif passes:
            self._pass(f"for (int64_t {name} = 0; {name} < {whole}; {advance})", stage, lanes)

        if rest > mapping.width and passes > 1:
            header = f"for (int64_t {name} = {whole}; {name} < {axis.extent}; {name} += {mapping.width})"
            self._ragged_end(header, stage, str(axis.extent))
        elif rest:
            live = rest % mapping.width
            with code.block("", Lanes(axis, -(-rest // mapping.width), str(live) if live else None)):
                code.out.line(f"const int64_t {name} = {whole};")
                self._steps(stage.body)
        if rest or not in_blocks:
            for accumulator in sums:
                accumulator.flush()

    def _aligned_loop(self, stage: Stage, store: Store, stop: str) -> None:
        """The same partial vector serves before the first boundary and after the last whole pass."""
        code, width, span = self.code, self.mapping.width, self.mapping.width * self.mapping.interleave
        name, place = code.axis(stage.axis), self._place(store)
        with code.block(f"while ({name} < {stop})"):
            address = f"(uint64_t)&{place.pointer}[{code.index(place.offset)}]"
            code.out.line(f"const int64_t room = {width} - {address} / sizeof *{place.pointer} % {width};")
            header = f"if (room == {width}) for (; {name} + {span} <= {stop}; {name} += {span})"
            self._pass(header, stage, Lanes(stage.axis, self.mapping.interleave))
            with code.block(f"if ({name} < {stop})", Lanes(stage.axis, 1, "live")):
                code.out.line(f"const int64_t live = index_minimum({stop} - {name}, room);")
                self._steps(stage.body)
                code.out.line(f"{name} += live;")

    def _window(self, stage: Stage, window: Window) -> None:
        """A loop over the part of an axis that belongs to the matrix tile at hand."""
        code, mapping, axis = self.code, self.mapping, stage.axis
        name = code.axis(axis)
        with code.block():
            code.out.line(f"int64_t {name} = {window.start};")
            if code.lanes is None and axis in mapping.lane_axes:
                span = mapping.width * mapping.interleave
                header = f"for (; {name} + {span} <= {window.stop}; {name} += {span})"
                if min(window.size, axis.extent) >= span:
                    self._pass(header, stage, Lanes(axis, mapping.interleave))
                if axis.extent % span or window.size % span or not window.regular:
                    self._ragged_end(
                        f"for (; {name} < {window.stop}; {name} += {mapping.width})", stage, window.stop
                    )
            else:
                self._pass(f"for (; {name} < {window.stop}; {name}++)", stage, None)
        for step in stage.body:
            if isinstance(step, Accumulate) and self.accumulators[step.fold].compensated:
                self.accumulators[step.fold].flush()

    def _pass(self, header: str, stage: Stage, lanes: Lanes | None) -> None:
        with self.code.block(header, lanes):
            self.cited = None
            for prefetch in self.prefetches if lanes and (self.prefetching or stage) is stage else ():
                prefetch.print(self.code, self.frame.pointers[prefetch.access.buffer])
            self._steps(stage.body)

    def _ragged_end(self, header: str, stage: Stage, stop: str) -> None:
        """One partial vector at a time, which keeps the source short."""
        code = self.code
        with code.block(header, Lanes(stage.axis, 1, "live")):
            code.out.line(
                f"const int64_t live = index_minimum({stop} - {code.axis(stage.axis)}, {self.mapping.width});"
            )
            self._steps(stage.body)
