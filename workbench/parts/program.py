"""Everything that one fused function has divided: itself, and the user's functions that it calls."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace
from types import FunctionType, MethodType
from typing import Any

from workbench.compiler import Options
from workbench.frontends.capture.libraries import home_of, is_foreign
from workbench.frontends.traceable import Traceable
from workbench.parts.division import Division
from workbench.parts.part import Obstacle
from workbench.parts.syntax import Syntax, is_installed
from workbench.process.forks import no_fork

#: These do nothing with a function but call it and read its signature.
_CALLING_BACK = ("scipy.optimize", "scipy.integrate", "scipy.differentiate")


class Program:
    def __init__(self, root: Callable[..., Any], options: Options) -> None:
        # A recipe is for one trace, and a part that holds no CuPy array can only run on the CPU.
        self.options = replace(options, recipe=None, target="auto", as_released=False)
        self._package = home_of(root).partition(".")[0]
        #: By the identities of the code and the globals, which each entry keeps alive.
        self._divisions: dict[tuple[int, int], tuple[Division | None, Any]] = {}

    @property
    def divisions(self) -> list[Division]:
        return [division for division, _ in list(self._divisions.values()) if division]

    @property
    def has_compiled(self) -> bool:
        sites = (site for division in self.divisions for site in division.sites)
        return any(part.has_compiled for site in sites for part in list(site.parts.values()))

    def note_failure(self, function: Any, obstacle: Obstacle) -> None:
        if type(function) is FunctionType and (division := self._division_of(function)):
            division.divide_whole(obstacle)

    def stand_in(self, callee: Any) -> Any | None:
        """What to call in its place. None if nothing is to be gained."""
        kind = type(callee)
        if kind is FunctionType:
            if division := self._division_of(callee):
                return division.copy_of(callee)
            return (
                functools.partial(self._calling_back, callee)
                if home_of(callee).startswith(_CALLING_BACK)
                else None
            )
        if kind is MethodType:
            function = self.stand_in(callee.__func__)
            return function and MethodType(function, callee.__self__)
        if kind is functools.partial:
            function = self.stand_in(callee.func)
            return function and functools.partial(function, *callee.args, **callee.keywords)
        if kind is type and _class_member(callee, "__new__") is object.__new__:
            initializer = self.stand_in(_class_member(callee, "__init__"))
            return initializer and functools.partial(_constructed, callee, initializer)
        if (
            isinstance(callee, type | Traceable)
            or type(call := _class_member(kind, "__call__")) is not FunctionType
        ):
            return None
        return self.stand_in(MethodType(call, callee))

    def _division_of(self, function: FunctionType) -> Division | None:
        key = id(function.__code__), id(function.__globals__)
        if key not in self._divisions:
            with no_fork:
                syntax = Syntax.of(function) if self.is_users(function) else None
                entry = Division(syntax, self) if syntax else None, (function.__code__, function.__globals__)
                self._divisions.setdefault(key, entry)
        return self._divisions[key][0]

    def is_users(self, function: FunctionType) -> bool:
        """An installed package counts only if the fused function is part of it."""
        is_own = home_of(function).partition(".")[0] == self._package
        return not is_foreign(function) and (is_own or not is_installed(function.__code__.co_filename))

    def _calling_back(self, library: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        if "workers" in kwargs:  # other processes would need to find the function by its name
            return library(*args, **kwargs)
        return library(
            *map(self._callback, args), **{name: self._callback(value) for name, value in kwargs.items()}
        )

    def _callback(self, value: Any) -> Any:
        if type(value) not in (FunctionType, MethodType, functools.partial) or self.stand_in(value) is None:
            return value

        @functools.wraps(value)
        def callback(*args: Any, **kwargs: Any) -> Any:
            return (self.stand_in(value) or value)(*args, **kwargs)

        return callback


def _constructed(kind: type, initializer: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    instance: Any = object.__new__(kind)
    if (result := initializer(instance, *args, **kwargs)) is not None:
        raise TypeError(f"__init__() should return None, not {type(result).__name__!r}")
    return instance


def _class_member(kind: type, name: str) -> Any:
    return next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None)
