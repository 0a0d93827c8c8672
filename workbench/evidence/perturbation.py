"""Runs a function eagerly while taking every liberty that the numerical contract allows.

Arithmetic stays exact. Each transcendental result moves by up to 4 ULP, and each reduction, scan or product
is recomputed in higher precision and moved by up to 8 ULP of its summed magnitudes. How far an element of the
result moves then shows how far a correct kernel may be from NumPy there, cancellation included.

A plain function is rerun on arrays that watch what NumPy does to them. Those cannot see inside a model or an
object, so there the traced graph is interpreted instead. Nor do they see `**` on scalars.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from types import BuiltinFunctionType, ModuleType
from typing import Any

import ml_dtypes
import numpy as np

from workbench.evidence.rebinding import rebind
from workbench.frontends.nested import labelled_leaves, map_nested
from workbench.ir import primitives
from workbench.ir.dtypes import FLOAT32, FLOAT64, Array, DType, kind_of
from workbench.ir.graph import Graph
from workbench.ir.interpreter import evaluate_node, evaluate_primitive
from workbench.ir.operations import OPERATIONS
from workbench.ir.store import Node

FUNCTION_ULPS = 4
REDUCTION_ULPS = 8


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: These pick an operand, and NumPy itself is not consistent about which of two zeros.
_CHOOSING_UFUNCS = _names("maximum minimum fmax fmin clip")
_EXACT_UFUNCS = (
    _CHOOSING_UFUNCS
    | {name for name, operation in OPERATIONS.items() if operation.exact}
    | _names("square reciprocal positive fabs conjugate heaviside ldexp frexp modf divmod spacing")
)
#: Sums of products: the same call on absolute values gives the summed magnitudes.
_PRODUCTS = _names(
    "matmul vecdot matvec vecmat dot vdot inner tensordot einsum multi_dot convolve correlate trace"
)
#: Functions that compute on plain arrays inside, out of our sight.
_OPAQUE_FUNCTIONS = _names("interp cov corrcoef polyval bincount histogram i0 sinc geomspace logspace")
_INEXACT_MATH = frozenset(
    getattr(math, name)
    for name in _names(
        "acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp2 expm1 hypot log log10 "
        "log1p log2 pow sin sinh tan tanh"
    )
)
#: A trial that does not know how many results its function has to move gives up after this many.
_MOVES_OF_A_SHORT_RUN = 2000


class LongRun(BaseException):
    """The trial needs `most_moves`. No `except Exception` in the user's function may stop this."""


@dataclass
class _Trial:
    number: int
    rng: np.random.Generator
    most_moves: int | None
    moves: int = 0
    took_liberties: bool = False

    @property
    def is_still(self) -> bool:
        return self.most_moves is not None and self.moves >= self.most_moves

    def take_liberty(self) -> bool:
        """Counts a result that could move. Whether it should."""
        should_move = not self.is_still
        self.moves += 1
        self.took_liberties = True
        if self.most_moves is None and self.moves > _MOVES_OF_A_SHORT_RUN:
            raise LongRun
        return should_move

    def steps(self, like: Array, most: int) -> Any:
        """All the way up, then all the way down, like a biased kernel; then at random.

        Later trials take shorter steps too, since each lands on other roundings downstream.
        """
        if self.number < 2:
            return most * (1 - 2 * self.number)
        sizes = [most] if self.number < 6 else [1, 1, 1, 1, 2, 2, 3, most]
        choices = np.resize(np.array([*sizes, *(-size for size in sizes)], np.int8), 256)
        return choices[np.frombuffer(self.rng.bytes(like.size), np.uint8)].reshape(like.shape)


_trial: ContextVar[_Trial] = ContextVar("trial")


@contextmanager
def trial(number: int, most_moves: int | None) -> Iterator[_Trial]:
    """Inside it, `perturbed_call` and `interpret` move results. Each number moves them another way.

    A loop that runs until nothing changes would never end so. After `most_moves`, results are NumPy's again.
    """
    started = _Trial(number, np.random.default_rng(number), most_moves)
    token = _trial.set(started)
    try:
        yield started
    finally:
        _trial.reset(token)


def perturbed_call(function: Callable[..., Any], args: Sequence[Any]) -> Any:
    """May write `args`."""
    return rebind(function, _watched)(*map_nested(_wrap, tuple(args)))


