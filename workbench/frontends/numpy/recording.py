"""The state of one tracing: its graph, its inputs, the user's current line, and whether it has failed."""

from __future__ import annotations

import enum
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

import numpy as np

from workbench.errors import TraceError
from workbench.frontends.numpy.scalar_program import ScalarProgram, fingerprint
from workbench.frontends.numpy.user_code import UserCode, is_outside_libraries
from workbench.ir.builder import Builder
from workbench.ir.dtypes import Array, DType, Shape, TensorType
from workbench.ir.graph import Graph
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.primitives import Input
from workbench.ir.store import Node

#: The most arrays, views, writes and scalars that one trace may make.
MAX_OPERATIONS = 200_000
#: The most reads and writes of a single element among them.
MAX_ELEMENT_ACCESSES = 20_000
#: The largest array that is evaluated while tracing, because Python or a shape needs its values.
MAX_KNOWN_ELEMENTS = 1 << 24
#: A larger constant mask is evaluated only if the function needs the length of what it selects.
MAX_EVALUATED_MASK = 1 << 10


class Unsupported(Exception):
    """A lowering cannot express this call. It may still become a host call."""


class ProductLayouts(enum.Enum):
    """`einsum` keeps the layout in which a product is computed, unless that might show in a result."""

    FREE = "no product has differed from NumPy's so far"
    DIFFERENT = "one has"
    CONSULTED = "and a layout has since decided between a view and a copy"


class _Active(threading.local):
    def __init__(self) -> None:
        self.stack: list[Recording] = []


ACTIVE = _Active()


def current() -> Recording:
    try:
        return ACTIVE.stack[-1]
    except IndexError:
        raise TraceError("a traced value was used outside the call that was being traced") from None


