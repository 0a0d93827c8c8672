"""Complex numbers in kernels."""

import cmath
import copy
import itertools

import numpy as np
import pytest
import scipy.fft
from numpy.testing import assert_allclose, assert_array_equal

import workbench as wb

DTYPES = [np.complex64, np.complex128]
UNARY = """square reciprocal negative conjugate rint absolute isnan isinf isfinite
exp log log2 log10 sqrt sin cos sinh cosh angle"""
POWERS = [0, 1, 2, 3, 7, -1, -2, 0.5]


def drawn(dtype, *shape, seed=0):
    return (np.random.default_rng(seed).normal(size=(*shape, 2)) @ [1, 1j]).astype(dtype)


def special(dtype):
    limits = np.finfo(dtype)
    sizes = [0, 1, 0.75, 2.5, np.inf, limits.max, limits.smallest_subnormal * 9]
    parts = [*sizes, *(-np.float64(size) for size in sizes), np.nan]
    return np.array([complex(*pair) for pair in itertools.product(parts, repeat=2)], dtype)


def in_kernels(function, *arguments):
    fused = wb.fuse(function, fallback="error")
    assert not fused.explain(*arguments).fallbacks
    with np.errstate(all="ignore"):
        return fused(*arguments), function(*arguments)


def assert_within(got, expected, units):
    """Of the modulus. Infinities and NaNs stand in the same components."""
    assert (got.dtype, got.shape) == (expected.dtype, expected.shape)
    if got.dtype == bool:
        return assert_array_equal(got, expected)
    limits, is_finite = np.finfo(got.dtype), np.isfinite(expected)
    for part in (np.real, np.imag):
        for test in (np.isnan, np.isinf):
            assert_array_equal(test(part(got)), test(part(expected)))
    got, expected = (x[is_finite].astype(np.clongdouble) for x in (got, expected))
    assert (abs(got - expected) <= units * (limits.eps * abs(expected) + limits.smallest_subnormal)).all()
    return None


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", UNARY.split())
def test_functions_are_close_and_keep_infinities_and_nans(name, dtype):
    z = np.concatenate([special(dtype), drawn(dtype, 999) * 3, 1 + drawn(dtype, 99) * 1e-5])
    assert_within(*in_kernels(getattr(np, name), z), units=8)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", ["add", "subtract", "multiply", "divide", "equal", "not_equal"])
def test_arithmetic_is_close_and_keeps_infinities_and_nans(name, dtype):
    z = special(dtype)
    z = np.concatenate(
        [z[~(np.abs(z.view(z.real.dtype)) == np.finfo(dtype).max).reshape(-1, 2).any(1)], drawn(dtype, 50)]
    )
    assert_within(*in_kernels(getattr(np, name), z[:, None], z), units=2)


@pytest.mark.parametrize("dtype", DTYPES)
def test_powers(dtype):
    z = np.append(drawn(dtype, 200), dtype(0))
    for got, expected in zip(*in_kernels(lambda z: [z**n for n in POWERS], z), strict=True):
        assert_within(got, expected, units=8)
    for got, expected in zip(*in_kernels(lambda z: [z**1.3, 2**z, z ** z[::-1], z**1j], z), strict=True):
        assert_within(got, expected, units=64)


def components(z, x):
    z.real += 1
    z.imag[::2] = x[::2]
    seen = z.real
    z[1] = 2j
    return seen * 1, z.T.imag + 0, z[0, 0].real


def writes(z, x):
    z[x > 0] *= 1j
    z[:, 1:] += z[:, :-1]
    z[[0, 2]] = z[[2, 0]].conj()
    out = np.zeros((2, *z.shape), z.dtype)
    out[1] = x
    np.add(z, 1, out=out[0])
    return out, z[np.abs(z) > 1], np.where(x > 0, z, 1.5), z.astype(np.complex64), z.astype(bool)


def movements(z, x):
    return (
        np.roll(z, 2, 0),
        np.pad(z, 1),
        np.fft.fftshift(z),
        np.concatenate([z, x]),
        np.tile(z.T, 2),
        np.outer(z[0], x[0]),
    )


def reductions(z, x):
    return (
        z.sum(),
        z.mean(0),
        z.var(1),
        z.std(),
        np.cumsum(z, 1),
        z.any(),
        z[x > 0].sum(),
        np.trace(z),
        np.diff(z),
    )


def products(z, x):
    return (
        z @ z.conj().T,
        x.T @ z,
        z @ z[0],
        np.vdot(z, z + 1j),
        np.vecdot(z, z[0]),
        np.einsum("ij,kj->ik", z, z),
    )


def recurrence(z, x):
    total, level = 0, 0j
    for i in range(len(z)):
        for j in range(1, z.shape[1]):
            z[i, j] += 0.5j * z[i, j - 1]
            total += z[i, j] * x[i, j]
            level = level / 2 + cmath.exp(1j * float(x[i, j]))
    return total, level


def escape_times(z, x):
    counts = np.zeros(x.shape, int)
    for i in range(len(x)):
        for j in range(x.shape[1]):
            c, w = complex(x[i, j], x[0, j] / 4), 0
            while abs(w) < 2 and counts[i, j] < 12:
                w = w**2 + c
                counts[i, j] += 1
    return (counts,)


def iterated(z, x):
    for _ in range(300):
        z = z * np.exp(0.01j * x) + 0.001 * np.roll(z, 1, 1).conj()
    return (z,)


@pytest.mark.parametrize("arrange", [np.asarray, np.asfortranarray, lambda z: z.repeat(2, 1)[:, ::2]])
@pytest.mark.parametrize(
    "program", [components, writes, movements, reductions, products, recurrence, escape_times, iterated]
)
def test_programs_compile_whole(program, arrange):
    z, x = drawn(complex, 21, 13), drawn(complex, 21, 13, seed=1).real.copy()
    ours, theirs, fused = arrange(z.copy()), arrange(z.copy()), wb.fuse(program, fallback="error")
    assert not fused.explain(ours, x).fallbacks
    for got, expected in zip((ours, *fused(ours, x)), (theirs, *program(theirs, x)), strict=True):
        assert type(got) is type(expected)
        assert_allclose(got, expected, rtol=1e-12, atol=1e-13, strict=True)


def test_complex_scalars_and_sizes_are_run_time_values():
    def turned(z, c, dt):
        return z * np.exp(-0.5j * dt) + c.conjugate(), c * dt, c.imag

    fused = wb.fuse(turned, fallback="error", dynamic=True)
    for n in (40, 41, 200):
        arguments = drawn(np.complex64, n), complex(n, 1), n / 7
        for got, expected in zip(fused(*arguments), turned(*arguments), strict=True):
            assert type(got) is type(expected)
            assert_allclose(got, expected, rtol=1e-6, strict=True)
    assert fused._specializations.traces == 1


@pytest.mark.parametrize("library", [np.fft, scipy.fft])
def test_transforms_are_host_calls_between_kernels(library):
    def filtered(x, gain):
        spectrum = library.ifft2(library.fft2(x * 1j) * gain)
        return (
            spectrum,
            library.irfft(library.rfft(spectrum.real.T, axis=0) ** 2, axis=0),
            library.fft(spectrum, 20),
        )

    arguments = drawn(complex, 12, 16).real, drawn(complex, 16)
    fused = wb.fuse(filtered, fallback="error")
    for got, expected in zip(fused(*copy.deepcopy(arguments)), filtered(*arguments), strict=True):
        assert_allclose(got, expected, atol=1e-12, strict=True)
    assert len(fused.explain(*arguments).fallbacks) == 5
