"""The table of algorithms, and the `for` that they are written with."""

import inspect
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from types import CellType
from typing import Any

from workbench.frontends.control.looping import Looping
from workbench.frontends.control.sequences import Counted
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.nested import leaves_of, map_nested
from workbench.frontends.numpy.masked import Masked, packed
from workbench.frontends.tracing.dispatch import PASS, Function, Lowering
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import as_array

#: Each takes its function's arguments, and answers `PASS` where the library serves better.
ALGORITHMS: dict[Any, Function] = {}


def algorithm_for(*functions: Any) -> Callable[[Lowering], Lowering]:
    def register(algorithm: Lowering) -> Lowering:
        ALGORITHMS.update(dict.fromkeys(functions, algorithm))
        return algorithm

    return register


def written_out(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """The result of a call of one of `ALGORITHMS`, or `PASS`."""
    algorithm = ALGORITHMS[function]
    is_wanted = (
        current().regions.open and not current().differentiating
    )  # a library's call has a shorter rule
    if not is_wanted and not any(type(leaf) is Varying for leaf in leaves_of((args, kwargs))):
        return PASS
    try:
        inspect.signature(algorithm).bind(*args, **kwargs)
    except TypeError:
        return PASS
    args, kwargs = map_nested(lambda x: packed(x) if type(x) is Masked else x, (tuple(args), dict(kwargs)))
    return algorithm(*args, **kwargs)


def array_of(operand: Any) -> Any:
    return operand if type(operand) is Varying else as_array(operand)


def each(name: Hashable, start: Any, stop: Any, step: int = 1) -> Iterator[Any]:
    """A `for` that is traced as the user's are. Its body may change nothing but the contents of arrays."""
    site = name, *(bound if type(bound) is int else None for bound in (start, stop))
    return Looping(site, {"done": CellType(False)}, "done", (), ()).steps(Counted(start, stop, step))
