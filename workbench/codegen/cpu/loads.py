"""Prints vector loads, each in the quickest form that its index allows."""

from collections.abc import Sequence

from workbench.codegen.conventions import memory_type
from workbench.codegen.cpu.emission import CpuEmission
from workbench.codegen.cpu.locations import (
    Location,
    address_of,
    group_into_records,
    lane_loop,
    live_count,
    moves_records,
    parts_of_records,
    reversed_lanes,
)
from workbench.codegen.cpu.records import extract_field
from workbench.codegen.cpu.strides import LaneStride, constant_stride, edge_of, lane_stride
from workbench.ir.dtypes import BOOL, NARROW_FLOATS
from workbench.ir.index import Clamp, Index, Lookup, Remainder
from workbench.ir.kernel import Value


def load(code: CpuEmission, location: Location, copy: int, neighbours: Sequence[Index] = ()) -> str:
    """An expression for one vector. `neighbours` are all offsets at which the kernel reads the buffer."""
    width = code.width(location.offset)
    bits = _load_bits(code, location, copy, neighbours)
    stored = f"{memory_type(location.dtype)}x{width}"
    if location.dtype in NARROW_FLOATS:
        return f"widen_{NARROW_FLOATS[location.dtype]}_{stored}({bits})"
    return f"to_bool_{stored}({bits})" if location.dtype == BOOL else bits


def _load_bits(code: CpuEmission, location: Location, copy: int, neighbours: Sequence[Index]) -> str:
    pointer, offset = location.pointer, location.offset
    width = code.width(offset)
    type = f"{memory_type(location.dtype)}x{width}"
    if code.lanes is None or width == 1:
        return f"({type}){{{pointer}[{code.index(offset)}]}}"
    stride, live = constant_stride(offset, code.lanes.axis), code.lanes.live(copy)
    if stride == 1:
        return _load_first(type, address_of(code, location, copy), live)
    if stride == -1:
        lowest = address_of(code, location, copy, 1 - width)
        bits = f"load_masked_{type}({lowest}, ~index_bits({width} - {live}), ({type}){{0}})"
        return reversed_lanes(code, type, code.named(type, bits if live else f"load_{type}({lowest})"))
    if stride and moves_records(code, stride, copy):
        return _load_field(code, location, copy, stride, neighbours)
    lanewise, edge = lane_stride(offset, code.lanes.axis), edge_of(offset, code.lanes.axis, width)
    if lanewise and isinstance(edge, Clamp) and lanewise.size > 1:
        spans = [_load_padded(code, location, copy, edge, width, width * n) for n in range(lanewise.size)]
        return extract_field(code, type, [code.named(type, span) for span in spans], 0)
    if lanewise and lanewise.breaks and lanewise.size in (0, 1):
        return _load_tested(code, location, copy, lanewise)
    if lanewise is None and (offsets := _looked_up_offsets(code, location.offset, copy)):
        return f"gather_{type}({address_of(code, _without_lookups(code, location), copy)}, {offsets})"
    if not live and width <= 16 and not (lanewise and lanewise.breaks):
        lanes = ", ".join(f"{pointer}[{code.index(offset, copy, lane)}]" for lane in range(width))
        return f"({type}){{{lanes}}}"
    name = code.temporary()
    code.out.line(f"{type} {name} = {{0}};")
    code.out.line(_load_each_lane(code, location, copy, name))
    return name


def _load_first(type: str, address: str, count: int | str | None) -> str:
    if count == 0:
        return f"({type}){{0}}"
    return f"load_{type}({address})" if count is None else f"load_part_{type}({address}, {count})"


def _without_lookups(code: CpuEmission, location: Location) -> Location:
    """With 0 for each index that the lanes look up."""
    offset = location.offset.substitute({}, lambda atom: Index.of(0 if code.varies(Index.of(atom)) else atom))
    return location._replace(offset=offset)


def _looked_up_offsets(code: CpuEmission, offset: Index, copy: int) -> str | None:
    """A vector of each lane's distance from where index 0 would put the first. None if it has divisions."""
    assert code.lanes is not None
    width, live, terms = code.mapping.width, code.lanes.live(copy), []
    type = f"i64x{width}"
    for atom, factor in offset.terms:
        if atom == code.lanes.axis:
            term = f"iota_{type}()"
            term = f"minimum_{type}({term}, splat_{type}({live} - 1))" if live else term
        elif isinstance(atom, Lookup) and code.varies(Index.of(atom)):
            assert isinstance(atom.value, Value)
            index = f"maximum_{type}({code.name(atom.value, copy)}, splat_{type}(0))"
            term = code.named(type, f"minimum_{type}({index}, splat_{type}({atom.extent - 1}))")
        elif code.varies(Index.of(atom)):
            return None
        else:
            continue
        terms.append(term if factor == 1 else f"{term} * splat_{type}({factor})")
    return " + ".join(terms)


