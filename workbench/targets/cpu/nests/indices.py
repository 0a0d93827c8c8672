"""Recognizes Python's handling of an index, so that one which is plainly in range takes a single test.

A test that always goes one way is free, where a choice between two values keeps the load behind it waiting.
"""

from typing import NamedTuple

from workbench.ir.dtypes import INT64
from workbench.ir.nest import Apply, Expression, Variable
from workbench.ir.nest_walks import operation_of, whole_number


class Plain(NamedTuple):
    """While `0 <= variable < limit`."""

    variable: Variable
    limit: int = 1 << 63


def unchanged_while(expression: Expression) -> Plain | None:
    """For the wrapping of a negative index, and any clamps around it: when they give the index itself."""
    if not isinstance(expression, Apply) or expression.dtype != INT64:
        return None
    name, first, last = operation_of(expression), expression.operands[0], expression.operands[-1]
    if name == "where":
        return Plain(last) if isinstance(last, Variable) and _is_below(first, last) == 0 else None
    if name not in ("minimum", "maximum") or (bound := whole_number(last)) is None:
        return None
    if (inner := unchanged_while(first)) is None or (bound > 0 if name == "maximum" else bound < 0):
        return None
    return inner if name == "maximum" else inner._replace(limit=min(inner.limit, bound + 1))


def passes_while(check: Expression) -> Plain | None:
    """For `index < -extent or extent <= index`: when it is sure to be false."""
    match check:
        case Apply(_, (below, Apply(_, (extent, Variable() as index)) as above)) if index.dtype == INT64:
            limit, lowest = whole_number(extent), _is_below(below, index)
            is_check = (operation_of(check), operation_of(above)) == ("bitwise_or", "less_equal")
            return Plain(index, limit) if is_check and limit and lowest == -limit < 0 else None
    return None


def _is_below(test: Expression, index: Variable) -> int | None:
    """The number in `index < number`."""
    is_less = isinstance(test, Apply) and operation_of(test) == "less" and test.operands[0] == index
    return whole_number(test.operands[1]) if is_less and isinstance(test, Apply) else None
