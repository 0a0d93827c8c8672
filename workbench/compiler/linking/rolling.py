"""Finds the loops that a trace unrolled, and asks whether the steps of each should share one planned body."""

import random
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from workbench.analysis.upstream import operations_of
from workbench.compiler.linking.forms import FormTable, forms_of, last_uses, segments_of
from workbench.compiler.linking.linker import Outline
from workbench.compiler.linking.periods import FEWEST_STEPS, Stretch, periodic_stretches
from workbench.compiler.linking.postponing import postpone_changing_work
from workbench.decisions.cost import Work
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.fusion.inlining import MOST_STATEMENTS
from workbench.ir import primitives
from workbench.ir.graph import Graph, Origin
from workbench.ir.sizes import by_estimate, divide_up
from workbench.ir.store import Node
from workbench.transforms.control.unrolling import fusing_steps

#: A loop of at most this many operations in all stays unrolled, and one of more than `LONG` is rolled.
SHORT = 200
LONG = MOST_STATEMENTS

#: Fewer repeats than this of one or two operations are a sum that was written out, and no loop.
_FEWEST_OPERATIONS = 8

#: A value that is read more steps later than this is not carried; it was left behind for after the loop.
_CARRIED_STEPS = 4

#: Whether a part of a step can share a body is judged on this many steps. Shorter loops are never divided.
_SAMPLED_STEPS = 16
_MOST_PARTS = 8

_POINTWISE = primitives.Elementwise | primitives.Cast


def roll_loops(graph: Graph, ledger: Ledger) -> Outline | None:
    """Where to cut the graph, or None if it is best planned whole."""
    rolling = _Rolling(graph, ledger)
    cuts = dict(rolling.cuts(0, len(rolling.work), may_reorder=True))
    return Outline(rolling.forms_table, rolling.work, cuts, rolling.last_use) if cuts else None


