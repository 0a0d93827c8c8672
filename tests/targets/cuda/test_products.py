"""Matrix products go to cuBLAS as their operands lie."""

import ml_dtypes
import numpy as np
import pytest

import workbench as wb
from tests.targets.cuda.programs import normal
from tests.targets.cuda.running import assert_agrees, explain, on_gpu
from workbench.ir.executable import HostStep

LAYOUTS = {
    "plain": lambda a, b: a[0, 0] @ b[0, 0],
    "transposed": lambda a, b: a[0, 0].T @ b[0, 0].T,
    "windows": lambda a, b: a[1, 1, 2:, 1:21] @ b[0, 1, 3:23, :17],
    "a shared right": lambda a, b: a @ b[0, 0],
    "a shared left": lambda a, b: a[0, 0] @ b,
    "heads": lambda a, b: a.transpose(1, 0, 2, 3) @ b.transpose(1, 0, 3, 2),
    "crossed batches": lambda a, b: a[:, :1] @ b[:1],
    "steps": lambda a, b: a[..., ::2] @ b[0, 0, ::-2],
    "a reversed batch": lambda a, b: a[::-1] @ b[:, ::-1],
}


@pytest.mark.parametrize("dtype", ["f4", "f8", "f2", ml_dtypes.bfloat16])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout(cupy, layout, dtype):
    a, b = np.random.default_rng(0).integers(-2, 3, (2, 2, 3, 24, 24)).astype(dtype)
    assert any(isinstance(step, HostStep) for step in explain(LAYOUTS[layout], a, b).executable.steps)
    np.testing.assert_array_equal(on_gpu(cupy, LAYOUTS[layout])(a, b), LAYOUTS[layout](a, b), strict=True)


def test_a_shared_weight_is_neither_copied_nor_repeated(emulated):
    fused, x, w = wb.fuse(np.matmul), emulated.asarray(normal(9, 20, 30)), emulated.asarray(normal(40, 30))
    fused(x, w.transpose())
    emulated.log.clear()
    fused(x, w.transpose())
    assert emulated.log == ["cublas"]


@pytest.mark.parametrize(
    ("function", "result"),
    [(lambda x, w: x @ w.T, "f2"), (lambda x, w: x.astype("f4") @ w.T.astype("f4"), "f4")],
)
def test_a_float16_product_is_one_call_that_sums_in_float32(cupy, function, result):
    x, w = normal(4, 20, 300).astype("f2"), normal(30, 300).astype("f2")
    (step,) = explain(function, x, w).executable.steps
    assert [view.dtype for view in (*step.operands, *step.results)] == ["f2", "f2", result]
    assert_agrees(cupy, function, x, w)


def test_tf32_is_only_used_where_the_recipe_asks(emulated):
    x = normal(40, 40)
    (key,) = (
        key.replace("product", "tf32")
        for key in explain(np.matmul, x, x.T).recipe
        if key.endswith("/product")
    )
    for recipe, expected in [(None, "cublas"), ({key: True}, "cublas in tf32")]:
        on_gpu(emulated, np.matmul, recipe=recipe)(x, x.T)
        assert [entry for entry in emulated.log if "cublas" in entry][-1] == expected
    with pytest.raises(wb.RecipeError, match="tf32"):
        wb.fuse(np.matmul, recipe={key: True}).explain(x, x.T)
