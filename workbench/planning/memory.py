"""Places each temporary: over a dying buffer, inside an output not yet written, or in the arena."""

from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.analysis.overlap import covering_axes
from workbench.analysis.relation import Relation, may_overwrite, relation_of
from workbench.ir.executable import ALIGNMENT, Address
from workbench.ir.kernel import Buffer, Kernel
from workbench.ir.schedule import Schedule
from workbench.planning.cost import Work
from workbench.planning.decisions import Ledger, Question, Side, describe_bytes

#: Up to this many storage groups are placed largest first, which packs best but takes quadratic time.
_PACKED_GROUPS = 400


@dataclass(eq=False)
class StorageGroup:
    """Buffers that take over one piece of memory from each other."""

    buffers: list[Buffer]
    starts: list[int]  # the statement that first writes each
    last: int
    address: Address = field(default_factory=lambda: Address("arena"))

    @property
    def first(self) -> int:
        return self.starts[0]

    @property
    def nbytes(self) -> int:
        return max(buffer.type.nbytes for buffer in self.buffers)


class Placement(NamedTuple):
    groups: list[StorageGroup]
    addresses: dict[Buffer, Address]
    arena_bytes: int


def place_buffers(schedule: Schedule, ledger: Ledger) -> Placement:
    relation = relation_of(schedule.statements)
    group_of = {
        buffer: StorageGroup([buffer], [relation.span(buffer)[0]], relation.span(buffer)[1])
        for buffer in relation.accesses
        if buffer.role in ("temporary", "output")
    }
    for position, statement in enumerate(schedule.statements):
        if isinstance(statement, Kernel):
            _reuse_dying_buffers(statement, position, relation, group_of, ledger)
    groups = list(dict.fromkeys(group_of.values()))
    arena_bytes = _assign_addresses(groups, len(schedule.statements))
    addresses = {buffer: group.address for buffer, group in group_of.items()}
    for buffer in (*schedule.inputs, *schedule.outputs, *(buffer for buffer, _ in schedule.constants)):
        assert buffer.role != "temporary"
        addresses[buffer] = Address(buffer.role, buffer.position)
    return Placement(groups, addresses, arena_bytes)


def _reuse_dying_buffers(
    kernel: Kernel,
    position: int,
    relation: Relation[Buffer],
    group_of: dict[Buffer, StorageGroup],
    ledger: Ledger,
) -> None:
    dying = [
        buffer
        for buffer in dict.fromkeys(load.buffer for load in kernel.loads())
        if buffer.role == "temporary" and group_of[buffer].last == position
    ]
    for buffer in dict.fromkeys(store.buffer for store in kernel.stores):
        write, *others = relation.within(buffer, position)
        shape, nbytes = buffer.type.shape, buffer.type.nbytes
        born = buffer in group_of and group_of[buffer].first == position
        candidates = [old for old in dying if (old.type.shape, old.type.nbytes) == (shape, nbytes)]
        if others or not (born and candidates) or covering_axes(write.point, shape) is None:
            continue
        safe = [
            old
            for old in candidates
            if all(not access.writes for access in relation.within(old, position))
            and may_overwrite(write, relation.within(old, position))
        ]
        question = Question(
            buffer.origin,
            "reuse",
            "in place",
            Side(
                False, Work(bytes=3 * nbytes, working_set=2 * nbytes)
            ),  # a fresh line is read before it is written
            Side(True, Work(bytes=2 * nbytes, working_set=nbytes)),
            f"takes over the {describe_bytes(nbytes)} of a value that dies here",
            refusal=None if safe else "another program may still read the element that it would overwrite",
            saved_bytes=nbytes,
        )
        if ledger.decide(question):
            dying.remove(safe[0])
            group = group_of[safe[0]]
            group.buffers.append(buffer)
            group.starts.append(position)
            group.last = group_of[buffer].last
            group_of[buffer] = group


def _assign_addresses(groups: list[StorageGroup], statements: int) -> int:
    """First fit. Returns the size of the arena."""
    outputs = [group for group in groups if group.buffers[-1].role == "output"]
    for group in outputs:
        group.address, group.last = Address("output", group.buffers[-1].position), statements - 1
    temporaries = [group for group in groups if group.buffers[-1].role != "output"]
    in_time_order = len(temporaries) > _PACKED_GROUPS
    temporaries.sort(key=lambda group: group.first if in_time_order else -group.nbytes)

    placed: list[StorageGroup] = []
    arena_bytes = 0
    for group in temporaries:
        if in_time_order:
            placed = [other for other in placed if other.last >= group.first]
        neighbours = [other for other in placed if other.first <= group.last and group.first <= other.last]
        for output in outputs:
            if output.first > group.last and output.nbytes >= group.nbytes:
                group.address = _lowest_free(output.address, group.nbytes, neighbours)
                if group.address.offset + group.nbytes <= output.nbytes:
                    break
        else:
            group.address = _lowest_free(Address("arena"), group.nbytes, neighbours)
            arena_bytes = max(arena_bytes, aligned(group.address.offset + group.nbytes))
        placed.append(group)
    return arena_bytes


def _lowest_free(start: Address, nbytes: int, neighbours: list[StorageGroup]) -> Address:
    taken = [
        (g.address.offset, g.nbytes)
        for g in neighbours
        if (g.address.space, g.address.index) == (start.space, start.index)
    ]
    offset = 0
    for begin, size in sorted(taken):
        if offset + nbytes <= begin:
            break
        offset = max(offset, aligned(begin + size))
    return Address(start.space, start.index, offset)


def aligned(nbytes: int) -> int:
    return -(-nbytes // ALIGNMENT) * ALIGNMENT
