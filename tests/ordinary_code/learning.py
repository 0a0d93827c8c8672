"""Statistics, linear algebra by hand, and small neural networks."""

import numpy as np
from scipy.special import logsumexp

from tests.ordinary_code.catalogue import program


@program(50_000, lambda n, r: (r(n, 8), 3))
def kmeans(points, clusters):
    centres = points[:clusters]
    for _ in range(3):
        labels = np.argmin(((points[:, None, :] - centres[None]) ** 2).sum(axis=2), axis=1)
        centres = np.array([points[labels == k].mean(axis=0) for k in range(len(centres))])
    return centres, labels


@program(20_000, lambda n, r: (r(n, 16),))
def farthest_points(points):
    chosen = [points[0]]
    distance = np.full(len(points), np.inf)
    for _ in range(5):
        distance = np.minimum(distance, np.linalg.norm(points - chosen[-1], axis=1))
        chosen.append(points[distance.argmax()])
    return np.vstack(chosen), points[distance.argmin()], points[:, points[0].argmax()]


@program(50_000, lambda n, r: (r(n, 4), r(5, 4), 1 + r(5, 4)))
def mixture_step(x, means, variances):
    log_density = -0.5 * ((x[:, None] - means) ** 2 / variances + np.log(2 * np.pi * variances)).sum(-1)
    total = logsumexp(log_density, axis=1, keepdims=True)
    share = np.exp(log_density - total)
    return share.T.dot(x) / share.sum(0)[:, None], total.mean()


@program(200, lambda n, r: (r(3 * n, n),))
def correlation(data):
    n, m = data.shape
    deviation = np.std(data, axis=0)
    deviation[deviation <= 0.1] = 1.0
    data -= np.mean(data, axis=0)
    data /= np.sqrt(n) * deviation
    result = np.eye(m, dtype=data.dtype)
    for i in range(m - 1):
        result[i + 1 : m, i] = result[i, i + 1 : m] = data[:, i] @ data[:, i + 1 : m]
    return result


@program(500, lambda n, r: (r(4 * n, n),))
def covariance(data):
    centred = data - data.mean(axis=0)
    result = np.dot(centred.T, centred) / (len(data) - 1)
    scale = np.sqrt(np.diag(result))
    return result, result / np.outer(scale, scale)


@program(200, lambda n, r: ((1000 * r(n, n)).astype(np.int32),))
def floyd_warshall(path):
    for k in range(path.shape[0]):
        path[:] = np.minimum(path[:], np.add.outer(path[:, k], path[k, :]))


@program(40, lambda n, r: (r(10 * n, n),))
def gram_schmidt(a):
    q, r = np.zeros_like(a), np.zeros((a.shape[1], a.shape[1]), dtype=a.dtype)
    for k in range(a.shape[1]):
        r[k, k] = np.sqrt(np.dot(a[:, k], a[:, k]))
        q[:, k] = a[:, k] / r[k, k]
        for j in range(k + 1, a.shape[1]):
            r[k, j] = np.dot(q[:, k], a[:, j])
            a[:, j] -= q[:, k] * r[k, j]
    return q, r


@program(100, lambda n, r: (r(n, n) + n * np.eye(n),))
def lu(a):
    for k in range(len(a) - 1):
        a[k + 1 :, k] /= a[k, k]
        a[k + 1 :, k + 1 :] -= np.outer(a[k + 1 :, k], a[k, k + 1 :])


@program(1000, lambda n, r: (np.diag(1 + r(n)) + 1 / n, r(n)))
def conjugate_gradient(a, b):
    x, r, p = np.zeros_like(b), b.copy(), b.copy()
    old = r.dot(r)
    for _ in range(8):
        q = a.dot(p)
        alpha = old / np.dot(p, q)
        x += alpha * p
        r -= alpha * q
        new = r @ r
        p, old = r + new / old * p, new
    return x


@program(20_000, lambda n, r: (r(n, 20), r(n) > 0.5))
def logistic_regression(x, y, rate=0.1):
    w, b, losses = np.zeros(x.shape[1]), 0.0, []
    for _ in range(20):
        p = 1 / (1 + np.exp(-(x.dot(w) + b)))
        losses.append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
        w -= rate * x.T.dot(p - y) / len(y)
        b -= rate * np.mean(p - y)
    return w, b, losses


