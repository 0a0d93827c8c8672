"""Sends the cotangent of a view back to the array that it shows."""

import math
from collections.abc import Iterator

from workbench.analysis.overlap import covering_axes
from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.index import Axis, Index, Quotient, Remainder
from workbench.ir.index_map import IndexMap, coordinates, flatten
from workbench.ir.kernel import axes_of
from workbench.ir.primitives import Constant
from workbench.ir.sizes import at_most, divides, estimate, is_short
from workbench.ir.store import Node
from workbench.transforms.gradients.scribe import Scribe
from workbench.transforms.gradients.sums import Contribution, Scattered, Window
from workbench.transforms.gradients.terms import Cotangent

#: The axis of a sliding window is written out, as so many slices at most.
_LONGEST_WRITTEN_OUT = 8


def spread(g: Cotangent, view: IndexMap, source: Shape) -> Iterator[Contribution]:
    """The terms for an array of the shape `source`. The view may reach outside it, as a padding does."""
    scribe = g.term.scribe
    g, view = _without_repeats(g, view)
    is_inside = view.within(source)
    if is_inside and (order := covering_axes(view.point, source)) is not None:
        turned = scribe.transpose(g.node, [axis.number for axis in order])
        if not turned.lengths or [n for n in source if n != 1] == [*turned.shape]:
            yield g.of(scribe.reshape(turned, source))
            return
    if g.node.lengths:
        yield _scattered(g.node, scribe, view, source)
    elif inverse := inverse_of(view, source, only_large=is_inside):
        yield Cotangent(g.term.of(gathered(scribe, g.node, inverse, len(source))), True)
    elif is_inside and _is_one_to_one(view, source):
        yield Window(view, g.node)
    elif finer := _finer_shape(view):
        yield from spread(
            g.of(scribe.reshape(g.node, finer)), view.then(IndexMap.reshape(view.shape, finer)), source
        )
    elif (
        all(index.is_affine for index in view.point)
        and is_short(min(view.shape, default=0), _LONGEST_WRITTEN_OUT)
        and view.shape
    ):
        axis = view.shape.index(min(view.shape))
        for place in range(view.shape[axis]):
            one = IndexMap.window(
                (*view.shape[:axis], 1, *view.shape[axis + 1 :]),
                [place * (a == axis) for a in range(len(view.shape))],
            )
            yield from spread(g.of(scribe.reindex(g.node, one)), view.then(one), source)
    else:
        yield _scattered(g.node, scribe, view, source)


def _without_repeats(g: Cotangent, view: IndexMap) -> tuple[Cotangent, IndexMap]:
    """Sums along the axes of a broadcast, and drops those of one element."""
    used = {axis.number for axis in axes_of(view.point)}
    dropped = [axis for axis in range(len(view.shape)) if axis not in used]
    if not dropped:
        return g, view
    scribe, shape = g.term.scribe, tuple(n for axis, n in enumerate(view.shape) if axis in used)
    own = iter(coordinates(shape))
    point = view.at(tuple(next(own) if axis in used else Index.of(0) for axis in range(len(view.shape))))
    summed = [axis for axis in dropped if view.shape[axis] != 1]
    return g.of(scribe.reshape(scribe.reduce("add", g.node, summed) if summed else g.node, shape)), IndexMap(
        shape, point
    )


