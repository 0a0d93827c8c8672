"""The one recipe diff for logs, tables and widgets."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from workbench.decisions.keys import trace_order
from workbench.decisions.recipe import Choice, Recipe


class Change(NamedTuple):
    key: str
    before: Choice | None  # None where that recipe has no such entry
    after: Choice | None

    def __str__(self) -> str:
        before, after = ("unset" if side is None else side for side in (self.before, self.after))
        return f"{self.key}: {before} → {after}"


def recipe_diff(before: Recipe, after: Recipe) -> list[Change]:
    """The entries that differ, in trace order. A change of `Recipe.fuse` comes first, under `"fuse"`."""
    changes = [
        Change(key, before.get(key), after.get(key)) for key in sorted({*before, *after}, key=trace_order)
    ]
    changes.insert(0, Change("fuse", before.fuse, after.fuse))
    return [change for change in changes if change.before != change.after]


def describe_diff(changes: Sequence[Change], most: int = 3, first: Container[str] = ()) -> str:
    """One line: the keys in `first`, other choices that flipped, then those that came or went."""
    ordered = sorted(
        changes, key=lambda change: (change.key not in first, None in (change.before, change.after))
    )
    rest = f" and {len(ordered) - most} more" if len(ordered) > most else ""
    return ", ".join(map(str, ordered[:most])) + rest or "no change"
