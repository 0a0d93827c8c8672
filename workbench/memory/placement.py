"""Places each temporary: over a dying buffer, inside an output not yet written, or in the arena."""

from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.analysis.overlap import covering_axes
from workbench.analysis.relation import Relation, may_overwrite, relation_of
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir.executable import Address
from workbench.ir.kernel import Buffer, Kernel
from workbench.ir.schedule import Schedule
from workbench.ir.sizes import largest
from workbench.memory.allocator import Block, allocate

#: What it costs to write and then read one element among others that lie apart.
_SPREAD_ADDITIONS = 24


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
        return largest(buffer.type.nbytes for buffer in self.buffers)


class Placement(NamedTuple):
    groups: list[StorageGroup]
    addresses: dict[Buffer, Address]
    arena_bytes: int
    relation: Relation[Buffer]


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
    addresses |= {buffer: Address("input", number) for number, buffer in enumerate(schedule.inputs)}
    addresses |= {buffer: Address("output", number) for number, buffer in enumerate(schedule.outputs)}
    addresses |= {buffer: Address("constant", buffer.position) for buffer, _ in schedule.constants}
    return Placement(groups, addresses, arena_bytes, relation)


def overwritable_inputs(schedule: Schedule, placement: Placement, output: Buffer) -> list[int]:
    """The inputs that nothing reads any more once the memory of `output` is first written."""
    if output not in placement.relation.accesses:
        return []
    relation, home = placement.relation, placement.addresses[output]
    tenants = [
        buffer
        for buffer, address in placement.addresses.items()
        if (address.space, address.index) == (home.space, home.index) and buffer in relation.accesses
    ]
    born = min(relation.span(tenant)[0] for tenant in tenants)
    heirs = [tenant for tenant in tenants if relation.span(tenant)[0] == born]

    def is_spent(old: Buffer) -> bool:
        if old not in relation.accesses or (old.type, old.strides) != (output.type, output.strides):
            return False
        if any(access.writes for access in relation.accesses[old]) or relation.span(old)[1] > born:
            return False
        if relation.span(old)[1] < born:
            return True
        alike = len(heirs) == 1 and (heirs[0].type, heirs[0].strides) == (old.type, old.strides)
        return (
            alike
            and isinstance(schedule.statements[born], Kernel)
            and _can_take(heirs[0], old, born, relation)
        )

    return [number for number, old in enumerate(schedule.inputs) if is_spent(old)]


def _can_take(new: Buffer, old: Buffer, position: int, relation: Relation[Buffer]) -> bool:
    """Whether a kernel can write each element of `new` over the same element of `old`."""
    (write, *others), reads = relation.within(new, position), relation.within(old, position)
    covers = not others and covering_axes(write.point, new.type.shape) is not None
    return covers and not any(read.writes for read in reads) and may_overwrite(write, reads)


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
        if buffer not in group_of or group_of[buffer].first != position:
            continue
        (write, *others), shape = relation.within(buffer, position), buffer.type.shape
        alike = [old for old in dying if (old.type.shape, old.strides) == (shape, buffer.strides)]
        candidates = [old for old in alike if old.type.nbytes == buffer.type.nbytes]
        if not candidates and _may_be_spread(buffer, relation):
            candidates = [old for old in alike if old.type.nbytes > buffer.type.nbytes]
        if others or not candidates or covering_axes(write.point, shape) is None:
            continue
        safe = [old for old in candidates if _can_take(buffer, old, position, relation)]
        if ledger.decide(_reuse_question(buffer, (safe or candidates)[0], bool(safe))):
            dying.remove(safe[0])
            spread = safe[0].type.dtype.itemsize // buffer.type.dtype.itemsize
            buffer.strides = tuple(stride * spread for stride in buffer.strides)
            group = group_of[safe[0]]
            group.buffers.append(buffer)
            group.starts.append(position)
            group.last = group_of[buffer].last
            group_of[buffer] = group


def _may_be_spread(buffer: Buffer, relation: Relation[Buffer]) -> bool:
    """Whether only kernels see a buffer, so that its elements may lie apart.

    Packed tightly, a narrow element would land on a wide one that another program has yet to read. So each
    goes into the first bytes of its own wide element.
    """
    touching = {access.position for access in relation.accesses[buffer]}
    return buffer.role == "temporary" and touching.isdisjoint(effect.position for effect in relation.effects)


def _reuse_question(new: Buffer, old: Buffer, is_safe: bool) -> Question:
    nbytes = new.type.nbytes
    fresh = Work(bytes=3 * nbytes, working_set=2 * nbytes)  # a fresh line is read before it is written
    taken = Work(bytes=2 * nbytes, working_set=nbytes)
    narrows = old.type.nbytes > nbytes
    if narrows:
        taken = Work(_SPREAD_ADDITIONS * new.type.size, 2 * old.type.nbytes, old.type.nbytes)
    return Question(
        new.origin,
        "reuse",
        "narrow cast" if narrows else "in place",
        Side(False, fresh),
        Side(True, taken),
        f"takes over the {describe_bytes(old.type.nbytes)} of a value that dies here",
        refusal=None if is_safe else "another program may still read the element that it would overwrite",
        declined="its elements would lie as far apart as the wide ones, which is slow" if narrows else None,
        saved_bytes=nbytes,
    )


def _assign_addresses(groups: list[StorageGroup], statements: int) -> int:
    """Returns the size of the arena."""
    blocks = []
    for group in groups:
        final = group.buffers[-1]
        if final.role == "output":
            group.last = statements - 1
        blocks.append(
            Block(group.nbytes, group.first, group.last, final.position if final.role == "output" else None)
        )
    addresses, arena_bytes = allocate(blocks)
    for group, address in zip(groups, addresses, strict=True):
        group.address = address
    return arena_bytes
