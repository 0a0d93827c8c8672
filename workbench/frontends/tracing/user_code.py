"""Finds the user's code among the running frames, to cite its lines and to see its `try` blocks."""

import dis
import sys
import warnings
from collections.abc import Callable, Iterator
from itertools import takewhile
from types import CodeType, FrameType

from workbench.frontends.citing import is_cell, line_in, position_in
from workbench.frontends.tracing.try_blocks import is_inside_try
from workbench.ir.graph import Position, SourceLine

_OUR_PACKAGE = __name__.partition(".")[0]


def _frames() -> Iterator[FrameType]:
    """The running frames, innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame is not None and (frame := frame.f_back) is not None:
        yield frame


def _package_of(frame: FrameType) -> str | None:
    """The top-level package of a frame's module. A function that was copied for tracing has none."""
    names = frame.f_globals
    return str(names.get("__name__")).partition(".")[0] if type(names) is dict else None


def is_outside_libraries(frame: FrameType) -> bool:
    """Whether the frame runs neither our code nor NumPy's."""
    return _package_of(frame) not in (_OUR_PACKAGE, "numpy")


def running_numpy_function() -> str | None:
    """The name of the Python function of NumPy's that the user's code is calling, if it is calling one."""
    name = None
    for frame in takewhile(lambda frame: not is_outside_libraries(frame), _frames()):
        if _package_of(frame) == "numpy":
            name = frame.f_code.co_qualname.partition(".")[0]
    return name


def warn_at_call(message: str) -> None:
    """Warn, naming the innermost line outside our package."""
    # A local that held this very frame would be a cycle, which keeps the callers' arrays alive.
    depth = len(list(takewhile(lambda frame: _package_of(frame) == _OUR_PACKAGE, _frames())))
    caller = sys._getframe(depth - 1).f_back
    if caller is not None and is_cell(caller.f_code.co_filename):
        warnings.warn_explicit(message, UserWarning, "<cell>", caller.f_lineno, "__main__")
    else:
        warnings.warn(message, UserWarning, stacklevel=depth + 1)


class UserCode:
    """The function that is being traced, as the stack shows it."""

    def __init__(self, is_cited: Callable[[FrameType], bool]) -> None:
        """`is_cited` picks the frames whose lines reports and errors may name."""
        self.is_cited = is_cited
        self._callers: set[FrameType] = set()  # the frames that were running before the trace began
        self._lines: dict[tuple[int, int], tuple[SourceLine, CodeType]] = {}  # the code keeps its id taken

    def begin(self) -> None:
        self._callers = set(_frames())

    def end(self) -> None:
        self._callers = set()

    def current_line(self) -> SourceLine | None:
        """The line that the innermost frame of the user's code is running."""
        is_cited = self.is_cited
        frame: FrameType | None = sys._getframe().f_back
        while frame is not None and not is_cited(frame):
            frame = frame.f_back
        if frame is None:
            return None
        key = id(frame.f_code), frame.f_lasti  # far quicker to get than the number of the line
        cited = self._lines.get(key)
        if cited is None:
            cited = self._lines[key] = line_in(frame.f_code, frame.f_lineno), frame.f_code
        return cited[0]

    def outermost_position(self) -> Position | None:
        """Where the function that is being traced has got to, whatever it has called from there."""
        frames = [
            each
            for each in takewhile(lambda frame: frame not in self._callers, _frames())
            if self.is_cited(each)
        ]
        return position_in(frames[-1].f_code, frames[-1].f_lasti) if frames else None

    def may_be_in_loop(self) -> bool:
        """Whether any of the user's functions that are running has a loop."""
        frames = takewhile(lambda frame: frame not in self._callers, _frames())
        codes = (frame.f_code for frame in frames if self.is_cited(frame))
        return any("JUMP_BACKWARD" in step.opname for code in codes for step in dis.get_instructions(code))

    def is_inside_try(self) -> bool:
        """Whether a handler in the traced code could catch an exception that is raised now."""
        traced = takewhile(lambda frame: frame not in self._callers, _frames())
        return any(is_outside_libraries(frame) and is_inside_try(frame) for frame in traced)