def _convolve(images, weights):
    size = weights.shape[0]
    count, height, width, _ = images.shape
    out = np.empty((count, height - size + 1, width - size + 1, weights.shape[3]), dtype=np.float32)
    for i in range(out.shape[1]):
        for j in range(out.shape[2]):
            window = images[:, i : i + size, j : j + size, :, np.newaxis]
            out[:, i, j, :] = np.sum(window * weights[np.newaxis], axis=(1, 2, 3))
    return out


@program(28, lambda n, r: (r(8, n, n, 3, dtype=np.float32), r(5, 5, 3, 16, dtype=np.float32)))
def convolution_and_pooling(images, weights):
    x = np.maximum(_convolve(images, weights) - 18, 0)
    out = np.empty([x.shape[0], x.shape[1] // 2, x.shape[2] // 2, x.shape[3]], dtype=x.dtype)
    for i in range(out.shape[1]):
        for j in range(out.shape[2]):
            out[:, i, j, :] = np.max(x[:, 2 * i : 2 * i + 2, 2 * j : 2 * j + 2, :], axis=(1, 2))
    return np.reshape(out, (len(out), -1))


class Network:
    def __init__(self, r, sizes):
        self.w = [(r(m, n) - 0.5) / np.sqrt(m) for m, n in zip(sizes, sizes[1:], strict=False)]  # noqa: RUF007
        self.b = [np.zeros(n) for n in sizes[1:]]

    def forward(self, x):
        activations = [x]
        for w, b in zip(self.w, self.b, strict=True):
            activations.append(np.tanh(np.dot(activations[-1], w) + b))
        return activations


@program(256, lambda n, r: (Network(r, [3 * n, n, n // 2, 10]), r(n, 3 * n), (10 * r(n)).astype(int)))
def backpropagation(network, x, labels):
    activations = network.forward(x)
    scores = np.exp(activations[-1] - np.max(activations[-1], axis=1, keepdims=True))
    delta = scores / np.sum(scores, axis=1, keepdims=True)
    loss = -np.log(delta[range(len(x)), labels]).mean()
    delta[np.arange(len(x)), labels] -= 1
    for layer in reversed(range(len(network.w))):
        delta *= 1 - activations[layer + 1] ** 2
        gradient, bias = activations[layer].T.dot(delta), delta.sum(axis=0)
        delta = delta.dot(network.w[layer].T)
        network.w[layer] -= 0.01 * gradient
        network.b[layer] -= 0.01 * bias
    return loss, network.w


@program(128, lambda n, r: (r(20, n // 2, n), (r(2 * n, 4 * n) - 0.5) / 8))
def lstm(xs, w):
    h = c = np.zeros(xs.shape[1:])
    outputs = []
    for x in xs:
        i, f, o, g = np.split(np.concatenate([x, h], axis=1) @ w, 4, axis=1)
        c = c / (1 + np.exp(-f)) + np.tanh(g) / (1 + np.exp(-i))
        h = np.tanh(c) / (1 + np.exp(-o))
        outputs.append(h)
    return np.stack(outputs)


@program(64, lambda n, r: (r(n, n), r(100, n)))
def viterbi(transition, emission):
    score, back = np.log(emission[0]), np.zeros(emission.shape, dtype=int)
    for t in range(1, len(emission)):
        candidates = score[:, None] + np.log(transition)
        back[t], score = candidates.argmax(0), candidates.max(0) + np.log(emission[t])
    path = np.zeros(len(emission), dtype=int)
    path[-1] = score.argmax()
    for t in range(len(emission) - 2, -1, -1):
        path[t] = back[t + 1, path[t + 1]]
    return path


@program(1_000_000, lambda n, r: (r(n), r(n)))
def radial_profile(data, radius):
    result, largest = np.zeros(4), radius.max()
    for i in range(4):
        ring = np.logical_and(largest * i / 4 <= radius, radius < largest * (i + 1) / 4)
        result[i] = data[ring].mean()
    return result


@program(1000, lambda n, r: (r(n, n),))
def anomalies(x):
    x = x.copy()
    x[x > 0.95] = np.nan
    z = (x - np.nanmean(x, axis=0)) / np.nanstd(x, axis=0)
    total = np.cumsum(np.insert(np.nan_to_num(z), 0, 0, axis=0), axis=0)
    return (total[3:] - total[:-3]) / 3, np.count_nonzero(np.abs(z) > 1)
