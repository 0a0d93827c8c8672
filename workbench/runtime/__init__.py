"""Compiles an executable's sources, caches them and runs them."""

from workbench.runtime.kernels import build
from workbench.runtime.loading import Program, load

__all__ = ["Program", "build", "load"]
