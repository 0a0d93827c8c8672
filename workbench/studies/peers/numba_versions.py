"""Workloads rewritten for Numba, as loops with `prange` outermost. Importing this needs Numba.

Numba widens float32 at a bare literal, which would halve its vectors, so literals go through `real`.
"""

import importlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

from workbench.evidence.workloads.workload import Tensor
from workbench.studies.workloads import awkward, pipeline, suite

numba: Any = importlib.import_module("numba")
prange = numba.prange

_Function = TypeVar("_Function", bound=Callable[..., Any])

#: Sums down columns are made in this many parts, which threads share, and then added.
_PARTS = 64


def _parallel(function: _Function) -> _Function:
    # Python's error model would test every divisor for zero, which keeps a loop from being vectorized.
    return cast(_Function, numba.njit(parallel=True, fastmath=True, error_model="numpy")(function))


def _serial(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy", forceinline=True)(function))


# Elementwise programs


@_parallel
def ten_tanh(x: Tensor) -> Tensor:
    return np.tanh(np.tanh(np.tanh(np.tanh(np.tanh(np.tanh(np.tanh(np.tanh(np.tanh(np.tanh(x))))))))))


@_parallel
def ten_mul(x: Tensor, y: Tensor) -> Tensor:
    return x * y * y * y * y * y * y * y * y * y * y


@_serial
def _five_steps(x: Any, b: Any, factor: Any) -> Any:
    for _ in range(5):
        x = (x + b) * factor
    return x


@_parallel
def broadcast_chain(x: Tensor, b: Tensor) -> Tensor:
    out, factor = np.empty_like(x), x.dtype.type(0.75)
    for i in prange(x.shape[0]):
        if b.shape[0] == 1:
            for j in range(x.shape[1]):
                out[i, j] = _five_steps(x[i, j], b[0, j], factor)
        else:
            for j in range(x.shape[1]):
                out[i, j] = _five_steps(x[i, j], b[i, 0], factor)
    return out


@_parallel
def two_outputs(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    sums, products, half = np.empty_like(x), np.empty_like(x), x.dtype.type(0.5)
    for i in prange(x.shape[0]):
        for j in range(x.shape[1]):
            value, other = x[i, j], y[i, j]
            for _ in range(4):
                value = value * other + half
            sums[i, j], products[i, j] = value + other, value * other
    return sums, products


@_serial
def _gelu(x: Any) -> Any:
    real = type(x)
    return real(0.5) * x * (real(1) + np.tanh(real(0.7978845608028654) * (x + real(0.044715) * x * x * x)))


@_parallel
def add_gelu(x: Tensor, bias: Tensor) -> Tensor:
    out = np.empty_like(x)
    for i in prange(x.shape[0]):
        for j in range(x.shape[1]):
            out[i, j] = _gelu(x[i, j] + bias[j])
    return out


@_parallel
def swiglu(gate: Tensor, up: Tensor) -> Tensor:
    return gate / (gate.dtype.type(1) + np.exp(-gate)) * up


@_parallel
def adam(p: Tensor, g: Tensor, m: Tensor, v: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    real = p.dtype.type
    new_p, new_m, new_v = np.empty_like(p), np.empty_like(m), np.empty_like(v)
    for i in prange(p.size):
        first = real(0.9) * m[i] + real(0.1) * g[i]
        second = real(0.999) * v[i] + real(0.001) * g[i] * g[i]
        new_p[i] = p[i] - real(1e-3) * first / (np.sqrt(second) + real(1e-8))
        new_m[i], new_v[i] = first, second
    return new_p, new_m, new_v


@_serial
def _normal_cdf(x: Any) -> Any:
    t = 1.0 / (1.0 + 0.2316419 * abs(x))
    series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))))
    tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
    return 1.0 - tail if x > 0 else tail


@_parallel
def black_scholes(spot: Tensor, strike: Tensor, years: Tensor) -> tuple[Tensor, Tensor]:
    rate, volatility = 0.02, 0.3
    call, put = np.empty_like(spot), np.empty_like(spot)
    for i in prange(spot.size):
        spread = volatility * np.sqrt(years[i])
        d1 = (np.log(spot[i] / strike[i]) + (rate + 0.5 * volatility * volatility) * years[i]) / spread
        discounted = strike[i] * np.exp(-rate * years[i])
        call[i] = spot[i] * _normal_cdf(d1) - discounted * _normal_cdf(d1 - spread)
        put[i] = call[i] - spot[i] + discounted
    return call, put


