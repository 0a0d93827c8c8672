"""Elementwise work: NumPy's promotion, broadcasting and result layout, `out=` and `where=`."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from workbench.frontends.numpy import powers
from workbench.frontends.numpy.complex_numbers import evaluate_complex
from workbench.frontends.numpy.formulas import FORMULAS, INTEGER_FORMULAS, STEP_FORMULAS
from workbench.frontends.numpy.versions import WHERE_WRAPS_INTEGERS
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import LOWERINGS, call, lowers
from workbench.frontends.tracing.layout import Order
from workbench.frontends.tracing.operands import (
    as_operand,
    operand_node,
    promotion_type,
    result_type,
)
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.scalars import Scalar, compute, is_host_scalar
from workbench.frontends.tracing.tracer import (
    Storage,
    Tracer,
    as_array,
    is_number,
    new_array,
    new_result,
    require_held,
    require_numbers,
)
from workbench.ir.dtypes import (
    BOOL,
    COMPONENTS,
    NARROW_FLOATS,
    SHORT_NAMES,
    DType,
    Shape,
    TensorType,
    compute_dtype,
    kind_of,
)
from workbench.ir.executable import Operand
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Elementwise
from workbench.ir.store import Node

_COMPARISONS = ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal")
_POWERS = (np.power, np.float_power)
_SWAPPED = {"greater": "less", "greater_equal": "less_equal"}
_ON_BOOLS = {
    "add": "bitwise_or",
    "maximum": "bitwise_or",
    "multiply": "bitwise_and",
    "minimum": "bitwise_and",
}


def frame_of(operands: Sequence[Any]) -> tuple[Shape, Order | None]:
    return layouts.iteration(tuple([operand.layout for operand in operands if type(operand) is Tracer]))


def deliver(result: Tracer, out: Any, casting: Any = "same_kind") -> Tracer:
    """`result`, or `out` once the result is written into it."""
    if out is None:
        return result
    (target,) = out if type(out) is tuple else (out,)
    _require_target(target)
    if target.shape != result.shape:
        raise ValueError(f"output array has shape {target.shape}, but the result has shape {result.shape}")
    if not np.can_cast(result.dtype, target.dtype, casting):
        raise TypeError(f"Cannot cast the result from {result.dtype!r} to {target.dtype!r}")
    order = target.order
    target.write(operand_node(result, target.dtype, target.shape, order), order)
    return target  # type: ignore[no-any-return]


def _require_target(target: Any) -> None:
    if type(target) is not Tracer:
        raise Unsupported("`out` is not an array that the trace knows")


@cache
def _loop(ufunc: np.ufunc, types: tuple[Any, ...], outs: tuple[Any, ...], dtype: Any, casting: Any) -> Any:
    """The dtypes of the loop that NumPy picks."""
    options: dict[str, Any] = {"casting": casting}
    if dtype is not None:
        options["signature"] = (None,) * ufunc.nin + (dtype,) * ufunc.nout
    return ufunc.resolve_dtypes((*types, *outs), **options)


@cache
def _primitive_loop(ufunc: np.ufunc, types: tuple[Any, ...]) -> tuple[Elementwise, DType] | None:
    """The one primitive that a call without options comes to, and its operands' dtype, if there is one."""
    operation = OPERATIONS.get(ufunc.__name__)
    if operation is None or ufunc in (np.power, np.nextafter, np.sign) or operation.returns_bool:
        return None
    dtype, *others = ufunc.resolve_dtypes((*types, None))
    fits = dtype in SHORT_NAMES and kind_of(dtype) in operation.kinds and set(others) == {dtype}
    return (Elementwise(operation.name), dtype) if fits else None


def apply_quickly(ufunc: np.ufunc, operands: Sequence[Any]) -> Tracer | None:
    """A fast path for a call on arrays and Python numbers, without options. None for any other call."""
    types: list[Any] = []
    frames = []
    for operand in operands:
        kind = type(operand)
        if kind is Tracer and operand.kind is np.ndarray and operand.layout.strides:
            types.append(operand.dtype)
            frames.append(operand.layout)
        elif kind is float or kind is int:
            types.append(kind)
        elif kind is Scalar:
            types.append(promotion_type(operand))
        else:
            return None
    loop = _primitive_loop(ufunc, tuple(types)) if frames else None
    if loop is None:
        return None
    primitive, dtype = loop
    shape, order = layouts.iteration(tuple(frames))
    nodes = []
    for operand, kind in zip(operands, types, strict=True):
        is_ready = kind is dtype and type(operand) is Tracer
        nodes.append(operand.read(shape, order) if is_ready else operand_node(operand, dtype, shape, order))
    recording = current()
    node = recording.builder.add(primitive, *nodes)
    return Tracer(recording, Storage(node), layouts.dense(node.type.shape, order))


