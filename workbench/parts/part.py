"""The compiled forms of one run of statements, for the kinds of call in which they pay."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from workbench import compiler
from workbench.errors import RecipeError, WorkbenchError
from workbench.frontends.capture import FailedCall, TracedCall
from workbench.frontends.capture.guards import changed_expectation, describe_change
from workbench.frontends.capture.outcomes import written_inputs
from workbench.frontends.capture.retreating import Retreat
from workbench.frontends.tracing.user_code import warn_at_call
from workbench.ir.control import all_checks, all_graphs
from workbench.ir.graph import Position
from workbench.ir.primitives import Control, HostCall
from workbench.specializations import COMPILER_FAULT, Arguments, Keywords, Specializations

#: What Python spends around a part's program: on the call, on each guard, and on each value that it builds.
_CALL_SECONDS, _GUARD_SECONDS, _BUILDING_SECONDS = 1.5e-6, 2e-8, 1.5e-6

#: Prices are rough, so a part must promise this much less than NumPy's time.
_MARGIN = 0.9

#: Under this, checking each call's guards would itself be a loss.
_BRIEF_SECONDS = 20e-6

#: A part may be traced this often, and once more for each so many of its runs.
_FREE_TRACES, _RUNS_FOR_A_TRACE = 8, 50

#: A part whose loop cannot be kept is unrolled up to so many operations. Past that, Python runs the loop.
_MOST_UNROLLED = 6000


class Declined(NamedTuple):
    """In place of a part's results: Python is to run the statements."""

    reason: str = ""
    is_final: bool = False  # no later call is worth checking


class Obstacle(NamedTuple):
    """In place of a part's results: it must be divided."""

    reason: str
    position: Position | None = None
    name: str | None = None  # the text of what is to blame, if the position is not known


class Part(Specializations):
    """Its function is only ever traced. Where another would run that eagerly, this answers `Declined`."""

    runs = 0
    has_compiled = False
    most_unrolled = _MOST_UNROLLED

    def _fall_back(self, call: FailedCall, args: Arguments, kwargs: Keywords) -> Obstacle:
        call.forget_traceback()
        if call.reason.startswith(COMPILER_FAULT):
            warn_at_call(f"{self.name} is divided further: {call.reason}")
        return Obstacle(call.reason, call.position)

    def _retreat(self, retreat: Retreat, args: Arguments, kwargs: Keywords) -> Declined:
        return Declined(str(retreat))

    def _compile(self, call: TracedCall, args: Arguments, kwargs: Keywords) -> Callable[[], Any]:
        if self.traces > _FREE_TRACES + self.runs // _RUNS_FOR_A_TRACE:
            now = call.guards.expectations()
            changed = changed_expectation(now, self._latest)
            reason = f"it would be compiled again and again, because {describe_change(now, self._latest)}"
            return lambda: Obstacle(reason, name=changed.label if changed else None)
        nodes = (node for graph in all_graphs(call.graph) for node in graph)
        may_raise = any(all_checks(call.graph)) or any(isinstance(node.primitive, HostCall) for node in nodes)
        # Python raises the error, from the user's line. So the arrays must first be put back as they were.
        call.retreats_on_any_error = may_raise and bool(written_inputs(call.graph))
        try:
            if not (declined := self._by_price(call)):
                finish = super()._compile(call, args, kwargs)
                self.has_compiled |= any(kept.runner for kept in self._kept)
                return finish
        except RecipeError:
            raise
        except WorkbenchError as error:
            declined = Declined(str(error).partition("\n")[0])
        self._keep_eager(call, lambda *_: declined, list(call.guards.checks.values()))
        self._latest = call.guards.expectations()
        return lambda: declined

    def _by_price(self, call: TracedCall) -> Declined | None:
        graph = call.graph
        if not any(node.operands and (node.shape or _is_work(node)) for node in graph):
            return Declined(
                "", is_final=not any(node.shape for node in graph) or self.options.dynamic is None
            )
        if self.options.recipe is not None:
            return None
        eager, compiled = compiler.estimated_seconds(
            graph, self.options_for(call), call.retreats_on_any_error
        )
        compiled += (
            _CALL_SECONDS + _GUARD_SECONDS * len(call.guards.checks) + _BUILDING_SECONDS * call.built_values
        )
        if compiled < _MARGIN * eager:
            return None
        is_final = eager < _BRIEF_SECONDS and self.options.dynamic is None
        return Declined("a compiled part would be no faster here, by estimate", is_final)


def _is_work(node: Any) -> bool:
    return isinstance(node.primitive, Control) or any(operand.shape for operand in node.operands)
