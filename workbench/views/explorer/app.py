"""A plan's views, linked, with the controls that ask "what if"."""

import functools
import json
from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]
from markupsafe import Markup

from workbench.compiler.report import Report
from workbench.decisions.keys import Key
from workbench.decisions.recipe import Choice, Recipe
from workbench.fused import Fused
from workbench.searching.what_if import WhatIf
from workbench.views.changes import changes_html, requests_html
from workbench.views.explorer.panels import (
    DecisionsPanel,
    MappingsPanel,
    MemoryPanel,
    Panel,
    ProfilePanel,
    RecipePanel,
    Selection,
    SourcePanel,
)
from workbench.views.explorer.parts import Notice, Pane, live_or_static, toolbar
from workbench.views.explorer.progress import Progress
from workbench.views.explorer.search_panel import SearchPanel
from workbench.views.figures import memory_figure
from workbench.views.kernels import kernels_of
from workbench.views.markup import View, note, view
from workbench.views.profiles import comparison_facts, profile_html
from workbench.views.report import report_sections
from workbench.views.searches import search_html
from workbench.views.tables import peak_table, summary


class Explorer:
    """Each control has a method here. Where the control would show a refusal, the method raises it."""

    def __init__(self, what_if: WhatIf) -> None:
        self._what_if = what_if
        self._selection = Selection()
        self._notice = notice = Notice()
        self._header, self._changes = Pane(self._follow), Pane(self._follow)
        self._undo = notice.button("Undo", "Go back to the plan before this one", self.undo)
        self._reset = notice.button("Reset", "Go back to the first plan", self.reset)
        self._measure = notice.button("Measure", "Compile, check and time this plan", self.measure, "primary")
        self.progress = Progress(notice, self._enable_buttons)
        what_if.on_plan = self.progress.tried
        self.search = SearchPanel(what_if, self._follow, self._enable_buttons, self.progress.require_idle)

        shared = what_if, self._selection, notice, self._follow
        self._decisions = DecisionsPanel(*shared)
        self._memory = MemoryPanel(*shared, limit=self._ask_for_budget)
        self._panels: dict[str, Panel] = {
            "Source": SourcePanel(*shared),
            "Decisions": self._decisions,
            "Memory": self._memory,
            "Mappings": MappingsPanel(*shared, choose=functools.partial(self._ask, self.choose)),
            "Profile": ProfilePanel(*shared),
            "Recipe": RecipePanel(*shared),
        }
        pages = {name: panel.widget for name, panel in self._panels.items()} | {"Search": self.search.widget}
        self._tabs = widgets.Tab(list(pages.values()), titles=list(pages))
        self._tabs.observe(notice.guarded(self._draw_tab), "selected_index")
        self._header.reports_width = True
        self._header.observe(notice.guarded(self._draw_tab), "is_narrow")
        self._header.layout.flex = "1 1 400px"
        top = toolbar(self._header, self._measure, self._undo, self._reset)
        top.layout.align_items = "flex-start"
        self.widget = widgets.VBox([top, self.progress.widget, notice, self._tabs, self._changes])
        self.widget.add_class("wb-explorer")
        self._draw()

    @property
    def report(self) -> Report:
        """Of the plan that is shown."""
        return self._what_if.current.report

    @property
    def recipe(self) -> Recipe:
        """Every choice of the plan that is shown."""
        return self.report.recipe

    @property
    def fused(self) -> Fused:
        """The function, held to the plan that is shown."""
        return self._what_if.fused

    def flip(self, key: str) -> None:
        """Fuse what is separate, or separate what is fused. `key` is one of `report.decisions.key`."""
        self._selection.decision = key
        self._change(self._what_if.flip, key)

    def choose(self, entries: Mapping[str, Choice | None]) -> None:
        """Set entries of the recipe, such as `{"12/interleave": 2}`. `None` leaves one to the planner."""
        self._change(self._what_if.choose, entries)

    def limit_memory(self, budget: int | str | None) -> None:
        """Plan within this many bytes, or a size such as "10 MB", or without a budget."""
        self._change(self._what_if.limit_memory, budget)

    def pick(self, trial: int) -> None:
        """Show the plan of one of the search's trials."""
        self._change(self.search.adopt, trial)

    def undo(self) -> None:
        self._change(self._what_if.undo)

    def reset(self) -> None:
        self._change(self._what_if.reset)

    def measure(self) -> None:
        """Time and check the whole plan, beside eager NumPy and the first plan, and each of its kernels."""
        self._measure.description, self._measure.disabled = "Measuring…", True
        try:
            self._change(self._measure_alone)
        finally:
            self._measure.description = "Measure"
            self._enable_buttons()

    def _change(self, change: Callable[..., None], *arguments: Any) -> None:
        self._require_idle()
        with self.progress.showing("Planning…"):
            try:
                change(*arguments)
            finally:
                self._draw()  # a measurement may fail after its profile has succeeded

    def _measure_alone(self) -> None:
        self.search.stop_others()
        self._what_if.measure(lambda stage: self.progress.say(f"{stage}…"))

    def _require_idle(self) -> None:
        self.search.require_idle()
        self.progress.require_idle()

    def _ask(self, change: Callable[[Any], None], request: Any) -> None:
        """For a control. Under a budget a change may take many plans, so it can be cancelled."""
        if self._what_if.current.options.memory_budget is None:
            change(request)
        else:
            self._require_idle()
            self.progress.start(functools.partial(change, request))

    def _ask_for_budget(self, budget: int | str | None) -> None:
        self._require_idle()
        self.progress.start(functools.partial(self.limit_memory, budget))

    def _follow(self, action: str, value: str) -> None:
        with self._notice.reporting():
            match action:
                case "kernel":
                    self._selection.kernel = value
                    self._open("Source")
                case "decisions of":
                    self._decisions.clear_filters(text=value)
                    self._open("Decisions")
                case "decision" if any(decision.key == value for decision in self.report.plan.decisions):
                    self._selection.decision = value
                    self._decisions.clear_filters()
                    self._open("Decisions")
                case "decision":
                    self._selection.kernel = Key(value).subject
                    self._open("Mappings")
                case "flip":
                    self._ask(self.flip, value)
                case "choose":
                    self._ask(self.choose, dict([json.loads(value)]))
                case "trial":
                    self._ask(self.pick, int(value))
                case _:
                    raise ValueError(f"no link has the action {action!r}")

    def _open(self, title: str) -> None:
        self._tabs.selected_index = self._tabs.titles.index(title)
        self._draw_tab()

    def _draw(self) -> None:
        self._header.show(self._headline())
        self._enable_buttons()
        self._changes.show(self._latest_change())
        self._memory.show_budget()
        self._draw_tab()

    def _draw_tab(self) -> None:
        """Only what is in view is drawn, which keeps a large model quick."""
        self._selection.is_narrow = self.search.is_narrow = self._header.is_narrow
        kernels = kernels_of(self.report)
        if self._selection.kernel is None and kernels:
            self._selection.kernel = max(kernels, key=lambda key: kernels[key].estimated_seconds)
        if panel := self._panels.get(self._tabs.titles[self._tabs.selected_index or 0]):
            panel.refresh()
        else:
            self.search.refresh()

    def _enable_buttons(self) -> None:
        is_busy, what_if = self.search.is_running or self.progress.is_running, self._what_if
        self._measure.disabled = is_busy
        self._undo.disabled = is_busy or what_if.previous is None
        self._reset.disabled = is_busy or what_if.current is what_if.first

    def _headline(self) -> Markup:
        current, first = self._what_if.current, self._what_if.first
        measured = comparison_facts(current.comparison) if current.comparison else Markup()
        return (
            summary(current.report, first.report) + measured + requests_html(first.options, current.options)
        )

    def _latest_change(self) -> Markup:
        current, previous = self._what_if.current, self._what_if.previous
        if previous is None or current is self._what_if.first:
            return Markup()
        gone = ", ".join(current.released)
        released = note(f"No longer applies, and is left to the planner: {gone}.") if gone else Markup()
        return released + changes_html(previous.report, current.report)

    def static(self) -> View:
        """What batch runs and exported pages show in place of the widgets."""
        current = self._what_if.current
        return view(
            self._headline(),
            *report_sections(current.report),
            memory_figure(current.report).as_html("Memory over the plan's steps"),
            peak_table(current.report),
            self._latest_change(),
            Markup(profile_html(current.profile)) if current.profile else "",
            Markup(search_html(self.search.result)) if self.search.result else "",
        )

    def __repr__(self) -> str:
        return repr(self.report)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return live_or_static(self.widget, self.static(), repr(self))