@_parallel
def symmetrize(a: Tensor) -> Tensor:
    return a.dtype.type(0.5) * (a + a.T)


@_parallel
def rotary(x: Tensor, angles: Tensor) -> Tensor:
    cos, sin, half = np.cos(angles), np.sin(angles), x.shape[-1] // 2
    heads = x.reshape(-1, x.shape[2], x.shape[3])
    out = np.empty_like(heads)
    for head in prange(heads.shape[0]):
        for i in range(heads.shape[1]):
            first, second = heads[head, i, :half], heads[head, i, half:]
            lower, upper = out[head, i, :half], out[head, i, half:]
            for j in range(half):
                lower[j] = first[j] * cos[i, j] - second[j] * sin[i, j]
                upper[j] = second[j] * cos[i, j] + first[j] * sin[i, j]
    return out.reshape(x.shape)


# Stencils. Every index counts up from zero, so that Numba can drop its test for a negative one.


@_parallel
def heat_step(u: Tensor) -> Tensor:
    real = u.dtype.type
    out = np.empty((u.shape[0] - 2, u.shape[1] - 2, u.shape[2] - 2), u.dtype)
    for i in prange(out.shape[0]):
        before, plane, after = u[i], u[i + 1], u[i + 2]
        for j in range(out.shape[1]):
            for k in range(out.shape[2]):
                centre = plane[j + 1, k + 1]
                along_x = before[j + 1, k + 1] + after[j + 1, k + 1]
                along_y = plane[j, k + 1] + plane[j + 2, k + 1]
                along_z = plane[j + 1, k] + plane[j + 1, k + 2]
                out[i, j, k] = centre + real(0.1) * (along_x + along_y + along_z - real(6) * centre)
    return out


@_serial
def _laplacian_at(u: Tensor, i: int, j: int) -> Any:
    return u[i, j + 1] + u[i + 2, j + 1] + u[i + 1, j] + u[i + 1, j + 2] - 4.0 * u[i + 1, j + 1]


@_parallel
def laplacian(u: Tensor) -> Tensor:
    out = np.empty((u.shape[0] - 2, u.shape[1] - 2), u.dtype)
    for i in prange(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] = _laplacian_at(u, i, j)
    return out


@_parallel
def _diffusion_step(u: Tensor) -> Tensor:
    out = np.empty((u.shape[0] - 2, u.shape[1] - 2), u.dtype)
    for i in prange(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] = u[i + 1, j + 1] + 0.2 * _laplacian_at(u, i, j)
    return out


def diffusion_steps(u: Tensor) -> Tensor:
    for _ in range(4):
        u = _diffusion_step(u)
    return u


@_parallel
def harris_corners(image: Tensor) -> Tensor:
    real = image.dtype.type
    out = np.empty((image.shape[0] - 4, image.shape[1] - 4), image.dtype)
    for i in prange(out.shape[0]):
        rows = image[i : i + 5]
        for j in range(out.shape[1]):
            xx = yy = xy = real(0)
            for down in range(3):
                for across in range(3):
                    dx = rows[down + 1, j + across + 2] - rows[down + 1, j + across]
                    dy = rows[down + 2, j + across + 1] - rows[down, j + across + 1]
                    xx, yy, xy = xx + dx * dx, yy + dy * dy, xy + dx * dy
            out[i, j] = xx * yy - xy * xy - real(0.04) * (xx + yy) * (xx + yy)
    return out


