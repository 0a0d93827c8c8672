"""Writes out gradients, in reverse mode. `docs/reference/gradients.md` has the rules.

A *cotangent* is the derivative of the scalar by one value, and has that value's type. For a complex value
it is the derivative by the real part, plus `1j` times that by the imaginary part.

activity      which values a derivative passes through
shifts        the maximum that a softmax subtracts is not one of them
sweep         one graph, forwards and then backwards
rules         for each primitive; `partials` for each operation, `views` for index maps, `host_rules`
sums          collects the terms of each cotangent
keeping       whether the backward pass keeps a product or computes it again
steps         the body of a loop or a branch, and the least that it must save (`cuts`)
loops, branches      run those bodies forwards and backwards
scribe, terms        build the nodes
"""

from dataclasses import replace

from workbench.decisions.ledger import Ledger
from workbench.frontends.control.pruning import prune_state
from workbench.ir.control import Branch, Loop, all_graphs, bodies_of
from workbench.ir.graph import Graph
from workbench.ir.primitives import Derivative, Variable
from workbench.ir.store import Node
from workbench.transforms.gradients.activity import Activity
from workbench.transforms.gradients.branches import ReversedBranch
from workbench.transforms.gradients.keeping import Keeping
from workbench.transforms.gradients.loops import ReversedLoop
from workbench.transforms.gradients.scribe import Scribe, Shared
from workbench.transforms.gradients.sweep import Setting, Sweep


def differentiated(graph: Graph, ledger: Ledger) -> Graph:
    """The same program with no `Variable` and no `Derivative`. Raises `TraceError` where a rule is
    missing.
    """
    shared = Shared(ledger, {Loop: ReversedLoop, Branch: ReversedBranch})
    result = prune_state(_written_out(graph, shared))
    result.sizes = graph.sizes
    return result


def _written_out(graph: Graph, shared: Shared) -> Graph:
    """An inner gradient comes first in the graph, and so is plain arithmetic when an outer one meets it."""
    graph = _with_bodies_written_out(graph, shared)
    while first := next((node for node in graph if isinstance(node.primitive, Derivative)), None):
        graph = prune_state(_one_gradient(graph, first, shared))
    scribe = Scribe(shared)
    roots = scribe.splice(
        graph,
        scribe.inputs_of(graph),
        lambda node, operands: operands[0] if isinstance(node.primitive, Variable) else None,
    )
    return scribe.finish(roots.outputs, roots.writes)


def _with_bodies_written_out(graph: Graph, shared: Shared) -> Graph:
    scribe = Scribe(shared)

    def rule(node: Node, operands: tuple[Node, ...]) -> list[Node] | None:
        control, bodies = node.primitive, bodies_of(node.primitive)
        inside = (each for body in bodies for inner in all_graphs(body) for each in inner)
        if not any(isinstance(each.primitive, Variable) for each in inside):
            return None
        new = [_written_out(body, shared) for body in bodies]
        assert isinstance(control, Loop | Branch)
        control = (
            replace(control, body=new[0]) if isinstance(control, Loop) else Branch(control.results, *new)
        )
        return scribe.call(control, operands, is_effect=node in graph.roots.effects)

    roots = scribe.splice(graph, scribe.inputs_of(graph), rule)
    return scribe.finish(roots.outputs, roots.writes)


def _group_of(node: Node) -> int | None:
    marker = (node.operands[1] if isinstance(node.primitive, Derivative) else node).primitive
    return marker.group if isinstance(marker, Variable) else None


def _one_gradient(graph: Graph, first: Node, shared: Shared) -> Graph:
    assert isinstance(first.primitive, Derivative)
    scalar, group = first.operands[0], _group_of(first)
    derivatives = [n for n in graph if isinstance(n.primitive, Derivative) and _group_of(n) == group]
    derivatives = [node for node in derivatives if node.operands[0] is scalar]
    variables = [node.operands[1] for node in derivatives]
    shared.is_nested = first.primitive.is_nested
    scribe = Scribe(shared)
    sweep = Sweep(scribe, graph, Activity(graph, variables, [scalar], shared.reaches), Setting({}, set()))
    found: dict[Node, Node] = {}

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | list[Node] | None:
        if node is first:
            with scribe.backward(graph.origin(scalar)):
                sweep.sums.add(scalar, scribe.scalar(1, scalar.dtype))
            totals = sweep.backward(variables, Keeping(sweep).recall)
            found.update(zip(derivatives, totals, strict=True))
        return found.get(node) or sweep.forward(node, operands)

    roots = scribe.splice(graph, sweep.given(scribe.inputs_of(graph)), rule)
    return scribe.finish(roots.outputs, roots.writes)
