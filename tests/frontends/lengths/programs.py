"""Programs in the manner of PolyBench and of textbooks, each with a maker of its arguments for a size."""

import numpy as np

PROGRAMS = {}


def given(*kinds):
    def register(function):
        PROGRAMS[function.__name__] = function, kinds
        return function

    return register


def arguments(kinds, n):
    rng = np.random.default_rng(n)

    def definite():
        a = rng.normal(size=(n, n))
        return a @ a.T / n + 2 * np.eye(n)

    makers = {
        "matrix": lambda: rng.normal(size=(n, n)),
        "definite": definite,
        "vector": lambda: rng.normal(size=n),
        "decaying": lambda: 0.5 ** np.arange(1, n + 1),
        "points": lambda: rng.normal(size=(n, 3)),
        "weights": lambda: rng.integers(1, 9, n),
        "distances": lambda: rng.integers(1, 99, (n, n)),
        "starts": lambda: np.sort(np.r_[0, rng.integers(0, 4 * n, n - 1), 4 * n]),
        "columns": lambda: rng.integers(0, n, 4 * n).astype(np.int32),
        "entries": lambda: rng.normal(size=4 * n),
        "small": lambda: rng.normal(size=(3, 3)),
        "blocks": lambda: rng.normal(size=(n, 3, 3)) + 4 * np.eye(3),
    }
    return [makers[kind]() for kind in kinds]


@given("definite")
def cholesky_by_rows(a):
    a[0, 0] = np.sqrt(a[0, 0])
    for i in range(1, a.shape[0]):
        for j in range(i):
            a[i, j] -= np.dot(a[i, :j], a[j, :j])
            a[i, j] /= a[j, j]
        a[i, i] -= np.dot(a[i, :i], a[i, :i])
        a[i, i] = np.sqrt(a[i, i])


@given("definite")
def doolittle(a):
    for i in range(a.shape[0]):
        for j in range(i):
            a[i, j] -= a[i, :j] @ a[:j, j]
            a[i, j] /= a[j, j]
        for j in range(i, a.shape[0]):
            a[i, j] -= a[i, :i] @ a[:i, j]


@given("matrix")
def outer_elimination(a):
    order = np.arange(len(a))
    for k in range(len(a) - 1):
        p = k + np.argmax(np.abs(a[k:, k]))
        a[[k, p]] = a[[p, k]]
        order[[k, p]] = order[[p, k]]
        a[k + 1 :, k] /= a[k, k]
        a[k + 1 :, k + 1 :] -= np.outer(a[k + 1 :, k], a[k, k + 1 :])
    return order


@given("definite", "vector")
def forward_substitution(lower, b):
    x = np.empty_like(b)
    for i in range(len(x)):
        x[i] = (b[i] - lower[i, :i] @ x[:i]) / lower[i, i]
    return x


@given("decaying")
def durbin(r):
    y = np.empty_like(r)
    alpha, beta, y[0] = -r[0], 1.0, -r[0]
    for k in range(1, r.shape[0]):
        beta *= 1.0 - alpha * alpha
        alpha = -(r[k] + np.dot(np.flip(r[:k]), y[:k])) / beta
        y[:k] += alpha * np.flip(y[:k])
        y[k] = alpha
    return y


@given("decaying")
def growing_levinson(r):
    a, error = np.array([1.0]), 1.0
    for k in range(len(r)):
        reflection = -np.dot(a, r[k::-1]) / error
        a = np.concatenate([a, [0.0]])
        a = a + reflection * a[::-1]
        error *= 1 - reflection**2
    return a, error


@given("definite")
def gram_schmidt(a):
    q, r = np.zeros_like(a), np.zeros_like(a)
    for k in range(a.shape[1]):
        r[:k, k] = q[:, :k].T @ a[:, k]
        v = a[:, k] - q[:, :k] @ r[:k, k]
        r[k, k] = np.linalg.norm(v)
        q[:, k] = v / r[k, k]
    return q, r


