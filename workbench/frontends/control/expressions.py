"""Rewrites the expressions that test a value or run over items, so that they ask `flow` what to do."""

import ast
from typing import Any

#: The built-in name under which rewritten code finds the module `flow`.
CONTROL = "_control_"

SUSPENDING = (ast.Yield, ast.YieldFrom, ast.Await)
INTROSPECTING = {"locals", "vars", "eval", "exec", "dir"}

#: The built-in functions that run over their first argument, and those that Python does not let us see.
_CONSUMERS, _CONVERSIONS = {"sum", "min", "max", "any", "all", "list"}, {"bool", "round", "pow"}
_RELATIONS = (ast.Is, ast.IsNot, ast.In, ast.NotIn)


def call_of(owner: str, method: str, *arguments: Any, like: ast.AST) -> ast.Call:
    given = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    call = ast.Call(ast.Attribute(ast.Name(owner, ast.Load()), method, ast.Load()), given, [])  # type: ignore[arg-type]
    # On one line: Python gives a method call the line on which the method's name ends.
    for node in (call, call.func):
        ast.copy_location(node, like).end_lineno = getattr(like, "lineno", None)
        node.end_col_offset = node.col_offset
    return call


def thunk(body: ast.expr, *names: str) -> ast.Lambda:
    return ast.copy_location(
        ast.Lambda(ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, []), body), body
    )


def _can_defer(*expressions: ast.expr) -> bool:
    """Whether they mean the same inside a lambda."""
    nodes = (node for expression in expressions for node in ast.walk(expression))
    return not any(
        isinstance(node, (ast.NamedExpr, *SUSPENDING))
        or getattr(node, "id", None) in ("super", *INTROSPECTING)
        for node in nodes
    )


def _is_consumed(call: ast.AST) -> bool:
    if not isinstance(call, ast.Call) or getattr(call.func, "id", None) not in _CONSUMERS or call.keywords:
        return False
    return bool(call.args) and not any(isinstance(argument, ast.Starred) for argument in call.args)


def _can_describe(comprehension: ast.ListComp | ast.GeneratorExp) -> bool:
    """Not if something in it may read a target after its step, since each step gets its own."""
    nodes = list(ast.walk(comprehension))
    at_once = [comprehension, *(node.args[0] for node in nodes if _is_consumed(node))]  # type: ignore[attr-defined]
    is_late = any(isinstance(node, ast.Lambda | ast.GeneratorExp) and node not in at_once for node in nodes)
    return _can_defer(comprehension) and not is_late and not any(x.is_async for x in comprehension.generators)


