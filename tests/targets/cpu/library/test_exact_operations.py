"""The operations and casts that give NumPy's bits."""

import numpy as np
import pytest

from scripts.library_probe import Probe
from tests.targets.cpu.library.values import DTYPES, assert_same_bits, operands_for
from workbench.ir.dtypes import BOOL, SHORT_NAMES
from workbench.ir.operations import OPERATIONS, spelling_for

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def operation_probe(operation, dtype, lanes):
    operands = (BOOL, dtype, dtype) if operation.name == "where" else (dtype,) * operation.arity
    expression = spelling_for(operation.c, dtype).format(*"abc", T=f"{SHORT_NAMES[dtype]}x{lanes}")
    return Probe(expression, operands, operation.result_dtype(dtype), lanes)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_operations_match_numpy(machine, dtype):
    """At the lane counts of a uniform value, of a kernel with 64-bit elements, and of a full register."""
    cases = {
        operation_probe(operation, dtype, lanes): operation
        for operation in OPERATIONS.values()
        if operation.exact and dtype.kind in operation.kinds
        for lanes in {1, machine.vector_bytes // 8, machine.lanes(dtype)}
    }
    probes = machine.compile(list(cases), mask_bits=8 * dtype.itemsize)
    for probe, operation in cases.items():
        operands = operands_for(dtype, operation.arity)
        if operation.name == "where":
            operands[0] = operands[0] > 0
        elif operation.name == "integer_power":
            operands[1] &= np.iinfo(dtype).max
        actual, expected = probes.run(probe, *operands), operation.reference(*operands)
        if operation.name in ("fmax", "fmin", "maximum", "minimum", "nextafter") and dtype.kind == "f":
            # Which of two zeros NumPy returns depends on the machine, and on the position in the array.
            zeros = (operands[0] == 0) & (operands[1] == 0)
            expected = np.where(zeros, np.copysign(expected, actual), expected)
        assert_same_bits(actual, expected, probe.expression, *operands)


def test_division_by_a_constant_matches_numpy(machine):
    cases = {}
    for dtype in map(np.dtype, ("i1", "i4", "u4", "i8")):
        vector = f"{SHORT_NAMES[dtype]}x{machine.lanes(dtype)}"
        for name in ("floor_divide", "remainder"):
            for divisor in (0, 7, 8, -1, -3) if dtype.kind == "i" else (0, 7, 8):
                expression = f"{name}_{vector}(a, splat_{vector}({divisor}))"
                cases[Probe(expression, (dtype,), dtype, machine.lanes(dtype))] = name, divisor
    probes = machine.compile(list(cases))
    for probe, (name, divisor) in cases.items():
        [x] = operands_for(probe.result, 1)
        assert_same_bits(probes.run(probe, x), getattr(np, name)(x, divisor), probe.expression, x)


def castable(x, destination):
    """Leaves out the floats for which NumPy's own result depends on the machine."""
    if x.dtype.kind != "f" or destination.kind not in "iu":
        return x
    info = np.iinfo(destination)
    x = np.concatenate([x, (info.max * np.linspace(0.4, 0.99, 50)).astype(x.dtype)])
    return x[(x > min(info.min, -1)) & (x < float(info.max))]


@pytest.mark.parametrize("source", DTYPES, ids=str)
def test_casts_match_numpy(machine, source):
    cases = [
        Probe(
            f"to_{SHORT_NAMES[destination]}_{SHORT_NAMES[source]}x{lanes}(a)", (source,), destination, lanes
        )
        for destination in DTYPES
        for lanes in {1, machine.vector_bytes // 8, machine.lanes(source, destination)}
    ]
    probes = machine.compile(cases, mask_bits=8 * source.itemsize)
    for probe in cases:
        x = castable(operands_for(source, 1)[0], probe.result)
        assert_same_bits(probes.run(probe, x), x.astype(probe.result), probe.expression, x)


def test_moderate_floats_wrap_into_small_and_unsigned_integers(machine):
    lanes = machine.vector_bytes // 8
    cases = [
        Probe(
            f"to_{SHORT_NAMES[destination]}_{SHORT_NAMES[source]}x{lanes}(a)", (source,), destination, lanes
        )
        for source in map(np.dtype, ("f4", "f8"))
        for destination in map(np.dtype, ("i1", "u1", "i2", "u2", "u4", "u8"))
    ]
    probes = machine.compile(cases)
    for probe in cases:
        x = np.array([-1, -1.5, -200, 300, 70000.5, -70000, -2e9], probe.operands[0])
        assert_same_bits(probes.run(probe, x), x.astype(np.int64).astype(probe.result), probe.expression, x)


def test_joined_masks_select_narrower_elements(machine):
    expression = "where_{T}(less_{T}(a, b) & to_bool_{T}(a) | ~equal_{T}(a, a), a, b)"
    cases = [
        Probe(expression.format(T=f"{SHORT_NAMES[dtype]}x{lanes}"), (dtype, dtype), dtype, lanes)
        for dtype in map(np.dtype, ("i1", "u2", "i8", "f4", "f8"))
        for lanes in (1, machine.vector_bytes // 8)
    ]
    probes = machine.compile(cases, mask_bits=64)
    for probe in cases:
        a, b = operands_for(probe.result, 2)
        expected = np.where((a < b) & (a != 0) | (a != a), a, b)
        assert_same_bits(probes.run(probe, a, b), expected, probe.expression, a, b)
