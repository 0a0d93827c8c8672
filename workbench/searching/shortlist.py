"""One round: propose the incumbent's neighbours, screen them, and lower the few that get a trial."""

import dataclasses
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from workbench.decisions.recipe import Recipe
from workbench.ir.control import node_count
from workbench.searching.changes import describe_diff, recipe_diff
from workbench.searching.history import Candidate, History, Objective, Pick, Round
from workbench.searching.moves import Move, first_moves, in_turns, resets, second_moves
from workbench.searching.ranking import Ranking
from workbench.searching.space import Lowered, Screened, Space, names_of
from workbench.searching.trials import describe_failure

log = logging.getLogger("workbench.search")

_DISLIKED_EVERY = 4

#: A round screens untried plans with about this many nodes in all, within these bounds on their number.
_SCREENED_NODES = 3000
_FEWEST_SCREENED, _MOST_SCREENED = 6, 60
#: A third of them are shortlisted, up to this many. No size here may follow the budget or the workers,
#: or the course of a search would.
_LONGEST_SHORTLIST = 4


class Shortlist(NamedTuple):
    counts: Round
    lowered: list[Lowered]
    twins: list[Candidate]


class Neighbourhood:
    """The moves from one incumbent. Each is planned once, however many rounds the incumbent stands."""

    def __init__(self, space: Space, proposal: Recipe, may_reset: bool) -> None:
        self.space, self.centre = space, space.screen(proposal)
        self.moves = (resets(proposal, space.fixed) if may_reset else []) + first_moves(self.centre)
        self._screened: dict[Move, Screened | str] = {}

    def screen(self, move: Move) -> Screened | str:
        """The plan, or why there is none."""
        if move not in self._screened:
            try:
                self._screened[move] = self.space.screen_move(*move, place=False)
            except Exception as error:  # no fault in a neighbour may cost the incumbent
                self._screened[move] = describe_failure(error)
        return self._screened[move]


def draw_shortlist(
    around: Neighbourhood, history: History, objective: Objective, poll: Callable[[], None]
) -> Shortlist:
    """Changes nothing in `history`, so `poll` may raise at any point to abandon the round."""
    return _Draw(around, history, objective, poll).shortlist()


class _Draw:
    def __init__(
        self, around: Neighbourhood, history: History, objective: Objective, poll: Callable[[], None]
    ) -> None:
        self.around, self.history, self.poll = around, history, poll
        self.ranking = Ranking(around.centre, history.trials, objective)
        self.programs = {trial.candidate.program for trial in history.trials}
        known = [*(trial.candidate for trial in history.trials), *history.twins]
        self.visited = {r for c in known if c.program in self.programs for r in names_of(c)}
        self.counts: Counter[str] = Counter()
        self.seen: set[Recipe] = set()
        self.eligible: dict[int, Screened] = {}  # by position
        self.position = 0
        self.lowered: list[Lowered] = []
        self.twins: list[Candidate] = []

    def shortlist(self) -> Shortlist:
        nodes = max(node_count(self.around.space.graph), self.around.centre.nodes, 1)
        most = max(_FEWEST_SCREENED, min(_SCREENED_NODES // nodes, _MOST_SCREENED))
        firsts, seconds = list(self.around.moves), list[Move]()
        # Going round again is for when all that was screened turns out to be visited programs.
        while not self.lowered and (firsts or seconds):
            neighbours = self._screen(firsts, most * 2 // 3)
            neighbours.sort(key=self.ranking.by_promise)
            seconds += in_turns(second_moves(self.around.centre, plan) for plan in neighbours)
            self._screen(seconds, most)
            self._lower_the_best(min(most // 3, _LONGEST_SHORTLIST))
        for position, plan in self.eligible.items():
            self._count("non_improving" if self.ranking.dislikes(plan) else "truncated", position, plan)
        self.counts["truncated"] += len(firsts) + len(seconds)
        return Shortlist(Round(**self.counts), self.lowered, self.twins)

    def _screen(self, queue: list[Move], until: int) -> list[Screened]:
        """Take moves off `queue` until that many plans are eligible. Returns all the valid ones."""
        valid = []
        while queue and len(self.eligible) < until:
            self.poll()
            self.position += 1
            plan = self.around.screen(queue.pop(0))
            if isinstance(plan, str):
                self._count("invalid", self.position, plan)
                continue
            valid.append(plan)
            if plan.recipe in self.visited or plan.proposal in self.visited:
                self._count("visited", self.position, plan)
            elif plan.recipe in self.seen:
                self._count("deduplicated", self.position, plan)
            else:
                self.seen.add(plan.recipe)
                self.eligible[self.position] = plan
        return valid

    def _lower_the_best(self, count: int) -> None:
        while self.eligible and len(self.lowered) < count:
            self.poll()
            position, is_disliked = self._next(len(self.history.trials) + len(self.lowered) + 1)
            plan = self.eligible.pop(position)
            try:
                candidate, executable = self.around.space.lower(plan.proposal, plan.move)
            except Exception as error:
                self._count("invalid", position, describe_failure(error))
                continue
            pick: Pick = "disliked" if is_disliked else "ranked"
            candidate = dataclasses.replace(candidate, position=position, pick=pick)
            if candidate.program in self.programs or _has_program(self.lowered, candidate.program):
                self.twins.append(candidate)
                self._count(
                    "visited" if candidate.program in self.programs else "deduplicated", position, plan
                )
            else:
                self.lowered.append(Lowered(candidate, executable))
                self.ranking.note_shortlisted(plan)
                self._count("shortlisted", position, plan)

    def _next(self, trial: int) -> tuple[int, bool]:
        """The position of the plan for this trial, and whether it is there for being disliked."""
        plans, ranking = self.eligible, self.ranking
        if trades := [position for position, plan in plans.items() if ranking.is_new_trade(plan)]:
            return trades[0], ranking.dislikes(plans[trades[0]])
        disliked = [position for position, plan in plans.items() if ranking.dislikes(plan)]
        if disliked and trial % _DISLIKED_EVERY == 0:
            return min(disliked, key=lambda position: ranking.by_novelty(plans[position])), True
        return min(plans, key=lambda position: ranking.by_promise(plans[position])), False

    def _count(self, fate: str, position: int, plan: Screened | str) -> None:
        self.counts[fate] += 1
        if log.isEnabledFor(logging.DEBUG):
            centre = self.around.centre.proposal
            what = plan if isinstance(plan, str) else describe_diff(recipe_diff(centre, plan.proposal))
            where = {"round": len(self.history.rounds) + 1, "proposal": position}
            log.debug("round %d, proposal %d: %s: %s", *where.values(), fate, what, extra=where)


def _has_program(lowered: Sequence[Lowered], program: str) -> bool:
    return any(candidate.program == program for candidate, _ in lowered)
