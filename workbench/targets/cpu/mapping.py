"""Binds a kernel to a CPU: which loops fill the vector lanes, and what one program covers."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

from workbench.ir.dtypes import compute_dtype
from workbench.ir.index import Axis
from workbench.ir.kernel import Buffer, Kernel, Running, Store, Value, needed_by
from workbench.ir.sizes import divide_up, estimate, is_short
from workbench.ir.stages import Accumulate, LoopItem, Stage, arrange, walk
from workbench.lowering.loops import is_innermost, loop_nests, scanned_axes, scans_in, scattered_axes, unroll
from workbench.process.forks import cached_property
from workbench.targets.cpu.strides import InnerRow, Interior, is_shuffled

#: Where the lanes go: along the grid's last axis, the outermost loops inside it, or the innermost loops.
LANES = ("grid", "stages", "inner", "none")

#: Most elements in one program-local array. Past it a value is recomputed.
SCRATCH_LIMIT = 1 << 18

#: Most copies of one statement that unrolling may make.
UNROLL_LIMIT = 64

#: A loop of at least this many vectors starts with a partial one, if that aligns its stores.
_ALIGNED_FROM = 32

#: A loop of at least this many vectors handles the edges of rolls and paddings apart from its interior.
_INTERIOR_FROM = 12


class Unrealizable(Exception):
    """A mapping that does not fit its kernel. The message names the limit."""


@dataclass(frozen=True)
class Loops:
    """A kernel after unrolling, with its stages arranged."""

    kernel: Kernel
    unrolled: frozenset[Axis] = frozenset()
    bound: tuple[Axis, ...] = ()  # in a phase: the axes of the loops around it
    given: frozenset[Value] = frozenset()  # in a phase: the values that earlier phases computed
    early_stores: bool = False  # whether stores may join the stage of the last folds

    @staticmethod
    def of(kernel: Kernel, unrolled: frozenset[Axis]) -> Loops:
        return Loops(unroll(kernel, unrolled), unrolled)

    @cached_property
    def values(self) -> list[Value]:
        stored = (value for store in self.kernel.stores for value in store.operands)
        return needed_by(stored, inside_products=False, given=self.given)

    @cached_property
    def body(self) -> tuple[LoopItem, ...]:
        return arrange(self.kernel, SCRATCH_LIMIT, self.bound, self.given, early_stores=self.early_stores)

    @cached_property
    def fields(self) -> Counter[tuple[Buffer, object]]:
        """Counts the accessed fields of each record: offsets into one buffer that differ by a constant."""
        return Counter((a.buffer, a.buffer.offset(a.point).terms) for a in self.kernel.accesses())

    def leaf_axes(self) -> frozenset[Axis]:
        """The axes of the innermost loops."""
        stages = (item for item, _ in walk(self.body) if isinstance(item, Stage))
        return frozenset(s.axis for s in stages if is_innermost(s))

    def lane_axes(self, lanes: str) -> frozenset[Axis]:
        """The axes for a choice among `LANES`. Of nested loops over these, the outermost runs in vectors."""
        if lanes in ("none", "grid"):
            chosen = set(self.kernel.grid[-1:] if lanes == "grid" else ())
        else:
            inner = [(s, loops) for s, loops in walk(self.body) if isinstance(s, Stage) and not s.parallel]
            outermost = {s.axis for s, loops in inner if all(loop.parallel for loop in loops)}
            # Lanes run together, so a loop that must keep its order can have them only if it is innermost.
            chosen = set(self.leaf_axes()) if lanes == "inner" else outermost - scattered_axes(self.kernel)
            chosen -= _sequential_axes(self.values) | set(self.kernel.grid)
        if not chosen and lanes != "none":
            raise Unrealizable(f"the kernel has no {lanes} loop that can run in vectors")
        return frozenset(chosen)


def _sequential_axes(values: list[Value]) -> set[Axis]:
    """The axes of scans that must go in order. Reordered, a product could overflow where NumPy's does not."""
    scans = (value.action for value in values if isinstance(value.action, Running))
    return {scan.axis for scan in scans if scan.is_serial or scan.combiner == "multiply"}


def _carries_state(stage: Stage) -> bool:
    """Whether a loop has a fold or a scan, whose order counts on whole passes from the start."""
    return bool(scans_in(stage)) or any(isinstance(item, Accumulate) for item in stage.body)


def short_axes(kernel: Kernel, longest: int) -> set[Axis]:
    """The inner axes, and the grid's last, that have at most `longest` points."""
    fixed = {*kernel.grid[: max(len(kernel.grid) - 1, 1)], *scanned_axes(kernel), *scattered_axes(kernel)}
    axes = {axis for nest in loop_nests(kernel) for axis in nest if is_short(axis.extent, longest)} - fixed
    if axes and max(math.prod(a.extent for a in v.axes & axes) for v in kernel.values()) > UNROLL_LIMIT:
        raise Unrealizable(f"unrolling would make more than {UNROLL_LIMIT} copies of a statement")
    return axes


