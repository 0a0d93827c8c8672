"""Traces one call, in as many attempts as it takes."""

from __future__ import annotations

import functools
import itertools
import numbers
from collections.abc import Callable, Hashable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from types import CodeType, FunctionType, MethodType
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.errors import TraceError
from workbench.frontends.capture.arrays import Spec, share_memory
from workbench.frontends.capture.collector import collector_paused
from workbench.frontends.capture.device_arrays import first_overlap, is_device_array
from workbench.frontends.capture.guards import Guards, Source
from workbench.frontends.capture.integer_history import IntegerHistory
from workbench.frontends.capture.lines import Change, find_change, line_of_error, place, position_of_error
from workbench.frontends.capture.outcomes import FailedCall, TracedCall, written_inputs
from workbench.frontends.capture.results import Results
from workbench.frontends.capture.routines import GuardKind
from workbench.frontends.capture.sandbox import Sandbox
from workbench.frontends.capture.stores import STORING, Stores
from workbench.frontends.citing import line_in
from workbench.frontends.traceable import Traceable
from workbench.frontends.tracing.failures import MAX_OPERATIONS
from workbench.ir.primitives import Control
from workbench.process.forks import no_fork

if TYPE_CHECKING:
    from workbench.frontends.capture.keeping_control import KeepingControl

_DATA_DECIDES = "control flow depends on the values in an array"

#: A failed trace with more nodes than this is too costly to try again with constant scalars.
_MOST_NODES_FOR_RETRY = 5_000


def capture(
    function: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    integers: IntegerHistory,
    *,
    as_released: bool = False,
    most_unrolled: int | None = None,
) -> TracedCall | FailedCall:
    """Trace `function(*args, **kwargs)`. Nothing outside is changed, whatever the outcome.

    Python runs through the function's loops and branches, unless one is long or data decides it. Then the
    function is traced again and keeps them. With `as_released`, a loop's length alone is no reason for that.
    """
    with ExitStack() as cleanup:
        capturing = Capturing(function, args, kwargs, integers, cleanup, as_released)
        plain = capturing.run_plainly()
        if isinstance(plain, TracedCall):
            return plain
        is_long = capturing.sandbox.trace.limits.has_stopped_loop
        kept = capturing.run_keeping_control()
        if isinstance(kept, TracedCall):
            plain.forget_traceback()
            kept.departs_from_release |= is_long
            return kept
        if is_long:
            plain.forget_traceback()
            plain = capturing.run(most_operations=most_unrolled)
        # A failure that keeping control would have cured says less than the one that remains.
        is_cured = isinstance(plain, FailedCall) and not plain.raised and plain.reason != kept.reason
        outcome, other = (kept, plain) if is_cured else (plain, kept)
        kept.raised &= not is_cured  # perhaps on a path that no data takes
        if isinstance(other, FailedCall):
            other.forget_traceback()
        return outcome


def _keeping_control() -> KeepingControl:
    with no_fork:
        from workbench.frontends.capture.keeping_control import KeepingControl
    return KeepingControl()


