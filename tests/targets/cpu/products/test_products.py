"""Generated matrix products, with what fuses around them."""

import ml_dtypes
import numpy as np
import pytest

import workbench as wb
from tests.targets.cpu.products.support import assert_close, decisions_of, normal, with_choice

SHAPES = [(37, 29, 83), (6, 400, 64), (130, 777, 17), (5, 64, 200), (64, 1, 64), (1, 300, 70), (90, 300, 1)]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_ragged_products_in_every_layout(dtype):
    def products(pairs):
        return [a @ b for a, b in pairs]

    pairs = [normal(dtype, (m, k), (k, n)) for m, k, n in SHAPES]
    a, b = pairs[0]
    pairs += [(np.asfortranarray(a), b), (a, np.asfortranarray(b)), (a[::-1, ::2], b[::2, ::-1])]
    x, y = normal(dtype, (40, 48), (32, 48))  # whole squares, which are transposed where they lie
    pairs += [(x, y.T), (x, y[:, ::-1].T), (x, y[::-1].T)]
    assert not assert_close(products, pairs).fallbacks


def test_batches_broadcast_and_results_transpose():
    def products(a, b, w):
        return a @ b, np.ascontiguousarray((a @ w).swapaxes(-1, -2)), np.einsum("bhik,bhkj->bijh", a, b * 2)

    assert_close(products, *normal(np.float32, (2, 3, 20, 33), (2, 3, 33, 70), (33, 19)))


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn])
def test_narrow_operands_are_widened_while_packed(dtype):
    def product(a, b):
        return a.astype(np.float32) @ b.astype(np.float32)

    report = assert_close(product, *normal(dtype, (50, 70), (70, 90)))
    assert len(report.kernels) == 1
    assert report.memory.arena_bytes == 0


def test_a_long_sum_with_few_results_is_split_and_does_not_drift():
    (x,) = normal(np.float32, (200_003, 8))
    x = np.abs(x)
    report = assert_close(lambda x: x.T @ x, x)
    assert report.executable.steps[0].programs > 8
    exact = x.T.astype(np.float64) @ x
    error = np.abs(wb.fuse(lambda x: x.T @ x, fallback="error")(x) - exact)
    assert (error <= 8 * np.spacing(exact.astype(np.float32))).all()


def normalize(x):
    d = x - x.mean(-1, keepdims=True)
    return d / np.sqrt((d * d).mean(-1, keepdims=True) + 1e-5)


FUSED = {
    "bias, activation and residual": lambda x, w, v, b: x + np.tanh(x @ w + b),
    "narrow cast": lambda x, w, v, b: (x @ w).astype(np.float16).astype(np.float32) * 0 + b,
    "row reduction after": lambda x, w, v, b: normalize(x @ w + b),
    "norm before": lambda x, w, v, b: normalize(x) @ w,
    "two products, one gate": lambda x, w, v, b: np.tanh(x @ w) * (x @ v),
    "a product of a product": lambda x, w, v, b: np.maximum(x @ w + b, 0) @ v,
}


@pytest.mark.parametrize("function", FUSED.values(), ids=FUSED)
def test_prologues_and_epilogues_share_the_kernel(function):
    x, w, v, b = normal(np.float32, (1200, 72), (72, 72), (72, 72), 72)
    assert len(assert_close(function, x, w / 8, v / 8, b).kernels) == 1


def test_gathered_rows_are_packed_straight_from_their_table():
    table, w = normal(np.float32, (500, 72), (72, 72))
    report = assert_close(lambda table, rows, w: table[rows] @ w, table, np.arange(1200) * 7 % 500, w)
    assert report.memory.arena_bytes < 1200 * 72


def test_a_convolution_is_a_product_over_an_index_map():
    def convolve(image, weights):
        padded = np.pad(image, ((0, 0), (1, 1), (1, 1)))
        rows, columns = (np.arange(3)[:, None] + np.arange(n) for n in image.shape[1:])
        patches = padded[:, rows[:, None, :, None], columns[None, :, None, :]]
        return np.maximum(np.tensordot(weights, patches, 3), 0)

    report = assert_close(convolve, *normal(np.float32, (8, 13, 21), (16, 8, 3, 3)))
    assert report.memory.arena_bytes < 8 * 9 * 13 * 21 * 4


