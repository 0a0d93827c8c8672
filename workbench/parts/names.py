"""The variables that a piece of syntax reads and assigns."""

import ast
from collections.abc import Iterable, Iterator

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SCOPES = (*DEFINITIONS, ast.Lambda)


def own_nodes(*nodes: ast.AST) -> Iterator[ast.AST]:
    """Each before those inside it, without the bodies of functions and classes."""
    for node in nodes:
        yield node
        for name, value in ast.iter_fields(node):
            if name != "body" or not isinstance(node, SCOPES):
                children = value if isinstance(value, list) else [value]
                yield from own_nodes(*(child for child in children if isinstance(child, ast.AST)))


def parameters_of(function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> list[ast.arg]:
    given = function.args
    return [*given.posonlyargs, *given.args, *given.kwonlyargs, *filter(None, (given.vararg, given.kwarg))]


def assigned(*nodes: ast.AST) -> set[str]:
    """Those that may be bound or deleted."""
    own = list(own_nodes(*nodes))
    targets = (node.target for node in own if isinstance(node, ast.comprehension))
    private = set(own_nodes(*targets))
    return {name for node in own if node not in private and (name := _bound_by(node))}


def _bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()):
            return name
        case ast.alias(name, asname):
            return asname or name.partition(".")[0]
        case ast.MatchMapping():
            return node.rest
        case ast.ExceptHandler() | ast.MatchAs() | ast.MatchStar():
            return node.name
    return node.name if isinstance(node, DEFINITIONS) else None


def declared(kind: type[ast.Global | ast.Nonlocal], *nodes: ast.AST) -> set[str]:
    return {name for node in own_nodes(*nodes) if isinstance(node, kind) for name in node.names}


def read(*nodes: ast.AST | None) -> set[str]:
    """Those that must have a value, and any that an inner scope takes from this one."""
    return set().union(*(_read(node) for node in nodes if node))


def _read(node: ast.AST) -> Iterable[str]:
    match node:
        case ast.Name(name, ast.Load() | ast.Del()):
            return [name]
        case ast.AugAssign(ast.Name(name), _, value):
            return {name} | read(value)
        case ast.Nonlocal(names):
            return names
    inside = read(*ast.iter_child_nodes(node))
    if isinstance(node, COMPREHENSIONS):
        targets = assigned(*(each.target for each in node.generators))
        return (inside - targets) | read(node.generators[0].iter)
    if isinstance(node, SCOPES) and not isinstance(node, ast.ClassDef):
        body = node.body if isinstance(node.body, list) else [node.body]
        own = {each.arg for each in parameters_of(node)} | (assigned(*body) - declared(ast.Nonlocal, *body))
        return (inside - own) | read(node.args, *getattr(node, "decorator_list", ()))
    return inside


def captured(*nodes: ast.AST) -> set[str]:
    """Those that code can reach which runs later than the statement that holds it."""
    return read(*(node for node in own_nodes(*nodes) if isinstance(node, (*SCOPES, ast.GeneratorExp))))
