"""Leaves a search of an argument's bools to NumPy, which stops at the first hit.

A kernel reads everything, and wins where it also computes the mask. Here there is nothing to fuse.
"""

from typing import NamedTuple

from workbench.analysis.reads import viewed_base, viewed_strides
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.dtypes import BOOL, INT64
from workbench.ir.executable import Operand
from workbench.ir.graph import Graph
from workbench.ir.index_map import coordinates
from workbench.ir.primitives import Elementwise, Input, Iota, Reduce, Reindex
from workbench.ir.sizes import by_estimate, estimate
from workbench.ir.store import Node
from workbench.transforms.elements import Element
from workbench.transforms.rewriter import Rewriter

_ON_HOST = {"bitwise_or": "numpy.logical_or.reduce", "bitwise_and": "numpy.logical_and.reduce"}

#: What NumPy spends on starting one row, as the bytes that it could have read.
_ROW_BYTES = 1024
_HOST_LAUNCHES = 3


class _Search(NamedTuple):
    function: str
    mask: Node
    axes: tuple[int, ...]


def stop_searches_early(graph: Graph, ledger: Ledger) -> Graph:
    """Takes a whole function, since the input of a loop's body or of a piece may be a mask just computed."""
    chosen = {}
    for node in graph:
        if (
            (search := _search(node))
            and _is_in_rows(search)
            and ledger.decide(_question(node, search, graph, ledger))
        ):
            chosen[node] = search
    if not chosen:
        return graph
    rewriter = Rewriter(graph.copy(), "search")
    rewriter.run(lambda node, _: _on_host(rewriter, node, chosen[node]) if node in chosen else None)
    rewriter.finish()
    return rewriter.original


def _search(node: Node) -> _Search | None:
    """`any`, `all`, or the place of the first hit as `argmax` and `argmin` of bools spell it."""
    match node.primitive:
        case Reduce(combiner, axes) if node.dtype == BOOL:
            return _Search(_ON_HOST[combiner], node.operands[0], axes) if combiner in _ON_HOST else None
        case Elementwise("remainder") if isinstance(first := node.operands[0].primitive, Reduce):
            (terms,) = node.operands[0].operands
            point = coordinates(terms.shape)
            choices = Element(terms, point).operands_of("where")
            if (
                first.combiner != "minimum"
                or len(first.axes) != 1
                or not choices
                or choices[0].node.shape != terms.shape
            ):
                return None
            place, none = (point[first.axes[0]],), Element(node.operands[1], ())
            if not none.is_number(terms.shape[first.axes[0]]):
                return None
            _, if_true, if_false = choices
            for function, hit, miss in (
                ("numpy.argmax", if_true, if_false),
                ("numpy.argmin", if_false, if_true),
            ):
                if isinstance(hit.node.primitive, Iota) and hit.point == place and miss == none:
                    return _Search(function, terms.operands[0], first.axes)
    return None


def _is_in_rows(search: _Search) -> bool:
    mask, axes = search.mask, search.axes
    is_plain = not isinstance(mask.primitive, Reindex) or (
        mask.primitive.fill is None and all(index.is_affine for index in mask.primitive.map.point)
    )
    if not (axes and is_plain and isinstance(viewed_base(mask).primitive, Input)):
        return False
    run, strides = 1, viewed_strides(mask)
    for axis in sorted(axes, key=lambda axis: estimate(strides[axis])):
        run *= mask.shape[axis] if strides[axis] == run else 1
    return estimate(run) >= _ROW_BYTES


@by_estimate
def _question(node: Node, search: _Search, graph: Graph, ledger: Ledger) -> Question:
    nbytes, origin = search.mask.type.nbytes, graph.origin(node)
    # Where the hit lies is not known, so it is priced as if a quarter of the way along.
    read = nbytes / 4 + estimate(node.type.size) * _ROW_BYTES
    return Question(
        origin,
        "stop",
        "search",
        Side(False, Work(nbytes, nbytes, nbytes, 1)),
        Side(True, Work(0, read, nbytes, _HOST_LAUNCHES, programs=1)),
        "NumPy's search stops at the first hit",
        "reading it all is quicker than a call of NumPy",
        declined="the recipe maps its kernel" if ledger.has_entries_for(origin.key, "stop") else None,
        insisted="NumPy's search stops at the first hit" if nbytes >= 256 * _ROW_BYTES else None,
        is_fusion=False,
    )


def _on_host(build: Rewriter, node: Node, search: _Search) -> Node:
    axis = search.axes if node.dtype == BOOL else search.axes[0]
    type = node.type if node.dtype == BOOL else node.type._replace(dtype=INT64)
    (found,) = build.host_call(search.function, [build.rebuilt[search.mask]], (Operand(0), axis), (), [type])
    return build.cast(found, node.dtype)
