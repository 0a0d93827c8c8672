"""First calls and imports, each measured in a new process. Run as a module, this is that process."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.errors import WorkbenchError
from workbench.workloads import Workload, resolve

if TYPE_CHECKING:
    import pandas as pd

    from workbench.evidence.archive import Run

_IMPORT = "import time, numpy; start = time.perf_counter(); {}; print(time.perf_counter() - start)"
_IMPORTS = ("import workbench", "from workbench import fuse")


def _seconds(*arguments: str, **settings: str) -> float:
    process = subprocess.run(
        [sys.executable, *arguments], env=os.environ | settings, capture_output=True, text=True
    )
    if process.returncode:
        raise WorkbenchError(f"A measuring process failed:\n{process.stderr[-2000:]}")
    return float(process.stdout.split()[-1])


def first_calls(
    run: "Run", cases: Sequence[Workload], peers: Sequence[str], *, scale: float
) -> "pd.DataFrame":
    """Seconds to the first result, imports aside: with an empty cache, then in a new process with it warm.

    Each of `peers` is measured with an empty cache only.
    """
    import pandas as pd

    rows = {}
    for case in cases:
        name = f"{case.file}:{case.name.rpartition(':')[2]}" if case.file else case.name
        probe = ("-m", __name__, name, str(scale))
        with tempfile.TemporaryDirectory(prefix="workbench-") as cache:
            row = {state: _seconds(*probe, "workbench", WORKBENCH_CACHE=cache) for state in ("cold", "warm")}
            # Inductor keeps its precompiled headers under TMPDIR, whatever its cache directory is.
            fresh = {"TORCHINDUCTOR_CACHE_DIR": cache, "TMPDIR": cache}
            rows[case.name] = row | {f"{peer} cold": _seconds(*probe, peer, **fresh) for peer in peers}
    table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")
    run.add_table("first_call_seconds", table)
    print(
        "first call, median:",
        ", ".join(f"{name} {value * 1e3:.0f} ms" for name, value in table.median().items()),
    )
    return table


def imports(run: "Run", repetitions: int = 5) -> "pd.DataFrame":
    """Seconds that each import takes once NumPy is loaded."""
    import pandas as pd

    rows = []
    for statement in _IMPORTS:
        samples = [_seconds("-c", _IMPORT.format(statement)) for _ in range(repetitions)]
        rows.append({"statement": statement, "median": statistics.median(samples), "samples": samples})
        print(f"{statement}: {statistics.median(samples) * 1e3:.0f} ms beyond NumPy")
    table = pd.DataFrame(rows)
    run.add_table("import_seconds", table)
    return table


def _first_call(name: str, scale: str, variant: str) -> float:
    from workbench.fused import fuse
    from workbench.runtime.host import default_threads

    case = resolve(name)
    args = case.inputs(scale=float(scale))
    if variant == "workbench":
        start = time.perf_counter()
        fuse(case.function, fallback="error")(*args)
    else:
        from workbench.evidence.peers.libraries import PEERS

        call = PEERS[variant].prepare(case, args, default_threads())
        if call is None:
            return float("nan")
        start = time.perf_counter()
        call.function(*call.args)
    return time.perf_counter() - start


if __name__ == "__main__":
    print(_first_call(*sys.argv[1:]))
