"""Prints an index as a vector of numbers, and the test of whether it is within bounds."""

from workbench.codegen.conventions import element_type
from workbench.codegen.cpu.emission import CpuEmission
from workbench.codegen.cpu.locations import lane_loop
from workbench.codegen.cpu.strides import constant_stride, lane_stride
from workbench.ir.dtypes import DType
from workbench.ir.index import Index


def position(code: CpuEmission, index: Index, dtype: DType, copy: int) -> str:
    type, index = f"{element_type(dtype)}x{code.width(index)}", code.simplified(index)
    first = f"splat_{type}({code.index(index, copy)})"
    if code.lanes is None or not code.varies(index):
        return first
    lanewise = lane_stride(index, code.lanes.axis)
    if lanewise and not lanewise.breaks:
        return f"{first} + iota_{type}()" + ("" if lanewise.size == 1 else f" * {lanewise.size}")
    return _each_lane(code, type, code.index(index, copy, "lane"))


def inside(code: CpuEmission, index: Index, extent: int, copy: int) -> str:
    width = code.width(index)
    if code.subrange and code.subrange.restricted(index).within(extent):
        return f"splat_boolx{width}(1)"
    index = code.simplified(index)
    if code.lanes is None or not code.varies(index):
        return f"splat_boolx{width}((uint64_t)({code.index(index, copy)}) < {extent})"
    stride = constant_stride(index, code.lanes.axis)
    if stride is None:
        return _each_lane(
            code, f"boolx{width}", f"-((uint64_t)({code.index(index, copy, 'lane')}) < {extent})"
        )
    if stride < 0:
        index, stride = index * -1 + (extent - 1), -stride

    def below(level: int) -> str:
        """The lanes in which the index is less than `level`."""
        distance = f"index_clamp({code.index(index * -1 + (level + stride - 1), copy)}, {width * stride + 1})"
        count = distance if stride == 1 else f"index_quotient({distance}, {stride})"
        return f"first_lanes_boolx{width}({count})"

    masks = [below(extent)] * (index.high >= extent) + [f"~{below(0)}"] * (index.low < 0)
    return " & ".join(masks) or f"splat_boolx{width}(1)"


def _each_lane(code: CpuEmission, type: str, expression: str) -> str:
    name = code.temporary()
    code.out.line(f"{type} {name};")
    code.out.line(f"{lane_loop(code.mapping.width)} {name}[lane] = {expression};")
    return name
