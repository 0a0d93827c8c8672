"""The memory that carries values from one call of a piece to the next."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

import numpy as np

from workbench.ir.dtypes import Shape, TensorType
from workbench.ir.executable import Address
from workbench.ir.graph import Origin
from workbench.ir.kernel import Buffer
from workbench.planning.memory import StorageGroup, aligned, assign_addresses
from workbench.planning.pieces import shifted

#: More arrays than this from one source, such as a value that each step leaves behind, are laid out in a row.
_FEWEST_IN_A_ROW = 8


@dataclass(eq=False)
class Storage:
    origin: Origin
    nbytes: int
    strides: Shape = ()  # of the value that it holds now
    given: Address | None = None  # an argument or a constant; anything else is ours
    writable: bool = True
    source: Hashable = None  # what made it
    decision: str = ""
    first: int = 0  # calls
    last: int = 0
    output: int | None = None
    #: An array that agrees with this one outside the elements of some writes, and those writes.
    spare: tuple[Storage, Hashable] | None = None
    address: Address = field(default_factory=lambda: Address("arena"))


def shared_workspaces(workspaces: Iterable[Storage]) -> dict[Storage, Storage]:
    """No two calls run at once, so pieces whose calls interleave use one workspace."""
    shared: dict[Storage, Storage] = {}
    current: Storage | None = None
    for workspace in sorted(workspaces, key=lambda storage: storage.first):
        if current is None or workspace.first > current.last:
            current = workspace
        current.nbytes, current.last = (
            max(current.nbytes, workspace.nbytes),
            max(current.last, workspace.last),
        )
        shared[workspace] = current
    return shared


def place(storages: Iterable[Storage], calls: int) -> int:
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

    groups = []
    for row in rows:
        head = row[0]
        nbytes = aligned(head.nbytes) * (len(row) - 1) + head.nbytes
        buffer = Buffer(head.origin, TensorType((nbytes,), np.dtype(np.uint8)), (1,))
        if head.output is not None:
            buffer.role, buffer.position = "output", head.output
        groups.append(StorageGroup([buffer], [head.first], max(storage.last for storage in row)))
    arena_bytes = assign_addresses(groups, calls)
    for row, group in zip(rows, groups, strict=True):
        for number, storage in enumerate(row):
            storage.address = shifted(group.address, number * aligned(storage.nbytes))
    return arena_bytes
