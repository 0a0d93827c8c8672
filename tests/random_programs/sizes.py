"""Random programs that fit any size, called with one size after another.

The long run is `python -m tests.random_programs.sizes FIRST STOP`. Values are small whole numbers, so every
order of adding is exact and results must have NumPy's bits.
"""

import hashlib
import linecache
import random
import sys
import warnings
from collections import Counter

import numpy as np

import workbench as wb

#: The axes of each argument. `n` and `m` change from call to call.
ARGUMENTS = {"a": "nm", "b": "nm", "u": "n", "v": "m", "p": "n3"}

#: The axes of the operands, those of the result, and the text. Any axis stands for `i`, `j` and `k`.
FORMS = [
    *(
        ("ij ij", "ij", text)
        for text in ("{0} + {1}", "np.where({0} > {1}, {0}, -1)", "np.maximum({0}, {1})")
    ),
    *(("i i", "i", text) for text in ("{0} - {1}", "{0} * {1}", "np.append({0}[1:], {1}[:1])")),
    ("ij j", "ij", "{0} * {1}"),
    ("ij i", "ij", "{0} - {1}[:, None]"),
    ("i j", "ij", "np.outer({0}, {1})"),
    ("ij j", "i", "{0} @ {1}"),
    ("i ij", "j", "{0} @ {1}"),
    ("ij ik", "jk", "{0}.T @ {1}"),
    ("ij ij", "i", "np.einsum('ij,ij->i', {0}, {1})"),
    ("ij", "ji", "{0}.T.copy()"),
    *(("ij", "j", text) for text in ("{0}.sum(0)", "{0}.max(axis=0)", "{0}[-1] + 1", "{0}.argmin(0) * 1.0")),
    *(("ij", "i", text) for text in ("{0}.sum(1)", "{0}[:, 2] * 2", "({0} > 0).any(1) * 1.0")),
    *(
        ("ij", "ij", text)
        for text in ("{0}.cumsum(0)", "{0}[::-1] + 0", "np.roll({0}, 2, 1)", "np.tril({0})")
    ),
    ("ij", "ij", "{0} - {0}.min(1, keepdims=True)"),
    ("ij", "ij", "{0} + np.round({0}.mean() * {0}.size)"),
    ("ij", "ij", "smoothed({0})"),
    ("ij", "ij", "np.concatenate([{0}[2:], {0}[:2]])"),
    ("i", "i", "{0} + np.arange(len({0}))"),
    ("i", "i", "{0} + {0}[{0} > 0].sum()"),
    ("i", "i", "{0} * 2 if {0}.shape[0] % 2 else {0} - 1"),
    ("i", "i", "{0} + np.diff({0})[::2].sum()"),
    ("i", "i", "{0} - {0}[len({0}) // 2]"),
    ("ij i", "j", "np.trapezoid({0}, {1}, axis=0) * 2"),
    ("ij", "i", "np.take_along_axis({0}, {0}.argmax(1)[:, None] // 2, 1)[:, 0]"),
    ("i", "i", "np.sort({0})"),
    ("i", "i", "filtered({0})"),
    ("i", "i", "collected({0})"),
    ("ij", "ij", "swept({0})"),
    ("ij", "ij", "stepped({0})"),
    ("ij", "i", "triangular({0})"),
    ("ij", "ij", "{0}.reshape(-1)[::-1].reshape({0}.shape) * 1"),
    ("ij", "ji", "{0}.reshape({0}.shape[::-1]) + 1"),
    ("ij", "ij", "np.pad({0}, 1, mode='edge')[2:, :-2]"),
    ("ij", "ij", "np.pad({0}, ((2, 0), (0, 1)))[:-2, 1:]"),
    ("i", "i", "np.convolve({0}, [1, 2, 1], 'same')"),
    ("i", "i", "np.repeat({0}, 2)[1::2] + np.tile({0}, 2)[1 : len({0}) + 1]"),
    ("ij", "ij", "np.stack([{0}, -{0}], -1).max(-1)"),
    ("ij jk", "ik", "{0} @ {1}"),
    ("ij kj", "ik", "{0} @ {1}.T"),
    ("i", "ii", "np.diag({0}) + np.eye(len({0}))"),
    ("ij", "ij", "{0}[np.arange(len({0})) * 3 % len({0})]"),
]

