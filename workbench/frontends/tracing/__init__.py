"""Abstract arrays and scalars that turn NumPy calls into a graph. `Trace` is the way in."""

from workbench.frontends.tracing.results import Descriptor
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.trace import Trace
from workbench.frontends.tracing.traced import Traced
from workbench.frontends.tracing.tracer import Tracer

__all__ = ["Descriptor", "Scalar", "Trace", "Traced", "Tracer"]
