"""Finds how values differ from lane to lane when the steps of one loop run side by side."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TypeAlias

from workbench.ir.dtypes import BOOL, INT64, compute_dtype
from workbench.ir.nest import (
    Accumulate,
    Apply,
    Assign,
    Block,
    Break,
    Element,
    Expression,
    For,
    If,
    Raise,
    Variable,
    all_instructions,
)
from workbench.ir.nest_walks import (
    accumulated,
    all_parts,
    breaks,
    buffers_in,
    dtype_of,
    known_steps,
    operation_of,
    whole_number,
)
from workbench.ir.primitives import Constant
from workbench.ir.sizes import is_fixed, upper_bound
from workbench.targets.cpu.nests.sizes import span_of

#: What a value gains from each lane to the next. With 0, all lanes agree. With None it follows no rule, and
#: only then is it held in a vector: otherwise the first lane's value stands for all.
Spacing: TypeAlias = int | None

#: Each lane has its own copy of the loop's local buffers, up to this size in all.
_MOST_LOCAL_BYTES = 4 << 10
_WIDEST_SPACING = 1 << 32


class Spread:
    """An independent loop, seen as one program whose lanes are its steps."""

    def __init__(self, loop: For, outer: Collection[Variable], vector_bytes: int) -> None:
        """`outer` are the variables that are alive where the loop begins."""
        self.loop = loop
        self.inner = [each for each in all_instructions(loop.body) if isinstance(each, For)]
        used = buffers_in(loop.body)
        self.local = {buffer: None for each in (loop, *self.inner) for buffer in each.local if buffer in used}
        self.sums = {target: name for target, name in accumulated(loop.body).items() if target in outer}
        self._spacings: dict[Variable, Spacing] = {loop.counter: loop.step, **dict.fromkeys(self.sums)}
        self._values: dict[Variable, list[Expression]] = {}
        self._divergent: set[int] = set()  # by identity: the inner loops that lanes leave at different times
        self._raises_apart = False
        self._changed = True
        while self._changed:
            self._changed = False
            self._visit(loop.body, {}, 0)
        raises = {each for each in all_instructions(loop.body) if isinstance(each, Raise)}
        #: A lane that raises must let the lanes before it finish, since they may raise something else.
        self.defers_errors = self._raises_apart and len(raises) > 1
        self.objection = self._objection(outer)
        self.width = vector_bytes // self._widest()
        while self.width > 2 and 0 < (known_steps(loop) or 0) <= self.width // 2:
            self.width //= 2

    def diverges(self, inner: For) -> bool:
        return id(inner) in self._divergent

    def spacing(self, expression: Expression) -> Spacing:
        match expression:
            case Variable():
                return self._spacings.get(expression, 0)
            case Constant():
                return 0
            case Element():
                return 0 if self.stride(expression) == 0 else None
            case Apply():
                return _combined(expression, [self.spacing(operand) for operand in expression.operands])

    def stride(self, element: Element) -> Spacing:
        """The spacing of an element's address. The lanes' copies of a local buffer are interleaved."""
        stride = _stride(element, map(self.spacing, element.indices))
        return stride if element.buffer not in self.local else 1 if stride == 0 else None

    def is_mostly_adjacent(self, element: Element) -> bool:
        return element.buffer not in self.local and _stride(element, map(self._usual, element.indices)) == 1

    def _usual(self, index: Expression, depth: int = 0) -> Spacing:
        """The spacing of an index, away from where it wraps around or is clamped. It is only a hint."""
        if (spacing := self.spacing(index)) is not None or depth > 8:
            return spacing
        if isinstance(index, Variable) and len(values := self._values.get(index, [])) == 1:
            return self._usual(values[0], depth + 1)
        if not isinstance(index, Apply):
            return None
        operands, name = [self._usual(each, depth + 1) for each in index.operands], operation_of(index)
        if name in ("where", "minimum", "maximum"):
            moving = set(operands[-2:]) - {0}
            return moving.pop() if len(moving) == 1 else None
        return operands[0] if name == "remainder" and operands[1] == 0 else _combined(index, operands)

    def _visit(self, block: Block, declared: dict[Variable, int], forks: int) -> bool:
        """`forks` counts the branches and loops around the block that only some lanes may be in.

        `declared` has that count for each variable. Says whether a `Break` stands under a further fork.
        """
        declared, parts_ways = dict(declared), False
        for instruction in block:
            match instruction:
                case Assign(Variable() as target, value):
                    is_whole = declared.setdefault(target, forks) == forks
                    self._note(target, self.spacing(value) if is_whole else None)
                    if not any(value is each for each in self._values.setdefault(target, [])):
                        self._values[target].append(value)
                case Accumulate(target, _, value):
                    agree = declared.get(target) == forks and self.spacing(value) == 0
                    self._note(target, 0 if agree else None)
                case If(condition, if_true, if_false):
                    forked = self.spacing(condition) != 0
                    for arm in (if_true, if_false):
                        parts_ways |= self._visit(arm, declared, forks + forked) or (forked and breaks(arm))
                case For(counter, start):
                    self._note(counter, self.spacing(start))
                    within = forks + self.diverges(instruction)
                    leaves = self._visit(instruction.body, {**declared, counter: within}, within)
                    if (leaves or self.has_own_bounds(instruction)) and not self.diverges(instruction):
                        self._divergent.add(id(instruction))
                        self._changed = True
                case Raise():
                    self._raises_apart |= forks > 0
                case Break() | Assign():
                    pass
        return parts_ways

    def has_own_bounds(self, inner: For) -> bool:
        """Whether the bounds of an inner loop give each lane its own number of steps."""
        spacing = self.spacing(inner.counter)
        return spacing is None or not spacing == self.spacing(inner.start) == self.spacing(inner.stop)

    def _note(self, variable: Variable, spacing: Spacing) -> None:
        if variable not in self._spacings:
            self._spacings[variable], self._changed = spacing, True
        elif self._spacings[variable] not in (None, spacing):
            self._spacings[variable], self._changed = None, True

    def _objection(self, outer: Collection[Variable]) -> str | None:
        body = self.loop.body
        targets = (each.target for each in all_instructions(body) if isinstance(each, Assign | Accumulate))
        if any(isinstance(each, Variable) and each in outer and each not in self.sums for each in targets):
            return "its steps update a variable in order"
        if breaks(body):
            return "it may end early"
        if any(inner.parallel for inner in self.inner):
            return "a loop inside it is shared among threads"
        if any(abs(inner.step) > 1 and self.has_own_bounds(inner) for inner in self.inner):
            return "a loop inside it has a stride, and bounds that differ from step to step"
        if (
            any(0 in buffer.type.shape for buffer in buffers_in(body))
            or abs(self.loop.step) > _WIDEST_SPACING
        ):
            return "its arrays are empty or its stride is too long"
        if (
            upper_bound(sum(span_of(each) * each.type.dtype.itemsize for each in self.local))
            > _MOST_LOCAL_BYTES
        ):
            return "each lane would need its own copy of large temporaries"
        return None

    def _widest(self) -> int:
        """The bytes of the widest element that some vector holds."""
        held: list[Expression] = [each for each, spacing in self._spacings.items() if spacing is None]
        for part in all_parts(self.loop.body):
            if isinstance(part, Element) and self.spacing(part) is None:
                if self.stride(part) != 1:
                    return INT64.itemsize
                held.append(part)
            elif isinstance(part, Apply) and self.spacing(part) is None:
                held += (part, *part.operands)
        stores = [each.target for each in all_instructions(self.loop.body) if isinstance(each, Assign)]
        is_scattered = any(isinstance(each, Element) and self.stride(each) == 0 for each in stores)
        if is_scattered or any(map(self.has_own_bounds, self.inner)):
            return INT64.itemsize
        dtypes = [compute_dtype(dtype_of(each)) for each in held]
        return max((1 if dtype == BOOL else dtype.itemsize for dtype in dtypes), default=INT64.itemsize)


def _stride(element: Element, spacings: Iterable[Spacing]) -> Spacing:
    total = 0
    for spacing, stride in zip(spacings, element.buffer.strides, strict=True):
        if spacing is None and stride:
            return None
        total += (spacing or 0) * stride
    return total if is_fixed(total) and abs(total) < _WIDEST_SPACING << 16 else None


def _combined(apply: Apply, spacings: list[Spacing]) -> Spacing:
    if all(spacing == 0 for spacing in spacings):
        return 0
    first, last, name = spacings[0], spacings[-1], operation_of(apply)
    if first is None or last is None or apply.dtype != INT64:
        return None
    spacing = {"add": first + last, "subtract": first - last, "negative": -first}.get(name)
    if name == "multiply":
        factors = [number for number in map(whole_number, apply.operands) if number is not None]
        spacing = (first + last) * factors[0] if factors else None
    return spacing if spacing is not None and abs(spacing) <= _WIDEST_SPACING else None
