"""Gradients through loops and branches, however much of their history is kept."""

import numpy as np
import pytest

import workbench as wb
from tests.gradients.checking import along, check
from tests.gradients.programs import PROGRAMS


@pytest.mark.parametrize("name", PROGRAMS)
def test_against_finite_differences(name):
    function, args = PROGRAMS[name]
    check(function, *args, step=1e-6)


@pytest.mark.parametrize("choice", ["checkpoints", "nested"])
@pytest.mark.parametrize(
    "name", [name for name in PROGRAMS if name not in ("prefixes", "decided_at_the_top")]
)
@pytest.mark.sample(3)
def test_with_checkpoints(name, choice):
    function, args = PROGRAMS[name]
    positions = tuple(at for at, each in enumerate(args) if type(each) is not int)
    recipe = wb.value_and_grad(function, positions).explain(*args).recipe
    key = max(key for key in recipe if key.endswith("/history"))
    check(function, *args, step=1e-6, recipe={key: choice})


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.sample(2)
def test_second_derivatives(name):
    function, args = PROGRAMS[name]
    check(along(function, args), *args, step=1e-6)


def test_more_steps_than_all_the_checkpoints_hold():
    def decay(x):
        while x > 1e-3:
            x = x * 0.999
        return x

    (key,) = (key for key in wb.grad(decay).explain(1.0).recipe if key.endswith("/history"))
    np.testing.assert_allclose(wb.grad(decay, recipe={key: "nested"})(1.0), decay(1.0), 1e-12)
