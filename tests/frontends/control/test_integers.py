import re

import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.integer_programs import integer_arguments, integer_program
from tests.frontends.control.support import Programs, check_kept, check_outcome, defined
from workbench.ir.control import all_checks

DATA = np.random.default_rng(0).integers(0, 256, 110, dtype=np.uint8)
MASK = (1 << 64) - 1
PROGRAMS = Programs()


@PROGRAMS.on(DATA)
def murmur(data):
    h = 0x9747B28C
    for byte in data:
        k = int(byte) * 0xCC9E2D51 & 0xFFFFFFFF
        k = (k << 15 | k >> 17) & 0xFFFFFFFF
        h ^= k
        h *= 0xE6546B64
        h += 0x1B873593
        h %= 2**32
    return h


@PROGRAMS.on(DATA)
def fnv_of_64_bits(data):
    h = 0xCBF29CE484222325
    for byte in data:
        h = ((h ^ int(byte)) * 0x100000001B3) & MASK
    return h, h % 1000, h >> 60, h > 1 << 63


@PROGRAMS.on(np.zeros(110))
def split_mix(out):
    state = 1
    for i in range(len(out)):
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & MASK
        z ^= (z << 13) & MASK
        out[i] = z / 2**64 + (z >> 11) * 2.0**-53 if z & 1 else -1


@PROGRAMS.on(DATA)
def on_numpy_integers(data):
    crc, wide = np.uint32(0xFFFFFFFF), np.uint64(88172645463325252)
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (0xEDB88320 if crc & 1 else 0)
        wide ^= wide << np.uint64(13)
        wide ^= wide >> 7
    return ~crc, wide


@pytest.mark.parametrize(("function", "args"), PROGRAMS)
def test_a_masked_hash_needs_no_check_for_overflow(function, args):
    call = check_kept(function, args, tolerance=0)
    assert not [check for check in all_checks(call.graph) if "64 bits" in check.message]


@pytest.mark.parametrize(
    "step",
    [
        "h * 31 + n",
        "(h * 2**40 >> 8) & 255 | 1 << 40",
        "(h * h + 3) % (2**61 - 1)",
        "h << 1 | 1",
        "-abs(h) * 3 - 1",
    ],
)
def test_a_python_int_never_wraps(step):
    text = f"def f(k):\n    h = 1\n    for n in k:\n        n = int(n)\n        h = {step}\n    return h\n"
    check_outcome(defined(text), DATA)


@pytest.mark.sample(25)
@pytest.mark.parametrize("seed", range(200))
def test_random_programs(seed):
    function, rng = defined(integer_program(seed)), np.random.default_rng(seed)
    try:
        for _ in range(2):
            check_outcome(function, *integer_arguments(rng))
    except (wb.TraceError, IndexError) as error:  # plain Python fails on some path, whatever the data
        assert re.search("out of bounds|modulo by zero|does not fit in 64 bits", str(error))
