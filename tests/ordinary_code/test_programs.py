"""Whole programs compile unchanged, and agree with eager NumPy in their results and their arguments."""

import numpy as np
import pytest

import workbench as wb
from tests.ordinary_code import grids, learning, particles  # noqa: F401
from tests.ordinary_code.catalogue import PROGRAMS
from workbench.fused import trace_call
from workbench.ir.interpreter import interpret
from workbench.ir.primitives import HostCall

SIZE = 10

#: These go through the C compiler too. The others' graphs are interpreted, which is far quicker.
COMPILED = (
    *("fdtd", "vertical_advection", "lattice_boltzmann", "streaming_by_table", "nbody", "particle_in_cell"),
    *("runge_kutta", "farthest_points", "kmeans", "mixture_step", "viterbi", "convolution_and_pooling"),
)


def leaves(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [leaf for item in value for leaf in leaves(item)]
    return [value] if isinstance(value, np.ndarray | np.generic | float | int) else []


def interpreted(fused, arguments):
    call = trace_call(fused, arguments)
    return call.rebuild(interpret(call.graph, [np.asarray(value) for value in call.given]))


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(name):
    program = PROGRAMS[name]
    fused = wb.fuse(program.function, fallback="error")
    ours, theirs = program.arguments(SIZE), program.arguments(SIZE)
    graph = trace_call(fused, ours).graph
    assert any(isinstance(node.primitive, HostCall) for node in graph) == program.host_calls
    result = fused(*ours) if name in COMPILED else interpreted(fused, ours)
    for got, expected in zip(
        leaves((result, ours)), leaves((program.function(*theirs), theirs)), strict=True
    ):
        assert type(got) is type(expected)
        if np.asarray(expected).dtype.kind in "biu":
            np.testing.assert_array_equal(got, expected, strict=True)
        else:
            # Sums reassociate, and later steps carry that on.
            tolerance = 1e-5 if np.asarray(expected).dtype == np.float32 else 1e-11
            np.testing.assert_allclose(got, expected, tolerance, tolerance, strict=True)
