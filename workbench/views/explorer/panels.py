"""The explorer's tabs, but for the search."""

import json
import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]
from markupsafe import Markup

from workbench.compiler.report import Report
from workbench.decisions.ledger import describe_bytes
from workbench.decisions.recipe import Choice
from workbench.errors import WorkbenchError
from workbench.fused import function_of
from workbench.ir.control import node_count
from workbench.searching.what_if import WhatIf
from workbench.views.code import listing
from workbench.views.decisions import decisions_table, kernel_decisions
from workbench.views.explorer.parts import Notice, Pane, labelled, toolbar
from workbench.views.figures import decisions_figure, memory_figure
from workbench.views.kernels import kernels_of
from workbench.views.loops import loops_section
from workbench.views.mappings import kernel_mapping, mappings_table
from workbench.views.markup import folded, note, tag
from workbench.views.profiles import profile_html
from workbench.views.source import source_beside_kernel
from workbench.views.style import VERDICT_COLOURS, counted
from workbench.views.tables import kernels_table, peak_table
from workbench.views.usage import usage_line

#: The budget's slider runs down from the first plan's peak, in this many steps to each halving.
_STEPS_PER_HALVING = 8
#: The column of peaks plans once for each decision. Past this much work, a flip is the quicker way to ask.
_REPLANNED_NODES = 3000


@dataclass
class Selection:
    """What the views have in common: the keys of what is selected, and their width."""

    kernel: str | None = None
    decision: str | None = None
    is_narrow: bool = False


class Panel:
    def __init__(
        self, what_if: WhatIf, selection: Selection, notice: Notice, follow: Callable[[str, str], None]
    ) -> None:
        self.what_if, self.selection, self.notice = what_if, selection, notice
        self.pane = Pane(follow)
        self.widget = widgets.VBox([*self.controls(), self.pane])
        self._drawn: Hashable = None

    @property
    def report(self) -> Report:
        return self.what_if.current.report

    def controls(self) -> list[Any]:
        return []

    def depends_on(self) -> Hashable:
        """What the content shows beside the report."""
        return None

    def content(self) -> Markup:
        raise NotImplementedError

    def refresh(self) -> None:
        state = self.report, self.selection.is_narrow, self.depends_on()
        if state != self._drawn:
            self.pane.show(self.content())
            self._drawn = state


class SourcePanel(Panel):
    def depends_on(self) -> Hashable:
        return self.selection.kernel

    def content(self) -> Markup:
        kernels = kernels_of(self.report)
        key = self.selection.kernel if self.selection.kernel in kernels else next(iter(kernels), None)
        if key is None:
            return source_beside_kernel(self.report)
        listed = folded(counted(len(kernels), "kernel"), kernels_table(self.report, key))
        decisions = kernel_decisions(self.report, key)
        mapping, loops = kernel_mapping(self.report, key), loops_section(self.report, can_choose=True)
        return source_beside_kernel(self.report, key) + decisions + mapping + loops + listed


class DecisionsPanel(Panel):
    def controls(self) -> list[Any]:
        self._verdict = labelled(widgets.ToggleButtons, "", options=["all", *VERDICT_COLOURS])
        self._verdict.style.button_width = "auto"
        placeholder = "filter by kernel, key, reason or line"
        self._text = labelled(widgets.Text, "", "260px", placeholder=placeholder)
        for control in (self._verdict, self._text):
            control.observe(self.notice.guarded(self.refresh), "value")
        self._figure: tuple[Hashable, Markup] = None, Markup()
        return [toolbar(self._verdict, self._text)]

    def clear_filters(self, text: str = "") -> None:
        self._verdict.value, self._text.value = "all", text

    def depends_on(self) -> Hashable:
        return self._verdict.value, self._text.value, self.selection.decision

    def content(self) -> Markup:
        verdicts = tuple(VERDICT_COLOURS) if self._verdict.value == "all" else (self._verdict.value,)
        if self._figure[0] != (drawn := (self.report, verdicts, self.selection.is_narrow)):
            self._figure = drawn, decisions_figure(*drawn).as_html("Separate against fused cost")
        plan, wanted = self.report.plan, (self._text.value, self.selection.decision)
        with_peaks = len(plan.decisions) * node_count(plan.traced) <= _REPLANNED_NODES
        table = decisions_table(self.report, verdicts, *wanted, can_flip=True, with_peaks=with_peaks)
        # After a change, the figure makes way for the difference in the source.
        is_unchanged = self.what_if.current is self.what_if.first
        return table + folded("Separate against fused cost", self._figure[1], is_open=is_unchanged)


