"""The nest's printer and checker."""

from collections.abc import Iterator
from typing import assert_never

from workbench.ir.dtypes import BOOL, INT64, SHORT_NAMES, TensorType
from workbench.ir.graph_text import describe_primitive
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
    Nest,
    Parameter,
    Raise,
    Variable,
)
from workbench.ir.nest_walks import dtype_of, evaluated, parts
from workbench.ir.primitives import COMBINERS, Cast, Constant, require

_SYMBOLS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "floor_divide": "//",
    "remainder": "%",
    "bitwise_and": "&",
    "bitwise_or": "|",
    "bitwise_xor": "^",
    "left_shift": "<<",
    "right_shift": ">>",
    "equal": "==",
    "not_equal": "!=",
    "less": "<",
    "less_equal": "<=",
}


def print_nest(nest: Nest) -> str:
    """Variables are numbered in order of appearance, so that equal nests have equal text."""
    private = [f"  private {buffer.name}: {buffer.type}" for buffer in nest.private]
    return "\n".join([f"nest {nest.key}:", *private, *_Printer().lines(nest.body)])


class _Printer:
    def __init__(self) -> None:
        self.names: dict[Variable, str] = {}

    def name(self, variable: Variable, stem: str = "v") -> str:
        return self.names.setdefault(variable, f"{stem}{len(self.names)}")

    def text(self, expression: Expression, is_operand: bool = False) -> str:
        match expression:
            case Parameter():
                return str(expression.size)
            case Variable():
                return self.name(expression)
            case Constant():
                return repr(expression.array.item())
            case Element(buffer, indices):
                return f"{buffer.name}[{', '.join(map(self.text, indices))}]"
            case Apply(primitive, operands, dtype):
                name = describe_primitive(primitive)
                if name in _SYMBOLS:
                    text = f" {_SYMBOLS[name]} ".join(self.text(operand, True) for operand in operands)
                    return f"({text})" if is_operand else text
                name = f"{name} {SHORT_NAMES[dtype]}" if isinstance(primitive, Cast) else name
                return f"{name.replace(' ', '_')}({', '.join(map(self.text, operands))})"

    def lines(self, block: Block) -> list[str]:
        return [f"  {line}" for line in self._unindented(block)] or ["  pass"]

    def _unindented(self, block: Block) -> Iterator[str]:
        for each in block:
            match each:
                case Assign(target, value):
                    yield f"{self.text(target)} = {self.text(value)}"
                case Accumulate(target, combiner, value):
                    yield f"{self.text(target)} takes {combiner} {self.text(value)}"
                case For(counter, start, stop, step, body):
                    bounds = [self.text(start), self.text(stop), *([str(step)] if step != 1 else [])]
                    kind = "parallel for" if each.parallel else "each" if each.independent else "for"
                    local = "".join(f", with {buffer.name}" for buffer in each.local)
                    yield f"{kind} {self.name(counter, 'i')} in range({', '.join(bounds)}){local}:"
                    yield from self.lines(body)
                case If(condition, if_true, if_false):
                    yield from (f"if {self.text(condition)}:", *self.lines(if_true))
                    yield from ("else:", *self.lines(if_false)) if if_false else ()
                case Break():
                    yield "break"
                case Raise(error, message):
                    yield f"raise {error}({message!r})"
                case _:
                    assert_never(each)


def check_nest(nest: Nest) -> None:
    """Raise `MalformedForm` unless types fit, and every variable is assigned before it is read."""
    require(all(buffer.role == "temporary" for buffer in nest.private), "a private buffer is the caller's")
    _check_block(nest, nest.body, set(), ())


def _check_block(nest: Nest, block: Block, enclosing: set[Variable], loops: tuple[For, ...]) -> None:
    alive = set(enclosing)
    for each in block:
        for expression in evaluated(each):
            _check_expression(expression, alive)
        match each:
            case Assign(target, value):
                require(dtype_of(target) == dtype_of(value), "an assignment changes dtype")
                if isinstance(target, Element):
                    require(target.buffer.role != "constant", "a constant is written")
                else:
                    require(all(target != loop.counter for loop in loops), "a counter is assigned")
                    alive.add(target)
            case Accumulate(target, combiner, value):
                require(target in alive, "a reduction has no start")
                require(combiner in COMBINERS and target.dtype == dtype_of(value), "a term does not fit")
            case For(counter, start, stop, step, body):
                require({*map(dtype_of, (counter, start, stop))} == {INT64} and step != 0, "bad bounds")
                require(set(each.local) <= set(nest.private), "a loop's own buffer is not private")
                require(not (each.parallel and any(loop.parallel for loop in loops)), "parallel loops nest")
                _check_block(nest, body, alive | {counter}, (*loops, each))
            case If(condition, if_true, if_false):
                require(dtype_of(condition) == BOOL, "a condition is a boolean")
                _check_block(nest, if_true, alive, loops)
                _check_block(nest, if_false, alive, loops)
            case Break():
                require(bool(loops) and not loops[-1].parallel, "a break has no serial loop to leave")


def _check_expression(expression: Expression, alive: set[Variable]) -> None:
    for part in parts(expression):
        match part:
            case Variable():
                require(
                    part in alive or isinstance(part, Parameter), "a variable is read before it is assigned"
                )
            case Constant():
                require(not part.type.shape, "a constant is not a scalar")
            case Apply(primitive, operands, dtype):
                types = [TensorType((), dtype_of(operand)) for operand in operands]
                require(primitive.result_type(types).dtype == dtype, "an operation has the wrong dtype")
            case Element(buffer, indices):
                require(len(indices) == len(buffer.type.shape), "an element needs one index per axis")
                require(all(dtype_of(index) == INT64 for index in indices), "indices are int64")
