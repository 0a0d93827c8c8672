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
from workbench.frontends.control.liveness import Liveness, assigned_in
from workbench.frontends.control.source import compiled_in, definition_of

#: The built-in name under which rewritten code finds the module `flow`.
CONTROL = "_control_"
_FLOW = "_flow_"

_CONTROL_FLOW = (ast.If, ast.For, ast.While, ast.Assert, ast.Raise)
_SUSPENDING = (ast.Yield, ast.YieldFrom, ast.Await)
_INTROSPECTING = {"locals", "vars", "eval", "exec", "dir"}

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


def _call(owner: str, method: str, *arguments: Any, like: ast.AST) -> ast.Call:
    given = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    call = ast.Call(ast.Attribute(ast.Name(owner, ast.Load()), method, ast.Load()), given, [])  # type: ignore[arg-type]
    # On one line: Python gives a method call the line on which the method's name ends.
    for node in (call, call.func):
        ast.copy_location(node, like).end_lineno = getattr(like, "lineno", None)
        node.end_col_offset = node.col_offset
    return call


def _thunk(body: ast.expr) -> ast.Lambda:
    return ast.copy_location(ast.Lambda(ast.arguments([], [], None, [], [], None, []), body), body)


def _can_defer(*expressions: ast.expr) -> bool:
    """Whether they mean the same inside a lambda."""
    nodes = (node for expression in expressions for node in ast.walk(expression))
    return not any(
        isinstance(node, (ast.NamedExpr, *_SUSPENDING))
        or getattr(node, "id", None) in ("super", *_INTROSPECTING)
        for node in nodes
    )


