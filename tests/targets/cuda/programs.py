"""Small programs that several tests map in different ways."""

import numpy as np


def normal(*shape, dtype=np.float32):
    return np.random.default_rng(shape).standard_normal(shape).astype(dtype)


def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def layer_norm(x, w):
    centred = x - x.mean(axis=-1, keepdims=True)
    return centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-5) * w


def centre_rows(x):
    """Exact in integers, whatever the order of the sum."""
    return x * 3 - x.sum(axis=-1, keepdims=True, dtype=x.dtype), x.max(axis=-1)


def centre_columns(x):
    return x.sum(axis=0, dtype=x.dtype) - x.min(axis=0)


def two_outputs(x, y):
    return x * y + x, x < y


def integers(*shape):
    return np.random.default_rng(shape).integers(-1000, 1000, shape, np.int32)
