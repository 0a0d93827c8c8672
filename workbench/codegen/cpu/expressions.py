"""Spells elementwise operations and casts on vectors."""

from collections.abc import Sequence

from workbench.codegen.conventions import element_type
from workbench.ir.dtypes import FLOAT64, NARROW_FLOATS, SHORT_NAMES, DType
from workbench.ir.operations import OPERATIONS, spelling_for
from workbench.ir.primitives import Cast


def spell_operation(name: str, dtype: DType, width: int, operands: Sequence[str]) -> str:
    operation = OPERATIONS[name]
    text = spelling_for(operation.c, dtype).format(*operands, T=f"{element_type(dtype)}x{width}")
    if dtype in NARROW_FLOATS and operation.rounds:
        return f"round_{NARROW_FLOATS[dtype]}_f32x{width}({text})"
    return text


def spell_cast(cast: Cast, source: DType, width: int, operand: str) -> str:
    held, target = element_type(source), element_type(cast.dtype)
    if cast.reinterpret:
        bits = f"u{8 * source.itemsize}"
        if source in NARROW_FLOATS:
            held, operand = bits, f"narrow_{NARROW_FLOATS[source]}_f32x{width}({operand})"
        wanted = bits if cast.dtype in NARROW_FLOATS else target
        operand = operand if held == wanted else f"bits_{wanted}_{held}x{width}({operand})"
        narrow = NARROW_FLOATS.get(cast.dtype)
        return f"widen_{narrow}_{bits}x{width}({operand})" if narrow else operand
    if held != target and not (source == FLOAT64 and cast.dtype in NARROW_FLOATS):
        held, operand = target, f"to_{target}_{held}x{width}({operand})"
    return (
        f"round_{SHORT_NAMES[cast.dtype]}_{held}x{width}({operand})"
        if cast.dtype in NARROW_FLOATS
        else operand
    )
