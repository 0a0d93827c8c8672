"""Which variables of a desugared function may still be read after each `if`, and in or after each loop.

Only those need merging. Any other may hold arrays of different shapes on different paths.
"""

import ast
from collections.abc import Iterable

from workbench.frontends.control.desugaring import RESULT, SCOPES, Block, FlaggedLoop, blocks_of, own_nodes

Names = frozenset[str]


def assigned_in(node: ast.AST) -> Names:
    """The variables that `node` may bind or delete."""
    names: set[str | None] = set()
    for each in own_nodes(node):
        if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load):
            names.add(each.id)
        elif isinstance(each, ast.alias):
            names.add(each.asname or each.name.partition(".")[0])
        else:  # a definition, an `except ... as` or a pattern
            names.update([getattr(each, "name", None), getattr(each, "rest", None)])
    return frozenset(filter(None, names))


def read_in(node: ast.AST) -> Names:
    names = {
        each.id for each in ast.walk(node) if isinstance(each, ast.Name) and type(each.ctx) is not ast.Store
    }
    updated = (each.target for each in ast.walk(node) if isinstance(each, ast.AugAssign))
    return frozenset(names | {target.id for target in updated if isinstance(target, ast.Name)})


def _surely_bound(targets: Iterable[ast.expr]) -> Names:
    names = (each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))
    return frozenset(name.id for name in names if type(name.ctx) is ast.Store)


class Liveness:
    def __init__(self, function: ast.FunctionDef) -> None:
        #: A closure or a generator may read these at any time, and a caller those that are `nonlocal`.
        self._always: Names = frozenset().union(
            *(
                _free_in(node)
                for node in own_nodes(function)
                if isinstance(node, (*SCOPES, ast.GeneratorExp))
            ),
            *(node.names for node in own_nodes(function) if isinstance(node, ast.Nonlocal)),
        )
        self.after: dict[ast.stmt, Names] = {}
        self._before(function.body, frozenset([RESULT]))

    def _before(self, block: Block, live: Names) -> Names:
        for statement in reversed(block):
            live = self._before_one(statement, live | self._always)
        return live

    def _before_one(self, statement: ast.stmt, live: Names) -> Names:
        match statement:
            case ast.If(test, body, orelse):
                self.after[statement] = live
                return self._before(body, live) | self._before(orelse, live) | read_in(test)
            case FlaggedLoop():
                while True:
                    entering = self._before(statement.body, live | {statement.done})
                    entering = (entering - _surely_bound([statement.target])) | read_in(statement.target)
                    if entering <= live:
                        self.after[statement] = live
                        return live | read_in(statement.iter)
                    live |= entering
            case ast.Assign(targets):
                return (live - _surely_bound(targets)) | read_in(statement)
            case ast.With(items, body):
                return self._before(body, live).union(*map(read_in, items))
        # An exception or a pattern may lead from anywhere in the statement to anywhere else.
        live |= read_in(statement)
        always, self._always = self._always, live
        for owner, name in blocks_of(statement):
            self._before(getattr(owner, name), live)
        self._always = always
        return live


def _free_in(scope: ast.AST) -> Names:
    """What a nested function may read or write of the enclosing one's variables."""
    shared = frozenset(
        name for node in ast.walk(scope) if isinstance(node, ast.Nonlocal) for name in node.names
    )
    if not isinstance(scope, ast.FunctionDef):
        return read_in(scope) | shared
    own = {node.arg for node in ast.walk(scope.args) if isinstance(node, ast.arg)}
    stores = (
        node for statement in scope.body if isinstance(statement, ast.Assign) for node in statement.targets
    )
    return (read_in(scope) - own - _surely_bound(stores)) | shared
