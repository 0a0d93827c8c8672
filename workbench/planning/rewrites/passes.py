"""The rewrites, in order."""

from workbench.ir.graph import Graph
from workbench.planning.decisions import Ledger
from workbench.planning.rewrites.borders import keep_borders
from workbench.planning.rewrites.dissolving import dissolve_assemblies
from workbench.planning.rewrites.footprints import store_footprints
from workbench.planning.rewrites.online_softmax import rewrite_softmax
from workbench.planning.rewrites.ownership import assign_ownership
from workbench.planning.rewrites.products import choose_products, split_products
from workbench.planning.rewrites.split_reductions import split_reductions
from workbench.planning.target import Target


def rewrite_graph(graph: Graph, ledger: Ledger, target: Target) -> None:
    store_footprints(graph, ledger)
    rewrite_softmax(graph, ledger, target)
    if target.products:
        split_products(graph, ledger, target.products)
    choose_products(graph, ledger, target)
    dissolve_assemblies(graph, ledger)
    split_reductions(graph, ledger, target.locality)
    keep_borders(graph, ledger)
    assign_ownership(graph)
