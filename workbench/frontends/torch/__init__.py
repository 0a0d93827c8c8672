"""Translates graphs of ATen operators. Segments and their lowerings are NumPy code that needs no PyTorch."""

from workbench.frontends.torch import movement, networks, pointwise  # noqa: F401 (they fill the registry)
