"""Finds the user's line behind an exception or a change to something outside the call."""

import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any, NamedTuple

from workbench.frontends.capture.functions import UsersNamespace
from workbench.frontends.citing import line_in, position_in
from workbench.ir.graph import Position, SourceLine


def place(line: object) -> str:
    return f" (at {line})" if line else ""


def is_users(frame: FrameType) -> bool:
    """Whether it runs code that was copied for tracing, other than the standard library's."""
    return type(frame.f_globals) is UsersNamespace


def line_of_error(error: Exception) -> SourceLine | None:
    line, entry = None, error.__traceback__
    while entry is not None:
        if is_users(entry.tb_frame):
            line = entry.tb_frame.f_code, entry.tb_lineno
        entry = entry.tb_next
    return line and line_in(*line)


def position_of_error(error: Exception) -> Position | None:
    """In the outermost of the user's frames."""
    entry = error.__traceback__
    while entry is not None and not is_users(entry.tb_frame):
        entry = entry.tb_next
    return entry and position_in(entry.tb_frame.f_code, entry.tb_lasti)


class Change(NamedTuple):
    line: SourceLine | None = None
    position: Position | None = None  # in the outermost of the user's frames


class _Found(BaseException):
    pass


def find_change(run: Callable[[], Any], has_changed: Callable[[], bool]) -> Change:
    """Step through `run` up to the line after which `has_changed`."""
    found: list[Change] = []
    outermost: list[FrameType] = []

    def on_call(frame: FrameType, event: str, argument: Any) -> Any:
        previous = frame.f_lineno

        def on_step(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal previous
            if has_changed():
                outer = outermost[0]
                position = (
                    Position(previous, previous)
                    if frame is outer
                    else position_in(outer.f_code, outer.f_lasti)
                )
                found.append(Change(line_in(frame.f_code, previous), position))
                raise _Found
            previous = frame.f_lineno
            return on_step

        if is_users(frame) and not outermost:
            outermost.append(frame)
        return on_step if is_users(frame) else None

    debugger = sys.gettrace()
    sys.settrace(on_call)
    try:
        with suppress(_Found, Exception):
            run()
    finally:
        sys.settrace(debugger)
        outermost.clear()
    return found[0] if found else Change()
