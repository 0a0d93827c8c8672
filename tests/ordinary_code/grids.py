"""Stencils, fluids, weather and ocean."""

import numpy as np
from numpy import pi, sin

from tests.ordinary_code.catalogue import program


@program(700, lambda n, r: (20, r(n, n), r(n, n)))
def jacobi(steps, a, b):
    for _ in range(1, steps):
        b[1:-1, 1:-1] = 0.2 * (a[1:-1, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:] + a[2:, 1:-1] + a[:-2, 1:-1])
        a[1:-1, 1:-1] = 0.2 * (b[1:-1, 1:-1] + b[1:-1, :-2] + b[1:-1, 2:] + b[2:, 1:-1] + b[:-2, 1:-1])


@program(80, lambda n, r: (r(n, n, n), 0.1))
def heat(u, alpha):
    new = u.copy()
    for _ in range(10):
        c = u[1:-1, 1:-1, 1:-1]
        new[1:-1, 1:-1, 1:-1] = c + alpha * (
            (u[2:, 1:-1, 1:-1] - 2 * c + u[:-2, 1:-1, 1:-1])
            + (u[1:-1, 2:, 1:-1] - 2 * c + u[1:-1, :-2, 1:-1])
            + (u[1:-1, 1:-1, 2:] - 2 * c + u[1:-1, 1:-1, :-2])
        )
        u, new = new, u
    return u


@program(500, lambda n, r: (r(n, n + 1), r(n, n + 1), r(n, n + 1), r(30)))
def fdtd(ex, ey, hz, source):
    for t in range(len(source)):
        ey[0, :] = source[t]
        ey[1:, :] -= 0.5 * (hz[1:, :] - hz[:-1, :])
        ex[:, 1:] -= 0.5 * (hz[:, 1:] - hz[:, :-1])
        hz[:-1, :-1] -= 0.7 * (ex[:-1, 1:] - ex[:-1, :-1] + ey[1:, :-1] - ey[:-1, :-1])


