"""A matrix product as a host call. For cuBLAS it keeps narrow operands, which tensor cores take."""

from typing import Any

from workbench.analysis.reads import viewed_base
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.dtypes import FLOAT32, NARROW_FLOATS, DType
from workbench.ir.executable import Operand
from workbench.ir.graph import Graph
from workbench.ir.primitives import MATMUL, Cast, Reindex
from workbench.ir.sizes import by_estimate
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter

HALF_FLOATS = tuple(dtype for dtype in NARROW_FLOATS if dtype.itemsize == 2)

#: From the data sheets of the A100 and the H100.
_TENSOR_CORE_SPEEDUP = 15


def library_product(
    build: Rewriter, product: Node, operands: tuple[Node, ...], ledger: Ledger, *, on_tensor_cores: bool
) -> Node:
    """Where the product is only ever rounded to its operands' narrow type, the result has that type."""
    graph, type = build.original, product.type
    keywords: tuple[tuple[str, Any], ...] = ()
    if on_tensor_cores and product.dtype == FLOAT32 and all(each.type.size != 0 for each in operands):
        key, (left, right) = graph.origin(product).key, map(_narrow_type, operands)
        if left is not None and right is not None and left == right:
            if ledger.decide(_question(product, graph, ledger)):
                operands, keywords = tuple(_narrow(build, each) for each in operands), (("dtype", FLOAT32),)
                type = type._replace(dtype=left) if rounded_type(product, graph) == left else type
        elif (tf32 := ledger.requested(key, "tf32")) is not None:
            ledger.settle(key, "tf32", tf32, ())
            keywords = (("tf32", True),) if tf32 else ()
    return build.host_call(MATMUL, operands, (Operand(0), Operand(1)), keywords, [type])[0]


def rounded_type(node: Node, graph: Graph) -> DType:
    """The half-precision type that `node` is cast to, if nothing else reads it. Otherwise its own."""
    match [user.primitive for user in graph.users(node)]:
        case [Cast(dtype, reinterpret=False)] if dtype in HALF_FLOATS and node not in graph.roots.nodes():
            return dtype
    return node.dtype


def _narrow_type(operand: Node) -> DType | None:
    """That from which it was widened, if it is such a value or a plain view of one."""
    while isinstance(operand.primitive, Reindex) and operand.primitive.fill is None:
        (operand,) = operand.operands
    is_widened = operand.primitive == Cast(FLOAT32) and operand.operands[0].dtype in HALF_FLOATS
    return operand.operands[0].dtype if is_widened else None


def _narrow(build: Rewriter, operand: Node) -> Node:
    if isinstance(operand.primitive, Reindex):
        return build.reindex(_narrow(build, operand.operands[0]), operand.primitive.map)
    return operand.operands[0]


@by_estimate
def _question(product: Node, graph: Graph, ledger: Ledger) -> Question:
    casts = list(map(viewed_base, product.operands))
    is_mapped = any(ledger.has_entries_for(graph.origin(cast).key, "narrow") for cast in casts)
    terms = product.type.size * product.operands[0].shape[-1]
    widened = sum(cast.type.nbytes for cast in casts)
    return Question(
        graph.origin(product),
        "narrow",
        "product",
        Side(False, Work(terms, 2.5 * widened, widened, launches=3)),
        Side(True, Work(terms / _TENSOR_CORE_SPEEDUP, widened / 2, widened, launches=1)),
        "tensor cores read the narrow operands, and sum in float32",
        declined="the recipe's other entries count on widened operands" if is_mapped else None,
        saved_bytes=widened,
        is_fusion=False,
    )
