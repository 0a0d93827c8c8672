"""What a fused function does with a call that cannot be traced whole."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from workbench.frontends.capture import FailedCall
from workbench.frontends.tracing.user_code import warn_at_call
from workbench.process.forks import cached_property, no_fork
from workbench.specializations import COMPILER_FAULT, Arguments, Keywords, Specializations

if TYPE_CHECKING:
    from workbench.parts.program import Program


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