def _load_each_lane(code: CpuEmission, location: Location, copy: int, name: str) -> str:
    element = f"{location.pointer}[{code.index(location.offset, copy, 'lane')}]"
    return f"{lane_loop(live_count(code, copy))} {name}[lane] = {element};"


def _load_tested(code: CpuEmission, location: Location, copy: int, lanewise: LaneStride) -> str:
    """Most vectors lie between two breaks, and are contiguous or all one element."""
    assert code.lanes is not None
    type, live = f"{memory_type(location.dtype)}x{code.mapping.width}", code.lanes.live(copy)
    edge, start = (
        edge_of(location.offset, code.lanes.axis, code.mapping.width),
        address_of(code, location, copy),
    )
    across = edge and _load_across(code, location, copy, edge)
    if across and live:
        return across
    name = code.temporary()
    whole = _load_first(type, start, live) if lanewise.size else f"splat_{type}({start[1:]})"
    code.out.line(f"{type} {name} = {{0}};")
    code.out.line(f"if (__builtin_expect({_has_no_break(code, lanewise, copy)}, 1)) {name} = {whole};")
    code.out.line(f"else {f'{name} = {across};' if across else _load_each_lane(code, location, copy, name)}")
    return name


def _has_no_break(code: CpuEmission, lanewise: LaneStride, copy: int) -> str:
    """A test that the slope holds across the vector. Each part is monotonic, so its ends decide."""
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
            tests.append(" == ".join(f"index_quotient({end}, {atom.divisor})" for end in ends))
    return " && ".join(dict.fromkeys(tests))


def _load_across(code: CpuEmission, location: Location, copy: int, edge: Remainder | Clamp) -> str:
    """A vector that may meet the seam of a roll, or reach into a padding."""
    width, count = code.mapping.width, live_count(code, copy)
    type = f"{memory_type(location.dtype)}x{width}"
    if isinstance(edge, Remainder):
        before = f"index_bits({edge.divisor} - {code.index(Index.of(edge), copy)})"
        start, wrapped = address_of(code, location, copy), address_of(code, location, copy, -edge.divisor)
        head = f"load_masked_{type}({start}, index_bits({count}) & {before}, ({type}){{0}})"
        return f"load_masked_{type}({wrapped}, index_bits({count}) & ~{before}, {head})"
    return _load_padded(code, location, copy, edge, count)


def _load_padded(
    code: CpuEmission, location: Location, copy: int, edge: Clamp, count: int | str, skipped: int = 0
) -> str:
    """`count` neighbours in a row whose ends repeat, starting `skipped` after the first lane's."""
    width, row, inner = code.mapping.width, location.offset - Index.of(edge), edge.inner + skipped
    type = f"{memory_type(location.dtype)}x{width}"
    first, last = (
        f"splat_{type}({location.pointer}[{code.index(row + end)}])" for end in (0, edge.extent - 1)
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
        ends = f"where_{type}(first_lanes_boolx{width}({before}), {first}, {last})"
    inside = f"index_bits(index_minimum({until}, {count})) & ~index_bits({before})"
    address = address_of(code, location._replace(offset=row + inner), copy)
    return f"load_masked_{type}({address}, {inside}, {ends})"


def _load_field(
    code: CpuEmission, location: Location, copy: int, stride: int, neighbours: Sequence[Index]
) -> str:
    """Loads whole records, and never past the fields that the kernel reads."""
    offset = location.offset
    type = f"{memory_type(location.dtype)}x{code.mapping.width}"
    starts = {other.constant for other in (offset, *neighbours) if other.terms == offset.terms}
    record = next(fields for fields in group_into_records(starts, stride) if offset.constant in fields)
    field = offset.constant - record[0]
    vectors = [
        code.named(
            type,
            _load_first(type, address_of(code, location, copy, number * code.mapping.width - field), part),
        )
        for number, part in enumerate(parts_of_records(code, copy, stride, record[-1] - record[0]))
    ]
    return extract_field(code, type, vectors, field)
