"""How fusing compilers have changed values: rewrites, lost NaNs, C's integers, dropped rounding."""

import ml_dtypes
import numpy as np
import pytest

from tests.hazards.judging import RAGGED, assert_exact, assert_in_contract, fuse, normal

NARROW = [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_no_algebra_hides_an_overflow_or_a_signed_zero(dtype):
    huge = np.finfo(dtype).max
    x = np.resize(np.array([800, -800, huge, -huge, np.inf, np.nan, -0.0], dtype), 211)

    def identities(x):
        exact = np.sqrt(x * x), x * 0, x - x, x / x, x + 0, 0 - x, x * 2 / 2, x + 1e30 - 1e30, x / 3, x == x
        return *exact, np.isinf(np.log(np.exp(x)))

    assert_exact(identities, x)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
def test_a_power_of_a_half_is_a_square_root_only_where_numpy_takes_one(dtype):
    def halves(x, p):
        shared = x ** p[0], x ** p[:1], x ** np.broadcast_to(p[0], x.shape), np.power(x, 0.5)
        scalars = x[0] ** p[0], x[0] ** 0.5, x[3] ** np.float64(0.5)
        return *shared, *scalars, x**p, np.float_power(x, 0.5), np.float_power(x, p[0])

    assert_exact(
        halves, np.resize(np.array([-np.inf, -0.0, 0, 1, np.inf], dtype), 37), np.full(37, 0.5, dtype)
    )


@pytest.mark.parametrize("width", [4, 15, 16, 17, 65, 211])
def test_extremes_find_a_nan_in_any_position(width):
    x = np.vstack([np.where(np.eye(width, dtype=bool), -1, 9), np.resize([1, 9, 9, 1], width), [-1] * width])

    def extremes(x):
        roots = np.sqrt(x)
        return roots.max(1), roots.min(1), roots.argmax(1), roots.argmin(1)

    assert_exact(extremes, x.astype(np.float32))


def test_extremes_keep_a_nan_down_columns_and_across_chunks():
    x = normal(3001, 67, dtype=np.float64)
    x[[0, 1500, 3000], [1, 33, 66]] = np.nan
    assert_exact(lambda x: (x.max(0), x.min(), x.argmax(0), x.argmin()), x)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.float16, ml_dtypes.bfloat16])
def test_relu_sign_and_clip_keep_nan(dtype):
    x = np.resize(np.array([np.nan, -7, 7, 0.5, np.inf], dtype), 211)
    high = np.resize(np.array([1, 1, np.nan], dtype), 211)

    def limits(x, high):
        return (
            np.maximum(x, 0),
            np.minimum(high, x),
            np.sign(x),
            np.sign(x * 0),
            np.clip(x, -1, high),
            x.clip(-1, 2),
        )

    assert_exact(limits, x, high)


@pytest.mark.parametrize("dtype", ["int8", "int16", "int32", "int64", "uint8", "uint64"])
def test_integer_division_floors_and_never_traps(dtype):
    limits = np.iinfo(dtype)
    values = np.array([0, 1, -1, 4, -4, 5, 9, -9, 17]).astype(dtype)
    values = np.append(values, np.array([limits.min, limits.max], dtype))

    def divisions(a, b):
        return a // b, a % b, np.fmod(a, b), a // 4, a % 4, a // 0, np.where(b != 0, a // b, 1)

    assert_exact(divisions, values[:, None], values)


