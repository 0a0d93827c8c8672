"""A model of what NumPy itself does: with a whole graph when run eagerly, and in a host call."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from workbench.analysis.expectations import elements_of, expected_steps, filled_share
from workbench.analysis.relation import is_write
from workbench.analysis.upstream import operations_of
from workbench.decisions.cost import CostPolicy, Work
from workbench.ir import primitives
from workbench.ir.control import Loop, bodies_of, passed_operands
from workbench.ir.dtypes import Shape
from workbench.ir.graph import Graph
from workbench.ir.primitives import MATMUL
from workbench.ir.sizes import by_estimate, value_of
from workbench.ir.store import Node

#: From this size on, NumPy computes an operator into a temporary operand that nothing else holds.
_ELIDED_BYTES = 256 << 10

#: What it costs to leave the launcher for Python and come back, in launches.
_HOST_LAUNCHES = 5

#: An operation on plain numbers takes Python this much of a launch.
_SCALAR_LAUNCHES = 0.05

#: What the model takes to need no array of its own.
_FREE = primitives.Reindex | primitives.Cast | primitives.Constant | primitives.Iota


class EagerOperation(NamedTuple):
    node: Node
    live_bytes: int


def eager_operations(graph: Graph) -> list[EagerOperation]:
    """The bytes that eager NumPy holds during each operation, arguments aside.

    The model leans low. It frees an array after its last use, where a name often keeps it longer; it takes
    views and casts on the way into an operation as free; and it knows nothing of a library's own workspace.
    """
    needs_array = {*graph.roots.outputs}
    needs_array.update(n.operands[0] for n in graph if is_write(n))
    for node in graph:
        if isinstance(node.primitive, primitives.Control):
            needs_array.update(passed_operands(node)[: len(node.primitive.results)])
    homes: dict[Node, tuple[Node, ...]] = {}  # the arrays that a value needs
    last_use: dict[Node, Node] = {}
    in_arguments = {argument for argument, _ in graph.roots.writes}
    for node in graph:
        if is_write(node):
            homes[node] = homes[node.operands[0]]
        elif isinstance(node.primitive, primitives.Result) and bodies_of(node.operands[0].primitive):
            start = passed_operands(node.operands[0])[node.primitive.position]
            is_same = homes[start] or _is_written_in_place(node.operands[0], node.primitive.position)
            homes[node] = homes[start] if is_same else (node,)
        elif isinstance(node.primitive, primitives.Input) or _updates_argument(node, graph, in_arguments):
            homes[node] = ()
        elif isinstance(node.primitive, _FREE) and node not in needs_array:
            homes[node] = homes[node.operands[0]] if node.operands else ()
        else:
            homes[node] = (node,)
        last_use.update({home: node for value in (node, *node.operands) for home in homes[value]})
    copied = {output for output in graph.roots.outputs if not homes[output]}  # out of an argument
    for output in graph.roots.outputs:
        for home in homes[output]:
            last_use.pop(home, None)

    steps, live = [], 0
    for node in graph:
        dying = {
            home for value in (node, *node.operands) for home in homes[value] if last_use.get(home) is node
        }
        made = value_of(node.type.nbytes) if homes[node] == (node,) or node in copied else 0
        elides = isinstance(node.primitive, primitives.Elementwise) and any(
            operand in dying and operand.type == node.type for operand in node.operands
        )
        if bodies := bodies_of(node.primitive):
            inside = (step.live_bytes for body in bodies for step in eager_operations(body))
            steps.append(EagerOperation(node, live + max(inside, default=0)))
        elif made or is_write(node):
            steps.append(EagerOperation(node, live + (0 if elides and made >= _ELIDED_BYTES else made)))
        live += made - sum(value_of(home.type.nbytes) for home in dying)
    return steps


def _is_written_in_place(control: Node, position: int) -> bool:
    first = isinstance(control.primitive, Loop)
    ends = (body.roots.outputs[first + position] for body in bodies_of(control.primitive))
    return any(is_write(end) or isinstance(end.primitive, primitives.Result) for end in ends)


def _updates_argument(node: Node, graph: Graph, in_arguments: set[Node]) -> bool:
    """Whether `node` may be `argument += ...`. If so, it joins the versions in `in_arguments`."""
    old = node.operands[0] if isinstance(node.primitive, primitives.Elementwise) else None
    if old is None or old not in in_arguments or old.type != node.type or graph.users(old)[-1] is not node:
        return False
    in_arguments.add(node)
    return True


@by_estimate
def eager_seconds(graph: Graph, policy: CostPolicy) -> float:
    """Each operation is one pass over memory, on one core unless it is a product."""
    total = 0.0
    for node in graph:
        shapes = [operand.shape for operand in node.operands]
        if isinstance(node.primitive, primitives.Control):
            bodies = [eager_seconds(body, policy) for body in bodies_of(node.primitive)]
            total += expected_steps(node.primitive, node.operands) * sum(bodies) / len(bodies)
        elif not any(each.shape for each in (node, *node.operands)) and node.operands:
            total += _SCALAR_LAUNCHES * policy.launch_seconds
        elif isinstance(node.primitive, primitives.HostCall):
            total += policy.seconds(host_work(node.primitive, shapes))
        elif isinstance(node.primitive, primitives.Contract):
            total += policy.seconds(_product_work(shapes, node.dtype.itemsize))
        elif not isinstance(node.primitive, primitives.Reindex | primitives.Result) and node.operands:
            # A write reads its value and stores as much, however large its base is.
            touched = (node.operands[1],) * 2 if is_write(node) else (node, *node.operands)
            if isinstance(node.primitive, primitives.Gather):  # it reads only what it gives
                touched = (node, node, *node.operands[1:])
            nbytes = sum(value.type.nbytes * filled_share(value) for value in touched)
            operations = operations_of(node) * elements_of(node)
            total += policy.seconds(Work(operations, nbytes, nbytes, 1, programs=1))
    return total


def seconds_to_copy(arrays: Sequence[Node], policy: CostPolicy) -> float:
    moved = (2 * array.type.nbytes for array in arrays)
    return sum(policy.seconds(Work(0, nbytes, nbytes, 1, programs=1)) for nbytes in moved)


def host_work(call: primitives.HostCall, operands: Sequence[Shape]) -> Work:
    """Only products are known. Any other call is charged one pass over its results, which is too little."""
    if call.function == MATMUL and len(operands) == 2 and min(map(len, operands)) >= 2:
        return _product_work(operands, call.results[0].dtype.itemsize)
    nbytes = 2 * sum(result.nbytes for result in call.results)
    return Work(0, nbytes, nbytes, _HOST_LAUNCHES, programs=1)


def _product_work(operands: Sequence[Shape], itemsize: int) -> Work:
    left, right = operands
    results = math.prod(left[:-1]) * right[-1]
    nbytes = (math.prod(left) + math.prod(right) + results) * itemsize
    return Work(results * left[-1] * itemsize / 4, nbytes, nbytes, _HOST_LAUNCHES)
