"""Copies a function so that the names it reads, `np` above all, stand for something else."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CellType, CodeType, FunctionType
from typing import Any

from workbench.fused import function_of

_LIBRARIES = ("numpy", "scipy", "ml_dtypes")


def rebind(function: Callable[..., Any], replace: Callable[[Any], Any]) -> Callable[..., Any]:
    """A copy of `function` and of its Python helpers, whose globals and closures went through `replace`.

    Nothing is patched: the originals stay as they were.
    """
    copies: dict[FunctionType, FunctionType] = {}

    def visit(value: Any) -> Any:
        value = function_of(value)
        if not isinstance(value, FunctionType) or (value.__module__ or "").partition(".")[0] in _LIBRARIES:
            return replace(value)
        if value in copies:
            return copies[value]
        # TorchDynamo would look globals up in the module that `__name__` names, and keys its cache by code.
        scope = {name: item for name, item in value.__globals__.items() if name != "__name__"}
        cells = tuple(CellType() for _ in value.__closure__ or ())
        twin = FunctionType(value.__code__.replace(), scope, value.__name__, value.__defaults__, cells)
        twin.__kwdefaults__ = value.__kwdefaults__
        copies[value] = twin
        scope.update({name: visit(scope[name]) for name in set(names_in(value.__code__)) if name in scope})
        for cell, original in zip(cells, value.__closure__ or (), strict=True):
            with suppress(ValueError):  # a cell that is still empty
                cell.cell_contents = visit(original.cell_contents)
        return twin

    rebound: Callable[..., Any] = visit(function)
    return rebound


def names_in(code: CodeType) -> Iterator[str]:
    """The globals and attributes that the code, and the functions inside it, mention."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
