"""Finds the syntax tree of a function, if its source text still compiles to the code that is running."""

import __future__

import ast
import linecache
import warnings
import weakref
from collections.abc import Iterator
from functools import lru_cache, partial
from types import CodeType
from typing import NamedTuple


class Definition(NamedTuple):
    module: ast.Module  # what must be compiled to get the function's code; it is shared, so never change it
    function: ast.FunctionDef | ast.Lambda


#: By the identity of the code, since equal code may come from another file.
_GENERATED: dict[int, tuple[weakref.ref[CodeType], Definition]] = {}


def remember_definition(code: CodeType, definition: Definition) -> None:
    """For code that was compiled from a tree, and for the functions inside it."""
    for each in (code, *_nested(code)):
        found = [node for node in ast.walk(definition.function) if _defines(node, each)]
        if each is code or len(found) == 1:
            own = definition if each is code else definition._replace(function=found[0])  # type: ignore[arg-type]
            _GENERATED[id(each)] = weakref.ref(each, partial(_GENERATED.pop, id(each))), own


def definition_of(code: CodeType) -> Definition | None:
    """None for a function that was typed at a prompt or made by `exec`, or whose file has been edited."""
    if (entry := _GENERATED.get(id(code))) and entry[0]() is code:
        return entry[1]
    if found := _in_cached_text(code):
        return found
    linecache.checkcache(code.co_filename)  # the module may have been edited and loaded again
    return _in_cached_text(code)


def _in_cached_text(code: CodeType) -> Definition | None:
    module = _parsed("".join(linecache.getlines(code.co_filename)))
    line = code.co_firstlineno
    for statement in module.body if module else ():
        if not _first_line(statement) <= line <= (statement.end_lineno or line):
            continue
        found = [node for node in ast.walk(statement) if _defines(node, code)]
        assert module is not None
        # Python compiles `np.sum(x)` differently where it sees `import np`. In a notebook it never does.
        for imports in (_imports(module), []):
            context = ast.Module([*imports, statement], [])
            if len(found) == 1 and compiled_in(context, code) == code:
                return Definition(context, found[0])  # type: ignore[arg-type]
    return None


def compiled_in(module: ast.Module, like: CodeType) -> CodeType | None:
    """The code in `module` of the function that has the name and the first line of `like`."""
    flags = like.co_flags & __future__.annotations.compiler_flag
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the user has seen them
        try:
            whole = compile(module, like.co_filename, "exec", flags, dont_inherit=True)
        except (SyntaxError, RecursionError):
            return None
    wanted = like.co_qualname, like.co_firstlineno
    return next((code for code in _nested(whole) if (code.co_qualname, code.co_firstlineno) == wanted), None)


@lru_cache(16)
def _parsed(text: str) -> ast.Module | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError):
            return None


def _imports(node: ast.AST) -> list[ast.stmt]:
    """The import statements of a module's own scope."""
    found: list[ast.stmt] = []
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            found += [child] if getattr(child, "module", None) != "__future__" else []
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr):
            found += _imports(child)
    return found


def _first_line(node: ast.stmt | ast.Lambda) -> int:
    return min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", ()))])


def _defines(node: ast.AST, code: CodeType) -> bool:
    if not isinstance(node, ast.FunctionDef | ast.Lambda):
        return False
    return getattr(node, "name", "<lambda>") == code.co_name and _first_line(node) == code.co_firstlineno


def _nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested(constant)
