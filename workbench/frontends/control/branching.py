"""An `if`. On a traced condition both arms are traced, and what they change is merged."""

import builtins
from collections.abc import Callable, Container, Mapping
from types import CellType
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.control import aliasing
from workbench.frontends.control.bodies import Draft, make_bodies
from workbench.frontends.control.forms import Form, Same, describe, form_of
from workbench.frontends.control.kinds import number_node, scalar_of
from workbench.frontends.control.places import UNBOUND, Place, variable
from workbench.frontends.control.tracker import older_than, tracker_of
from workbench.frontends.control.uncertain import Conflict, MaybeNone
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.regions import Region, Versioned
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir import primitives
from workbench.ir.control import Branch
from workbench.ir.dtypes import BOOL
from workbench.ir.operations import OPERATIONS
from workbench.ir.store import Node

#: Arms of scalar arithmetic that cost up to this many additions together are both computed, and need no jump.
_MOST_SPECULATED = 24

#: Each arm that is open takes a few frames of Python's stack when the graph is planned.
_DEEPEST = 64


#: For the types of traced values that are neither arrays nor numbers, a value with the same truth.
TRUTHS: dict[type, Callable[[Any], Any]] = {}


def condition_of(value: Any) -> bool | Node:
    """The truth of a value: a bool, or a node if data decides it."""
    if type(value) is MaybeNone:
        return condition_of(choose(value.is_present, lambda: truth(value.if_present), lambda: False))
    if type(value) in TRUTHS:
        return condition_of(TRUTHS[type(value)](value))
    if type(value) is NumPyOrPythonNumber:
        builder = current().builder
        strong, weak = (builder.cast(number_node(part), BOOL) for part in (value.strong, value.weak))
        return strong if value.is_exact else builder.select(value.is_weak.read(), weak, strong)
    if type(value) is not Tracer or value.size != 1:
        return bool(value)
    if (known := value.known(pin=current().may_pin)) is not None:
        return bool(known)
    return current().builder.cast(current().builder.reshape(value.read(), ()), BOOL)


def truth(value: Any) -> Any:
    condition = condition_of(value)
    return condition if isinstance(condition, bool) else scalar_of(condition, bool)


def negation(value: Any) -> Any:
    condition = condition_of(value)
    return (
        not condition
        if isinstance(condition, bool)
        else scalar_of(current().builder.apply("invert", condition), bool)
    )


class _Arm(NamedTuple):
    region: Region
    values: dict[Place, Any]  # of the places that it changed


