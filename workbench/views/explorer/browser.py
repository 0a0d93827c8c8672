"""The archive's browser: a list of runs to filter, above the one that is selected."""

from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]
from markupsafe import Markup

from workbench.evidence.archive import Archive
from workbench.evidence.archive.filtering import matches, searchable
from workbench.evidence.archive.findings import read_finding
from workbench.evidence.archive.histories import find_histories
from workbench.views.explorer.parts import Notice, Pane, labelled, live_or_static
from workbench.views.markup import View, view
from workbench.views.runs import run_details, runs_table


class ArchiveBrowser:
    def __init__(self, archive: Archive) -> None:
        self._root = archive.path.expanduser()
        self._findings = sorted(map(read_finding, archive), key=lambda finding: finding.started)[::-1]
        histories = find_histories(self._findings)
        self._history_of = {finding.run: history for history in histories for finding in history.findings}
        self._selected = self._findings[0] if self._findings else None
        self._notice, self._list, self._details = Notice(), Pane(self._follow), Pane()
        self._filter = labelled(widgets.Text, "", "320px", placeholder="Filter: softmax budget=32 missed")
        self._filter.observe(self._notice.guarded(lambda: self._list.show(self._table())), "value")
        self.widget = widgets.VBox([self._filter, self._notice, self._list, self._details])
        self._draw()

    def _table(self) -> Markup:
        found = [finding for finding in self._findings if matches(self._filter.value, searchable(finding))]
        return runs_table(self._root, found, self._selected.run if self._selected else None)

    def _selection(self) -> Markup:
        if self._selected is None:
            return Markup()
        return run_details(self._selected, self._history_of.get(self._selected.run))

    def _draw(self) -> None:
        self._list.show(self._table())
        self._details.show(self._selection())

    def _follow(self, action: str, value: str) -> None:
        with self._notice.reporting():
            self._selected = next(each for each in self._findings if each.run.name_in(self._root) == value)
            self._draw()

    def static(self) -> View:
        return view(self._table(), self._selection())

    def __repr__(self) -> str:
        return f"<a browser of {len(self._findings)} runs>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return live_or_static(self.widget, self.static(), repr(self))
