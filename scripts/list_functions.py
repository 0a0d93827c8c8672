"""Writes docs/reference/functions.md from the tables that the NumPy front end itself uses."""

import inspect
import textwrap
from collections import defaultdict
from pathlib import Path

import numpy as np

from workbench.frontends.numpy import folds, rehearsal, substitutes  # noqa: F401 (it registers lowerings)
from workbench.frontends.numpy.host_functions import HOST_FUNCTIONS
from workbench.frontends.numpy.python_numbers import COMPOSED_MATH, MATH_UFUNCS
from workbench.frontends.numpy.special import SPECIAL_FUNCTIONS, SPECIAL_UFUNCS
from workbench.frontends.tracing import failures
from workbench.frontends.tracing.dispatch import LOWERINGS
from workbench.frontends.tracing.tracer import ATTRIBUTES, METHODS

PAGE = Path(__file__).parent.parent / "docs" / "reference" / "functions.md"

#: The heading for the lowerings of each module.
GROUPS = {
    "ufuncs": "Elementwise",
    "selection": "Choosing and rounding",
    "writing": "Writing in place",
    "reductions": "Reductions and scans",
    "moments": "Means and norms",
    "products": "Products",
    "filters": "Filters, for float32 and float64",
    "masked": "As an index",
    "host": "Indices of a shape",
    "counting": "Counting",
    "views": "Views and copies",
    "joining": "Joining",
    "remapping": "Padding, rolling, repeating",
    "calculus": "Differences and integrals",
    "creation": "Creation",
    "substitutes": "Types",
}

TEMPLATE = """\
# Supported functions

<!-- Written by scripts/list_functions.py. Edit that, and run it. -->

A call inside a fused function takes one of three routes. It is compiled into a kernel. Or it is a *host
call*, which compiled code makes to NumPy or SciPy between two kernels. Or it *runs eagerly*, in Python, and
the function is [compiled around it](parts.md).

## Compiled

For bool, every integer width, float16, float32, float64, bfloat16 and FP8, with NumPy 2's promotion. The
[usual operations](numerics.md#complex-numbers) also take complex numbers.

| Group | Names in `numpy` |
|---|---|
{rows}

Ufuncs take `out=`, `where=`, `dtype=` and `casting=`, and the binary ones have `.outer`. An argument that
cannot be compiled, such as `pad(mode="median")`, is never ignored: the call takes one of the other routes.

| Also compiled | |
|---|---|
| `.reduce` | Every binary ufunc with one result, except `ldexp` |
| `.accumulate` | {accumulating} |
| Array methods and attributes | {methods} |
| `scipy.special` | {special} |
| Index helpers | {helpers} |

Where the order of a `.reduce` matters, as for `subtract`, it takes no `where=`. `nextafter.reduce` of floats
narrower than float32 takes at most {unrolled} elements.

Results have NumPy's memory layout. The exception is a product by `einsum`, which keeps the one it is computed
in, unless the function goes on to reshape and write, or to read in memory order.

`bincount` and the `.at` of `add`, `subtract`, `multiply`, `maximum`, `minimum`, `fmax` and `fmin` are kernels
that combine one element after the other, and so give NumPy's bits. `bincount` needs a `minlength` that no
value can reach, as for bytes or clipped integers. With values of a wider dtype than the array's, the terms
of each bin are combined on the host, which is slower and may reassociate.
Any other `.at` runs eagerly.

`as_strided` compiles for a view that is only read, inside an array whose elements are evenly spaced.
`x.strides` needs at least two elements along each axis. A `view` in another dtype, of any item size, may be
read and written. Returning it runs the function eagerly if its base is an argument or another result.

### Indexing

| Form | Notes |
|---|---|
| `a[1:-1, ::2, None]` | A view. Outside a loop, a bound that is an argument is traced once per value. |
| `a[i : i + 2]` | A view. A slice that slides with `i` is traced once per length. |
| `a[i]`, `a[i + 1] = v`, `a[d.argmin()]` | A view too. The integer is a run-time value. |
| `a[rows, columns]`, `a[rows] = v` | An index out of range raises `IndexError`. |
| `a[m] = 0`, `a[m] = f(a[m], b[m])`, `a[m] += 1` | Selects, all by the same mask. |
| `a[m].mean()`, `len(a[m])` | Also `sum`, `prod`, `var`, `std`, `min`, `max` and their `nan` forms. |
| `np.ptp(a[m])` | Also `any`, `all`, `count_nonzero`, `dot`, `average` and `linalg.norm`. |

`a[np.where(m)]` is `a[m]`, and `table[labels[m]]` is a selection too.
Any other use of `a[m]` is an array of [changing length](loops.md), unless the mask is a constant.

### Scalars

Python repeats the arithmetic among scalar arguments on every call, `math` included, so its results and
exceptions are Python's own. A comparison such as `dt > 0` is traced once per outcome. A scalar that sets a
shape or the count of a short loop is traced once per value.
So is an exponent of integers. Floats take any exponent in one
trace, except that 0.5 and the whole numbers from -2 to 4 each get their own, which needs no `pow`.

A number that comes out of an array, as in `float(x.sum())` or `x.item()`, stays a Python number for
promotion. Float arithmetic on it compiles, as do {math} from `math`.
A `**` that might be complex, such as `float(x.sum()) ** 0.5`, does not.
An int of this kind may be compared, divided with `/`, or moved by a small constant; the last raises
`OverflowError` if it leaves 64 bits. One with known bounds, such as `n = len(a[m])`, also compiles in
`n * (n - 1) // 2` and `n ** 0.5`.

`dt = min(0.1 / x.max(), 0.01)` is a NumPy scalar or a Python number, whichever wins. It may be returned, take
part in arithmetic with Python numbers and others of its kind (`t += 0.5 * dt`), and be the operand of an
array whose result has the same dtype either way.

## Host calls

Rare ufuncs on complex numbers, the other ufuncs of `scipy.special`, the other forms of `.reduce`,
`.accumulate` and `.reduceat`, and these functions, run between kernels and appear in `Report.fallbacks`.

{host}

A call runs eagerly where data would decide a result's shape or dtype: NumPy's `eig` and `eigvals` of a
real matrix, `lstsq` with more rows than columns, `polyfit(full=True)`, `eigh(subset_by_value=)`, and bins
that are chosen by name. So it does with SciPy's `overwrite_a=True` and its like.

A host call is made even if nothing uses its result, so `np.linalg.cholesky(a)` still serves as a check.
`einsum(optimize=...)` is a host call where NumPy may sum bools or integers before it promotes them, because
the result then depends on the order of the products.

Rules give the shape, dtype and layout of the results for ufuncs, `fft`, and the usual forms of
`numpy.linalg`, sorting, statistics and polynomials. Any other call, such as one of `scipy.linalg`, is made
one extra time while tracing, on placeholders of the real size. What a host call returns is checked against
the plan, and another shape or dtype raises `ValueError`. The exception is a float64 quantile, which stays
float64 even where NumPy, given NaNs, returns the dtype of the data.

Any pure NumPy function whose arguments are all constants runs once, while tracing. A `np.vectorize` or
`np.frompyfunc` object wraps your own code, so a call of one runs eagerly.

## Limits

| Limit | Value |
|---|---|
| Operations in one trace, views and writes included | {operations:,} |
| Reads and writes of single elements among them | {accesses:,} |
| Elements in an operand of a host call that has no rule | {rehearsed:,} |

A [loop that is traced once](loops.md) counts once.
Past any of them, the function runs eagerly. So it does if a `try` block holds a step that may raise because
of the values in an array, such as an index array or `linalg.cholesky`.
"""


