"""What the long run does with `--control`."""

import os
import random
import tempfile
import traceback
from collections import Counter
from contextlib import contextmanager
from unittest import mock

from tests.random_programs.control.checking import check
from tests.random_programs.control.generator import generate
from workbench.runtime import toolchain


@contextmanager
def _compiling_with(flags):
    """The kernels go to a cache of their own, since no one will call them again."""
    all_flags = [*toolchain.kernel_flags(), *flags]
    with (
        tempfile.TemporaryDirectory() as cache,
        mock.patch.dict(os.environ, WORKBENCH_CACHE=cache),
        mock.patch.object(toolchain, "kernel_flags", lambda: all_flags),
    ):
        yield


def run_batch(seeds, flags):
    failures, calls = {}, Counter()
    with _compiling_with(flags):
        for seed in seeds:
            try:
                calls += check(generate(random.Random(seed)), seed)
            except Exception as error:
                failures[seed] = repr(error)
    return {"calls": calls, "failures": failures}


def shrink(seed, flags):
    def failure(program):
        try:
            check(program, seed)
        except Exception as error:
            return error
        return None

    def fails_alike(program):
        error = failure(program)
        return type(error) is type(original) and (is_mismatch or str(error)[:25] == str(original)[:25])

    program = generate(random.Random(seed))
    with _compiling_with(flags):
        if not (original := failure(program)):
            print(f"Seed {seed} passes.")
            return 0
        is_mismatch = isinstance(original, AssertionError)
        while smaller := next(filter(fails_alike, program.smaller()), None):
            program = smaller
        print(program, *traceback.format_exception(failure(program), limit=-3), sep="")
    if seed % 2:
        print("The recipe is random.")
    return 1