_HELPERS = """
def smoothed(x):
    result = np.zeros_like(x)
    result[1:-1] = x[2:] - x[:-2]
    return result

def filtered(x):
    result, level = np.empty(x.shape, x.dtype), x.dtype.type(0)
    for i in range(len(x)):
        level = max(level - 1, x[i])
        result[i] = level
    return result

def collected(x):
    levels, level = [], x.dtype.type(0)
    for value in x:
        level = min(level + value, level * 0 + 5)
        levels.append(level)
    return np.array(levels, x.dtype)

def swept(x):
    x = x.copy()
    for i in range(1, x.shape[0]):
        x[i, 1:] = np.minimum(x[i - 1, :-1], x[i, 1:])
    return x

def stepped(x):
    x = x.copy()
    for _ in range(50):
        x[1:-1] = np.maximum(x[2:], x[:-2]) - 1
    return x

def triangular(x):
    return np.array([x[: i + 1, -1].sum() for i in range(len(x))], x.dtype)
"""


def generate(rng):
    variables, lines = dict(ARGUMENTS), []
    while len(lines) < 4:
        patterns, axes, text = rng.choice(FORMS)
        operands = [rng.choice(list(variables)[rng.choice([0, -2]) :]) for _ in patterns.split()]
        given = [variables[name] for name in operands]
        binding = str.maketrans(dict(zip(patterns.replace(" ", ""), "".join(given), strict=False)))
        if patterns.translate(binding).split() == given:
            variables[name := f"t{len(lines)}"] = axes.translate(binding)
            lines.append(f"{name} = np.clip({text.format(*operands)}, -9, 9)")
    lines.append("return t1, t2, t3, " + rng.choice(["", "", "u[u > 0]", "np.flatnonzero(v)"]))
    return "\n    ".join([f"{_HELPERS}\ndef program({', '.join(ARGUMENTS)}):", *lines]) + "\n"


def compiled(source):
    name = f"<program {hashlib.sha256(source.encode()).hexdigest()[:12]}>"
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    exec(compile(source, name, "exec"), names := {"np": np})
    return names["program"]


def sizes(rng):
    """Most lie in one range, its ends among them. The last may be tiny."""
    low, high = rng.choice([(5, 32), (33, 256), (33, 256), (257, 400)])
    widths = rng.choice([(7,), (5, 9, 16), (17, 33)])
    lengths = [*rng.sample(range(low + 1, high), 7), low, high]
    return [(n, rng.choice(widths)) for n in lengths] + [(rng.randint(0, 5), widths[0])]


def outcome(function, arguments):
    try:
        return function(*arguments)
    except (IndexError, ValueError) as error:
        return type(error)


def check(seed):
    """Even seeds share sizes from the first call, and odd ones once they change."""
    rng, values = random.Random(seed), np.random.default_rng(seed)
    source = generate(rng)
    program, dtype = compiled(source), rng.choice([np.float32, np.float64])
    arrange = rng.choice([np.asarray, np.asarray, np.asfortranarray, lambda x: x.repeat(2, -1)[..., ::2]])
    fused = wb.fuse(program, threads=3, dynamic=None if seed % 2 else True)
    calls = sizes(rng)
    for n, m in calls:
        shapes = ([{"n": n, "m": m, "3": 3}[axis] for axis in axes] for axes in ARGUMENTS.values())
        arguments = [arrange(values.integers(-4, 5, shape).astype(dtype)) for shape in shapes]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", RuntimeWarning)  # the mean of nothing
            ours, theirs = outcome(fused, arguments), outcome(program, arguments)
        context = f"seed {seed}, n = {n}, m = {m}:\n{source}"
        if isinstance(ours, type) or isinstance(theirs, type):
            assert ours is theirs, context
            continue
        for got, expected in zip(ours, theirs, strict=True):
            np.testing.assert_array_equal(got, expected, context, strict=True)
    return Counter(calls=len(calls), traces=fused._specializations.traces)


if __name__ == "__main__":
    print(dict(sum(map(check, range(*map(int, sys.argv[1:]))), Counter())))
