"""Cuts a list of statements into the longest runs that may be compiled, and what stays in Python."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from workbench.ir.graph import Position
from workbench.parts.hoisting import has_work, hoist
from workbench.parts.liveness import Live, blocks_of, live_before
from workbench.parts.names import DEFINITIONS, assigned, own_nodes, read
from workbench.parts.syntax import Syntax, assignment, load, placed

_YIELDS = (ast.Yield, ast.YieldFrom)
_NEVER_IN_A_PART = (*DEFINITIONS, *_YIELDS, ast.Import, ast.ImportFrom)
_COMPOUND = (ast.If, ast.For, ast.While, ast.With, ast.Try, ast.TryStar, ast.Match)

#: In the first call, each division nests a frame in the last one's. Halving a longer rest bounds that depth.
_LONGEST_REST = 40

#: Under these, NumPy's warnings may be exceptions or be recorded, and kernels give none.
_WATCHING_ERRORS = {"errstate", "catch_warnings", "warns"}


class Owner(Protocol):
    """What the arranging of one function reports to."""

    syntax: Syntax

    def site_for(self, statements: list[ast.stmt], live: Live) -> ast.stmt: ...
    def keep(self, node: ast.stmt | ast.expr, reason: str, *, follows_calls: bool = True) -> None: ...


@dataclass
class Arranging:
    """Of one run that cannot be compiled as it is. Its statements are used up."""

    owner: Owner
    reason: str = ""
    _kept: set[ast.stmt] = field(default_factory=set)
    _opened: set[ast.stmt] = field(default_factory=set)
    _last_of_run: set[ast.stmt] = field(default_factory=set)

    def around(self, statements: list[ast.stmt], live: Live, step: ast.AST | None) -> list[ast.stmt]:
        """Without a `step` to blame, it halves the run, and each half is tried again."""
        if step is None and len(statements) > 1:
            self._last_of_run.add(statements[len(statements) // 2 - 1])
            return self.arranged(statements, live)
        step = step or statements[0]
        at = next(at for at, statement in enumerate(statements) if step in ast.walk(statement))
        if len(statements) - at > _LONGEST_REST:
            self._last_of_run.add(statements[(at + len(statements)) // 2])
        if isinstance(culprit := statements[at], _COMPOUND):
            # The step may well compile once Python runs the loop or decides the branch.
            return self.opening(statements, live, [culprit])
        return self.arranged(
            [*statements[:at], *self._hoisted(culprit, step, self.reason), *statements[at + 1 :]], live
        )

    def opening(self, statements: list[ast.stmt], live: Live, compound: list[ast.stmt]) -> list[ast.stmt]:
        """Python is to run the heads of the `compound` statements, and their blocks are arranged anew."""
        self._opened.update(compound)
        return self.arranged(statements, live)

    def _hoisted(self, statement: ast.stmt, step: ast.AST, reason: str) -> list[ast.stmt]:
        before, kept, after = hoist(statement, step, self.owner.syntax)
        # A part would have to guard all that it merely passes on, such as a list that grows.
        self._kept.update([kept, *(each for each in before if not has_work(each))])
        self.owner.keep(kept, reason)
        return [*before, kept, *after]

    def arranged(self, statements: Sequence[ast.stmt], live: Live) -> list[ast.stmt]:
        """It goes backwards, since what is live follows from what comes later."""
        pending, result = list(statements), list[ast.stmt]()
        run: list[ast.stmt] = []
        after_run = live

        def end_run() -> None:
            nonlocal after_run
            if run:
                made = [self.owner.site_for(list(run), after_run)] if has_work(*run) else run
                result[:0] = [*made, *self._forgetting(run, after_run)]
            run.clear()
            after_run = live

        while pending:
            statement = pending.pop()
            returns = bool(run) and isinstance(run[-1], ast.Return)
            if isinstance(statement, _COMPOUND) and self._must_open(statement, returns):
                end_run()
                pending += self._test_apart(statement)
                forgetting, before = self._forgetting([statement], live), live_before([statement], live)
                self._open(statement, live)
                result[:0], live = [statement, *forgetting], before
                after_run = live
            elif not isinstance(statement, _COMPOUND) and self._must_stay(statement):
                end_run()
                result[:0] = [statement, *self._forgetting([statement], live)]
                after_run = live = live_before([statement], live)
            elif step := next((node for node in own_nodes(statement) if isinstance(node, _YIELDS)), None):
                pending += self._hoisted(statement, step, "a generator yields in Python")
            else:
                if self._ends_run(statement):
                    end_run()
                run.insert(0, statement)
                live = live_before([statement], live)
        end_run()
        return result

    def _forgetting(self, statements: Sequence[ast.stmt], live: Live) -> list[ast.stmt]:
        """A temporary must not keep an array alive for longer than Python would."""
        last = statements[-1]
        dead = read(*statements) & set(self.owner.syntax.temporaries) - assigned(*statements) - live.following
        return (
            []
            if isinstance(last, ast.Return)
            else [assignment(name, ast.Constant(None), last) for name in sorted(dead)]
        )

    def _ends_run(self, statement: ast.stmt) -> bool:
        """A closure sees a variable change only when the part is over."""
        is_seen = not self.owner.syntax.shared.isdisjoint(assigned(statement))
        return is_seen or statement in self._last_of_run or isinstance(statement, ast.Return)

    def _must_stay(self, statement: ast.stmt) -> bool:
        makes_function = isinstance(getattr(statement, "value", None), ast.Lambda | ast.GeneratorExp)
        is_plain = isinstance(statement, (*_NEVER_IN_A_PART, ast.Break, ast.Continue, ast.Delete, ast.Raise))
        return is_plain or makes_function or statement in self._kept

    def _must_open(self, statement: ast.stmt, returns: bool) -> bool:
        """With `returns`, the run that it would join ends the function."""
        leaving = (*_NEVER_IN_A_PART, ast.Delete) if returns else (*_NEVER_IN_A_PART, ast.Delete, ast.Return)
        if statement in self._opened or any(isinstance(node, leaving) for node in own_nodes(statement)):
            return True
        return _jumps_out(statement) or not self.owner.syntax.shared.isdisjoint(assigned(statement))

    def _test_apart(self, statement: ast.stmt) -> list[ast.stmt]:
        """Moves a test that may work on arrays to where it can join a run. Gives what goes before."""
        if not isinstance(statement, ast.If | ast.While):
            return []
        test, kinds = statement.test, set(map(type, own_nodes(statement.test)))
        if ast.Call not in kinds or not kinds.isdisjoint((ast.NamedExpr, *_YIELDS)):
            return []
        if isinstance(statement, ast.While) and statement.orelse:
            return []
        name = self.owner.syntax.temporary(test)
        # Python asks each operand of `and` for its truth only once.
        is_compound = isinstance(test, ast.BoolOp | ast.IfExp) or len(getattr(test, "ops", ())) > 1
        value = ast.IfExp(test, ast.Constant(True), ast.Constant(False)) if is_compound else test
        testing = assignment(name, value, test)
        if isinstance(statement, ast.If):
            statement.test = placed(load(name), test)
            return [testing]
        leaving = placed(ast.If(ast.UnaryOp(ast.Not(), load(name)), [ast.Break()], []), test)
        statement.test, statement.body = placed(ast.Constant(True), test), [testing, leaving, *statement.body]
        return []

    def _open(self, statement: ast.stmt, live: Live) -> None:
        children = (getattr(child, "context_expr", child) for child in ast.iter_child_nodes(statement))
        heads = [child for child in children if isinstance(child, ast.expr)]
        words = {getattr(node, "attr", getattr(node, "id", None)) for node in own_nodes(*heads)}
        if isinstance(statement, ast.With) and words & _WATCHING_ERRORS and not _only_ignores(statement):
            self.owner.keep(statement, "kernels do not report floating-point errors", follows_calls=False)
            return
        for head in heads:
            self.owner.keep(head, self.reason if statement in self._opened else "")
        for owner, name, inside in blocks_of(statement, live):
            setattr(owner, name, self.arranged(getattr(owner, name), inside))


def _only_ignores(statement: ast.With) -> bool:
    calls = [item.context_expr for item in statement.items]
    settings = [word.value for call in calls for word in getattr(call, "keywords", ())]
    return bool(settings) and all(getattr(each, "value", None) in ("ignore", "warn") for each in settings)


def _jumps_out(node: ast.AST) -> bool:
    """Whether it has a `break` or a `continue` of a loop around it."""
    if isinstance(node, ast.For | ast.While):
        return any(map(_jumps_out, node.orelse))
    return isinstance(node, ast.Break | ast.Continue) or any(map(_jumps_out, ast.iter_child_nodes(node)))


def step_at(statements: Sequence[ast.stmt], position: Position | None) -> ast.AST | None:
    """The innermost statement or expression that holds it. With only a line, that is a statement."""
    if position is None:
        return None
    start, end = (position.line, position.column or 0), (position.end_line, position.end_column or 0)
    found: ast.AST | None = None
    for node in own_nodes(*statements):
        if not isinstance(node, ast.stmt | ast.expr) or not node.end_lineno:
            continue
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):  # a temporary lies on its value
            continue
        if position.column is None:
            holds = isinstance(node, ast.stmt) and node.lineno <= position.line <= node.end_lineno
        else:
            holds = (node.lineno, node.col_offset) <= start and end <= (
                node.end_lineno,
                node.end_col_offset or 0,
            )
        if holds and (found is None or _size(node) < _size(found) or node in ast.walk(found)):
            found = node
    return found


def _size(node: ast.AST) -> tuple[int, int]:
    first, last = getattr(node, "lineno", 0), getattr(node, "end_lineno", 0)
    return last - first, getattr(node, "end_col_offset", 0) - getattr(node, "col_offset", 0)
