"""Fusion Workbench compiles NumPy functions into fused kernels, and shows every decision that it made."""

import importlib
from typing import TYPE_CHECKING, Any

from workbench import released_paths as _released_paths
from workbench.errors import (
    ArchiveError,
    BudgetError,
    RecipeError,
    ToolchainError,
    TraceError,
    WorkbenchError,
)
from workbench.process import thread_limit as _thread_limit

if TYPE_CHECKING:
    from workbench.compiler.report import Report
    from workbench.decisions.cost import CostPolicy
    from workbench.decisions.recipe import Recipe
    from workbench.evidence.archive import Archive
    from workbench.evidence.calls import explain_call
    from workbench.evidence.comparison import compare
    from workbench.frontends.capture import Spec
    from workbench.frontends.capture.frozen import frozen
    from workbench.fused import Fused, fuse
    from workbench.gradients import grad, value_and_grad
    from workbench.models import explain_module, from_onnx
    from workbench.models.calibration import calibrate
    from workbench.searching import SearchResult, search
    from workbench.shipping.loading import load
    from workbench.targets.cuda.policy import CudaPolicy
    from workbench.views.explorer import explore

__version__ = "0.1.0"

#: The module of each name that loads when it is first used.
_HOMES = {
    "Archive": "workbench.evidence.archive",
    "CostPolicy": "workbench.decisions.cost",
    "CudaPolicy": "workbench.targets.cuda.policy",
    "Fused": "workbench.fused",
    "Recipe": "workbench.decisions.recipe",
    "Report": "workbench.compiler.report",
    "SearchResult": "workbench.searching",
    "Spec": "workbench.frontends.capture",
    "explore": "workbench.views.explorer",
    "compare": "workbench.evidence.comparison",
    "calibrate": "workbench.models.calibration",
    "explain_call": "workbench.evidence.calls",
    "explain_module": "workbench.models",
    "from_onnx": "workbench.models",
    "frozen": "workbench.frontends.capture.frozen",
    "fuse": "workbench.fused",
    "grad": "workbench.gradients",
    "value_and_grad": "workbench.gradients",
    "load": "workbench.shipping.loading",
    "search": "workbench.searching",
}

__all__ = [
    "Archive",
    "ArchiveError",
    "BudgetError",
    "CostPolicy",
    "CudaPolicy",
    "Fused",
    "Recipe",
    "RecipeError",
    "Report",
    "SearchResult",
    "Spec",
    "ToolchainError",
    "TraceError",
    "WorkbenchError",
    "calibrate",
    "compare",
    "explain_call",
    "explain_module",
    "explore",
    "from_onnx",
    "frozen",
    "fuse",
    "grad",
    "load",
    "search",
    "value_and_grad",
]

_released_paths.install()
_thread_limit.register_with_threadpoolctl()


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(_HOMES[name]), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
