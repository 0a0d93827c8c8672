"""Random programs with effects and opaque calls at random places, compiled in parts.

The long run is `python -m tests.random_programs.effects FIRST STOP`. Values are small whole numbers, so
results must have NumPy's bits. Every part is taken to pay, however small.
"""

import contextlib
import io
import random
import sys
import traceback
import warnings
from collections import Counter
from unittest import mock

import numpy as np

import workbench as wb
from tests.random_programs.sizes import compiled
from workbench import compiler

_PRELUDE = """
import contextlib
import scipy.ndimage

LOG, SCALE = [], 1

class State:
    def __init__(self, u):
        self.u, self.count, self.items = u, 0, []

    def step(self, x):
        self.u = (self.u + x * 2) % 7
        self.count += 1
        return self.u - 1

def note(x):
    LOG.append(np.array(x))
    return x

def poke(x):
    global SCALE
    SCALE = SCALE % 3 + 1
    x[0] = (x[0] + 1) % 5
    return x[0] + SCALE

def halves(x):
    for part in (x * 2 + 1, x - 1):
        yield part % 4

def program(a, b, state, rng, where):
    global SCALE
    c, k, seen = a * 2, 1, []
    def shifted(x):
        return x + c * k
"""

ARRAYS = ["a", "b", "c", "state.u"]
EXPRESSIONS = [
    *(
        "({e} + {e})",
        "({e} - {e} * 2)",
        "({e} * {n} % 7)",
        "np.maximum({e}, {e})",
        "np.roll({e}, 1)",
        "{e}[::-1]",
    ),
    *(
        "np.where({e} > 1, {e}, {n})",
        "({n} + {e})",
        "{e}[where]",
        "({e} if {t} else {e})",
        "np.cumsum({e} % 2)",
    ),
    *("note({e})", "state.step({e})", "shifted({e})", "rng.integers(0, 3, 8)", "rng.permutation({e})"),
    *("scipy.ndimage.maximum_filter({e} + 0, 3)", "sum(note(x) * 2 for x in halves({e}))"),
    "np.add(*[note({e}) + i for i in range(2)])",
]
NUMBERS = [
    "k",
    "SCALE",
    "state.count",
    "len(seen)",
    "poke({v})",
    "{e}.max()",
    "len(np.unique({e}))",
    "{v}[0]",
    "2",
]
TESTS = ["{e}.sum() % 2 == 0", "k % 2", "rng.random() < 0.5", "({t} and {n} > 1)", "not {t}", "1 < {n} < 4"]
STATEMENTS = [
    *(
        "{v} = {e} % 5",
        "{v} = {e}",
        "{v} += {e} % 3",
        "{v}[2:] = {e}[:-2]",
        "{v}[1:] += {e}[1:] % 2",
        "{v}[0] += {n}",
    ),
    *(
        "{v}[where] = {e} % 3",
        "{v}, {v} = {e} % 9, {v}",
        "{v}[{e} > 2] = {n} % 4",
        "d = {e} + 1",
        "c = d % 6",
    ),
    *(
        "k = int({n}) % 4",
        "k += 1",
        "SCALE = k % 2 + 1",
        "state.count += {n} % 2",
        "for i in range(40): state.step({v})",
        "for i in range(k): state.u = ({v} + state.u + state.count) % 5; state.count += 1",
        "while state.count % 7 and {v}[0] < 9: state.count += 1; state.best = {v}.max()",
        "state.items.append({e} * 2)",
    ),
    *(
        "seen.append({e}.sum())",
        "print({e}.min(), k)",
        "print(f'{{{n}}}')",
        "note({e})",
        "view = a[1:3]",
        "view += 1",
    ),
    *("assert {t} or {t}, 'no'", "a[0] = b[int({n}) % 9]", "raise KeyError(k)", "return {e}, k", "del d"),
]
BLOCKS = [
    *("if {t}:", "if {t}:|else:", "if {t}:|elif {t}:", "for i in range(3):", "for i in range(9):|else:"),
    *(
        "for d in halves({e}):",
        "while min(len(LOG.append(0) or LOG), 200) % 4 and {t}:",
        "with contextlib.suppress(IndexError):",
    ),
    *("try:|except (IndexError, KeyError, NameError):", "try:|finally:"),
]


class _Filling(dict):
    def __init__(self, rng, depth):
        self.rng, self.depth = rng, depth

    def __missing__(self, kind):
        choices = {"e": EXPRESSIONS, "n": NUMBERS, "t": TESTS, "v": ARRAYS}[kind]
        if self.depth <= 0 or (kind == "e" and self.rng.random() < 0.3):
            choices = {"n": NUMBERS[:5], "t": TESTS[1:3]}.get(kind, ARRAYS)
        return _filled(self.rng.choice(choices), self.rng, self.depth - 1)


def _filled(text, rng, depth=2):
    return text.format_map(_Filling(rng, depth))


def _block(rng, depth, count, in_loop=False):
    lines = []
    for _ in range(count):
        if depth and rng.random() < 0.25:
            for number, head in enumerate(rng.choice(BLOCKS).split("|")):
                inner = _block(
                    rng, depth - 1, rng.randint(1, 3), in_loop or (not number and head[:3] in ("for", "whi"))
                )
                lines += [_filled(head, rng), *(f"    {line}" for line in inner)]
        else:
            statement = rng.choice([*STATEMENTS, *["break", "continue"] * in_loop])
            is_final = statement.startswith(
                ("raise", "return", "break", "continue", "del", "view +", "c = d")
            )
            lines.append(_filled("if {t} and {t}: " * is_final + statement, rng))
    return lines


def generate(rng):
    lines = [*_block(rng, 2, rng.randint(3, 8)), "return a * 2 + b, c, k, seen"]
    return _PRELUDE + "".join(f"    {line}\n" for line in lines)


def _observed(function, names, state, seed):
    """All that a caller can see of one call."""
    rng = np.random.default_rng(seed)
    a, b, where = rng.integers(0, 5, 8), rng.integers(0, 5, 8), rng.permutation(8 + (seed == 2))[:8]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            result = function(a, b, state, rng, where)
        except (IndexError, KeyError, NameError, AssertionError) as error:
            lines = [
                each.lineno for each in traceback.extract_tb(error.__traceback__) if each.name == "program"
            ]
            result = NameError if isinstance(error, NameError) else (type(error), str(error)), lines[-1:]
    return repr((result, a, b, vars(state), rng.random(), names["LOG"], names["SCALE"], output.getvalue()))


def check(seed):
    source = generate(random.Random(seed))
    eager, fused = compiled(source), wb.fuse(compiled(source), threads=1)
    sides = [
        (f, names, names["State"](np.arange(8)))
        for f, names in ((eager, eager.__globals__), (fused, fused.__wrapped__.__globals__))
    ]
    with mock.patch.object(compiler, "estimated_seconds", lambda *_: (1.0, 0.0)), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*(runs eagerly|has been traced)")
        for call in range(4):
            expected, got = (_observed(*side, call) for side in sides)
            if not fused._specializations.program.divisions and "Error" in expected:
                # A program that compiles whole has its own message, and may stop between two writes.
                assert got.partition(",")[0] == expected.partition(",")[0]
                break
            assert got == expected, f"seed {seed}, call {call}:\n{source[len(_PRELUDE) :]}\n{got}\n{expected}"
    sites = [site for division in fused._specializations.program.divisions for site in division.sites]
    return Counter(programs=1, parts=sum(part.has_compiled for site in sites for part in site.parts.values()))


if __name__ == "__main__":
    print(dict(sum(map(check, range(*map(int, sys.argv[1:]))), Counter())))
