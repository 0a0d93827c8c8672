"""Turns a compiled plan into archived files, with what a replay needs to call it without the compiler."""

import base64
import functools
import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.errors import ArchiveError, TraceError
from workbench.evidence.archive import layout
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.workload_files import describe_workload
from workbench.evidence.arguments import address, private_copy, to_host
from workbench.evidence.calls import explain_on_copies
from workbench.evidence.workloads.workload import Workload
from workbench.frontends.nested import labelled_leaves
from workbench.fused import Fused, FusedCall, specializations_of, trace_call
from workbench.ir.dtypes import Array
from workbench.ir.executable import Executable, InputLayout
from workbench.ir.executable_json import executable_to_json
from workbench.runtime import load

#: An input that no workload draws, such as a captured array, is stored up to this size.
_LARGEST_STORED_INPUT = 16 << 10


def array_digest(array: Array) -> str:
    return layout.sha256(array.tobytes())


def parts_of(fused: Fused, args: tuple[Any, ...]) -> dict[str, FusedCall] | None:
    """By name, for a function that runs in parts. It is called once, on copies, to find them."""
    try:
        trace_call(fused, args)
    except TraceError:
        if specializations_of(fused).fallback == "error":
            raise
        if not (parts := {part.name: part.call for part in explain_on_copies(fused, args, {}).compiled}):
            raise
        return parts
    return None


def describe_plan(
    fused: Fused, args: tuple[Any, ...], workload: Workload | None, seed: int, scale: float
) -> tuple[Json, dict[str, bytes]]:
    """The plan's entry in the results, and its files by name. `args` follow from the workload, if any."""
    files: dict[str, bytes] = {}

    def keep(folder: str, content: bytes, suffix: str) -> str:
        name = f"{folder}/{layout.sha256(content)}{suffix}"
        files[name] = content
        return name

    report = fused.explain(*args)
    executable = report.executable
    suffix = ".cu" if executable.target == "cuda" else ".c"
    for source in executable.sources:
        keep("sources", source.text.encode(), suffix)
    entry: Json = {
        "target": executable.target,
        "recipe": keep("recipes", layout.encode(json.loads(report.recipe.to_json())), ".json"),
        "executable": keep(
            "executables", layout.encode(executable_to_json(executable, inline_sources=False)), ".json"
        ),
        "kernels": [
            {"name": kernel.name, "source": keep("sources", kernel.source.encode(), suffix)}
            for kernel in report.kernels
        ],
        "peak_bytes": int(report.peak_bytes),
        "fallbacks": len(report.fallbacks),
        "workload": None,
    }
    if not any(type(leaf).__name__ == "Spec" for _, leaf in labelled_leaves(args)):  # a Spec has no values
        entry |= _describe_call(fused, executable, args, has_workload=workload is not None)
    if workload:  # last, since the calls above may have read more files
        entry["workload"] = describe_workload(workload, seed, scale, functools.partial(keep, "workloads"))
    return entry, files


def _describe_call(fused: Fused, executable: Executable, args: tuple[Any, ...], has_workload: bool) -> Json:
    own = private_copy(args)
    flat = trace_call(fused, own).inputs
    sources = dict(labelled_leaves(own)) if has_workload else {}
    description: Json = {"inputs": [_describe_input(np.asarray(to_host(array)), sources) for array in flat]}
    if executable.target == "cpu":
        outputs = load(executable)(*flat)
        digests = [array_digest(output) for output in outputs]
        results = labelled_leaves(fused(*private_copy(args)), "result")
        description["outputs"] = digests
        description["results"] = {
            path: view for path, leaf in results if (view := _describe_result(leaf, outputs, digests))
        }
    return description


def _describe_input(array: Array, arguments: dict[str, Any]) -> Json:
    """An input's hash, with the argument that holds it or else, if it is small, its bytes."""
    entry: Json = {"sha256": array_digest(array)}
    for path, argument in arguments.items():
        if isinstance(argument, np.ndarray) and _view_key(argument) == _view_key(array):
            return entry | {"argument": path}
    if array.nbytes <= _LARGEST_STORED_INPUT:
        entry["base64"] = base64.b64encode(array.tobytes()).decode()
    return entry


def _view_key(array: Array) -> tuple[Any, ...]:
    return address(array), array.dtype, array.shape, array.strides


def _describe_result(leaf: Any, outputs: Sequence[Array], digests: list[str]) -> Json | None:
    """Which output this part of the function's result is, and in what arrangement."""
    if not isinstance(leaf, np.ndarray | np.generic):
        return None
    array = np.asarray(leaf)
    order = sorted(range(array.ndim), key=lambda axis: -array.strides[axis])
    digest = array_digest(array.transpose(order))
    for position, output in enumerate(outputs):
        if digests[position] == digest and output.dtype == array.dtype:
            return {
                "output": position,
                "shape": [array.shape[axis] for axis in order],
                "axes": np.argsort(order).tolist(),
            }
    return None


def restore_input(entry: Json, expected: InputLayout, arguments: dict[str, Any]) -> Array:
    if "argument" in entry:
        return np.asarray(arguments[entry["argument"]])
    if "base64" not in entry:
        raise ArchiveError("an input is too large to have been stored, and no workload draws it")
    shape, dtype = expected.type.shape, expected.type.dtype
    reaches = [
        (length - 1) * stride for length, stride in zip(shape, expected.strides, strict=True) if length
    ]
    memory = np.zeros(sum(map(abs, reaches)) + 1, dtype)
    strides = [stride * dtype.itemsize for stride in expected.strides]
    array = np.lib.stride_tricks.as_strided(
        memory[-sum(min(reach, 0) for reach in reaches) :], shape, strides
    )
    array[...] = np.frombuffer(base64.b64decode(entry["base64"]), dtype).reshape(shape)
    return array


def restore_result(view: Json, outputs: Sequence[Array]) -> Array:
    output: Array = outputs[view["output"]]
    return output.reshape(view["shape"]).transpose(view["axes"])
