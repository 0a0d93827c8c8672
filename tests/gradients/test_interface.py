"""What `grad` and `value_and_grad` take, give and refuse."""

import pickle
from collections import namedtuple
from dataclasses import dataclass

import ml_dtypes
import numpy as np
import pytest
import scipy
from numpy.testing import assert_allclose, assert_array_equal

import workbench as wb
from tests.gradients.checking import check, weighed

X = np.array([0.5, -1.0, 2.0])
Pair = namedtuple("Pair", "scale shift")


@dataclass
class Layer:
    weight: np.ndarray
    bias: float


def cubes(x):
    return np.sum(x**3)


def test_containers_come_back_alike():
    def loss(tree, x):
        y = tree["pair"].scale * x + tree["pair"].shift
        return np.sum(tree["layers"][0].weight * y) + 2 * tree["layers"][0].bias

    tree = {"pair": Pair(2.0, X.astype("f4")), "layers": [Layer(X, np.float32(1))], "unused": (X, None)}
    found = wb.grad(loss)(tree, X)
    assert type(found["pair"]) is Pair and type(found["layers"][0]) is Layer and found["unused"][1] is None
    assert found["pair"].scale == X @ X
    assert_array_equal(found["pair"].shift, X.astype("f4"), strict=True)
    assert_array_equal(found["layers"][0].bias, np.float32(2), strict=True)
    assert_array_equal(found["unused"][0], np.zeros(3))


def test_argnums_aux_and_keywords():
    def loss(a, b, *, power):
        return np.sum(a * b**power), {"mean": a.mean(), "name": "loss"}

    (value, aux), (by_b, by_a) = wb.value_and_grad(loss, (-1, 0), has_aux=True)(X, X, power=2)
    assert (value, aux) == (cubes(X), {"mean": 0.5, "name": "loss"})
    assert_array_equal([by_a, by_b], [X * X, 2 * X * X])
    assert wb.grad(loss, has_aux=True)(X, X, power=2)[1] == aux


def test_no_argument_is_written():
    class Field:
        def __init__(self):
            self.u = X.copy()

    def loss(x, scratch, field):
        x *= 2
        scratch[:] = x
        field.u += scratch
        return np.sum(field.u * x), field.u

    x, scratch, field = X.copy(), np.zeros(3), Field()
    gradient, after = wb.grad(loss, has_aux=True)(x, scratch, field)
    assert_array_equal([x, scratch, field.u, after, gradient], [X, 0 * X, X, 3 * X, 10 * X])


def test_a_float_is_a_variable_at_every_value():
    fused = wb.grad(lambda x: np.sum(X * x**2) if x > 0 else -x)
    assert [fused(x) for x in (2.0, 3.0, -1.0)] == [6, 9, -1]


def test_it_composes():
    assert wb.grad(wb.grad(wb.grad(np.sin)))(0.0) == -1
    assert wb.grad(wb.grad(lambda x: np.sin(x) ** 2))(0.0) == 2  # though the first cotangent is zero there
    assert wb.grad(lambda x: x * wb.grad(lambda y: x + y)(1.0))(1.0) == 1  # the two variables stay apart
    assert_array_equal(pickle.loads(pickle.dumps(wb.grad(wb.fuse(cubes))))(X), 3 * X * X)

    @wb.fuse(fallback="error")
    def descend(x):
        for _ in range(2000):
            x = x - 0.01 * wb.grad(lambda x: np.sum((x - X) ** 2))(x)
        return x

    assert_allclose(descend(np.zeros(3)), X)


def test_changing_sizes():
    fused = wb.grad(lambda x: np.sum(np.diff(x) ** 2) / len(x))
    for count in (100, 130, 170, 101):
        steps = np.diff(x := np.arange(count) ** 2.0)
        assert_allclose(fused(x), -2 * np.diff(steps, prepend=0, append=0) / count)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32])
def test_narrow_floats(dtype):
    found = wb.grad(lambda x, at: np.sum(x[at] * x[at]))(X.astype(dtype), np.array([0, 0, 2]))
    assert_array_equal(found, np.array([2, 0, 4], dtype), strict=True)


