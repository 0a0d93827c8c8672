"""`fuse`, and the functions that it returns.

The module-level functions after `fuse` are for the rest of the package: the search, the explorer, replay.

Decorating must stay cheap, so the tracer and the compiler are imported only where they are first needed.
"""

from __future__ import annotations

import functools
import operator
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, cast, overload

from workbench.frontends.traceable import TRACED_FORMS, Traceable
from workbench.pickling import Parcel, find
from workbench.process import openmp  # noqa: F401 (its hook on `fork` must be there before the first call)
from workbench.process.forks import cached_property, no_fork
from workbench.process.thread_limit import MOST_THREADS
from workbench.spelling import suggestion

if TYPE_CHECKING:
    from workbench.compiler import Options
    from workbench.compiler.report import Report
    from workbench.decisions.cost import CostPolicy
    from workbench.decisions.recipe import Recipe
    from workbench.frontends.capture import Sandbox, TracedCall
    from workbench.parts.entry import Dividing
    from workbench.specializations import Specializations


class Fused(Traceable):
    """A function that is compiled for each kind of call that it gets. `fuse` makes one."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any], fallback: str) -> None:
        """`options` holds the fields of `Options`."""
        # A callable object's attributes are its state, of which a copy would only go stale.
        functools.update_wrapper(
            self, function, updated=("__dict__",) if type(function) is FunctionType else ()
        )
        self._specializations = cast("Specializations", _Deferred(self, function, options, fallback))

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._specializations.dispatch(args, kwargs)

    def explain(self, /, *args: Any, **kwargs: Any) -> Report:
        """The plan for a call with these arguments. No kernel runs, and any array may be a `Spec`."""
        return self._specializations.explain(trace_call(self, args, kwargs))

    def export(
        self,
        path: str | os.PathLike[str],
        /,
        *args: Any,
        instruction_sets: Sequence[str] | None = None,
        **kwargs: Any,
    ) -> None:
        """Write one file with the compiled kernels for calls like this one, which `load` runs anywhere.

        instruction_sets: such as `["x86-64-v3"]`. By default this processor's, and with AVX-512 also AVX2.
        """
        with no_fork:
            from workbench.shipping.exporting import export
        export(function_of(self), self._specializations.options, path, (args, kwargs), instruction_sets)

    def __get__(self, instance: Any, owner: type | None = None) -> Fused:
        if instance is None or type(self._specializations.function) is not FunctionType:
            return self
        return _FusedMethod(self, instance)

    def __repr__(self) -> str:
        return f"<fused {self._specializations.name}>"

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        reduced = self.__reduce__()
        if isinstance(reduced, str) and self.__module__ == "__main__" and operator.index(protocol) >= 4:
            return self._parcel.reduced(type(self))
        return reduced

    @cached_property
    def _parcel(self) -> Parcel:
        own = self._specializations
        return Parcel(self.__module__, own.name, (own.function, own.options, own.fallback, _Attributes(self)))

    def __setstate__(self, contents: Callable[[], Any]) -> None:
        if not vars(self):  # it came by value
            function, options, fallback, attributes = contents()
            Fused.__init__(self, function, vars(options), fallback)
            vars(self).update(attributes)

    def __reduce__(self) -> str | tuple[Any, ...]:
        own = self._specializations
        named = find(self.__module__, own.name)
        if named is self:
            return own.name
        # A decorated function has lost its name to the `Fused`, and can be pickled only through that.
        is_decorated = isinstance(named, Fused) and function_of(named) is own.function
        return _restore, (named if is_decorated else own.function, own.options, own.fallback)

    def _traced(self, sandbox: Sandbox) -> Callable[..., Any]:
        own = self._specializations
        inlined = sandbox.admit(sandbox.guards.constant(own.function, own.name))
        return sandbox.functions.with_attributes(inlined, self, own.name)


class FusedCall(NamedTuple):
    """`fused(*args)` is a compiled part of a function or a module, with the arguments that it was given."""

    fused: Fused
    args: tuple[Any, ...]


class _Attributes:
    """Pickles as a dict of the attributes that the user has given to a fused function by then."""

    def __init__(self, owner: Fused) -> None:
        self._owner = owner

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, ([entry for entry in vars(self._owner).items() if not entry[0].startswith("_")],)


class _FusedMethod(Fused):
    """A fused function bound to an instance. All instances share what has been compiled."""

    __slots__ = ("__func__", "__self__")

    def __init__(self, function: Fused, instance: Any) -> None:
        self.__func__, self.__self__ = function, instance
        self.__doc__, self.__module__ = function.__doc__, function.__module__

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.__func__._specializations.dispatch((self.__self__, *args), kwargs)

    def __get__(self, instance: Any, owner: type | None = None) -> Fused:
        return self

    def __getattr__(self, name: str) -> Any:
        return function_of(self) if name == "__wrapped__" else getattr(self.__func__, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return _FusedMethod, (self.__func__, self.__self__)


class _Deferred:
    """Holds the place of a function's `Specializations` until its first use, which puts them there."""

    def __init__(
        self, owner: Fused, function: Callable[..., Any], options: dict[str, Any], fallback: str
    ) -> None:
        self._owner, self._function, self._options, self._fallback = owner, function, options, fallback

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # `copy`, `inspect` and debuggers ask for these
            raise AttributeError(name)
        owner = self._owner
        with no_fork:  # which also lets just one thread make them
            from workbench.compiler import Options
            from workbench.parts.entry import Dividing

            if isinstance(owner._specializations, _Deferred):
                made = Dividing(self._function, Options(**self._options), self._fallback)
                if _lives_in_a_module(self._function):
                    made.share()
                owner._specializations = made
        return getattr(owner._specializations, name)


