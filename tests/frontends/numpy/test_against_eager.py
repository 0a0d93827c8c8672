import pytest

from tests.frontends.numpy.harness import cases, check


@pytest.mark.parametrize("case", cases("exact"))
def test_exact(case):
    check(case)


@pytest.mark.parametrize("case", cases("close"))
def test_close(case):
    check(case, exact=False)


@pytest.mark.parametrize("case", cases("any_layout"))
def test_any_layout(case):
    check(case, exact=False, layout=False)


@pytest.mark.parametrize("case", cases("host"))
def test_host_calls(case):
    check(case, exact=False, host=True)
