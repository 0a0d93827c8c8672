"""Whether calls of different sizes share one plan, and for how long.

A plan with run-time sizes is slower than one for a single shape, which however must be compiled. So a shape
shares until its calls have cost about as much as that, by estimate.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from workbench import compiler
from workbench.frontends.capture import FailedCall, IntegerHistory, Traceable, TracedCall
from workbench.frontends.capture.call import capture_with_sizes
from workbench.frontends.capture.outcomes import written_inputs
from workbench.frontends.capture.size_history import Axes, SizeHistory, long_axes, ranges_of
from workbench.process.forks import no_fork

#: About what it takes to trace, plan and compile for one more shape.
_PLAN_SECONDS = 0.1

#: What a shared call adds: its guards, and copying its arguments and results.
_CALL_SECONDS, _COPIED_BYTES_PER_SECOND = 10e-6, 10e9

#: Calls are counted for at most this many shapes.
_MOST_COUNTED = 10_000


class OwnPlanNeeded(Exception):
    """The call must be made again, with a plan for its shapes. It has changed nothing."""


@dataclass(frozen=True)
class _Rationed:
    """A runner that serves each shape a number of times."""

    runner: Callable[..., Any]
    size_positions: tuple[int, ...]
    most_calls: int
    calls: dict[Hashable, int] = field(default_factory=dict)

    def __call__(self, *inputs: Any) -> Any:
        sizes = tuple([inputs[position] for position in self.size_positions])
        if len(self.calls) >= _MOST_COUNTED:
            self.calls.clear()
        if (calls := self.calls.pop(sizes, 0)) >= self.most_calls:
            raise OwnPlanNeeded
        self.calls[sizes] = calls + 1
        try:
            return self.runner(*inputs)
        except Exception:  # the shape's own plan may do better, and else it has NumPy's own words
            raise OwnPlanNeeded from None


@dataclass(frozen=True)
class Shared:
    """A call with run-time sizes."""

    call: TracedCall
    most_calls: int | None = None  # of one shape

    def adapt(self, runner: Callable[..., Any]) -> Callable[..., Any]:
        adapted = self.call.adapt(runner)
        return _Rationed(adapted, self.call.size_positions, self.most_calls) if self.most_calls else adapted


class SizeSharing:
    """Of one function."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._history = SizeHistory()
        self._refusals: dict[Hashable, str] = {}  # by `ranges_of`

    def refusal_for(self, call: TracedCall) -> str | None:
        return self._refusals.get(ranges_of(call.shapes))

    def refuse(self, call: TracedCall, reason: str) -> None:
        self._refusals[ranges_of(call.shapes)] = reason

    def shared(
        self, call: TracedCall, options: compiler.Options, given: tuple[Any, Any], integers: IntegerHistory
    ) -> Shared | None:
        """The same call with run-time sizes, if they are wanted and it can have them."""
        if not (axes := self._wanted_axes(call, options)):
            return None
        outcome = self._traced(call, options, given, integers, axes)
        if isinstance(outcome, str):
            self.refuse(call, outcome)
            return None
        return outcome

    def _wanted_axes(self, call: TracedCall, options: compiler.Options) -> Axes:
        if options.dynamic:
            return long_axes(call.argument_shapes)
        if options.dynamic is False or options.recipe is not None:  # a recipe counts one trace's operations
            return {}
        axes = self._history.changing_axes(call.shapes)
        return axes if axes and self.refusal_for(call) is None else {}

    def _traced(
        self,
        call: TracedCall,
        options: compiler.Options,
        given: tuple[Any, Any],
        integers: IntegerHistory,
        axes: Axes,
    ) -> Shared | str:
        if options.target != "cpu":
            return "only the CPU has them"
        if isinstance(self._function, Traceable):
            return "a model's operators take only fixed sizes"
        if options.memory_budget is not None:
            return "a memory budget is fitted to each shape"
        if objection := _objection_to(call):
            return objection
        sized = capture_with_sizes(self._function, *given, integers.copy(), axes)
        if isinstance(sized, FailedCall):
            sized.forget_traceback()
            return sized.reason
        if objection := _objection_to(sized):
            return objection
        if options.dynamic:
            return Shared(sized)
        with no_fork:
            from workbench.analysis.expectations import repeats_without_bound
        if repeats_without_bound(sized.graph):
            return "only running tells how often a loop goes over its arrays"
        most_calls = int(_PLAN_SECONDS / _seconds_of(sized, options))
        return Shared(sized, most_calls) if most_calls else "one call would take longer than compiling for it"


def _objection_to(call: TracedCall) -> str | None:
    if written_inputs(call.graph):
        return "it writes to an array of the caller's"
    return "it returns an array of the caller's, or a view of one" if call.returns_input else None


def _seconds_of(call: TracedCall, options: compiler.Options) -> float:
    copied = sum(node.type.nbytes for node in call.graph.roots.outputs) + sum(
        math.prod(layout.shape) * layout.dtype.itemsize for layout in call.copied.values()
    )
    kernels = compiler.plan_graph(call.graph, options, place=False).estimated_seconds
    return _CALL_SECONDS + copied / 2 / _COPIED_BYTES_PER_SECOND + kernels  # on average they are half full
