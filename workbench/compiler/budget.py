"""Makes a plan fit a memory budget.

Every remedy is an entry of the recipe, so each candidate is planned afresh and its peak is recomputed, a
candidate that is dropped leaves no trace, and the completed recipe replays the result without a budget.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from workbench.compiler.linking.slicing import most_slices
from workbench.compiler.occupancy import Occupancy, Occupant
from workbench.compiler.plans import Plan
from workbench.decisions.keys import Key, lineage
from workbench.decisions.ledger import Decision, describe_bytes
from workbench.decisions.recipe import Choice, Recipe, dropping_stale
from workbench.errors import BudgetError, RecipeError, TraceError
from workbench.ir.control import node_count
from workbench.ir.primitives import Allocate, Contract

#: A descent plans about this many nodes at most, within these bounds on the number of plans.
_PLANNED_NODES = 40_000
_FEWEST_TRIALS, _MOST_TRIALS = 16, 240

#: In each round: the decisions that are flipped, and the buffers that are sliced.
_FLIPPED, _SLICED = 12, 2

#: Recomputing can multiply the work at each level upstream. It stops at these many, or at this slowdown.
_RECOMPUTED_LEVELS, _SLOWEST = 6, 100

_LISTED_BUFFERS = 8


class _Trial(NamedTuple):
    plan: Plan
    entries: Mapping[Key, Choice]  # what the budget added to the recipe
    peak: int
    excess: int  # over the budget, summed over steps; it falls even where one of two equal peaks does
    occupancy: Occupancy

    @property
    def badness(self) -> tuple[int, int]:
        return self.peak, self.excess


def fit_budget(first: Plan, budget: int, threads: int, replan: Callable[[Recipe], Plan]) -> Plan:
    """With run-time sizes, the plan serves only those at which it fits."""
    if first.peak_bytes(threads) <= budget:
        return first
    if first.traced.sizes:
        raise TraceError("at these sizes the memory budget must be fitted to each shape")
    return _Fitting(first, budget, threads, replan).run()


class _Fitting:
    def __init__(self, first: Plan, budget: int, threads: int, replan: Callable[[Recipe], Plan]) -> None:
        self.budget, self.threads, self.replan, self.given = budget, threads, replan, first.requested
        self.first = self._judged(first, {})
        self.most_trials = min(max(_PLANNED_NODES // node_count(first.traced), _FEWEST_TRIALS), _MOST_TRIALS)
        self.trials_left = self.most_trials

    def run(self) -> Plan:
        best = self._with_products_in_slices() or self._descend(self.first)
        if best.peak > self.budget and (hosted := self._with_host_products()):
            best = min(best, self._descend(hosted), key=lambda trial: trial.peak)
        return self._explained(best) if best.peak <= self.budget else self._without_fusing(best)

    def _with_products_in_slices(self) -> _Trial | None:
        """For a gradient that keeps products which are large beside the budget, such as attention's scores.

        Computing one again helps only once both passes run in slices, so no descent would find this.
        """
        kept = {
            d.key: d.saved_bytes for d in self.first.plan.decisions if d.key in self._open(self.first, "keep")
        }
        largest = max(kept.values(), default=0)
        entries: dict[Key, Choice] = {key: False for key, nbytes in kept.items() if 2 * nbytes > largest}
        if 4 * largest * len(entries) < self.budget or not (trial := self._try(entries)):
            return None
        graph, subjects = trial.plan.traced, {lineage(key.subject)[1] for key in entries}
        products = [node for node in graph if isinstance(node.primitive, Contract)]
        most = {
            Key.of(graph.origin(node).key, "slices"): most_slices(graph, node)
            for node in products
            if graph.origin(node).key in subjects or isinstance(node.operands[0].primitive, Allocate)
        }
        count, best = 1 << math.ceil(math.log2(max(4 * largest / max(self.budget, 1), 2))), self.first
        while found := self._try(
            entries | {key: min(count, limit) for key, limit in most.items() if limit > 1}
        ):
            if found.peak > self.budget and 16 * (best.peak - found.peak) < found.peak:
                break
            best, count = found, 2 * count
            if found.peak <= self.budget:
                break
        best = self._descend(best)
        self.trials_left = self.most_trials
        return best if best.peak <= self.budget else None

    def _open(self, trial: _Trial, option: str) -> list[Key]:
        return [key for key in trial.plan.settings if key.option.name == option and key not in self.given]

    def _with_less_kept(self, trial: _Trial) -> Iterator[_Trial]:
        """Each loop of a gradient alone, and then all together, with one more level of checkpoints."""
        leaner = {"whole": "checkpoints", "checkpoints": "nested"}
        choices = {key: str(trial.plan.settings[key].choice) for key in self._open(trial, "history")}
        entries: dict[Key, Choice] = {
            key: leaner[choice] for key, choice in choices.items() if choice in leaner
        }
        changes = [{key: choice} for key, choice in entries.items()] + [entries] * (len(entries) > 1)
        yield from filter(None, (self._try({**trial.entries, **change}) for change in changes))

    def _with_host_products(self) -> _Trial | None:
        """Another place to start. A generated product keeps panels in scratch, which no slice shrinks."""
        self.trials_left, trial = self.most_trials, self.first
        for option, choice in (("online", False), ("product", "host")):
            settings = trial.plan.settings
            keys = [key for key in settings if key.option.name == option and key not in self.given]
            entries: dict[Key, Choice] = {key: choice for key in keys if choice in settings[key].alternatives}
            if entries:
                trial = self._try({**trial.entries, **entries}) or trial
        return None if trial is self.first else trial

    def _descend(self, best: _Trial) -> _Trial:
        """Takes the fastest remedy that suffices, or else the one that helps most, and looks again."""
        while best.peak > self.budget:
            better = [trial for trial in self._neighbours(best) if trial.badness < best.badness]
            if not better:
                break
            fitting = [trial for trial in better if trial.peak <= self.budget]
            fastest = min(fitting, key=lambda trial: trial.plan.estimated_seconds, default=None)
            best = fastest or min(better, key=lambda trial: trial.badness)
        return best

    def _judged(self, plan: Plan, entries: Mapping[Key, Choice]) -> _Trial:
        occupancy = Occupancy(plan)
        room = self.budget - plan.scratch_bytes(self.threads) - plan.host_bytes
        excess = sum(max(live - room, 0) for live in occupancy.live_bytes)
        return _Trial(plan, entries, plan.peak_bytes(self.threads), excess, occupancy)

    def _try(self, entries: Mapping[Key, Choice]) -> _Trial | None:
        """Remedies that cannot be honoured beside the others are dropped."""
        try:
            plan, recipe = dropping_stale(self._counted_replan, self.given.updated(entries), kept=self.given)
        except RecipeError:
            return None
        return self._judged(plan, {key: choice for key, choice in entries.items() if key in recipe})

    def _counted_replan(self, recipe: Recipe) -> Plan:
        if self.trials_left <= 0 or recipe == self.given:
            raise RecipeError("There is nothing left to try.")
        self.trials_left -= 1
        return self.replan(recipe)

    def _neighbours(self, trial: _Trial) -> Iterator[_Trial]:
        crowd = _at_peak(trial.occupancy)
        if not crowd:
            return
        if leaner := [each for each in self._with_less_kept(trial) if each.peak < trial.peak]:
            yield from leaner  # a history outweighs all else
            return
        yield from self._sliced(trial, crowd)
        yield from self._recomputed(trial)
        for key in self._flips(trial, crowd)[:_FLIPPED]:
            entries = {k: choice for k, choice in trial.plan.reversal(key).items() if k not in self.given}
            if flipped := self._try({**trial.entries, **entries}):
                yield flipped

    def _recomputed(self, trial: _Trial) -> Iterator[_Trial]:
        """Inlining a value often makes the planner store its operands instead, so this goes on upstream."""
        for _ in range(_RECOMPUTED_LEVELS):
            occupants, settings = trial.occupancy.occupants(), trial.plan.settings
            largest = max((o.nbytes for o in occupants if o.decision), default=0)
            keys = [o.decision for o in occupants if o.decision and 2 * o.nbytes > largest]
            keys += _in_scratch(trial.plan)
            inlined = {
                k: "inline" for k in keys if k not in self.given and "inline" in settings[k].alternatives
            }
            found = self._try({**trial.entries, **inlined}) if inlined else None
            if found is None or found.plan.estimated_seconds > _SLOWEST * self.first.plan.estimated_seconds:
                return
            yield (trial := found)
            if found.peak <= self.budget:
                return

    def _flips(self, trial: _Trial, crowd: list[Occupant]) -> list[Key]:
        """The choices that made the largest buffers exist, then the fusions that may keep them alive."""
        decisions, settings = trial.plan.decisions, trial.plan.settings
        large = (occupant for occupant in crowd if 8 * occupant.nbytes >= crowd[0].nbytes)
        keys = [
            key for occupant in large for key in (occupant.decision, Key.of(occupant.origin.key, "reuse"))
        ]
        keys += [d.key for d in decisions if d.key.option.name == "reuse" and d.verdict == "unprofitable"]
        keys += _in_scratch(trial.plan)
        fusions = [d for d in decisions if d.verdict == "accepted" and not d.key.option.only_saves_memory]
        # Storing a value frees its operands early, which helps if it is the smaller.
        keys += [decision.key for decision in sorted(fusions, key=lambda decision: decision.saved_bytes)]
        return [
            key
            for key in dict.fromkeys(keys)
            if key and key in settings and settings[key].alternatives
            if key not in self.given and key not in trial.entries
        ]

    def _sliced(self, trial: _Trial, crowd: list[Occupant]) -> Iterator[_Trial]:
        """For the largest buffers, ever more slices while that helps."""
        arena = trial.plan.linked.arena_bytes
        room = self.budget - (trial.peak - arena)
        # Without room something else must shrink too, so there is no count to aim for.
        needed = 1 << math.ceil(math.log2(max(arena / room, 2))) if room > 1 else 4
        for key, most in self._sliceable(trial, crowd):
            yield from self._more_slices(trial, key, min(needed, most), most)
        for key, count in trial.entries.items():
            if key.option.name == "slices":
                yield from self._more_slices(trial, key, 2 * int(count), math.inf)

    def _more_slices(self, trial: _Trial, key: Key, count: int, most: float) -> Iterator[_Trial]:
        """Doubles `count` until the plan fits, or a doubling gains under a 64th of the peak."""
        previous = trial
        while found := self._try({**{k: c for k, c in trial.entries.items() if k != key}, key: count}):
            gain = max(previous.peak - found.peak, previous.excess - found.excess)
            if key not in found.entries:
                return
            if previous is not trial and found.peak > self.budget and 64 * gain < found.peak:
                return
            yield found
            if found.peak <= self.budget or count >= most or gain <= 0:
                return
            previous, count = found, int(min(2 * count, most))

    def _sliceable(self, trial: _Trial, crowd: list[Occupant]) -> list[tuple[Key, int]]:
        sources = [piece.source for piece in trial.plan.pieces]
        nodes = {graph.origin(node).key: (graph, node) for graph in sources for node in graph}
        found: dict[Key, int] = {}
        for occupant in crowd[:_LISTED_BUFFERS]:
            subject = next((subject for subject in lineage(occupant.origin.key) if subject in nodes), "")
            key = Key.of(subject, "slices")
            is_open = subject and key not in self.given and key not in trial.entries
            if is_open and len(found) < _SLICED and (most := most_slices(*nodes[subject])) > 1:
                found[key] = most
        return list(found.items())

    def _without_fusing(self, best: _Trial) -> Plan:
        """The last resort, for fusions that only help when several are refused together."""
        plain = self._judged(self.replan(Recipe(fuse=False)), {}) if self.given == Recipe() else best
        if plain.peak > self.budget:
            raise self._error(min(best, plain, key=lambda trial: trial.peak))
        fused = {decision.key for decision in self.first.plan.decisions if decision.verdict == "accepted"}
        decisions = [
            self._remedy(d, best.peak) if d.key in fused and d.verdict == "unprofitable" else d
            for d in plain.plan.decisions
        ]
        return replace(plain.plan, decisions=decisions)

    def _explained(self, best: _Trial) -> Plan:
        """Takes back each remedy that later ones made needless, and says of the others what they prevent."""
        self.trials_left = min(2 * len(best.entries), self.most_trials)
        peaks = {}
        for key in list(best.entries):
            rest = {other: choice for other, choice in best.entries.items() if other != key}
            without = self._try(rest) if rest else self.first
            if without and without.peak <= self.budget:
                best = without
            elif without:
                peaks[key] = without.peak
        decisions = [
            self._remedy(d, peaks.get(d.key, self.first.peak)) if d.key in best.entries else d
            for d in best.plan.decisions
        ]
        return replace(best.plan, decisions=decisions)

    def _remedy(self, decision: Decision, peak_otherwise: int) -> Decision:
        over = f"the peak would be {peak_otherwise:,} bytes, over the budget of {self.budget:,}"
        if decision.verdict != "accepted":
            return replace(decision, verdict="over_budget", reason=over)
        what = decision.key.option.as_remedy
        return replace(decision, reason=f"it {what} to save memory; otherwise {over}")

    def _error(self, least: _Trial) -> BudgetError:
        plan, crowd = least.plan, _at_peak(least.occupancy)
        parts = {
            "outputs": plan.output_bytes,
            "the arena": plan.linked.arena_bytes,
            f"scratch for {self.threads} thread(s)": plan.scratch_bytes(self.threads),
            "results of host calls": plan.host_bytes,
        }
        shares = ", ".join(f"{describe_bytes(nbytes)} in {name}" for name, nbytes in parts.items() if nbytes)
        lines = [
            f"No plan fits the memory budget of {self.budget:,} bytes.",
            f"The least peak found is {least.peak:,} bytes:",
            f"  {shares}",
            "The buffers at that peak:",
            *(
                f"  {o.name}, {describe_bytes(o.nbytes)}  {o.origin.line or ''}".rstrip()
                for o in crowd[:_LISTED_BUFFERS]
            ),
        ]
        if len(crowd) > _LISTED_BUFFERS:
            lines.append(f"  and {len(crowd) - _LISTED_BUFFERS:,} smaller ones")
        if self.given:
            lines.append("The recipe's entries were kept as they are.")
        return BudgetError("\n".join(lines))


def _at_peak(occupancy: Occupancy) -> list[Occupant]:
    """Largest first."""
    return sorted((o for o in occupancy.occupants() if o.at_peak), key=lambda occupant: -occupant.nbytes)


def _in_scratch(plan: Plan) -> list[Key]:
    """The `place` keys of the values that each program stores in part, with a halo."""
    halos = (d.key for d in plan.decisions if d.key.option.name == "halo" and d.verdict == "accepted")
    return [key for halo in halos if (key := halo.with_option("place")) in plan.settings]
