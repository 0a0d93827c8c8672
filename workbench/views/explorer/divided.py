"""What `explore` shows of a function that runs in parts: the whole call, which leads into each part."""

from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from workbench.evidence.calls import explain_on_copies
from workbench.fused import Fused, options_of, with_options
from workbench.searching.what_if import WhatIf
from workbench.views.calls import call_sections
from workbench.views.explorer.app import Explorer
from workbench.views.explorer.parts import Notice, Pane, live_or_static
from workbench.views.markup import View, note, tag, view

_NOTE = "This function runs in parts, so it was called once, on copies of its arguments, to find them."


class DividedExplorer:
    def __init__(self, fused: Fused, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self._fused = fused
        self.call = explain_on_copies(fused, args, kwargs)
        self._explorers: dict[int, Explorer] = {}
        self._notice, self._heading, whole = Notice(), Pane(), Pane(self._follow)
        whole.show(note(_NOTE, " Click a part or one of its lines to open it."), *call_sections(self.call))
        self._opened = widgets.VBox()
        self.widget = widgets.VBox([whole, self._notice, self._heading, self._opened])

    def part(self, number: int) -> Explorer:
        """Open the explorer of `call.parts[number]`. It keeps its changes when another is opened."""
        number = range(len(self.call.parts))[number]
        if number not in self._explorers:
            self._explorers[number] = Explorer(WhatIf(*self.call.parts[number], {}))
        self._heading.show(tag("b", "Part ", self.call.compiled[number].name))
        self._opened.children = [self._explorers[number].widget]
        return self._explorers[number]

    @property
    def fused(self) -> Fused:
        """The function, with each part that has been opened held to the plan that it shows."""
        shown = {self.call.compiled[at].name: each.recipe for at, each in self._explorers.items()}
        recipes = dict(options_of(self._fused).part_recipes) | shown
        return with_options(self._fused, part_recipes=tuple(recipes.items()))

    def _follow(self, action: str, value: str) -> None:
        with self._notice.reporting():
            self.part(int(value))

    def static(self) -> View:
        return view(note(_NOTE), *call_sections(self.call))

    def __repr__(self) -> str:
        return repr(self.call)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return live_or_static(self.widget, self.static(), repr(self))
