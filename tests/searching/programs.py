"""Small programs to search."""

import numpy as np

import workbench as wb


def softmax(x):
    e = np.exp(x - np.max(x, axis=-1, keepdims=True))
    return e / np.sum(e, axis=-1, keepdims=True)


def chain(x):
    return (x + 1) * x - 2


def double(x):
    return x + x


def matrix(rows=32, columns=96):
    return np.random.default_rng(0).standard_normal((rows, columns), np.float32)


def plan_only(function, shape=(256, 512), options=None, **keywords):
    """A search on a `Spec` compiles nothing, so it is quick."""
    fused = wb.fuse(function, **options or {})
    return wb.search(fused, (wb.Spec(shape, np.float32),), objective="estimate", **keywords)


UNFUSED = {"recipe": wb.Recipe.unfused()}
