"""Textbook algorithms of a dozen kinds. They were written before the compiler could run them, and stay so."""

import numpy as np

from workbench.evidence.workloads.workload import Tensor


def cholesky(a: Tensor) -> Tensor:
    n = a.shape[0]
    lower = np.zeros_like(a)
    for i in range(n):
        for j in range(i + 1):
            s = a[i, j] - np.dot(lower[i, :j], lower[j, :j])
            if i == j:
                if s <= 0:
                    raise ValueError("the matrix is not positive definite")
                lower[i, i] = np.sqrt(s)
            else:
                lower[i, j] = s / lower[j, j]
    return lower


def breadth_first(starts: Tensor, neighbours: Tensor, source: int) -> Tensor:
    n = len(starts) - 1
    depth = np.full(n, -1)
    queue = np.empty(n, np.int64)
    depth[source], queue[0] = 0, source
    head, tail = 0, 1
    while head < tail:
        node = queue[head]
        head += 1
        for other in neighbours[starts[node] : starts[node + 1]]:
            if depth[other] < 0:
                depth[other] = depth[node] + 1
                queue[tail] = other
                tail += 1
    return depth


def sift_down(a: Tensor, root: int, end: int) -> None:
    while 2 * root + 1 < end:
        child = 2 * root + 1
        if child + 1 < end and a[child] < a[child + 1]:
            child += 1
        if a[root] >= a[child]:
            return
        a[root], a[child] = a[child], a[root]
        root = child


