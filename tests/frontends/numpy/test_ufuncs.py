"""Every ufunc on every dtype, at the values where implementations go wrong."""

import itertools
import warnings

import ml_dtypes
import numpy as np
import pytest

from tests.frontends.numpy.harness import Traceable, assert_same_values, eagerly, edge_values
from workbench.frontends.tracing.dispatch import LOWERINGS

DTYPES = [
    np.dtype(name) for name in ("?", "i1", "u1", "i2", "u4", "i8", "u8", "f2", "f4", "f8", ml_dtypes.bfloat16)
]
UFUNCS = sorted(
    {x.__name__ for x in vars(np).values() if isinstance(x, np.ufunc) and not x.signature} - {"isnat"}
)
INEXACT = ("logaddexp", "logaddexp2", "power", "float_power")


def compare(case, arguments, exact=True):
    try:
        expected = eagerly(case, arguments)
    except (TypeError, ValueError, OverflowError) as error:
        kind = next(kind for kind in (TypeError, ValueError, OverflowError) if isinstance(error, kind))
        with pytest.raises(kind):
            Traceable(case, arguments)(*arguments.values())
        return
    traced = Traceable(case, arguments)
    assert not traced.host_calls
    with warnings.catch_warnings(action="ignore"):
        for got, wanted in zip(traced(*arguments.values()), expected, strict=True):
            assert_same_values(got, wanted, exact)


def test_every_ufunc_has_a_lowering():
    assert [name for name in UFUNCS if getattr(np, name) not in LOWERINGS] == []


@pytest.mark.parametrize("name", UFUNCS)
def test_ufunc(name):
    exact = name not in INEXACT
    if getattr(np, name).nin == 1:
        for dtype in DTYPES:
            compare(f"np.{name}(a)", {"a": edge_values(dtype)}, exact)
        return
    mixed = [("i8", "u8"), ("u8", "i1"), ("f4", "i2"), ("f2", "i1"), ("f8", "i8"), ("?", "u1")]
    for first, second in [*zip(DTYPES, DTYPES, strict=True), *mixed]:
        a, b = np.meshgrid(edge_values(np.dtype(first)), edge_values(np.dtype(second)))
        if name in ("fmax", "fmin"):  # which zero wins depends on the element's place in a vector
            b = np.where(b == 0, np.ones_like(b), b)
        compare(f"np.{name}(a, b)", {"a": a, "b": b}, exact)


@pytest.mark.parametrize("symbol", ["+", "*", "/", "//", "<", "==", "&", "**"])
def test_promotion_with_scalars(symbol):
    scalars = [2, -1, 300, 0.5, 1e300, np.float32(0.5), np.int8(2), np.float64(2)]
    for dtype, scalar in itertools.product(DTYPES, scalars):
        array, literal = edge_values(dtype), repr(scalar)
        compare(f"a {symbol} b", {"a": array, "b": scalar}, symbol != "**")
        compare(f"a {symbol} {literal}", {"a": array}, symbol != "**")
        compare(f"b {symbol} a", {"a": array, "b": scalar}, symbol != "**")


@pytest.mark.parametrize("dtype", ["?", "i1", "f2", "f4"])
def test_what_changed_in_numpy_2_3_follows_the_installed_version(dtype):
    for exponent in [2.0, np.int64(2), np.float64(2), np.float64(0.5), np.float64(1), np.float64(0)]:
        compare("a ** b", {"a": edge_values(np.dtype(dtype)), "b": exponent}, exact=False)
    compare("np.power(a, 0.5)", {"a": edge_values(np.dtype(dtype))}, exact=False)
    ones = {"a": np.ones(5, dtype)}
    compare("a / np.count_nonzero(a), a / np.count_nonzero(a[a > 0]), a / np.count_nonzero(a, axis=0)", ones)


@pytest.mark.parametrize(
    "name", ["sum", "prod", "mean", "var", "max", "argmax", "any", "cumsum", "nanmean", "nanmax"]
)
def test_reduction_dtypes(name):
    for dtype in DTYPES:
        compare(
            f"np.{name}(a, axis=1)", {"a": np.array([[1, 0, 2, 1], [3, 1, 1, 3]]).astype(dtype)}, exact=False
        )
