"""Compiles an executable's sources, caches them and runs them."""

from workbench.runtime.kernels import build
from workbench.runtime.loading import Runner, load, load_on_cpu

__all__ = ["Runner", "build", "load", "load_on_cpu"]
