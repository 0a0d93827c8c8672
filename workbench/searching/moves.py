"""A plan's neighbours. They come from the planner's own record of what else it could have chosen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from workbench.decisions.keys import Key
from workbench.decisions.recipe import Choice, Recipe
from workbench.searching.space import NO_MOVE, Screened

Item = TypeVar("Item")


class Move(NamedTuple):
    origin: Recipe  # a raw proposal
    flips: Recipe


def in_turns(queues: Iterable[Iterable[Item]]) -> list[Item]:
    """The first of each queue, then the second of each, and so on."""
    return [item for turn in zip_longest(*queues) for item in turn if item is not None]


def flips_of(plan: Screened) -> Iterator[tuple[Key, Choice]]:
    return ((key, other) for key, setting in plan.settings.items() for other in setting.alternatives)


def first_moves(plan: Screened) -> list[Move]:
    """Single flips, and each flip made wherever it applies.

    A large graph has more of these than a round screens. So the options take turns, and each starts with
    the flips that cost least by the planner's figures, or that touch the slowest kernels.
    """

    def expected_loss(flip: tuple[Key, Choice]) -> float:
        return plan.flip_seconds.get(flip[0], -plan.kernel_seconds.get(flip[0].subject, 0))

    singles: dict[str, list[Recipe]] = defaultdict(list)
    alike: dict[tuple[str, Choice], dict[str, Choice]] = defaultdict(dict)
    for key, choice in sorted(flips_of(plan), key=expected_loss):
        singles[key.option.name].append(Recipe({key: choice}))
        alike[key.option.name, choice][key] = choice
    everywhere = [Recipe(entries) for entries in alike.values() if len(entries) > 1]
    flips = in_turns([*singles.values(), everywhere])
    return [Move(plan.proposal, entries) for entries in flips]


def resets(proposal: Recipe, fixed: Recipe) -> list[Move]:
    """Hand everything but `fixed` back to the planner, or all entries of one option."""
    options = dict.fromkeys(key.option.name for key in proposal.typed_keys() if key not in fixed)
    released = [
        proposal.without(key for key in proposal.typed_keys() if key.option.name == o) for o in options
    ]
    return [Move(recipe, NO_MOVE) for recipe in dict.fromkeys([fixed, *released]) if recipe != proposal]


def second_moves(plan: Screened, neighbour: Screened) -> list[Move]:
    """Flips that may pay only together with the one that led from `plan` to `neighbour`.

    They are those that it opened up, such as a new kernel's mapping, and the others of its subject.
    """
    if len(neighbour.move) != 1:
        return []
    (first,) = neighbour.move.typed_keys()
    offered = set(flips_of(plan))
    related = [
        (key, choice)
        for key, choice in flips_of(neighbour)
        if key != first and ((key, choice) not in offered or key.subject == first.subject)
    ]
    related.sort(key=offered.__contains__)
    return [Move(neighbour.proposal, neighbour.move.updated({key: choice})) for key, choice in related]
