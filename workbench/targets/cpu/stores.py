"""Prints vector stores, each in the quickest form that its index allows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from workbench.ir.dtypes import BOOL, NARROW_FLOATS, DType
from workbench.ir.index import Index
from workbench.ir.kernel import Store, looked_up
from workbench.ir.sizes import is_fixed
from workbench.targets.cpu.emission import CpuEmission
from workbench.targets.cpu.expressions import spell_operation
from workbench.targets.cpu.loads import load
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
from workbench.targets.cpu.records import interleave_fields
from workbench.targets.cpu.strides import constant_stride
from workbench.targets.printing.conventions import element_type, memory_type

#: Masked stores beat storing each lane if at least one field in this many is written.
_MOST_FIELDS_PER_WRITTEN = 4

#: The variable that counts what a kernel has packed.
PACKED = "packed"


def records_among(code: CpuEmission, locations: Mapping[Store, Location]) -> Iterator[list[Store]]:
    """Groups the stores that fill fields of one record, lowest first. Any other is a group of its own."""
    alike: dict[object, dict[int, Store]] = defaultdict(dict)
    for store, location in locations.items():
        alike[store.buffer, location.offset.terms][location.offset.constant] = store
    for stores in alike.values():
        offset = locations[next(iter(stores.values()))].offset
        for record in group_into_records(set(stores), _record_size(code, offset)):
            yield [stores[start] for start in record]


def _record_size(code: CpuEmission, offset: Index) -> int:
    stride = (code.lanes and constant_stride(offset, code.lanes.axis)) or 1
    return max(stride, 1) if is_fixed(stride) else 1


def store_record(code: CpuEmission, fields: Sequence[tuple[Location, str]], copy: int) -> None:
    """Stores a vector at each location of a group from `records_among`."""
    first, width = fields[0][0], code.mapping.width
    stride = _record_size(code, first.offset)
    # Only AVX-512 can leave gaps in a store.
    sparsest = _MOST_FIELDS_PER_WRITTEN if code.mapping.vector_bytes == 64 else 1
    if stride < 2 or stride > sparsest * len(fields) or not uses_whole_records(code, stride, copy):
        for location, vector in fields:
            store(code, location, copy, vector)
        return
    type = code.vector_type(memory_type(first.dtype), width)
    named = {
        location.offset.constant - first.offset.constant: code.named(
            type, _to_bits(code, first.dtype, width, vector)
        )
        for location, vector in fields
    }
    vectors = interleave_fields(code, type, [named.get(field, named[0]) for field in range(stride)])
    parts = parts_of_records(code, copy, stride, stride - 1)
    for number, (vector, part) in enumerate(zip(vectors, parts, strict=True)):
        address = address_of(code, first, copy, number * width)
        written = sum(1 << lane for lane in range(width) if (number * width + lane) % stride in named)
        if part == 0:
            break
        if len(named) == stride:
            _store_first(code, type, first, address, vector, part)
        else:
            bits = f"{written:#x}" if part is None else f"{written:#x} & {code.call('index_bits', part)}"
            code.call_line(f"store_masked_{type}", address, vector, bits)


def store(code: CpuEmission, location: Location, copy: int, vector: str) -> None:
    """Stores `vector`. It has all lanes if `location` varies from lane to lane, and otherwise one."""
    pointer, offset = location.pointer, location.offset
    width = code.width(offset)
    type = code.vector_type(memory_type(location.dtype), width)
    bits = _to_bits(code, location.dtype, width, vector)
    if code.lanes is None or width == 1:
        code.out.line(f"{pointer}[{code.index(offset)}] = {bits}[0];")
        return
    stride, live = constant_stride(offset, code.lanes.axis), code.lanes.live(copy)
    if stride == 1:
        _store_first(code, type, location, address_of(code, location, copy), bits, live)
    elif stride == -1 and not live:
        backwards = reversed_lanes(code, type, code.named(type, bits))
        code.call_line(f"store_{type}", address_of(code, location, copy, 1 - width), backwards)
    else:
        element = f"{pointer}[{code.index(offset, copy, 'lane')}]"
        code.out.line(f"{lane_loop(live or width)} {element} = {code.named(type, bits)}[lane];")


def combine(code: CpuEmission, item: Store, location: Location, copy: int) -> None:
    """Combines a store's value with what memory holds. Lanes that may meet there go one after the other."""
    lanes, dtype, name = code.lanes, location.dtype, str(item.combiner)
    width = code.mapping.width if lanes else 1
    vector = code.operand(item.value, copy, width)
    if lanes is None or (width > 1 and constant_stride(location.offset, lanes.axis) == 1):
        old = load(code, location, copy)
        store(code, location, copy, f"({spell_operation(code.helpers, name, dtype, width, [old, vector])})")
        return
    element = f"{location.pointer}[{code.index(location.offset, copy, 'lane')}]"
    terms = element, f"{code.named(code.vector_type(element_type(dtype), width), vector)}[lane]"
    singles = [code.call(f"splat_{element_type(dtype)}x1", term) for term in terms]
    combined = spell_operation(code.helpers, name, dtype, 1, singles)
    code.out.line(f"{lane_loop(lanes.live(copy) or width)} {element} = ({combined})[0];")


def append(code: CpuEmission, item: Store, location: Location, copy: int) -> None:
    """Stores the lanes that a mask takes after those that it took before."""
    width = code.mapping.width if code.lanes else 1
    mask, count = (
        code.operand(looked_up(item.point)[0], copy, width),
        live_count(code, copy) if code.lanes else 1,
    )
    bits = _to_bits(code, location.dtype, width, code.operand(item.value, copy, width))
    function = f"store_taken_{code.vector_type(memory_type(location.dtype), width)}"
    code.out.line(f"{PACKED} += {code.call(function, f'&{location.pointer}[{PACKED}]', bits, mask, count)};")


def _store_first(
    code: CpuEmission, type: str, location: Location, address: str, vector: str, count: int | str | None
) -> None:
    """Stores the first `count` lanes to consecutive elements; all lanes if it is None."""
    if count is None:
        code.call_line(f"{'stream' if location.streams else 'store'}_{type}", address, vector)
    else:
        code.call_line(f"store_part_{type}", address, vector, count)


def _to_bits(code: CpuEmission, dtype: DType, width: int, vector: str) -> str:
    if dtype in NARROW_FLOATS:
        return code.call(f"narrow_{NARROW_FLOATS[dtype]}_f32x{width}", vector)
    return code.call(f"to_u8_boolx{width}", vector) if dtype == BOOL else vector
