"""How an index moves from lane to lane, and where along an axis it moves evenly."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.ir.index import Axis, Clamp, Index, Lookup, Quotient, Remainder, atom_axes
from workbench.ir.kernel import Inside, Load, Position, Store
from workbench.ir.sizes import at_most, divide_up, estimate, is_fixed
from workbench.ir.stages import Define, Stage, walk

#: The numbers of the axes that this module makes. They are negative, so that no kernel's axis has them.
_LOCAL_NUMBER, _ROW_NUMBER = -1, -2

#: A shorter run leaves too many lanes idle.
_SHORTEST_ROW = 4

#: Past this stride, loading each lane beats shuffling whole vectors.
LONGEST_SHUFFLED_STRIDE = 16


def is_shuffled(stride: int, width: int) -> bool:
    """Whether shuffling whole vectors beats loading each lane, at this stride."""
    return is_fixed(stride) and 2 <= stride <= min(LONGEST_SHUFFLED_STRIDE, 2 * width)


class LaneStride(NamedTuple):
    """An index moves by `size` from lane to lane, as long as no atom in `breaks` wraps or clamps."""

    size: int
    breaks: tuple[Quotient | Clamp, ...]


def lane_stride(index: Index, axis: Axis) -> LaneStride | None:
    """How `index` moves along `axis`. None if it comes from data."""
    stride, breaks = 0, []
    for atom, factor in index.terms:
        if isinstance(atom, Axis):
            stride += factor * (atom == axis)
        elif axis in atom_axes(atom):
            if isinstance(atom, Lookup) or (inner := lane_stride(atom.inner, axis)) is None:
                return None
            stride += 0 if isinstance(atom, Quotient) else factor * inner.size
            breaks += [*inner.breaks, atom if isinstance(atom, Clamp) else Quotient(atom.inner, atom.divisor)]
    return LaneStride(stride, tuple(breaks))


def constant_stride(index: Index, axis: Axis) -> int | None:
    """None unless the index moves by the same amount all along `axis`."""
    return index.factor_of(axis) if index.is_linear_in(axis) else None


def edge_of(index: Index, axis: Axis, width: int) -> Remainder | Clamp | None:
    """The roll or the padding that alone keeps `index` from being contiguous, if a vector meets it once.

    A padded row may be read with a stride.
    """
    moving = [term for term in index.terms if axis in atom_axes(term[0])]
    match moving:
        case [(Clamp() as atom, 1)] if (stride := constant_stride(atom.inner, axis)) and (
            stride == 1 or is_shuffled(stride, width)
        ):
            return atom
        case [(Remainder() as atom, 1)] if constant_stride(atom.inner, axis) == 1 and at_most(
            width, atom.divisor
        ):
            return atom
    return None


class Interior(NamedTuple):
    """The part of an axis in which a loop meets none of the edges of its rolls and paddings."""

    axis: Axis
    start: int
    stop: int

    @staticmethod
    def of(stage: Stage) -> "Interior | None":
        """The longest stretch without an edge. None if it is the whole axis, or under 3/4 of it."""
        whole = interior = Interior(stage.axis, 0, stage.axis.extent)
        guards = list(_indices_along(stage))
        # Once a roll is straight, the padding around it may show edges of its own.
        while cuts := {cut for index, extent in guards for cut in interior._cuts(index, extent)}:
            ends = itertools.pairwise([0, *sorted(cuts), interior.stop - interior.start])
            start, stop = max(ends, key=lambda pair: estimate(pair[1] - pair[0]))
            interior = Interior(stage.axis, interior.start + start, interior.start + stop)
        is_most = estimate(4 * (interior.stop - interior.start) - 3 * whole.stop) >= 0
        return interior if interior != whole and is_most else None

    @property
    def _local_axis(self) -> Axis:
        return Axis(self.stop - self.start, _LOCAL_NUMBER)

    def restricted(self, index: Index) -> Index:
        """`index` over the interior's own axis, simplified by its shorter range."""
        return index.substitute({self.axis: Index.of(self._local_axis) + self.start})

    def simplified(self, index: Index) -> Index:
        """What `index` comes to within the interior."""
        if index.is_linear_in(self.axis):
            return index
        return self.restricted(index).substitute({self._local_axis: Index.of(self.axis) - self.start})

    def _cuts(self, index: Index, extent: int | None) -> Iterator[int]:
        """The points of the interior's own axis at which `index` bends, or crosses `range(extent)`."""
        index = self.restricted(index)
        if extent is not None:
            yield from self._crossings(index, (0, extent))
        for atom in index.atoms():
            if isinstance(atom, Clamp):
                yield from self._crossings(atom.inner, (0, atom.extent))
            elif isinstance(atom, Quotient | Remainder) and at_most(atom.inner.high + 1, 2 * atom.divisor):
                yield from self._crossings(atom.inner, (atom.divisor,))

    def _crossings(self, index: Index, levels: Sequence[int]) -> Iterator[int]:
        """For each level that `index` passes, the first point on its other side."""
        if index.is_affine and index.axes == {self._local_axis}:
            stride, first = index.factor_of(self._local_axis), index.constant
            for level in levels:
                if index.low < level <= index.high:
                    yield divide_up(level - first, stride) if stride > 0 else (first - level) // -stride + 1


class InnerRow(NamedTuple):
    """A *run* of an axis that was merged from several, such as one row among all the pixels of an image.

    Indices divide such an axis by `length`. Within a run the quotient is constant, so they are linear again.
    """

    axis: Axis
    length: int

    @staticmethod
    def of(stage: Stage) -> "InnerRow | None":
        """None unless the stage's indices divide its axis, into runs that are long enough for a vector."""
        indices = [index for index, _ in _indices_along(stage)]
        length = inner_row_length(indices, stage.axis)
        return (
            InnerRow(stage.axis, length)
            if _SHORTEST_ROW <= estimate(length) < estimate(stage.axis.extent)
            else None
        )

    @property
    def number(self) -> Axis:
        """An axis that counts the runs."""
        return Axis(divide_up(self.axis.extent, self.length), _ROW_NUMBER)

    @property
    def _local_axis(self) -> Axis:
        return Axis(self.length, _LOCAL_NUMBER)

    def restricted(self, index: Index) -> Index:
        """`index` in terms of the run's number and the position within the run."""
        return index.substitute({self.axis: Index.of(self.number) * self.length + Index.of(self._local_axis)})

    def simplified(self, index: Index) -> Index:
        """What `index` comes to within one run."""
        if index.is_linear_in(self.axis):
            return index
        return self.restricted(index).substitute(
            {self._local_axis: Index.of(self.axis) - Index.of(self.number) * self.length}
        )


def inner_row_length(indices: Iterable[Index], axis: Axis) -> int:
    """The least number by which the indices divide `axis`, or else its extent."""
    divisions = (
        atom for index in indices for atom in index.atoms() if isinstance(atom, Quotient | Remainder)
    )
    return min(
        (atom.divisor for atom in divisions if atom.inner.as_axis == axis), key=estimate, default=axis.extent
    )


def _indices_along(stage: Stage) -> Iterator[tuple[Index, int | None]]:
    """The indices that move with a stage's axis, each with the extent against which it is tested, if any."""
    for item, _ in walk(stage.body):
        action = item.value.action if isinstance(item, Define) else item
        if isinstance(action, Load | Store):
            yield from ((index, None) for index in action.point if not index.is_linear_in(stage.axis))
        elif isinstance(action, Inside | Position) and stage.axis in action.index.axes:
            yield action.index, action.extent if isinstance(action, Inside) else None