class MemoryPanel(Panel):
    def __init__(self, *shared: Any, limit: Callable[[int | str | None], None]) -> None:
        self._limit = limit
        super().__init__(*shared)

    def controls(self) -> list[Any]:
        self._slider = labelled(widgets.SelectionSlider, "memory budget", "480px", options=self._budgets())
        self._typed = labelled(widgets.Text, "or type one", "220px", placeholder="10 MB")
        self.show_budget()
        for control in self._slider, self._typed:
            control.continuous_update = False
            control.observe(self._on_budget, "value")
        return [toolbar(self._slider, self._typed)]

    def _budgets(self) -> list[tuple[str, float]]:
        """From the size of the outputs to twice the peak. Infinity stands for no budget."""
        first = self.what_if.first
        least, peak = max(first.report.memory.output_bytes, 64), max(first.report.peak_bytes, 64)
        halvings = math.log2(2 * peak / least)
        per_halving = _STEPS_PER_HALVING if halvings < 10 else 2
        sizes = {
            max(math.ceil(2 * peak * 2 ** (-n / per_halving)), least)
            for n in range(math.ceil(halvings * per_halving) + 1)
        }
        sizes |= {
            s.options.memory_budget
            for s in (first, self.what_if.current)
            if s.options.memory_budget is not None
        }
        return [*((describe_bytes(size), size) for size in sorted(sizes)), ("none", math.inf)]

    @property
    def _budget(self) -> float:
        budget = self.what_if.current.options.memory_budget
        return math.inf if budget is None else budget

    def show_budget(self) -> None:
        self._is_showing = True
        try:
            if self._budget not in dict(self._slider.options).values():
                self._slider.options = self._budgets()
            self._slider.value, self._typed.value = self._budget, ""
        finally:
            self._is_showing = False

    def _on_budget(self, change: Mapping[str, Any]) -> None:
        if not self._is_showing:
            with self.notice.reporting():
                try:
                    self._limit(None if change["new"] == math.inf else change["new"])
                except WorkbenchError:  # the explorer is busy
                    self.show_budget()
                    raise

    def content(self) -> Markup:
        figure = memory_figure(self.report, self.selection.is_narrow)
        return figure.as_html("Memory over the plan's steps") + peak_table(self.report)


class MappingsPanel(Panel):
    def __init__(self, *shared: Any, choose: Callable[[Mapping[str, Choice | None]], None]) -> None:
        self._choose = choose
        super().__init__(*shared)

    def controls(self) -> list[Any]:
        self._key = labelled(widgets.Text, "any entry", "220px", placeholder="12/tile")
        self._value = labelled(widgets.Text, "=", "130px", placeholder="256")
        return [
            toolbar(self._key, self._value, self.notice.button("Set", "Add this to the recipe", self._set))
        ]

    def _set(self) -> None:
        text = self._value.value.strip().strip("'\"")
        try:
            choice = json.loads(text.lower())
        except ValueError:
            choice = text or None
        self._choose({self._key.value.strip(): choice})

    def depends_on(self) -> Hashable:
        return self.selection.kernel

    def content(self) -> Markup:
        return mappings_table(self.report, self.selection.kernel)


class ProfilePanel(Panel):
    def depends_on(self) -> Hashable:
        return id(self.what_if.current.profile)

    def content(self) -> Markup:
        if profile := self.what_if.current.profile:
            return Markup(profile_html(profile, self.selection.is_narrow))
        if self.report.plan.target.name != "cpu":
            return note("Kernels are profiled one by one only on the CPU.")
        return note("Press Measure for each kernel's time on a roofline, and its error against float64.")


class RecipePanel(Panel):
    def controls(self) -> list[Any]:
        self._path = labelled(widgets.Text, "file", "320px", value="recipe.json")
        self._saved = Pane()
        return [toolbar(self._path, self.notice.button("Save", "Write a new file", self._save), self._saved)]

    def _save(self) -> None:
        name = self._path.value.strip()
        self._saved.show()
        try:
            path = Path(name).expanduser().absolute()
            with path.open("x", encoding="utf-8") as file:
                file.write(self.report.recipe.to_json())
        except (OSError, ValueError, RuntimeError) as error:
            raise WorkbenchError(f"{name!r} was not written: {getattr(error, 'strerror', error)}.") from None
        line = usage_line(function_of(self.what_if.original), self.what_if.current.options, path)
        self._saved.show("Saved. Use it as ", tag("code", line))

    def content(self) -> Markup:
        self._saved.show()
        usage = note(
            "Every choice of this plan. In Python it is the explorer's .recipe, and .fused follows it."
        )
        return usage + listing([tag("div", self.report.recipe.to_json())])
