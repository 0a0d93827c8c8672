"""What a loop or a branch would cost as a nest, as launches and unrolled, estimated from its graph."""

from __future__ import annotations

from collections.abc import Sequence

from workbench.analysis.expectations import elements_of, expected_steps
from workbench.analysis.reads import viewed_base
from workbench.analysis.relation import is_write
from workbench.analysis.upstream import operations_of
from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.ledger import Price
from workbench.ir.control import bodies_of, node_count
from workbench.ir.graph import Graph
from workbench.ir.primitives import Contract, Control, Count, Gather, HostCall, Iota, Reduce, Result, Scan
from workbench.ir.sizes import by_estimate
from workbench.ir.store import Node

#: A kernel's arithmetic is interleaved and tiled, and a nest's is not. So it takes this many times as long,
_NEST_SLOWDOWN = 2
#: and this many for a product of matrices, which a kernel keeps in registers.
_NEST_PRODUCT_SLOWDOWN = 6

#: An operation on a scalar costs as much as one on this many elements.
_SCALAR_ELEMENTS = 4


def size_of(control: Control) -> int:
    """Its nodes at any depth."""
    return sum(map(node_count, bodies_of(control)))


def has_lengths(node: Node) -> bool:
    """Whether it works on an array whose length is known only at run time."""
    return any(each.lengths for each in (node, *node.operands))


def additions_of(node: Node) -> float:
    if not node.operands or isinstance(node.primitive, Control | Result):
        return 0
    each = operations_of(node)
    if isinstance(node.primitive, Gather) and not any(map(_is_looked_up, node.operands[1:])):
        each = 1  # a slice at a computed place
    return each * max(elements_of(node), _SCALAR_ELEMENTS)


def _is_looked_up(index: Node) -> bool:
    base = viewed_base(index)
    if base.lengths and base.operands and not isinstance(base.primitive, Gather | Count):
        return any(map(_is_looked_up, base.operands))
    return bool(base.shape) and not isinstance(base.primitive, Iota | Count)


class Prices:
    """Of one run of each body. What lies inside a loop of launches is taken to run in the cheaper way."""

    def __init__(self, policy: CostPolicy) -> None:
        self._policy = policy
        self._known: dict[Graph, tuple[Price, Price]] = {}

    def of(self, control: Control, operands: Sequence[Node]) -> tuple[Price, Price]:
        """As part of a nest, and as launches."""
        steps, bodies = expected_steps(control, operands), map(self._of_body, bodies_of(control))
        nest, launches = (max(column) for column in zip(*bodies, strict=True))
        return nest.times(steps), launches.times(steps)

    def of_work(self, work: Work) -> Price:
        return Price.of(work, self._policy)

    def _of_body(self, body: Graph) -> tuple[Price, Price]:
        if body not in self._known:
            self._known[body] = self._estimate(body)
        return self._known[body]

    @by_estimate
    def _estimate(self, body: Graph) -> tuple[Price, Price]:
        nest = launches = Price(0, 0)
        serial = shared = varying = nbytes = 0.0
        kernels, outputs = 1, set(body.roots.outputs)
        for node in body:
            primitive = node.primitive
            if isinstance(primitive, Control):
                inner = self.of(primitive, node.operands)
                nest, launches = nest.plus(inner[0]), launches.plus(min(inner))
                kernels += 1
                continue
            additions = additions_of(node)
            is_product = isinstance(primitive, Contract) and min(node.shape[-2:]) > 1
            slow = additions * (_NEST_PRODUCT_SLOWDOWN if is_product else _NEST_SLOWDOWN)
            serial += slow
            if has_lengths(node):
                varying += slow
            else:
                shared += additions
            is_stored = is_write(node) or isinstance(primitive, Reduce | Scan | Contract | HostCall)
            if (is_stored or (node in outputs and node.shape)) and additions:
                kernels += 1
                nbytes += 2 * elements_of(node) * node.dtype.itemsize
        nest = nest.plus(self.of_work(Work(serial, nbytes, nbytes, programs=1)))
        launches = launches.plus(self.of_work(Work(shared, nbytes, nbytes, kernels)))
        return nest, launches.plus(self.of_work(Work(varying, programs=1)))
