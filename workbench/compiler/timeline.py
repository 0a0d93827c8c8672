"""A plan's memory over time, as tables."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from workbench.compiler.eager import EagerOperation, eager_operations
from workbench.compiler.occupancy import Occupancy, Occupant
from workbench.compiler.planner import plan
from workbench.compiler.plans import Plan
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Decision, describe_bytes
from workbench.decisions.recipe import dropping_stale
from workbench.errors import RecipeError
from workbench.ir.control import node_count
from workbench.ir.graph import BACKWARD
from workbench.ir.graph_text import describe_primitive
from workbench.ir.kernel import Kernel
from workbench.ir.nest import Nest
from workbench.ir.schedule import Host, Statement
from workbench.ir.sizes import value_of
from workbench.process.forks import cached_property

if TYPE_CHECKING:
    import pandas as pd

#: Learning what a decision does to the peak takes planning again. One report plans at most this many nodes.
_REPLANNED_NODES = 8000


class Memory:
    """`peak_bytes` is the sum of `output_bytes`, `arena_bytes`, `scratch_bytes` and `host_bytes`.

    Run-time sizes count as they are in the call that was explained.
    """

    def __init__(self, plan: Plan, threads: int) -> None:
        self._plan = plan
        self.output_bytes: int = value_of(plan.output_bytes)
        self.arena_bytes: int = value_of(plan.linked.arena_bytes)
        self.scratch_bytes: int = value_of(plan.scratch_bytes(threads))
        self.host_bytes: int = value_of(plan.host_bytes)
        self.peak_bytes: int = self.output_bytes + self.arena_bytes + self.scratch_bytes + self.host_bytes

    @cached_property
    def _occupancy(self) -> Occupancy:
        return Occupancy(self._plan)

    @cached_property
    def _eager(self) -> list[EagerOperation]:
        return eager_operations(self._plan.traced)

    @property
    def timeline(self) -> pd.DataFrame:
        """The bytes that hold a live value during each step. A repeated step shows its fullest pass."""
        import pandas as pd

        steps = zip(self._occupancy.steps, self._occupancy.live_bytes, strict=True)
        rows = [(n, _name_of(step.statement), step.runs, live) for n, (step, live) in enumerate(steps)]
        return pd.DataFrame(rows, columns=["step", "name", "runs", "live_bytes"])

    @property
    def eager_timeline(self) -> pd.DataFrame:
        """The same for each operation of eager NumPy. It is modelled from the trace, and leans low."""
        import pandas as pd

        origin = self._plan.traced.origin
        rows = [
            (step, describe_primitive(node.primitive).partition(" ")[0], str(origin(node).line or ""), live)
            for step, (node, live) in enumerate(self._eager)
        ]
        return pd.DataFrame(rows, columns=["step", "name", "line", "live_bytes"])

    @property
    def eager_peak_bytes(self) -> int:
        """Modelled from the trace, and leaning low."""
        return max((step.live_bytes for step in self._eager), default=0)

    @property
    def buffers(self) -> pd.DataFrame:
        """`first` and `last` are steps of the timeline. `decision` is empty where there was no choice.

        A gradient's also have a `phase`: forward, kept or backward.
        """
        import pandas as pd

        rows = [
            (name, nbytes, first, last, at.space, at.offset, str(origin.line or ""), at_peak, str(key or ""))
            for name, origin, nbytes, first, last, at, at_peak, key in self._occupancy.occupants()
        ]
        columns = ["name", "bytes", "first", "last", "space", "offset", "line", "at_peak", "decision"]
        table = pd.DataFrame(rows, columns=columns).astype({"bytes": "int64", "at_peak": bool})
        return table.assign(phase=self._phases()) if self.is_of_gradient else table

    @cached_property
    def _is_backward(self) -> list[bool]:
        statements = (step.statement for step in self._occupancy.steps)
        return [
            BACKWARD
            in (
                each.key
                if isinstance(each, Kernel | Nest)
                else each.origin.role
                if isinstance(each, Host)
                else ""
            )
            for each in statements
        ]

    @property
    def is_of_gradient(self) -> bool:
        return self._plan.traced is not self._plan.given

    def _phases(self) -> list[str]:
        """What the forward pass makes is *kept* if the backward pass reads it."""

        def phase(buffer: Occupant) -> str:
            if buffer.origin.is_backward:
                return "backward"
            is_read_late = buffer.address.space != "output" and any(
                self._is_backward[buffer.last : buffer.last + 1]
            )
            return "kept" if is_read_late or "kept" in buffer.origin.role else "forward"

        return list(map(phase, self._occupancy.occupants()))

    def peak_delta(self, decision: Decision) -> int | None:
        """The peak with this fused, less the peak with it separate, scratch aside.

        The planner chooses the rest anew. It is 0 where only one answer can be planned, and None for the
        decisions about the smallest values of a plan that is too large to plan again for each.
        """
        return self._peak_deltas.get(decision.key, 0 if decision.verdict == "illegal" else None)

    @cached_property
    def _peak_deltas(self) -> dict[Key, int]:
        ours = self._plan
        open_choices = [decision for decision in ours.decisions if ours.settings[decision.key].alternatives]
        open_choices.sort(key=lambda decision: (-decision.saved_bytes, -decision.separate_cost))
        replan = partial(plan, ours.given, ours.target, policy=ours.policy)
        deltas = {}
        for decision in open_choices[: _REPLANNED_NODES // max(node_count(ours.traced), 1)]:
            flipped = ours.requested.updated(ours.reversal(decision.key))
            try:
                other, _ = dropping_stale(replan, flipped, kept=[decision.key])
                change = value_of(other.array_bytes - ours.array_bytes)
            except RecipeError:
                change = 0
            deltas[decision.key] = -change if decision.verdict == "accepted" else change
        return deltas

    def __repr__(self) -> str:
        parts = {
            "outputs": self.output_bytes,
            "arena": self.arena_bytes,
            "scratch": self.scratch_bytes,
            "host results": self.host_bytes,
        }
        listed = ", ".join(f"{name} {describe_bytes(nbytes)}" for name, nbytes in parts.items() if nbytes)
        ours = describe_bytes(self.peak_bytes) + (f" ({listed})" if listed else "")
        return (
            f"peak {ours}; eager NumPy about {describe_bytes(self.eager_peak_bytes)} (modelled, leaning low)"
        )


def _name_of(statement: Statement) -> str:
    if isinstance(statement, Kernel | Nest):
        return f"kernel_{statement.key}"
    return statement.call.function if isinstance(statement, Host) else "check"
