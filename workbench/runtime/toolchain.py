"""Finds and runs the system's C compiler. Only compiling and `describe` start a process."""

import os
import shlex
import sys
from collections.abc import Sequence

from workbench.errors import ToolchainError
from workbench.process.forks import no_fork
from workbench.process.machine import Machine, this_machine
from workbench.runtime import cache

_ADVICE = (
    "Install GCC or Clang (`apt install build-essential`, `dnf install gcc`, `xcode-select --install` "
    "or `conda install -c conda-forge c-compiler`), or set CC to a working one."
)
_MOST_OUTPUT_SHOWN = 4000
_LATEST_COMPILER = "the identity of the latest compiler"

_KERNEL_FLAGS = (
    "-O2",
    "-ffp-contract=off",  # NumPy rounds after every operation
    "-fno-math-errno",
    "-fno-trapping-math",
    "-fwrapv",
    "-fno-strict-aliasing",
    "-fno-tree-vectorize",  # kernels spell out their vectors
    "-Wno-psabi",
    "-Werror=implicit-function-declaration",
)


def _words(variable: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(variable, ""))
    except ValueError as error:
        raise ToolchainError(f"{variable} cannot be split into words: {error}") from None


def _find(name: str) -> str | None:
    # Importing shutil for `which` would take longer than all the rest of a warm load.
    paths = [name] if os.sep in name else [os.path.join(folder, name) for folder in os.get_exec_path()]
    return next((path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK)), None)


def compiler() -> list[str]:
    """The command that `CC` names, or else the first usual compiler on the path."""
    chosen = _words("CC")
    for name in chosen[:1] or ("cc", "gcc", "clang"):
        if path := _find(name):
            return [path, *chosen[1:]]
    problem = (
        f"The C compiler {chosen[0]!r}, which CC names, was not found."
        if chosen
        else "No C compiler was found."
    )
    raise ToolchainError(f"{problem} {_ADVICE}")


def extra_flags() -> list[str]:
    return _words("WORKBENCH_CFLAGS")


def compiler_identity() -> str:
    """Changes when the compiler is replaced or given other flags by the user."""
    try:
        command = compiler()
    except ToolchainError:  # what the latest compiler left in the cache still serves
        if latest := cache.get(_LATEST_COMPILER):
            return latest.decode()
        raise
    files = [os.stat(path) for path in map(_find, command) if path]  # behind a wrapper such as ccache too
    return repr((command, [(file.st_size, file.st_mtime_ns) for file in files], extra_flags()))


def kernel_flags(machine: Machine | None = None) -> list[str]:
    target = machine or this_machine()
    on_arm = target.family in ("aarch64", "arm64")
    processor = "-mcpu=native" if on_arm and target.march == "native" else f"-march={target.march}"
    return [*_KERNEL_FLAGS, processor]


def kernel_identity() -> str:
    """All that decides what a kernel's source compiles to."""
    target = this_machine()
    return repr((compiler_identity(), kernel_flags(), sys.platform, target.cpu, sorted(target.features)))


def compile_library(source: str, flags: Sequence[str]) -> bytes:
    """The shared library that `source` compiles to."""
    with no_fork:
        import shutil
        import tempfile

        # A `TemporaryDirectory` would also be deleted by the exit of a child that was forked meanwhile.
        folder = tempfile.mkdtemp(prefix="workbench-")
    try:
        text, library = os.path.join(folder, "source.c"), os.path.join(folder, "library.so")
        with open(text, "w", encoding="utf-8", errors="replace") as draft:
            draft.write(source)
        _run(
            [*flags, *extra_flags(), "-pipe", "-shared", "-fPIC", "-x", "c", "-", "-o", library, "-lm"], text
        )
        if not os.path.isfile(library):
            raise ToolchainError(f"The C compiler {compiler()[0]} wrote no library. {_ADVICE}")
        cache.put(_LATEST_COMPILER, compiler_identity().encode())
        with open(library, "rb") as stream:
            return stream.read()
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def describe() -> dict[str, str]:
    """The `compiler`, its `version` and the `flags` of kernels, for reports. Holds no path."""
    lines = (line.split(maxsplit=2) for line in _run(["-dM", "-E", "-x", "c", "-"]).splitlines())
    macros = {words[1]: words[2] for words in lines if len(words) == 3}
    if "__clang__" in macros:
        name, version = "clang", ("__clang_major__", "__clang_minor__", "__clang_patchlevel__")
    else:
        name, version = "gcc", ("__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__")
    return {
        "compiler": name,
        "version": ".".join(macros.get(part, "0") for part in version),
        "flags": " ".join(flag for flag in (*kernel_flags(), *extra_flags()) if os.sep not in flag),
    }


def _run(arguments: Sequence[str], input_path: str = os.devnull) -> str:
    """The input is a file, since a pipe would never end while a child that was forked meanwhile lived."""
    command = [*compiler(), *arguments]
    # A sanitizer preloaded for the kernels has no business in the compiler.
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    try:
        with open(input_path, "rb") as stream, no_fork:
            from subprocess import PIPE, Popen

            process = Popen(
                command,
                stdin=stream,
                stdout=PIPE,
                stderr=PIPE,
                encoding="utf-8",
                errors="replace",
                env=environment,
            )
    except OSError as error:
        raise ToolchainError(
            f"The C compiler {command[0]} could not be started: {error}. {_ADVICE}"
        ) from None
    with process:
        try:
            output, errors = process.communicate()
        finally:
            process.kill()  # if the wait was interrupted
    if process.returncode:
        raise ToolchainError(
            f"The C compiler failed with status {process.returncode}: {shlex.join(command)}\n"
            f"{errors[:_MOST_OUTPUT_SHOWN]}\nIf the compiler itself is at fault: {_ADVICE}"
        )
    return output
