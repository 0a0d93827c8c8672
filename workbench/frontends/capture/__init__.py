"""Traces a Python call without trusting it: all that the function reads becomes a guard or an input."""

from workbench.frontends.capture.arrays import Spec
from workbench.frontends.capture.call import capture, capture_or_raise
from workbench.frontends.capture.integer_history import IntegerHistory
from workbench.frontends.capture.outcomes import FailedCall, TracedCall
from workbench.frontends.capture.sandbox import Sandbox
from workbench.frontends.traceable import Traceable

__all__ = [
    "FailedCall",
    "IntegerHistory",
    "Sandbox",
    "Spec",
    "Traceable",
    "TracedCall",
    "capture",
    "capture_or_raise",
]
