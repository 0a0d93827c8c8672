import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.support import assert_same, check_interpreted, count, defined, traced
from workbench.frontends.capture.retreating import Retreat
from workbench.ir.primitives import HostCall

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def in_a_loop(expression):
    """The last value of `expression` in a loop that data controls."""
    lines = (
        "def f(a, b, steps):",
        "for _ in range(int(steps[0])):",
        f"    result = {expression}",
        "return result",
    )
    return defined("\n    ".join(lines) + "\n")


def check(expression, a, b=0.0, tolerance=0.0):
    call = check_interpreted(in_a_loop(expression), np.array(a), np.array(b), np.ones(1), tolerance=tolerance)
    assert count(HostCall, call) == 0


ALGEBRA = [
    "np.linalg.inv(a)",
    "np.linalg.solve(a, b)",
    "np.linalg.solve(a.T, b[:, 0])",
    "np.linalg.det(a)",
    "np.linalg.slogdet(a)",
    "np.linalg.cholesky(a @ a.T + np.triu(a, 1))",
]


@pytest.mark.parametrize("expression", ALGEBRA)
@pytest.mark.parametrize(
    ("rows", "dtype"),
    [
        (1, float),
        (3, np.float32),
        (6, int),
        *(pytest.param(rows, float, marks=pytest.mark.sweep) for rows in (2, 4, 5, 32)),
    ],
)
def test_linear_algebra_matches_numpy(expression, rows, dtype):
    rng = np.random.default_rng(rows)
    # The large elements lie off the diagonal, so that rows must be exchanged.
    a = np.roll(rng.integers(-1, 2, (rows, rows)) + 2 * rows * np.eye(rows), 1, 0).astype(dtype)
    check(expression, a, rng.integers(-9, 9, (rows, 2)).astype(dtype), 1e-6 if dtype is np.float32 else 1e-12)


@pytest.mark.parametrize("expression", ["np.linalg.det(a)", "np.linalg.slogdet(a)"])
@pytest.mark.parametrize("a", [[[1.0, 2.0], [2.0, 4.0]], np.zeros((3, 3))])
def test_a_singular_matrix_has_a_determinant(expression, a):
    check(expression, a)


def test_a_badly_scaled_matrix_is_not_taken_for_singular():
    check("np.linalg.inv(a)", np.diag([1e-200, 1.0, 1e200]))


@pytest.mark.parametrize(
    ("expression", "a"),
    [
        ("np.linalg.inv(a)", [[1.0, 2.0], [2.0, 4.0]]),
        ("np.linalg.solve(a, a[0])", [[0.0, 1.0], [0.0, 4.0]]),
        ("np.linalg.cholesky(a)", [[1.0, 2.0], [2.0, 1.0]]),
    ],
)
def test_numpy_raises_its_own_error(expression, a):
    with pytest.raises(np.linalg.LinAlgError, match=r"Singular matrix|not positive definite"):
        wb.fuse(in_a_loop(expression), fallback="error")(np.array(a), 0.0, np.ones(1))


@pytest.mark.parametrize(
    ("expression", "a"),
    [
        ("np.linalg.inv(a)", np.arange(1, 10).reshape(3, 3) / 10),
        ("np.linalg.inv(a)", [[np.nan, 1.0], [1.0, 1.0]]),
        ("np.linalg.inv(a)", [[np.inf, 1.0], [1.0, 1.0]]),
        ("np.linalg.det(a)", np.diag([1e200, 1e200, 1e-300])),
    ],
)
def test_numpy_decides_what_rounding_leaves_in_doubt(expression, a):
    with pytest.raises(Retreat):
        check(expression, a)


@pytest.mark.parametrize(("expression", "shape"), [("np.linalg.inv(a)", (33, 33)), ("np.sort(a)", (65,))])
def test_large_arrays_are_left_to_the_library(expression, shape):
    assert count(HostCall, traced(in_a_loop(expression), np.ones(shape), 0.0, np.ones(1))) == 1


ODD = [2.0, np.nan, -np.inf, 2.0, 0.5, np.inf, np.nan, -1.0]


@pytest.mark.parametrize(
    "expression",
    ["np.sort(a)", "np.argsort(a, kind='stable')", "np.median(a)", "np.median(a[2:6].reshape(2, 2))"],
)
@pytest.mark.parametrize("a", [ODD, np.float32([3, 1, 2, 7, 5, 2, 9]), np.int8([127, 3, 127, 126, 120, -5])])
def test_sorting_matches_numpy(expression, a):
    check(expression, a)


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("keys", ["b", "b[1]", "b[0]", "2"])
def test_a_search_matches_numpy(side, keys):
    check(f"np.searchsorted(a, {keys}, side={side!r})", np.sort(ODD), [*ODD, 0.0, 3.0])


@pytest.mark.parametrize("ends", ["", ", left=-7, right=8.5"])
def test_interpolation_gives_numpys_bits(ends):
    table = np.array([[-1.0, 0.5, 2.0, 2.7, 3.0], [0.3, 1.7, np.inf, np.inf, 4.0]])
    check(f"np.interp(b, a[0], a[1]{ends}), np.interp(b[-1], a[0], a[1])", table, [*ODD, 3.0, 2.5, 1.0, 0.1])


def test_a_tally_takes_repeated_indices_in_order():
    def tally(a, bins, terms, steps):
        for _ in range(int(steps[0])):
            np.add.at(a, bins, terms)

    ours, bins, terms = np.zeros(3), np.array([0, -1, 0, 0, 2]), np.array([1e16, 2.0, 1.0, -1e16, 3.0])
    wb.fuse(tally, fallback="error")(ours, bins, terms, np.ones(1))
    assert_same(ours, np.array([0.0, 0.0, 5.0]))
