"""Gives addresses to blocks of memory, so that no two that are live at once overlap."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.ir.executable import Address, aligned
from workbench.ir.sizes import at_most, estimate, larger

#: Up to this many blocks are placed largest first, which packs best but takes quadratic time.
_PACKED_BLOCKS = 400


class Block(NamedTuple):
    """Memory that is live from the time `first` to the time `last`, both included."""

    nbytes: int
    first: int
    last: int
    output: int | None = None  # its position, if it is an output


class Allocation(NamedTuple):
    addresses: list[Address]  # one for each block
    arena_bytes: int


def allocate(blocks: Sequence[Block]) -> Allocation:
    """First fit. A block that dies before an output is first written may lie inside that output."""
    addresses = {n: Address("output", b.output) for n, b in enumerate(blocks) if b.output is not None}
    outputs = [(blocks[number], address) for number, address in addresses.items()]
    temporaries = [number for number in range(len(blocks)) if number not in addresses]
    in_time_order = len(temporaries) > _PACKED_BLOCKS
    temporaries.sort(
        key=lambda number: blocks[number].first if in_time_order else -estimate(blocks[number].nbytes)
    )

    placed: list[tuple[Block, Address]] = []
    arena_bytes = 0
    for number in temporaries:
        block = blocks[number]
        if in_time_order:
            placed = [(other, at) for other, at in placed if other.last >= block.first]
        neighbours = [(b, at) for b, at in placed if b.first <= block.last and block.first <= b.last]
        for output, start in outputs:
            if output.first > block.last and at_most(block.nbytes, output.nbytes):
                address = _lowest_free(start, block.nbytes, neighbours)
                if at_most(address.offset + block.nbytes, output.nbytes):
                    break
        else:
            address = _lowest_free(Address("arena"), block.nbytes, neighbours)
            arena_bytes = larger(arena_bytes, aligned(address.offset + block.nbytes))
        addresses[number] = address
        placed.append((block, address))
    return Allocation([addresses[number] for number in range(len(blocks))], arena_bytes)


def _lowest_free(start: Address, nbytes: int, neighbours: list[tuple[Block, Address]]) -> Address:
    taken = [
        (at.offset, b.nbytes) for b, at in neighbours if (at.space, at.index) == (start.space, start.index)
    ]
    offset = 0
    taken.sort(key=lambda neighbour: tuple(map(estimate, neighbour)))
    for number, (begin, size) in enumerate(taken):
        # Run-time sizes may put the later ones in another order.
        if all(at_most(offset + nbytes, later) for later, _ in taken[number:]):
            break
        offset = larger(offset, aligned(begin + size))
    return Address(start.space, start.index, offset)
