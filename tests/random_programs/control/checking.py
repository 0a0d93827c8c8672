"""Calls a program through `wb.fuse`, as a user would, and holds it to eager NumPy's bits and errors."""

import random
import warnings
from collections import Counter

import numpy as np

import workbench as wb
from tests.random_programs.checking import POLICIES, Mismatch
from workbench.compiler import Options, plan_graph
from workbench.frontends.tracing.tracer import STALE_ALIAS
from workbench.fused import trace_call

#: How many sets of arguments each program is called with.
_CALLS = 3

#: Such a program runs eagerly.
_STATED_LIMITS = (
    "tracing raised IndexError",  # a line that fails whenever it runs
    "tracing raised ValueError",
    "a run-time length of 1 meets another length",
    "NumPy assigns these overlapping arrays element by element",
    STALE_ALIAS,
)


def check(program, seed):
    """Even seeds get the default plan, and odd ones a random recipe. Returns how the calls ended."""
    try:
        return _check(program, seed)
    except wb.TraceError as error:
        if not str(error).startswith(_STATED_LIMITS):
            raise
        return Counter({"refused": _CALLS})


def _check(program, seed):
    function, endings = program.function(), Counter()
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore", RuntimeWarning)
        expected = [_outcome(function, program.make_arguments(number)) for number in range(_CALLS)]
        if all(isinstance(outcome, Exception) for outcome in expected):
            options = {}  # it may raise while it is traced, and then has no plan to change
        else:
            options = _random_options(function, program, random.Random(seed)) if seed % 2 else {}
        fused = wb.fuse(function, fallback="error", threads=3, **options)
        for number, theirs in enumerate(expected):
            _compare(_outcome(fused, program.make_arguments(number)), theirs, program)
            endings["raised" if isinstance(theirs, Exception) else "returned"] += 1
    return endings


def _random_options(function, program, rng):
    policy, recipe = rng.choice(POLICIES), wb.Recipe()

    graph = trace_call(wb.fuse(function), program.make_arguments(0)).graph

    def decisions(recipe):
        return plan_graph(graph, Options(recipe=recipe, cost_policy=policy)).settings

    settings = decisions(recipe)
    for _ in range(rng.randint(1, 2)):
        keys = [key for key, setting in settings.items() if setting.alternatives]
        # Each option is as likely as any other, or those of loops would seldom change.
        counts = Counter(key.option for key in keys)
        chosen = rng.choices(keys, [1 / counts[key.option] for key in keys], k=3) if keys else []
        changed = recipe.updated({key: rng.choice(settings[key].alternatives) for key in chosen})
        while changed != recipe:
            try:
                settings, recipe = decisions(changed), changed
            except wb.RecipeError as error:
                assert any(key in changed for key in error.keys), error
                changed = changed.updated(dict.fromkeys(error.keys))
    return {"recipe": recipe, "cost_policy": policy}


def _outcome(function, arguments):
    try:
        return (*function(*arguments), *arguments)
    except (IndexError, ValueError, ArithmeticError, AssertionError) as error:
        if isinstance(error, wb.WorkbenchError):
            raise
        return error


def _compare(ours, theirs, program):
    if isinstance(ours, Exception) or isinstance(theirs, Exception):
        if type(ours) is not type(theirs):
            raise Mismatch(f"it gives {ours!r:.200}, where NumPy gives {theirs!r:.200}")
        return
    names = (*program.results, *(f"argument {position}" for position in range(len(ours))))
    for name, got, expected in zip(names, ours, theirs, strict=False):
        if type(got) is not type(expected) or np.result_type(got) != np.result_type(expected):
            raise Mismatch(f"{name} is {got!r:.100}, where NumPy gives {expected!r:.100}")
        if not np.array_equal(got, expected, equal_nan=True):
            raise Mismatch(f"{name} is {got!r:.300}, where NumPy gives {expected!r:.300}")
