"""The table of operators.

An operator is a function. It takes the node's inputs by position, with None for one that is left out, and
the node's attributes by keyword. If it has the parameters `opset` or `outputs`, it also gets the version of
its definition and the number of the node's outputs.
"""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from workbench.frontends.layers.tensors import int_of

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Operator:
    function: Callable[..., Any]
    parameters: tuple[str, ...]
    known: frozenset[int]  # the inputs whose values must be known while tracing
    choices: Mapping[str, Collection[Any]]  # of the attributes that are supported only in part


OPERATORS: dict[str, Operator] = {}


def operator(
    name: str, known: str = "", also: str = "", **choices: Collection[Any]
) -> Callable[[Function], Function]:
    """Register a function as the ONNX operator `name`.

    known: the inputs whose values it needs while tracing, such as shapes and axes.
    also: the attributes that it takes through `**`.
    choices: for an attribute that is supported only in part, the values that are.
    """

    def register(function: Function) -> Function:
        parameters = (*inspect.signature(function).parameters, *also.split())
        positions = frozenset(map(parameters.index, known.split()))
        OPERATORS[name] = Operator(function, parameters, positions, choices)
        return function

    return register


def integers(values: Any) -> list[int]:
    """An input or attribute that lists integers, such as `axes`. One that is left out is empty."""
    return [] if values is None else [int_of(value) for value in np.ravel(values)]
