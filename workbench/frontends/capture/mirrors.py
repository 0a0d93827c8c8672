"""Stand-ins for the user's classes and their instances.

A class's mirror has the mirrors of its bases and a `_Member` under each of its names, so Python's own
rules find methods, properties, operators and `super()`. A member or an instance's attribute enters
the sandbox when it is first read. The mirror of a class whose workings we cannot see refuses every use.
"""

from __future__ import annotations

import types
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

from workbench.frontends.capture.border import Border
from workbench.frontends.capture.containers import Containers
from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.libraries import is_foreign
from workbench.frontends.capture.routines import MISSING, GuardKind
from workbench.frontends.capture.stores import Stores

#: What describes a class's own construction, or must not run for a stand-in.
_NOT_MIRRORED = {
    *("__dict__", "__weakref__", "__slots__", "__module__", "__qualname__", "__doc__", "__class__"),
    *("__init_subclass__", "__subclasshook__", "__set_name__", "__del__", "__abstractmethods__"),
    *("__classcell__", "__classdictcell__"),
}

#: What a mirror says of its class without a guard.
_DESCRIPTIVE = ("__name__", "__qualname__", "__module__", "__doc__", "__class__", "__mro__", "__bases__")

_ARRAY_PROTOCOLS = ("__array__", "__array_ufunc__", "__array_function__", "__array_interface__")

#: Inherited from `object`, these would see the stand-in's address or its half-filled attributes.
_REVEALING = ("__repr__", "__reduce_ex__", "__reduce__", "__getstate__", "__sizeof__")

_COMPILED_METHODS = (types.WrapperDescriptorType, types.MethodDescriptorType, types.GetSetDescriptorType)


@dataclass
class _Reflection:
    """What a mirror knows of the class that it stands for."""

    border: Border
    real: type
    opaque: bool
    why: str = ""  # for an opaque instance's own mirror, why it cannot be used


@dataclass
class _Outsider:
    """An instance that existed before the call."""

    source: Source
    loaded: dict[str, Any]


def _reflection(mirror: type) -> _Reflection:
    reflection: _Reflection = type.__getattribute__(mirror, "_workbench_reflection")
    return reflection


def real_class(kind: Any) -> Any:
    return _reflection(kind).real if isinstance(kind, Mirror) else kind


def state_of(instance: Any) -> dict[str, Any]:
    """A stand-in's attributes so far, those that the real class keeps in slots included."""
    state: dict[str, Any] = object.__getattribute__(instance, "__dict__")
    return state


def _is_shared_base(kind: type) -> bool:
    """Mirrors derive from these themselves."""
    return kind in (object, tuple, list, dict) or (
        kind.__module__ == "builtins" and issubclass(kind, BaseException)
    )


def _assigns_plainly(kind: type) -> bool:
    return not any("__setattr__" in vars(base) for base in kind.__mro__[:-1])


def _is_opaque(kind: type) -> bool:
    def is_compiled(base: type) -> bool:
        return any(
            isinstance(member, _COMPILED_METHODS) and member.__objclass__ is base
            for name, member in vars(base).items()
            if name not in _NOT_MIRRORED
        )

    return _is_shared_base(kind) or any(
        is_foreign(base)
        or is_compiled(base)
        or any(name in vars(base) for name in ("__getattribute__", *_ARRAY_PROTOCOLS))
        for base in kind.__mro__
        if not _is_shared_base(base)
    )


class Mirror(type):
    """The class of every mirror."""

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        real = real_class(cls)
        if (
            _reflection(cls).opaque
            or type(real).__call__ is not type.__call__
            or getattr(real, "__abstractmethods__", None)
            or hasattr(real, "__del__")
        ):
            _refuse_class(cls, "creating an instance of")
        return super().__call__(*args, **kwargs)

    def __getattribute__(cls, name: str) -> Any:
        if name not in _DESCRIPTIVE:
            reflection = _reflection(cls)
            member = reflection.border.guards.member(reflection.real, name)
            reflection.border.guards.same_type(member)
            of_metaclass = member.value is MISSING and hasattr(type(reflection.real), name)
            if of_metaclass or (member.value is not MISSING and (reflection.opaque or name in _NOT_MIRRORED)):
                _refuse_class(cls, f"`{name}` of")
        return super().__getattribute__(name)

    def __setattr__(cls, name: str, value: Any) -> None:
        _reflection(cls).border.refuse(f"it changes `{cls.__name__}.{name}`, which outlives the call")

    def __delattr__(cls, name: str) -> None:
        setattr(cls, name, None)

    def __instancecheck__(cls, instance: Any) -> bool:
        if type(real_class(cls)).__instancecheck__.__qualname__.split(".")[0] not in ("type", "ABCMeta"):
            _refuse_class(cls, "`isinstance` with")
        return issubclass(instance.__class__, cls)

    def __subclasscheck__(cls, kind: type) -> bool:
        return issubclass(_reflection(cls).border.original(kind), real_class(cls))


