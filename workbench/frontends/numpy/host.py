"""Calls that have no lowering: they run now if their arguments are known, and else between kernels."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.nested import map_nested
from workbench.frontends.numpy.host_functions import (
    DATA_KEYWORDS,
    call_on_read_only,
    host_name,
    require_no_overwriting,
    require_predictable,
)
from workbench.frontends.numpy.host_rules import Form, by_rule
from workbench.frontends.numpy.masked import Masked, call_masked
from workbench.frontends.numpy.purity import is_pure
from workbench.frontends.numpy.rehearsal import rehearse
from workbench.frontends.numpy.ufuncs import converted, deliver
from workbench.frontends.numpy.views import phantom
from workbench.frontends.tracing.dispatch import Function, call, last_resort, lowers, name_of
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.operands import operand_node, result_type
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.scalars import is_host_scalar
from workbench.frontends.tracing.traced import Traced, traced_in
from workbench.frontends.tracing.tracer import Tracer, as_array, constant_array, new_array, new_result
from workbench.ir.dtypes import BOOL, SHORT_NAMES, Array, TensorType
from workbench.ir.executable import Operand
from workbench.ir.store import Node

#: NumPy's `ifft2` ignores `out`, and its general forms do not.
_OVER_TWO_AXES: dict[Any, Any] = {
    np.fft.fft2: np.fft.fftn,
    np.fft.ifft2: np.fft.ifftn,
    np.fft.rfft2: np.fft.rfftn,
}


@lowers(last_resort)
def _call_unlowered(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any], reason: str) -> Any:
    values = list(traced_in((args, kwargs)))
    if any(type(value) is Masked for value in values):
        return call_masked(function, args, kwargs)
    for either in values:
        if type(either) is NumPyOrPythonNumber:
            strong = either.as_operand_of(function, [x for x in args if x is not either])
            return call(function, *(strong if x is either else x for x in args), **kwargs)
    options = dict(kwargs)
    out = options.pop("out", None)
    if isinstance(function, np.ufunc) and len(args) > function.nin:
        args, out = args[: function.nin], tuple(args[function.nin :])
    if out is not None and "where" in options:
        raise Unsupported(reason)
    if function in _OVER_TWO_AXES and len(args) < 3 and current().may_depart_from_release():
        function, options = _OVER_TWO_AXES[function], {"axes": (-2, -1), **options}
    host = host_name(function)
    # Where a host call is possible it is preferred to pinning run-time scalars.
    is_known = all(type(x) is not Tracer or x.known(pin=False) is not None for x in values)
    if host and not is_known:
        result = _call_between_kernels(*host, function, args, options)
    elif is_pure(function) and all(type(x) is not Tracer or x.known() is not None for x in values):
        result = call_now(function, args, options)
    else:
        raise Unsupported(reason)
    if out is not None and isinstance(result, tuple | list):
        raise Unsupported(reason)
    return result if out is None else deliver(as_array(result), out, options.get("casting", "same_kind"))


def call_now(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """Run a pure function on known values. The arrays that it returns become constants of the graph."""
    require_no_overwriting(function, args, kwargs)
    seen: list[Array] = []
    made: dict[int, Tracer] = {}

    def realize(item: Any) -> Any:
        value = item.concrete() if isinstance(item, Traced) else item
        if type(value) is np.ndarray:
            value = np.broadcast_to(value, value.shape)
            seen.append(value)
        return value

    def abstract(item: Any) -> Any:
        if type(item) is Tracer or not isinstance(item, np.ndarray):
            return item
        if id(item) in made:
            return made[id(item)]
        if any(np.shares_memory(item, other) for other in seen):
            raise Unsupported(f"`{name_of(function)}` returns a view, and cannot be compiled")
        seen.append(item)
        array = made[id(item)] = constant_array(item)
        array.writeable = item.flags.writeable
        return array

    return map_nested(
        abstract, call_on_read_only(function, *map_nested(realize, (tuple(args), dict(kwargs))))
    )


def _call_on_shape(function: Function, arr: Any, *args: Any, **kwargs: Any) -> Any:
    return call_now(function, (phantom(as_array(arr)), *args), kwargs)


for _function in (np.diag_indices_from, np.tril_indices_from, np.triu_indices_from):
    lowers(_function)(partial(_call_on_shape, _function))


def _strongly_typed(args: Sequence[Any]) -> list[Any]:
    """Give the operands' common dtype to the Python numbers that a host call must take as arrays.

    Those are complex numbers and run-time scalars. As float64 arrays they would widen a float32 result.
    """
    numbers = [x if is_host_scalar(x) else as_array(x) for x in args]
    common = result_type(*numbers)
    if common.kind not in "fc":
        return numbers
    real = np.finfo(common).dtype

    def typed(number: Any) -> Any:
        if type(number) is complex:
            return common.type(number)
        is_weak = number.__class__ in (int, float) and isinstance(number, Traced)
        return new_result(operand_node(number, real)) if is_weak else number

    return [typed(number) for number in numbers]


def _call_between_kernels(
    name: str, data_count: int, function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> Any:
    require_no_overwriting(function, args, kwargs)
    require_predictable(function, args, kwargs)
    if isinstance(function, np.ufunc) and name.startswith("numpy"):
        args = _strongly_typed(args)
    elif function is np.where:
        args = [args[0], *_strongly_typed(args[1:])]
    operands: list[Tracer] = []
    described: list[Form | Array] = []

    def encode(item: Any, is_data: bool) -> Any:
        if isinstance(item, list | tuple):
            return tuple(encode(part, is_data) for part in item)
        if item.__class__ in (bool, int, float) and isinstance(item, Traced):
            item = item.concrete()  # as an operand it would no longer be weakly typed
        if item is None or type(item) in (bool, int, float, str) or isinstance(item, np.dtype):
            return item
        if isinstance(item, type):
            return np.dtype(item)
        array = as_array(item)
        may_be_size = not is_data and array.dtype.kind in "biu"
        if may_be_size and not array.shape:
            return array.concrete().item()
        operands.append(array)
        described.append(array.concrete() if may_be_size else Form(array.layout, array.dtype))
        return Operand(len(operands) - 1)

    arguments = tuple(encode(item, place < data_count) for place, item in enumerate(args))
    keywords = {key: encode(value, key in DATA_KEYWORDS) for key, value in kwargs.items()}
    returned = _returned_by(function, arguments, keywords, described)
    expected = returned if isinstance(returned, tuple | list) else [returned]
    types = [TensorType(x.shape, x.dtype) if type(x) is Form else TensorType((), BOOL) for x in expected]
    if not all(dtype in SHORT_NAMES or dtype.kind == "c" for _, dtype in types):
        raise Unsupported(f"the result of `{name_of(function)}` cannot be compiled")
    recording = current()
    nodes = [operand.read() for operand in operands]
    values = recording.builder.host_call(name, nodes, arguments, tuple(keywords.items()), types)
    if not isinstance(function, np.ufunc):
        recording.may_raise(name_of(function), values[0])

    def result(node: Node, form: Form | bool) -> Any:
        if isinstance(form, bool):
            return form
        value = new_array(node) if form.stays_array else new_result(node)
        # The layout decides whether a later reshape is a view.
        return converted(value, form.dtype, form.order) if form.order else value

    results = list(map(result, values, expected))
    return getattr(returned, "_make", type(returned))(results) if expected is returned else results[0]


def _returned_by(
    function: Function, arguments: Any, keywords: Mapping[str, Any], operands: Sequence[Form | Array]
) -> Any:
    """The shapes, dtypes and layouts of a call's results, from its rule or else from a rehearsal.

    An operand is a real array if its values may be sizes or axes, and otherwise only a `Form`.
    """
    args, kwargs = map_nested(
        lambda item: operands[item.position] if isinstance(item, Operand) else item, (arguments, keywords)
    )
    if (returned := by_rule(function, args, kwargs)) is not None:
        return returned
    known = tuple(x if isinstance(x, Form) else (x.shape, x.dtype, x.tobytes()) for x in operands)
    key, rehearsed = (function, repr((arguments, keywords)), known), current().host.rehearsed
    if key not in rehearsed:
        rehearsed[key] = rehearse(function, args, kwargs)
    return rehearsed[key]
