"""What traced code gets in place of the few functions that would see through a stand-in."""

from __future__ import annotations

from typing import Any

from workbench.frontends.capture.border import Border
from workbench.frontends.capture.mirrors import Mirror, real_class
from workbench.frontends.traceable import TRACED_FORMS


def _isinstance(instance: Any, kinds: Any, /) -> bool:
    # `kinds` may name real classes inside a union or an alias, which no mirror derives from.
    kind = type(instance)
    return isinstance(instance, kinds) or (isinstance(kind, Mirror) and issubclass(real_class(kind), kinds))


def replacements(border: Border) -> dict[int, Any]:
    """Each replacement, under the id of what it replaces."""

    class TypeOfType(type):
        def __call__(cls, instance: Any, *definition: Any) -> Any:
            if definition:
                border.refuse("making a class cannot be traced")
            return border.class_for(real_class(border.original(instance).__class__))

        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(border.original(instance), type)

    class Type(metaclass=TypeOfType):
        pass

    pairs = (type, Type), (isinstance, _isinstance), *TRACED_FORMS.items()
    return {id(real): border.stands_for(real, replacement) for real, replacement in pairs}
