"""Makes a scatter whose writes may collide parallel, without atomics, so that it gives the same bits each
time.

A stable sort brings the writes to one element together, in their order. Each run of equal targets is then
combined in a fixed tree, and each element of the result looks up the end of its run.
"""

import math

from workbench.analysis.reads import indexed_point
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.dtypes import INT64, Shape, TensorType
from workbench.ir.executable import Operand
from workbench.ir.graph import Graph
from workbench.ir.index import Index
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.primitives import COMBINERS, Allocate, Constant, Reindex, Scatter, identity_of
from workbench.ir.sizes import by_estimate, divide_up, estimate, upper_bound
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter

#: The neighbours that one element looks at. Each level of the tree is this many times shorter.
_RADIX = 16

#: Fewer writes than this take one thread less time than a sort takes to start.
_FEWEST_WRITES = 256

#: What one thread waits for each write, in additions: it reads an index, and then what is there.
_SERIAL_WRITE = 60_000
_SORT_LAUNCHES, _SORT_PASSES = 10, 20


def sort_scatters(graph: Graph, ledger: Ledger) -> None:
    chosen = {}
    for node in graph:
        scatter = node.primitive
        if isinstance(scatter, Scatter) and scatter.combiner in (None, *COMBINERS) and node.lengths is None:
            shared = _shared_axes(node)
            writes = math.prod(_leading(node.operands[1].shape, shared))
            may_collide = (
                estimate(writes) >= _FEWEST_WRITES and len(node.shape) > shared and node.type.size != 0
            )
            if may_collide and ledger.decide(_question(node, writes, graph, ledger)):
                chosen[node] = shared
    if chosen:
        rewriter = Rewriter(graph, "sort")
        rewriter.run(
            lambda node, operands: _sorted(rewriter, node, operands, chosen[node]) if node in chosen else None
        )
        rewriter.finish()


def _leading(shape: Shape, shared: int) -> Shape:
    return shape[: len(shape) - shared]


def _shared_axes(node: Node) -> int:
    """How many last axes the values and the base have in common, as when whole rows are scattered."""
    base, value, *indices = node.operands
    point = coordinates(value.shape)
    target = indexed_point(node.operands[2:], node, point)

    def varies(index: Node, along: Index) -> bool:
        view = index.primitive
        return not isinstance(view, Reindex) or any(along.axes & each.axes for each in view.map.point)

    for shared in range(min(len(base.shape), len(value.shape))):
        last = -1 - shared
        is_whole = target[last] == point[last] and base.shape[last] == value.shape[last]
        if not is_whole or any(varies(index, point[last]) for index in indices[:last]):
            return shared
    return min(len(base.shape), len(value.shape))


@by_estimate
def _question(node: Node, writes: int, graph: Graph, ledger: Ledger) -> Question:
    value = node.operands[1]
    origin, point = graph.origin(node), coordinates(value.shape)
    counting = {index.as_axis for index in indexed_point(node.operands[2:], node, point)}
    in_turn = math.prod(
        n for n, index in zip(value.shape, point, strict=True) if index.as_axis not in counting
    )
    moved = 16 * _SORT_PASSES * writes + 4 * value.type.nbytes + 2 * node.type.nbytes
    launches = _SORT_LAUNCHES + 2 * math.ceil(math.log(estimate(writes), _RADIX))
    return Question(
        origin,
        "sort",
        "scatter",
        Side(False, Work(_SERIAL_WRITE * in_turn, launches=1, programs=1)),
        Side(True, Work(2 * _RADIX * value.type.size, moved, moved, launches)),
        "sorting the writes by their targets lets all threads make them",
        "sorting the writes would take longer than making them in turn",
        declined="the recipe maps the kernel that writes in turn"
        if ledger.has_entries_for(origin.key, "sort")
        else None,
        is_fusion=False,
    )


