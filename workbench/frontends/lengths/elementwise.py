"""Elementwise work. The operands' lengths are made to agree, and the usual lowering does the rest."""

import operator
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.lengths.extents import broadcast, broadcast_into, capacities, extent_of, length_of
from workbench.frontends.lengths.varying import RULES, Varying, aligned, computed, extents_of, rule_for
from workbench.frontends.nested import leaves_of, map_nested
from workbench.frontends.tracing.dispatch import Function, call
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.traced import ARITHMETIC, COMPARISONS, UNARY, python_operator
from workbench.frontends.tracing.tracer import Tracer, as_array


def _as_operand(value: Any) -> Any:
    return as_array(value) if type(value) in (list, tuple, range, np.ndarray) else value


def elementwise(function: Function, /, *args: Any, out: Any = None, **options: Any) -> Any:
    if isinstance(function, np.ufunc) and len(args) > function.nin:
        args, out = args[: function.nin], args[function.nin :]
    if function is not np.select:
        args = tuple(map(_as_operand, args))
    given = args, {name: _as_operand(value) for name, value in options.items()}
    if out is not None:
        (target,) = out if type(out) is tuple else (out,)
        return _into(target, lambda inner, args, options: call(function, *args, out=inner, **options), given)
    frame = broadcast([extents_of(leaf) for leaf in leaves_of(given)])
    operands, options = map_nested(lambda leaf: aligned(leaf, frame), given)

    def outside(result: Any) -> Any:
        if operands and result is operands[0]:  # as from `asarray`
            return args[0]
        if type(result) is not Tracer or result.shape != capacities(frame):
            raise Unsupported("its result has another shape")
        return computed(result, frame)

    return map_nested(outside, call(function, *operands, **options))


def _into(target: Any, action: Function, given: Any) -> Any:
    """Lets `action` write into a copy of `target`, and stores that."""
    if type(target) not in (Tracer, Varying):
        raise Unsupported("`out` is not an array that the trace knows")
    view = Varying.of(target)
    view.base.require_writeable()
    frame = view.extents
    for leaf in leaves_of(given):
        frame = broadcast_into(frame, extents_of(leaf))
    inner = view.at_capacity(frame)
    action(inner, *map_nested(lambda leaf: aligned(leaf, frame), given))
    view.write(inner.read(None, view.order), frame)
    return target


def _in_place(function: Function, target: Any, other: Any) -> Any:
    return _into(target, partial(call, function), [_as_operand(other)])


def _on_first(function: Function, array: Any, /, *args: Any, **options: Any) -> Any:
    """For a function that is elementwise in its first argument, where the others are options."""
    if type(array) in (list, tuple) and function in (np.array, np.asarray):
        return call(function, call(np.stack, array), *args, **options)
    if type(array) is not Varying or any(extents_of(leaf) for leaf in leaves_of((args, options))):
        raise Unsupported("only its first argument may be an array")
    if (
        options.get("shape") is not None
        or options.get("ndmin", 0) > array.ndim
        or options.get("order", "K") != "K"
    ):
        raise Unsupported("these options are not known")
    if function is np.nan_to_num and not (args[0] if args else options.get("copy", True)):
        raise Unsupported("it writes into its argument")
    inner = array.at_capacity()
    result = call(function, inner, *args, **options)
    return array if result is inner else computed(result, array.extents)


def _curve(function: Function, place: int, /, *args: Any, **options: Any) -> Any:
    """For a function that is elementwise in the argument at `place`, where the others are tables."""
    tables = [*args[:place], *args[place + 1 :], *options.values()]
    if any(type(leaf) is Varying for leaf in leaves_of(tables)) or any(np.ndim(x) > 1 for x in tables):
        raise Unsupported("its table must have a fixed length")
    points = args[place]
    return computed(
        call(function, *args[:place], points.at_capacity(), *args[place + 1 :], **options), points.extents
    )


for _name in {*ARITHMETIC, *COMPARISONS, *UNARY} - {"matmul"}:
    RULES[python_operator(_name)] = partial(elementwise, python_operator(_name))
for _name in {*ARITHMETIC} - {"matmul"}:
    RULES[python_operator(f"i{_name}")] = partial(_in_place, python_operator(f"i{_name}"))
_function: Any
for _function in (np.select, np.clip, np.ndarray.clip, np.isclose):
    RULES[_function] = partial(elementwise, _function)
for _function in (
    *(np.round, np.around, np.nan_to_num, np.sinc, np.real, np.ndarray.conj, np.ndarray.conjugate),
    *(np.copy, np.ndarray.copy, np.astype, np.ndarray.astype, np.array, np.asarray, np.asanyarray),
    *(np.zeros_like, np.ones_like, np.empty_like, np.full_like),
):
    RULES[_function] = partial(_on_first, _function)
RULES[np.polyval] = partial(_curve, np.polyval, 1)


@rule_for(np.where)
def _where(condition: Any, /, *choices: Any) -> Any:
    return elementwise(np.where, condition, *choices) if choices else call(np.nonzero, condition)


rule_for(np.allclose)(lambda *args, **options: np.all(np.isclose(*args, **options)).as_scalar(bool))  # type: ignore[attr-defined]


@rule_for(np.array_equal)
def _array_equal(a1: Any, a2: Any) -> Any:
    first, second = Varying.of(a1), Varying.of(a2)
    if first.ndim != second.ndim:
        return False
    pairs = list(zip(first.extents, second.extents, strict=True))
    shared = [extent_of(length_of(x).at_most(length_of(y)), min(capacities([x, y]))) for x, y in pairs]
    is_equal: Any = np.all(call(np.equal, *(Varying(x.base, x.walks, shared) for x in (first, second))))
    for one, other in zip(first.shape, second.shape, strict=True):
        is_equal = is_equal & (one == other)
    return is_equal.as_scalar(bool)


@rule_for(np.copyto)
def _copyto(dst: Any, src: Any, casting: Any = "same_kind") -> None:
    if np.ndim(src) and not np.can_cast(Varying.of(src).dtype, dst.dtype, casting):
        raise TypeError(f"Cannot cast array data to {dst.dtype!r} according to the rule {casting!r}")
    if not np.ndim(src):
        call(np.copyto, call(np.empty, 1, dst.dtype), src, casting)  # it checks the cast
    dst[...] = src


@rule_for(np.ndarray.sort)
def _sort_in_place(a: Varying, axis: Any = -1, **options: Any) -> None:
    a[...] = np.sort(a, operator.index(axis), **options)


@rule_for(np.nonzero)
def _nonzero(a: Varying) -> Any:
    return call(np.nonzero, a.at_capacity())


rule_for(np.flatnonzero)(lambda a: _nonzero(a.flatten())[0])


@rule_for(np.ndarray.fill)
def _fill(a: Varying, value: Any, /) -> None:
    if np.ndim(value):
        raise ValueError("setting an array element with a sequence.")
    a[...] = value
