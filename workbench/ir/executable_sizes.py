"""An executable with run-time sizes, as it is for one call."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from workbench.ir.dtypes import TensorType
from workbench.ir.executable import SIZE_OPERATIONS, Computed, Executable, SizeProgram, Source


def map_numbers(function: Callable[[Any], Any], item: Any) -> Any:
    """A part of an executable, with `function` applied to each of its leaves."""
    if type(item) is tuple:
        return tuple(map_numbers(function, each) for each in item)
    if type(item) is TensorType:
        return item._replace(shape=map_numbers(function, item.shape))
    if not dataclasses.is_dataclass(item) or isinstance(item, type | Computed | Source):
        return function(item)
    return type(item)(*(map_numbers(function, getattr(item, each.name)) for each in dataclasses.fields(item)))


def run_size_program(program: SizeProgram, symbols: Sequence[int]) -> list[int] | None:
    """Every computed value. None if the executable does not serve these sizes."""
    if not all(each.low <= value <= each.high for each, value in zip(program.symbols, symbols, strict=True)):
        return None
    values = list(symbols)
    for operation in program.operations:
        operands = (operation.first, operation.second)
        first, second = (values[each.position] if isinstance(each, Computed) else each for each in operands)
        if operation.name == "quotient" and (first < 0 or second < 1):
            return None
        values.append(SIZE_OPERATIONS[operation.name](first, second))
    return values if all(values[each.position] >= 0 for each in program.conditions) else None


def with_fixed_sizes(executable: Executable, symbols: Sequence[int] | None = None) -> Executable:
    """For these values of its symbols, or else for its example."""
    program = executable.sizes
    if program is None:
        return executable
    symbols = symbols or [each.example for each in program.symbols]
    values = run_size_program(program, symbols)
    if values is None:
        raise ValueError(f"the executable was not made for the sizes {symbols}")
    fixed: Executable = map_numbers(
        lambda leaf: values[leaf.position] if isinstance(leaf, Computed) else leaf,
        dataclasses.replace(executable, sizes=None),
    )
    return fixed
