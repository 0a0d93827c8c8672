"""Exact numbers of kernels at full size. Nothing is allocated or compiled."""

import numpy as np
import pytest

import workbench as wb
from workbench.decisions.cost import CostPolicy
from workbench.evidence.workloads import GROUPS, WORKLOADS
from workbench.evidence.workloads.workload import Draw

#: One machine, so that the counts are the same on all.
POLICY = CostPolicy(operations_per_second=6e10, l2_bytes=1 << 20, l3_bytes=32 << 20, cores=4)


class Specs(Draw):
    def normal(self, dtype, *shapes, deviation=1.0):
        return tuple(wb.Spec(self.shape(shape), dtype) for shape in shapes)

    def uniform(self, dtype, low, high, *shapes):
        return self.normal(dtype, *shapes)


def explain(function, *args, **options):
    specs = [wb.Spec(arg, np.float32) if type(arg) is tuple else arg for arg in args]
    return wb.fuse(function, cost_policy=POLICY, **options).explain(*specs)


ONE_KERNEL = [
    *(workload.name for workload in GROUPS["chain"]),
    *("add_gelu", "softmax", "softmax_narrow", "rmsnorm", "layernorm", "residual_layernorm"),
    *("haversine", "laplacian", "adam"),
]


@pytest.mark.parametrize("name", ONE_KERNEL)
def test_a_workload_is_one_kernel_with_no_temporary(name):
    workload = WORKLOADS[name]
    report = explain(workload.function, *workload.draw(Specs(None, 1.0)))
    assert (len(report.kernels), report.fallbacks, report.executable.arena_bytes) == (1, [], 0)


def log_softmax(x):
    shifted = x - x.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


def masked_softmax(x, mask):
    scores = np.where(mask, x / 0.7, -np.inf)
    weights = np.exp(scores - scores.max(axis=2)[:, :, None])
    return weights * (1 / weights.sum(axis=2))[:, :, None]


def group_norm(x, gain):
    groups = x.reshape(32, 8, -1)
    normalized = (groups - groups.mean(-1, keepdims=True)) / groups.std(-1, keepdims=True)
    return normalized.reshape(x.shape) * gain


def gated_residual(x, residual, gate):
    h = residual + x * gate / (1 + np.exp(-gate))
    return h, h * np.mean(h**2, -1, keepdims=True) ** -0.5


def norm_in_half(x):
    wide = x.astype(np.float16).astype(np.float32)
    return (wide / np.abs(wide).max(-1, keepdims=True)).astype(np.float16)


def momentum(weight, velocity, gradient):
    return weight - 0.1 * (0.9 * velocity + gradient), 0.9 * velocity + gradient


ROWS = (3000, 777)

LOOK_ALIKES = {
    "log softmax": (log_softmax, ROWS),
    "masked softmax of three axes": (masked_softmax, (12, 300, 513), wb.Spec((300, 513), bool)),
    "group norm": (group_norm, (32, 64, 28, 28), (64, 1, 1)),
    "gated residual": (gated_residual, ROWS, ROWS, ROWS),
    "norm in half precision": (norm_in_half, ROWS),
    "momentum": (momentum, ROWS, ROWS, ROWS),
    "unit vectors": (lambda x: x / np.linalg.norm(x, axis=1, keepdims=True), (1 << 20, 3)),
    "z-scores": (lambda x: (x - x.mean(1)[:, None]) / x.std(1, ddof=1)[:, None], ROWS),
    "min-max scaling": (lambda x: (x - x.min(1)[:, None]) / np.ptp(x, axis=1)[:, None], ROWS),
    "cosines": (lambda a, b: (a * b).sum(1) / np.sqrt((a * a).sum(1) * (b * b).sum(1)), ROWS, ROWS),
    "outer broadcast": (lambda a, b: np.hypot(a, b) + 1, (2000, 1), (1500,)),
    "periodic stencil": (lambda u: np.roll(u, 1, 0) + np.roll(u, -1, 1) - 2 * u, ROWS),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_a_program_outside_the_suite_fuses_as_well(name):
    report = explain(*LOOK_ALIKES[name])
    assert (len(report.kernels), report.fallbacks, report.executable.arena_bytes) == (1, [], 0), report


def test_the_unfused_recipe_gives_one_kernel_per_operation():
    assert len(explain(log_softmax, ROWS, recipe=wb.Recipe.unfused()).kernels) == 6


def test_another_batch_size_needs_no_other_source():
    first, second = (explain(log_softmax, (rows, 777)).kernels for rows in (300_000, 432_100))
    assert [kernel.sha256 for kernel in first] == [kernel.sha256 for kernel in second]
