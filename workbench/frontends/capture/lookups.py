"""Stand-ins for `lru_cache` and `singledispatch` functions. Every call repeats their look-up as a guard."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from workbench.frontends.capture.border import Border
from workbench.frontends.capture.functions import Functions
from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.libraries import is_foreign, is_plain
from workbench.frontends.nested import map_nested
from workbench.frontends.tracing.scalars import concrete

_CACHED = type(functools.cache(len))
_DISPATCHING = functools.singledispatch(len).__code__  # type: ignore[attr-defined]

#: A smaller cache may drop an entry in the middle of a call, so that its function runs more than once.
_SMALLEST_CACHE = 32


@dataclass(frozen=True)
class _Entry:
    args: tuple[Any, ...] = field(compare=False)
    kwargs: dict[str, Any] = field(compare=False)
    spelled: str  # compared in their place, since `1 == True == 1.0`

    def __call__(self, cached: Callable[..., Any]) -> Any:
        return cached(*self.args, **self.kwargs)


@dataclass(frozen=True)
class _Implementation:
    kind: type

    def __call__(self, generic: Any) -> Any:
        return generic.dispatch(self.kind)


def is_cached(value: Any) -> bool:
    if type(value) is not _CACHED or is_foreign(value.__wrapped__):
        return False
    size = value.cache_info().maxsize
    return size is None or size >= _SMALLEST_CACHE


def is_generic(function: Any) -> bool:
    return function.__code__ is _DISPATCHING


def cached(border: Border, functions: Functions, source: Source) -> Callable[..., Any]:
    """For `functools.lru_cache`. The cache itself answers, so a stale entry counts as it does eagerly."""
    border.guards.same_object(source)

    def look_up(*given: Any, **named: Any) -> Any:
        args, kwargs = map_nested(concrete, (given, named))
        if not is_plain((*args, *kwargs.values())):
            border.refuse(f"the cached function `{source.label}` is given more than plain data")
        try:
            entry = border.guards.call(_Entry(args, kwargs, repr((args, kwargs))), source)
        except Exception as error:
            border.refuse(f"the cached function `{source.label}` raised {error!r}")
        return border.admit(entry)

    return border.remember(source, functions.with_attributes(look_up, source.value, source.label))


def generic(border: Border, source: Source) -> Callable[..., Any]:
    """For `functools.singledispatch`."""
    border.guards.same_object(source)

    def dispatch(first: Any, /, *args: Any, **kwargs: Any) -> Any:
        kind = border.original(border.original(first).__class__)
        return border.admit(border.guards.call(_Implementation(kind), source))(first, *args, **kwargs)

    return border.remember(source, dispatch)