@dataclass(frozen=True)
class CpuMapping:
    """Every choice that the C printer needs for one kernel, or for one phase of it."""

    loops: Loops
    lane_axes: frozenset[Axis]
    vector_bytes: int
    interleave: int = 1  # independent vectors per pass of a loop, to hide latency
    tile: int = 0  # points of the grid's lane axis per program
    stream: bool = False  # store past the caches
    prefetch: bool = False  # fetch the next program's rows while this one computes
    least_element_bytes: int = 1  # the phases of one kernel share a width
    aligns: bool = True  # a long loop may start with a partial vector; that of a tile may not

    @cached_property
    def element_bytes(self) -> int:
        """The size of the widest value that fills lanes."""
        varying = (value for value in self.loops.values if value.axes & self.lane_axes)
        filled = (store.value for store in self.loops.kernel.stores)  # if it only repeats a number
        sizes = [compute_dtype(value.dtype).itemsize for value in varying]
        widest = max(sizes or [4, *(compute_dtype(value.dtype).itemsize for value in filled)])
        return max(widest, self.least_element_bytes)

    @property
    def width(self) -> int:
        """Lanes per vector."""
        return self.vector_bytes // self.element_bytes if self.lane_axes else 1

    @property
    def tiled_axis(self) -> Axis | None:
        """The grid's last axis, if it fills the lanes. A program then takes `tile` points of it."""
        grid = self.loops.kernel.grid
        return grid[-1] if grid and grid[-1] in self.lane_axes else None

    def programs_along(self, axis: Axis) -> int:
        """How many programs share out one axis of the grid."""
        return divide_up(axis.extent, self.tile) if axis == self.tiled_axis else axis.extent

    @property
    def programs(self) -> int:
        return math.prod(map(self.programs_along, self.loops.kernel.grid))

    def streams(self, store: Store) -> bool:
        return self.stream and self.can_stream(store)

    def can_stream(self, store: Store) -> bool:
        """Whether each of the store's full vectors starts on a vector boundary, in a buffer of our own."""
        if store.buffer.role == "input" or store.combiner:
            return False
        stage = self._stage_of.get(store)
        leader = stage and self.aligning_store(stage)
        if not leader:
            return self._is_aligned(store)
        offsets = {each.buffer.offset(each.point) for each in (store, leader)}
        return leader.buffer.role != "input" and len(offsets) == 1

    def aligning_store(self, stage: Stage) -> Store | None:
        """The store for whose sake a long loop starts with a partial vector, so that the rest are aligned."""
        is_long = stage.axis in self.lane_axes and estimate(stage.axis.extent) >= _ALIGNED_FROM * self.width
        if not (self.aligns and is_long):
            return None
        # A sum's order must not depend on addresses.
        if _carries_state(stage) or not is_innermost(stage):
            return None
        store = next((item for item in stage.body if isinstance(item, Store)), None)
        offset = store and store.buffer.offset(store.point)
        contiguous = offset and offset.is_affine and offset.factor_of(stage.axis) == 1
        return store if store and contiguous and not self._is_aligned(store) else None

    def interior_of(self, stage: Stage) -> Interior | None:
        """Where a long vector loop need not test its loads for the edges of rolls and paddings."""
        is_long = estimate(stage.axis.extent) >= _INTERIOR_FROM * self.width
        return Interior.of(stage) if is_long and not _carries_state(stage) else None

    def inner_row_of(self, stage: Stage) -> InnerRow | None:
        """The runs by which a stage should go, if any. They start anywhere, so none can stream."""
        return None if self.stream or _carries_state(stage) else InnerRow.of(stage)

    @cached_property
    def _stage_of(self) -> dict[Store, Stage]:
        """The vector loop around each store."""
        items = (
            (item, [s for s in loops if s.axis in self.lane_axes]) for item, loops in walk(self.loops.body)
        )
        return {item: loops[0] for item, loops in items if isinstance(item, Store) and loops}

    def _is_aligned(self, store: Store) -> bool:
        offset, stage = store.buffer.offset(store.point), self._stage_of.get(store)
        if stage is None or store.buffer.role == "input" or not offset.is_affine:
            return False
        stride = offset.factor_of(stage.axis)
        # Whole records are stored together, from their first field on.
        is_dense = stride == 1 or (
            is_shuffled(stride, self.width) and self._fields_of(store) == set(range(stride))
        )
        start = offset.constant if stride == 1 else 0
        terms = [start, *(factor for atom, factor in offset.terms if atom != stage.axis)]
        return is_dense and all(term % self.width == 0 for term in terms)

    def _fields_of(self, store: Store) -> set[int]:
        """The constant parts of the offsets that are written beside this store's."""
        offsets = (s.buffer.offset(s.point) for s in self.loops.kernel.stores if s.buffer is store.buffer)
        return {
            offset.constant for offset in offsets if offset.terms == store.buffer.offset(store.point).terms
        }
