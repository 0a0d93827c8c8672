"""What the makers of stand-ins share: which object each stand-in replaces, and what to watch for changes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from types import CodeType
from typing import Any, NoReturn, TypeVar, cast

from workbench.frontends.capture.guards import Guards, Source
from workbench.frontends.capture.routines import MISSING, GuardKind
from workbench.frontends.tracing import Trace

StandIn = TypeVar("StandIn")


class Border(ABC):
    """The line between the caller's objects and a trace. `Sandbox` decides what each value becomes."""

    def __init__(self, trace: Trace, guards: Guards) -> None:
        self.trace = trace
        self.guards = guards
        #: Each returns the name of something that outlives the call, if traced code has changed it.
        self.watches: list[Callable[[], str | None]] = []
        #: The objects with an identity that have come in, under the ids of their stand-ins.
        self.sources: dict[int, Source] = {}
        #: What rewritten functions find among their built-ins.
        self.control_names: dict[str, Any] = {}
        self.rewritten: Callable[[CodeType], CodeType] = lambda code: code
        self._admitted: dict[Source, Any] = {}
        self._stand_ins: dict[int, Any] = {}
        self._originals: dict[int, tuple[Any, Any]] = {}

    def refuse(self, reason: str) -> NoReturn:
        self.trace.fail(reason)

    def admit(self, source: Source) -> Any:
        """Guard a value, and return what stands for it in the trace."""
        if source not in self._admitted:
            known = self.recall(source)
            self._admitted[source] = self._admit(source) if known is MISSING else known
        return self._admitted[source]

    def remember(self, source: Source, stand_in: StandIn) -> StandIn:
        """From now on, the same object gets the same stand-in however it is reached."""
        if (earlier := self.recall(source)) is not MISSING:  # a tuple or partial that leads back to itself
            return cast(StandIn, earlier)
        self._stand_ins[id(source.value)] = stand_in
        self.sources[id(stand_in)] = source
        return stand_in

    def recall(self, source: Source) -> Any:
        stand_in = self._stand_ins.get(id(source.value), MISSING)
        if stand_in is not MISSING and (first := self.sources[id(stand_in)]) is not source:
            self.guards.require(GuardKind.SAME, source, first)
        return stand_in

    def stands_for(self, real: Any, stand_in: StandIn) -> StandIn:
        self._originals[id(stand_in)] = real, stand_in
        return stand_in

    def watch_names(self, state: dict[str, Any], before: dict[str, Any], prefix: str) -> None:
        def changed() -> str | None:
            names = (
                name
                for name in (*state, *before)
                if state.get(name, MISSING) is not before.get(name, MISSING)
            )
            return next((prefix + name for name in names), None)

        self.watches.append(changed)

    @abstractmethod
    def original(self, item: Any) -> Any:
        """The class, module or library function that `item` stands for, or else `item`."""

    @abstractmethod
    def class_for(self, real: type) -> Any:
        """What traced code gets in place of a class."""

    @abstractmethod
    def opaque(self, source: Source, why: str = "") -> Any:
        """A stand-in that can be passed around and returned. Any use of it ends the trace, saying `why`."""

    @abstractmethod
    def _admit(self, source: Source) -> Any:
        """The stand-in for an object that has none yet."""
