"""Prints the innermost loop of a matrix product."""

from typing import NamedTuple

from workbench.targets.printing.conventions import passed
from workbench.targets.printing.helpers import Helpers
from workbench.targets.printing.writer import Writer


class Strides(NamedTuple):
    """In elements: how each operand moves from row to row, or from one term of the sum to the next."""

    left_row: int
    left_term: int
    right_term: int
    result_row: int


def print_register_tile(
    helpers: Helpers,
    name: str,
    element: str,
    lanes: int,
    rows: int,
    vectors: int,
    strides: Strides,
    sizes: tuple[int, ...],
    ragged: int = 0,
    ahead: int = 0,
) -> str:
    """A C function that multiplies a block into `rows` by `vectors` accumulators.

    Each block sums from zero and is then added to the result, which keeps long sums accurate. The
    accumulators have names of their own: compilers leave an array of them in memory.

    The right operand's last vector may have only `ragged` lanes. It is fetched `ahead` elements early.
    """
    type, out = helpers.use(f"{element}x{lanes}"), Writer()
    load, store, splat, fma = (helpers.use(f"{stem}_{type}") for stem in ("load", "store", "splat", "fma"))
    cells = [(row, vector) for row in range(rows) for vector in range(vectors)]
    arguments = _parameters(element, sizes)
    with out.block(f"static __attribute__((noinline)) void {name}({arguments})"):
        for row in range(rows):
            out.line(f"{type} {', '.join(f'sum{row}_{vector} = {{0}}' for vector in range(vectors))};")
        with out.block(
            f"for (; depth > 0; depth--, left += {strides.left_term}, right += {strides.right_term})"
        ):
            loads = [f"right{vector} = {load}(right + {vector * lanes})" for vector in range(vectors)]
            if ragged:
                last = helpers.call(f"load_part_{type}", f"right + {(vectors - 1) * lanes}", ragged)
                loads[-1] = f"right{vectors - 1} = {last}"
            out.line(f"const {type} {', '.join(loads)};")
            for vector in range(vectors if ahead else 0):
                out.line(_fetch(f"right + {ahead + vector * lanes}"))
            for row in range(rows):
                out.line(f"const {type} left{row} = {splat}(left[{row * strides.left_row}]);")
                for vector in range(vectors):
                    out.line(f"sum{row}_{vector} = {fma}(left{row}, right{vector}, sum{row}_{vector});")
        with out.block("if (!first)"):
            for row, vector in cells:
                out.line(
                    f"sum{row}_{vector} += {load}(result + {row * strides.result_row + vector * lanes});"
                )
        for row, vector in cells:
            out.line(f"{store}(result + {row * strides.result_row + vector * lanes}, sum{row}_{vector});")
    return out.text


def print_dot_tile(
    helpers: Helpers,
    name: str,
    element: str,
    lanes: int,
    rows: int,
    columns: int,
    strides: Strides,
    sizes: tuple[int, ...],
    ahead: int,
) -> str:
    """The same for operands that are both contiguous along the sum. `right_term` is from column to column."""
    type, out = helpers.use(f"{element}x{lanes}"), Writer()
    cells = [(row, column) for row in range(rows) for column in range(columns)]

    def step(load: str, *count: str) -> None:
        for column in range(columns):
            address = f"right + {column * strides.right_term}"
            out.line(f"const {type} right{column} = {helpers.call(f'{load}_{type}', address, *count)};")
            if ahead and not count:
                out.line(_fetch(f"{address} + {ahead}"))
        for row in range(rows):
            loaded = helpers.call(f"{load}_{type}", f"left + {row * strides.left_row}", *count)
            out.line(f"const {type} left{row} = {loaded};")
            for column in range(columns):
                total = f"sum{row}_{column}"
                out.line(f"{total} = {helpers.call(f'fma_{type}', f'left{row}', f'right{column}', total)};")

    arguments = _parameters(element, sizes)
    with out.block(f"static __attribute__((noinline)) void {name}({arguments})"):
        out.line(f"{type} {', '.join(f'sum{row}_{column} = {{0}}' for row, column in cells)};")
        with out.block(f"for (; depth >= {lanes}; depth -= {lanes}, left += {lanes}, right += {lanes})"):
            step("load")
        with out.block("if (depth)"):
            step("load_part", "depth")
        for row, column in cells:
            cell, total = f"result[{row * strides.result_row + column}]", f"sum{row}_{column}"
            out.line(f"{cell} = (first ? 0 : {cell}) + {helpers.call(f'across_add_{type}', total)}[0];")
    return out.text


def _parameters(element: str, sizes: tuple[int, ...]) -> str:
    """`sizes` are the run-time symbols that the strides need."""
    operands = f"const {element} *left, const {element} *right, {element} *result"
    return f"int64_t depth, {operands}, int first{passed(sizes, 'int64_t')}"


def _fetch(address: str) -> str:
    """Past an array's end it does nothing."""
    return f"__builtin_prefetch({address});"
