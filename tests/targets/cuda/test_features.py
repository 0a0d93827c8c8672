"""Complex numbers and gradients on the GPU."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import workbench as wb
from tests.targets.cuda.programs import normal, softmax
from tests.targets.cuda.running import assert_agrees, to_device, to_host


@pytest.mark.parametrize(
    "function",
    [
        lambda z, c: np.abs(z * z + c) + np.angle(z),
        lambda z, c: (np.exp(1j * z.real) * z.conj() / c).sum(axis=0),
        lambda z, c: z @ z.conj().T,
        lambda z, c: np.fft.ifft(np.fft.fft(z) * c),
        lambda z, c: np.fft.irfft(np.fft.rfft(z.real) * c, 24),
    ],
)
@pytest.mark.parametrize("dtype", ["c8", "c16"])
@pytest.mark.sample(3)
def test_complex_numbers(cupy, function, dtype):
    z = (normal(20, 24) + 1j * normal(24, 20).T).astype(dtype)
    got, expected = wb.fuse(function, fallback="error")(cupy.asarray(z), 0.5 - 2j), function(z, 0.5 - 2j)
    assert_allclose(
        to_host(cupy, got), expected, 0, 200 * np.finfo(dtype).eps * abs(expected).max(), strict=True
    )
    assert_agrees(cupy, lambda z: z[::-1] * z, z)


def network(w, x):
    return -np.log(softmax(np.tanh(x @ w))[:, 0]).mean()


def embedding(w, x):
    return (w[(x.ravel() > 0) * 3] ** 2).sum()


def diffusion(w, x):
    for _ in range(40):
        w = w + 0.1 * np.sin(np.roll(w, 1, 0) - w)
    return (w * x).sum()


@pytest.mark.parametrize("function", [network, embedding, diffusion])
def test_gradients_agree_with_the_processors(cupy, function):
    args = normal(20, 20, dtype=np.float64), normal(20, 20, dtype=np.float64)[::-1] * 2
    fused = wb.value_and_grad(function)
    for got, expected in zip(fused(*(to_device(cupy, x) for x in args)), fused(*args), strict=True):
        assert_allclose(to_host(cupy, got), expected, 1e-11, 1e-14)
