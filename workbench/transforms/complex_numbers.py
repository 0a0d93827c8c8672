"""Removes complex numbers from a graph, so that no later pass and no printer knows of them.

A value that is computed becomes a *pair* of real values. One that lies in memory, such as an argument or a
host call's result, becomes one *interleaved* real array with a last axis of 2. Each form is made from the
other where it is needed.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.ir import primitives
from workbench.ir.builder import Builder
from workbench.ir.control import Branch, Loop, bodies_of, passed_operands
from workbench.ir.dtypes import COMPONENTS, TensorType, row_major_strides
from workbench.ir.graph import Graph, Origin
from workbench.ir.index import Index
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.primitives import Constant, Input, Result
from workbench.ir.store import Node

#: One node for a real or an interleaved value, and two for a pair.
Form = tuple[Node, ...]


def without_complex_numbers(graph: Graph) -> Graph:
    """Its inputs and outputs are interleaved, so they have the bytes of the originals."""
    splitting = _Splitting(graph)
    for node in graph.inputs:
        assert isinstance(node.primitive, Input)
        given, is_complex = node.primitive, node.dtype in COMPONENTS
        strides = (*(2 * stride for stride in given.strides), 1) if is_complex else given.strides
        new = Input(given.position, _interleaved_type(node.type), strides)
        splitting.forms[node] = (splitting.graph.add(new, (), graph.origin(node)),)
    splitting.run()
    splitting.graph.roots = graph.roots.mapped(splitting.whole)
    splitting.graph.prune()
    return splitting.graph


def _interleaved_type(type: TensorType) -> TensorType:
    return TensorType((*type.shape, 2), COMPONENTS[type.dtype]) if type.dtype in COMPONENTS else type


def _with_halves(index_map: IndexMap) -> IndexMap:
    shape = (*index_map.shape, 2)
    return IndexMap(shape, (*index_map.point, coordinates(shape)[-1]))


def _half(shape: tuple[int, ...], position: int) -> IndexMap:
    return IndexMap(shape, (*coordinates(shape), Index.of(position)))


class _Splitting(Builder):
    def __init__(self, source: Graph) -> None:
        super().__init__(Graph(), self._next_origin)
        self.source = source
        self.forms: dict[Node, Form] = {}
        self._wholes: dict[Node, Node] = {}
        self._results: dict[Node, list[Form]] = {}  # of each host call, loop and branch
        self._origin, self._added = Origin(0), itertools.count()

    def _next_origin(self) -> Origin:
        return self._origin.with_role(f"split{next(self._added)}")

    def run(self) -> None:
        for node in self.source:
            if node not in self.forms:
                self._origin = self.source.origin(node)
                self.forms[node] = self._form(node)

    def pair(self, node: Node) -> Form:
        form = self.forms[node]
        return (
            form if len(form) == 2 else tuple(self.reindex(form[0], _half(node.shape, at)) for at in (0, 1))
        )

    def whole(self, node: Node) -> Node:
        """A real value, or a complex one interleaved."""
        if len(form := self.forms[node]) == 1:
            return form[0]
        if node not in self._wholes:
            self._origin = self.source.origin(node)
            self._wholes[node] = self._interleaved(form)
        return self._wholes[node]

    def _interleaved(self, pair: Form) -> Node:
        whole = self.empty(TensorType((*pair[0].shape, 2), pair[0].dtype))
        for position, part in enumerate(pair):
            whole = self.update(whole, _half(part.shape, position), self.padded(part))
        return whole

    def _form(self, node: Node) -> Form:
        primitive, operands = node.primitive, node.operands
        match primitive:
            case primitives.Component(position):
                return (self.pair(operands[0])[position],)
            case primitives.Compose():
                return tuple(map(self.whole, operands))
            case Result(position):
                return self._results[operands[0]][position]
            case primitives.HostCall():
                return (self._host_call(node, primitive),)
            case Loop() | Branch():
                return (self._control(node),)
        if node.dtype in COMPONENTS:
            return self._moved(node)
        given = tuple(map(self.whole, operands))
        if isinstance(primitive, primitives.Reindex) and given != operands:
            return (self.reindex(given[0], primitive.map, primitive.fill),)
        return (self.graph.add(primitive, given, self._origin),)

    def _moved(self, node: Node) -> Form:
        """For a primitive that only places complex numbers."""
        operands = node.operands
        is_interleaved = bool(operands) and len(self.forms[operands[0]]) == 1
        match node.primitive:
            case Constant() as constant:
                parts = constant.array.real, constant.array.imag
                return (
                    (self.constant(np.stack(parts, -1)),) if node.shape else tuple(map(self.constant, parts))
                )
            case primitives.Allocate() if operands:
                return tuple(
                    self.add(primitives.Allocate(x.type, self.graph.next_ordinal), x)
                    for x in self.forms[operands[0]]
                )
            case primitives.Allocate():
                return tuple(self.empty(TensorType(node.shape, COMPONENTS[node.dtype])) for _ in range(2))
            case primitives.Reindex(view, None) if is_interleaved:
                return (self.reindex(self.whole(operands[0]), _with_halves(view)),)
            case primitives.Reindex(view, fill):
                fills = [fill and Constant.of(part(fill.array)) for part in (np.real, np.imag)]
                return tuple(map(self.reindex, self.pair(operands[0]), (view, view), fills))
            case primitives.Gather() as gather:
                return tuple(
                    self.add(gather, *self._source_of(operands[0], at, operands[1:])) for at in (0, 1)
                )
        return self._written(node) if is_interleaved else self._written_in_pair(node)

    def _source_of(self, array: Node, position: int, indices: Sequence[Node]) -> list[Node]:
        """The array and the indices that reach one component of the elements that `indices` pick."""
        form, given = self.forms[array], list(map(self.whole, indices))
        if len(form) == 2:
            return [form[position], *given]
        return [form[0], *given, self.broadcast(self.scalar(position, given[0].dtype), given[0].shape)]

    def _written(self, node: Node) -> Form:
        base, value, *indices = node.operands
        whole = self.whole(base)
        for position, part in enumerate(self.pair(value)):
            if isinstance(write := node.primitive, primitives.Update):
                whole = self.update(
                    whole, IndexMap(write.map.shape, (*write.map.point, Index.of(position))), part
                )
            else:
                whole = self.add(write, whole, part, *self._source_of(base, position, indices)[1:])
        return (whole,)

    def _written_in_pair(self, node: Node) -> Form:
        base, value, *indices = node.operands
        pairs = zip(self.pair(base), self.pair(value), strict=True)
        return tuple(self.add(node.primitive, *pair, *map(self.whole, indices)) for pair in pairs)

    def _results_of(self, call: Node, types: Sequence[TensorType]) -> list[Node]:
        return [self.add(Result(position, type), call) for position, type in enumerate(types)]

    def _host_call(self, node: Node, call: primitives.HostCall) -> Node:
        types = [*(operand.type for operand in node.operands), *call.results]
        interleaved = tuple(at for at, type in enumerate(types) if type.dtype in COMPONENTS)
        new = replace(call, results=tuple(map(_interleaved_type, call.results)), interleaved=interleaved)
        made = self.graph.add(new, tuple(map(self.whole, node.operands)), self.source.origin(node))
        self._origin = self.source.origin(node)
        self._results[node] = [(result,) for result in self._results_of(made, new.results)]
        return made

    def _control(self, node: Node) -> Node:
        """A state stays interleaved only if the bodies write into it. As a pair it needs no shuffles."""
        control, passed = node.primitive, passed_operands(node)
        assert isinstance(control, Loop | Branch)
        skipped, count = isinstance(control, Loop), len(control.results)
        forms = [self.forms[operand] for operand in passed]
        for at, operand in enumerate(passed[:count]):
            ends = (body.roots.outputs[skipped + at] for body in bodies_of(control))
            if operand.dtype in COMPONENTS and any(
                isinstance(end.primitive, primitives.Compose) for end in ends
            ):
                forms[at] = self.pair(operand)
        heads = [self.forms[operand] for operand in node.operands[: len(node.operands) - len(passed)]]
        bodies = [_split_body(body, [*heads[:skipped], *forms], skipped) for body in bodies_of(control)]
        results = tuple(part.type for form in forms[:count] for part in form)
        new = (
            Loop(results, bodies[0], control.step) if isinstance(control, Loop) else Branch(results, *bodies)
        )
        made = self.graph.add(new, tuple(itertools.chain(*heads, *forms)), self._origin)
        parts = iter(self._results_of(made, results))
        self._results[node] = [tuple(next(parts) for _ in form) for form in forms[:count]]
        return made


def _split_body(body: Graph, given: Sequence[Form], skipped: int) -> Graph:
    """Its inputs have the forms that are `given`, and so do the outputs that follow the `skipped` ones."""
    splitting, positions = _Splitting(body), itertools.count()
    for node, form in zip(body.inputs, given, strict=True):
        origins = body.origin(node), body.origin(node).with_role("imaginary")
        splitting.forms[node] = tuple(
            splitting.graph.add(Input(next(positions), part.type, row_major_strides(part.shape)), (), origin)
            for part, origin in zip(form, origins, strict=False)
        )
    splitting.run()
    outputs: list[Node] = []
    for node, form in zip(body.roots.outputs, [*[()] * skipped, *given[skipped:]], strict=False):
        outputs += splitting.pair(node) if len(form) == 2 else [splitting.whole(node)]
    splitting.graph.roots = (
        body.roots._replace(outputs=()).mapped(splitting.whole)._replace(outputs=tuple(outputs))
    )
    splitting.graph.prune()
    return splitting.graph
