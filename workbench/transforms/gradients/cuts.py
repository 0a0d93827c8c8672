"""The cheapest set of values that separates two others in a graph, by maximum flow."""

import math
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

Value = TypeVar("Value", bound=Hashable)

_SOURCE, _SINK = -1, -2


def cheapest_cut(
    costs: Mapping[Value, float],
    reads: Mapping[Value, Sequence[Value]],
    first: Iterable[Value],
    last: Iterable[Value],
) -> list[Value]:
    """Every path from `first` to `last` meets it. Of equally cheap ones, it is the nearest to `last`."""
    # Each value is an edge from an even vertex to the next odd one.
    entry = {value: 2 * at for at, value in enumerate(costs)}
    room: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for value, cost in costs.items():
        room[entry[value]][entry[value] + 1] = cost
        for operand in reads[value]:
            room[entry[operand] + 1][entry[value]] = math.inf
    room[_SOURCE].update(dict.fromkeys(map(entry.__getitem__, first), math.inf))
    for value in last:
        room[entry[value] + 1][_SINK] = math.inf
    while path := _path(room):
        flow = min(room[start][end] for start, end in path)
        for start, end in path:
            room[start][end] -= flow
            room[end][start] += flow
    before: dict[int, list[int]] = defaultdict(list)
    for start, edges in room.items():
        for end in (end for end, left in edges.items() if left > 0):
            before[end].append(start)
    near, pending = {_SINK}, [_SINK]
    while pending:
        new = set(before[pending.pop()]) - near
        near |= new
        pending += new
    return [value for value, at in entry.items() if at + 1 in near and at not in near]


def _path(room: Mapping[int, Mapping[int, float]]) -> list[tuple[int, int]]:
    """A shortest one from the source to the sink with room on every edge."""
    came_from, queue = {_SOURCE: _SOURCE}, deque([_SOURCE])
    while queue and _SINK not in came_from:
        start = queue.popleft()
        for end, left in room[start].items():
            if left > 0 and end not in came_from:
                came_from[end] = start
                queue.append(end)
    path, end = [], _SINK
    while end in came_from and end != _SOURCE:
        path.append((came_from[end], end))
        end = came_from[end]
    return path
