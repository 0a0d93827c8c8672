"""Programs that work element by element, or on slices whose length changes."""

import numpy as np

from workbench.evidence.workloads.workload import Draw, Tensor
from workbench.studies.workloads.program import Program, side


def relax(u: Tensor, source: Tensor, omega: float, sweeps: int) -> None:
    for _ in range(sweeps):
        for i in range(1, u.shape[0] - 1):
            for j in range(1, u.shape[1] - 1):
                around = u[i - 1, j] + u[i + 1, j] + u[i, j - 1] + u[i, j + 1]
                u[i, j] += omega * (0.25 * (around - source[i, j]) - u[i, j])


def eliminate(a: Tensor, b: Tensor) -> Tensor:
    n = len(b)
    for k in range(n - 1):
        p = k + np.argmax(np.abs(a[k:, k]))
        if p != k:
            a[[k, p]] = a[[p, k]]
            b[k], b[p] = b[p], b[k]
        for i in range(k + 1, n):
            factor = a[i, k] / a[k, k]
            a[i, k:] -= factor * a[k, k:]
            b[i] -= factor * b[k]
    x = np.zeros(n)
    for i in reversed(range(n)):
        x[i] = (b[i] - a[i, i + 1 :] @ x[i + 1 :]) / a[i, i]
    return x


def edit_distance(s: Tensor, t: Tensor) -> Tensor:
    d = np.zeros((len(s) + 1, len(t) + 1), np.int32)
    d[:, 0], d[0] = np.arange(len(s) + 1), np.arange(len(t) + 1)
    for i, x in enumerate(s, 1):
        for j, y in enumerate(t, 1):
            d[i, j] = min(d[i - 1, j] + 1, d[i, j - 1] + 1, d[i - 1, j - 1] + (0 if x == y else 1))
    return d[-1, -1]


def ranks(starts: Tensor, links: Tensor, steps: int) -> Tensor:
    n = len(starts) - 1
    rank = np.full(n, 1 / n)
    for _ in range(steps):
        gathered = np.empty(n)
        for page in range(n):
            gathered[page] = rank[links[starts[page] : starts[page + 1]]].sum()
        rank = 0.15 / n + 0.85 * gathered / gathered.sum()
    return rank


def rolling_hash(data: Tensor) -> int:
    h = 2166136261
    for byte in data:
        h = ((h ^ int(byte)) * 16777619) & 0xFFFFFFFF
        if h & 1:
            h ^= h >> 13
    return h


def later_neighbours(x: Tensor) -> Tensor:
    n = len(x)
    distance = np.zeros((n, n))
    for i in range(n - 1):
        distance[i, i + 1 :] = np.sqrt(((x[i + 1 :] - x[i]) ** 2).sum(axis=1))
    return distance + distance.T


def tridiagonal_columns(lower: Tensor, middle: Tensor, upper: Tensor, rhs: Tensor) -> None:
    n = rhs.shape[1]
    for k in range(1, n):
        w = lower[:, k] / middle[:, k - 1]
        middle[:, k] -= w * upper[:, k - 1]
        rhs[:, k] -= w * rhs[:, k - 1]
    rhs[:, -1] /= middle[:, -1]
    for k in range(n - 2, -1, -1):
        rhs[:, k] = (rhs[:, k] - upper[:, k] * rhs[:, k + 1]) / middle[:, k]


def first_passage(steps: Tensor, barrier: float) -> Tensor:
    times = np.full(len(steps), -1)
    for walker in range(len(steps)):
        position = 0.0
        for t in range(steps.shape[1]):
            position += steps[walker, t]
            if abs(position) > barrier:
                times[walker] = t
                break
    return times


def track(readings: Tensor, move: Tensor, sense: Tensor, noise: Tensor) -> Tensor:
    state, spread, path = np.zeros(4), np.eye(4), []
    for z in readings:
        state, spread = move @ state, move @ spread @ move.T + 0.01 * np.eye(4)
        gain = spread @ sense.T @ np.linalg.inv(sense @ spread @ sense.T + noise)
        state, spread = state + gain @ (z - sense @ state), spread - gain @ sense @ spread
        path.append(state)
    return np.array(path)


def _grid(d: Draw, times: int) -> tuple[Tensor, ...]:
    return np.zeros(d.shape((120, 130))), d.rng.normal(size=d.shape((120, 130))), 1.5, 5 * times


def _system(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = side(d.length(220), times)
    return d.rng.normal(size=(n, n)), d.rng.normal(size=n)


def _strands(d: Draw, times: int) -> tuple[Tensor, ...]:
    return d.rng.integers(0, 4, d.length(300) * times), d.rng.integers(0, 4, d.length(311))


def _linked(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = d.length(5000)
    starts = np.concatenate([[0], np.cumsum(d.rng.integers(1, 40, n))])
    return starts, d.rng.integers(0, n, starts[-1]), 5 * times


def _bytes(d: Draw, times: int) -> tuple[Tensor, ...]:
    return (d.rng.integers(0, 256, d.length(300_000) * times, np.uint8),)


def _points(d: Draw, times: int) -> tuple[Tensor, ...]:
    return (d.rng.normal(size=(side(d.length(1500), times), 24)),)


def _bands(d: Draw, times: int) -> tuple[Tensor, ...]:
    return tuple(d.rng.random((d.length(700), d.length(2500) * times)) + shift for shift in (0, 3, 0, 0))


def _walks(d: Draw, times: int) -> tuple[Tensor, ...]:
    return d.rng.normal(size=(d.length(2000) * times, d.length(500))), 12.0


def _tracked(d: Draw, times: int) -> tuple[Tensor, ...]:
    readings = d.rng.normal(size=(d.length(3000) * times, 2)).cumsum(0)
    return readings, np.eye(4) + np.eye(4, k=2), np.eye(2, 4), np.eye(2)


WORKLOADS = (
    Program.of("nests", relax, _grid),
    Program.of("nests", eliminate, _system),
    Program.of("nests", edit_distance, _strands),
    Program.of("nests", ranks, _linked),
    Program.of("nests", rolling_hash, _bytes),
    Program.of("nests", later_neighbours, _points),
    Program.of("nests", tridiagonal_columns, _bands),
    Program.of("nests", first_passage, _walks),
    Program.of("nests", track, _tracked),
)