@_parallel
def max_pool(x: Tensor) -> Tensor:
    batch, channels, height, width = x.shape
    images = x.reshape(-1, height, width)
    out = np.empty((batch * channels, height // 2, width // 2), x.dtype)
    for n in prange(out.shape[0]):
        for i in range(out.shape[1]):
            upper, lower = images[n, 2 * i], images[n, 2 * i + 1]
            for j in range(out.shape[2]):
                out[n, i, j] = max(upper[2 * j], upper[2 * j + 1], lower[2 * j], lower[2 * j + 1])
    return out.reshape(batch, channels, height // 2, width // 2)


# Reductions along rows


@_serial
def _dot(a: Tensor, b: Tensor) -> Any:
    total = a.dtype.type(0)
    for j in range(a.size):
        total += a[j] * b[j]
    return total


@_serial
def _largest(row: Tensor) -> Any:
    largest = row[0]
    for j in range(row.size):
        largest = max(largest, row[j])
    return largest


@_serial
def _mean_and_inverse_deviation(row: Tensor) -> tuple[Any, Any]:
    real = row.dtype.type
    total = squares = real(0)
    for j in range(row.size):
        total += row[j]
    mean = total / real(row.size)
    for j in range(row.size):
        squares += (row[j] - mean) * (row[j] - mean)
    return mean, real(1 / np.sqrt(squares / row.size + 1e-5))


@_serial
def _softmax_into(out: Tensor, row: Tensor) -> None:
    largest, total = _largest(row), row.dtype.type(0)
    for j in range(row.size):
        out[j] = np.exp(row[j] - largest)
        total += out[j]
    for j in range(row.size):
        out[j] /= total


@_serial
def _log_sum_exp(row: Tensor) -> Any:
    largest, total = _largest(row), 0.0  # in float64, for rows of 100,000
    for j in range(row.size):
        total += np.exp(row[j] - largest)
    return row.dtype.type(np.log(total) + largest)


@_serial
def _layernorm_into(out: Tensor, row: Tensor, w: Tensor, b: Tensor) -> None:
    mean, inverse = _mean_and_inverse_deviation(row)
    for j in range(row.size):
        out[j] = (row[j] - mean) * inverse * w[j] + b[j]


@_parallel
def softmax(x: Tensor) -> Tensor:
    out = np.empty_like(x)
    for i in prange(x.shape[0]):
        _softmax_into(out[i], x[i])
    return out


@_parallel
def log_softmax(x: Tensor) -> Tensor:
    out = np.empty_like(x)
    for i in prange(x.shape[0]):
        shift = _log_sum_exp(x[i])
        for j in range(x.shape[1]):
            out[i, j] = x[i, j] - shift
    return out


@_parallel
def cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    losses = np.empty(logits.shape[0], logits.dtype)
    for i in prange(logits.shape[0]):
        losses[i] = _log_sum_exp(logits[i]) - logits[i, labels[i, 0]]
    return np.full((), losses.mean(), logits.dtype)  # a scalar would come back as Python's float


@_parallel
def huber_loss(prediction: Tensor, target: Tensor) -> Tensor:
    half, total = prediction.dtype.type(0.5), 0.0
    for i in prange(prediction.size):
        error = abs(prediction[i] - target[i])
        total += half * error * error if error < 1 else error - half
    return np.full((), total / prediction.size, prediction.dtype)


@_parallel
def rmsnorm(x: Tensor, w: Tensor) -> Tensor:
    out = np.empty_like(x)
    for i in prange(x.shape[0]):
        inverse = x.dtype.type(1 / np.sqrt(_dot(x[i], x[i]) / x.shape[1] + 1e-5))
        for j in range(x.shape[1]):
            out[i, j] = x[i, j] * inverse * w[j]
    return out


@_parallel
def layernorm(x: Tensor, w: Tensor, b: Tensor) -> Tensor:
    out = np.empty(x.shape, x.dtype)
    for i in prange(x.shape[0]):
        _layernorm_into(out[i], x[i], w, b)
    return out


@_parallel
def residual_layernorm(x: Tensor, r: Tensor, w: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    h, out = np.empty_like(x), np.empty_like(x)
    for i in prange(x.shape[0]):
        for j in range(x.shape[1]):
            h[i, j] = x[i, j] + r[i, j]
        _layernorm_into(out[i], h[i], w, b)
    return h, out


@_parallel
def group_norm(x: Tensor, w: Tensor, b: Tensor) -> Tensor:
    channels = x.shape[1] // 8
    groups = x.reshape(x.shape[0] * 8, channels, -1)
    out = np.empty_like(groups)
    for group in prange(groups.shape[0]):
        mean, inverse = _mean_and_inverse_deviation(groups[group].ravel())
        first = np.int64(group) % 8 * channels
        for c in range(channels):
            gain, bias = inverse * w[first + c], b[first + c]
            for j in range(groups.shape[2]):
                out[group, c, j] = (groups[group, c, j] - mean) * gain + bias
    return out.reshape(x.shape)


@_parallel
def unit_vectors(v: Tensor) -> Tensor:
    out = np.empty_like(v)
    for i in prange(v.shape[0]):
        x, y, z = v[i, 0], v[i, 1], v[i, 2]
        length = np.sqrt(x * x + y * y + z * z)
        out[i, 0], out[i, 1], out[i, 2] = x / length, y / length, z / length
    return out


@_parallel
def cosine_similarity(a: Tensor, b: Tensor) -> Tensor:
    out = np.empty(a.shape[0], a.dtype)
    for i in prange(a.shape[0]):
        ab = aa = bb = a.dtype.type(0)
        for j in range(a.shape[1]):
            ab, aa, bb = ab + a[i, j] * b[i, j], aa + a[i, j] * a[i, j], bb + b[i, j] * b[i, j]
        out[i] = ab / np.sqrt(aa * bb)
    return out


@_parallel
def embedding_bag(table: Tensor, tokens: Tensor) -> Tensor:
    out = np.zeros((tokens.shape[0], table.shape[1]), table.dtype)
    share = table.dtype.type(1 / tokens.shape[1])
    for i in prange(tokens.shape[0]):
        for token in tokens[i]:
            for j in range(table.shape[1]):
                out[i, j] += table[token, j] * share
    return out


# Every pair of two sets


@_serial
def _nearest(point: Tensor, centres: Tensor) -> tuple[int, Any]:
    """The nearest centre's number and squared distance."""
    nearest, least = 0, np.finfo(point.dtype).max
    for c in range(centres.shape[0]):
        total = point.dtype.type(0)
        for k in range(point.size):
            total += (point[k] - centres[c, k]) * (point[k] - centres[c, k])
        if total < least:
            nearest, least = c, total
    return nearest, least


@_parallel
def nearest_distance(x: Tensor, centres: Tensor) -> Tensor:
    out = np.empty(x.shape[0], x.dtype)
    for i in prange(x.shape[0]):
        out[i] = _nearest(x[i], centres)[1]
    return out


@_parallel
def nbody(pos: Tensor, mass: Tensor) -> Tensor:
    out = np.empty_like(pos)
    for i in prange(pos.shape[0]):
        ax = ay = az = 0.0
        for j in range(pos.shape[0]):
            dx, dy, dz = pos[j, 0] - pos[i, 0], pos[j, 1] - pos[i, 1], pos[j, 2] - pos[i, 2]
            r2 = dx * dx + dy * dy + dz * dz + 1e-2
            pull = mass[j] / (r2 * np.sqrt(r2))
            ax, ay, az = ax + dx * pull, ay + dy * pull, az + dz * pull
        out[i, 0], out[i, 1], out[i, 2] = ax, ay, az
    return out


@_parallel
def kernel_density(points: Tensor, samples: Tensor) -> Tensor:
    out = np.empty_like(points)
    for i in prange(points.size):
        total = 0.0
        for j in range(samples.size):
            z = (points[i] - samples[j]) * 4.0
            total += np.exp(-0.5 * z * z)
        out[i] = total / samples.size * 1.5957691216057308
    return out


# Reductions down columns


@_serial
def _rows_of(part: int, rows: int) -> range:
    return range(rows * part // _PARTS, rows * (part + 1) // _PARTS)


@_parallel
def _column_means(x: Tensor) -> Tensor:
    totals = np.zeros((_PARTS, x.shape[1]), x.dtype)
    for part in prange(_PARTS):
        for i in _rows_of(part, x.shape[0]):
            for j in range(x.shape[1]):
                totals[part, j] += x[i, j]
    return totals.sum(axis=0) / x.dtype.type(x.shape[0])


@_parallel
def _column_means_and_inverse_deviations(x: Tensor) -> tuple[Tensor, Tensor]:
    real = x.dtype.type
    means, squares = _column_means(x), np.zeros((_PARTS, x.shape[1]), x.dtype)
    for part in prange(_PARTS):
        for i in _rows_of(part, x.shape[0]):
            for j in range(x.shape[1]):
                squares[part, j] += (x[i, j] - means[j]) * (x[i, j] - means[j])
    return means, real(1) / np.sqrt(squares.sum(axis=0) / real(x.shape[0]) + real(1e-5))


@_parallel
def standardize_columns(x: Tensor) -> Tensor:
    out, (means, inverses) = np.empty_like(x), _column_means_and_inverse_deviations(x)
    for i in prange(x.shape[0]):
        for j in range(x.shape[1]):
            out[i, j] = (x[i, j] - means[j]) * inverses[j]
    return out


@_parallel
def _batchnorm_layer(x: Tensor, w: Tensor, b: Tensor) -> Tensor:
    out, (means, inverses) = np.empty_like(x), _column_means_and_inverse_deviations(x)
    for i in prange(x.shape[0]):
        for j in range(x.shape[1]):
            out[i, j] = x[i, j] + max((x[i, j] - means[j]) * inverses[j] * w[j] + b[j], x.dtype.type(0))
    return out


def batchnorm_residual_stack(x: Tensor, w: Tensor, b: Tensor) -> Tensor:
    for gain, bias in zip(w, b, strict=True):
        x = _batchnorm_layer(x, gain, bias)
    return x


@_parallel
def _gated_layer(x: Tensor, w: Tensor) -> Tensor:
    h = rmsnorm(x, w)
    gates = np.tanh(_column_means(h))
    for i in prange(x.shape[0]):
        for j in range(x.shape[1]):
            h[i, j] = x[i, j] + _gelu(h[i, j]) * gates[j]
    return h


def gated_residual_stack(x: Tensor, w: Tensor) -> Tensor:
    for gain in w:
        x = _gated_layer(x, gain)
    return x


@_parallel
def _balance(plan: Tensor) -> None:
    """Scale each row to a sum of one, and then each column."""
    totals = np.zeros((_PARTS, plan.shape[1]), plan.dtype)
    for part in prange(_PARTS):
        for i in _rows_of(part, plan.shape[0]):
            total = plan.dtype.type(0)
            for j in range(plan.shape[1]):
                total += plan[i, j]
            for j in range(plan.shape[1]):
                plan[i, j] /= total
                totals[part, j] += plan[i, j]
    columns = totals.sum(axis=0)
    for i in prange(plan.shape[0]):
        for j in range(plan.shape[1]):
            plan[i, j] /= columns[j]


@_parallel
def sinkhorn(cost: Tensor) -> Tensor:
    plan = np.exp(cost.dtype.type(-4) * cost)
    for _ in range(3):
        _balance(plan)
    return plan


@_parallel
def kmeans_step(x: Tensor, centres: Tensor) -> Tensor:
    totals = np.zeros((_PARTS, centres.shape[0], x.shape[1]), x.dtype)
    counts = np.zeros((_PARTS, centres.shape[0]), x.dtype)
    for part in prange(_PARTS):
        for i in _rows_of(part, x.shape[0]):
            nearest = _nearest(x[i], centres)[0]
            counts[part, nearest] += 1
            for k in range(x.shape[1]):
                totals[part, nearest, k] += x[i, k]
    means, members = totals.sum(axis=0), counts.sum(axis=0)
    for c in range(centres.shape[0]):
        for k in range(x.shape[1]):
            means[c, k] /= members[c] + 1e-6
    return means


@_parallel
def layernorm_backward(x: Tensor, w: Tensor, dy: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    real, width = x.dtype.type, x.shape[1]
    dx, dw, db = np.empty_like(x), np.zeros((_PARTS, width), x.dtype), np.zeros((_PARTS, width), x.dtype)
    for part in prange(_PARTS):
        for i in _rows_of(part, x.shape[0]):
            mean, inverse = _mean_and_inverse_deviation(x[i])
            along = offset = real(0)
            for j in range(width):
                along += dy[i, j] * w[j] * (x[i, j] - mean) * inverse
                offset += dy[i, j] * w[j]
            for j in range(width):
                normal = (x[i, j] - mean) * inverse
                dx[i, j] = (dy[i, j] * w[j] - (offset + normal * along) / real(width)) * inverse
                dw[part, j] += dy[i, j] * normal
                db[part, j] += dy[i, j]
    return dx, dw.sum(axis=0), db.sum(axis=0)


@_parallel
def mixture_step(x: Tensor, means: Tensor, variances: Tensor) -> tuple[Tensor, Tensor]:
    shape, logs = (_PARTS, means.size), np.log(variances)
    share = np.empty((x.size, means.size))
    weights, firsts, seconds = np.zeros(shape), np.zeros(shape), np.zeros(shape)
    for part in prange(_PARTS):
        for i in _rows_of(part, x.size):
            for c in range(means.size):
                share[i, c] = -0.5 * ((x[i] - means[c]) ** 2 / variances[c] + logs[c])
            _softmax_into(share[i], share[i])
            for c in range(means.size):
                weights[part, c] += share[i, c]
                firsts[part, c] += share[i, c] * x[i]
    weight = weights.sum(axis=0)
    new_means = firsts.sum(axis=0) / weight
    for part in prange(_PARTS):
        for i in _rows_of(part, x.size):
            for c in range(means.size):
                seconds[part, c] += share[i, c] * (x[i] - new_means[c]) ** 2
    return new_means, seconds.sum(axis=0) / weight


# Matrix products, which Numba hands to SciPy's BLAS


@_parallel
def _weigh(scores: Tensor, is_causal: bool) -> None:
    for i in prange(scores.shape[0]):
        seen = np.int64(i) + 1 if is_causal else scores.shape[1]
        _softmax_into(scores[i, :seen], scores[i, :seen])
        scores[i, seen:] = 0


@_serial
def attention(q: Tensor, k: Tensor, v: Tensor, is_causal: bool = False) -> Tensor:
    out = np.empty_like(q)
    for head in range(q.shape[0]):
        scores = (q[head] * q.dtype.type(0.125)) @ k[head].T
        _weigh(scores, is_causal)
        out[head] = scores @ v[head]
    return out


@_serial
def mlp_block(x: Tensor, w: Tensor, b: Tensor, w1: Tensor, b1: Tensor, w2: Tensor, b2: Tensor) -> Tensor:
    return x + add_gelu(layernorm(x, w, b) @ w1, b1) @ w2 + b2


VERSIONS: dict[Callable[..., Any], Callable[..., Any]] = {
    suite.ten_tanh: ten_tanh,
    suite.ten_mul: ten_mul,
    suite.broadcast_chain: broadcast_chain,
    suite.two_outputs: two_outputs,
    suite.add_gelu: add_gelu,
    suite.softmax: softmax,
    suite.rmsnorm: rmsnorm,
    suite.layernorm: layernorm,
    suite.residual_layernorm: residual_layernorm,
    suite.cross_entropy: cross_entropy,
    suite.standardize_columns: standardize_columns,
    suite.haversine: _parallel(suite.haversine),  # in float64, Numba fuses NumPy's own text
    suite.laplacian: laplacian,
    suite.adam: adam,
    suite.nearest_distance: nearest_distance,
    suite.nbody: nbody,
    suite.attention: attention,
    suite.mlp_block: mlp_block,
    awkward.causal_attention: lambda q, k, v: attention(q, k, v, True),
    awkward.swiglu: swiglu,
    awkward.unit_vectors: unit_vectors,
    awkward.log_softmax: log_softmax,
    awkward.heat_step: heat_step,
    awkward.symmetrize: symmetrize,
    awkward.group_norm: group_norm,
    awkward.rotary: rotary,
    awkward.black_scholes: black_scholes,
    awkward.cosine_similarity: cosine_similarity,
    awkward.huber_loss: huber_loss,
    awkward.max_pool: max_pool,
    awkward.embedding_bag: embedding_bag,
    awkward.kernel_density: kernel_density,
    pipeline.harris_corners: harris_corners,
    pipeline.diffusion_steps: diffusion_steps,
    pipeline.kmeans_step: kmeans_step,
    pipeline.sinkhorn: sinkhorn,
    pipeline.batchnorm_residual_stack: batchnorm_residual_stack,
    pipeline.gated_residual_stack: gated_residual_stack,
    pipeline.layernorm_backward: layernorm_backward,
    pipeline.mixture_step: mixture_step,
}
