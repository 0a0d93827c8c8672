"""How far each kernel must stay behind the earlier ones, so that it meets memory as the plain loop
leaves it.
"""

from collections import defaultdict
from collections.abc import Iterator

from workbench.compiler.time_tiles.bodies import Body, Touch
from workbench.ir.executable import Address, Lag, Swap


def lags_of(body: Body, passes: int) -> Iterator[Lag]:
    """For each kernel of each pass.

    Two touches meet where `earlier + its reach == later + its reach`, and the earlier must have been there.
    """
    holder: dict[Address, Address] = {}  # the memory that a slot points to now, named by who had it first
    latest: dict[Address, dict[Touch, Lag]] = defaultdict(dict)
    for step in body.steps * passes:
        if isinstance(step, Swap):
            first, second = Address("slot", step.first), Address("slot", step.second)
            holder[first], holder[second] = holder.get(second, second), holder.get(first, first)
            continue
        lag, memories = (
            Lag(0, 0, 0),
            [latest[holder.get(each.storage, each.storage)] for each in step.touches],
        )
        for touch, earlier in zip(step.touches, memories, strict=True):
            for other, before in earlier.items():
                if touch.conflicts_with(other):
                    lag = _larger(lag, _behind(touch, other, before))
        for touch, earlier in zip(step.touches, memories, strict=True):
            earlier[touch] = _larger(earlier.get(touch, lag), lag)
        yield lag


def _behind(later: Touch, earlier: Touch, lag: Lag) -> Lag:
    (rows, *columns), (other_rows, *other_columns) = later.reach, earlier.reach
    return Lag(
        lag.ahead + rows.high - other_rows.low,
        lag.behind + other_rows.high - rows.low,
        lag.aside + (columns[0].high - other_columns[0].low if columns else 0),
    )


def _larger(first: Lag, second: Lag) -> Lag:
    return Lag(
        max(first.ahead, second.ahead), max(first.behind, second.behind), max(first.aside, second.aside)
    )
