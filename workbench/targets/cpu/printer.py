"""Prints a mapped kernel as C."""

from collections import defaultdict
from collections.abc import Sequence
from typing import assert_never

from workbench.ir.dtypes import compute_dtype, row_major_strides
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
from workbench.ir.primitives import Cast, Constant, Elementwise
from workbench.ir.printed import Printed
from workbench.ir.stages import Accumulate, Scratch, Stage
from workbench.lowering.loops import scans_in
from workbench.targets.cpu import index_values, loads, stores
from workbench.targets.cpu.emission import CpuEmission
from workbench.targets.cpu.expressions import spell_cast, spell_operation
from workbench.targets.cpu.folds import Accumulator
from workbench.targets.cpu.frame import Frame
from workbench.targets.cpu.locations import Location
from workbench.targets.cpu.mapping import CpuMapping
from workbench.targets.cpu.prefetch import Prefetch, plan_prefetches
from workbench.targets.cpu.scans import ScanState
from workbench.targets.cpu.stage_loops import StageLoops
from workbench.targets.printing.conventions import element_type
from workbench.targets.printing.operands import relative_offset
from workbench.targets.printing.printer import LoopPrinter


def print_kernel(mapping: CpuMapping) -> Printed:
    frame = Frame(mapping.loops.kernel)
    code = CpuEmission(mapping)
    CpuPrinter(code, frame).print()
    return frame.printed(code, mapping.programs)


