"""Idioms whose meaning changes from call to call, or rests on where memory is shared."""

import functools
import gc

import numpy as np
import pytest
from scipy.special import logsumexp

import workbench as wb
from tests.frontends.numpy.harness import assert_same_call, check, leaves_of, table


def agree(function, *calls, exact=True):
    """Each call is a function that makes arguments. Returns how often `function` was traced."""
    fused = wb.fuse(function, fallback="error")
    for make in calls:
        ours, theirs = make(), make()
        got, expected = [*leaves_of(fused(*ours)), *ours], [*leaves_of(function(*theirs)), *theirs]
        assert_same_call(got, expected, exact=exact)
    return fused._specializations.traces


def grid(seed=0):
    return np.random.default_rng(seed).standard_normal((24, 7))


@pytest.mark.parametrize(
    "case",
    table("""
x[w.argmin()], x[:, v.argmax()], g[w.argmax()][::-1]
t[:, w.argmax(), None, 1:], t[v[:3].argmax()][w.argmin()]
a = x * 2; a, a[w.argmax()], a.T[v.argmax()]
x[i : i + 2], f[i - 1 : i + 1, i : i + 3], g[:, i : i + 9], x[i + 5 : i + 7], x[-i - 2 : -i]
x[i : i + 2] += y[i - 1 : i + 1]; f[1, i : i + 2] = 0; None
t[i, :, i : i + 2] = 1; g[i : i + 2, rows[:2]] = 5; None
x[i - 1 : i + 2] = x[i - 2 : i + 1]; y[i : i + 2][m[:2]] = 0; None
point[point > 0] = 7; x[x.sum() > 99] = 0; y[y.sum() < 99] *= 2; None
a = t[m[:3, :4]]; t[m[:3, :4]] = a[:, rows]; a = x[w > 0]; x[w > 0] = a[:, [4, 3, 2, 1, 0]]; None
np.insert(x, 1, 0, axis=0), np.insert(f, -1, w, axis=1), np.insert(x, 4, y[:2], 0), np.insert(x, 3, v)
x[m].shape, t[:, m].shape, len(x[m]), len(t[:, m]), x[w > 0].shape[0] * x
k = np.where(w > 0)[0]; x[k, 1] = -y[k, 1]; y[np.flatnonzero(w < 0), 1:] = 0; None
sq[np.diag_indices_from(sq)] += 1; sq[np.triu_indices_from(sq, 1)], x[np.diag_indices(3)]
x[m] = np.select([y[m] > 1], [y[m]], 3) + np.isclose(y[m], 0) + np.polyval([1, 2, 3], y[m]); None
a = x[m]; b = np.array(a); b += 1; np.asarray(a).clip(0, 1, a); x[m] = a + np.full_like(b, 2); None
k = holes != 2; holes[k] = np.nan_to_num(np.float32(holes[k])); None
k = len(x[m]); k * (k - 1) // 2, k**2 % 7, k - x[x > 0].size, k * i, int(n.max()) * 2
np.pad(x, (9, 2), "reflect", reflect_type="odd"), np.pad(f, (3, 14), "symmetric", reflect_type="odd")
np.pad(u[:1], 2, "reflect", reflect_type="odd"), np.pad(f, 1, constant_values=(1, 2))
np.pad(n, (2, 0), "mean"), np.pad(f, 1, "maximum", stat_length=(1, 2)), np.pad(m, 1, "minimum", stat_length=9)
np.pad(n, (3, 0), "linear_ramp", end_values=(5, -4)), np.pad(f, 2, "linear_ramp", end_values=dt)
x.view(np.uint8).copy(), u[:, :4].copy().view(np.int16) + 1, t[..., 1:].copy().view(float) * 2
h.view(np.int8) - 1, bf.view(np.uint8) + 0
a = n[1:3].view(np.uint8); a[0, 5] = 200; n[2] += 1; u[0, 1:].view(np.uint32)[0] += 999; a + 1
a = np.lib.stride_tricks.as_strided(v, (3, 3), v.strides * 2); v[1:4] = a[:, 0]; v[:3] += a[2]; None
x.real = y; f.flat = 2; x.strides, f.T.strides, g.strides, (f * 2)[::2].strides
a = np.lib.stride_tricks.as_strided(v, (3, 3), v.strides * 2); v[2] = 9; a, a * 2
np.lib.stride_tricks.as_strided(f, (3, 4, 2, 2), f.strides * 2, writeable=False).max((2, 3)).copy()
a = (v * 2)[::-1]; np.lib.stride_tricks.as_strided(a, (2, 3), (2 * a.strides[0], a.strides[0]))
np.piecewise(x, [x < 0, x < -1], [lambda a: -a, 2, np.sqrt]), np.piecewise(n, [n > 0], [0.5])
"""),
)
def test_exact(case):
    check(case)


