"""Turns what the linker listed into a program: each storage gets an address, and nested calls one list."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate

from workbench.compiler.linking.storage import Invocation, Storage
from workbench.compiler.pieces import Call, Held, Linked, resolve, shifted
from workbench.ir.executable import InputLayout, aligned
from workbench.ir.graph import Origin
from workbench.memory.allocator import Block, allocate

#: More arrays than this from one source, such as a value that each step leaves behind, are laid out in a row.
_FEWEST_IN_A_ROW = 8


def lay_out(
    inputs: tuple[InputLayout, ...], invocations: Sequence[Invocation], ours: Sequence[Storage]
) -> Linked:
    workspaces = _workspaces(invocations)
    arena_bytes = _assign_addresses([*ours, *dict.fromkeys(workspaces.values())])

    calls: list[Call] = []
    held: list[Held] = []
    starts = first_calls(invocations)
    for linked, places, outputs in invocations:
        frame = Call(
            linked.calls[0].piece,
            tuple([shifted(storage.at, offset) for storage, offset in places]),
            tuple([storage.at for storage in outputs]),
            workspaces[linked].address,
        )
        held += _held_inside(linked, frame, len(calls))
        calls += [frame] if linked.is_one_piece else [_inside(call, frame) for call in linked.calls]
    for storage in ours:
        end = len(calls) if storage.output is not None else starts[storage.last + 1]
        span = starts[storage.first], end - 1
        held.append(Held(storage.origin, storage.nbytes, *span, storage.address, storage.decision))
    return Linked(inputs, calls, arena_bytes, held)


def first_calls(invocations: Iterable[Invocation]) -> list[int]:
    """Of each invocation, and then the number of calls."""
    return [0, *accumulate(len(invocation.linked.calls) for invocation in invocations)]


def _inside(call: Call, frame: Call) -> Call:
    """A call of a nested program, in the addresses of the program that invokes it with `frame`."""
    inputs = tuple(resolve(address, frame) for address in call.inputs)
    outputs = tuple(resolve(address, frame) for address in call.outputs)
    return Call(call.piece, inputs, outputs, resolve(call.workspace, frame))


def _held_inside(linked: Linked, frame: Call, start: int) -> Iterator[Held]:
    """What a nested program holds in its arena. Its outputs are the invoker's storage, and counted there."""
    for held in linked.held:
        if held.address.space == "arena":
            address = resolve(held.address, frame)
            yield held._replace(first=held.first + start, last=held.last + start, address=address)


def _workspaces(invocations: Sequence[Invocation]) -> dict[Linked, Storage]:
    """The storage for each program's arena. No two run at once, so those that interleave share one."""
    last_run = {invocation.linked: number for number, invocation in enumerate(invocations)}
    workspaces: dict[Linked, Storage] = {}
    current: Storage | None = None
    for number, (linked, _, _) in enumerate(invocations):
        if linked not in workspaces:
            if current is None or number > current.last:
                current = Storage(Origin(0), 0, first=number)
            current.nbytes = max(current.nbytes, linked.arena_bytes)
            current.last = max(current.last, last_run[linked])
            workspaces[linked] = current
    return workspaces


def _assign_addresses(storages: Iterable[Storage]) -> int:
    """Give each storage its address. Returns the size of the arena."""
    rows: list[list[Storage]] = []
    by_source: dict[Hashable, list[Storage]] = defaultdict(list)
    for storage in storages:
        if storage.output is None and storage.source is not None:
            by_source[storage.source].append(storage)
        else:
            rows.append([storage])
    for alike in by_source.values():
        rows += [alike] if len(alike) > _FEWEST_IN_A_ROW else [[storage] for storage in alike]

    blocks = []
    for row in rows:
        head = row[0]
        nbytes = aligned(head.nbytes) * (len(row) - 1) + head.nbytes
        blocks.append(Block(nbytes, head.first, max(storage.last for storage in row), head.output))
    addresses, arena_bytes = allocate(blocks)
    for row, address in zip(rows, addresses, strict=True):
        for number, storage in enumerate(row):
            storage.address = shifted(address, number * aligned(storage.nbytes))
    return arena_bytes
