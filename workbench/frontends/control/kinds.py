"""The Python and NumPy types of single numbers, traced or not."""

from typing import Any

import numpy as np

from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.tracer import Tracer, is_number, new_array
from workbench.ir.store import Node

PYTHON_KINDS = (bool, int, float, complex)


def kinds_of(value: Any) -> set[type]:
    """The types that a number may have. Empty for anything else."""
    if type(value) is NumPyOrPythonNumber:
        return {value.strong.kind, value.weak_type}
    kind = value.__class__ if type(value) in (Tracer, Scalar) else type(value)
    if type(value) is int and not -(1 << 63) <= value < 1 << 63:
        return set()
    return (
        {kind}
        if kind in PYTHON_KINDS or (issubclass(kind, np.generic) and is_number(np.dtype(kind)))
        else set()
    )


def strength(kind: type) -> int:
    return [*PYTHON_KINDS, kind].index(kind)


def number_node(number: Any) -> Node:
    """In the number's own dtype."""
    return (
        number.read()
        if type(number) in (Tracer, Scalar)
        else current().number(number, np.dtype(type(number)))
    )


def scalar_of(node: Node, kind: type) -> Tracer:
    return new_array(node).as_scalar(kind)
