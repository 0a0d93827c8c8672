"""Decides whether the backward pass keeps a matrix product, or computes it again from its factors.

Whether a cheaper value is stored or computed again is the `place` decision that every value has.
"""

from workbench.decisions.cost import Work
from workbench.decisions.ledger import KEEP_OR_RECOMPUTE, Question, Side, describe_bytes
from workbench.ir.primitives import Cast, Contract, Elementwise, Reindex
from workbench.ir.sizes import by_estimate
from workbench.ir.store import Node
from workbench.transforms.gradients.sweep import Sweep


class Keeping:
    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._recalled: dict[Node, Node] = {}

    def recall(self, node: Node) -> Node:
        """The forward value for the backward pass. What follows from a product follows from its new value."""
        pending = [node]
        while pending:
            top = pending[-1]
            is_remade = isinstance(top.primitive, Elementwise | Cast | Reindex | Contract) and not top.lengths
            waiting = [operand for operand in top.operands if is_remade and operand not in self._recalled]
            if top in self._recalled:
                pending.pop()
            elif waiting:
                pending += waiting
            else:
                self._recalled[top] = self._remade(top) if is_remade else self._sweep.twin(top)
        return self._recalled[node]

    def _remade(self, node: Node) -> Node:
        sweep, scribe = self._sweep, self._sweep.scribe
        operands = [self._recalled[operand] for operand in node.operands]
        with scribe.backward(sweep.source.origin(node)):
            if isinstance(node.primitive, Contract):
                if (
                    scribe.shared.is_nested
                    or not node.type.size
                    or scribe.shared.ledger.decide(self._question(node))
                ):
                    return sweep.twin(node)
                operands[0] = scribe.fresh_copy(operands[0])
            return (
                sweep.twin(node)
                if operands == [*map(sweep.twin, node.operands)]
                else scribe.copy(node, operands)
            )

    @by_estimate
    def _question(self, node: Node) -> Question:
        nbytes, left = node.type.nbytes, node.operands[0]
        operations = node.type.size * left.shape[-1] * node.dtype.itemsize / 4
        return Question(
            self._sweep.scribe.shared.numbered(self._sweep.source.origin(node), "kept"),
            "keep",
            KEEP_OR_RECOMPUTE,
            Side(False, Work(operations, 2 * nbytes + 3 * left.type.nbytes, nbytes, launches=2)),
            Side(True, Work(bytes=nbytes, working_set=nbytes)),
            f"the backward pass reads {describe_bytes(nbytes)}, and need not multiply again",
            "multiplying again costs less than reading it back",
            saved_bytes=nbytes,
            is_fusion=False,
        )
