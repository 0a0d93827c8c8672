"""What is known at one place of a nest: its variables, their values, and the tests that led there."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from workbench.analysis.inequalities import ALWAYS, Fact, Linear, equal
from workbench.analysis.symbols import Symbols
from workbench.ir.dtypes import INT64
from workbench.ir.kernel import Buffer
from workbench.ir.nest import (
    Accumulate,
    Apply,
    Assign,
    Element,
    Expression,
    For,
    If,
    Instruction,
    Parameter,
    Variable,
)
from workbench.ir.nest_walks import dtype_of, never_ends, written_in
from workbench.ir.sizes import as_sum, lower_bound, upper_bound


@dataclass(slots=True)
class Scope:
    symbols: Symbols = field(default_factory=Symbols)
    #: A buffer that has been written has a symbol that stands for its contents.
    values: dict[Variable | Buffer, Linear] = field(default_factory=dict)
    facts: tuple[Fact, ...] = ()
    #: Of the enclosing loops, outermost first. Each is negated if it counts down, so it rises with time.
    clocks: tuple[Linear, ...] = ()
    sizes: dict[int, Linear] = field(default_factory=dict)  # by product of symbols; copies share it

    @property
    def depth(self) -> int:
        return len(self.clocks)

    def copy(self) -> Scope:
        return replace(self, values=dict(self.values))

    def value(self, expression: Expression) -> Linear:
        """Of an integer or a boolean. For any other it is only a name, which tells equal values."""
        form = self.modular_value(expression)
        return self.symbols.exact(form) if dtype_of(expression) == INT64 else form

    def modular_value(self, expression: Expression) -> Linear:
        """As `value`, but only modulo 2**64."""
        if isinstance(expression, Parameter):
            return self.size(expression.size)
        if isinstance(expression, Variable):
            return self.values[expression]
        if isinstance(expression, Element):
            buffer, indices = expression.buffer, map(self.value, expression.indices)
            return self.symbols.function(
                buffer, [self.values.get(buffer, Linear()), *indices], buffer.type.dtype
            )
        if isinstance(expression, Apply):
            operands, last = (
                [self.modular_value(each) for each in expression.operands],
                expression.operands[-1],
            )
            return self.symbols.apply(expression.primitive, operands, dtype_of(last), expression.dtype)
        if expression.type.dtype.kind in "biu":
            return Linear((), int(expression.array))
        return self.symbols.function(expression, [], expression.type.dtype)

    def size(self, number: int) -> Linear:
        """Of an extent, which may be a run-time size."""
        constant, products = as_sum(number)
        total = Linear((), constant)
        for product, factor in products.items():
            if product not in self.sizes:
                self.sizes[product] = self.symbols.between(0, lower_bound(product), upper_bound(product))
            total += self.sizes[product] * factor
        return total

    def proves(self, inequality: Linear) -> bool:
        """That the form is 0 or more."""
        return self.symbols.bounds(inequality)[0] >= 0 or self.refutes(((-inequality - 1,),))

    def refutes(self, claim: Fact) -> bool:
        return claim != ALWAYS and self.symbols.refutes([claim], self.facts)

    def where(self, condition: Expression, holds: bool) -> Scope:
        """At the start of one side of an `If`."""
        inner = self.copy()
        inner._assume(self.symbols.implied_by(self.value(condition), holds))
        return inner

    def inside(self, loop: For) -> Scope:
        """At the start of any step."""
        inner, sign = self.copy(), 1 if loop.step > 0 else -1
        first, end = self.value(loop.start) * sign, self.value(loop.stop) * sign
        low = self.symbols.bounds(first)[0]
        high = max(low, self.symbols.bounds(end)[1] - 1)
        clock = self.symbols.between(self.depth + 1, low, high)
        inner.clocks += (clock,)
        inner._forget(
            each for each in written_in(loop.body) if isinstance(each, Buffer) or each in self.values
        )
        inner.values[loop.counter] = clock * sign
        inner.facts += tuple(
            ((bound,),) for bound in (clock - first, end - clock - 1) if len(bound.terms) > 1
        )
        if abs(loop.step) > 1:
            steps = self.symbols.between(inner.depth, 0, high - low)
            inner._assume((equal(clock, first + steps * abs(loop.step)),))
        return inner

    def step_over(self, instruction: Instruction) -> None:
        """Moves this scope to just after the instruction."""
        match instruction:
            case Assign(Variable() as target, value) if target.dtype.kind in "biu":
                self.values[target] = self.modular_value(value)
            case Assign(target) | Accumulate(target):
                self._forget([target.buffer if isinstance(target, Element) else target])
            case If(condition, if_true, if_false) if never_ends(if_true) != never_ends(if_false):
                self._assume(self.symbols.implied_by(self.value(condition), never_ends(if_false)))
                self._forget_written(instruction)
            case If() | For():
                self._forget_written(instruction)

    def _assume(self, fact: Fact) -> None:
        if fact != ALWAYS:
            self.facts += tuple(((each,),) for each in fact[0]) if len(fact) == 1 else (fact,)

    def _forget_written(self, instruction: Instruction) -> None:
        written = written_in((instruction,))
        self._forget(each for each in written if isinstance(each, Buffer) or each in self.values)

    def _forget(self, holders: Iterable[Variable | Buffer]) -> None:
        for holder in holders:
            dtype = holder.dtype if isinstance(holder, Variable) else INT64
            self.values[holder] = self.symbols.unknown(self.depth, dtype)
