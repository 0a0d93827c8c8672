"""The line of Python that rebuilds a plan from its saved recipe."""

import dataclasses
import sys
from collections.abc import Callable
from pathlib import Path
from types import FunctionType, MethodType
from typing import Any

from workbench.compiler import Options
from workbench.decisions.cost import CostPolicy
from workbench.fused import function_of
from workbench.targets.cuda.policy import DEVICES, CudaPolicy


def usage_line(function: Callable[..., Any], options: Options, recipe: Path) -> str:
    words = [_name_of(function), f"recipe={str(recipe)!r}"]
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


def _name_of(function: Callable[..., Any]) -> str:
    """As the notebook knows it: a model or a method has no name of its own that would do."""
    for name, value in list(vars(sys.modules["__main__"]).items()):
        if not name.startswith("_"):
            if function_of(value) is function:
                return name
            if isinstance(function, MethodType) and value is function.__self__:
                return f"{name}.{function.__name__}"
    return (
        function.__name__
        if isinstance(function, FunctionType) and function.__name__.isidentifier()
        else "function"
    )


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
