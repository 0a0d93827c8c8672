"""An index that cannot be out of bounds is not checked. Any other still is."""

import numpy as np
import pytest

from tests.hazards.judging import assert_exact, fuse

TABLE = np.arange(256.0)
BYTES = np.arange(256, dtype=np.uint8)
WILD = np.array([np.iinfo(np.int64).min, -257, -256, -1, 0, 255, 256, 1 << 40, np.iinfo(np.int64).max])

SAFE = [
    (lambda t, i: t[i], BYTES),
    (lambda t, i: t[i + 200], BYTES),
    (lambda t, i: t[i], BYTES.view(np.int8)),
    (lambda t, i: t[i % 256], WILD),
    (lambda t, i: t[i % 512 - 256], WILD),
    (lambda t, i: t[np.clip(i, 0, 254) + 1], WILD),
    (lambda t, i: t[(i >> 3 & 15) << 4 | i & 15], WILD),
    (lambda t, i: t[np.where(i > 0, i & 1023, 7) // 4], WILD),
    (lambda t, i: t[(i > 0) * 128 + (i & 127)], WILD),
]

UNSAFE = [
    (lambda t, i: t[:255][i], BYTES),
    (lambda t, i: t[i.astype(int) + 1], BYTES),
    (lambda t, i: t[i % 257], WILD),
    (lambda t, i: t[np.minimum(i, 255)], WILD),
    (lambda t, i: t[np.minimum(np.maximum(i, 0) + 1, 255)], WILD),  # the sum wraps around
    (lambda t, i: t[np.minimum(abs(i), 255)], WILD),
    (lambda t, i: t[np.pad(i & 3, 1, constant_values=300)], WILD),
    (lambda t, i: t[(i & 255).cumsum()], WILD),
]


@pytest.mark.parametrize(("function", "index"), SAFE)
def test_a_safe_index_takes_no_pass_of_its_own(function, index):
    assert len(fuse(function).explain(TABLE, index).kernels) == 1
    assert_exact(function, TABLE, index)


@pytest.mark.parametrize(("function", "index"), UNSAFE)
def test_any_other_still_raises(function, index):
    for version in (function, fuse(function)):
        with pytest.raises(IndexError):
            version(TABLE, index)


@pytest.mark.parametrize("length", [2, 9])
def test_a_reduction_is_gathered_by_an_index_that_repeats_along_an_axis(length):
    x, index = TABLE[: length**2].reshape(length, -1), np.broadcast_to(WILD[:length], (length, length))
    for each in (index, index.T):
        assert_exact(lambda x, i: (x * x.max(-1, keepdims=True)).max(-1)[i % len(x)], x, each)
