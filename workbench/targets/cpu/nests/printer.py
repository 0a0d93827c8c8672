"""Prints the serial statements of a nest."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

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
    Instruction,
    Raise,
    Variable,
)
from workbench.ir.nest_walks import accumulated, known_steps, whole_number
from workbench.ir.primitives import Constant
from workbench.targets.cpu.nests import scalars
from workbench.targets.cpu.nests.frame import Function
from workbench.targets.cpu.nests.polling import steps_counted
from workbench.targets.cpu.nests.scalars import bare, scalar_type
from workbench.targets.printing.conventions import PLAIN_TERMS, axis_name


class SerialPrinter:
    def __init__(self, code: Function) -> None:
        self.code, self.line, self.helpers = code, code.line, code.helpers
        self.errors: dict[Variable, str] = {}  # what rounding has taken from each long sum so far

    def print_block(self, block: Block) -> None:
        for instruction in block:
            self.print_instruction(instruction)

    def print_instruction(self, instruction: Instruction) -> None:
        if not isinstance(instruction, Break | Raise):
            self.code.cite(instruction.origin)
        match instruction:
            case Assign(Variable() as target, value):
                self.assign(target, value)
            case Assign(target, value):
                assert isinstance(target, Element)
                self.store(target, value)
            case Accumulate():
                self.accumulate(instruction)
            case For():
                self.loop(instruction)
            case If():
                self.branch(instruction)
            case Break():
                self.leave()
            case Raise():
                self.fail(instruction)
            case _:
                assert_never(instruction)

    # Expressions

    def scalar(self, expression: Expression) -> str:
        """C that is safe as an operand."""
        match expression:
            case Variable():
                return self.code.names[expression]
            case Constant():
                return scalars.spell_constant(expression)
            case Apply():
                return scalars.spell_apply(self.helpers, expression, [*map(self.scalar, expression.operands)])
            case Element(buffer):
                return scalars.from_memory(self.helpers, buffer.type.dtype, self.element(expression))

    def element(self, element: Element) -> str:
        terms, constant = [], 0
        for index, stride in zip(element.indices, element.buffer.strides, strict=True):
            if (number := whole_number(index)) is not None:
                constant += number * stride
            elif stride:
                terms.append(self.scalar(index) + ("" if stride == 1 else f" * {stride}"))
        offset = " + ".join([*terms, str(constant)] if constant or not terms else terms)
        return f"{self.code.frame.names[element.buffer]}[{bare(offset)}]"

    # Statements

    def type_of(self, variable: Variable) -> str:
        return scalar_type(variable.dtype)

    def set(self, variable: Variable, value: str) -> None:
        """Declares the variable if it is new."""
        if variable in self.code.names:
            self.line(f"{self.code.names[variable]} = {bare(value)};")
        else:
            name = self.code.names[variable] = self.code.frame.fresh("v")
            self.line(f"{self.type_of(variable)} {name} = {bare(value)};")

    def assign(self, target: Variable, value: Expression) -> None:
        self.set(target, self.scalar(value))

    def store(self, target: Element, value: Expression) -> None:
        bits = scalars.to_memory(self.helpers, target.buffer.type.dtype, self.scalar(value))
        self.line(f"{self.element(target)} = {bits};")

    def branch(self, branch: If) -> None:
        condition = bare(self.scalar(branch.condition))
        if branch.if_true and isinstance(branch.if_true[-1], Raise):
            condition = f"RARELY({condition})"
        with self.code.block(f"if ({condition})"):
            self.print_block(branch.if_true)
        if branch.if_false:
            with self.code.block("else"):
                self.print_block(branch.if_false)

    def leave(self) -> None:
        self.line("break;")

    def fail(self, error: Raise) -> None:
        self.line(self.code.fail(error))

    # Loops

    def loop(self, loop: For) -> None:
        with (
            self.compensating(loop),
            self.counting(loop) as counter,
            self.code.block(self._header(loop, counter)),
        ):
            self.code.names[loop.counter] = counter
            if steps := steps_counted(loop):
                self.code.poll(steps)
            self.print_steps(loop)

    def print_steps(self, loop: For) -> None:
        self.print_block(loop.body)

    @contextmanager
    def counting(self, loop: For) -> Iterator[str]:
        """Gives the name of the loop's counter."""
        self.code.loops += 1
        yield axis_name(self.code.loops - 1)
        self.code.loops -= 1

    def length_of(self, loop: For) -> str:
        if (steps := known_steps(loop)) is not None:
            return f"{steps}UL"
        bounds = (loop.start, loop.stop) if loop.step > 0 else (loop.stop, loop.start)
        return self.helpers.call("steps_between_i64", *(bare(self.scalar(b)) for b in bounds), abs(loop.step))

    def _header(self, loop: For, counter: str) -> str:
        start, stop = bare(self.scalar(loop.start)), bare(self.scalar(loop.stop))
        if abs(loop.step) > 1:  # the counter could wrap around as it passes the end
            left = f"{counter}_left"
            return (
                f"for (i64 {counter} = {start}, {left} = {self.length_of(loop)}; {left}; "
                f"{left}--, {counter} += {loop.step})"
            )
        if not isinstance(loop.stop, Constant):
            start, stop = f"{start}, {counter}_stop = {stop}", f"{counter}_stop"
        test, move = ("<", "++") if loop.step > 0 else (">", "--")
        return f"for (i64 {counter} = {start}; {counter} {test} {stop}; {counter}{move})"

    # Reductions

    def accumulate(self, term: Accumulate) -> None:
        self.combine(term.target, term.combiner, self.scalar(term.value))

    def combine(self, target: Variable, combiner: str, term: str) -> None:
        name = self.code.names[target]
        if target in self.errors:
            self.add_exactly(self.type_of(target), name, self.errors[target], term)
        else:
            # The term goes first: a maximum tests that operand for NaN, off the chain of dependencies.
            self.set(target, scalars.spell_operation(self.helpers, combiner, target.dtype, [term, name]))

    def add_exactly(self, type: str, total: str, error: str, term: str) -> None:
        """By Knuth's two-sum, `error` collects the rounding."""
        with self.code.block():
            self.line(f"const {type} term = {bare(term)}, next = {total} + term, taken = next - {total};")
            self.line(f"{error} += ({total} - (next - taken)) + (term - taken), {total} = next;")

    def corrected(self, target: Variable, total: str, error: str) -> str:
        """An infinite total leaves NaN in its error."""
        return f"{error} == {error} ? {total} + {error} : {total}"

    @contextmanager
    def compensating(self, loop: For) -> Iterator[None]:
        """Tracks the rounding of the long float sums that begin with this loop."""
        sums = [
            target
            for target, combiner in accumulated(loop.body).items()
            if combiner == "add" and target.dtype.kind == "f" and target in self.code.names
            if target not in self.errors and self._terms((loop,), target) > PLAIN_TERMS
        ]
        for target in sums:
            self.errors[target] = self.code.frame.fresh("error")
            self.line(f"{self.type_of(target)} {self.errors[target]} = {{0}};")
        yield
        for target in sums:
            name = self.code.names[target]
            self.line(f"{name} = {self.corrected(target, name, self.errors.pop(target))};")

    def _terms(self, block: Block, target: Variable) -> int:
        """How many the block adds to `target`, or too many for a plain sum if that is not known."""
        total = 0
        for instruction in block:
            if isinstance(instruction, Accumulate):
                total += instruction.target == target
            elif isinstance(instruction, If):
                total += self._terms(instruction.if_true + instruction.if_false, target)
            elif isinstance(instruction, For):
                steps = known_steps(instruction)
                total += self._terms(instruction.body, target) * (PLAIN_TERMS + 1 if steps is None else steps)
        return total
