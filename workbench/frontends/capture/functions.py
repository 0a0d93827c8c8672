"""Copies of functions, with their own globals, built-ins, closures, defaults and imports."""

from __future__ import annotations

import builtins
import dis
import sys
from collections.abc import Callable
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, cast

import numpy as np

from workbench.frontends.capture.border import Border
from workbench.frontends.capture.containers import Containers
from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.libraries import is_foreign, is_plain, is_pure_module, is_standard
from workbench.frontends.capture.routines import MISSING, GuardKind
from workbench.frontends.citing import line_in


class Namespace(dict[str, Any]):
    """Globals or built-ins that are fetched as they are read. They stay empty, so a write shows."""

    def __init__(self, fetch: Callable[[str], Any], **fixed: Any) -> None:
        super().__init__(fixed)
        self._fetch = fetch
        self._fetched: dict[str, Any] = {}

    def __missing__(self, name: str) -> Any:
        if name not in self._fetched:
            self._fetched[name] = self._fetch(name)
        if self._fetched[name] is MISSING:
            raise KeyError(name)
        return self._fetched[name]

    def written(self) -> str | None:
        """A global that was assigned something new. `total += x` on an array assigns it back to itself."""
        own = ("__name__", "__builtins__", "__warningregistry__")
        changes = (name for name, value in self.items() if value is not self._fetched.get(name, MISSING))
        return next((name for name in changes if name not in own), None)


class UsersNamespace(Namespace):
    """The globals of code that is not the standard library's, and whose lines are worth citing."""


