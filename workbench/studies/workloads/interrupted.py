"""Whole programs in which a few steps cannot be compiled: state, output, random draws and other libraries."""

import numpy as np
import pandas as pd
import scipy  # type: ignore[import-untyped]

from workbench.evidence.workloads.workload import Draw, Tensor, Workload


class Pond:
    def __init__(self, height: Tensor) -> None:
        self.height, self.speed, self.time = height, np.zeros_like(height), 0.0
        self.energies: list[float] = []

    def step(self, dt: float) -> None:
        h = self.height
        self.speed[1:-1, 1:-1] += dt * (
            h[2:, 1:-1] + h[:-2, 1:-1] + h[1:-1, 2:] + h[1:-1, :-2] - 4 * h[1:-1, 1:-1]
        )
        self.height = h + dt * self.speed
        self.time += dt
        self.energies.append(float(np.sum(self.speed**2)))


def ripples(height: Tensor, steps: int) -> Tensor:
    pond = Pond(height)
    for n in range(steps):
        pond.step(0.1)
        if n % 100 == 99:
            print(f"t = {pond.time:.1f}, energy {pond.energies[-1]:.3g}")
    return pond.height, np.array(pond.energies)


def langevin(x: Tensor, seed: int, steps: int) -> Tensor:
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        force = -4 * x * (x * x - 1) - 0.3 * np.sin(5 * x) * np.exp(-x * x)
        x = x + 1e-3 * force + np.sqrt(2e-3) * rng.standard_normal(x.shape)
    return x


def edges(image: Tensor) -> Tensor:
    light = np.clip((image - image.mean()) / image.std(), -3, 3)
    smooth = scipy.ndimage.gaussian_filter(light, 1.0)
    gy, gx = np.gradient(smooth)
    strength, angle = np.hypot(gx, gy), np.arctan2(gy, gx)
    strong = angle[strength > 2 * strength.mean()]
    bins, counts = np.unique(np.round(strong * 4).astype(int), return_counts=True)
    return np.tanh(strength) * np.cos(angle) ** 2, bins, counts / counts.sum()


def implicit_mixing(temperature: Tensor, stability: Tensor, dt: float) -> Tensor:
    mixing = dt * 0.1 * np.sqrt(np.maximum(stability, 1e-6)) / (1 + 5 * np.tanh(stability) ** 2)
    above, below = -mixing, -mixing.copy()
    above[:, 0], below[:, -1] = 0, 0
    forcing = temperature + dt * np.exp(-temperature * temperature)
    middle = (1 - above - below).ravel()
    solved = scipy.linalg.lapack.dgtsv(above.ravel()[1:], middle, below.ravel()[:-1], forcing.ravel())[3]
    mixed = solved.reshape(temperature.shape)
    return np.where(stability > 0, mixed, 0.5 * (mixed + temperature))


def log_posterior(parameters: Tensor, t: Tensor, y: Tensor) -> Tensor:
    amplitude, decay, frequency = parameters
    model = amplitude * np.exp(-decay * t) * np.cos(frequency * t)
    return -2.5 * np.sum(np.log1p((y - model) ** 2 / 4)) - 0.5 * np.sum(parameters**2) / 100


def metropolis(t: Tensor, y: Tensor, steps: int) -> Tensor:
    rng, chain, accepted = np.random.default_rng(1), [], 0
    current = np.array([1.0, 0.3, 3.0])
    density = log_posterior(current, t, y)
    for _ in range(steps):
        proposal = current + 0.01 * rng.normal(size=3)
        proposed = log_posterior(proposal, t, y)
        if np.log(rng.random()) < proposed - density:
            current, density = proposal, proposed
            accepted += 1
        chain.append(current)
    return np.array(chain), accepted / steps


