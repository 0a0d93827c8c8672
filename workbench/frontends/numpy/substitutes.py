"""Stand-ins for the functions, types and objects that NumPy's dispatch protocols never see.

Importing this module registers every lowering.
"""

from __future__ import annotations

import builtins
import cmath
import math
import operator
import sys
from collections.abc import Hashable
from functools import cache, partial
from typing import Any

import numpy as np

from workbench.frontends.nested import map_nested

# Importing these registers their lowerings.
from workbench.frontends.numpy import (  # noqa: F401
    calculus,
    counting,
    creation,
    filters,
    folds,
    joining,
    moments,
    operators,
    products,
    reductions,
    remapping,
    selection,
    writing,
)
from workbench.frontends.numpy.builtin_sum import IS_COMPENSATED, compensated_sum
from workbench.frontends.numpy.complex_numbers import composed
from workbench.frontends.numpy.host import call_now
from workbench.frontends.numpy.masked import Masked
from workbench.frontends.numpy.purity import is_pure
from workbench.frontends.numpy.python_numbers import as_double, call_math, choose
from workbench.frontends.numpy.special import register_special
from workbench.frontends.tracing.dispatch import (
    LOWERINGS,
    PASS,
    Function,
    call,
    guarded,
    lowers,
    name_of,
    under_control,
)
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.recording import ACTIVE, current
from workbench.frontends.tracing.scalars import Scalar, compute, is_host_scalar
from workbench.frontends.tracing.traced import Traced, holds_traced
from workbench.frontends.tracing.tracer import Tracer, as_array, static
from workbench.ir.dtypes import SHORT_NAMES

_SCALAR_TYPES = frozenset({*(dtype.type for dtype in SHORT_NAMES), np.complex64, np.complex128, np.longlong})


def original(item: Any) -> Any:
    """The inverse of `substitute`. Anything else is returned as it is."""
    return item.__wrapped__ if type(item) in (_Function, _StandInType, _Indexable) else item


def _invoke(function: Function, handler: Function, args: Any, kwargs: Any) -> Any:
    if not ACTIVE.stack:  # the stand-in outlived its trace
        return function(*args, **kwargs)
    if handler not in (_choose, _look_up, _length, _sum):  # their arguments must not be copied
        args, kwargs = map_nested(original, args), map_nested(original, kwargs) if kwargs else kwargs
    if handler is not _call_numpy and current().keeps_control:
        stand_in = _Function(function, handler)
        if (result := guarded(under_control, stand_in, args, kwargs)) is not PASS:
            return result
    return handler(function, *args, **kwargs)


def _call_numpy(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    if type(kwargs.get("like")) is Tracer:  # it asks for NumPy's own kind of array
        del kwargs["like"]
    if function in creation.CREATORS or holds_traced((args, kwargs)):
        result = call(function, *args, **kwargs)
        return current().for_user(result) if function in (np.shape, np.size) else result
    if not is_pure(function):
        current().fail(f"`{name_of(function)}` cannot be compiled")
    return guarded(call_now, function, args, kwargs)


class _Function:
    __slots__ = ("__wrapped__", "_handler")

    def __init__(self, function: Function, handler: Function) -> None:
        self.__wrapped__ = function
        self._handler = handler

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return _invoke(self.__wrapped__, self._handler, args, kwargs)

    def __getattr__(self, name: str) -> Any:
        found = getattr(self.__wrapped__, name)
        is_method = isinstance(getattr(found, "__self__", None), np.ufunc)
        return _stand_in(found, _call_numpy) if is_method else found

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self.__wrapped__)

    def __eq__(self, other: object) -> bool:
        return bool(self.__wrapped__ == original(other))

    def __hash__(self) -> int:
        return hash(self.__wrapped__)

    def __repr__(self) -> str:
        return repr(self.__wrapped__)


class _StandInType(type):
    """Its instances are classes that pass for another in calls, `isinstance`, `==` and as a dtype."""

    __wrapped__: Any
    _handler: Any

    def __call__(cls, /, *args: Any, **kwargs: Any) -> Any:
        return _invoke(cls.__wrapped__, cls._handler, args, kwargs)

    def __instancecheck__(cls, instance: Any) -> bool:
        if type(instance) is NumPyOrPythonNumber:
            instance.concrete()
        return isinstance(instance, cls.__wrapped__)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return issubclass(original(subclass), cls.__wrapped__)

    def __getattr__(cls, name: str) -> Any:
        if name == "dtype" and cls.__wrapped__ not in (np.ndarray, type):
            return np.dtype(cls.__wrapped__)
        if name.startswith("__array"):  # NumPy would take the class for an array
            raise AttributeError(name)
        return getattr(cls.__wrapped__, name)

    def __getitem__(cls, parameters: Any) -> Any:
        return cls.__wrapped__[parameters]

    def __eq__(cls, other: object) -> bool:
        return bool(cls.__wrapped__ == original(other))

    def __hash__(cls) -> int:
        return hash(cls.__wrapped__)

    def __repr__(cls) -> str:
        return repr(cls.__wrapped__)


