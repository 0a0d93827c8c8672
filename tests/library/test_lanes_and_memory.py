"""Partial loads and stores, shuffles, folds, and the text that the loader writes."""

import ctypes
import mmap

import numpy as np
import pytest

from scripts.library_probe import Probe, build
from tests.library.conftest import COMPILER
from tests.library.values import DTYPES, assert_same_bits, operands_for
from workbench.codegen.cpu.library import prelude
from workbench.ir.dtypes import BOOL, FLOAT32, INT32, SHORT_NAMES

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def page_before_a_guard():
    """Bytes that are followed by a page which cannot be touched."""
    pages = np.frombuffer(mmap.mmap(-1, 2 * mmap.PAGESIZE), np.uint8)
    guard = ctypes.c_void_p(pages.ctypes.data + mmap.PAGESIZE)
    assert ctypes.CDLL(None).mprotect(guard, ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
    return pages[: mmap.PAGESIZE]


def test_partial_accesses_touch_only_their_lanes(machine):
    cases = {
        f"{SHORT_NAMES[dtype]}x{lanes}": (dtype, lanes)
        for dtype in map(np.dtype, ("?", "i1", "u2", "f4", "f8"))
        for lanes in {1, 2, machine.vector_bytes // 8, machine.lanes(dtype)}
    }
    body = "".join(
        f"void get_{vector}_(void *to, void *p, int n) {{ store_{vector}(to, load_part_{vector}(p, n)); }}\n"
        f"void put_{vector}_(void *to, void *p, int n) {{ store_part_{vector}(to, load_{vector}(p), n); }}\n"
        for vector in cases
    )
    library, page = build(body, machine.target, COMPILER, mask_bits=8), page_before_a_guard()
    for vector, (dtype, lanes) in cases.items():
        values = np.arange(1, lanes + 1).astype(dtype)
        for count in range(lanes + 1):
            page[:] = 0
            edge = page.view(dtype)[-1 - count :]  # one spare element, then those that are written
            start = ctypes.c_void_p(edge.ctypes.data + dtype.itemsize)
            library[f"put_{vector}_"](start, values.ctypes, count)
            assert list(edge) == [0, *values[:count]], (vector, count)
            loaded = np.ones(lanes, dtype)
            library[f"get_{vector}_"](loaded.ctypes, start, count)
            assert list(loaded) == [*values[:count], *[0] * (lanes - count)], (vector, count)


def test_streaming_stores_arrive(machine):
    lanes = machine.lanes(FLOAT32)
    body = f"void fill(f32 *p) {{ stream_f32x{lanes}(p, splat_f32x{lanes}(-0.0f)); stream_fence(); }}"
    page = page_before_a_guard().view(FLOAT32)
    build(body, machine.target, COMPILER).fill(page.ctypes)
    assert list(np.signbit(page[: lanes + 1])) == [True] * lanes + [False]


def test_shuffles_masks_and_counting(machine):
    x = np.arange(10, 14, dtype=INT32)
    cases = {
        "shuffle_i32x4(a, -a, 3, 4, 0, 7)": [13, -10, 10, -13],
        "a + iota_i32x4()": [10, 12, 14, 16],
        "where_i32x4(first_lanes_boolx4(3), a, -a)": [10, 11, 12, -13],
        "to_i32_boolx4(first_lanes_boolx4(1ll << 32))": [1, 1, 1, 1],
        "to_i32_boolx4(first_lanes_boolx4(-2) | splat_boolx4(0))": [0, 0, 0, 0],
        "to_i32_boolx4(splat_boolx4(256))": [1, 1, 1, 1],
        "bits_i32_f32x4(to_f32_i32x4(a))": x.astype(FLOAT32).view(INT32),
    }
    probes = {Probe(expression, (INT32,), INT32, 4): expected for expression, expected in cases.items()}
    compiled = machine.compile(list(probes), mask_bits=32)
    for probe, expected in probes.items():
        assert list(compiled.run(probe, x)) == list(expected), probe.expression


def test_any_nonzero_byte_is_true(machine):
    probe = Probe("~a", (BOOL,), BOOL, 2)
    x = np.array([0, 1, 2, 128], np.uint8).view(BOOL)
    assert list(machine.compile([probe]).run(probe, x).view(np.uint8)) == [1, 0, 0, 0]


def test_folds_halve_the_vector_at_each_step(machine):
    cases = {}
    for dtype in (dtype for dtype in DTYPES if SHORT_NAMES[dtype] in ("bool", "i8", "u32", "f32", "f64")):
        arithmetic, bitwise = ["add", "multiply", "maximum", "minimum"], ["bitwise_or", "bitwise_and"]
        lanes = machine.lanes(dtype)
        vector = f"{SHORT_NAMES[dtype]}x{lanes}"
        for name in {"b": bitwise, "f": arithmetic}.get(dtype.kind, arithmetic + bitwise):
            cases[Probe(f"splat_{vector}(across_{name}_{vector}(a)[0])", (dtype,), dtype, lanes)] = name
    probes = machine.compile(list(cases), mask_bits=8)
    for probe, name in cases.items():
        x = np.resize(operands_for(probe.result, 1)[0], 2048)
        rows = x.reshape(-1, probe.lanes)
        while rows.shape[1] > 1:
            rows = getattr(np, name)(*np.hsplit(rows, 2))
        assert_same_bits(probes.run(probe, x)[:: probe.lanes], rows[:, 0], probe.expression)


def test_the_prelude_holds_only_what_the_body_uses():
    text = prelude("tanh_f32x8(x); // not log_f32x8\n/* nor sin_f32x8 */ my_own_f32x8(x);", 32)
    assert text.index(" tanh_series_f32x8(f32x8 x)") < text.index(" tanh_f32x8(f32x8 x)")
    assert not any(word in text for word in ("log_f32x8", "sin_f32x8", "my_own", "f64x", "#include", "$T"))


def test_the_prelude_does_not_depend_on_the_order_of_use():
    assert prelude("exp_f64x4 log_f32x4", 64) == prelude("log_f32x4 exp_f64x4 log_f32x4", 64)


def test_an_impossible_mask_width_is_refused():
    with pytest.raises(ValueError, match="not 24"):
        prelude("", 24)
