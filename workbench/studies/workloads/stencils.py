"""Time loops on grids of 256 MB, far beyond any cache."""

import numpy as np

from workbench.evidence.workloads.workload import Tensor, Workload

_STEPS = 100


def insulated_plate(u: Tensor) -> None:
    for _ in range(_STEPS):
        u[1:-1, 1:-1] += 0.1 * (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4 * u[1:-1, 1:-1])
        u[0], u[-1] = u[1], u[-2]
        u[:, 0], u[:, -1] = u[:, 1], u[:, -2]


def heated_block(u: Tensor) -> None:
    for _ in range(_STEPS):
        across = u[2:, 1:-1, 1:-1] + u[:-2, 1:-1, 1:-1] + u[1:-1, 2:, 1:-1] + u[1:-1, :-2, 1:-1]
        u[1:-1, 1:-1, 1:-1] = (across + u[1:-1, 1:-1, 2:] + u[1:-1, 1:-1, :-2]) * (1 / 6)


def light_in_a_box(e: Tensor, hx: Tensor, hy: Tensor) -> None:
    """Three staggered fields."""
    for _ in range(_STEPS):
        hx[:, :-1] -= 0.5 * (e[:, 1:] - e[:, :-1])
        hy[:-1] += 0.5 * (e[1:] - e[:-1])
        e[1:, 1:] += 0.5 * (hy[1:, 1:] - hy[:-1, 1:] - hx[1:, 1:] + hx[1:, :-1])


WORKLOADS = (
    Workload("insulated_plate", "stencils", insulated_plate, lambda d: d.normal(np.float64, (5792, 5792))),
    Workload("heated_block", "stencils", heated_block, lambda d: d.normal(np.float64, (322, 322, 322))),
    Workload(
        "light_in_a_box", "stencils", light_in_a_box, lambda d: d.normal(np.float64, *[(3344, 3344)] * 3)
    ),
)
