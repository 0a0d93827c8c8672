"""Makes changed copies of the parts of a nest."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from workbench.ir.nest import (
    Accumulate,
    Apply,
    Assign,
    Block,
    Element,
    Expression,
    For,
    If,
    Instruction,
    Variable,
)


def with_operands(expression: Expression, change: Callable[[Expression], Expression]) -> Expression:
    if isinstance(expression, Apply):
        return Apply(expression.primitive, tuple(map(change, expression.operands)), expression.dtype)
    if isinstance(expression, Element):
        return Element(expression.buffer, tuple(map(change, expression.indices)))
    return expression


def with_expressions(instruction: Instruction, change: Callable[[Expression], Expression]) -> Instruction:
    """Changes what it evaluates, but not the blocks inside it."""
    match instruction:
        case Assign(Element(buffer, indices), value, origin):
            return Assign(Element(buffer, tuple(map(change, indices))), change(value), origin)
        case Assign() | Accumulate():
            return replace(instruction, value=change(instruction.value))
        case For():
            return replace(instruction, start=change(instruction.start), stop=change(instruction.stop))
        case If():
            return replace(instruction, condition=change(instruction.condition))
    return instruction


def with_blocks(instruction: Instruction, change: Callable[[Block], Block]) -> Instruction:
    if isinstance(instruction, For):
        return replace(instruction, body=change(instruction.body))
    if isinstance(instruction, If):
        return replace(
            instruction, if_true=change(instruction.if_true), if_false=change(instruction.if_false)
        )
    return instruction


def substituted(block: Block, values: Mapping[Variable, Expression]) -> Block:
    """A variable that the block assigns can only be given another variable."""

    def change(expression: Expression) -> Expression:
        if isinstance(expression, Variable):
            return values.get(expression, expression)
        return with_operands(expression, change)

    def renamed(variable: Variable) -> Variable:
        other = values.get(variable, variable)
        assert isinstance(other, Variable)
        return other

    result = []
    for instruction in block:
        changed = with_blocks(with_expressions(instruction, change), lambda inner: substituted(inner, values))
        if isinstance(changed, Assign | Accumulate) and isinstance(changed.target, Variable):
            changed = replace(changed, target=renamed(changed.target))
        elif isinstance(changed, For):
            changed = replace(changed, counter=renamed(changed.counter))
        result.append(changed)
    return tuple(result)


def rewritten(block: Block, change: Callable[[Expression], Expression]) -> Block:
    """With `change` applied to every expression and every target, from the leaves up."""

    def expression(part: Expression) -> Expression:
        return change(with_operands(part, expression))

    def instruction(each: Instruction) -> Instruction:
        each = with_blocks(with_expressions(each, expression), lambda inner: rewritten(inner, change))
        if isinstance(each, Assign) and isinstance(each.target, Element):
            target = change(each.target)
            assert isinstance(target, Variable | Element)
            return replace(each, target=target)
        return each

    return tuple(map(instruction, block))
