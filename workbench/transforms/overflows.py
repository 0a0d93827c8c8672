"""Spells the tests for overflow in the wrapping arithmetic that kernels have."""

from functools import partial

from workbench.ir.builder import Builder
from workbench.ir.dtypes import INT64
from workbench.ir.primitives import Overflows
from workbench.ir.store import Node


def overflow_test(build: Builder, test: Overflows, left: Node, right: Node) -> Node:
    apply, number = build.apply, partial(build.scalar, dtype=INT64)
    wrapped = apply(test.operation, left, right)
    if test.operation == "multiply":
        is_undone = apply("equal", apply("floor_divide", wrapped, left), right)
        # Dividing the least number by -1 wraps back to it.
        wraps_twice = apply(
            "bitwise_and", apply("equal", left, number(-1)), apply("equal", right, number(-(1 << 63)))
        )
        fits = apply("bitwise_or", is_undone, apply("equal", left, number(0)))
        return apply("bitwise_or", apply("invert", fits), wraps_twice)
    other = apply("bitwise_xor", right, wrapped if test.operation == "add" else left)
    return apply("less", apply("bitwise_and", apply("bitwise_xor", left, wrapped), other), number(0))
