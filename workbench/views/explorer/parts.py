"""What all of the explorer's panels are made of."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import resources
from typing import Any

import anywidget
import ipywidgets as widgets  # type: ignore[import-untyped]
import traitlets

from workbench.errors import WorkbenchError
from workbench.views.code import listing
from workbench.views.markup import folded, stylesheet, tag


class Pane(anywidget.AnyWidget):
    """HTML whose links call `follow(action, value)`."""

    _esm = resources.files(__package__).joinpath("pane.js").read_text("utf-8")
    _css = stylesheet()
    value = traitlets.Unicode().tag(sync=True)
    #: With `reports_width`, the browser says here whether the explorer around this pane is narrow.
    is_narrow = traitlets.Bool(False).tag(sync=True)
    reports_width = traitlets.Bool(False).tag(sync=True)

    def __init__(self, follow: Callable[[str, str], None] | None = None) -> None:
        super().__init__()
        self._follow = follow
        self.on_msg(self._on_click)

    def show(self, *parts: object) -> None:
        self.value = str(tag("div", *parts))

    def _on_click(self, widget: object, message: dict[str, str], buffers: object) -> None:
        try:
            if self._follow:
                self._follow(message["action"], message["value"])
        finally:
            self.send("done")


class Notice(Pane):
    """Where failures appear. Left to itself, a widget's exception goes only to a log that few people open."""

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A refusal is an answer. Anything else is a fault, whose traceback is folded away."""
        self.show()
        try:
            yield
        except WorkbenchError as refusal:
            self.show(tag("div", str(refusal), classes="wb-refusal", role="alert"))
        except KeyboardInterrupt:
            self.show(tag("div", "Interrupted.", classes="wb-refusal", role="alert"))
        except Exception as fault:
            details = folded("Details for a bug report", listing([tag("div", traceback.format_exc())]))
            message = f"That failed with {type(fault).__name__}: {fault}"
            self.show(tag("div", message, details, classes="wb-refusal", role="alert"))

    def guarded(self, action: Callable[[], object]) -> Callable[[Any], None]:
        """`action` as a widget's callback."""

        def callback(_: Any) -> None:
            with self.reporting():
                action()

        return callback

    def button(self, label: str, tooltip: str, action: Callable[[], object], style: str = "") -> Any:
        layout = {"width": "auto", "min_width": "72px"}
        button = widgets.Button(description=label, tooltip=tooltip, button_style=style, layout=layout)
        button.on_click(self.guarded(action))
        return button


def live_or_static(widget: Any, static: str, text: str) -> dict[str, Any]:
    """What a notebook stores. Where there is no kernel behind it, a viewer falls back on the static form."""
    return {**widget._repr_mimebundle_(), "text/html": str(static), "text/plain": text}


def toolbar(*controls: Any) -> Any:
    return widgets.HBox(controls, layout={"flex_flow": "row wrap", "align_items": "center"})


def labelled(kind: Any, label: str, width: str = "auto", **options: Any) -> Any:
    """A control whose label is never cut short."""
    layout = {"width": width, "max_width": "calc(100% - 4px)"}
    return kind(description=label, style={"description_width": "initial"}, layout=layout, **options)
