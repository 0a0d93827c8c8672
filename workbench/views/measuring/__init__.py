"""Keeps a released import path working. The profiler is `workbench.evidence.profiling`."""
