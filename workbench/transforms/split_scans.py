"""Cuts a long scan into chunks, so that many blocks of a GPU share one row.

Each chunk is scanned alone. A scan of the chunks' totals then gives what each has to add.
"""

from typing import Any

import numpy as np

from workbench.decisions.ledger import Ledger
from workbench.ir.dtypes import kind_of
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.primitives import COMBINERS, Constant, Scan, identity_of
from workbench.ir.sizes import divide_up, estimate, lower_bound
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter

_CHUNK = 4096

#: Down a column, one thread takes a whole chunk.
_CHUNK_OF_COLUMN = 128
_COLUMNS_PER_CORE = 128


def split_scans(graph: Graph, ledger: Ledger) -> None:
    chunks = {node: chunk for node in graph if (chunk := _choose(node, graph, ledger))}
    if chunks:
        rewriter = Rewriter(graph, "split")
        rewriter.run(
            lambda node, operands: (
                _split(rewriter, node, operands[0], chunks[node]) if node in chunks else None
            )
        )
        rewriter.finish()


def _choose(node: Node, graph: Graph, ledger: Ledger) -> int:
    scan = node.primitive
    # A product keeps its order, since another could overflow where NumPy's does not.
    if not isinstance(scan, Scan) or scan.combiner not in COMBINERS or scan.combiner == "multiply":
        return 0
    key, extent = graph.origin(node).key, node.shape[scan.axis]
    is_row = all(estimate(n) == 1 for n in node.shape[scan.axis + 1 :])
    automatic = _CHUNK if is_row else _CHUNK_OF_COLUMN
    chunk = ledger.requested(key, "chunk")
    if chunk is None:
        if lower_bound(extent) < 4 * automatic:
            return 0
        scans = estimate(node.type.size) // estimate(extent)
        is_wanted = scans < ledger.policy.cores * (1 if is_row else _COLUMNS_PER_CORE)
        chunk = automatic if is_wanted and not ledger.has_entries_for(key, "chunk") else 0
    elif int(chunk) >= lower_bound(extent):
        raise ledger.impossible(key, "chunk", f"the axis has only {lower_bound(extent)} elements")
    offered = (0, automatic, int(chunk) // 2, int(chunk) * 2)
    ledger.settle(key, "chunk", chunk, sorted({other for other in offered if other < lower_bound(extent)}))
    return int(chunk)


def _split(rewriter: Rewriter, node: Node, source: Node, chunk: int) -> Node:
    assert isinstance(node.primitive, Scan)
    combiner, axis = node.primitive.combiner, node.primitive.axis
    identity = identity_of(combiner, node.dtype)
    is_float_sum = combiner == "add" and kind_of(node.dtype) == "f"
    fill = Constant.of(np.asarray(-identity) if is_float_sum else identity)  # a leading -0.0 survives

    def along(shape: tuple[Any, ...], *replacement: Any, taken: int = 1) -> tuple[Any, ...]:
        return (*shape[:axis], *replacement, *shape[axis + taken :])

    count = divide_up(node.shape[axis], chunk)
    cut, short = along(node.shape, count, chunk), along(node.shape, count)
    point = coordinates(cut)
    chunks = rewriter.reindex(
        source, IndexMap(cut, along(point, point[axis] * chunk + point[axis + 1], taken=2)), fill
    )
    local = rewriter.scan(combiner, chunks, axis + 1)

    point = coordinates(short)
    totals = rewriter.reindex(
        local, IndexMap(short, along(point, point[axis], point[axis] * 0 + (chunk - 1)))
    )
    running = rewriter.scan(combiner, totals, axis)

    point = coordinates(node.shape)
    which, place = point[axis] // chunk, point[axis] % chunk
    before = rewriter.reindex(running, IndexMap(node.shape, along(point, which - 1)), fill)
    return rewriter.apply(
        combiner, before, rewriter.reindex(local, IndexMap(node.shape, along(point, which, place)))
    )
