"""Checks a sweep's workloads before any point runs.

No cell is executed. The notebook's code shows which parameters name workloads: those that it passes to
`resolve` or `select`. A parameter that is merely called `workload` or `scale` is left alone.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from workbench.errors import WorkbenchError
from workbench.evidence.batch.grid import Grid
from workbench.evidence.workloads import lookup
from workbench.evidence.workloads.workload import Workload, check_draw

_Finder = Callable[[Any], list[Workload]]

#: The module that notebooks import from, and the one that copies of the first release's do.
_HOMES = ("workbench.notebook", "workbench.workloads")
_RESOLVE = [f"{home}.resolve" for home in _HOMES]
_FINDERS: dict[str, _Finder] = {
    **dict.fromkeys(_RESOLVE, lambda name: [lookup.resolve(name)]),
    **{f"{home}.select": lookup.select for home in _HOMES},
}


def check_workloads(grid: Grid, runs_elsewhere: bool) -> None:
    """Refuse an unknown workload, a seed or scale out of range, and a swept scale that would be ignored.

    A user's file is imported to check it. Elsewhere there may be files and libraries that this machine lacks.
    """
    code = _Code(grid.experiment.code)
    settings = [name for name in ("seed", "scale") if code.is_set_once(name) and code.is_passed_to_us(name)]
    for point in grid.points:
        check_draw(**{name: point[name] for name in settings if isinstance(point.get(name), int | float)})
    sweeps_scale = "scale" in settings and len(grid.axes.get("scale", ())) > 1
    for parameter, find in code.lookups():
        if parameter not in grid.experiment.defaults or not code.is_set_once(parameter):
            continue
        for text, value in {str(point[parameter]): point[parameter] for point in grid.points}.items():
            try:
                workloads = find(value)
            except WorkbenchError:
                if runs_elsewhere and ":" in text:
                    continue
                raise
            for workload in workloads:
                if sweeps_scale and not workload.takes_scale:
                    raise WorkbenchError(workload.scale_warning)


class _Code:
    """What a notebook's syntax says about its parameters."""

    def __init__(self, cells: tuple[str, ...]) -> None:
        self._nodes: list[ast.AST] = []
        for source in cells:
            with suppress(SyntaxError):  # a cell with IPython's magics
                self._nodes += ast.walk(ast.parse(source))
        self._imports = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in self._nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }

    def is_set_once(self, name: str) -> bool:
        stored = [
            node.id for node in self._nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Store
        ]
        return stored.count(name) == 1

    def is_passed_to_us(self, name: str) -> bool:
        """Whether it is an argument of a workload's `inputs`, or of a function imported from this package."""
        return any(
            name in map(ast.unparse, (*node.args, *(keyword.value for keyword in node.keywords)))
            for node in self._nodes
            if isinstance(node, ast.Call)
            and (
                (callee := self._full_name(node.func)).startswith("workbench.") or callee.endswith(".inputs")
            )
        )

    def lookups(self) -> Iterator[tuple[str, _Finder]]:
        """Each `x` in `resolve(x)`, `select(x)` or `[resolve(name) for name in x]`, and how to look it up."""
        for node in self._nodes:
            match node:
                case ast.Call(function, [ast.Name(variable)]) if self._full_name(function) in _FINDERS:
                    yield variable, _FINDERS[self._full_name(function)]
                case ast.ListComp(
                    ast.Call(function, [ast.Name(item)]),
                    [ast.comprehension(ast.Name(target), ast.Name(variable), [])],
                ) if self._full_name(function) in _RESOLVE and item == target:
                    yield variable, lambda names: list(map(lookup.resolve, names))

    def _full_name(self, function: ast.expr) -> str:
        first, dot, rest = ast.unparse(function).partition(".")
        return self._imports.get(first, first) + dot + rest
