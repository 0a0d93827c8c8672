"""Statements on vectors `v`, `w` and `n` and matrices `a` and `b`, with bounds `i` and `j` from data."""

SLICES = """
v[i:j]
v[i:]
v[:j]
v[i:j:2]
v[i:j:-1]
v[i::-2]
v[:j:-3]
v[::i]
v[1:6:i]
v[i:i + 3]
v[i - 2:i]
v[i:i]
v[i:][:j]
v[i:][::-1][j:]
v[i:][j]
v[:i][-1]
v[:i][1:-1]
v[:i][:2]
v[:i][[0, -1]]
v[n[i:j]]
v[i:][n[:j]]
v[i:j, None]
v[i:j][None, ..., None]
a[i:, :j]
a[i, j:]
a[i:j, 2]
a[..., i:]
a[i:, j]
a.T[i:j].T
a[i:, ::-1][:, :j]
a[i:j][:, [1, 3]]
a[[0, 2], i:]
a[n[:i] % 5, n[:j]]
a[i][j:]
a[i][j]
a[i][1:3][j]
a[:1, i:]
a[:1][i:j]
a[:0][i:]
a.reshape(-1)[i:j]
a.reshape(5, 1, 7)[i:, :, :j]
v[np.int8(i):np.uint64(abs(j))]
(v[i:] * 2)[j:]
(a[i:] + 1)[:, j]
(a[i:].T * 2)[j:]
len(v[i:j]), a[i:, :j].shape, a[i:].size, v[i:].ndim, np.shape(v[i:])
"""

ELEMENTWISE = """
v[i:] + w[j:]
v[:i] * w[:i] - 2
v[i:j] + w[:3]
v[i:j] + [1, 2]
a[:i] + v
a[:, :i] + v[:j]
v[:i, None] < w[:j]
-abs(n[i:]) // 2 ** n[i:]
n[i:] ** (n[i:] - 3)
v[i:] ** 0 + v[i:] ** 2
np.where(v[i:] > 0, w[i:], 0)
np.where(v[0] > 0, 1, w[i:])
np.clip(v[i:], -1, w[j:])
np.divmod(n[i:], 3)
np.exp(v[i:].astype(np.float32))
np.round(v[i:], 1)
np.zeros_like(a[i:]), np.full_like(v[:j], 2), np.array(v[i:]), np.asarray(v[i:])
np.polyval([1, 2, 3], v[i:])
np.interp(v[i:], [-1, 0, 1], [3, 1, 2])
np.allclose(v[i:], v[j:]), np.array_equal(v[i:], v[j:])
np.isnan(v[i:]) | (v[i:] > 0)
n[i:] + i, v[i:] * v[j]
"""

REDUCTIONS = """
v[i:j].sum(), n[i:j].sum(), (v[i:j] > 0).sum()
v[i:j].max()
n[i:j].min()
n[i:j].max(initial=-1), v[i:j].min(initial=0.5)
v[i:j].argmax(), n[i:j].argmin()
a[i:, :j].argmax()
a[i:, :j].argmin(1)
a[i:, :j].max(0)
a[i:, :j].sum(1, keepdims=True), a.T[i:, :j].sum(0), a[i:, :j].sum()
v[i:j].mean(), n[i:j].mean(), a[i:, :j].mean(0)
v[i:j].var(), v[i:j].std(ddof=1), a[i:, :j].std(axis=1)
a[i:].mean(where=v > 0), v[i:].sum(where=w[i:] > 0)
np.nanmean(np.sqrt(v[i:])), np.nansum(np.sqrt(v[i:])), np.nanstd(np.sqrt(v[i:]))
np.nanmax(np.sqrt(v[i:]))
np.nanargmax(np.sqrt(v[i:]))
np.ptp(v[i:j])
v[i:j].prod(), n[i:j].prod(), a[i:, :j].prod(1)
(v[i:j] > 0).any(), (v[i:j] > 0).all(), np.count_nonzero(n[i:j])
v[i:j].cumsum(), a[i:, :j].cumprod(1), np.maximum.accumulate(v[i:])
np.linalg.norm(v[i:j]), np.linalg.norm(v[i:j], 1), np.linalg.norm(a[i:, :j]), np.linalg.norm(a[i:], axis=0)
np.average(v[i:], weights=w[j:])
max(v[i:j]), min(n[i:j])
v[i:][v[i:] > 0].sum(), len(v[:j][w[:j] > 0])
v[i:][w[j:] > 0].max()
a[:i][v[:5][:i] > 0].sum(0)
v[i:][v[i:] > 0][j]
np.nonzero(v[i:] > 0)[0][:j], np.flatnonzero(n[i:])[j:]
a[:i][a[:i, 0] > 0][j:]
v[i:][v[i:] > 0] + w[:j]
np.trace(a[i:, :j]), np.diag(a[i:, j:]).sum()
"""