@pytest.mark.parametrize(
    "case",
    table("""
np.add.at(v, rows, y[0]); np.add.at(x, (rows, rows), dt); np.add.at(f, rows, v); np.add.at(t, 1, 1); None
np.add.at(n, (rows, 0), 3); np.add.at(u[0], rows, np.uint8(200)); None
np.bincount(u[0], minlength=256), np.bincount(x.argmin(0), v, 4), np.bincount(rows % 3, minlength=3)
np.bincount(np.clip(n[0], 0, 5), minlength=6), np.bincount(m[0], minlength=2)
np.maximum.at(v, rows, y[0]); np.minimum.at(f, (rows, rows), dt); np.multiply.at(x, rows, v); None
np.multiply.at(n, (rows, 0), n[1]); np.maximum.at(w, rows[:0], 1.0); None
"""),
)
def test_combining_scatters(case):
    check(case, exact=False)


def test_with_host_calls():
    check(
        "np.minimum.at(u, 1, u[0]); np.fmax.at(holes, rows[1:], w); np.minimum.at(holes[0], rows, v); None",
        exact=False,
        host=True,
    )
    check("x[m] = np.interp(y[m], np.arange(5.0), v) + special.erfc(y[m]); None", exact=False, host=True)


def test_products_and_norms_of_selections():
    check("np.dot(x[m], y[m]), x[m] @ y[m], np.linalg.norm(x[m]), (x[w > 0] @ v).sum()", exact=False)
    check(
        "k = w > 0; x[k] = x[k] @ np.outer(v, v) / np.linalg.norm(y[k], axis=1, keepdims=True); x",
        exact=False,
    )


@pytest.mark.parametrize(
    "case",
    table("""
a = z[m]; a *= 2; z[m] = z[m] ** 2 + a; None
len(x[m]) ** 0.5, np.nanmean(holes[holes != 2][:]), np.average(x[x > 9]), np.average(n[m], weights=abs(y[m]))
np.pad(t, (1, 2), "mean"), np.pad(f, 2, "mean", stat_length=2), np.pad(t, 3, "linear_ramp")
np.logspace(0, x.max(), 5), np.logspace(v, dt, 3, False, 2, np.float32, 1)
"""),
)
def test_close(case):
    check(case, exact=False)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_time_step_has_the_type_of_whichever_bound_wins(dtype):
    def step(x, limit):
        time = 0.0
        for _ in range(3):
            dt = min(0.1 / abs(x).max(), limit)
            x = x - 0.5 * dt * x + dt**2 / 3
            time += dt
        return x, dt, time, max(0, x.min())

    scales = (0.1, 100, 3.3)
    calls = [lambda s=s: (grid().astype(dtype) * s, 0.01) for s in scales]
    assert agree(step, *calls, lambda: (abs(grid()).astype(dtype), 0.02)) == 1


def test_a_write_into_elements_that_share_bytes_runs_eagerly():
    shingled = np.lib.stride_tricks.as_strided(np.arange(8), (6,), (4,))
    np.testing.assert_array_equal(wb.fuse(lambda a: a + 1, fallback="error")(shingled), shingled + 1)
    with pytest.raises(wb.TraceError, match="overlaps itself"):
        wb.fuse(lambda a: a.fill(1), fallback="error")(shingled)
    with pytest.raises(wb.TraceError, match="strides"):
        wb.fuse(lambda a: a.strides, fallback="error")(shingled)


@pytest.mark.parametrize("order", "CF")
def test_compiled_windows_bins_borders_and_spectra(order):
    def function(x):
        windows = np.lib.stride_tricks.as_strided(x, (22, 5, 3, 3), x.strides * 2)
        peaks = np.full(3, -np.inf)
        np.maximum.at(peaks, (x > 0) + 1, x)
        count = len(x[x > 0])
        spectrum = np.fft.fft2(x.T)
        padded = np.pad(x, 2, "linear_ramp")
        return windows.max((2, 3)).copy(), peaks, count * (count - 1), spectrum, spectrum.imag * 2, padded

    agree(function, lambda: (np.array(grid(), order=order),))


def test_a_large_constant_mask_is_evaluated_only_for_its_length():
    def select(x):
        odd = np.arange(x.size) % 2 == 1
        x[odd] = x[odd] * 2

    def gather(x):
        return x[np.arange(x.size) % 3 == 1][5:]

    for function in (select, gather):
        agree(function, lambda: (np.arange(3000.0),))
    assert len(wb.fuse(select).explain(np.arange(3000.0)).kernels) == 1


def test_adding_at_an_index_out_of_range_raises():
    with pytest.raises(IndexError):
        wb.fuse(lambda a, at: np.add.at(a, at, 1), fallback="error")(np.zeros(3), np.array([1, 3]))


