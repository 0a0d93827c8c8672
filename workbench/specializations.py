"""What a fused function has compiled so far, and what happens when none of it fits a call."""

from __future__ import annotations

import functools
import os
import threading
import weakref
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from workbench import compiler, runtime
from workbench.errors import RecipeError, TraceError, WorkbenchError
from workbench.frontends.capture import FailedCall, IntegerHistory, TracedCall, capture, capture_or_raise
from workbench.frontends.capture.collector import collector_paused
from workbench.frontends.capture.guards import Expectation, Guard, describe_change, in_common
from workbench.frontends.capture.retreating import Retreat
from workbench.frontends.capture.routines import Instruction, Load, Routine, link
from workbench.frontends.tracing.user_code import warn_at_call
from workbench.ir.executable import Executable
from workbench.process.cores import default_threads
from workbench.runtime.cuda.device import require_cupy
from workbench.runtime.native import extension
from workbench.size_sharing import SizeSharing

if TYPE_CHECKING:
    from workbench.compiler.report import Report

#: The most specializations that one function keeps. The one that has gone unused for longest makes room.
MOST_SPECIALIZATIONS = 64

#: A function that is traced this many times warns, once.
TRACES_BEFORE_WARNING = 12

#: After failing this often for one reason, a function stays eager whatever differed among those calls.
_FAILURES_BEFORE_WIDENING = 3

COMPILER_FAULT = "the compiler failed on it with"

Arguments = tuple[Any, ...]
Keywords = dict[str, Any]
_Dispatch = Callable[[Arguments, Keywords], Any]
_Call = TypeVar("_Call", TracedCall, TracedCall | FailedCall)


@dataclass(frozen=True)
class _Specialization:
    routine: Routine
    graph_key: Hashable = None  # None if it runs eagerly
    runner: Any = None
    threads: int | None = None
    may_retreat: bool = False
    sizes: str = ""  # those that are run-time values, in words


