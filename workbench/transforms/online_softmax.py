"""Online softmax: a rewrite on the structure max, subtract, exp, sum.

Before a matrix product, it becomes a normalized product, which carries the maximum and the sum from one
block of scores to the next. On its own, as in a log-sum-exp, a row too long for the cache is cut into
chunks that each take their own maximum, so that it is read once.
"""

import contextlib
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.decisions.target import Target
from workbench.ir.dtypes import DType
from workbench.ir.graph import Graph
from workbench.ir.index import Index
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.primitives import Cast, Constant, Contract, Elementwise, Reduce, Reindex
from workbench.ir.sizes import by_estimate, divide_up, estimate
from workbench.ir.store import Node
from workbench.transforms.elements import Element, holds
from workbench.transforms.library_products import rounded_type
from workbench.transforms.narrowing import Narrowing, Repeated, private_cone
from workbench.transforms.products import fills_tiles
from workbench.transforms.rewriter import Rewriter

_BLOCK = 256  # scores per row between two rescalings
_CHUNK = 4096  # scores under one maximum, where a sum stands alone
_PER_BLOCK = 1500  # additions' worth, for a row's maximum, sum and rescaling


class _Shifted(NamedTuple):
    """`exponentials = exp(scores - maximum)`."""

    exponentials: Element
    difference: Element
    scores: Element
    maximum: Element


class _Attention(NamedTuple):
    product: Node
    shifted: _Shifted
    private: dict[Node, str]  # what vanishes, and so may have no other reader


def rewrite_softmax(graph: Graph, ledger: Ledger, target: Target) -> None:
    if not any(node.primitive == Elementwise("exp") for node in graph):
        return
    attentions: dict[Node, _Attention] = {}
    for node in graph if target.products else ():
        found = _match_attention(node, graph)
        if found and ledger.decide(_attention_question(graph, node, found, ledger)):
            attentions[node] = found
    taken = {node for attention in attentions.values() for node in attention.private}
    sums: dict[Node, _Shifted] = {}
    for node in graph:
        shifted = _match_sum(node, graph) if node not in taken else None
        if shifted and ledger.decide(_sum_question(graph, node, shifted, target, ledger)):
            sums[node] = shifted
    if attentions or sums:
        _Rewriting(graph, attentions, sums).run()


def _match_shifted(exponentials: Element, along: Index, rounding: DType) -> _Shifted | None:
    """The scores keep every rounding that they have, since the exponential magnifies it."""
    if not (exponent := exponentials.operands_of("exp")):
        return None
    difference = exponent[0].uncast(rounding)
    if not (operands := difference.operands_of("subtract")):
        return None
    scores, maximum = operands[0].uncast(), operands[1].uncast(rounding)
    is_its_maximum = maximum.reduces("maximum", scores, along)
    is_precise = all(holds(each.node.dtype, rounding) for each in (exponentials, difference))
    return _Shifted(exponentials, difference, scores, maximum) if is_its_maximum and is_precise else None


def _match_quotient(element: Element, rounding: DType) -> tuple[Element, Element, list[Node]] | None:
    """`a / b`, or `a * (1 / b)` either way round. Gives `a`, `b` and the nodes in between."""
    if not holds(element.node.dtype, rounding):
        return None
    if operands := element.operands_of("divide"):
        return operands[0].uncast(rounding), operands[1].uncast(rounding), []
    factors = element.operands_of("multiply") or []
    for numerator, inverse in (factors, factors[::-1]) if factors else ():
        if (operands := inverse.operands_of("divide")) and operands[0].is_number(1):
            return numerator.uncast(rounding), operands[1].uncast(rounding), [inverse.node]
    return None


