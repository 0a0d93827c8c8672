"""Evaluates, while tracing, the nodes that no array data feeds, for when Python or a shape needs them."""

from typing import Any

import numpy as np

from workbench.frontends.tracing.inputs import Inputs
from workbench.ir.dtypes import Array
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.primitives import Control, Count, Input
from workbench.ir.store import Node

#: The largest array that is evaluated.
MAX_KNOWN_ELEMENTS = 1 << 24


class KnownValues:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._values: dict[Node, Any] = {}
        self._fed_by_data: set[Node] = set()
        self._unpinned: set[Node] = set()  # not known until something more is pinned

    def value_of(self, node: Node, *, pin: bool = True) -> Array | None:
        """None if data feeds the node. The scalars and tables that feed it are pinned, or count as data."""
        missing = self._missing_values(node, pin)
        if missing is None:
            return None
        for step in missing:
            if self._inputs.can_pin(step):
                self._values[step] = self._inputs.pin(step)
                self._unpinned.clear()
            else:
                self._values[step] = evaluate_primitive(
                    step.primitive, [self._values[x] for x in step.operands]
                )
        value: Array = np.asarray(self._values[node]).view()
        value.flags.writeable = False
        return value

    def is_constant(self, node: Node) -> bool:
        """Whether it could be evaluated without pinning anything more."""
        return self._missing_values(node, pin=False) is not None

    def _missing_values(self, node: Node, pin: bool) -> list[Node] | None:
        """What must be evaluated to know `node`, operands first, or None if it cannot be known."""
        ordered: dict[Node, None] = {}
        path = [node]
        while path:
            top = path[-1]
            if self._inputs.can_pin(top) or (not pin and top in self._unpinned):
                if not pin and top not in self._values:
                    self._unpinned.update(path)
                    return None
            elif (
                top in self._fed_by_data
                or isinstance(top.primitive, Input | Control | Count)
                or top.type.size > MAX_KNOWN_ELEMENTS
            ):
                self._fed_by_data.update(path)
                return None
            waiting = next((x for x in top.operands if x not in self._values and x not in ordered), None)
            if waiting is not None:
                path.append(waiting)
            elif path.pop() not in self._values:
                ordered[top] = None
        return list(ordered)
