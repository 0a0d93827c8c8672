"""Says which functions and classes a trace may use as they are, and which it may not use at all.

All other Python code is copied into the sandbox. All other compiled code is refused.
"""

import builtins
import collections
import copy
import enum
import functools
import inspect
import os
import sys
import types
from typing import Any

import numpy as np

#: Their functions depend on nothing but their arguments, and change nothing else.
_PURE = {"numpy", "ml_dtypes", "math", "cmath", "operator", "_operator", "itertools", "_bisect", "typing"}

#: Never copied: their Python code rests on state or compiled code, so a copy would fail obscurely.
_FOREIGN = {
    "numpy",
    "scipy",
    "pandas",
    "torch",
    "jax",
    "cupy",
    "matplotlib",
    "uarray",
    "xarray",
    "dask",
    "tqdm",
}

#: The parts of the standard library that are copied like the user's own code. The rest is foreign.
_COPIED = {
    *("abc", "builtins", "collections", "contextlib", "dataclasses", "enum", "functools", "numbers"),
    *("argparse", "reprlib", "types", "typing", "_collections_abc"),
}

_IMPURE_NUMPY_MODULES = ("numpy.random", "numpy.ma", "numpy.ctypeslib", "numpy.testing", "numpy.lib.format")

_IMPURE_NUMPY_NAMES = {
    *("load", "loadtxt", "genfromtxt", "fromfile", "fromregex", "memmap", "DataSource", "NpzFile"),
    *("save", "savez", "savez_compressed", "savetxt", "info", "show", "show_config", "show_runtime"),
    *("seterr", "geterr", "seterrcall", "geterrcall", "setbufsize", "getbufsize", "datetime64"),
    *("set_printoptions", "get_printoptions", "printoptions", "set_default_printstyle"),
}

_IMPURE_BUILTINS = {
    *("print", "input", "open", "breakpoint", "eval", "exec", "compile", "globals", "dir", "id"),
    *("__import__", "__build_class__"),
}

_PURE_OTHERS = (
    copy.copy,
    copy.deepcopy,
    functools.reduce,
    functools.partial,
    collections.OrderedDict,
    collections.defaultdict,
    collections.deque,
    types.SimpleNamespace,
    types.GenericAlias,
    types.UnionType,
)

#: Instances of these never change, and hold nothing of the user's.
_STATELESS_TYPES = {
    *map(type, (np.mgrid, np.ogrid, np.r_, np.c_, np.s_, np._NoValue)),
    type(vars(collections.namedtuple("Pair", "first second"))["first"]),
    type(sys.float_info),
    np.finfo,
    np.iinfo,
}

DISPATCHER = type(np.concatenate)

_STANDARD_FOLDER = os.path.dirname(inspect.__file__)

_ERRSTATE_WRAPPER = np.errstate()(len).__code__

_PLAIN_TYPES = {type(None), type(...), type(NotImplemented), bool, int, float, complex, str, bytes, range}


def is_plain(value: Any) -> bool:
    """Whether `value` is immutable data all the way down."""
    kind = type(value)
    if kind is slice:
        return is_plain((value.start, value.stop, value.step))
    if kind is tuple or kind is frozenset:
        return all(map(is_plain, value))
    if issubclass(kind, np.generic):
        return value.dtype.type is kind and not issubclass(kind, np.void)
    return kind in _PLAIN_TYPES or issubclass(kind, np.dtype)


def home_of(value: Any) -> str:
    """The module whose code a function or class is. `functools.wraps` cannot disguise it."""
    if type(value) is types.FunctionType:
        return str(value.__globals__.get("__name__"))
    return str(getattr(value, "__module__", None))


def is_pure_module(name: str) -> bool:
    return name.partition(".")[0] in _PURE and not f"{name}.".startswith(
        tuple(f"{module}." for module in _IMPURE_NUMPY_MODULES)
    )


def is_standard(value: Any) -> bool:
    """Whether it is the standard library's, and not from a `wave.py` of the user's."""
    library = home_of(value).partition(".")[0]
    if library not in sys.stdlib_module_names or library not in sys.modules:
        return False
    return str(getattr(sys.modules[library], "__file__", _STANDARD_FOLDER)).startswith(_STANDARD_FOLDER)


def is_foreign(value: Any) -> bool:
    library = home_of(value).partition(".")[0]
    return library in _FOREIGN or (library not in _COPIED and is_standard(value))


def is_annotation(value: Any) -> bool:
    kind = type(value)
    is_from_typing = kind.__module__ == "typing" and not issubclass(kind, type)
    return is_from_typing or kind in (types.GenericAlias, types.UnionType)


def may_be_numpys(value: Any) -> bool:
    """Whether `value` could be a library's own function or class, whose attributes are safe to read.

    A user's wrapper is not, even if `functools.wraps` gave it the name and module of one.
    """
    maker = value if type(value) is types.FunctionType else type(value)
    return not is_annotation(value) and (is_foreign(maker) or maker in (type, types.BuiltinFunctionType))


def is_trusted(value: Any) -> bool:
    """Whether a trace may use `value` without copying it, given a guard that it is still the same object."""
    kind = type(value)
    if kind in _STATELESS_TYPES or is_annotation(value) or any(value is pure for pure in _PURE_OTHERS):
        return True
    if kind is np.ufunc:
        # `np.frompyfunc` makes a ufunc over objects alone, which calls the user's code.
        return not value.types or any("O" not in signature for signature in value.types)
    if kind in (types.MethodDescriptorType, types.WrapperDescriptorType, types.ClassMethodDescriptorType):
        return is_trusted(value.__objclass__)
    if kind is types.BuiltinFunctionType and isinstance(value.__self__, type):
        return is_trusted(value.__self__)
    if issubclass(kind, enum.Enum):
        return _is_plain_enum(kind)
    if issubclass(kind, enum.EnumType):
        return _is_plain_enum(value)
    if kind in (types.BuiltinFunctionType, types.FunctionType, DISPATCHER) or issubclass(kind, type):
        return _is_pure_callable(value)
    return False


def _is_pure_callable(value: Any) -> bool:
    home, name = home_of(value), value.__name__
    if type(value) is types.FunctionType and home_of(getattr(value, "__wrapped__", value)) != home:
        return False  # a library's decorator around the user's function
    if home == "builtins":
        return vars(builtins).get(name) is value and name not in _IMPURE_BUILTINS
    return is_pure_module(home) and not (home.startswith("numpy") and name in _IMPURE_NUMPY_NAMES)


def _is_plain_enum(kind: Any) -> bool:
    """An enumeration of plain values, with no code of the user's that could read something unseen."""
    members = kind.__members__

    def is_machinery(name: str, member: Any) -> bool:
        is_users_code = type(member) is types.FunctionType and home_of(member) != "enum"
        return name in members or (name[0] == name[-1] == "_" and not is_users_code)

    own = [base for base in kind.__mro__ if base.__module__ not in ("enum", "builtins")]
    holders = (*own, *members.values())
    return all(is_machinery(*entry) for holder in holders for entry in vars(holder).items()) and all(
        is_plain(member.value) for member in members.values()
    )


def quietly_wrapped(function: types.FunctionType) -> Any | None:
    """The function under an `@np.errstate(...)` that only hides or shows warnings, or else None."""
    if function.__code__ is not _ERRSTATE_WRAPPER:
        return None
    captured = inspect.getclosurevars(function).nonlocals
    settings = {
        getattr(captured["self"], f"_{name}") for name in ("all", "divide", "over", "under", "invalid")
    }
    return captured["func"] if settings <= {"ignore", "warn", None} else None
