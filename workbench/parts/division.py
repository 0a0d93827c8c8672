"""One function's statements, divided as far as calls have shown to be needed, and the code made from them."""

from __future__ import annotations

import ast
import builtins
import copy
import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from types import CellType, CodeType, FunctionType
from typing import Any, NamedTuple, Protocol

from workbench.compiler import Options
from workbench.frontends.capture.libraries import is_pure_module
from workbench.parts.arranging import Arranging, step_at
from workbench.parts.generating import HELPERS, closure_code, plain_arguments, with_cells
from workbench.parts.hoisting import has_work
from workbench.parts.liveness import Live
from workbench.parts.names import DEFINITIONS, own_nodes
from workbench.parts.part import Obstacle
from workbench.parts.sites import Site
from workbench.parts.syntax import Syntax, load, placed
from workbench.process.forks import no_fork

_RESULT = "_result_"


class Program(Protocol):
    options: Options

    def stand_in(self, callee: Any) -> Any | None: ...


class Remark(NamedTuple):
    """Why some lines stay in Python."""

    lines: range
    reason: str
    is_obstacle: bool


class Callee(ast.expr):
    """Stands in the syntax tree for a function that Python calls, which may be one to divide in turn."""

    _fields = ("function",)

    def __init__(self, division: Division, function: ast.expr) -> None:
        super().__init__()
        ast.copy_location(self, function)
        self.division, self.function, self.is_open = division, function, True

    def __call__(self, callee: Any) -> Any:
        if not self.is_open:
            return callee
        if (stand_in := self.division.program.stand_in(callee)) is not None:
            return stand_in
        self.is_open = False
        self.division.version += 1
        return callee


class Division:
    def __init__(self, syntax: Syntax, program: Program) -> None:
        self.syntax, self.program = syntax, program
        self.remarks: list[Remark] = []
        self.sites: list[Site] = []
        self.version = 0  # of the statements; code that is older still works, but is slower
        self._helpers: list[Any] = []
        self._helpers_cell = CellType(self._helpers)
        self._code: tuple[int, CodeType | None] = -1, None
        live = Live(syntax.shared, syntax.shared)
        if syntax.assigns_outside or syntax.code.co_flags & inspect.CO_GENERATOR:
            self._body = Arranging(self).arranged(syntax.body, live)
        else:
            self._body = [self.site_for(syntax.body, live)]

    # While statements are arranged

    def site_for(self, statements: list[ast.stmt], live: Live) -> Site:
        self.sites.append(Site(self, statements, live))
        return self.sites[-1]

    def keep(self, node: ast.stmt | ast.expr, reason: str, *, follows_calls: bool = True) -> None:
        if reason:
            self.remarks.append(
                Remark(range(node.lineno, (node.end_lineno or node.lineno) + 1), reason, True)
            )
        for call in [each for each in own_nodes(node) if isinstance(each, ast.Call)] if follows_calls else ():
            if not self._is_known(call.func):
                call.func = Callee(self, call.func)

    def _is_known(self, function: ast.expr) -> bool:
        """Whether it is plainly Python's or NumPy's own."""
        syntax = self.syntax
        if isinstance(function, ast.Name):
            is_hidden = function.id in syntax.variables or function.id in syntax.globals
            return not is_hidden and hasattr(builtins, function.id)
        return (module := syntax.module_of(function)) is not None and is_pure_module(module.__name__)

    # While the program runs

    def name_of(self, site: Site) -> str:
        """For reports and recipes. Lines count from the `def`, so the name survives a move."""
        code = self.syntax.code
        first, last = (line - self.syntax.first_line for line in (site.lineno, site.last_line))
        return f"{code.co_qualname}+{first}.{site.col_offset}-{last}"

    def options_for(self, site: Site) -> Options:
        options = self.program.options
        return replace(options, recipe=dict(options.part_recipes).get(self.name_of(site)), part_recipes=())

    def divide(self, site: Site, obstacle: Obstacle) -> None:
        with no_fork:
            if site.pieces is None:
                statements = site.statements
                step = step_at(statements, obstacle.position) or _step_named(statements, obstacle.name)
                reason = self.syntax.without_temporaries(obstacle.reason)
                site.pieces = Arranging(self, reason).around(statements, site.live, step)
                site.parts.clear()
                self.version += 1

    def divide_whole(self, obstacle: Obstacle) -> None:
        """Spares the first part a trace that the whole function has just failed."""
        if len(self._body) != 1 or not isinstance(whole := self._body[0], Site) or not obstacle.position:
            return
        if not (whole.has_loop and "outlives the call" in obstacle.reason):  # which a part may allow
            self.divide(whole, obstacle)

    def close(self, site: Site, reason: str) -> None:
        with no_fork:
            if site.pieces is not None or any(part.has_compiled for part in site.parts.values()):
                return
            if branching := [each for each in site.statements if _has_branch(each)]:
                # A branch that was not taken may be worth a part when it is.
                site.pieces = Arranging(self).opening(site.statements, site.live, branching)
            else:
                site.is_open = False
                self.remarks.append(Remark(range(site.lineno, site.last_line + 1), reason, False))
            self.version += 1

    def copy_of(self, function: FunctionType) -> FunctionType | None:
        """The function with its parts. None if it has none left."""
        if self._code[0] != self.version:
            with no_fork:
                version, expanding = self.version, _Expanding(self._helpers)
                body, syntax = expanding.statements(self._body), self.syntax
                outer = syntax.code.co_freevars
                self._code = (
                    version,
                    closure_code(syntax, syntax.arguments, outer, body) if expanding.has_helpers else None,
                )
        if (code := self._code[1]) is None:
            return None
        if function.__closure__:
            cells = dict(zip(self.syntax.code.co_freevars, function.__closure__, strict=True))
            made = with_cells(code, self.syntax, {**cells, HELPERS: self._helpers_cell})
        else:
            made = FunctionType(code, function.__globals__, None, None, (self._helpers_cell,))
        made.__defaults__, made.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
        return made

    def block_for(self, site: Site, cells: Sequence[CellType]) -> Callable[[], Any]:
        """The pieces of a site, for code that was running before it was divided."""
        if site.block is None or site.block[0] != self.version:
            with no_fork:
                expanding = _Expanding(self._helpers)
                body = expanding.statements([site])
                site.is_open = expanding.has_helpers  # or else that code may as well run the statements
                site.block = (
                    self.version,
                    closure_code(self.syntax, plain_arguments([]), site.variables, body),
                )
        given = dict(zip(site.variables, cells, strict=True))
        return with_cells(site.block[1], self.syntax, {**given, HELPERS: self._helpers_cell})


