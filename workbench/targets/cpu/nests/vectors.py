"""Spells the values and the accesses of a loop whose steps run in the lanes of vectors."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from workbench.ir.dtypes import BOOL, NARROW_FLOATS, DType
from workbench.ir.nest import Apply, Element, Expression, Variable
from workbench.ir.nest_walks import dtype_of
from workbench.ir.primitives import Cast, Overflows
from workbench.ir.sizes import is_fixed
from workbench.targets.cpu.expressions import spell_cast, spell_operation
from workbench.targets.cpu.nests.frame import Function
from workbench.targets.cpu.nests.scalars import SYMBOLS, bare, by_power_of_two
from workbench.targets.cpu.nests.spread import Spread
from workbench.targets.printing.conventions import element_type, memory_type


@dataclass(frozen=True)
class Mask:
    """The lanes that take part in a block."""

    name: str  # of a bool vector
    count: str | None = None  # if they are known to be the first so many


class Vectors:
    def __init__(self, code: Function, spread: Spread, scalar: Callable[[Expression], str]) -> None:
        """`scalar` spells the first lane's value of what has a spacing."""
        self.code, self.spread, self.scalar = code, spread, scalar
        self.width, self.helpers = spread.width, code.helpers
        self.masks: list[Mask] = []  # from the outermost block in; none while every lane takes part

    def type(self, dtype: DType) -> str:
        return self.helpers.use(f"{element_type(dtype)}x{self.width}")

    def call(self, function: str, element: str, *arguments: object) -> str:
        return self.helpers.call(f"{function}_{element}x{self.width}", *(bare(str(a)) for a in arguments))

    def value(self, expression: Expression) -> str:
        """C for a vector, safe as an operand."""
        spacing, dtype = self.spread.spacing(expression), dtype_of(expression)
        if spacing is not None:
            first = self.call("splat", element_type(dtype), self.scalar(expression))
            return f"({first} + {self.lane_numbers(spacing)})" if spacing else first
        if isinstance(expression, Variable):
            return self.code.names[expression]
        if isinstance(expression, Element):
            return self._load(expression)
        assert isinstance(expression, Apply)
        return self._apply(expression)

    def lane_numbers(self, spacing: int) -> str:
        return _times(self.call("iota", "i64"), spacing)

    def operation(self, name: str, dtype: DType, *operands: str) -> str:
        text = spell_operation(self.helpers, name, dtype, self.width, operands)
        return f"({text})" if name in SYMBOLS or name in ("negative", "invert") else text

    def _apply(self, apply: Apply) -> str:
        primitive, dtype = apply.primitive, dtype_of(apply.operands[-1])
        if (cheaper := by_power_of_two(apply)) and cheaper[0] != "<<":
            return f"({self.value(apply.operands[0])} {cheaper[0]} {cheaper[1]})"
        operands = [self.value(operand) for operand in apply.operands]
        if isinstance(primitive, Overflows):
            return self.call(f"{primitive.operation}_overflows", "i64", *operands)
        if isinstance(primitive, Cast):
            return spell_cast(self.helpers, primitive, dtype, self.width, operands[0])
        return self.operation(primitive.operation, dtype, *operands)

    def _load(self, element: Element) -> str:
        dtype, stride = element.buffer.type.dtype, self.spread.stride(element)
        held, name = memory_type(dtype), self.code.frame.names[element.buffer]
        # A lane's own copy of a buffer is there to be read, even while the lane takes no part.
        mask = self.masks[-1] if self.masks and not (stride == 1 and self._is_own(element)) else None
        if stride == 1 and mask is None:
            bits = self.call("load", held, self._address(element))
        elif stride == 1 and mask and mask.count:
            bits = self.call("load_part", held, self._address(element), mask.count)
        elif stride == 1:
            bits = self.call("load_where", held, self._address(element), self._live())
        elif stride is not None and mask is None:
            bits = self.call("load_spaced", held, self._address(element), stride)
        elif self.spread.is_mostly_adjacent(element):
            bits = self.call("gather_run", held, name, self._offsets(element), self._live())
        elif mask is None:
            bits = self.call("gather", held, name, self._offsets(element))
        else:
            bits = self.call("gather_where", held, name, self._offsets(element), mask.name)
        if dtype in NARROW_FLOATS:
            return self.call(f"widen_{NARROW_FLOATS[dtype]}", held, bits)
        return self.call("to_bool", held, bits) if dtype == BOOL else bits

    def store(self, element: Element, value: Expression, *, is_whole: bool) -> str:
        """`is_whole` says that no lane which is still to run has been left out."""
        dtype, stride = element.buffer.type.dtype, self.spread.stride(element)
        held, bits, mask = memory_type(dtype), self.value(value), self.masks[-1] if self.masks else None
        if dtype in NARROW_FLOATS:
            bits = self.call(f"narrow_{NARROW_FLOATS[dtype]}", "f32", bits)
        elif dtype == BOOL:
            bits = self.call("to_u8", "bool", bits)
        if stride == 1 and (mask is None or (is_whole and self._is_own(element))):
            return self.call("store", held, self._address(element), bits)
        if stride == 1 and mask and self._is_own(element):
            kept = self.call("load", held, address := self._address(element))
            return self.call("store", held, address, self.call("where", held, mask.name, bits, kept))
        if stride == 1 and mask and mask.count:
            return self.call("store_part", held, self._address(element), bits, mask.count)
        if stride == 1:
            return self.call("store_where", held, self._address(element), bits, self._live())
        if stride is not None and mask is None:
            return self.call("store_spaced", held, self._address(element), bits, stride)
        name = self.code.frame.names[element.buffer]
        return self.call("scatter_where", held, name, bits, self._offsets(element), self._live())

    def _is_own(self, element: Element) -> bool:
        return element.buffer in self.spread.local

    def _live(self) -> str:
        return self.masks[-1].name if self.masks else self.call("splat", "bool", 1)

    def _strides(self, element: Element) -> list[tuple[Expression, int]]:
        scale = self.width if self._is_own(element) else 1
        axes = zip(element.indices, element.buffer.strides, strict=True)
        return [(index, stride * scale) for index, stride in axes if stride]

    def _numbers(self, element: Element) -> list[str]:
        """The terms of the first lane's offset that are not held in vectors."""
        return [
            _times(self.scalar(index), stride)
            for index, stride in self._strides(element)
            if self.spread.spacing(index) is not None
        ]

    def _address(self, element: Element) -> str:
        return f"&{self.code.frame.names[element.buffer]}[{bare(' + '.join(self._numbers(element)) or '0')}]"

    def _offsets(self, element: Element) -> str:
        vectors, spacing = [], int(self._is_own(element))
        for index, stride in self._strides(element):
            if (gain := self.spread.spacing(index)) is None:
                vectors.append(_times(self.value(index), stride))
            else:
                spacing += gain * stride
        if spacing or not vectors:
            vectors.append(self.lane_numbers(spacing))
        return " + ".join([*vectors, *self._numbers(element)])


def _times(text: str, factor: int) -> str:
    return text if factor == 1 else f"{text} * {factor}{'L' * is_fixed(factor)}"
