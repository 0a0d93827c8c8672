"""The order in which a plan's calls run. A loop's or an arm's calls are listed once."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from workbench.ir.executable import Address, Swap, Tiles
from workbench.ir.graph import Origin


class Run(NamedTuple):
    """Passes over `period` calls. Each address moves by the same bytes from one pass to the next."""

    start: int
    period: int = 1
    passes: int = 1


class Looped(NamedTuple):
    """Runs `body` while `flag` is true, and then `passes` is a guess. Without a flag it is the count."""

    origin: Origin
    flag: Address | None
    passes: int
    body: Flow
    tiles: Tiles | None = None


class Branched(NamedTuple):
    origin: Origin
    flag: Address
    if_true: Flow
    if_false: Flow


Flow: TypeAlias = tuple[Run | Looped | Branched | Swap, ...]

#: The loops and branches around something, outermost first.
Within: TypeAlias = tuple[Looped | Branched, ...]


def runs_in(flow: Flow, times: int = 1, within: Within = ()) -> Iterator[tuple[Run, int, Within]]:
    """Each run in the executable's order, and how often a call is expected to reach it. Both arms count."""
    for item in flow:
        if isinstance(item, Run):
            yield item, times, within
        elif isinstance(item, Looped):
            yield from runs_in(item.body, times * item.passes, (*within, item))
        elif isinstance(item, Branched):
            yield from runs_in(item.if_true + item.if_false, times, (*within, item))
