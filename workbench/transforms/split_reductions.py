"""Splits a reduction into partial results and their combination.

That lets a long reduction with few results use every core, and one down the columns of a large array read
it row by row. Chunks depend on shapes alone, so the bits do not change with the number of threads.
"""

import math
from typing import NamedTuple

from workbench.decisions.ledger import Ledger
from workbench.decisions.target import Locality
from workbench.ir.graph import Graph, Origin
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Allocate, Cast, Elementwise, Gather, Reduce, Reindex
from workbench.ir.sizes import divides, estimate, is_fixed, lower_bound
from workbench.ir.store import Node
from workbench.transforms.combinations import postpone_combinations
from workbench.transforms.rewriter import Rewriter

_LONG = 1 << 16  # elements, from which a reduction is worth several cores
_CHUNK = 1 << 13
_FEWEST_ROWS = 32


class _Cut(NamedTuple):
    axis: int  # reduced axes before it are left to the combination
    chunk: int  # along that axis; 0 for no split


def split_reductions(graph: Graph, ledger: Ledger, locality: Locality) -> None:
    largest_source: dict[Node, int] = {}
    cuts = {}
    for node in graph:
        passes_on = isinstance(node.primitive, Elementwise | Cast | Reindex | Gather)
        largest_source[node] = (
            max(map(largest_source.__getitem__, node.operands)) if passes_on else estimate(node.type.size)
        )
        if isinstance(node.primitive, Reduce):
            source = node.operands[0]
            streams = 4 * largest_source[source] >= estimate(source.type.size)
            if cut := _choose(node.primitive, source, graph.origin(node), streams, ledger, locality):
                cuts[node] = cut
    if cuts:
        rewriter = Rewriter(graph, "split")
        rewriter.run(
            lambda node, operands: _split(rewriter, node, operands[0], cuts[node]) if node in cuts else None
        )
        rewriter.finish()
        postpone_combinations(graph)


def _choose(
    reduce: Reduce, source: Node, origin: Origin, streams: bool, ledger: Ledger, locality: Locality
) -> _Cut | None:
    shape = tuple(map(estimate, source.shape))
    axes = [axis for axis in reduce.axes if shape[axis] > 1]
    if not axes or source.type.size == 0:
        return None
    count = math.prod(shape[axis] for axis in axes)
    columns = math.prod(shape[axes[-1] + 1 :])
    rows = math.prod(shape) // count // columns
    row_bytes = columns * source.dtype.itemsize
    if columns > 1 and streams:
        ideal = max(_FEWEST_ROWS, locality.cached_block_bytes // row_bytes)
        wanted = count >= 4 * ideal
    else:
        ideal = max(_CHUNK // min(columns, 64), count // 1024)
        wanted = rows * max(columns // 64, 1) < 2 * ledger.policy.cores and count >= max(
            _LONG // columns, 2 * ideal
        )
        wanted &= rows == 1 or rows % ledger.policy.cores > 0

    # Cut the axis in which a chunk, growing from the innermost outwards, reaches its size.
    while len(axes) > 1 and shape[axes[-1]] < ideal:
        ideal = max(ideal // shape[axes.pop()], 1)
    axis, extent = axes[-1], shape[axes[-1]]
    if is_fixed(source.shape[axis]):
        automatic = _nearby_divisor(extent, min(ideal, extent))
    else:  # a power of two, of which the shortest axis still holds one and a rest
        extent = max(lower_bound(source.shape[axis]) - 1, 1)
        automatic = 1 << min(ideal, extent).bit_length() - 1

    chunk = ledger.requested(origin.key, "chunk")
    if chunk is None and not wanted:
        if count >= 4 * _FEWEST_ROWS:
            ledger.settle(origin.key, "chunk", 0, [automatic] * (automatic < extent))
        return None
    chunk = automatic if chunk is None else int(chunk)
    if chunk > extent:
        raise ledger.impossible(origin.key, "chunk", f"the axis has only {extent} elements")
    ledger.settle(
        origin.key, "chunk", chunk, [0, *(c for c in (automatic, chunk // 2, chunk * 2) if 0 < c <= extent)]
    )
    return _Cut(axis, chunk) if chunk else None


def _nearby_divisor(extent: int, ideal: int) -> int:
    """A chunk that leaves no rest, if there is one within a factor of two."""
    fewest = max(extent // (2 * ideal), 1)
    counts = [count for count in range(fewest, min(4 * fewest + 1, fewest + 4096)) if extent % count == 0]
    return min((extent // count for count in counts), key=lambda chunk: abs(chunk - ideal), default=ideal)


def _split(rewriter: Rewriter, node: Node, source: Node, cut: _Cut) -> Node:
    assert isinstance(node.primitive, Reduce)
    combiner, axes = node.primitive.combiner, node.primitive.axes
    axis, chunk = cut
    before, after = source.shape[:axis], source.shape[axis + 1 :]
    extent = source.shape[axis]
    # Of a run-time extent some is always left over, since a kernel cannot reduce none.
    chunks = (extent if divides(chunk, extent) or is_fixed(extent) else extent - 1) // chunk
    rest = extent - chunks * chunk

    def part(start: int, extent: int) -> Node:
        starts = [start * (position == axis) for position in range(len(source.shape))]
        return rewriter.reindex(source, IndexMap.window((*before, extent, *after), starts))

    blocks = rewriter.reshape(part(0, chunks * chunk), (*before, chunks, chunk, *after))
    partials = rewriter.reduce(combiner, blocks, [position + 1 for position in axes if position >= axis])
    partials = rewriter.add(Allocate(partials.type, 0), partials)  # inlining them would undo the split
    total = rewriter.reduce(combiner, partials, [position for position in axes if position <= axis])
    if rest:
        total = rewriter.apply(combiner, total, rewriter.reduce(combiner, part(chunks * chunk, rest), axes))
    return total
