"""Sets a sandbox up to trace loops and branches as such. Most traces never need this, so it loads late."""

import dis
from types import CellType, CodeType

from workbench.frontends.capture.sandbox import Sandbox
from workbench.frontends.control import flow
from workbench.frontends.control.attempts import Attempts
from workbench.frontends.control.expressions import CONTROL
from workbench.frontends.control.proving import apply_proofs
from workbench.frontends.control.pruning import prune_state
from workbench.frontends.control.rewriting import rewritten
from workbench.frontends.control.tracker import Site, Tracker
from workbench.frontends.tracing.tracer import STALE_ALIAS
from workbench.ir.graph import Graph


class KeepingControl:
    """The attempts at one call."""

    def __init__(self) -> None:
        self._attempts = Attempts()
        self._tracker = Tracker()
        self._growing: frozenset[Site] = frozenset()
        self._follows_arrays = False
        self._list_failure: str | None = None  # once there is one, lists are left to Python
        self._without_source: list[str] = []  # the functions that could not be rewritten

    def prepare(self, border: Sandbox) -> None:
        self._tracker = Tracker(
            lambda item: id(item) in border.sources, self._attempts.unrolled, set(self._growing)
        )
        if stores := border.mirrors.stores:
            self._tracker.everywhere["an attribute"] = CellType(stores.values)
        self._tracker.identities.is_on = self._follows_arrays
        border.trace.keeps_control, border.trace.control = True, self._tracker
        border.control_names, border.rewritten = {CONTROL: flow}, self._rewritten

    def _rewritten(self, code: CodeType) -> CodeType:
        if (new := rewritten(code)) is None:
            self._without_source.append(code.co_name)
            if _tests_identity(code):
                self._tracker.note_none_tests(hidden_in=code.co_name)
        return new or code

    def has_another_attempt(self, reason: str) -> bool:
        if self._growing != self._tracker.growing and self._list_failure is None:
            self._growing = frozenset(self._tracker.growing)
            return True
        if reason.startswith(STALE_ALIAS) and not self._follows_arrays:
            self._follows_arrays = True
            return True
        if self._attempts.has_another(reason, self._tracker.optional):
            return True
        if not self._growing:
            return False
        self._attempts, self._growing, self._list_failure = Attempts(), frozenset(), reason
        return True

    def explained(self, reason: str) -> str:
        """The reason to give, once every attempt has failed."""
        if self._without_source and "depends on the values" in reason:
            return f"{reason}; the source text of `{self._without_source[-1]}` was not found"
        return self._list_failure or reason

    @staticmethod
    def simplify(graph: Graph) -> None:
        graph.swap(prune_state(apply_proofs(prune_state(graph))))


def _tests_identity(code: CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    steps = (step.opname for step in dis.get_instructions(code))
    return any(name == "IS_OP" or name.endswith("_NONE") for name in steps) or any(
        map(_tests_identity, inner)
    )
