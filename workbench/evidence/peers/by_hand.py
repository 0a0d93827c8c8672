"""Workloads rewritten for numexpr and Numba, which cannot run their NumPy text.

Each builder takes the element type, because both libraries would widen float32 at a bare literal.
"""

import importlib
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.workloads import awkward, suite

_Function = Callable[..., Any]


def _expressions(names: str, *texts: str, views: _Function | None = None, **constants: float) -> _Function:
    def build(real: Any) -> _Function:
        evaluate = importlib.import_module("numexpr").evaluate
        typed, operands = {name: real(value) for name, value in constants.items()}, names.split()

        def call(*args: Any) -> Any:
            scope = typed | dict(zip(operands, views(*args) if views else args, strict=True))
            results = [evaluate(text, scope) for text in texts]
            return results[0] if len(results) == 1 else tuple(results)

        return call

    return build


def _nested(template: str, depth: int) -> str:
    return template.format(_nested(template, depth - 1)) if depth else "x"


def _neighbours(u: Any) -> tuple[Any, ...]:
    return u[:-2, 1:-1], u[2:, 1:-1], u[1:-1, :-2], u[1:-1, 2:], u[1:-1, 1:-1]


_CHAIN = _nested("({} * y + h)", 4)
_M, _V = "(a * m + b * g)", "(c * v + d * g * g)"

NUMEXPR: dict[_Function, _Function] = {
    suite.ten_tanh: _expressions("x", _nested("tanh({})", 10)),
    suite.ten_mul: _expressions("x y", _nested("({} * y)", 10)),
    suite.broadcast_chain: _expressions("x b", _nested("(({} + b) * c)", 5), c=0.75),
    suite.two_outputs: _expressions("x y", f"{_CHAIN} + y", f"{_CHAIN} * y", h=0.5),
    suite.add_gelu: _expressions(
        "x b",
        "h * (x + b) * (1 + tanh(s * ((x + b) + c * (x + b) ** 3)))",
        h=0.5,
        s=0.7978845608028654,
        c=0.044715,
    ),
    suite.haversine: _expressions(
        "a b c d", "12742.0 * arcsin(sqrt(sin((c - a) / 2) ** 2 + cos(a) * cos(c) * sin((d - b) / 2) ** 2))"
    ),
    suite.laplacian: _expressions("n s w e c", "n + s + w + e - 4 * c", views=_neighbours),
    suite.adam: _expressions(
        "p g m v", f"p - d * {_M} / (sqrt({_V}) + e)", _M, _V, a=0.9, b=0.1, c=0.999, d=0.001, e=1e-8
    ),
    awkward.swiglu: _expressions("gate up", "gate / (1 + exp(-gate)) * up"),
}


def _same_text(function: _Function) -> _Function:
    """Numba fuses whole-array expressions itself, where no literal changes their type."""
    return lambda jit, prange, real: jit(function)


def _ten_mul(jit: Any, prange: Any, real: Any) -> Any:
    return jit(lambda x, y: x * y * y * y * y * y * y * y * y * y * y)


def _softmax(jit: Any, prange: Any, real: Any) -> Any:
    def softmax(x: Any) -> Any:
        out = np.empty_like(x)
        for i in prange(x.shape[0]):
            largest, total = x[i, 0], real(0)
            for j in range(x.shape[1]):
                largest = max(largest, x[i, j])
            for j in range(x.shape[1]):
                out[i, j] = np.exp(x[i, j] - largest)
                total += out[i, j]
            for j in range(x.shape[1]):
                out[i, j] /= total
        return out

    return jit(softmax)


def _rmsnorm(jit: Any, prange: Any, real: Any) -> Any:
    def rmsnorm(x: Any, w: Any) -> Any:
        out = np.empty_like(x)
        for i in prange(x.shape[0]):
            total = real(0)
            for j in range(x.shape[1]):
                total += x[i, j] * x[i, j]
            inverse = real(1 / np.sqrt(total / x.shape[1] + 1e-5))
            for j in range(x.shape[1]):
                out[i, j] = x[i, j] * inverse * w[j]
        return out

    return jit(rmsnorm)


def _nearest_distance(jit: Any, prange: Any, real: Any) -> Any:
    def nearest_distance(x: Any, centres: Any) -> Any:
        out = np.empty(x.shape[0], x.dtype)
        for i in prange(x.shape[0]):
            for c in range(centres.shape[0]):
                total = real(0)
                for k in range(x.shape[1]):
                    total += (x[i, k] - centres[c, k]) * (x[i, k] - centres[c, k])
                out[i] = total if c == 0 else min(out[i], total)
        return out

    return jit(nearest_distance)


def _nbody(jit: Any, prange: Any, real: Any) -> Any:
    def nbody(pos: Any, mass: Any) -> Any:
        out = np.empty_like(pos)
        for i in prange(pos.shape[0]):
            ax = ay = az = 0.0
            for j in range(pos.shape[0]):
                dx, dy, dz = pos[j, 0] - pos[i, 0], pos[j, 1] - pos[i, 1], pos[j, 2] - pos[i, 2]
                r2 = dx * dx + dy * dy + dz * dz + 1e-2
                pull = mass[j] / (r2 * np.sqrt(r2))
                ax, ay, az = ax + dx * pull, ay + dy * pull, az + dz * pull
            out[i, 0], out[i, 1], out[i, 2] = ax, ay, az
        return out

    return jit(nbody)


NUMBA: dict[_Function, _Function] = {
    suite.ten_mul: _ten_mul,
    suite.softmax: _softmax,
    suite.rmsnorm: _rmsnorm,
    suite.haversine: _same_text(suite.haversine),
    suite.laplacian: _same_text(suite.laplacian),
    suite.nearest_distance: _nearest_distance,
    suite.nbody: _nbody,
}
