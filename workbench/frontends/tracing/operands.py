"""Turns an operand into a node of the graph, by NumPy's rules of promotion."""

from typing import Any

import numpy as np

from workbench.frontends.tracing.layout import Order
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import Scalar, is_host_scalar
from workbench.frontends.tracing.tracer import Tracer, as_array, new_array, require_numbers
from workbench.ir.dtypes import BOOL, FLOAT64, DType, Shape
from workbench.ir.polynomial import Size
from workbench.ir.store import Node

#: Python's own numbers are *weak*: they take the dtype of the other operands where their kind allows.
WEAK_TYPES = (int, float, complex)


def as_operand(value: Any) -> Any:
    """A tracer, or a scalar that is left as it is, since promotion treats Python's own as weak."""
    if type(value) is Size:
        return value.as_real()
    return value if type(value) is Tracer or is_host_scalar(value) else as_array(value)


def promotion_type(operand: Any) -> Any:
    """The dtype of an operand, or the Python type of a weak one."""
    kind = operand.__class__
    return kind if kind in WEAK_TYPES else BOOL if kind is bool else operand.dtype


def result_type(*operands: Any) -> DType:
    kinds = map(promotion_type, operands)
    return np.result_type(*(kind() if isinstance(kind, type) else kind for kind in kinds))


def operand_node(operand: Any, dtype: DType, shape: Shape = (), order: Order | None = None) -> Node:
    """An operand in `dtype`, either as a scalar or broadcast to `shape` with its axes in `order`."""
    recording = current()
    builder = recording.builder
    if type(operand) is Tracer:
        node = operand.read(shape, order) if operand.layout.strides else operand.read()
    elif type(operand) is Scalar:
        node = operand.read()
    elif type(operand) is Size:
        return operand_node(operand.as_real(), dtype)
    elif is_host_scalar(operand):
        return recording.number(operand, dtype)
    else:
        return operand_node(as_array(operand), dtype, shape, order)
    if node.type.dtype == dtype:
        return node
    require_numbers(node.dtype, dtype)
    if operand.__class__ is int and dtype.kind in "iu":
        _require_fit(operand, dtype)
    elif operand.__class__ is int and dtype != BOOL:
        node = builder.cast(node, FLOAT64)  # NumPy rounds a Python int to a double first
    return builder.cast(node, dtype)


def _require_fit(integer: Any, dtype: DType) -> None:
    low, high = int(np.iinfo(dtype).min), min(int(np.iinfo(dtype).max), (1 << 63) - 1)
    message = f"Python integer out of bounds for {dtype}"
    if type(integer) is Tracer:
        value = new_array(integer.read())
        current().raise_if(((value < low) | (value > high)).read(), OverflowError, message)
    elif not integer.is_between(low, high):
        raise OverflowError(message)
