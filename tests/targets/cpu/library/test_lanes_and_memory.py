"""Partial loads and stores, shuffles, folds, and the text that the loader writes."""

import ctypes

import numpy as np
import pytest

from scripts.library_probe import Probe, build
from tests.guard_pages import guarded_page
from tests.targets.cpu.library.conftest import COMPILER
from tests.targets.cpu.library.values import DTYPES, assert_same_bits, operands_for
from workbench.ir.dtypes import BOOL, FLOAT32, INT32, SHORT_NAMES
from workbench.targets.cpu.library import names_in, prelude

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def vectors_of(machine, *dtypes):
    """By name, the dtype and lanes of the shortest vectors and of the longest."""
    return {
        f"{SHORT_NAMES[dtype]}x{lanes}": (dtype, lanes)
        for dtype in map(np.dtype, dtypes)
        for lanes in {1, 2, machine.vector_bytes // 8, machine.lanes(dtype)}
    }


def test_partial_accesses_touch_only_their_lanes(machine):
    cases = vectors_of(machine, "?", "i1", "u2", "f4", "f8")
    body = "".join(
        f"void get_{vector}_(void *to, void *p, int n) {{ store_{vector}(to, load_part_{vector}(p, n)); }}\n"
        f"void put_{vector}_(void *to, void *p, int n) {{ store_part_{vector}(to, load_{vector}(p), n); }}\n"
        for vector in cases
    )
    library, page = build(body, machine.target, COMPILER, mask_bits=8), guarded_page()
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


def test_taken_lanes_are_stored_side_by_side_within_the_live_ones(machine):
    cases = vectors_of(machine, "i1", "u2", "f4", "f8")
    body = "".join(
        f"int pack_{vector}_(void *to, void *p, void *taken, int n) {{\n"
        f"    return store_taken_{vector}(to, load_{vector}(p), load_boolx{lanes}(taken), n); }}\n"
        for vector, (_, lanes) in cases.items()
    )
    library, page = build(body, machine.target, COMPILER), guarded_page()
    random = np.random.default_rng(0)
    for vector, (dtype, lanes) in cases.items():
        values = np.arange(1, lanes + 1).astype(dtype)
        for live in range(1, lanes + 1):
            for taken in (np.ones(lanes, bool), random.random(lanes) < 0.5):
                edge = page.view(dtype)[-live:]
                count = library[f"pack_{vector}_"](edge.ctypes, values.ctypes, taken.ctypes, live)
                assert list(edge[:count]) == list(values[:live][taken[:live]]), (vector, taken)


def test_masked_accesses_touch_only_their_lanes(machine):
    cases = vectors_of(machine, "i1", "u2", "f4", "f8")
    body = "".join(
        f"void get_{vector}_(void *to, void *p, u64 bits) {{\n"
        f"    store_{vector}(to, load_masked_{vector}(p, bits, load_{vector}(to))); }}\n"
        f"void put_{vector}_(void *to, void *p, u64 bits) {{\n"
        f"    store_masked_{vector}(to, load_{vector}(p), bits); }}\n"
        for vector in cases
    )
    library, page = build(body, machine.target, COMPILER), guarded_page()
    random = np.random.default_rng(0)
    for vector, (dtype, lanes) in cases.items():
        values = np.arange(1, lanes + 1).astype(dtype)
        for count in range(lanes + 1):  # of the lanes that lie before the guard
            for live in (np.ones(count, bool), random.random(count) < 0.5):
                beyond = -1 << lanes  # bits that stand for no lane
                bits = ctypes.c_uint64(beyond | sum(1 << int(lane) for lane in np.flatnonzero(live)))
                edge = page.view(dtype)[-1 - count :]  # one spare element, then the lanes
                start = ctypes.c_void_p(edge.ctypes.data + dtype.itemsize)
                edge[:] = 100
                library[f"put_{vector}_"](start, values.ctypes, bits)
                assert list(edge) == [100, *np.where(live, values[:count], 100)], (vector, live)
                loaded = np.full(lanes, 101, dtype)
                library[f"get_{vector}_"](loaded.ctypes, start, bits)
                expected = [*np.where(live, values[:count], 101), *[101] * (lanes - count)]
                assert list(loaded) == expected, (vector, live)


def test_a_gather_takes_each_lane_from_its_own_offset(machine):
    cases = {
        vector: (dtype, lanes)
        for vector, (dtype, lanes) in vectors_of(machine, "i1", "u2", "f4", "f8").items()
        if lanes <= machine.vector_bytes // 8  # the offsets fill a vector too
    }
    body = "".join(
        f"void pick_{vector}_(void *to, void *p, void *offsets) {{\n"
        f"    store_{vector}(to, gather_{vector}(p, load_i64x{lanes}(offsets))); }}\n"
        for vector, (_, lanes) in cases.items()
    )
    library = build(body, machine.target, COMPILER)
    offsets = np.array([49, -50, 0, 7, 7, -1, 30, 2], np.int64)
    for vector, (dtype, lanes) in cases.items():
        table, picked = np.arange(100).astype(dtype), np.zeros(lanes, dtype)
        library[f"pick_{vector}_"](picked.ctypes, table[50:].ctypes, offsets.ctypes)
        assert list(picked) == list(50 + offsets[:lanes]), vector


def test_streaming_stores_arrive(machine):
    lanes = machine.lanes(FLOAT32)
    body = f"void fill(f32 *p) {{ stream_f32x{lanes}(p, splat_f32x{lanes}(-0.0f)); stream_fence(); }}"
    page = guarded_page().view(FLOAT32)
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
    names = names_in("tanh_f32x8(x); // not log_f32x8\n/* nor sin_f32x8 */ my_own_f32x8(x);")
    text = prelude(names, 32).text
    assert text.index(" tanh_series_f32x8(f32x8 x)") < text.index(" tanh_f32x8(f32x8 x)")
    assert not any(word in text for word in ("log_f32x8", "sin_f32x8", "my_own", "f64x", "#include", "$T"))


def test_the_prelude_does_not_depend_on_the_order_of_use():
    assert prelude(["exp_f64x4", "log_f32x4"], 64) == prelude(["log_f32x4", "exp_f64x4", "log_f32x4"], 64)


def test_an_impossible_mask_width_is_refused():
    with pytest.raises(ValueError, match="not 24"):
        prelude([], 24)