def _sorted(build: Rewriter, node: Node, operands: tuple[Node, ...], shared: int) -> Node:
    assert isinstance(node.primitive, Scatter)
    combiner, (base, value, *indices) = node.primitive.combiner, operands
    sources, targets = _leading(value.shape, shared), _leading(base.shape, shared)
    writes, places, width = math.prod(sources), math.prod(targets), math.prod(base.shape[len(targets) :])

    def number(count: int) -> Node:
        return build.scalar(count, INT64)

    def rows_of(table: Node, rows: Node) -> Node:
        shape = (*rows.shape, width)
        return build.gather(table, [_spread(build, rows, shape), build.iota(shape, 1)], inside=True)

    first_of_row = IndexMap(sources, (*coordinates(sources), *[Index.of(0)] * shared))
    keys = number(0)
    for index, extent in zip(indices, targets, strict=False):
        index = build.apply("maximum", build.reindex(index, first_of_row), number(0))
        index = build.apply("minimum", index, number(extent - 1))
        keys = build.apply("add", build.apply("multiply", keys, number(extent)), index)
    keys = _stored(build, build.reshape(keys, (writes,)))
    (order,) = build.host_call("numpy.argsort", [keys], (Operand(0),), (("kind", "stable"),), [keys.type])
    keys = _stored(build, build.gather(keys, [order], inside=True))

    every = build.iota((places,), 0)
    arguments, after = (Operand(0), Operand(1)), TensorType((places,), INT64)
    (ends,) = build.host_call("numpy.searchsorted", [keys, every], arguments, (("side", "right"),), [after])
    last = build.apply("maximum", build.apply("subtract", ends, number(1)), number(0))
    is_written = build.apply("equal", build.gather(keys, [last], inside=True), every)

    values, old = build.reshape(value, (writes, width)), build.reshape(base, (places, width))
    if combiner is None:
        new = rows_of(values, build.gather(order, [last], inside=True))
    else:
        totals = _running_in_runs(build, combiner, keys, _stored(build, rows_of(values, order)))
        new = build.apply(combiner, old, rows_of(totals, last))
    return build.reshape(build.select(_spread(build, is_written, old.shape), new, old), base.shape)


def _stored(build: Rewriter, node: Node) -> Node:
    return build.add(Allocate(node.type, 0), node)


def _spread(build: Rewriter, column: Node, shape: Shape) -> Node:
    return build.reindex(column, IndexMap(shape, coordinates(shape)[: len(column.shape)]))


def _running_in_runs(build: Rewriter, combiner: str, keys: Node, values: Node) -> Node:
    """Each row of `values` combined with the earlier ones that have its key. The keys are in order."""
    count, width = values.shape
    identity, no_key = (
        Constant.of(identity_of(combiner, values.dtype)),
        Constant.of(identity_of("bitwise_and", INT64)),
    )

    def unless_other_key(shape: Shape, row: Index, keys_at: Node, values_at: Node) -> Node:
        """That row of `values_at`, for each row of `values` that has the same key."""
        theirs = build.reindex(keys_at, IndexMap(shape, (row,)), no_key)
        terms = build.reindex(values_at, IndexMap(shape, (row, coordinates(shape)[-1])), identity)
        return build.select(
            build.apply("equal", theirs, _spread(build, keys, shape)), terms, build.add(identity)
        )

    # First the latest `_RADIX` rows. Then each group's last row has the whole group, and the groups are
    # scanned.
    shape = (count, _RADIX, width)
    row, back, _ = coordinates(shape)
    terms = unless_other_key(shape, row - back, keys, values)
    is_in_group = build.apply(
        "less_equal",
        build.iota(shape, 1),
        build.apply("remainder", build.iota(shape, 0), build.scalar(_RADIX, INT64)),
    )
    near = build.reduce(combiner, build.select(is_in_group, terms, build.add(identity)), [1])
    if upper_bound(count) <= _RADIX:
        return near
    near, groups = _stored(build, near), divide_up(count, _RADIX)
    group, column = coordinates((groups, width))
    (only,) = coordinates((groups,))
    last_keys = build.reindex(keys, IndexMap((groups,), (only * _RADIX + (_RADIX - 1),)), no_key)
    last_values = build.reindex(
        near, IndexMap((groups, width), (group * _RADIX + (_RADIX - 1), column)), identity
    )
    far = _stored(build, _running_in_runs(build, combiner, last_keys, last_values))
    before = coordinates(values.shape)[0] // _RADIX - 1
    return build.apply(combiner, unless_other_key(values.shape, before, last_keys, far), near)
