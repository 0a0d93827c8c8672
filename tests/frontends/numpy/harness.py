"""Runs expressions eagerly and through a trace, and compares everything that a caller could observe."""

import builtins
import math
import re
import types
import warnings
from pathlib import Path

import ml_dtypes
import numpy as np
import scipy.fft
import scipy.linalg
import scipy.special

from workbench.frontends.numpy.substitutes import original, substitute
from workbench.frontends.tracing import Trace, Traced
from workbench.ir.interpreter import interpret
from workbench.ir.primitives import HostCall

MODULES = {"np": np, "math": math, "special": scipy.special, "linalg": scipy.linalg, "ml_dtypes": ml_dtypes}
MODULES["fft"] = scipy.fft


def arrays():
    """The arguments that the tables' expressions may name."""
    rng = np.random.default_rng(0)

    def normal(*shape):
        return rng.standard_normal(shape)

    return {
        "x": normal(4, 5),
        "y": normal(4, 5),
        "v": normal(5),
        "w": normal(4),
        "t": normal(3, 4, 5).astype(np.float32),
        "sq": normal(4, 4) + 4 * np.eye(4),
        "f": np.asfortranarray(normal(4, 5)),
        "g": normal(8, 11)[::-2, 1::2],
        "h": normal(4, 5).astype(np.float16),
        "bf": normal(4, 5).astype(ml_dtypes.bfloat16),
        "holes": np.array(
            [[1, np.nan, -3, np.inf], [np.nan, 2, 2, -0.0], [0.5, -np.inf, np.nan, 7]], np.float32
        ),
        "n": rng.integers(-9, 10, (4, 5)).astype(np.int32),
        "u": rng.integers(0, 256, (4, 5)).astype(np.uint8),
        "m": normal(4, 5) > 0,
        "rows": np.array([3, -1, 0, 1, 1]),
        "z": normal(4, 5) + 1j * normal(4, 5),
        "empty": normal(0, 3),
        "point": np.array(1.5),
        "dt": 0.25,
        "i": 2,
        "s": np.float32(1.5),
    }


def edge_values(dtype):
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind in "iu":
        limits = np.iinfo(dtype)
        return np.array([0, 1, 2, 6, 45, limits.max, limits.min, *([-1, -7] if limits.min else [])], dtype)
    limits = ml_dtypes.finfo(dtype)
    extremes = [limits.max, limits.tiny, limits.smallest_subnormal]
    return np.array([0.0, -0.0, 0.5, -1, 1, 2.5, -7.25, 100, np.inf, -np.inf, np.nan, *extremes], dtype)


class Library:
    """A module as traced code sees it."""

    def __init__(self, module):
        self._module = module

    def __getattr__(self, name):
        found = getattr(self._module, name)
        return Library(found) if isinstance(found, types.ModuleType) else substitute(found) or found


def source_of(case, names):
    """A function whose body is the case's statements, and which returns its last one."""
    *statements, last = case.split("; ")
    return "\n    ".join([f"def case({', '.join(names)}):", *statements, f"return {last}"])


def arguments_of(case, given=None):
    available = {**arrays(), **(given or {})}
    words = set(re.findall(r"(?<![.\w])[a-z]+\b", case))
    return {name: value for name, value in available.items() if name in words}


def function_of(case, names, namespace=MODULES):
    scope = dict(namespace)
    exec(compile(source_of(case, names), "<case>", "exec"), scope)
    return scope["case"]


def leaves_of(value):
    if type(value) in (tuple, list) or hasattr(type(value), "_fields"):
        return [leaf for item in value for leaf in leaves_of(item)]
    return [value]


