import copy

import numpy as np
import pytest

import workbench as wb
from tests.frontends.control.support import assert_same, check_interpreted, count, traced
from tests.frontends.lengths.programs import PROGRAMS, arguments
from workbench.frontends.control import looping
from workbench.frontends.tracing import failures
from workbench.ir.control import Loop, all_graphs
from workbench.ir.primitives import Count, Gather, HostCall, Scatter


@pytest.fixture(autouse=True)
def short_loops_are_kept(monkeypatch):
    monkeypatch.setattr(failures, "_LONG_OPERATIONS", 20)
    monkeypatch.setattr(failures, "_LONG_ELEMENT_ACCESSES", 3)
    monkeypatch.setattr(looping, "_FEW_OPERATIONS", 30)


def nodes_of(function, *args):
    return [node for graph in all_graphs(traced(function, *args).graph) for node in graph]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_keeps_its_loops_and_matches_numpy(name):
    function, kinds = PROGRAMS[name]
    call = check_interpreted(function, *arguments(kinds, 11), tolerance=1e-9)
    assert count(Loop, call) > 0
    assert count(HostCall, call) == 0


@pytest.mark.sample(12)
@pytest.mark.parametrize("name", PROGRAMS)
def test_compiled_code_matches_numpy(name):
    function, kinds = PROGRAMS[name]
    ours = arguments(kinds, 37)
    theirs = copy.deepcopy(ours)
    assert_same((wb.fuse(function, fallback="error")(*ours), ours), (function(*theirs), theirs), 1e-8)


def test_an_element_of_a_row_is_read_and_written_alone():
    def shift(a):
        for i in range(1, len(a)):
            row = a[i]
            row[0] = a[i - 1][-1]
            for j in range(1, len(row)):
                row[j] += a[i - 1][j - 1]

    check_interpreted(shift, np.arange(144.0).reshape(12, 12))
    nodes = nodes_of(shift, np.ones((12, 12)))
    assert {node.shape for node in nodes if isinstance(node.primitive, Gather)} == {()}
    assert {node.operands[1].shape for node in nodes if isinstance(node.primitive, Scatter)} == {()}


def test_a_clamped_window_takes_no_more_room_than_it_can_need():
    function, kinds = PROGRAMS["clamped_windows"]
    nodes = nodes_of(function, *arguments(kinds, 50))
    assert {node.shape for node in nodes if isinstance(node.primitive, Count)} == {(3,)}


def test_a_slice_keeps_its_length_in_an_inner_loop():
    def spread(x):
        out = np.zeros(len(x))
        for i in range(1, len(x)):
            shifted, total = x[:i] + 1, x[:i].sum()
            for j in range(len(x)):
                if x[j] > 0:
                    out[j] += np.exp(shifted * x[j]).mean() + (x[:i] - x[j]).max() * total
        return out

    check_interpreted(spread, np.sin(np.arange(12.0)), tolerance=1e-12)