class _Indexable:
    """`numpy.mgrid` and its like."""

    __slots__ = ("__wrapped__", "_lookup")

    def __init__(self, wrapped: Any, lookup: Function) -> None:
        self.__wrapped__ = wrapped
        self._lookup = lookup

    def __getitem__(self, key: Any) -> Any:
        return guarded(self._lookup, key) if ACTIVE.stack else self.__wrapped__[key]


@cache
def _stand_in(item: Any, handler: Function) -> Any:
    if not isinstance(item, type):
        return _Function(item, handler)
    members = {"__wrapped__": item, "_handler": staticmethod(handler), "__module__": item.__module__}
    return _StandInType(item.__name__, (), members)


def _convert_to_numpy(kind: type, /, *args: Any) -> Any:
    if len(args) == 1 and type(args[0]) is Scalar:
        return compute(kind, *args)
    if not holds_traced(args):
        return guarded(call_now, kind, args, {})
    converted = call(np.asarray, *args, dtype=kind)
    return converted if converted.ndim else converted[()]


def _convert_to_complex(kind: type, /, *args: Any, **kwargs: Any) -> Any:
    if kwargs or not holds_traced(args) or not current().may_depart_from_release():
        return kind(*args, **kwargs)
    if all(map(is_host_scalar, args)):
        return compute(kind, *args)
    parts = [guarded(as_array, each) for each in args]
    if any(part.shape for part in parts) or (
        len(parts) > 1 and any(part.dtype.kind == "c" for part in parts)
    ):
        return kind(*args)
    whole = parts[0].astype(kind) if len(parts) == 1 else composed(*(part.astype(float) for part in parts))
    return whole.as_scalar(kind)


def _complex_exponential(function: Function, z: Any, /) -> Any:
    if type(z) is not Tracer or z.shape or not current().may_depart_from_release():
        return compute(function, z) if type(z) is Scalar else function(z)
    result = call(np.exp, z.astype(complex))
    current().retreat_if(np.logical_not(np.isfinite(result)).read(), "`cmath.exp` may raise")
    return result.as_scalar(complex)


