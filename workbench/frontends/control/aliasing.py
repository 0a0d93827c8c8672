"""Keeps track of the arrays that eager code shares on some paths, and the graph never does.

After `x = a if test else b`, the graph gives `x` memory of its own. That is right as long as nothing writes
to `x` and then reads `a`, or the reverse. So the two are marked as *aliases*: a write to one makes the other
stale, and reading a stale array ends the trace.
"""

import itertools
from collections.abc import Iterable, Sequence

from workbench.frontends.tracing.tracer import Storage, Tracer

#: One array, or None, for each array that the state holds.
Arrays = Sequence[Tracer | None]


def may_be(array: Tracer | None) -> set[Storage]:
    """The storages that eager code may have behind `array`."""
    return set() if array is None else {array.storage.root, *array.storage.root.aliases}


def sharing_pairs(arrays: Arrays) -> set[tuple[int, int]]:
    present = [(place, array.storage.root) for place, array in enumerate(arrays) if array is not None]
    return {
        (first, second)
        for (first, one), (second, other) in itertools.combinations(present, 2)
        if one is other or one in other.aliases
    }


def link(merged: Arrays, sources: Sequence[Iterable[Storage]], pairs: Iterable[tuple[int, int]]) -> None:
    """Each of `merged` is an alias of its `sources`, and so are the two of each pair."""
    storages = [array.storage.root for array in merged if array is not None]
    links = [(storage, source) for storage, own in zip(storages, sources, strict=True) for source in own]
    for one, other in [*links, *((storages[first], storages[second]) for first, second in pairs)]:
        one.aliases, other.aliases = (*one.aliases, other), (*other.aliases, one)
        one.refusal = one.refusal or other.refusal
