"""Python's own `sum`, which from Python 3.12 makes up for rounding errors among its floats.

It does so only for real `float` objects, so it would add their stand-ins plainly.
"""

import sys
from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np

from workbench.frontends.numpy.python_numbers import as_double
from workbench.frontends.tracing.dispatch import guarded
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.scalars import PYTHON_NUMBERS, compute, is_host_scalar
from workbench.frontends.tracing.traced import holds_traced
from workbench.frontends.tracing.tracer import as_array

IS_COMPENSATED = sys.version_info >= (3, 12)


def compensated_sum(items: Iterable[Any], /, start: Any = 0) -> Any:
    """Python compensates until it meets an item that is not one of its own numbers."""
    rest = iter(items)  # a generator may change an array that it has yielded, so it is not read ahead
    if not _may_be_pythons(start):
        return sum(rest, start)
    numbers = [start]
    for item in rest:
        if not _may_be_pythons(item):
            return sum(chain([item], rest), _add_numbers(numbers))
        numbers.append(item)
    return _add_numbers(numbers)


def _may_be_pythons(item: Any) -> bool:
    return type(item) is NumPyOrPythonNumber or item.__class__ in PYTHON_NUMBERS


def _sum_from(start: Any, *numbers: Any) -> Any:
    return sum(numbers, start)


def _add_numbers(numbers: list[Any]) -> Any:
    if not holds_traced(numbers):
        return _sum_from(*numbers)
    if all(map(is_host_scalar, numbers)):
        return compute(_sum_from, *numbers)
    is_whole = [type(x) is not NumPyOrPythonNumber and x.__class__ in (bool, int) for x in numbers]
    first_float = is_whole.index(False) if False in is_whole else len(numbers)
    if len(numbers) - first_float <= 2:  # compensation cannot change the result of one addition
        return _sum_from(*numbers)
    return guarded(_add_floats, [_sum_from(*numbers[: first_float + 1]), *numbers[first_float + 1 :]])


def _add_floats(numbers: list[Any]) -> Any:
    """Neumaier's summation, for floats that came out of arrays."""
    if any(number.__class__ is not float for number in numbers):
        raise Unsupported("Python's `sum` of floats from arrays cannot be compiled among other numbers")
    terms: list[Any] = [as_double(number) for number in numbers]
    total, lost = terms[0], 0.0
    for term in terms[1:]:
        rounded = total + term
        lost = lost + np.where(abs(total) >= abs(term), (total - rounded) + term, (term - rounded) + total)
        total = rounded
    return as_array(np.where((lost != 0) & np.isfinite(lost), total + lost, total)).as_scalar(float)
