"""What `explore` shows of a function that has no plan."""

from typing import NoReturn

from workbench.errors import BudgetError, RecipeError, TraceError, WorkbenchError
from workbench.evidence.calls.remedies import remedy_for
from workbench.frontends.capture.lines import line_of_error
from workbench.views.markup import View, tag, view


class Uncompiled:
    """Stands in for the explorer. Any use other than showing it raises `error`."""

    def __init__(self, name: str, error: Exception) -> None:
        self.error, self._title = error, f"{name} cannot be compiled"
        cause, _, line = str(error).partition(" (at ")
        if not isinstance(error, WorkbenchError):
            cause, line = f"it raises {type(error).__name__}: {error}", str(line_of_error(error) or "")
        elif line:
            line = line.removesuffix(")")
        self._facts = {"Line": line, "Cause": cause, "What to do": _remedy(error)}

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") or name == "error":  # IPython looks for such names
            raise AttributeError(name)
        raise self.error

    def static(self) -> View:
        facts = (
            tag("div", tag("small", label), tag("div", text, classes="wb-mono" if label == "Line" else ""))
            for label, text in self._facts.items()
            if text
        )
        return view(tag("div", tag("b", self._title), *facts, classes="wb-refusal", role="alert"))

    def _repr_html_(self) -> str:
        return str(self.static())

    def __repr__(self) -> str:
        return "\n".join([self._title, *(f"{label}: {text}" for label, text in self._facts.items() if text)])


def _remedy(error: Exception) -> str:
    if isinstance(error, BudgetError):
        return "Raise memory_budget, or explore without one and try budgets under Memory."
    if isinstance(error, RecipeError):
        return "A recipe fits one function at one set of shapes. Explore without it."
    if isinstance(error, TraceError):
        return (
            f"Given arrays, and without fallback='error', it is compiled in parts. {remedy_for(str(error))}"
        )
    return "Call the plain function on these arguments. If that works, move this step out of the function."
