"""Records where each value that a trace reads came from, and what the trace assumed about it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.frontends.capture.arrays import Spec
from workbench.frontends.capture.routines import MISSING, GuardKind, Instruction, Load

#: Checks that make it safe to look inside a value.
_GATES = (GuardKind.IS, GuardKind.TYPE, GuardKind.FUNCTION)

#: Checks whose constant counts by its value, where the others' counts by its identity.
_BY_VALUE = (GuardKind.EQUAL, GuardKind.KEYS, GuardKind.DTYPE)


class Source(Instruction):
    """An instruction that fetches something of the caller's, with the user's name for it, such as `self.w`.

    `value` is what it fetched, for as long as the trace runs.
    """

    __slots__ = ("label", "path", "value")

    operands: tuple[Source, ...]
    label: str
    value: Any
    path: Hashable  # equal between traces for the same load

    @property
    def is_of_argument(self) -> bool:
        return self.operation is Load.PARAMETER or any(owner.is_of_argument for owner in self.operands)


@dataclass(frozen=True, eq=False, slots=True)
class Expectation:
    """What a guard asks, in a form that outlives the trace without keeping its arguments alive."""

    subject: Hashable
    check: GuardKind
    label: str
    constant: Any
    numbers: tuple[int, ...]

    def agrees_with(self, other: Expectation) -> bool:
        mine, theirs = self.constant, other.constant
        if self.check is GuardKind.FUNCTION:
            return mine[0] is theirs[0] and mine[1] == theirs[1] and self.numbers == other.numbers
        is_equal = mine is theirs or (
            self.check in _BY_VALUE and type(mine) is type(theirs) and mine == theirs
        )
        return bool(is_equal) and self.numbers == other.numbers


class Guard(Instruction):
    __slots__ = ()

    operation: GuardKind
    operands: tuple[Source, ...]

    @property
    def subject(self) -> Hashable:
        return self.operation.name, tuple(operand.path for operand in self.operands)

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.subject, self.operation, self.operands[0].label, self.constant, self.numbers)


class Guards:
    """The loads and checks of one trace. Asking for the same load twice gives the same `Source`."""

    def __init__(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self._sources: dict[Hashable, Source] = {}
        self.checks: dict[Hashable, Guard] = {}
        #: Whether a `Spec` stands for one of the arrays, so that the call can be planned but not run.
        self.is_abstract = False
        self.args = self._load(Load.PARAMETER, (), "args", args, "args")
        self.kwargs = self._load(Load.PARAMETER, (), "kwargs", kwargs, "kwargs")
        self.parameters = self.args, self.kwargs

    def take_values(self) -> dict[Source, Any]:
        """Ends the trace: returns what each load gave, and forgets it.

        Stand-ins refer to each other in cycles, which must not keep the caller's arrays alive.
        """
        values = {source: source.value for source in self._sources.values()}
        for source in values:
            source.value = MISSING
        return values

    def expectations(self) -> list[Expectation]:
        return [guard.expectation for guard in self.checks.values()]

    def _load(
        self,
        operation: Load,
        operands: tuple[Source, ...],
        constant: Any,
        value: Any,
        label: str,
        numbers: tuple[int, ...] = (),
    ) -> Source:
        detail = id(constant) if operation is Load.CONSTANT else constant
        path = (operation.value, detail, numbers, *(operand.path for operand in operands))
        if path not in self._sources:
            source = self._sources[path] = Source(operation, operands, constant, numbers)
            source.value, source.label, source.path = value, label, path
            self.is_abstract |= type(value) is Spec
        return self._sources[path]

    def constant(self, value: Any, label: str) -> Source:
        return self._load(Load.CONSTANT, (), value, value, label)

    def item(self, owner: Source, key: Hashable, label: str) -> Source:
        return self._load(Load.ITEM, (owner,), key, dict.get(owner.value, key, MISSING), label)

    def index(self, owner: Source, position: int, label: str) -> Source:
        kind: Any = tuple if isinstance(owner.value, tuple) else list
        value = kind.__getitem__(owner.value, position)
        return self._load(Load.INDEX, (owner,), None, value, label, (position,))

    def attribute(self, owner: Source, name: str, label: str | None = None) -> Source:
        try:
            value = object.__getattribute__(owner.value, name)
        except (AttributeError, ValueError):
            value = MISSING
        return self._load(Load.ATTRIBUTE, (owner,), name, value, label or owner.label)

    def member(self, owner: type, name: str) -> Source:
        value = next((vars(base)[name] for base in owner.__mro__ if name in vars(base)), MISSING)
        label = f"{owner.__name__}.{name}"
        return self._load(Load.LOOKUP, (self.constant(owner, owner.__name__),), name, value, label)

    def call(self, function: Callable[[Any], Any], operand: Source) -> Source:
        return self._load(Load.CALL, (operand,), function, function(operand.value), operand.label)

    def together(self, sources: Sequence[Source], label: str) -> Source:
        return self._load(Load.TUPLE, tuple(sources), None, tuple(source.value for source in sources), label)

    def require(
        self, check: GuardKind, *operands: Source, constant: Any = None, numbers: Iterable[int] = ()
    ) -> None:
        guard = Guard(check, operands, constant, tuple(numbers))
        self.checks.setdefault(guard.subject, guard)

    def same_object(self, source: Source) -> None:
        self.require(GuardKind.IS, source, constant=source.value)

    def same_type(self, source: Source) -> None:
        self.require(GuardKind.TYPE, source, constant=type(source.value))

    def same_value(self, source: Source) -> None:
        value = source.value
        if isinstance(value, set | frozenset):
            # Equal sets may differ in their order, and in the types of their items.
            source = self.call(tuple, source)
        elif isinstance(value, np.generic | complex | range | slice) and not isinstance(value, float):
            # Their own equality is too loose (0j == -0j) or too strict (NaN).
            self.same_type(source)
            if isinstance(value, np.datetime64 | np.timedelta64):
                self.same_value(self.attribute(source, "dtype"))  # which holds the unit
            source = self.call(np.generic.tobytes if isinstance(value, np.generic) else repr, source)
        self.require(GuardKind.EQUAL, source, constant=source.value)


def changed_expectation(new: Sequence[Expectation], old: Sequence[Expectation]) -> Expectation | None:
    earlier = {expectation.subject: expectation for expectation in old}
    return next((each for each in new if not each.agrees_with(earlier.get(each.subject, each))), None)


def describe_change(new: Sequence[Expectation], old: Sequence[Expectation]) -> str:
    """Why a call that met `new` could not use what was compiled under `old`."""
    aspects: dict[Any, str] = {
        GuardKind.TYPE: "the type of ",
        GuardKind.EQUAL: "the value of ",
        GuardKind.LENGTH: "the length of ",
        GuardKind.KEYS: "the set of keys or members of ",
        GuardKind.FUNCTION: "the code or name of ",
        GuardKind.DTYPE: "the dtype of ",
        GuardKind.LAYOUT: "the shape or layout of ",
    }
    if changed := changed_expectation(new, old):
        return f"{aspects.get(changed.check, '')}`{changed.label}` changed"
    return "a comparison of scalars came out differently, or other objects were shared among its inputs"


def in_common(new: Sequence[Guard], old: Sequence[Expectation]) -> list[Guard]:
    """The checks of `new` that `old` makes too, less those that are unsafe without the others."""
    earlier = {expectation.subject: expectation for expectation in old}
    dropped = {
        guard
        for guard in new
        if guard.subject not in earlier or not guard.expectation.agrees_with(earlier[guard.subject])
    }
    unknown = {guard.operands[0] for guard in dropped if guard.operation in _GATES}

    def is_reachable(source: Source) -> bool:
        return all(owner not in unknown and is_reachable(owner) for owner in source.operands)

    return [guard for guard in new if guard not in dropped and all(map(is_reachable, guard.operands))]