def heap_sort(a: Tensor) -> None:
    n = len(a)
    for root in range(n // 2 - 1, -1, -1):
        sift_down(a, root, n)
    for end in range(n - 1, 0, -1):
        a[0], a[end] = a[end], a[0]
        sift_down(a, 0, end)


def knapsack(weights: Tensor, values: Tensor, capacity: int) -> tuple[Tensor, Tensor]:
    n = len(weights)
    best = np.zeros((n + 1, capacity + 1))
    for i in range(n):
        for room in range(capacity + 1):
            best[i + 1, room] = best[i, room]
            if weights[i] <= room:
                best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
    taken = np.zeros(n, np.bool_)
    room = capacity
    for i in range(n - 1, -1, -1):
        if best[i + 1, room] != best[i, room]:
            taken[i] = True
            room -= weights[i]
    return best[n, capacity], taken


def mandelbrot(xs: Tensor, ys: Tensor, limit: int) -> Tensor:
    counts = np.zeros((len(ys), len(xs)), np.int32)
    for row, cy in enumerate(ys):
        for column, cx in enumerate(xs):
            x = y = 0.0
            n = 0
            while n < limit and x * x + y * y <= 4.0:
                x, y = x * x - y * y + cx, 2 * x * y + cy
                n += 1
            counts[row, column] = n
    return counts


def van_der_pol(y: Tensor, mu: float) -> Tensor:
    return np.array([y[1], mu * (1 - y[0] ** 2) * y[1] - y[0]])


def adaptive_steps(y: Tensor, mu: float, end: float, tolerance: float) -> tuple[Tensor, int, int]:
    """The Bogacki-Shampine pair of orders 3 and 2."""
    t, h = 0.0, 1e-3
    accepted = rejected = 0
    k1 = van_der_pol(y, mu)
    while t < end:
        h = min(h, end - t)
        k2 = van_der_pol(y + 0.5 * h * k1, mu)
        k3 = van_der_pol(y + 0.75 * h * k2, mu)
        proposal = y + h * (2 * k1 + 3 * k2 + 4 * k3) / 9
        k4 = van_der_pol(proposal, mu)
        error = np.max(np.abs(h * (-5 * k1 / 72 + k2 / 12 + k3 / 9 - k4 / 8))) / tolerance
        if error <= 1:
            t, y, k1 = t + h, proposal, k4
            accepted += 1
        else:
            rejected += 1
        h *= min(5.0, max(0.2, 0.9 * (error + 1e-12) ** (-1 / 3)))
    return y, accepted, rejected


def ising(spins: Tensor, beta: float, chances: Tensor) -> Tensor:
    """Metropolis sweeps of a periodic lattice, and the magnetization after each."""
    rows, columns = spins.shape
    magnetization = np.empty(len(chances))
    for sweep in range(len(chances)):
        for i in range(rows):
            for j in range(columns):
                field = (
                    spins[i - 1, j] + spins[(i + 1) % rows, j] + spins[i, j - 1] + spins[i, (j + 1) % columns]
                )
                change = 2 * spins[i, j] * field
                if change <= 0 or chances[sweep, i, j] < np.exp(-beta * change):
                    spins[i, j] *= -1
        magnetization[sweep] = spins.mean()
    return magnetization


def lennard_jones(x: Tensor, box: float, cutoff: float) -> tuple[Tensor, float]:
    n = len(x)
    force, energy = np.zeros_like(x), 0.0
    for i in range(n):
        for j in range(i + 1, n):
            d = x[i] - x[j]
            d -= box * np.rint(d / box)
            r2 = np.sum(d * d)
            if r2 > cutoff**2:
                continue
            inverse6 = 1 / r2**3
            energy += 4 * inverse6 * (inverse6 - 1)
            pull = 24 * inverse6 * (2 * inverse6 - 1) / r2 * d
            force[i] += pull
            force[j] -= pull
    return force, energy


def adaptive_filter(signal: Tensor, wanted: Tensor, taps: int, rate: float) -> tuple[Tensor, Tensor]:
    """Normalized least mean squares."""
    weights, errors = np.zeros(taps), np.zeros(len(signal))
    for n in range(taps, len(signal)):
        window = signal[n - taps : n]
        errors[n] = wanted[n] - weights @ window
        weights += rate * errors[n] / (1e-6 + window @ window) * window
    return weights, errors


def sparse_gauss_seidel(
    starts: Tensor, columns: Tensor, entries: Tensor, b: Tensor, tolerance: float
) -> tuple[Tensor, int]:
    x = np.zeros(len(b))
    for sweep in range(1000):
        largest = 0.0
        for row in range(len(b)):
            total, diagonal = b[row], 1.0
            for k in range(starts[row], starts[row + 1]):
                if columns[k] == row:
                    diagonal = entries[k]
                else:
                    total -= entries[k] * x[columns[k]]
            largest = max(largest, abs(total / diagonal - x[row]))
            x[row] = total / diagonal
        if largest < tolerance:
            return x, sweep + 1
    raise RuntimeError("no convergence")


def viterbi(start: Tensor, transition: Tensor, emission: Tensor, seen: Tensor) -> tuple[Tensor, Tensor]:
    """The likeliest path of a hidden Markov model, from logarithms of probabilities."""
    steps, states = len(seen), len(start)
    score = start + emission[:, seen[0]]
    back = np.zeros((steps, states), np.int64)
    for t in range(1, steps):
        following = np.empty(states)
        for state in range(states):
            candidates = score + transition[:, state]
            back[t, state] = np.argmax(candidates)
            following[state] = candidates[back[t, state]] + emission[state, seen[t]]
        score = following
    path = np.zeros(steps, np.int64)
    path[-1] = np.argmax(score)
    for t in range(steps - 1, 0, -1):
        path[t - 1] = back[t, path[t]]
    return path, score.max()


def checksums(packets: Tensor) -> Tensor:
    """The CRC-32 of each row, bit by bit."""
    sums = np.empty(len(packets), np.uint32)
    for number, packet in enumerate(packets):
        crc = 0xFFFFFFFF
        for byte in packet:
            crc ^= int(byte)
            for _ in range(8):
                crc = (crc >> 1) ^ 0xEDB88320 if crc & 1 else crc >> 1
        sums[number] = crc ^ 0xFFFFFFFF
    return sums
