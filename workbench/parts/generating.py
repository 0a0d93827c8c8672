"""Makes real functions of statements that have been moved."""

import __future__

import ast
import copy
import warnings
from collections.abc import Iterable, Sequence
from types import CellType, CodeType, FunctionType
from typing import Any

from workbench.frontends.control.source import Definition, remember_definition
from workbench.parts.syntax import Syntax, assignment

#: The variable through which divided code reaches its sites.
HELPERS = "_parts_"


def plain_arguments(names: Iterable[str]) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])


def _definition(name: str, arguments: ast.arguments, body: Sequence[ast.stmt], line: int) -> ast.FunctionDef:
    template = ast.parse("def function(): pass").body[0]  # its fields differ between versions of Python
    assert isinstance(template, ast.FunctionDef)
    template.name, template.args, template.body = name, arguments, list(body)
    template.lineno = template.end_lineno = line
    return template


def _compiled(function: ast.FunctionDef, syntax: Syntax) -> tuple[ast.Module, CodeType]:
    module = ast.fix_missing_locations(ast.Module([function], []))
    flags = syntax.code.co_flags & __future__.annotations.compiler_flag
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the user has seen them
        return module, _inner(compile(module, syntax.code.co_filename, "exec", flags, dont_inherit=True))


def _inner(code: CodeType) -> CodeType:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)][-1]


def _globals(syntax: Syntax) -> list[ast.stmt]:
    return [ast.Global(sorted(syntax.declared_global))] if syntax.declared_global else []


def part_function(syntax: Syntax, parameters: Sequence[str], body: Sequence[ast.stmt]) -> FunctionType:
    """A function for tracing, with a syntax tree that the tracer can find."""
    statements = [*_globals(syntax), *copy.deepcopy(body)]
    function = _definition(syntax.code.co_name, plain_arguments(parameters), statements, body[0].lineno)
    module, code = _compiled(function, syntax)
    remember_definition(code, Definition(module, function))
    return FunctionType(code, syntax.globals)


def closure_code(
    syntax: Syntax, arguments: ast.arguments, outer: Iterable[str], body: Sequence[ast.stmt]
) -> CodeType:
    """Code that shares the variables `outer`, and has the user's function's name in tracebacks."""
    like, outer = syntax.code, sorted(outer)
    bare = copy.deepcopy(arguments)
    bare.defaults, bare.kw_defaults = [], [None] * len(bare.kwonlyargs)
    for node in ast.walk(bare):
        if isinstance(node, ast.arg):
            node.annotation = None
    declarations = [*_globals(syntax), ast.Nonlocal([*outer, HELPERS])]
    inner = _definition("_divided_", bare, [*declarations, *body], like.co_firstlineno)
    binding = [assignment(name, ast.Constant(None), inner) for name in (*outer, HELPERS)]
    code = _inner(
        _compiled(_definition("_", plain_arguments([]), [*binding, inner], inner.lineno), syntax)[1]
    )
    return _renamed(code, code.co_qualname, like.co_qualname).replace(co_name=like.co_name)


def _renamed(code: CodeType, old: str, new: str) -> CodeType:
    """Inner functions and classes keep their qualified names."""

    def renamed(constant: Any) -> Any:
        if isinstance(constant, str) and constant.startswith(old):
            return new + constant.removeprefix(old)
        return _renamed(constant, old, new) if isinstance(constant, CodeType) else constant

    return code.replace(co_qualname=renamed(code.co_qualname), co_consts=tuple(map(renamed, code.co_consts)))


def with_cells(code: CodeType, syntax: Syntax, cells: dict[str, CellType]) -> FunctionType:
    return FunctionType(code, syntax.globals, closure=tuple(cells[name] for name in code.co_freevars))
