"""A live search. It runs in a thread, so that the notebook still hears the stop button."""

import threading
import time
from collections.abc import Callable
from weakref import WeakKeyDictionary

import ipywidgets as widgets  # type: ignore[import-untyped]
from IPython.core.getipython import get_ipython
from markupsafe import Markup

from workbench.errors import WorkbenchError
from workbench.fused import options_of, with_options
from workbench.searching import Search, SearchResult, Trial
from workbench.searching.driver import MOST_TRIALS
from workbench.searching.what_if import Scenario, WhatIf
from workbench.views.explorer.parts import Notice, Pane, labelled, toolbar
from workbench.views.markup import note, tag
from workbench.views.searches import search_html

#: Drawing takes a core from the search, so it gets at most one part in this many of the time.
_DRAWING_SHARE = 4


#: The panels whose search is running, in any explorer of this process.
_RUNNING: set["SearchPanel"] = set()


def _running_cell() -> str | None:
    """Its id, where the notebook tells the kernel."""
    kernel = getattr(get_ipython(), "kernel", None)
    cell: str | None = kernel and kernel.get_parent().get("metadata", {}).get("cellId")
    return cell


def stop_searches_of_this_cell() -> None:
    """Running a cell again takes its explorer off the screen, and the Stop button with it."""
    for panel in list(_RUNNING):
        if panel.cell == _running_cell():
            panel.stop()


class SearchPanel:
    def __init__(
        self,
        what_if: WhatIf,
        follow: Callable[[str, str], None],
        on_change: Callable[[], None],
        require_no_planning: Callable[[], None],
    ) -> None:
        self._what_if, self._on_change, self._require_no_planning = what_if, on_change, require_no_planning
        self.cell = _running_cell()
        self._picked: WeakKeyDictionary[Scenario, int] = WeakKeyDictionary()  # the trial behind each
        self._drawn: tuple[SearchResult, int | None, bool] | None = None
        self.is_narrow = False
        self.result: SearchResult | None = None
        self.is_running = False
        self._search: Search | None = None
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._failure: BaseException | None = None
        self._next_drawing = 0.0

        self._notice, self._latest, self._pane = Notice(), Pane(), Pane(follow)
        self._budget = labelled(widgets.BoundedIntText, "trials", "130px", value=16, min=1, max=MOST_TRIALS)
        objectives = [("measured time", "time")] * what_if.can_run + [("estimate", "estimate")]
        self._objective = labelled(widgets.Dropdown, "minimize", options=objectives)
        self._progress = widgets.IntProgress(layout={"width": "140px"})
        button = self._notice.button
        self._start = button("Start", "Search afresh from the plan that is shown", self.start, "primary")
        self._halt = button("Stop", "Stop after the trial that is running", self.stop)
        self._resume = button("Resume", "Go on with the last search", self.resume)
        controls = toolbar(
            self._start, self._halt, self._resume, self._budget, self._objective, self._progress
        )
        self.widget = widgets.VBox([controls, self._notice, self._latest, self._pane])
        untimed = "" if what_if.can_run else " Without arrays on the target, it can only go by estimates."
        self._pane.show(
            note("A search starts from the plan that is shown, and keeps to its memory budget.", untimed)
        )
        self._set_running(False)

    def start(self, budget: int | None = None) -> None:
        self._make_way()
        options = self._what_if.current.options
        fused = with_options(
            self._what_if.original, recipe=options.recipe, memory_budget=options.memory_budget
        )
        args, kwargs = self._what_if.args, self._what_if.kwargs
        self._search = Search(fused, args, objective=self._objective.value, kwargs=kwargs)
        self.result, self._progress.value = None, 0
        self._picked.clear()
        self._pane.show(note("Compiling and checking the plan to start from…"))
        self._launch(self._search, budget)

    def resume(self, budget: int | None = None) -> None:
        """A search that has spent its budget gets as many trials again."""
        self._make_way()
        if self._search is None:
            raise WorkbenchError("There is no search to resume.")
        if budget is None and self._progress.value >= self._budget.value:
            budget = self._progress.value + self._budget.value
        self._launch(self._search, budget)

    def stop(self) -> None:
        self._stop.set()

    def stop_others(self) -> None:
        """And wait for them, since another explorer's search would disturb any timing here."""
        for other in _RUNNING - {self}:
            other.stop()
            if other._thread:
                other._thread.join()

    def wait(self) -> SearchResult:
        """Until the search ends. Raises what it raised, and an interrupt stops it."""
        try:
            if self._thread:
                self._thread.join()
        finally:
            self.stop()
        if self._failure:
            raise self._failure
        if self.result is None:
            raise WorkbenchError("No search has been started.")
        return self.result

    def require_idle(self) -> None:
        if self.is_running:
            raise WorkbenchError(
                "A search is running, and other work would disturb its timings. Stop it first."
            )

    def adopt(self, trial: int) -> None:
        """Make a trial's plan the current one."""
        if self.result is None:
            raise WorkbenchError("No search has been started.")
        options = options_of(self.result.fused_for(trial))
        self._what_if.adopt(options.recipe, options.memory_budget)
        self._picked[self._what_if.current] = trial

    def refresh(self) -> None:
        if self.result and not self.is_running:
            self._draw(self.result)

    def _draw(self, result: SearchResult) -> None:
        picked = self._picked.get(self._what_if.current)
        if self._drawn != (result, picked, self.is_narrow):
            self._pane.show(
                Markup(search_html(result, can_pick=True, picked=picked, is_narrow=self.is_narrow))
            )
            self._drawn = result, picked, self.is_narrow

    def _make_way(self) -> None:
        self.require_idle()
        self._require_no_planning()
        self._what_if.traced_again()
        self.stop_others()

    def _launch(self, search: Search, budget: int | None) -> None:
        if budget is not None:
            self._budget.value = budget
        self._progress.max, self._failure = self._budget.value, None
        self._stop.clear()
        self._set_running(True)
        _RUNNING.add(self)
        self._on_change()
        self._thread = threading.Thread(target=self._run, args=(search, self._budget.value), daemon=True)
        self._thread.start()

    def _run(self, search: Search, budget: int) -> None:
        def on_trial(trial: Trial) -> None:
            self.result, self._progress.value = search.result(), trial.number
            self._latest.show(tag("div", str(trial), classes="wb-mono wb-clipped"))
            if (began := time.monotonic()) >= self._next_drawing:
                self._pane.show(
                    Markup(search_html(self.result, with_summary=False, is_narrow=self.is_narrow))
                )
                self._next_drawing = began + _DRAWING_SHARE * (time.monotonic() - began)

        try:
            with self._notice.reporting():
                try:
                    self.result = search.run(budget, on_trial=on_trial, stop=self._stop)
                    self._draw(self.result)
                except BaseException as failure:
                    self._failure = failure
                    raise
        finally:
            _RUNNING.discard(self)
            self._latest.show()
            self._set_running(False)
            self._on_change()

    def _set_running(self, is_running: bool) -> None:
        self.is_running = self._start.disabled = self._budget.disabled = self._objective.disabled = is_running
        self._halt.disabled = not is_running
        self._resume.disabled = is_running or self._search is None
        self._progress.layout.visibility = "hidden" if self._search is None else "visible"