def _refuse_class(mirror: type, use: str) -> NoReturn:
    reflection = _reflection(mirror)
    reflection.border.refuse(
        reflection.why or f"{use} the class `{reflection.real.__name__}` cannot be traced"
    )


class _Member:
    """What a mirror holds in place of the real class's function, descriptor or value."""

    def __init__(self, border: Border, holder: type, name: str) -> None:
        self.border, self.holder, self.name = border, holder, name

    def admitted(self, mirror: type) -> Any:
        guards, real = self.border.guards, real_class(mirror)
        source = guards.member(real, self.name)
        if source.value is not vars(self.holder)[self.name]:
            # Reached through `super()`, past classes that might come to define the name.
            for base in real.__mro__[1 : real.__mro__.index(self.holder)]:
                guards.same_object(guards.member(base, self.name))
            source = guards.member(self.holder, self.name)
        return self.border.admit(source)

    def __get__(self, instance: Any, mirror: type | None = None) -> Any:
        mirror = mirror or type(instance)
        member = self.admitted(mirror)
        bind = getattr(type(member), "__get__", None)
        return member if bind is None else bind(member, instance, mirror)

    def __call__(self, instance: Any, *args: Any) -> Any:
        """Python calls a class's `__get__` without binding it first."""
        return self.__get__(instance)(*args)


class _DataMember(_Member):
    def __set__(self, instance: Any, value: Any) -> None:
        self.admitted(type(instance)).__set__(instance, value)

    def __delete__(self, instance: Any) -> None:
        self.admitted(type(instance)).__delete__(instance)