class Branching:
    """Call `first`, and run the first arm if it says so. Do the same with `second`, then call `join`."""

    def __init__(
        self, condition: bool | Node, variables: Mapping[str, CellType], live: Container[str]
    ) -> None:
        """Of `variables`, only the `live` ones need a value afterwards."""
        self._condition = condition
        if isinstance(condition, bool):
            return
        self._recording = recording = current()
        if len(recording.regions.open) >= _DEEPEST:
            recording.limits.is_too_deep = True
            recording.fail(f"more than {_DEEPEST} tests on array data are nested")
        self._snapshot = tracker_of(recording).snapshot(variables)
        if self._snapshot.iterator:
            recording.fail(f"the iterator `{self._snapshot.iterator}` is in reach of a test on array data")
        self._own = {variable(cell, name) for name, cell in variables.items()}
        self._dead = {variable(cell, name) for name, cell in variables.items() if name not in live}
        self._region: Region | None = Region(recording.regions)

    def first(self) -> bool:
        return self._condition is not False

    def second(self) -> bool:
        if isinstance(self._condition, bool):
            return not self._condition
        self._first = self._leave()
        if self._first.region.always_raises:  # then the second arm is simply what comes next
            self._only_raise(self._first.region, self._condition)
            self._region = None
        else:
            self._region = Region(self._recording.regions)
        return True

    def join(self) -> None:
        if isinstance(self._condition, bool) or self._region is None:
            return
        first, second = self._first, self._leave()
        if not second.region.always_raises:
            self._recording.lowering(self._merge, self._condition, first, second)
            return
        self._only_raise(second.region, self._recording.builder.apply("invert", self._condition))
        first.region.enter()
        first.region.dissolve()
        for place, value in first.values.items():
            place.set(value)

    def _leave(self) -> _Arm:
        assert self._region is not None
        changed, other = self._snapshot.changes()
        if other and not self._region.always_raises:
            tracker_of(self._recording).note_growth(self._snapshot.resized_lists())
            self._recording.fail(f"how much `{other}` holds depends on the values in an array")
        values = {place: place.get() for place in changed}
        self._region.leave()
        self._snapshot.restore()
        return _Arm(self._region, values)

    def _only_raise(self, region: Region, condition: Node) -> None:
        """Make the checks of an arm that ends in an error."""
        builder = self._recording.builder
        if not self._speculate(condition, [region]):
            otherwise = Region(self._recording.regions)
            otherwise.leave()
            bodies, captured = make_bodies([Draft(region, (), {}), Draft(otherwise, (), {})], ())
            builder.control(Branch((), *bodies), [condition, *captured])

    def _merge(self, condition: Node, *arms: _Arm) -> None:
        places = [place for place in arms[0].values | arms[1].values if place not in self._dead]
        values = [[arm.values.get(place, place.get()) for place in places] for arm in arms]
        forms = [self._form(arms[0].region, *row) for row in zip(places, *values, strict=True)]
        storages = list(arms[0].region.before | arms[1].region.before)
        outputs, identities = [], tracker_of(self._recording).identities
        for arm, own in zip(arms, values, strict=True):
            arm.region.enter()
            nodes = [node for form, value in zip(forms, own, strict=True) for node in form.nodes(value)]
            nodes += identities.nodes(_arrays_in(forms, own))
            outputs.append(list(map(self._recording.builder.padded, [*(s.node for s in storages), *nodes])))
            arm.region.leave()
        results = iter(self._results(condition, [arm.region for arm in arms], storages, outputs))
        for storage in storages:
            self._recording.regions.before_write(storage)
            storage.set(next(results))
        merged = [form.build(results) for form in forms]
        for place, value in zip(places, merged, strict=True):
            place.set(value)
        for place in self._dead & (arms[0].values.keys() | arms[1].values.keys()):
            place.set(UNBOUND)
        after, *before = (_arrays_in(forms, row) for row in (merged, *values))
        identities.assign(after, results)
        sources = [aliasing.may_be(one) | aliasing.may_be(other) for one, other in zip(*before, strict=True)]
        aliasing.link(after, sources, set().union(*map(aliasing.sharing_pairs, before)))

    def _form(self, region: Region, place: Place, first: Any, second: Any) -> Form:
        is_older = older_than(region, self._snapshot)
        start, other = (second, first) if is_older(second) else (first, second)
        form = form_of(start, is_older)
        form = form and form.widened(other, is_older)
        is_variable = type(place.owner) is CellType
        if form is not None and (is_variable or (first is not UNBOUND and second is not UNBOUND)):
            return form
        name = "the result" if place.label == "_result_" else f"`{place.label}`"
        reason = f"{name} is {describe(first)} for some data, and {describe(second)} for other data"
        conflict = next((value for value in (first, second) if type(value) is Conflict), Conflict(reason))
        # Only a variable can wait to see whether it is read.
        return Same(conflict if is_variable and place in self._own else conflict.concrete())

    def _results(
        self, condition: Node, regions: list[Region], storages: list[Versioned], outputs: list[list[Node]]
    ) -> list[Node]:
        builder, pairs = self._recording.builder, list(zip(*outputs, strict=True))
        if not any(node.shape for node in outputs[0]) and self._speculate(condition, regions):
            return [_selected(condition, *pair) for pair in pairs]
        # An array that one arm leaves alone starts as the state, so that this arm has nothing to copy.
        initial = [builder.padded(storage.node) for storage in storages]
        for pair in pairs[len(storages) :]:
            kept = [node for node in pair if node.shape and node in self._recording.graph]
            initial.append(kept[0] if kept else builder.empty(pair[0].type))
        given = {node: position for position, node in reversed(list(enumerate(initial))) if node.shape}
        types = tuple(node.type for node in initial)
        drafts = [Draft(region, own, given) for region, own in zip(regions, outputs, strict=True)]
        bodies, captured = make_bodies(drafts, types)
        for body, own in zip(bodies, outputs, strict=True):  # two states may start as one node
            inputs, made = body.inputs, body.roots.outputs
            untouched = (inputs[at] if node is initial[at] else made[at] for at, node in enumerate(own))
            body.roots = body.roots._replace(outputs=tuple(untouched))
        return builder.control(Branch(types, *bodies), [condition, *initial, *captured])

    def _speculate(self, condition: Node, regions: list[Region]) -> bool:
        """If the arms are a little scalar arithmetic, move it out of them. Their checks stay conditional."""
        if sum(_speculation_cost(node) for region in regions for node in region.nodes) > _MOST_SPECULATED:
            return False
        graph, builder = self._recording.graph, self._recording.builder
        for position, region in enumerate(regions):
            for node, origin in region.nodes.items():
                graph.adopt(node, origin)
            for failed, error, message in region.checks:
                is_taken = builder.apply("invert", condition) if position else condition
                is_sure = isinstance(failed.primitive, primitives.Constant) and failed.primitive.array
                flag = is_taken if is_sure else builder.apply("bitwise_and", is_taken, failed)
                builder.raise_if(flag, getattr(builtins, error), message)
        return True


def _arrays_in(forms: list[Form], values: list[Any]) -> list[Tracer | None]:
    return [array for form, value in zip(forms, values, strict=True) for array in form.arrays(value)]


def _speculation_cost(node: Node) -> float:
    match node.primitive:
        case _ if node.shape:
            return np.inf
        case primitives.Elementwise(name):
            return OPERATIONS[name].cost
        case primitives.Component() | primitives.Compose():
            return 0
        case primitives.Cast() | primitives.Overflows() | primitives.Allocate() | primitives.Reduce():
            return 1 if not any(operand.shape for operand in node.operands) else np.inf
    return np.inf


def _selected(condition: Node, if_true: Node, if_false: Node) -> Node:
    builder = current().builder
    for one, other in ((if_true, if_false), (if_false, if_true)):
        if isinstance(one.primitive, primitives.Allocate):  # undefined, so anything will do
            return other
    if [if_true, if_false] == [current().number(truth, BOOL) for truth in (True, False)]:
        return condition
    return builder.select(condition, if_true, if_false)


def choose(condition: bool | Node, if_true: Callable[[], Any], if_false: Callable[[], Any]) -> Any:
    """`if_true() if condition else if_false()`."""
    if isinstance(condition, bool):
        return if_true() if condition else if_false()
    result = CellType()
    variables = {"_result_": result, "the first choice": CellType(if_true), "the second": CellType(if_false)}
    branching = Branching(condition, variables, variables)
    result.cell_contents = if_true()
    branching.second()
    result.cell_contents = if_false()
    branching.join()
    chosen = result.cell_contents
    return chosen.concrete() if type(chosen) is Conflict else chosen
