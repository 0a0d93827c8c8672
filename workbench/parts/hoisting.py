"""Takes one step out of a statement, so that the arithmetic before it and after it can be compiled.

    x = drift(x) + scale * rng.normal(size=n)       _step1_ = drift(x)
                                                    _step2_ = rng.normal(size=n)      # stays in Python
                                                    x = _step1_ + scale * _step2_

Whatever Python would have evaluated before the step is still evaluated before it.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from workbench.parts.names import assigned, own_nodes
from workbench.parts.syntax import Syntax, assignment, load, placed

_WORK = (ast.BinOp, ast.Compare, ast.Call, ast.AugAssign, ast.For, ast.While)


class Hoisted(NamedTuple):
    before: list[ast.stmt]
    kept: ast.stmt
    after: list[ast.stmt]


class _Slot(NamedTuple):
    """Where an operand stands."""

    owner: Any
    field: str
    place: int | None = None

    @property
    def node(self) -> ast.expr:
        value = getattr(self.owner, self.field)
        return value if self.place is None else value[self.place]  # type: ignore[no-any-return]

    def put(self, name: str) -> None:
        new = placed(load(name), self.node)
        if self.place is None:
            setattr(self.owner, self.field, new)
        else:
            getattr(self.owner, self.field)[self.place] = new


def has_work(*nodes: ast.AST) -> bool:
    """Whether it could compute on arrays."""
    return any(isinstance(node, _WORK) for node in own_nodes(*nodes))


def _operands(node: ast.AST) -> Iterator[_Slot]:
    """Those that are sure to be evaluated, in Python's order, up to the first that only Python can place."""
    for slot in _fields_of(node):
        operand = slot.node
        if isinstance(operand, ast.Starred) or (isinstance(slot.owner, ast.keyword) and not slot.owner.arg):
            return
        is_method = slot.field == "func" and isinstance(operand, ast.Attribute)
        is_key = isinstance(operand, ast.Slice) or (isinstance(operand, ast.Tuple) and slot.field == "slice")
        if is_key and any(isinstance(each, ast.Starred) for each in getattr(operand, "elts", ())):
            return
        if is_method or is_key:
            yield from _operands(operand)
        elif operand is not None:
            yield slot


def _fields_of(node: ast.AST) -> list[_Slot]:
    def each(field: str) -> list[_Slot]:
        return [_Slot(node, field, index) for index in range(len(getattr(node, field)))]

    match node:
        case ast.Call():
            return [_Slot(node, "func"), *each("args"), *(_Slot(word, "value") for word in node.keywords)]
        case ast.Compare():
            return [_Slot(node, "left"), each("comparators")[0]]
        case ast.BoolOp():
            return each("values")[:1]
        case ast.Tuple() | ast.List():
            return each("elts")
        case ast.Dict() if all(node.keys):
            return [slot for pair in zip(each("keys"), each("values"), strict=True) for slot in pair]
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Return() | ast.Attribute() | ast.Yield():
            return [_Slot(node, "value")]
    return [_Slot(node, field) for field in _FIELDS.get(type(node), ())]


_FIELDS: dict[type, tuple[str, ...]] = {
    ast.BinOp: ("left", "right"),
    ast.UnaryOp: ("operand",),
    ast.Subscript: ("value", "slice"),
    ast.Slice: ("lower", "upper", "step"),
    ast.IfExp: ("test",),
}


def hoist(statement: ast.stmt, step: ast.AST, syntax: Syntax) -> Hoisted:
    """`step` lies in the simple statement, or is that itself. The statement is used up."""
    if any(isinstance(node, ast.NamedExpr) for node in own_nodes(statement)):
        return Hoisted([], statement, [])
    return _Hoisting(syntax).run(statement, step)