def apply_ufunc(
    ufunc: np.ufunc,
    *inputs: Any,
    out: Any = None,
    where: Any = True,
    dtype: Any = None,
    casting: str = "same_kind",
    order: str = "K",
    subok: bool = True,
) -> Any:
    if len(inputs) > ufunc.nin:
        inputs, out = inputs[: ufunc.nin], inputs[ufunc.nin :]
    plain = out is None and where is True and dtype is None and casting == "same_kind"
    if plain and order == "K" and (result := apply_quickly(ufunc, inputs)) is not None:
        return result
    if plain and all(map(is_host_scalar, inputs)):
        return compute(ufunc, *inputs)
    operands = [as_operand(value) for value in inputs]
    targets = (None,) * ufunc.nout if out is None else out if type(out) is tuple else (out,)
    written = [target for target in targets if target is not None]
    for target in written:
        _require_target(target)
    if ufunc.__name__ in _COMPARISONS and dtype is None:
        operands = _widen_for_comparison(operands)
    if ufunc in _POWERS:
        operands[1] = powers.settled(operands[1])
    dtypes = _loop(
        ufunc,
        tuple([promotion_type(operand) for operand in operands]),
        tuple([None if target is None else target.dtype for target in targets]),
        None if dtype is None else np.dtype(dtype),
        casting,
    )
    require_numbers(*dtypes)
    mask = None if where is True else as_array(where)
    if mask is not None and mask.dtype != BOOL:
        raise TypeError(f"Cannot cast array data from {mask.dtype!r} to dtype('bool')")
    shape, axes = frame_of([*operands, *written, mask])
    if any(target.shape != shape for target in written):
        raise ValueError(f"non-broadcastable output operand doesn't match the broadcast shape {shape}")
    if written:
        axes = written[0].order
    elif order != "K":
        if order not in ("C", "F"):
            raise Unsupported(f"a ufunc with order={order!r} cannot be compiled")
        axes = layouts.copy_order(shape, shape, order)

    builder = current().builder
    nodes = [operand_node(x, loop, shape, axes) for x, loop in zip(operands, dtypes, strict=False)]
    if ufunc is np.power and mask is not None and nodes[1].dtype.kind == "i":
        nodes[1] = builder.apply("where", mask.read(shape, axes), nodes[1], builder.scalar(0, nodes[1].dtype))
    if nodes[0].dtype in COMPONENTS:
        values: Sequence[Node] = [evaluate_complex(ufunc.__name__, nodes)]
    elif ufunc in _POWERS:
        values = _power(ufunc, nodes[0], nodes[1], operands[1], math.prod(shape))
    else:
        values = _evaluate(ufunc.__name__, nodes, dtypes)
    stored = layouts.permuted(shape, axes) if axes else shape
    results = []
    for value, target in zip(values, targets, strict=True):
        if value.type.shape != stored:
            value = builder.broadcast(value, stored)
        if target is None:
            results.append(new_result(value, axes))
            continue
        require_numbers(target.dtype)
        value = builder.cast(value, target.dtype)
        if mask is not None:
            value = builder.apply("where", mask.read(shape, axes), value, target.read(shape, axes))
        target.write(value, axes)
        results.append(target)
    return results[0] if len(results) == 1 else tuple(results)


def _widen_for_comparison(operands: list[Any]) -> list[Any]:
    """NumPy compares integers with a Python int of any size exactly."""
    for position, operand in enumerate(operands):
        other = promotion_type(operands[1 - position])
        if promotion_type(operand) is not int or isinstance(other, type) or other.kind not in "iu":
            continue
        low, high = int(np.iinfo(other).min), int(np.iinfo(other).max)
        if type(operand) is Tracer:
            operands[position] = new_result(operand.read())
        elif not (operand.is_between(low, high) if type(operand) is Scalar else low <= operand <= high):
            operands[position] = np.float64(np.inf if operand > 0 else -np.inf)
    return operands


