"""Calls on the numbers that loops and branches produce: Python ints, and numbers of either of two types."""

import math
import operator
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.control import integers, large_integers
from workbench.frontends.control.algorithms import matrices, ordering, tallies  # noqa: F401 (they register)
from workbench.frontends.control.algorithms.registry import ALGORITHMS, written_out
from workbench.frontends.control.branching import choose, condition_of, truth
from workbench.frontends.control.kinds import kinds_of, number_node, scalar_of
from workbench.frontends.control.large_integers import LargeInt, is_large
from workbench.frontends.control.lists.arrays import call_with_lists
from workbench.frontends.control.lists.growing import GrowingList
from workbench.frontends.control.uncertain import Conflict, MaybeBound, MaybeNone, present
from workbench.frontends.nested import leaves_of, map_nested
from workbench.frontends.numpy.substitutes import original
from workbench.frontends.tracing.dispatch import PASS, Function, call, guarded, lowers, under_control
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.operands import promotion_type
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.traced import ARITHMETIC, COMPARISONS, holds_traced, python_operator
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.dtypes import FLOAT64, INT64

_COMPARISONS = {python_operator(name) for name in COMPARISONS}
_OPERATORS = _COMPARISONS | {python_operator(prefix + name) for name in ARITHMETIC for prefix in ("", "i")}
_PLAIN = {python_operator(f"i{name}"): python_operator(name) for name in ARITHMETIC}
_TO_INTEGER = {int: np.trunc, math.trunc: np.trunc, math.floor: np.floor, math.ceil: np.ceil, round: np.rint}
_TYPE_TESTS = (type, hasattr, getattr, issubclass, len)