def test_a_product_may_update_its_own_operand():
    def step(x, w):
        x += x @ w
        w[...] = w @ w

    assert_close(step, *normal(np.float64, (700, 40), (40, 40)))


@pytest.mark.parametrize("choice", ["tiles", "packed", "sums", "host"])
def test_a_recipe_chooses_what_computes_a_product(choice):
    def function(a, b):
        return a @ np.tanh(b)

    args = normal(np.float32, (30, 50), (50, 150))
    report = assert_close(function, *args, recipe=with_choice(function, args, "product", choice))
    assert [call.function for call in report.fallbacks] == ["numpy.matmul"] * (choice == "host")
    if choice == "packed":
        assert "tanh" in report.kernels[0].source
        assert "panel" not in report.kernels[1].source


def test_tiles_are_exact_or_refused():
    args = normal(np.float32, (100, 300), (300, 200))
    assert_close(np.matmul, *args, recipe=with_choice(np.matmul, args, "tile", 18))
    with pytest.raises(wb.RecipeError, match="multiple of 6"):
        wb.fuse(np.matmul, recipe=with_choice(np.matmul, args, "tile", 20)).explain(*args)


def test_bits_do_not_depend_on_threads():
    args = normal(np.float32, (700, 900), (900, 300))
    one, two = (wb.fuse(np.matmul, threads=threads, fallback="error")(*args) for threads in (1, 2))
    assert one.tobytes() == two.tobytes()


def test_frozen_weights_are_packed_once_and_others_are_not():
    x, w = normal(np.float32, (20, 50), (50, 150))
    frozen = wb.frozen(w)

    def layer(x):
        return x @ frozen

    report = assert_close(layer, x)
    assert report.resident_bytes >= w.nbytes
    assert "panel" not in report.kernels[0].source
    with pytest.raises(ValueError, match="read-only"):
        frozen[0, 0] = 1

    fused = wb.fuse(lambda x: x @ w, fallback="error")
    fused(x)
    w[...] = 0
    assert not fused(x).any()
    assert wb.fuse(layer)(x).any()


def squared_distances(x, y):
    return (x * x).sum(1)[:, None] - 2 * (x @ y.T) + (y * y).sum(1)


def kernel_sum(x, y, w):
    return np.exp(-squared_distances(x, y)) @ w


def nearest(x, y, w):
    return squared_distances(x, y).argmin(1)


@pytest.mark.parametrize(("function", "weights"), [(kernel_sum, ()), (kernel_sum, (12,)), (nearest, ())])
def test_all_pairs_need_memory_linear_in_the_inputs(function, weights):
    x, y, w = normal(np.float64, (300, 9), (500, 9), (500, *weights))
    assert_close(function, x / 3, y / 3, w)
    n = 50_000
    specs = wb.Spec((n, 9), "f8"), wb.Spec((n, 9), "f8"), wb.Spec((n, *weights), "f8")
    assert wb.fuse(function, threads=2).explain(*specs).peak_bytes < 100 * n * 9


def test_a_product_is_not_computed_twice():
    def function(a, b):
        product = a @ b
        return product[1:] + product[:-1]

    report = assert_close(function, *normal(np.float32, (40, 30), (30, 50)))
    assert decisions_of(report, "product epilogue").verdict.tolist() == ["illegal"]


def test_a_small_product_of_like_terms_is_as_accurate_as_a_sum():
    x = (np.random.default_rng(0).integers(-12, 13, (200, 9, 363)) * 0.75).astype(np.float32)
    scaled = x * x.sum(-1, keepdims=True)
    exact = np.sum(scaled.astype(np.float64) * x, -1)  # of terms with one sign, whose errors pile up
    result = np.diagonal(wb.fuse(lambda a, b: a @ b.mT, fallback="error")(scaled, x), 0, 1, 2)
    assert (np.abs(result - exact) <= 8 * np.spacing(np.abs(result))).all()
