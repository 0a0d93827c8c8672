"""Finds the tests for overflow that a mask makes needless, as in `(h * 0x9E3779B1) & 0xFFFFFFFF`.

The low bits of a sum or a product depend on the low bits of its operands alone.
"""

from workbench.ir.dtypes import INT64
from workbench.ir.graph import Graph
from workbench.ir.primitives import Cast, Constant, Elementwise, Overflows
from workbench.ir.store import Node, intern

_MODULAR = {"add", "subtract", "multiply", "invert", "bitwise_and", "bitwise_or", "bitwise_xor"}


def needless_tests(graph: Graph) -> set[Node]:
    tests = {
        node: intern(Elementwise(node.primitive.operation), node.operands)
        for node in graph
        if isinstance(node.primitive, Overflows)
    }
    if not tests:
        return set()
    # The numbers whose whole value matters. One that nothing uses may have been reasoned about while tracing.
    whole = {
        *graph.roots.nodes(),
        *(number for number in tests.values() if number not in graph),
    } - tests.keys()
    for node in reversed(list(graph)):
        if node in tests:  # it comes before its number, unless NumPy has computed the same already
            is_needed = tests[node] in whole or graph.origin(tests[node]).ordinal < graph.origin(node).ordinal
            whole.update([node, *node.operands] if is_needed else ())
        elif not _is_mask(node) and (node in whole or not _is_modular(node)):
            whole.update(operand for operand in node.operands if operand not in tests)
    return tests.keys() - whole


def _is_modular(node: Node) -> bool:
    return (
        node.dtype == INT64
        and isinstance(node.primitive, Elementwise)
        and node.primitive.operation in _MODULAR
    )


def _is_mask(node: Node) -> bool:
    constants = [
        int(x.primitive.array)
        if isinstance(x.primitive, Constant) and x.dtype == INT64 and not x.shape
        else -1
        for x in node.operands
    ]
    match node.primitive:
        case Elementwise("bitwise_and"):
            return max(constants) >= 0
        case Elementwise("remainder"):
            return constants[1] > 0 and constants[1].bit_count() == 1
        case Cast(dtype, reinterpret=True):
            return dtype.kind == "u"
    return False
