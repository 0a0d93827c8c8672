"""Prints vector loads, each in the quickest form that its index allows."""

from collections.abc import Sequence

from workbench.ir.dtypes import BOOL, NARROW_FLOATS
from workbench.ir.index import Clamp, Index, Lookup, Remainder
from workbench.ir.kernel import Value
from workbench.targets.cpu.emission import CpuEmission
from workbench.targets.cpu.locations import (
    Location,
    address_of,
    group_into_records,
    lane_loop,
    live_count,
    parts_of_records,
    reversed_lanes,
    uses_whole_records,
)
from workbench.targets.cpu.records import extract_field
from workbench.targets.cpu.strides import LaneStride, constant_stride, edge_of, lane_stride
from workbench.targets.printing.conventions import memory_type


def load(code: CpuEmission, location: Location, copy: int, neighbours: Sequence[Index] = ()) -> str:
    """An expression for one vector. `neighbours` are all offsets at which the kernel reads the buffer."""
    width = code.width(location.offset)
    bits = _load_bits(code, location, copy, neighbours)
    stored = f"{memory_type(location.dtype)}x{width}"
    if location.dtype in NARROW_FLOATS:
        return code.call(f"widen_{NARROW_FLOATS[location.dtype]}_{stored}", bits)
    return code.call(f"to_bool_{stored}", bits) if location.dtype == BOOL else bits


def _load_bits(code: CpuEmission, location: Location, copy: int, neighbours: Sequence[Index]) -> str:
    """One vector as it lies in memory, before narrow floats and bools are converted."""
    pointer, offset = location.pointer, location.offset
    width = code.width(offset)
    type = code.vector_type(memory_type(location.dtype), width)
    if code.lanes is None or width == 1:
        return f"({type}){{{pointer}[{code.index(offset)}]}}"
    stride, live = constant_stride(offset, code.lanes.axis), code.lanes.live(copy)
    if stride == 1:
        return _load_first(code, type, address_of(code, location, copy), live)
    if stride == -1:
        lowest = address_of(code, location, copy, 1 - width)
        if live:
            dead = code.call("index_bits", f"{width} - {live}")
            bits = code.call(f"load_masked_{type}", lowest, f"~{dead}", f"({type}){{0}}")
        else:
            bits = code.call(f"load_{type}", lowest)
        return reversed_lanes(code, type, code.named(type, bits))
    if stride and uses_whole_records(code, stride, copy):
        return _load_field(code, location, copy, stride, neighbours)
    lanewise, edge = lane_stride(offset, code.lanes.axis), edge_of(offset, code.lanes.axis, width)
    if lanewise and isinstance(edge, Clamp) and lanewise.size > 1:
        spans = [_load_padded(code, location, copy, edge, width, width * n) for n in range(lanewise.size)]
        return extract_field(code, type, [code.named(type, span) for span in spans], 0)
    if lanewise and lanewise.breaks and lanewise.size in (0, 1):
        return _load_unless_at_break(code, location, copy, lanewise)
    if lanewise is None and (offsets := _looked_up_offsets(code, location.offset, copy)):
        return code.call(f"gather_{type}", address_of(code, _without_lookups(code, location), copy), offsets)
    if not live and width <= 16 and not (lanewise and lanewise.breaks):
        lanes = ", ".join(f"{pointer}[{code.index(offset, copy, lane)}]" for lane in range(width))
        return f"({type}){{{lanes}}}"
    name = code.temporary()
    code.out.line(f"{type} {name} = {{0}};")
    code.out.line(_load_each_lane(code, location, copy, name))
    return name


def _load_first(code: CpuEmission, type: str, address: str, count: int | str | None) -> str:
    """Loads the first `count` lanes from consecutive elements; all lanes if it is None."""
    if count == 0:
        return f"({type}){{0}}"
    if count is None:
        return code.call(f"load_{type}", address)
    return code.call(f"load_part_{type}", address, count)


def _without_lookups(code: CpuEmission, location: Location) -> Location:
    """`location`, with 0 in place of each part of its offset that varies from lane to lane."""
    offset = location.offset.substitute({}, lambda atom: Index.of(0 if code.varies(Index.of(atom)) else atom))
    return location._replace(offset=offset)


def _looked_up_offsets(code: CpuEmission, offset: Index, copy: int) -> str | None:
    """For a gather, each lane's distance from `_without_lookups`. None if an index divides or clamps."""
    assert code.lanes is not None
    lane_axis, live, call = code.lanes.axis, code.lanes.live(copy), code.call
    varying = [(atom, factor) for atom, factor in offset.terms if code.varies(Index.of(atom))]
    if not all(atom == lane_axis or isinstance(atom, Lookup) for atom, _ in varying):
        return None
    type, terms = code.vector_type("i64", code.mapping.width), []

    def splat(number: int | str) -> str:
        return call(f"splat_{type}", number)

    for atom, factor in varying:
        if isinstance(atom, Lookup):
            assert isinstance(atom.value, Value)
            index = call(f"maximum_{type}", code.name(atom.value, copy), splat(0))
            term = code.named(type, call(f"minimum_{type}", index, splat(atom.extent - 1)))
        else:
            term = call(f"iota_{type}")
            term = call(f"minimum_{type}", term, splat(f"{live} - 1")) if live else term
        terms.append(term if factor == 1 else f"{term} * {splat(factor)}")
    return " + ".join(terms)