def fit_lines(x: Tensor, y: Tensor) -> Tensor:
    def misfit(p: Tensor) -> Tensor:
        narrow = p[0] * np.exp(-0.5 * ((x - p[1]) / p[2]) ** 2)
        broad = p[3] / (1 + ((x - p[4]) / p[5]) ** 2)
        return np.mean((y - narrow - broad) ** 2)

    start, options = [1, -1, 0.5, 1, 1, 1], {"maxfev": 200}
    return scipy.optimize.minimize(misfit, start, method="Nelder-Mead", options=options).x


def coupling(t: float, phases: Tensor, frequencies: Tensor, strength: float) -> Tensor:
    return frequencies + strength * np.mean(np.sin(phases - phases[:, None]), axis=1)


def oscillators(phases: Tensor, frequencies: Tensor) -> Tensor:
    times = np.linspace(0, 10, 50)
    solution = scipy.integrate.solve_ivp(coupling, (0, 10), phases, t_eval=times, args=(frequencies, 2.0))
    return np.abs(np.exp(1j * solution.y).mean(axis=0))


def particle_filter(readings: Tensor, count: int) -> Tensor:
    rng, estimates = np.random.default_rng(2), np.empty(len(readings))
    particles, weights = rng.normal(size=count), np.full(count, 1 / count)
    for k, reading in enumerate(readings):
        particles = (
            0.5 * particles
            + 25 * particles / (1 + particles**2)
            + 8 * np.cos(1.2 * k)
            + rng.normal(size=count)
        )
        weights = weights * (1 + (reading - particles**2 / 20) ** 2 / 3) ** -2.0
        weights /= weights.sum()
        estimates[k] = np.sum(weights * particles)
        if 1 / np.sum(weights**2) < count / 20:
            particles = np.repeat(particles, rng.multinomial(count, weights))
            weights = np.full(count, 1 / count)
    return estimates


def bootstrap(x: Tensor, y: Tensor, rounds: int) -> Tensor:
    rng, correlations = np.random.default_rng(3), []
    for _ in range(rounds):
        chosen = rng.integers(0, len(x), len(x))
        a, b = np.log1p(x[chosen] ** 2), np.tanh(y[chosen])
        a, b = a - a.mean(), b - b.mean()
        correlations.append(np.sum(a * b) / np.sqrt(np.sum(a * a) * np.sum(b * b)))
    return np.percentile(correlations, [2.5, 97.5]), scipy.stats.skew(correlations)


def demodulate(signal: Tensor, carrier: float) -> Tensor:
    t = np.arange(len(signal)) / 48_000
    mixed = signal * np.exp(-2j * np.pi * carrier * t)
    baseband = scipy.signal.sosfilt(scipy.signal.butter(2, 0.05, output="sos"), mixed)
    turn = np.angle(baseband[1:] * baseband[:-1].conj())
    return 20 * np.log10(np.abs(baseband) + 1e-9), turn * 48_000 / (2 * np.pi)


def network_epidemic(infected: Tensor, links: Tensor, days: int) -> Tensor:
    count = len(infected)
    contacts = scipy.sparse.csr_array((np.ones(len(links)), (links[:, 0], links[:, 1])), (count, count))
    recovered, curve = np.zeros(count), []
    for day in range(days):
        pressure = contacts @ -np.log1p(-0.1 * infected)
        new = (1 - infected - recovered) * (1 - np.exp(-pressure * (1 + 0.3 * np.sin(day / 7))))
        infected, recovered = 0.8 * infected + new, recovered + 0.2 * infected
        curve.append(infected.mean())
    return np.array(curve)


def trips(latitudes: Tensor, longitudes: Tensor, vehicles: Tensor) -> Tensor:
    table = pd.DataFrame({"north": latitudes, "east": longitudes, "vehicle": vehicles})
    north, east = np.radians(table["north"].to_numpy()), np.radians(table["east"].to_numpy())
    rise, run = np.diff(north, prepend=north[0]), np.diff(east, prepend=east[0])
    chord = np.sin(rise / 2) ** 2 + np.cos(north) * np.cos(north - rise) * np.sin(run / 2) ** 2
    table["distance"] = 2 * 6371 * np.arcsin(np.sqrt(chord))
    return table.groupby("vehicle")["distance"].sum().to_numpy()


