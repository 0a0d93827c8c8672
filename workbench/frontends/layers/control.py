"""Loops and branches over tensors. Under a trace each body is traced once, and otherwise Python runs it."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

import numpy as np

from workbench.analysis.ranges import range_of
from workbench.frontends.control import flow  # noqa: F401 (it registers the lowerings that bodies use)
from workbench.frontends.control.bodies import Draft, make_bodies
from workbench.frontends.layers.interpreter import USERS_MISTAKES, Undecided, lifted_together
from workbench.frontends.layers.tensors import Tensor, lifted, number_in
from workbench.frontends.tracing import Trace
from workbench.frontends.tracing.regions import Region
from workbench.frontends.tracing.tracer import new_array
from workbench.ir.control import COUNTER, UNBOUNDED, Branch, Loop
from workbench.ir.dtypes import BOOL, TensorType
from workbench.ir.store import Node

#: Gives a tensor's value while tracing, or raises `Undecided`.
Known = Callable[[Tensor], Tensor]

ALWAYS = np.array(True)


class Step(NamedTuple):
    """What one step of a loop gives."""

    state: Sequence[Tensor]
    rows: Sequence[Tensor] = ()  # each is stacked with those of the other steps
    goes_on: Tensor = ALWAYS


Body = Callable[[Tensor, Sequence[Tensor]], Step]


def loop(count: Tensor, state: Sequence[Tensor], body: Body, known: Known = np.asarray) -> Step:
    """Runs `body(counter, state)` up to `count` times. After no step at all, there are no `rows`.

    It is unrolled if a shape differs from step to step. Then `known` must decide how many steps there are.
    """
    trace, steps = Trace.current(), number_in(count)
    if trace is not None and (steps is None or steps > 1):
        # An error may belong to a step that never runs. If it does not, unrolling meets it again.
        with suppress(Undecided, *USERS_MISTAKES):
            return _rolled(trace, count, state, body)
    steps, rows = known(count).item(), []
    for counter in itertools.count() if steps == UNBOUNDED else range(steps):
        state, row, goes_on = body(np.array(counter, np.int64), state)
        rows.append(row)
        if counter + 1 < steps and not known(goes_on).item():
            break
    return Step(state, [np.stack(lifted_together(column)) for column in zip(*rows, strict=True)])


def _rolled(trace: Trace, count: Tensor, state: Sequence[Tensor], body: Body) -> Step:
    builder, steps = trace.builder, number_in(count)
    stop, initial = _node(count.reshape(())), list(map(_node, state))
    with _region(trace) as region:
        counter = region.parameter(COUNTER, (0, max(range_of(stop).high - 1, 0)))
        parameters = [region.parameter(node.type) for node in initial]
        step = body(new_array(counter), list(map(new_array, parameters)))
        outputs = list(map(_node, step.state))
        if _types(outputs) != _types(initial):
            raise Undecided("a loop changes the shape of its state")
        if step.rows and (steps in (None, UNBOUNDED) or not number_in(step.goes_on)):
            raise Undecided("data decides the length of a loop's outputs")
        for row in step.rows:
            parameters.append(region.parameter(TensorType((steps, *row.shape), row.dtype)))
            stack = new_array(parameters[-1])
            stack[new_array(counter)] = lifted(row)
            outputs.append(stack.read())
        done = builder.apply("invert", _flag(step.goes_on))
    initial += [builder.empty(node.type) for node in outputs[len(initial) :]]
    given = {node: position for position, node in enumerate([counter, *parameters])}
    (graph,), captured = make_bodies([Draft(region, [done, *outputs], given)], _types(list(given)))
    operands = [trace.number(0, COUNTER.dtype), stop, *initial, *captured]
    results = list(map(new_array, builder.control(Loop(_types(initial), graph), operands)))
    return Step(results[: len(state)], results[len(state) :])


def branch(
    condition: Tensor,
    if_true: Callable[[], Sequence[Tensor]],
    if_false: Callable[[], Sequence[Tensor]],
    known: Known,
) -> Sequence[Tensor]:
    """The results of one arm. If the arms give different shapes, `known` must decide which."""
    trace = Trace.current()
    if trace is not None and number_in(condition) is None:
        with suppress(Undecided, *USERS_MISTAKES):  # an error may belong to the arm that is not taken
            return _both_arms(trace, _flag(condition), if_true, if_false)
    return if_true() if known(condition).item() else if_false()


def _both_arms(trace: Trace, condition: Node, *arms: Callable[[], Sequence[Tensor]]) -> list[Tensor]:
    regions, outputs = [], []
    for arm in arms:
        with _region(trace) as region:
            outputs.append(list(map(_node, arm())))
        regions.append(region)
    if (types := _types(outputs[0])) != _types(outputs[1]):
        raise Undecided("the arms of a branch give different shapes")
    # An array that one arm only passes on starts as the state, so that this arm has nothing to copy.
    initial = [
        next((node for node in pair if node.shape and node in trace.graph), None)
        or trace.builder.empty(pair[0].type)
        for pair in zip(*outputs, strict=True)
    ]
    given = {node: position for position, node in enumerate(initial)}
    drafts = [Draft(region, own, given) for region, own in zip(regions, outputs, strict=True)]
    bodies, captured = make_bodies(drafts, types)
    results = trace.builder.control(Branch(types, *bodies), [condition, *initial, *captured])
    return list(map(new_array, results))


@contextmanager
def _region(trace: Trace) -> Iterator[Region]:
    region, kept_control = Region(trace.regions), trace.keeps_control
    trace.keeps_control = True
    try:
        yield region
    finally:
        trace.keeps_control = kept_control
        region.leave()


def _node(value: Tensor) -> Node:
    node: Node = lifted(value).read()
    return node


def _flag(value: Tensor) -> Node:
    return _node(value.reshape(()).astype(BOOL))


def _types(nodes: Sequence[Node]) -> tuple[TensorType, ...]:
    return tuple(node.type for node in nodes)
