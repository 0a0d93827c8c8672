"""Abstract arrays and scalars that turn NumPy calls into a graph. `Trace` is the way in."""

from workbench.frontends.numpy.results import Descriptor
from workbench.frontends.numpy.scalars import Scalar
from workbench.frontends.numpy.trace import Trace
from workbench.frontends.numpy.traced import Traced
from workbench.frontends.numpy.tracer import Tracer

__all__ = ["Descriptor", "Scalar", "Trace", "Traced", "Tracer"]
