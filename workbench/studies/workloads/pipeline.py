"""Programs of several kernels, in which what to store and what to recompute is a real choice."""

import numpy as np
from numpy import float32 as f32
from numpy import float64 as f64

from workbench.evidence.workloads.workload import Draw, Tensor, Workload
from workbench.studies.workloads.suite import gelu, laplacian, rmsnorm, softmax, standardize_columns


def box_sum(image: Tensor) -> Tensor:
    across = image[:, :-2] + image[:, 1:-1] + image[:, 2:]
    return across[:-2] + across[1:-1] + across[2:]


def harris_corners(image: Tensor) -> Tensor:
    dx = image[1:-1, 2:] - image[1:-1, :-2]
    dy = image[2:, 1:-1] - image[:-2, 1:-1]
    xx, yy, xy = box_sum(dx * dx), box_sum(dy * dy), box_sum(dx * dy)
    trace = xx + yy
    return xx * yy - xy * xy - 0.04 * trace * trace


def diffusion_steps(u: Tensor) -> Tensor:
    for _ in range(4):
        u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
    return u


def kmeans_step(x: Tensor, centres: Tensor) -> Tensor:
    d = x[:, None, :] - centres[None, :, :]
    nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
    member = nearest[:, None] == np.arange(centres.shape[0])[None, :]
    totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
    counts = np.sum(np.where(member, np.ones_like(x[:, :1]), 0.0), axis=0)
    return totals / (counts[:, None] + 1e-6)


def sinkhorn(cost: Tensor) -> Tensor:
    plan = np.exp(-4.0 * cost)
    for _ in range(3):
        plan = plan / np.sum(plan, axis=1, keepdims=True)
        plan = plan / np.sum(plan, axis=0, keepdims=True)
    return plan


def batchnorm_residual_stack(x: Tensor, w: Tensor, b: Tensor) -> Tensor:
    for layer in range(w.shape[0]):
        x = x + np.maximum(standardize_columns(x) * w[layer] + b[layer], 0.0)
    return x


def gated_residual_stack(x: Tensor, w: Tensor) -> Tensor:
    for layer in range(w.shape[0]):
        h = rmsnorm(x, w[layer])
        x = x + gelu(h) * np.tanh(np.mean(h, axis=0))
    return x


def layernorm_backward(x: Tensor, w: Tensor, dy: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    d = x - np.mean(x, axis=-1, keepdims=True)
    inverse = 1.0 / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5)
    normal, g = d * inverse, dy * w
    along = np.mean(g * normal, axis=-1, keepdims=True)
    dx = (g - np.mean(g, axis=-1, keepdims=True) - normal * along) * inverse
    return dx, np.sum(dy * normal, axis=0), np.sum(dy, axis=0)


def mixture_step(x: Tensor, means: Tensor, variances: Tensor) -> tuple[Tensor, Tensor]:
    """One expectation and maximization step for a mixture of Gaussians on a line."""
    d = x[:, None] - means
    share = softmax(-0.5 * (d * d / variances + np.log(variances)))
    weight = np.sum(share, axis=0)
    means = np.sum(share * x[:, None], axis=0) / weight
    d = x[:, None] - means
    return means, np.sum(share * d * d, axis=0) / weight


def _mixture(draw: Draw) -> tuple[Tensor, ...]:
    return *draw.normal(f64, 100_000, 16), *draw.uniform(f64, 0.5, 2.0, 16)


_BATCH = (4096, 512)

WORKLOADS = (
    Workload("harris_corners", "pipeline", harris_corners, lambda d: d.uniform(f32, 0, 1, (1080, 1920))),
    Workload("diffusion_steps", "pipeline", diffusion_steps, lambda d: d.normal(f64, (1200, 1200))),
    Workload("kmeans_step", "pipeline", kmeans_step, lambda d: d.normal(f32, (16384, 16), (32, 16))),
    Workload("sinkhorn", "pipeline", sinkhorn, lambda d: d.uniform(f32, 0, 1, (1500, 1500))),
    Workload(
        "batchnorm_stack",
        "pipeline",
        batchnorm_residual_stack,
        lambda d: d.normal(f32, _BATCH, (3, 512), (3, 512)),
    ),
    Workload("gated_stack", "pipeline", gated_residual_stack, lambda d: d.normal(f32, _BATCH, (3, 512))),
    Workload(
        "layernorm_backward", "pipeline", layernorm_backward, lambda d: d.normal(f32, _BATCH, 512, _BATCH)
    ),
    Workload("mixture_step", "pipeline", mixture_step, _mixture),
)
