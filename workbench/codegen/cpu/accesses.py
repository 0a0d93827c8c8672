"""Prints vector loads and stores, each in the quickest form that its index allows."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.codegen.cpu.emission import Emission, element_type, memory_type
from workbench.codegen.cpu.shuffles import extract_field, interleave_fields, select
from workbench.ir.dtypes import BOOL, NARROW_FLOATS, DType
from workbench.ir.index import Axis, Clamp, Index, Lookup, Quotient, atom_axes

#: Past this stride, loading each lane beats shuffling whole vectors.
LONGEST_SHUFFLED_STRIDE = 16


class Place(NamedTuple):
    pointer: str
    offset: Index  # in elements
    dtype: DType
    streams: bool = False


class Slope(NamedTuple):
    """An index moves by `step` from lane to lane, as long as no atom in `breaks` wraps or clamps."""

    step: int
    breaks: tuple[Quotient | Clamp, ...]


def slope_of(index: Index, axis: Axis) -> Slope | None:
    """None if the lanes' indices come from data."""
    step, breaks = 0, []
    for atom, factor in index.terms:
        if isinstance(atom, Axis):
            step += factor * (atom == axis)
        elif axis in atom_axes(atom):
            inner = None if isinstance(atom, Lookup) else slope_of(atom.inner, axis)
            if inner is None or isinstance(atom, Lookup):
                return None
            step += 0 if isinstance(atom, Quotient) else factor * inner.step
            breaks += [*inner.breaks, atom if isinstance(atom, Clamp) else Quotient(atom.inner, atom.divisor)]
    return Slope(step, tuple(breaks))


def is_shuffled(step: int, width: int) -> bool:
    return 2 <= step <= min(LONGEST_SHUFFLED_STRIDE, 2 * width)


def load(code: Emission, place: Place, copy: int, neighbours: Sequence[Index] = ()) -> str:
    """An expression for one vector. `neighbours` are all offsets at which the kernel reads the buffer."""
    width = code.width(place.offset)
    bits = _load_bits(code, place, copy, neighbours)
    stored = f"{memory_type(place.dtype)}x{width}"
    if place.dtype in NARROW_FLOATS:
        return f"widen_{NARROW_FLOATS[place.dtype]}_{stored}({bits})"
    return f"to_bool_{stored}({bits})" if place.dtype == BOOL else bits


def _load_bits(code: Emission, place: Place, copy: int, neighbours: Sequence[Index]) -> str:
    pointer, offset = place.pointer, place.offset
    width = code.width(offset)
    type = f"{memory_type(place.dtype)}x{width}"
    if code.lanes is None or width == 1:
        return f"({type}){{{pointer}[{code.index(offset)}]}}"
    slope, live = slope_of(offset, code.lanes.axis), code.lanes.live(copy)
    start = f"&{pointer}[{code.index(offset, copy)}]"
    contiguous = f"load_part_{type}({start}, {live})" if live else f"load_{type}({start})"
    if slope == (1, ()):
        return contiguous
    if slope and not slope.breaks and not live:
        if slope.step == -1:
            backwards = code.named(type, f"load_{type}(&{pointer}[{code.index(offset, copy, width - 1)}])")
            return select(code, type, [backwards], range(width - 1, -1, -1))
        if is_shuffled(slope.step, width):
            return _load_field(code, place, copy, slope.step, neighbours)
    if not live and width <= 16 and not (slope and slope.breaks):
        lanes = ", ".join(f"{pointer}[{code.index(offset, copy, lane)}]" for lane in range(width))
        return f"({type}){{{lanes}}}"

    name = code.temporary()
    code.out.line(f"{type} {name} = {{0}};")
    each_lane = f"{_lane_loop(live or width)} {name}[lane] = {pointer}[{code.index(offset, copy, 'lane')}];"
    if slope and slope.breaks and slope.step in (0, 1):
        whole = contiguous if slope.step else f"splat_{type}({start[1:]})"
        code.out.line(f"if (__builtin_expect({_unbroken(code, slope, copy)}, 1)) {name} = {whole};")
        each_lane = f"else {each_lane}"
    code.out.line(each_lane)
    return name


def _unbroken(code: Emission, slope: Slope, copy: int) -> str:
    """A test that the slope holds across the vector. Each part is monotonic, so its ends decide."""
    assert code.lanes is not None
    live = code.lanes.live(copy)
    tests = []
    for atom in slope.breaks:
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


