"""Finds workloads by the names that people type: a built-in one, a group, or `file.py:function`."""

from collections.abc import Iterable
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.spelling import suggestion
from workbench.workloads import files
from workbench.workloads.builtin import GROUPS, WORKLOADS
from workbench.workloads.workload import Workload


def resolve(name: str) -> Workload:
    """A built-in workload, or `file.py:function`.

    The file gives the arguments in `def FUNCTION_inputs(rng)` or `def inputs(rng)`, which returns
    a tuple and may also take `scale`.
    """
    if name in WORKLOADS:
        return WORKLOADS[name]
    path, colon, function = name.rpartition(":")
    if colon:
        return files.load(Path(path).expanduser(), function)
    if name.endswith(".py"):
        raise WorkbenchError(f"Say which function of {name} to run, as in {name}:my_function")
    if name in GROUPS:
        members = ", ".join(workload.name for workload in GROUPS[name])
        raise WorkbenchError(f"{name!r} is a group. Name one of its workloads: {members}")
    raise WorkbenchError(
        f"There is no workload {name!r}. {suggestion(name, [*WORKLOADS, *GROUPS])} "
        "A function of your own is named as file.py:function."
    )


def select(names: Iterable[str]) -> list[Workload]:
    """The workloads that these groups and names stand for, each once, in order."""
    chosen = {found.name: found for name in names for found in GROUPS.get(name) or [resolve(name)]}
    if not chosen:
        raise WorkbenchError(f"No workload was named. The groups are: {', '.join(GROUPS)}")
    return list(chosen.values())
