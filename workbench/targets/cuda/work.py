"""Counts what a mapped kernel makes a GPU do: instructions, traffic, and how much of the device it fills."""

import functools
import itertools
import math
from typing import NamedTuple

from workbench.decisions.cost import Work
from workbench.ir.index import Axis, Index, Lookup
from workbench.ir.kernel import Buffer, Fold, Load, Running, Store, Value, axes_of
from workbench.ir.sizes import by_estimate, divide_up, estimate
from workbench.ir.stages import Accumulate, Define, Stage, walk
from workbench.targets.cuda.mapping import WARP, CudaMapping
from workbench.targets.cuda.policy import L2_SPEEDUP, REGISTERS_PER_CORE, CudaPolicy
from workbench.targets.cuda.stripes import stripe_words
from workbench.targets.printing.conventions import is_compensated

_SECTOR_BYTES = 32  # the least that memory delivers
_LINE_BYTES = 128  # the most that the L1 cache serves in a cycle
_MOST_REGISTERS = 255  # of one thread

# In instructions of one thread.
_START = 16
_LOOP_PASS = 3
_LINE = 2
_SHUFFLE = 4
_BARRIER = 16
_TWO_SUM = 7

# What a multiprocessor needs at once to hide the latency of arithmetic, and that of memory.
_BUSY_THREADS = 512
_BYTES_IN_FLIGHT = 16 << 10
_OVERLAP_GAIN = 0.1

#: An array up to this size stays in each multiprocessor's own cache.
_CACHED_BYTES = 64 << 10


class Resources(NamedTuple):
    registers: int  # per thread
    shared_bytes: int  # per block
    spilled_bytes: int  # per thread


