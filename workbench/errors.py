"""The errors that are ours. A mistake that NumPy itself rejects raises NumPy's own exception type."""


class WorkbenchError(Exception):
    """Base of every error that Fusion Workbench raises."""


class TraceError(WorkbenchError):
    """The function cannot be compiled and would have to run eagerly."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows. The message cites the user's line, and the tracer's frames would bury it."""
        return [f"TraceError: {self}", "Move that step out of the function, or fuse only the numerical part."]


class BudgetError(WorkbenchError):
    """No plan fits the memory budget."""


class RecipeError(WorkbenchError):
    """A recipe is malformed, or asks for something that cannot be done exactly."""

    def __init__(self, message: str, keys: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.keys = tuple(map(str, keys))  # the entries at fault


class ToolchainError(WorkbenchError):
    """A compiler, header or device library is missing or failed."""


class ArchiveError(WorkbenchError):
    """An archived run or a checkpoint is damaged, or belongs to something else."""
