"""How a callable tells the tracer what to call in its place. Importing this does not load the tracer."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from workbench.frontends.capture import Sandbox

#: Our own functions that traced code may call, each with what it gets instead.
TRACED_FORMS: dict[Any, Any] = {}


class Traceable:
    """A callable that supplies its own traced form. This is how another front end plugs into `Fused`.

    The object is guarded by identity alone, so what it traces to must never change.
    """

    def _traced(self, sandbox: Sandbox) -> Callable[..., Any]:
        """What traced code calls in its place: it takes and returns the tracers of `sandbox.trace`."""
        raise NotImplementedError
