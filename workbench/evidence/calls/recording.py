"""Watches one call with `sys.settrace`, and charges each moment to a line, to a part or to compiling.

So a call that nobody watches pays nothing for this. The clock stops while the watching itself works.
"""

import functools
import inspect
import linecache
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from workbench.errors import TraceError
from workbench.evidence.calls.compiled import Compiled
from workbench.frontends.citing import line_in
from workbench.frontends.tracing.user_code import is_outside_libraries
from workbench.fused import Fused, FusedCall, function_of, specializations_of, standing_alone, trace_call
from workbench.parts.division import Division
from workbench.parts.generating import closure_code, part_function
from workbench.parts.part import Declined, Obstacle
from workbench.parts.sites import Site
from workbench.parts.syntax import Syntax, is_installed
from workbench.specializations import Specializations

Place = tuple[CodeType, int]
_Tracer = Callable[[FrameType, str, Any], Any]

_FUSED_CALLS = {
    vars(kind)["__call__"].__code__ for kind in (Fused, *Fused.__subclasses__()) if "__call__" in vars(kind)
}
_COMPILING = {
    inspect.unwrap(function).__code__
    for function in (Specializations._specialize, Syntax.of, Division.divide, closure_code, part_function)
}


@dataclass
class Recording:
    fused: Fused
    result: Any = None
    python: dict[Place, float] = field(default_factory=lambda: defaultdict(float))
    compiled: dict[Specializations, Compiled] = field(default_factory=dict)
    declined: dict[Site, str] = field(default_factory=dict)
    #: The fused functions whose own lines ran in Python.
    interpreted: dict[Specializations, Fused] = field(default_factory=dict)
    compile_seconds: float = 0.0
    other_seconds: float = 0.0


@dataclass
class _Activity:
    """What a watched frame is doing."""

    place: Place | None = None  # for the user's code
    seconds: float = 0.0  # for any other, without the frames that are watched inside it
    ran_python: bool = False


def record(fused: Fused, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Recording:
    specializations_of(fused)  # loads the compiler, off the clock
    recorder, earlier = _Recorder(fused), sys.gettrace()
    sys.settrace(recorder.enter)
    try:
        recorder.recording.result = fused(*args, **kwargs)
    finally:
        sys.settrace(earlier)
    return recorder.recording


class _Recorder:
    def __init__(self, fused: Fused) -> None:
        self.recording = Recording(fused)
        self._stack = [_Activity()]
        self._is_users: dict[CodeType, bool] = {}
        self._files: set[str] = set()  # of fused functions, which may be installed
        self._is_compiling = False
        self._since = time.perf_counter()

    def enter(self, frame: FrameType, event: str, argument: Any) -> _Tracer | None:
        code = frame.f_code
        if self._is_compiling or self._is_users.get(code) is False:
            return None
        if code in _FUSED_CALLS:
            self._note_file(function_of(frame.f_locals["self"]))
            finish = self._finish_fused
        elif code is Site.call.__code__:
            finish = self._finish_part
        elif code in _COMPILING:
            self._is_compiling, finish = True, self._finish_compiling
        elif self._is_users.get(code) or self._is_users.setdefault(code, self._judge(frame)):
            self._stack[-1].ran_python = True
            return self._push(_Activity((code, frame.f_lineno)), self._in_users_code)
        else:
            return None

        def watch(frame: FrameType, event: str, value: Any) -> _Tracer:
            if event == "return":
                self._charge()
                finish(frame.f_locals, value, self._stack.pop())
                self._since = time.perf_counter()
            return watch

        frame.f_trace_lines = False
        return self._push(_Activity(), watch)

    def _note_file(self, function: Any) -> None:
        if (code := getattr(function, "__code__", None)) and code.co_filename not in self._files:
            self._files.add(code.co_filename)
            self._is_users.clear()

    def _judge(self, frame: FrameType) -> bool:
        path = frame.f_code.co_filename
        is_own = is_outside_libraries(frame) and not is_installed(path)
        return path in self._files or (is_own and bool(linecache.getlines(path)))

    def _push(self, activity: _Activity, tracer: _Tracer) -> _Tracer:
        self._charge()
        self._stack.append(activity)
        self._since = time.perf_counter()
        return tracer

    def _charge(self) -> None:
        seconds, activity = time.perf_counter() - self._since, self._stack[-1]
        if activity.place:
            self.recording.python[activity.place] += seconds
        else:
            activity.seconds += seconds

    def _in_users_code(self, frame: FrameType, event: str, value: Any) -> _Tracer:
        self._charge()
        if event == "return":
            self._stack.pop()
        elif frame.f_lineno:
            self._stack[-1].place = frame.f_code, frame.f_lineno
        self._since = time.perf_counter()
        return self._in_users_code

    def _finish_compiling(self, names: dict[str, Any], outcome: Any, activity: _Activity) -> None:
        self._is_compiling = False
        self.recording.compile_seconds += activity.seconds

    def _finish_part(self, names: dict[str, Any], outcome: Any, activity: _Activity) -> None:
        site, part, recording = names["self"], names["part"], self.recording
        if type(outcome) is Declined:
            recording.declined[site] = outcome.reason
        if type(outcome) in (Declined, Obstacle):
            recording.other_seconds += activity.seconds
        else:
            code, numbers = site.owner.syntax.code, sorted({each.lineno for each in site.statements})
            self._count(part, activity, lambda: standing_alone(part), names["arguments"], {}, code, numbers)

    def _finish_fused(self, names: dict[str, Any], outcome: Any, activity: _Activity) -> None:
        fused = names["self"]
        own, function = specializations_of(fused), function_of(fused)
        if activity.ran_python:
            self.recording.interpreted[own] = fused
            self.recording.other_seconds += activity.seconds
            return
        code = getattr(function, "__code__", None)
        numbers = [code.co_firstlineno] if code else []
        try:
            self._count(own, activity, lambda: fused, names["args"], names["kwargs"], code, numbers)
        except TraceError:  # a library's function, which ran eagerly
            self.recording.interpreted[own] = fused
            self.recording.other_seconds += activity.seconds

    def _count(
        self,
        own: Specializations,
        activity: _Activity,
        make: Callable[[], Fused],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        code: CodeType | None,
        numbers: list[int],
    ) -> None:
        """It is traced at once, since the program may go on to change what the trace reads."""
        if own not in self.recording.compiled:
            fused, lines = make(), [line_in(code, number) for number in numbers if code]
            traced = trace_call(fused, args, kwargs)
            call = FusedCall(_with_keywords(fused, kwargs) if kwargs else fused, args)
            self.recording.compiled[own] = Compiled(own.name, call, traced, lines)
        self.recording.compiled[own].runs += 1
        self.recording.compiled[own].seconds += activity.seconds


def _with_keywords(fused: Fused, kwargs: dict[str, Any]) -> Fused:
    own = specializations_of(fused)
    return Fused(functools.partial(function_of(fused), **kwargs), vars(own.options), own.fallback)
