"""`workbench init`, `lab` and `doctor`."""

import importlib
import importlib.util
import os
import shutil
import sys
from argparse import Namespace
from pathlib import Path

import numpy as np

from workbench.errors import WorkbenchError
from workbench.evidence import environment
from workbench.evidence.batch.catalogue import bundled
from workbench.fused import fuse
from workbench.runtime import cache, toolchain


def init(options: Namespace) -> int:
    for kind in "notebooks", "experiments":
        (options.folder / kind).mkdir(parents=True, exist_ok=True)
        for source in sorted(path for path in bundled(kind).glob("*") if path.is_file()):
            target = options.folder / kind / source.name
            print(f"{'kept ' if target.exists() else 'wrote'} {target}")
            if not target.exists():
                shutil.copyfile(source, target)
    print(f"Next, in {options.folder}: `workbench lab`, or `workbench run fusion_search`")
    return 0


def lab(options: Namespace) -> int:
    if importlib.util.find_spec("jupyterlab") is None:
        raise WorkbenchError("JupyterLab is not installed: pip install jupyterlab")
    if not Path("notebooks").is_dir():
        print("There is no notebooks folder here; `workbench init .` makes one.", flush=True)
    # The kernel's specification says just `python`, which must be this one.
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])
    os.execv(sys.executable, [sys.executable, "-m", "jupyterlab", *options.rest])


def doctor(options: Namespace) -> int:
    machine = environment.machine()
    lines = {
        "versions": ", ".join(f"{name} {version}" for name, version in environment.versions().items()),
        "processor": f"{machine['cpu']}, {8 * machine['vector_bytes']}-bit vectors",
        "threads": str(machine["threads"]),
        "BLAS": "; ".join(
            "{library} {version}, {kernel} kernels".format(**blas) for blas in environment.blas()
        ),
        "GPU": _gpu(),
    }
    is_healthy = False
    try:
        lines["cache"] = _cache()
        lines["compiler"] = "{compiler} {version} {flags}".format(**toolchain.describe())
        x = np.arange(100.0)
        is_healthy = np.array_equal(fuse(lambda x: x * x + 1, fallback="error")(x), x * x + 1)
        lines["self-test"] = "a fused kernel gave " + ("NumPy's answer" if is_healthy else "a WRONG answer")
    except WorkbenchError as error:
        lines["PROBLEM"] = str(error)
    for name, text in lines.items():
        print(f"{name:<10} {text or 'unknown'}")
    return int(not is_healthy)


def _cache() -> str:
    folder = Path(cache.directory())
    sizes = [path.stat().st_size for path in folder.glob("*/*") if path.is_file()]
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
    warning = (
        ""
        if nearest.is_dir() and os.access(nearest, os.W_OK)
        else "; NOT WRITABLE, so every process compiles"
    )
    return (
        f"{folder}: {len(sizes)} entries, {sum(sizes) / 2**20:.1f} of {cache.limit_bytes() >> 20} MB{warning}"
    )


def _gpu() -> str:
    if importlib.util.find_spec("cupy") is None:
        return "none usable (CuPy is not installed)"
    try:
        runtime = importlib.import_module("cupy").cuda.runtime
        devices = map(runtime.getDeviceProperties, range(runtime.getDeviceCount()))
        return "; ".join(
            f"{device['name'].decode()}, {device['totalGlobalMem'] >> 20} MB" for device in devices
        )
    except (ImportError, RuntimeError) as error:
        return f"none usable ({str(error).strip().splitlines()[0]})"
