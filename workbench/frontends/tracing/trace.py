"""One tracing of a function, from its inputs to a finished graph."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType
from typing import Any

import numpy as np

from workbench.frontends.tracing.layout import Layout, overlaps_itself
from workbench.frontends.tracing.recording import ACTIVE, Recording
from workbench.frontends.tracing.results import Descriptor, describe
from workbench.frontends.tracing.scalars import Scalar, scalar_dtype
from workbench.frontends.tracing.traced import Traced
from workbench.frontends.tracing.tracer import STALE_ALIAS, Storage, Tracer, constant_array
from workbench.frontends.tracing.user_code import is_outside_libraries
from workbench.ir.dtypes import SHORT_NAMES, Array, Shape, TensorType
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.store import Node


class Trace(Recording):
    """Make inputs with `array` and `scalar`, run the function inside `with trace:`, then `finish`.

    Inputs take the positions 0, 1, ... in the order in which they are made. A finished trace holds for a
    call if the inputs at the positions in `inputs.pinned` have the traced values, and `derive` accepts it:

        extra = trace.derive(inputs) if trace.derive else []
        if extra is None: ...  # trace again
        inputs = [*inputs, *extra]
        outputs = run(trace.graph, inputs)
        results = [descriptor.build(outputs, inputs) for descriptor in descriptors]
    """

    def __init__(self, is_cited: Callable[[FrameType], bool] = is_outside_libraries) -> None:
        super().__init__(is_cited)
        self._arguments: list[Tracer] = []

    def __enter__(self) -> Trace:
        ACTIVE.stack.append(self)
        self.user_code.begin()
        return self

    def __exit__(self, *exception: object) -> None:
        ACTIVE.stack.pop()
        self.user_code.end()

    @staticmethod
    def current() -> Trace | None:
        """The trace that this thread is inside."""
        return next((trace for trace in ACTIVE.stack[-1:] if isinstance(trace, Trace)), None)

    def array(
        self,
        shape: Sequence[int],
        dtype: Any,
        strides: Sequence[int],
        writeable: bool = True,
        byte_strides: Shape | None = None,
    ) -> Tracer:
        """The next input: an array whose `strides` count elements.

        `byte_strides` are the caller's own, where they are not whole elements and the input is a copy.
        The graph takes the input in the machine's byte order, whichever `dtype` has.
        """
        dtype, strides = np.dtype(dtype), tuple(strides)
        type = TensorType(tuple(shape), dtype if dtype.isnative else dtype.newbyteorder("="))
        if type.dtype not in SHORT_NAMES and type.dtype.kind != "c":
            self.fail(f"an array of {type.dtype} cannot be compiled")
        if byte_strides is None:
            overlaps = overlaps_itself(type.shape, strides)
        else:
            overlaps = overlaps_itself(type.shape, byte_strides, type.dtype.itemsize)
        refusal = "the function writes into an array that overlaps itself" if overlaps else None
        node = self.inputs.add_array(type, strides)
        storage = Storage(node, len(self.inputs.given) - 1, refusal)
        if not dtype.isnative:
            storage.is_swapped = True
            self.inputs.swapped.add(type.dtype)
        if byte_strides is not None:
            self.inputs.restrided.add(len(self.inputs.given) - 1)
        self._arguments.append(
            Tracer(self, storage, Layout(IndexMap.identity(type.shape), strides), writeable)
        )
        return self._arguments[-1]

    @contextmanager
    def restoring_arguments(self) -> Iterator[None]:
        """What the block writes into the caller's arrays is forgotten at its end."""
        before = {argument.storage: argument.storage.node for argument in self._arguments}
        yield
        for storage in (argument.storage for argument in self._arguments):
            assert storage.argument is not None
            storage.set(before.get(storage, self.inputs.given[storage.argument]))
            storage.stale = 0

    def constant(self, array: Array) -> Tracer:
        """A read-only array whose values are part of the graph."""
        with self:
            tracer = constant_array(array)
        return Tracer(self, tracer.storage, tracer.layout, False)

    def scalar(self, value: Any) -> Scalar:
        """The next input: a Python float or int, or a NumPy scalar. The graph takes it as a 0-d array."""
        dtype = scalar_dtype(value)
        if dtype is None or (type(value) is int and not -(1 << 63) <= value < 1 << 63):
            self.fail(f"the scalar {value!r} cannot be an input of a kernel")
        return Scalar(self, self.inputs.add_scalar(value, dtype))

    @property
    def derive(self) -> Callable[[Sequence[Any]], list[Array] | None] | None:
        """Repeats the function's arithmetic on run-time scalars; None if it does none.

        Given a call's inputs (scalars as numbers or 0-d arrays), it returns the 0-d arrays that follow them
        as inputs of the graph. It returns None if a comparison comes out otherwise than it did in the trace,
        or if the arithmetic raises. It keeps no graph alive.
        """
        arithmetic = self.inputs.scalar_arithmetic
        return arithmetic.run if arithmetic.steps else None

    def finish(self, leaves: Sequence[Traced]) -> list[Descriptor]:
        """Complete the graph for these returned values, and say how each is rebuilt."""
        self.failures.require_none()
        with self:
            descriptors, outputs = self.lowering(describe, self, leaves, self._arguments)
        storages = [argument.storage for argument in self._arguments]
        versions = [(self.inputs.given[s.argument], s.node) for s in storages if s.argument is not None]
        if any(storage.stale for storage in storages):
            self.fail(STALE_ALIAS)
        if self.regions.open:
            self.fail("an exception leaves a loop or a branch, and is handled")
        if any(array.shape != array.storage.node.shape for array in self._arguments):
            self.fail("the function changes the shape of an argument")
        writes = tuple((first, last) for first, last in versions if last is not first)
        self.graph.roots = self.graph.roots._replace(outputs=tuple(outputs), writes=writes)
        self.host.keep_unused_calls()
        self.graph.prune()
        self._put_derived_inputs_last()
        self.inputs.scalar_arithmetic.prune()
        if self.sizes:
            self.sizes.finish(self.inputs.positions_of_slots())
        return list(descriptors)

    def _put_derived_inputs_last(self) -> None:
        wanted: dict[Node, Any] = {
            node: dataclasses.replace(node.primitive, position=position)  # type: ignore[arg-type]
            for position, node in enumerate([*self.inputs.given, *self.inputs.derived])
        }
        if all(node.primitive == primitive for node, primitive in wanted.items()):
            return
        graph = Graph()
        twins: dict[Node, Node] = {}
        for node in self.graph:
            operands = tuple([twins[operand] for operand in node.operands])
            twins[node] = graph.add(wanted.get(node, node.primitive), operands, self.graph.origin(node))
        graph.roots = self.graph.roots.mapped(twins.__getitem__)
        self.graph.swap(graph)
