"""The planner's passes, in order."""

from collections import Counter

from workbench.compiler.linking.linker import link
from workbench.compiler.linking.rolling import roll_loops
from workbench.compiler.linking.slicing import slice_as_asked
from workbench.compiler.pieces import Linked, linked_piece, plan_piece
from workbench.compiler.plans import Plan
from workbench.compiler.zeros import with_zeroed_outputs
from workbench.decisions.cost import CostPolicy
from workbench.decisions.ledger import Ledger
from workbench.decisions.recipe import Recipe
from workbench.decisions.target import Target
from workbench.errors import TraceError
from workbench.ir.control import all_graphs
from workbench.ir.dtypes import COMPONENTS
from workbench.ir.executable import Address
from workbench.ir.graph import Graph, Origin
from workbench.ir.primitives import (
    Component,
    Constant,
    Control,
    Count,
    Input,
    Overflows,
    Reindex,
    Result,
    Variable,
)
from workbench.ir.store import Node
from workbench.process.forks import no_fork
from workbench.targets.cpu.target import CpuTarget
from workbench.transforms.fp8 import round_products
from workbench.transforms.one_pass import chosen_pair
from workbench.transforms.searches import stop_searches_early

__all__ = ["Plan", "plan"]


def plan(
    traced: Graph,
    target: Target,
    recipe: Recipe | None = None,
    policy: CostPolicy | None = None,
    *,
    place: bool = True,
) -> Plan:
    """Without `place`, buffers get no memory and `reuse` entries are ignored: the plan only has a price."""
    recipe = Recipe() if recipe is None else recipe
    recipe = recipe if place else recipe.without_placement()
    ledger = Ledger(recipe, policy or target.default_policy, traced.sizes.sizes if traced.sizes else ())
    return _Planning(target, ledger, place).run(_pruned(traced))


def without_gradients(graph: Graph, ledger: Ledger) -> Graph:
    if not any(isinstance(node.primitive, Variable) for each in all_graphs(graph) for node in each):
        return graph
    with no_fork:
        from workbench.transforms.gradients import differentiated
    return differentiated(graph, ledger)


def _pruned(graph: Graph) -> Graph:
    roots = set(graph.roots.nodes())
    if all(graph.users(node) or node in roots or isinstance(node.primitive, Input) for node in graph):
        return graph  # as a front end leaves it; nothing here changes it
    pruned = graph.copy()
    pruned.prune()
    return pruned


def _real(graph: Graph) -> Graph:
    """A graph in which complex numbers only pass between host calls stays as it is, and so do its keys."""
    nodes = (node for each in all_graphs(graph) for node in each)
    if not any(isinstance(node.primitive, Component) or _needs_kernel(node, graph) for node in nodes):
        return graph
    with no_fork:
        from workbench.transforms.complex_numbers import without_complex_numbers
    return without_complex_numbers(graph)


def _needs_kernel(node: Node, graph: Graph) -> bool:
    if node.dtype not in COMPONENTS:
        return False
    is_plain = isinstance(node.primitive, Input | Constant | Result | Reindex) and not getattr(
        node.primitive, "fill", None
    )
    return not is_plain or node not in graph or any(node is target for target, _ in graph.roots.writes)


class _Planning:
    """What the pieces of one plan share."""

    def __init__(self, target: Target, ledger: Ledger, place: bool) -> None:
        self.place = place
        self.target = target
        self.ledger = ledger
        self.constants: dict[bytes, int] = {}
        self.subjects: set[str] = set()
        self.keys: Counter[str] = Counter()

    def run(self, given: Graph) -> Plan:
        ledger = self.ledger
        graph = without_gradients(given, ledger)
        rounded = round_products(_real(graph), ledger)
        if not self.target.is_wide:
            rounded = stop_searches_early(rounded, ledger)
        while not self.target.nest_objection and (pair := chosen_pair(rounded, ledger)):
            with no_fork:
                from workbench.transforms.control.row_sweep import sweep_rows
            rounded = sweep_rows(rounded, pair)
        has_control = any(isinstance(node.primitive, Control | Count | Overflows) for node in rounded)
        linked = self._with_control(rounded) if has_control else self.kernels(rounded, frozenset())
        if isinstance(self.target, CpuTarget):
            linked = (
                self._with_time_tiles(linked, self.target)
                if has_control
                else with_zeroed_outputs(linked, ledger)
            )
        return Plan(
            target=self.target,
            policy=ledger.policy,
            given=given,
            traced=graph,
            linked=linked,
            constants=tuple(self.constants),
            decisions=ledger.decisions,
            settings=ledger.settings,
            requested=ledger.recipe,
            recipe=ledger.completed(self.subjects),
        )

    def _with_control(self, graph: Graph) -> Linked:
        with no_fork:
            from workbench.compiler.control.choosing import Choosing
            from workbench.compiler.control.linker import link_control
        return link_control(Choosing(self.ledger, self.nest_objection).run(graph), self)

    def _with_time_tiles(self, linked: Linked, target: CpuTarget) -> Linked:
        with no_fork:
            from workbench.compiler.time_tiles.choosing import tile_time_loops
        return tile_time_loops(linked, self.ledger, target)

    def kernels(self, graph: Graph, borrowed: frozenset[int]) -> Linked:
        outline = roll_loops(graph, self.ledger)
        return link(outline, self) if outline else self.part(graph, borrowed)

    def part(self, graph: Graph, borrowed: frozenset[int]) -> Linked:
        if outline := slice_as_asked(graph, self.ledger):
            return link(outline, self)
        piece = plan_piece(graph, self.ledger, self.target, borrowed, self.place)
        self.subjects.update([piece.graph.origin(node).key for node in piece.graph], piece.mapped)
        return linked_piece(piece, borrowed)

    def nest_objection(self, graph: Graph) -> str | None:
        with no_fork:
            from workbench.compiler.nests import nest_objection
        return self.target.nest_objection or nest_objection(graph)

    def nest(self, graph: Graph, borrowed: frozenset[int]) -> Linked:
        with no_fork:
            from workbench.compiler.nests import plan_nest
        if objection := self.nest_objection(graph):
            lines = (graph.origin(node).line for node in graph if node.lengths)
            where = f" (at {line})" if (line := next(filter(None, lines), None)) else ""
            raise TraceError(f"an array whose length changes{where} needs a nest, but {objection}")
        piece = plan_nest(graph, self.ledger, self.target, borrowed, self.place)
        self.subjects.update([piece.graph.origin(node).key for node in piece.graph], piece.mapped)
        return linked_piece(piece, borrowed)

    def constant(self, data: bytes) -> Address:
        return Address("constant", self.constants.setdefault(data, len(self.constants)))

    def unique(self, origin: Origin) -> Origin:
        """A node that appears in several pieces has its own key in the first."""
        self.keys[origin.key] += 1
        count = self.keys[origin.key]
        return origin if count == 1 else origin.with_role(f"again{count - 1}")
