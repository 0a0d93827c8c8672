"""First calls and imports, each measured in a new process. Run as a module, this is that process."""

import importlib
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.evidence.timing import seconds_from_process
from workbench.evidence.workloads import Workload, resolve
from workbench.studies.workloads.builtin import GROUPS

if TYPE_CHECKING:
    import pandas as pd

    from workbench.evidence.archive import Run

_OURS = "workbench"
_IMPORT = "import time, numpy; start = time.perf_counter(); {}; print(time.perf_counter() - start)"
#: Inductor probes the compiler and precompiles headers once for a machine. No case is charged for that.
_INDUCTOR_SET_UP = (
    "import time, torch, torch._inductor.compile_fx; start = time.perf_counter(); "
    "torch.compile(lambda x: x.erf())(torch.ones(1 << 20)); print(time.perf_counter() - start)"
)
_IMPORTS = ("import workbench", "from workbench import fuse")


def first_calls(
    run: "Run", cases: Sequence[Workload], peers: Sequence[str], *, scale: float
) -> "pd.DataFrame":
    """Seconds to the first result, imports aside: with an empty cache, then in a new process with it warm.

    Each of `peers` is measured on a program that it has not seen, and gets a column of our time over its own.
    """
    import pandas as pd

    rows = {}
    with tempfile.TemporaryDirectory(prefix="workbench-") as folder:
        if "inductor" in peers:
            seconds = seconds_from_process("-c", _INDUCTOR_SET_UP, **_inductor_folders(folder))
            run.note(f"Inductor's very first call, with its set-up for this machine, took {seconds:.1f} s.")
        for case in cases:
            with tempfile.TemporaryDirectory(prefix="workbench-") as cache:
                row = {state: _probe(case, scale, _OURS, WORKBENCH_CACHE=cache) for state in ("cold", "warm")}
            for peer in peers:
                seconds = _probe(case, scale, peer, **_inductor_folders(folder))
                row |= {f"{peer} cold": seconds, f"cold / {peer}": row["cold"] / seconds}
            rows[case.name] = row
    table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")
    run.add_table("first_call_seconds", table)
    _print_medians("all cases", table, peers)
    suite = [case.name for case in GROUPS["suite"]]
    if set(suite) < rows.keys():
        _print_medians("the suite", table.loc[suite], peers)
    return table


def _probe(case: Workload, scale: float, variant: str, **settings: str) -> float:
    return seconds_from_process("-m", __name__, case.address, str(scale), variant, **settings)


def _inductor_folders(folder: str) -> dict[str, str]:
    """It keeps its precompiled headers under TMPDIR, whatever its cache directory is."""
    return {"TORCHINDUCTOR_CACHE_DIR": folder, "TMPDIR": folder}


def _print_medians(title: str, table: "pd.DataFrame", peers: Sequence[str]) -> None:
    medians = table.median()
    figures = [f"{state} {medians[state] * 1e3:.0f} ms" for state in ("cold", "warm")]
    for peer in peers:
        theirs, share = medians[f"{peer} cold"], medians[f"cold / {peer}"]
        figures.append(f"{peer} cold {theirs * 1e3:.0f} ms (ours is {share:.1%} of it)")
    print(f"first call, median over {title}:", ", ".join(figures))


def imports(run: "Run", repetitions: int = 5) -> "pd.DataFrame":
    """Seconds that each import takes once NumPy is loaded."""
    import pandas as pd

    rows = []
    for statement in _IMPORTS:
        samples = [seconds_from_process("-c", _IMPORT.format(statement)) for _ in range(repetitions)]
        rows.append({"statement": statement, "median": statistics.median(samples), "samples": samples})
        print(f"{statement}: {statistics.median(samples) * 1e3:.0f} ms beyond NumPy")
    table = pd.DataFrame(rows)
    run.add_table("import_seconds", table)
    return table


def _first_call(name: str, scale: str, variant: str) -> float:
    from workbench.fused import fuse
    from workbench.process.cores import default_threads

    case = resolve(name)
    args = case.inputs(scale=float(scale))
    if variant == _OURS:
        importlib.import_module("workbench.specializations")  # the tracer, which the first call would load
        start = time.perf_counter()
        fuse(case.function, fallback="error")(*args)
    else:
        from workbench.studies.peers.libraries import PEERS

        call = PEERS[variant].prepare(case, args, default_threads())
        if call is None:
            return float("nan")
        if variant == "inductor":  # or its first call would import the compiler, on the clock
            importlib.import_module("torch._inductor.compile_fx")
        start = time.perf_counter()
        call.function(*call.args)
    return time.perf_counter() - start


if __name__ == "__main__":
    print(_first_call(*sys.argv[1:]))
