"""Fusion Workbench compiles NumPy functions into fused kernels, and shows every decision that it made."""

import importlib
from typing import TYPE_CHECKING, Any

from workbench.errors import (
    ArchiveError,
    BudgetError,
    RecipeError,
    ToolchainError,
    TraceError,
    WorkbenchError,
)

if TYPE_CHECKING:
    from workbench.frontends.capture import Spec
    from workbench.fused import Fused, fuse
    from workbench.planning.recipe import Recipe
    from workbench.report import Report

#: The module of each name that loads when it is first used.
_HOMES = {
    "Fused": "workbench.fused",
    "Recipe": "workbench.planning.recipe",
    "Report": "workbench.report",
    "Spec": "workbench.frontends.capture",
    "fuse": "workbench.fused",
}

__all__ = [
    "ArchiveError",
    "BudgetError",
    "Fused",
    "Recipe",
    "RecipeError",
    "Report",
    "Spec",
    "ToolchainError",
    "TraceError",
    "WorkbenchError",
    "fuse",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(_HOMES[name]), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