def interpret(graph: Graph, *inputs: Any) -> list[Array]:
    """Runs a traced graph as its program would. Outside a trial nothing moves."""
    evaluate = _perturbed_primitive if _trial.get(None) else evaluate_primitive
    values: dict[Node, Any] = {}
    unread = Counter([*graph.roots.nodes(), *(operand for node in graph for operand in node.operands)])
    for node in graph:
        if isinstance(node.primitive, primitives.Input):
            values[node] = np.asarray(inputs[node.primitive.position], node.dtype)
        else:
            values[node] = evaluate_node(node, values, evaluate)
        for operand in node.operands:
            unread[operand] -= 1
            if not unread[operand]:  # a deep model's values would not fit in memory together
                del values[operand]
    outputs = [np.array(values[node], order="C") for node in graph.roots.outputs]
    for target, final in [(values[target], values[final].copy()) for target, final in graph.roots.writes]:
        target[...] = final
    return outputs


def _perturbed_primitive(primitive: primitives.Primitive, operands: Sequence[Any]) -> Any:
    match primitive:
        case primitives.Contract(normalized=False):
            return _product(np.matmul, operands, {})
        case primitives.Reduce("add" | "multiply" as name, axes) if is_inexact(operands[0].dtype):
            return _perturbed_ufunc(getattr(np, name), "reduce", (operands[0], axes), {})
        case primitives.Scan("add" | "multiply" as name, axis) if is_inexact(operands[0].dtype):
            return _perturbed_ufunc(getattr(np, name), "accumulate", (operands[0], axis), {})
    result = evaluate_primitive(primitive, operands)
    match primitive:
        case primitives.Elementwise(ufunc) | primitives.Scan(ufunc) | primitives.Reduce(ufunc):
            _trial.get().took_liberties |= ufunc in _CHOOSING_UFUNCS
            return result if ufunc in _EXACT_UFUNCS else _move(result, FUNCTION_ULPS)
        case primitives.HostCall():
            return _move(tuple(result), REDUCTION_ULPS)
    return result


def is_inexact(dtype: DType) -> bool:
    return kind_of(dtype) in "fc"


def wider(dtype: DType) -> DType:
    """The dtype against which results in `dtype` are judged."""
    if kind_of(dtype) == "c":
        return np.dtype(np.complex128 if dtype.itemsize < 16 else np.clongdouble)
    return dtype if kind_of(dtype) != "f" else FLOAT64 if dtype.itemsize < 8 else np.dtype(np.longdouble)


def float_limits(dtype: DType) -> Any:
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


def ulp(values: Array, dtype: DType) -> Array:
    """The spacing of `dtype` at each of `values`; infinite where they are not finite."""
    limits = float_limits(dtype)
    carrier = FLOAT32 if dtype.itemsize <= 4 else FLOAT64
    real = np.asarray(np.abs(values) if values.dtype.kind == "c" else values, carrier)
    exponent_mask = np.array(np.inf, carrier).view(f"u{carrier.itemsize}")
    power = np.asarray(real.view(exponent_mask.dtype) & exponent_mask).view(carrier)
    return np.asarray(np.maximum(power, float(limits.smallest_normal)) * float(limits.eps))


def _move(result: Any, ulps: int, magnitude: Any = None) -> Any:
    if isinstance(result, tuple):
        return map_nested(lambda item: _move(item, ulps), result)
    if not isinstance(result, np.ndarray | np.generic) or not is_inexact(result.dtype):
        return result
    trial = _trial.get()
    if not trial.take_liberty():
        return result
    is_scalar, result = isinstance(result, np.generic), np.asarray(result)
    magnitude = result if magnitude is None else np.asarray(magnitude)
    step = ulp(magnitude, result.dtype)
    step[(magnitude == 0) | (step == np.inf)] = 0  # zeros, infinities and NaN are NumPy's exactly
    step *= trial.steps(result, ulps)
    moved = np.add(result, step, out=np.empty_like(result), casting="unsafe")
    return moved[()] if is_scalar else moved


def _wrap(value: Any) -> Any:
    return value.view(_Perturbed) if type(value) is np.ndarray else value


def _wrap_result(value: Any) -> Any:
    """Scalars become arrays too, or what is computed from them would go unseen."""
    is_scalar = isinstance(value, np.generic) and is_inexact(value.dtype)
    return np.asarray(value).view(_Scalar) if is_scalar else _wrap(value)


def _plain(value: Any) -> Any:
    return value.view(np.ndarray) if isinstance(value, _Perturbed) else value


def _absolute(value: Any) -> Any:
    return np.abs(value) if isinstance(value, np.ndarray) and is_inexact(value.dtype) else value


def _product(function: Callable[..., Any], args: Any, kwargs: dict[str, Any]) -> Any:
    magnitude = function(*map_nested(_absolute, args), **kwargs)
    return _move(function(*args, **kwargs), REDUCTION_ULPS, magnitude)


