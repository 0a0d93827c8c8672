"""Runs a nest one element at a time, so that its lowering and its passes can be tested without a compiler."""

import builtins
from collections.abc import Mapping
from typing import Any, assert_never

import numpy as np

from workbench.ir.dtypes import Array
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.kernel import Buffer
from workbench.ir.nest import (
    Accumulate,
    Apply,
    Assign,
    Block,
    Break,
    Element,
    Expression,
    For,
    If,
    Nest,
    Parameter,
    Raise,
    Variable,
)
from workbench.ir.nest_walks import breaks
from workbench.ir.primitives import Constant, Elementwise, require
from workbench.ir.sizes import value_of


def interpret_nest(nest: Nest, memory: Mapping[Buffer, Array], *, contrary: bool = False) -> None:
    """Changes the arrays of `memory`, which has one for every buffer. An index out of range is malformed.

    With `contrary`, it takes the liberties that loops grant: the steps of an independent one run last to
    first, and a loop's own buffers hold rubbish at each step. A wrong claim then gives a wrong result.
    """
    _Run(memory, contrary).run(nest.body)


class _Run:
    def __init__(self, memory: Mapping[Buffer, Array], contrary: bool) -> None:
        self.memory, self.contrary = memory, contrary
        self.variables: dict[int, Array] = {}

    def value(self, expression: Expression) -> Any:
        match expression:
            case Parameter():
                return np.asarray(value_of(expression.size), np.int64)
            case Variable():
                return self.variables[expression.number]
            case Constant():
                return expression.array
            case Apply(primitive, operands):
                return evaluate_primitive(primitive, [self.value(operand) for operand in operands])
            case Element(buffer):
                return np.asarray(self.memory[buffer][self.place(expression)])

    def place(self, element: Element) -> tuple[int, ...]:
        indices = tuple(int(self.value(index)) for index in element.indices)
        pairs = zip(indices, element.buffer.type.shape, strict=True)
        require(all(0 <= index < value_of(extent) for index, extent in pairs), "an access leaves its buffer")
        return indices

    def run(self, block: Block) -> bool:
        """Whether it met a `Break`."""
        for each in block:
            match each:
                case Assign(Variable(number), value):
                    self.variables[number] = self.value(value)
                case Assign(target, value):
                    assert isinstance(target, Element)
                    self.memory[target.buffer][self.place(target)] = self.value(value)
                case Accumulate(target, combiner, value):
                    terms = [self.value(target), self.value(value)]
                    self.variables[target.number] = evaluate_primitive(Elementwise(combiner), terms)
                case For():
                    self.loop(each)
                case If(condition, if_true, if_false):
                    if self.run(if_true if self.value(condition) else if_false):
                        return True
                case Break():
                    return True
                case Raise(error, message):
                    raise getattr(builtins, error)(message)
                case _:
                    assert_never(each)
        return False

    def loop(self, loop: For) -> None:
        steps = range(int(self.value(loop.start)), int(self.value(loop.stop)), loop.step)
        is_reversed = self.contrary and (loop.independent or loop.parallel) and not breaks(loop.body)
        for counter in reversed(steps) if is_reversed else steps:
            self.variables[loop.counter.number] = np.asarray(counter, np.int64)
            for buffer in loop.local if self.contrary else ():
                self.memory[buffer][...] = 77
            if self.run(loop.body):
                break
