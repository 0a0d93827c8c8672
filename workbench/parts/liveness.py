"""Which variables may still be read at a place in a function."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from workbench.parts.names import assigned, read

Names = frozenset[str]


@dataclass(frozen=True)
class Live:
    """What is read after each way out of a statement."""

    following: Names = frozenset()
    #: Even in the middle of it, by a closure or by whatever handles an exception.
    always: Names = frozenset()
    on_break: Names = frozenset()
    on_continue: Names = frozenset()

    def then(self, names: Names | set[str]) -> Live:
        return replace(self, following=frozenset(names) | self.always)


def live_before(statements: Sequence[ast.stmt], live: Live) -> Live:
    for statement in reversed(statements):
        live = live.then(_needed_by(statement, live))
    return live


def _needed_by(statement: ast.stmt, live: Live) -> set[str] | Names:
    match statement:
        case ast.Break():
            return live.on_break
        case ast.Continue():
            return live.on_continue
        case ast.Return() | ast.Raise():
            return read(statement)
        case ast.For() | ast.While():
            return _at_head(statement, live) | read(getattr(statement, "iter", None))
        case ast.Assign(targets):
            return (live.following - _surely_assigned(targets)) | read(statement)
    inner = [
        live_before(getattr(owner, field), each).following
        for owner, field, each in blocks_of(statement, live)
    ]
    if isinstance(statement, ast.If):
        return read(statement.test).union(*inner)
    return (
        live.following.union(read(*_heads_of(statement)), *inner)
        if inner
        else live.following | read(statement)
    )


def _surely_assigned(targets: Sequence[ast.expr]) -> set[str]:
    """Unlike `assigned`, it leaves out a `:=` inside a subscript."""
    nested = (target.elts for target in targets if isinstance(target, ast.Tuple | ast.List))
    return assigned(*(each for each in targets if isinstance(each, ast.Name))).union(
        *map(_surely_assigned, nested)
    )


def _heads_of(statement: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(statement):
        if isinstance(child, ast.ExceptHandler | ast.match_case):
            yield from _heads_of(child)
        elif not isinstance(child, ast.stmt):
            yield child


def _at_head(loop: ast.For | ast.While, live: Live) -> Names:
    """Going round again adds nothing to what one pass over the body needs."""
    needed = live_before(
        loop.body, replace(live, on_break=live.following, on_continue=frozenset()).then(set())
    )
    ended = live_before(loop.orelse, live).following
    if isinstance(loop, ast.While):
        return ended | needed.following | read(loop.test)
    return ended | (needed.following - _surely_assigned([loop.target])) | read(loop.target)


def blocks_of(statement: ast.stmt, live: Live) -> list[tuple[Any, str, Live]]:
    """Each list of statements in it, as an owner and a field, with what is live at its end."""
    match statement:
        case ast.If():
            return [(statement, "body", live), (statement, "orelse", live)]
        case ast.For() | ast.While():
            head = _at_head(statement, live)
            inside = replace(live, on_break=live.following, on_continue=head).then(head)
            return [(statement, "body", inside), (statement, "orelse", live)]
        case ast.Match():
            return [(case, "body", live) for case in statement.cases]
        case ast.With():  # it may swallow an exception
            return [(statement, "body", replace(live, always=live.always | live.following))]
        case ast.Try() | ast.TryStar():
            later = read(*statement.handlers, *statement.orelse, *statement.finalbody)
            always = live.always.union(later, live.following, live.on_break, live.on_continue)
            places = [*((statement, field) for field in ("body", "orelse", "finalbody"))]
            inside = replace(live, always=always).then(always)
            return [(*place, inside) for place in (*places, *((each, "body") for each in statement.handlers))]
    return []
