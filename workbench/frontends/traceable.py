"""How a callable tells the tracer what to call in its place. Importing this does not load the tracer."""

from collections.abc import Callable
from typing import Any

#: Our own functions that traced code may call, each with what it gets instead.
TRACED_FORMS: dict[Any, Any] = {}


class Traceable:
    """A callable that supplies its own traced form. This is how another front end plugs into `Fused`.

    The object is guarded by identity alone, so what it traces to must never change.
    """

    #: Whether it runs Python of the user's, whose loops and branches a trace may keep. A model does not.
    _runs_users_code = False

    def _traced(self, sandbox: Any) -> Callable[..., Any]:
        """What traced code calls in its place: it takes and returns the tracers of `sandbox.trace`.

        `sandbox` is a `capture.Sandbox`, which imports this module.
        """
        raise NotImplementedError
