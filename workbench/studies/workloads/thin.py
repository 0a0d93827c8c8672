"""Products that memory bounds, and one of which only half is needed."""

import numpy as np

from workbench.evidence.workloads.workload import Tensor, Workload


def few_rows(x: Tensor, first: Tensor, second: Tensor) -> Tensor:
    return np.tanh(np.maximum(x @ first, 0) @ second)


def normal_equations(a: Tensor, x: Tensor, b: Tensor) -> Tensor:
    return a.T @ (a @ x - b)


def gram_matrix(x: Tensor) -> Tensor:
    return x.T @ x


_LAYERS = (8, 6000), (6000, 9000), (9000, 4000)

WORKLOADS = (
    Workload("few_rows", "thin", few_rows, lambda d: d.normal(np.float32, *_LAYERS, deviation=0.012)),
    Workload(
        "normal_equations", "thin", normal_equations, lambda d: d.normal(float, (9000, 7000), 7000, 9000)
    ),
    Workload("gram_matrix", "thin", gram_matrix, lambda d: d.normal(np.float32, (3000, 1500))),
)