def _convert_to_python(kind: type, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 1 and not kwargs and type(args[0]) is Scalar:
        return compute(kind, *args)
    if len(args) != 1 or kwargs or type(args[0]) is not Tracer or args[0].known(pin=False) is not None:
        return kind(*args, **kwargs)
    (number,) = args
    if kind is int and not number.shape and np.can_cast(number.dtype, np.int64):
        return number.astype(np.int64).as_scalar(int)
    return guarded(as_double, number).as_scalar(float) if kind is float else kind(number)


def _type_of(kind: type, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 1:
        return kind(*args, **kwargs)
    if type(args[0]) is NumPyOrPythonNumber:
        args[0].concrete()
    found = args[0].__class__ if isinstance(args[0], Traced) else type(args[0])
    return substitute(found) or found


def _choose(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 1 and not kwargs:
        items = tuple(args[0])
        args = items if len(items) > 1 else (items,)
    if kwargs or len(args) < 2 or not any(isinstance(argument, Traced) for argument in args):
        return function(*args, **kwargs)
    return guarded(choose, function, *args)


def _look_up(function: Function, /, item: Any, name: str, *default: Any) -> Any:
    """`hasattr` and `getattr`, which must not find more on an abstract value than the real one has."""
    if type(item) is NumPyOrPythonNumber:
        item.concrete()
    is_missing = isinstance(item, Traced) and not hasattr(item.__class__, name)
    found = function(item.__class__ if is_missing else item, name, *default)
    return current().for_user(found) if isinstance(item, Traced) else found


def _length(function: Function, item: Any, /) -> Any:
    has_rows = type(item) is Masked or (type(item) is Tracer and item.ndim)
    return current().for_user(item.shape[0]) if has_rows else function(item)


def _sum(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    return compensated_sum(*args, **kwargs)


def _call_math(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not holds_traced((args, kwargs)):
        return function(*args, **kwargs)
    return function(*static(args), **static(kwargs)) if kwargs else guarded(call_math, function, *args)


def _describe_types(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    """For functions that look at nothing but the types of their arguments."""

    def sample(item: Any) -> Any:
        if not issubclass(type(item), Traced):
            return item
        if type(item) is NumPyOrPythonNumber:
            item.concrete()
        return np.ones((1,) * item.ndim, item.dtype) if item.__class__ is np.ndarray else item.__class__(1)

    return function(*map_nested(sample, args), **map_nested(sample, kwargs))


def _errstate(kind: type, /, **settings: Any) -> Any:
    if not set(settings.values()) <= {"ignore", "warn", None}:
        current().fail("compiled code does not report floating-point errors")
    return kind(**settings)


class _Namespace:
    """What `x.__array_namespace__()` gives."""

    def __init__(self, module: Any) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._module, name)
        if name in ("linalg", "fft"):
            return _Namespace(found)
        stand_in = substitute(found)
        if stand_in is None and (
            isinstance(found, type(np)) or (callable(found) and not isinstance(found, type))
        ):
            current().fail(f"`{name}` cannot be compiled")
        return found if stand_in is None else stand_in


@lowers(np.ndarray.__array_namespace__)
def _array_namespace(array: Any, *, api_version: Any = None) -> _Namespace:
    return _Namespace(np.empty(0).__array_namespace__(api_version=api_version))


def _joined(join: Any, key: Any) -> Any:
    """`numpy.r_[key]` or `numpy.c_[key]`."""
    parts: Any = key if isinstance(key, tuple) else (key,)
    if not any(isinstance(part, Traced) and type(part) is not Scalar for part in parts):
        return call_now(join.__getitem__, [key], {})
    if any(isinstance(part, str) for part in parts):
        current().fail("`r_` and `c_` cannot be compiled with a string")
    parts = [as_array(np.r_[static(part)]) if type(part) is slice else part for part in parts]
    dtype = _describe_types(
        np.result_type, *(x if is_host_scalar(x) or isinstance(x, Traced) else as_array(x) for x in parts)
    )
    arrays = [call(np.array, part, dtype, ndmin=1) for part in parts]
    return call(np.concatenate if join is np.r_ else np.column_stack, arrays)


_TYPE_QUERIES = (
    np.result_type,
    np.can_cast,
    np.isscalar,
    np.issubdtype,
    np.isdtype,
    np.promote_types,
    np.iterable,
)
for _query in (np.result_type, np.can_cast):
    lowers(_query)(partial(_describe_types, _query))

_FIXED: dict[int, Any] = {
    id(item): stand_in
    for item, stand_in in [
        *((kind, _stand_in(kind, _convert_to_numpy)) for kind in _SCALAR_TYPES),
        *((kind, _stand_in(kind, _convert_to_python)) for kind in (int, float)),
        (complex, _stand_in(complex, _convert_to_complex)),
        (cmath.exp, _stand_in(cmath.exp, _complex_exponential)),
        *((query, _stand_in(query, _describe_types)) for query in (*_TYPE_QUERIES, np.finfo, np.iinfo)),
        *((function, _stand_in(function, _choose)) for function in (builtins.min, builtins.max)),
        *(
            (item, _stand_in(item, _call_math))
            for item in vars(math).values()
            if type(item) is type(math.sqrt)
        ),
        *((function, _stand_in(function, _look_up)) for function in (hasattr, getattr)),
        (len, _stand_in(len, _length)),
        *([(sum, _stand_in(sum, _sum))] if IS_COMPENSATED else []),
        (issubclass, _stand_in(issubclass, operator.call)),
        (type, _stand_in(type, _type_of)),
        (np.ndarray, _stand_in(np.ndarray, _call_numpy)),
        (np.errstate, _stand_in(np.errstate, _errstate)),
        (np.mgrid, _Indexable(np.mgrid, partial(creation.grid, sparse=False))),
        (np.ogrid, _Indexable(np.ogrid, partial(creation.grid, sparse=True))),
        *((join, _Indexable(join, partial(_joined, join))) for join in (np.r_, np.c_)),
    ]
}


def substitute(item: Any) -> Any | None:
    """What traced code must get in place of a library's function, type or object, or else None."""
    if id(item) in _FIXED:
        return _FIXED[id(item)]
    if isinstance(item, Traced) or original(item) is not item or not callable(item):
        return None
    library = str(getattr(item, "__module__", "")).partition(".")[0]
    if (library == "scipy" or isinstance(item, np.ufunc)) and "scipy.special" in sys.modules:
        register_special(sys.modules["scipy.special"])
    is_lowered = library in ("numpy", "scipy") and isinstance(item, Hashable) and item in LOWERINGS
    return _stand_in(item, _call_numpy) if is_lowered or is_pure(item) else None
