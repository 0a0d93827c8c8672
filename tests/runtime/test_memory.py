import gc
import pickle
import subprocess
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import workbench as wb
from tests.runtime.executables import (
    ARENA,
    INPUT,
    OUTPUT,
    add_one,
    executable,
    launch,
    layout,
    run_script,
    start_script,
    tensor,
)
from workbench.runtime import load, toolchain


@pytest.mark.parametrize("length", [0, 1, 1000, 5000, 300_000])
def test_outputs_are_ordinary_aligned_arrays(length):
    expected = np.arange(length) + 1.0
    (result,) = load(add_one(length))(expected - 1)
    assert result.ctypes.data % 64 == 0
    assert result.base is None
    assert all(result.flags[name] for name in ("OWNDATA", "WRITEABLE", "C_CONTIGUOUS"))
    assert_array_equal(pickle.loads(pickle.dumps(result)), expected)
    result.resize(length + 9000, refcheck=False)
    assert_array_equal(result, np.concatenate([expected, np.zeros(9000)]))
    result.resize(min(length, 1), refcheck=False)
    assert_array_equal(result, expected[:1])


def test_the_last_block_freed_is_the_next_used():
    program, x = load(add_one(100_000)), np.zeros(100_000)
    first, second = program(x)[0], program(x)[0]
    assert not np.shares_memory(first, second)
    address = second.ctypes.data
    del first, second
    assert program(x)[0].ctypes.data == address


def test_live_outputs_survive_the_pool_turning_over():
    program = load(add_one(5000))
    results = [program(np.full(5000, float(value)))[0] for value in range(300)]
    del results[::2]
    results += [program(np.full(5000, float(value)))[0] for value in range(301, 600, 2)]
    assert_array_equal(results, np.repeat(np.arange(2, 601, 2), 5000).reshape(300, 5000))


def test_an_output_begins_away_from_its_input_within_a_page():
    program, space = load(add_one(8192)), np.zeros(8192 + 512)
    for start in range(0, 512, 8):
        x = space[start : start + 8192]
        assert (program(x)[0].ctypes.data - x.ctypes.data) % 4096 >= 512


def test_tracemalloc_sees_outputs_arena_and_scratch():
    megabyte = 2**20
    steps = launch(INPUT, ARENA, programs=2, threads=2, scratch=megabyte), launch(ARENA, OUTPUT, programs=2)
    program = load(executable(*steps, inputs=[layout(2)], outputs=[tensor(megabyte)], arena=4 * megabyte), 1)
    program(np.zeros(2))
    tracemalloc.start()
    try:
        result = program(np.zeros(2))
        held, peak = tracemalloc.get_traced_memory()
        del result
        left, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert [size // megabyte for size in (peak, held, left)] == [13, 8, 0]


def test_shapes_share_one_copy_of_their_weights_until_the_last_is_dropped():
    weights = wb.frozen(np.arange(512 * 512.0).reshape(512, 512) % 7)
    fused = wb.fuse(lambda x: x @ weights, fallback="error")
    tracemalloc.start()
    try:
        sizes = []
        for rows in (20, 21, 22):
            assert_array_equal(fused(np.eye(rows, 512)), weights[:rows])
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
        del fused
        gc.collect()
        left, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert sizes[-1] - sizes[0] < weights.nbytes / 2
    assert sizes[-1] - left >= weights.nbytes


def test_too_large_an_output_is_a_memory_error():
    with pytest.raises(MemoryError, match="unable to allocate"):
        load(executable(outputs=[tensor(4), tensor(2**48)]))()


def test_address_sanitizer_sees_the_end_of_an_output():
    command = [*toolchain.compiler(), "-print-file-name=libasan.so"]
    library = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    if "/" not in library or toolchain.describe()["compiler"] != "gcc":
        pytest.skip("GCC's AddressSanitizer is not installed")
    environment = {
        "LD_PRELOAD": library,
        "ASAN_OPTIONS": "detect_leaks=0",
        "WORKBENCH_CFLAGS": "-fsanitize=address",
    }
    script = """
        for length in (3, 5000, 4999):
            plan = executable(launch(INPUT, OUTPUT, programs=length + {}, threads=2),
                              inputs=[layout(length + 1)], outputs=[tensor(length)])
            print(load(plan, 2)(np.zeros(length + 1))[0].sum())
    """
    assert run_script(script.format(0), **environment).split() == ["3.0", "5000.0", "4999.0"]
    assert "AddressSanitizer" in start_script(script.format(1), **environment).communicate()[1]