def _load_each_lane(code: CpuEmission, location: Location, copy: int, name: str) -> str:
    element = f"{location.pointer}[{code.index(location.offset, copy, 'lane')}]"
    return f"{lane_loop(live_count(code, copy))} {name}[lane] = {element};"


def _load_unless_at_break(code: CpuEmission, location: Location, copy: int, lanewise: LaneStride) -> str:
    """Loads a whole vector at once, unless a test at run time finds that the index wraps or clamps in it.

    Most vectors lie between two such breaks, and are contiguous or all one element.
    """
    assert code.lanes is not None
    width, live = code.mapping.width, code.lanes.live(copy)
    type = code.vector_type(memory_type(location.dtype), width)
    edge = edge_of(location.offset, code.lanes.axis, width)
    across = edge and _load_across_edge(code, location, copy, edge)
    if across and live:
        return across
    name, start = code.temporary(), address_of(code, location, copy)
    whole = _load_first(code, type, start, live) if lanewise.size else code.call(f"splat_{type}", start[1:])
    code.out.line(f"{type} {name} = {{0}};")
    code.out.line(f"if (__builtin_expect({_has_no_break(code, lanewise, copy)}, 1)) {name} = {whole};")
    code.out.line(f"else {f'{name} = {across};' if across else _load_each_lane(code, location, copy, name)}")
    return name


def _has_no_break(code: CpuEmission, lanewise: LaneStride, copy: int) -> str:
    """C that tests whether the stride holds across the vector. Each part is monotonic, so its ends decide."""
    assert code.lanes is not None
    live = code.lanes.live(copy)
    tests = []
    for atom in lanewise.breaks:
        ends = [
            code.index(atom.inner, copy, lane)
            for lane in (0, f"{live} - 1" if live else code.mapping.width - 1)
        ]
        if isinstance(atom, Clamp):
            tests += [f"(uint64_t)({end}) < {atom.extent}" for end in ends]
        elif atom.inner.is_affine and atom.inner.factor_of(code.lanes.axis) == 1:
            # The address needs this remainder anyway, so the test is one comparison.
            start = code.index(atom.inner % atom.divisor, copy)
            tests.append(f"{start} + {live or code.mapping.width} <= {atom.divisor}")
        else:
            tests.append(" == ".join(code.call("index_quotient", end, atom.divisor) for end in ends))
    return " && ".join(dict.fromkeys(tests))


def _load_across_edge(code: CpuEmission, location: Location, copy: int, edge: Remainder | Clamp) -> str:
    """Masked loads for a vector that may meet the seam of a roll, or reach into a padding."""
    width, count = code.mapping.width, live_count(code, copy)
    type = code.vector_type(memory_type(location.dtype), width)
    if isinstance(edge, Remainder):
        before = code.call("index_bits", f"{edge.divisor} - {code.index(Index.of(edge), copy)}")
        start, wrapped = address_of(code, location, copy), address_of(code, location, copy, -edge.divisor)
        wanted = code.call("index_bits", count)
        head = code.call(f"load_masked_{type}", start, f"{wanted} & {before}", f"({type}){{0}}")
        return code.call(f"load_masked_{type}", wrapped, f"{wanted} & ~{before}", head)
    return _load_padded(code, location, copy, edge, count)


def _load_padded(
    code: CpuEmission, location: Location, copy: int, edge: Clamp, count: int | str, skipped: int = 0
) -> str:
    """Loads `count` neighbours from a row whose first and last elements repeat beyond its ends.

    They start `skipped` elements after that of the first lane.
    """
    width, row, inner = code.mapping.width, location.offset - Index.of(edge), edge.inner + skipped
    type = code.vector_type(memory_type(location.dtype), width)
    first, last = (
        code.call(f"splat_{type}", f"{location.pointer}[{code.index(row + end)}]")
        for end in (0, edge.extent - 1)
    )
    # The offset was simplified for the points that this loop reaches. At any other it may leave the buffer.
    reached = code.subrange.restricted(edge.inner) if code.subrange else edge.inner
    stop = min(edge.extent, reached.high + 1)
    before, until = (code.index(inner * -1 + end, copy) for end in (0, stop))  # counts of lanes
    if reached.low >= 0:
        ends = last
    elif reached.high < edge.extent:
        ends = first
    else:
        ends = code.call(f"where_{type}", code.call(f"first_lanes_boolx{width}", before), first, last)
    wanted = code.call("index_bits", code.minimum(until, count))
    inside = f"{wanted} & ~{code.call('index_bits', before)}"
    address = address_of(code, location._replace(offset=row + inner), copy)
    return code.call(f"load_masked_{type}", address, inside, ends)


def _load_field(
    code: CpuEmission, location: Location, copy: int, stride: int, neighbours: Sequence[Index]
) -> str:
    """Loads every `stride`-th element by shuffling whole records. It stops at the last field that is read."""
    offset = location.offset
    type = code.vector_type(memory_type(location.dtype), code.mapping.width)
    starts = {other.constant for other in (offset, *neighbours) if other.terms == offset.terms}
    record = next(fields for fields in group_into_records(starts, stride) if offset.constant in fields)
    field = offset.constant - record[0]
    vectors = [
        code.named(
            type,
            _load_first(
                code, type, address_of(code, location, copy, number * code.mapping.width - field), part
            ),
        )
        for number, part in enumerate(parts_of_records(code, copy, stride, record[-1] - record[0]))
    ]
    return extract_field(code, type, vectors, field)
