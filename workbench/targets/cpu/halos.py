"""Prints chained stencils: a program computes each producer on its tile of rows, plus a halo.

All producers advance together, so each needs a ring of only a few rows, and memory is busy all the while.
"""

from contextlib import ExitStack
from typing import NamedTuple

from workbench.ir.index import Axis
from workbench.ir.kernel import Kernel, Load, Store, Tabulated, Value
from workbench.ir.printed import Printed
from workbench.ir.sizes import divide_up
from workbench.targets.cpu.frame import TileRange
from workbench.targets.cpu.phases import Phases, widest_element
from workbench.targets.cpu.prefetch import PAGE


class Producer(NamedTuple):
    """A stencil that a later one reads, and how far before and after a program's rows it is needed."""

    body: Value
    axes: tuple[Axis, ...]
    before: int  # added to the tile's first row
    after: int  # added to its end
    kept: int  # the latest rows that its readers can still need


def producers_of(kernel: Kernel) -> list[Producer]:
    """The kernel's producers, each before those that read it."""
    reach = {kernel.grid[0]: (0, 0)}
    oldest: dict[Axis, int] = {}  # the earliest row that a step reads, counted as `after` is
    reads = [value for value in kernel.values() if isinstance(value.action, Tabulated)]
    # Producers are numbered as they are found, from the consumer upwards, so readers come first.
    for value in sorted(reads, key=lambda value: _action(value).axes[0].number):
        row, own = _action(value).point[0], _action(value).axes[0]
        (reader,) = row.axes
        before, after = (end + row.constant for end in reach[reader])
        known = reach.get(own, (before, after))
        reach[own] = min(before, known[0]), max(after, known[1])
        oldest[own] = min(after, oldest.get(own, after))
    bodies = {_action(value).axes: value.operands[0] for value in reads}
    return [
        Producer(bodies[axes], axes, *reach[axes[0]], reach[axes[0]][1] - oldest[axes[0]] + 1)
        for axes in sorted(bodies, key=lambda axes: -axes[0].number)
    ]


def keeps_rings(producers: list[Producer]) -> bool:
    """Whether the producers advance together, row by row. Along a single axis, each does its whole tile."""
    return all(len(producer.axes) > 1 for producer in producers)


def column_reach(kernel: Kernel) -> dict[Axis, tuple[int, int]] | None:
    """How far beside a strip of the result's columns each producer is needed, if that is a fixed distance."""
    if len(kernel.grid) != 2 or any(store.axes != kernel.grid for store in kernel.stores):
        return None
    reach = {kernel.grid[1]: (0, 0)}
    reads = [value.action for value in kernel.values() if isinstance(value.action, Tabulated)]
    for read in sorted(reads, key=lambda read: read.axes[0].number):
        if len(read.axes) != 2 or not read.point[1].is_affine or len(read.point[1].axes) != 1:
            return None
        column, own = read.point[1], read.axes[1]
        (reader,) = column.axes
        is_fixed = all(type(number) is int for number in (column.constant, own.extent, reader.extent))
        if reader not in reach or column.factor_of(reader) != 1 or not is_fixed:
            return None
        before, after = (end + column.constant for end in reach[reader])
        known = reach.get(own, (before, after))
        reach[own] = min(before, known[0]), max(after, known[1])
    return reach


def _action(value: Value) -> Tabulated:
    assert isinstance(value.action, Tabulated)
    return value.action


def print_halos(kernel: Kernel, rows: int, vector_bytes: int, *, stream: bool, strip: int = 0) -> Printed:
    """With `strip`, a program takes that many columns at a time, so that its rings stay in L1."""
    phases, row, producers = Phases(kernel, vector_bytes), kernel.grid[0], producers_of(kernel)
    reads = [value for value in kernel.values() if isinstance(value.action, Tabulated)]
    lead = max(producer.after - producer.before for producer in producers)
    in_rings = keeps_rings(producers)
    ahead = (
        kernel.grid[1].extent * widest_element(kernel) if strip else PAGE
    )  # a strip goes on in the next row
    at_once = 1 if in_rings else rows + lead

    def enter(axis: Axis, before: int, after: int) -> None:
        """Narrow `axis` to the rows that this step is the first to need."""
        tile_range = phases.frame.tile_ranges[axis] = phases.new_range(axis, at_once)._replace(regular=False)
        code = phases.code
        start = code.call("index_maximum", f"step + {after}", f"{tile.start} + {before}")
        stop = code.minimum(f"step + {at_once}", tile.stop)
        code.declare_index(tile_range.start, start)
        code.declare_index(tile_range.stop, f"{stop} + {after}")

    with phases.code.block("for (int64_t program = begin; program < end; program++)"), ExitStack() as inside:
        tile = phases.enter_tile(row, "program", rows)
        if strip:
            _narrow_columns(phases, kernel, inside.enter_context(phases.blocks(kernel.grid[1], strip)))
        steps = f"for (int64_t step = {tile.start} - {lead}; step < {tile.stop}; step += {at_once})"
        with phases.code.block(steps):
            for body, axes, before, after, kept in producers:
                enter(axes[0], before, after)
                lanes, ring = vector_bytes // body.dtype.itemsize, kept if in_rings else None
                block = phases.local_block("halo", body.dtype, axes, lanes, padded=False, ring=ring)
                filling = [Store(block.buffer, block.point, body, tuple(a for a in axes if a.extent > 1))]
                phases.phase(filling, prefetches=phases.prefetches_for(filling, ahead))
                own = (value for value in reads if _action(value).axes == axes)
                phases.frame.local_blocks |= {value: _read(block, _action(value)) for value in own}
            enter(row, 0, 0)
            prefetches = phases.prefetches_for(kernel.stores, ahead, stream=stream)
            phases.phase(kernel.stores, stream=stream, prefetches=prefetches)
    return phases.frame.printed(phases.code, divide_up(row.extent, rows))


def _narrow_columns(phases: Phases, kernel: Kernel, strip: TileRange) -> None:
    for axis, (before, after) in (column_reach(kernel) or {}).items():
        own = phases.new_range(axis, strip.size + after - before)._replace(regular=False)
        phases.frame.tile_ranges[axis] = own
        phases.code.declare_index(
            own.start, phases.code.call("index_maximum", f"{strip.start} + {before}", 0)
        )
        phases.code.declare_index(own.stop, phases.code.minimum(f"{strip.stop} + {after}", str(axis.extent)))


def _read(block: Load, read: Tabulated) -> Load:
    coordinates = dict(zip(read.axes, read.point, strict=True))
    return Load(block.buffer, tuple(index.substitute(coordinates) for index in block.point))
