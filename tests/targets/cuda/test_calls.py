"""A fused function called with CuPy arrays."""

import sys

import numpy as np
import pytest

import workbench as wb
from tests.targets.cuda.programs import centre_rows, integers, normal, softmax, two_outputs
from tests.targets.cuda.running import assert_agrees, explain, to_device, to_host
from workbench import runtime
from workbench.ir.executable import Repeat


def fuse(function, **options):
    return wb.fuse(function, fallback="error", **options)


def assert_equal(cupy, actual, expected):
    assert type(actual) is cupy.ndarray
    np.testing.assert_array_equal(to_host(cupy, actual), expected, strict=True)


def test_each_kind_of_array_runs_where_it_lives(cupy):
    fused, x = fuse(centre_rows), integers(5, 40)
    for _ in range(2):  # the second calls go through the guards
        assert_equal(cupy, fused(cupy.asarray(x))[0], centre_rows(x)[0])
        np.testing.assert_array_equal(fused(x)[0], centre_rows(x)[0])
    assert "__global__" in fused.explain(cupy.asarray(x)).kernels[0].source
    assert "__global__" not in fused.explain(x).kernels[0].source


def test_a_warm_call_only_launches(emulated):
    fused, x = fuse(softmax), emulated.asarray(normal(5, 40))
    fused(x)
    emulated.log.clear()
    fused(x)
    assert emulated.log == ["launch"]


def test_shapes_strides_and_dtypes_are_guarded(cupy):
    fused, x = fuse(lambda x: x + x), integers(6, 6)
    for view in (x, x.T, x[::-1], x[:4], x.astype(np.float32)):
        assert_equal(cupy, fused(to_device(cupy, view)), view + view)


def test_a_view_may_start_anywhere(cupy):
    fused, x = fuse(two_outputs), normal(1003)
    on_device = cupy.asarray(x)
    for start in (0, 1, 3):
        window = slice(start, start + 1000)
        assert_equal(cupy, fused(on_device[window], on_device[:1000])[0], two_outputs(x[window], x[:1000])[0])


def test_scalars_and_captured_arrays_are_read_at_each_call(cupy):
    table = np.arange(8, dtype=np.float32)[::-2]
    fused, x = fuse(lambda x, scale: x * scale + table + np.array([1, 2, 4, 8], "f4")), normal(3, 4)
    for scale in (0.5, 0.25):
        table[0] += 1
        assert_equal(cupy, fused(cupy.asarray(x), scale), x * scale + table + np.array([1, 2, 4, 8], "f4"))


def test_results_are_views_and_0d_arrays_on_the_device(cupy):
    def function(x):
        y = x + 1
        return y, y[1:, ::-2], x[2], y.max()

    x = integers(4, 5)
    on_device = cupy.asarray(x)
    results = fuse(function)(on_device)
    for actual, expected in zip(results, function(x), strict=True):
        assert_equal(cupy, actual, np.asarray(expected))
    assert results[1].data.ptr == results[0].data.ptr + 9 * 4
    assert results[2].data.ptr == on_device.data.ptr + 10 * 4


def test_arguments_are_written_in_place_unless_they_overlap(cupy):
    def accumulate(total, x):
        total += x

    fused, x = fuse(accumulate), integers(16)
    on_device = cupy.asarray(x)
    fused(on_device[:-2:2], on_device[1:-1:2])
    accumulate(x[:-2:2], x[1:-1:2])
    assert_equal(cupy, on_device, x)
    with pytest.raises(wb.TraceError, match="shares memory"):
        fused(on_device[:-2:2], on_device[2::2])
    assert_equal(cupy, on_device, x)


def test_a_bad_index_raises_numpys_error(cupy):
    fused, x = fuse(lambda x, at: x[at]), normal(9, 8)
    assert_equal(cupy, fused(cupy.asarray(x), cupy.asarray(np.array([8, -9]))), x[[8, -9]])
    with pytest.raises(IndexError):
        fused(cupy.asarray(x), cupy.asarray(np.array([8, 9])))


