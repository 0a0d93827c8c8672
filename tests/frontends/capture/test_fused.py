"""The `Fused` object itself."""

import functools
import gc
import inspect
import multiprocessing
import os
import pickle
import sys
import threading
import types
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import workbench as wb
from workbench import compiler
from workbench.fused import function_of, options_of, trace_call, with_options
from workbench.ir.interpreter import interpret


def square(x):
    """The square."""
    return x * x


class Model:
    def __init__(self, w):
        self.w = w

    @wb.fuse(fallback="error")
    def forward(self, x):
        return x * self.w


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"target": "CPU"}, ValueError, "Did you mean 'cpu'"),
        ({"fallback": "quiet"}, ValueError, "warn, error"),
        ({"threads": 0}, ValueError, "threads must be between"),
        ({"threads": 1.5}, TypeError, "whole number"),
        ({"memory_budget": "1 GB"}, TypeError, "whole number"),
        ({"memory_budget": -1}, ValueError, "memory_budget"),
        ({"recipe": "{not JSON"}, wb.RecipeError, None),
        ({"cost_policy": "fast"}, TypeError, "CostPolicy"),
        ({"fn": "cpu"}, TypeError, "takes a function"),
    ],
)
def test_bad_options_fail_at_once(options, error, message):
    with pytest.raises(error, match=message):
        wb.fuse(**options)


def test_it_looks_like_the_function():
    fused = wb.fuse(threads=1)(square)
    assert isinstance(fused, wb.Fused)
    assert (fused.__name__, fused.__doc__, fused.__wrapped__) == ("square", "The square.", square)
    assert inspect.signature(fused) == inspect.signature(square)


def test_instances_share_a_fused_method(traces, x):
    for w in (2.0, 3.0):
        np.testing.assert_array_equal(Model(w).forward(x), x * w)
    assert len(traces) == 1
    forward = Model(4.0).forward
    assert forward.__name__ == "forward"
    assert len(forward.explain(x).kernels) == 1
    np.testing.assert_array_equal(function_of(forward)(x), x * 4)
    np.testing.assert_array_equal(with_options(forward, threads=1)(x), x * 4)


def test_fused_functions_inline(compiled, traces, x):
    inner, model = wb.fuse(square), Model(2.0)

    def outer(x, forward):
        return inner(model.forward(forward(x)))

    fused = wb.fuse(outer, fallback="error")
    for w in (2.0, 3.0):
        np.testing.assert_array_equal(fused(x, Model(w).forward), (x * w * 2) ** 2)
    assert traces == [outer]
    assert len(fused.explain(x, model.forward).kernels) == 1


def test_a_function_fused_inside_another_inlines(traces, x):
    outer = wb.fuse(lambda x: wb.fuse(threads=1)(square)(x), fallback="error")
    np.testing.assert_array_equal(outer(x), x * x)
    assert len(traces) == 1


def test_pickling(monkeypatch, x):
    module = types.ModuleType("users_module")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    source = "import workbench as wb\ndef plain(x): return x * x\n@wb.fuse\ndef decorated(x): return x * x"
    exec(source, vars(module))
    assert pickle.loads(pickle.dumps(module.decorated)) is module.decorated
    for fused in (wb.fuse(module.plain, threads=1), with_options(module.decorated, threads=1)):
        restored = pickle.loads(pickle.dumps(fused))
        assert options_of(restored).threads == 1
        np.testing.assert_array_equal(restored(x), x * x)


class Plain:
    def __init__(self, w):
        self.w = w

    def apply(self, x):
        """Scales."""
        return x * self.w


def test_fusing_or_unpickling_for_each_task_stops_tracing(traces, x):
    pickled = pickle.dumps(wb.fuse(square))
    for w in (2.0, 3.0, 4.0, 5.0):
        np.testing.assert_array_equal(pickle.loads(pickled)(x * w), (x * w) ** 2)
        np.testing.assert_array_equal(wb.fuse(Plain(w).apply)(x), x * w)
    assert traces == [square, Plain.apply, Plain.apply]
    assert wb.fuse(square, recipe=wb.Recipe.unfused())(x)[0] == 1
    assert len(traces) == 4


