"""A run of statements while the program runs."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from types import CellType, CodeType, FunctionType
from typing import Any, Protocol

from workbench.compiler import Options
from workbench.errors import RecipeError
from workbench.frontends.capture.stores import STORING
from workbench.parts.generating import part_function
from workbench.parts.liveness import Live, live_before
from workbench.parts.names import assigned, own_nodes, read
from workbench.parts.part import Declined, Obstacle, Part
from workbench.parts.syntax import Syntax, load, placed
from workbench.process.forks import no_fork

_NO_KEYWORDS: dict[str, Any] = {}
_DONE = (None,)
_RAISED = Declined("it raised an exception, so Python ran it again")


class Owner(Protocol):
    syntax: Syntax

    def name_of(self, site: Site) -> str: ...
    def options_for(self, site: Site) -> Options: ...
    def divide(self, site: Site, obstacle: Obstacle) -> None: ...
    def close(self, site: Site, reason: str) -> None: ...
    def block_for(self, site: Site, cells: Sequence[CellType]) -> Callable[[], Any]: ...


class Site(ast.stmt):
    """It stands in the function's syntax tree, in place of its statements.

    The code there is `if not (site.is_open and site.run(lambda: (its, variables))): statements`. So Python
    can always run the statements itself, in the user's own frame.
    """

    _fields = ()

    def __init__(self, owner: Owner, statements: list[ast.stmt], live: Live) -> None:
        super().__init__()
        ast.copy_location(self, statements[0])
        self.owner, self.statements, self.live = owner, statements, live
        self.last_line = max(statement.end_lineno or 0 for statement in statements)
        self.returns = isinstance(statements[-1], ast.Return)
        self.has_loop = any(isinstance(node, ast.For | ast.While) for node in own_nodes(*statements))
        self.is_open = True
        #: What stands in its place once it has been divided.
        self.pieces: list[ast.stmt] | None = None
        self.block: tuple[int, CodeType] | None = None  # their code, and the division's version that it is of
        variables, self._assigned = owner.syntax.variables, assigned(*statements)
        self._outputs = (
            [] if self.returns else sorted(self._assigned & variables & (live.following | live.always))
        )
        self._inputs = sorted(live_before(statements, Live(frozenset(self._outputs))).following & variables)
        #: In the order of a closure's cells.
        self.variables = sorted((self._assigned | read(*statements)) & variables)
        self._input_cells, self._output_cells = (
            [*map(self.variables.index, each)] for each in (self._inputs, self._outputs)
        )
        #: By the inputs that have no value yet, such as a variable that only a loop assigns.
        self.parts: dict[tuple[str, ...], Part] = {}

    def run(self, probe: FunctionType) -> tuple[Any] | None:
        """What the function is to return, if the run ends it. None if Python is to run the statements."""
        cells = probe.__closure__ or ()
        if self.pieces is None:
            unbound: tuple[str, ...]
            try:
                unbound, arguments = (), tuple([cells[at].cell_contents for at in self._input_cells])
            except ValueError:
                unbound, arguments = self._bound_inputs(cells)
                if not self._assigned.issuperset(unbound):
                    return None
            part = self.parts.get(unbound) or self._new_part(unbound)
            outcome = self.call(part, arguments) if part else None
            if type(outcome) is Declined:
                if outcome.is_final:
                    self.owner.close(self, outcome.reason)
                return None
            if type(outcome) is Obstacle:
                self.owner.divide(self, outcome)
            elif part and self.returns:
                return (outcome,)
            elif part:
                for at, value in zip(self._output_cells, outcome):  # type: ignore[arg-type]  # noqa: B905 (for speed)
                    cells[at].cell_contents = value
                return _DONE
        return (self.owner.block_for(self, cells)(),)

    def call(self, part: Part, arguments: tuple[Any, ...]) -> Any:
        """`explain_call` watches for this."""
        part.runs += 1
        try:
            return part.dispatch(arguments, _NO_KEYWORDS)
        except RecipeError:
            raise
        except Exception:
            return _RAISED

    def _bound_inputs(self, cells: Sequence[CellType]) -> tuple[tuple[str, ...], tuple[Any, ...]]:
        values = {name: cells[at] for name, at in zip(self._inputs, self._input_cells, strict=True)}
        unbound = tuple(name for name, cell in values.items() if _is_empty(cell))
        return unbound, tuple(cell.cell_contents for name, cell in values.items() if name not in unbound)

    def _new_part(self, unbound: tuple[str, ...]) -> Part | None:
        """None if another thread has just divided the statements."""
        with no_fork:
            if self.pieces is not None:
                return None
            results = ast.Return(ast.Tuple([*map(load, self._outputs)], ast.Load()))
            body = self.statements if self.returns else [*self.statements, _nowhere(results, self.last_line)]
            function = part_function(
                self.owner.syntax, [name for name in self._inputs if name not in unbound], body
            )
            if self.has_loop:
                STORING.add(function)
            function.__name__ = function.__qualname__ = self.owner.name_of(self)
            return self.parts.setdefault(unbound, Part(function, self.owner.options_for(self), "warn"))


def _is_empty(cell: CellType) -> bool:
    try:
        cell.cell_contents  # noqa: B018 (reading is the only way to ask)
    except ValueError:
        return True
    return False


def _nowhere(statement: ast.stmt, line: int) -> ast.stmt:
    """Past the end of that line, so that no statement of the user's is blamed for it."""
    return placed(
        statement, ast.Pass(lineno=line, end_lineno=line, col_offset=1 << 16, end_col_offset=1 << 16)
    )
