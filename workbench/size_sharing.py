"""Whether calls of different sizes share one plan, and which sizes each plan serves."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from workbench import compiler
from workbench.frontends.capture import IntegerHistory, TracedCall
from workbench.frontends.capture.size_history import Axes, SizeHistory, long_axes
from workbench.ir.control import node_count
from workbench.ir.sizes import TINY
from workbench.process.forks import no_fork

#: A plan serves sizes up to this many times its least. Any factor of 20 meets at most three such ranges.
_FACTOR = 8

#: A graph of more nodes takes seconds to compile, as a model does. Its ranges are three times as wide.
_LARGE_GRAPH = 400


def span_of(value: int, factor: int) -> tuple[int, int, int]:
    """The range that holds `value`, and its geometric middle."""
    below = TINY
    while below * factor < value:
        below *= factor
    return below + 1, below * factor, round(below * math.sqrt(factor))


class SizeSharing:
    """Of one function."""

    def __init__(
        self, function: Callable[..., Any], span: Callable[[int], tuple[int, int, int]] | None = None
    ) -> None:
        """`span` replaces `span_of`."""
        self._function, self._span = function, span
        self._history = SizeHistory()
        self._refusals: dict[Hashable, str] = {}

    def refusal_for(self, call: TracedCall) -> str | None:
        return self._refusals.get(_kind_of(call))

    def refuse(self, call: TracedCall, reason: str) -> None:
        self._refusals[_kind_of(call)] = reason

    def candidates(
        self, call: TracedCall, options: compiler.Options, given: tuple[Any, Any], integers: IntegerHistory
    ) -> Iterator[TracedCall]:
        """The same call with run-time sizes, if they are wanted and it can have them.

        Planning may need a symbol as a constant. The next candidate then does without that symbol.
        """
        axes = self._wanted_axes(call, options)
        if axes is None:
            return
        with no_fork:
            from workbench.frontends.capture.sized_call import capture_with_sizes
            from workbench.frontends.tracing.run_time_sizes import SizeRules

        factor = _FACTOR**3 if node_count(call.graph) > _LARGE_GRAPH else _FACTOR
        rules = SizeRules(self._span or functools.partial(span_of, factor=factor))

        def captured() -> TracedCall | str:
            try:
                return capture_with_sizes(self._function, given, integers.copy(), axes, rules)
            except Exception as error:  # the plan for these shapes alone is still to be had
                return f"the compiler failed with {error!r}"

        while isinstance(sized := captured(), TracedCall):
            yield sized
            assert sized.graph.sizes
            pinned, symbols = sized.graph.sizes.pinned, sized.graph.sizes.symbols
            if len(pinned) in (0, len(symbols)):
                return
            rules.fixed.update(symbol.value for symbol in pinned)
        self.refuse(call, sized)

    def _wanted_axes(self, call: TracedCall, options: compiler.Options) -> Axes | None:
        """None if the call should have a plan of its own. Integers may become sizes without any axes."""
        if options.dynamic is False or (options.recipe is not None and not options.dynamic):
            return None  # a recipe counts one trace's operations
        axes = (
            long_axes(call.argument_shapes) if options.dynamic else self._history.changing_axes(call.shapes)
        )
        is_wanted = (axes or call.pins_integers) and (options.dynamic or not self.refusal_for(call))
        return axes if is_wanted else None


def _kind_of(call: TracedCall) -> Hashable:
    """Calls of one kind are refused for one reason."""
    ranges = [
        (path, [extent > TINY and span_of(extent, _FACTOR) for extent in shape])
        for path, shape in call.shapes.items()
    ]
    return tuple((path, tuple(spans)) for path, spans in ranges)
