"""The released path of `profile`."""

from workbench.evidence.profiling.profile import profile

__all__ = ["profile"]