PRODUCTS = """
v[:i] @ w[:j]
np.dot(n[i:], n[i:]), np.vdot(v[i:], w[i:]), np.inner(v[i:], n[i:])
a[:, :i] @ v[:i]
a[i:, :j] @ v[:j]
v[:5][:i] @ a[:i, j:]
a[i:, :j] @ b[:, :j].T
a[:i].T @ b[:i]
a[i:] @ v
v[:i] @ w[:3]
a[:1, :i] @ v[:i], a[i:, :1] @ b[:1, j:]
(a[i:, :j] > 0) @ (b[:, :j] > 0).T
a.reshape(5, 1, 7)[i:] @ b.T
a.reshape(5, 1, 7)[i:, :, :j] @ v[:j]
np.outer(v[i:], w[:j]), np.subtract.outer(v[i:], w)
np.einsum("ij,j->i", a[i:, :j], v[:j]), np.einsum("i,i", v[i:], w[i:])
"""

SHAPES = """
np.zeros(i), np.ones((2, j), np.int8)
np.full((i, j), 1.5)
np.arange(i), np.arange(i, j), np.arange(j, i, -2), np.arange(i, dtype=float)
np.arange(0, 9, i)
np.linspace(0, 1, i)
np.eye(i), np.eye(i, j, 1, dtype=int)
np.flip(a[i:, :j]), np.flipud(a[i:])
v[i:].reshape(-1, 1), v[i:, None].flatten(), v[i:].ravel()
a[i:].ravel()
a[i:, :j].flatten()
np.diag(v[i:]), np.tril(a[i:, :j]), np.triu(a[i:], 1)
np.diff(v[i:j]), np.diff(a[i:], 2, 0)
np.take(v, n[i:])
np.concatenate([v[:i], w[j:], [1]])
np.concatenate([a[:, :i], b[:, j:]], axis=1), np.vstack([a[:i], v])
np.vstack([v[:i], w[:j]])
np.append(n[:i], 0.5), np.hstack([v[i:], 2])
np.stack([v[i:], w[i:]], 1), np.column_stack([v[i:], w[i:]])
np.array([v[i:], w[i:]])
np.roll(v[i:], 2), np.roll(v[:i], j)
np.roll(v, i), np.roll(a, j, axis=1)
np.delete(v, i), np.delete(a[:, i:], j, 1)
np.median(a[i:, :j]), np.median(np.sqrt(v[i:])), np.sort(np.sqrt(v[i:]))
np.argsort(v[i:j])
np.r_[v[:i], w[j:]]
np.sort(v[i:j]), np.argsort(n[i:j], kind="stable")
np.median(v[i:j])
np.searchsorted(np.cumsum(abs(v))[:i], w[j]), np.searchsorted(np.arange(7)[i:], j, side="right")
"""

WRITES = """
v[i:j] = 0
v[i:j] = w[i:j]
v[i:] = w[j:]
v[i:j:2] = w[0]
v[i:j] = [1, 2]
v[i:j] = w[:1]
v[i:] += w[i:] * 2
v[i:j:-1] *= 3
v[i:] = v[:j]
v[:i] = v[:i][::-1]
v[i::2] = v[:j]
v[1:][:i] += v[:-1][:i]
n[i:] = v[i:] * 3
n[i:] = 2.5
a[i:, :j] = v[:j]
a[i:, j] = a[0, :5][i:]
a[i, :j] = a[:j, 2]
a[i:, i:] -= np.outer(a[i:, 0], a[0, i:])
a[i:j].T[2] = 7
a[[i, j]] = a[[j, i]]
a[[i, j], 2:] = a[[j, i], 2:]
a[[0, 1], i:] = a[[1, 0], i:]
a[i], a[j] = a[j], a[i].copy()
a[i][j] = 5
a[i][2] += a[j][-1]
a[:, i][1:3] *= 2
a[i][j:] = 1
r = a[i]; r[j] = 3; a[1] += r
r = a[i]; a[i, 2] = 4; v[0] = r[2]
r = v[i:]; v[-1] = 9; w[i:] = r
r = v[i:] + 1; v[:] = 0; r[:j] = 2; w[i:] = r
r = a[i:] * 2; r[:, j] += 1; r /= 2; b[i:] = r
r = np.zeros(abs(i)); r[j] = 1; v[0] = r.sum()
v[n[i:j]] = w[i:j]
v[n[i:j]] += 1
np.add.at(v, n[i:j], w[i:j])
v[i:][v[i:] > 0] = 0
v[i:][w[i:] > 0] *= 2
v[i:].fill(2)
np.copyto(v[i:], w[j:])
np.multiply(v[i:], 2, out=w[j:])
np.add(v[i:], 1, out=v[i:], where=w[i:] > 0)
v[i:j].sort()
np.maximum.at(a[:, i:], n[:j] % 5, 0.5)
np.add.at(n, n[i:], n[i:])
np.fill_diagonal(a[i:, j:], 0)
"""
