"""Reduces a function's control flow to `if`, and to loops that end when a variable says so.

`break`, `continue` and `return` become assignments to flags, and what they would skip is put under an `if`:

    for x in xs:                    _done_1 = False
        if x < 0:                   for x in xs:             # until _done_1
            break                       if x < 0:
        total += x                          _done_1 = True
                                        else:
                                            total += x
"""

import ast
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.frontends.control.matching import as_tests

RESULT, _RETURNED = "_result_", "_returned_"
SCOPES = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef

Block = list[ast.stmt]


class FlaggedLoop(ast.For):
    """A `for` that also ends once the variable `done` is true. A `while` becomes one over `None`."""

    done: str


class LoopTest(ast.If):
    """The test of a `while`, which is the whole body of its loop. Its `else` only ends the loop."""


@dataclass
class _Scope:
    """A function or a loop's body, with the flags that end it."""

    skip: str  # the rest of the body is skipped
    done: str = ""  # the loop ends
    broken: str = ""  # its `else` is skipped


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside `node` but not inside a function or class that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def blocks_of(statement: ast.stmt) -> Iterator[tuple[ast.AST, str]]:
    """The owner and the field of each list of statements directly inside `statement`."""
    if not isinstance(statement, SCOPES):
        for owner in (statement, *getattr(statement, "handlers", ()), *getattr(statement, "cases", ())):
            yield from ((owner, name) for name in ("body", "orelse", "finalbody") if hasattr(owner, name))


def desugar(body: Block) -> Block:
    """The function's new body. It leaves its result in the variable `RESULT`."""
    ending = ast.copy_location(ast.Return(None), body[-1])
    return [_assign(_RETURNED, False, body[0]), *_Desugaring().block([*body, ending])]


def _assign(name: str, value: ast.expr | bool, like: ast.AST) -> ast.stmt:
    expression = ast.Constant(value) if isinstance(value, bool) else value
    return ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], expression), like)


def _if(test: ast.expr, body: Block, orelse: Block, like: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.If(test, body or [ast.Pass()], orelse), like)


def _exits(block: Block, kinds: tuple[type, ...] = (ast.Break, ast.Continue, ast.Return)) -> bool:
    """Whether a statement of these kinds may end the block early."""
    for statement in block:
        if isinstance(statement, kinds):
            return True
        for owner, name in blocks_of(statement):
            in_loop = isinstance(owner, ast.For | ast.While) and name == "body"
            if _exits(getattr(owner, name), tuple({ast.Return} & {*kinds}) if in_loop else kinds):
                return True
    return False


def _always_exits(block: Block) -> bool:
    return any(map(_never_completes, block))


def _never_completes(statement: ast.stmt) -> bool:
    match statement:
        case ast.Break() | ast.Continue() | ast.Return() | ast.Raise():
            return True
        case ast.If(_, body, orelse):
            return _always_exits(body) and _always_exits(orelse)
        case ast.While(ast.Constant(value), body):
            return bool(value) and not _exits(body, (ast.Break,))
    return False


class _Desugaring:
    def __init__(self) -> None:
        self.scopes = [_Scope(_RETURNED)]
        self.numbers = itertools.count(1)

    def block(self, statements: Block) -> Block:
        done: Block = []
        for position, statement in enumerate(statements):
            if isinstance(statement, ast.Match) and (chain := as_tests(statement, next(self.numbers))):
                return [*done, *self.block([*chain, *statements[position + 1 :]])]
            rest = [] if _never_completes(statement) else statements[position + 1 :]
            may_exit = _exits([statement])
            if rest and may_exit and isinstance(statement, ast.If):
                # The rest can join the one arm that gets to it, and then needs no flag.
                for leaving, staying in (
                    (statement.body, statement.orelse),
                    (statement.orelse, statement.body),
                ):
                    if rest and _always_exits(leaving):
                        staying += rest
                        rest = []
            done += self.statement(statement)
            if not rest:
                break
            if may_exit:
                return [*done, self.unless_skipped(rest)]
        return done

    def unless_skipped(self, statements: Block) -> ast.stmt:
        return _if(ast.Name(self.scopes[-1].skip, ast.Load()), [], self.block(statements), statements[0])

    def statement(self, statement: ast.stmt) -> Block:
        scope = self.scopes[-1]
        match statement:
            case ast.Return(value):
                flags = [name for each in self.scopes for name in (each.skip, each.done)]
                return [_assign(RESULT, value or ast.Constant(None), statement), *self.set(flags, statement)]
            case ast.Break():
                return self.set([scope.skip, scope.done, scope.broken], statement)
            case ast.Continue():
                return self.set([scope.skip], statement)
            case ast.Assert(test, message) if __debug__:
                error = ast.Call(ast.Name("AssertionError", ast.Load()), [message] if message else [], [])
                return [_if(test, [], [ast.copy_location(ast.Raise(error, None), statement)], statement)]
            case ast.For() | ast.While():
                return self.loop(statement)
        is_try = isinstance(statement, ast.Try | ast.TryStar)
        skips_else = is_try and _exits(getattr(statement, "body", []))
        for owner, name in blocks_of(statement):
            inner = getattr(owner, name)
            is_guarded = inner and skips_else and name == "orelse"
            setattr(owner, name, [self.unless_skipped(inner)] if is_guarded else self.block(inner))
        return [statement]

    def set(self, flags: list[str], like: ast.stmt) -> Block:
        return [_assign(name, True, like) for name in flags if name]

    def loop(self, loop: ast.For | ast.While) -> Block:
        number, may_return = next(self.numbers), _exits(loop.body, (ast.Return,))
        scope = _Scope(f"_skip_{number}", f"_done_{number}", f"_broken_{number}" if loop.orelse else "")
        self.scopes.append(scope)
        body = [_assign(scope.skip, False, loop), *self.block(loop.body)]
        self.scopes.pop()
        if isinstance(loop, ast.While):
            body = [ast.copy_location(LoopTest(loop.test, body, self.set([scope.done], loop)), loop)]
            flagged = FlaggedLoop(ast.Name(f"_step_{number}", ast.Store()), ast.Constant(None), body, [])
        else:
            flagged = FlaggedLoop(loop.target, loop.iter, body, [])
        flagged.done = scope.done
        done = [_assign(name, False, loop) for name in (scope.done, scope.broken) if name]
        done.append(ast.copy_location(flagged, loop))
        if loop.orelse:
            ending = [self.unless_skipped(loop.orelse)] if may_return else self.block(loop.orelse)
            done.append(_if(ast.Name(scope.broken, ast.Load()), [], ending, loop))
        return done
