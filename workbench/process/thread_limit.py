"""Lets `threadpoolctl.threadpool_limits` limit the threads of every kernel in the process."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

MOST_THREADS = 1024

#: One C integer, which the launcher reads at each launch. It lives here so that a limit can be set before the
#: launcher is loaded.
cell = memoryview(bytearray(4)).cast("i")
cell[0] = MOST_THREADS


class _Default(int):
    """The count reported while there is no limit. threadpoolctl sets it again to lift its own."""


def register_with_threadpoolctl() -> None:
    """Register now if the program has imported threadpoolctl, and otherwise when it does."""
    if module := sys.modules.get("threadpoolctl"):
        _register(module)
    else:
        sys.meta_path.insert(0, _RegisterOnImport())


def _register(threadpoolctl: Any) -> None:
    class Controller(threadpoolctl.LibController):  # type: ignore[misc]
        user_api = "openmp"  # what people name to limit compiled loops, as against BLAS
        internal_api = "workbench"
        # threadpoolctl finds a pool by a loaded library. The launcher's comes only with a first call, so
        # NumPy's stands for it.
        filename_prefixes = ("_multiarray_umath",)

        def get_num_threads(self) -> int:
            from workbench.process.cores import default_threads

            return _Default(default_threads()) if cell[0] == MOST_THREADS else cell[0]

        def set_num_threads(self, count: int) -> None:
            cell[0] = MOST_THREADS if isinstance(count, _Default) else max(1, min(count, MOST_THREADS))

        def get_version(self) -> None:
            return None

    threadpoolctl.register(Controller)


class _RegisterOnImport:
    """An import hook. Importing threadpoolctl ourselves would take several times as long as all of ours."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "threadpoolctl" else None
        if spec is None or spec.loader is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_register(module: ModuleType) -> None:
            execute(module)
            if module.__name__ == name:  # the loader of a zip file serves all its modules
                _register(module)

        spec.loader.exec_module = execute_and_register  # type: ignore[method-assign]
        return spec
