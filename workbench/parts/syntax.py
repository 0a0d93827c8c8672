"""A function's syntax tree, in a form whose statements can be moved into other functions."""

from __future__ import annotations

import ast
import copy
import inspect
import itertools
import os
import re
import sysconfig
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

from workbench.frontends.control.expressions import INTROSPECTING
from workbench.frontends.control.source import definition_of
from workbench.parts.names import SCOPES, assigned, captured, declared, parameters_of

#: Libraries' ways to look at their caller's variables, as in `frame.query("x > @limit")`.
_LOOKING_AT_CALLER = {"query", "eval", "evaluate", "_getframe", "currentframe", "f_locals"}

#: After these, NumPy's warnings may be exceptions, which kernels would not raise.
_CHANGING_ERRORS = {"seterr", "seterrcall"}

_INSTALLED = sysconfig.get_path("stdlib") + os.sep, "<frozen "

Node = TypeVar("Node", bound=ast.AST)


def is_installed(path: str | None) -> bool:
    """Whether a file belongs to Python or to an installed package. A built-in module has none."""
    return path is None or path.startswith(_INSTALLED) or "-packages" + os.sep in path


def placed(node: Node, like: ast.AST) -> Node:
    """New syntax takes the place of the user's, for tracebacks and reports."""
    return ast.fix_missing_locations(ast.copy_location(node, like))


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def assignment(name: str, value: ast.expr, like: ast.AST) -> ast.Assign:
    return placed(ast.Assign([ast.Name(name, ast.Store())], value), like)


class Syntax:
    """Its tree is a copy, which may be changed."""

    def __init__(self, function: FunctionType, tree: ast.FunctionDef | ast.Lambda) -> None:
        self.code, self.globals = function.__code__, function.__globals__
        tree, self.first_line = copy.deepcopy(tree), tree.lineno
        body = tree.body if isinstance(tree.body, list) else [placed(ast.Return(tree.body), tree.body)]
        self.arguments, parameters = tree.args, parameters_of(tree)
        for node in (node for each in (*body, *parameters) for node in _outside_classes(each)):
            _leave_class(node, self.code)
        # Each function that is made from it declares them anew.
        self.declared_global = declared(ast.Global, *body)
        self.assigns_outside = bool(declared(ast.Nonlocal, *body))
        self.body: list[ast.stmt] = [_WithoutDeclarations().visit(statement) for statement in body]
        if not isinstance(body[-1], ast.Return):
            end = ast.Return(None, lineno=tree.end_lineno or 0, col_offset=0, end_lineno=tree.end_lineno)
            self.body.append(end)
        own = assigned(*body) - self.declared_global
        self.variables = {*own, *(each.arg for each in parameters), *self.code.co_freevars}
        #: Those that other functions can see.
        self.shared = frozenset((captured(*body) & self.variables).union(self.code.co_freevars))
        self.temporaries: dict[str, str] = {}  # each with the user's text that it stands for

    @staticmethod
    def of(function: FunctionType) -> Syntax | None:
        """None if it has no source text, or must run as it is."""
        code = function.__code__
        is_asynchronous = code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR)
        if is_asynchronous or not (found := definition_of(code)):
            return None
        for node in ast.walk(found.function):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in INTROSPECTING:
                if node.func.id not in ("vars", "dir") or not node.args:  # type: ignore[attr-defined]
                    return None
            elif getattr(node, "attr", getattr(node, "id", None)) in _LOOKING_AT_CALLER | _CHANGING_ERRORS:
                return None
        return Syntax(function, found.function)

    def temporary(self, value: ast.expr) -> str:
        name = f"_step{len(self.temporaries) + 1}_"
        self.temporaries[name] = self.without_temporaries(ast.unparse(value))
        self.variables.add(name)
        return name

    def without_temporaries(self, text: str) -> str:
        return re.sub(r"\b_step\d+_\b", lambda found: self.temporaries.get(found[0], found[0]), text)

    def is_of_library(self, node: ast.expr) -> bool:
        """For a name such as `np.fft.fft`, which is taken to mean the same all through a statement."""
        return (module := self.module_of(node)) is not None and is_installed(
            getattr(module, "__file__", None)
        )

    def module_of(self, node: ast.expr) -> ModuleType | None:
        """The global at the root of a dotted name, if that is a module."""
        while isinstance(node, ast.Attribute):
            node = node.value
        found = (
            self.globals.get(node.id)
            if isinstance(node, ast.Name) and node.id not in self.variables
            else None
        )
        return found if isinstance(found, ModuleType) else None


class _WithoutDeclarations(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Global | ast.Nonlocal) or (
            isinstance(node, ast.AnnAssign) and not node.value
        ):
            return placed(ast.Pass(), node)
        if isinstance(node, ast.AnnAssign) and node.value:
            return placed(ast.Assign([node.target], node.value), node)
        return node if isinstance(node, SCOPES) else self.generic_visit(node)


def _outside_classes(node: ast.AST) -> list[ast.AST]:
    inner = () if isinstance(node, ast.ClassDef) else ast.iter_child_nodes(node)
    return [node, *itertools.chain.from_iterable(map(_outside_classes, inner))]


def _leave_class(node: ast.AST, code: CodeType) -> None:
    """Spells out what Python does for code in a class: private names, and the arguments of `super`."""
    scopes = code.co_qualname.split(".")
    owners = [name for name, following in itertools.pairwise(scopes) if "<locals>" not in (name, following)]
    for field in ("id", "attr", "arg") if owners and not isinstance(node, ast.keyword) else ():
        if (name := getattr(node, field, "")).startswith("__") and not name.endswith("__"):
            setattr(node, field, f"_{owners[-1].lstrip('_')}{name}")
    match node:
        case ast.Call(ast.Name("super"), []) if "__class__" in code.co_freevars and code.co_argcount:
            node.args = [placed(load(name), node) for name in ("__class__", code.co_varnames[0])]
