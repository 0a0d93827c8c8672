"""Whether one step of a nest's loop touches what another writes. Unless that is disproved, it does."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from workbench.analysis.inequalities import ALWAYS, Fact, Linear, equal
from workbench.analysis.nest_scope import Scope
from workbench.ir.graph import RETREAT, Origin
from workbench.ir.kernel import Buffer
from workbench.ir.nest import (
    Accumulate,
    Assign,
    Block,
    Break,
    Element,
    For,
    If,
    Raise,
    Variable,
    all_instructions,
)
from workbench.ir.nest_walks import breaks, operands_of, parts, raises_in, read_in
from workbench.process.forks import cached_property

_ENDS_EARLY = "a step may end the loop, and then the later ones must not have run"


class Access(NamedTuple):
    buffer: Buffer
    indices: tuple[Linear, ...]
    writes: bool
    facts: tuple[Fact, ...]  # that hold when it is made
    clocks: tuple[Linear, ...]  # of the loops around it
    part: int  # the instruction of the examined block that holds it
    origin: Origin


class Dependence(NamedTuple):
    earlier: Access
    later: Access


#: Narrows a search to the dependences of which the fact holds. The later access is as its own step sees it.
Condition = Callable[[Access, Access], Fact]


def accesses_in(block: Block, scope: Scope, part: int | None = None) -> Iterator[Access]:
    scope = scope.copy()
    for position, instruction in enumerate(block):
        if isinstance(instruction, Break | Raise):
            return
        holder = position if part is None else part
        elements = [(each, False) for each in parts(*operands_of(instruction)) if isinstance(each, Element)]
        if isinstance(instruction, Assign) and isinstance(instruction.target, Element):
            elements.append((instruction.target, True))
        for element, writes in elements:
            axes = zip(element.indices, element.buffer.strides, strict=True)
            indices = tuple(scope.value(index) if stride else Linear() for index, stride in axes)
            yield Access(
                element.buffer, indices, writes, scope.facts, scope.clocks, holder, instruction.origin
            )
        if isinstance(instruction, For):
            yield from accesses_in(instruction.body, scope.inside(instruction), holder)
        elif isinstance(instruction, If):
            for side, holds in ((instruction.if_true, True), (instruction.if_false, False)):
                yield from accesses_in(side, scope.where(instruction.condition, holds), holder)
        scope.step_over(instruction)


def local_buffers(loop: For) -> tuple[Buffer, ...]:
    """Those that carry nothing from one step to the next."""
    loops = (each for each in all_instructions((loop,)) if isinstance(each, For))
    return tuple(dict.fromkeys(buffer for each in loops for buffer in each.local))


class Steps:
    """The steps of one loop, which stands at the place of `scope`."""

    def __init__(self, loop: For, scope: Scope) -> None:
        self.loop, self.outside, self.inside = loop, scope, scope.inside(loop)

    @cached_property
    def accesses(self) -> list[Access]:
        return list(accesses_in(self.loop.body, self.inside))

    def carried_variables(self, *, accumulating: bool = False) -> dict[Variable, Origin]:
        """The outer variables that the body changes. With `accumulating`, sums do not count."""
        changes = [each for each in all_instructions(self.loop.body) if isinstance(each, Assign | Accumulate)]
        read = read_in(self.loop.body) if accumulating else set()
        return {
            each.target: each.origin
            for each in reversed(changes)
            if isinstance(each.target, Variable) and each.target in self.outside.values
            if not (accumulating and isinstance(each, Accumulate) and each.target not in read)
        }

    def dependences(
        self,
        ignored: Collection[Buffer] = (),
        condition: Condition = lambda earlier, later: ALWAYS,
        among: Callable[[int, int], bool] = lambda earlier, later: True,
    ) -> Iterator[Dependence]:
        """Through memory, between different steps. `among` picks pairs of the body's instructions."""
        written = {access.buffer for access in self.accesses if access.writes}.difference(ignored)
        by_buffer: dict[Buffer, dict[object, Access]] = {}
        for access in self.accesses:
            if access.buffer in written:
                by_buffer.setdefault(access.buffer, {}).setdefault(access[:-1], access)
        pairs = (
            Dependence(earlier, later)
            for kinds in ((True, False), (False, True), (True, True))  # the most telling first
            for alike in by_buffer.values()
            for earlier in alike.values()
            if earlier.writes == kinds[0]
            for later in alike.values()
            if later.writes == kinds[1] and among(earlier.part, later.part)
        )
        return (pair for pair in pairs if self._may_meet(*pair, condition))

    def _may_meet(self, earlier: Access, later: Access, condition: Condition) -> bool:
        symbols, depth, clock = self.inside.symbols, self.inside.depth, self.inside.clocks[-1]
        for first, second in zip(earlier.indices, later.indices, strict=True):
            if self._distance(first, second) in (0, -1):
                return False
        later = later._replace(
            indices=tuple(symbols.in_another_step(each, depth) for each in later.indices),
            clocks=tuple(symbols.in_another_step(each, depth) for each in later.clocks),
        )
        claims = [condition(earlier, later), ((later.clocks[depth - 1] - clock - abs(self.loop.step),),)]
        for first, second, extent in zip(
            earlier.indices, later.indices, earlier.buffer.type.shape, strict=True
        ):
            claims.append(((*equal(first, second), first, self.inside.size(extent) - first - 1),))
        known = (symbols.fact_in_another_step(fact, depth) for fact in later.facts)
        return not symbols.refutes(claims, (*earlier.facts, *known), depth)

    def _distance(self, earlier: Linear, later: Linear) -> int | None:
        """How far the counter must move for two indices to meet, if that is plain to see. -1 if it cannot."""
        clock = self.inside.clocks[-1]
        pace = earlier.coefficient(clock.terms[0][0])
        if (
            earlier.terms != later.terms
            or self.inside.symbols.depth(earlier - clock * pace) >= self.inside.depth
        ):
            return None
        gap = earlier.constant - later.constant
        if not pace:
            return -1 if gap else None
        return max(gap // pace, -1) if gap % pace == 0 else -1

    def obstacle(self, *, in_lanes: bool) -> str | None:
        """Why the steps cannot run side by side: in the lanes of a vector, or else on threads."""
        if breaks(self.loop.body):
            return _ENDS_EARLY
        if carried := self._carried(accumulating=in_lanes):
            return carried
        found = next(self.dependences(local_buffers(self.loop)), None)
        return found and self.describe(found)

    def obstacle_to_reordering(self, inner: For) -> str | None:
        """Why the steps of `inner` in different steps of this loop must keep their order, memory aside."""
        if breaks(self.loop.body) or breaks(inner.body):
            return _ENDS_EARLY
        errors = raises_in(self.loop.body)
        if len(errors) > 1 and any(each.error != RETREAT.__name__ for each in errors):
            return "its steps can raise different errors, and the first must be the one that is raised"
        return self._carried(accumulating=False)

    def _carried(self, *, accumulating: bool) -> str | None:
        origin = next(iter(self.carried_variables(accumulating=accumulating).values()), None)
        return origin and f"each step passes a number on to the next{at_line(origin)}"

    def describe(self, dependence: Dependence) -> str:
        earlier, later = dependence
        distances = (self._distance(*pair) for pair in zip(earlier.indices, later.indices, strict=True))
        distance, name = next(filter(None, distances), None), counter_name(self.loop)
        verb, past = "overwrite" if later.writes else "read", "wrote" if earlier.writes else "read"
        if distance is None:
            return f"a step may {verb} what an earlier step {past}{at_line(later.origin)}"
        other = f"{name} {'-' if self.loop.step > 0 else '+'} {distance}"
        return f"step {name} {verb}s what step {other} {past}{at_line(later.origin)}"


def counter_name(loop: For) -> str:
    """As the user wrote it, where the source tells."""
    line = loop.origin.line
    named = (
        re.match(r"\s*for (\w+)(?: in (?:reversed\()?range\(|, .* in enumerate\()", line.text)
        if line
        else None
    )
    return named[1] if named and loop.is_users and named[1] != "_" else "i"


def at_line(origin: Origin) -> str:
    return f", at line {origin.line.number}" if origin.line and origin.line.number else ""
