"""The plans of one traced call: screened cheaply by their schedule, or lowered in full."""

import dataclasses
import functools
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from workbench import compiler
from workbench.compiler.planner import Plan
from workbench.decisions.cost import Work
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Setting
from workbench.decisions.recipe import Recipe, dropping_stale
from workbench.ir.control import node_count
from workbench.ir.executable import Executable
from workbench.ir.executable_json import executable_to_json
from workbench.ir.graph import Graph
from workbench.process.cores import default_threads
from workbench.searching.history import Candidate

NO_MOVE = Recipe()


@dataclass(frozen=True)
class Screened:
    """All that a search keeps of a plan that it has not lowered."""

    proposal: Recipe
    recipe: Recipe
    move: Recipe
    estimate: float
    settings: Mapping[Key, Setting]
    kernel_seconds: Mapping[str, float]  # by kernel key
    flip_seconds: Mapping[Key, float]  # what the planner expects to lose by flipping a decision
    nodes: int = 0  # as planned, so with every step of an unrolled loop


class Lowered(NamedTuple):
    candidate: Candidate
    executable: Executable


class Space:
    def __init__(self, graph: Graph, options: compiler.Options) -> None:
        self.graph, self.options = graph, options
        self.start = NO_MOVE if options.recipe is None else options.recipe
        #: Entries that change the answer, such as FP8 scales. Every proposal keeps them.
        self.fixed = Recipe(
            {key: self.start[key] for key in self.start.typed_keys() if key.option.changes_answer}
        )

    def _plan(self, recipe: Recipe, place: bool = True) -> Plan:
        return compiler.plan_graph(self.graph, dataclasses.replace(self.options, recipe=recipe), place=place)

    def screen(self, proposal: Recipe, place: bool = True) -> Screened:
        """Raises whatever the planner does.

        Without `place`, buffers are placed only if that decides whether the proposal is valid: under a
        memory budget, or if it has `reuse` entries.
        """
        plan = self._plan(proposal, place or proposal != proposal.without_placement())
        kernels = {key: plan.policy.seconds(kernel.work) for key, kernel in plan.mapped.items()}
        nodes = sum(node_count(call.piece.graph) for call in plan.linked.calls)
        flips = {
            d.key: (d.separate_cost - d.fused_cost) * (1 if d.verdict == "accepted" else -1)
            for d in plan.decisions
        }
        return Screened(
            proposal,
            plan.recipe,
            NO_MOVE,
            plan.estimated_seconds,
            plan.settings,
            kernels,
            flips,
            nodes,
        )

    def screen_move(self, origin: Recipe, move: Recipe, place: bool = True) -> Screened:
        """`origin` with `move` applied, less the entries that the move has made stale."""
        screen = functools.partial(self.screen, place=place)
        screened, _ = dropping_stale(screen, origin.updated(move), kept={*move, *self.fixed})
        return dataclasses.replace(screened, move=move)

    def lower(self, proposal: Recipe, move: Recipe = NO_MOVE) -> Lowered:
        plan = self._plan(proposal)
        peak_bytes = plan.peak_bytes(self.options.threads or default_threads())
        text = json.dumps(executable_to_json(plan.executable))
        # Each line of the arena is read before it is first written, which reuse saves.
        first_touch = Work(bytes=plan.executable.arena_bytes, working_set=peak_bytes)
        candidate = Candidate(
            proposal,
            plan.recipe,
            move,
            hashlib.sha256(text.encode()).hexdigest(),
            plan.estimated_seconds,
            plan.estimated_seconds + plan.policy.seconds(first_touch),
            peak_bytes,
            len(plan.mapped),
        )
        return Lowered(candidate, plan.executable)


def names_of(candidate: Candidate) -> set[Recipe]:
    """The recipes by which screening can recognize it: raw, completed, and completed but not placed."""
    names = {candidate.proposal, candidate.recipe}
    if candidate.proposal == candidate.proposal.without_placement():
        names.add(candidate.recipe.without_placement())
    return names