class CpuPrinter(LoopPrinter):
    """Prints the loops of `code.mapping`: a whole kernel, or one of its phases."""

    def __init__(self, code: CpuEmission, frame: Frame, prefetches: Sequence[Prefetch] = ()) -> None:
        """`prefetches` are for every vector loop, unless the mapping plans its own."""
        super().__init__(code.out)
        self.code, self.frame = code, frame
        self.mapping, self.kernel = code.mapping, code.mapping.loops.kernel
        self.read_offsets: dict[Buffer, list[Index]] = defaultdict(list)
        for value in self.mapping.loops.values:
            if isinstance(value.action, Load):
                self.read_offsets[value.action.buffer].append(self._location(value.action).offset)
        self.prefetching: Stage | None
        self.prefetches: Sequence[Prefetch]
        self.prefetching, self.prefetches = (
            plan_prefetches(self.mapping) if self.mapping.prefetch else (None, prefetches)
        )
        self.accumulators: dict[Value, Accumulator] = {}
        self.scans: dict[Value, ScanState] = {}
        self.scratch: dict[Scratch, str] = {}

    def print(self) -> None:
        if any(store.packs for store in self.kernel.stores):
            self.line(f"int64_t {stores.PACKED} = 0;")
        self.print_items(self.mapping.loops.body)

    # Values

    def _compute(self, value: Value) -> None:
        for copy in self.code.copies(value):
            self._declare(value, copy, self._expression(value, copy))

    def _accumulate(self, fold: Value) -> None:
        self.accumulators[fold].take()

    def _declare(self, value: Value, copy: int, expression: str) -> None:
        self.line(f"const {self.code.type(value)} {self.code.name(value, copy)} = {expression};")

    def _expression(self, value: Value, copy: int) -> str:
        code, action, width = self.code, value.action, self.code.width(value)
        if isinstance(action, Load | Product | Tabulated) or value in self.frame.local_blocks:
            return self._load(value, copy)
        match action:
            case Position(index, dtype):
                return index_values.position(code, index, dtype, copy)
            case Inside(index, extent):
                return index_values.inside(code, index, extent, copy)
            case Elementwise(name):
                operands = [code.operand(operand, copy, width) for operand in value.operands]
                return spell_operation(code.helpers, name, value.operands[-1].dtype, width, operands)
            case Cast():
                (source,) = value.operands
                return spell_cast(
                    code.helpers, action, source.dtype, width, code.operand(source, copy, width)
                )
            case Fold():
                return self.accumulators[value].results()[copy]
            case Running():
                return self.scans[value].advance(copy)
            case Constant():
                return code.operand(value, copy, width)
            case _:
                assert_never(action)

    # Memory

    def _load(self, value: Value, copy: int) -> str:
        code, source = self.code, self.frame.local_blocks.get(value, value.action)
        assert isinstance(source, Load)
        location = self._location(source)
        loaded = loads.load(code, location, copy, self.read_offsets[source.buffer])
        # Within a stretch of its axis, an index may stand still.
        return (
            loaded
            if code.varies(location.offset) == code.varies(value)
            else code.call(f"splat_{code.type(value)}", f"{loaded}[0]")
        )

    def _location(self, access: Load | Store) -> Location:
        pointer = self.frame.pointers[access.buffer]
        streams = isinstance(access, Store) and self.mapping.streams(access)
        self.frame.streams |= streams
        offset = self.code.simplified(relative_offset(access, pointer))
        return Location(pointer.name, offset, access.buffer.type.dtype, streams)

    def _stores(self, items: Sequence[Store]) -> None:
        code = self.code
        locations = {store: self._location(store) for store in items}
        for record in stores.records_among(code, locations):
            first = locations[record[0]]
            for copy in range(code.lanes.copies if code.lanes else 1):
                if record[0].combiner:
                    stores.combine(code, record[0], first, copy)
                elif record[0].packs:
                    stores.append(code, record[0], first, copy)
                elif code.lanes and not code.varies(first.offset):
                    self._store_last_lane(record[0], first, copy)
                else:
                    width = code.width(first.offset)
                    fields = [(locations[store], code.operand(store.value, copy, width)) for store in record]
                    stores.store_record(code, fields, copy)

    def _store_last_lane(self, store: Store, location: Location, copy: int) -> None:
        """All lanes of a scatter go to one element, and the last write wins."""
        assert self.code.lanes is not None
        width = self.mapping.width
        lane = f"{self.code.lanes.live(copy) or width} - 1"
        last = f"{self.code.operand(store.value, copy, width)}[{lane}]"
        stores.store(
            self.code, location, copy, self.code.call(f"splat_{element_type(location.dtype)}x1", last)
        )

    def _scratch_location(self, scratch: Scratch) -> tuple[Location, int]:
        """Where a kept value is, and how many lanes are kept for each point of the scratch's axes.

        That is more than one if the value also varies along the lanes of an enclosing loop.
        """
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
        return Location(self.scratch[scratch], offset, dtype), lanes

    def _scratch_address(self, location: Location, copy: int) -> str:
        return f"&{location.pointer}[{self.code.index(location.offset + copy * self.mapping.width)}]"

    def _keep(self, scratch: Scratch) -> None:
        code, value = self.code, scratch.value
        location, lanes = self._scratch_location(scratch)
        for copy in code.copies(value):
            name = code.name(value, copy)
            if lanes == 1:
                stores.store(code, location, copy, name)
            else:
                code.call_line(f"store_{code.type(value)}", self._scratch_address(location, copy), name)

    def _recall(self, scratch: Scratch) -> None:
        code, value = self.code, scratch.value
        location, lanes = self._scratch_location(scratch)
        for copy in code.copies(value):
            if lanes == 1:
                kept = loads.load(code, location, copy)
            else:
                kept = code.call(f"load_{code.type(value)}", self._scratch_address(location, copy))
            self._declare(value, copy, kept)

    # Loops

    def _stage(self, stage: Stage) -> None:
        for fold in stage.folds:
            self.accumulators[fold] = Accumulator(self.code, fold)
        for item in scans_in(stage):
            self.scans[item.value] = ScanState(self.code, item.value)
        folds = (self.accumulators[item.fold] for item in stage.body if isinstance(item, Accumulate))
        sums = [accumulator for accumulator in folds if accumulator.compensated]
        StageLoops(
            self.code,
            self.frame,
            stage,
            lambda: self.print_items(stage.body),
            lambda: self._begin_pass(stage),
            sums,
        ).print()

    def _begin_pass(self, stage: Stage) -> None:
        self.cited = None
        lanes = self.code.lanes
        if lanes and (stage is self.prefetching if self.prefetching else lanes.axis == stage.axis):
            for prefetch in self.prefetches:
                prefetch.print(self.code, self.frame.pointers[prefetch.access.buffer])
