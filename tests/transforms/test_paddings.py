"""Storing a padded array that windows slide over."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import workbench as wb
from tests.targets.cpu.products.support import assert_close, decisions_of, normal, with_choice


def depthwise(x, w):
    windows = sliding_window_view(np.pad(x, ((0, 0), (3, 2), (1, 4)), constant_values=2), (6, 6), (1, 2))
    return (windows * w[:, None, None]).sum((3, 4))


@pytest.mark.parametrize("pads", [False, True])
def test_either_choice_gives_the_answer(pads):
    args = normal(np.float32, (8, 40, 45), (8, 6, 6))
    report = assert_close(depthwise, *args, recipe=with_choice(depthwise, args, "pad", pads))
    assert (report.memory.arena_bytes >= 8 * 45 * 50 * 4) == pads


def test_a_padding_that_is_read_once_is_not_stored():
    report = wb.fuse(lambda x: np.pad(x, 2) * 2).explain(np.ones((50, 50)))
    assert decisions_of(report, "padding").empty
    assert report.memory.arena_bytes == 0
