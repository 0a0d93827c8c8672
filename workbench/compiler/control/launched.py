"""The loops and branches that run as steps of the executable. Only the linker sees these primitives."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.analysis.expectations import fixed_counters, is_false
from workbench.ir.control import FLAG, UNBOUNDED, Loop
from workbench.ir.dtypes import BOOL, INT64, TensorType
from workbench.ir.graph import Graph
from workbench.ir.primitives import Constant, Control, Types
from workbench.ir.store import Node
from workbench.transforms.control.splicing import Splicer


@dataclass(frozen=True, eq=False)
class Launched(Control):
    def result_type(self, operands: Types) -> TensorType:
        return TensorType((0,), BOOL)


@dataclass(frozen=True, eq=False)
class Passes(Launched):
    """Its operands are the body's inputs, state first. The body's outputs are the next state."""

    body: Graph
    count: int
    has_flag: bool  # it goes on while the first state is true, and `count` is a guess


@dataclass(frozen=True, eq=False)
class Arms(Launched):
    """Its operands are the condition and the bodies' inputs."""

    bodies: tuple[Graph, ...]


def add_passes(
    outer: Splicer, loop: Loop, operands: Sequence[Node], expected: int, *, is_effect: bool
) -> list[Node]:
    """Add what runs `loop`, and return the loop's results."""
    (start, stop, *passed), origin = operands, outer.origin
    fixed, (old_counter, *old_inputs) = fixed_counters(loop, start, stop), loop.body.inputs
    is_bounded = not (isinstance(stop.primitive, Constant) and stop.primitive.array == UNBOUNDED)
    tests_counter = fixed is None and is_bounded
    has_counter = (
        tests_counter or bool(loop.body.users(old_counter)) or old_counter in loop.body.roots.outputs
    )

    def comes_before(build: Splicer, first: Node, second: Node) -> Node:
        return build.apply("less", *((first, second) if loop.step > 0 else (second, first)))

    body, own = Splicer(), []
    if fixed is None:
        body.parameter(FLAG, origin.with_role("flag"))
        outer.origin = origin.with_role("begins")
        own.append(comes_before(outer, start, stop))
    body.origin = origin.with_role("counter")
    counter = body.parameter(start.type, body.origin) if has_counter else body.empty(start.type)
    own += [start] * has_counter
    inputs = [body.parameter(node.type, loop.body.origin(node)) for node in old_inputs]
    if tests_counter:
        passed.append(stop)
        stop = body.parameter(stop.type, origin.with_role("stop"))
    done, *state = body.splice(loop.body, [counter, *inputs]).outputs

    body.origin = origin.with_role("next")
    following = body.apply("add", counter, body.scalar(loop.step, INT64))
    body.origin = origin.with_role("goes_on")
    goes_on = body.apply("invert", done)
    if tests_counter:
        inside = comes_before(body, following, stop)
        if abs(loop.step) > 1:  # it could wrap around
            inside = body.apply("bitwise_and", inside, comes_before(body, counter, following))
        goes_on = inside if is_false(done) else body.apply("bitwise_and", goes_on, inside)
    outputs = [goes_on] * (fixed is None) + [following] * has_counter + state
    types = tuple(node.type for node in outputs)
    passes = Passes(types, body.finish(outputs), expected if fixed is None else len(fixed), fixed is None)
    outer.origin = origin
    return outer.call(passes, [*own, *passed], is_effect=is_effect)[len(own) :]
