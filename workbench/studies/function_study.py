"""Times every supported function of NumPy by itself, where there is nothing to fuse."""

import operator
import warnings
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import Any

import numpy as np
import pandas as pd

from workbench.errors import WorkbenchError
from workbench.evidence.archive import Run
from workbench.evidence.arguments import private_copy
from workbench.evidence.gates import with_verdict
from workbench.evidence.timing import Timed, measure
from workbench.frontends.nested import leaves_of
from workbench.frontends.numpy import substitutes  # noqa: F401 (it registers the lowerings)
from workbench.frontends.numpy.host_functions import HOST_FUNCTIONS
from workbench.frontends.tracing.dispatch import LOWERINGS
from workbench.fused import fuse

#: A fused call may take this many times NumPy's, plus this many seconds.
FACTOR, ALLOWANCE = 1.1, 5e-6

#: Functions whose work grows faster than their arguments get matrices of at most this side.
_LARGEST_CUBIC = 300
_CUBIC = ("linalg.", "dot", "inner", "matmul", "tensordot", "einsum", "cov", "corrcoef")

_Call = Callable[..., Any]

#: How to call a function, from a matrix `x`, another `y`, small integers `n`, a mask `m` and a flat vector
#: `v`.
#: Any other takes `x`, `x, y`, `n` or `n, n`, whichever NumPy accepts first.
_FORMS: dict[str, _Call] = {
    "allclose array_equal isclose append": lambda f, x, y: f(x, y),
    "around round": lambda f, x: f(x, 2),
    "clip": lambda f, x: f(x, 0.2, 0.8),
    "where": lambda f, m, x, y: f(m, x, y),
    "ldexp": lambda f, x, n: f(x, n),
    "choose": lambda f, n, x, y: f(n % 2, [x, y]),
    "select": lambda f, m, x: f([m], [x]),
    "piecewise": lambda f, x, m: f(x, [m], [0.0, np.sqrt]),
    "compress": lambda f, x: f(np.arange(len(x)) % 2 == 0, x, 0),
    "take": lambda f, v, n: f(v, n),
    "take_along_axis": lambda f, x, n: f(x, n, 1),
    "put_along_axis": lambda f, x, n: f(x, n, 0.5, 1),
    "put": lambda f, v, n: f(v, n, 0.5),
    "copyto": lambda f, x, y: f(x, y),
    "fill_diagonal": lambda f, x: f(x, 0.5),
    "place putmask": lambda f, x, m: f(x, m, 0.5),
    "unravel_index": lambda f, n: f(n, (4, 4)),
    "ravel_multi_index": lambda f, n: f((n, n), (9, 9)),
    "all any count_nonzero nonzero flatnonzero packbits": lambda f, m: f(m),
    "unpackbits": lambda f, n: f(n.astype(np.uint8)),
    "bincount": lambda f, n: f(n.ravel() % 8, minlength=8),
    "cumulative_sum cumulative_prod": lambda f, x: f(x, axis=1),
    "outer linalg.outer": lambda f, x, y: f(x[0], y[0]),
    "kron": lambda f, x, y: f(x, y[:2, :2]),
    "matvec": lambda f, x, y: f(x, y[0]),
    "vecmat": lambda f, x, y: f(y[0], x),
    "cross linalg.cross": lambda f, x, y: f(x[:, :3], y[:, :3]),
    "einsum": lambda f, x, y: f("ij,jk->ik", x, y),
    "convolve correlate": lambda f, v: f(v, v[:9]),
    "polyval": lambda f, v, x: f(v[:5], x),
    "polyfit": lambda f, v: f(v, v[::-1], 2),
    "polyder polyint sort_complex ediff1d": lambda f, v: f(v),
    "vander diagflat": lambda f, x: f(x[0]),
    "interp": lambda f, x: f(x, np.arange(9) / 8, np.arange(9.0)),
    "searchsorted": lambda f, x: f(np.arange(9) / 8, x),
    "digitize": lambda f, x: f(x, np.arange(9) / 8),
    "isin": lambda f, n: f(n, [1, 3]),
    "histogram2d": lambda f, v: f(v, v[::-1]),
    "lexsort": lambda f, x: f(x[:3]),
    "partition argpartition": lambda f, x: f(x, 3),
    "percentile nanpercentile quantile nanquantile": lambda f, x: f(x, 0.3),
    "linalg.matrix_power repeat tile roll pad": lambda f, x: f(x, 2),
    "linalg.multi_dot block column_stack concatenate dstack hstack stack vstack": lambda f, x, y: f([x, y]),
    "linalg.cholesky": lambda f, x: f(x + len(x) * np.eye(len(x))),
    "linalg.eig linalg.eigvals": lambda f, x: f(x + 0j),
    "linalg.tensorinv": lambda f, x: f(x, 1),
    "linalg.tensorsolve": lambda f, x, y: f(x, y[0]),
    "array_split split hsplit vsplit": lambda f, x: f(x, 2),
    "dsplit": lambda f, x: f(x[None], 2),
    "astype": lambda f, x: f(x, np.float32),
    "broadcast_to": lambda f, x: f(x, (2, *x.shape)),
    "expand_dims rollaxis": lambda f, x: f(x, 1),
    "moveaxis swapaxes": lambda f, x: f(x, 0, 1),
    "reshape": lambda f, x: f(x, -1),
    "resize": lambda f, x: f(x, (len(x) + 1, len(x))),
    "unstack": lambda f, x: f(x[:4]),
    "lib.stride_tricks.sliding_window_view": lambda f, x: f(x, (3, 3)),
    "delete": lambda f, x: f(x, 1, 0),
    "insert": lambda f, x: f(x, 1, 0.5, 0),
    "full_like": lambda f, x: f(x, 0.5),
    "zeros ones empty indices": lambda f, x: f(x.shape),
    "full": lambda f, x: f(x.shape, 0.5),
    "eye identity tri": lambda f, x: f(len(x)),
    "arange": lambda f, x: f(x.size),
    "linspace logspace geomspace": lambda f, x: f(1, 2, x.size),
    "meshgrid": lambda f, x, y: f(x[0], y[0]),
    "ix_": lambda f, n: f(n[0], n[1]),
    "fromfunction": lambda f, x: f(operator.add, x.shape),
    "result_type": lambda f, x: f(x),
    "can_cast": lambda f, x: f(x.dtype, np.float32),
}
_USUAL: list[_Call] = [lambda f, x: f(x), lambda f, x, y: f(x, y), lambda f, n: f(n), lambda f, n: f(n, n)]
_FORM_OF = {name: form for names, form in _FORMS.items() for name in names.split()}


