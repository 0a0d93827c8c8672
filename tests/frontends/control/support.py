import copy

import numpy as np

import workbench as wb
from workbench.frontends.nested import labelled_leaves
from workbench.fused import trace_call
from workbench.ir.control import Branch, Loop, all_graphs
from workbench.ir.graph_text import check_graph
from workbench.ir.interpreter import interpret


def traced(function, *args):
    call = trace_call(wb.fuse(function), args)
    check_graph(call.graph)
    return call


def count(kind, call):
    """How many nodes of this primitive the call has, at any depth."""
    return sum(isinstance(node.primitive, kind) for graph in all_graphs(call.graph) for node in graph)


def structure(call):
    return count(Loop, call), count(Branch, call)


def assert_same(got, expected, tolerance=0.0):
    for (path, ours), (_, theirs) in zip(labelled_leaves(got), labelled_leaves(expected), strict=True):
        assert type(ours) is type(theirs), (path, ours, theirs)
        if isinstance(theirs, np.ndarray | np.generic | float):
            assert (np.shape(ours), np.result_type(ours)) == (np.shape(theirs), np.result_type(theirs)), path
            if tolerance:
                np.testing.assert_allclose(ours, theirs, rtol=tolerance, atol=tolerance, err_msg=path)
            else:
                np.testing.assert_array_equal(ours, theirs, err_msg=path)
        else:
            assert ours == theirs, path


def check_interpreted(function, *args, tolerance=0.0):
    """Compares the traced graph's result, and the arguments afterwards, with eager NumPy's."""
    ours, theirs = copy.deepcopy(args), copy.deepcopy(args)
    call = traced(function, *ours)
    got = call.rebuild(call.adapt(lambda *inputs: interpret(call.graph, inputs))(*call.given))
    assert_same((got, ours), (function(*theirs), theirs), tolerance)
    return call