@dataclass
class Capturing:
    """The attempts to trace one call."""

    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    integers: IntegerHistory
    cleanup: ExitStack
    as_released: bool
    prepare_each: Callable[[Sandbox], None] = lambda sandbox: None
    stored: set[tuple[Hashable, str]] = field(default_factory=set)  # see `Stores.expected`

    @property
    def may_have_control(self) -> bool:
        return not isinstance(self.function, Traceable) or self.function._runs_users_code

    def run_plainly(self) -> TracedCall | FailedCall:
        plain = self.run(stops_long_loops=not self.as_released)
        if isinstance(plain, TracedCall) and any(isinstance(node.primitive, Control) for node in plain.graph):
            _keeping_control().simplify(plain.graph)  # a model's own loops
        return plain

    def run_keeping_control(self) -> TracedCall | FailedCall:
        control, first, stored = _keeping_control(), None, len(self.stored)
        while isinstance(outcome := self.run(control.prepare), FailedCall):
            outcome.forget_traceback()
            if stored < (stored := len(self.stored)):
                continue
            # Unrolling a loop that cannot be unrolled either fails for a reason that says little.
            first = outcome if first is None or not self.sandbox.trace.limits.is_exceeded else first
            if not control.has_another_attempt(outcome.reason):
                first.reason = control.explained(first.reason)
                return first
        control.simplify(outcome.graph)
        return outcome

    def run(
        self,
        prepare: Callable[[Sandbox], None] | None = None,
        *,
        stops_long_loops: bool = False,
        most_operations: int | None = None,
    ) -> TracedCall | FailedCall:
        def attempt(history: IntegerHistory | None, shortcuts: bool) -> TracedCall | FailedCall:
            def new_sandbox(guards: Guards) -> Sandbox:
                sandbox = Sandbox(guards, history)
                sandbox.trace.shortcuts.are_allowed = shortcuts
                sandbox.trace.is_as_released = self.as_released
                sandbox.trace.limits.stops_long_loops = stops_long_loops
                sandbox.trace.limits.most_operations = most_operations or MAX_OPERATIONS
                if type(self.function) is FunctionType and self.function in STORING:
                    sandbox.mirrors.stores = Stores(self.stored)
                self.prepare_each(sandbox)
                if prepare:
                    prepare(sandbox)
                return sandbox

            self.sandbox = new_sandbox(Guards(self.args, self.kwargs))
            self.cleanup.callback(self.sandbox.guards.take_values)
            return _attempt(self.function, self.sandbox, new_sandbox)

        outcome = attempt(self.integers, shortcuts=True)
        trace = self.sandbox.trace
        if stops_long_loops and isinstance(outcome, FailedCall) and outcome.reason.startswith(_DATA_DECIDES):
            trace.limits.has_stopped_loop = True  # keeping control is the likely cure, so it is tried first
        if isinstance(outcome, TracedCall) or trace.limits.has_stopped_loop:
            return outcome
        if trace.shortcuts.may_have_caused_failure:
            outcome.forget_traceback()
            outcome = attempt(self.integers, shortcuts=False)
        sandbox = self.sandbox
        if (
            isinstance(outcome, TracedCall)
            or sandbox.sized
            or len(sandbox.trace.graph) > _MOST_NODES_FOR_RETRY
        ):
            return outcome
        # Some compiled code accepts a real number but not its stand-in: make the integers constant, then all.
        scalars = [source.value for at, source in enumerate(sandbox.inputs) if at not in sandbox.layouts]
        are_integers = {isinstance(value, numbers.Integral) for value in scalars}
        for is_integer, history in ((True, IntegerHistory(most_tables=0)), (False, None)):
            if is_integer in are_integers:
                again = attempt(history, shortcuts=False)
                if isinstance(again, TracedCall):
                    outcome.forget_traceback()
                    return again
                again.forget_traceback()
        return outcome


def capture_or_raise(
    function: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    integers: IntegerHistory,
    *,
    as_released: bool = False,
    most_unrolled: int | None = None,
) -> TracedCall:
    """Raises what the function did, or else a `TraceError`, if the call cannot be compiled."""
    call = capture(function, args, kwargs, integers, as_released=as_released, most_unrolled=most_unrolled)
    if isinstance(call, TracedCall):
        return call
    try:
        raise call.cause if call.raised and call.cause else call.error()
    finally:
        call.forget_traceback()


@collector_paused()
def _attempt(
    function: Callable[..., Any], sandbox: Sandbox, new_sandbox: Callable[[Guards], Sandbox]
) -> TracedCall | FailedCall:
    trace, guards = sandbox.trace, sandbox.guards
    try:
        try:
            returned = _run(function, sandbox)
        except Exception:
            if trace.keeps_control:  # a body that is taken back leaves such changes behind, and then misleads
                _refuse_changes(function, sandbox, new_sandbox)
            raise
        _refuse_changes(function, sandbox, new_sandbox)
        results = Results(sandbox, returned)
        descriptors = trace.finish(results.leaves)
        _refuse_changing_tables(sandbox)
        _guard_overlap(sandbox)
        inputs = [*sandbox.inputs, *_guard_scalars(sandbox)]
        results.resolve(descriptors, inputs)
    except Exception as error:
        _guard_scalars(sandbox)
        return _failure(function, sandbox, error)
    finally:
        if len(sandbox.sources) > 1:
            guards.require(GuardKind.DISTINCT, *sandbox.sources.values())
    return TracedCall(sandbox, results, inputs)


def _failure(function: Callable[..., Any], sandbox: Sandbox, error: Exception) -> FailedCall:
    refusal = sandbox.trace.failures.first or (str(error) if isinstance(error, TraceError) else None)
    message = refusal or f"tracing raised {error!r}{place(line_of_error(error))}"
    code = getattr(function, "__code__", None)
    if " (at " not in message and isinstance(code, CodeType):
        message += place(line_in(code, code.co_firstlineno))
    position = sandbox.trace.failures.position or position_of_error(error)
    return FailedCall(message, refusal is None, sandbox.guards, None if refusal else error, position)


