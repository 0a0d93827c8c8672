"""Prints the innermost loop of a matrix product."""

from typing import NamedTuple

from workbench.targets.printing.helpers import Helpers
from workbench.targets.printing.writer import Writer


class Strides(NamedTuple):
    """In elements: how each operand moves from row to row, or from one term of the sum to the next."""

    left_row: int
    left_term: int
    right_term: int
    result_row: int


def print_register_tile(
    helpers: Helpers, name: str, element: str, lanes: int, rows: int, vectors: int, strides: Strides
) -> str:
    """A C function that multiplies a block into `rows` by `vectors` accumulators.

    Each block sums from zero and is then added to the result, which keeps long sums accurate. The
    accumulators have names of their own: compilers leave an array of them in memory.
    """
    type, out = helpers.use(f"{element}x{lanes}"), Writer()
    load, store, splat, fma = (helpers.use(f"{stem}_{type}") for stem in ("load", "store", "splat", "fma"))
    cells = [(row, vector) for row in range(rows) for vector in range(vectors)]
    arguments = f"int64_t depth, const {element} *left, const {element} *right, {element} *result, int first"
    with out.block(f"static __attribute__((noinline)) void {name}({arguments})"):
        for row in range(rows):
            out.line(f"{type} {', '.join(f'sum{row}_{vector} = {{0}}' for vector in range(vectors))};")
        with out.block(
            f"for (; depth > 0; depth--, left += {strides.left_term}, right += {strides.right_term})"
        ):
            loads = (f"right{vector} = {load}(right + {vector * lanes})" for vector in range(vectors))
            out.line(f"const {type} {', '.join(loads)};")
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
