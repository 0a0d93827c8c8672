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
from workbench.evidence.workloads import dependencies
from workbench.evidence.workloads.importing import MODULE_PREFIX, fresh_imports
from workbench.evidence.workloads.workload import Draw, Workload
from workbench.fused import function_of
from workbench.spelling import suggestion


def load(path: Path, name: str) -> Workload:
    """The function `name`, with the arguments that `NAME_inputs` or `inputs` in the same file returns."""
    module, needed = _execute(path)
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
    parameters = list(inspect.signature(maker).parameters)
    takes_scale = "scale" in parameters
    generator_name = next((parameter for parameter in parameters if parameter != "scale"), None)

    def draw(source: Draw) -> tuple[Any, ...]:
        keywords: dict[str, Any] = {"scale": source.scale} if takes_scale else {}
        if generator_name and generator_name != parameters[0]:
            keywords[generator_name] = source.rng
        made = maker(*([source.rng] if parameters[:1] == [generator_name] else []), **keywords)
        if isinstance(made, np.ndarray):
            return (made,)
        if not isinstance(made, tuple | list):
            raise WorkbenchError(
                f"{maker.__name__} in {path} must return a tuple of arguments, not {type(made).__name__}"
            )
        return tuple(made)

    return Workload(
        f"{path.name}:{name}",
        "user",
        function_of(function),  # the reference must be eager, even if the file has fused it
        draw,
        path.resolve(),
        needed,
        takes_scale=takes_scale,
    )


def _execute(path: Path) -> tuple[ModuleType, dependencies.Dependencies]:
    if not path.is_file():
        raise WorkbenchError(f"There is no file {path}")
    name = f"{MODULE_PREFIX}{hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path.resolve())
    if spec is None:
        raise WorkbenchError(f"{path} is not a Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    source = path.read_bytes()
    needed = dependencies.record(path.resolve(), source)
    try:
        with fresh_imports(path.resolve().parent):
            # Compiled here, so that the bytes which run are the ones which were recorded.
            exec(compile(source, str(path.resolve()), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise WorkbenchError(f"{path} could not be loaded: {type(error).__name__}: {error}") from error
    return module, needed