def _match_attention(node: Node, graph: Graph) -> _Attention | None:
    """`(e / sum(e)) @ v`, or `(e @ v) / sum(e)`. It skips no rounding that is coarser than the result's."""
    if node.primitive == Contract() and fills_tiles(node):
        product, point, rounding = node, coordinates(node.operands[0].shape), rounded_type(node, graph)
        weights = Element.of(node.operands[0], point).uncast(rounding)
        quotient = _match_quotient(weights, rounding)
        if quotient is None:
            return None
        exponentials, total, between = quotient
        between.append(weights.node)
    elif node.primitive in (Elementwise("divide"), Elementwise("multiply")):
        rounding = rounded_type(node, graph)
        quotient = _match_quotient(Element(node, coordinates(node.shape)), rounding)
        if quotient is None:
            return None
        (product, at), total, between = quotient
        if product.primitive != Contract() or not fills_tiles(product) or at != coordinates(product.shape):
            return None
        point = coordinates(product.operands[0].shape)
        if at[-1].axes & {axis for index in total.point for axis in index.axes}:
            return None
        exponentials = Element.of(product.operands[0], point).uncast(rounding)
        between.append(product)
    else:
        return None
    shifted = _match_shifted(exponentials, point[-1], rounding)
    if not (shifted and total.reduces("add", exponentials, point[-1])):
        return None
    if not holds(product.dtype, shifted.difference.node.dtype):
        return None
    names = {shifted.maximum.node: "maximum", total.node: "sum", shifted.difference.node: "shifted scores"}
    return _Attention(product, shifted, {**names, **dict.fromkeys([exponentials.node, *between], "weights")})


def _match_sum(node: Node, graph: Graph) -> _Shifted | None:
    primitive = node.primitive
    if not (isinstance(primitive, Reduce) and primitive.combiner == "add" and node.type.size):
        return None
    source = node.operands[0]
    if primitive.axes != (len(source.shape) - 1,) or estimate(source.shape[-1]) < 2 * _CHUNK:
        return None
    point = coordinates(source.shape)
    shifted = _match_shifted(Element.of(source, point).uncast(), point[-1], rounded_type(node, graph))
    if shifted and shifted.maximum.point == point[:-1] and shifted.maximum.node.dtype == node.dtype:
        return shifted
    return None


def _counted_on(graph: Graph, ledger: Ledger, private: Collection[Node]) -> str | None:
    """Version 0.1.0 saw no softmax through casts, so its recipes place the steps of such a one."""
    has_casts = any(isinstance(user.primitive, Cast) for node in private for user in graph.users(node))
    if has_casts and any(ledger.has_entries_for(graph.origin(node).key, "online") for node in private):
        return "the recipe's other entries count on the separate steps"
    return None


def _other_reader(graph: Graph, private: dict[Node, str], result: Node) -> str | None:
    roots = set(graph.roots.nodes())
    for start, name in private.items():
        pending = [start]
        while pending:
            node = pending.pop()
            if node in roots:
                return f"the call also keeps the {name}"
            for user in graph.users(node):
                if isinstance(user.primitive, Reindex | Cast):
                    pending.append(user)
                elif user is not result and user not in private:
                    return f"{graph.origin(user).line or 'another operation'} also needs the {name}"
    return None


