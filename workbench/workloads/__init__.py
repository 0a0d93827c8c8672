"""Programs to measure, each with the means to draw its inputs.

    workload = resolve("softmax")            # or "my_file.py:my_function"
    args = workload.inputs(seed=0, scale=SMALL)
    expected = workload.function(*args)

`workload` holds the type, and `files`, `importing` and `dependencies` load a user's own. `builtin` lists the
benchmark programs of the other modules, and `lookup` finds either kind by name. Notebooks import from here;
the rest of the product imports the module that it needs, and reaches `builtin` only through `lookup`.
"""

from workbench.workloads.builtin import GROUPS, WORKLOADS
from workbench.workloads.lookup import resolve, select
from workbench.workloads.workload import SMALL, Workload

__all__ = ["GROUPS", "SMALL", "WORKLOADS", "Workload", "resolve", "select"]
