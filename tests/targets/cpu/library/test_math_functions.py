"""The transcendental functions: their error, their special cases, and their independence of the lanes."""

import math

import numpy as np
import pytest

from scripts import derive_coefficients
from scripts.measure_ulp import FUNCTIONS, arguments, math_probe, reference, ulp_errors
from tests.targets.cpu.library.values import assert_same_bits, operands_for
from workbench.ir.dtypes import FLOAT32, FLOAT64
from workbench.ir.operations import OPERATIONS

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


@pytest.fixture(scope="module", params=[FLOAT32, FLOAT64], ids=str)
def dtype(request):
    return request.param


@pytest.fixture(scope="module")
def evaluate(machine, dtype):
    """A function of the name, the operands and, if not a full register, the lane count."""
    full = machine.lanes(dtype)
    probes = machine.compile(
        [math_probe(name, dtype, lanes) for name in FUNCTIONS for lanes in {1, full // 2, full}]
    )

    def run(name, *operands, lanes=full):
        return probes.run(math_probe(name, dtype, lanes), *(np.asarray(x, dtype) for x in operands))

    return run


def awkward_arguments(name, dtype):
    dense = arguments(name, dtype, 40_000, np.random.default_rng(2))
    return [
        np.concatenate(pair) for pair in zip(operands_for(dtype, OPERATIONS[name].arity), dense, strict=True)
    ]


def test_error_is_within_four_ulp(evaluate, dtype):
    if dtype == FLOAT64 and np.finfo(np.longdouble).nmant < 63:
        pytest.skip("long double is too narrow to judge float64")
    for name in FUNCTIONS:
        # NumPy's own versions disagree on whether a signalling NaN overrides pow(1, y) and hypot(inf, y).
        operands = [np.where(x != x, dtype.type("nan"), x) for x in awkward_arguments(name, dtype)]
        actual, exact = evaluate(name, *operands), reference(name, operands)
        errors = ulp_errors(actual, exact)
        worst = errors.argmax()
        assert errors[worst] <= 4, (name, [x[worst] for x in operands], actual[worst], exact[worst])
        settled = (exact == 0) | (np.abs(exact) > 2 * exact.dtype.type(np.finfo(dtype).max))
        assert_same_bits(actual[settled], exact[settled].astype(dtype), name, *(x[settled] for x in operands))


def test_a_lane_depends_on_neither_the_width_nor_its_neighbours(machine, evaluate, dtype):
    for name in FUNCTIONS:
        operands = awkward_arguments(name, dtype)
        order = np.random.default_rng(3).permutation(len(operands[0]))
        mixed = [x[order] for x in operands]
        expected = evaluate(name, *operands)[order]
        for lanes in (1, machine.lanes(dtype) // 2, machine.lanes(dtype)):
            assert_same_bits(evaluate(name, *mixed, lanes=lanes), expected, (name, lanes), *mixed)


def test_familiar_values_are_exact(evaluate):
    whole = np.arange(1, 11)
    for name, operands, expected in [
        ("exp", [[0, -np.inf, -1e9]], [1, 0, 0]),
        ("exp2", [whole], 2**whole),
        ("log2", [2**whole], whole),
        ("log10", [10**whole], whole),
        ("power", [np.full(10, 10), whole], 10**whole),
        ("power", [-whole, np.full(10, 3)], -(whole**3)),
        ("power", [whole**2, np.full(10, 0.5)], whole),
        ("cbrt", [whole**3], whole),
        ("hypot", [3 * whole, 4 * whole], 5 * whole),
        ("sin", [[math.pi / 2, -math.pi / 2]], [1, -1]),
        ("cos", [[0, math.pi, 2 * math.pi]], [1, -1, 1]),
        ("cosh", [[0]], [1]),
        ("tanh", [[20, 1e30, np.inf, -np.inf]], [1, 1, 1, -1]),
        ("erf", [[6, 1e30, np.inf, -np.inf]], [1, 1, 1, -1]),
    ]:
        np.testing.assert_array_equal(evaluate(name, *operands), expected, err_msg=name)


def test_bounded_functions_stay_within_one(evaluate):
    x = np.concatenate([np.linspace(-21, 21, 400_001), np.linspace(-1e-3, 1e-3, 10_001)])
    for name in ("sin", "cos", "tanh", "erf"):
        assert np.abs(evaluate(name, x)).max() <= 1, name


@pytest.mark.parametrize(("name", "element"), [("exp", "f32"), ("tanh", "f32"), ("log", "f64")])
def test_coefficients_are_those_that_the_script_derives(name, element):
    assert derive_coefficients.series_template(name, element) in derive_coefficients.OUTPUT.read_text()