class Specializations:
    """`dispatch(args, kwargs)` makes a call. Once the function has been traced, that is C code."""

    #: The most operations to unroll a loop into, if it cannot be kept. None for as many as a trace may have.
    most_unrolled: int | None = None

    def __init__(self, function: Callable[..., Any], options: compiler.Options, fallback: str) -> None:
        self.function, self.options, self.fallback = function, options, fallback
        self._integers = IntegerHistory()
        self._sharing = SizeSharing(function)
        self.traces = 0
        self._kept: tuple[_Specialization, ...] = ()
        self._latest: Sequence[Expectation] = ()
        self._failures: dict[str, tuple[int, Sequence[Expectation]]] = {}
        self._warned_of_retracing = False
        self._lock = threading.RLock()
        self.dispatch: _Dispatch = functools.partial(self._miss, self._kept)
        EVERY.add(self)

    @property
    def name(self) -> str:
        return str(getattr(self.function, "__qualname__", type(self.function).__name__))

    def trace(self, args: Arguments, kwargs: Keywords) -> TracedCall:
        """Asking about a call changes no later one."""
        integers = self._integers.copy()
        call = self._capture(capture_or_raise, args, kwargs, integers)
        if not self.options.dynamic:
            return call
        shared = self._shared(call, (args, kwargs), integers)
        return shared[0] if shared else call

    def _shared(
        self, call: TracedCall, given: tuple[Arguments, Keywords], integers: IntegerHistory
    ) -> tuple[TracedCall, Executable] | None:
        """The call with run-time sizes, and its plan. None if these shapes are to have their own."""
        options = self.options_for(call)
        for sized in self._sharing.candidates(call, options, given, integers):
            assert sized.graph.sizes
            try:
                executable = compiler.executable_for(sized.graph, options)
            except Exception as error:
                if _is_for_the_caller(error):
                    raise
                reason = (
                    str(error) if isinstance(error, TraceError) else f"the compiler failed with {error!r}"
                )
            else:
                if not (pinned := sized.graph.sizes.pinned):
                    return sized, executable
                reason = f"planning needs the size {pinned[0].value:,} as a constant"
            self._sharing.refuse(call, reason)
        return None

    def _capture(self, capturing: Callable[..., _Call], *given: Any) -> _Call | TracedCall:
        """It is traced as in version 0.1.0 if the recipe's keys count so, or if CUDA needs loops unrolled."""
        keys = self.options.recipe.typed_keys() if self.options.recipe else []
        # FP8 scales count products, and would fit a shorter trace without a sign that they are misplaced.
        as_released = self.options.as_released or any(key.option.counts_products for key in keys)
        call = capturing(self.function, *given, as_released=as_released, most_unrolled=self.most_unrolled)
        if not (isinstance(call, TracedCall) and call.departs_from_release):
            return call
        is_open = keys or self.options_for(call).target == "cuda"
        if is_open and not any(key.option.is_of_control for key in keys) and not self._can_plan(call):
            unrolled = capture(self.function, *given, as_released=True)
            if isinstance(unrolled, FailedCall):
                unrolled.forget_traceback()
            elif self._can_plan(unrolled):
                return unrolled
        return call

    def _can_plan(self, call: TracedCall) -> bool:
        try:
            compiler.executable_for(call.graph, self.options_for(call))
        except WorkbenchError as error:  # any other comes up again when the call is compiled
            return not isinstance(error, RecipeError | TraceError)
        return True

    def with_options(self, **changes: Any) -> Specializations:
        """A twin that has compiled nothing, but takes as inputs the integers that this has seen change."""
        return self.twin(type(self), replace(self.options, **changes), self.fallback)

    def twin(self, kind: type[Specializations], options: compiler.Options, fallback: str) -> Specializations:
        twin = kind(self.function, options, fallback)
        twin._integers = self._integers.copy()
        return twin

    def share(self) -> None:
        """Start from what was compiled the last time that this function was fused with these options.

        A task runner unpickles, or wraps, a function anew for each task. One that is fused only once is not
        remembered, so its programs are freed with it.
        """
        if self.options.cost_policy is not None:  # it may have been changed since
            return
        name = self.function.__module__, self.name
        earlier = FUSED_BEFORE.get(name)
        FUSED_BEFORE[name] = self if name in FUSED_BEFORE else None
        if earlier and earlier.function is self.function and earlier.options == self.options:
            self._integers, threads = earlier._integers.copy(), self._threads()
            if compiled := [kept for kept in earlier._kept if kept.threads == threads]:
                self._dispatch_to(compiled)

    def explain(self, call: TracedCall) -> Report:
        report = compiler.explain_graph(call.graph, self.options_for(call))
        report.sizes = call.described_sizes or self.why_not_shared(call)
        if not report.sizes and (shared := [kept.sizes for kept in self._kept if kept.sizes]):
            report.sizes = f"this plan is for these shapes alone; others share one in which {shared[0]}"
        return report

    def why_not_shared(self, call: TracedCall) -> str:
        refusal = self._sharing.refusal_for(call)
        return f"each shape needs its own plan, because {refusal}" if refusal else ""

    def _miss(self, tried: tuple[_Specialization, ...], args: Arguments, kwargs: Keywords) -> Any:
        with self._lock:
            # Another thread may have compiled just this while we waited.
            finish = self._specialize(args, kwargs) if self._kept is tried else None
        return self.dispatch(args, kwargs) if finish is None else finish()

    @collector_paused()
    def _specialize(self, args: Arguments, kwargs: Keywords) -> Callable[[], Any]:
        """Trace and compile. Returns the rest of the call, which needs no lock."""
        if self.options.target == "cuda":
            require_cupy()
        self.traces += 1
        call = self._capture(capture, args, kwargs, self._integers)
        if call.guards.is_abstract:
            raise TypeError("a Spec has no values: pass it to explain(), and arrays to the function itself")
        if isinstance(call, FailedCall):
            return functools.partial(self._fall_back, call, args, kwargs)
        self._require_arrays_on_target(call)
        return self._compile(call, args, kwargs)

    def _compile(self, call: TracedCall, args: Arguments, kwargs: Keywords) -> Callable[[], Any]:
        graph_key: Hashable
        try:
            if shared := self._shared(call, (args, kwargs), self._integers):
                call, executable = shared
                graph_key, runner = (), runtime.load(executable, self.options.threads)
            else:
                graph_key, runner = self._runner_for(call)
        except Exception as error:
            if _is_for_the_caller(error):
                raise
            reason = str(error) if isinstance(error, TraceError) else f"{COMPILER_FAULT} {error!r}"
            failure = FailedCall(reason, False, call.guards, error)
            return functools.partial(self._fall_back, failure, args, kwargs)
        adapted = call.adapt(runner)
        routine, threads = _routine(call, call.steps(adapted, runner)), self._threads()
        self._keep(
            _Specialization(routine, graph_key, runner, threads, call.may_retreat, call.described_sizes)
        )
        self._note_retrace(call)
        return functools.partial(
            self._or_eagerly, lambda *_: call.rebuild(adapted(*call.given)), args, kwargs
        )

    def _or_eagerly(self, compiled: _Dispatch, args: Arguments, kwargs: Keywords) -> Any:
        try:
            return compiled(args, kwargs)
        except Retreat as error:
            retreat = Retreat(str(error))  # without the traceback, which holds this frame
        return self._retreat(retreat, args, kwargs)

    def _retreat(self, retreat: Retreat, args: Arguments, kwargs: Keywords) -> Any:
        if not retreat.is_users_error:
            if self.fallback == "error":
                raise TraceError(str(retreat))
            warn_at_call(f"{self.name} runs eagerly for these values: {retreat}")
        return self.function(*args, **kwargs)

    def options_for(self, call: TracedCall | None) -> compiler.Options:
        """With the target "auto" settled, by where the call's arrays are."""
        if self.options.target != "auto":
            return self.options
        return replace(self.options, target="cuda" if call and call.on_device else "cpu")

    def _require_arrays_on_target(self, call: TracedCall) -> None:
        if self.options.target == "cpu" and call.on_device:
            raise TypeError("target='cpu' cannot take CuPy arrays: pass array.get(), or use target='auto'")
        on_host = not call.on_device and any(isinstance(value, np.ndarray) for value in call.given)
        if self.options.target == "cuda" and on_host:
            raise TypeError("target='cuda' needs CuPy arrays: pass cupy.asarray(array), or use target='auto'")

    def _runner_for(self, call: TracedCall) -> tuple[Hashable, Any]:
        # Nodes are interned, so a new trace that changed nothing in the graph finds its runner here.
        options = self.options_for(call)
        key = options.target, tuple(call.graph), call.graph.roots
        for kept in self._kept:
            if kept.graph_key == key:
                return key, kept.runner
        return key, runtime.load(compiler.executable_for(call.graph, options), options.threads)

    def _keep(self, new: _Specialization) -> None:
        recent = sorted(self._kept, key=lambda kept: -kept.routine.last_used)[: MOST_SPECIALIZATIONS - 1]
        # The checks of an eager one may be wide enough to pass calls that have been compiled.
        # A plan for one shape is at least as quick as one that sizes share.
        self._dispatch_to(sorted([new, *recent], key=lambda kept: (kept.graph_key is None, bool(kept.sizes))))

    def _dispatch_to(self, specializations: Iterable[_Specialization]) -> None:
        self._kept = tuple(specializations)
        routines = tuple(kept.routine for kept in self._kept)
        dispatch: _Dispatch = functools.partial(
            extension("dispatch").dispatch, routines, functools.partial(self._miss, self._kept)
        )
        if any(kept.may_retreat for kept in self._kept):
            dispatch = functools.partial(self._or_eagerly, dispatch)
        self.dispatch = dispatch

    def _threads(self) -> int:
        return self.options.threads or default_threads()

    def enter_child(self) -> None:
        """The thread that held the lock does not exist in a forked child."""
        self._lock = threading.RLock()
        if self._kept:
            self.dispatch = self._first_call_in_child

    def _first_call_in_child(self, args: Arguments, kwargs: Keywords) -> Any:
        """A worker is often given fewer cores than its parent had, and then needs programs of its own."""
        with self._lock:
            threads = self._threads()
            self._dispatch_to(kept for kept in self._kept if kept.threads in (None, threads))
        return self.dispatch(args, kwargs)

    def _note_retrace(self, call: TracedCall) -> None:
        previous, self._latest = self._latest, call.guards.expectations()
        if previous and self.traces >= TRACES_BEFORE_WARNING and not self._warned_of_retracing:
            self._warned_of_retracing = True
            cause = describe_change(self._latest, previous)
            cause = "; ".join(filter(None, [cause, self.why_not_shared(call)]))
            warn_at_call(f"{self.name} has been traced {self.traces} times, most recently because {cause}")

    def _fall_back(self, call: FailedCall, args: Arguments, kwargs: Keywords) -> Any:
        try:
            if not call.raised:
                self._accept_failure(call)
            # If the mistake is the user's, this raises NumPy's own error, after NumPy's own partial writes.
            result = self.function(*args, **kwargs)
            if call.raised:
                self._accept_failure(call)
            return result
        finally:
            call.forget_traceback()

    def _accept_failure(self, call: FailedCall) -> None:
        if self.fallback == "error":
            raise call.error()
        if self._keep_failure(call, self.function):
            warn_at_call(f"{self.name} runs eagerly: {call.reason}")

    def _keep_failure(self, call: FailedCall, function: Callable[..., Any]) -> bool:
        """Later calls of this kind go straight to `function`. Says whether the reason is a new one."""
        reason, checks = call.reason, list(call.guards.checks.values())
        with self._lock:
            count, earlier = self._failures.pop(reason, (0, ()))
            if count + 1 >= _FAILURES_BEFORE_WIDENING:
                checks = in_common(checks, earlier)
            self._failures[reason] = count + 1, [check.expectation for check in checks]
            if len(self._failures) > MOST_SPECIALIZATIONS:
                del self._failures[next(iter(self._failures))]
            self._keep_eager(call, function, checks)
        return not count

    def _keep_eager(
        self, call: TracedCall | FailedCall, function: Callable[..., Any], checks: Sequence[Guard]
    ) -> None:
        eager = Instruction(Load.CALL, call.guards.parameters, lambda args, kwargs: function(*args, **kwargs))
        self._keep(_Specialization(_routine(call, [*checks, eager])))


def _is_for_the_caller(error: Exception) -> bool:
    """Whether no other way to make the call should hide it, as with a recipe that does not fit."""
    return isinstance(error, WorkbenchError | MemoryError) and not isinstance(error, TraceError)


def _routine(call: TracedCall | FailedCall, steps: Sequence[Instruction]) -> Routine:
    return link(extension("dispatch"), call.guards.parameters, steps)


#: For each module and name, the latest specializations of a function that has been fused more than once.
FUSED_BEFORE: dict[tuple[str, str], Specializations | None] = {}

EVERY: weakref.WeakSet[Specializations] = weakref.WeakSet()


def _enter_child() -> None:
    for specializations in EVERY:
        specializations.enter_child()


os.register_at_fork(after_in_child=_enter_child)
