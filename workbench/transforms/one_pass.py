"""Finds `a.T @ f(a @ x)`, where `f` is elementwise: the gradient of any linear model.

Each row of `a` can give its term of the second product while it is still in the cache from the first.
`control/row_sweep.py` builds the loop that does so.
"""

from typing import NamedTuple

from workbench.analysis.reads import viewed_base, viewed_strides
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir.builder import Builder
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Cast, Contract, Elementwise, Input, Reindex
from workbench.ir.sizes import estimate
from workbench.ir.store import Node


class Pair(NamedTuple):
    matrix: Node  # with a row for each result of `first`
    vector: Node  # what `first` multiplies it by
    first: Node
    between: list[Node]  # from there to the weights of the rows, in order
    second: Node

    @property
    def others(self) -> list[Node]:
        """What else the weights are computed from."""
        operands = (operand for node in self.between for operand in node.operands)
        return list(dict.fromkeys(x for x in operands if x is not self.first and x not in self.between))


def chosen_pair(graph: Graph, ledger: Ledger) -> Pair | None:
    """The first that is to be one pass. Each is asked about once."""
    for node in graph:
        if node.primitive == Contract() and (pair := _pair_ending_in(node, graph, ledger)):
            question = _question(pair, graph, ledger)
            if f"{question.origin.key}/one_pass" not in ledger.settings and ledger.decide(question):
                return pair
    return None


def _question(pair: Pair, graph: Graph, ledger: Ledger) -> Question:
    nbytes, additions = pair.matrix.type.nbytes, pair.matrix.type.nbytes / 2
    return Question(
        graph.origin(pair.second),
        "one_pass",
        "product",
        Side(False, Work(additions, 2 * nbytes, nbytes, launches=2)),
        Side(True, Work(additions, nbytes, nbytes, launches=2)),
        f"two products read their matrix of {describe_bytes(nbytes)} once",
        declined="the recipe's other entries count on two products" if ledger.recipe else None,
    )


def _is_stored(matrix: Node) -> bool:
    is_view = isinstance(matrix.primitive, Reindex) and matrix.primitive.fill is None
    return isinstance((matrix.operands[0] if is_view else matrix).primitive, Input)


def _factors(product: Node, *, sums_rows: bool) -> tuple[Node, Node] | None:
    """The matrix and the vector of such a product. The sum goes down the matrix, or else along its rows."""
    if len(product.shape) != 2 or product.shape.count(1) != 1 or product.lengths:
        return None
    is_left = product.shape[1] == 1
    matrix, vector = product.operands if is_left else product.operands[::-1]
    if not _is_stored(matrix):
        return None
    if is_left != sums_rows:
        return matrix, vector
    scratch = Builder(Graph())
    scratch.graph.adopt(base := viewed_base(matrix), None)
    return scratch.transpose(
        matrix if matrix is base else scratch.add(matrix.primitive, base), (1, 0)
    ), vector


def _pair_ending_in(second: Node, graph: Graph, ledger: Ledger) -> Pair | None:
    if second.dtype.kind != "f" or (factors := _factors(second, sums_rows=True)) is None:
        return None
    matrix, weights = factors
    rows, columns = map(estimate, matrix.shape)
    row_bytes, cache = columns * matrix.dtype.itemsize, ledger.policy.l2_bytes
    if viewed_strides(matrix)[1] != 1 or not 8 * row_bytes <= cache < rows * row_bytes / 8:
        return None
    for first in graph:
        own = _factors(first, sums_rows=False) if first.primitive == Contract() else None
        if own and own[0] is matrix and (between := _between(first, weights, graph)) is not None:
            return Pair(matrix, own[1], first, between, second)
    return None


def _between(first: Node, weights: Node, graph: Graph) -> list[Node] | None:
    """None unless each weight needs only its own element of `first`."""
    later, needed = {first}, {weights}
    for node in graph:
        if not later.isdisjoint(node.operands):
            later.add(node)
    for node in reversed(list(graph)):
        if node in needed and node is not first:
            needed.update(later.intersection(node.operands))
    between = [node for node in graph if node in needed and node is not first]
    is_plain = all(
        node in later and node.type.size == first.type.size and _keeps_places(node) for node in between
    )
    return between if is_plain else None


def _keeps_places(node: Node) -> bool:
    if isinstance(node.primitive, Reindex):
        source = node.operands[0]
        return source.type.size == node.type.size and node.primitive == Reindex(
            IndexMap.reshape(source.shape, node.shape)
        )
    return isinstance(node.primitive, Elementwise | Cast) and not node.lengths
