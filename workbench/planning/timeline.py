"""A plan's memory over time."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from workbench.ir.executable import Launch
from workbench.ir.kernel import Kernel
from workbench.ir.schedule import Host, Statement
from workbench.planning.decisions import Decision
from workbench.planning.planner import Plan

if TYPE_CHECKING:
    import pandas as pd


class Memory:
    def __init__(self, plan: Plan, threads: int) -> None:
        self._plan = plan
        launches = [step for step in plan.executable.steps if isinstance(step, Launch)]
        workers = max((min(threads, step.useful_threads, step.programs) for step in launches), default=0)
        self.output_bytes = sum(buffer.type.nbytes for buffer in plan.schedule.outputs)
        self.arena_bytes = plan.placement.arena_bytes
        self.scratch_bytes = workers * max((step.scratch_bytes for step in launches), default=0)

    @property
    def peak_bytes(self) -> int:
        return self.output_bytes + self.arena_bytes + self.scratch_bytes

    @cached_property
    def _live(self) -> list[int]:
        live = [0] * len(self._plan.schedule.statements)
        for group in self._plan.placement.groups:
            for step in range(group.first, group.last + 1):
                live[step] += group.nbytes
        return live

    @property
    def timeline(self) -> pd.DataFrame:
        """The bytes that hold a live value during each step."""
        import pandas as pd

        names = map(_name_of, self._plan.schedule.statements)
        return pd.DataFrame({"step": range(len(self._live)), "name": list(names), "live_bytes": self._live})

    @property
    def buffers(self) -> pd.DataFrame:
        import pandas as pd

        rows = [
            (
                b.name,
                b.type.nbytes,
                g.first,
                g.last,
                g.address.space,
                g.address.offset,
                str(b.origin.line or ""),
            )
            for g in self._plan.placement.groups
            for b in g.buffers
        ]
        return pd.DataFrame(rows, columns=["name", "bytes", "first", "last", "space", "offset", "line"])

    def peak_delta(self, decision: Decision) -> int:
        return -decision.saved_bytes


def _name_of(statement: Statement) -> str:
    if isinstance(statement, Kernel):
        return f"kernel_{statement.key}"
    return statement.call.function if isinstance(statement, Host) else "check"
