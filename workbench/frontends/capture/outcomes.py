"""What tracing a call gives: its graph, guards, inputs and result, or the reason that it has none."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from workbench.errors import TraceError
from workbench.frontends.capture.arrays import OnCopies
from workbench.frontends.capture.guards import Guards, Source
from workbench.frontends.capture.results import Results
from workbench.frontends.capture.retreating import Retreating
from workbench.frontends.capture.routines import GuardKind, Instruction, Load
from workbench.frontends.capture.sandbox import Sandbox
from workbench.ir.control import all_checks
from workbench.ir.dtypes import Shape
from workbench.ir.graph import RETREAT, Graph, Position
from workbench.process.forks import cached_property


@dataclass
class FailedCall:
    """A call that cannot be compiled. Neither can another that passes the same checks."""

    reason: str
    raised: bool  # the function itself raised, as it may well do eagerly
    guards: Guards
    cause: Exception | None = None
    position: Position | None = None  # of the step that failed, in the function's own code

    def error(self) -> TraceError:
        error = TraceError(self.reason)
        error.__cause__ = self.cause
        return error

    def forget_traceback(self) -> None:
        """The frames behind `cause` hold both this object and the arguments, in a cycle."""
        self.cause = None


class TracedCall:
    def __init__(self, sandbox: Sandbox, results: Results, inputs: list[Source]) -> None:
        self.graph: Graph = sandbox.trace.graph
        self.guards = sandbox.guards
        self.on_device = sandbox.on_device
        self.departs_from_release = sandbox.trace.departs_from_release  # so released recipes may not fit
        #: The shape of each array that is an input, by the path of its source.
        self.shapes = {inputs[position].path: layout.shape for position, layout in sandbox.layouts.items()}
        #: Whether it holds for only one value of an integer that has changed before.
        self.pins_integers = sandbox.trace.inputs.pins_integers
        self._size_names = sandbox.sized.names() if sandbox.sized else {}
        #: Whether an exception from its program is to leave the arguments as they were, and become `Retreat`.
        self.retreats_on_any_error = False
        self.built_values = results.built_in_python + bool(sandbox.trace.derive)
        #: Where each input of the graph comes from.
        self.sources = inputs
        self._values = sandbox.guards.take_values()
        self._results = results
        self.copied = {position: layout for position, layout in sandbox.layouts.items() if layout.needs_copy}

    @property
    def argument_shapes(self) -> dict[Hashable, Shape]:
        """Those of `shapes` that are reached from the arguments, and not from globals or closures."""
        paths = {source.path for source in self.sources if source.is_of_argument}
        return {path: shape for path, shape in self.shapes.items() if path in paths}

    @property
    def described_sizes(self) -> str:
        """Its symbols in words. Planning may yet narrow their ranges."""
        described = [
            f"{symbol.text} is {symbol.low:,} to {symbol.high:,} ({', '.join(names)})"
            for symbol, names in self._size_names.items()
        ]
        conditions = self.graph.sizes.conditions if self.graph.sizes else []
        return "; ".join([*described, *(f"{str(condition)[1:-1]} >= 0" for condition in conditions)])

    @property
    def given(self) -> list[Any]:
        """The caller's own value for each input of the graph."""
        return [self._values[source] for source in self.sources]

    @property
    def assigned(self) -> list[Any]:
        """The caller's objects whose attributes `rebuild` assigns."""
        return [self._values[source] for source in self._results.assigned]

    def value_of(self, source: Source) -> Any:
        return self._values[source]

    def redirect(self, values: Sequence[Any]) -> None:
        """Make `given`, and the results that are rebuilt from it, these values instead of the caller's."""
        self._values.update(zip(self.sources, values, strict=True))

    @property
    def inputs(self) -> list[Any]:
        """What a runner takes: `given`, with copies of the arrays that kernels cannot read in place."""
        copied = self.copied
        return [copied[at].copy_of(value) if at in copied else value for at, value in enumerate(self.given)]

    @cached_property
    def may_retreat(self) -> bool:
        """Whether a call may raise `Retreat`."""
        return self.retreats_on_any_error or any(
            check.error == RETREAT.__name__ for check in all_checks(self.graph)
        )

    def adapt(self, runner: Callable[..., Any]) -> Callable[..., Any]:
        """`runner`, made to take `given`."""
        if self.may_retreat:
            runner = Retreating(
                runner, written_inputs(self.graph), Exception if self.retreats_on_any_error else RETREAT
            )
        return OnCopies(runner, self.copied, written_inputs(self.graph)) if self.copied else runner

    def rebuild(self, outputs: Sequence[Any]) -> Any:
        """What the function returns, from a runner's outputs."""
        return self._results.build(tuple(outputs), self._values)

    def outputs_and_result(self) -> tuple[Instruction, Instruction]:
        """The call of the runner, still without the runner, and what the function returns."""
        outputs = self._results.outputs
        outputs.operands = tuple(self.sources)
        # The result must be the last load, even if it is an argument that the guards loaded long before.
        return outputs, Instruction(
            Load.INDEX, (Instruction(Load.TUPLE, (self._results.root,)),), numbers=(0,)
        )

    def steps(self, adapted: Callable[..., Any], runner: Any) -> list[Instruction]:
        """All of a later call, if the guards hold: gather the inputs, run `adapted` and build the result."""
        outputs, result = self.outputs_and_result()
        outputs.constant = adapted
        checks: list[Instruction] = [*self.guards.checks.values()]
        if self.graph.sizes:
            fits = Instruction(Load.CALL, outputs.operands, runner.accepts)
            checks.append(Instruction(GuardKind.IS, (fits,), True))
        return [*checks, outputs, result]


def written_inputs(graph: Graph) -> frozenset[int]:
    targets = {target for target, _ in graph.roots.writes}
    return frozenset(position for position, node in enumerate(graph.inputs) if node in targets)
