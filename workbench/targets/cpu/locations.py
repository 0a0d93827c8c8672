"""Where the lanes of a vector lie in memory: what loads and stores have in common."""

from typing import NamedTuple

from workbench.ir.dtypes import DType
from workbench.ir.index import Index
from workbench.ir.sizes import estimate, is_short
from workbench.targets.cpu.emission import CpuEmission
from workbench.targets.cpu.records import pick_lanes
from workbench.targets.cpu.strides import is_shuffled

#: In a loop of more vectors than this, the partial one is too rare to be worth its shuffles' compilation.
_MOST_VECTORS_FOR_SHUFFLED_END = 64


class Location(NamedTuple):
    """The element that a load or a store reaches. `streams`: whether a store bypasses the caches."""

    pointer: str
    offset: Index  # in elements
    dtype: DType
    streams: bool = False


def address_of(code: CpuEmission, location: Location, copy: int, beyond: int = 0) -> str:
    """C for the address of the first lane of vector number `copy`, plus `beyond` elements."""
    return f"&{location.pointer}[{code.index(location.offset + beyond, copy)}]"


def live_count(code: CpuEmission, copy: int) -> int | str:
    """How many lanes of vector number `copy` are live."""
    assert code.lanes is not None
    return code.lanes.live(copy) or code.mapping.width


def lane_loop(count: int | str) -> str:
    return f"for (int64_t lane = 0; lane < {count}; lane++)"


def reversed_lanes(code: CpuEmission, type: str, vector: str) -> str:
    return pick_lanes(code, type, [vector], range(code.mapping.width - 1, -1, -1))


def uses_whole_records(code: CpuEmission, stride: int, copy: int) -> bool:
    """Whether an access with this stride shuffles whole vectors, instead of going lane by lane."""
    assert code.lanes is not None
    width = code.mapping.width
    is_rare = (
        code.lanes.live(copy) and estimate(code.lanes.axis.extent) > _MOST_VECTORS_FOR_SHUFFLED_END * width
    )
    return is_shuffled(stride, width) and not is_rare


def parts_of_records(code: CpuEmission, copy: int, stride: int, last_field: int) -> list[int | str | None]:
    """For each vector that the lanes' records span, how many of its elements they reach; None for all."""
    width, count = code.mapping.width, live_count(code, copy)
    beyond = [first + stride - last_field - 1 for first in range(0, stride * width, width)]
    if isinstance(count, str):
        return [code.call("index_clamp", f"{count} * {stride} - {skipped}", width + 1) for skipped in beyond]
    reached = [max(count * stride - skipped, 0) for skipped in beyond]
    return [part if part < width else None for part in reached]


def group_into_records(starts: set[int], stride: int) -> list[list[int]]:
    """Groups offsets that are less than `stride` apart, and so are fields of one record."""
    records: list[list[int]] = []
    for start in sorted(starts, key=estimate):
        if not records or not is_short(start - records[-1][0], stride - 1):
            records.append([])
        records[-1].append(start)
    return records
