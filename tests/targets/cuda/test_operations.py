"""Every operation and cast, on awkward operands. The emulator's math functions are the host's."""

import numpy as np
import pytest

from tests.targets.cpu.library.values import DTYPES, assert_same_bits, operands_for
from tests.targets.cuda.running import run_executable
from workbench.compiler.planner import plan
from workbench.ir.builder import Builder
from workbench.ir.dtypes import BOOL, FLOAT32, FLOAT64, NARROW_FLOATS, TensorType, kind_of
from workbench.ir.graph import Graph, Roots
from workbench.ir.operations import OPERATIONS
from workbench.targets import target_named

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def compute(cupy, build, *arrays):
    """The nodes that `build(builder, *inputs)` returns. Those that share an input share a kernel."""
    graph = Graph()
    builder = Builder(graph)
    inputs = [builder.input(at, TensorType(x.shape, x.dtype), (1,)) for at, x in enumerate(arrays)]
    graph.roots = Roots(tuple(build(builder, *inputs)))
    return run_executable(cupy, plan(graph, target_named("cuda")).executable, arrays)


def apply_all(cupy, operations, arrays):
    def build(builder, *inputs):
        return [builder.apply(operation.name, *inputs[: operation.arity]) for operation in operations]

    return zip(operations, compute(cupy, build, *arrays), strict=True)


def operands(dtype):
    if dtype not in NARROW_FLOATS:
        return operands_for(dtype, 2)
    return [x.astype(dtype) for x in operands_for(FLOAT32, 2)]


@pytest.mark.parametrize("dtype", [*DTYPES, *NARROW_FLOATS], ids=str)
def test_exact_operations_give_numpys_bits(cupy, dtype):
    names = {name for name, op in OPERATIONS.items() if op.exact and kind_of(dtype) in op.kinds} - {"where"}
    if dtype in NARROW_FLOATS:
        names &= {"add", "multiply", "divide", "sqrt", "negative", "less", "maximum", "rint"}
    a, b = operands(dtype)
    for operation, actual in apply_all(cupy, [OPERATIONS[name] for name in sorted(names)], (a, b)):
        chosen = b >= 0 if operation.name == "integer_power" else np.ones(a.shape, bool)
        if operation.name in ("fmax", "fmin", "maximum", "minimum", "nextafter"):
            chosen = (a != 0) | (b != 0)  # which of two zeros NumPy returns depends on the machine
        given = a[chosen], b[chosen]
        expected = operation.reference(*given[: operation.arity])
        assert_same_bits(actual[chosen], expected, operation.name, *given)


@pytest.mark.parametrize("dtype", [FLOAT32, FLOAT64], ids=str)
def test_math_functions_are_within_4_ulp(cupy, dtype):
    arrays = operands(dtype)
    arrays = [*arrays, arrays[0][::-1].copy()]
    for operation, actual in apply_all(cupy, [op for op in OPERATIONS.values() if not op.exact], arrays):
        wide = [x.astype(np.longdouble) for x in arrays[: operation.arity]]
        expected = operation.reference(*wide).astype(dtype)
        finite = np.isfinite(expected)
        np.testing.assert_array_equal(actual[~finite], expected[~finite], operation.name)
        np.testing.assert_array_max_ulp(actual[finite], expected[finite], 4)


@pytest.mark.parametrize(
    "source", [BOOL, np.dtype("i1"), np.dtype("i8"), np.dtype("u8"), FLOAT32, FLOAT64], ids=str
)
def test_casts_give_numpys_bits(cupy, source):
    (x,) = operands_for(source, 1)
    targets = [dtype for dtype in DTYPES if dtype != source]
    results = compute(cupy, lambda builder, x: [builder.cast(x, dtype) for dtype in targets], x)
    for target, actual in zip(targets, results, strict=True):
        defined = np.ones(x.shape, bool)
        if source.kind == "f" and target.kind in "iu":
            defined = (x > min(np.iinfo(target).min, -1)) & (x < float(np.iinfo(target).max))
        assert_same_bits(actual[defined], x[defined].astype(target), str(target), x[defined])


@pytest.mark.parametrize("narrow", NARROW_FLOATS, ids=str)
def test_narrow_floats_convert_exactly(cupy, narrow):
    """Every bit pattern, every tie between two values, and the neighbours of both."""
    patterns = np.arange(256**narrow.itemsize).astype(f"u{narrow.itemsize}").view(narrow)
    finite = np.unique(patterns[np.isfinite(patterns)].astype(FLOAT64))
    finite = np.concatenate([[2 * finite[0] - finite[1]], finite, [2 * finite[-1] - finite[-2]]])
    points = np.concatenate([finite, (finite[1:] + finite[:-1]) / 2, [np.inf, -np.inf, np.nan, 1e30, -0.0]])
    arrays = [patterns]
    for dtype in (FLOAT32, FLOAT64):
        x = points.astype(dtype)
        arrays.append(
            np.concatenate([x, np.nextafter(x, dtype.type(np.inf)), np.nextafter(x, dtype.type(-np.inf))])
        )
    targets = FLOAT32, narrow, narrow
    results = compute(cupy, lambda builder, *inputs: map(builder.cast, inputs, targets), *arrays)
    for x, target, actual in zip(arrays, targets, results, strict=True):
        assert_same_bits(actual, x.astype(target), f"from {x.dtype}", x)
