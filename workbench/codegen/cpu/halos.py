"""Prints chained stencils: a program computes each producer on its tile of rows, plus a halo."""

from typing import NamedTuple

from workbench.codegen.cpu.phases import Phases
from workbench.codegen.operands import Printed
from workbench.ir.index import Axis
from workbench.ir.kernel import Kernel, Load, Tabulated, Value


class Table(NamedTuple):
    """A producer, and how far before and after a program's rows it is needed."""

    body: Value
    axes: tuple[Axis, ...]
    before: int  # added to the tile's first row
    after: int  # added to its end


def tables_of(kernel: Kernel) -> list[Table]:
    """Producers first."""
    reach = {kernel.grid[0]: (0, 0)}
    reads = [value for value in kernel.values() if isinstance(value.action, Tabulated)]
    # Tables are numbered as they are found, from the consumer upwards, so readers come first.
    for value in sorted(reads, key=lambda value: _action(value).axes[0].number):
        row, own = _action(value).point[0], _action(value).axes[0]
        (reader,) = row.axes
        before, after = (end + row.constant for end in reach[reader])
        known = reach.get(own, (before, after))
        reach[own] = min(before, known[0]), max(after, known[1])
    bodies = {_action(value).axes: value.operands[0] for value in reads}
    return [
        Table(bodies[axes], axes, *reach[axes[0]])
        for axes in sorted(bodies, key=lambda axes: -axes[0].number)
    ]


def _action(value: Value) -> Tabulated:
    assert isinstance(value.action, Tabulated)
    return value.action


def print_halos(kernel: Kernel, rows: int, vector_bytes: int, *, stream: bool) -> Printed:
    phases, row = Phases(kernel, vector_bytes), kernel.grid[0]
    reads = [value for value in kernel.values() if isinstance(value.action, Tabulated)]
    with phases.code.block("for (int64_t program = begin; program < end; program++)"):
        tile = phases.enter_tile(row, "program", rows)
        for body, axes, before, after in tables_of(kernel):
            window = phases.new_window(axes[0], rows + after - before)._replace(regular=False)
            phases.frame.windows[axes[0]] = window
            phases.line(f"const int64_t {window.start} = {tile.start} + {before};")
            phases.line(f"const int64_t {window.stop} = {tile.stop} + {after};")
            block = phases.local("halo", body.dtype, axes, vector_bytes // body.dtype.itemsize, padded=False)
            phases.fill((block, body))
            phases.frame.tiles |= {
                v: Load(block.buffer, _action(v).point) for v in reads if _action(v).axes == axes
            }
        phases.phase(kernel.stores, stream=stream)
    if stream:
        phases.line("stream_fence();")
    return phases.frame.finish(phases.code, -(-row.extent // rows))