class Recording:
    def __init__(self, is_cited: Callable[[FrameType], bool] = is_outside_libraries) -> None:
        self.graph = Graph()
        self.user_code = UserCode(is_cited)
        self.builder = Builder(self.graph, self.user_code.current_line)
        #: True while our code carries out a step for the user's. Only ours may see through an abstract value.
        self.is_lowering = False
        self.failure: TraceError | None = None
        self.raised: TraceError | None = None  # what to report if the user's code swallows an exception
        self.specialized: set[int] = set()
        self.restrided: set[int] = set()  # the inputs whose strides are not the caller's
        self.program = ScalarProgram()
        self.given: list[Node] = []  # the caller's inputs
        self.derived: list[Node] = []  # one input for each of the program's exports
        self.slot_nodes: dict[int, Node] = {}
        self.element_accesses = 0
        self.product_layouts = ProductLayouts.FREE
        self.is_careful = False  # it takes no shortcut that may make it fail
        self.took_shortcut = False
        self._operations = 0
        self._numbers: dict[Any, Node] = {}
        self._node_slots: dict[Node, int] = {}
        self._known: dict[Node, Any] = {}
        self._unknown: set[Node] = set()
        self._unpinned: set[Node] = set()  # not known until something more is pinned
        self.tables: dict[Node, Array] = {}  # the inputs whose contents may be pinned

    def error(self, reason: str) -> TraceError:
        line = self.user_code.current_line()
        return TraceError(f"{reason} (at {line})" if line else reason)

    def fail(self, reason: str) -> NoReturn:
        """Give up on this trace for good, even if the user's code catches the error."""
        self.failure = self.failure or self.error(reason)
        raise self.failure

    def note_raised(self, error: Exception) -> None:
        """Eager NumPy, or another scalar, might not raise it, so no handler may shape the trace."""
        self.raised = self.raised or self.error(f"the function handles {error!r}")

    def lowering(self, action: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call our own code on behalf of the user's."""
        return self._with_lowering(True, action, args, kwargs)

    def call_back(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a function of the user's from a lowering."""
        return self._with_lowering(False, function, args, kwargs)

    def _with_lowering(self, state: bool, action: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        before, self.is_lowering = self.is_lowering, state
        try:
            return action(*args, **kwargs)
        finally:
            self.is_lowering = before

    def consult_layout(self) -> None:
        if self.product_layouts is ProductLayouts.DIFFERENT:
            self.product_layouts = ProductLayouts.CONSULTED

    def expose_layout(self) -> None:
        """For a write, or a walk in the order of memory."""
        if self.product_layouts is ProductLayouts.CONSULTED:
            self.took_shortcut = True
            self.fail("the layout of a product decides a result")

    def count_operation(self) -> None:
        self._operations += 1
        if self._operations > MAX_OPERATIONS:
            self.fail(f"the trace grew past {MAX_OPERATIONS:,} operations")

    def count_element_access(self) -> None:
        self.element_accesses += 1
        if self.element_accesses > MAX_ELEMENT_ACCESSES:
            self.fail(f"a loop reads or writes more than {MAX_ELEMENT_ACCESSES:,} elements one at a time")

    @property
    def is_active(self) -> bool:
        return ACTIVE.stack[-1:] == [self]

    def require_active(self) -> None:
        stack = ACTIVE.stack
        if not stack or stack[-1] is not self:
            reason = "a traced value was used outside the call that was being traced"
            if stack:
                stack[-1].failure = stack[-1].failure or self.error(reason)
            self.fail(reason)

    def raise_if(self, failed: Node, error: type[Exception], message: str) -> None:
        self.require_no_handler(f"a check that may raise {error.__name__}")
        self.builder.raise_if(failed, error, message)

    def require_no_handler(self, step: str) -> None:
        """For a step that may raise while the compiled call runs, when the user's handlers are long gone."""
        if self.user_code.is_inside_try():
            self.fail(f"{step} is inside a `try` block")

    def number(self, value: Any, dtype: DType) -> Node:
        """A constant scalar, converted as NumPy converts an operand."""
        is_plain = type(value) in (int, float) and value and value == value  # neither a zero nor a NaN
        key = (type(value), value) if is_plain else fingerprint(value), dtype
        if key not in self._numbers:
            with np.errstate(all="ignore"):
                self._numbers[key] = self.builder.constant(np.array(value, dtype))
        return self._numbers[key]

    def add_input(self, type: TensorType, strides: Shape, among: list[Node]) -> Node:
        node = self.builder.input(len(self.given) + len(self.derived), type, strides)
        among.append(node)
        return node

    def bind(self, slot: int, node: Node) -> None:
        self.slot_nodes[slot] = node
        self._node_slots[node] = slot

    def node_of(self, slot: int, dtype: DType) -> Node:
        """The input through which a slot of the scalar program reaches the graph."""
        if slot not in self.slot_nodes:
            self.program.exports.append((slot, dtype))
            self.bind(slot, self.add_input(TensorType((), dtype), (), self.derived))
        return self.slot_nodes[slot]

    def pin(self, slot: int) -> Any:
        """The value of a slot, on which the trace depends from now on."""
        if slot in self.program.loads:
            self.specialized.add(self.program.loads[slot])
        else:
            self.program.expect(slot)
        return self.program.values[slot]

    def known_value(self, node: Node, *, pin: bool = True) -> Array | None:
        """The value of a node that no data feeds. Run-time scalars and tables that feed it are pinned."""
        missing = self._missing_values(node, pin)
        if missing is None:
            return None
        for step in missing:
            if step in self._node_slots:
                self._known[step] = np.array(self.pin(self._node_slots[step]), step.dtype)
                self._unpinned.clear()
            elif step in self.tables:
                self._known[step] = self.tables[step]
                self.specialized.add(self.given.index(step))
                self._unpinned.clear()
            else:
                self._known[step] = evaluate_primitive(
                    step.primitive, [self._known[x] for x in step.operands]
                )
        value: Array = np.asarray(self._known[node]).view()
        value.flags.writeable = False
        return value

    def skips_value_of(self, mask: Node) -> bool:
        """Whether to treat a large mask as data even if it is not, rather than run the program here."""
        if self.is_careful or mask.type.size <= MAX_EVALUATED_MASK:
            return False
        self.took_shortcut = self.took_shortcut or self._missing_values(mask, pin=False) is not None
        return True

    def _missing_values(self, node: Node, pin: bool) -> list[Node] | None:
        """What must be evaluated to know `node`, operands first, or None if it cannot be known."""
        ordered: dict[Node, None] = {}
        path = [node]
        while path:
            top = path[-1]
            if top in self._node_slots or top in self.tables or (not pin and top in self._unpinned):
                if not pin and top not in self._known:
                    self._unpinned.update(path)
                    return None
            elif (
                top in self._unknown or isinstance(top.primitive, Input) or top.type.size > MAX_KNOWN_ELEMENTS
            ):
                self._unknown.update(path)
                return None
            waiting = next((x for x in top.operands if x not in self._known and x not in ordered), None)
            if waiting is not None:
                path.append(waiting)
            elif path.pop() not in self._known:
                ordered[top] = None
        return list(ordered)
