"""Brings the outputs and the written arguments to where the caller expects them."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.compiler.control.cells import Program
from workbench.compiler.linking.storage import Storage
from workbench.ir.dtypes import TensorType
from workbench.ir.executable import Address


def deliver(
    program: Program,
    outputs: Sequence[tuple[TensorType, Storage]],
    writes: Sequence[tuple[TensorType, Storage, Storage]],
) -> None:
    """A write is a type, the argument, and the storage of its final value."""
    survivors = [storage for *_, storage in (*outputs, *writes)]
    copies: list[tuple[TensorType, Storage, Storage]] = []
    for position, (type, storage) in enumerate(outputs):
        memory, group = program.memory_of(storage), program.group_of(storage)
        if memory and not memory.given:
            memory.output = position
        elif not group.arguments and sum(each in group.members for each in survivors) == 1:
            # Half the time it lies there already, and then each element is copied onto itself.
            storage.output = position
            copies.append((type, storage, replace(storage, given=Address("output", position), slot=None)))
        else:
            copies.append((type, storage, program.fresh(storage.origin, type)))
            copies[-1][2].output = position

    last: list[tuple[TensorType, Storage, Storage]] = []
    for type, argument, storage in writes:
        if program.memory_of(storage) is argument:
            continue
        if any(other is not argument for other in program.group_of(storage).arguments):
            copies.append((type, storage, program.fresh(storage.origin, type)))  # out of the way of a write
            storage = copies[-1][2]
        last.append((type, storage, replace(argument, slot=None)))
    program.copy(copies)
    program.copy(last)
