"""Sets a sandbox up to trace loops and branches as such. Most traces never need this, so it loads late."""

from types import CodeType

from workbench.frontends.capture.border import Border
from workbench.frontends.control import flow
from workbench.frontends.control.attempts import Attempts
from workbench.frontends.control.proving import apply_proofs
from workbench.frontends.control.pruning import prune_state
from workbench.frontends.control.rewriting import CONTROL, rewritten
from workbench.frontends.control.tracker import Tracker
from workbench.ir.graph import Graph


class KeepingControl:
    """The attempts at one call."""

    def __init__(self) -> None:
        self._attempts = Attempts()
        self._tracker = Tracker()
        self.without_source: list[str] = []  # the functions that could not be rewritten

    def prepare(self, border: Border) -> None:
        self._tracker = Tracker(lambda item: id(item) in border.sources, self._attempts.unrolled)
        border.trace.keeps_control, border.trace.control = True, self._tracker
        border.control_names, border.rewritten = {CONTROL: flow}, self._rewritten

    def _rewritten(self, code: CodeType) -> CodeType:
        if (new := rewritten(code)) is None:
            self.without_source.append(code.co_name)
        return new or code

    def has_another_attempt(self, reason: str) -> bool:
        return self._attempts.has_another(reason, self._tracker.optional)

    @staticmethod
    def simplify(graph: Graph) -> None:
        graph.swap(prune_state(apply_proofs(prune_state(graph))))
