"""The memory that carries values from one call of a piece to the next, before it has addresses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.compiler.pieces import Linked
from workbench.decisions.keys import Key
from workbench.ir.dtypes import Shape, TensorType, row_major_strides
from workbench.ir.executable import Address
from workbench.ir.graph import Origin


@dataclass(eq=False)
class Storage:
    origin: Origin
    nbytes: int
    strides: Shape = ()  # of the value that it holds now
    given: Address | None = None  # an argument or a constant; anything else is ours
    writable: bool = True
    source: Hashable = None  # what made it
    decision: Key | None = None
    first: int = 0  # invocations
    last: int = 0
    output: int | None = None  # the program's output that it turned out to be
    #: An array that agrees with this one outside the elements of some writes, and those writes.
    spare: tuple[Storage, Hashable] | None = None
    address: Address = field(default_factory=lambda: Address("arena"))
    slot: int | None = None  # if it is ever swapped with another

    @property
    def at(self) -> Address:
        """How a step reaches it."""
        return self.given or self.address if self.slot is None else Address("slot", self.slot)


class Place(NamedTuple):
    storage: Storage
    offset: int = 0  # in bytes


class Invocation(NamedTuple):
    """One run of a planned body. That is several calls if the body is itself sliced."""

    linked: Linked
    inputs: list[Place]
    outputs: list[Storage]


class Pool:
    """Hands out storage while invocations are listed, and takes back what dies for later ones to use."""

    def __init__(self) -> None:
        self.ours: list[Storage] = []
        self.invocations: list[Invocation] = []
        #: A written argument lends its memory to the values that are made as its final one is: those with
        #: that token. Should the call be interrupted, it then holds a state of its own, not another array's.
        self.lent_to: dict[Storage, int] = {}
        self._decision: Key | None = None
        self._free: dict[int, list[Storage]] = defaultdict(list)  # ours, by size
        self._free_arguments: dict[int | None, list[Storage]] = defaultdict(list)  # by whom they lend to

    def enter(self, decision: Key) -> None:
        """Name the cut behind the next invocations. What one loop frees is not kept waiting for the next."""
        if decision != self._decision:
            self._decision = decision
            self._free.clear()

    def allocate(
        self, origin: Origin, type: TensorType, source: Hashable, borrower: int | None = None
    ) -> Storage:
        """Dense storage for a value. `borrower` is the value's token, if it may lie in an argument."""
        if waiting := self._free_arguments[borrower] or self._free[type.nbytes]:
            storage = waiting.pop()
        else:
            storage = self.fresh(origin, type.nbytes)
            storage.source, storage.decision = source, self._decision
        storage.strides = row_major_strides(type.shape)
        return storage

    def fresh(self, origin: Origin, nbytes: int) -> Storage:
        """Storage that nothing has used before the next invocation."""
        now = len(self.invocations)
        self.ours.append(Storage(origin, nbytes, first=now, last=now))
        return self.ours[-1]

    def release(self, storage: Storage) -> None:
        self.drop_spare(storage)
        if storage.given is None:
            self._free[storage.nbytes].append(storage)
        elif storage in self.lent_to:
            self._free_arguments[self.lent_to[storage]].append(storage)

    def drop_spare(self, storage: Storage) -> None:
        if storage.spare:
            spare, storage.spare = storage.spare[0], None
            self.release(spare)

    def invoke(self, linked: Linked, inputs: list[Place], outputs: list[Storage]) -> None:
        for storage in (*(place.storage for place in inputs), *outputs):
            storage.last = len(self.invocations)
        self.invocations.append(Invocation(linked, inputs, outputs))
