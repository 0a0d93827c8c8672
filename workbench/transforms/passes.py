"""The transforms, in order."""

from collections.abc import Callable
from functools import partial

from workbench.decisions.ledger import Ledger
from workbench.decisions.target import Target
from workbench.ir.graph import Graph
from workbench.transforms.borders import keep_borders
from workbench.transforms.dissolving import dissolve_assemblies
from workbench.transforms.footprints import store_footprints
from workbench.transforms.online_softmax import rewrite_softmax
from workbench.transforms.ownership import assign_ownership
from workbench.transforms.packing import pack_selections
from workbench.transforms.paddings import store_paddings
from workbench.transforms.products import choose_products, split_products
from workbench.transforms.sorted_scatters import sort_scatters
from workbench.transforms.split_reductions import split_reductions
from workbench.transforms.split_scans import split_scans
from workbench.transforms.symmetric_products import halve_symmetric_products


def transforms_for(ledger: Ledger, target: Target) -> list[Callable[[Graph], None]]:
    """Each changes the graph in place."""
    return [
        partial(store_footprints, ledger=ledger),
        partial(rewrite_softmax, ledger=ledger, target=target),
        *([partial(halve_symmetric_products, ledger=ledger)] if target.products else []),
        *([partial(split_products, ledger=ledger, tiles=target.products)] if target.products else []),
        partial(choose_products, ledger=ledger, target=target),
        *(
            [partial(sort_scatters, ledger=ledger), partial(split_scans, ledger=ledger)]
            if target.is_wide
            else [partial(pack_selections, ledger=ledger)]
        ),
        partial(store_paddings, ledger=ledger),
        partial(dissolve_assemblies, ledger=ledger),
        partial(split_reductions, ledger=ledger, locality=target.locality),
        partial(keep_borders, ledger=ledger),
        assign_ownership,
    ]


def transform_graph(graph: Graph, ledger: Ledger, target: Target) -> None:
    for transform in transforms_for(ledger, target):
        transform(graph)
