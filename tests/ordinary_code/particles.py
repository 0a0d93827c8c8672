"""Particles, ordinary differential equations, fractals and finance."""

import functools
import math

import numpy as np
from scipy.special import erf

from tests.ordinary_code.catalogue import program


def _acceleration(position, mass, softening):
    x, y, z = position[:, 0:1], position[:, 1:2], position[:, 2:3]
    dx, dy, dz = x.T - x, y.T - y, z.T - z
    inverse = dx**2 + dy**2 + dz**2 + softening**2
    inverse[inverse > 0] = inverse[inverse > 0] ** (-1.5)
    return np.hstack(((dx * inverse) @ mass, (dy * inverse) @ mass, (dz * inverse) @ mass))


@program(500, lambda n, r: (r(n, 3), r(n, 3), r(n, 1), 0.001))
def nbody(position, velocity, mass, dt):
    velocity -= np.mean(mass * velocity, axis=0) / np.mean(mass)
    acceleration = _acceleration(position, mass, 0.1)
    energy = np.ndarray(5, dtype=np.float64)
    for i in range(5):
        velocity += acceleration * dt / 2.0
        position += velocity * dt
        acceleration = _acceleration(position, mass, 0.1)
        velocity += acceleration * dt / 2.0
        energy[i] = 0.5 * np.sum(np.sum(mass * velocity**2))
    return energy


@program(800, lambda n, r: (10 * r(n, 3), 10.0))
def lennard_jones(x, box):
    d = x[:, None, :] - x[None, :, :]
    d -= box * np.round(d / box)
    r2 = np.einsum("ijk,ijk->ij", d, d)
    np.fill_diagonal(r2, np.inf)
    near = r2 < 2.5**2
    f = np.zeros_like(r2)
    f[near] = 48 / r2[near] ** 7 - 24 / r2[near] ** 4
    return (f[..., None] * d).sum(axis=1), np.sum(np.triu(4 * (r2**-6 - r2**-3), 1))


@program(1000, lambda n, r: (r(n, 3),))
def pair_energy(x):
    i, j = np.triu_indices(len(x), k=1)
    return np.sum(1 / np.linalg.norm(x[i] - x[j], axis=1))


@program(500_000, lambda n, r: (r(n), r(n), 64))
def particle_in_cell(x, charge, cells):
    left = np.floor(x * cells).astype(int)
    share = x * cells - left
    density = np.zeros(cells)
    np.add.at(density, left, charge * (1 - share))
    np.add.at(density, (left + 1) % cells, charge * share)
    field = np.cumsum(density - density.mean())
    return field[left] * (1 - share) + field[(left + 1) % cells] * share


@program(50_000, lambda n, r: (r(3, n), 0.01))
def runge_kutta(y, h, sigma=10.0, rho=28.0, beta=8 / 3):
    def lorenz(t, state):
        x, y, z = state
        return np.array([sigma * (y - x), x * (rho - z) - y + math.sin(t), x * y - beta * z])

    t = 0.0
    for _ in range(20):
        k1 = lorenz(t, y)
        k2 = lorenz(t + h / 2, y + h / 2 * k1)
        k3 = lorenz(t + h / 2, y + h / 2 * k2)
        k4 = lorenz(t + h, y + h * k3)
        y = y + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4)
        t += h
    return t, y


@program(400, lambda n, r: (n, 40))
def mandelbrot(n, limit):
    cx, cy = np.meshgrid(np.linspace(-2, 0.5, n), np.linspace(-1.25, 1.25, n))
    x, y, count = np.zeros_like(cx), np.zeros_like(cx), np.zeros(cx.shape, dtype=int)
    for i in range(limit):
        inside = x * x + y * y < 4
        count[inside] = i
        x[inside], y[inside] = (
            x[inside] ** 2 - y[inside] ** 2 + cx[inside],
            2 * x[inside] * y[inside] + cy[inside],
        )
    return count


@program(300, lambda n, r: (4 * r(n) - 2, 4 * r(n) - 2))
def complex_mandelbrot(x, y):
    c = x + y[:, None] * 1j
    count, z = np.zeros(c.shape, dtype=np.int64), np.zeros(c.shape, dtype=np.complex128)
    for i in range(20):
        inside = np.less(abs(z), 2.0)
        count[inside] = i
        z[inside] = z[inside] ** 2 + c[inside]
    return z, count


@program(1_000_000, lambda n, r: (50 + 50 * r(n), 50 + 50 * r(n), 0.5 + r(n), 0.02, 0.3))
def black_scholes(spot, strike, years, rate, volatility):
    def cdf(x):
        return 0.5 * (1 + erf(x / math.sqrt(2)))

    d1 = (np.log(spot / strike) + (rate + volatility**2 / 2) * years) / (volatility * np.sqrt(years))
    return spot * cdf(d1) - strike * np.exp(-rate * years) * cdf(d1 - volatility * np.sqrt(years))


@program(200, lambda n, r: (100.0, 95.0, 0.05, 0.2, n))
def binomial_tree(spot, strike, rate, volatility, steps):
    up = math.exp(volatility * math.sqrt(1 / steps))
    p = (math.exp(rate / steps) - 1 / up) / (up - 1 / up)
    prices = spot * up ** np.arange(-steps, steps + 1, 2)
    values = np.maximum(strike - prices, 0)
    for _ in range(steps):
        prices = prices[:-1] * up
        values = np.maximum(
            math.exp(-rate / steps) * (p * values[1:] + (1 - p) * values[:-1]), strike - prices
        )
    return values[0]


@program(20_000, lambda n, r: (r(n, 50) - 0.5, 0.05, 0.2))
def asian_option(noise, rate, volatility):
    paths = np.empty((len(noise), noise.shape[1] + 1))
    paths[:, 0] = 100
    for t in range(1, paths.shape[1]):
        paths[:, t] = paths[:, t - 1] * np.exp((rate - volatility**2 / 2) / 50 + volatility * noise[:, t - 1])
    drawdown = (1 - paths / np.maximum.accumulate(paths, axis=1)).max(1)
    payoff = np.maximum(paths.mean(axis=1) - 100, 0)
    return payoff.mean(), payoff.std(ddof=1) / np.sqrt(len(payoff)), drawdown


@program(1_000_000, lambda n, r: (r(n), r(n), r(n), r(n)))
def arc_distance(theta1, phi1, theta2, phi2):
    a = np.sin((theta2 - theta1) / 2) ** 2 + np.cos(theta1) * np.cos(theta2) * np.sin((phi2 - phi1) / 2) ** 2
    return 2 * np.arctan2(np.sqrt(a), np.sqrt(1 - a))


@functools.cache
def _choose(n, k):
    return 1 if k in (0, n) else _choose(n - 1, k - 1) + _choose(n - 1, k)


@program(300_000, lambda n, r: (r(n), r(6, 2)))
def bezier(t, points):
    n = len(points) - 1
    return sum(np.outer(_choose(n, k) * t**k * (1 - t) ** (n - k), p) for k, p in enumerate(points))


@program(1_000_000, lambda n, r: (4 * r(n) - 2,))
def spline_kernel(x):
    q = np.abs(x)
    return np.piecewise(
        q, [q < 1, (q >= 1) & (q < 2)], [lambda q: 1 - 1.5 * q**2, lambda q: (2 - q) ** 3 / 4, 0]
    )
