"""Prints an index as a vector of numbers, and the test of whether it is within bounds."""

from workbench.ir.dtypes import DType
from workbench.ir.index import Index
from workbench.targets.cpu.emission import CpuEmission
from workbench.targets.cpu.locations import lane_loop
from workbench.targets.cpu.strides import constant_stride, lane_stride
from workbench.targets.printing.conventions import element_type


def position(code: CpuEmission, index: Index, dtype: DType, copy: int) -> str:
    """Each lane's value of `index`."""
    type, index = code.vector_type(element_type(dtype), code.width(index)), code.simplified(index)
    if code.lanes is None or not code.varies(index):
        return code.call(f"splat_{type}", code.index(index, copy))
    lanewise = lane_stride(index, code.lanes.axis)
    if lanewise and not lanewise.breaks:
        first, counting = code.call(f"splat_{type}", code.index(index, copy)), code.call(f"iota_{type}")
        return f"{first} + {counting}" + ("" if lanewise.size == 1 else f" * {lanewise.size}")
    return _each_lane(code, type, code.index(index, copy, "lane"))


def inside(code: CpuEmission, index: Index, extent: int, copy: int) -> str:
    """A mask of the lanes in which `0 <= index < extent`."""
    width = code.width(index)
    type = code.vector_type("bool", width)
    if code.subrange and code.subrange.restricted(index).within(extent):
        return code.call(f"splat_{type}", 1)
    index = code.simplified(index)
    if code.lanes is None or not code.varies(index):
        return code.call(f"splat_{type}", f"(uint64_t)({code.index(index, copy)}) < {extent}")
    stride = constant_stride(index, code.lanes.axis)
    if stride is None:
        return _each_lane(code, type, f"-((uint64_t)({code.index(index, copy, 'lane')}) < {extent})")
    if stride < 0:
        index, stride = index * -1 + (extent - 1), -stride

    def below(level: int) -> str:
        """The lanes in which the index is less than `level`."""
        gap = code.index(index * -1 + (level + stride - 1), copy)
        distance = code.call("index_clamp", gap, width * stride + 1)
        count = distance if stride == 1 else code.call("index_quotient", distance, stride)
        return code.call(f"first_lanes_{type}", count)

    masks = [below(extent)] if index.high >= extent else []
    masks += [f"~{below(0)}"] if index.low < 0 else []
    return " & ".join(masks) or code.call(f"splat_{type}", 1)


def _each_lane(code: CpuEmission, type: str, expression: str) -> str:
    name = code.temporary()
    code.out.line(f"{type} {name};")
    code.out.line(f"{lane_loop(code.mapping.width)} {name}[lane] = {expression};")
    return name
