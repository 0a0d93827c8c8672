"""What cannot be guarded runs eagerly: exactly once per call, with one warning."""

import datetime
import functools
import logging
import os
import random
import time
import types

import numpy as np
import pytest

import workbench as wb
from workbench.specializations import MOST_SPECIALIZATIONS

COUNT = 0
RANDOM = np.random.default_rng(0)
CACHED = functools.lru_cache(maxsize=0)(lambda: 1.0)
NOISE = np.vectorize(lambda sigma: RANDOM.normal(0, sigma))
NOISE_OF = functools.partial(NOISE)
POLYNOMIAL = np.poly1d([1.0, 2.0])

UNGUARDABLE = [
    lambda x: x + time.time(),
    lambda x: x + time.perf_counter(),
    lambda x: x + datetime.datetime.now().second,
    lambda x: x + random.randint(0, 9),
    lambda x: x + np.random.rand(4),
    lambda x: x + np.random.default_rng().normal(),
    lambda x: x + RANDOM.normal(size=4),
    lambda x: x + len(os.environ.get("HOME", "")),
    lambda x: x + CACHED(),
    lambda x: x + NOISE(np.ones(4)),
    lambda x: x + NOISE_OF(np.ones(4)),
    lambda x: x + POLYNOMIAL(np.ones(4)),
    lambda x: x + eval("COUNT"),
    lambda x: x + globals()["COUNT"],
    lambda x: logging.getLogger("test").debug("step") or x,
    lambda x: x + len(np.geterr()),
    lambda x: x if x.sum() > 0 else x[:2].sum(),
    lambda x: x if x.dtype.type is np.float64 else x[0],
    lambda x: x if x.__class__ is np.ndarray else x[0],
]


@pytest.mark.parametrize("function", UNGUARDABLE)
def test_one_warning_names_the_line(function, traces, warned, x):
    fused = wb.fuse(function)
    for _ in range(3):
        assert fused(x).shape == (4,)
    (warning,) = warned
    assert f"test_fallback.py:{function.__code__.co_firstlineno}" in str(warning.message)
    assert warning.filename == __file__
    assert len(traces) == 1
    with pytest.raises(wb.TraceError):
        wb.fuse(function, fallback="error")(x)
    with pytest.raises(wb.TraceError):
        fused.explain(x)


def test_output_appears_once_per_call(capsys, warned, x):
    fused = wb.fuse(lambda x: print("step") or x)
    fused(x), fused(x)
    assert capsys.readouterr().out == "step\nstep\n"
    assert "`print`" in str(warned[0].message)


def test_changes_to_outer_state_happen_once_per_call(traces, warned, monkeypatch, x):
    monkeypatch.setitem(globals(), "COUNT", 0)

    class Counter:
        shared = 0

    log, table, seen, space, counter, count = [], {"n": 0}, set(), types.SimpleNamespace(n=0), Counter(), 0
    counter.n = 0

    def to_global(x):
        global COUNT
        COUNT += 1

    def to_cell(x):
        nonlocal count
        count += 1

    def to_list(x):
        log.append(x)

    def to_dict(x):
        table["n"] += 1

    def to_set(x):
        seen.add(len(seen))

    def to_namespace(x):
        space.n += 1

    def to_instance(x):
        counter.n += 1

    def to_class(x):
        Counter.shared += 1

    functions = [to_global, to_cell, to_list, to_dict, to_set, to_namespace, to_instance, to_class]
    for function in functions:
        fused = wb.fuse(function)
        for _ in range(20):
            fused(x)
        last_line = max(line for *_, line in function.__code__.co_lines() if line)
        assert f"test_fallback.py:{last_line}: " in str(warned[-1].message)
        assert traces.count(function) <= 3
    assert len(warned) == len(functions)
    assert [COUNT, count, len(log), table["n"], len(seen), space.n, counter.n, Counter.shared] == [20] * 8
    assert log[0] is x


def test_a_change_to_the_keywords_of_a_partial_is_kept(warned, x):
    scale = functools.partial(lambda x, factor: x * factor, factor=1.0)
    wb.fuse(lambda x: scale.keywords.update(factor=2.0))(x)
    assert scale.keywords == {"factor": 2.0}
    assert "outlives the call" in str(warned[0].message)


