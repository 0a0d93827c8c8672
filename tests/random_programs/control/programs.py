"""A program as a tree of lines, its arguments, and the smaller programs that it contains."""

import hashlib
import linecache
import math
from typing import NamedTuple

import numpy as np

ARGUMENTS = "x, y, m, q, order, starts, whole, n, s"


class Block(NamedTuple):
    """`head` holds the lines up to the body, and any that must stay with them, such as a loop's fuel."""

    head: str
    body: tuple
    otherwise: tuple = ()


class Program(NamedTuple):
    length: int
    rows: int
    real: str
    integer: str
    opening: tuple
    statements: tuple
    results: tuple

    @property
    def source(self):
        closing = f"return ({''.join(f'{name}, ' for name in self.results)})"
        lines = "\n".join(_lines((*self.opening, *self.statements, "return RESULTS"), "    "))
        return f"{_HELPERS}\ndef program({ARGUMENTS}):\n{lines.replace('return RESULTS', closing)}\n"

    def function(self):
        """Its text is kept where a notebook keeps a cell's, since loops are read from the source."""
        source = self.source
        name = f"<program {hashlib.sha256(source.encode()).hexdigest()[:12]}>"
        linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
        names = {"np": np, "math": math}
        exec(compile(source, name, "exec"), names)
        return names["program"]

    def make_arguments(self, seed):
        """Any seed gives the same shapes, layouts and numbers, and other contents of the arrays."""
        rng, length = np.random.default_rng(seed), self.length
        x, y = rng.normal(0, 2, (2, length)).astype(self.real)
        m = rng.normal(0, 2, (self.rows, length)).astype(self.real)
        return (
            x.copy(),
            y.repeat(2)[::2] if length % 3 == 0 else y.copy(),
            np.asfortranarray(m) if length % 4 == 1 else m,
            rng.integers(0, 100, length).astype(self.integer),
            rng.integers(0, length, length),
            np.sort(rng.integers(0, length + 1, length + 1)),
            rng.integers(-8, 9, length).astype(self.real),
            length - length % 3,
            0.75,
        )

    def smaller(self):
        for position in range(len(self.results)):
            yield self._replace(results=(*self.results[:position], *self.results[position + 1 :]))
        for statements in _smaller(self.statements):
            yield self._replace(statements=statements)
        for opening in _smaller(self.opening):
            yield self._replace(opening=opening)

    def __str__(self):
        return f"# {self.rows} rows of {self.length}, {self.real} and {self.integer}\n{self.source}"


_HELPERS = """
def limited(value, limit):
    if value > limit:
        return limit
    return -limit if value < -limit else value

def first_above(values, limit):
    for position, value in enumerate(values):
        if value > limit:
            return position
    return -1

def bits_set(number):
    count = 0
    while number:
        number &= number - 1
        count += 1
    return count
"""


def _lines(statements, indent):
    for statement in statements or ("pass",):
        text = statement.head if isinstance(statement, Block) else statement
        yield from (indent + line for line in text.split("\n"))
        if isinstance(statement, Block):
            yield from _lines(statement.body, indent + "    ")
            if statement.otherwise:
                yield f"{indent}else:"
                yield from _lines(statement.otherwise, indent + "    ")


def _smaller(statements):
    for position, statement in reversed(list(enumerate(statements))):
        before, after = statements[:position], statements[position + 1 :]
        yield (*before, *after)
        if isinstance(statement, Block):
            for part in ("body", "otherwise"):
                yield (*before, *getattr(statement, part), *after)
                for inner in _smaller(getattr(statement, part)):
                    yield (*before, statement._replace(**{part: inner}), *after)