def inverse_of(view: IndexMap, source: Shape, *, only_large: bool) -> IndexMap | None:
    """For each element of the source, and each place in a sliding window, the element of the view that shows
    it.

    Its shape is the source's and then the windows'. After the view's own coordinates, its point has one for
    each constant index, which is 0 where the element is shown.
    """
    mains = [_main_axis(index, extent) for index, extent in zip(view.point, source, strict=True)]
    uses = [axis for index in view.point for axis in index.axes]
    if len(uses) != len(set(uses)) or any(
        index.axes and not main for index, main in zip(view.point, mains, strict=True)
    ):
        return None
    windows = sorted(set(uses) - set(mains), key=lambda axis: axis.number)
    shape = (*source, *(axis.extent for axis in windows))
    if only_large and estimate(math.prod(shape)) > 2 * estimate(math.prod(view.shape)):
        return None
    own = coordinates(shape)
    found, guards = dict(zip(windows, own[len(source) :], strict=True)), []
    for index, main, place, extent in zip(view.point, mains, own, source, strict=False):
        if main is None:
            guards.append(place - index)
            continue
        inner = index if index.is_affine else index.terms[0][0].inner  # type: ignore[union-attr]
        rest = inner.substitute({**{axis: found[axis] for axis in inner.axes - {main}}, main: Index.of(0)})
        found[main] = (place - rest) * inner.factor_of(main)
        if not index.is_affine:
            found[main] %= extent
    point = [found.get(Axis(extent, axis), Index.of(0)) for axis, extent in enumerate(view.shape)]
    return IndexMap(shape, (*point, *guards))


def _main_axis(index: Index, extent: int) -> Axis | None:
    """The longest axis that moves a slice or a roll one element at a time."""
    match index.terms:
        case ((Remainder(inner, divisor), 1),) if divisor == extent and not index.constant:
            if len(inner.axes) != 1 or not all(at_most(axis.extent, extent) for axis in inner.axes):
                return None
            index = inner
    steps = [atom for atom, factor in index.terms if isinstance(atom, Axis) and factor in (1, -1)]
    main = max(steps, key=lambda axis: estimate(axis.extent), default=None)
    is_longest = main and all(estimate(axis.extent) <= estimate(main.extent) for axis in index.axes)
    return main if index.is_affine and is_longest else None


def gathered(scribe: Scribe, value: Node, inverse: IndexMap, rank: int) -> Node:
    """`value` through a map from `inverse_of`, with zeros where the view shows nothing."""
    value = scribe.reshape(value, (*value.shape, *(1,) * (len(inverse.point) - len(value.shape))))
    zero = scribe.scalar(0, value.dtype).primitive
    assert isinstance(zero, Constant)
    terms, windows = scribe.reindex(value, inverse, zero), range(rank, len(inverse.shape))
    return scribe.reduce("add", terms, windows) if windows else terms


def _is_one_to_one(view: IndexMap, source: Shape) -> bool:
    offset, reach = flatten(view.point, row_major_strides(source)), 0
    for atom, factor in sorted(offset.terms, key=lambda term: abs(estimate(term[1]))):
        step = factor if estimate(factor) > 0 else -factor
        if not isinstance(atom, Axis) or not at_most(reach + 1, step):
            return False
        reach += step * (atom.extent - 1)
    return True


def _finer_shape(view: IndexMap) -> Shape | None:
    """With one axis cut in two, which does away with a division of it, as in `np.tile` or `np.repeat`."""
    for atom in (atom for index in view.point for atom in index.atoms()):
        if isinstance(atom, Quotient | Remainder):
            for axis, factor in atom.inner.terms:
                if isinstance(axis, Axis) and estimate(factor) > 0 and divides(factor, atom.divisor):
                    step = atom.divisor // factor
                    if 1 < estimate(step) < estimate(axis.extent) and divides(step, axis.extent):
                        return (
                            *view.shape[: axis.number],
                            axis.extent // step,
                            step,
                            *view.shape[axis.number + 1 :],
                        )
    return None


def _scattered(value: Node, scribe: Scribe, view: IndexMap, source: Shape) -> Scattered:
    """Always right, and seldom needed."""
    indices, is_inside = scribe.mapped(view, scribe.places_of(value)), view.within(source)
    for index, extent in zip(indices, source, strict=True) if not is_inside else ():
        for bounds in ((scribe.integer(-1), index), (index, scribe.integer(extent))):
            value = scribe.select(scribe.apply("less", *bounds), value, scribe.scalar(0, value.dtype))
    return Scattered(indices, value, is_inside)
