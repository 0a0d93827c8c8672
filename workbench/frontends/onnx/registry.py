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
    """`known` names the parameters that give shapes, axes or options, and `also` the attributes in `**`."""

    def register(function: Function) -> Function:
        parameters = (*inspect.signature(function).parameters, *also.split())
        positions = frozenset(map(parameters.index, known.split()))
        OPERATORS[name] = Operator(function, parameters, positions, choices)
        return function

    return register


def integers(values: Any) -> list[int]:
    """A known input, or the attribute that older opsets have in its place."""
    return [] if values is None else [int(value) for value in np.ravel(values)]
