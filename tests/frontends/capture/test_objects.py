"""Stand-ins behave like what they stand for, and results come back as the real types."""

import abc
import argparse
import collections.abc
import contextlib
import copy
import dataclasses
import functools
import numbers
import operator
import sys
import types
import typing

import numpy as np
import numpy.typing as npt
import pytest

import workbench as wb


class Pair(typing.NamedTuple):
    first: object
    second: object = 2.0

    def product(self):
        return self.first * self.second


@dataclasses.dataclass(frozen=True, slots=True)
class Frozen:
    u: object
    dt: float = 0.5
    tags: list = dataclasses.field(default_factory=list)


class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self, x): ...


class Square(Shape):
    def area(self, x):
        return x * x

    def __len__(self):
        return 2

    def __getitem__(self, position):
        return (2.0, 3.0)[position]

    def __rmul__(self, other):
        return other


class Attributes(dict):
    __getattr__ = dict.__getitem__


class Mistake(Exception):
    pass


SQUARE = Square()
OPTIONS = argparse.Namespace(rate=0.5)
EITHER = Square | Pair


@contextlib.contextmanager
def nothing():
    yield 2.0


def with_context(x):
    with nothing() as factor:
        return x * factor


def with_exception(x):
    try:
        raise Mistake(2.0)
    except Mistake as error:
        return x * error.args[0]


def with_match(x):
    match Pair(x), SQUARE, {"k": 1}:
        case Pair(first, second), Square(), {"k": 1}:
            return first * second


def with_annotations(x):
    def inner(
        a: np.ndarray, b: typing.Sequence[int] | None = None, c: float | None = None
    ) -> tuple[int, ...]:
        return a * a

    return inner(x)


def recursive(x, depth=3):
    return recursive(x, depth - 1) if depth else x * x


def inspections(item):
    kinds = np.ndarray, float, int, tuple, dict, Pair, Shape, type, numbers.Real, typing.Sequence, EITHER
    return (
        [
            isinstance(item, kind)
            for kind in (*kinds, collections.abc.Callable, types.ModuleType, np.floating)
        ],
        [type(item) is kind for kind in kinds],
        [hasattr(item, name) for name in ("shape", "area", "first")],
        type(item),
        type(item).__name__,
        callable(item),
        item is None,
    )


@pytest.mark.parametrize(
    "item",
    [np.ones(4), 1.5, np.float32(1), 3, None, "s", (1,), {"a": 1}, Pair(1), SQUARE, Square, recursive, np],
    ids=lambda item: type(item).__name__,
)
def test_inspection(compiled, item):
    compiled(inspections)(item)


@pytest.mark.parametrize(
    "function",
    [
        with_context,
        with_exception,
        with_match,
        with_annotations,
        recursive,
        lambda x: (SQUARE.area(x), len(SQUARE), list(SQUARE), 3 * SQUARE, bool(SQUARE)),
        lambda x: Pair(x)._replace(second=3.0).product(),
        lambda x: functools.reduce(operator.mul, [x, x]),
        lambda x: functools.partial(np.multiply, x)(x),
        lambda x: copy.deepcopy({"u": x})["u"] * x,
        lambda x: x * sys.float_info.epsilon,
        lambda x: x * np.finfo(x.dtype).eps,
        lambda x: {"a": [x * x, (None, "text", 3)], 2: Pair(x, x.dtype), "k": np.float32},
        lambda x: collections.OrderedDict(a=x * x),
        lambda x: (x * x).sum(),
        lambda x: (x.dtype == np.float64, x.dtype == float, x.dtype.type == np.float64),
        lambda x: x * OPTIONS.rate,
        lambda x: (x, npt.NDArray[np.float64] is None),
        lambda x: None,
        lambda x: (),
    ],
)
def test_ordinary_python(compiled, function, x):
    compiled(function)(x)


def test_named_tuples_and_attribute_dictionaries_as_arguments(compiled, traces, x):
    f = compiled(lambda pair, config: Pair(pair.product(), config.name))
    f(Pair(x), Attributes(name="a"))
    f(Pair(x + 1, 3.0), Attributes(name="a"))
    assert len(traces) == 1
    f(Pair(x), Attributes(name="b"))


def test_dataclasses_in_and_out(same, x):
    step = wb.fuse(lambda state: dataclasses.replace(state, u=state.u * state.dt), fallback="error")
    state = start = Frozen(x)
    for _ in range(2):
        state = step(state)
    same(dataclasses.astuple(state), (x * 0.25, 0.5, []))
    assert type(state) is Frozen
    assert state.tags is start.tags
    make = wb.fuse(lambda x: Frozen(x), fallback="error")
    assert make(x).u is x
    assert make(x).tags is not make(x).tags


def test_results_keep_their_identities(x):
    def function(x, options):
        y = x * x
        shared = [y]
        return x, options, y, shared, shared, np.hanning(3)

    fused = wb.fuse(function, fallback="error")
    for options in ({"a": 1}, {"a": 1}):
        same_x, same_options, y, first, second, window = fused(x, options)
        assert same_x is x
        assert same_options is options
        assert first is second
        assert first[0] is y
        assert window[1] == 1
        window[1] = 5


def test_every_kind_of_callable(compiled, x):
    source = {}
    exec("def square(x): return x * x", source)
    for function in (source["square"], SQUARE.area, functools.partial(Square.area, SQUARE), np.square):
        compiled(function)(x)


def test_a_very_long_argument_list(compiled):
    columns = [np.full(2, float(n)) for n in range(1100)]
    f = compiled(lambda *columns: (columns[0] + columns[-1], columns[5] is columns[900]))
    f(*columns)
    columns[900] = columns[5]
    f(*columns)
