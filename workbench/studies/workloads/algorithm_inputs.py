"""Inputs for the textbook algorithms, at which NumPy takes some tens of milliseconds."""

import numpy as np

from workbench.evidence.workloads.workload import Draw, Tensor
from workbench.studies.workloads import algorithms
from workbench.studies.workloads.program import Program, side


def _covariance(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = side(d.length(300), times)
    samples = d.rng.normal(size=(n, 2 * n))
    return (samples @ samples.T / n,)


def _network(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = d.length(40_000) * times
    starts = np.concatenate([[0], np.cumsum(d.rng.integers(1, 16, n))])
    return starts, d.rng.integers(0, n, starts[-1]), 0


def _shuffled(d: Draw, times: int) -> tuple[Tensor, ...]:
    return (d.rng.normal(size=d.length(12_000) * times),)


def _items(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = d.length(120) * times
    return d.rng.integers(1, 60, n), d.rng.uniform(1, 100, n), d.length(1000)


def _plane(d: Draw, times: int) -> tuple[Tensor, ...]:
    return np.linspace(-2, 0.6, d.length(130)), np.linspace(-1.2, 1.2, d.length(100) * times), 100


def _oscillator(d: Draw, times: int) -> tuple[Tensor, ...]:
    return np.array([2.0, 0.0]) + d.rng.normal(size=2) / 10, 5.0, d.length(100) * 0.6 * times, 1e-7


def _lattice(d: Draw, times: int) -> tuple[Tensor, ...]:
    shape = d.shape((90, 100))
    return d.rng.choice([-1, 1], shape), 0.42, d.rng.random((8 * times, *shape))


def _liquid(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = side(d.length(200), times)
    cells = int(np.ceil(n ** (1 / 3)))
    sites = np.indices((cells,) * 3).reshape(3, -1).T[:n]
    return np.ascontiguousarray(1.1 * sites + d.rng.uniform(-0.1, 0.1, (n, 3))), 1.1 * cells, 2.5


def _echo(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = (32 + d.length(20_000)) * times
    signal = d.rng.normal(size=n)
    echo = np.convolve(signal, d.rng.normal(size=20))[:n]
    return signal, np.roll(echo, 1) + 0.01 * d.rng.normal(size=n), 32, 0.5


def _sparse_system(d: Draw, times: int) -> tuple[Tensor, ...]:
    n = d.length(2000) * times
    counts = d.rng.integers(3, 12, n)
    starts = np.concatenate([[0], np.cumsum(counts)])
    rows = np.repeat(np.arange(n), counts)
    columns, entries = (rows + d.rng.integers(1, n, len(rows))) % n, d.rng.uniform(-1, 1, len(rows))
    columns[starts[:-1]], entries[starts[:-1]] = np.arange(n), counts
    return starts, columns, entries, d.rng.normal(size=n), 1e-10


def _hidden_chain(d: Draw, times: int) -> tuple[Tensor, ...]:
    def logarithms(outcomes: int, *rows: int) -> Tensor:
        return np.log(d.rng.dirichlet(np.ones(outcomes), rows))

    return (
        logarithms(24),
        logarithms(24, 24),
        logarithms(10, 24),
        d.rng.integers(0, 10, d.length(1500) * times),
    )


def _packets(d: Draw, times: int) -> tuple[Tensor, ...]:
    return (d.rng.integers(0, 256, (d.length(400) * times, d.length(250)), np.uint8),)


WORKLOADS = tuple(
    Program.of("algorithms", function, draw)
    for function, draw in (
        (algorithms.cholesky, _covariance),
        (algorithms.breadth_first, _network),
        (algorithms.heap_sort, _shuffled),
        (algorithms.knapsack, _items),
        (algorithms.mandelbrot, _plane),
        (algorithms.adaptive_steps, _oscillator),
        (algorithms.ising, _lattice),
        (algorithms.lennard_jones, _liquid),
        (algorithms.adaptive_filter, _echo),
        (algorithms.sparse_gauss_seidel, _sparse_system),
        (algorithms.viterbi, _hidden_chain),
        (algorithms.checksums, _packets),
    )
)
