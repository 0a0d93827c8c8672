"""Evaluates, while tracing, the nodes that no array data feeds, for when Python or a shape needs them."""

from typing import Any

import numpy as np

from workbench.frontends.tracing.inputs import Inputs
from workbench.frontends.tracing.known_sizes import (
    evaluate_known,
    known_operands,
    needs_fixed_sizes,
    with_values,
)
from workbench.ir.dtypes import Array
from workbench.ir.graph import Graph
from workbench.ir.primitives import Control, Count, Input, Variable
from workbench.ir.sizes import estimate
from workbench.ir.store import Node

#: The largest array that is evaluated.
MAX_KNOWN_ELEMENTS = 1 << 24


class KnownValues:
    def __init__(self, inputs: Inputs, graph: Graph) -> None:
        self._inputs, self._graph = inputs, graph
        self._values: dict[Node, Any] = {}
        self._fed_by_data: set[Node] = set()
        self._unpinned: set[Node] = set()  # not known until something more is pinned

    def value_of(self, node: Node, *, pin: bool = True) -> Array | None:
        """None if data feeds the node. The scalars and tables that feed it are pinned, or count as data."""
        value = self.sizes_of(node, pin=pin)
        if value is not None and value.dtype.hasobject:
            return with_values(value, node) if pin else None
        return value

    def sizes_of(self, node: Node, *, pin: bool = True) -> Array | None:
        """As `value_of`, but if it holds run-time sizes they stay such, in an array of objects."""
        missing = self._missing_values(node, pin)
        if missing is None:
            return None
        for step in missing:
            if self._inputs.can_pin(step):
                self._values[step] = self._inputs.pin(step)
                self._unpinned.clear()
            elif (
                result := evaluate_known(step, [self._values[x] for x in known_operands(step)], pin=pin)
            ) is None:
                return None
            else:
                self._values[step] = result
        value: Array = np.asarray(self._values[node]).view()
        value.flags.writeable = False
        return value

    def is_constant(self, node: Node) -> bool:
        """Whether it could be evaluated without pinning anything more."""
        return self._missing_values(node, pin=False) is not None

    def _needs_sizes(self, node: Node) -> bool:
        return bool(self._graph.sizes) and not isinstance(node.primitive, Input) and needs_fixed_sizes(node)

    def _missing_values(self, node: Node, pin: bool) -> list[Node] | None:
        """What must be evaluated to know `node`, operands first, or None if it cannot be known."""
        ordered: dict[Node, None] = {}
        path = [node]
        while path:
            top = path[-1]
            if self._inputs.can_pin(top) or (not pin and (top in self._unpinned or self._needs_sizes(top))):
                if not pin and top not in self._values:
                    self._unpinned.update(path)
                    return None
            elif (
                top in self._fed_by_data
                or isinstance(top.primitive, Input | Control | Count | Variable)
                or estimate(top.type.size) > MAX_KNOWN_ELEMENTS
            ):
                self._fed_by_data.update(path)
                return None
            waiting = next(
                (x for x in known_operands(top) if x not in self._values and x not in ordered), None
            )
            if waiting is not None:
                path.append(waiting)
            elif path.pop() not in self._values:
                ordered[top] = None
        return list(ordered)
