"""The Python values of an exported call, as JSON: data, and the functions that may be applied to it.

A function is stored by a name from the tables here. Files keep those names for ever, so when a function
moves, its name stays and its home changes.
"""

import cmath
import collections
import dataclasses
import functools
import math
import operator
import pkgutil
from collections.abc import Callable, Hashable
from types import BuiltinMethodType, MethodType
from typing import Any

import ml_dtypes
import numpy as np
from numpy.lib.array_utils import byte_bounds

from workbench.frontends.tracing.scalar_arithmetic import ScalarArithmetic
from workbench.ir.dtypes import dtype_named
from workbench.ir.polynomial import Derived, Size, Symbol

_LIBRARIES = {"operator": operator, "math": math, "cmath": cmath, "numpy": np, "ml_dtypes": ml_dtypes}
_BUILTINS = (
    "abs bool complex dict divmod float frozenset getattr int list max min pow repr round set slice str tuple"
)

_OURS = {
    "whole": "tracing.results:Whole",
    "number": "tracing.results:Number",
    "either": "tracing.results:Either",
    "transposed": "tracing.results:Transposed",
    "view": "tracing.results:View",
    "run-time view": "tracing.results:RunTimeView",
    "scalar arithmetic": "tracing.scalar_arithmetic:restored",
    "between": "tracing.scalars:_between",
    "complex": "tracing.scalars:complex_of",
    "size": "tracing.run_time_sizes:_evaluated",
    "start and length": "tracing.run_time_views:_start_and_length",
    "trimmed": "tracing.traced:trimmed",
    "sum": "numpy.builtin_sum:_sum_from",
    "has shortcut": "numpy.powers:_has_shortcut",
    "varying view": "lengths.varying:_real_view",
    "if present": "control.uncertain:_if_present",
    "number form": "control.forms:Number",
    "list": "control.lists.results:_list",
    "list of numbers": "control.lists.results:_numbers",
    "list of arrays": "control.lists.results:_arrays",
    "list of tuples": "control.lists.results:_tuples",
    "list of lists": "control.lists.results:_rows",
    "from pairs": "capture.results:_from_pairs",
    "instance": "capture.results:_instance",
    "items": "capture.containers:_items",
}
_HOMES = {
    **{name: f"workbench.frontends.{home}" for name, home in _OURS.items()},
    **{f"builtins.{name}": f"builtins:{name}" for name in _BUILTINS.split()},
    "item": "numpy:generic.item",
    "scalar bytes": "numpy:generic.tobytes",
    "array bytes": "numpy:ndarray.tobytes",
    "conjugate": "builtins:complex.conjugate",
    "namespace": "types:SimpleNamespace",
    "ordered dict": "collections:OrderedDict",
}
_CONTAINERS = {kind.__name__: kind for kind in (tuple, list, set, frozenset)}


class NotPortable(Exception):
    """Its argument is a value that only the user's own code could make again."""


def _named(name: str) -> Any:
    library, _, member = name.partition(".")
    return (
        getattr(_LIBRARIES[library], member) if library in _LIBRARIES else pkgutil.resolve_name(_HOMES[name])
    )


@functools.cache
def _names() -> dict[Any, str]:
    public = (
        f"{library}.{member}"
        for library, module in _LIBRARIES.items()
        for member, value in vars(module).items()
        if callable(value) and not member.startswith("_")
    )
    return {_named(name): name for name in (*public, *_HOMES)}


def encode(value: Any, keep: Callable[[bytes], str]) -> Any:
    """JSON data. `keep` stores the bytes of an array elsewhere, and gives their name."""

    def each(*items: Any) -> list[Any]:
        return [encode(item, keep) for item in items]

    kind = type(value)
    if value is None or kind in (bool, int, str):
        return value
    if kind in _CONTAINERS.values():
        return [kind.__name__, *each(*value)]
    match value:
        case np.ndarray() if not value.dtype.hasobject:
            start, content = _laid_out(value)
            return ["array", keep(content), start, *each(value.shape, value.dtype, value.strides)]
        case np.generic():
            return ["scalar", *each(value.tobytes(), value.dtype)]
        case np.dtype():
            return ["dtype", value.name if value.isnative else value.str]
        case float():
            return ["float", value.hex()]
        case complex():
            return ["call", *each(complex, value.real, value.imag)]
        case bytes():
            return ["bytes", value.hex()]
        case dict() if kind is dict:
            return ["dict", *each(*value.items())]
        case slice():
            return ["call", *each(slice, value.start, value.stop, value.step)]
        case functools.partial():
            return ["partial", *each(value.func, value.args, value.keywords)]
        case ScalarArithmetic():
            return ["call", *each(*value.exported())]
        case Size():
            return ["size", *each(*value.terms.items())]
        case Symbol():
            return ["symbol", value.number, value.position]
        case Derived():
            return ["derived", *each(value.number, value.operation, value.operands)]
    if callable(value) and isinstance(value, Hashable) and value in _names():
        return ["named", _names()[value]]
    if isinstance(value, type) and value.__bases__ == (tuple,) and hasattr(value, "_fields"):
        return ["named tuple", value.__name__, *value._fields]
    if isinstance(value, MethodType | BuiltinMethodType) and not callable(value.__self__):
        return ["call", *each(getattr, value.__self__, value.__name__)]
    if kind in _names() and dataclasses.is_dataclass(kind):
        return ["call", *each(kind, *(getattr(value, field.name) for field in dataclasses.fields(kind)))]
    raise NotPortable(value)


def _laid_out(array: Any) -> tuple[int, bytes]:
    """The memory that an array spans, with zeros in its gaps, and the place of its first element."""
    if not array.size:
        return 0, b""
    low, high = byte_bounds(array)
    start, memory = array.ctypes.data - low, np.zeros(high - low, np.uint8)
    np.ndarray(array.shape, array.dtype, memory, start, array.strides)[...] = array
    return start, memory.tobytes()


class Decoder:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self._symbols: dict[int, Symbol] = {}

    def decode(self, data: Any) -> Any:
        if not isinstance(data, list):
            return data
        tag, *parts = data[0], *map(self.decode, data[1:])
        if tag in _CONTAINERS:
            return _CONTAINERS[tag](parts)
        match tag, *parts:
            case "array", name, start, shape, dtype, strides:
                return np.ndarray(
                    shape, dtype, np.frombuffer(self._read(name), np.uint8).copy(), start, strides
                )
            case "scalar", content, dtype:
                return np.frombuffer(content, dtype)[0]
            case "dtype", name:
                return dtype_named(name)
            case "float", text:
                return float.fromhex(text)
            case "bytes", text:
                return bytes.fromhex(text)
            case "dict", *pairs:
                return dict(pairs)
            case "partial", function, arguments, keywords:
                return functools.partial(function, *arguments, **keywords)
            case "size", *terms:
                return Size(None, dict(terms))  # type: ignore[arg-type]  # it is only ever evaluated
            case "symbol", number, position:
                return self._symbols.setdefault(number, Symbol(number, f"n{number}", 0, 0, 0, 0, position))
            case "derived", *fields:
                return Derived(*fields)
            case "named", name:
                return _named(name)
            case "named tuple", name, *fields:
                return collections.namedtuple(name, fields)
            case "call", function, *arguments:
                return function(*arguments)
        raise ValueError(f"{tag!r} is no kind of value")