def _lives_in_a_module(function: Callable[..., Any]) -> bool:
    """Whether remembering it keeps nothing alive that its module does not."""
    if type(function) is not FunctionType:
        return False
    named = find(function.__module__, function.__qualname__)
    return named is function or (type(named) is Fused and vars(named).get("__wrapped__") is function)


def _restore(function: Callable[..., Any], options: Options, fallback: str) -> Fused:
    return Fused(function_of(function), vars(options), fallback)


@overload
def fuse(fn: Callable[..., Any], **options: Any) -> Fused: ...
@overload
def fuse(fn: None = None, **options: Any) -> Callable[[Callable[..., Any]], Fused]: ...
def fuse(  # type: ignore[misc]
    fn: Callable[..., Any] | None = None,
    *,
    target: str = "auto",
    threads: int | None = None,
    memory_budget: int | None = None,
    recipe: Any = None,
    cost_policy: CostPolicy | None = None,
    fallback: str = "warn",
    dynamic: bool | None = None,
    part_recipes: Mapping[str, Any] | None = None,
) -> Fused | Callable[[Callable[..., Any]], Fused]:
    """Compile a NumPy function into fused kernels. Also a decorator, bare or with options.

    target: "cpu", "cuda", or "auto": the GPU for CuPy arrays and the CPU for NumPy's.
    threads: the most that a call uses. By default, as many as this process may.
    memory_budget: the most bytes that a call may hold at once, its arguments aside.
    recipe: decisions that the plan must follow, as a `Recipe`, a dict, JSON text or a path.
    cost_policy: replaces the target's estimates of cost.
    fallback: for a function that cannot be compiled whole. "warn" compiles it in parts, and "error" raises.
    dynamic: whether calls of different sizes share a plan. By default they do once a size has changed.
    part_recipes: recipes for the parts of such a function, by the names that `explain_call` gives them.
    """
    if dynamic is not None and not isinstance(dynamic, bool):
        raise TypeError(f"dynamic must be True, False or None, not {dynamic!r}")
    _require_choice("target", target, ("auto", "cpu", "cuda"))
    _require_choice("fallback", fallback, ("warn", "error"))
    options = {
        "target": target,
        "threads": _count("threads", threads, 1, MOST_THREADS),
        "memory_budget": _count("memory_budget", memory_budget, 0, sys.maxsize),
        "recipe": None if recipe is None else _recipe(recipe),
        "cost_policy": None if cost_policy is None else _cost_policy(cost_policy),
        "dynamic": dynamic,
        "part_recipes": () if part_recipes is None else _part_recipes(part_recipes),
    }

    def decorate(function: Callable[..., Any]) -> Fused:
        if not callable(function):
            raise TypeError(f"fuse takes a function, not {type(function).__name__}; options go by keyword")
        function = function_of(function)
        if type(function) is MethodType and type(function.__func__) is FunctionType:
            return _FusedMethod(Fused(function.__func__, options, fallback), function.__self__)
        return Fused(function, options, fallback)

    return decorate if fn is None else decorate(fn)


