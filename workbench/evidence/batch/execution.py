"""Executes an experiment with papermill and seals its run, however the notebook ends."""

import json
import logging
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TextIO

import papermill  # type: ignore[import-untyped]
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager

from workbench.errors import ArchiveError
from workbench.evidence.archive import StoredRun, layout
from workbench.evidence.archive.privacy import anonymous
from workbench.evidence.archive.writing import begin, seal
from workbench.evidence.batch.catalogue import Experiment
from workbench.evidence.batch.notebook import ARTIFACTS, RUN_VARIABLE
from workbench.evidence.batch.parameters import validate

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def run_experiment(
    experiment: Experiment,
    given: Mapping[str, Any],
    root: Path,
    progress: TextIO | None = None,
    sweep_fields: layout.Json | None = None,
) -> StoredRun:
    """The sealed run, complete or failed. What the notebook prints goes to `progress` as it comes."""
    parameters = validate(experiment.defaults, given)
    parameters.pop(ARTIFACTS, None)
    folder = begin(root, experiment.target, parameters, sweep_fields)
    try:
        with tempfile.TemporaryDirectory(prefix="workbench-") as scratch:
            executed = Path(scratch, layout.NOTEBOOK)
            try:
                error = _execute(experiment.path, executed, parameters, folder, progress)
            finally:
                swallowed = _keep_notebook(executed, folder)
    except BaseException as interruption:
        seal(folder, f"{type(interruption).__name__}: {interruption}".rstrip(": "))
        raise
    try:
        return StoredRun(seal(folder, error or swallowed))
    except OSError as fault:
        raise ArchiveError(f"{folder} could not be sealed and stays unfinished: {fault.strerror}") from None


def _execute(
    notebook: Path, executed: Path, parameters: dict[str, Any], folder: Path, progress: TextIO | None
) -> str | None:
    """The notebook's error, if it had one."""

    class ThisInterpreter(AsyncKernelManager):
        """Starts the Python that runs us, whatever kernels the user has registered."""

        def __init__(self, **options: Any) -> None:
            super().__init__(**options, kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))

        async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
            await super().start_kernel(
                **options | {"env": os.environ | {RUN_VARIABLE: str(folder.resolve())}}
            )

    logging.getLogger("papermill").setLevel(logging.ERROR)
    try:
        result = papermill.execute_notebook(
            str(notebook),
            str(executed),
            parameters,
            kernel_name="python3",
            language="python",
            kernel_manager_class=ThisInterpreter,
            extra_arguments=["--HistoryManager.hist_file=:memory:", "--log-level=ERROR"],
            progress_bar=False,
            request_save_on_cell_execute=False,
            autosave_cell_every=0,  # a save in the middle of a cell would disturb its timings
            stdout_file=progress,
            stderr_file=progress,
        )
    except papermill.PapermillExecutionError as error:
        return f"{error.ename}: {error.evalue}"
    except RuntimeError as error:  # the kernel died, or never started
        return f"{type(error).__name__}: {error}"
    # Papermill takes `sys.exit(0)` for success, though the remaining cells never ran.
    if any(cell.metadata.get("papermill", {}).get("status") != "completed" for cell in result.cells):
        return "The notebook stopped before its last cell"
    return None


def _keep_notebook(executed: Path, folder: Path) -> str | None:
    """Store the notebook without what describes this machine. Returns an error that it shows, if any."""
    if not executed.is_file():
        return None
    notebook = json.loads(executed.read_bytes())
    errors = [f"{output['ename']}: {output['evalue']}" for output in _errors(notebook)]
    for output in _errors(notebook):
        output["traceback"] = [_COLOUR_CODE.sub("", line) for line in output["traceback"]]
    notebook["metadata"] = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
    }
    for cell in notebook["cells"]:
        cell["metadata"] = {"tags": tags} if (tags := cell["metadata"].get("tags")) else {}
    layout.write_bytes(folder / layout.NOTEBOOK, json.dumps(anonymous(notebook), indent=1).encode() + b"\n")
    return errors[0] if errors else None


def _errors(node: Any) -> Iterator[dict[str, Any]]:
    """Error outputs anywhere in a notebook, the state of its Output widgets included."""
    if isinstance(node, dict) and node.get("output_type") == "error":
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _errors(child)
