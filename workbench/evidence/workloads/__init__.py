"""Programs to measure, each with the means to draw its inputs.

    workload = resolve("softmax")            # or "my_file.py:my_function"
    args = workload.inputs(seed=0, scale=SMALL)
    expected = workload.function(*args)

`workload` holds the type, `files`, `importing` and `dependencies` load a user's own, and `lookup` finds one
by name. The built-in programs are in `workbench.studies.workloads`.
"""

from typing import Any

from workbench.evidence.workloads.lookup import catalogue, resolve, select
from workbench.evidence.workloads.workload import SMALL, Workload

__all__ = ["GROUPS", "SMALL", "WORKLOADS", "Workload", "resolve", "select"]


def __getattr__(name: str) -> Any:
    if name in ("GROUPS", "WORKLOADS"):
        return getattr(catalogue(), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
