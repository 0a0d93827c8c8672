"""Conversions of float16, bfloat16 and float8, against NumPy and ml_dtypes."""

import numpy as np
import pytest

from scripts.library_probe import Probe
from tests.targets.cpu.library.values import assert_same_bits, operands_for
from workbench.ir.dtypes import FLOAT32, FLOAT64, NARROW_FLOATS

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def around_every_boundary(values, dtype):
    """Each value and each tie between two values, with their neighbours in `dtype`."""
    finite = np.unique(values[np.isfinite(values)].astype(np.float64))
    beyond = 2 * finite[-1] - finite[-2]
    finite = np.concatenate([[-beyond], finite, [beyond]])
    points = np.concatenate([finite, (finite[1:] + finite[:-1]) / 2]).astype(dtype)
    neighbours = [np.nextafter(points, dtype.type(toward)) for toward in (np.inf, -np.inf)]
    return np.concatenate([points, *neighbours, *operands_for(dtype, 1)])


@pytest.mark.parametrize("narrow", NARROW_FLOATS, ids=str)
def test_conversions_are_exact(machine, narrow):
    name, storage = NARROW_FLOATS[narrow], np.dtype(f"u{narrow.itemsize}")
    patterns = np.arange(256**narrow.itemsize).astype(storage)
    values = patterns.view(narrow).astype(FLOAT32)
    singles, doubles = (around_every_boundary(values, dtype) for dtype in (FLOAT32, FLOAT64))
    cases = {}
    for lanes in {1, machine.lanes(FLOAT64), machine.lanes(FLOAT32)}:
        widen = Probe(f"widen_{name}_u{8 * narrow.itemsize}x{lanes}(a)", (storage,), FLOAT32, lanes)
        cases[widen] = patterns, values
        cases[Probe(f"narrow_{name}_f32x{lanes}(a)", (FLOAT32,), storage, lanes)] = (
            singles,
            singles.astype(narrow),
        )
        for wide, x in (("f32", singles), ("f64", doubles)):
            if lanes <= machine.lanes(x.dtype):
                rounding = Probe(f"round_{name}_{wide}x{lanes}(a)", (x.dtype,), FLOAT32, lanes)
                cases[rounding] = x, x.astype(narrow).astype(FLOAT32)
    probes = machine.compile(list(cases))
    for probe, (x, expected) in cases.items():
        assert_same_bits(probes.run(probe, x).view(expected.dtype), expected, probe.expression, x)
