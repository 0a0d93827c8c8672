"""Reads a notebook's parameters, and turns what people type into values of the declared types.

Papermill only warns about an unknown name, passes `false` on as a truthy string and makes strings of
tuples, so every value comes through here before it is used.
"""

import ast
import math
import re
from collections.abc import Mapping
from typing import Any

from workbench.errors import WorkbenchError
from workbench.spelling import suggestion

_TRUTH = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}
_NOTHING = ("none", "null", "~", "")
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


def literal_assignments(source: str) -> dict[str, Any] | None:
    """The values in a cell that holds nothing but `name = literal` lines; None for any other cell."""
    values = {}
    try:
        for statement in ast.parse(source).body:
            match statement:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    values[name] = ast.literal_eval(value)
                case _:
                    return None
    except (SyntaxError, ValueError, TypeError):
        return None
    return values


def validate(defaults: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Every parameter, with those in `given` converted to their default's type."""
    for name in given:
        if name not in defaults:
            raise WorkbenchError(f"There is no parameter {name!r}. {suggestion(name, defaults)}")
    return {name: convert(name, given.get(name, default), default) for name, default in defaults.items()}


def convert(name: str, value: Any, default: Any) -> Any:
    """A list's items take the type of the default's first. A default of None takes any number or text."""
    if isinstance(default, list | tuple):
        return [convert(name, item, default[0] if default else None) for item in _items(value, default)]
    if isinstance(default, dict):
        value = _literal(value)
        if not isinstance(value, dict):
            raise WorkbenchError(f"The parameter {name} takes a mapping, not {value!r}")
        return value
    if default is None:
        return None if str(value).strip().lower() in _NOTHING else _literal(value)
    converted = _scalar(value, type(default))
    if converted is None:
        raise WorkbenchError(
            f"The parameter {name} takes {_KINDS.get(type(default), 'another type')}, not {value!r}"
        )
    return converted


def _literal(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    try:
        return ast.literal_eval(value.strip())
    except (SyntaxError, ValueError, TypeError):
        return {"true": True, "false": False}.get(value.strip().lower(), value)


def _items(value: Any, default: Any) -> list[Any]:
    """A list, or text such as `1,2`, `[1, 2]`, `(1, 2)` or `1 2`."""
    if isinstance(value, str) and value.strip().startswith(("[", "(")):
        value = _literal(value)
    if not isinstance(value, str):
        return list(value) if isinstance(value, list | tuple) else [value]
    may_be_path = default and isinstance(default[0], str) and ".py:" in value
    words = re.split(r"[,;]" if may_be_path else r"[,;\s]", value.strip().strip("[]()"))
    return [word.strip().strip("'\"") for word in words if word.strip()]


def _scalar(value: Any, kind: type) -> Any:
    if value is None or isinstance(value, list | tuple | dict):
        return None
    text = str(value).strip()
    if kind is str:
        return str(value)
    if kind is bool:
        return _TRUTH.get(text.lower())
    if kind is int and re.fullmatch(r"[+-]?\d{1,30}", text):
        return int(text)
    try:
        numerator, slash, denominator = text.partition("/")
        number = float(numerator) / (float(denominator) if slash else 1)
    except (ValueError, ZeroDivisionError):
        return None
    if not math.isfinite(number):
        return None
    return number if kind is float else int(number) if kind is int and number.is_integer() else None
