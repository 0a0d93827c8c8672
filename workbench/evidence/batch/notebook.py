"""The notebook's side of a batch run: `start` in the cell after the parameters, `finish` in the last."""

import atexit
import os
import sys
from pathlib import Path
from typing import Any

from workbench.errors import WorkbenchError
from workbench.evidence.archive import Run, layout
from workbench.evidence.archive.writing import begin
from workbench.evidence.batch.parameters import literal_assignments, validate
from workbench.evidence.gates import describe_gate
from workbench.evidence.workloads.dependencies import loaded
from workbench.evidence.workloads.importing import users_modules

#: Names the folder that `workbench run` has prepared, and will seal once it has the executed notebook.
RUN_VARIABLE = "_WORKBENCH_RUN"
#: The parameter that says where runs go. It describes this machine, so no manifest holds it.
ARTIFACTS = "artifacts"

_INJECTED_CELL = "# Parameters\n"


class NotebookRun(Run):
    """A run inside a notebook's kernel.

    It is *managed* if `workbench run` started the kernel and will seal the run, and *batch* if nobody is
    watching the cells, as under plain papermill too.
    """

    def __init__(self, folder: Path, is_managed: bool, is_batch: bool) -> None:
        super().__init__(folder)
        self._is_managed, self._is_batch = is_managed, is_batch
        self._earlier_error = getattr(sys, "last_value", None)
        atexit.register(self._abandon)
        self._watch_imports()

    def finish(self, error: str | None = None) -> None:
        shown = getattr(sys, "last_value", None)
        if error is None and self._is_batch and shown is not self._earlier_error:
            # An Output widget shows an exception and lets the notebook go on.
            raise WorkbenchError(f"An earlier cell failed: {type(shown).__name__}: {shown}")
        if error is None:
            for gate in self.gates:
                print(describe_gate(gate))
        self._watch_imports()
        if self._is_managed:
            self._stop_writing()
        else:
            super().finish(error)
            print(f"Archived as {self.folder.name}")

    def _watch_imports(self) -> None:
        """In a kernel that runs nothing else, all of the user's code and workloads are this experiment's."""
        if self._is_managed:
            for record in loaded:
                self._watcher.add_workload(record)
            for file in users_modules().values():
                self.watch(Path(file))

    def _abandon(self) -> None:
        """Seal as failed a run whose kernel exits before `finish`."""
        if not self.is_finished and not self._is_managed and self.folder.exists():
            shown = getattr(sys, "last_value", None)
            super().finish(
                f"{type(shown).__name__}: {shown}" if shown else "The notebook ended before `finish`"
            )


def start(experiment: str, namespace: dict[str, Any]) -> Run:
    """Validate the notebook's parameters and begin its run: `run = start("peers", globals())`.

    The cell tagged `parameters` holds only `name = literal` lines. Their values in `namespace` are replaced
    by validated ones. This works alike under `workbench run`, plain papermill and JupyterLab.
    """
    defaults: dict[str, Any] = {}
    injected: dict[str, Any] = {}
    for source in namespace.get("In", ()):
        values = literal_assignments(source)
        if source.startswith(_INJECTED_CELL) and defaults:
            if values is None:
                raise WorkbenchError(
                    f"Parameters must be finite numbers, text or lists with plain names:\n{source}"
                )
            injected |= values
        else:
            defaults |= values or {}
    parameters = validate(
        defaults, injected | {name: namespace[name] for name in defaults if name in namespace}
    )
    namespace.update(parameters)
    root = Path(parameters.pop(ARTIFACTS, layout.DEFAULT_ROOT)).expanduser()
    prepared = os.environ.pop(RUN_VARIABLE, None)
    folder = Path(prepared) if prepared else begin(root, experiment, parameters)
    return NotebookRun(folder, is_managed=bool(prepared), is_batch=bool(prepared or injected))
