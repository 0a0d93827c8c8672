"""Rewrites a function so that each of its tests and loops asks `flow` what to do.

    if test:                 _if_1 = _flow_.branching(test, live)
        A                    if _if_1.first(): A
    else:                    if _if_1.second(): B
        B                    _if_1.join()

    for x in range(n):       _loop_2 = _flow_.looping(...)
                             for x in _loop_2.steps(_control_.sequence(range, n)):

`flow` reads and sets the function's variables through their cells. A lambda that names them all, and is
never called, gives each variable a cell. On values that are not traced, the new code does what the old does.
"""

import ast
import copy
import inspect
import itertools
import weakref
from types import CodeType
from typing import Any

from workbench.frontends.control.desugaring import RESULT, FlaggedLoop, LoopTest, desugar, own_nodes
from workbench.frontends.control.expressions import (
    CONTROL,
    INTROSPECTING,
    SUSPENDING,
    ExpressionRewriter,
    call_of,
    thunk,
)
from workbench.frontends.control.liveness import Liveness, assigned_in
from workbench.frontends.control.source import compiled_in, definition_of

_FLOW = "_flow_"

_CONTROL_FLOW = (ast.If, ast.For, ast.While, ast.Assert, ast.Raise)

_REWRITTEN: weakref.WeakKeyDictionary[CodeType, tuple[str, CodeType | None]] = weakref.WeakKeyDictionary()


def rewritten(code: CodeType) -> CodeType | None:
    """None if the function has no source text."""
    path, new = _REWRITTEN.get(code, (None, None))
    if path != code.co_filename:  # equal code may come from another file
        new = _rewritten(code)
        _REWRITTEN[code] = code.co_filename, new
    return new


def _rewritten(code: CodeType) -> CodeType | None:
    if code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR) or not (
        found := definition_of(code)
    ):
        return None
    module, function = copy.deepcopy(found)
    _Rewriter(code.co_filename).visit(function)
    new = compiled_in(ast.fix_missing_locations(module), code)
    return new if new and new.co_freevars == code.co_freevars else None


class _Rewriter(ExpressionRewriter):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._numbers = itertools.count(1)
        self._liveness: Liveness | None = None  # None where statements are left as they are

    def visit_FunctionDef(self, function: ast.FunctionDef) -> ast.AST:
        outer = self._liveness, self._assigned
        nodes = list(own_nodes(function))
        is_plain = not any(
            isinstance(node, SUSPENDING) or getattr(node, "id", None) in INTROSPECTING for node in nodes
        )
        self._liveness = None
        if is_plain and any(isinstance(node, _CONTROL_FLOW) for node in nodes):
            self._rewrite_statements(function)
        else:
            function.body = self._block(function.body)
        self._liveness, self._assigned = outer
        return function

    def visit_ClassDef(self, definition: ast.ClassDef) -> ast.AST:
        return definition

    visit_AsyncFunctionDef = visit_ClassDef  # type: ignore[assignment]

    def _rewrite_statements(self, function: ast.FunctionDef) -> None:
        last = function.body[-1]
        declarations: list[ast.stmt] = [
            n for n in own_nodes(function) if isinstance(n, ast.Global | ast.Nonlocal)
        ]
        declarations = copy.deepcopy(declarations)
        function.body = desugar(function.body)
        self._liveness = Liveness(ast.fix_missing_locations(function))
        self._assigned |= assigned_in(function)
        names = {
            node.id
            for statement in function.body
            for node in ast.walk(statement)
            if isinstance(node, ast.Name)
        }
        everything = ast.Tuple(
            [ast.Name(name, ast.Load()) for name in sorted({*names, RESULT} - {"super"})], ast.Load()
        )
        enter = call_of(
            CONTROL, "Flow", thunk(ast.copy_location(everything, function)), like=function.body[0]
        )
        result = call_of(CONTROL, "result", ast.Name(RESULT, ast.Load()), like=last)
        function.body = [
            *declarations,
            ast.copy_location(ast.Assign([ast.Name(_FLOW, ast.Store())], enter), enter),
            *self._block(function.body),
            ast.copy_location(ast.Return(result), last),
        ]

    def visit_Global(self, statement: ast.Global | ast.Nonlocal) -> ast.AST:
        """These have moved to the top, since the lambda names every variable there."""
        return ast.copy_location(ast.Pass(), statement) if self._liveness else statement

    def visit_Nonlocal(self, statement: ast.Nonlocal) -> ast.AST:
        return self.visit_Global(statement)

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body or [ast.Pass()]

    def visit_If(self, statement: ast.If) -> Any:
        if self._liveness is None:
            return self.generic_visit(statement)
        name, live = f"_if_{next(self._numbers)}", tuple(sorted(self._liveness.after[statement]))
        begin = call_of(_FLOW, "branching", self._test(statement.test), live, like=statement)
        steps = [
            ast.Assign([ast.Name(name, ast.Store())], begin),
            ast.If(call_of(name, "first", like=statement), self._block(statement.body), []),
            ast.If(call_of(name, "second", like=statement), self._block(statement.orelse), []),
            ast.Expr(call_of(name, "join", like=statement)),
        ]
        return [ast.copy_location(step, statement) for step in steps]

    def visit_FlaggedLoop(self, loop: FlaggedLoop) -> Any:
        assert self._liveness is not None
        site = self._site(loop)
        names = tuple(sorted(self._liveness.after[loop])), tuple(sorted(assigned_in(loop)))
        name, first = f"_loop_{next(self._numbers)}", loop.body[0]
        begin = ast.Assign(
            [ast.Name(name, ast.Store())], call_of(_FLOW, "looping", site, loop.done, *names, like=loop)
        )
        steps = call_of(name, "steps", self._sequence(loop.iter), like=loop)
        body: list[ast.stmt]
        if isinstance(first, LoopTest):
            body = [
                ast.If(
                    call_of(name, "passes", self._test(first.test), like=loop), self._block(first.body), []
                )
            ]
        else:
            body = self._block(loop.body)
        return [
            ast.copy_location(each, loop)
            for each in (begin, ast.For(self.visit(loop.target), steps, body, []))
        ]

    def visit_Raise(self, statement: ast.Raise) -> ast.AST:
        """Under a traced test, a built-in error with a fixed message is a check, and any other a retreat."""
        if self._liveness is None:
            return statement
        known: list[Any] = []
        match statement.exc:
            case ast.Call(ast.Name() as kind, [ast.Constant(str(message))], []) if not statement.cause:
                known = [copy.copy(kind), message]
        is_checked = call_of(CONTROL, "raises_later", *known, like=statement)
        return ast.copy_location(ast.If(is_checked, [ast.Pass()], [self.generic_visit(statement)]), statement)  # type: ignore[list-item]

    def visit_AugAssign(self, statement: ast.AugAssign) -> Any:
        target = statement.target
        if not isinstance(target, ast.Name) or self._liveness is None:
            return self.generic_visit(statement)
        value = self.visit(ast.copy_location(ast.Name(target.id, ast.Load()), target))
        return [
            ast.copy_location(ast.Assign([copy.copy(target)], value), statement),
            self.generic_visit(statement),
        ]

    def visit_Match(self, statement: ast.Match) -> ast.AST:
        """A pattern's names must stay names."""
        statement.subject = call_of(CONTROL, "present", self.visit(statement.subject), like=statement.subject)
        for case in statement.cases:
            case.body = self._block(case.body)
        return statement
