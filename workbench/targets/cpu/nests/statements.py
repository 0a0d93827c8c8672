"""Prints the statements of a nest on plain numbers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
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
    Parameter,
    Raise,
    Variable,
)
from workbench.ir.nest_walks import accumulated, known_steps, whole_number
from workbench.ir.primitives import Constant
from workbench.targets.cpu.nests import scalars
from workbench.targets.cpu.nests.frame import Function
from workbench.targets.cpu.nests.indices import Plain, passes_while, unchanged_while
from workbench.targets.cpu.nests.polling import steps_counted
from workbench.targets.cpu.nests.scalars import bare, scalar_type
from workbench.targets.cpu.nests.sizes import is_unrolled, most_steps
from workbench.targets.printing.conventions import PLAIN_TERMS, axis_name


class StatementPrinter:
    def __init__(self, code: Function) -> None:
        self.code, self.line, self.helpers = code, code.line, code.helpers
        self.long_sums: dict[Variable, str] = {}  # each with the stem of its further variables' names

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
            case Parameter():
                return str(expression.size)
            case Variable():
                return self.code.names[expression]
            case Constant():
                return scalars.spell_constant(expression)
            case Apply() if plain := unchanged_while(expression):
                unchanged = self.scalar(plain.variable)
                return f"({self._is_outside(plain)} ? {self._applied(expression)} : {unchanged})"
            case Apply() if plain := passes_while(expression):
                return f"({self._is_outside(plain)} && {self._applied(expression)})"
            case Apply():
                return self._applied(expression)
            case Element(buffer):
                return scalars.from_memory(self.helpers, buffer.type.dtype, self.element(expression))

    def _applied(self, apply: Apply) -> str:
        is_clamp = unchanged_while(apply)  # the outermost one tests for those inside it
        operands = [
            self._applied(x) if is_clamp and isinstance(x, Apply) else self.scalar(x) for x in apply.operands
        ]
        return scalars.spell_apply(self.helpers, apply, operands)

    def _is_outside(self, plain: Plain) -> str:
        return self.helpers.call(
            "is_outside_i64",
            self.scalar(plain.variable),
            f"{plain.limit:#x}" if plain.limit >> 62 else plain.limit,
        )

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
        self.line(self.code.fail(self.code.frame.failure(error)))

    # Loops

    def loop(self, loop: For) -> None:
        with self.compensating(loop):
            self.steps(loop, loop.start, loop.stop)

    def steps(self, loop: For, start: Expression, stop: Expression) -> None:
        """Those of the loop's steps that lie between these bounds."""
        with self.counting() as counter:
            if is_unrolled(loop) and start is loop.start:
                self.line(f"#pragma GCC unroll {known_steps(loop)}")
            with self.code.block(self.header(replace(loop, start=start, stop=stop), counter)):
                self.code.names[loop.counter] = counter
                self.code.poll(steps_counted(loop))
                self.print_block(loop.body)

    @contextmanager
    def counting(self) -> Iterator[str]:
        """Gives the name of a loop's counter."""
        self.code.loops += 1
        yield axis_name(self.code.loops - 1)
        self.code.loops -= 1

    def length_of(self, loop: For) -> str:
        if (steps := known_steps(loop)) is not None:
            return f"{steps}UL"
        bounds = (loop.start, loop.stop) if loop.step > 0 else (loop.stop, loop.start)
        return self.helpers.call("steps_between_i64", *(bare(self.scalar(b)) for b in bounds), abs(loop.step))

    def header(self, loop: For, counter: str) -> str:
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
        # The term goes first: a maximum tests that operand for NaN, off the chain of dependencies.
        operands = [term, self.code.names[target]]
        self.set(target, scalars.spell_operation(self.helpers, combiner, target.dtype, operands))
        self.count_term(target)

    def count_term(self, target: Variable) -> None:
        """Every so often a long sum moves into its total. Knuth's two-sum collects the rounding."""
        if stem := self.long_sums.get(target):
            part, total = self.code.names[target], f"{stem}_total"
            with self.code.block(f"if (++{stem}_terms == {PLAIN_TERMS})"):
                self.line(f"const {self.type_of(target)} next = {total} + {part}, taken = next - {total};")
                self.line(f"{stem}_error += ({total} - (next - taken)) + ({part} - taken), {total} = next;")
                self.line(f"{part} = {self.zero(target)}, {stem}_terms = 0;")

    def zero(self, target: Variable) -> str:
        """The one that changes no number when it is added."""
        return "-0.0f"

    def unless_nan(self, target: Variable, error: str) -> str:
        """An infinite total leaves NaN in its error."""
        return f"({error} == {error} ? {error} : {self.zero(target)})"

    @contextmanager
    def compensating(self, loop: For, lanes: int = 1) -> Iterator[None]:
        """Tracks the rounding of the long float sums that begin with this loop."""
        sums = [
            target
            for target, combiner in accumulated(loop.body).items()
            if combiner == "add" and target.dtype.kind == "f" and target in self.code.names
            if target not in self.long_sums and self._terms((loop,), target) > PLAIN_TERMS * lanes
        ]
        for target in sums:
            stem, zero = self.long_sums.setdefault(target, self.code.frame.fresh("sum")), self.zero(target)
            self.line(f"{self.type_of(target)} {stem}_total = {zero}, {stem}_error = {zero};")
            self.line(f"int {stem}_terms = 0;")
        yield
        for target in sums:
            part, stem = self.code.names[target], self.long_sums.pop(target)
            self.line(f"{part} = {stem}_total + ({part} + {self.unless_nan(target, f'{stem}_error')});")

    def _terms(self, block: Block, target: Variable) -> int:
        """How many the block adds to `target`, or too many for a plain sum if that is not known."""
        total = 0
        for instruction in block:
            if isinstance(instruction, Accumulate):
                total += instruction.target == target
            elif isinstance(instruction, If):
                total += self._terms(instruction.if_true + instruction.if_false, target)
            elif isinstance(instruction, For):
                steps = most_steps(instruction)
                total += self._terms(instruction.body, target) * (1 << 20 if steps is None else steps)
        return total
