"""Routes each call of NumPy to its lowering: the function that adds the call's work to the graph.

A call that has no lowering, or whose lowering raises `Unsupported`, goes to the last resort in `host.py`.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from workbench.frontends.nested import leaves_of
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.ir.polynomial import Size

Function: TypeAlias = Callable[..., Any]
Lowering = TypeVar("Lowering", bound=Function)

#: For each function, one with the same arguments that adds its work to the graph.
LOWERINGS: dict[Any, Function] = {}

#: What takes a function's place while a gradient is traced. `frontends/gradients` registers them.
DIFFERENTIABLE_FORMS: dict[Any, Function] = {}


def lowers(*functions: Any) -> Callable[[Lowering], Lowering]:
    def register(lowering: Lowering) -> Lowering:
        LOWERINGS.update(dict.fromkeys(functions, lowering))
        return lowering

    return register


def last_resort(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any], reason: str) -> Any:
    """Make a call that cannot be lowered. `host.py` imports this module, so it registers the real work."""
    return LOWERINGS[last_resort](function, args, kwargs, reason)


#: What `under_control` answers for a call that it leaves to the usual lowering.
PASS = object()


def under_control(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """A first look at each call in a trace that keeps loops. `frontends/control` registers the real work."""
    if not current().keeps_control:
        return PASS
    result = LOWERINGS[under_control](function, args, kwargs)
    return on_lengths(function, args, kwargs) if result is PASS else result


def on_lengths(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """A second look, for run-time lengths. `frontends/lengths` registers the real work."""
    return LOWERINGS[on_lengths](function, args, kwargs)


def name_of(function: Any) -> str:
    owner = getattr(function, "__self__", None)
    name = getattr(function, "__name__", repr(function))
    return f"{owner.__name__}.{name}" if callable(owner) and hasattr(owner, "__name__") else name


def call(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    recording = current()
    if not recording.is_lowering:
        return recording.lowering(call, function, *args, **kwargs)
    if recording.sizes and any(type(leaf) is Size for leaf in leaves_of((args, kwargs))):
        args, kwargs = recording.for_user((args, kwargs))  # lowerings take what users could pass
    try:
        if recording.differentiating and (form := DIFFERENTIABLE_FORMS.get(function)):
            try:
                return form(*args, **kwargs)
            except TypeError:
                _require_signature(function, form, args, kwargs)
                raise
        if recording.keeps_control and (result := under_control(function, args, kwargs)) is not PASS:
            return result
        lowering = LOWERINGS.get(function)
        if lowering is None:
            raise Unsupported(f"`{name_of(function)}` cannot be compiled")
        try:
            return lowering(*args, **kwargs)
        except TypeError:
            _require_signature(function, lowering, args, kwargs)
            raise
    except Unsupported as refusal:
        reason = str(refusal)
    except Exception as error:
        recording.failures.note_raised(error)
        raise
    return guarded(last_resort, function, args, kwargs, reason)


def guarded(action: Function, /, *args: Any) -> Any:
    """Run a step of tracing, and record any failure so that an `except` in the user's code cannot hide it."""
    recording = current()
    try:
        return recording.lowering(action, *args)
    except Unsupported as refusal:
        recording.fail(str(refusal))
    except Exception as error:
        recording.failures.note_raised(error)
        raise


def _require_signature(
    function: Function, lowering: Function, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> None:
    try:
        inspect.signature(lowering).bind(*args, **kwargs)
    except TypeError as error:
        raise Unsupported(f"`{name_of(function)}` cannot be compiled with these arguments: {error}") from None
