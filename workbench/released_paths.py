"""Keeps the module paths of earlier releases importing. Users' notebooks and pickles name them."""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

#: Each released path, with today's module. None is a package that is gone, and only leads to others here.
MOVED = {
    "workbench.evidence.fusion_gate": "workbench.studies.fusion_gate",
    "workbench.evidence.memory_study": "workbench.studies.memory_study",
    "workbench.evidence.model_study": "workbench.studies.model_study",
    "workbench.evidence.peers": None,
    "workbench.evidence.peers.allocator": "workbench.studies.peers.allocator",
    "workbench.evidence.peers.gpu": "workbench.studies.peers.gpu",
    "workbench.evidence.peers.latency": "workbench.studies.peers.latency",
    "workbench.evidence.peers.throughput": "workbench.studies.peers.throughput",
    "workbench.evidence.planner_study": "workbench.studies.planner_study",
    "workbench.evidence.product_study": "workbench.studies.product_study",
    "workbench.evidence.size_study": "workbench.studies.size_study",
    "workbench.planning": None,
    "workbench.planning.cost": "workbench.decisions.cost",
    "workbench.planning.recipe": "workbench.decisions.recipe",
    "workbench.planning.targets": None,
    "workbench.planning.targets.cuda_policy": "workbench.targets.cuda.policy",
    "workbench.report": "workbench.compiler.report",
    "workbench.runtime.host": "workbench.process.cores",
    "workbench.searching.quality": "workbench.studies.search_quality",
    "workbench.views.measuring": None,
    "workbench.views.measuring.profile": "workbench.evidence.profiling.profile",
    "workbench.workloads": "workbench.evidence.workloads",
    "workbench.workloads.encoder": "workbench.studies.workloads.encoder",
    "workbench.workloads.suite": "workbench.studies.workloads.suite",
}


class _Finder:
    """An import hook that answers a released path with today's module itself, not with a copy."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        if today := MOVED[placeholder.__name__]:
            sys.modules[placeholder.__name__] = importlib.import_module(today)


def install() -> None:
    # First, or the leftover `__pycache__` folder of a package that is gone would be found in its place.
    sys.meta_path.insert(0, _Finder())