def _has_branch(statement: ast.stmt) -> bool:
    branches = (node for node in own_nodes(statement) if isinstance(node, ast.If))
    return any(has_work(*branch.body, *branch.orelse) for branch in branches)


def _step_named(statements: Sequence[ast.stmt], name: str | None) -> ast.AST | None:
    """The first operation on something such as `self.history`."""
    for node in own_nodes(*statements):
        operands = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
        if isinstance(node, ast.expr | ast.stmt) and any(ast.unparse(each) == name for each in operands):
            return node
    return None


class _Expanding:
    """Copies a tree, with real syntax in place of its sites and callees."""

    def __init__(self, helpers: list[Any]) -> None:
        self._helpers, self.has_helpers = helpers, False

    def statements(self, statements: Sequence[ast.stmt]) -> list[ast.stmt]:
        return [
            new
            for each in statements
            for new in (self._site(each) if isinstance(each, Site) else [self._copy(each)])
        ]

    def _copy(self, node: Any) -> Any:
        if isinstance(node, list):
            return (
                self.statements(node) if node and isinstance(node[0], ast.stmt) else [*map(self._copy, node)]
            )
        if isinstance(node, Callee):
            function = self._copy(node.function)
            return placed(ast.Call(self._helper(node), [function], []), node) if node.is_open else function
        if not isinstance(node, ast.AST) or isinstance(node, DEFINITIONS):
            return node
        twin = copy.copy(node)
        for name, value in ast.iter_fields(node):
            setattr(twin, name, self._copy(value))
        return twin

    def _helper(self, helper: Any) -> ast.expr:
        self.has_helpers = True
        if helper not in self._helpers:
            self._helpers.append(helper)
        return ast.Subscript(load(HELPERS), ast.Constant(self._helpers.index(helper)), ast.Load())

    def _site(self, site: Site) -> list[ast.stmt]:
        if site.pieces is not None:
            return self.statements(site.pieces)
        if not site.is_open:
            return site.statements
        probe = ast.Lambda(plain_arguments([]), ast.Tuple([*map(load, site.variables)], ast.Load()))
        is_open, run = (ast.Attribute(self._helper(site), name, ast.Load()) for name in ("is_open", "run"))
        running = ast.Call(run, [probe], [])
        if not site.returns:
            has_run = ast.BoolOp(ast.And(), [is_open, running])
            return [placed(ast.If(ast.UnaryOp(ast.Not(), has_run), site.statements, []), site)]
        has_run = ast.BoolOp(ast.And(), [is_open, ast.NamedExpr(ast.Name(_RESULT, ast.Store()), running)])
        result = ast.Return(ast.Subscript(load(_RESULT), ast.Constant(0), ast.Load()))
        return [placed(ast.If(has_run, [result], []), site), *site.statements]
