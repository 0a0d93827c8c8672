"""Times the programs on which fusion has least to gain against NumPy, from tiny arrays to huge ones."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from workbench.evidence.archive import Run
from workbench.evidence.comparison import compare
from workbench.evidence.gates import with_verdict
from workbench.evidence.workloads.workload import Tensor
from workbench.fused import fuse

_PROGRAMS: dict[str, Callable[[Tensor], Tensor]] = {
    "add": lambda x: x + 1,
    "exp": lambda x: np.exp(x),
    "polynomial": lambda x: (x * 2 + 1) * x,
    "sum": lambda x: x.sum(),
    "max": lambda x: x.max(),
    "argmax": lambda x: x.argmax(),
}

#: A fused call may take this many times NumPy's, plus this many seconds.
_FACTOR, _ALLOWANCE = 1.05, 5e-6


def across_sizes(run: Run, exponents: Sequence[int], rounds: int) -> pd.DataFrame:
    """Our time over NumPy's, for float32 arrays of ten to each of `exponents` elements."""
    rows = []
    for exponent in exponents:
        x = np.random.default_rng(exponent).random(10**exponent, np.float32)
        for name, runner in _PROGRAMS.items():
            variants: dict[str, Callable[[Tensor], Tensor]] = {
                "numpy": runner,
                "workbench": fuse(runner, fallback="error"),
            }
            comparison = compare(variants, (x,), rounds=rounds, sample_seconds=0.004)
            run.record(f"{name}_1e{exponent}", comparison, group=name)
            within = comparison.seconds("workbench") <= _FACTOR * comparison.seconds("numpy") + _ALLOWANCE
            ratio = comparison.ratio("workbench").median
            rows.append({"program": name, "elements": x.size, "ours / numpy": ratio, "within": within})
        print(
            f"1e{exponent}:",
            *(f"{row['program']} {row['ours / numpy']:.2f}" for row in rows[-len(_PROGRAMS) :]),
        )
    table = pd.DataFrame(rows)
    run.add_table("sizes", table)
    claim = f"Within {_FACTOR}x NumPy's time + {_ALLOWANCE * 1e6:.0f} us"
    run.note(with_verdict(f"{claim}: {table.within.sum()} of {len(table)}", bool(table.within.all())))
    return table.pivot(index="program", columns="elements", values="ours / numpy")
