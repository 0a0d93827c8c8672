"""Lets a workload's file import its neighbours as a script does, and as they are on disk now."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from workbench.evidence.workloads import dependencies

#: Starts the module name of a workload's own file.
MODULE_PREFIX = "workbench_workload_"


def module_files() -> dict[str, str]:
    """The file of each imported module that has one."""
    # `getattr` would make a lazy module load.
    files = {
        name: getattr(module, "__dict__", {}).get("__file__") for name, module in sys.modules.copy().items()
    }
    return {name: file for name, file in files.items() if isinstance(file, str) and os.path.isabs(file)}


def users_modules() -> dict[str, str]:
    """The file of each imported module whose whole package is the user's own, and is pure Python."""
    files = {
        name: file for name, file in module_files().items() if not name.startswith(("__", MODULE_PREFIX))
    }
    others = {
        _package(name)
        for name, file in files.items()
        if not (file.endswith(".py") and dependencies.is_users_file(file))
    }
    return {name: file for name, file in files.items() if _package(name) not in others}


@contextmanager
def fresh_imports(folder: Path) -> Iterator[None]:
    """Within this, imports look in `folder` first, and execute the user's own modules again.

    A module left in `sys.modules` would hide an edit, escape the record of dependencies, or stand in for
    another folder's module of the same name.
    """
    of_workloads = {file for record in dependencies.loaded for file in record.code}
    files, folders = users_modules(), (os.path.join(folder, ""), os.path.join(os.getcwd(), ""))
    stale = {_package(name) for name, file in files.items() if file in of_workloads}
    packages = stale | {_package(name) for name, file in files.items() if file.startswith(folders)}
    hidden = {name: sys.modules.pop(name) for name in list(sys.modules) if _package(name) in packages}
    was_on_path, wrote_no_bytecode = str(folder) in sys.path, sys.dont_write_bytecode
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True  # it is trusted by size and whole seconds, so a quick edit would be missed
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.dont_write_bytecode = wrote_no_bytecode
        sys.path.remove(str(folder))
        if not was_on_path:
            sys.path.append(str(folder))  # for imports inside functions; last, so that it shadows nothing
        replaced = stale | (packages & sys.modules.keys())
        sys.modules.update(
            {name: module for name, module in hidden.items() if _package(name) not in replaced}
        )


def _package(module: str) -> str:
    return module.partition(".")[0]
