"""What a fused function does with a call that cannot be traced whole, or that is not worth compiling."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType
from typing import TYPE_CHECKING, Any

from workbench.frontends.capture import FailedCall, TracedCall
from workbench.frontends.tracing.user_code import warn_at_call
from workbench.ir.primitives import Constant, HostCall, Input, Reindex, Result
from workbench.process.forks import cached_property, no_fork
from workbench.specializations import COMPILER_FAULT, Arguments, Keywords, Specializations

if TYPE_CHECKING:
    from workbench.parts.program import Program


_NO_WORK = Input | Constant | Reindex | HostCall | Result


class Dividing(Specializations):
    """With `fallback="warn"`, it compiles the function in parts, and warns if none came of that."""

    @cached_property
    def program(self) -> Program:
        with no_fork:
            from workbench.parts.program import Program
        return Program(self.function, self.options)

    @property
    def failures(self) -> list[str]:
        """Why calls could not be traced whole, the latest last."""
        return list(self._failures)

    def _compile(self, call: TracedCall, args: Arguments, kwargs: Keywords) -> Callable[[], Any]:
        if not self._has_nothing_to_fuse(call):
            return super()._compile(call, args, kwargs)
        self._keep_eager(call, self.function, list(call.guards.checks.values()))
        return lambda: self.function(*args, **kwargs)

    def _has_nothing_to_fuse(self, call: TracedCall) -> bool:
        """Whether it only takes views, or calls the host library. A plan could add nothing but copies."""
        options, graph = self.options, call.graph
        if self.fallback == "error" or type(self.function) is not FunctionType or call.on_device:
            return False
        if options.target == "cuda" or options.recipe is not None or options.memory_budget is not None:
            return False
        if (
            graph.roots.writes
            or graph.roots.checks
            or not all(isinstance(node.primitive, _NO_WORK) for node in graph)
        ):
            return False
        return not graph.roots.outputs or any(isinstance(node.primitive, HostCall) for node in graph)

    def _fall_back(self, call: FailedCall, args: Arguments, kwargs: Keywords) -> Any:
        if self.fallback == "error" or self.program.stand_in(self.function) is None:
            return super()._fall_back(call, args, kwargs)
        from workbench.parts.part import Obstacle  # loaded with the program

        call.forget_traceback()
        self.program.note_failure(self.function, Obstacle(call.reason, call.position))
        # A mistake of the user's is not remembered, so it raises before the failure is kept.
        is_new = call.raised or self._keep_failure(call, self._in_parts)
        result = self._in_parts(*args, **kwargs)
        if call.raised:
            is_new = self._keep_failure(call, self._in_parts)
        if is_new and not self.program.has_compiled:
            warn_at_call(f"{self.name} runs eagerly: {call.reason}")
        elif is_new and call.reason.startswith(COMPILER_FAULT):
            warn_at_call(f"{self.name} runs in parts: {call.reason}")
        return result

    def _in_parts(self, /, *args: Any, **kwargs: Any) -> Any:
        return (self.program.stand_in(self.function) or self.function)(*args, **kwargs)
