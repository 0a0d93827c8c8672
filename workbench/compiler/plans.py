"""A finished plan: its linked pieces, the record of how it was chosen, and its price in time and memory."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from workbench.compiler.assembly import assemble
from workbench.compiler.flow import Flow, Within, runs_in
from workbench.compiler.pieces import Linked, Piece
from workbench.compiler.repeats import find_runs
from workbench.decisions.cost import CostPolicy
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Decision, Setting
from workbench.decisions.recipe import Choice, Recipe
from workbench.decisions.target import MappedKernel, Target
from workbench.ir.control import all_checks
from workbench.ir.dtypes import TensorType
from workbench.ir.executable import Check, Executable, HostStep, InputLayout, Launch, all_steps
from workbench.ir.graph import RETREAT, Graph
from workbench.ir.schedule import Statement
from workbench.ir.sizes import largest
from workbench.ir.symbolic.program import with_size_program
from workbench.process.forks import cached_property


class Listed(NamedTuple):
    """A step as the executable lists it: once, however often a repeat runs it."""

    statement: Statement
    position: int  # in its piece
    piece: Piece
    calls: range  # the linked calls that it stands for
    runs: int  # how often one call is expected to run it
    within: Within


@dataclass(frozen=True, eq=False)
class Plan:
    target: Target
    policy: CostPolicy
    given: Graph
    traced: Graph  # the same, with its gradients written out
    linked: Linked
    constants: tuple[bytes, ...]  # those that the linked calls take as inputs
    decisions: list[Decision]
    settings: dict[Key, Setting]
    requested: Recipe  # what the planner was given, and what the budget added
    recipe: Recipe  # completed

    @cached_property
    def pieces(self) -> dict[Piece, int]:
        """Each with its expected runs. There is one, unless the graph has loops or a value is sliced."""
        counts: Counter[Piece] = Counter()
        for (start, period, passes), times, _ in runs_in(self.flow):
            for call in self.linked.calls[start : start + period]:
                counts[call.piece] += passes * times
        return counts

    @cached_property
    def mapped(self) -> dict[str, MappedKernel]:
        """By kernel key."""
        return {key: kernel for piece in self.pieces for key, kernel in piece.mapped.items()}

    @cached_property
    def flow(self) -> Flow:
        return tuple(find_runs(self.linked.calls)) if self.linked.flow is None else self.linked.flow

    def listed(self) -> Iterator[Listed]:
        for (start, period, count), times, within in runs_in(self.flow):
            for first in range(start, start + period):
                piece, calls = self.linked.calls[first].piece, range(first, start + period * count, period)
                for position, statement in enumerate(piece.schedule.statements):
                    yield Listed(statement, position, piece, calls, count * times, within)

    def numbered_steps(self) -> dict[int, Listed]:
        """`listed`, by position in `all_steps` of the executable."""
        steps = enumerate(all_steps(self.executable.steps))
        numbers = (number for number, step in steps if isinstance(step, Launch | HostStep | Check))
        return dict(zip(numbers, self.listed(), strict=True))

    def reversal(self, key: str) -> dict[Key, Choice]:
        """The entries that answer a decision the other way. A stored value gets a kernel of its own."""
        key = Key(key)
        choice = self.settings[key].alternatives[0]
        apart = {key.with_option("join"): False} if choice == "store" else {}
        return {key: choice, **apart}

    @property
    def estimated_seconds(self) -> float:
        return sum(piece.seconds * calls for piece, calls in self.pieces.items())

    @property
    def outputs(self) -> tuple[TensorType, ...]:
        return tuple(node.type for node in self.traced.roots.outputs)

    @property
    def output_bytes(self) -> int:
        return sum(type.nbytes for type in self.outputs)

    @cached_property
    def host_bytes(self) -> int:
        """What Python holds for a call: a host call's results, and arguments as they were."""
        may_retreat = any(check.error == RETREAT.__name__ for check in all_checks(self.traced))
        saved = sum(argument.type.nbytes for argument, _ in self.traced.roots.writes) if may_retreat else 0
        return saved + largest(piece.host_bytes for piece in self.pieces)

    @property
    def array_bytes(self) -> int:
        """The peak without scratch, which does not depend on the threads."""
        return self.output_bytes + self.linked.arena_bytes + self.host_bytes

    def scratch_bytes(self, threads: int) -> int:
        needs = (need for piece in self.pieces for need in piece.scratch())
        return largest(min(threads, most) * nbytes for most, nbytes in needs)

    def peak_bytes(self, threads: int) -> int:
        """The most that a call holds at once, its arguments and constants aside."""
        return self.array_bytes + self.scratch_bytes(threads)

    @cached_property
    def executable(self) -> Executable:
        """Printed on first use, since a search prices many more plans than it compiles."""
        assembled = assemble(self.target.name, self.linked, self.flow, self.outputs, self.constants)
        pairs = zip(assembled.inputs, self.traced.inputs, strict=True)
        assembled = replace(assembled, inputs=tuple(_as_traced(layout, node.type) for layout, node in pairs))
        return with_size_program(assembled, self.traced.sizes) if self.traced.sizes else assembled


def _as_traced(layout: InputLayout, type: TensorType) -> InputLayout:
    """Kernels take a complex argument as a real one with a last axis of 2."""
    if layout.type.dtype == type.dtype:
        return layout
    return replace(layout, type=type, strides=tuple(stride // 2 for stride in layout.strides[:-1]))
