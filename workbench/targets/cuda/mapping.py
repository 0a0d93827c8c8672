"""Binds a kernel to a GPU: which threads run a program, and which loops they share.

A *team* of threads runs one program, and a block holds `rows` teams. On each path into the body, the first
loop over a *striped* axis is dealt out to the team's members, `elements` neighbouring points at a time.
Every member runs everything outside those loops, and so reaches every barrier.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.ir.index import Axis, Clamp, Index, atom_axes
from workbench.ir.kernel import Kernel, Load, Running, Store
from workbench.ir.sizes import divide_up, divides
from workbench.ir.stages import LoopItem, Stage, walk
from workbench.lowering.loops import is_innermost, scanned_axes, scans_in, scattered_axes
from workbench.process.forks import cached_property

WARP = 32
MOST_THREADS = 1024

#: The widest access that one thread can make.
PACK_BYTES = 16

#: What neighbouring threads take: points of the grid, of the outermost loops inside it, or of the innermost.
LANES = ("grid", "stages", "inner")


def stripable_axes(kernel: Kernel, body: Sequence[LoopItem], lanes: str) -> frozenset[Axis]:
    """The loops that a team can share under this choice of `lanes`."""
    stages = [(item, loops) for item, loops in walk(body) if isinstance(item, Stage) and not item.parallel]
    if lanes == "inner":
        around = {stage.axis for stage, _ in stages if not is_innermost(stage)}
        chosen = {stage.axis for stage, _ in stages} - around
    else:
        chosen = {stage.axis for stage, loops in stages if all(loop.parallel for loop in loops)}
    ordered = scattered_axes(kernel)
    if lanes == "grid" or not all(_can_share_scans(stage) for stage, _ in stages):
        ordered |= scanned_axes(kernel)
    return frozenset(chosen - ordered)


def clamp_along(offset: Index, axis: Axis) -> Clamp | None:
    """The clamp of a padded read, if it is all that moves `offset` along `axis`."""
    match [(atom, factor) for atom, factor in offset.terms if axis in atom_axes(atom)]:
        case [(Clamp() as clamp, 1)]:
            return clamp
    return None


def _can_share_scans(stage: Stage) -> bool:
    """A team can share a scan whose order is free, if all that follows it is its own store."""
    scans = scans_in(stage)
    if not scans:
        return True
    action = scans[0].value.action
    if isinstance(action, Running) and (action.is_serial or action.combiner == "multiply"):
        return False
    rest = stage.body[stage.body.index(scans[0]) + 1 :]
    return all(isinstance(item, Store) and item.operands == (scans[0].value,) for item in rest)


@dataclass(frozen=True)
class CudaMapping:
    """Every choice that the CUDA printer needs for one kernel."""

    kernel: Kernel
    body: tuple[LoopItem, ...]
    lanes: str
    striped_axes: frozenset[Axis]
    team: int  # threads per program
    rows: int  # programs per block
    elements: int  # neighbouring points that a thread takes at once
    unroll: int = 1

    @property
    def threads(self) -> int:
        return self.team * self.rows

    @property
    def packed_grid_axis(self) -> Axis | None:
        """The grid's last axis, if no loop is shared. A program then takes `elements` points of it."""
        return self.kernel.grid[-1] if self.kernel.grid and not self.striped_axes else None

    def programs_along(self, axis: Axis) -> int:
        """How many teams share out one axis of the grid."""
        return divide_up(axis.extent, self.elements) if axis == self.packed_grid_axis else axis.extent

    def passes_of(self, axis: Axis) -> int:
        """How often a member goes round a striped loop."""
        return divide_up(axis.extent, self.team * self.elements)

    def share_of(self, axes: Sequence[Axis], *, striped: bool = False) -> list[int]:
        """How many points of each of these nested loops fall to one thread.

        `striped` says that they lie inside a loop that the team already shares.
        """
        first = None if striped else next((axis for axis in axes if axis in self.striped_axes), None)
        return [self.passes_of(axis) * self.elements if axis == first else axis.extent for axis in axes]

    @cached_property
    def has_loops(self) -> bool:
        return any(isinstance(item, Stage) and not item.parallel for item, _ in walk(self.body))

    @property
    def grid_passes(self) -> int:
        """How many programs a thread runs in turn. A kernel without loops unrolls its grid instead."""
        return 1 if self.has_loops else self.unroll

    @property
    def programs(self) -> int:
        return math.prod(map(self.programs_along, self.kernel.grid))

    @property
    def blocks(self) -> int:
        return divide_up(self.programs, self.rows * self.grid_passes)

    @property
    def exchange_slots(self) -> int:
        """Words of shared memory through which a team's members talk, where shuffles do not reach."""
        if self.lanes == "grid":
            return self.threads if self.team > 1 else 0
        return self.threads // WARP if self.team > WARP else 0

    def is_packed(self, access: Load | Store, axis: Axis) -> bool:
        """Whether a thread's points along `axis` are contiguous and aligned, given an aligned buffer."""
        if isinstance(access, Store) and access.combiner:
            return False
        offset = access.buffer.offset(access.point)
        if isinstance(access, Load) and (clamp := clamp_along(offset, axis)):
            offset = offset - Index.of(clamp) + clamp.inner  # as it is away from the edges
        if self.elements == 1 or not offset.is_linear_in(axis) or offset.factor_of(axis) != 1:
            return False
        multiple = min(self.elements, PACK_BYTES // access.buffer.type.dtype.itemsize)
        terms = [offset.constant, *(factor for atom, factor in offset.terms if atom != axis)]
        return all(divides(multiple, term) for term in terms)