class ExpressionRewriter(ast.NodeTransformer):
    def __init__(self, path: str) -> None:
        self._path = path
        self._assigned: frozenset[str] = frozenset()  # in this function and those around it

    def _site(self, node: ast.expr | ast.stmt) -> tuple[str, int, int]:
        return self._path, node.lineno, node.col_offset

    def visit_Name(self, name: ast.Name) -> ast.AST:
        if name.id in self._assigned and isinstance(name.ctx, ast.Load):
            return call_of(CONTROL, "bound", name, name.id, like=name)
        return name

    def _sequence(self, expression: ast.expr) -> ast.expr:
        """`range(n)` and its like are not called, since that would need the value of `n`."""
        if not isinstance(expression, ast.Call) or not _can_defer(expression.func):
            return self.visit(expression)  # type: ignore[no-any-return]
        arguments = map(self._sequence, expression.args)
        call = call_of(CONTROL, "sequence", self.visit(expression.func), *arguments, like=expression)
        call.keywords = list(map(self.visit, expression.keywords))
        return call

    def _test(self, test: ast.expr) -> ast.expr:
        """An expression of which only the truth matters, so that its operands may differ in type."""
        if isinstance(test, ast.BoolOp) and _can_defer(*test.values[1:]):
            return self._chain(test, [call_of(CONTROL, "truth", self._test(v), like=v) for v in test.values])
        return self.visit(test)  # type: ignore[no-any-return]

    def _chain(self, operation: ast.BoolOp, values: list[Any]) -> ast.expr:
        method = "both" if isinstance(operation.op, ast.And) else "either"
        result: ast.expr = values[-1]
        for value in reversed(values[:-1]):
            result = call_of(CONTROL, method, value, thunk(result), like=operation)
        return result

    def visit_BoolOp(self, operation: ast.BoolOp) -> ast.AST:
        if not _can_defer(*operation.values[1:]):
            return self.generic_visit(operation)
        return self._chain(operation, list(map(self.visit, operation.values)))

    def visit_UnaryOp(self, operation: ast.UnaryOp) -> ast.AST:
        if not isinstance(operation.op, ast.Not):
            return self.generic_visit(operation)
        return call_of(CONTROL, "negation", self._test(operation.operand), like=operation)

    def visit_IfExp(self, choice: ast.IfExp) -> ast.AST:
        if not _can_defer(choice.body, choice.orelse):
            return self.generic_visit(choice)
        arms = thunk(self.visit(choice.body)), thunk(self.visit(choice.orelse))
        return call_of(CONTROL, "choose", self._test(choice.test), *arms, like=choice)

    def visit_Compare(self, comparison: ast.Compare) -> ast.AST:
        if len(comparison.ops) == 1 and isinstance(comparison.ops[0], _RELATIONS):
            operands = map(self.visit, [comparison.left, *comparison.comparators])
            return call_of(CONTROL, "relate", type(comparison.ops[0]).__name__, *operands, like=comparison)
        if len(comparison.ops) == 1 or not _can_defer(*comparison.comparators):
            return self.generic_visit(comparison)
        names = tuple(type(operator).__name__ for operator in comparison.ops)
        rest = (thunk(self.visit(operand)) for operand in comparison.comparators)
        return call_of(CONTROL, "compare", names, self.visit(comparison.left), *rest, like=comparison)

    def visit_Subscript(self, subscript: ast.Subscript) -> ast.AST:
        self.generic_visit(subscript)
        if not isinstance(subscript.ctx, ast.Load) or isinstance(
            subscript.slice, ast.Slice | ast.Tuple | ast.Constant
        ):
            return subscript
        return call_of(CONTROL, "item_of", subscript.value, subscript.slice, like=subscript)

    def visit_List(self, display: ast.List) -> ast.AST:
        self.generic_visit(display)
        is_made = isinstance(display.ctx, ast.Load)
        return (
            call_of(CONTROL, "new_list", self._site(display), display, like=display) if is_made else display
        )

    def visit_ListComp(self, comprehension: ast.ListComp) -> ast.AST:
        if not _can_describe(comprehension):
            return self.generic_visit(comprehension)
        return call_of(
            CONTROL, "listed", self._site(comprehension), self._clauses(comprehension), like=comprehension
        )

    def visit_Call(self, call: ast.Call) -> ast.AST:
        name = getattr(call.func, "id", None)
        if name in _CONVERSIONS and not call.keywords:
            return call_of(CONTROL, "convert", *map(self.visit, [call.func, *call.args]), like=call)
        if name == "list" and not call.args and not call.keywords:
            call.args = [ast.copy_location(ast.Tuple([], ast.Load()), call)]
        if not _is_consumed(call) or (name in ("min", "max") and len(call.args) > 1):
            return self.generic_visit(call)
        first, *rest = call.args
        is_described = isinstance(first, ast.GeneratorExp) and _can_describe(first)
        items = self._clauses(first) if is_described else self._sequence(first)  # type: ignore[arg-type]
        given = self.visit(call.func), self._site(call), items, *map(self.visit, rest)
        return call_of(CONTROL, "consume", *given, like=call)

    def _clauses(self, comprehension: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        """See `comprehensions`."""
        inner: ast.expr = self.visit(comprehension.elt)
        for clause in reversed(comprehension.generators):
            for test in reversed(clause.ifs):
                inner = call_of(CONTROL, "When", self._test(test), thunk(inner), like=test)
            if isinstance(clause.target, ast.Name):
                then = thunk(inner, clause.target.id)
            else:  # a comprehension over one item unpacks it
                only = ast.Tuple([ast.Name("_item_", ast.Load())], ast.Load())
                unpacking = ast.ListComp(inner, [ast.comprehension(clause.target, only, [], 0)])
                first = ast.Subscript(ast.copy_location(unpacking, inner), ast.Constant(0), ast.Load())
                then = thunk(ast.copy_location(first, inner), "_item_")
            site, items = self._site(clause.target), self._sequence(clause.iter)
            inner = call_of(CONTROL, "Each", site, items, then, like=comprehension)
        return inner