class Mirrors:
    """The mirrors of one sandbox."""

    def __init__(self, border: Border, containers: Containers) -> None:
        self._border = border
        self._containers = containers
        self._classes: dict[type, type] = {}
        self._outsiders: dict[int, _Outsider] = {}
        self.stores: Stores | None = None

    def of_class(self, real: type) -> type:
        if real not in self._classes:
            opaque = _is_opaque(real)
            namespace = self._refusals(real) if opaque else self._members(real)
            namespace.update(__module__=real.__module__, __qualname__=real.__qualname__, __doc__=real.__doc__)
            namespace["_workbench_reflection"] = _Reflection(self._border, real, opaque)
            bases = () if opaque else real.__bases__
            bases = tuple(base if _is_shared_base(base) else self.of_class(base) for base in bases)
            self._classes[real] = Mirror(real.__name__, bases, namespace)
        return self._classes[real]

    def of_instance(self, source: Source) -> Any:
        border, real = self._border, type(source.value)
        border.guards.same_type(source)
        mirror = self.of_class(real)
        if _reflection(mirror).opaque or issubclass(real, BaseException):
            return self.opaque(source)
        if issubclass(real, tuple):
            instance: Any = tuple.__new__(mirror, self._containers.items_of(source))
        else:
            base: Any = next(base for base in real.__mro__ if _is_shared_base(base))
            instance = base.__new__(mirror)
        if (earlier := border.remember(source, instance)) is not instance:
            return earlier
        outsider = self._outsiders[id(instance)] = _Outsider(source, {})
        border.watch_names(state_of(instance), outsider.loaded, f"{source.label}.")
        if issubclass(real, list | dict):
            self._containers.fill(instance, source)
        if self.stores:
            for name in sorted(name for path, name in self.stores.expected if path == source.path):
                self._load(instance, name)
                if name in outsider.loaded:
                    self.stores.assign(instance, source.path, name, outsider.loaded[name])
        return instance

    def opaque(self, source: Source, why: str = "") -> Any:
        """A stand-in that can be passed around and returned, but not used."""
        real = type(source.value)
        self._border.guards.same_type(source)
        why = why or _why_opaque(source)
        namespace = self._refusals(real, why)
        namespace["_workbench_reflection"] = _Reflection(self._border, real, True, why)
        mirror: Any = Mirror(real.__name__, (), namespace)
        return self._border.remember(source, object.__new__(mirror))

    def _refusals(self, real: type, why: str = "") -> dict[str, Any]:
        def refuse(*args: Any, **kwargs: Any) -> NoReturn:
            self._border.refuse(why or f"the class `{real.__name__}` cannot be traced")

        def read(instance: Any, name: str) -> Any:
            return real if name == "__class__" else refuse()

        namespace: dict[str, Any] = {
            name: None if member is None else refuse
            for base in reversed(real.__mro__[:-1])
            for name, member in vars(base).items()
            if name.startswith("__") and name not in (*_NOT_MIRRORED, "__new__", "__annotations__")
            if member is None or callable(member)
        }
        namespace.update(dict.fromkeys((*_REVEALING, "__setattr__", "__delattr__"), refuse))
        return {**namespace, "__getattribute__": read}

    def _members(self, real: type) -> dict[str, Any]:
        # Python finds special methods without asking the mirror, so only this shows that a class gained one.
        guards = self._border.guards
        guards.require(GuardKind.KEYS, guards.constant(real, real.__name__), constant=tuple(vars(real)))
        namespace: dict[str, Any] = {"__getattribute__": self._reader()}
        if self.stores and _assigns_plainly(real):
            namespace["__setattr__"] = self._writer(self.stores)
        for name in _REVEALING:
            if getattr(real, name) is getattr(object, name):
                namespace[name] = lambda *args, name=name: _refuse_class(self.of_class(real), f"`{name}` of")
        for name, member in vars(real).items():
            if name == "__hash__" and member is None:
                namespace[name] = None
            elif name not in _NOT_MIRRORED and not isinstance(member, types.MemberDescriptorType):
                is_data = hasattr(type(member), "__set__") or hasattr(type(member), "__delete__")
                namespace[name] = (_DataMember if is_data else _Member)(self._border, real, name)
        return namespace

    def _reader(self) -> Callable[[Any, str], Any]:
        def read(instance: Any, name: str) -> Any:
            if self.stores and (id(instance), name) in self.stores.values:
                return self.stores.values[id(instance), name]
            if name != "__class__":
                self._load(instance, name)
            return object.__getattribute__(instance, name)

        return read

    def _writer(self, stores: Stores) -> Callable[[Any, str, Any], None]:
        def write(instance: Any, name: str, value: Any) -> None:
            outsider, real = self._outsiders.get(id(instance)), real_class(type(instance))
            if outsider and outsider.source.is_of_argument and _assigns_plainly(real):
                self._load(instance, name)
                member = self._border.guards.member(real, name).value
                is_slot = isinstance(member, types.MemberDescriptorType)
                if is_slot or (real.__dictoffset__ and not hasattr(type(member), "__set__")):
                    return stores.assign(instance, outsider.source.path, name, value)
            return object.__setattr__(instance, name, value)

        return write

    def _load(self, instance: Any, name: str) -> None:
        """Guard what decides the attribute, and copy it from the real instance if that holds it."""
        guards, outsider = self._border.guards, self._outsiders.get(id(instance))
        if outsider is not None and name in outsider.loaded:
            return
        real = real_class(type(instance))
        member = guards.member(real, name)
        guards.same_type(member)
        if name == "__dict__" and any(vars(base).get("__slots__") for base in real.__mro__):
            _refuse_class(type(instance), "`__dict__` of")
        if outsider is None:
            return
        if name == "__dict__" and self.stores:  # it would not show assignments that are put off
            _refuse_class(type(instance), "`__dict__` of")
        label = f"{outsider.source.label}.{name}"
        if isinstance(member.value, types.MemberDescriptorType):
            source = guards.attribute(outsider.source, name, label)
        elif not real.__dictoffset__:
            return
        elif name == "__dict__":
            self._load_all(instance, guards.attribute(outsider.source, name))
            return
        else:
            source = guards.item(guards.attribute(outsider.source, "__dict__"), name, label)
        if source.value is MISSING:
            guards.same_object(source)
        else:
            outsider.loaded[name] = self._border.admit(source)
            state_of(instance).setdefault(name, outsider.loaded[name])

    def _load_all(self, instance: Any, attributes: Source) -> None:
        self._border.guards.require(GuardKind.KEYS, attributes, constant=tuple(attributes.value))
        state = state_of(instance)
        for name in attributes.value:
            self._load(instance, name)
            if name in state:
                state[name] = state.pop(name)  # into the real instance's order


def _why_opaque(source: Source) -> str:
    real = type(source.value)
    if any(hasattr(real, name) for name in (*_ARRAY_PROTOCOLS, "__cuda_array_interface__")):
        return f"`{source.label}` is a {real.__name__}, which has its own rules for arithmetic"
    if callable(source.value):
        return f"`{source.label}` may have side effects or hidden state, so a call to it cannot be compiled"
    return f"`{source.label}` is a {real.__name__}, whose state cannot be guarded"
