"""Spells operations, casts and accesses on plain numbers."""

from collections.abc import Sequence

from workbench.ir.dtypes import BOOL, FLOAT32, NARROW_FLOATS, DType, compute_dtype
from workbench.ir.nest import Apply
from workbench.ir.nest_walks import dtype_of, whole_number
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Cast, Constant, Overflows
from workbench.targets.cpu.expressions import spell_cast, spell_unrounded
from workbench.targets.cpu.library import defines
from workbench.targets.printing.conventions import element_type, literal, memory_type
from workbench.targets.printing.helpers import Helpers

SYMBOLS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "bitwise_and": "&",
    "bitwise_or": "|",
    "bitwise_xor": "^",
    "equal": "==",
    "not_equal": "!=",
    "less": "<",
    "less_equal": "<=",
}
_SUFFIXES = {"i64": "L", "u64": "UL", "u32": "U"}


def scalar_type(dtype: DType) -> str:
    return "_Bool" if dtype == BOOL else element_type(dtype)


def bare(text: str) -> str:
    """An expression without the parentheses that make it safe as an operand."""
    depth = 0
    for position, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if not depth:
            return text[1:-1] if 0 < position == len(text) - 1 else text
    return text


def spell_constant(constant: Constant) -> str:
    """Of its own type, so that C computes with it at the right width."""
    text = literal(constant.array).removesuffix("ull")
    if text[-1].isdigit():
        text += _SUFFIXES.get(element_type(constant.type.dtype), "")
    if text == str(-(1 << 31)):  # which C reads as minus a `long`
        return f"(i32)({text})"
    return f"({text})" if text.startswith("-") else text


def by_power_of_two(apply: Apply) -> tuple[str, int] | None:
    """The operator and right operand that stand for a constant shift, or a division by a power of two."""
    name, number = getattr(apply.primitive, "operation", ""), whole_number(apply.operands[-1])
    if number is None:
        return None
    if name in ("left_shift", "right_shift") and 0 <= number < 8 * apply.dtype.itemsize:
        return "<<" if name == "left_shift" else ">>", number
    if name in ("floor_divide", "remainder") and number > 0 and number.bit_count() == 1:
        return (">>", number.bit_length() - 1) if name == "floor_divide" else ("&", number - 1)
    return None


def spell_apply(helpers: Helpers, apply: Apply, operands: Sequence[str]) -> str:
    primitive, dtype = apply.primitive, dtype_of(apply.operands[-1])
    if isinstance(primitive, Overflows):
        return helpers.call(f"{primitive.operation}_overflows_i64", *map(bare, operands))
    if isinstance(primitive, Cast):
        return _cast(helpers, primitive, dtype, operands[0])
    if cheaper := by_power_of_two(apply):
        symbol, number = cheaper
        if symbol == "<<":
            return f"({scalar_type(dtype)})((u64){operands[0]} << {number})"
        return _wrapped(f"({operands[0]} {symbol} {number})", dtype)
    text = spell_operation(helpers, primitive.operation, compute_dtype(dtype), operands)
    if dtype in NARROW_FLOATS and OPERATIONS[primitive.operation].rounds:
        return _in_one_lane(helpers, f"round_{NARROW_FLOATS[dtype]}_f32x1", "f32", text)
    return text


def spell_operation(helpers: Helpers, name: str, dtype: DType, operands: Sequence[str]) -> str:
    if name in SYMBOLS:
        return _wrapped(
            f"({operands[0]} {SYMBOLS[name]} {operands[1]})", OPERATIONS[name].result_dtype(dtype)
        )
    if name in ("negative", "invert"):
        return _wrapped(
            f"({'-' if name == 'negative' else '!' if dtype == BOOL else '~'}{operands[0]})", dtype
        )
    if name == "signbit":
        return f"(__builtin_signbit({bare(operands[0])}) != 0)"
    function = f"{name}_{memory_type(dtype)}"
    if defines(function):
        return helpers.call(function, *map(bare, operands))
    # The vector function on one lane, so that a value has the same bits wherever it is computed.
    lanes = [_as_lane(helpers, element_type(dtype), operand) for operand in operands]
    return f"{spell_unrounded(helpers, name, dtype, 1, lanes)}[0]"


def from_memory(helpers: Helpers, dtype: DType, element: str) -> str:
    if dtype in NARROW_FLOATS:
        bits = memory_type(dtype)
        return _in_one_lane(helpers, f"widen_{NARROW_FLOATS[dtype]}_{bits}x1", bits, element)
    return f"({element} != 0)" if dtype == BOOL else element


def to_memory(helpers: Helpers, dtype: DType, value: str) -> str:
    if dtype in NARROW_FLOATS:
        return _in_one_lane(helpers, f"narrow_{NARROW_FLOATS[dtype]}_f32x1", "f32", value)
    return bare(value)


def _cast(helpers: Helpers, cast: Cast, source: DType, operand: str) -> str:
    held, wanted = compute_dtype(source), cast.dtype
    if wanted == BOOL:
        return f"({operand} != 0)"
    if source == BOOL:
        return f"({scalar_type(wanted)}){operand}"
    if not (cast.reinterpret or wanted in NARROW_FLOATS):
        if held.kind != "f" or wanted.kind == "f":
            return f"({scalar_type(wanted)}){operand}"
        if wanted.kind == "i" or wanted.itemsize < FLOAT32.itemsize:
            whole = helpers.call(f"to_i{max(32, 8 * wanted.itemsize)}_{element_type(held)}", bare(operand))
            return _wrapped(whole, wanted)
    return f"{spell_cast(helpers, cast, source, 1, _as_lane(helpers, element_type(held), operand))}[0]"


def _wrapped(text: str, dtype: DType) -> str:
    """C computes short integers as `int`."""
    return f"({scalar_type(dtype)}){text}" if dtype.kind in "iu" and dtype.itemsize < 4 else text


def _as_lane(helpers: Helpers, element: str, operand: str) -> str:
    return f"({helpers.use(f'{element}x1')}){{{bare(operand)}}}"


def _in_one_lane(helpers: Helpers, function: str, element: str, operand: str) -> str:
    return f"{helpers.call(function, _as_lane(helpers, element, operand))}[0]"