def guess_resources(mapping: CudaMapping) -> Resources:
    """Enough to rank mappings by, before the compiler is asked about the best."""
    wanted = 24 + 2 * mapping.elements + stripe_words(mapping)
    registers = min(wanted, _MOST_REGISTERS, REGISTERS_PER_CORE // mapping.threads)
    return Resources(registers, 8 * mapping.exchange_slots, 8 * (wanted - registers))


@by_estimate
def estimate_work(mapping: CudaMapping, resources: Resources, policy: CudaPolicy) -> Work:
    tally = _Tally(mapping)
    threads = estimate(mapping.blocks) * mapping.threads
    distinct = estimate(sum(tally.distinct.values()))
    # What is fetched again, or fetched and not used, comes from the cache.
    traffic = distinct + max(tally.fetched - distinct, 0) / L2_SPEEDUP + resources.spilled_bytes * threads

    cores = min(estimate(mapping.blocks), policy.cores)
    capacity = policy.resident_blocks(mapping.threads, resources.registers, resources.shared_bytes)
    resident = min(capacity * mapping.threads, mapping.programs * mapping.team / cores)
    filled = min(1, resident / _BUSY_THREADS, resident * max(tally.in_flight, 4) / _BYTES_IN_FLIGHT)
    # Short of those limits, more threads still overlap one block's loads with another's arithmetic.
    filled *= 1 - _OVERLAP_GAIN * (1 - min(capacity * mapping.threads / policy.threads_per_core, 1))
    return Work(tally.instructions * threads, traffic, distinct, 1, tally.statements, cores * filled)


class _Tally:
    def __init__(self, mapping: CudaMapping) -> None:
        self.mapping = mapping
        self.instructions: float = _START  # of one thread
        self.in_flight = 0  # bytes that a thread asks for before it waits
        self.fetched = 0.0  # bytes in the sectors that all warps touch
        self.distinct: dict[tuple[Buffer, bool], int] = {}
        self.statements = 0
        for step, loops in walk(mapping.body):
            axes = [loop.axis for loop in loops if not loop.parallel]
            striped = next((axis for axis in axes if axis in mapping.striped_axes), None)
            runs = estimate(math.prod(mapping.share_of(axes))) * mapping.grid_passes
            packed = striped
            if any(loop.parallel and loop.axis == mapping.packed_grid_axis for loop in loops):
                runs, packed = runs * mapping.elements, mapping.packed_grid_axis
            self.statements += 1
            match step:
                case Store():
                    self._access(step, runs, packed, loops)
                case Define(Value(action=Load() as load)):
                    self._access(load, runs, packed, loops)
                case Define(value):
                    self.instructions += runs * (value.cost + self._teamwork(value, striped))
                case Accumulate(Value(action=Fold(_, folded)) as fold):
                    terms = math.prod(mapping.share_of(folded))
                    self.instructions += runs * (_TWO_SUM if is_compensated(fold, terms) else 1)
                case Stage(axis, parallel=False):
                    shared = striped is None and axis in mapping.striped_axes
                    passes = mapping.passes_of(axis) if shared else axis.extent
                    self.instructions += runs * _LOOP_PASS * divide_up(estimate(passes), mapping.unroll)

    def _teamwork(self, value: Value, striped: Axis | None) -> float:
        """The instructions with which a team combines its members' parts of `value`."""
        mapping, action = self.mapping, value.action
        rounds = math.log2(mapping.team)
        barriers = rounds if mapping.lanes == "grid" else 2 * (mapping.team > WARP)
        cost = _SHUFFLE * rounds + _BARRIER * barriers
        if isinstance(action, Running) and action.axis == striped:
            return cost / mapping.elements
        is_shared = (
            isinstance(action, Fold) and not striped and not mapping.striped_axes.isdisjoint(action.axes)
        )
        return cost if is_shared else 0

    def _access(self, access: Load | Store, runs: int, packed: Axis | None, loops: tuple[Stage, ...]) -> None:
        mapping, buffer = self.mapping, access.buffer
        itemsize, key = buffer.type.dtype.itemsize, (buffer, isinstance(access, Store))
        nbytes = math.prod(axis.extent for axis in axes_of(access.point)) * itemsize
        self.distinct[key] = min(self.distinct.get(key, 0) + nbytes, buffer.type.nbytes)

        whole = packed is not None and loops[-1].axis == packed and mapping.is_packed(access, packed)
        width = mapping.elements if whole else 1
        offset, grid = buffer.offset(access.point), mapping.kernel.grid
        along = _stride(offset, packed) * mapping.elements if packed in mapping.striped_axes else 0
        across = (
            _stride(offset, grid[-1]) * (mapping.elements if mapping.packed_grid_axis else 1) if grid else 0
        )
        if mapping.lanes == "grid":
            sectors, lines = _footprint(mapping.rows, across * itemsize, along * itemsize, width * itemsize)
        else:
            sectors, lines = _footprint(mapping.team, along * itemsize, across * itemsize, width * itemsize)
        self.instructions += runs / width * (1 + _LINE * lines)
        if buffer.type.nbytes > _CACHED_BYTES:
            self.fetched += runs / width * sectors * _SECTOR_BYTES * mapping.programs * mapping.team / WARP
        if isinstance(access, Load):
            self.in_flight += min(runs, mapping.unroll * mapping.elements) * itemsize


@functools.lru_cache(1024)
def _footprint(run: int, near: int, far: int, width: int) -> tuple[int, int]:
    """The sectors and lines of one warp's access: threads are `near` bytes apart, and runs of them `far`."""
    starts = {lane % run * near + lane // run * far for lane in range(WARP)}
    sectors = {(start + byte) // _SECTOR_BYTES for start in starts for byte in range(0, width, _SECTOR_BYTES)}
    return len(sectors), len({sector * _SECTOR_BYTES // _LINE_BYTES for sector in sectors})


def _stride(offset: Index, axis: Axis | None) -> int:
    """How far one step along `axis` typically moves `offset`."""
    if axis is None:
        return 0
    if offset.is_linear_in(axis):
        return abs(estimate(offset.factor_of(axis)))
    if any(isinstance(atom, Lookup) and axis in atom.value.axes for atom in offset.atoms()):
        return _LINE_BYTES
    middle = {other: Index.of(estimate(other.extent) // 2) for other in offset.axes}
    points = range(max(estimate(axis.extent) // 2 - 2, 0), estimate(axis.extent))[:4]
    places = [offset.substitute({**middle, axis: Index.of(point)}).constant for point in points]
    steps = sorted(abs(estimate(after - before)) for before, after in itertools.pairwise(places))
    return steps[len(steps) // 2] if steps else 0
