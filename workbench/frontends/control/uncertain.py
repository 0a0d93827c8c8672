"""What a variable holds if it has a value on some paths only, or values that have nothing in common."""

from collections.abc import Callable
from typing import Any, NoReturn

from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.traced import ARITHMETIC, Traced, python_operator
from workbench.frontends.tracing.tracer import new_array
from workbench.ir.store import Node


class MaybeBound(Traced):
    """Held by a variable that only some paths assign. Reading the variable checks, and gives `value`."""

    __slots__ = ("is_bound", "value")

    def __init__(self, value: Any, is_bound: Node) -> None:
        self.recording, self.value, self.is_bound = current(), value, is_bound

    def concrete(self, *unused: Any) -> NoReturn:
        self.recording.fail("whether a variable or a key exists depends on the values in an array")

    __bool__ = concrete


class Conflict(Traced):
    """Held by a variable whose values on different paths have no form in common. Any use ends the trace."""

    __slots__ = ("reason",)

    def __init__(self, reason: str) -> None:
        self.recording, self.reason = current(), reason

    def concrete(self, *unused: Any) -> NoReturn:
        self.recording.fail(self.reason)

    __bool__ = concrete


class MaybeNone(Traced):
    """A value for some data, and None for other data. It can be tested, passed on and returned.

    Any other use takes the value, and makes the call run eagerly if there is none.
    """

    __slots__ = ("if_present", "is_present")

    def __init__(self, if_present: Any, is_present: Node) -> None:
        self.recording, self.if_present, self.is_present = current(), if_present, is_present
        self.recording.control.note_none_tests(is_needed=True)

    def concrete(self) -> NoReturn:
        self.recording.fail("whether a value is None depends on the values in an array")

    def in_parts(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return _if_present, (new_array(self.is_present).as_scalar(bool), self.if_present)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return MaybeNone if self.recording.is_lowering else present(self).__class__

    def __repr__(self) -> str:
        return repr(present(self)) if self.recording.is_active else "<traced value or None>"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(present(self), name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("recording", *MaybeNone.__slots__):
            object.__setattr__(self, name, value)
        else:
            setattr(present(self), name, value)


def _if_present(is_present: bool, value: Any) -> Any:
    return value if is_present else None


def present(value: Any) -> Any:
    """What a `MaybeNone` holds. Anything else is returned as it is."""
    if type(value) is not MaybeNone:
        return value
    recording = current()
    recording.retreat_if(recording.builder.apply("invert", value.is_present), "it computes with None")
    return value.if_present


def _pass_on(name: str, function: Callable[..., Any]) -> None:
    setattr(MaybeNone, f"__{name}__", lambda self, *args: function(present(self), *args))


for _name in ("getitem", "setitem", "contains", "index", *(f"i{name}" for name in ARITHMETIC)):
    _pass_on(_name, python_operator(_name))
for _function in (iter, len, bool, int, float, round, hash, str, format):
    _pass_on(_function.__name__, _function)
