"""The few built-ins that would see through a stand-in, and `np.errstate`, which can ask for errors."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.frontends.capture.mirrors import Mirror, real_class

if TYPE_CHECKING:
    from workbench.frontends.capture.sandbox import Sandbox

#: The code of every function that `np.errstate` has decorated.
ERRSTATE_WRAPPER = np.errstate()(len).__code__  # type: ignore[attr-defined]


def reports_errors(settings: Mapping[str, Any]) -> bool:
    """Whether `np.errstate(**settings)` does more on a floating-point error than kernels leave out."""
    return any(
        value in ("raise", "call", "log", "print") for value in settings.values() if type(value) is str
    )


def _isinstance(instance: Any, kinds: Any, /) -> bool:
    # `kinds` may name real classes inside a union or an alias, which no mirror derives from.
    kind = type(instance)
    return isinstance(instance, kinds) or (isinstance(kind, Mirror) and issubclass(real_class(kind), kinds))


def replacements(sandbox: Sandbox) -> dict[int, Any]:
    """Each replacement, under the id of what it replaces."""

    class TypeOfType(type):
        def __call__(cls, instance: Any, *definition: Any) -> Any:
            if definition:
                sandbox.refuse("making a class cannot be traced")
            return sandbox.class_for(real_class(sandbox.original(instance).__class__))

        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(sandbox.original(instance), type)

    class Type(metaclass=TypeOfType):
        pass

    class ErrorState(np.errstate):  # type: ignore[misc]
        def __init__(self, **settings: Any) -> None:
            if reports_errors(settings):
                sandbox.refuse("`np.errstate` asks for floating-point errors, which kernels do not report")
            super().__init__(**settings)

    pairs = (type, Type), (isinstance, _isinstance), (np.errstate, ErrorState)
    return {id(real): sandbox.stands_for(real, replacement) for real, replacement in pairs}