class _Hoisting:
    def __init__(self, syntax: Syntax) -> None:
        self._syntax = syntax
        self._before: list[ast.stmt] = []

    def run(self, statement: ast.stmt, step: ast.AST) -> Hoisted:
        after: list[ast.stmt] = []
        if isinstance(statement, ast.AugAssign) and not self._is_private(statement.target):
            if step not in ast.walk(statement.value):
                return self._updating(statement)
            statement, after = self._loaded(statement)
        if step is statement and _only_names(statement):
            step = statement.value  # type: ignore[attr-defined]
        node: ast.AST = statement
        holder: _Slot | None = None
        while node is not step:
            slots = list(_operands(node))
            found = next((at for at, slot in enumerate(slots) if step in ast.walk(slot.node)), None)
            if found is None or isinstance(slots[found].node, ast.Name | ast.Constant):
                break
            self._evaluate(slots[:found])
            holder, node = slots[found], slots[found].node
        slots = list(_operands(node))
        worth = [at for at, slot in enumerate(slots) if _is_worth_a_part(slot.node)]
        self._evaluate(slots[: max(worth, default=-1) + 1])
        if holder is None or (holder.owner is statement and _only_names(statement)):
            return Hoisted(self._before, statement, after)
        kept = assignment(name := self._syntax.temporary(holder.node), holder.node, holder.node)
        holder.put(name)
        return Hoisted(self._before, kept, [statement, *after])

    def _is_private(self, node: ast.expr) -> bool:
        """Whether it is a variable that only this function's own statements can change."""
        syntax = self._syntax
        return isinstance(node, ast.Name) and node.id in syntax.variables and node.id not in syntax.shared

    def _evaluate(self, slots: list[_Slot]) -> None:
        for slot in slots:
            node = slot.node
            is_function = isinstance(node, ast.Lambda) or (
                slot.field == "func" and isinstance(node, ast.Name)
            )
            is_steady = (
                isinstance(node, ast.Constant) or self._is_private(node) or self._syntax.is_of_library(node)
            )
            if not (is_function or is_steady):
                self._before.append(assignment(name := self._syntax.temporary(node), node, node))
                slot.put(name)

    def _loaded(self, statement: ast.AugAssign) -> tuple[ast.AugAssign, list[ast.stmt]]:
        """`a.b += c` loads `a.b` before it evaluates `c`. Gives the update of that value, and its store."""
        target = statement.target
        self._evaluate(list(_operands(target)))
        if isinstance(target, ast.Subscript) and any(
            isinstance(n, ast.Slice) for n in own_nodes(target.slice)
        ):
            return statement, []  # a view shows later writes, whenever it is taken
        name, loading = self._syntax.temporary(target), copy.deepcopy(target)
        loading.ctx = ast.Load()
        self._before.append(assignment(name, loading, target))
        updating = placed(
            ast.AugAssign(ast.Name(name, ast.Store()), statement.op, statement.value), statement
        )
        return updating, [placed(ast.Assign([target], load(name)), statement)]

    def _updating(self, statement: ast.AugAssign) -> Hoisted:
        """For an update whose target is the obstacle. Its value may still be compiled."""
        if not _is_worth_a_part(statement.value) or has_work(statement.target):
            return Hoisted([], statement, [])
        updating, store = self._loaded(statement)
        loads, self._before = self._before, []
        self._evaluate([_Slot(updating, "value")])
        if not store:
            return Hoisted([*loads, *self._before], updating, [])
        return Hoisted([*loads, *self._before, updating], store[0], [])


def _only_names(statement: ast.stmt) -> bool:
    """Whether it does nothing with its value but name it, return it or drop it."""
    if isinstance(statement, ast.Assign):
        inside = own_nodes(*statement.targets)
        return bool(assigned(statement)) and not any(
            isinstance(n, ast.Attribute | ast.Subscript) for n in inside
        )
    return isinstance(statement, ast.Expr | ast.Return) and statement.value is not None


def _is_worth_a_part(node: ast.expr) -> bool:
    return not isinstance(node, ast.Lambda | ast.GeneratorExp | ast.JoinedStr) and has_work(node)
