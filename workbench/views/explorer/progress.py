"""Says what the explorer is working on. Fitting a budget runs in a thread, so that Cancel is heard."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import ipywidgets as widgets  # type: ignore[import-untyped]

from workbench.decisions.ledger import describe_bytes
from workbench.errors import WorkbenchError
from workbench.views.explorer.parts import Notice, Pane, toolbar
from workbench.views.markup import tag
from workbench.views.style import counted


class Progress:
    def __init__(self, notice: Notice, on_change: Callable[[], None]) -> None:
        self._notice, self._on_change = notice, on_change
        self.is_running = False
        self._thread: threading.Thread | None = None
        self._cancelled = threading.Event()
        self._peaks: list[int] = []
        self._status = Pane()
        self._status.layout.width = "auto"
        # Not one of the notice's buttons: a late click would wipe out the answer that has just come.
        self._cancel = widgets.Button(description="Cancel", tooltip="Keep the plan that is shown")
        self._cancel.on_click(lambda _: self.cancel())
        self.widget = toolbar(self._status, self._cancel)
        self.widget.layout.display = self._cancel.layout.display = "none"

    def say(self, text: str) -> None:
        self._status.show(tag("span", text, role="status", classes="wb-status"))

    @contextmanager
    def showing(self, text: str) -> Iterator[None]:
        self._peaks = []
        self.say(text)
        self.widget.layout.display = None
        try:
            yield
        finally:
            self.widget.layout.display = "none"

    def tried(self, peak_bytes: int) -> None:
        """One more plan on the way to a budget. Raises if Cancel was pressed."""
        if self._cancelled.is_set():
            raise WorkbenchError("Cancelled. The plan is as it was.")
        self._peaks.append(peak_bytes)
        tried, least = counted(len(self._peaks), "plan"), describe_bytes(min(self._peaks))
        self.say(f"Fitting the budget: {tried} tried, and the least peak so far is {least}…")

    def start(self, work: Callable[[], None]) -> None:
        self._set_running(True)
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        if self.is_running:
            self._cancelled.set()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def require_idle(self) -> None:
        if self.is_running and threading.current_thread() is not self._thread:
            raise WorkbenchError("A plan is being made. Wait for it, or press Cancel.")

    def _run(self, work: Callable[[], None]) -> None:
        try:
            with self._notice.reporting():
                work()
        finally:
            self._set_running(False)

    def _set_running(self, is_running: bool) -> None:
        self.is_running = is_running
        self._cancelled.clear()
        self._cancel.layout.display = None if is_running else "none"
        self._on_change()
