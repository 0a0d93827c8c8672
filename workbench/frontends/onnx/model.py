"""An ONNX model as a function of arrays."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from workbench.frontends.capture import Sandbox, Traceable
from workbench.frontends.layers.interpreter import Undecided
from workbench.frontends.layers.tensors import Tensor, delivered, lifted
from workbench.frontends.onnx.evaluation import evaluate
from workbench.frontends.onnx.loading import read_model
from workbench.frontends.onnx.parsing import Parameter, parse_model
from workbench.frontends.onnx.specializing import Specializer
from workbench.frontends.tracing import Traced
from workbench.ir.dtypes import Array
from workbench.spelling import suggestion


class Model(Traceable):
    """Called directly, it runs the model in NumPy."""

    def __init__(self, source: Any) -> None:
        message, path = read_model(source)
        self.__name__ = self.__qualname__ = path.name if path else message.graph.name or "model"
        parameters, self._block = parse_model(message, path)
        # An input that has an initializer is optional, and can be given only by name.
        self._parameters = {parameter.name: parameter for parameter in parameters}
        self._required = [name for name in self._parameters if name not in self._block.constants]
        self.__doc__ = f"({', '.join(self._required)}) -> ({', '.join(self._block.outputs)})"

    def __call__(self, /, *args: Any, **kwargs: Any) -> tuple[Array, ...]:
        return self._run(args, kwargs, None)

    def _traced(self, sandbox: Sandbox) -> Callable[..., Any]:
        def traced(*args: Any, **kwargs: Any) -> tuple[Tensor, ...]:
            try:
                return self._run(args, kwargs, Specializer(sandbox))
            except Undecided as undecided:
                sandbox.trace.fail(str(undecided))

        return traced

    def _run(
        self, args: Sequence[Any], kwargs: Mapping[str, Any], specialize: Specializer | None
    ) -> tuple[Tensor, ...]:
        extents: dict[str, tuple[int, str]] = {}
        given = {
            name: _checked(self._parameters[name], value, extents)
            for name, value in self._named(args, kwargs).items()
        }
        block = self._block
        if given.keys() & block.constants.keys():
            kept = {name: value for name, value in block.constants.items() if name not in given}
            block = dataclasses.replace(block, constants=kept)
        return tuple(map(delivered, evaluate(block, given, specialize)))

    def _named(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
        takes = f"{self.__name__} takes {len(self._required)} inputs ({', '.join(self._required)})"
        if len(args) > len(self._required):
            raise TypeError(f"{takes}, but got {len(args)}")
        named = dict(zip(self._required, args, strict=False))
        for name, value in kwargs.items():
            if name not in self._parameters:
                raise TypeError(f"{self.__name__} has no input {name!r}. {suggestion(name, self._required)}")
            if name in named:
                raise TypeError(f"the input {name!r} is given both by position and by name")
            named[name] = value
        if missing := [name for name in self._required if name not in named]:
            raise TypeError(f"{takes}; missing: {', '.join(missing)}")
        return named


def _checked(parameter: Parameter, value: Any, extents: dict[str, tuple[int, str]]) -> Tensor:
    """`value`, once its dtype and shape fit the declaration.

    `extents` collects the length of each symbolic dimension, and the input that first gave it.
    """
    name, shape = parameter.name, parameter.shape
    if not isinstance(value, np.ndarray | np.generic):
        raise TypeError(
            f"the input {name!r} must be an array of {parameter.dtype}, not {value.__class__.__name__}"
        )
    if value.dtype.newbyteorder("=") != parameter.dtype and value.dtype != parameter.dtype:
        raise TypeError(f"the input {name!r} must hold {parameter.dtype}, not {value.dtype}")
    if shape is not None:
        pairs = list(zip(shape, value.shape, strict=False))
        if len(shape) != value.ndim or any(isinstance(wanted, int) and wanted != n for wanted, n in pairs):
            declared = ", ".join(str(extent) or "?" for extent in shape)
            raise ValueError(f"the input {name!r} must have the shape ({declared}), not {value.shape}")
        for symbol, extent in pairs:
            if isinstance(symbol, str) and symbol not in ("", "?"):
                bound, other = extents.setdefault(symbol, (extent, name))
                if bound != extent:
                    raise ValueError(f"{symbol} is {extent} in the input {name!r}, but {bound} in {other!r}")
    return lifted(value) if isinstance(value, Traced) else np.asarray(value, parameter.dtype)
