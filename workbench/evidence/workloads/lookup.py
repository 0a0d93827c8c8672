"""Finds workloads by the names that people type: a built-in one, a group, or `file.py:function`."""

import importlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Protocol, cast

from workbench.errors import WorkbenchError
from workbench.evidence.workloads import files
from workbench.evidence.workloads.workload import Workload
from workbench.spelling import suggestion

#: Named and not imported, so that the product does not depend on its benchmarks.
_CATALOGUE_MODULE = "workbench.studies.workloads.builtin"


class Catalogue(Protocol):
    WORKLOADS: Mapping[str, Workload]
    GROUPS: Mapping[str, tuple[Workload, ...]]


def catalogue() -> Catalogue:
    """The built-in workloads, by name and by group. This is the product's one way to them."""
    return cast(Catalogue, importlib.import_module(_CATALOGUE_MODULE))


def resolve(name: str) -> Workload:
    """A built-in workload, or `file.py:function`.

    The file gives the arguments in `def FUNCTION_inputs(rng)` or `def inputs(rng)`, which returns
    a tuple and may also take `scale`.
    """
    path, colon, function = name.rpartition(":")
    if colon:
        return files.load(Path(path).expanduser(), function)
    groups = catalogue().GROUPS
    workloads = {workload.name: workload for members in groups.values() for workload in members}
    if name in workloads:
        return workloads[name]
    if name.endswith(".py"):
        raise WorkbenchError(f"Say which function of {name} to run, as in {name}:my_function")
    if name in groups:
        members = ", ".join(workload.name for workload in groups[name])
        raise WorkbenchError(f"{name!r} is a group. Name one of its workloads: {members}")
    raise WorkbenchError(
        f"There is no workload {name!r}. {suggestion(name, [*workloads, *groups])} "
        "A function of your own is named as file.py:function."
    )


def select(names: Iterable[str]) -> list[Workload]:
    """The workloads that these groups and names stand for, each once, in order."""
    groups = catalogue().GROUPS
    chosen: dict[str, Workload] = {}
    for name in names:
        for found in groups.get(name) or [resolve(name)]:
            if chosen.setdefault(found.name, found).file != found.file:
                raise WorkbenchError(f"Two files would both be reported as {found.name}. Rename one of them")
    if not chosen:
        raise WorkbenchError(f"No workload was named. The groups are: {', '.join(groups)}")
    return list(chosen.values())
