"""Looks for an order of statements in which fewer bytes are live at once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, assert_never

from workbench.ir.kernel import Buffer, Kernel
from workbench.ir.nest import Nest
from workbench.ir.nest_walks import buffers_in, buffers_written
from workbench.ir.schedule import Check, Host, Statement
from workbench.ir.sizes import by_estimate

#: Of the statements that could run next, only the earliest few are compared.
_COMPARED = 32


class _Touches(NamedTuple):
    reads: frozenset[Buffer]
    writes: frozenset[Buffer]
    is_seen: bool  # it may raise, or it changes an argument: the caller can tell the order of these

    @property
    def ours(self) -> list[Buffer]:
        return [buffer for buffer in self.reads | self.writes if buffer.role in ("temporary", "output")]


@by_estimate
def leaner_order(statements: Sequence[Statement]) -> tuple[Statement, ...] | None:
    """Runs next whatever frees most. None unless that lowers the most that is live."""
    if len(statements) < 3:
        return None
    touches = list(map(_touches, statements))
    followers, waits = _dependences(touches)
    remaining = Counter(buffer for touched in touches for buffer in touched.ours)
    live: set[Buffer] = set()

    def growth(position: int) -> int:
        buffers = touches[position].ours
        freed = (b for b in buffers if remaining[b] == 1 and b.role == "temporary")
        return sum(b.type.nbytes for b in buffers if b not in live) - sum(b.type.nbytes for b in freed)

    ready = [position for position in range(len(touches)) if not waits[position]]
    order = []
    while ready:
        ready.sort()
        # Among statements that only take memory, the user's order stands, which eager code lives with too.
        position = min(ready[:_COMPARED], key=lambda position: min(growth(position), 1))
        ready.remove(position)
        order.append(position)
        live.update(touches[position].ours)
        remaining.subtract(touches[position].ours)
        for follower in followers[position]:
            waits[follower] -= 1
            if not waits[follower]:
                ready.append(follower)
    if _most_live([touches[position] for position in order]) >= _most_live(touches):
        return None
    return tuple(statements[position] for position in order)


def _touches(statement: Statement) -> _Touches:
    match statement:
        case Kernel():
            writes = frozenset(store.buffer for store in statement.stores)
            reads = frozenset(load.buffer for load in statement.loads())
            return _Touches(reads, writes, any(buffer.role == "input" for buffer in writes))
        case Nest(_, body):
            return _Touches(frozenset(buffers_in(body)), frozenset(buffers_written(body)), True)
        case Host(_, _, operands, results, is_product):
            return _Touches(
                frozenset(window.buffer for window in operands), frozenset(results), not is_product
            )
        case Check(flag):
            return _Touches(frozenset([flag]), frozenset(), True)
        case _:
            assert_never(statement)


def _dependences(touches: Sequence[_Touches]) -> tuple[dict[int, list[int]], list[int]]:
    """The statements that must follow each, and how many each must follow."""
    writer: dict[Buffer | None, int] = {}  # None stands for what the caller can see
    readers: dict[Buffer | None, list[int]] = defaultdict(list)
    followers: dict[int, list[int]] = defaultdict(list)
    waits = []
    for position, (reads, writes, is_seen) in enumerate(touches):
        changed = [*writes, None] if is_seen else [*writes]
        earlier = {writer[buffer] for buffer in (*reads, *changed) if buffer in writer}
        for buffer in changed:
            earlier.update(readers.pop(buffer, ()))
            writer[buffer] = position
        for buffer in reads - writes:
            readers[buffer].append(position)
        for other in earlier:
            followers[other].append(position)
        waits.append(len(earlier))
    return followers, waits


def _most_live(touches: Sequence[_Touches]) -> int:
    last = {buffer: position for position, touched in enumerate(touches) for buffer in touched.ours}
    seen: set[Buffer] = set()
    live = most = 0
    for position, touched in enumerate(touches):
        live += sum(buffer.type.nbytes for buffer in touched.ours if buffer not in seen)
        seen.update(touched.ours)
        most = max(most, live)
        live -= sum(b.type.nbytes for b in touched.ours if last[b] == position and b.role == "temporary")
    return most