@by_estimate
def _attention_question(graph: Graph, node: Node, attention: _Attention, ledger: Ledger) -> Question:
    scores = attention.product.operands[0]
    size, nbytes, length = scores.type.size, scores.type.nbytes, scores.shape[-1]
    blocks = size // length * divide_up(length, _BLOCK)
    # Without it, a program keeps whole rows of scores: three passes, and a division per score.
    separate = Work(size * 8 + size // length * _PER_BLOCK, 4 * nbytes * (length > 4 * _BLOCK), nbytes)
    rescaled = (blocks + 8 * size // length) * attention.product.shape[-1]
    fused = Work(blocks * _PER_BLOCK + rescaled, working_set=nbytes)
    return Question(
        graph.origin(node),
        "online",
        "online softmax",
        Side(False, separate),
        Side(True, fused),
        f"the {describe_bytes(nbytes)} of weights exist only one block at a time",
        f"rows of {length} are too short to repay rescaling the result",
        _other_reader(graph, attention.private, node),
        _counted_on(graph, ledger, attention.private),
        saved_bytes=nbytes,
    )


@by_estimate
def _sum_question(graph: Graph, node: Node, shifted: _Shifted, target: Target, ledger: Ledger) -> Question:
    terms, policy = node.operands[0], ledger.policy
    nbytes, row_bytes = terms.type.nbytes, terms.shape[-1] * terms.dtype.itemsize
    private = {shifted.difference.node: "shifted scores", shifted.exponentials.node: "weights"}
    second_read = 0 if target.keeps_row(row_bytes, policy) else nbytes
    return Question(
        graph.origin(node),
        "online",
        "online softmax",
        Side(False, Work(bytes=second_read, working_set=row_bytes * policy.cores)),
        Side(True, Work(terms.type.size / _CHUNK * _PER_BLOCK, launches=1)),
        f"reads {describe_bytes(nbytes)} once instead of twice",
        f"a row of {describe_bytes(row_bytes)} is still in the cache for its second pass",
        _other_reader(graph, private, node),
        _counted_on(graph, ledger, private),
    )


class _Rewriting:
    def __init__(self, graph: Graph, attentions: dict[Node, _Attention], sums: dict[Node, _Shifted]) -> None:
        self.rewriter = Rewriter(graph, "online")
        self.attentions, self.sums = attentions, sums
        self.roots = set(graph.roots.nodes())
        self.maxima = {shifted.maximum.node for shifted in sums.values()}

    def run(self) -> None:
        self.rewriter.run(self._rule)
        self.rewriter.finish()

    def _rule(self, node: Node, operands: tuple[Node, ...]) -> Node | None:
        build = self.rewriter
        if attention := self.attentions.get(node):
            left, right = attention.product.operands
            scores = build.cast(self._scores(attention.shifted, left), left.dtype)
            return build.cast(build.add(Contract(normalized=True), scores, build.rebuilt[right]), node.dtype)
        last = len(node.shape)  # the axis of a row, and afterwards of its chunks
        if node in self.maxima and node.primitive == Reduce("maximum", (last,)):
            # From the chunks' maxima, which interning shares with the chunked sum.
            return build.reduce(
                "maximum", build.reduce("maximum", self._chunks(operands[0]), [last + 1]), [last]
            )
        if shifted := self.sums.get(node):
            return self._chunked_sum(node, shifted)
        return None

    def _chunked_sum(self, node: Node, shifted: _Shifted) -> Node:
        """Each chunk is summed under its own maximum, and then rescaled to the row's."""
        build, last = self.rewriter, len(node.shape)
        chunks = self._chunks(build.cast(self._scores(shifted, node.operands[0]), node.dtype))
        maxima = build.reduce("maximum", chunks, [last + 1])
        # A chunk that is masked out whole must add 0, and -inf - -inf is NaN.
        is_masked = build.apply("equal", maxima, build.scalar(-np.inf, node.dtype))
        shift = build.apply("where", is_masked, build.scalar(0, node.dtype), maxima)
        differences = build.apply("subtract", chunks, build.reshape(shift, (*maxima.shape, 1)))
        totals = build.reduce("add", build.apply("exp", differences), [last + 1])
        highest = build.reshape(build.rebuilt[shifted.maximum.node], (*node.shape, 1))
        scales = build.apply("exp", build.apply("subtract", maxima, highest))
        return build.reduce("add", build.apply("multiply", totals, scales), [last])

    def _scores(self, shifted: _Shifted, like: Node) -> Node:
        """The scores with their axes in the order of `like`. A product among them is made in that order."""
        build, (scores, point) = self.rewriter, shifted.scores
        view, graph = IndexMap(like.shape, point), self.rewriter.original
        is_transposed = point[-1] is not coordinates(like.shape)[-1]
        readers = {shifted.maximum.node, shifted.difference.node}
        is_private = set(graph.users(scores)) == readers and scores not in self.roots
        if is_transposed and is_private and isinstance(scores.primitive, Elementwise | Contract):
            with contextlib.suppress(Repeated), build.graph.transaction():
                return Narrowing(build, private_cone(graph, scores, self.roots)).narrow(scores, view)
        return build.reindex(build.rebuilt[scores], view)

    def _chunks(self, rows: Node) -> Node:
        *leading, length = rows.shape
        shape = (*leading, divide_up(length, _CHUNK), _CHUNK)
        *outer, chunk, inner = coordinates(shape)
        fill = Constant.of(np.array(-np.inf, rows.dtype))
        return self.rewriter.reindex(rows, IndexMap(shape, (*outer, chunk * _CHUNK + inner)), fill)
