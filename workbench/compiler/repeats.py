"""Finds the stretches of a program's calls that a `Repeat` can run."""

from collections.abc import Sequence

from workbench.compiler.flow import Run
from workbench.compiler.pieces import Call

_FEWEST_PASSES = 3

#: How many later calls of the same piece are tried as the start of the second pass.
_TRIED_PERIODS = 12
_LONGEST_PERIOD = 64


def find_runs(calls: Sequence[Call]) -> list[Run]:
    numbers: dict[object, int] = {}
    kinds, offsets = [], []
    for call in calls:
        addresses = (*call.inputs, *call.outputs, call.workspace)
        kind = call.piece, *((address.space, address.index) for address in addresses)
        kinds.append(numbers.setdefault(kind, len(numbers)))
        offsets.append([address.offset for address in addresses])

    def passes(start: int, period: int) -> int:
        end = start + period
        while end < len(calls) and kinds[end] == kinds[end - period]:
            if end - 2 * period >= start:
                triples = zip(offsets[end - 2 * period], offsets[end - period], offsets[end], strict=True)
                if any(third - second != second - first for first, second, third in triples):
                    break
            end += 1
        return (end - start) // period

    runs, start = [], 0
    while start < len(calls):
        longest = min(_LONGEST_PERIOD, (len(calls) - start) // _FEWEST_PASSES)
        periods = [period for period in range(1, longest + 1) if kinds[start + period] == kinds[start]]
        best = Run(start)
        for period in periods[:_TRIED_PERIODS]:
            if best.passes > _TRIED_PERIODS and period % best.period == 0:
                continue
            count = passes(start, period)
            if count >= _FEWEST_PASSES and count * period > best.passes * best.period:
                best = Run(start, period, count)
        runs.append(best)
        start += best.passes * best.period
    return runs
