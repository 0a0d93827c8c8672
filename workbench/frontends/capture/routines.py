"""Straight-line programs over Python objects. Guards, inputs and results are all expressed as these.

Instructions are plain data here. `link` hands them to `runtime/native/dispatch.c`, which runs them.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from types import ModuleType
from typing import Any, Protocol


class _Missing:
    """What a load gives when nothing is there."""


MISSING: Any = _Missing()


class Load(Enum):
    """An instruction that gives a value. Only `CALL` can run the user's code."""

    PARAMETER = auto()
    CONSTANT = auto()
    ITEM = auto()  # `operand[constant]`, of a dict
    INDEX = auto()  # `operand[number]`, of a tuple or list
    ATTRIBUTE = auto()  # as `object.__getattribute__` finds it
    LOOKUP = auto()  # a class's member along its bases, unbound
    CALL = auto()  # `constant(*operands)`
    TUPLE = auto()
    SCALAR = auto()  # the element of a 0-d array


class GuardKind(Enum):
    """An instruction that tests its operands. If the test fails, the routine stops with no result."""

    IS = auto()
    TYPE = auto()  # the exact type, not a subclass
    EQUAL = auto()  # in type and value, and a float in its bits
    LENGTH = auto()
    KEYS = auto()  # of a dict, or the names that a class defines; in order
    SAME = auto()  # two operands are one object
    DISTINCT = auto()  # no two operands are one object
    INT64 = auto()  # a Python int that fits
    #: Constant: (code, name, globals). Numbers: id of globals, has defaults, keyword defaults, attributes.
    FUNCTION = auto()
    DTYPE = auto()
    LAYOUT = auto()  # numbers: aligned, writeable, the shape, the strides
    OVERLAP = auto()  # numbers: how many leading operands are written, and whether one overlaps any other


@dataclass(eq=False, slots=True)
class Instruction:
    operation: Load | GuardKind
    operands: tuple[Instruction, ...] = ()
    constant: Any = None
    numbers: tuple[int, ...] = ()


class Routine(Protocol):
    """A linked runner. If all its checks hold, the extension's `dispatch` returns its last loaded value."""

    last_used: int


def link(extension: ModuleType, parameters: Sequence[Instruction], steps: Sequence[Instruction]) -> Routine:
    """A routine that runs `steps` in order. Each load that they need runs once, just before its first use."""
    registers = {parameter: position for position, parameter in enumerate(parameters)}
    encoded = []
    for step in steps:
        pending = [step]
        while pending:
            instruction = pending.pop()
            if instruction in registers:
                continue
            if absent := [operand for operand in instruction.operands if operand not in registers]:
                pending += [instruction, *reversed(absent)]
                continue
            operands = array("q", [registers[operand] for operand in instruction.operands]).tobytes()
            numbers = array("q", instruction.numbers).tobytes()
            operation = getattr(extension, instruction.operation.name)
            encoded.append((operation, instruction.constant, operands, numbers))
            if isinstance(instruction.operation, Load):
                registers[instruction] = len(registers)
    routine: Routine = extension.Routine(len(parameters), tuple(encoded), MISSING)
    return routine
