"""The archive's browser: a list of runs to filter, above the one that is selected."""

from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]
from markupsafe import Markup

from workbench.evidence.archive import Archive
from workbench.views.explorer.parts import Notice, Pane, labelled, live_or_static
from workbench.views.markup import View, view
from workbench.views.runs import describe_run, run_details, runs_table


class ArchiveBrowser:
    def __init__(self, archive: Archive) -> None:
        self._runs = sorted(archive, key=lambda run: str(run.manifest.get("started", "")), reverse=True)
        self._selected = self._runs[0] if self._runs else None
        self._notice, self._list, self._details = Notice(), Pane(self._follow), Pane()
        self._filter = labelled(widgets.Text, "", "320px", placeholder="filter by name or parameter")
        self._filter.observe(self._notice.guarded(lambda: self._list.show(self._table())), "value")
        self.widget = widgets.VBox([self._filter, self._notice, self._list, self._details])
        self._draw()

    def _table(self) -> Markup:
        words = self._filter.value.lower().split()
        runs = [run for run in self._runs if all(word in describe_run(run).lower() for word in words)]
        return runs_table(runs, self._selected.id if self._selected else None)

    def _selection(self) -> Markup:
        return run_details(self._selected) if self._selected else Markup()

    def _draw(self) -> None:
        self._list.show(self._table())
        self._details.show(self._selection())

    def _follow(self, action: str, value: str) -> None:
        with self._notice.reporting():
            self._selected = next(run for run in self._runs if run.id == value)
            self._draw()

    def static(self) -> View:
        return view(self._table(), self._selection())

    def __repr__(self) -> str:
        return f"<a browser of {len(self._runs)} runs>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return live_or_static(self.widget, self.static(), repr(self))
