import numpy as np
import pytest

from tests.hazards.judging import assert_exact, assert_in_contract, fuse, normal


def in_every_mode(a, v):
    return [
        function(a, v, mode) for function in (np.convolve, np.correlate) for mode in ("full", "same", "valid")
    ]


@pytest.mark.parametrize("sizes", [(40, 1), (40, 2), (40, 7), (6, 6), (4, 9), (5, 40)])
def test_every_mode_lines_up_as_numpys_does(sizes):
    a, v = (
        np.arange(1, size + 1, dtype=np.float32) ** power for size, power in zip(sizes, (1, 2), strict=True)
    )
    assert fuse(in_every_mode).explain(a, v).fallbacks == []
    assert_exact(in_every_mode, a, v)


def test_an_infinite_tap_meets_no_padding():
    assert_exact(in_every_mode, np.arange(1.0, 30), np.array([np.inf, 1, 2, 3, np.inf]))


def test_a_long_signal_keeps_the_contract():
    assert_in_contract(lambda x, h: np.convolve(x, h, "same"), normal(100_003), normal(101))


def test_integers_are_left_to_the_host():
    args = np.arange(9), np.array([1, 2, 1])
    assert len(fuse(np.convolve).explain(*args).fallbacks) == 1
    assert_exact(lambda a, v: np.convolve(a, v), *args)
