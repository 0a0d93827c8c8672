"""Programs that repeat whole-array steps under a test on the data."""

import numpy as np

from workbench.evidence.workloads.workload import Draw, Tensor
from workbench.studies.workloads.program import Program


def poisson(b: Tensor, tolerance: float) -> Tensor:
    def apply(p: Tensor) -> Tensor:
        out = 4.0 * p
        out[1:] -= p[:-1]
        out[:-1] -= p[1:]
        out[:, 1:] -= p[:, :-1]
        out[:, :-1] -= p[:, 1:]
        return out

    x, r = np.zeros_like(b), b.copy()
    p, size = r.copy(), np.sum(r * r)
    for _ in range(10_000):
        q = apply(p)
        alpha = size / np.sum(p * q)
        x += alpha * p
        r -= alpha * q
        size, last = np.sum(r * r), size
        if np.sqrt(size) < tolerance:
            return x
        p = r + size / last * p
    raise RuntimeError("no convergence")


def burgers(u: Tensor, dx: float, end: float) -> tuple[Tensor, int]:
    t, steps = 0, 0
    while t < end:
        dt = min(0.4 * dx / np.abs(u).max(), end - t)
        flux = 0.5 * u * u
        u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
        t += dt  # type: ignore[assignment]
        steps += 1
    return u, steps


def cluster(points: Tensor, centres: Tensor) -> tuple[Tensor, Tensor]:
    labels = None
    while True:
        nearest = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
        if labels is not None and np.array_equal(nearest, labels):
            return centres, labels
        labels = nearest
        centres = np.array([points[labels == k].mean(axis=0) for k in range(len(centres))])


def kepler(mean_anomaly: Tensor, eccentricity: Tensor) -> Tensor:
    anomaly = mean_anomaly.copy()
    active = np.ones(anomaly.shape, bool)
    while active.any():
        e, a = eccentricity[active], anomaly[active]
        step = (a - e * np.sin(a) - mean_anomaly[active]) / (1 - e * np.cos(a))
        anomaly[active] = a - step
        active[active] = np.abs(step) > 1e-12
    return anomaly


def _charges(d: Draw, times: int) -> tuple[Tensor, ...]:
    return d.rng.normal(size=(d.length(150) * times, d.length(170))), 1e-9


def _wave(d: Draw, times: int) -> tuple[Tensor, ...]:
    return 1 + 0.5 * np.sin(np.arange(d.length(8000)) / 200), 1e-3, 0.3 * times


def _clustered(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = max(d.length(20_000), 200) * times  # so that no cluster is empty
    centres = 3 * d.rng.normal(size=(8, 3))
    return centres[d.rng.integers(0, 8, n)] + d.rng.normal(size=(n, 3)), centres + 0.3


def _orbits(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = d.length(300_000) * times
    return d.rng.uniform(0.1, 6, n), d.rng.uniform(0, 0.8, n)


WORKLOADS = (
    Program.of("control", poisson, _charges),
    Program.of("control", burgers, _wave),
    Program.of("control", cluster, _clustered),
    Program.of("control", kepler, _orbits),
)
