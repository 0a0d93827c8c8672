"""Binds a kernel to a CPU: which loops fill the vector lanes, and what one program covers."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from workbench.codegen.loops import loop_nests, scanned_axes, scattered_axes, unroll
from workbench.ir.dtypes import compute_dtype
from workbench.ir.index import Axis
from workbench.ir.kernel import Kernel, Store, Value, needed_by
from workbench.ir.stages import Accumulate, Stage, Step, arrange, walk

#: Where the lanes go: across programs, along the loops directly inside one, or along the innermost loops.
LANES = ("grid", "stages", "inner", "none")

#: Most elements in one program-local array. Past it a value is recomputed.
SCRATCH_LIMIT = 1 << 18

#: Most copies of one statement that unrolling may make.
UNROLL_LIMIT = 64

#: Vectors in a loop, from which aligning its stores repays a partial vector at its start.
_ALIGNED_FROM = 32


class Unrealizable(Exception):
    """A mapping that does not fit its kernel. The message names the limit."""


@dataclass(frozen=True)
class Loops:
    """A kernel after unrolling, with its stages arranged."""

    kernel: Kernel
    unrolled: frozenset[Axis] = frozenset()
    bound: tuple[Axis, ...] = ()  # by loops around it, if it is one phase of a kernel with matrix tiles

    @staticmethod
    def of(kernel: Kernel, unrolled: frozenset[Axis]) -> Loops:
        return Loops(unroll(kernel, unrolled), unrolled)

    @cached_property
    def values(self) -> list[Value]:
        return needed_by((v for store in self.kernel.stores for v in store.operands), inside_products=False)

    @cached_property
    def body(self) -> tuple[Step, ...]:
        return arrange(self.kernel, SCRATCH_LIMIT, self.bound)

    def leaf_axes(self) -> frozenset[Axis]:
        stages = (step for step, _ in walk(self.body) if isinstance(step, Stage))
        return frozenset(s.axis for s in stages if not any(isinstance(step, Stage) for step in s.body))

    def lane_axes(self, lanes: str) -> frozenset[Axis]:
        """The first loop over one of these, on each path into the body, runs in vectors."""
        if lanes in ("none", "grid"):
            chosen = set(self.kernel.grid[-1:] if lanes == "grid" else ())
        else:
            inner = [(s, loops) for s, loops in walk(self.body) if isinstance(s, Stage) and not s.parallel]
            outermost = {s.axis for s, loops in inner if all(loop.parallel for loop in loops)}
            # Lanes run together, so a loop that must keep its order can have them only if it is innermost.
            chosen = set(self.leaf_axes()) if lanes == "inner" else outermost - scattered_axes(self.kernel)
            chosen -= scanned_axes(self.kernel) | set(self.kernel.grid)
        if not chosen and lanes != "none":
            raise Unrealizable(f"the kernel has no {lanes} loop that can run in vectors")
        return frozenset(chosen)


def short_axes(kernel: Kernel, longest: int) -> set[Axis]:
    """The inner axes, and the grid's last, that have at most `longest` points."""
    fixed = {*kernel.grid[: max(len(kernel.grid) - 1, 1)], *scanned_axes(kernel), *scattered_axes(kernel)}
    axes = {axis for nest in loop_nests(kernel) for axis in nest if axis.extent <= longest} - fixed
    if axes and max(math.prod(a.extent for a in v.axes & axes) for v in kernel.values()) > UNROLL_LIMIT:
        raise Unrealizable(f"unrolling would make more than {UNROLL_LIMIT} copies of a statement")
    return axes


@dataclass(frozen=True)
class Mapping:
    loops: Loops
    lane_axes: frozenset[Axis]
    vector_bytes: int
    interleave: int = 1  # independent vectors per pass of a loop, to hide latency
    tile: int = 0  # points of the grid's lane axis per program
    stream: bool = False  # store past the caches
    prefetch: bool = False  # fetch the next program's rows while this one computes
    least_element_bytes: int = 1  # the phases of one kernel share a width

    @cached_property
    def element_bytes(self) -> int:
        """Of the widest value that fills lanes."""
        varying = (value for value in self.loops.values if value.axes & self.lane_axes)
        widest = max((compute_dtype(value.dtype).itemsize for value in varying), default=4)
        return max(widest, self.least_element_bytes)

    @property
    def width(self) -> int:
        """Lanes per vector."""
        return self.vector_bytes // self.element_bytes if self.lane_axes else 1

    @property
    def tiled_axis(self) -> Axis | None:
        grid = self.loops.kernel.grid
        return grid[-1] if grid and grid[-1] in self.lane_axes else None

    def steps_of(self, axis: Axis) -> int:
        """How many programs share out one axis of the grid."""
        return -(-axis.extent // self.tile) if axis == self.tiled_axis else axis.extent

    @property
    def programs(self) -> int:
        return math.prod(map(self.steps_of, self.loops.kernel.grid))

    def streams(self, store: Store) -> bool:
        return self.stream and self.can_stream(store)

    def can_stream(self, store: Store) -> bool:
        """Whether each of the store's full vectors starts on a vector boundary, in a buffer of our own."""
        if store.buffer.role == "input":
            return False
        stage = self._stage_of.get(store)
        leader = stage and self.aligning_store(stage)
        if not leader:
            return self._is_aligned(store)
        offsets = {each.buffer.offset(each.point) for each in (store, leader)}
        return leader.buffer.role != "input" and len(offsets) == 1

    def aligning_store(self, stage: Stage) -> Store | None:
        """The store for whose sake a long loop starts with a partial vector, so that the rest are aligned."""
        if stage.axis not in self.lane_axes or stage.axis.extent < _ALIGNED_FROM * self.width:
            return None
        # A sum's order must not depend on addresses.
        if any(isinstance(step, Accumulate | Stage) for step in stage.body):
            return None
        store = next((step for step in stage.body if isinstance(step, Store)), None)
        offset = store and store.buffer.offset(store.point)
        contiguous = offset and offset.is_affine and offset.factor_of(stage.axis) == 1
        return store if store and contiguous and not self._is_aligned(store) else None

    @cached_property
    def _stage_of(self) -> dict[Store, Stage]:
        """The vector loop around each store."""
        steps = (
            (step, [s for s in loops if s.axis in self.lane_axes]) for step, loops in walk(self.loops.body)
        )
        return {step: loops[0] for step, loops in steps if isinstance(step, Store) and loops}

    def _is_aligned(self, store: Store) -> bool:
        offset, stage = store.buffer.offset(store.point), self._stage_of.get(store)
        if stage is None or store.buffer.role == "input" or not offset.is_affine:
            return False
        steps = [offset.constant, *(factor for atom, factor in offset.terms if atom != stage.axis)]
        return offset.factor_of(stage.axis) == 1 and all(step % self.width == 0 for step in steps)
