"""Takes the calls that involve a run-time length. One that has no rule ends the trace."""

import inspect
import operator
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

# Importing these registers their rules.
from workbench.frontends.lengths import reductions, selections, shaping, subscripts  # noqa: F401
from workbench.frontends.lengths.creation import SIZED
from workbench.frontends.lengths.elementwise import elementwise
from workbench.frontends.lengths.extents import is_run_time
from workbench.frontends.lengths.products import ufunc_outer
from workbench.frontends.lengths.varying import RULES, Varying
from workbench.frontends.nested import leaves_of, map_nested
from workbench.frontends.numpy.masked import Masked, packed
from workbench.frontends.numpy.substitutes import original
from workbench.frontends.tracing.dispatch import LOWERINGS, PASS, Function, lowers, name_of, on_lengths
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.lengths import NeedsFullExtent

_ASK_FOR_TYPES = (np.result_type, np.can_cast)


def _makes_length(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
    if function is operator.getitem or function is operator.setitem:
        items = args[1] if isinstance(args[1], tuple) else args[1:2]
        bounds: list[Any] = [item for item in items if type(item) is slice and type(args[0]) is Tracer]
    elif function in SIZED:
        bounds = [args[SIZED[function]], *(kwargs.get(name) for name in ("shape", "num"))]
    else:
        return False
    return any(map(is_run_time, leaves_of(bounds)))


def _rule_for(function: Function) -> Function | None:
    owner = getattr(function, "__self__", None)
    if isinstance(function, np.ufunc) and function.signature is None and function in LOWERINGS:
        return partial(elementwise, function)
    if isinstance(owner, np.ufunc) and function.__name__ == "outer":
        return partial(ufunc_outer, owner)
    return RULES.get(function)


@lowers(on_lengths)
def _route(given: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    function = original(given)
    takes_length = any(type(leaf) is Varying for leaf in leaves_of((args, kwargs)))
    if not takes_length and not _makes_length(function, args, kwargs):
        return PASS
    rule, refusal = _rule_for(function), f"`{name_of(function)}` cannot be compiled with a run-time length"
    if rule is None:
        # A stand-in for one of Python's functions can only ask the array, which refuses what it must.
        return PASS if given is not function or function in _ASK_FOR_TYPES else current().fail(refusal)
    try:
        inspect.signature(rule).bind(*args, **kwargs)
    except TypeError:
        return PASS if given is not function else current().fail(f"{refusal} and these arguments")
    try:
        if function not in (operator.getitem, operator.setitem):
            args, kwargs = map_nested(lambda x: packed(x) if type(x) is Masked else x, (args, dict(kwargs)))
        return rule(*args, **kwargs)
    except (Unsupported, NeedsFullExtent) as reason:
        current().fail(f"{refusal}: {reason}")
