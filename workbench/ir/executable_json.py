"""An executable as JSON data, and back.

A record is an object with its type's name under `"kind"` and its fields under their own names, and a
tuple is an array. Dtypes, floats, bytes and sources are records too.

An executable is written in the oldest version that can hold it, so that its digest stays the same.
"""

import binascii
import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.errors import ArchiveError
from workbench.ir.dtypes import TensorType, dtype_named
from workbench.ir.executable import (
    Address,
    ArrayView,
    Check,
    Computed,
    Executable,
    HostStep,
    If,
    InputLayout,
    Lag,
    Launch,
    Operand,
    Repeat,
    SizeOperation,
    SizeProgram,
    SizeSymbol,
    Slot,
    Source,
    Swap,
    Tiles,
    While,
    all_steps,
)
from workbench.ir.executable_check import check_executable
from workbench.versioned import JsonFormat

_FORMAT = JsonFormat("executable", None, version=4, oldest_version=1)
#: The version that brought each later field.
_SINCE = {"raises": 2, "slots": 2, "sizes": 3, "scalars": 4, "zeroed": 4, "tiles": 4}

_STEPS = (Check, HostStep, If, Launch, Repeat, Swap, While)
_SIZES = (Computed, SizeOperation, SizeProgram, SizeSymbol)
_DATACLASSES = (Address, ArrayView, Executable, InputLayout, Lag, Operand, Slot, Tiles, *_STEPS, *_SIZES)
_FIELDS: dict[type, tuple[str, ...]] = {
    TensorType: TensorType._fields,
    **{record: tuple(field.name for field in dataclasses.fields(record)) for record in _DATACLASSES},
}
_RECORDS = {record.__name__: record for record in _FIELDS}


def _oldest_version(executable: Executable) -> int:
    """The first version of the format that can hold it."""
    steps = list(all_steps(executable.steps))
    if executable.zeroed or any(getattr(step, name, None) for step in steps for name in ("scalars", "tiles")):
        return 4
    if executable.sizes:
        return 3
    if executable.slots or any(source.is_monitored for source in executable.sources):
        return 2
    for step in executable.steps:
        for inner in all_steps(step.steps if isinstance(step, Repeat) else [step]):
            if not isinstance(inner, Launch | HostStep | Check) or (
                isinstance(inner, Launch) and inner.raises
            ):
                return 2
    return 1


def _fields(version: int) -> dict[type, tuple[str, ...]]:
    return {
        record: tuple(name for name in names if version >= _SINCE.get(name, 1))
        for record, names in _FIELDS.items()
    }


def executable_to_json(executable: Executable, *, inline_sources: bool = True) -> dict[str, Any]:
    """Data for `json.dumps`. Without `inline_sources`, each source is given by its SHA-256 alone."""
    version = _oldest_version(executable)
    fields_of = _fields(version)

    def encode(value: Any) -> Any:
        if fields := fields_of.get(type(value)):
            return {"kind": type(value).__name__, **{name: encode(getattr(value, name)) for name in fields}}
        match value:
            case None | bool() | int() | str():
                return value
            case tuple():
                return [encode(item) for item in value]
            case np.integer() | np.bool_():
                return value.item()
            case float():  # as text, since JSON has no NaN or infinity
                return {"kind": "float", "value": repr(float(value))}
            case bytes():
                return {"kind": "bytes", "base64": binascii.b2a_base64(value, newline=False).decode()}
            case np.dtype():
                return {"kind": "dtype", "name": value.name if value.isnative else value.str}
            case Source():
                return {"kind": "Source", "sha256": value.sha256} | (
                    {"text": value.text} if inline_sources else {}
                )
        raise TypeError(f"an executable cannot hold {value!r}")

    return _FORMAT.with_header(encode(executable)) | {"version": version}


def executable_from_json(
    data: Any, read_source: Callable[[str], str] | None = None, constants: tuple[bytes, ...] = ()
) -> Executable:
    """The checked inverse of `executable_to_json`.

    `read_source` gives the text that has a SHA-256, and `constants` are those that were stored apart.
    """
    if not isinstance(data, dict) or data.get("kind") != "Executable":
        raise ArchiveError("this is not an executable")
    _FORMAT.checked(data, lambda problem: ArchiveError(f"the executable {problem}"))
    fields_of = _fields(data["version"])

    def decode(value: Any) -> Any:
        if isinstance(value, list):
            return tuple(decode(item) for item in value)
        if not isinstance(value, dict):
            return value
        match value["kind"]:
            case "float":
                return float(value["value"])
            case "bytes":
                return binascii.a2b_base64(value["base64"], strict_mode=True)
            case "dtype":
                return dtype_named(value["name"])
            case "Source":
                return _source(value["sha256"], value.get("text"), read_source)
        record = _RECORDS[value["kind"]]
        return record(*(decode(value[name]) for name in fields_of[record]))

    try:
        executable: Executable = decode(data)
        executable = dataclasses.replace(executable, constants=executable.constants or constants)
        check_executable(executable)
    except (AssertionError, AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        raise ArchiveError(f"the executable is damaged: {type(error).__name__}: {error}") from error
    return executable


def _source(sha256: str, text: str | None, read_source: Callable[[str], str] | None) -> Source:
    # The digest may become part of a path.
    if len(sha256) != 64 or sha256.strip("0123456789abcdef"):
        raise ValueError(f"{sha256!r} is not a SHA-256")
    try:
        if text is None and read_source is not None:
            text = read_source(sha256)
    except (OSError, KeyError) as error:
        raise ArchiveError(f"the source {sha256} cannot be read: {error}") from error
    if text is None:
        raise ArchiveError(f"the source {sha256} is stored apart from the executable and was not given")
    source = Source(text)
    if source.sha256 != sha256:
        raise ArchiveError(f"the source {sha256} has been changed")
    return source
