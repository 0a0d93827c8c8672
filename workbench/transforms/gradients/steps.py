"""One run of a body, forwards and backwards, and the fewest bytes that the one must save for the other."""

from collections.abc import Callable, Mapping, Sequence

from workbench.analysis.ranges import Range
from workbench.frontends.control.pruning import prune_state
from workbench.ir.graph import Graph
from workbench.ir.primitives import Contract, HostCall, Result
from workbench.ir.sizes import estimate
from workbench.ir.store import Node
from workbench.transforms.gradients.activity import Activity
from workbench.transforms.gradients.cuts import cheapest_cut
from workbench.transforms.gradients.scribe import Scribe, Shared
from workbench.transforms.gradients.sweep import Occasion, Setting, Sweep

#: Saving one more array costs as much as this many bytes, so that one is preferred to its halves.
_BYTES_FOR_AN_ARRAY = 8

#: A product or a host call is saved, and not made again, unless it is this many times all that changes.
_LARGEST_KEPT = 4

#: Gets a saved value's number and its node, when the forward run has made it.
Save = Callable[[int, Node], None]
#: Gets that number, and the value's run-time lengths. Gives the value to the backward run.
Restore = Callable[[int, Sequence[Node | None]], Node]


class Step:
    """`joint` takes the body's inputs and then the cotangents. It gives the body's outputs and
    then theirs.
    """

    def __init__(
        self,
        shared: Shared,
        body: Graph,
        occasion: Occasion,
        ranges: Mapping[int, Range],
        prices: Mapping[int, float],
        lost: range = range(0),
    ) -> None:
        """`prices` are those of a byte of the inputs that the backward run does not get for nothing.

        The inputs at the positions `lost` it cannot get at all, unless they are saved.
        """
        self._shared, self._body, self._prices = shared, body, prices
        self.joint = self._joined(occasion, ranges)
        given = self.joint.inputs[: len(body.inputs)]
        cut = self._cut({given[at]: price for at, price in prices.items()})
        self._given = given
        self.saved = [node for node in cut if node not in given or given.index(node) in lost]
        self.nbytes = sum(estimate(node.type.nbytes) for node in self.saved)

    def _joined(self, occasion: Occasion, ranges: Mapping[int, Range]) -> Graph:
        shared, body, scribe = self._shared, self._body, Scribe(self._shared)
        inputs, outputs = body.inputs, body.roots.outputs
        skipped = len(outputs) - len(occasion.node.primitive.results)  # type: ignore[union-attr]
        seeds = [inputs[skipped + at] for at in (*occasion.carried, *occasion.captured)]
        ends = [outputs[skipped + at] for at in occasion.carried]
        changing = shared.reaches.downstream(body, (inputs[at] for at in self._prices), smoothly=False)
        setting = Setting({inputs[at]: reach for at, reach in ranges.items()}, changing)
        sweep = Sweep(scribe, body, Activity(body, seeds, ends, shared.reaches), setting)
        results = scribe.splice(body, sweep.given(scribe.inputs_of(body)), sweep.forward).outputs
        with scribe.backward(occasion.origin):
            for node in (*ends, *seeds[len(ends) :]):
                sweep.sums.add(node, scribe.parameter(node.type, scribe.new_origin()), has_zeros=True)
        return prune_state(scribe.finish([*results, *sweep.backward(seeds, sweep.twin)]))

    def _cut(self, prices: Mapping[Node, float]) -> list[Node]:
        joint, reaches = self.joint, self._shared.reaches
        reads = {node: list(reaches.sources(node, smoothly=False)) for node in joint}
        results = joint.roots.outputs[len(self._body.roots.outputs) :]
        late = reaches.downstream(joint, joint.inputs[len(self._body.inputs) :], smoothly=False)
        readers = late & reaches.upstream(joint, results, smoothly=False)
        wanted = {*results, *(operand for node in readers for operand in reads[node])} - late
        changing = reaches.downstream(joint, prices, smoothly=False)
        largest = _LARGEST_KEPT * sum(estimate(node.type.nbytes) for node in prices)
        while True:
            early = changing & reaches.upstream(joint, wanted, smoothly=False)
            costs = {
                n: (estimate(n.type.nbytes) + _BYTES_FOR_AN_ARRAY) * prices.get(n, 1)
                for n in joint
                if n in early
            }
            first = [node for node in costs if node in prices or (_is_dear(node) and costs[node] <= largest)]
            within = {node: [operand for operand in reads[node] if operand in early] for node in costs}
            cut = cheapest_cut(costs, within, first, wanted & early)
            lengths = {length for node in cut for length in node.lengths or () if length} - wanted
            if not lengths:
                return cut
            wanted |= lengths

    def inputs_needed(self) -> set[int]:
        """The positions of the inputs that the saved values are computed from."""
        needed = self._shared.reaches.upstream(self.joint, self.saved, smoothly=False)
        return {at for at, node in enumerate(self._given) if node in needed}

    def forward(
        self, scribe: Scribe, inputs: Sequence[Node], save: Save, *, is_first: bool
    ) -> tuple[Node, ...]:
        """The body's outputs. Only the first run makes its checks."""
        joint, count = self.joint.copy(), len(self._body.roots.outputs)
        joint.roots = joint.roots._replace(outputs=(*joint.roots.outputs[:count], *self.saved))
        joint.prune()
        given = [*inputs, *(scribe.empty(node.type) for node in joint.inputs[len(inputs) :])]

        def then(node: Node, twins: Mapping[Node, Node]) -> Node:
            if node in self.saved:  # at once, before anything is written over it
                save(self.saved.index(node), twins[node])
            return twins[node]

        if not is_first:
            return scribe.replay(joint, given, then)[:count]
        with scribe.adding(scribe.origin, ""):
            return scribe.splice(joint, given, then=then).outputs[:count]

    def backward(
        self, scribe: Scribe, inputs: Sequence[Node], cotangents: Sequence[Node], restore: Restore
    ) -> tuple[Node, ...]:
        """Of `inputs`, it reads only those that need not be saved."""
        joint = self.joint.copy()
        joint.roots = joint.roots._replace(outputs=joint.roots.outputs[len(self._body.roots.outputs) :])

        def then(node: Node, twins: Mapping[Node, Node]) -> Node:
            if node not in self.saved:
                return twins[node]
            with scribe.backward(joint.origin(node)):
                return restore(
                    self.saved.index(node), [length and twins[length] for length in node.lengths or ()]
                )

        return scribe.replay(joint, [*inputs, *cotangents], then)


def _is_dear(node: Node) -> bool:
    subject = node.operands[0] if isinstance(node.primitive, Result) else node
    return isinstance(subject.primitive, Contract | HostCall)