@given("matrix")
def householder(a):
    n = len(a)
    q = np.eye(n)
    for k in range(n - 1):
        v = a[k:, k].copy()
        v[0] += np.copysign(np.linalg.norm(v), v[0])
        v /= np.linalg.norm(v)
        a[k:, k:] -= 2 * np.outer(v, v @ a[k:, k:])
        reflector = np.eye(n - k) - 2 * v[:, None] * v
        q[:, k:] = q[:, k:] @ reflector
    return q


@given("matrix", "matrix")
def rank_update(c, a):
    for i in range(a.shape[0]):
        c[i, : i + 1] *= 1.2
        for k in range(a.shape[1]):
            c[i, : i + 1] += 1.5 * a[i, k] * a[: i + 1, k]


@given("matrix", "matrix")
def triangular_product(a, b):
    for i in range(b.shape[0]):
        for j in range(b.shape[1]):
            b[i, j] += np.dot(a[i + 1 :, i], b[i + 1 :, j])
    b *= 1.5


@given("matrix", "matrix", "matrix")
def symmetric_product(c, a, b):
    held = np.empty(c.shape[1], c.dtype)
    for i in range(c.shape[0]):
        for j in range(c.shape[1]):
            c[:i, j] += 1.5 * b[i, j] * a[i, :i]
            held[j] = b[:i, j] @ a[i, :i]
        c[i, :] += 1.5 * b[i, :] * a[i, i] + 1.5 * held


@given("starts", "columns", "entries", "vector")
def sparse_product(starts, columns, entries, x):
    y = np.empty(starts.size - 1, entries.dtype)
    for i in range(starts.size - 1):
        picked = columns[starts[i] : starts[i + 1]]
        y[i] = entries[starts[i] : starts[i + 1]] @ x[picked]
    return y


@given("matrix")
def covariance(data):
    data -= data.mean(axis=0)
    m = data.shape[1]
    result = np.zeros((m, m))
    for i in range(m):
        result[i:m, i] = result[i, i:m] = data[:, i] @ data[:, i:m] / (len(data) - 1.0)
    return result


@given("matrix")
def correlation(data):
    m = data.shape[1]
    result = np.eye(m)
    for i in range(m - 1):
        result[i + 1 : m, i] = result[i, i + 1 : m] = data[:, i] @ data[:, i + 1 : m]
    return result


@given("weights")
def folding(bases):
    n = len(bases)
    table = np.zeros((n, n), np.int32)
    for i in range(n - 2, -1, -1):
        for j in range(i + 1, n):
            paired = table[i + 1, j - 1] + (bases[i] + bases[j] == 9)
            table[i, j] = max(paired, np.max(table[i, i:j] + table[i + 1 : j + 1, j]))
    return table


@given("distances")
def shortest_paths(path):
    for k in range(path.shape[0]):
        path[:] = np.minimum(path[:], np.add.outer(path[:, k], path[k, :]))


@given("matrix")
def seidel(a):
    for i in range(1, len(a) - 1):
        a[i, 1:-1] += a[i - 1, :-2] + a[i - 1, 2:] + a[i + 1, 1:-1]
        row = a[i]
        for j in range(1, len(a) - 1):
            row[j] += a[i][j - 1]
            row[j] /= 9.0
        row[0] = row[-1]


@given("matrix", "small")
def windows(image, kernel):
    size = kernel.shape[0]
    out = np.empty((len(image) - size + 1, image.shape[1] - size + 1))
    for i in range(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] = np.sum(image[i : i + size, j : j + size] * kernel)
    return out


