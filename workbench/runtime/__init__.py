"""Compiles an executable's sources, caches them and runs them."""

from workbench.runtime.kernels import build
from workbench.runtime.loading import Runner, load

__all__ = ["Runner", "build", "load"]
