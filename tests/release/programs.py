"""The user's code to which the files in `stored/` belong. They depend on it: add, but change nothing."""

import numpy as np

import workbench as wb


def draw(*shapes, dtype=np.float32):
    rng = np.random.default_rng(0)
    return tuple((rng.random(shape) - 0.5).astype(dtype) for shape in shapes)


def block(x, r, w):
    h = x + r
    scale = np.sqrt(np.mean(h * h, axis=-1, keepdims=True) + 1e-5)
    return h, h / scale * w


def standardize(x):
    centred = x - x.mean(axis=0)
    return centred / np.abs(centred).max(axis=0)


def blur_twice(image):
    rows = image[:-2] + image[1:-1] + image[2:]
    both = np.tanh(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])
    return both[2:, 1:-1] + both[:-2, 1:-1] + both[1:-1, 2:] + both[1:-1, :-2]


def assemble(x, y):
    joined = np.concatenate([x * 2, y + 1])
    framed = x.copy()
    framed[1:-1, 1:-1] = np.exp(x[1:-1, 1:-1])
    return np.tanh(joined), framed


def transposed(x, y):
    return x.T + y


def short_rows(x):
    return np.sqrt((x * x).sum(axis=1))


def first_rows(x, w):
    return np.tanh(x @ w)[:8] + 1


def diffuse(u):
    for _ in range(100):
        u[1:-1] += 0.1 * (u[2:] + u[:-2] - 2 * u[1:-1])


def oscillate(x, v, forcing):
    stiffness = np.exp(x)
    for t in range(len(forcing)):
        v = v + 0.01 * (forcing[t] - stiffness * x - v.mean())
        x = x + (0.001 * t) * v
    energy = x * x + v * v
    return energy / energy.max()


def diffuse_for_long(u):
    for t in range(400):
        u[1:-1] += 0.1 * (u[2:] + u[:-2] - 2 * u[1:-1])
        u[t % 7] += 0.5
    return np.exp(u).sum()


def attention(q, k, v):
    scores = q @ k.T
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return (weights / weights.sum(axis=-1, keepdims=True)) @ v


def layers(x, first, second):
    hidden = np.maximum(x @ first, 0)
    return hidden @ second


def nearest(x):
    distances = np.abs(x[:, None] - x[None, :])
    return np.sort(distances, axis=1)[:, 1] * 2


def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def upsampler(**options):
    """A depthwise convolution, a transposed one and a thin product. Returns the model and its arguments."""
    from tests.models.onnx_models import parsed

    x, few, w, v, matrix = draw((1, 8, 24, 24), (8, 300), (8, 1, 5, 5), (8, 6, 4, 4), (300, 400))
    text = """m (float[1, 8, 24, 24] x, float[8, 300] few, float[300, 400] matrix) => (float[] z, float[] p) {
        y = Conv <group = 8, pads = [2, 2, 2, 2]> (x, w)
        z = ConvTranspose <strides = [2, 2], pads = [1, 1, 1, 1]> (y, v)
        p = MatMul (few, matrix)
    }"""
    return wb.from_onnx(parsed(text, w=w, v=v), threads=2, fallback="error", **options), (x, few, matrix)


#: What each function is called with.
ARGUMENTS = {
    block: lambda: draw((64, 200), (64, 200), 200),
    standardize: lambda: draw((4096, 24)),
    blur_twice: lambda: draw((130, 260)),
    assemble: lambda: draw((200, 72), (24, 72)),
    transposed: lambda: draw((256, 128), (128, 256)),
    short_rows: lambda: draw((1024, 40)),
    first_rows: lambda: draw((96, 64), (64, 48)),
    diffuse: lambda: draw(300, dtype=np.float64),
    diffuse_for_long: lambda: draw(300, dtype=np.float64),
    oscillate: lambda: draw(96, 96, (60, 96), dtype=np.float64),
    attention: lambda: draw((96, 32), (512, 32), (512, 32)),
    layers: lambda: draw((48, 1024), (1024, 64), (64, 40)),
    nearest: lambda: draw(256),
    softmax: lambda: draw((64, 1024)),
}


@wb.fuse(fallback="error")
def decorated(x):
    return np.exp(x) * 2


class Scaler:
    def __init__(self, factor):
        self.factor = factor

    @wb.fuse(fallback="error")
    def apply(self, x):
        return np.exp(x) * self.factor


class FewestLaunches(wb.CostPolicy):
    def objective(self, work):
        return work.launches + self.seconds(work)


#: The instruction set that the stored plans are for. A completed recipe holds only there.
MARCH = "x86-64-v3"

#: The coefficients in `stored/policies/cpu.json`. None is a default.
COEFFICIENTS = {
    "operations_per_second": 51e9,
    "l2_bytes_per_second": 61e9,
    "l3_bytes_per_second": 31e9,
    "memory_bytes_per_second": 11e9,
    "launch_seconds": 2e-6,
    "statement_seconds": 4e-9,
    "compile_kernel_seconds": 0.2,
    "compile_statement_seconds": 3e-3,
    "expected_calls": 500,
    "l2_bytes": 1 << 20,
    "l3_bytes": 24 << 20,
    "cores": 6,
}


def searches():
    """For each stored checkpoint, the function that was searched and the objective."""
    policy = wb.CostPolicy(**COEFFICIENTS)
    return {
        "timed": (wb.fuse(softmax, recipe=wb.Recipe.unfused()), "time"),
        "with_options": (wb.fuse(nearest, threads=2, memory_budget=200_000, cost_policy=policy), "estimate"),
        "loop": (wb.fuse(diffuse, cost_policy=policy), "estimate"),
    }


def pickled():
    """What each stored pickle was made from."""
    policy = wb.CostPolicy(**COEFFICIENTS)
    return {
        "by_name": decorated,
        "by_value": wb.fuse(softmax),
        "method": Scaler(3.0).apply,
        "fused_again": wb.fuse(decorated, recipe=wb.Recipe.unfused()),
        "with_options": wb.fuse(
            nearest,
            target="cpu",
            threads=3,
            memory_budget=200_000,
            recipe={"4/interleave": 1},
            cost_policy=policy,
            fallback="error",
        ),
        "own_objective": wb.fuse(standardize, cost_policy=FewestLaunches(**COEFFICIENTS)),
        "cuda": wb.fuse(softmax, target="cuda", cost_policy=wb.CudaPolicy.for_device("H100")),
    }
