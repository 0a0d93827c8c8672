"""Turns a pair of products from `one_pass.py` into loops over the rows of their matrix."""

import functools
import itertools
from collections.abc import Sequence

from workbench.analysis.reads import viewed_base
from workbench.ir.builder import Builder
from workbench.ir.control import COUNTER, Loop
from workbench.ir.dtypes import BOOL, INT64, TensorType, row_major_strides
from workbench.ir.graph import Graph, Origin, Roots
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Reindex
from workbench.ir.sizes import divide_up, estimate
from workbench.ir.store import Node
from workbench.transforms.one_pass import Pair
from workbench.transforms.rewriter import Rewriter

#: A step takes this many rows, so that the running sums are loaded and stored once for them all.
_ROWS = 4

#: A *part* has sums of its own, and is one thread's at a time. More steps in one would round more.
_MOST_STEPS, _FEWEST_PARTS = 64, 32


def sweep_rows(graph: Graph, pair: Pair) -> Graph:
    swept = graph.copy()
    rewriter, made = Rewriter(swept, "sweep"), dict[Node, Node]()

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if node is pair.first:
            made[pair.first], made[pair.second] = _Sweep(pair, graph.origin(pair.second)).add_to(rewriter)
        return made.get(node)

    # The loops stand where the first product did, so all that they read must come before it.
    early = {*pair.others, *graph.inputs}
    for node in reversed(list(graph)):
        early.update(node.operands if node in early else ())
    nodes = list(graph)
    cut = nodes.index(pair.first)
    rewriter.run(rule, [*nodes[:cut], *sorted(nodes[cut:], key=lambda node: node not in early)])
    rewriter.finish()
    return swept


class _Sweep:
    """Both loops carry the parts' sums and the first product, and capture the same values."""

    def __init__(self, pair: Pair, origin: Origin) -> None:
        self.pair, (self.rows, self.columns) = pair, pair.matrix.shape
        self._origins = (origin.with_role(f"row{number}") for number in itertools.count())
        self.all_steps = divide_up(self.rows, _ROWS)
        self.steps = min(max(estimate(self.all_steps) // _FEWEST_PARTS, 1), _MOST_STEPS)

    def add_to(self, outer: Rewriter) -> tuple[Node, Node]:
        """What replaces each of the products."""
        pair, dtype, parts = self.pair, self.pair.matrix.dtype, divide_up(self.all_steps, self.steps)
        sums = outer.broadcast(outer.scalar(0, dtype), (parts, self.columns))
        state = sums, outer.empty(TensorType((self.all_steps * _ROWS,), dtype))
        flat = [outer.rebuilt[node] for node in (pair.vector, *pair.others)]
        flat = [outer.reshape(node, (node.type.size,)) if node.shape else node for node in flat]
        passed = [*state, outer.rebuilt[viewed_base(pair.matrix)], *flat]
        bounds = outer.scalar(0, INT64), outer.scalar(parts, INT64)
        sums, products = outer.control(self._over_parts(passed), [*bounds, *passed])
        first = outer.reindex(products, IndexMap.window((self.rows,), [0]))
        return outer.reshape(first, pair.first.shape), outer.reshape(
            outer.reduce("add", sums, [0]), pair.second.shape
        )

    def _body(self, passed: Sequence[Node]) -> tuple[Builder, list[Node]]:
        body, types = Builder(Graph(), self._origins.__next__), [COUNTER, *(node.type for node in passed)]
        return body, [body.input(at, type, row_major_strides(type.shape)) for at, type in enumerate(types)]

    def _loop(self, body: Builder, state: Sequence[Node]) -> Loop:
        body.graph.roots = Roots((body.scalar(False, BOOL), *state), ())
        body.graph.prune()
        return Loop(tuple(node.type for node in state), body.graph)

    def _over_parts(self, passed: Sequence[Node]) -> Loop:
        body, (part, *passed) = self._body(passed)
        steps = body.scalar(self.steps, INT64)
        start = body.apply("multiply", part, steps)
        stop = body.apply("minimum", body.apply("add", start, steps), body.scalar(self.all_steps, INT64))
        return self._loop(body, body.control(self._over_steps([*passed, part]), [start, stop, *passed, part]))

    def _over_steps(self, passed: Sequence[Node]) -> Loop:
        body, (step, sums, products, matrix, vector, *others, part) = self._body(passed)
        if isinstance(view := self.pair.matrix.primitive, Reindex):
            matrix = body.reindex(matrix, view.map)
        across, last, terms = body.iota((self.columns,), 0), body.scalar(self.rows - 1, INT64), []
        for offset in range(_ROWS):
            place = body.apply("multiply", step, body.scalar(_ROWS, INT64))
            place = body.apply("add", place, body.scalar(offset, INT64))
            index = body.apply("minimum", place, last)  # the last step may repeat a row, which adds nothing
            row = body.gather(matrix, [index, across], inside=True)
            product = body.reduce("add", body.apply("multiply", row, vector), [0])
            products = body.scatter(products, [place], product, inside=True)
            elements = [body.gather(each, [index], inside=True) if each.shape else each for each in others]
            term = body.apply("multiply", row, self._weight(body, product, elements))
            terms.append(body.select(body.apply("less_equal", place, last), term, body.scalar(0, term.dtype)))
        add = functools.partial(body.apply, "add")
        total = add(body.gather(sums, [part, across], inside=True), functools.reduce(add, terms))
        return self._loop(body, [body.scatter(sums, [part, across], total, inside=True), products])

    def _weight(self, body: Builder, product: Node, others: Sequence[Node]) -> Node:
        values = {self.pair.first: product, **dict(zip(self.pair.others, others, strict=True))}
        for node in self.pair.between:
            operands = [values[operand] for operand in node.operands]
            is_view = isinstance(node.primitive, Reindex)
            product = values[node] = operands[0] if is_view else body.add(node.primitive, *operands)
        return product