def _contents(cell: CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return MISSING


def _identity_test_of_class(code: CodeType) -> int | None:
    """The line of a test like `x.dtype.type is np.float32`, which would meet a class and its stand-in."""
    lines = [_identity_test_of_class(item) for item in code.co_consts if isinstance(item, CodeType)]
    steps = []
    if "type" in code.co_names or "__class__" in code.co_names:
        steps = [(step.positions and step.positions.lineno, step) for step in dis.get_instructions(code)]
    if any(step.opname == "LOAD_ATTR" and step.argval in ("type", "__class__") for _, step in steps):
        classes = {"ndarray", *np.sctypeDict}
        naming = {line for line, step in steps if step.opcode in dis.hasname and step.argval in classes}
        lines += [line for line, step in steps if step.opname == "IS_OP" and line in naming]
    return next(filter(None, lines), None)


class Functions:
    def __init__(self, border: Border, containers: Containers) -> None:
        self._border, self._guards = border, border.guards
        self._containers = containers
        self._globals: dict[int, Namespace] = {}
        self._modules: dict[int, ModuleType] = {}

    def copy(self, source: Source) -> FunctionType:
        border, guards = self._border, self._guards
        real: FunctionType = source.value
        code, defaults, keyword_defaults = real.__code__, real.__defaults__, real.__kwdefaults__
        traits = id(real.__globals__), defaults is not None, keyword_defaults is not None, bool(vars(real))
        definition = code, real.__name__, real.__globals__
        guards.require(GuardKind.FUNCTION, source, constant=definition, numbers=traits)

        if number := _identity_test_of_class(code):
            where = line_in(code, number)
            border.refuse(f"`is` cannot be traced between classes here, though `==` can (at {where})")

        cells, unfilled = [], []
        for position, name in enumerate(code.co_freevars):
            cell = guards.index(guards.attribute(source, "__closure__"), position, name)
            if (stand_in := border.recall(cell)) is MISSING:
                stand_in = border.remember(cell, CellType())
                unfilled.append((stand_in, cell))
            cells.append(stand_in)
        if border.trace.keeps_control and not is_standard(real):
            code = border.rewritten(code)
        copy = FunctionType(code, self._globals_of(real), real.__name__, None, tuple(cells))
        copy.__qualname__, copy.__module__, copy.__doc__ = real.__qualname__, real.__module__, real.__doc__
        border.remember(source, copy)

        # Only now, since any of these may lead back to the function.
        for stand_in, cell in unfilled:
            self._fill(stand_in, guards.attribute(cell, "cell_contents"))
        if defaults is not None:
            names = code.co_varnames[: code.co_argcount][-len(defaults) :]
            copy.__defaults__ = tuple(
                self._containers.items_of(guards.attribute(source, "__defaults__"), names)
            )
        if keyword_defaults is not None:
            entries = self._containers.entries_of(guards.attribute(source, "__kwdefaults__"), "{1}")
            copy.__kwdefaults__ = dict(entries)
        if vars(real):
            self._containers.fill(vars(copy), guards.attribute(source, "__dict__"), "{}.{}")
        else:
            border.watch_names(vars(copy), {}, f"{source.label}.")
        return copy

    def with_attributes(self, function: Callable[..., Any], owner: Any, label: str) -> Callable[..., Any]:
        """`function`, with the public attributes that the user has given to `owner`, a wrapper of it."""
        border, guards = self._border, self._guards
        attributes = guards.constant(vars(owner), label)
        guards.require(GuardKind.KEYS, attributes, constant=tuple(vars(owner)))
        names = [name for name in vars(owner) if not name.startswith("_")]
        if not names:
            return function

        def wrapper(*args: Any, **kwargs: Any) -> Any:
            return function(*args, **kwargs)

        before = {name: border.admit(guards.item(attributes, name, f"{label}.{name}")) for name in names}
        vars(wrapper).update(before)
        border.watch_names(vars(wrapper), before, f"{label}.")
        return wrapper

    def _fill(self, cell: CellType, contents: Source) -> None:
        before = self._border.admit(contents)
        if before is not MISSING:
            cell.cell_contents = before
        self._border.watches.append(lambda: None if _contents(cell) is before else contents.label)

    def _globals_of(self, function: FunctionType) -> Namespace:
        real = function.__globals__
        if id(real) not in self._globals:
            border, guards = self._border, self._guards

            def fetcher(names: dict[str, Any]) -> Callable[[str], Any]:
                owner = guards.constant(names, "globals")
                return lambda name: border.admit(guards.item(owner, name, name))

            def import_module(
                name: str, _: Any = None, local: Any = None, names: Any = (), level: int = 0
            ) -> Any:
                module = builtins.__import__(name, real, None, names, level)
                modules = guards.constant(sys.modules, "sys.modules")
                source = guards.item(modules, module.__name__, module.__name__)
                if source.value is not module:
                    border.refuse(f"the module `{name}` replaces itself when it is imported")
                return border.admit(source)

            def build_class(*args: Any, **kwargs: Any) -> Any:
                border.refuse("a class statement cannot be traced")

            # The interpreter takes these entries straight from the dictionaries.
            built_in = Namespace(
                fetcher(cast(Any, function).__builtins__),
                __import__=import_module,
                __build_class__=build_class,
                **border.control_names,
            )
            kind = Namespace if is_standard(function) else UsersNamespace
            copy = kind(fetcher(real), __name__=real.get("__name__"), __builtins__=built_in)
            border.watches.append(copy.written)
            self._globals[id(real)] = copy
        return self._globals[id(real)]

    def module(self, source: Source) -> ModuleType:
        self._guards.same_object(source)
        if id(source.value) not in self._modules:
            self._modules[id(source.value)] = self._module(source.value, source.label)
        return self._modules[id(source.value)]

    def _module(self, real: ModuleType, label: str) -> ModuleType:
        border, guards = self._border, self._guards
        names = guards.constant(vars(real), label)

        def fetch(name: str) -> Any:
            hook = vars(real).get("__getattr__")
            if name not in vars(real) and hook is not None:
                if not is_foreign(hook):
                    guards.same_object(guards.item(names, name, f"{label}.{name}"))
                    return border.admit(guards.item(names, "__getattr__", f"{label}.__getattr__"))(name)
                getattr(real, name)  # a library imports its parts on demand
            source = guards.item(names, name, f"{label}.{name}")
            if source.value is MISSING and hasattr(real, name):
                border.refuse(f"`{source.label}` cannot be guarded")
            if is_pure_module(real.__name__) and is_plain(source.value):
                guards.same_object(source)  # `np.pi` is no run-time input
                return source.value
            return border.admit(source)

        attributes = Namespace(fetch, __class__=ModuleType)

        class Module(ModuleType):
            def __getattribute__(self, name: str) -> Any:
                try:
                    return attributes[name]
                except KeyError:
                    raise AttributeError(f"module {real.__name__!r} has no attribute {name!r}") from None

            def __setattr__(self, name: str, value: Any) -> None:
                if value is not getattr(self, name, MISSING):
                    border.refuse(f"it changes `{label}.{name}`, which outlives the call")

            def __delattr__(self, name: str) -> None:
                border.refuse(f"it deletes `{label}.{name}`")

        return border.stands_for(real, Module(real.__name__))