@pytest.mark.parametrize(
    ("function", "x", "expected"),
    [
        (lambda x: np.maximum(x, 0).sum(), [0.0, 1, -1], [0.5, 1, 0]),
        (lambda x: np.clip(x, 0, 1).sum(), [0.0, 1, 0.5], [0.5, 0.5, 1]),
        (lambda x: np.abs(x).sum(), [0.0, -0.0, -1], [1, 1, -1]),
        (np.max, [1.0, 1, 0], [0.5, 0.5, 0]),
        (np.prod, [0.0, 2, 3], [6, 0, 0]),
        (lambda x: np.cumprod(x).sum(), [2.0, 0, 3], [1, 8, 0]),
        (lambda x: np.logaddexp(0, x).sum(), [0.0, 800, -800], [0.5, 1, 0]),
        (lambda x: np.sum(x**0.0 + x**1.5), [0.0, 4, 0], [0, 3, 0]),
        (lambda x: np.exp(x * (1 + 0j) + 1j * (x - 1)).imag.sum(), [1.0], [np.e]),
        (lambda x: np.where(x > 0, np.sqrt(x) + np.log(x) / x, x).sum(), [-1.0, 0, 1], [1, 1, 1.5]),
        (lambda x: np.log(x[x > 0]).sum(), [0.0, -1, 2], [0, 0, 0.5]),
        (lambda x: np.nansum((x - np.array([np.nan, 1, 1])) ** 2), [1.0, 2, 3], [0, 2, 4]),
    ],
)
def test_ties_kinks_and_arms_that_are_not_chosen(function, x, expected):
    assert_allclose(wb.grad(function)(np.array(x)), expected, 1e-15)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: np.sum(1 / (1 + np.exp(-x))),
        lambda x: np.sum(scipy.special.expit(x) * np.tanh(x)),
        lambda x: scipy.special.softmax(x)[1] + scipy.special.log_softmax(x)[0] + scipy.special.logsumexp(x),
        lambda x: np.log(np.sum(np.exp(x - x.max()))) + x.max(),
    ],
)
def test_saturation_gives_finite_gradients(function):
    x = np.array([-1e4, -100, -88.5, 0, 88.5, 100, 1e4], np.float32)
    assert_allclose(wb.grad(function)(x), wb.grad(function)(np.clip(x, -600, 600).astype(float)), 1e-5, 1e-6)


def test_a_diagonal_that_is_overwritten_keeps_its_infinity_out():
    def energy(points):
        distances = np.sqrt(((points[:, None] - points) ** 2).sum(-1))
        np.fill_diagonal(distances, np.inf)
        return np.sum(1 / distances)

    check(energy, np.random.default_rng(0).random((6, 3)), step=1e-6)


@pytest.mark.parametrize(
    "view",
    [
        *(lambda x: x.T.reshape(-1)[3:20:2], lambda x: np.tile(x, (2, 3)), lambda x: np.repeat(x, 3, 1)),
        *(
            lambda x: np.roll(x, (2, -3), (0, 1))[1:],
            lambda x: np.roll(x, 5),
            np.diagonal,
            lambda x: x[::-2, 1],
        ),
        *(lambda x: np.pad(x, 2, "edge"), lambda x: np.pad(x, 9, "wrap"), lambda x: np.pad(x, 1)[::2]),
        lambda x: np.lib.stride_tricks.sliding_window_view(x, (3, 2)),
        lambda x: np.lib.stride_tricks.sliding_window_view(x, 3, 1)[:, ::2],
        lambda x: x[[0, 0, 5], 1:][:, [2, 2]],
        lambda x: np.fft.irfft2(np.fft.rfft(x, 7, norm="ortho") ** 2, (5, 9)),
    ],
)
def test_views_in_kernels(view):
    check(weighed(lambda x: np.sin(view(x))), np.random.default_rng(0).random((6, 8)))


def test_the_last_of_several_writes_wins():
    def written(x, values):
        x[np.array([0, 2, 0])] = values
        return x

    check(weighed(written), X, X + 1)


def test_the_shift_of_a_softmax_is_left_out_only_where_it_cancels():
    x = np.random.default_rng(0).random((4, 4))
    cancelling = check(weighed(lambda x: scipy.special.softmax(x, 1)), x)
    assert cancelling.explain(x).forms["graph"].count("reduce add over [1]") == 2  # and no count of ties
    check(weighed(lambda x: np.exp(x - x.max(1)) / np.exp(x - x.max(1)).sum(1, keepdims=True)), x)
    check(weighed(lambda x: np.exp(x - x.max(1, keepdims=True)).sum(1)), x)


@pytest.mark.parametrize(
    ("function", "arguments", "error", "message"),
    [
        (lambda x: x, (X,), TypeError, r"real scalar.*shape \(3,\)"),
        (lambda x: x.argmax(), (X,), TypeError, "real scalar.*int64"),
        (cubes, (np.arange(3),), TypeError, "holds int64"),
        (cubes, (), TypeError, "0 positional"),
        (lambda x: np.sum(x + x[1:]), (X,), ValueError, "broadcast"),
        (lambda x, at: x[at].sum(), (X, np.array([7])), IndexError, "out of bounds"),
        (
            lambda x: np.sum(np.unwrap(x)),
            (X,),
            wb.TraceError,
            r"`numpy.unwrap` has no gradient.*np.unwrap\(x\)",
        ),
        (lambda x: np.sum((x.view(int) >> 1).view(float)), (X,), wb.TraceError, "bits of a number"),
        (lambda x: np.sum(scipy.ndimage.laplace(x)), (X,), wb.TraceError, "laplace"),
    ],
)
def test_refusals(function, arguments, error, message):
    with pytest.raises(error, match=message):
        wb.grad(function)(*arguments)


def test_a_call_without_a_rule_does_no_harm_off_the_path():
    assert_array_equal(wb.grad(lambda x, y: x @ np.unwrap(y))(X, X), np.unwrap(X))
