"""Calls NumPy or SciPy between kernels."""

import importlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from workbench.ir.dtypes import Array, TensorType
from workbench.ir.executable import HostStep, Operand

# Given NaNs, these may return the dtype of the data where they otherwise return float64.
_QUANTILES = ("numpy.quantile", "numpy.percentile", "numpy.nanquantile", "numpy.nanpercentile")

# They only read, but would first copy a read-only operand, as ours are.
_COPY_WHAT_IS_READ_ONLY = ("numpy.argmax", "numpy.argmin")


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
    """A function of the step's operands, followed by its results. Small arrays feel each
    microsecond of it.
    """
    function, count, keywords = resolve(step.function), len(step.operands), dict(step.keywords)
    rest = step.arguments[count:]
    if step.arguments[:count] == tuple(map(Operand, range(count))) and not _has_operand(
        (*rest, *keywords.values())
    ):

        def apply(views: Sequence[Array], **out: Array) -> Any:
            return function(*views[:count], *rest, **keywords, **out)
    else:

        def apply(views: Sequence[Array], **out: Array) -> Any:
            filled = {name: fill_operands(value, views) for name, value in keywords.items()}
            return function(*fill_operands(step.arguments, views), **filled, **out)

    @np.errstate(all="ignore")
    def call(*views: Array) -> None:
        if step.accepts_out:
            apply(views, out=views[-1])
            return
        if step.function in _COPY_WHAT_IS_READ_ONLY:
            with suppress(ValueError):  # the caller's own array is read-only
                views[0].setflags(write=True)
        returned, result = apply(views), views[-1]
        is_single = type(returned) not in (tuple, list) and len(views) == count + 1
        if is_single and getattr(returned, "dtype", None) is result.dtype and returned.shape == result.shape:
            result[...] = returned
        else:
            _store(step.function, returned, views[count:])

    return call


def _has_operand(argument: Any) -> bool:
    return isinstance(argument, Operand) or (isinstance(argument, tuple) and any(map(_has_operand, argument)))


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
