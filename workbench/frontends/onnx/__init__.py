"""Translates ONNX models. Only `loading` and `parsing` know the format; the operators are NumPy code."""

from workbench.frontends.onnx.loading import ModelError
from workbench.frontends.onnx.model import Model

__all__ = ["Model", "ModelError"]
