"""What was asked of a plan, and how two plans differ."""

from markupsafe import Markup

from workbench.compiler import Options
from workbench.compiler.report import Report
from workbench.decisions.ledger import describe_bytes
from workbench.decisions.recipe import Recipe
from workbench.searching import describe_diff, recipe_diff
from workbench.views.code import source_diff
from workbench.views.markup import folded, note, tag
from workbench.views.tables import choice_link

_MOST_ENTRIES = 8


def requests_html(before: Options, after: Options) -> Markup:
    """The entries that `after` adds. A click on one leaves it to the planner again."""
    recipes = (Recipe() if options.recipe is None else options.recipe for options in (before, after))
    asked = [c for c in recipe_diff(*recipes) if c.after is not None and c.key != "fuse"]
    parts = [choice_link(key, None, f"{key} = {choice} ✕") for key, _, choice in asked[:_MOST_ENTRIES]]
    if len(asked) > _MOST_ENTRIES:
        parts.append(tag("span", f"and {len(asked) - _MOST_ENTRIES} more "))
    if after.memory_budget is not None:
        parts.append(tag("span", f"a budget of {describe_bytes(after.memory_budget)}", classes="wb-choice"))
    return note("Asked for: ", *parts) if parts else Markup()


def changes_html(before: Report, after: Report) -> Markup:
    choices = describe_diff(recipe_diff(before.recipe, after.recipe), _MOST_ENTRIES)
    return folded(
        "What the last step changed", note(f"Choices: {choices}."), source_diff(before, after), is_open=True
    )
