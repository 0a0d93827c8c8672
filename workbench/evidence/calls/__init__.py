"""`explain_call`: what ran where in one real call, what it cost, and what to change.

recording     watches the call
compiled      one compiled part of it, and how its time falls on lines
reasons       why a line stayed in Python
remedies      what to do about that
report        the answer
"""

from collections.abc import Callable
from types import MethodType
from typing import Any

from workbench.evidence.arguments import private_copy
from workbench.evidence.calls.recording import record
from workbench.evidence.calls.report import CallReport
from workbench.evidence.captured import Captured
from workbench.fused import Fused, function_of, fuse

__all__ = ["CallReport", "explain_call", "explain_on_copies"]


def explain_call(fused: Callable[..., Any], /, *args: Any, **kwargs: Any) -> CallReport:
    """Make the call `fused(*args, **kwargs)` once, for real, and report on each line that ran."""
    function = fused if isinstance(fused, Fused) else fuse(fused)
    return CallReport(record(function, args, kwargs))


def explain_on_copies(fused: Fused, args: tuple[Any, ...], kwargs: dict[str, Any]) -> CallReport:
    """The arguments stay as they are, and the arrays that the function captures are put back."""
    if isinstance(function := function_of(fused), MethodType):
        fused, args = fused.__func__, (function.__self__, *args)  # type: ignore[attr-defined]
    *copies, keywords = private_copy((*args, kwargs))
    with Captured([function]):
        return explain_call(fused, *copies, **keywords)