def _fuse_inside_trace(fn: Callable[..., Any] | None = None, **options: Any) -> Callable[..., Any]:
    """A function that is fused during a trace is inlined, like one that was fused before."""
    return _fuse_inside_trace if fn is None else fn


TRACED_FORMS[fuse] = _fuse_inside_trace


def _require_choice(name: str, given: Any, choices: tuple[str, ...]) -> None:
    if not isinstance(given, str) or given not in choices:
        raise ValueError(f"{given!r} is not a valid {name}. {suggestion(str(given), choices)}")


def _count(name: str, given: Any, least: int, most: int) -> int | None:
    if given is None:
        return None
    if isinstance(given, float) and given.is_integer():  # such as 2e9 bytes
        given = int(given)
    if isinstance(given, bool) or not hasattr(given, "__index__"):
        raise TypeError(f"{name} must be a whole number or None, not {given!r}")
    if not least <= given <= most:
        raise ValueError(f"{name} must be between {least} and {most}, not {given}")
    return operator.index(given)


def _recipe(given: Any) -> Recipe:
    with no_fork:
        from workbench.decisions.recipe import Recipe
    return Recipe.coerce(given)


def _part_recipes(given: Any) -> tuple[tuple[str, Recipe], ...]:
    if not isinstance(given, Mapping) or not all(isinstance(name, str) for name in given):
        raise TypeError(f"part_recipes must be a dict from the names of parts to recipes, not {given!r}")
    return tuple((name, _recipe(recipe)) for name, recipe in given.items())


def _cost_policy(given: Any) -> CostPolicy:
    from workbench.decisions.cost import CostPolicy  # loaded already, unless `given` is wrong

    if not isinstance(given, CostPolicy):
        raise TypeError(f"cost_policy must be an instance of CostPolicy or None, not {given!r}")
    return given


def function_of(fused: Any) -> Callable[..., Any]:
    """The eager function, bound if `fused` is a method. One that is not fused is returned as it is."""
    if not isinstance(fused, Fused):
        return cast("Callable[..., Any]", fused)
    function = fused._specializations.function
    return MethodType(function, fused.__self__) if isinstance(fused, _FusedMethod) else function


def options_of(fused: Fused, call: TracedCall | None = None) -> Options:
    """The target "auto" becomes "cuda" if `call` has CuPy arrays, and otherwise "cpu"."""
    return fused._specializations.options_for(call)


def with_options(fused: Fused, **changes: Any) -> Fused:
    """The same function with other `Options`, such as another recipe. It traces as `fused` would now."""
    own = fused._specializations
    twin = Fused(own.function, vars(own.options) | changes, own.fallback)
    twin._specializations = own.with_options(**changes)
    return _FusedMethod(twin, fused.__self__) if isinstance(fused, _FusedMethod) else twin


def specializations_of(fused: Fused) -> Dividing:
    fused._specializations.name  # noqa: B018 (makes them, if this is their first use)
    return cast("Dividing", fused._specializations)


def standing_alone(part: Specializations) -> Fused:
    """A part of a divided function, as a function of its own."""
    from workbench.parts.entry import Dividing  # loaded with the part

    alone = Fused(part.function, vars(part.options), "error")
    alone._specializations = part.twin(Dividing, part.options, "error")
    return alone


def trace_call(fused: Fused, args: Any, kwargs: dict[str, Any] | None = None) -> TracedCall:
    """Trace a call without compiling or running it. Raises `TraceError` if it would run eagerly."""
    bound = (fused.__self__,) if isinstance(fused, _FusedMethod) else ()
    return fused._specializations.trace((*bound, *args), kwargs or {})
