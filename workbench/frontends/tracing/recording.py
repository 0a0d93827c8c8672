"""What lowerings share while one function is traced, and which trace is running on this thread."""

from __future__ import annotations

import threading
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

import numpy as np

from workbench.errors import TraceError
from workbench.frontends.nested import map_nested
from workbench.frontends.tracing.failures import Failures, SizeLimits
from workbench.frontends.tracing.host_records import HostRecords
from workbench.frontends.tracing.inputs import Inputs
from workbench.frontends.tracing.known_values import KnownValues
from workbench.frontends.tracing.regions import Regions
from workbench.frontends.tracing.scalar_arithmetic import fingerprint
from workbench.frontends.tracing.shortcuts import Shortcuts
from workbench.frontends.tracing.user_code import UserCode, is_outside_libraries
from workbench.ir.builder import Builder
from workbench.ir.dtypes import DType
from workbench.ir.graph import RETREAT, Graph
from workbench.ir.polynomial import Size
from workbench.ir.store import Node


class Unsupported(Exception):
    """A lowering cannot express this call. It may still become a host call."""


class _Active(threading.local):
    def __init__(self) -> None:
        self.stack: list[Recording] = []


ACTIVE = _Active()


def current() -> Recording:
    try:
        return ACTIVE.stack[-1]
    except IndexError:
        raise TraceError("a traced value was used outside the call that was being traced") from None


def is_traced_as_released() -> bool:
    """The opposite of `Recording.may_depart_from_release`, for code that also runs outside a trace."""
    return bool(ACTIVE.stack) and not ACTIVE.stack[-1].may_depart_from_release()


class Recording:
    """The graph that a trace is building, and one part for each job that goes with building it."""

    def __init__(self, is_cited: Callable[[FrameType], bool] = is_outside_libraries) -> None:
        self.graph = Graph()
        self.user_code = UserCode(is_cited)
        self.builder = Builder(self.graph, self.user_code.current_line)
        self.failures = Failures(self.user_code)
        self.limits = SizeLimits(self.failures, self.user_code)
        self.inputs = Inputs(self.builder)
        self.known = KnownValues(self.inputs, self.graph)
        self.shortcuts = Shortcuts(self.known, self.failures)
        self.host = HostRecords(self.graph, self.builder)
        self.regions = Regions(self.graph, self.failures, self.host.fallible)
        #: Whether the user's loops and branches are traced as such. `frontends/control` says how.
        self.keeps_control = False
        self.control: Any = None  # that package's own state
        self.sizes: Any = None  # a `RunTimeSizes`, if some sizes are run-time values
        #: True while our code carries out a step for the user's. Only ours may see through an abstract value.
        self.is_lowering = False
        #: Whether operations must count as in version 0.1.0, for a recipe's keys; and whether any does not.
        self.is_as_released = self.departs_from_release = False
        #: How many gradients the code that is being traced lies inside, and how many have begun.
        self.differentiating = self.gradients = 0
        self._numbers: dict[Any, Node] = {}

    def for_user(self, value: Any) -> Any:
        """`value`, with a scalar in place of each run-time size."""
        return map_nested(self.sizes.as_scalar, value) if self.sizes else value

    @property
    def may_pin(self) -> bool:
        """Whether to guard what a value is computed from, rather than leave the value to run time."""
        return not (self.regions.are_conditional or self.sizes)

    def may_depart_from_release(self) -> bool:
        """Asked by a lowering that has a better form than the released one, and takes it if it may."""
        self.departs_from_release |= not self.is_as_released
        return not self.is_as_released

    def fail(self, reason: str) -> NoReturn:
        """Give up on this trace for good, even if the user's code catches the error."""
        self.failures.fail(reason)

    def lowering(self, action: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call our own code on behalf of the user's."""
        return self._with_lowering(True, action, args, kwargs)

    def call_back(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a function of the user's from a lowering."""
        return self._with_lowering(False, function, args, kwargs)

    def _with_lowering(self, state: bool, action: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        before, self.is_lowering = self.is_lowering, state
        try:
            return action(*args, **kwargs)
        finally:
            self.is_lowering = before

    @property
    def is_active(self) -> bool:
        return ACTIVE.stack[-1:] == [self]

    def require_active(self) -> None:
        stack = ACTIVE.stack
        if not stack or stack[-1] is not self:
            reason = "a traced value was used outside the call that was being traced"
            if stack:
                stack[-1].failures.note(reason)
            self.fail(reason)

    def raise_if(self, failed: Node, error: type[Exception], message: str) -> None:
        self.require_outside_try(f"a check that may raise {error.__name__}")
        self.builder.raise_if(failed, error, message)

    def retreat_if(self, failed: Node, reason: str) -> None:
        """Make the call run eagerly instead, from the arguments as they were, if `failed` is true."""
        line = self.user_code.current_line()
        self.builder.raise_if(failed, RETREAT, f"{reason} (at {line})" if line else reason)

    def may_raise(self, function: str, result: Node) -> None:
        """Note that the host call which gives `result` must be made even if nothing uses it."""
        self.require_outside_try(f"`{function}`, which may raise,")
        self.host.fallible.add(result)

    def require_outside_try(self, step: str) -> None:
        """For a step that may raise in compiled code, where the user's `except` clauses cannot catch it."""
        if self.user_code.is_inside_try():
            self.fail(f"{step} is inside a `try` block")

    def number(self, value: Any, dtype: DType) -> Node:
        """A constant scalar, converted as NumPy converts an operand."""
        if type(value) is Size:
            return self.builder.scalar(value, dtype)  # type: ignore[arg-type]
        is_plain = type(value) in (int, float) and value and value == value  # neither a zero nor a NaN
        key = (type(value), value) if is_plain else fingerprint(value), dtype
        if key not in self._numbers:
            with np.errstate(all="ignore"):
                self._numbers[key] = self.builder.constant(np.array(value, dtype))
        return self._numbers[key]
