"""Reads a model's file, and the tensors that it holds or points to."""

import functools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import onnx
from google.protobuf.message import DecodeError, Message  # type: ignore[import-untyped]

from workbench.errors import WorkbenchError
from workbench.frontends.layers.tensors import frozen
from workbench.ir.dtypes import Array, DType

#: Protocol buffers hold no more. Larger models keep their weights in other files.
_LARGEST_FILE = 1 << 31

#: The element types that NumPy lacks, for which onnx 1.18 gives stand-ins: float32, or the bits as integers.
_SMALL_TYPES: dict[int, Any] = {
    onnx.TensorProto.BFLOAT16: ml_dtypes.bfloat16,
    onnx.TensorProto.FLOAT8E4M3FN: ml_dtypes.float8_e4m3fn,
    onnx.TensorProto.FLOAT8E4M3FNUZ: ml_dtypes.float8_e4m3fnuz,
    onnx.TensorProto.FLOAT8E5M2: ml_dtypes.float8_e5m2,
    onnx.TensorProto.FLOAT8E5M2FNUZ: ml_dtypes.float8_e5m2fnuz,
    onnx.TensorProto.FLOAT4E2M1: ml_dtypes.float4_e2m1fn,
    onnx.TensorProto.INT4: ml_dtypes.int4,
    onnx.TensorProto.UINT4: ml_dtypes.uint4,
}

#: Fields that only describe a model. We never read them, so they may hold anything.
_DESCRIPTIONS = ("doc_string", "metadata_props", "producer_name", "producer_version", "denotation")


class ModelError(WorkbenchError, ValueError):
    """A model's files are damaged, incomplete or out of place."""


def read_model(source: Any) -> tuple[onnx.ModelProto, Path | None]:
    """The model, and the path of its file if it has one."""
    if isinstance(source, onnx.ModelProto):
        return _complete(source, "The model"), None
    if isinstance(source, bytes):
        return _decoded(source, "The model"), None
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"a model is a path, an onnx.ModelProto or its bytes, not {type(source).__name__}")
    path = Path(source).absolute()
    if path.stat().st_size >= _LARGEST_FILE or not path.is_file():
        raise ModelError(f"{source} is not an ONNX model, which is a file of less than 2 GiB.")
    return _decoded(path.read_bytes(), os.fspath(source)), path


def _decoded(content: bytes, name: str) -> onnx.ModelProto:
    try:
        return _complete(onnx.load_model_from_string(content), name)
    except DecodeError as error:
        raise ModelError(f"{name} is truncated, or is not an ONNX model: {error}") from None


def _complete(model: onnx.ModelProto, name: str) -> onnx.ModelProto:
    # A file that is cut between two fields still decodes.
    if not model.graph.output or not model.opset_import:
        missing = "opset" if model.graph.output else "graph with outputs"
        raise ModelError(f"{name} is truncated, or is not an ONNX model: it has no {missing}.")
    if (text := next(_undecoded_names(model), None)) is not None:
        raise ModelError(f"{name} is damaged: the name {text!r} is not UTF-8 text.")
    return model


def _undecoded_names(message: Any) -> Iterator[bytes]:
    """Protobuf does not refuse a string that is not UTF-8. It hands it over as bytes."""
    for field in _fields_with_names(message.DESCRIPTOR):
        value = getattr(message, field.name)
        if isinstance(value, Message) and not message.HasField(field.name):
            continue
        for item in [value] if isinstance(value, str | bytes | Message) else value:
            if isinstance(item, bytes):
                yield item
            elif not isinstance(item, str):
                yield from _undecoded_names(item)


@functools.cache
def _fields_with_names(descriptor: Any) -> list[Any]:
    return [
        field
        for field in descriptor.fields
        if field.type in (field.TYPE_STRING, field.TYPE_MESSAGE) and field.name not in _DESCRIPTIONS
    ]


def dtype_of(element_type: int) -> DType:
    if element_type in _SMALL_TYPES:
        return np.dtype(_SMALL_TYPES[element_type])  # type: ignore[no-any-return]
    try:
        return onnx.helper.tensor_dtype_to_np_dtype(element_type)
    except KeyError:
        raise ModelError(f"The model has an unknown element type, number {element_type}.") from None


def read_tensor(tensor: onnx.TensorProto, model_path: Path | None) -> Array:
    try:
        if tensor.data_location == onnx.TensorProto.EXTERNAL:
            content = _external_bytes(tensor, model_path)
            tensor = onnx.TensorProto(
                name=tensor.name, dims=tensor.dims, data_type=tensor.data_type, raw_data=content
            )
        array = onnx.numpy_helper.to_array(tensor)
        if tensor.data_type in _SMALL_TYPES:
            dtype = dtype_of(tensor.data_type)
            array = array.view(dtype) if "float" in dtype.name else array.astype(dtype, copy=False)
    except ModelError:
        raise
    except (ValueError, TypeError, KeyError) as error:
        raise ModelError(f"The tensor {tensor.name!r} is damaged: {error}") from None
    return array if array.dtype.hasobject else frozen(array)


def _external_bytes(tensor: onnx.TensorProto, model_path: Path | None) -> bytes:
    entries = {entry.key: entry.value for entry in tensor.external_data}
    location = entries.get("location", "")
    subject = f"The weight file {location!r}, which holds {tensor.name!r},"
    if model_path is None:
        raise ModelError(f"{subject} cannot be found without the model's folder: pass the model's path.")
    path: Path = (model_path.parent / location).resolve()
    # In a download cache the model is itself a link, and its weights are links into the same store.
    folders = model_path.parent.resolve(), model_path.resolve().parent
    is_named_inside = not os.path.isabs(location) and os.pardir not in Path(os.path.normpath(location)).parts
    if not is_named_inside or not any(map(path.is_relative_to, folders)):
        raise ModelError(f"{subject} is outside the model's folder.")
    if not path.is_file():
        raise ModelError(f"{subject} is missing from {model_path.parent}.")
    size, offset = path.stat().st_size, int(entries.get("offset", 0))
    length = int(entries.get("length", size - offset))
    if min(offset, length) < 0 or offset + length > size:
        raise ModelError(f"{subject} is truncated: it has {size} bytes, not {offset} + {length}.")
    with path.open("rb") as file:
        file.seek(offset)
        return file.read(length)
