"""Leaves matrix products to the host's BLAS."""

from workbench.ir.executable import Operand
from workbench.ir.graph import Graph
from workbench.ir.primitives import Contract
from workbench.ir.store import Node
from workbench.planning.rewrites.rewriter import Rewriter

MATMUL = "numpy.matmul"


def products_to_host(graph: Graph) -> None:
    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if not isinstance(node.primitive, Contract):
            return None
        return rewriter.host_call(MATMUL, operands, (Operand(0), Operand(1)), (), [node.type])[0]

    if any(isinstance(node.primitive, Contract) for node in graph):
        rewriter = Rewriter(graph, "host")
        rewriter.run(rule)
        rewriter.finish()
