"""Calls NumPy or SciPy between kernels."""

import importlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from workbench.ir.dtypes import Array, TensorType
from workbench.ir.executable import HostStep, Operand

# Given NaNs, these may return the dtype of the data where they otherwise return float64.
_QUANTILES = ("numpy.quantile", "numpy.percentile", "numpy.nanquantile", "numpy.nanpercentile")


def resolve(name: str) -> Callable[..., Any]:
    """The function with a dotted name, such as `numpy.linalg.solve` or `numpy.add.reduceat`."""
    library, *path = name.split(".")
    if library not in ("numpy", "scipy") or not path or any(part.startswith("_") for part in path):
        raise ValueError(f"a host call must name a public function of NumPy or SciPy, not {name!r}")
    found: Any = importlib.import_module(library)
    for part in path:
        found = getattr(found, part, None)
        # Their modules import others, which must not be reachable this way.
        if isinstance(found, type(np)) and found.__name__.partition(".")[0] != library:
            found = None
    if not callable(found):
        raise ValueError(f"there is no function {name!r}")
    return found  # type: ignore[no-any-return]


def fill_operands(argument: Any, views: Sequence[Array]) -> Any:
    if isinstance(argument, Operand):
        return views[argument.position]
    if isinstance(argument, tuple):
        return tuple(fill_operands(item, views) for item in argument)
    return argument


def host_call(step: HostStep) -> Callable[..., None]:
    """A function of the step's operands, followed by its results."""
    function = resolve(step.function)
    operand_count = len(step.operands)

    @np.errstate(all="ignore")
    def call(*views: Array) -> None:
        arguments = fill_operands(step.arguments, views)
        keywords = {name: fill_operands(value, views) for name, value in step.keywords}
        if step.accepts_out:
            function(*arguments, **keywords, out=views[-1])
        else:
            _store(step.function, function(*arguments, **keywords), views[operand_count:])

    return call


def _fits(name: str, given: TensorType, planned: TensorType) -> bool:
    is_narrower = name in _QUANTILES and given.dtype.kind == "f" and planned.dtype == np.float64
    return given.shape == planned.shape and (given.dtype == planned.dtype or is_narrower)


def _store(name: str, returned: Any, results: Sequence[Array]) -> None:
    values = [np.asarray(value) for value in (returned if isinstance(returned, tuple | list) else [returned])]
    given, planned = ([TensorType(item.shape, item.dtype) for item in items] for items in (values, results))
    if len(given) != len(planned) or not all(map(partial(_fits, name), given, planned)):
        raise ValueError(
            f"{name} returned {', '.join(map(str, given))} where {', '.join(map(str, planned))} was planned"
        )
    for value, result in zip(values, results, strict=True):
        result[...] = value
