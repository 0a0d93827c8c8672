import collections
import copy
import hashlib
import linecache

import numpy as np
import pytest

import workbench as wb
from workbench.frontends.capture.retreating import Retreat
from workbench.frontends.nested import labelled_leaves
from workbench.fused import trace_call
from workbench.ir.control import Branch, Loop, all_graphs, bodies_of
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
    got = run_interpreted(call)
    assert_same((got, ours), (function(*theirs), theirs), tolerance)
    return call


def run_interpreted(call):
    return call.rebuild(call.adapt(lambda *inputs: interpret(call.graph, inputs))(*call.given))


def check_outcome(function, *args):
    """As `check_interpreted`, where eager code may raise. Returns the call, and whether it retreated."""
    ours, theirs = copy.deepcopy(args), copy.deepcopy(args)
    call = traced(function, *ours)
    try:
        got = run_interpreted(call)
    except Retreat:
        assert_same(ours, args)
        return call, True
    except Exception as error:
        with pytest.raises(type(error)), np.errstate(all="ignore"):
            function(*theirs)
    else:
        with np.errstate(all="ignore"):
            assert_same((got, ours), (function(*theirs), theirs))
    return call, False


def checks_by_depth(call):
    """The errors of the checks that are inside no loop, inside one, and so on."""
    found = collections.defaultdict(list)

    def visit(graph, depth):
        for check in graph.roots.checks:
            found[depth].append(check.error)
        for node in graph:
            for body in bodies_of(node.primitive):
                visit(body, depth + isinstance(node.primitive, Loop))

    visit(call.graph, 0)
    return dict(found)


def defined(text):
    """The function `f` of this source text."""
    path = f"generated_{hashlib.sha256(text.encode()).hexdigest()[:12]}.py"
    linecache.cache[path] = len(text), None, text.splitlines(keepends=True), path
    names = {"np": np, "__name__": "generated"}
    exec(compile(text, path, "exec"), names)
    return names["f"]


class Programs(list):
    """Collects functions with their arguments, for `parametrize`."""

    def on(self, *args):
        def add(function):
            self.append(pytest.param(function, args, id=function.__name__))
            return function

        return add


def check_kept(function, args, tolerance=1e-13):
    """It matches eager NumPy, and no loop of it has been unrolled far."""
    call = check_interpreted(function, *args, tolerance=tolerance)
    assert sum(map(len, all_graphs(call.graph))) < 1000
    return call
