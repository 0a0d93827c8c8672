"""Calls that have no lowering: they run now if their arguments are known, and else between kernels."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from workbench.frontends.numpy.dispatch import Function, last_resort, lowers, name_of
from workbench.frontends.numpy.host_types import host_name, result_types
from workbench.frontends.numpy.purity import is_pure
from workbench.frontends.numpy.recording import Unsupported, current
from workbench.frontends.numpy.scalars import PYTHON_NUMBERS, Scalar
from workbench.frontends.numpy.traced import Traced, map_nested, traced_in
from workbench.frontends.numpy.tracer import Tracer, as_array, constant_array, new_array, new_result
from workbench.frontends.numpy.ufuncs import deliver
from workbench.ir.dtypes import SHORT_NAMES, Array, TensorType
from workbench.ir.executable import Operand


@lowers(last_resort)
def _call_unlowered(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any], reason: str) -> Any:
    values = list(traced_in((args, kwargs)))
    try:
        if all(type(value) in (Scalar, Tracer) for value in values):
            known = all(type(x) is not Tracer or x.known() is not None for x in values)
            if known and is_pure(function) and not _writes(function, args, kwargs):
                return call_now(function, args, kwargs)
            if name := host_name(function):
                return _call_between_kernels(name, function, args, dict(kwargs))
    except Unsupported as refusal:
        reason = str(refusal)
    return current().fail(reason)


def _writes(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
    return kwargs.get("out") is not None or (isinstance(function, np.ufunc) and len(args) > function.nin)


def call_now(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """Run a pure function on known values. The arrays that it returns become constants of the graph."""
    given: list[Array] = []

    def realize(item: Any) -> Any:
        value = item.concrete() if isinstance(item, Traced) else item
        if type(value) is np.ndarray:
            given.append(value)
        return value

    def abstract(item: Any) -> Any:
        if type(item) is Tracer or not isinstance(item, np.ndarray):
            return item
        if any(np.may_share_memory(item, other) for other in given):
            raise Unsupported(f"`{name_of(function)}` returns a view, and cannot be compiled")
        given.append(item)
        array = constant_array(item)
        array.writeable = item.flags.writeable
        return array

    args, kwargs = map_nested(realize, (tuple(args), dict(kwargs)))
    try:
        with np.errstate(all="ignore"):
            result = function(*args, **kwargs)
    except ValueError as error:
        if "read-only" in str(error):
            raise Unsupported(f"`{name_of(function)}` writes into an array, and cannot be compiled") from None
        raise
    return map_nested(abstract, result)


def _call_between_kernels(name: str, function: Function, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    out = kwargs.pop("out", None)
    if isinstance(function, np.ufunc) and len(args) > function.nin:
        args, out = args[: function.nin], tuple(args[function.nin :])
    operands: list[Tracer] = []

    def encode(item: Any) -> Any:
        if isinstance(item, list | tuple):
            return tuple(map(encode, item))
        if type(item) is Tracer and item.kind in PYTHON_NUMBERS:
            item = item.concrete(f"an argument of `{name_of(function)}`")
        elif type(item) is Scalar and item.__class__ in PYTHON_NUMBERS:
            item = item.concrete()  # as an operand it would no longer be weakly typed
        if item is None or type(item) in (*PYTHON_NUMBERS, str) or isinstance(item, np.dtype):
            return item
        if isinstance(item, type):
            return np.dtype(item)
        operands.append(as_array(item))
        return Operand(len(operands) - 1)

    arguments = encode(args)
    keywords = tuple((key, encode(value)) for key, value in kwargs.items())
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        sample = result_types(name, function, arguments, keywords, operands)
    several = isinstance(sample, tuple | list) and type(sample) is not TensorType
    types = list(sample) if several else [sample]
    if not all(type(t) is TensorType and (t.dtype in SHORT_NAMES or t.dtype.kind == "c") for t in types):
        raise Unsupported(f"the result of `{name_of(function)}` cannot be compiled")
    nodes = current().builder.host_call(name, [x.read() for x in operands], arguments, keywords, types)
    results = [(new_array if name == "numpy.where" else new_result)(node) for node in nodes]
    if not several:
        return deliver(results[0], out)
    if out is not None:
        raise Unsupported(f"`{name_of(function)}` cannot be compiled with `out`")
    return getattr(type(sample), "_make", type(sample))(results)
