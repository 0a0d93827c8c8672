"""The benchmark suite: elementwise chains, row reductions, scientific kernels and contractions."""

import numpy as np
from numpy import float32 as f32
from numpy import float64 as f64

from workbench.evidence.workloads.workload import Tensor, Workload


def ten_tanh(x: Tensor) -> Tensor:
    for _ in range(10):
        x = np.tanh(x)
    return x


def ten_mul(x: Tensor, y: Tensor) -> Tensor:
    for _ in range(10):
        x = x * y
    return x


def broadcast_chain(x: Tensor, b: Tensor) -> Tensor:
    for _ in range(5):
        x = (x + b) * 0.75
    return x


def two_outputs(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    for _ in range(4):
        x = x * y + 0.5
    return x + y, x * y


def gelu(x: Tensor) -> Tensor:
    return 0.5 * x * (1.0 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))


def add_gelu(x: Tensor, bias: Tensor) -> Tensor:
    return gelu(x + bias)


def softmax(x: Tensor) -> Tensor:
    e = np.exp(x - np.max(x, axis=-1, keepdims=True))
    return e / np.sum(e, axis=-1, keepdims=True)


def rmsnorm(x: Tensor, w: Tensor) -> Tensor:
    return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w


def layernorm(x: Tensor, w: Tensor, b: Tensor) -> Tensor:
    d = x - np.mean(x, axis=-1, keepdims=True)
    return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b


def residual_layernorm(x: Tensor, r: Tensor, w: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    h = x + r
    return h, layernorm(h, w, b)


def cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    m = np.max(logits, axis=-1, keepdims=True)
    lse = np.log(np.sum(np.exp(logits - m), axis=-1, keepdims=True)) + m
    return np.mean(lse - np.take_along_axis(logits, labels, axis=-1))


def standardize_columns(x: Tensor) -> Tensor:
    d = x - np.mean(x, axis=0)
    return d / np.sqrt(np.mean(d * d, axis=0) + 1e-5)


def haversine(lat1: Tensor, lon1: Tensor, lat2: Tensor, lon2: Tensor) -> Tensor:
    a = np.sin((lat2 - lat1) / 2) ** 2 + np.cos(lat1) * np.cos(lat2) * np.sin((lon2 - lon1) / 2) ** 2
    return 12742.0 * np.arcsin(np.sqrt(a))


def laplacian(u: Tensor) -> Tensor:
    return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]


def adam(p: Tensor, g: Tensor, m: Tensor, v: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    m = 0.9 * m + 0.1 * g
    v = 0.999 * v + 0.001 * g * g
    return p - 1e-3 * m / (np.sqrt(v) + 1e-8), m, v


def nearest_distance(x: Tensor, centres: Tensor) -> Tensor:
    d = x[:, None, :] - centres[None, :, :]
    return np.min(np.sum(d * d, axis=-1), axis=-1)


def nbody(pos: Tensor, mass: Tensor) -> Tensor:
    d = pos[None, :, :] - pos[:, None, :]
    r2 = np.sum(d * d, axis=-1) + 1e-2
    return np.sum(d * (mass / (r2 * np.sqrt(r2)))[:, :, None], axis=1)


def attention(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return softmax(q @ np.swapaxes(k, -1, -2) * 0.125) @ v


def mlp_block(x: Tensor, w: Tensor, b: Tensor, w1: Tensor, b1: Tensor, w2: Tensor, b2: Tensor) -> Tensor:
    return x + gelu(layernorm(x, w, b) @ w1 + b1) @ w2 + b2


TILE, ROWS, M1, M4 = (1024, 64), (4096, 1024), 1 << 20, 1 << 22
_MLP_SHAPES = (512, 768), 768, 768, (768, 3072), 3072, (3072, 768), 768

WORKLOADS = (
    Workload("ten_tanh_f32", "chain", ten_tanh, lambda d: d.normal(f32, TILE)),
    Workload("ten_mul_f32", "chain", ten_mul, lambda d: d.uniform(f32, 0.5, 1.5, TILE, TILE)),
    Workload("ten_tanh_f64", "chain", ten_tanh, lambda d: d.normal(f64, TILE)),
    Workload("ten_mul_f64", "chain", ten_mul, lambda d: d.uniform(f64, 0.5, 1.5, TILE, TILE)),
    Workload("broadcast_inner", "chain", broadcast_chain, lambda d: d.normal(f32, TILE, (1024, 1))),
    Workload("broadcast_outer", "chain", broadcast_chain, lambda d: d.normal(f32, TILE, (1, 64))),
    Workload("two_outputs", "chain", two_outputs, lambda d: d.normal(f32, TILE, TILE)),
    Workload("ten_tanh_16k", "chain", ten_tanh, lambda d: d.normal(f32, 16384)),
    Workload("ten_tanh_1m", "chain", ten_tanh, lambda d: d.normal(f32, M1)),
    Workload("add_gelu", "rows", add_gelu, lambda d: d.normal(f32, ROWS, 1024)),
    Workload("softmax", "rows", softmax, lambda d: d.normal(f32, ROWS)),
    Workload("softmax_narrow", "rows", softmax, lambda d: d.normal(f32, (262144, 10))),
    Workload("rmsnorm", "rows", rmsnorm, lambda d: d.normal(f32, ROWS, 1024)),
    Workload("layernorm", "rows", layernorm, lambda d: d.normal(f32, ROWS, 1024, 1024)),
    Workload(
        "residual_layernorm", "rows", residual_layernorm, lambda d: d.normal(f32, ROWS, ROWS, 1024, 1024)
    ),
    Workload(
        "cross_entropy",
        "rows",
        cross_entropy,
        lambda d: (*d.normal(f32, (512, 32000)), d.indices(32000, (512, 1))),
    ),
    Workload("standardize_columns", "rows", standardize_columns, lambda d: d.normal(f32, ROWS)),
    Workload("haversine", "science", haversine, lambda d: d.uniform(f64, -0.7, 0.7, M1, M1, M1, M1)),
    Workload("laplacian", "science", laplacian, lambda d: d.normal(f64, (2048, 2048))),
    Workload("adam", "science", adam, lambda d: d.uniform(f32, 0.0, 1.0, M4, M4, M4, M4)),
    Workload(
        "nearest_distance", "science", nearest_distance, lambda d: d.normal(f32, (16384, 16), (128, 16))
    ),
    Workload("nbody", "science", nbody, lambda d: d.uniform(f64, 0.1, 1.0, (2048, 3), 2048)),
    Workload("attention", "contraction", attention, lambda d: d.normal(f32, *[(8, 2048, 64)] * 3)),
    Workload("mlp_block", "contraction", mlp_block, lambda d: d.normal(f32, *_MLP_SHAPES, deviation=0.05)),
)
