"""Programs for the views to show."""

import numpy as np

from workbench.studies.workloads.suite import gelu, layernorm


def normalize(x, w):
    gain = np.exp(np.tanh(w))
    y = x * gain  # <script>alert("$x^$")</script>
    centred = y - y.mean(axis=0)
    return np.sort(centred, axis=1) / np.abs(centred).max()


def normalize_args(rows=96, width=80):
    rng = np.random.default_rng(0)
    return rng.standard_normal((rows, width), np.float32), rng.standard_normal(width, np.float32)


def deep_model(x, layers):
    for gain, bias, weights in layers:
        x = gelu(layernorm(x, gain, bias) @ weights)
    return x


def deep_model_args(depth):
    """No two layers are alike, so that none is folded into a loop."""

    def ones(*shape):
        return np.ones(shape, np.float32)

    widths = range(32, 32 + depth)
    return ones(48, 32), [(ones(width), ones(width), ones(width, width + 1)) for width in widths]
