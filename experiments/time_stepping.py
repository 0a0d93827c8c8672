"""A long loop, for timing a first call: `workbench run peers -p workloads time_stepping.py:evolve`."""

import numpy as np


def laplacian(a):
    return a[2:, 1:-1] + a[:-2, 1:-1] + a[1:-1, 2:] + a[1:-1, :-2] - 4 * a[1:-1, 1:-1]


def slope(a):
    return (a[2:, 1:-1] - a[:-2, 1:-1]) * 0.5 + (a[1:-1, 2:] - a[1:-1, :-2]) * 0.25


def evolve(u, v):
    """1,000 steps of reaction, diffusion and drift. Each has 37 arithmetic operations and 20 slices."""
    for _ in range(1000):
        inner_u, inner_v = u[1:-1, 1:-1], v[1:-1, 1:-1]
        reaction = inner_u * inner_v * inner_v
        du = 0.16 * laplacian(u) - 0.01 * slope(u) - reaction + 0.035 * (1 - inner_u)
        dv = 0.08 * laplacian(v) - 0.01 * slope(v) + reaction - 0.095 * inner_v
        inner_u += du
        inner_v += dv
    return u, v


def evolve_inputs(rng):
    return np.ones((128, 128)), rng.uniform(0, 0.2, (128, 128))
