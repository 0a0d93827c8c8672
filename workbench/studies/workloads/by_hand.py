"""The programs of `interrupted`, with their numerical cores cut out and fused one by one.

This is what a user would have to write if a function compiled only whole.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import scipy  # type: ignore[import-untyped]

from workbench.evidence.workloads.workload import Tensor
from workbench.fused import fuse
from workbench.studies.workloads import interrupted

core = fuse(fallback="error")


@core
def _ripple(h: Tensor, speed: Tensor, dt: float) -> Tensor:
    speed[1:-1, 1:-1] += dt * (h[2:, 1:-1] + h[:-2, 1:-1] + h[1:-1, 2:] + h[1:-1, :-2] - 4 * h[1:-1, 1:-1])
    return h + dt * speed, np.sum(speed**2)


def ripples(height: Tensor, steps: int) -> Tensor:
    speed, time, energies = np.zeros_like(height), 0.0, []
    for n in range(steps):
        height, energy = _ripple(height, speed, 0.1)
        time += 0.1
        energies.append(float(energy))
        if n % 100 == 99:
            print(f"t = {time:.1f}, energy {energies[-1]:.3g}")
    return height, np.array(energies)


@core
def _drift(x: Tensor, noise: Tensor) -> Tensor:
    force = -4 * x * (x * x - 1) - 0.3 * np.sin(5 * x) * np.exp(-x * x)
    return x + 1e-3 * force + np.sqrt(2e-3) * noise


def langevin(x: Tensor, seed: int, steps: int) -> Tensor:
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        x = _drift(x, rng.standard_normal(x.shape))
    return x


@core
def _normalized(image: Tensor) -> Tensor:
    return np.clip((image - image.mean()) / image.std(), -3, 3)


@core
def _slopes(smooth: Tensor) -> Tensor:
    gy, gx = np.gradient(smooth)
    strength, angle = np.hypot(gx, gy), np.arctan2(gy, gx)
    is_strong = strength > 2 * strength.mean()
    return np.tanh(strength) * np.cos(angle) ** 2, np.round(angle * 4).astype(int)[is_strong]


def edges(image: Tensor) -> Tensor:
    picture, directions = _slopes(scipy.ndimage.gaussian_filter(_normalized(image), 1.0))
    bins, counts = np.unique(directions, return_counts=True)
    return picture, bins, counts / counts.sum()


@core
def _diagonals(temperature: Tensor, stability: Tensor, dt: float) -> Tensor:
    mixing = dt * 0.1 * np.sqrt(np.maximum(stability, 1e-6)) / (1 + 5 * np.tanh(stability) ** 2)
    above, below = -mixing, -mixing.copy()
    above[:, 0], below[:, -1] = 0, 0
    forcing = temperature + dt * np.exp(-temperature * temperature)
    return above.ravel()[1:], (1 - above - below).ravel(), below.ravel()[:-1], forcing.ravel()


@core
def _blended(mixed: Tensor, temperature: Tensor, stability: Tensor) -> Tensor:
    return np.where(stability > 0, mixed, 0.5 * (mixed + temperature))


def implicit_mixing(temperature: Tensor, stability: Tensor, dt: float) -> Tensor:
    solved = scipy.linalg.lapack.dgtsv(*_diagonals(temperature, stability, dt))[3]
    return _blended(solved.reshape(temperature.shape), temperature, stability)


_log_posterior = core(interrupted.log_posterior)


def metropolis(t: Tensor, y: Tensor, steps: int) -> Tensor:
    rng, chain, accepted = np.random.default_rng(1), [], 0
    current = np.array([1.0, 0.3, 3.0])
    density = _log_posterior(current, t, y)
    for _ in range(steps):
        proposal = current + 0.01 * rng.normal(size=3)
        proposed = _log_posterior(proposal, t, y)
        if np.log(rng.random()) < proposed - density:
            current, density = proposal, proposed
            accepted += 1
        chain.append(current)
    return np.array(chain), accepted / steps


@core
def _misfit(p: Tensor, x: Tensor, y: Tensor) -> Tensor:
    narrow = p[0] * np.exp(-0.5 * ((x - p[1]) / p[2]) ** 2)
    return np.mean((y - narrow - p[3] / (1 + ((x - p[4]) / p[5]) ** 2)) ** 2)


def fit_lines(x: Tensor, y: Tensor) -> Tensor:
    start, options = [1, -1, 0.5, 1, 1, 1], {"maxfev": 200}
    return scipy.optimize.minimize(_misfit, start, (x, y), "Nelder-Mead", options=options).x


_coupling = core(interrupted.coupling)


@core
def _order(phases: Tensor) -> Tensor:
    return np.abs(np.exp(1j * phases).mean(axis=0))


def oscillators(phases: Tensor, frequencies: Tensor) -> Tensor:
    times = np.linspace(0, 10, 50)
    return _order(
        scipy.integrate.solve_ivp(_coupling, (0, 10), phases, t_eval=times, args=(frequencies, 2.0)).y
    )


@core
def _weighed(particles: Tensor, weights: Tensor, push: float, noise: Tensor, reading: float) -> Tensor:
    particles = 0.5 * particles + 25 * particles / (1 + particles**2) + push + noise
    weights = weights * (1 + (reading - particles**2 / 20) ** 2 / 3) ** -2.0
    weights /= weights.sum()
    return particles, weights, np.sum(weights * particles), 1 / np.sum(weights**2)


def particle_filter(readings: Tensor, count: int) -> Tensor:
    rng, estimates = np.random.default_rng(2), np.empty(len(readings))
    particles, weights = rng.normal(size=count), np.full(count, 1 / count)
    for k, reading in enumerate(readings):
        moved = _weighed(particles, weights, 8 * np.cos(1.2 * k), rng.normal(size=count), reading)
        particles, weights, estimates[k], effective = moved
        if effective < count / 20:
            particles = np.repeat(particles, rng.multinomial(count, weights))
            weights = np.full(count, 1 / count)
    return estimates


@core
def _correlation(x: Tensor, y: Tensor, chosen: Tensor) -> Tensor:
    a, b = np.log1p(x[chosen] ** 2), np.tanh(y[chosen])
    a, b = a - a.mean(), b - b.mean()
    return np.sum(a * b) / np.sqrt(np.sum(a * a) * np.sum(b * b))


def bootstrap(x: Tensor, y: Tensor, rounds: int) -> Tensor:
    rng = np.random.default_rng(3)
    correlations = [_correlation(x, y, rng.integers(0, len(x), len(x))) for _ in range(rounds)]
    return np.percentile(correlations, [2.5, 97.5]), scipy.stats.skew(correlations)


@core
def _mixed_down(signal: Tensor, carrier: float) -> Tensor:
    return signal * np.exp(-2j * np.pi * carrier * (np.arange(len(signal)) / 48_000))


@core
def _level_and_pitch(baseband: Tensor) -> Tensor:
    turn = np.angle(baseband[1:] * baseband[:-1].conj())
    return 20 * np.log10(np.abs(baseband) + 1e-9), turn * 48_000 / (2 * np.pi)


def demodulate(signal: Tensor, carrier: float) -> Tensor:
    sections = scipy.signal.butter(2, 0.05, output="sos")
    return _level_and_pitch(scipy.signal.sosfilt(sections, _mixed_down(signal, carrier)))


@core
def _spread(infected: Tensor, recovered: Tensor, pressure: Tensor, season: float) -> Tensor:
    new = (1 - infected - recovered) * (1 - np.exp(-pressure * season))
    infected, recovered = 0.8 * infected + new, recovered + 0.2 * infected
    return infected, recovered, -np.log1p(-0.1 * infected), infected.mean()


def network_epidemic(infected: Tensor, links: Tensor, days: int) -> Tensor:
    count = len(infected)
    contacts = scipy.sparse.csr_array((np.ones(len(links)), (links[:, 0], links[:, 1])), (count, count))
    recovered, shed, curve = np.zeros(count), -np.log1p(-0.1 * infected), []
    for day in range(days):
        infected, recovered, shed, share = _spread(
            infected, recovered, contacts @ shed, 1 + 0.3 * np.sin(day / 7)
        )
        curve.append(share)
    return np.array(curve)


@core
def _distances(latitudes: Tensor, longitudes: Tensor) -> Tensor:
    north, east = np.radians(latitudes), np.radians(longitudes)
    rise, run = np.diff(north, prepend=north[0]), np.diff(east, prepend=east[0])
    chord = np.sin(rise / 2) ** 2 + np.cos(north) * np.cos(north - rise) * np.sin(run / 2) ** 2
    return 2 * 6371 * np.arcsin(np.sqrt(chord))


def trips(latitudes: Tensor, longitudes: Tensor, vehicles: Tensor) -> Tensor:
    table = pd.DataFrame({"north": latitudes, "east": longitudes, "vehicle": vehicles})
    table["distance"] = _distances(table["north"].to_numpy(), table["east"].to_numpy())
    return table.groupby("vehicle")["distance"].sum().to_numpy()


@core
def _react(reactor: interrupted.Reactor, count: int) -> None:
    u, v = reactor.u, reactor.v
    for _ in range(count):
        reaction = u * v**2
        u += 0.16 * reactor.laplacian(u) - reaction + 0.035 * (1 - u)
        v += 0.08 * reactor.laplacian(v) + reaction - 0.095 * v


def patterns(seed: Tensor, frames: int) -> Tensor:
    reactor, pictures = interrupted.Reactor(seed), []
    for _ in range(frames):
        _react(reactor, 25)
        pictures.append(scipy.ndimage.zoom(reactor.v[::4, ::4], 0.5, order=1))
    return np.stack(pictures), 25 * frames


@core
def _scored(image: Tensor) -> Tensor:
    light = (image / image.max()) ** 0.8
    around = (np.roll(light, 2, 0) + np.roll(light, -2, 0) + np.roll(light, 2, 1) + np.roll(light, -2, 1)) / 4
    score = 1 / (1 + np.exp(-8 * (light - around))) * np.sqrt(light)
    return score > score.mean() + 1.6 * score.std(), score**2 * np.log1p(light)


def count_cells(image: Tensor) -> Tensor:
    is_cell, weights = _scored(image)
    labels, count = scipy.ndimage.label(is_cell)
    print(count, "cells")
    return np.bincount(labels.ravel(), weights.ravel())[1:]


VERSIONS: dict[str, Callable[..., Any]] = {case.name: globals()[case.name] for case in interrupted.WORKLOADS}
