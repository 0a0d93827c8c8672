"""The public entry points for models."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from workbench.errors import ToolchainError
from workbench.fused import Fused, fuse

if TYPE_CHECKING:
    from workbench.models.module_report import ModuleReport


def from_onnx(path_or_proto: Any, **fuse_options: Any) -> Fused:
    """Compile an ONNX model, given as a path, an `onnx.ModelProto` or its bytes.

    The result takes the graph's inputs by position or by name, and returns a tuple in the order of the
    graph's outputs. The options are those of `fuse`.
    """
    # A wrong option is refused before a large file is read.
    decorate: Callable[..., Fused] = fuse(**fuse_options)
    try:
        from workbench.frontends.onnx import Model
    except ModuleNotFoundError as error:
        if error.name != "onnx":
            raise
        raise ToolchainError(
            "from_onnx needs the onnx package: pip install 'fusion-workbench[onnx]'"
        ) from None
    return decorate(Model(path_or_proto))


def explain_module(model: Callable[..., Any], /, *args: Any, **kwargs: Any) -> ModuleReport:
    """Call a PyTorch module or function once without gradients, and return what the call ran.

    `model` is the result of `torch.compile(..., backend="workbench")`, or else is compiled so here.
    """
    from workbench.models import torch_backend

    return torch_backend.explain_module(model, args, kwargs)
