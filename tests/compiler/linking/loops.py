"""Loops of many shapes. Each takes two arrays and the number of steps, and uses only exact operations."""

import numpy as np


def laplace(u):
    return u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4.0 * u[1:-1, 1:-1]


def periodic(u, v, steps):
    for _ in range(steps):
        u = u + 0.1 * (np.roll(u, 1, 0) + np.roll(u, -1, 1) - 2.0 * u) * v
    return u


def in_place(u, v, steps):
    for _ in range(steps):
        u[1:-1, 1:-1] += 0.1 * laplace(u)


def on_a_copy(u, v, steps):
    u = u.copy()
    for _ in range(steps):
        old = u.copy()
        u[1:-1, 1:-1] = old[1:-1, 1:-1] + 0.1 * laplace(old)
        u[0] = 1.0
    return u


def neumann_edges(u, v, steps):
    for _ in range(steps):
        u[1:-1, 1:-1] += 0.1 * laplace(u)
        u[:, 0] = u[:, 1] + u[:, -1] * 0.5
        u[0, :] = u[1, :] * 0.5 + u[0, :] * 0.25
        u[:, -1] = u[:, -2]
    return u * 2.0


def jacobi(u, v, steps):
    for _ in range(steps):
        v[1:-1, 1:-1] = 0.1 * laplace(u)
        u[1:-1, 1:-1] = 0.1 * laplace(v) + 1.0


def swapped(u, v, steps):
    for _ in range(steps):
        v[1:-1, 1:-1] = u[1:-1, 1:-1] + 0.1 * laplace(u)
        u, v = v, u
    return u


def three_levels(u, v, steps):
    before, now, after = u.copy(), v.copy(), np.zeros_like(u)
    for _ in range(steps):
        after[1:-1, 1:-1] = 2.0 * now[1:-1, 1:-1] - before[1:-1, 1:-1] + 0.1 * laplace(now)
        before, now, after = now, after, before
    return now, before


def leapfrog(u, v, steps):
    for _ in range(steps):
        u, v = v, 2.0 * v - u + 0.1 * (np.roll(v, 1, 0) + np.roll(v, -1, 0) - 2.0 * v)
    return v


def whole_arguments(u, v, steps):
    for _ in range(steps):
        v -= 0.1 * u + 0.01 * np.roll(u, 1, 1)
        u += 0.1 * v


def rolled_argument(u, v, steps):
    for _ in range(steps):
        u[:] = 0.5 * (np.roll(u, 1, 0) + np.roll(u, 1, 1)) + v


def exchanged_arguments(u, v, steps):
    for _ in range(steps):
        old = u.copy()
        u[:] = v * 0.5 + np.roll(old, 1, 0) * 0.25
        v[:] = old


def invariants(u, v, steps):
    u = u * 3.0
    for _ in range(steps):
        u = np.roll(u, 1, 0) / (v * v + 1.0) + np.sqrt(np.abs(v))
    return (u - v).T, u[::2]


def pointwise(u, v, steps):
    for _ in range(steps):
        u, v = np.where(u > 0, u * 0.5 - v, v * 0.25), u * 0.75 + 0.1
    return u, v


def history(u, v, steps):
    states = np.zeros((steps + 1, *u.shape))
    states[0] = u
    for t in range(steps):
        states[t + 1] = 0.5 * states[t] + 0.25 * np.roll(states[t], 1, 1) + v[t % 1]
    return states


def forced(u, v, steps):
    forcing = np.arange(steps * 1.0)[:, None] * v[0]
    for t in range(steps):
        u = 0.5 * np.roll(u, 1, 0) + forcing[t] - forcing[steps - 1 - t] + forcing[0]
    return u


def changing_scalars(u, v, steps):
    for t in range(steps):
        u = np.roll(u, 1, 0) * (1.0 / (t + 1)) + t * 0.5
    return u


def counted_by_arange(u, v, steps):
    for t in np.arange(steps):
        u = np.roll(u, 1, 0) * 0.5 + t
    return u


def left_behind(u, v, steps):
    peaks, frames = [], []
    for t in range(steps):
        u = 0.5 * (np.roll(u, 1, 0) + v)
        peaks.append(u.max())
        if t % 7 == 0:
            frames.append(u)
    return np.array(peaks), frames


def snapshots_of_an_argument(u, v, steps):
    frames = []
    for t in range(steps):
        u[1:-1, 1:-1] += 0.1 * laplace(u)
        if t % 5 == 0:
            frames.append(u.copy())
    return frames


def in_sequence(u, v, steps):
    for _ in range(steps):
        u = 0.5 * (np.roll(u, 1, 0) + v)
    v = u[::-1] * 2.0
    for _ in range(steps + 1):
        v[1:-1, 1:-1] += 0.1 * laplace(v)
    return u + v


def nested(u, v, steps):
    for _ in range(steps // 10):
        source = 0.01 * laplace(u)
        for _ in range(35):
            v[1:-1, 1:-1] += 0.2 * laplace(v) - source
            v[0] = v[1]
        u[1:-1, 1:-1] -= 0.1 * (v[2:, 1:-1] - v[:-2, 1:-1])


def with_host_calls(u, v, steps):
    for _ in range(steps):
        u = np.sort(u * 0.5 + v, axis=0)[::-1] - v * 0.25
    return u


def scattered(u, v, steps):
    rows = np.argmax(v, axis=0)[:3]
    for _ in range(steps):
        u[rows, np.arange(3)] = u[rows, np.arange(1, 4)] * 0.5 + 1.0
        u[1:] += 0.1 * u[:-1]
    return u.max()


def narrow(u, v, steps):
    u, count = u.astype(np.float16), np.zeros(u.shape, np.int8)
    for _ in range(steps):
        u = np.roll(u, 1, 1) * np.float16(0.9) + np.float16(0.01)
        count += u > 0
    return u, count


def moving_source(u, v, steps):
    for t in range(steps):
        u = 0.5 * (np.roll(u, 1, 0) + v)
        u[t % 12, 3 * t % 19] += 0.1
    return u


def moving_probe(u, v, steps):
    seen = np.zeros(steps)
    for t in range(steps):
        u[1:-1, 1:-1] += 0.1 * laplace(u)
        seen[t] = u[t * t % 11, t % 19] * 2.0
    return seen


def anchored(u, v, steps):
    rows = np.zeros((steps + 1, u.shape[1]))
    rows[0] = u[0]
    for t in range(steps):
        rows[t + 1] = rows[t] * 0.5 + rows[t // 2] * 0.25 + rows[0]
    return rows


def growing_log(u, v, steps):
    log = np.zeros(0)
    for _ in range(steps):
        u[1:-1, 1:-1] += 0.1 * laplace(u)
        log = np.append(log, u.max())
    return log


LOOPS = [
    periodic, in_place, on_a_copy, neumann_edges, jacobi, swapped, three_levels, leapfrog, whole_arguments,
    rolled_argument, exchanged_arguments, invariants, pointwise, history, forced, changing_scalars,
    counted_by_arange, left_behind, snapshots_of_an_argument, in_sequence, nested, with_host_calls,
    scattered, narrow, moving_source, moving_probe, anchored, growing_log,
]  # fmt: skip
