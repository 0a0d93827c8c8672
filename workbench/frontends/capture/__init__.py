"""Traces a Python call without trusting it: all that the function reads becomes a guard or an input."""

from workbench.frontends.capture.arrays import Spec
from workbench.frontends.capture.call import FailedCall, TracedCall, capture
from workbench.frontends.capture.sandbox import IntegerHistory, Sandbox, Traceable

__all__ = ["FailedCall", "IntegerHistory", "Sandbox", "Spec", "Traceable", "TracedCall", "capture"]
