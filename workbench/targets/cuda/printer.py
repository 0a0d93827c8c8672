"""Prints a mapped kernel as CUDA."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import assert_never

from workbench.ir.executable import SourceContents
from workbench.ir.index import Axis, Index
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
    indices_of,
)
from workbench.ir.primitives import Cast, Constant, Elementwise, MalformedForm
from workbench.ir.printed import Printed
from workbench.ir.sizes import divides
from workbench.ir.stages import Define, LoopItem, Scratch, Stage, walk
from workbench.lowering.loops import is_innermost, loop_nests, scans_in
from workbench.targets.cuda.emission import CudaEmission
from workbench.targets.cuda.expressions import from_memory, reach_of, spell_cast, spell_operation, to_memory
from workbench.targets.cuda.folds import Accumulator, ScanState
from workbench.targets.cuda.library import prelude
from workbench.targets.cuda.mapping import PACK_BYTES, CudaMapping, clamp_along
from workbench.targets.cuda.stripes import stripes_through
from workbench.targets.printing.comments import cite
from workbench.targets.printing.conventions import element_type, memory_type
from workbench.targets.printing.grid import grid_position
from workbench.targets.printing.operands import pointers_of, relative_offset
from workbench.targets.printing.printer import LoopPrinter

#: Offsets are 32 bits wide below this, which leaves room for the threads past a ragged edge.
_NARROW_REACH = 2**31 - 2**21


def print_kernel(mapping: CudaMapping) -> Printed:
    return CudaPrinter(mapping).print()


def _has_store(stage: Stage) -> bool:
    return any(isinstance(item, Store) for item, _ in walk(stage.body))


class CudaPrinter(LoopPrinter):
    def __init__(self, mapping: CudaMapping) -> None:
        self.mapping, self.kernel = mapping, mapping.kernel
        self.code = CudaEmission(mapping)
        super().__init__(self.code.out)
        self.helpers = self.code.helpers
        # Each pointer is aligned if its buffer is, which is all that the runtime has to look at.
        self.pointers = {
            buffer: pointer._replace(
                base=pointer.base - pointer.base % (PACK_BYTES // buffer.type.dtype.itemsize)
            )
            for buffer, pointer in pointers_of(self.kernel).items()
        }
        self.scalars = [
            buffer
            for buffer, pointer in self.pointers.items()
            if buffer.role == "input" and not buffer.type.shape and not pointer.written
        ]
        self.threads, self.blocks = mapping.threads, mapping.blocks
        self.parameters = {"programs": mapping.programs}
        self.accumulators: dict[Value, Accumulator] = {}
        self.scans: dict[Value, ScanState] = {}
        self.stripes: dict[Scratch, str] = {}
        self.packs: dict[Load | Store, str] = {}
        self.unordered_loads = False  # whether a teammate may still be reading what a store would overwrite

    def print(self) -> Printed:
        for size in self.kernel.sizes:
            self.helpers.use("index_maximum")
            self.parameters[f"{size}_given"] = size
            self.line(f"const Offset {size} = {size}_given;")
        self._print_program()
        arguments = [
            f"{'' if pointer.written else 'const '}{memory_type(buffer.type.dtype)} *"
            f"{'' if self._may_be_overwritten(buffer) else '__restrict__ '}{pointer.name}"
            for buffer, pointer in self.pointers.items()
        ]
        arguments += [f"i64 {name}" for name in self.parameters]
        arguments += [f"u64 {self.pointers[buffer].name}_bits" for buffer in self.scalars]
        body = (
            f'extern "C" __global__ void __launch_bounds__({self.threads})\n'
            f"kernel({', '.join(arguments)}) {{\n{self.code.out.text}}}\n"
        )
        library = prelude(self.helpers.names, wide_offsets=self._reach() >= _NARROW_REACH)
        return Printed(
            library + body,
            SourceContents(len(library)),
            [(buffer, pointer.base) for buffer, pointer in self.pointers.items()],
            (self.threads, *self.parameters.values()),
            self.blocks,
            0,
            scalars=tuple(map(list(self.pointers).index, self.scalars)),
        )

    def _print_program(self) -> None:
        with self._program():
            self.print_items(self.mapping.body)

    def _may_be_overwritten(self, buffer: Buffer) -> bool:
        """Whether the kernel may write `buffer`'s memory. A result may take the place of a temporary."""
        return self.pointers[buffer].written or buffer.role not in ("input", "constant")

    def _reach(self) -> int:
        """A bound on every index that the kernel computes, which decides how wide offsets must be."""
        indices = [relative_offset(access, self.pointers[access.buffer]) for access in self.kernel.accesses()]
        guards = [value.action for value in self.kernel.values() if not isinstance(value.action, Load)]
        indices += [index for action in guards for index in indices_of(action)]
        extents = [axis.extent for nest in loop_nests(self.kernel) for axis in nest]
        extents += [action.extent for action in guards if isinstance(action, Inside)]
        return max(map(reach_of, [*map(Index.of, (self.mapping.programs, *extents)), *indices]))

    @contextmanager
    def _program(self) -> Iterator[None]:
        """Finds this thread's program, and its place in the team."""
        passes = self.mapping.grid_passes
        if passes > 1:
            self.line("#pragma unroll")
            with self.code.out.block(f"for (int pass = 0; pass < {passes}; pass++)"):
                self._program_of_thread(f"(Offset(blockIdx.x) * {passes} + pass)")
                yield
            return
        if self.mapping.team == 1:
            self._program_of_thread("Offset(blockIdx.x)")
        else:
            self._program_of_team()
        yield

    def _program_of_thread(self, tile: str) -> None:
        self.line(f"const Offset program = {tile} * {self.mapping.rows} + threadIdx.x;")
        self.line("if (program >= Offset(programs)) return;")

    def _program_of_team(self) -> None:
        mapping, line = self.mapping, self.line
        team, rows = mapping.team, mapping.rows
        if mapping.exchange_slots:
            line(f"__shared__ u64 exchange[{mapping.exchange_slots}];")
        member, row = (f"/ {rows}", f"% {rows}") if mapping.lanes == "grid" else (f"% {team}", f"/ {team}")
        line(f"const int member = threadIdx.x {member};")
        line(f"const Offset row = Offset(blockIdx.x) * {rows} + threadIdx.x {row};")
        line("// A row past the end repeats the last one and stores nothing, so it reaches every barrier.")
        line("const bool active = row < Offset(programs);")
        line("const Offset program = active ? row : Offset(programs) - 1;")

    # Values

    def _compute(self, value: Value) -> None:
        self._declare(value, self._expression(value))

    def _accumulate(self, fold: Value) -> None:
        self.accumulators[fold].take()

    def _declare(self, value: Value, expression: str) -> None:
        self.line(f"const {element_type(value.dtype)} {self.code.name(value)} = {expression};")

    def _expression(self, value: Value) -> str:
        code, action = self.code, value.action
        match action:
            case Load(buffer):
                self.unordered_loads |= self._may_be_overwritten(buffer)
                return from_memory(self.helpers, value.dtype, self._element(action))
            case Position(index, dtype):
                return f"{element_type(dtype)}({code.index(index)})"
            case Inside(index, extent):
                return self.helpers.call("index_inside", code.index(index), extent)
            case Elementwise(name):
                operands = list(map(code.name, value.operands))
                return spell_operation(self.helpers, name, value.operands[-1].dtype, operands)
            case Cast():
                return spell_cast(self.helpers, action, value.operands[0].dtype, code.name(value.operands[0]))
            case Fold():
                accumulator = self.accumulators[value]
                if accumulator.is_shared and self.mapping.exchange_slots:
                    self.unordered_loads = False
                return accumulator.result()
            case Running():
                return self.scans[value].advance()
            case Constant():
                return code.name(value)
            case Product() | Tabulated():
                raise MalformedForm("on a GPU, a matrix product is a host call and no value has a halo")
            case _:
                assert_never(action)

    # Memory

    def _element(self, access: Load | Store, pack_axis: Axis | None = None) -> str:
        if pack_axis is None and access in self.packs:
            return f"{self.packs[access]}.at[element]"
        pointer = self.pointers[access.buffer]
        if access.buffer in self.scalars:
            return self.helpers.call("scalar", pointer.name, f"{pointer.name}_bits")
        return f"{pointer.name}[{self.code.index(relative_offset(access, pointer), pack_axis)}]"

    def _load_pack(self, load: Load, axis: Axis, live: Sequence[str]) -> str:
        code, count, pointer = self.code, self.mapping.elements, self.pointers[load.buffer]
        offset = relative_offset(load, pointer)
        if clamp := clamp_along(offset, axis):
            row, first = code.index(offset - Index.of(clamp)), code.index(clamp.inner, axis)
            return self.helpers.call(
                f"load_pack_clamped<{count}>", f"&{pointer.name}[{row}]", first, clamp.extent
            )
        return self.helpers.call(f"load_pack<{count}>", f"&{self._element(load, axis)}", *live)

    def _stores(self, items: Sequence[Store]) -> None:
        guard = "if (active && member == 0) " if self.code.is_replicated else self._when_active()
        for store in items:
            self._wait_for_team_loads()
            dtype, value = store.buffer.type.dtype, self.code.name(store.value)
            if store.combiner:
                value = spell_operation(self.helpers, store.combiner, dtype, [self._element(store), value])
            bits = to_memory(self.helpers, dtype, value)
            self.line(f"{'' if store in self.packs else guard}{self._element(store)} = {bits};")

    def _when_active(self) -> str:
        """A guard that keeps the teams past the end of the grid from storing, if there can be any."""
        return "if (active) " if self.mapping.team > 1 and self.mapping.rows > 1 else ""

    def _wait_for_team_loads(self) -> None:
        """Lets the whole team finish its loads before any member stores."""
        if self.code.is_replicated and self.unordered_loads:
            self.line("__syncthreads();" if self.mapping.exchange_slots else "__syncwarp();")
            self.unordered_loads = False

    def _keep(self, scratch: Scratch) -> None:
        self.line(f"{self._stripe_element(scratch)} = {self.code.name(scratch.value)};")

    def _recall(self, scratch: Scratch) -> None:
        self._declare(scratch.value, self._stripe_element(scratch))

    def _stripe_element(self, scratch: Scratch) -> str:
        code, elements = self.code, self.mapping.elements
        striped = "pass" if elements == 1 else f"pass * {elements} + element"
        places = (striped if axis == code.striped else code.name(axis) for axis in scratch.axes)
        return self.stripes[scratch] + "".join(f"[{place}]" for place in places)

    def _declare_stripes(self, stage: Stage) -> None:
        for item, _ in walk(stage.body):
            for scratch in item.keep if isinstance(item, Define) else ():
                if scratch.axes[0] == stage.axis:
                    name = self.stripes[scratch] = self.code.fresh("stripe")
                    sizes = self.mapping.share_of(scratch.axes, striped=self.code.striped is not None)
                    self.line(
                        f"{element_type(scratch.value.dtype)} {name}{''.join(f'[{n}]' for n in sizes)};"
                    )

    # Loops

    def _stage(self, stage: Stage) -> None:
        if stage.parallel:
            self._grid_axis(stage)
            return
        code = self.code
        self._declare_stripes(stage)
        self.accumulators.update({fold: Accumulator(code, fold) for fold in stage.folds})
        self.scans.update({item.value: ScanState(code, item.value) for item in scans_in(stage)})
        self.cited = None
        if code.striped is None and stage.axis in self.mapping.striped_axes:
            self._striped_loop(stage)
            return
        name = code.name(stage.axis)
        self._unroll(stage)
        with code.out.block(f"for (Offset {name} = 0; {name} < {stage.axis.extent}; {name}++)"):
            self.print_items(stage.body)
            if _has_store(stage):
                self._wait_for_team_loads()  # before the next pass's stores

    def _unroll(self, stage: Stage) -> None:
        count = self.mapping.unroll if is_innermost(stage) else 1
        self.line("#pragma unroll" if stripes_through(stage) else f"#pragma unroll {count}")

    def _grid_axis(self, stage: Stage) -> None:
        mapping, axis, grid = self.mapping, stage.axis, self.kernel.grid
        name = self.code.name(axis)
        position = grid_position(self.helpers, grid, axis, mapping.programs_along)
        if axis != mapping.packed_grid_axis or mapping.elements == 1:
            self.line(f"const Offset {name} = {position};")
            self.print_items(stage.body)
            return
        stop = str(axis.extent)
        if axis == grid[0] and not divides(mapping.elements, axis.extent):
            # The outermost extent is an argument, so that another batch size needs no other source.
            self.parameters["extent"], stop = axis.extent, "Offset(extent)"
        self.line(f"const Offset {name}_first = {position} * {mapping.elements};")
        with self._each_element(axis, stage.body, stop):
            self.print_items(stage.body)

    def _striped_loop(self, stage: Stage) -> None:
        code, mapping, axis = self.code, self.mapping, stage.axis
        if _has_store(stage):
            self._wait_for_team_loads()
        code.striped = axis
        self._unroll(stage)
        with code.out.block(f"for (Offset pass = 0; pass < {mapping.passes_of(axis)}; pass++)"):
            start = f"pass * {mapping.team} + member" if mapping.team > 1 else "pass"
            if mapping.elements > 1:
                self.line(f"const Offset {code.name(axis)}_first = ({start}) * {mapping.elements};")
            else:
                self.line(f"const Offset {code.name(axis)} = {start};")
            if mapping.team > 1 and scans_in(stage):
                self._shared_scan(stage)
            else:
                with self._own_points(axis, stage.body):
                    self.print_items(stage.body)
        code.striped = None

    def _shared_scan(self, stage: Stage) -> None:
        """One pass of a scan that a team shares: each member's terms, the team's totals, then the stores."""
        (define,) = scans_in(stage)
        scan, split = self.scans[define.value], stage.body.index(define)
        before, after = stage.body[:split], stage.body[split + 1 :]
        term = f"{scan.terms}[{'element' if self.mapping.elements > 1 else 0}]"
        scan.declare_terms()
        with self._own_points(stage.axis, before):
            self.print_items(before)
            self.line(f"{term} = {self.code.name(define.value.operands[0])};")
        if define.value.origin.line:
            self.line(cite(define.value.origin.line))
        scan.scan_terms()
        with self._own_points(stage.axis, after):
            self._declare(define.value, term)
            self.print_items(after)

    @contextmanager
    def _own_points(self, axis: Axis, items: Sequence[LoopItem]) -> Iterator[None]:
        """Runs `items` for this member's points of one pass."""
        mapping, packed = self.mapping, self.mapping.elements > 1
        with ExitStack() as blocks:
            if mapping.team > 1 and not divides(mapping.team * mapping.elements, axis.extent):
                first = self.code.name(axis) + "_first" * packed
                blocks.enter_context(self.code.out.block(f"if ({first} < {axis.extent})"))
            if packed:
                blocks.enter_context(self._each_element(axis, items, str(axis.extent)))
            yield

    @contextmanager
    def _each_element(self, axis: Axis, items: Sequence[LoopItem], stop: str) -> Iterator[None]:
        """Loads whole packs, runs `items` for each of their points, and stores whole packs.

        A *pack* is the `elements` neighbouring points that a thread reads or writes in one access.
        """
        code, count = self.code, self.mapping.elements
        name, ragged = code.name(axis), not divides(count, axis.extent)
        live = [f"{stop} - {name}_first"] if ragged else []  # an argument of the loads and stores
        actions = [item.value.action if isinstance(item, Define) else item for item in items]
        packs = {
            access: code.fresh("pack")
            for access in actions
            if isinstance(access, Load | Store) and self.mapping.is_packed(access, axis)
        }
        for access, pack in packs.items():
            if isinstance(access, Load):
                self.line(f"const auto {pack} = {self._load_pack(access, axis, live)};")
            else:
                element = memory_type(access.buffer.type.dtype)
                self.line(f"{self.helpers.use('Pack')}<{element}, {count}> {pack};")
        self.packs = packs
        self.line("#pragma unroll")
        with code.out.block(f"for (int element = 0; element < {count}; element++)"):
            self.line(f"const Offset {name} = {name}_first + element;")
            if ragged:
                self.line(f"if ({name} >= {stop}) continue;")
            yield
        self.packs = {}
        for access, pack in packs.items():
            if isinstance(access, Store):
                storing = self.helpers.call("store_pack", f"&{self._element(access, axis)}", pack, *live)
                self.line(f"{self._when_active()}{storing};")