@program(100_000, lambda n, r: (n, 0.5))
def wave_with_source(n, courant):
    x = np.linspace(0, 1, n)
    old = sin(pi * x)
    u = old.copy()
    for step in range(100):
        new = np.zeros(n)
        new[1:-1] = 2 * u[1:-1] - old[1:-1] + courant**2 * np.diff(u, 2)
        new[n // 2] += np.exp(-(((step - 30) / 10.0) ** 2))
        old, u = u, new
    return u


@program(600, lambda n, r: (r(n, n), r(n, n)))
def red_black(u, f):
    i, j = np.indices((u.shape[0] - 2, u.shape[1] - 2))
    for _ in range(5):
        for colour in (0, 1):
            mask = (i + j) % 2 == colour
            mean = (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - f[1:-1, 1:-1]) / 4
            u[1:-1, 1:-1][mask] = mean[mask]
    return np.abs(u).max()


def _pressure(p, dx, dy, b):
    for _ in range(20):
        pn = p.copy()
        p[1:-1, 1:-1] = ((pn[1:-1, 2:] + pn[1:-1, :-2]) * dy**2 + (pn[2:, 1:-1] + pn[:-2, 1:-1]) * dx**2) / (
            2 * (dx**2 + dy**2)
        ) - dx**2 * dy**2 / (2 * (dx**2 + dy**2)) * b[1:-1, 1:-1]
        p[:, -1] = p[:, -2]
        p[0, :] = p[1, :]
        p[:, 0] = p[:, 1]
        p[-1, :] = 0


@program(101, lambda n, r: (r(n, n) / 100, r(n, n) / 100, r(n, n), 1e-4, 2 / n, 2 / n, 1, 0.1))
def cavity_flow(u, v, p, dt, dx, dy, rho, nu):
    b = np.zeros(u.shape)
    for _ in range(15):
        un, vn = u.copy(), v.copy()
        ux, vy = (u[1:-1, 2:] - u[1:-1, :-2]) / (2 * dx), (v[2:, 1:-1] - v[:-2, 1:-1]) / (2 * dy)
        uy, vx = (u[2:, 1:-1] - u[:-2, 1:-1]) / (2 * dy), (v[1:-1, 2:] - v[1:-1, :-2]) / (2 * dx)
        b[1:-1, 1:-1] = rho * (1 / dt * (ux + vy) - ux**2 - 2 * uy * vx - vy**2)
        _pressure(p, dx, dy, b)
        forces = (p[1:-1, 2:] - p[1:-1, :-2]) / dx, (p[2:, 1:-1] - p[:-2, 1:-1]) / dy
        for w, wn, force in zip((u, v), (un, vn), forces, strict=True):
            c = wn[1:-1, 1:-1]
            w[1:-1, 1:-1] = (
                c
                - un[1:-1, 1:-1] * dt / dx * (c - wn[1:-1, :-2])
                - vn[1:-1, 1:-1] * dt / dy * (c - wn[:-2, 1:-1])
                - dt / (2 * rho) * force
                + nu * dt / dx**2 * (wn[1:-1, 2:] - 2 * c + wn[1:-1, :-2])
                + nu * dt / dy**2 * (wn[2:, 1:-1] - 2 * c + wn[:-2, 1:-1])
            )
            w[0, :] = w[:, 0] = w[:, -1] = 0
        u[-1, :], v[-1, :] = 1, 0


@program(300, lambda n, r: (r(n, n), r(n, n), 1e-3))
def channel_flow(u, p, dt):
    for _ in range(10):
        un = u.copy()
        for here, west, east in ((slice(1, -1), slice(-2), slice(2, None)), (-1, -2, 0), (0, -1, 1)):
            c = un[1:-1, here]
            around = un[1:-1, east] + un[1:-1, west] + un[2:, here] + un[:-2, here]
            drag = c * (c - un[1:-1, west]) + (p[1:-1, east] - p[1:-1, west]) / 2
            u[1:-1, here] = c + dt * (0.1 * (around - 4 * c) - drag + 1)
        u[[0, -1], :] = 0
    return (np.sum(u) - np.sum(un)) / np.sum(u)


@program(500, lambda n, r: (1 + r(n, n), r(n, n), r(n, n), 0.01))
def shallow_water(h, u, v, dt, g=9.81):
    def d(a, axis):
        return (np.roll(a, -1, axis) - np.roll(a, 1, axis)) / 2

    for _ in range(10):
        u = u - dt * (u * d(u, 0) + v * d(u, 1) + g * d(h, 0))
        v = v - dt * (u * d(v, 0) + v * d(v, 1) + g * d(h, 1))
        h = h - dt * (d(h * u, 0) + d(h * v, 1))
    return {"h": h, "velocity": (u, v)}


@program(128, lambda n, r: (r(n + 4, n + 4, n // 2), r(n, n, n // 2), r(n, n, n // 2)))
def horizontal_diffusion(field, out, coefficient):
    lap = 4.0 * field[1:-1, 1:-1] - (field[2:, 1:-1] + field[:-2, 1:-1] + field[1:-1, 2:] + field[1:-1, :-2])
    x = lap[1:, 1:-1] - lap[:-1, 1:-1]
    x = np.where(x * (field[2:-1, 2:-2] - field[1:-2, 2:-2]) > 0, 0, x)
    y = lap[1:-1, 1:] - lap[1:-1, :-1]
    y = np.where(y * (field[2:-2, 2:-1] - field[2:-2, 1:-2]) > 0, 0, y)
    out[:, :, :] = field[2:-2, 2:-2] - coefficient * (x[1:] - x[:-1] + y[:, 1:] - y[:, :-1])


@program(128, lambda n, r: (r(n, n, n // 2), r(n, n, n // 2), r(n + 1, n, n // 2), 3.0))
def vertical_advection(tendency, u, w, rate):
    levels = u.shape[2]
    c, d = np.ndarray(u.shape, dtype=u.dtype), np.ndarray(u.shape, dtype=u.dtype)
    c[:, :, 0] = 0.25 * (w[1:, :, 1] + w[:-1, :, 1]) / rate
    d[:, :, 0] = u[:, :, 0] + tendency[:, :, 0] / rate
    for k in range(1, levels - 1):
        below = -0.125 * (w[1:, :, k] + w[:-1, :, k])
        above = 0.125 * (w[1:, :, k + 1] + w[:-1, :, k + 1])
        correction = -below * (u[:, :, k - 1] - u[:, :, k]) - above * (u[:, :, k + 1] - u[:, :, k])
        d[:, :, k] = rate * u[:, :, k] + tendency[:, :, k] + correction
        pivot = 1.0 / (rate - below - above - c[:, :, k - 1] * below)
        c[:, :, k] = above * pivot
        d[:, :, k] = (d[:, :, k] - d[:, :, k - 1] * below) * pivot
    column = u[:, :, -1].copy()
    for k in range(levels - 2, -1, -1):
        column[:] = d[:, :, k] - c[:, :, k] * column
        tendency[:, :, k] = rate * (column - u[:, :, k])


@program(100, lambda n, r: (30 + r(n, n, n), 20 * r(n, n, n), 1000 * r(1, 1, n)))
def equation_of_state(s, t, p):
    root = np.sqrt(s)
    a = (
        999.8
        + t * (6.8e-2 + t * (-9.1e-3 + 1e-4 * t))
        + s * (0.82 - 4.1e-3 * t + root * (-5.7e-3 + 1e-4 * t))
    )
    k = 19652.2 + 148.4 * t - 2.3 * t**2 + 1.4e-2 * t**3 + 54.7 * s + 7.9e-2 * s**1.5 + p * (3.2 + 1e-3 * t)
    return a / (1 - p / k), np.log(1 + p / k) / a


@program(100, lambda n, r: (r(n, n, n // 2, 3), r(n, n, n // 2) > 0.2, 1 + r(n), 1 + r(n // 2), 1))
def isoneutral_mixing(temperature, wet, dx, dz, tau):
    t = temperature[:, :, :, tau]
    by_x, by_z, mixing = np.zeros_like(t), np.zeros_like(t), np.zeros_like(t)
    slopes = np.zeros((*t.shape, 2, 2))
    expansion = wet * -(1.67e-4 + 1e-5 * (t - 9.85)) * 1024
    by_z[:, :, :-1] = wet[:, :, :-1] * (t[:, :, 1:] - t[:, :, :-1]) / dz[np.newaxis, np.newaxis, :-1]
    by_x[:-1] = wet[:-1] * (t[1:] - t[:-1]) / dx[:-1, np.newaxis, np.newaxis]
    for kr in range(2):
        ki = 0 if kr == 1 else 1
        for ip in range(2):
            local = expansion[1 + ip : -2 + ip, 2:-2, ki:]
            vertical = local * by_z[1 + ip : -2 + ip, 2:-2, : -1 + kr or None]
            slope = -local * by_x[1:-2, 2:-2, ki:] / (np.minimum(0.0, vertical) - 1e-20)
            taper = 0.5 * (1.0 + np.tanh((-np.abs(slope) + 1e-3) / 1e-3))
            mixing[1:-2, 2:-2, ki:] += dz[None, None, : -1 + kr or None] * np.maximum(50.0, 1e3 * taper)
            slopes[1:-2, 2:-2, ki:, ip, kr] = taper * slope * wet[1:-2, 2:-2, ki:]
    return mixing / (4.0 * dz), slopes


CX = np.array([0, 0, 1, 1, 1, 0, -1, -1, -1])
CY = np.array([0, 1, 1, 0, -1, -1, -1, 0, 1])
WEIGHTS = np.array([16, 4, 1, 4, 1, 4, 1, 4, 1]) / 36


@program(200, lambda n, r: (1 + r(n, 2 * n, 9), r(n, 2 * n) > 0.9, 0.6))
def lattice_boltzmann(f, solid, tau):
    for _ in range(3):
        for i, cx, cy in zip(
            range(9), [0, 0, 1, 1, 1, 0, -1, -1, -1], [0, 1, 1, 0, -1, -1, -1, 0, 1], strict=True
        ):
            f[:, :, i] = np.roll(np.roll(f[:, :, i], cx, axis=1), cy, axis=0)
        bounced = f[solid, :]
        bounced = bounced[:, [0, 5, 6, 7, 8, 1, 2, 3, 4]]
        rho = np.sum(f, 2)
        ux, uy = np.sum(f * CX, 2) / rho, np.sum(f * CY, 2) / rho
        equilibrium = np.zeros(f.shape)
        for i, (cx, cy, w) in enumerate(zip(CX, CY, WEIGHTS, strict=True)):
            along = cx * ux + cy * uy
            equilibrium[:, :, i] = rho * w * (1 + 3 * along + 9 * along**2 / 2 - 3 * (ux**2 + uy**2) / 2)
        f += -(1.0 / tau) * (f - equilibrium)
        f[solid, :] = bounced
    return rho


@program(300, lambda n, r: (r(9, n, n),))
def streaming_by_table(f):
    for i in range(9):
        f[i] = np.roll(f[i], (CX[i], CY[i]), axis=(0, 1))
    return np.tensordot(CX, f, axes=1) / f.sum(axis=0)


@program(1000, lambda n, r: ((r(n, n) > 0.5).astype(np.uint8),))
def life(board):
    for _ in range(5):
        count = sum(np.roll(np.roll(board, i, 0), j, 1) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)
        board = ((count == 3) | (board == 1) & (count == 2)).astype(np.uint8)
    return board


@program(512, lambda n, r: (r(n + 1 - n % 2, n + 1 - n % 2),))
def multigrid_transfer(fine):
    coarse = fine[::2, ::2].copy()
    coarse[1:-1, 1:-1] = 0.5 * coarse[1:-1, 1:-1] + 0.25 * (fine[1:-2:2, 2:-1:2] + fine[3::2, 2:-1:2])
    out = np.empty_like(fine)
    out[::2, ::2] = coarse
    out[1::2, ::2] = (coarse[1:] + coarse[:-1]) / 2
    out[:, 1::2] = (out[:, 2::2] + out[:, :-1:2]) / 2
    return out


@program(1000, lambda n, r: (r(n, n, 3, dtype=np.float32),))
def edges(image):
    grey = np.pad(image @ np.array([0.299, 0.587, 0.114], np.float32), 1, mode="edge")
    kernel = np.array([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]], dtype=np.float32)
    height, width = image.shape[:2]
    gx, gy = np.zeros((2, height, width), grey.dtype)
    for i, j in np.ndindex(3, 3):
        gx += kernel[i, j] * grey[i : i + height, j : j + width]
        gy += kernel.T[i, j] * grey[i : i + height, j : j + width]
    magnitude = np.hypot(gx, gy)
    magnitude *= 255.0 / magnitude.max()
    return magnitude


@program(1000, lambda n, r: (r(n, n), (n - 1) * r(n * n), (n - 1) * r(n * n)))
def bilinear(image, x, y):
    i, j = np.floor(x).astype(int), np.floor(y).astype(int)
    a, b = x - i, y - j
    return (1 - a) * ((1 - b) * image[i, j] + b * image[i, j + 1]) + a * (
        (1 - b) * image[i + 1, j] + b * image[i + 1, j + 1]
    )