@lowers(under_control)
def _first_look(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    real = original(function)
    for leaf in leaves_of(args):
        if type(leaf) in (Conflict, MaybeBound):
            leaf.concrete()
    kinds = set(map(type, leaves_of((args, kwargs))))
    if MaybeNone in kinds:
        return _again(function, present, args, kwargs)
    if GrowingList in kinds:
        return call_with_lists(function, args, kwargs)
    are_ints = not kwargs and all(is_large(each) or kinds_of(each) in ({int}, {bool}) for each in args)
    if (
        LargeInt in kinds or (are_ints and Tracer in kinds and any(map(is_large, args)))
    ) and real not in _TYPE_TESTS:
        return _on_large(function, args, kwargs, are_ints)
    if real is min or real is max:
        items = tuple(args[0]) if len(args) == 1 and type(args[0]) in (tuple, list) else args
        is_traced = any(type(item) in (Tracer, NumPyOrPythonNumber) for item in items)
        return _extreme(real, items) if is_traced and not kwargs and all(map(kinds_of, items)) else PASS
    either = next((x for x in leaves_of((args, kwargs)) if type(x) is NumPyOrPythonNumber), None)
    if either is not None and real not in _TYPE_TESTS:
        return _on_either(function, either, args, kwargs)
    if real in ALGORITHMS:
        return written_out(real, args, kwargs)
    if kwargs or not any(type(operand) is Tracer for operand in args):
        return PASS
    if are_ints:
        return args[0] + 0 if real in _TO_INTEGER and len(args) == 1 else integers.operate(real, args)
    if len(args) == 1 and real in _TO_INTEGER and kinds_of(args[0]):
        return _to_integer(real, args[0])
    return PASS


def convert(function: Any, *args: Any) -> Any:
    """A call of `bool`, `round` or `pow`. Python would ask the number itself, and take no traced answer."""
    if function is bool and len(args) == 1:
        return truth(args[0])
    if function in (round, pow) and any(
        type(x) in (Tracer, NumPyOrPythonNumber, MaybeNone, LargeInt) for x in args
    ):
        result = guarded(_first_look, function, args, {})
        return function(*args) if result is PASS else result
    return function(*args)


def _extreme(function: Any, items: Sequence[Any]) -> Any:
    """Python's `min` and `max`, which keep the first of two unless the second is better."""
    best, is_better = items[0], operator.lt if function is min else operator.gt
    for item in items[1:]:
        kinds = kinds_of(best) | kinds_of(item)
        kind = next(iter(kinds))
        if len(kinds) == 1 and np.dtype(kind).kind in "iu":  # ranges are known through these, unlike a choice
            name = "minimum" if function is min else "maximum"
            best = scalar_of(current().builder.apply(name, number_node(best), number_node(item)), kind)
        else:
            best = choose(condition_of(is_better(item, best)), lambda item=item: item, lambda best=best: best)  # type: ignore[misc]
    return best


def _to_integer(function: Any, number: Tracer) -> Any:
    recording, node = current(), number.read()
    builder = recording.builder
    if node.dtype.kind == "u" and node.dtype.itemsize == 8:
        return large_integers.from_bits(node)
    if node.dtype.kind not in "biu":
        node = builder.apply(_TO_INTEGER[function].__name__, builder.cast(node, FLOAT64))
        fits = builder.apply("less", builder.apply("absolute", node), recording.number(2.0**63, FLOAT64))
        recording.retreat_if(builder.apply("invert", fits), "a float does not convert to an int of 64 bits")
    return scalar_of(builder.cast(node, INT64), int)


def _again(function: Function, replace: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """The call, with each operand replaced."""
    given, named = map_nested(replace, (tuple(args), dict(kwargs)))
    if function in (round, pow):
        return convert(function, *given)
    is_direct = original(function) is not function or not holds_traced((given, named))
    return function(*given, **named) if is_direct else call(function, *given, **named)


def _on_large(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any], are_ints: bool) -> Any:
    real = _PLAIN.get(original(function), original(function))
    if are_ints and (result := large_integers.operate(real, args)) is not PASS:
        return result
    if are_ints and real not in (float, operator.truediv, np.uint64):
        return _again(_PLAIN.get(function, function), large_integers.narrowed, args, kwargs)
    return _again(function, lambda item: large_integers.as_operand(item, real, args), args, kwargs)


def _on_either(
    function: Function, either: NumPyOrPythonNumber, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> Any:
    def with_value(value: Any) -> Any:
        return _again(function, lambda item: value if item is either else item, args, kwargs)

    if either.is_exact and not kwargs and _ignores_type(original(function), either, args):
        return with_value(either.strong)
    is_weak = condition_of(either.is_weak)
    return choose(is_weak, partial(with_value, either.weak), partial(with_value, either.strong))


def _ignores_type(function: Any, either: NumPyOrPythonNumber, args: Sequence[Any]) -> bool:
    """Whether the call gives the same for a Python number as for the NumPy scalar of the same value."""
    dtype = either.strong.dtype
    if function in (operator.getitem, operator.setitem):
        is_index = dtype.kind in "iu" and either.weak_type is int
        is_value = len(args) == 3 and args[2] is either and getattr(args[0], "dtype", None) == dtype
        in_key = any(leaf is either for leaf in leaves_of(args[1]))
        in_value = any(leaf is either for leaf in leaves_of(args[2:]))
        return args[0] is not either and (is_index or not in_key) and (is_value or not in_value)
    if function is float or getattr(function, "__module__", None) == "math":
        return dtype.kind == "f" and function not in _TO_INTEGER
    others = [operand for operand in args if operand is not either]
    if (
        (function not in _OPERATORS and not isinstance(function, np.ufunc))
        or len(args) != 2
        or len(others) != 1
    ):
        return False
    if not (kinds_of(others[0]) or type(others[0]) is Tracer) or type(others[0]) is NumPyOrPythonNumber:
        return False
    other = promotion_type(others[0])
    if isinstance(other, type) or others[0].__class__ is bool or either.strong.kind in (int, float):
        return False
    same_dtype = np.result_type(other, dtype) == np.result_type(other, either.weak_type())
    return bool(same_dtype) and function not in (operator.pow, np.power, np.ldexp)
