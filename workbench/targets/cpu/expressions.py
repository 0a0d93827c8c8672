"""Spells elementwise operations and casts on vectors."""

from collections.abc import Sequence
from functools import cache

from workbench.ir.dtypes import FLOAT64, NARROW_FLOATS, SHORT_NAMES, DType
from workbench.ir.operations import OPERATIONS, spelling_for
from workbench.ir.primitives import Cast
from workbench.targets.cpu.library import names_in
from workbench.targets.printing.conventions import element_type
from workbench.targets.printing.helpers import Helpers


def spell_operation(helpers: Helpers, name: str, dtype: DType, width: int, operands: Sequence[str]) -> str:
    """Narrow floats are computed in float32, so their result is rounded back."""
    text = spell_unrounded(helpers, name, dtype, width, operands)
    if dtype in NARROW_FLOATS and OPERATIONS[name].rounds:
        return helpers.call(f"round_{NARROW_FLOATS[dtype]}_f32x{width}", text)
    return text


def spell_unrounded(helpers: Helpers, name: str, dtype: DType, width: int, operands: Sequence[str]) -> str:
    spelling, type = spelling_for(OPERATIONS[name].c, dtype), f"{element_type(dtype)}x{width}"
    helpers.names.update(_helpers_of(spelling, type))
    return spelling.format(*operands, T=type)


@cache
def _helpers_of(spelling: str, type: str) -> list[str]:
    return names_in(spelling.replace("{T}", type))


def spell_cast(helpers: Helpers, cast: Cast, source: DType, width: int, operand: str) -> str:
    held, target, call = element_type(source), element_type(cast.dtype), helpers.call
    if cast.reinterpret:
        bits = f"u{8 * source.itemsize}"
        if source in NARROW_FLOATS:
            held, operand = bits, call(f"narrow_{NARROW_FLOATS[source]}_f32x{width}", operand)
        wanted = bits if cast.dtype in NARROW_FLOATS else target
        operand = operand if held == wanted else call(f"bits_{wanted}_{held}x{width}", operand)
        narrow = NARROW_FLOATS.get(cast.dtype)
        return call(f"widen_{narrow}_{bits}x{width}", operand) if narrow else operand
    if held != target and not (source == FLOAT64 and cast.dtype in NARROW_FLOATS):
        held, operand = target, call(f"to_{target}_{held}x{width}", operand)
    if cast.dtype in NARROW_FLOATS:
        return call(f"round_{SHORT_NAMES[cast.dtype]}_{held}x{width}", operand)
    return operand