def _evaluate(name: str, nodes: Sequence[Node], dtypes: Sequence[DType]) -> Sequence[Node]:
    builder = current().builder
    if name in _SWAPPED:
        name, nodes = _SWAPPED[name], nodes[::-1]
    dtype = nodes[0].type.dtype
    kind = kind_of(dtype)
    if kind == "b":
        name = _ON_BOOLS.get(name, name)
    operation = OPERATIONS.get(name)
    if name in STEP_FORMULAS and (operation is None or dtype in NARROW_FLOATS):
        return [STEP_FORMULAS[name](*map(new_array, nodes)).read()]
    if name == "sign" and kind == "f" and np.signbit(np.sign(dtype.type(-0.0))):  # as in ml_dtypes
        return [builder.apply("copysign", builder.apply(name, *nodes), *nodes)]
    if operation is not None and kind in operation.kinds and nodes[-1].type.dtype == dtype:
        return [builder.apply(name, *nodes)]
    formula = INTEGER_FORMULAS.get(name) if kind != "f" else None
    return _by_formula(formula or FORMULAS[name], nodes, dtypes[len(nodes) :])


def _by_formula(formula: Callable[..., Any], nodes: Sequence[Node], dtypes: Sequence[DType]) -> list[Node]:
    """Narrow floats go through the whole formula in float32 and are rounded once, as in NumPy's loops."""
    builder = current().builder
    values = formula(*(new_array(builder.cast(node, compute_dtype(node.dtype))) for node in nodes))
    pairs = zip(values if type(values) is tuple else (values,), dtypes, strict=True)
    return [builder.cast(as_array(value).read(), dtype) for value, dtype in pairs]


def _power(ufunc: np.ufunc, base: Node, exponent: Node, given: Any, size: int) -> Sequence[Node]:
    if kind_of(base.dtype) != "f":
        return [powers.integer_power(base, exponent, given)]
    if formula := powers.float_formula(ufunc, exponent, given, size):
        return _by_formula(formula, [base, exponent], [base.dtype])
    return [current().builder.apply("power", base, exponent)]


def _outer(ufunc: np.ufunc, a: Any, b: Any, /, **options: Any) -> Any:
    left, right = (np.reshape(x, x.shape) for x in map(as_array, (a, b)))
    return call(ufunc, left[(..., *[None] * right.ndim)], right, **options)


def register_ufunc(ufunc: np.ufunc) -> None:
    LOWERINGS[ufunc] = partial(apply_ufunc, ufunc)
    if ufunc.nin == 2:
        LOWERINGS[ufunc.outer] = partial(_outer, ufunc)


for _name in {*OPERATIONS, *FORMULAS, *INTEGER_FORMULAS, *STEP_FORMULAS, *_SWAPPED, "float_power"}:
    if isinstance(getattr(np, _name, None), np.ufunc):
        register_ufunc(getattr(np, _name))


@lowers(np.where)
def where(condition: Any, /, *given: Any) -> Any:
    if not given:
        return call(np.nonzero, condition)
    if len(given) != 2:
        raise ValueError("either both or neither of x and y should be given")
    mask, choices = as_array(condition), [as_operand(choice) for choice in given]
    dtype = result_type(*choices)
    require_numbers(dtype)
    shape, order = frame_of([mask, *choices])
    if dtype.kind in "iu" and WHERE_WRAPS_INTEGERS:
        choices = [as_array(choice).as_scalar() if choice.__class__ is int else choice for choice in choices]
    nodes = [operand_node(mask, BOOL, shape, order), *(operand_node(x, dtype, shape, order) for x in choices)]
    return new_array(current().builder.apply("where", *nodes), order)


def converted(array: Tracer, dtype: DType, order: Order | None) -> Tracer:
    """A copy in `dtype`."""
    builder = current().builder
    node = array.read(None, order)
    if array.dtype.kind == "c" and dtype.kind not in "bc" and is_number(array.dtype):
        raise Unsupported("NumPy warns that a cast discards the imaginary part; take `.real` instead")
    if is_number(array.dtype) and is_number(dtype):
        return new_array(builder.cast(node, dtype), order)
    if "c" not in (array.dtype.kind, dtype.kind) or not dtype.isnative:
        require_held(dtype)
    keywords = (("dtype", dtype), ("order", "C"))
    (result,) = builder.host_call(
        "numpy.array", [node], (Operand(0),), keywords, [TensorType(node.shape, dtype)]
    )
    return new_array(result, order)