def _refuse_changes(
    function: Callable[..., Any], sandbox: Sandbox, new_sandbox: Callable[[Guards], Sandbox]
) -> None:
    for position, watch in enumerate(sandbox.watches):
        if sandbox.trace.failures.first is None and (name := watch()) is not None:
            line, sandbox.trace.failures.position = _find_change(
                function, sandbox.guards, new_sandbox, position
            )
            raise TraceError(f"it changes `{name}`, which outlives the call{place(line)}")


def _find_change(
    function: Callable[..., Any], guards: Guards, new_sandbox: Callable[[Guards], Sandbox], watch: int
) -> Change:
    """Traces again, line by line, until the watch with this number reports its change."""
    again = new_sandbox(Guards(guards.args.value, guards.kwargs.value))
    try:
        return find_change(
            functools.partial(_run, function, again),
            lambda: watch < len(again.watches) and again.watches[watch]() is not None,
        )
    finally:
        again.guards.take_values()


def _run(function: Callable[..., Any], sandbox: Sandbox) -> Any:
    guards, containers = sandbox.guards, sandbox.containers
    with sandbox.trace:
        args = containers.items_of(guards.args, _parameter_names(function))
        kwargs = dict(containers.entries_of(guards.kwargs, "{1}"))
        name = function.__name__ if isinstance(function, FunctionType | MethodType) else "self"
        return sandbox.admit(guards.constant(function, name))(*args, **kwargs)


def _parameter_names(function: Any) -> Sequence[str]:
    if isinstance(function, MethodType):
        return _parameter_names(function.__func__)[1:]
    if isinstance(function, FunctionType):
        return function.__code__.co_varnames[: function.__code__.co_argcount]
    return ()


def _refuse_changing_tables(sandbox: Sandbox) -> None:
    """Refuses a write to an array whose contents are guarded: the guard would fail at every next call."""
    if sandbox.trace.inputs.pinned & sandbox.layouts.keys():
        for position in sorted(sandbox.trace.inputs.pinned & written_inputs(sandbox.trace.graph)):
            label = sandbox.inputs[position].label
            sandbox.refuse(f"control flow or a shape depends on the values in `{label}`, which it changes")


def _guard_overlap(sandbox: Sandbox) -> None:
    """The graph takes its inputs to be separate, which matters once one of them is written."""
    graph = sandbox.trace.graph
    written = written_inputs(graph)
    arrays = [at for at in sandbox.layouts if type(sandbox.inputs[at].value) is not Spec]
    if sandbox.on_device:  # then no array in the host's memory may be written
        arrays = [at for at in arrays if is_device_array(sandbox.inputs[at].value)]
    # Even an input that the graph never reads counts, since a write to it may have been optimized away.
    targets = [sandbox.inputs[at] for at in arrays if at in written]
    others = [sandbox.inputs[at] for at in arrays if at not in written]
    if not targets or len(arrays) < 2:
        return
    if sandbox.on_device:
        sources = [*targets, *others]
        together = sandbox.guards.together(sources, "the overlap of arrays")
        found = sandbox.guards.call(functools.partial(first_overlap, len(targets)), together)
        sandbox.guards.same_value(found)
        shared = found.value and tuple(sources[at] for at in found.value)
    else:
        pairs = itertools.chain(itertools.combinations(targets, 2), itertools.product(targets, others))
        shared = next(((one, other) for one, other in pairs if share_memory(one.value, other.value)), None)
        expected = len(targets), shared is not None
        sandbox.guards.require(GuardKind.OVERLAP, *targets, *others, constant=share_memory, numbers=expected)
    if shared:
        sandbox.refuse(f"it writes to `{shared[0].label}`, which shares memory with `{shared[1].label}`")


def _guard_scalars(sandbox: Sandbox) -> list[Source]:
    """Guard what Python did with run-time scalars, and return the inputs that it derived from them."""
    trace, guards = sandbox.trace, sandbox.guards
    for position in sorted(trace.inputs.pinned):
        source = sandbox.inputs[position]
        guards.same_value(guards.call(np.ndarray.tobytes, source) if position in sandbox.layouts else source)
    if trace.derive is None:
        return []
    derived = guards.call(trace.derive, guards.together(sandbox.inputs, "scalars"))
    guards.same_type(derived)
    return [guards.index(derived, position, "a scalar") for position in range(len(derived.value or ()))]
