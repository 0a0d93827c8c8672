"""Programs of other kinds than the suite's, at sizes and layouts that suit no vector width."""

import numpy as np
from numpy import float32 as f32
from numpy import float64 as f64

from workbench.evidence.workloads.workload import Draw, Tensor, Workload
from workbench.studies.workloads.suite import layernorm, softmax


def swiglu(gate: Tensor, up: Tensor) -> Tensor:
    return gate / (1.0 + np.exp(-gate)) * up


def unit_vectors(v: Tensor) -> Tensor:
    return v / np.sqrt(np.sum(v * v, axis=-1, keepdims=True))


def log_softmax(x: Tensor) -> Tensor:
    shifted = x - np.max(x, axis=-1, keepdims=True)
    return shifted - np.log(np.sum(np.exp(shifted), axis=-1, keepdims=True))


def heat_step(u: Tensor) -> Tensor:
    centre = u[1:-1, 1:-1, 1:-1]
    along_x = u[:-2, 1:-1, 1:-1] + u[2:, 1:-1, 1:-1]
    along_y = u[1:-1, :-2, 1:-1] + u[1:-1, 2:, 1:-1]
    along_z = u[1:-1, 1:-1, :-2] + u[1:-1, 1:-1, 2:]
    return centre + 0.1 * (along_x + along_y + along_z - 6.0 * centre)


def symmetrize(a: Tensor) -> Tensor:
    return 0.5 * (a + a.T)


def group_norm(x: Tensor, w: Tensor, b: Tensor) -> Tensor:
    groups = x.reshape(x.shape[0], 8, -1)
    d = groups - np.mean(groups, axis=-1, keepdims=True)
    normal = d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5)
    return normal.reshape(x.shape) * w[:, None, None] + b[:, None, None]


def rotary(x: Tensor, angles: Tensor) -> Tensor:
    half = x.shape[-1] // 2
    first, second = x[..., :half], x[..., half:]
    cos, sin = np.cos(angles), np.sin(angles)
    return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)


def normal_cdf(x: Tensor) -> Tensor:
    """The Zelen and Severo approximation, good to 1e-7."""
    t = 1.0 / (1.0 + 0.2316419 * np.abs(x))
    series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))))
    tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
    return np.where(x > 0, 1.0 - tail, tail)


def black_scholes(spot: Tensor, strike: Tensor, years: Tensor) -> tuple[Tensor, Tensor]:
    rate, volatility = 0.02, 0.3
    spread = volatility * np.sqrt(years)
    d1 = (np.log(spot / strike) + (rate + 0.5 * volatility * volatility) * years) / spread
    discounted = strike * np.exp(-rate * years)
    call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
    return call, call - spot + discounted


def causal_attention(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    position = np.arange(q.shape[-2])
    scores = q @ np.swapaxes(k, -1, -2) * 0.125
    return softmax(np.where(position[:, None] >= position[None, :], scores, -np.inf)) @ v


def cosine_similarity(a: Tensor, b: Tensor) -> Tensor:
    return np.sum(a * b, axis=-1) / np.sqrt(np.sum(a * a, axis=-1) * np.sum(b * b, axis=-1))


def huber_loss(prediction: Tensor, target: Tensor) -> Tensor:
    error = np.abs(prediction - target)
    return np.mean(np.where(error < 1.0, 0.5 * error * error, error - 0.5))


def max_pool(x: Tensor) -> Tensor:
    upper = np.maximum(x[..., :-1:2, :-1:2], x[..., :-1:2, 1::2])
    lower = np.maximum(x[..., 1::2, :-1:2], x[..., 1::2, 1::2])
    return np.maximum(upper, lower)


def embedding_bag(table: Tensor, tokens: Tensor) -> Tensor:
    return np.mean(table[tokens], axis=1)


def kernel_density(points: Tensor, samples: Tensor) -> Tensor:
    z = (points[:, None] - samples[None, :]) * 4.0
    return np.mean(np.exp(-0.5 * z * z), axis=1) * 1.5957691216057308


def _transposed_rows(draw: Draw) -> tuple[Tensor, ...]:
    x, w, b = draw.normal(f32, (1000, 3001), 1000, 1000)
    return x.T, w, b


def _options(draw: Draw) -> tuple[Tensor, ...]:
    return *draw.uniform(f64, 10, 100, 1_000_003, 1_000_003), *draw.uniform(f64, 0.25, 5, 1_000_003)


def _bags(draw: Draw) -> tuple[Tensor, ...]:
    return *draw.normal(f32, (30011, 100)), draw.indices(30011, (4001, 13))


WORKLOADS = (
    Workload("softmax_prime", "awkward", softmax, lambda d: d.normal(f32, (4099, 1021))),
    Workload("layernorm_prime", "awkward", layernorm, lambda d: d.normal(f32, (30011, 127), 127, 127)),
    Workload("swiglu_prime", "awkward", swiglu, lambda d: d.normal(f32, (1009, 2753), (1009, 2753))),
    Workload("rows_of_3", "awkward", unit_vectors, lambda d: d.normal(f32, (1_000_003, 3))),
    Workload("rows_of_100000", "awkward", log_softmax, lambda d: d.normal(f32, (37, 100_000))),
    Workload("heat_3d", "awkward", heat_step, lambda d: d.normal(f32, (161, 157, 163))),
    Workload("layernorm_transposed", "awkward", layernorm, _transposed_rows),
    Workload("symmetrize", "awkward", symmetrize, lambda d: d.normal(f32, (2003, 2003))),
    Workload("group_norm", "awkward", group_norm, lambda d: d.normal(f32, (8, 64, 75, 75), 64, 64)),
    Workload("rotary", "awkward", rotary, lambda d: d.normal(f32, (4, 12, 1031, 64), (1031, 32))),
    Workload("black_scholes", "awkward", black_scholes, _options),
    Workload("causal_attention", "awkward", causal_attention, lambda d: d.normal(f32, *[(6, 1000, 64)] * 3)),
    Workload("cosine_similarity", "awkward", cosine_similarity, lambda d: d.normal(f32, *[(10007, 300)] * 2)),
    Workload("huber_loss", "awkward", huber_loss, lambda d: d.normal(f32, 3_000_017, 3_000_017)),
    Workload("max_pool", "awkward", max_pool, lambda d: d.normal(f32, (8, 48, 113, 113))),
    Workload("embedding_bag", "awkward", embedding_bag, _bags),
    Workload("kernel_density", "awkward", kernel_density, lambda d: d.normal(f64, 1001, 3001)),
)
