"""How each value that a traced function returns is rebuilt from an executable's outputs."""

import operator
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import as_strided

from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import Recording
from workbench.frontends.tracing.run_time_views import as_strided_view
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.traced import Traced
from workbench.frontends.tracing.tracer import Storage, Tracer, new_array
from workbench.ir.dtypes import SHORT_NAMES, Shape
from workbench.ir.index import Index
from workbench.ir.polynomial import evaluate
from workbench.ir.sizes import is_fixed
from workbench.ir.store import Node


@dataclass(frozen=True, slots=True)
class Whole:
    """An output, or an argument, as it is."""

    from_input: bool
    position: int

    def build(self, outputs: Sequence[Any], inputs: Sequence[Any]) -> Any:
        return (inputs if self.from_input else outputs)[self.position]


@dataclass(frozen=True, slots=True)
class Number:
    """A 0-d output or input, as a NumPy scalar or a Python float, int or bool."""

    from_input: bool
    position: int
    kind: type

    def build(self, outputs: Sequence[Any], inputs: Sequence[Any]) -> Any:
        return self.kind((inputs if self.from_input else outputs)[self.position])


@dataclass(frozen=True, slots=True)
class Transposed:
    """An output that was computed with its axes in memory order."""

    position: int
    axes: tuple[int, ...]

    def build(self, outputs: Sequence[Any], inputs: Sequence[Any]) -> Any:
        return outputs[self.position].transpose(self.axes)


@dataclass(frozen=True, slots=True)
class View:
    """A strided view of an output or an argument, whose first element is the source's element `start`."""

    from_input: bool
    position: int
    start: Shape
    shape: Shape
    strides: Shape  # in elements
    writeable: bool

    def build(self, outputs: Sequence[Any], inputs: Sequence[Any]) -> Any:
        source = (inputs if self.from_input else outputs)[self.position]
        start, shape, strides = self.geometry(inputs)
        if source.flags.forc and source.size and all(shape):  # several times quicker than `as_strided`
            offset, steps = (
                sum(map(operator.mul, start, source.strides)),
                [n * source.itemsize for n in strides],
            )
            view = np.ndarray(shape, source.dtype, source, offset, steps)
            view.flags.writeable &= self.writeable
            return view
        corner = source[(*[slice(first, None) for first in start], ...)]
        # `as_strided` loses the ml_dtypes, so it is given plain bytes.
        raw = as_strided(
            corner.view(f"V{source.itemsize}"),
            shape,
            [n * source.itemsize for n in strides],
            writeable=self.writeable,
        )
        return raw.view(source.dtype)

    def geometry(self, inputs: Sequence[Any]) -> Sequence[Sequence[int]]:
        """`start`, `shape` and `strides` in a call with these inputs."""
        parts = self.start, self.shape, self.strides
        if is_fixed(*self.start, *self.shape, *self.strides):
            return parts
        return [[evaluate(n, lambda symbol: int(inputs[symbol.position])) for n in part] for part in parts]


@dataclass(frozen=True, slots=True)
class RunTimeView:
    """A view whose place is known only at run time. The leading axes of `places` run over the choices."""

    places: View
    positions: tuple[int, ...]  # the outputs that say which

    def build(self, outputs: Sequence[Any], inputs: Sequence[Any]) -> Any:
        return self.pick(self.places.build(outputs, inputs), outputs)

    def pick(self, places: Any, outputs: Sequence[Any]) -> Any:
        return places[(*[int(outputs[position]) for position in self.positions], ...)]


@dataclass(frozen=True, slots=True)
class Either:
    """A number whose type the data decides. The output at `position` is true where it is the first."""

    position: int
    first: Number
    second: Number

    def build(self, outputs: Sequence[Any], inputs: Sequence[Any]) -> Any:
        chosen = self.first if outputs[self.position] else self.second
        return chosen.kind(outputs[chosen.position].item())


Descriptor: TypeAlias = Whole | Number | Either | Transposed | View | RunTimeView


def describe(
    recording: Recording, leaves: Sequence[Traced], arguments: Sequence[Tracer]
) -> tuple[list[Descriptor], list[Node]]:
    """A descriptor for each leaf, and the outputs that they refer to."""
    outputs: list[Node] = []
    positions: dict[Storage, int] = {}
    distinct = {id(leaf): leaf for leaf in leaves}
    sharers = Counter(leaf.storage.root for leaf in distinct.values() if type(leaf) is Tracer)
    whole_arguments = {argument.storage: argument for argument in arguments}

    def output(storage: Storage) -> int:
        if storage not in positions:
            positions[storage] = len(outputs)
            outputs.append(storage.load())
        return positions[storage]

    def describe_one(leaf: Traced) -> Descriptor:
        if type(leaf) is Scalar:
            node = leaf.as_input()
            return Number(
                True, [*recording.inputs.given, *recording.inputs.derived].index(node), leaf.__class__
            )
        if type(leaf) is NumPyOrPythonNumber:
            weak = Storage(operand_node(leaf.weak, np.dtype(leaf.weak_type)))
            return Either(
                output(leaf.is_weak.storage),
                Number(False, output(weak), leaf.weak_type),
                Number(False, output(leaf.strong.storage), leaf.strong.kind),
            )
        if type(leaf) is not Tracer:
            recording.fail("the shape of a result depends on the values in an array")
        leaf.recording.require_active()
        if leaf.kind is not np.ndarray:
            return Number(False, output(leaf.storage), leaf.kind)
        root = leaf.storage.root
        found = as_strided_view(_compact(leaf) if root.argument is None and sharers[root] == 1 else leaf)
        if found is None:
            recording.fail("a result is a view of other memory that strides cannot describe")
        leaf, offsets = found
        storage = leaf.storage
        if offsets:
            from_input = storage.argument is not None
            first = _view(leaf, from_input, output(storage) if storage.argument is None else storage.argument)
            steps, choices, strides = zip(*offsets, strict=True)
            places = replace(first, shape=(*choices, *first.shape), strides=(*strides, *first.strides))
            return RunTimeView(places, tuple(output(Storage(node)) for node in steps))
        if storage.argument is not None:
            argument = whole_arguments[storage]
            if leaf is argument and leaf.shape == storage.node.shape:
                return Whole(True, storage.argument)
            return _view(leaf, True, storage.argument)
        order, position = leaf.order, output(storage)
        in_memory_order = layouts.aligned(leaf.layout.map, leaf.shape, order)
        if leaf.writeable and in_memory_order == layouts.dense(storage.node.shape).map:
            return Transposed(position, layouts.inverse(order)) if order else Whole(False, position)
        return _view(leaf, False, position)

    described = {key: describe_one(leaf) for key, leaf in distinct.items()}
    return [described[id(leaf)] for leaf in leaves], outputs


def _compact(array: Tracer) -> Tracer:
    """An array that nothing else aliases, without the parts of its base that it does not show."""
    repeats = layouts.overlaps_itself(array.shape, array.layout.strides)
    if (repeats and as_strided_view(array)) or (
        type(array.storage) is Storage and array.dtype not in SHORT_NAMES
    ):
        return array
    order = array.order
    compact = new_array(array.read(None, order), order)
    compact.writeable = array.writeable
    return compact


def _view(array: Tracer, from_input: bool, position: int) -> View:
    corner = array.layout.map.at((Index.of(0),) * array.ndim)
    start = tuple(index.constant for index in corner)
    return View(from_input, position, start, array.shape, array.layout.strides, array.writeable)