def supported_names() -> list[str]:
    """Below `numpy`."""
    modules = {"": np, "linalg.": np.linalg, "fft.": np.fft}
    lowered = {
        f"{prefix}{name}"
        for prefix, module in modules.items()
        for name in module.__all__
        if callable(function := getattr(module, name)) and getattr(function, "__name__", "") == name
        if not isinstance(function, type) and function in LOWERINGS
    }
    on_host = {name.removeprefix("numpy.") for name in HOST_FUNCTIONS if name.startswith("numpy.")}
    return sorted(lowered | on_host | {name for name in _FORM_OF if name.startswith("lib.")})


def _operands(side: int, order: Any) -> dict[str, Any]:
    random = np.random.default_rng(0)
    x, y = random.uniform(0.1, 0.9, (2, side, side))
    matrices = {"x": x, "y": y, "n": random.integers(1, 8, x.shape), "m": y > 0.5}
    vector = x.ravel() if order == "C" else np.repeat(x, 2)[::2]
    return {name: np.array(matrix, order=order) for name, matrix in matrices.items()} | {"v": vector}


def _bound(form: _Call, function: _Call) -> _Call:
    return lambda *arrays: form(function, *arrays)


def _calls(name: str, operands: dict[str, Any]) -> Iterator[tuple[_Call, tuple[Any, ...]]]:
    for form in [_FORM_OF[name]] if name in _FORM_OF else _USUAL:
        arguments = tuple(operands[each] for each in form.__code__.co_varnames[1 : form.__code__.co_argcount])
        call = _bound(form, operator.attrgetter(name)(np))
        try:
            call(*private_copy(arguments))
        except (TypeError, ValueError):
            continue
        yield call, arguments


def _agree(name: str, ours: Any, theirs: Any) -> bool:
    pairs = zip(leaves_of(ours), leaves_of(theirs), strict=True)
    return name.startswith("empty") or all(
        np.allclose(got, wanted, 1e-7, 1e-9, equal_nan=True)
        if isinstance(wanted, np.ndarray | float)
        else got == wanted
        for got, wanted in pairs
    )


def _time(name: str, operands: dict[str, Any], rounds: int) -> dict[str, float]:
    call, arguments = next(_calls(name, operands))
    fused, ours, theirs = fuse(call), private_copy(arguments), private_copy(arguments)
    if not _agree(name, (fused(*ours), ours), (call(*theirs), theirs)):
        raise WorkbenchError(f"{name} gives another answer than NumPy's")
    samples = measure({"workbench": Timed(fused, ours), "numpy": Timed(call, ours)}, rounds, 5e-4)
    return {
        f"{variant} us": 1e6 * median(each.seconds for each in samples if each.variant == variant)
        for variant in ("workbench", "numpy")
    }


def each_function(run: Run, names: Sequence[str], sides: Sequence[int], rounds: int) -> pd.DataFrame:
    """On square float64 matrices in both orders. No `names` means all. Returns the cases that miss."""
    rows = []
    for side in sides:
        for order in "CF":
            large, small = (_operands(each, order) for each in (side, min(side, _LARGEST_CUBIC)))
            for name in names or supported_names():
                operands = small if name.startswith(_CUBIC) else large
                with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                    times = _time(name, operands, rounds)
                within = times["workbench us"] <= FACTOR * times["numpy us"] + ALLOWANCE * 1e6
                rows.append(
                    {"function": name, "side": len(operands["x"]), "order": order, **times, "within": within}
                )
    table = pd.DataFrame(rows).round(1)
    ratio = (table["workbench us"] / table["numpy us"]).median()
    run.add_table(
        "all", pd.DataFrame([{"share within the goal": table.within.mean(), "median ratio": ratio}])
    )
    run.add_table("functions", table)
    claim = f"Within {FACTOR}x NumPy's time + {ALLOWANCE * 1e6:.0f} us: {table.within.sum()} of {len(table)}"
    run.note(with_verdict(claim, bool(table.within.all())))
    return table[~table.within]
