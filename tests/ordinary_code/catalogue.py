"""Programs in the style of existing scientific code, each with a way to make arguments of any size."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np


class Program(NamedTuple):
    function: Callable
    make: Callable
    realistic_size: int
    host_calls: bool

    def arguments(self, size):
        """The same each time. `make` takes the size and a maker of arrays that are uniform on [0, 1)."""
        generator = np.random.default_rng(0)
        return self.make(size, lambda *shape, dtype=np.float64: generator.random(shape, dtype))


PROGRAMS = {}


def program(realistic_size, make, *, host_calls=False):
    def register(function):
        PROGRAMS[function.__name__] = Program(function, make, realistic_size, host_calls)
        return function

    return register
