"""Builds and rewrites the parts of a nest."""

import itertools
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from workbench.analysis.inequalities import Linear
from workbench.analysis.nest_scope import Scope
from workbench.analysis.symbols import LEAST
from workbench.ir.dtypes import INT64, DType
from workbench.ir.graph import Origin
from workbench.ir.nest import (
    Apply,
    Assign,
    Block,
    Expression,
    For,
    If,
    Instruction,
    Parameter,
    Variable,
)
from workbench.ir.nest_walks import dtype_of, has_loops, written_in
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Cast, Constant, Elementwise
from workbench.ir.sizes import is_fixed


class Variables:
    """Makes variables that a block does not have."""

    def __init__(self, block: Block) -> None:
        taken = (each.number for each in written_in(block) if isinstance(each, Variable))
        self._numbers = itertools.count(max(taken, default=0) + 1)

    def new(self, dtype: DType = INT64) -> Variable:
        return Variable(next(self._numbers), dtype)

    def holding(self, value: Expression, block: list[Instruction], origin: Origin) -> Expression:
        """A constant as it is, and else a new variable, whose assignment is added to `block`."""
        if isinstance(value, Constant):
            return value
        block.append(Assign(variable := self.new(dtype_of(value)), value, origin))
        return variable

    def own_copies(self, block: Block, scope: Scope) -> dict[Variable, Expression]:
        """A new variable for each that begins in the block, which stands at the place of `scope`."""
        own = (each for each in written_in(block) if isinstance(each, Variable) and each not in scope.values)
        return {each: self.new(each.dtype) for each in own}


def integer(number: int) -> Constant | Parameter:
    """It wraps, as int64 arithmetic does."""
    if not is_fixed(number):
        return Parameter.of(number)
    return Constant.of(np.int64((number - LEAST) % (1 << 64) + LEAST))


def apply(operation: str, *given: Expression | int) -> Expression:
    operands = tuple(each if isinstance(each, Expression) else integer(each) for each in given)
    record, dtype = OPERATIONS[operation], dtype_of(operands[-1])
    constants = [each.array for each in operands if isinstance(each, Constant)]
    if len(constants) == len(operands):
        return Constant.of(np.asarray(record.reference(*constants), record.result_dtype(dtype)))
    return Apply(Elementwise(operation), operands, record.result_dtype(dtype))


def plus(expression: Expression, number: int) -> Expression:
    return apply("add", expression, number) if number else expression


def spelled(form: Linear, scope: Scope) -> Expression | None:
    """An int64 with that value, if the variables at this place can give it."""
    total: Expression | None = None
    constant = form.constant
    holders = scope.values | {Parameter.of(size): value for size, value in scope.sizes.items()}
    for symbol, coefficient in form.terms:
        for holder, value in holders.items():
            if isinstance(holder, Variable) and value.terms in (((symbol, 1),), ((symbol, -1),)):
                break
        else:
            return None
        factor = coefficient * value.terms[0][1]
        constant -= factor * value.constant
        term: Expression = holder if holder.dtype == INT64 else Apply(Cast(INT64), (holder,), INT64)
        if total is not None and factor == -1:
            total = apply("subtract", total, term)
        else:
            term = term if factor == 1 else apply("multiply", term, factor)
            total = term if total is None else apply("add", total, term)
    return integer(constant) if total is None else plus(total, constant)


def rewrite_loops(block: Block, scope: Scope, rewrite: Callable[[For, Scope], Block]) -> Block:
    """Replaces each outermost loop. `rewrite` also gets what is known just before the loop."""
    last = max((position for position, each in enumerate(block) if has_loops((each,))), default=-1)
    scope = scope.copy()
    result: list[Instruction] = []
    for instruction in block[: last + 1]:
        if isinstance(instruction, For):
            result += rewrite(instruction, scope.copy())
        elif isinstance(instruction, If) and has_loops((instruction,)):
            if_true = rewrite_loops(instruction.if_true, scope.where(instruction.condition, True), rewrite)
            if_false = rewrite_loops(instruction.if_false, scope.where(instruction.condition, False), rewrite)
            result.append(replace(instruction, if_true=if_true, if_false=if_false))
        else:
            result.append(instruction)
        scope.step_over(instruction)
    return (*result, *block[last + 1 :])


def rewrite_from_inside(block: Block, scope: Scope, rewrite: Callable[[For, Scope], Block]) -> Block:
    """Replaces every loop, after those inside it."""

    def visit(loop: For, place: Scope) -> Block:
        if has_loops(loop.body):
            loop = replace(loop, body=rewrite_loops(loop.body, place.inside(loop), visit))
        return rewrite(loop, place)

    return rewrite_loops(block, scope, visit)
