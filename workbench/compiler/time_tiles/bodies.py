"""What the kernels of a loop's body read and write, relative to the element that they store."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.compiler.flow import Looped, Run
from workbench.compiler.pieces import Call, Linked, resolve
from workbench.ir.executable import Address, Swap
from workbench.ir.index import Clamp, Index
from workbench.ir.kernel import Buffer, Fold, Kernel, Load, Product, Running, Store, Tabulated, needed_by
from workbench.ir.sizes import is_fixed
from workbench.lowering.loops import TILED_AXES, stores_by_place


class NotLocal(Exception):
    """Why the body cannot be run one part of the grid at a time."""


class Span(NamedTuple):
    low: int
    high: int  # inclusive

    def meets(self, other: "Span") -> bool:
        return self.low <= other.high and other.low <= self.high


class Touch(NamedTuple):
    storage: Address
    is_write: bool
    box: tuple[Span, ...]  # all that it touches
    reach: tuple[Span, ...]  # along each tiled axis, from the element that is being stored

    def conflicts_with(self, other: "Touch") -> bool:
        return (self.is_write or other.is_write) and all(map(Span.meets, self.box, other.box))


class Sweep(NamedTuple):
    """One kernel of the body."""

    call: int
    kernel: Kernel
    touches: tuple[Touch, ...]  # of the arrays that the loop writes


class Body(NamedTuple):
    steps: tuple[Sweep | Swap, ...]
    shape: tuple[int, ...]  # that holds every written array
    nbytes: int  # of all the arrays that it touches

    @property
    def sweeps(self) -> list[Sweep]:
        return [step for step in self.steps if isinstance(step, Sweep)]


def kernels_in(loop: Looped, linked: Linked) -> Iterator[Kernel]:
    for run in (item for item in loop.body if isinstance(item, Run)):
        for call in linked.calls[run.start : run.start + run.period]:
            yield from call.piece.schedule.kernels


def body_of(loop: Looped, linked: Linked) -> Body:
    """Raises `NotLocal`."""
    listed = list(_listed(loop, linked))
    kernels = [
        (linked.calls[number], kernel)
        for item in listed
        if not isinstance(item, Swap)
        for number, kernel in [item]
    ]
    arrays: dict[Address, list[Buffer]] = defaultdict(list)
    for call, kernel in kernels:
        if any(isinstance(value.action, Fold | Running | Product | Tabulated) for value in kernel.values()):
            raise NotLocal("a step has a reduction, a scan, a product or a chain of stencils")
        for access in kernel.accesses():
            if access.buffer.role != "constant":
                arrays[_storage(call, access.buffer)].append(access.buffer)
    written = {_storage(call, store.buffer) for call, kernel in kernels for store in kernel.stores}
    for swap in (item for item in listed if isinstance(item, Swap)):
        written |= {Address("slot", swap.first), Address("slot", swap.second)}
    grids = [buffer for storage in written for buffer in arrays.get(storage, ())]
    if len({len(buffer.type.shape) for buffer in grids}) != 1 or not grids[0].type.shape:
        raise NotLocal("a step also writes something other than its grids, such as a counter")
    if not all(is_fixed(*buffer.type.shape) for buffers in arrays.values() for buffer in buffers):
        raise NotLocal("its sizes change from call to call")
    _require_apart(arrays, written, linked)
    steps = [item if isinstance(item, Swap) else _sweep(*item, linked, written) for item in listed]
    shape = tuple(map(max, zip(*(buffer.type.shape for buffer in grids), strict=True)))
    return Body(tuple(steps), shape, sum(buffers[0].type.nbytes for buffers in arrays.values()))


def _listed(loop: Looped, linked: Linked) -> Iterator[tuple[int, Kernel] | Swap]:
    if loop.flag:
        raise NotLocal("data decides how many steps it takes")
    for item in loop.body:
        if isinstance(item, Swap):
            yield item
            continue
        if not isinstance(item, Run) or item.passes > 1:
            raise NotLocal("a step has a loop or a branch of its own")
        for number in range(item.start, item.start + item.period):
            for statement in linked.calls[number].piece.schedule.statements:
                if not isinstance(statement, Kernel):
                    raise NotLocal("a step has a host call, a check or a nest")
                yield number, statement


def _storage(call: Call, buffer: Buffer) -> Address:
    return resolve(call.piece.placement.addresses[buffer], call)


def _require_apart(arrays: dict[Address, list[Buffer]], written: set[Address], linked: Linked) -> None:
    """Only then do equal coordinates mean the same memory, and different ones different memory."""

    def memory(storage: Address) -> tuple[Address, Span]:
        start = (
            linked.slots[storage.index].start
            if storage.space == "slot"
            else Address(storage.space, storage.index)
        )
        first = start.offset + storage.offset
        return Address(start.space, start.index), Span(first, first + arrays[storage][0].type.nbytes - 1)

    is_shared = any(len({(each.type, each.strides) for each in arrays.get(at, ())}) > 1 for at in written)
    for first, second in itertools.combinations(arrays, 2):
        (space, span), (other_space, other_span) = memory(first), memory(second)
        is_shared |= (
            space == other_space and span.meets(other_span) and not written.isdisjoint((first, second))
        )
    in_slots = {(each.type, each.strides) for at in arrays if at.space == "slot" for each in arrays[at]}
    is_shared |= len({type.nbytes for type, _ in in_slots}) < len(in_slots)
    if is_shared:
        raise NotLocal("arrays of different shapes take turns in the same memory")


def _sweep(number: int, kernel: Kernel, linked: Linked, written: set[Address]) -> Sweep:
    call, groups = linked.calls[number], stores_by_place(kernel)
    if groups is None:
        raise NotLocal("a step stores to places that are not a plain window")
    touches = [list(_touches(stores, call, written)) for stores in groups]
    for first, second in itertools.combinations(touches, 2):
        if any(
            one.storage == other.storage and one.conflicts_with(other) for one in first for other in second
        ):
            raise NotLocal("one kernel exchanges distant parts of a grid")
    return Sweep(number, kernel, tuple(dict.fromkeys(itertools.chain(*touches))))


def _touches(stores: Sequence[Store], call: Call, written: set[Address]) -> Iterator[Touch]:
    values = needed_by(value for store in stores for value in store.operands)
    accesses: list[Load | Store] = [*stores, *(v.action for v in values if isinstance(v.action, Load))]
    for access in accesses:
        if access.buffer.role != "constant" and (storage := _storage(call, access.buffer)) in written:
            box = tuple(Span(index.low, index.high) for index in access.point)
            reach = tuple(map(_reach, access.point[:TILED_AXES], stores[0].point))
            yield Touch(storage, isinstance(access, Store), box, reach)


def _reach(index: Index, own: Index) -> Span:
    match index.terms:
        case [(Clamp(inner, extent), 1)] if not index.constant:
            # A padded read stops at the edges, which may lie on the other side of the element.
            free = _reach(inner, own)
            return Span(min(free.low, extent - 1 - own.high), max(free.high, -own.low))
    difference = index - own
    return Span(difference.low, difference.high)
