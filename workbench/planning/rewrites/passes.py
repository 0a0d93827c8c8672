"""The rewrites, in order."""

from workbench.ir.graph import Graph
from workbench.planning.decisions import Ledger
from workbench.planning.rewrites.host_products import products_to_host
from workbench.planning.rewrites.ownership import assign_ownership
from workbench.planning.rewrites.split_reductions import split_reductions
from workbench.planning.targets import Target


def rewrite_graph(graph: Graph, ledger: Ledger, target: Target) -> None:
    products_to_host(graph)
    split_reductions(graph, ledger)
    assign_ownership(graph)
