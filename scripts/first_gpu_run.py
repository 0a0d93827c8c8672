"""Tests, measures and benchmarks the CUDA target, from a checkout that is not installed.

    python -m scripts.first_gpu_run [STAGE ...] [--out DIR] [--emulate]

Each stage runs in a process of its own for at most 7.5 minutes, and leaves `DIR/STAGE.tar`: an archived run,
which `python -m workbench verify` checks. A stage that fails or is stopped keeps what it had found.
"""

import argparse
import os
import signal
import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

from scripts.gpu_stages import STAGES
from workbench.errors import WorkbenchError
from workbench.evidence.archive import Run, StoredRun
from workbench.evidence.archive.writing import begin, seal
from workbench.runtime.cuda.device import current_device

CHECKOUT = Path(__file__).resolve().parents[1]

#: A stage is interrupted after the first of these, and killed if it is still there after the second.
SECONDS, GRACE_SECONDS = 435, 15


def run_here(stage: str, folder: Path, emulate: bool) -> None:
    with Run(folder) as run:
        if emulate:
            import pytest

            from tests.targets.cuda.emulator import install

            install(pytest.MonkeyPatch())
            run.note("This is a rehearsal on the emulator. None of its figures says anything about a GPU.")
        else:
            run.note(str(current_device()))
        STAGES[stage](run, emulate)


def run_apart(stage: str, out: Path, emulate: bool, seconds: float) -> bool:
    """A fault on the device spoils its whole process, and must not take the other stages with it."""
    words = ["-m", "scripts.first_gpu_run", stage, *["--emulate"] * emulate]
    with tempfile.TemporaryDirectory() as root:
        folder = begin(
            Path(root), f"gpu_{stage}", {"emulated": emulate}, {"command": " ".join(["python", *words])}
        )
        process = subprocess.Popen([sys.executable, *words, "--into", folder], cwd=CHECKOUT, process_group=0)
        try:
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            print(f"{stage} has had its {seconds:g} seconds", flush=True)
            os.killpg(process.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(GRACE_SECONDS)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        status = process.wait()
        if folder.exists():
            seal(folder, f"The stage's process ended with status {status}")
        (sealed,) = Path(root).iterdir()
        with tarfile.open(out / f"{stage}.tar", "w") as archive:
            archive.add(sealed, sealed.name)
        outcome = StoredRun(sealed).status
    print(f"{out / stage}.tar: {outcome}", flush=True)
    return outcome == "complete"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("stages", metavar="STAGE", nargs="*", help=f"by default all: {', '.join(STAGES)}")
    parser.add_argument("--out", metavar="DIR", type=Path, default=Path("gpu-runs"))
    parser.add_argument("--emulate", action="store_true", help="rehearse without a GPU, at tiny sizes")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="after which a stage is stopped")
    parser.add_argument("--into", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := [stage for stage in options.stages if stage not in STAGES]:
        parser.error(f"there is no stage {unknown[0]!r}; choose from {', '.join(STAGES)}")
    try:
        if options.into:
            run_here(options.stages[0], options.into, options.emulate)
            return 0
        options.out.mkdir(parents=True, exist_ok=True)
        done = [
            run_apart(each, options.out, options.emulate, options.seconds)
            for each in options.stages or STAGES
        ]
    except (WorkbenchError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return int(not all(done))


if __name__ == "__main__":
    sys.exit(main())