def test_logsumexp():
    rows = np.array([[0, -50, -60], [1, 1, 1], [np.inf, 0, 1], [-np.inf] * 3, [np.nan, 0, 1], [900, 899, 0]])
    got = wb.fuse(lambda x: logsumexp(x, axis=1), fallback="error")(rows)
    # Not SciPy's values: its older versions round the first to 0.
    expected = [np.exp(-50) + np.exp(-60), 1 + np.log(3), np.inf, -np.inf, np.nan, 900 + np.log1p(np.exp(-1))]
    np.testing.assert_allclose(got, expected, rtol=1e-15)
    check("special.logsumexp(t), special.logsumexp(t, (0, 2), keepdims=True)", exact=False)


def test_a_sliding_slice_is_not_traced_for_each_place():
    def step(u, i):
        u[i + 1 : i + 3, 1:] += u[i : i + 2, :-1]
        return u[i : i + 2], u[i]

    assert agree(step, *[lambda i=i: (grid(), i) for i in range(22)]) == 2


def test_a_sliding_slice_is_cut_at_the_ends():
    agree(lambda u, i: u[i : i + 3] * 2, *[lambda i=i: (grid(), i) for i in (0, 1, 22, 30, -2, -5, -25)])


def test_a_row_that_data_chooses_is_a_view():
    assert agree(lambda x: x[x[:, 0].argmin()], *[lambda seed=seed: (grid(seed),) for seed in range(4)]) == 1


@pytest.mark.parametrize("extent", [1 << 14, 20_001])
def test_argmax_along_a_long_axis(extent):
    def make():
        x = np.zeros((6, extent), np.float32)
        x[1, [5000, 9000]], x[2, -1], x[3, [-2000, -1]], x[4, [7, 3000, -1]] = 1, 1, 1, (9, np.nan, np.nan)
        x[5, -3] = -1
        return (x,)

    agree(lambda x: (x.argmax(1), x.T.argmin(0, keepdims=True), x[:3].argmax()), make)


def test_a_captured_table_of_shifts_is_guarded_by_its_contents():
    shifts = np.array([1, -2])
    fused = wb.fuse(lambda x: np.roll(x, shifts[1], 0)[shifts[0] :], fallback="error")
    for shifts[0], shifts[1] in ((1, -2), (1, 3), (2, 3), (1, -2)):
        np.testing.assert_array_equal(fused(grid()), np.roll(grid(), shifts[1], 0)[shifts[0] :])


def test_a_table_that_keeps_changing_counts_as_data():
    shifts = np.array([0])
    fused = wb.fuse(lambda x: x[shifts[0] :], fallback="error")
    for shifts[0] in range(20):
        np.testing.assert_array_equal(fused(grid()), grid()[shifts[0] :])
    assert fused._specializations.traces == 5


def test_a_table_that_the_function_changes_is_not_pinned():
    cursor = np.array([0])

    def step(x):
        cursor[0] += 1
        return x[: cursor[0]]

    with pytest.raises(wb.TraceError, match="`cursor`, which it changes"):
        wb.fuse(step, fallback="error")(grid())
    assert cursor[0] == 0


def test_a_cached_helper_answers_from_its_cache():
    scale = [1.0]
    weights = functools.cache(lambda n: np.arange(n) * scale[0])
    fused = wb.fuse(lambda x: x * weights(x.shape[1]), fallback="error")
    for change in (
        lambda: None,
        lambda: scale.insert(0, 2.0),
        weights.cache_clear,
        lambda: weights(7).fill(3),
    ):
        change()
        np.testing.assert_array_equal(fused(grid()), grid() * weights(7))


def test_a_generic_function_follows_its_registry():
    @functools.singledispatch
    def twice(x):
        return x * 2

    fused = wb.fuse(lambda x: twice(x) + twice(1), fallback="error")
    np.testing.assert_array_equal(fused(grid()), grid() * 2 + 2)
    twice.register(np.ndarray, lambda x: -x)
    np.testing.assert_array_equal(fused(grid()), -grid() + 2)


@pytest.mark.parametrize(
    "product",
    [
        lambda a: np.einsum("ijkl,ijml->ijmk", a, a),
        lambda a: np.einsum("ijkl,mjkl->mi", a, a),
        lambda a: np.einsum("ijkl,mjnl->imjkn", a.T, a.T),
        lambda a: a.transpose(1, 0, 2, 3) @ a.transpose(1, 0, 3, 2),
    ],
)
def test_a_product_aliases_as_numpys_does(product):
    def write_through(a):
        result = product(a)
        result.reshape(-1)[1] = 99
        return result

    def make():
        return (np.arange(120.0).reshape(2, 3, 4, 5) % 7,)

    agree(write_through, make)
    agree(lambda a: product(a).ravel("K"), make)


@pytest.mark.parametrize("enabled", [False, True])
def test_a_trace_leaves_the_collector_as_it_was(enabled):
    try:
        (gc.enable if enabled else gc.disable)()
        with pytest.raises(wb.TraceError):
            wb.fuse(lambda x: x if x.any() else 0, fallback="error")(grid())
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
