"""The gradients of random programs, against finite differences.

The long run is `python -m tests.random_programs.gradients FIRST STOP`. A program counts only if it is smooth
enough at its arguments for differences with two steps to agree.
"""

import copy
import random
import sys
import warnings
from collections import Counter

import numpy as np

import workbench as wb
from tests.gradients.checking import check as check_gradient
from tests.gradients.checking import is_float, slope
from tests.random_programs import generator
from tests.random_programs.control import generator as control_generator
from tests.random_programs.control.checking import _STATED_LIMITS
from tests.random_programs.programs import Array

_NARROW = ("float32", "float16", "float8", "f4", "f2", ".view(")


def drawn(seed):
    """Even seeds have loops and branches, and odd ones the wider range of operations."""
    rng = random.Random(seed)
    if seed % 2 == 0:
        program = control_generator.generate(rng)._replace(real="float64")
        arguments = program.make_arguments(seed)
    else:
        program = generator.generate(rng)
        floats = {
            name: given._replace(dtype="float64", contents="normal")
            for name, given in program.arguments.items()
            if isinstance(given, Array) and "float" in given.dtype
        }
        program = program._replace(arguments=program.arguments | floats)
        arguments = program.make_arguments()
    noise = np.random.default_rng(seed)  # keeps clear of ties
    return program, [
        each + noise.normal(0, 0.01, np.shape(each)) if is_float(each) else copy.copy(each)
        for each in arguments
    ]


def loss_of(function):
    def loss(*args):
        total = np.float64(0)
        for leaf in [*function(*args), *args]:
            leaf = np.asarray(leaf)
            if leaf.dtype == np.float64:
                total = total + np.sum(np.arctan(np.where(np.isfinite(leaf), leaf, 0)))
        return total

    return loss


def is_smooth(loss, arguments):
    rng = np.random.default_rng(5)
    for _ in range(2):
        directions = [rng.standard_normal(np.shape(each)) for each in arguments if is_float(each)]
        coarse, fine = (slope(loss, tuple(arguments), directions, step) for step in (1e-5, 1e-6))
        if not abs(coarse - fine) <= 1e-7 * (1 + abs(fine)):
            return False
    return True


def check(seed):
    program, arguments = drawn(seed)
    loss = loss_of(program.function())
    with warnings.catch_warnings(action="ignore"):
        try:
            is_fit = any(map(is_float, arguments)) and not any(word in program.source for word in _NARROW)
            is_fit = is_fit and is_smooth(loss, arguments)
            if "@" in program.source:  # a stated limit: a product spreads a NaN that the loss leaves out
                with np.errstate(divide="raise", invalid="raise"):
                    loss(*copy.deepcopy(arguments))
        except Exception:  # eager NumPy refuses it
            is_fit = False
        if not is_fit:
            return Counter(unfit=1)
        try:
            check_gradient(loss, *arguments, step=1e-6, recipe=_recipe(loss, arguments, seed))
        except wb.TraceError as error:
            if not ("has no gradient" in str(error) or str(error).startswith(_STATED_LIMITS)):
                raise
            return Counter(refused=1)
    return Counter(checked=1)


def _recipe(loss, arguments, seed):
    """For every other program with a loop, one history is cut into checkpoints."""
    if seed % 4:
        return None
    positions = tuple(at for at, each in enumerate(arguments) if is_float(each))
    keys = [
        key
        for key in wb.value_and_grad(loss, positions).explain(*arguments).recipe
        if key.endswith("/history")
    ]
    rng = random.Random(seed)
    return {rng.choice(keys): rng.choice(["checkpoints", "nested"])} if keys else None


if __name__ == "__main__":
    print(dict(sum(map(check, range(*map(int, sys.argv[1:]))), Counter())))
