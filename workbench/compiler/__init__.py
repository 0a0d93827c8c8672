"""From a graph to an executable, or to the report that explains it."""

import functools
import json
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.decisions.cost import CostPolicy
from workbench.decisions.ledger import Ledger
from workbench.decisions.recipe import Recipe
from workbench.errors import ArchiveError, TraceError
from workbench.frontends.capture.collector import collector_paused
from workbench.ir.control import all_graphs, bodies_of
from workbench.ir.executable import Executable
from workbench.ir.executable_json import executable_from_json, executable_to_json
from workbench.ir.executable_sizes import run_size_program
from workbench.ir.graph import Graph
from workbench.ir.graph_text import describe_primitive
from workbench.ir.primitives import Constant
from workbench.process.cores import default_threads
from workbench.process.forks import no_fork
from workbench.process.machine import this_machine
from workbench.runtime import cache

if TYPE_CHECKING:
    from workbench.compiler.planner import Plan
    from workbench.compiler.report import Report

#: Each takes the C compiler about a tenth of a second.
MOST_SOURCES = 500

#: A plan with more constant bytes than this is not cached: hashing and copying them costs more than planning.
_CACHED_CONSTANT_BYTES = 1 << 20

_PLANNING_FOLDERS = (
    "ir",
    "analysis",
    "decisions",
    "transforms",
    "fusion",
    "lowering",
    "memory",
    "targets",
    "compiler",
)


@dataclass(frozen=True)
class Options:
    target: str = "cpu"
    threads: int | None = None
    memory_budget: int | None = None
    recipe: Recipe | None = None
    cost_policy: CostPolicy | None = None
    dynamic: bool | None = None
    #: Trace as version 0.1.0 did, long loops step by step, for a checkpoint whose keys count so.
    as_released: bool = False
    #: For a function that is compiled in parts, by the name of the part.
    part_recipes: tuple[tuple[str, Recipe], ...] = ()
    #: To plan for instead of this processor's, as an export does.
    instruction_set: str | None = None


@collector_paused()
def plan_graph(
    graph: Graph, options: Options, *, place: bool = True, watch: Callable[["Plan"], None] | None = None
) -> "Plan":
    """Without `place`, and without a budget, the plan is quicker to make but can only be priced in time.

    Fitting a budget tries many plans. `watch` is shown each, and may raise to give up.
    """
    # Imported here, so that a process with a warm cache never loads the planner.
    with no_fork:
        from workbench.compiler.budget import fit_budget
        from workbench.compiler.planner import plan
        from workbench.targets import target_named

    target = target_named(options.target, options.instruction_set)
    place = place or options.memory_budget is not None

    def planned(recipe: Recipe | None) -> "Plan":
        made = plan(graph, target, recipe, options.cost_policy, place=place)
        if watch:
            watch(made)
        return made

    if options.memory_budget is None:
        return planned(options.recipe)
    threads = options.threads or default_threads()
    return fit_budget(planned(options.recipe), options.memory_budget, threads, planned)


def explain_graph(graph: Graph, options: Options, watch: Callable[["Plan"], None] | None = None) -> "Report":
    from workbench.compiler.report import Report

    return Report(plan_graph(graph, options, watch=watch), options.threads, options.memory_budget)


def interpretable(graph: Graph) -> Graph:
    """With its gradients written out, as the planner would by default."""
    with no_fork:
        from workbench.compiler.planner import without_gradients
    return without_gradients(graph, Ledger(Recipe(), CostPolicy()))


def executable_for(graph: Graph, options: Options) -> Executable:
    key = _cache_key(graph, options)
    while key and (stored := cache.get(key)):
        try:
            executable = executable_from_json(json.loads(stored))
        except ArchiveError:
            break  # planned again below
        symbols = [symbol.value for symbol in graph.sizes.symbols] if graph.sizes else []
        if not executable.sizes or run_size_program(executable.sizes, symbols):
            return executable
        key = cache.key_of("plan for other sizes", key)  # planning has divided the range
    executable = plan_graph(graph, options).executable
    if len(executable.sources) > MOST_SOURCES:
        raise TraceError(
            f"it needs {len(executable.sources)} different kernels, and the limit is {MOST_SOURCES}"
        )
    if key:
        cache.put(key, json.dumps(executable_to_json(executable)).encode())
    return executable


def estimated_seconds(graph: Graph, options: Options, saves_arguments: bool) -> tuple[float, float]:
    """Of eager NumPy, and of the plan. They are cached, so that a warm process needs no planner."""
    key = _cache_key(graph, options)
    key = key and cache.key_of("seconds", key, str(saves_arguments))
    if not (key and (stored := cache.get(key))):
        with no_fork:
            from workbench.compiler.eager import eager_seconds, seconds_to_copy
        plan = plan_graph(graph, replace(options, memory_budget=None), place=False)
        saved = [argument for argument, _ in graph.roots.writes if saves_arguments]
        compiled = plan.estimated_seconds + seconds_to_copy(saved, plan.policy)
        stored = json.dumps([eager_seconds(plan.traced, plan.policy), compiled]).encode()
        if key:
            cache.put(key, stored)
    eager, compiled = json.loads(stored)
    return eager, compiled


def _cache_key(graph: Graph, options: Options) -> str | None:
    nodes = (node for each in all_graphs(graph) for node in each)
    constants = sum(node.type.nbytes for node in nodes if isinstance(node.primitive, Constant))
    # A subclass can decide by anything, so nothing names its plans.
    if constants > _CACHED_CONSTANT_BYTES or type(options.cost_policy) not in (type(None), CostPolicy):
        return None
    machine = replace(this_machine(), features=frozenset())  # a set has no fixed spelling
    device = None
    if options.target == "cuda":
        from workbench.targets.cuda.policy import CudaPolicy

        device = CudaPolicy.for_device()
    threads = options.memory_budget is not None and default_threads()  # their scratch counts against a budget
    return cache.key_of(
        "plan",
        _compiler_identity(),
        repr((machine, device, threads, options, str(graph.sizes))),
        _fingerprint(graph),
    )


def _fingerprint(graph: Graph) -> str:
    """All that `print_graph` says, but each kind of node is spelled once: a long loop has few."""
    kinds: dict[object, int] = {}
    numbers: dict[object, int] = {}
    entries: list[object] = []
    for node in graph:
        ordinal, role, line = graph.origin(node)
        numbers[node] = len(numbers)
        kind = kinds.get(key := (node.primitive, node.type, role, line))
        if kind is None:
            kind = kinds[key] = len(kinds)
            entries.append(f"{node.type} {describe_primitive(node.primitive)} {role} {line}")
        entries += map(_fingerprint, bodies_of(node.primitive))
        entries.append((ordinal, kind, *[numbers[operand] for operand in node.operands]))
    outputs, writes, checks, _ = graph.roots
    errors = [(error, message) for _, error, message in checks]
    return repr((entries, len(outputs), len(writes), errors, [numbers[node] for node in graph.roots.nodes()]))


@functools.cache
def _compiler_identity() -> str:
    """Changes whenever the code that plans and prints does."""
    package, stamps = os.path.dirname(os.path.dirname(__file__)), []
    pending = [os.path.join(package, folder) for folder in _PLANNING_FOLDERS]
    while pending:
        for entry in os.scandir(pending.pop()):
            if entry.is_file():
                stamps.append((entry.path, entry.stat().st_size, entry.stat().st_mtime_ns))
            elif entry.name != "__pycache__":
                pending.append(entry.path)
    return repr(sorted(stamps))