@given("matrix")
def pooling(image):
    out = np.empty((len(image) // 2, image.shape[1] // 2))
    for i in range(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] = np.max(image[2 * i : 2 * i + 2, 2 * j : 2 * j + 2])
    return out


@given("matrix")
def clamped_windows(image):
    out = np.empty_like(image)
    for i in range(image.shape[0]):
        for j in range(image.shape[1]):
            patch = image[max(i - 1, 0) : i + 2, max(j - 1, 0) : j + 2]
            out[i, j] = (image[i, j] - patch.mean()) / (patch.std() + 1e-3) + patch.size
    return out


@given("vector")
def selection_sort(a):
    for i in range(len(a) - 1):
        least = i + a[i:].argmin()
        a[i], a[least] = a[least], a[i]


@given("vector")
def binary_insertion(a):
    for i in range(1, len(a)):
        value = a[i]
        place = np.searchsorted(a[:i], value)
        a[place + 1 : i + 1] = a[place:i]
        a[place] = value


@given("entries")
def sieve(like):
    is_prime, found, count = np.ones(len(like), bool), np.empty(len(like), np.int64), 0
    for i in range(2, len(like)):
        if is_prime[i]:
            is_prime[i * i :: i] = False
            found[count] = i
            count += 1
    return found[:count]


@given("weights", "vector")
def knapsack_by_slices(weights, values):
    best = np.zeros(40)
    for weight, value in zip(weights, values, strict=True):
        best[weight:] = np.maximum(best[weight:], best[:-weight] + value)
    return best


@given("vector")
def increasing_subsequence(a):
    best = np.ones(len(a), np.int64)
    for i in range(1, len(a)):
        earlier = best[:i][a[:i] < a[i]]
        if earlier.size:
            best[i] = 1 + earlier.max()
    return best


@given("vector")
def autocorrelation(x):
    out = np.zeros(len(x))
    for lag in range(len(x)):
        out[lag] = np.mean(x[lag:] * x[: len(x) - lag])
    return out


@given("points")
def pair_forces(x):
    force = np.zeros_like(x)
    for i in range(len(x)):
        d = x[i + 1 :] - x[i]
        pull = d / (np.linalg.norm(d, axis=1, keepdims=True) ** 3 + 0.1)
        force[i] += pull.sum(axis=0)
        force[i + 1 :] -= pull
    return force


@given("matrix", "matrix")
def causal_attention(q, v):
    out = np.empty_like(v)
    for t in range(len(q)):
        scores = q[: t + 1] @ q[t] / 4
        weights = np.exp(scores - scores.max())
        out[t] = weights / weights.sum() @ v[: t + 1]
    return out


@given("vector")
def divided_differences(y):
    x, table = np.arange(len(y)) * 1.5, y.copy()
    for k in range(1, len(y)):
        table[k:] = np.diff(table[k - 1 :]) / (x[k:] - x[:-k])
    return table


@given("vector")
def de_casteljau(points):
    while len(points) > 1:
        points = 0.3 * points[:-1] + 0.7 * points[1:]
    return points[0]


@given("vector")
def bisect_by_slices(a):
    rest, steps = a, 0
    while len(rest) > 1 and rest.sum() != 0:
        half = len(rest) // 2
        rest = rest[:half] if rest[:half].sum() > rest[half:].sum() else rest[half:]
        steps += 1
    return rest[0], steps


@given("vector")
def exceedances(x):
    kept = np.empty(0)
    for value in x:
        if value > 0:
            kept = np.append(kept, value)
    return kept


@given("starts", "entries")
def segment_moments(starts, values):
    out = np.zeros((len(starts) - 1, 3))
    for i in range(len(out)):
        segment = values[starts[i] : starts[i + 1]]
        if len(segment) == 0:
            continue
        centred = segment - segment.mean()
        for value in centred:
            out[i, 0] += abs(value) / centred.max(initial=1.0)
        out[i, 1:] = np.cumsum(segment)[-1], min(segment) + max(segment)
    return out


@given("entries")
def batches(x):
    total = 0.0
    for start in range(0, len(x), 3):
        batch = x[start : start + 3]
        total += (batch * np.arange(len(batch))).sum() / batch.shape[0]
    return total


@given("blocks", "points")
def block_recurrence(blocks, pushes):
    state, volume = np.zeros(3), 0.0
    for block, push in zip(blocks, pushes, strict=True):
        state = np.linalg.solve(block, state + push) + np.linalg.inv(block)[0]
        root = np.linalg.cholesky(block @ block.T)
        volume += np.linalg.det(block) / np.linalg.norm(root) + np.linalg.slogdet(block).logabsdet
    return state, volume
