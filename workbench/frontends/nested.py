"""Walks the tuples, lists, dicts and slices in which arguments and results come."""

import dataclasses
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any


def leaves_of(value: Any) -> Iterator[Any]:
    """Everything inside `value` that is not itself a tuple, list, dict or slice, in order."""
    kind = type(value)  # `isinstance` would ask a stand-in what it passes for
    if issubclass(kind, tuple | list):
        for item in value:
            yield from leaves_of(item)
    elif issubclass(kind, dict):
        yield from leaves_of(list(value.values()))
    elif kind is slice:
        yield from leaves_of((value.start, value.stop, value.step))
    else:
        yield value


def labelled_leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """For comparing results: each leaf with its path, such as `[0].mean`. Dataclasses are opened too."""
    if isinstance(value, tuple | list):
        for position, item in enumerate(value):
            yield from labelled_leaves(item, f"{path}[{position}]")
    elif isinstance(value, Mapping):
        for key in sorted(value, key=repr):
            yield from labelled_leaves(value[key], f"{path}[{key!r}]")
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        for field in dataclasses.fields(value):
            yield from labelled_leaves(getattr(value, field.name), f"{path}.{field.name}")
    else:
        yield path, value


def map_nested(function: Callable[[Any], Any], value: Any) -> Any:
    """`value` with `function` applied to everything inside its tuples, lists, dicts and slices.

    Named tuples, `OrderedDict` and `defaultdict` keep their class. Any other subclass counts as a leaf, since
    it may not be safe to rebuild.
    """
    kind = type(value)
    if kind is dict:
        return {name: map_nested(function, item) for name, item in value.items()}
    if kind is OrderedDict:
        return OrderedDict(map_nested(function, dict(value)))
    if kind is defaultdict:
        return defaultdict(value.default_factory, map_nested(function, dict(value)))
    if kind is slice:
        return slice(*map_nested(function, (value.start, value.stop, value.step)))
    if kind is tuple or kind is list:
        return kind(map_nested(function, item) for item in value)
    if issubclass(kind, tuple) and hasattr(kind, "_make"):
        return kind._make(map_nested(function, item) for item in value)
    return function(value)