def test_empty_arrays(cupy):
    x = normal(0, 5)
    assert_equal(cupy, fuse(lambda x: x.sum(axis=0) + 1)(cupy.asarray(x)), np.ones(5, np.float32))


def test_products_and_sorting_stay_on_the_device(emulated):
    fused, x = fuse(lambda x, w: np.sort(np.maximum(x @ w.T, 0))), normal(64, 64)
    on_device = emulated.asarray(x)
    emulated.log.clear()
    result = fused(on_device, on_device[:48])
    assert [entry for entry in emulated.log if entry != "synchronize"] == ["cublas", "launch"]
    np.testing.assert_allclose(result.get(), np.sort(np.maximum(x @ x[:48].T, 0)), rtol=1e-5, atol=1e-5)


def test_a_function_that_is_not_checked_runs_on_the_host(emulated):
    x = normal(6, 6, dtype=np.float64)
    assert_agrees(emulated, lambda x: np.linalg.pinv(x * 2) + 1, x)
    assert "download" in emulated.log


def test_a_failed_factorization_raises_numpys_error(cupy):
    fused, matrix = fuse(lambda x: np.linalg.cholesky(x)), np.diag([4.0, 9.0])
    assert_equal(cupy, fused(cupy.asarray(matrix)), np.diag([2.0, 3.0]))
    with pytest.raises(np.linalg.LinAlgError, match="not positive definite"):
        fused(cupy.asarray(-matrix))


def test_a_function_that_differs_in_cupy_gives_numpys_answer(cupy):
    fused, rows = fuse(lambda i, j: np.ravel_multi_index((i, j), (3, 4))), np.array([0, 2])
    assert_equal(cupy, fused(cupy.asarray(rows), cupy.asarray(rows + 1)), np.array([1, 11]))
    with pytest.raises(ValueError, match="invalid entry"):
        fused(cupy.asarray(rows), cupy.asarray(rows + 2))


def test_attention_keeps_to_a_memory_budget(cupy):
    def attention(q, k, v):
        return softmax(q @ k.transpose(0, 2, 1) * 0.25) @ v

    args, budget = [normal(4, 96, 32), normal(4, 80, 32), normal(4, 80, 32)[::-1].copy()], 90_000
    report = explain(attention, *args, memory_budget=budget)
    assert report.peak_bytes <= budget < explain(attention, *args).peak_bytes
    assert any(isinstance(step, Repeat) for step in report.executable.steps)
    assert_agrees(cupy, attention, *args, memory_budget=budget)


def test_a_long_loop_repeats_its_launches(cupy):
    def smooth(x):
        for _ in range(200):
            x = (x + np.roll(x, 1) + np.roll(x, -1)) * 0.25
        return x

    assert any(isinstance(step, Repeat) for step in explain(smooth, normal(50)).executable.steps)
    assert_agrees(cupy, smooth, normal(50))


@pytest.mark.parametrize("objective", [pytest.param("time", marks=pytest.mark.sweep), "estimate"])
def test_a_search_checks_gpu_mappings(cupy, objective):
    pytest.importorskip("pandas")
    x = integers(8, 512)
    result = wb.search(fuse(centre_rows), (cupy.asarray(x),), budget=3, objective=objective)
    assert len(result.trials) == 3
    assert any(key.endswith("/rows_per_block") for key in result.recipe)
    assert_equal(cupy, result.best(cupy.asarray(x))[0], centre_rows(x)[0])


def test_a_call_runs_on_the_device_of_its_arrays(emulated):
    fused, x = fuse(two_outputs), normal(1003)
    first = emulated.asarray(x)
    with emulated.cuda.Device(1):
        second = emulated.asarray(x)
    assert [fused(array, array[:])[0].device.id for array in (first, second)] == [0, 1]
    with pytest.raises(ValueError, match=r"one device, not on \[0, 1\]"):
        fused(first, second)