class _Rewriter(ast.NodeTransformer):
    def __init__(self, path: str) -> None:
        self._path = path
        self._numbers = itertools.count(1)
        self._liveness: Liveness | None = None  # None where statements are left as they are
        self._assigned: frozenset[str] = frozenset()  # in this function and those around it

    def visit_FunctionDef(self, function: ast.FunctionDef) -> ast.AST:
        outer = self._liveness, self._assigned
        nodes = list(own_nodes(function))
        is_plain = not any(
            isinstance(node, _SUSPENDING) or getattr(node, "id", None) in _INTROSPECTING for node in nodes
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
        enter = _call(CONTROL, "Flow", _thunk(ast.copy_location(everything, function)), like=function.body[0])
        result = _call(CONTROL, "result", ast.Name(RESULT, ast.Load()), like=last)
        function.body = [
            *declarations,
            ast.copy_location(ast.Assign([ast.Name(_FLOW, ast.Store())], enter), enter),
            *self._block(function.body),
            ast.copy_location(ast.Return(result), last),
        ]

    def visit_Global(self, statement: ast.Global | ast.Nonlocal) -> ast.AST:
        """These have moved to the top, since the lambda names every variable there."""
        return ast.copy_location(ast.Pass(), statement) if self._liveness else statement

    visit_Nonlocal = visit_Global

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body or [ast.Pass()]

    def visit_If(self, statement: ast.If) -> Any:
        if self._liveness is None:
            return self.generic_visit(statement)
        name, live = f"_if_{next(self._numbers)}", tuple(sorted(self._liveness.after[statement]))
        begin = _call(_FLOW, "branching", self._test(statement.test), live, like=statement)
        steps = [
            ast.Assign([ast.Name(name, ast.Store())], begin),
            ast.If(_call(name, "first", like=statement), self._block(statement.body), []),
            ast.If(_call(name, "second", like=statement), self._block(statement.orelse), []),
            ast.Expr(_call(name, "join", like=statement)),
        ]
        return [ast.copy_location(step, statement) for step in steps]

    def visit_FlaggedLoop(self, loop: FlaggedLoop) -> Any:
        assert self._liveness is not None
        site = self._path, loop.lineno, loop.col_offset
        names = tuple(sorted(self._liveness.after[loop])), tuple(sorted(assigned_in(loop)))
        name, first = f"_loop_{next(self._numbers)}", loop.body[0]
        begin = ast.Assign(
            [ast.Name(name, ast.Store())], _call(_FLOW, "looping", site, loop.done, *names, like=loop)
        )
        steps = _call(name, "steps", self._sequence(loop.iter), like=loop)
        body: list[ast.stmt]
        if isinstance(first, LoopTest):
            body = [
                ast.If(_call(name, "passes", self._test(first.test), like=loop), self._block(first.body), [])
            ]
        else:
            body = self._block(loop.body)
        return [
            ast.copy_location(each, loop)
            for each in (begin, ast.For(self.visit(loop.target), steps, body, []))
        ]

    def _sequence(self, expression: ast.expr) -> ast.expr:
        """`range(n)` and its like are not called, since that would need the value of `n`."""
        if not isinstance(expression, ast.Call) or not _can_defer(expression.func):
            return self.visit(expression)  # type: ignore[no-any-return]
        arguments = map(self._sequence, expression.args)
        call = _call(CONTROL, "sequence", self.visit(expression.func), *arguments, like=expression)
        call.keywords = list(map(self.visit, expression.keywords))
        return call

    def visit_Raise(self, statement: ast.Raise) -> ast.AST:
        """Under a traced test, a built-in error with a fixed message is a check, and any other a retreat."""
        if self._liveness is None:
            return statement
        known: list[Any] = []
        match statement.exc:
            case ast.Call(ast.Name() as kind, [ast.Constant(str(message))], []) if not statement.cause:
                known = [copy.copy(kind), message]
        is_checked = _call(CONTROL, "raises_later", *known, like=statement)
        return ast.copy_location(ast.If(is_checked, [ast.Pass()], [self.generic_visit(statement)]), statement)  # type: ignore[list-item]

    def visit_Name(self, name: ast.Name) -> ast.AST:
        if name.id in self._assigned and isinstance(name.ctx, ast.Load):
            return _call(CONTROL, "bound", name, name.id, like=name)
        return name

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
        statement.subject = self.visit(statement.subject)
        for case in statement.cases:
            case.body = self._block(case.body)
        return statement

    def _test(self, test: ast.expr) -> ast.expr:
        """An expression of which only the truth matters, so that its operands may differ in type."""
        if isinstance(test, ast.BoolOp) and _can_defer(*test.values[1:]):
            return self._chain(test, [_call(CONTROL, "truth", self._test(v), like=v) for v in test.values])
        return self.visit(test)  # type: ignore[no-any-return]

    def _chain(self, operation: ast.BoolOp, values: list[Any]) -> ast.expr:
        method = "both" if isinstance(operation.op, ast.And) else "either"
        result: ast.expr = values[-1]
        for value in reversed(values[:-1]):
            result = _call(CONTROL, method, value, _thunk(result), like=operation)
        return result

    def visit_BoolOp(self, operation: ast.BoolOp) -> ast.AST:
        if not _can_defer(*operation.values[1:]):
            return self.generic_visit(operation)
        return self._chain(operation, list(map(self.visit, operation.values)))

    def visit_UnaryOp(self, operation: ast.UnaryOp) -> ast.AST:
        if not isinstance(operation.op, ast.Not):
            return self.generic_visit(operation)
        return _call(CONTROL, "negation", self._test(operation.operand), like=operation)

    def visit_IfExp(self, choice: ast.IfExp) -> ast.AST:
        if not _can_defer(choice.body, choice.orelse):
            return self.generic_visit(choice)
        arms = _thunk(self.visit(choice.body)), _thunk(self.visit(choice.orelse))
        return _call(CONTROL, "choose", self._test(choice.test), *arms, like=choice)

    def visit_Compare(self, comparison: ast.Compare) -> ast.AST:
        if len(comparison.ops) == 1 or not _can_defer(*comparison.comparators):
            return self.generic_visit(comparison)
        names = tuple(type(operator).__name__ for operator in comparison.ops)
        rest = (_thunk(self.visit(operand)) for operand in comparison.comparators)
        return _call(CONTROL, "compare", names, self.visit(comparison.left), *rest, like=comparison)