def test_float_floor_division_follows_the_signs():
    values = np.array([0.0, -0.0, 0.1, 1, -1, 4, -4, 9.5, -9.5, 1e30, np.inf, -np.inf, np.nan], np.float32)
    assert_exact(lambda a, b: (a // b, a % b), values[:, None], values)


@pytest.mark.parametrize("narrow", NARROW)
def test_a_narrowing_cast_rounds_and_overflows_as_it_does_eagerly(narrow):
    x = np.append(np.float32([2049, 257, 70000, 224, 232, 240, -5e4, 1e-6]), normal(203) * 100)

    def round_trips(x):
        small = x.astype(narrow)
        return x - small.astype(np.float32), (x * 2).astype(narrow).astype(np.float32), (small + 1) - small

    assert_exact(round_trips, x)


@pytest.mark.parametrize("narrow", NARROW[:2] + NARROW[3:])
def test_bits_that_only_pass_through_a_narrow_view_are_kept(narrow):
    bits = np.arange(256 ** np.dtype(narrow).itemsize).astype(f"u{np.dtype(narrow).itemsize}")

    def through(a):
        turned = a.view(narrow)[::-1].copy().view(a.dtype)
        a.view(narrow)[1:3] = 0
        return turned

    assert_exact(through, bits)


@pytest.mark.parametrize("length", [4, 4099])
def test_half_precision_accumulates_in_float32(length):
    def norm(x, skip):
        h = (x + skip).astype(np.float32)
        return (h / np.sqrt((h * h).mean())).astype(np.float16), x.mean()

    args = np.full(length, 30000, np.float16), np.resize(np.float16([0, 2000, -2000]), length)
    assert_in_contract(norm, *args)
    scaled, mean = fuse(norm)(*args)
    assert mean == 30000
    assert scaled.min() > 0.9


@pytest.mark.parametrize(
    ("shape", "axis"), [((1_000_003,), None), ((3, 333_331), 1), ((333_331, 3), 0), ((20_001, 67), 0)]
)
def test_a_long_float32_sum_does_not_drift(shape, axis):
    x = np.ones(shape, np.float32)
    got = fuse(lambda x: (x * np.float32(0.7)).sum(axis))(x)
    exact = float(np.float32(0.7)) * (x.size // got.size)
    assert np.abs(got.astype(np.float64) - exact).max() <= 8 * np.spacing(np.float32(exact))


def test_variance_is_centred():
    x = normal(5, 1031) + np.float32(1e4)
    np.testing.assert_allclose(fuse(lambda x: x.var(1))(x), x.astype(np.float64).var(1), rtol=1e-4)


def test_python_scalars_do_not_widen_a_result():
    fused = fuse(lambda x, k, n: (x / (k + 1.5), x * 2**0.5, n * k, n + 1))
    x, n = normal(211), np.arange(211, dtype=np.int8)
    for k in (0.5, np.float32(0.5), np.float64(0.5), 2):
        assert_exact(fused, x, k, n)
    assert_in_contract(lambda n: n**-1.0, np.arange(1, 212, dtype=np.int32))


def test_a_scalar_argument_is_never_stale():
    fused = fuse(lambda x, cap: np.minimum(x, cap + 1) / cap)
    for cap in (2.0, 4.0, 5.0, 0.0, -0.0, float("inf"), float("nan"), 2, 3, True, 2.0):
        assert_exact(fused, np.linspace(1, 10, 211), cap)


def softmax(s, axis=-1):
    e = np.exp(s - s.max(axis, keepdims=True))
    return e / e.sum(axis, keepdims=True)


@pytest.mark.parametrize(("width", "axis"), [(2, 1), (10, 1), (211, 1), (211, 0), (300_001, 1)])
def test_a_recomputed_score_still_cancels_against_its_maximum(width, axis):
    x = np.abs(normal(3 if width > 1000 else 37, width)) * np.float32(1e20)
    weights = assert_exact(lambda x: softmax(x * np.float32(0.3) + np.float32(1e17), axis), x)
    assert np.all(weights.max(axis) == 1)


def test_attention_with_huge_scores_does_not_overflow():
    q, k, v = normal(37, 16) * np.float32(1e15), normal(600, 16), normal(600, 24)
    got = fuse(lambda q, k, v: softmax(q @ k.T * np.float32(0.3)) @ v)(q, k, v)
    assert np.array_equal(got, v[(q @ k.T).argmax(1)])


@pytest.mark.parametrize(
    "valid", [slice(-2, None), slice(2), slice(2000, 2002)], ids=["last", "first", "middle"]
)
def test_blocks_of_minus_infinity_do_not_poison_a_row(valid):
    s = np.full((9, 4100), -np.inf, np.float32)
    s[0, valid], s[1, valid], s[3:, valid] = 1, -1e30, -200  # row 2 has no valid entry, and is NaN
    v = np.rint(normal(4100, 17) * 4)
    assert_exact(lambda s: softmax(s)[:, valid], s)
    assert_exact(lambda s, v: softmax(s) @ v + 0, s, v)


@pytest.mark.parametrize("length", [*RAGGED, 200_003])
def test_a_consumer_sees_the_finished_reduction(length):
    assert_exact(lambda v: (v - v.min(), v / v.sum()), np.arange(length, 0, -1.0))


@pytest.mark.parametrize("shape", [(0, 3), (3, 0), (0, 0), (1, 3), (211, 1), (1, 1)])
def test_empty_and_single_reduction_axes(shape):
    def reductions(x):
        return (
            (x + 1).sum(0),
            (x + 1).sum(1),
            x.prod(0, keepdims=True),
            (x > 0).all(1),
            x.mean(0),
            x.cumsum(1),
        )

    assert_exact(reductions, np.ones(shape))


def test_an_empty_maximum_raises_as_in_numpy():
    with pytest.raises(ValueError, match="zero-size array"):
        fuse(lambda x: x.max(0))(np.ones((0, 3)))


@pytest.mark.parametrize("source", [(), (211,), (37, 1)])
def test_a_reduction_over_a_broadcast_input_counts_every_repeat(source):
    x = np.broadcast_to(np.full(source, 1.5, np.float32), (37, 211))
    got = fuse(lambda x: (x.sum(0), x.sum(1), x.sum()))(x)
    assert all(map(np.array_equal, got, (x.sum(0), x.sum(1), x.sum())))


@pytest.mark.parametrize(
    ("shape", "gain", "keep"),
    [
        ((2, 1), (3,), True),
        ((37, 1), (211,), True),
        ((2, 2), (2,), False),
        ((37, 37), (37,), False),
        ((5, 37), (3, 1, 37), True),
    ],
)
def test_look_alikes_of_layer_norm_keep_their_own_meaning(shape, gain, keep):
    def norm(x, gain):
        d = x - x.mean(-1, keepdims=keep)
        return gain * (d / np.sqrt((d * d).mean(-1, keepdims=keep) + 1e-3))

    assert_in_contract(norm, normal(*shape, dtype=np.float64), normal(*gain, dtype=np.float64))


def test_where_treats_an_integer_that_does_not_fit_as_the_installed_numpy_does():
    def outcome(function, *args):
        try:
            return function(*args).tolist()
        except OverflowError:
            return "overflow"

    def constant(x, n):
        return np.where(x > 1, x, 300)

    def argument(x, n):
        return np.where(x > 1, n, x)

    def from_data(x, n):
        return np.where(x > 1, x, int(n[0]))

    x, numbers = np.arange(4, dtype=np.uint8), [7, 8, 300, -1, 9]
    for function, values in ((constant, [0]), (argument, numbers), (from_data, np.c_[numbers])):
        fused = fuse(function)
        assert [outcome(fused, x, n) for n in values] == [outcome(function, x, n) for n in values]


SUMS = {
    "a branch": lambda x, step: x + 1 if sum([step] * 10) == 1 else x - 1,
    "a start": lambda x, step: sum((step for _ in range(9)), start=step),
    "then arrays": lambda x, step: sum([*[step] * 10, x, step]),
    "out of an array": lambda x, step: sum(float(item) for item in x),
    "not finite": lambda x, step: sum([float(x[0]), np.inf, step, step]),
    "NumPy's scalars": lambda x, step: sum(x),
    "lists": lambda x, step: sum([[x], [step]], []),  # noqa: RUF017
}


@pytest.mark.parametrize("function", SUMS.values(), ids=SUMS)
def test_the_built_in_sum_rounds_as_this_python_does(function):
    fused = fuse(function)
    for step in (0.1, 0.7):
        assert_exact(fused, np.array([1e16, step, -1e16, step, 1.0]), step)
