"""The table of ATen operators.

A lowering takes all the arguments of its operator's schema by position, less those that choose a dtype, a
layout or a device. Its results are then cast to the dtypes that PyTorch gives them.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

#: What is done to the arguments first: "result" casts tensors and numbers to the dtype in which the result is
#: computed, "first" does that to the first alone, and "common" promotes the two sides of a comparison or a
#: remainder, where a number is rounded to a narrow float as a tensor would be.
Promotion = Literal["result", "first", "common", None]


class Lowering(NamedTuple):
    function: Callable[..., Any]
    promotion: Promotion
    results: int | None  # how many of a tuple it gives, if not all
    applies: Callable[..., bool] | None  # to the same arguments, with PyTorch's stand-ins for tensors


LOWERINGS: dict[str, Lowering] = {}


def lowers(
    names: str,
    promotion: Promotion = None,
    results: int | None = None,
    applies: Callable[..., bool] | None = None,
) -> Callable[[Function], Function]:
    """Each name is an operator with its overload, which may be left out if it is `default`."""

    def register(function: Function) -> Function:
        for name in names.split():
            LOWERINGS[name if "." in name else f"{name}.default"] = Lowering(
                function, promotion, results, applies
            )
        return function

    return register