def spelled(names):
    return ", ".join(f"`{name}`" for name in sorted(set(names)))


def public_name(function):
    """The function's name below `numpy`, or None for a method, an operator or another library's function."""
    name = getattr(function, "__name__", "")
    for prefix, home in (
        ("", np),
        ("linalg.", np.linalg),
        ("fft.", np.fft),
        ("lib.stride_tricks.", np.lib.stride_tricks),
    ):
        if vars(home).get(name) is function:
            return prefix + name
    return None


def ufuncs_with(method):
    owners = (
        key.__self__
        for key in LOWERINGS
        if isinstance(getattr(key, "__self__", None), np.ufunc) and key.__name__ == method
    )
    return {owner.__name__ for owner in owners}


def compiled_by_module():
    groups = defaultdict(list)
    for function, lowering in LOWERINGS.items():
        if name := public_name(function):
            module = inspect.getmodule(getattr(lowering, "func", lowering))
            groups[module.__name__.rpartition(".")[2]].append(name)
    return groups


def listed():
    """The names on the page, by kind. The tests call each of them at real sizes."""
    compiled = {name for names in compiled_by_module().values() for name in names}
    special = {f"scipy.special.{name}" for name in (*SPECIAL_UFUNCS, *SPECIAL_FUNCTIONS)}
    methods = {*ATTRIBUTES, *(name for name in METHODS if METHODS[name] in LOWERINGS)}
    return {
        "compiled": compiled,
        "reduce": ufuncs_with("reduce"),
        "accumulate": ufuncs_with("accumulate"),
        "outer": ufuncs_with("outer"),
        "at": ufuncs_with("at"),
        "methods": methods - {"partition", "sort", "tolist"},
        "special": special,
        "helpers": {"mgrid", "ogrid", "r_", "c_"},
        "math": {function.__name__ for function in (*MATH_UFUNCS, *(key[0] for key in COMPOSED_MATH))},
        "host": {name.removeprefix("numpy.") for name in HOST_FUNCTIONS} - compiled - special,
    }


def render():
    groups, names = compiled_by_module(), listed()
    return TEMPLATE.format(
        rows="\n".join(f"| {heading} | {spelled(groups[module])} |" for module, heading in GROUPS.items()),
        unrolled=folds.MAX_UNROLLED,
        accumulating=spelled(names["accumulate"]),
        methods=spelled(names["methods"]),
        special=spelled(name.removeprefix("scipy.special.") for name in names["special"]),
        helpers=spelled(names["helpers"]),
        math=spelled(names["math"]),
        host=textwrap.fill(spelled(names["host"]), 110),
        rehearsed=rehearsal.MAX_REHEARSED_ELEMENTS,
        operations=failures.MAX_OPERATIONS,
        accesses=failures.MAX_ELEMENT_ACCESSES,
    )


if __name__ == "__main__":
    PAGE.write_text(render())
