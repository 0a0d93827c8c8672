"""Search over recipes: estimates order the candidates, measurements accept them, a replay makes the claim."""

from workbench.searching.changes import Change, describe_diff, recipe_diff
from workbench.searching.driver import Search, search
from workbench.searching.history import Trial
from workbench.searching.result import SearchResult
from workbench.searching.sweep import sweep_mappings

__all__ = [
    "Change",
    "Search",
    "SearchResult",
    "Trial",
    "describe_diff",
    "recipe_diff",
    "search",
    "sweep_mappings",
]