def test_arrays_in_the_wrong_place_are_refused(cupy):
    x = normal(5, 40)
    with pytest.raises(TypeError, match="cannot take CuPy arrays"):
        fuse(softmax, target="cpu")(cupy.asarray(x))
    with pytest.raises(TypeError, match="needs CuPy arrays"):
        fuse(softmax, target="cuda")(x)
    with pytest.raises(TypeError, match="cannot write to a NumPy array"):
        fuse(lambda out, x: np.add(x, 1, out=out))(x, cupy.asarray(x))


def test_a_program_checks_its_inputs(cupy):
    x = normal(5, 40)
    program = runtime.load(explain(softmax, x).executable)
    with pytest.raises(ValueError, match=r"must be f32\[5,40\]"):
        program(cupy.asarray(x[1:]))
    with pytest.raises(ValueError, match="must have strides"):
        program(to_device(cupy, x[::-1]))
    with pytest.raises(TypeError, match="takes 1 inputs"):
        program()


def test_without_cupy_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "cupy", None)
    with pytest.raises(wb.ToolchainError, match=r"needs CuPy.*fusion-workbench\[cuda\]"):
        fuse(softmax, target="cuda")(normal(5, 40))


def test_without_a_device_the_error_says_so(emulated, monkeypatch):
    def no_driver():
        raise RuntimeError("cudaErrorInsufficientDriver")

    monkeypatch.setattr(emulated.cuda.runtime, "getDeviceCount", no_driver)
    with pytest.raises(wb.ToolchainError, match=r"no CUDA device \(cudaErrorInsufficientDriver\)"):
        fuse(softmax, target="cuda")(normal(5, 40))
    assert explain(softmax, normal(5, 40)).kernels


@pytest.mark.parametrize("scale", [-0.5, 3, True, np.float32(-2), np.int8(-3), 1 - 2j], ids=repr)
def test_a_scalar_is_a_parameter_so_that_a_graph_can_capture_the_call(emulated, scale):
    fused, x = fuse(lambda x, scale: x * scale), normal(5, 40)
    on_device = emulated.asarray(x)
    for value in (type(scale)(0), scale, scale):
        emulated.log.clear()
        result = fused(on_device, value)
    assert set(emulated.log) <= {"launch", "unaligned launch"}
    assert_equal(emulated, result, x * scale)


def test_a_scalar_may_be_on_the_device(cupy):
    x = normal(5, 40)
    assert_equal(cupy, fuse(np.multiply)(cupy.asarray(x), cupy.asarray(x[0, 1])), x * x[0, 1])


def test_a_cuda_graph_replays_a_call(cupy):
    if not hasattr(cupy.cuda, "Stream"):
        pytest.skip("the emulator has no graphs")
    fused, x = fuse(lambda x, scale: x * scale + 1), cupy.zeros(1000, "f4")
    with cupy.cuda.Stream(non_blocking=True) as stream:
        fused(x, 2.0)
        stream.begin_capture()
        result = fused(x, 2.0)
        graph = stream.end_capture()
        x.fill(3)
        graph.launch(stream)
        stream.synchronize()
    assert_equal(cupy, result, np.full(1000, 7, "f4"))


def test_a_search_keeps_the_strides_of_its_arrays(cupy):
    pytest.importorskip("pandas")
    x = integers(40, 8)[::-1].T
    result = wb.search(fuse(centre_rows), (to_device(cupy, x),), budget=2, objective="estimate")
    assert_equal(cupy, result.best(to_device(cupy, x))[0], centre_rows(x)[0])


@pytest.mark.parametrize(
    "function",
    [
        lambda x, y: np.polyfit(x, y, 1, w=x),
        lambda x, y: np.cov(x, y, aweights=x),
        lambda x, y: np.histogram((x * 9).astype(int), 4)[0],
        lambda x, y: np.lexsort((x, y)),
        lambda x, y: np.interp(x, [0, 1], [2, 3]),
        lambda x, y: np.isin(x, [y[0], 0.25]),
    ],
)
@pytest.mark.sample(2)
def test_namesakes_that_differ_in_cupy_give_numpys_answer(cupy, function):
    x = np.arange(1, 9) / 8
    assert_agrees(cupy, function, x, x[::-1] ** 2)
