"""Prints an index as a vector of numbers, and the test of whether it is within bounds."""

from workbench.codegen.conventions import element_type
from workbench.codegen.cpu.emission import Emission
from workbench.codegen.cpu.places import lane_loop
from workbench.codegen.cpu.slopes import slope_of, step_of
from workbench.ir.dtypes import DType
from workbench.ir.index import Index


def position(code: Emission, index: Index, dtype: DType, copy: int) -> str:
    type, index = f"{element_type(dtype)}x{code.width(index)}", code.straightened(index)
    first = f"splat_{type}({code.index(index, copy)})"
    if code.lanes is None or not code.varies(index):
        return first
    slope = slope_of(index, code.lanes.axis)
    if slope and not slope.breaks:
        return f"{first} + iota_{type}()" + ("" if slope.step == 1 else f" * {slope.step}")
    return _each_lane(code, type, code.index(index, copy, "lane"))


def inside(code: Emission, index: Index, extent: int, copy: int) -> str:
    width = code.width(index)
    if code.stretch and code.stretch.narrowed(index).within(extent):
        return f"splat_boolx{width}(1)"
    index = code.straightened(index)
    if code.lanes is None or not code.varies(index):
        return f"splat_boolx{width}((uint64_t)({code.index(index, copy)}) < {extent})"
    step = step_of(index, code.lanes.axis)
    if step is None:
        return _each_lane(
            code, f"boolx{width}", f"-((uint64_t)({code.index(index, copy, 'lane')}) < {extent})"
        )
    if step < 0:
        index, step = index * -1 + (extent - 1), -step

    def below(level: int) -> str:
        """The lanes in which the index is less than `level`."""
        distance = f"index_clamp({code.index(index * -1 + (level + step - 1), copy)}, {width * step + 1})"
        return f"first_lanes_boolx{width}({distance if step == 1 else f'index_quotient({distance}, {step})'})"

    masks = [below(extent)] * (index.high >= extent) + [f"~{below(0)}"] * (index.low < 0)
    return " & ".join(masks) or f"splat_boolx{width}(1)"


def _each_lane(code: Emission, type: str, expression: str) -> str:
    name = code.temporary()
    code.out.line(f"{type} {name};")
    code.out.line(f"{lane_loop(code.mapping.width)} {name}[lane] = {expression};")
    return name