class Traceable:
    """One trace of a case, which can be run again on other arguments."""

    def __init__(self, case, arguments):
        namespace = {name: Library(module) for name, module in MODULES.items()}
        namespace |= {name: substitute(item) for name, item in vars(builtins).items() if substitute(item)}
        with Trace() as self.trace:
            inputs = [self._input(value) for value in arguments.values()]
            self.leaves = leaves_of(function_of(case, arguments, namespace)(*inputs))
        self.descriptors = self.trace.finish([leaf for leaf in self.leaves if isinstance(leaf, Traced)])
        self.host_calls = [
            x.primitive.function for x in self.trace.graph if isinstance(x.primitive, HostCall)
        ]

    def _input(self, value):
        if not isinstance(value, np.ndarray):
            return self.trace.scalar(value)
        strides = [stride // value.itemsize for stride in value.strides]
        return self.trace.array(value.shape, value.dtype, strides, value.flags.writeable)

    def __call__(self, *values):
        """The flat results, or None if the trace does not hold for these values."""
        extra = self.trace.derive(values) if self.trace.derive else []
        if extra is None:
            return None
        inputs = [*map(np.asarray, values), *extra]
        outputs = interpret(self.trace.graph, inputs)
        built = (descriptor.build(outputs, inputs) for descriptor in self.descriptors)
        return [next(built) if isinstance(leaf, Traced) else original(leaf) for leaf in self.leaves]


def eagerly(case, arguments):
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        return leaves_of(function_of(case, arguments)(*arguments.values()))


def assert_same_values(got, expected, exact):
    assert type(got) is type(expected), (got, expected)
    if not isinstance(expected, np.ndarray | np.generic | float):
        assert got == expected
        return
    got, expected = np.asarray(got), np.asarray(expected)
    assert (got.shape, got.dtype) == (expected.shape, expected.dtype)
    if expected.dtype.kind in "biu":
        np.testing.assert_array_equal(got, expected)
        return
    wide = np.result_type(np.float64, expected.dtype if expected.dtype.kind == "c" else np.float64)
    if exact:
        np.testing.assert_array_equal(got.astype(wide), expected.astype(wide))
        zeros = expected == 0
        assert np.array_equal(
            np.signbit(got.astype(wide).real[zeros]), np.signbit(expected.astype(wide).real[zeros])
        )
    else:
        # A sum is judged by the magnitude of its terms, which is about 1 here even where they cancel.
        scale = 8 * float(ml_dtypes.finfo(expected.dtype).eps)
        finite = np.abs(expected.astype(wide)[np.isfinite(expected)])
        np.testing.assert_allclose(
            got.astype(wide), expected.astype(wide), scale, scale * min(finite.max(initial=1), 8)
        )


def axis_order(array):
    moving = [axis for axis in range(array.ndim) if array.shape[axis] > 1 and array.size]
    return sorted(moving, key=lambda axis: -abs(array.strides[axis]))


def assert_same_call(got, expected, *, exact, layout=True):
    """Each side lists the results and then the arguments after the call."""
    assert len(got) == len(expected)
    for ours, theirs in zip(got, expected, strict=True):
        assert_same_values(ours, theirs, exact)
    pairs = [pair for pair in zip(got, expected, strict=True) if isinstance(pair[1], np.ndarray)]
    for place, (ours, theirs) in enumerate(pairs):
        assert ours.flags.writeable == theirs.flags.writeable
        assert not layout or axis_order(ours) == axis_order(theirs)
        for our_other, their_other in pairs[:place]:
            assert np.shares_memory(ours, our_other) == np.shares_memory(theirs, their_other)


def check(case, given=lambda: None, *, exact=True, layout=True, host=False):
    ours, theirs = arguments_of(case, given()), arguments_of(case, given())
    traced = Traceable(case, ours)
    got = [*traced(*ours.values()), *ours.values()]
    assert_same_call(got, [*eagerly(case, theirs), *theirs.values()], exact=exact, layout=layout)
    assert bool(traced.host_calls) == host
    return traced


def table(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def cases(name):
    """One case a line, over the arguments in `arrays`, with `; ` between statements."""
    return table((Path(__file__).parent / "cases" / f"{name}.txt").read_text())
