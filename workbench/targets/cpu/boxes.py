"""Prints a kernel that makes only those of its stores that fall in a box of the grid.

Its programs are the grid's rows, and its two parameters the range of columns. See `compiler/time_tiles`.
"""

from contextlib import ExitStack
from typing import NamedTuple

from workbench.decisions.cost import Work
from workbench.ir.kernel import Kernel
from workbench.ir.printed import Printed
from workbench.lowering.loops import stores_by_place
from workbench.targets.cpu.phases import Phases

_BOUNDS = ("begin", "end"), ("parameters[0]", "parameters[1]")


class BoxKernel(NamedTuple):
    kernel: Kernel
    shape: tuple[int, ...]  # of the grid
    vector_bytes: int
    work: Work

    def print(self) -> Printed:
        phases = Phases(self.kernel, self.vector_bytes)
        code, frame = phases.code, phases.frame
        frame.parameters = 0, (*self.shape, 1)[1]
        for stores in stores_by_place(self.kernel) or ():
            frame.tile_ranges = {}
            with code.block(), ExitStack() as tests:
                for index, (first, stop) in zip(stores[0].point, _BOUNDS, strict=False):
                    if not index.axes:
                        tests.enter_context(
                            code.block(f"if ({first} <= {index.constant} && {index.constant} < {stop})")
                        )
                        continue
                    (axis,) = index.axes
                    part = frame.tile_ranges[axis] = phases.new_range(axis, axis.extent)._replace(
                        regular=False
                    )
                    code.declare_index(
                        part.start, code.call("index_maximum", f"{first} - {index.constant}", 0)
                    )
                    code.declare_index(part.stop, code.minimum(f"{stop} - {index.constant}", axis.extent))
                phases.phase(stores, aligns=True)
        return frame.printed(code, self.shape[0])
