"""Loops over the elements of an array."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from workbench.ir.control import GUESSED_STEPS
from workbench.ir.nest import For
from workbench.ir.nest_walks import loops_in
from workbench.ir.sizes import at_most, estimate, is_short
from workbench.lowering.nests.code import Code, Scalar, count, number

Point: TypeAlias = tuple[Scalar, ...]

#: A walk is cut in at most so many stretches, so that a wrap or a border needs no test in any.
_MOST_STRETCHES = 5
_SHORTEST_CUT = 8

#: Short axes are written out, in at most so many copies, so that tiny arrays can live in variables.
_LONGEST_UNROLLED = 4
_MOST_COPIES = 64


class Order(NamedTuple):
    serial: tuple[int, ...] = ()  # the axes along which steps depend on each other
    backwards: bool = False


class Extent(NamedTuple):
    capacity: int
    length: Scalar | None = None  # None where the axis is full


def expected_steps(code: Code, start: Scalar, stop: Scalar, step: int, most: int = GUESSED_STEPS) -> int:
    first, last = code.typical(start), code.typical(stop)
    if first is None or last is None:
        return min(estimate(most), GUESSED_STEPS)
    return max(1, -((int(first) - int(last)) // step))


def is_unrolled(code: Code, extents: Sequence[Extent]) -> bool:
    """Whether a walk is written out, element by element."""
    size = math.prod(extent.capacity for extent in extents)
    is_tiny = all(is_short(extent.capacity, _LONGEST_UNROLLED) and not extent.length for extent in extents)
    return is_short(size, 1) or (is_tiny and size * code.copies <= _MOST_COPIES)


def walk(
    code: Code, extents: Sequence[Extent], visit: Callable[[Point], None], order: Order | None = None
) -> None:
    """Emits what `visit` emits for each point, in row-major order. It may be called again for one point."""
    serial, backwards = order or Order()
    step = -1 if backwards else 1

    def along(point: Point) -> None:
        rest = extents[len(point) :]
        if not rest:
            visit(point)
        elif rest[0].capacity == 1 or is_unrolled(code, rest):
            enclosing, code.copies = code.copies, code.copies * rest[0].capacity
            for index in range(rest[0].capacity)[::step]:
                along((*point, number(index)))
            code.copies = enclosing
        else:
            axis(point, *rest[0])

    def axis(point: Point, capacity: int, length: Scalar | None) -> None:
        whole = stretch(point, 0, capacity, length)
        cuts = sorted(code.turns.get(whole.counter, ()), key=estimate)
        stretches = list(pairwise([0, *cuts, capacity]))
        is_innermost = not any(loops_in(whole.body))
        pays = is_innermost and estimate(capacity) >= _SHORTEST_CUT and 0 < len(cuts) < _MOST_STRETCHES
        if length or not pays or not all(at_most(start, stop) for start, stop in stretches):
            code.emit(whole)
            return
        for start, stop in stretches[::step]:
            if stop - start == 1:
                along((*point, count(start)))
            else:
                code.emit(stretch(point, start, stop, None))

    def stretch(point: Point, start: int, most: int, length: Scalar | None) -> For:
        first = count(start)
        last = length or count(most)
        if backwards:
            first, last = code.operate("subtract", last, 1), count(start - 1)
        counter = code.counter(first, last)
        code.ranges[counter] = start, most - 1
        with code.inner() as body:
            along((*point, counter))
        steps, is_free = expected_steps(code, first, last, step, most), len(point) not in serial
        return For(counter, first, last, step, tuple(body), code.origin, steps, independent=is_free)

    if all(extent.capacity for extent in extents):
        along(())
