"""The C extensions. Each `<name>.c` here is a module, built at installation or else on first use."""

import functools
import os
import sys
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from types import ModuleType

import numpy as np

from workbench.errors import ToolchainError
from workbench.process.forks import no_fork
from workbench.runtime import cache, toolchain
from workbench.runtime.libraries import exclusively, open_library
from workbench.runtime.native.sources import DIRECTORY, FLAGS, versioned_name

_modules: dict[str, ModuleType] = {}


def extension(name: str) -> ModuleType:
    """The module that `<name>.c` defines with `PyInit_<name>`."""
    if name not in _modules:
        with exclusively(name):
            if name not in _modules:
                _modules[name] = _load(name)
    return _modules[name]


def _load(name: str) -> ModuleType:
    file = versioned_name(name) + EXTENSION_SUFFIXES[0]
    # A sanitizer has to see the launcher's allocations, so extra flags call for a build of their own.
    if not toolchain.extra_flags():
        with suppress(ImportError):
            return _import(name, os.path.join(DIRECTORY, file))
    key = cache.key_of("extension", file, np.__version__, sys.base_prefix, toolchain.compiler_identity())
    library = cache.get(key)
    if library is None:
        library = _compile(name)
        cache.put(key, library)
    return open_library(library, functools.partial(_import, name))


def _import(name: str, path: str) -> ModuleType:
    loader = ExtensionFileLoader(f"{__name__}.{name}", path)
    module = loader.create_module(ModuleSpec(loader.name, loader, origin=path))
    loader.exec_module(module)
    return module


def _compile(name: str) -> bytes:
    with no_fork:
        import sysconfig

        headers = sysconfig.get_path("include")  # this imports too
    if not os.path.exists(os.path.join(headers, "Python.h")):
        raise ToolchainError(
            f"Python's C headers are missing from {headers}. Install them with `apt install python3-dev` "
            "or `dnf install python3-devel`, or use the conda environment in environment.yml."
        )
    flags = [*FLAGS, f"-I{DIRECTORY}", f"-I{headers}", f"-I{np.get_include()}"]
    if sys.platform == "darwin":
        flags += ["-undefined", "dynamic_lookup"]
    return toolchain.compile_library(f'#include "{name}.c"\n', flags)