def test_a_handler_cannot_hide_the_failure(warned, x):
    def function(x):
        try:
            return x + time.time()
        except Exception:
            return x

    assert wb.fuse(function)(x)[0] > 1e9
    assert len(warned) == 1


def test_a_generator_is_consumed_once(warned, x):
    fused = wb.fuse(lambda x, factors: x * sum(factors))
    np.testing.assert_array_equal(fused(x, (n for n in (1, 2))), x * 3)
    assert "`factors` is a generator" in str(warned[0].message)


def test_a_call_that_avoids_the_cause_compiles(capsys, traces, warned, x):
    def function(x, verbose):
        if verbose:
            print("step")
        return x * x

    fused = wb.fuse(function)
    fused(x, True), fused(x, False), fused(x, True)
    assert len(fused.explain(x, False).kernels) == 1
    assert (len(traces), len(warned), capsys.readouterr().out) == (2, 1, "step\nstep\n")


def test_fused_helpers_of_an_eager_function_compile(traces, warned, x):
    square = wb.fuse(lambda x: x * x, fallback="error")
    outer = wb.fuse(lambda x: square(x) if time.time() > 0 else x)
    np.testing.assert_array_equal(outer(x), x * x)
    assert traces == [outer.__wrapped__, square.__wrapped__]
    assert len(warned) == 1


@pytest.mark.parametrize("fallback", ["warn", "error"])
def test_a_mistake_raises_numpys_error_after_numpys_writes(fallback, warned, x):
    def function(x):
        x[0] = 7
        return x + np.ones(3)

    with pytest.raises(ValueError, match="could not be broadcast together"):
        wb.fuse(function, fallback=fallback)(x)
    assert x[0] == 7
    with pytest.raises(TypeError, match="missing 1 required positional argument"):
        wb.fuse(function, fallback=fallback)()
    assert not warned


def test_errstate_that_raises_is_honoured(warned, x):
    def function(x):
        with np.errstate(divide="raise"):
            return x / 0

    for candidate in (function, np.errstate(divide="raise")(lambda x: x / 0)):
        with pytest.raises(FloatingPointError):
            wb.fuse(candidate)(x)


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_subclasses_keep_their_meaning(same, x):
    import pandas as pd

    for value in (np.ma.masked_less(x, 0), np.matrix([[1.0, 2], [3, 4]]), pd.Series(x), x.astype(object)):
        for function in (lambda a: a * a, lambda a: np.multiply(2.0, a), lambda a: np.array(3.0) * a):
            with pytest.warns(UserWarning, match="runs eagerly: `a`"):
                result = wb.fuse(function)(value)
            assert type(result) is type(function(value))
            assert repr(result) == repr(function(value))


def test_what_is_never_used_is_no_obstacle(compiled, x):
    handle = (n for n in ())
    assert compiled(lambda x, other: (x * x, other))(x, handle)[1] is handle


def test_a_result_that_cannot_be_rebuilt(warned, x):
    np.testing.assert_array_equal(wb.fuse(lambda x: lambda: x * x)(x)(), x * x)
    assert "returns a function" in str(warned[0].message)


def test_repeated_tracing_warns_once_and_keeps_a_bounded_number(traces, warned, x):
    fused = wb.fuse(lambda x, name: (x * x, name))
    for n in range(MOST_SPECIALIZATIONS + 1):
        fused(x, "favourite")
        assert fused(x, str(n))[1] == str(n)
    (warning,) = warned
    assert "the value of `name` changed" in str(warning.message)
    assert len(traces) == MOST_SPECIALIZATIONS + 2
    fused(x, "0")
    assert len(traces) == MOST_SPECIALIZATIONS + 3


def test_a_fault_of_the_compiler_is_reported_and_survived(monkeypatch, warned, x):
    monkeypatch.setattr("workbench.compiler.executable_for", lambda graph, options: 1 / 0)
    np.testing.assert_array_equal(wb.fuse(lambda x: x * x)(x), x * x)
    assert "ZeroDivisionError" in str(warned[0].message)
    with pytest.raises(wb.TraceError, match="the compiler failed"):
        wb.fuse(lambda x: x * x, fallback="error")(x)
