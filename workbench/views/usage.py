"""The line of Python that rebuilds a plan from its saved recipe."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

from workbench.compiler import Options
from workbench.planning.cost import CostPolicy
from workbench.planning.targets.cuda_policy import DEVICES, CudaPolicy


def usage_line(function: Callable[..., Any], options: Options, recipe: Path) -> str:
    """A method, a lambda and a model have no name that the user could type, and are called `function`."""
    is_named = isinstance(function, FunctionType) and function.__name__.isidentifier()
    words = [function.__name__ if is_named else "function", f"recipe={str(recipe)!r}"]
    if options.target != "cpu":
        words.append(f"target={options.target!r}")
    if options.cost_policy is not None:
        words.append(f"cost_policy={_spelled(options.cost_policy)}")
    words += [
        f"{name}={value}"
        for name in ("threads", "memory_budget")
        if (value := getattr(options, name)) is not None
    ]
    return f"wb.fuse({', '.join(words)})"


def _spelled(policy: CostPolicy) -> str:
    kind, default = type(policy), CostPolicy()
    for device in DEVICES:
        if policy == CudaPolicy.for_device(device):
            return f"wb.CudaPolicy.for_device({device!r})"
    changed = [
        f"{field.name}={getattr(policy, field.name)!r}"
        for field in dataclasses.fields(policy)
        if field.init
        and (kind is not CostPolicy or getattr(policy, field.name) != getattr(default, field.name))
    ]
    return f"{'wb.' * (kind in (CostPolicy, CudaPolicy))}{kind.__name__}({', '.join(changed)})"
