"""The same tables through the whole compiler."""

import pytest

import workbench as wb
from tests.numpy_frontend.harness import (
    arguments_of,
    assert_same_call,
    cases,
    eagerly,
    function_of,
    leaves_of,
)


def check_compiled(case, *, exact=False, layout=True, host=False):
    ours, theirs = arguments_of(case), arguments_of(case)
    fused = wb.fuse(function_of(case, ours), fallback="error")
    # Whether a product goes to the host's BLAS is the plan's choice, not the front end's.
    left = {fallback.function for fallback in fused.explain(*ours.values()).fallbacks} - {"numpy.matmul"}
    assert bool(left) == host
    got = [*leaves_of(fused(*ours.values())), *ours.values()]
    assert_same_call(got, [*eagerly(case, theirs), *theirs.values()], exact=exact, layout=layout)


@pytest.mark.parametrize("case", cases("exact"))
def test_exact(case):
    check_compiled(case, exact=True)


@pytest.mark.parametrize("case", cases("close"))
def test_close(case):
    check_compiled(case)


@pytest.mark.parametrize("case", cases("any_layout"))
def test_any_layout(case):
    check_compiled(case, layout=False)


@pytest.mark.parametrize("case", cases("host"))
def test_host_calls(case):
    check_compiled(case, layout=False, host=True)
