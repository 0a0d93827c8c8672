"""All that notebooks and experiments import besides `workbench` itself. `docs/api.md` describes each name.

A name loads when it is first used, so a notebook pays only for what it imports.
"""

import pkgutil
from typing import Any

_HOMES = {
    "ArchiveBrowser": "workbench.views.explorer.browser:ArchiveBrowser",
    "Census": "workbench.studies.search_quality:Census",
    "Gate": "workbench.evidence.gates:Gate",
    "GradientStudy": "workbench.studies.gradient_study:GradientStudy",
    "LoopStudy": "workbench.studies.loop_study:LoopStudy",
    "ModelStudy": "workbench.studies.model_study:ModelStudy",
    "Picture": "workbench.views.canvas:Picture",
    "ResultStudy": "workbench.studies.result_study:ResultStudy",
    "Search": "workbench.searching:Search",
    "ServingStudy": "workbench.studies.serving_study:ServingStudy",
    "WholeProgramStudy": "workbench.studies.whole_program_study:WholeProgramStudy",
    "across_sizes": "workbench.studies.size_study:across_sizes",
    "allocator": "workbench.studies.peers.allocator",
    "decisions_figure": "workbench.views.figures:decisions_figure",
    "default_threads": "workbench.process.cores:default_threads",
    "each_function": "workbench.studies.function_study:each_function",
    "encoder": "workbench.studies.workloads.encoder:encoder",
    "fused_against_unfused": "workbench.studies.fusion_gate:fused_against_unfused",
    "gpu": "workbench.studies.peers.gpu",
    "latency": "workbench.studies.peers.latency",
    "measure_gate": "workbench.studies.fusion_gate:measure_gate",
    "memory_figure": "workbench.views.figures:memory_figure",
    "memory_study": "workbench.studies.memory_study",
    "planner_study": "workbench.studies.planner_study",
    "product_study": "workbench.studies.product_study",
    "profile": "workbench.evidence.profiling.profile:profile",
    "random_inputs": "workbench.studies.workloads.encoder:random_inputs",
    "resolve": "workbench.evidence.workloads:resolve",
    "search_html": "workbench.views.searches:search_html",
    "select": "workbench.evidence.workloads:select",
    "softmax": "workbench.studies.workloads.suite:softmax",
    "start": "workbench.evidence.batch:start",
    "suggestion": "workbench.spelling:suggestion",
    "sweep_mappings": "workbench.searching:sweep_mappings",
    "throughput": "workbench.studies.peers.throughput",
    "with_and_without": "workbench.studies.product_study:with_and_without",
    "with_verdict": "workbench.evidence.gates:with_verdict",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module, _, member = _HOMES[name].partition(":")
    return pkgutil.resolve_name(f"{module}:{member}")


def __dir__() -> list[str]:
    return __all__
