"""Programs with loops and branches, each with its arguments."""

import math

import numpy as np

PROGRAMS = {}


def program(*shapes):
    def register(function):
        rng = np.random.default_rng(len(PROGRAMS))
        PROGRAMS[function.__name__] = (
            function,
            [rng.uniform(0.2, 1, each) if type(each) is tuple else each for each in shapes],
        )
        return function

    return register


@program((40,), (40,), 120)
def wave(c, u, steps):
    previous = u.copy()
    for _ in range(steps):
        following = np.zeros_like(u)
        following[1:-1] = 2 * u[1:-1] - previous[1:-1] + 0.1 * c[1:-1] ** 2 * (u[2:] - 2 * u[1:-1] + u[:-2])
        previous, u = u, following
    return np.sum(u**2)


@program((12, 9), 0.1, 101)
def heat_in_place(u, rate, steps):
    for _ in range(steps):
        u[1:-1, 1:-1] += rate * np.tanh(
            u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4 * u[1:-1, 1:-1]
        )
        u[0] = u[1]
    return np.sum(u**3)


@program(1.1, 0.4, (300, 2))
def trajectory(a, b, observed):
    path, x, y = np.empty((len(observed), 2)), 1.0, 0.5
    for t in range(len(observed)):
        x, y = x + 0.01 * (a * x - b * x * y), y + 0.01 * (b * x * y - y)
        path[t] = x, y
    return np.mean((path - observed) ** 2)


@program((6, 6), (6, 3), (90, 3))
def recurrent(w, v, inputs):
    h, total = np.zeros(6), 0.0
    for x in inputs:
        h = np.tanh(0.3 * w @ h + v @ x - 1)
        total += np.sum(h * h)
    return total


@program((7,))
def until_converged(a):
    x = np.ones_like(a)
    while np.abs(x * x - a).max() > 1e-14:
        x = (x + a / x) / 2
    return np.sum(x * np.arange(7))


@program((3,))
def early_exit(x):
    for step in range(5000):
        x = 0.99 * np.sin(x) + 1e-3 * np.cos(step)
        if step * step > 9000 + np.floor(x[0]):
            break
    return x.prod()


@program((200,), 0.6)
def branching(x, threshold):
    total, level = 0.0, 0.0
    for i in range(len(x) - 1, 0, -2):
        if x[i] > 0.6:
            level = 0.9 * level + math.sqrt(x[i]) * threshold
            x[i - 1] *= level
        elif i % 3:
            continue
        total += level * x[i - 1]
    return total + x.sum()


@program((30,), (25,))
def soft_alignment(a, b):
    table = np.zeros((len(a) + 1, len(b) + 1))
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            best = np.exp(-table[i - 1, j]) + np.exp(-table[i, j - 1]) + np.exp(-table[i - 1, j - 1])
            table[i, j] = (a[i - 1] - b[j - 1]) ** 2 - np.log(best / 3)
    return table[-1, -1]


@program((24, 24))
def factorization(b):
    a, lower = b @ b.T + 4 * np.eye(24), np.zeros((24, 24))
    for i in range(24):
        for j in range(i + 1):
            rest = a[i, j] - np.sum(lower[i, :j] * lower[j, :j])
            lower[i, j] = np.sqrt(rest) if i == j else rest / lower[j, j]
    return np.sum(np.sin(lower))


@program((60,), 0.7)
def prefixes(x, scale):
    total = 0.0
    for i in range(2, len(x)):
        window = np.tanh(x[:i] * scale + x[i])
        total += window.max() + np.cumsum(window).mean() + window @ x[1 : i + 1] / 50
    return total


@program((16,), (16,), 60)
def split_step(real, potential, steps):
    psi, k = real + 0j, np.fft.fftfreq(16)
    for _ in range(steps):
        psi = np.fft.ifft(
            np.exp(-0.5j * k * k) * np.fft.fft(psi * np.exp(-0.01j * (potential + np.abs(psi) ** 2)))
        )
    return np.sum(np.abs(psi) ** 4)


@program((3, 3), (70, 3))
def kalman(noise, readings):
    mean, spread, total = np.zeros(3), np.eye(3), 0.0
    for reading in readings:
        expected = spread + noise @ noise.T + np.eye(3)
        gain = spread @ np.linalg.inv(expected)
        total += (reading - mean) @ np.linalg.solve(expected, reading - mean) + np.linalg.slogdet(expected)[1]
        mean, spread = mean + gain @ (reading - mean), spread - gain @ spread + 0.1 * np.eye(3)
    return total


@program((5,), 0.3)
def listed(x, rate):
    history = []
    for _ in range(150):
        x = x + 0.01 * rate * np.roll(x, 1) * (1 - x)
        history.append(x.mean())
    return np.std(history)


@program(0.7, (4,))
def decided_at_the_top(scale, x):
    if scale > 0.5:
        return np.sum(np.exp(scale * x))
    return np.sum(x) / scale
