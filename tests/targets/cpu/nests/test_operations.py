"""Every operation and cast in a nest, on plain numbers and in lanes."""

import numpy as np
import pytest

from tests.targets.cpu.library.test_exact_operations import castable
from tests.targets.cpu.library.values import assert_same_bits, operands_for
from tests.targets.cpu.nests.support import (
    at,
    buffers_of,
    cast,
    compiled,
    lanes,
    let,
    op,
    side_by_side,
    variable,
)
from workbench.ir.dtypes import BOOL, INT64, SHORT_NAMES, compute_dtype, kind_of
from workbench.ir.nest import Apply
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Overflows

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

QUICK = {"bool", "i8", "i64", "f64"}
DTYPES = [
    pytest.param(d, id=n, marks=() if n in QUICK else pytest.mark.sweep) for d, n in SHORT_NAMES.items()
]
WAYS = pytest.mark.parametrize("in_lanes", [False, True], ids=["scalar", "lanes"])


def evaluate(cases, operands, in_lanes):
    """Each case makes an expression of the operands' elements, and has a dtype."""
    results = [np.zeros(len(operands[0]), dtype) for _, dtype in cases]
    buffers, i = buffers_of(*operands, *results), variable()
    elements = [at(buffer, i) for buffer in buffers]
    body = [
        let(target, make(*elements[: len(operands)]))
        for (make, _), target in zip(cases, elements[len(operands) :], strict=True)
    ]
    whole = side_by_side(i, len(operands[0]), *body)
    compiled(buffers, [whole], recipe=lanes(whole, in_lanes))(*operands, *results)
    return results


def awkward(dtype, arity):
    return [operand.astype(dtype) for operand in operands_for(compute_dtype(dtype), arity)]


@WAYS
@pytest.mark.parametrize("dtype", DTYPES)
def test_exact_operations_give_numpys_bits(dtype, in_lanes):
    a, b = awkward(dtype, 2)
    flags, exponents = np.arange(len(a)) % 3 == 0, (np.arange(len(a)) % 70).astype(dtype)
    cases = {}
    for name, operation in OPERATIONS.items():
        if operation.exact and kind_of(dtype) in operation.kinds:
            chosen = {"where": (2, 0, 1), "integer_power": (0, 3)}.get(name, (0, 1)[: operation.arity])
            if name != "nextafter" or dtype == compute_dtype(dtype):
                cases[name, None] = chosen
        if name in ("floor_divide", "remainder", "left_shift", "right_shift") and dtype.kind in "iu":
            cases |= {(name, number): (0,) for number in (0, 1, 4, 7, 64)}

    def maker(name, number, chosen):
        return lambda *elements: op(name, *(elements[n] for n in chosen), *[number][: number is not None])

    operands = [a, b, flags, exponents]
    makers = [
        (maker(*case, chosen), OPERATIONS[case[0]].result_dtype(dtype)) for case, chosen in cases.items()
    ]
    for ((name, number), chosen), actual in zip(
        cases.items(), evaluate(makers, operands, in_lanes), strict=True
    ):
        given = [operands[n].astype(compute_dtype(operands[n].dtype)) for n in chosen]
        expected = OPERATIONS[name].reference(*given, *[number][: number is not None]).astype(actual.dtype)
        if name in ("fmax", "fmin", "maximum", "minimum", "nextafter") and kind_of(dtype) == "f":
            expected = np.where(
                (a == 0) & (b == 0), actual, expected
            )  # NumPy's choice depends on the machine
        assert_same_bits(actual, expected, (name, number), a, b)


@WAYS
@pytest.mark.parametrize("source", DTYPES)
def test_casts_give_numpys_bits(source, in_lanes):
    [x] = awkward(source, 1)
    cases = [(lambda a, dtype=dtype: cast(a, dtype), dtype) for dtype in SHORT_NAMES]
    for dtype, actual in zip(SHORT_NAMES, evaluate(cases, [x], in_lanes), strict=True):
        wide = x.astype(compute_dtype(source))
        defined = np.isin(wide, castable(wide, dtype)) | (dtype.kind not in "iu")
        assert_same_bits(actual[defined], wide.astype(dtype)[defined], dtype, x[defined])


@WAYS
def test_overflow_is_that_of_exact_integers(in_lanes):
    a, b = awkward(INT64, 2)
    names = ("add", "subtract", "multiply")
    cases = [(lambda *pair, name=name: Apply(Overflows(name), pair, BOOL), BOOL) for name in names]
    for name, actual in zip(names, evaluate(cases, [a, b], in_lanes), strict=True):
        exact = getattr(np, name)(a.astype(object), b.astype(object))
        assert np.array_equal(actual, (exact < -(2**63)) | (exact >= 2**63)), name
