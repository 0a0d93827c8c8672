"""The table of ATen operators.

A lowering takes all the arguments of its operator's schema by position, less those that choose a dtype, a
layout or a device. Its results are then cast to the dtypes that PyTorch gives them.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

#: How the arguments are cast before a lowering gets them. A narrow float is then widened to float32.
#:   "result"   every tensor and number, to the dtype of the result
#:   "scaling"  the same, but a second operand of one element is not rounded to a narrow float on the way
#:   "first"    only the first argument, to the dtype of the result
#:   "common"   both sides of a comparison, to the dtype that they promote to
Promotion = Literal["result", "scaling", "first", "common", None]


class Lowering(NamedTuple):
    function: Callable[..., Any]
    promotion: Promotion
    results: int | None  # how many of the operator's results it computes, if not all
    applies: Callable[..., bool] | None  # given the same arguments as fake tensors; if false, PyTorch runs it
    indices: tuple[int, ...]  # the positions of the integer arguments that may be run-time values


LOWERINGS: dict[str, Lowering] = {}


def lowers(
    names: str,
    promotion: Promotion = None,
    results: int | None = None,
    applies: Callable[..., bool] | None = None,
    indices: tuple[int, ...] = (),
) -> Callable[[Function], Function]:
    """Each name is an operator with its overload, which may be left out if it is `default`."""

    def register(function: Function) -> Function:
        for name in names.split():
            LOWERINGS[name if "." in name else f"{name}.default"] = Lowering(
                function, promotion, results, applies, indices
            )
        return function

    return register
