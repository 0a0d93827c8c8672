"""Workloads rewritten for numexpr, which has no matrix products and reduces on one thread only."""

import importlib
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.evidence.workloads.workload import Tensor
from workbench.studies.workloads import awkward, pipeline, suite

numexpr: Any = importlib.import_module("numexpr")


def _evaluate(text: str, out: Tensor = None, **operands: Any) -> Tensor:
    """Floats take the first operand's type: numexpr would widen float32 at a literal."""
    real = next(iter(operands.values())).dtype.type
    typed = {name: real(value) if type(value) is float else value for name, value in operands.items()}
    return numexpr.evaluate(text, typed, out=out)


def _nested(template: str, depth: int) -> str:
    return template.format(_nested(template, depth - 1)) if depth else "x"


_TEN_TANH, _TEN_MUL = _nested("tanh({})", 10), _nested("({} * y)", 10)
_BROADCAST_CHAIN, _SHARED_CHAIN = _nested("(({} + b) * c)", 5), _nested("({} * y + half)", 4)


def two_outputs(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    x = _evaluate(_SHARED_CHAIN, x=x, y=y, half=0.5)
    return _evaluate("x + y", x=x, y=y), _evaluate("x * y", x=x, y=y)


def add_gelu(x: Tensor, b: Tensor) -> Tensor:
    text = "half * (x + b) * (1 + tanh(s * ((x + b) + c * (x + b) ** 3)))"
    return _evaluate(text, x=x, b=b, half=0.5, s=0.7978845608028654, c=0.044715)


def haversine(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Tensor:
    text = "12742.0 * arcsin(sqrt(sin((c - a) / 2) ** 2 + cos(a) * cos(c) * sin((d - b) / 2) ** 2))"
    return _evaluate(text, a=a, b=b, c=c, d=d)


def adam(p: Tensor, g: Tensor, m: Tensor, v: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    m = _evaluate("old * m + new * g", m=m, g=g, old=0.9, new=0.1)
    v = _evaluate("old * v + new * g * g", v=v, g=g, old=0.999, new=0.001)
    return _evaluate("p - rate * m / (sqrt(v) + tiny)", p=p, m=m, v=v, rate=1e-3, tiny=1e-8), m, v


def _normal_cdf(x: Tensor) -> Tensor:
    t = _evaluate("1 / (1 + 0.2316419 * abs(x))", x=x)
    series = (
        "t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))))"
    )
    tail = f"0.3989422804014327 * exp(-0.5 * x * x) * {series}"
    return _evaluate(f"where(x > 0, 1 - {tail}, {tail})", x=x, t=t)  # numexpr computes a repeated part once


def black_scholes(spot: Tensor, strike: Tensor, years: Tensor) -> tuple[Tensor, Tensor]:
    market = {"spot": spot, "strike": strike, "years": years, "rate": 0.02, "sigma": 0.3}
    d1 = _evaluate("(log(spot / strike) + (rate + sigma**2 / 2) * years) / (sigma * sqrt(years))", **market)
    d2 = _evaluate("d1 - sigma * sqrt(years)", d1=d1, **market)
    paid = _evaluate("strike * exp(-rate * years)", **market)
    call = _evaluate("spot * p1 - paid * p2", spot=spot, paid=paid, p1=_normal_cdf(d1), p2=_normal_cdf(d2))
    return call, _evaluate("call - spot + paid", call=call, spot=spot, paid=paid)


def rotary(x: Tensor, angles: Tensor) -> Tensor:
    out, half = np.empty_like(x), x.shape[-1] // 2
    operands = {"first": x[..., :half], "second": x[..., half:], "c": np.cos(angles), "s": np.sin(angles)}
    _evaluate("first * c - second * s", out[..., :half], **operands)
    _evaluate("second * c + first * s", out[..., half:], **operands)
    return out


def _compass(u: Tensor) -> dict[str, Tensor]:
    """The interior `c` of the last two axes, and its four neighbours."""
    north, south, west, east = u[..., :-2, 1:-1], u[..., 2:, 1:-1], u[..., 1:-1, :-2], u[..., 1:-1, 2:]
    return {"c": u[..., 1:-1, 1:-1], "n": north, "s": south, "w": west, "e": east}


def heat_step(u: Tensor) -> Tensor:
    text = "c + rate * ((up + down) + (n + s) + (w + e) - 6 * c)"
    return _evaluate(text, up=u[:-2, 1:-1, 1:-1], down=u[2:, 1:-1, 1:-1], rate=0.1, **_compass(u[1:-1]))


def diffusion_steps(u: Tensor) -> Tensor:
    for _ in range(4):
        u = _evaluate("c + 0.2 * (n + s + w + e - 4 * c)", **_compass(u))
    return u


def _box_sum(image: Tensor) -> Tensor:
    across = _evaluate("a + b + c", a=image[:, :-2], b=image[:, 1:-1], c=image[:, 2:])
    return _evaluate("a + b + c", a=across[:-2], b=across[1:-1], c=across[2:])


def harris_corners(image: Tensor) -> Tensor:
    products = "(e - w) * (e - w)", "(s - n) * (s - n)", "(e - w) * (s - n)"
    xx, yy, xy = (_box_sum(_evaluate(text, **_compass(image))) for text in products)
    return _evaluate("xx * yy - xy * xy - k * (xx + yy) * (xx + yy)", xx=xx, yy=yy, xy=xy, k=0.04)


def max_pool(x: Tensor) -> Tensor:
    upper, lower = "where(a > b, a, b)", "where(c > d, c, d)"
    a, b, c, d = x[..., :-1:2, :-1:2], x[..., :-1:2, 1::2], x[..., 1::2, :-1:2], x[..., 1::2, 1::2]
    return _evaluate(f"where({upper} > {lower}, {upper}, {lower})", a=a, b=b, c=c, d=d)


VERSIONS: dict[Callable[..., Any], Callable[..., Any]] = {
    suite.ten_tanh: lambda x: _evaluate(_TEN_TANH, x=x),
    suite.ten_mul: lambda x, y: _evaluate(_TEN_MUL, x=x, y=y),
    suite.broadcast_chain: lambda x, b: _evaluate(_BROADCAST_CHAIN, x=x, b=b, c=0.75),
    suite.two_outputs: two_outputs,
    suite.add_gelu: add_gelu,
    suite.haversine: haversine,
    suite.laplacian: lambda u: _evaluate("n + s + w + e - 4 * c", **_compass(u)),
    suite.adam: adam,
    awkward.swiglu: lambda gate, up: _evaluate("gate / (1 + exp(-gate)) * up", gate=gate, up=up),
    awkward.heat_step: heat_step,
    awkward.symmetrize: lambda a: _evaluate("half * (a + b)", a=a, b=a.T, half=0.5),
    awkward.rotary: rotary,
    awkward.black_scholes: black_scholes,
    awkward.max_pool: max_pool,
    pipeline.harris_corners: harris_corners,
    pipeline.diffusion_steps: diffusion_steps,
}
