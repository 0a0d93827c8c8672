"""A call keeps none of the caller's arrays, even while the cycle collector is off."""

import contextlib
import gc
import types
import weakref

import numpy as np
import pytest

import workbench as wb


def changes_a_list(x, state):
    state.log.append(1)
    return x + 1


def needs_a_real_number(x, state):
    return x * float.hex(state.step).count("p")


def raises_only_when_traced(x, state):
    return np.frombuffer(memoryview(x)) + state.step


def raises(x, state):
    return x + state.step + np.ones(len(x) + 1)


FUNCTIONS = {
    "compiles": lambda x, state: {"sum": np.tanh(x) * state.step + state.table[0]}["sum"],
    "calls the host": lambda x, state: np.sort(x) * 3,
    "branches on data": lambda x, state: x * state.step if x[0] else -x,
    **{f.__name__: f for f in (changes_a_list, needs_a_real_number, raises_only_when_traced, raises)},
}


@pytest.fixture(autouse=True)
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.filterwarnings("ignore:.*runs eagerly")
@pytest.mark.parametrize("use", ["warn", "error", "explain"])
@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_arrays_are_freed_as_soon_as_the_caller_drops_them(function, use):
    fused = wb.fuse(function).explain if use == "explain" else wb.fuse(function, fallback=use)
    for _ in ("traced", "warm"):
        x, state = np.ones(37), types.SimpleNamespace(step=0.5, log=[], table=[np.ones(37)])
        dropped = [weakref.ref(x), weakref.ref(state.table[0])]
        with contextlib.suppress(ValueError, TypeError, wb.TraceError):
            if isinstance(result := fused(x, state), np.ndarray):
                dropped.append(weakref.ref(result))
        x = state = result = None
        assert all(reference() is None for reference in dropped)