class Reactor:
    """Gray and Scott's model."""

    def __init__(self, seed: Tensor) -> None:
        self.u, self.v, self.steps = 1 - seed / 2, seed / 4, 0
        self.frames: list[Tensor] = []

    def laplacian(self, a: Tensor) -> Tensor:
        return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a

    def advance(self, count: int) -> None:
        for _ in range(count):
            reaction = self.u * self.v**2
            self.u += 0.16 * self.laplacian(self.u) - reaction + 0.035 * (1 - self.u)
            self.v += 0.08 * self.laplacian(self.v) + reaction - 0.095 * self.v
            self.steps += 1
        self.frames.append(scipy.ndimage.zoom(self.v[::4, ::4], 0.5, order=1))


def patterns(seed: Tensor, frames: int) -> Tensor:
    reactor = Reactor(seed)
    for _ in range(frames):
        reactor.advance(25)
    return np.stack(reactor.frames), reactor.steps


def count_cells(image: Tensor) -> Tensor:
    light = (image / image.max()) ** 0.8
    around = (np.roll(light, 2, 0) + np.roll(light, -2, 0) + np.roll(light, 2, 1) + np.roll(light, -2, 1)) / 4
    score = 1 / (1 + np.exp(-8 * (light - around))) * np.sqrt(light)
    labels, count = scipy.ndimage.label(score > score.mean() + 1.6 * score.std())
    print(count, "cells")
    return np.bincount(labels.ravel(), (score**2 * np.log1p(light)).ravel())[1:]


def _ringing(draw: Draw) -> tuple[Tensor, ...]:
    t = np.linspace(0, 10, draw.length(10_000))
    return t, np.exp(-0.3 * t) * np.cos(3 * t) + draw.normal(float, 10_000)[0], 300


def _spectrum(draw: Draw) -> tuple[Tensor, ...]:
    x = np.linspace(-5, 5, draw.length(50_000))
    return x, 2 * np.exp(-((x + 1.2) ** 2)) + 1 / (1 + (x - 2) ** 2) + draw.normal(
        float, 50_000, deviation=0.1
    )[0]


def _contacts(draw: Draw) -> tuple[Tensor, ...]:
    return *draw.uniform(float, 0, 0.01, 100_000), draw.indices(100_000, (300_000, 2)), 40


def _journeys(draw: Draw) -> tuple[Tensor, ...]:
    return *draw.uniform(float, 40, 50, 1_000_000, 1_000_000), draw.indices(50, 1_000_000)


WORKLOADS = tuple(
    Workload(function.__name__, "interrupted", function, draw)
    for function, draw in (
        (ripples, lambda d: (*d.normal(float, (250, 250)), 200)),
        (langevin, lambda d: (*d.normal(float, 50_000), 7, 40)),
        (edges, lambda d: d.uniform(float, 0, 1, (1000, 1200))),
        (implicit_mixing, lambda d: (*d.normal(float, (20_000, 50), (20_000, 50)), 0.5)),
        (metropolis, _ringing),
        (fit_lines, _spectrum),
        (oscillators, lambda d: d.normal(float, 300, 300)),
        (particle_filter, lambda d: (*d.uniform(float, 0, 10, 30), d.length(50_000))),
        (bootstrap, lambda d: (*d.normal(float, 100_000, 100_000), 40)),
        (demodulate, lambda d: (*d.normal(float, 1_000_000), 9000.0)),
        (network_epidemic, _contacts),
        (trips, _journeys),
        (patterns, lambda d: (*d.uniform(float, 0, 1, (256, 256)), 6)),
        (count_cells, lambda d: d.uniform(float, 0, 1, (1200, 1400))),
    )
)