def test_a_fused_bound_method_looks_like_the_method(x):
    method = Plain(2.0).apply
    fused = wb.fuse(method, threads=1)
    assert (fused.__name__, fused.__doc__, fused.__wrapped__) == ("apply", "Scales.", method)
    assert inspect.signature(fused) == inspect.signature(method)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(fused))(x), x * 2)


def test_explain_takes_specs_and_runs_nothing(x):
    def function(a, b, c):
        a += b * c

    spec = wb.Spec((1 << 20, 1 << 20), "float32")
    fused = wb.fuse(function)
    assert len(fused.explain(spec, spec, spec).kernels) == 1
    assert len(trace_call(fused, (spec, spec, spec)).graph.inputs) == 3
    before = x.copy()
    fused.explain(x, x, 2.0)
    np.testing.assert_array_equal(x, before)
    with pytest.raises(TypeError, match="explain"):
        fused(spec, spec, spec)
    with pytest.raises(ValueError, match="broadcast"):
        fused.explain(spec, wb.Spec(3, float), 1.0)
    with pytest.raises(ValueError, match="negative"):
        wb.Spec((-1,), float)


def test_a_traced_call_offers_its_graph_inputs_and_result(same, x):
    def function(x, dt):
        return {"y": x * (dt + 1), "x": x}

    call = trace_call(wb.fuse(function), (x,), {"dt": 2.0})
    same(call.rebuild(interpret(call.graph, call.inputs)), function(x, 2.0))


def test_running_on_cuda_is_refused_clearly(x):
    with pytest.raises(wb.ToolchainError, match="cuda"):
        wb.fuse(square, target="cuda")(x)


def test_threads_compile_once(traces, x):
    fused, start = wb.fuse(lambda x, a: x * a), threading.Barrier(6)

    def work(factor):
        start.wait()
        return all((fused(x, factor) == x * factor).all() for _ in range(50))

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(work, map(float, range(6))))
    assert len(traces) == 1


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_compilation_can_compile(monkeypatch, x):
    parent, entered, proceed = os.getpid(), threading.Event(), threading.Event()
    executable_for = compiler.executable_for

    def slow(graph, options):
        if os.getpid() == parent:
            entered.set()
            proceed.wait()
        return executable_for(graph, options)

    monkeypatch.setattr(compiler, "executable_for", slow)
    fused = wb.fuse(square, fallback="error")
    thread = threading.Thread(target=fused, args=(x,))
    thread.start()
    assert entered.wait(60)
    child = multiprocessing.get_context("fork").Process(target=lambda: sys.exit(int(fused(x)[1] != 4)))
    child.start()
    proceed.set()
    thread.join()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_a_warm_call_enters_no_python_beyond_its_own_frame(x):
    model = Model(2.0)
    fused = wb.fuse(lambda x, params: (model.forward(x) * params["w"], x.sum(), x), fallback="error")
    fused(x, {"w": x + 1})
    entered = []
    sys.setprofile(lambda frame, event, _: event == "call" and entered.append(frame.f_code.co_name))
    try:
        fused(x, {"w": x + 2})
    finally:
        sys.setprofile(None)
    assert entered == ["__call__"]


@pytest.mark.filterwarnings("ignore:.*runs eagerly")
@pytest.mark.parametrize("body", [square, lambda x: x * x if x[0] > 0 else x])
def test_nothing_is_kept_alive(body):
    fused, argument = wb.fuse(body), np.ones(4)
    results = [fused(argument), fused(argument)]
    references = [weakref.ref(item) for item in (argument, *results)]
    del argument, results
    gc.collect()
    assert [reference() for reference in references] == [None] * 3
    reference = weakref.ref(fused._specializations)
    del fused
    gc.collect()
    assert reference() is None


def test_a_wrapper_that_copied_the_attributes_of_an_uncalled_function(x):
    inner = wb.fuse(square)
    outer = functools.wraps(inner)(lambda x: inner(x) + 1)
    np.testing.assert_array_equal(wb.fuse(lambda x: outer(x), fallback="error")(x), x * x + 1)
    np.testing.assert_array_equal(wb.fuse(outer, fallback="error")(x), x * x + 1)