def _load_field(code: Emission, place: Place, copy: int, stride: int, neighbours: Sequence[Index]) -> str:
    """Loads whole records, and never past the fields that the kernel reads."""
    offset, width = place.offset, code.mapping.width
    type = f"{memory_type(place.dtype)}x{width}"
    starts = [other.constant for other in (offset, *neighbours) if other.terms == offset.terms]
    field = (offset.constant - min(starts)) % stride
    record = offset.constant - field
    span = max(start - record for start in starts if start < record + stride) + (width - 1) * stride + 1
    vectors = []
    for first in range(0, stride * width, width):
        address = f"&{place.pointer}[{code.index(offset + (first - field), copy)}]"
        count = max(span - first, 0)
        whole = f"load_{type}({address})" if count >= width else f"load_part_{type}({address}, {count})"
        vectors.append(code.named(type, whole))
    return extract_field(code, type, vectors, field)


def store(code: Emission, place: Place, copy: int, vector: str) -> None:
    """Stores `vector`, which has the lanes in force if `place` varies with them."""
    pointer, offset = place.pointer, place.offset
    width = code.width(offset)
    type, bits = f"{memory_type(place.dtype)}x{width}", _to_bits(place.dtype, width, vector)
    if code.lanes is None or width == 1:
        code.out.line(f"{pointer}[{code.index(offset)}] = {bits}[0];")
        return
    slope, live = slope_of(offset, code.lanes.axis), code.lanes.live(copy)
    start = f"&{pointer}[{code.index(offset, copy)}]"
    if slope == (1, ()) and live:
        code.out.line(f"store_part_{type}({start}, {bits}, {live});")
    elif slope == (1, ()):
        code.out.line(f"{'stream' if place.streams else 'store'}_{type}({start}, {bits});")
    else:
        lanes = code.named(type, bits)
        code.out.line(
            f"{_lane_loop(live or width)} {pointer}[{code.index(offset, copy, 'lane')}] = {lanes}[lane];"
        )


def store_records(code: Emission, first: Place, copy: int, fields: Sequence[str]) -> None:
    """Stores one full vector for each field of the records that start at `first`."""
    width = code.mapping.width
    type = f"{memory_type(first.dtype)}x{width}"
    named = [code.named(type, _to_bits(first.dtype, width, field)) for field in fields]
    for number, vector in enumerate(interleave_fields(code, type, named)):
        address = f"&{first.pointer}[{code.index(first.offset + number * width, copy)}]"
        code.out.line(f"{'stream' if first.streams else 'store'}_{type}({address}, {vector});")


def _to_bits(dtype: DType, width: int, vector: str) -> str:
    if dtype in NARROW_FLOATS:
        return f"narrow_{NARROW_FLOATS[dtype]}_f32x{width}({vector})"
    return f"to_u8_boolx{width}({vector})" if dtype == BOOL else vector


def position(code: Emission, index: Index, dtype: DType, copy: int) -> str:
    type = f"{element_type(dtype)}x{code.width(index)}"
    first = f"splat_{type}({code.index(index, copy)})"
    if code.lanes is None or not code.varies(index):
        return first
    slope = slope_of(index, code.lanes.axis)
    if slope and not slope.breaks:
        return f"{first} + iota_{type}()" + ("" if slope.step == 1 else f" * {slope.step}")
    return _each_lane(code, type, code.index(index, copy, "lane"))


def inside(code: Emission, index: Index, extent: int, copy: int) -> str:
    width = code.width(index)
    first = code.index(index, copy)
    if code.lanes is None or width == 1:
        return f"splat_boolx1((uint64_t)({first}) < {extent})"
    if slope_of(index, code.lanes.axis) == (-1, ()):
        return inside(code, index * -1 + (extent - 1), extent, copy)
    if slope_of(index, code.lanes.axis) != (1, ()):
        return _each_lane(
            code, f"boolx{width}", f"-((uint64_t)({code.index(index, copy, 'lane')}) < {extent})"
        )
    below = f"first_lanes_boolx{width}(index_clamp({{}} - ({first}), {width + 1}))"
    masks = [below.format(extent)] * (index.high >= extent) + [f"~{below.format(0)}"] * (index.low < 0)
    return " & ".join(masks) or f"splat_boolx{width}(1)"


def _each_lane(code: Emission, type: str, expression: str) -> str:
    name = code.temporary()
    code.out.line(f"{type} {name};")
    code.out.line(f"{_lane_loop(code.mapping.width)} {name}[lane] = {expression};")
    return name


def _lane_loop(count: int | str) -> str:
    return f"for (int64_t lane = 0; lane < {count}; lane++)"
