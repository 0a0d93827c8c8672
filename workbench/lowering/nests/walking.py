"""Loops over the elements of an array."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from workbench.ir.nest import For
from workbench.ir.nest_walks import loops_in
from workbench.lowering.nests.code import Code, Scalar, number

Point: TypeAlias = tuple[Scalar, ...]

#: The steps that prices assume for a loop whose bounds come from data.
GUESSED_STEPS = 32

#: A walk is cut in at most so many stretches, so that a wrap or a border needs no test in any.
_MOST_STRETCHES = 5
_SHORTEST_CUT = 8


class Extent(NamedTuple):
    capacity: int
    length: Scalar | None = None  # None where the axis is full


def expected_steps(code: Code, start: Scalar, stop: Scalar, step: int, most: int = GUESSED_STEPS) -> int:
    first, last = code.typical(start), code.typical(stop)
    if first is None or last is None:
        return min(most, GUESSED_STEPS)
    return max(1, -((int(first) - int(last)) // step))


def walk(
    code: Code,
    extents: Sequence[Extent],
    visit: Callable[[Point], None],
    *,
    independent: bool = True,
    backwards: bool = False,
) -> None:
    """Emits what `visit` emits for each point, in row-major order. It may be called more than once."""

    def along(point: Point) -> None:
        if len(point) == len(extents):
            visit(point)
        elif extents[len(point)].capacity == 1:
            along((*point, number(0)))
        else:
            axis(point, *extents[len(point)])

    def axis(point: Point, capacity: int, length: Scalar | None) -> None:
        whole = stretch(point, 0, capacity, length)
        cuts = sorted(code.turns.get(whole.counter, ()))
        is_innermost = not any(loops_in(whole.body))
        if length or capacity < _SHORTEST_CUT or not is_innermost or not 0 < len(cuts) < _MOST_STRETCHES:
            code.emit(whole)
            return
        for start, stop in list(pairwise([0, *cuts, capacity]))[:: -1 if backwards else 1]:
            if stop - start == 1:
                along((*point, number(start)))
            else:
                code.emit(stretch(point, start, stop, None))

    def stretch(point: Point, start: int, most: int, length: Scalar | None) -> For:
        first: Scalar = number(start)
        last = length or number(most)
        if backwards:
            first, last = code.operate("subtract", last, 1), number(start - 1)
        counter, step = code.counter(first, last), -1 if backwards else 1
        code.ranges[counter] = start, most - 1
        with code.inner() as body:
            along((*point, counter))
        steps = expected_steps(code, first, last, step, most)
        return For(counter, first, last, step, tuple(body), code.origin, steps, independent=independent)

    if all(extent.capacity for extent in extents):
        along(())