def _reduction(function: Callable[..., Any], is_sum: bool, args: Any, kwargs: dict[str, Any]) -> Any:
    own = function(*args, **kwargs)
    if not is_inexact(np.asarray(own).dtype):
        return own
    if _trial.get().is_still:
        return _move(own, REDUCTION_ULPS)
    precise = function(*args, **kwargs | {"dtype": wider(own.dtype)}).astype(own.dtype)
    magnitude = function(*map_nested(_absolute, args), **kwargs) if is_sum else None
    return _move(precise, REDUCTION_ULPS, magnitude)


def _perturbed_ufunc(ufunc: np.ufunc, method: str, args: Any, kwargs: dict[str, Any]) -> Any:
    function, name = getattr(ufunc, method), ufunc.__name__
    if name in _CHOOSING_UFUNCS:
        _trial.get().took_liberties = True
    elif name in _PRODUCTS:
        return _product(function, args, kwargs)
    elif method in ("reduce", "accumulate", "reduceat"):
        return _reduction(function, name == "add", args, kwargs)
    result = function(*args, **kwargs)
    is_real = not any(np.iscomplexobj(argument) for argument in args)
    return result if name in _EXACT_UFUNCS and is_real else _move(result, FUNCTION_ULPS)


class _Perturbed(np.ndarray[Any, Any]):
    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, **kwargs: Any) -> Any:
        outs = kwargs.pop("out", None)
        args, kwargs = map_nested(_plain, (args, kwargs))
        mask = kwargs.pop("where", True) if outs and method == "__call__" else True
        if outs and method == "reduce" and kwargs.get("dtype") is None:
            kwargs["dtype"] = outs[0].dtype
        result = _perturbed_ufunc(ufunc, method, args, kwargs)
        if not outs:
            return map_nested(_wrap_result, result)
        for out, value in zip(outs, result if isinstance(result, tuple) else (result,), strict=True):
            np.copyto(_plain(out), value, casting="unsafe", where=mask)
        return outs[0] if len(outs) == 1 else outs

    def __array_function__(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        is_opaque = func.__name__ in _OPAQUE_FUNCTIONS or func.__module__ in ("numpy.linalg", "numpy.fft")
        if func.__name__ not in _PRODUCTS and not is_opaque:
            return map_nested(_wrap_result, super().__array_function__(func, types, args, kwargs))
        out = kwargs.get("out")
        args, kwargs = map_nested(_plain, (args, {key: kwargs[key] for key in kwargs if key != "out"}))
        if func.__name__ in _PRODUCTS:
            result = _product(func, args, kwargs)
        else:
            result = _move(func(*args, **kwargs), REDUCTION_ULPS)
        if out is not None:
            out[...] = result
        return map_nested(_wrap_result, result) if out is None else out

    def dot(self, other: Any, out: Any = None) -> Any:  # the method goes through neither protocol
        return np.dot(self, other, out=out)


def _in_place_unless_scalar(name: str) -> Callable[[Any, Any], Any]:
    return lambda self, other: getattr(np.ndarray, name)(self, other) if self.ndim else NotImplemented


class _Scalar(_Perturbed):
    """Stands for a NumPy scalar: after `last = total`, `total += x` must leave `last` as it was."""

    __iadd__, __isub__, __imul__, __itruediv__, __ifloordiv__, __imod__, __ipow__ = (
        _in_place_unless_scalar(f"__i{name}__")
        for name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow")
    )


class _WatchedFunction:
    """A function of NumPy or SciPy whose operands and results are watched, wherever they came from."""

    def __init__(self, function: Any) -> None:
        self._function = function

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._function, name)
        return _WatchedFunction(found) if callable(found) else found

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        function, args = self._function, map_nested(_wrap, args)
        if isinstance(function, np.ufunc) and not any(
            isinstance(leaf, _Perturbed) for _, leaf in labelled_leaves(args)
        ):
            return np.empty(0).view(_Perturbed).__array_ufunc__(function, "__call__", *args, **kwargs)
        return map_nested(_wrap_result, function(*args, **kwargs))


class _WatchedModule:
    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return _watched(getattr(self._module, name))


def _watched(value: Any) -> Any:
    if isinstance(value, ModuleType):
        return (
            _WatchedModule(value) if value.__name__.partition(".")[0] in ("numpy", "scipy", "math") else value
        )
    if isinstance(value, BuiltinFunctionType) and value in _INEXACT_MATH:
        return lambda *args: float(_move(np.float64(value(*args)), FUNCTION_ULPS))
    is_numpy = callable(value) and str(getattr(value, "__module__", "")).startswith(("numpy", "scipy"))
    if isinstance(value, np.ufunc) or (is_numpy and not isinstance(value, type)):
        return _WatchedFunction(value)
    return _wrap(value)
