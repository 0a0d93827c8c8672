"""Every function on the page of supported functions, compiled at the sizes that people use."""

import functools
import re
import runpy
from pathlib import Path

import numpy as np
import pytest

import workbench as wb
from tests.frontends.numpy.harness import (
    assert_same_values,
    axis_order,
    cases,
    eagerly,
    function_of,
    leaves_of,
)

LISTED = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "list_functions.py"))["listed"]()

#: Tall and wide, with each axis odd and even.
SIZES = [(1001, 130, "f8"), (1024, 257, "f4"), (129, 2000, "f4"), (300, 777, "f8")]


@functools.cache
def operands(rows, columns, dtype):
    rng, shape, side = np.random.default_rng(0), (rows, columns), min(rows, columns)

    def normal(*shape):
        return rng.standard_normal(shape, dtype)

    positive, noise = rng.uniform(0.1, 0.9, shape).astype(dtype), normal(side, side) / (2 * side)
    return {
        "x": normal(*shape),
        "y": normal(*shape),
        "z": normal(*shape) + 1j * normal(*shape),
        "t": normal(rows, 3, columns),
        "v": normal(columns),
        "w": normal(rows),
        "p": positive,  # for sums that do not cancel
        "near": 1 + normal(*shape) / 100,  # for products that do not overflow
        "holes": np.where(rng.random(shape) < 0.1, np.nan, positive),
        "square": noise + noise.T + np.eye(side, dtype=dtype),  # positive definite
        "m": normal(*shape) > 0,
        "n": rng.integers(0, side, shape, np.int32),
        "u": rng.integers(0, 256, shape, np.uint8),
        "rows": rng.integers(-rows, rows, rows),
    }


def elementwise_operands(ufunc):
    if ufunc is np.ldexp:
        return "x", "(n % 9)"
    takes_floats = any(loop.startswith("d") for loop in ufunc.types)
    return ("(p * 2)", "y") if takes_floats else ("n", "(u % 9)")


def elementwise_case(name):
    ufunc = getattr(np, name)
    first, second = elementwise_operands(ufunc)
    if ufunc.nin == 1:
        return f"F({first}), F(-{first}.T)"
    return f"F({first}, {second}), F({first}[:, :1], {second}[0])"


def fold_case(name):
    ufunc = getattr(np, name)
    if ufunc.resolve_dtypes((np.dtype("i4"),) * 2 + (None,))[-1].kind == "b":
        operand = "m"
    else:
        operand = "near" if "dd->d" in ufunc.types else "n"
    return f"F({operand}, 0), F({operand}, 1)"


def outer_case(name):
    return "F({}[:, 0], {}[0])".format(*elementwise_operands(getattr(np, name)))


def math_case(name):
    if name in ("gcd", "isqrt"):
        return "F(int(n.max()), int(n[0, 0])) * x" if name == "gcd" else "F(int(n.max())) * x"
    first = "p.max() + 1" if name == "acosh" else "p.max()"
    return f"F({first}, p.min()) * x" if name in ("atan2", "copysign", "hypot", "pow") else f"F({first}) * x"


WRITTEN = {
    name: case
    for names, _, case in (line.partition(": ") for line in cases("real_sizes"))
    for name in names.split()
}
ELEMENTWISE = {
    name
    for name in LISTED["compiled"]
    if isinstance(getattr(np, name, None), np.ufunc) and not getattr(np, name).signature
}
MADE = {
    **{name: elementwise_case(name) for name in ELEMENTWISE},
    **{f"{name}.{method}": fold_case(name) for method in ("reduce", "accumulate") for name in LISTED[method]},
    **{f"{name}.outer": outer_case(name) for name in LISTED["outer"]},
    **{f"math.{name}": math_case(name) for name in LISTED["math"]},
}
CASES = WRITTEN | MADE
NAMES = sorted(
    {*LISTED["compiled"], *LISTED["special"], *LISTED["helpers"], *LISTED["host"], *MADE}
    | {f".{name}" for name in LISTED["methods"]}
    | {f"{name}.at" for name in LISTED["at"]}
)


def source_of(name):
    if name.startswith("."):
        return CASES[name].replace(".F", name)
    called = name.removeprefix("scipy.") if name.startswith(("scipy.", "math.")) else f"np.{name}"
    return re.sub(r"\bF\b", called, CASES[name])


def test_every_listed_function_has_a_case():
    assert [name for name in NAMES if name not in CASES or source_of(name) == CASES[name]] == []


def assert_close(got, expected, terms):
    """Each side may round once for each of `terms` terms, and such errors add up like a random walk."""
    assert type(got) is type(expected)
    got, expected = np.asarray(got), np.asarray(expected)
    assert (got.shape, got.dtype) == (expected.shape, expected.dtype)
    if expected.dtype.kind not in "fc":
        np.testing.assert_array_equal(got, expected)
        return
    error = 2 * np.sqrt(terms) * float(np.finfo(expected.dtype).eps)
    np.testing.assert_allclose(
        got, expected, 0, error * np.abs(expected[np.isfinite(expected)]).max(initial=0)
    )


@pytest.mark.parametrize(("rows", "columns", "dtype"), SIZES)
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.sample(97)
def test_a_listed_function_gives_numpys_result(name, rows, columns, dtype):
    case = source_of(name)
    words = set(re.findall(r"(?<![.\w])[a-z]+\b", case))
    ours, theirs = (
        {word: array.copy() for word, array in operands(rows, columns, dtype).items() if word in words}
        for _ in range(2)
    )
    fused = wb.fuse(function_of(case, ours), fallback="error")
    got, expected = leaves_of(fused(*ours.values())), eagerly(case, theirs)
    for result, wanted in zip([*got, *ours.values()], [*expected, *theirs.values()], strict=True):
        if name in MADE and not name.endswith((".reduce", ".accumulate")):
            assert_same_values(result, wanted, exact=False)
        else:
            assert_close(result, wanted, max(rows, columns))
        if isinstance(wanted, np.ndarray):
            assert axis_order(result) == axis_order(wanted)
    uses_host = name in LISTED["host"]
    left = {fallback.function for fallback in fused.explain(*ours.values()).fallbacks}
    assert bool(left - {"numpy.matmul"}) == uses_host
