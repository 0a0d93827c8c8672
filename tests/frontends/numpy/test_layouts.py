"""A result has NumPy's order in memory, which decides whether a later `ravel` or `reshape` is a view."""

import numpy as np
import pytest

from tests.frontends.numpy.harness import Traceable, arguments_of, assert_same_call, eagerly, table

LAYOUTS = {
    "C": lambda a: a,
    "F": np.asfortranarray,
    "reversed F": lambda a: np.asfortranarray(a[::-1])[::-1],
    "strided F": lambda a: np.asfortranarray(a.repeat(2, 1))[:, ::2],
    "broadcast": lambda a: np.broadcast_to(a[0], a.shape),
}

EXPRESSIONS = table("""
np.take_along_axis(x, k, 0)
x[k, np.arange(7)]
x[0][k]
x[:, k[0]]
x[k[0]]
x.take(k[0], 1)
x[0].take(k)
x.dot(2)
np.inner(x, 2.)
np.where(x > 0, x, 0)
np.choose(k%2, [x, -x])
np.select([x > 0], [x])
np.piecewise(x, [x > 0], [1, 2])
np.roll(x, 1, 0)
np.roll(x, 1)
np.pad(x, 1)
np.tile(x, 2)
np.repeat(x, 2, 0)
np.concatenate([x, x])
np.stack([x, x], -1)
np.array([x, x])
np.diff(x)
np.gradient(x)[0]
np.cumsum(x, 0)
np.nancumsum(x, 0)
np.maximum.accumulate(x)
np.tril(x)
np.delete(x, 1, 0)
np.delete(x, [1, 3], 1)
np.insert(x, 1, 0, 0)
np.append(x, x, 0)
np.kron(x, x)
np.cross(x[:, :3], x[:, 3:6])
np.polyval([1, 2], x)
np.sinc(x)
np.nan_to_num(x)
np.round(x, 2)
np.clip(x, 0, 1)
np.isclose(x, 0)
np.block([[x, x]])
np.sort(x, 0)
np.argsort(x, 0)
np.interp(x, [0, 1], [0, 1])
np.searchsorted([0, 1], x)
np.digitize(x, [0, 1])
np.fft.fftshift(x)
np.fft.fft(x).real
abs(np.fft.fft2(x))
abs(x+1j)
np.fft.irfft(np.fft.rfft(x))
np.add.outer(x[0], x)
(x[:, :, None]*x[:, None, :]).sum(2)
(x[:, :, None]*x[:, None, :]).argmax(2)
np.median(x[:, :, None]*x[:, None, :], 2)
np.matmul(x, x.T)
np.einsum('ij,ij->ij', x, x)
special.softmax(x, 1)
np.full_like(x, 1)
np.meshgrid(x[0], x[1])[0]
x[k]
x[:, k]
x[k, k[::-1]]
x[k, k.copy()]
x[k, 1]
x[..., None][..., k[0] * 0]
x.imag
k.round()
x[:1, k]
x[k, None, 2:3]
x[None, k, None, k]
x[k[:, None].T, k[0, :5]]
x[0][k.T.astype(np.int8)]
np.take_along_axis(x, k[:1], 0)
np.take_along_axis(x[:, :1], k, 0)
np.dot(2, k)
np.dot(x[:, None] * x, 2)
np.dot(x + 1j, 2)
np.outer(x, x[0])
np.vecdot(x[:, None].T, x[:, None].T * x[0, :2, None])
x * 1j + x
np.fft.fft(x, axis=0)
np.where(x > 0, x * 1j, 0)
np.angle(x + 1j).ravel('K')
special.erfc(x)
np.pad(x, 1, 'edge')
np.linspace(x, 2, 3)
np.average(x[:, None].T * x[0, :2, None], 1)
np.unravel_index(k, (2, 3))[0]
np.vstack([x, x[0]])
""")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_a_result_is_laid_out_as_numpys(expression, layout):
    def arguments():
        rng = np.random.default_rng(0)
        given = {"x": rng.normal(size=(5, 7)), "k": rng.integers(0, 5, (5, 7))}
        return arguments_of(expression, {name: LAYOUTS[layout](array) for name, array in given.items()})

    got = Traceable(expression, arguments())(*arguments().values())
    assert_same_call(got, eagerly(expression, arguments()), exact=False)
