"""The planner's passes, in order."""

from dataclasses import dataclass
from functools import cached_property

from workbench.ir.executable import Executable
from workbench.ir.graph import Graph
from workbench.ir.kernel import Kernel
from workbench.ir.schedule import Schedule
from workbench.ir.schedule_text import check_schedule
from workbench.planning.assembly import assemble
from workbench.planning.cost import CostPolicy
from workbench.planning.decisions import Decision, Ledger, Setting
from workbench.planning.grouping import Grouping
from workbench.planning.memory import Placement, place_buffers
from workbench.planning.recipe import Recipe
from workbench.planning.rewrites.passes import rewrite_graph
from workbench.planning.scheduling import schedule_regions
from workbench.planning.targets import MappedKernel, target_named


@dataclass(frozen=True, eq=False)
class Plan:
    target: str
    policy: CostPolicy
    graph: Graph  # after the rewrites
    schedule: Schedule
    mapped: dict[str, MappedKernel]  # by kernel key
    placement: Placement
    decisions: list[Decision]
    settings: dict[str, Setting]
    recipe: Recipe  # completed

    @property
    def estimated_seconds(self) -> float:
        """Of the kernels. Host calls are not estimated."""
        return sum(self.policy.seconds(kernel.work) for kernel in self.mapped.values())

    @cached_property
    def executable(self) -> Executable:
        """Printed on first use, since a search prices many more plans than it compiles."""
        return assemble(self.target, self.schedule, self.mapped, self.placement, self.policy)


def plan(
    traced: Graph, target: str = "cpu", recipe: Recipe | None = None, policy: CostPolicy | None = None
) -> Plan:
    machine = target_named(target)
    ledger = Ledger(Recipe() if recipe is None else recipe, policy or machine.default_policy())

    graph = traced.copy()
    graph.prune()
    rewrite_graph(graph, ledger, machine)

    schedule = schedule_regions(Grouping(graph, ledger))
    check_schedule(schedule)
    mapped = {s.key: machine.map_kernel(s, ledger) for s in schedule.statements if isinstance(s, Kernel)}
    placement = place_buffers(schedule, ledger)

    completed = ledger.completed({graph.origin(node).key for node in graph} | set(mapped))
    return Plan(
        target,
        ledger.policy,
        graph,
        schedule,
        mapped,
        placement,
        ledger.decisions,
        ledger.settings,
        completed,
    )
