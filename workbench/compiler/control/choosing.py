"""Decides how each loop and branch runs, from the outermost inwards, and rewrites the graph to say so."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from workbench.analysis.expectations import counters_of, expected_steps, fixed_counters
from workbench.compiler.control.launched import Arms, add_passes
from workbench.compiler.control.prices import Prices, additions_of, size_of
from workbench.decisions.cost import Work
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Ledger, Offer, Question, Side, describe_bytes, describe_seconds
from workbench.ir.control import Loop, all_graphs, bodies_of
from workbench.ir.graph import Graph, Origin
from workbench.ir.primitives import Control
from workbench.ir.sizes import estimate
from workbench.ir.store import Node
from workbench.transforms.control.alternating import alternate, period_of
from workbench.transforms.control.hoisting import hoist, invariants_of
from workbench.transforms.control.splicing import Splicer, rewritten
from workbench.transforms.control.unrolling import in_longer_passes, steps_per_pass, unroll

#: The most nodes that a loop may be unrolled into.
_MOST_UNROLLED = 20_000

#: A nest moves its own scalars out of loops. Invariant work on fewer elements than this stays in it too.
_FEWEST_HOISTED = 64

_LONGEST_PERIOD = 3


def _is_plain(loop: Loop) -> bool:
    return not any(isinstance(node.primitive, Control) for node in loop.body)


class Choosing:
    """What is still a `Loop` or a `Branch` afterwards belongs in a nest."""

    def __init__(self, ledger: Ledger, nest_objection: Callable[[Graph], str | None]) -> None:
        self._ledger, self._nest_objection, self._prices = ledger, nest_objection, Prices(ledger.policy)

    def run(self, graph: Graph) -> Graph:
        if not any(isinstance(node.primitive, Control) for node in graph):
            return graph
        return rewritten(graph, lambda splicer: partial(self._rule, graph, splicer))

    def _rule(
        self, graph: Graph, splicer: Splicer, node: Node, operands: tuple[Node, ...]
    ) -> list[Node] | None:
        control, origin, is_effect = node.primitive, splicer.origin, node in graph.roots.effects
        if not isinstance(control, Control):
            return None
        if isinstance(control, Loop) and self._ledger.requested(origin.key, "loop") != "unrolled":
            control, operands = self._hoisted(splicer, control, operands)
        choice = self._choice(control, operands, origin)
        if choice == "nest":
            return self._nest(splicer, self._inside_nest(control), operands, is_effect)
        if not isinstance(control, Loop):
            arms = Arms(control.results, tuple(map(self.run, bodies_of(control))))
            return splicer.call(arms, operands, is_effect=is_effect)
        if choice == "unrolled":
            return self._unrolled(splicer, replace(control, body=self.run(control.body)), operands)
        return self._launches(splicer, control, operands, is_effect)

    def _hoisted(
        self, splicer: Splicer, loop: Loop, operands: tuple[Node, ...]
    ) -> tuple[Loop, tuple[Node, ...]]:
        invariants = invariants_of(loop, is_sure_to_run=bool(counters_of(loop, *operands[:2])))
        work = list(invariants.work())
        if not any(
            estimate(each.type.size) >= _FEWEST_HOISTED for node in work for each in (node, *node.operands)
        ):
            return loop, operands
        steps, additions = max(expected_steps(loop, operands), 1), sum(map(additions_of, work))
        nbytes = max(estimate(node.type.nbytes) for node in work)
        question = Question(
            splicer.origin,
            "hoist",
            "control",
            Side(False, Work(steps * additions, steps * nbytes, nbytes)),
            Side(True, Work(additions, steps * nbytes, nbytes)),
            f"what all steps compute alike is computed once, and kept in about {describe_bytes(nbytes)}",
            is_fusion=False,
        )
        return (
            hoist(splicer, loop, operands, invariants) if self._ledger.decide(question) else (loop, operands)
        )

    def _choice(self, control: Control, operands: Sequence[Node], origin: Origin) -> str:
        nest, launches = self._prices.of(control, operands)
        steps = max(expected_steps(control, operands), 1)
        step = "a step" if isinstance(control, Loop) else "it"
        ours, theirs = (describe_seconds(price.seconds / steps) for price in (nest, launches))
        offers = [
            Offer(
                "nest",
                nest.plus(self._prices.of_work(Work(launches=1))),
                f"it is one nest: {step} takes about {ours} there, and {theirs} as launches",
                self._why_no_nest(control),
            ),
            Offer("launches", launches, f"it is launches: {step} takes about {theirs}, and {ours} in a nest"),
        ]
        if isinstance(control, Loop):
            size, refusal = steps * size_of(control), None
            if fixed_counters(control, *operands[:2]) is None:
                refusal = "data decides how many steps it takes"
            elif size > _MOST_UNROLLED:
                refusal = f"it would have {size:,} operations, and the limit is {_MOST_UNROLLED:,}"
            price = launches.plus(self._prices.of_work(Work(compiled=size)))
            offers.append(Offer("unrolled", price, f"its {steps:,} steps are written out", refusal))
        return str(self._ledger.choose(origin, "loop", "control", offers))

    def _why_no_nest(self, control: Control) -> str | None:
        for body in bodies_of(control):
            if objection := self._nest_objection(body):
                return objection
            for graph in all_graphs(body):
                for origin in (graph.origin(node) for node in graph if isinstance(node.primitive, Control)):
                    if self._ledger.requested(origin.key, "loop") not in (None, "nest"):
                        return f"the recipe's {Key.of(origin.key, 'loop')!r} keeps a part of it out of a nest"
        return None

    def _inside_nest(self, control: Control) -> Control:
        for graph in (graph for body in bodies_of(control) for graph in all_graphs(body)):
            for node in graph:
                if isinstance(node.primitive, Control):
                    self._ledger.force(graph.origin(node).key, "loop", "nest", "it lies in a nest")
        return control

    def _nest(
        self, splicer: Splicer, control: Control, operands: Sequence[Node], is_effect: bool
    ) -> list[Node]:
        """A nest cannot exchange arrays. So a pass takes the steps that bring them back to their places."""
        count = len(control.results)
        counters = fixed_counters(control, *operands[:2]) if isinstance(control, Loop) else None
        if isinstance(control, Loop) and counters and len(counters) > _LONGEST_PERIOD and _is_plain(control):
            control, operands = alternate(splicer, control, operands, self._ledger)
            if 1 < (period := period_of(control)) <= _LONGEST_PERIOD:
                control, operands = in_longer_passes(splicer, control, operands, period)
        return splicer.call(control, operands, is_effect=is_effect)[:count]

    def _unrolled(self, splicer: Splicer, loop: Loop, operands: Sequence[Node]) -> list[Node]:
        counters = fixed_counters(loop, *operands[:2])
        assert counters is not None
        return unroll(splicer, loop, counters, operands[2:])

    def _launches(
        self, splicer: Splicer, loop: Loop, operands: Sequence[Node], is_effect: bool
    ) -> list[Node]:
        counters, count = fixed_counters(loop, *operands[:2]), len(loop.results)
        if counters and self._ledger.recipe.fuse and (together := steps_per_pass(loop, len(counters))) > 1:
            loop, operands = in_longer_passes(splicer, loop, operands, together)
        loop, operands = alternate(splicer, loop, operands, self._ledger)
        loop, expected = replace(loop, body=self.run(loop.body)), expected_steps(loop, operands)
        return add_passes(splicer, loop, operands, expected, is_effect=is_effect)[:count]
