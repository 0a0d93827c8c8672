"""Why a trace cannot be compiled, kept where the user's `except` clauses cannot hide it."""

import math
from collections import Counter, defaultdict
from typing import NoReturn

from workbench.errors import TraceError
from workbench.frontends.tracing.user_code import UserCode
from workbench.ir.dtypes import Shape
from workbench.ir.graph import Position, SourceLine
from workbench.ir.sizes import estimate

#: The most arrays, views, writes and scalars that one trace may make.
MAX_OPERATIONS = 200_000
#: The most reads and writes of a single element among them.
MAX_ELEMENT_ACCESSES = 20_000

#: Past any of these, a trace that is inside a loop of the user's starts again and keeps its loops.
_LONG_OPERATIONS, _LONG_ELEMENT_ACCESSES = 1500, 100
#: Unrolled, each new shape of a line's slices needs kernels of its own. Only large slices repay that.
MANY_SLICE_SHAPES, _SMALL_SLICE = 8, 1 << 16
#: A line that slices a large grid this often is a stencil in a time loop, which can be tiled if it is kept.
_GRID, _MANY_GRID_SLICES = 1 << 19, 48


class Failures:
    """Keeps messages, not exceptions: a traceback would keep the caller's frames, and so its arrays."""

    def __init__(self, user_code: UserCode) -> None:
        self._user_code = user_code
        self.first: str | None = None  # the first reason for giving up, with its line
        self.position: Position | None = None  # where that was
        self._if_handled: tuple[str, Position | None] | None = None

    def note(self, reason: str) -> None:
        if not self.first:
            self.first, self.position = self._placed(reason)

    def fail(self, reason: str) -> NoReturn:
        self.note(reason)
        raise TraceError(self.first)

    def note_raised(self, error: Exception) -> None:
        """A step raised `error` into the user's code. If that carries on regardless, the trace fails.

        Eager NumPy, or another value of a scalar, might not raise it, so no handler may shape the graph.
        """
        self._if_handled = self._if_handled or self._placed(f"the function handles {error!r}")

    def require_none(self) -> None:
        """For when the function has returned."""
        if self._if_handled and not self.first:
            self.first, self.position = self._if_handled
        if self.first:
            raise TraceError(self.first)

    def _placed(self, reason: str) -> tuple[str, Position | None]:
        line = self._user_code.current_line()
        return f"{reason} (at {line})" if line else reason, self._user_code.outermost_position()


class SizeLimits:
    """Stops a trace that has grown too long to be worth compiling."""

    def __init__(self, failures: Failures, user_code: UserCode) -> None:
        self._failures, self._user_code = failures, user_code
        self.operations = self._element_accesses = self.slice_shapes = self._largest_slice = 0
        self._slice_shapes: dict[SourceLine | None, set[Shape]] = defaultdict(set)
        self._grid_slices: Counter[tuple[SourceLine | None, Shape]] = Counter()
        self.stops_long_loops = False
        self.most_operations, self.long_operations = MAX_OPERATIONS, _LONG_OPERATIONS
        self.has_stopped_loop = self.is_too_deep = False

    @property
    def is_exceeded(self) -> bool:
        is_too_long = self.operations > self.most_operations or self._element_accesses > MAX_ELEMENT_ACCESSES
        return is_too_long or self.is_too_deep

    def _stop_if_in_loop(self) -> None:
        if self.stops_long_loops and self._user_code.may_be_in_loop():
            self.has_stopped_loop = True
            self._failures.fail("a loop is too long to unroll")

    def count_operation(self) -> None:
        self.operations += 1
        if self.operations % self.long_operations == 0:
            self._stop_if_in_loop()
        if self.operations > self.most_operations:
            self._failures.fail(f"the trace grew past {self.most_operations:,} operations")

    def count_slice(self, shape: Shape) -> None:
        size = estimate(math.prod(shape))
        self._largest_slice = max(self._largest_slice, size)
        if size >= _GRID:
            self._grid_slices[place := (self._user_code.current_line(), shape)] += 1
            if self._grid_slices[place] == _MANY_GRID_SLICES:
                self._stop_if_in_loop()
        if self._largest_slice > _SMALL_SLICE:
            return
        shapes = self._slice_shapes[self._user_code.current_line()]
        if shape not in shapes:
            shapes.add(shape)
            self.slice_shapes += 1
            if len(shapes) == MANY_SLICE_SHAPES:
                self._stop_if_in_loop()

    def count_element_access(self) -> None:
        self._element_accesses += 1
        if self._element_accesses % _LONG_ELEMENT_ACCESSES == 0:
            self._stop_if_in_loop()
        if self._element_accesses > MAX_ELEMENT_ACCESSES:
            self._failures.fail(
                f"a loop reads or writes more than {MAX_ELEMENT_ACCESSES:,} elements one at a time"
            )
