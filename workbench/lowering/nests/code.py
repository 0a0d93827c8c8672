"""Collects a nest's instructions. Each operation gets a variable, and none is computed twice in a block."""

from __future__ import annotations

import itertools
from collections import ChainMap
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np

from workbench.ir.dtypes import BOOL, INT64, DType
from workbench.ir.graph import Origin
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.nest import Apply, Assign, Block, Element, Expression, If, Instruction, Parameter, Variable
from workbench.ir.nest_walks import dtype_of
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Cast, Constant, Elementwise, Overflows
from workbench.ir.sizes import at_most, estimate, is_fixed
from workbench.lowering.nests.linear import Linear

Scalar: TypeAlias = Variable | Constant

#: A longer sum counts as a variable of its own.
_MOST_TERMS = 8


def number(value: Any, dtype: DType = INT64) -> Constant:
    return Constant.of(np.array(value, dtype))


def count(value: int) -> Scalar:
    """An extent or an index, which may be a run-time size."""
    return number(value) if is_fixed(value) else Parameter.of(value)


TRUE, FALSE, ZERO = number(True, BOOL), number(False, BOOL), number(0)


class Code:
    def __init__(self, origin: Origin) -> None:
        self.origin = origin  # of the instructions that come next
        self.block: list[Instruction] = []
        self.known: ChainMap[Hashable, Scalar] = ChainMap()
        #: The least and greatest value of the counters of walks.
        self.ranges: dict[Variable, tuple[int, int]] = {}
        #: For a counter, the values at which a comparison with it changes its answer.
        self.turns: dict[Variable, set[int]] = {}
        self.copies = 1  # that unrolling makes of the instructions that come next
        self._definitions: dict[Variable, tuple[str, Sequence[Scalar]]] = {}
        self._twins: dict[Variable, Variable] = {}
        self._forms: dict[Variable, Linear] = {}
        self._newest: dict[Variable, int] = {}
        self._typical: dict[Variable, Any] = {}
        self._numbers = itertools.count()

    def variable(self, dtype: DType) -> Variable:
        return Variable(next(self._numbers), dtype)

    def emit(self, instruction: Instruction) -> None:
        self.block.append(instruction)

    def assign(self, target: Variable | Element, value: Expression) -> None:
        self.emit(Assign(target, value, self.origin))

    def let(self, value: Expression) -> Variable:
        variable = self.variable(dtype_of(value))
        self.assign(variable, value)
        return variable

    @contextmanager
    def inner(self) -> Iterator[list[Instruction]]:
        """Collects a block apart, for the caller to use or to drop."""
        enclosing = self.block, self.known, self.origin
        self.block, self.known = [], self.known.new_child()
        yield self.block
        self.block, self.known, self.origin = enclosing

    # What is known of integers

    def form(self, index: Expression) -> Linear:
        if isinstance(index, Constant):
            return Linear(constant=int(index.array))
        if isinstance(index, Parameter):
            return Linear(constant=index.size)
        assert isinstance(index, Variable)
        form = self._forms.get(index) or Linear.of(index)
        if not any(variable in self._twins for variable, _ in form.terms):
            return form
        terms = [(Linear.of(self._twins.get(variable, variable)), factor) for variable, factor in form.terms]
        return Linear.sum([*terms, (Linear(constant=form.constant), 1)])

    def identify(self, twin: Variable, counter: Variable) -> None:
        """The loop of `twin` has joined that of `counter`."""
        self._twins[twin] = counter

    def varies_with(self, variable: Variable, counter: Variable) -> bool:
        """Whether it may change during the loop of `counter`."""
        return self._newest.get(variable, variable.number) >= counter.number

    def typical(self, value: Scalar) -> Any:
        """Its value halfway through the loops around it, or None if that depends on data."""
        if isinstance(value, Parameter):
            return np.array(estimate(value.size), INT64)
        return value.array if isinstance(value, Constant) else self._typical.get(value)

    def counter(self, start: Scalar, stop: Scalar) -> Variable:
        counter, ends = self.variable(INT64), [self.typical(start), self.typical(stop)]
        if all(end is not None for end in ends):
            self._typical[counter] = np.array(sum(map(int, ends)) // 2, INT64)
        return counter

    # What is known of conditions

    def assume(self, condition: Expression, holds: bool) -> None:
        """For the rest of the block at hand."""
        if not isinstance(condition, Variable):
            return
        self.known[condition] = TRUE if holds else FALSE
        name, operands = self._definition(condition)
        if name in ("invert", "bitwise_and" if holds else "bitwise_or"):
            for operand in operands:
                self.assume(operand, holds != (name == "invert"))

    def exit_if(self, condition: Scalar, block: Block) -> None:
        """`block` ends in a `Break` or a `Raise`."""
        if condition != FALSE:
            self.block += block if condition == TRUE else [If(condition, block, (), self.origin)]
            self.assume(condition, False)

    def resolved(self, value: Scalar) -> Scalar:
        """The same value, without the choices that an assumption has settled."""
        if isinstance(value, Constant) or value in self.known:
            return self.known.get(value, value)
        name, operands = self._definition(value)
        settled = self.known.get(operands[0]) if name == "where" else None
        return value if settled is None else self.resolved(operands[1 if settled == TRUE else 2])

    def _definition(self, variable: Variable) -> tuple[str, Sequence[Scalar]]:
        return self._definitions.get(variable, ("", ()))

    # Operations

    def operate(self, name: str, *operands: Scalar | int) -> Scalar:
        scalars = [each if isinstance(each, Scalar) else count(each) for each in operands]
        return self.apply(Elementwise(name), scalars, OPERATIONS[name].result_dtype(dtype_of(scalars[-1])))

    def apply(
        self, primitive: Elementwise | Cast | Overflows, given: Sequence[Scalar], dtype: DType
    ) -> Scalar:
        name = primitive.operation if isinstance(primitive, Elementwise) else ""
        given = list(map(self.resolved, given))
        is_whole = all(dtype_of(each).kind in "biu" for each in given) and name != "integer_power"
        if is_whole and all(isinstance(each, Constant) for each in given):
            return Constant.of(evaluate_primitive(primitive, [self.typical(each) for each in given]))
        if (simpler := self._simplified(name, given)) is not None:
            return simpler
        expression = Apply(primitive, tuple(given), dtype)
        form = self._combined(name, given) if dtype == INT64 else None
        if form is not None and not form.terms:
            return count(form.constant)
        if form is not None and form == Linear.of(only := next(iter(form.terms))[0]):
            return only
        key = form or expression
        if key not in self.known:
            variable = self.known[key] = self.let(_as_offset(form) or expression)
            self._definitions[variable] = name, given
            variables = (each for each in given if isinstance(each, Variable))
            self._newest[variable] = max((self._newest.get(v, v.number) for v in variables), default=-1)
            if form:
                self._forms[variable] = form
            typical = [self.typical(each) for each in given]
            if is_whole and all(each is not None for each in typical):
                self._typical[variable] = evaluate_primitive(primitive, typical)
        return self.known[key]

    def _combined(self, name: str, operands: Sequence[Scalar]) -> Linear | None:
        if name == "multiply":
            factor, other = sorted(operands, key=lambda each: isinstance(each, Variable))
            return (
                Linear.sum([(self.form(other), int(factor.array))]) if isinstance(factor, Constant) else None
            )
        signs = {"add": (1, 1), "subtract": (1, -1), "negative": (-1,)}.get(name)
        form = signs and Linear.sum(zip(map(self.form, operands), signs, strict=True))
        return form if form and len(form.terms) <= _MOST_TERMS else None

    def _simplified(self, name: str, operands: Sequence[Scalar]) -> Scalar | None:
        first, last = operands[0], operands[-1]
        if name == "where":
            return self._chosen(*operands)
        if name == "invert" and isinstance(first, Variable) and self._definition(first)[0] == name:
            return self._definition(first)[1][0]
        if name in ("bitwise_and", "bitwise_or") and dtype_of(last) == BOOL:
            neutral, decisive = (TRUE, FALSE) if name == "bitwise_and" else (FALSE, TRUE)
            if decisive in operands:
                return decisive
            return last if first == neutral else first if last == neutral else None
        if name in ("less", "less_equal", "minimum", "maximum") and dtype_of(last) == INT64:
            is_less = self._is_less(first, last, or_equal=name != "less")
            if is_less is not None and name.startswith("less"):
                return TRUE if is_less else FALSE
            if is_less is not None:
                return first if is_less == (name == "minimum") else last
        return None

    def _chosen(self, condition: Scalar, if_true: Scalar, if_false: Scalar) -> Scalar | None:
        if isinstance(condition, Constant) or if_true == if_false:
            return if_true if condition == TRUE else if_false
        if if_false == FALSE or if_true == TRUE:
            name, other = ("bitwise_and", if_true) if if_false == FALSE else ("bitwise_or", if_false)
            return self.operate(name, condition, other)
        if if_true == FALSE or if_false == TRUE:
            return self._chosen(self.operate("invert", condition), if_false, if_true)
        return None

    def _is_less(self, left: Scalar, right: Scalar, or_equal: bool) -> bool | None:
        """None unless the counters' ranges settle it."""
        forms = self.form(left), self.form(right)
        excess = Linear.sum([(forms[0], 1), (forms[1], -1), (Linear(constant=or_equal), -1)])
        bounds = excess.bounds(self.ranges)
        if bounds is None or not all(form.bounds(self.ranges) for form in forms):
            return None
        if at_most(bounds[1], -1) or at_most(0, bounds[0]):
            return at_most(bounds[1], -1)
        if len(excess.terms) == 1:
            ((counter, factor),) = excess.terms
            turn = -(excess.constant // factor) if factor > 0 else excess.constant // -factor + 1
            self.turns.setdefault(counter, set()).add(turn)
        return None


def _as_offset(form: Linear | None) -> Apply | None:
    """`i - 1` where the graph has `(i + 7) - 8`."""
    if form is None or [factor for _, factor in form.terms] != [1]:
        return None
    ((variable, _),) = form.terms
    if not is_fixed(form.constant):
        return Apply(Elementwise("add"), (variable, count(form.constant)), INT64)
    if abs(form.constant) >> 62:
        return None
    name = "add" if form.constant > 0 else "subtract"
    return Apply(Elementwise(name), (variable, number(abs(form.constant))), INT64)
