"""Prints a loop whose steps run side by side in the lanes of vectors.

Where the steps part ways, a mask says which lanes take part. What the lanes have in common stays a plain
number, and a block that reads memory through such a number is entered only if some lane takes part.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from workbench.ir.dtypes import BOOL, INT64, compute_dtype
from workbench.ir.nest import (
    Accumulate,
    Block,
    Element,
    Expression,
    For,
    If,
    Raise,
    Variable,
    all_instructions,
)
from workbench.ir.nest_walks import all_parts, breaks, known_steps
from workbench.ir.primitives import identity_of
from workbench.targets.cpu.nests.frame import Function
from workbench.targets.cpu.nests.polling import steps_counted
from workbench.targets.cpu.nests.scalars import bare
from workbench.targets.cpu.nests.sizes import size_of
from workbench.targets.cpu.nests.spread import Spread
from workbench.targets.cpu.nests.statements import StatementPrinter
from workbench.targets.cpu.nests.vectors import Mask, Vectors
from workbench.targets.printing.conventions import element_type, literal

#: A larger body is printed once, under a mask, and not once for whole vectors and again for the rest.
_LARGEST_PRINTED_TWICE = 120
#: A smaller block costs less to run for no lane than to jump over.
_SMALLEST_SKIPPED = 24
_MOST_UNROLLED_VECTORS = 4
_GROUP, _LARGEST_GROUPED = 4, 16


class LanePrinter(StatementPrinter):
    def __init__(self, code: Function, spread: Spread) -> None:
        super().__init__(code)
        self.spread, self.width = spread, spread.width
        self.vectors = Vectors(code, spread, self.scalar)
        self.masks, self.call = self.vectors.masks, self.vectors.call
        self._declared: dict[Variable, int] = dict.fromkeys(spread.sums, 0)  # under so many masks
        self._loops: list[int | None] = []  # for each inner loop, the position of its own mask
        self._outermost = 0  # how many masks a step begins with
        self._failure = ""

    # The loop itself

    def print_loop(self, start: Expression, stop: Expression) -> dict[Variable, str]:
        """Gives C for what the steps between these bounds add to each of the loop's sums."""
        loop, sums = self.spread.loop, self.spread.sums
        length = self.length_of(For(loop.counter, start, stop, loop.step, (), loop.origin, 0))
        first = bare(self.scalar(start))
        for target, combiner in sums.items():
            del self.code.names[target]
            self.set(target, self._identity(target, combiner))
        with self.compensating(loop, self.width), self.counting() as counter, self.code.block():
            self.line(f"u64 {counter}_left = {length};")
            self.line(f"i64 {counter} = {first};")
            self.code.names[loop.counter] = counter
            self._print_vectors(counter, known_steps(loop) if start is loop.start else None)
        return {target: self._across(target, combiner) for target, combiner in sums.items()}

    def _print_vectors(self, counter: str, steps: int | None) -> None:
        loop, width, left = self.spread.loop, self.width, f"{counter}_left"
        advance, size = f"{counter} += {width * loop.step}", size_of(loop.body)
        whole, rest = (None, None) if steps is None else divmod(steps, width)
        if self.spread.defers_errors or (size > _LARGEST_PRINTED_TWICE and whole != 0 and rest != 0):
            count = f"({left} < {width} ? {left} : {width})"
            with self.code.block(f"for (; {left}; {left} -= {count}, {advance})"):
                self._print_step(count)
            return
        if self._gains_from_groups(size):
            with self.code.block(f"for (; {left} >= {_GROUP * width}; {left} -= {_GROUP * width})"):
                self._print_group(advance)
            whole = whole and whole % _GROUP
        if whole != 0:
            if whole and 1 < whole <= _MOST_UNROLLED_VECTORS and whole * size <= _LARGEST_PRINTED_TWICE:
                self.line(f"#pragma GCC unroll {whole}")
            with self.code.block(f"for (; {left} >= {width}; {left} -= {width}, {advance})"):
                self._print_step(None)
        if rest != 0:
            with self.code.block(f"if ({left})" if rest is None else ""):
                self._print_step(str(rest or left))

    def _gains_from_groups(self, size: float) -> bool:
        """Whether the loop is long and does little but wait for its float sums."""
        spread = self.spread
        are_floats = all(name == "add" and target.dtype.kind == "f" for target, name in spread.sums.items())
        is_light = size <= _LARGEST_GROUPED and not spread.inner
        return bool(spread.sums) and are_floats and is_light and spread.loop.expected_steps >= 16 * self.width

    def _print_group(self, advance: str) -> None:
        """Adds up a few vectors of terms apart from the sums, which then wait for only one addition."""
        sums, long_sums, self.long_sums = self.spread.sums, self.long_sums, {}
        totals = {target: self.code.names.pop(target) for target in sums}
        for target in sums:
            self.set(target, self.zero(target))
        for _ in range(_GROUP):
            with self.code.block():
                self._print_step(None)
            self.line(f"{advance};")
        self.long_sums = long_sums
        for target, total in totals.items():
            part, self.code.names[target] = self.code.names[target], total
            self.set(target, f"{part} + {total}")
            self.count_term(target)

    def _print_step(self, count: str | None) -> None:
        """`count` is the number of lanes that have a step, if not all do."""
        self.code.poll(steps_counted(self.spread.loop))
        with ExitStack() as stack:
            if count:
                first = self.call("first_lanes", "bool", count)
                stack.enter_context(self._masked(first, None if self.spread.defers_errors else count))
            if self.spread.defers_errors:
                self._failure = self.code.frame.fresh("failure")
                self.line(f"int {self._failure} = 0;")
            self._outermost = len(self.masks)
            self.print_block(self.spread.loop.body)
            if self.spread.defers_errors:
                self.line(f"if (RARELY({self._failure})) {self.code.fail(self._failure)}")

    def _identity(self, target: Variable, combiner: str) -> str:
        if combiner == "add" and target.dtype.kind == "f":
            return self.zero(target)
        return self.call("splat", element_type(target.dtype), literal(identity_of(combiner, target.dtype)))

    def _across(self, target: Variable, combiner: str) -> str:
        name = self.code.names[target]
        if target.dtype == BOOL:
            return self._any(name) if combiner == "bitwise_or" else f"!{self._any(f'~{name}')}"
        return f"{self.call(f'across_{combiner}', element_type(target.dtype), name)}[0]"

    # Masks

    @contextmanager
    def _masked(self, lanes: str, count: str | None = None) -> Iterator[str]:
        name = self.code.frame.fresh("live")
        within = f"{self.masks[-1].name} & {lanes}" if self.masks else bare(lanes)
        self.line(f"{self.vectors.type(BOOL)} {name} = {within};")
        self.masks.append(Mask(name, count))
        yield name
        self.masks.pop()

    def _any(self, lanes: str) -> str:
        return self.call("any", "bool", lanes)

    def _needs_a_lane(self, block: Block) -> bool:
        if any(isinstance(each, For | Raise) for each in all_instructions(block)):
            return True
        elements = (part for part in all_parts(block) if isinstance(part, Element))
        return size_of(block) >= _SMALLEST_SKIPPED or any(
            self.spread.spacing(element) == 0 or element.buffer in self.spread.local for element in elements
        )

    def _defers_in(self, block: Block) -> bool:
        return self.spread.defers_errors and any(isinstance(each, Raise) for each in all_instructions(block))

    # Statements

    def print_block(self, block: Block) -> None:
        with ExitStack() as guards:
            for position, instruction in enumerate(block):
                self.print_instruction(instruction)
                rest, own = block[position + 1 :], self._loops[-1] if self._loops else None
                # A loop ends as soon as its own mask is empty, and a failure as soon as the outermost is.
                has_left = own is not None and own < len(self.masks) - 1 and breaks((instruction,))
                has_failed = len(self.masks) > self._outermost and self._defers_in((instruction,))
                if (has_left or has_failed) and self._needs_a_lane(rest):
                    guards.enter_context(self.code.block(f"if ({self._any(self.masks[-1].name)})"))

    def _is_vector(self, expression: Expression) -> bool:
        return self.spread.spacing(expression) is None

    def type_of(self, variable: Variable) -> str:
        return self.vectors.type(variable.dtype) if self._is_vector(variable) else super().type_of(variable)

    def assign(self, target: Variable, value: Expression) -> None:
        if not self._is_vector(target):
            return super().assign(target, value)
        text = self.vectors.value(value)
        if target not in self.code.names:
            self._declared[target] = len(self.masks)
        return self.set(target, self._where_live(target, text, self.code.names.get(target, "")))

    def _where_live(self, target: Variable, value: str, otherwise: str) -> str:
        if self._declared[target] == len(self.masks):
            return value
        return self.call("where", element_type(target.dtype), self.masks[-1].name, value, otherwise)

    def store(self, target: Element, value: Expression) -> None:
        self.line(f"{self.vectors.store(target, value, is_whole=len(self.masks) == self._outermost)};")

    def accumulate(self, term: Accumulate) -> None:
        target = term.target
        if not self._is_vector(target):
            return super().accumulate(term)
        value = self.vectors.value(term.value)
        if self._declared[target] != len(self.masks):
            value = self._where_live(target, value, self._identity(target, term.combiner))
        dtype = compute_dtype(target.dtype)
        self.set(target, self.vectors.operation(term.combiner, dtype, value, self.code.names[target]))
        return self.count_term(target)

    def zero(self, target: Variable) -> str:
        zero = super().zero(target)
        return self.call("splat", element_type(target.dtype), zero) if self._is_vector(target) else zero

    def unless_nan(self, target: Variable, error: str) -> str:
        if not self._is_vector(target):
            return super().unless_nan(target, error)
        element = element_type(target.dtype)
        return self.call(
            "where", element, self.call("equal", element, error, error), error, self.zero(target)
        )

    def branch(self, branch: If) -> None:
        if self.spread.spacing(branch.condition) == 0:
            return super().branch(branch)
        condition = self.vectors.value(branch.condition)
        if branch.if_false:
            name = self.code.frame.fresh("test")
            self.line(f"const {self.vectors.type(BOOL)} {name} = {bare(condition)};")
            condition = name
        for arm, lanes in ((branch.if_true, condition), (branch.if_false, f"~{condition}")):
            if arm:
                with self._masked(lanes) as live:
                    test = self._any(live) if self._needs_a_lane(arm) else ""
                    test = f"RARELY({test})" if isinstance(arm[-1], Raise) else test
                    with self.code.block(test and f"if ({test})"):
                        self.print_block(arm)
        return None

    def leave(self) -> None:
        own = self._loops[-1]
        if own is None or own == len(self.masks) - 1:
            return super().leave()
        leaving = self.masks[-1].name
        self.line(f"{', '.join(f'{mask.name} &= ~{leaving}' for mask in self.masks[own:])};")
        return self.line(f"if (!{self._any(self.masks[own].name)}) break;")

    def fail(self, error: Raise) -> None:
        if not self.spread.defers_errors or len(self.masks) == self._outermost:
            return super().fail(error)
        self.line(f"{self._failure} = {self.code.frame.failure(error)};")
        lane = self.code.frame.fresh("lane")
        self.line(
            f"const int {lane} = __builtin_ctzll({self.call('lane_bits', 'bool', self.masks[-1].name)});"
        )
        self.line(f"if ({lane} == 0) {self.code.fail(self._failure)}")
        earlier = self.call("first_lanes", "bool", lane)
        return self.line(f"{', '.join(f'{mask.name} &= {earlier}' for mask in self.masks)};")

    def steps(self, loop: For, start: Expression, stop: Expression) -> None:
        has_mask = self.spread.diverges(loop) or self._defers_in(loop.body)
        self._loops.append(len(self.masks) if has_mask else None)
        if has_mask:
            with self._masked(self.call("splat", "bool", 1)) as live:
                self._masked_steps(loop, live)
        else:
            super().steps(loop, start, stop)
        self._loops.pop()

    def _masked_steps(self, loop: For, live: str) -> None:
        with self.counting() as counter, self.code.block():
            header, has_own_bounds = "", self.spread.has_own_bounds(loop)
            if has_own_bounds:
                self.line(
                    f"const {self.vectors.type(INT64)} {counter}_stop = {self.vectors.value(loop.stop)};"
                )
                spell = self.vectors.value if self._is_vector(loop.counter) else self.scalar
                first = f"{self.type_of(loop.counter)} {counter} = {spell(loop.start)}"
                header = f"for ({first};; {counter} += {loop.step})"
            with self.code.block(header or self.header(loop, counter)):
                self.code.names[loop.counter] = counter
                if has_own_bounds:
                    pair = (self.vectors.value(loop.counter), f"{counter}_stop")[:: loop.step]
                    self.line(f"{live} &= {self.call('less', 'i64', *pair)};")
                if has_own_bounds or self._defers_in(loop.body):
                    self.line(f"if (!{self._any(live)}) break;")
                self.code.poll(steps_counted(loop))
                self.print_block(loop.body)
