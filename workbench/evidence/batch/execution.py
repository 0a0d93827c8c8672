"""Executes an experiment with papermill and seals its run, however the notebook ends."""

import json
import logging
import os
import re
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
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
    """Run it, and return the sealed run, complete or failed.

    What the notebook prints goes to `progress` as it comes.
    """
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
    """Executes the notebook, and returns its error if it had one."""
    # Or ipykernel 6.29 warns, here and in the kernel, about a debugger that nobody will attach.
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
    kernel_groups: list[int] = []
    is_interrupted = False

    def interrupt() -> None:
        nonlocal is_interrupted
        is_interrupted = True
        for group in kernel_groups:
            with suppress(ProcessLookupError):
                os.killpg(group, signal.SIGKILL)

    class ThisInterpreter(AsyncKernelManager):
        """Starts the Python that runs us, whatever kernels the user has registered."""

        def __init__(self, **options: Any) -> None:
            super().__init__(**options, kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))

        async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
            await super().start_kernel(
                **options | {"env": os.environ | {RUN_VARIABLE: str(folder.resolve())}}
            )
            kernel_groups.append(self.provisioner.pid)  # type: ignore[union-attr]  # it leads its own group
            if is_interrupted:
                interrupt()

    # Raised inside papermill's event loop, KeyboardInterrupt would strand tasks that each print a traceback.
    with _on_ctrl_c(interrupt):
        error = _run_papermill(notebook, executed, parameters, ThisInterpreter, progress)
    if is_interrupted:
        raise KeyboardInterrupt
    return error


@contextmanager
def _on_ctrl_c(action: Callable[[], None]) -> Iterator[None]:
    """Call `action` wherever Ctrl-C would have raised KeyboardInterrupt."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: action())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _run_papermill(
    notebook: Path,
    executed: Path,
    parameters: dict[str, Any],
    kernel_manager: type[AsyncKernelManager],
    progress: TextIO | None,
) -> str | None:
    logging.getLogger("papermill").setLevel(logging.CRITICAL)  # its errors come back as exceptions too
    try:
        result = papermill.execute_notebook(
            # Papermill takes both paths for format strings.
            *(str(path).replace("{", "{{").replace("}", "}}") for path in (notebook, executed)),
            parameters,
            kernel_name="python3",
            language="python",
            kernel_manager_class=kernel_manager,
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
    """Store the executed notebook without paths or host names. Returns the first error in its outputs."""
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
