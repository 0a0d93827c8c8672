"""The planner's passes, in order."""

from workbench.errors import RecipeError
from workbench.ir.graph import Graph
from workbench.planning.cost import CostPolicy
from workbench.planning.decisions import Ledger
from workbench.planning.pieces import plan_piece, program_of
from workbench.planning.plans import Plan
from workbench.planning.recipe import Recipe
from workbench.planning.targets import target_named

__all__ = ["Plan", "plan"]


def plan(
    traced: Graph,
    target: str = "cpu",
    recipe: Recipe | None = None,
    policy: CostPolicy | None = None,
    *,
    exact: str | None = None,
) -> Plan:
    """With `exact`, only that entry of the recipe must apply. Any other that no longer does is dropped."""
    recipe = Recipe() if recipe is None else recipe
    while True:
        try:
            return _plan(traced, target, recipe, policy)
        except RecipeError as error:
            stale = [key for key in error.keys if key in recipe]
            if exact is None or exact in stale or not stale:
                raise
            recipe = recipe.updated(dict.fromkeys(stale))


def _plan(traced: Graph, target: str, recipe: Recipe, policy: CostPolicy | None) -> Plan:
    machine = target_named(target)
    ledger = Ledger(recipe, policy or machine.default_policy())
    graph = traced.copy()
    graph.prune()
    piece = plan_piece(graph, ledger, machine)
    completed = ledger.completed({piece.graph.origin(node).key for node in piece.graph} | set(piece.mapped))
    choices = ledger.decisions, ledger.settings, ledger.recipe, completed
    return Plan(target, ledger.policy, graph, program_of(piece), (), *choices)