class _Rolling:
    def __init__(self, graph: Graph, ledger: Ledger) -> None:
        self.graph, self.ledger, self.forms_table = graph, ledger, FormTable(graph)
        self.work = postpone_changing_work(self.forms_table)
        self.tokens = [self.forms_table.tokens[node] for node in self.work]
        self.last_use = last_uses(self.work, self.forms_table)

    def cuts(self, start: int, stop: int, *, may_reorder: bool = False) -> Iterator[tuple[int, Key]]:
        if stop - start < _FEWEST_OPERATIONS:
            return
        for stretch in periodic_stretches(self.tokens, start, stop):
            if stretch.stop - stretch.start >= _FEWEST_OPERATIONS:
                loop = self._aligned(self._with_first_step(stretch, start) if may_reorder else stretch)
                if loop.steps >= FEWEST_STEPS - 1:
                    yield from self._cut_loop(loop)
            start = stretch.stop

    def _cut_loop(self, loop: Stretch) -> Iterator[tuple[int, Key]]:
        together = self._steps_per_pass(loop)
        starts = range(loop.start, loop.stop + 1, loop.period * together)
        origins = map(self.graph.origin, self.work[loop.start : loop.stop])
        # Nested loops start at one node, so each takes the first key that is still free.
        origin = next(o for o in origins if Key.of(o.key, "roll") not in self.ledger.settings)
        parts = self._parts(loop) if together == 1 else None
        rolled = self.ledger.decide(self._question(loop, together, parts, origin))
        key = Key.of(origin.key, "roll")
        if rolled:
            yield from ((start + phase, key) for start in starts[:-1] for phase in parts or [0])
            yield starts[-1], key
        if loop.period <= SHORT:
            return
        if not rolled:
            for start, stop in pairwise(starts):
                yield from self.cuts(start, stop)
            return
        # Equal tokens make the inner loops of one step those of all.
        inner = [cut - starts[1] for cut, _ in self.cuts(starts[1], starts[2])]
        yield from ((start + cut, key) for start in starts[:-1] for cut in inner)

    def _bases(self, node: Node) -> Iterator[Node]:
        return map(self.forms_table.base, node.operands)

    def _with_first_step(self, stretch: Stretch, floor: int) -> Stretch:
        """What all steps share is traced within the first. Once that is moved up, the first is like them."""
        start, stop, period = stretch
        low = max(floor, start - 3 * period - _FEWEST_OPERATIONS)
        before = self.work[low:start]
        shared = {base for node in self.work[stop - period : stop] for base in self._bases(node)}
        for node in reversed(before):
            if node in shared:
                shared.update(self._bases(node))
        moved = {
            n
            for n in before
            if n in shared or (isinstance(n.primitive, primitives.Result) and n.operands[0] in shared)
        }
        reordered = sorted(before, key=lambda node: node not in moved)
        if reordered == before:
            return stretch
        self.work[low:start] = reordered
        self.tokens[low:start] = map(self.forms_table.tokens.__getitem__, reordered)
        for position, node in enumerate(reordered, low):
            self.last_use.update({b: position for b in self._bases(node) if self.last_use[b] < start})
        while start > low and self.tokens[start - 1] == self.tokens[start - 1 + period]:
            start -= 1
        return Stretch(start, stop, period)

    def _crossing_bytes(self, loop: Stretch) -> list[float]:
        """For each place in a step, the bytes that a cut before it would have to store."""
        start, period = loop.start + (loop.steps - 1) // 2 * loop.period, loop.period
        # A life may reach round into the next step, so two are laid end to end and added up afterwards.
        changes = [0.0] * (2 * period + 1)
        for phase, node in enumerate(self.work[start : start + period]):
            life = self.last_use.get(node, 0) - start - phase
            if 0 < life <= _CARRIED_STEPS * period and start + phase + life < loop.stop:
                changes[0] += life // period * node.type.nbytes
                changes[period] -= life // period * node.type.nbytes
                changes[phase + 1] += node.type.nbytes
                changes[phase + 1 + life % period] -= node.type.nbytes
        totals = list(accumulate(changes))
        return [totals[phase] + totals[phase + period] for phase in range(period)]

    @by_estimate
    def _aligned(self, stretch: Stretch) -> Stretch:
        """Whole steps, which begin where little is carried, and never between a host call and its results."""
        start, stop, period = stretch
        crossing = self._crossing_bytes(stretch)
        phases = [
            p for p in range(period) if not isinstance(self.work[start + p].primitive, primitives.Result)
        ]
        least = min((crossing[phase] for phase in phases), default=0)
        cheap = [phase for phase in phases if crossing[phase] <= 1.25 * least]
        if not cheap:
            return Stretch(start, start, period)
        ending = (stop - start) % period
        start += ending if ending in cheap and 0 not in cheap else cheap[0]
        stop -= (stop - start) % period
        if stop < len(self.work) and isinstance(self.work[stop].primitive, primitives.Result):
            stop -= period
        return Stretch(start, stop, period)

    def _is_pointwise(self, loop: Stretch) -> bool:
        recent = self.work[loop.stop - 2 * loop.period : loop.stop]
        own = set(recent)
        return all(
            isinstance(node.primitive, _POINTWISE)
            and not any(x not in own and self.forms_table.base(x) in own for x in node.operands)
            for node in recent
        )

    @by_estimate
    def _steps_per_pass(self, loop: Stretch) -> int:
        if not self._is_pointwise(loop):
            return 1
        return fusing_steps(self.work[loop.start : loop.start + loop.period], loop.steps)

    def _parts(self, loop: Stretch) -> list[int] | None:
        """Where each part of a step begins, such that each can share a body. None if none were found.

        A slice can move only over an array that a body is given, and in step with the body's writes to that
        array. A cut between the accesses that disagree gives each its own body, and its own address.
        """
        if loop.steps < _SAMPLED_STEPS or loop.stop - loop.start <= SHORT:
            return None
        # Evenly spaced steps could all fall on one phase of an index such as `t % 20`.
        sample = random.Random(0).sample(range(loop.start, loop.stop, loop.period), _SAMPLED_STEPS)
        step = self.work[loop.start : loop.start + loop.period]
        places = [p for p, node in enumerate(step) if not isinstance(node.primitive, primitives.Result)]
        parts = [0]

        def is_too_far(end: int) -> bool:
            return 2 * self._bodies((start + parts[-1], start + end) for start in sample) > len(sample)

        while is_too_far(loop.period):
            ends = [place for place in places if place > parts[-1]]
            possible = bisect_left(ends, True, key=is_too_far)
            if not possible or len(parts) == _MOST_PARTS:
                return None
            parts.append(ends[possible - 1])
        return parts

    def _bodies(self, spans: Iterable[tuple[int, int]]) -> int:
        """How many bodies these stretches of the work would need."""
        return len(forms_of(segments_of(self.work, spans, self.last_use, self.forms_table), self.forms_table))

    @by_estimate
    def _question(self, loop: Stretch, together: int, parts: list[int] | None, origin: Origin) -> Question:
        size, passes = loop.stop - loop.start, loop.steps // together
        crossing, divisions = self._crossing_bytes(loop), parts[1:] if parts else []
        carried = crossing[0]
        step = self.work[loop.start : loop.start + loop.period]
        operations = loop.steps * sum(operations_of(node) * node.type.size for node in step)

        def work(stores: int, compiled: int) -> Work:
            return Work(operations, 2 * carried * stores, 2 * carried, stores, compiled=compiled)

        unrolled_stores = divide_up(size, MOST_STATEMENTS) if self._is_pointwise(loop) else loop.steps
        gain = f"{loop.steps:,} steps of {loop.period:,} operations are planned and compiled once"
        if together > 1:
            gain += f", {together} to a pass"
        rolled = work(passes, loop.period * together)
        if divisions:
            gain += f", in {len(divisions) + 1} parts"
            between = passes * sum(crossing[phase] for phase in divisions)
            rolled = rolled._replace(bytes=rolled.bytes + 2 * between, launches=passes * (len(divisions) + 1))
        short = f"its {loop.steps} steps have only {size} operations, which fuse better unrolled"
        return Question(
            origin,
            "roll",
            "loop",
            Side(False, work(unrolled_stores, size)),
            Side(True, rolled),
            gain,
            f"each pass would store and load {describe_bytes(carried)} that unrolled steps keep in registers",
            refusal=None if parts else self._refusal(loop),
            declined=short if size <= SHORT else None,
            insisted=gain if size > LONG and not divisions else None,
            is_fusion=False,
        )

    def _refusal(self, loop: Stretch) -> str | None:
        """Looks at a few steps from the middle."""
        first = max(loop.steps // 2 - 2, 0)
        starts = range(loop.start, loop.stop + 1, loop.period)[first : first + 5]
        if self._bodies(pairwise(starts)) < len(starts) - 1:
            return None
        return "its steps differ in more than their arrays, their scalars and slices that move together"
