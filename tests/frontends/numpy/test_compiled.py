"""The tables through the whole compiler. `test_against_eager.py` traces and interprets every case."""

import numpy as np
import pytest

import workbench as wb
from tests.frontends.numpy.harness import (
    arguments_of,
    assert_same_call,
    cases,
    eagerly,
    edge_values,
    function_of,
    leaves_of,
)
from workbench.frontends.numpy.formulas import FORMULAS, INTEGER_FORMULAS, STEP_FORMULAS


def check_compiled(case, given=None, *, exact=False, layout=True, host=False):
    ours, theirs = arguments_of(case, given), arguments_of(case, given)
    fused = wb.fuse(function_of(case, ours), fallback="error")
    left = {fallback.function for fallback in fused.explain(*ours.values()).fallbacks}
    assert bool(left) == host
    got = [*leaves_of(fused(*ours.values())), *ours.values()]
    assert_same_call(got, [*eagerly(case, theirs), *theirs.values()], exact=exact, layout=layout)


@pytest.mark.parametrize("case", cases("exact"))
@pytest.mark.sample(3)
def test_exact(case):
    check_compiled(case, exact=True)


@pytest.mark.parametrize("case", cases("close"))
@pytest.mark.sample(3)
def test_close(case):
    check_compiled(case)


@pytest.mark.parametrize("case", cases("any_layout"))
def test_any_layout(case):
    check_compiled(case, layout=False)


@pytest.mark.parametrize("case", cases("host"))
def test_host_calls(case):
    check_compiled(case, layout=False, host=True)


@pytest.mark.parametrize("dtype", ["?", "i1", "u4", "i8", "f2", "f4", "f8"])
def test_composed_ufuncs(dtype):
    a, b = np.meshgrid(*[edge_values(np.dtype(dtype))] * 2)
    calls = []
    for name in sorted({*FORMULAS, *INTEGER_FORMULAS, *STEP_FORMULAS, "float_power"} - {"expit"}):
        call = f"np.{name}({'a' if getattr(np, name).nin == 1 else 'a, b'})"
        try:
            eagerly(call, {"a": a, "b": b})
        except TypeError:
            continue
        calls.append(call)
    check_compiled(", ".join(calls), {"a": a, "b": b})
