"""Describes the machine and the software, without saying whose they are."""

import hashlib
import os
import platform
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

from workbench.errors import ToolchainError
from workbench.process.cores import default_threads
from workbench.process.machine import this_machine
from workbench.runtime import toolchain

PACKAGE = Path(__file__).resolve().parents[1]

_DISTRIBUTIONS = (
    "fusion-workbench",
    "numpy",
    "ml_dtypes",
    "scipy",
    "torch",
    "jax",
    "numexpr",
    "numba",
    "onnx",
    "cupy-cuda12x",
    "cupy-cuda13x",
)
#: Variables that change a timing. Of OpenMP's, our kernels heed only the thread count.
_SETTINGS = (
    "LD_PRELOAD",
    "MALLOC_ARENA_MAX",
    "MALLOC_TRIM_THRESHOLD_",  # Dask sets it on its workers
    "MKL_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OMP_WAIT_POLICY",  # for peers: it says whether PyTorch's idle threads spin
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
    "OPENBLAS_NUM_THREADS",
    "XLA_FLAGS",
)
_CODE_SUFFIXES = (".py", ".c", ".h", ".cuh")


def machine() -> dict[str, Any]:
    target = this_machine()
    return {
        "cpu": target.cpu,
        "architecture": target.family,
        "march": target.march,
        "vector_bytes": target.vector_bytes,
        "threads": default_threads(),
        "cache_bytes": [target.l1, target.l2, target.l3],
        "memory_bytes": os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"),
        "system": platform.system(),
    }


def blas() -> list[dict[str, Any]]:
    """Each BLAS that is loaded, with the kernel that it chose for this processor."""
    try:
        from threadpoolctl import threadpool_info  # type: ignore[import-untyped]
    except ImportError:  # a checkout that was never installed
        return []
    return [
        {
            "library": pool["internal_api"],
            "version": pool["version"],
            "kernel": pool.get("architecture"),
            "threads": pool["num_threads"],
        }
        for pool in threadpool_info()
        if pool["user_api"] == "blas"
    ]


def versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    for name in _DISTRIBUTIONS:
        with suppress(metadata.PackageNotFoundError):
            found[name] = metadata.version(name)
    return found


def commit() -> dict[str, Any] | None:
    """The package's commit and whether its code was edited since, if it runs from a checkout."""

    def git(*arguments: str) -> str:
        command = ["git", "--no-optional-locks", "-C", str(PACKAGE), *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    if not (PACKAGE.parent / ".git").exists():
        return None
    try:
        return {"sha": git("rev-parse", "HEAD"), "edited": bool(git("status", "--porcelain", "--", "."))}
    except (OSError, subprocess.CalledProcessError):
        return None


def describe() -> dict[str, Any]:
    try:
        compiler = toolchain.describe()
    except ToolchainError:  # the run will fail and say so, and must still get a manifest
        compiler = None
    return {
        "machine": machine(),
        "toolchain": compiler,
        "blas": blas(),
        "versions": versions(),
        "commit": commit(),
        "settings": {name: os.environ[name] for name in _SETTINGS if name in os.environ},
    }


def digest_of_files(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        with suppress(FileNotFoundError):
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def package_code() -> list[Path]:
    return sorted(path for path in PACKAGE.rglob("*") if path.suffix in _CODE_SUFFIXES)
