"""Loads a user's own workload from `file.py:function`."""

import hashlib
import importlib.util
import inspect
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from workbench.errors import WorkbenchError
from workbench.spelling import suggestion
from workbench.workloads.workload import Draw, Workload


def load(path: Path, name: str) -> Workload:
    """The function `name`, with the arguments that `NAME_inputs` or `inputs` in the same file returns."""
    module = _module(path)
    function = getattr(module, name, None)
    if not callable(function):
        defined = [key for key, value in vars(module).items() if callable(value) and key[0] != "_"]
        raise WorkbenchError(f"{path} has no function {name!r}. {suggestion(name, defined)}")
    maker = getattr(module, f"{name}_inputs", None) or getattr(module, "inputs", None)
    if not callable(maker):
        raise WorkbenchError(
            f"{path} does not say what to call {name} with. Add a function that returns its arguments:\n\n"
            f"def {name}_inputs(rng):\n    return (rng.standard_normal((1024, 1024), dtype=np.float32),)"
        )
    parameters = inspect.signature(maker).parameters

    def draw(source: Draw) -> tuple[Any, ...]:
        generator = [source.rng] if set(parameters) - {"scale"} else []
        made = maker(*generator, **({"scale": source.scale} if "scale" in parameters else {}))
        if isinstance(made, np.ndarray):
            return (made,)
        if not isinstance(made, tuple | list):
            raise WorkbenchError(
                f"{maker.__name__} in {path} must return a tuple of arguments, not {type(made).__name__}"
            )
        return tuple(made)

    # The file may have decorated it with `wb.fuse` already, and the reference must be eager.
    return Workload(f"{path.name}:{name}", "user", eager(function), draw, path.resolve())


def eager(function: Any) -> Any:
    """The Python function behind a `Fused`; anything else as it is."""
    return getattr(function, "__wrapped__", function) if hasattr(function, "explain") else function


def _module(path: Path) -> ModuleType:
    if not path.is_file():
        raise WorkbenchError(f"There is no file {path}")
    name = f"workload_{hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path.resolve())
    if spec is None:
        raise WorkbenchError(f"{path} is not a Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    folder = str(path.resolve().parent)
    sys.path.insert(0, folder)  # as for a script, its neighbours can be imported
    try:
        # Compiled by hand, since the import system would leave a __pycache__ inside an archived run.
        exec(compile(path.read_bytes(), str(path.resolve()), "exec"), vars(module))
    except Exception as error:
        raise WorkbenchError(f"{path} could not be loaded: {type(error).__name__}: {error}") from error
    finally:
        sys.path.remove(folder)
    return module
