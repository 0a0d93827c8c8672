"""Which functions may run between kernels, and the shapes and dtypes that they return."""

import inspect
import math
import sys
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.nested import map_nested
from workbench.frontends.numpy import layout as layouts
from workbench.frontends.numpy.dispatch import Function, name_of
from workbench.frontends.numpy.layout import Order
from workbench.frontends.numpy.recording import Unsupported
from workbench.frontends.numpy.tracer import Tracer
from workbench.ir.dtypes import BOOL, Array, DType, Shape
from workbench.ir.executable import Operand

#: The largest operand on which a function is tried at full size to learn the shape of its result.
MAX_PROBED_ELEMENTS = 1 << 27

_ANY_NUMBER = sys.maxsize

# Pure functions that return new arrays whose shapes and dtypes do not depend on data. They are grouped by
# how many leading arguments are data: an integer in any other argument may be a size or an axis.
_IN_NUMPY = {
    1: """sort argsort partition argpartition sort_complex median nanmedian percentile nanpercentile quantile
        nanquantile histogram cov corrcoef unwrap i0 angle vander gradient packbits unpackbits
        sum prod mean var std cumsum cumprod trace round concatenate stack roll tile pad tril triu
        linalg.inv linalg.pinv linalg.det linalg.slogdet linalg.cholesky linalg.qr linalg.svd linalg.svdvals
        linalg.eigh linalg.eigvalsh linalg.norm linalg.cond linalg.matrix_rank linalg.matrix_power
        linalg.matrix_norm linalg.tensorinv linalg.eig linalg.eigvals diagflat resize ravel_multi_index
        lexsort histogram_bin_edges polyder polyint
        linalg.multi_dot fft.fft fft.ifft fft.rfft fft.irfft fft.hfft fft.ihfft fft.fft2 fft.ifft2 fft.rfft2
        fft.irfft2 fft.fftn fft.ifftn fft.rfftn fft.irfftn""",
    2: """searchsorted digitize convolve correlate isin histogram2d polyfit polyval trapezoid linalg.solve
        linalg.tensorsolve linalg.lstsq dot vdot inner tensordot cross take logspace geomspace""",
    3: "interp where",
    _ANY_NUMBER: "einsum",
}
_IN_SCIPY = {
    1: """special.logsumexp linalg.inv linalg.pinv linalg.det linalg.expm linalg.cholesky linalg.cho_factor
        linalg.lu linalg.lu_factor linalg.qr linalg.svd linalg.svdvals""",
    2: """linalg.solve linalg.solve_triangular linalg.cho_solve linalg.lu_solve linalg.eigh linalg.eigvalsh
        linalg.eigvals linalg.toeplitz""",
    3: "linalg.solve_banded",
    _ANY_NUMBER: "linalg.block_diag",
}
HOST_FUNCTIONS = {
    f"{library}.{name}": count
    for library, groups in (("numpy", _IN_NUMPY), ("scipy", _IN_SCIPY))
    for count, names in groups.items()
    for name in names.split()
}
#: The keyword arguments that are data.
DATA_KEYWORDS = ("weights", "sorter", "where")
_HISTOGRAMS = (np.histogram, np.histogram2d, np.histogram_bin_edges)
_UFUNC_METHODS = {"reduce": 1, "accumulate": 1, "outer": 2, "reduceat": 2}


def host_name(function: Any) -> tuple[str, int] | None:
    """The dotted name of a function that may be a host call, and its number of data arguments."""
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    if isinstance(owner, np.ufunc):
        found = host_name(owner) if name in _UFUNC_METHODS else None
        return found and (f"{found[0]}.{name}", _UFUNC_METHODS[name])
    if isinstance(function, np.ufunc):
        homes = (
            home
            for home in ("numpy", "scipy.special")
            if getattr(sys.modules.get(home), name, None) is function
        )
        return next(((f"{home}.{name}", function.nin) for home in homes), None)
    module = str(getattr(function, "__module__", "")).partition("._")[0]
    dotted = f"{module}.{name}"
    return (dotted, HOST_FUNCTIONS[dotted]) if dotted in HOST_FUNCTIONS else None


def _is_linear_algebra(function: Function) -> bool:
    return str(getattr(function, "__module__", "")).startswith(("numpy.linalg", "scipy.linalg"))


def require_no_overwriting(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
    """SciPy hands its arguments to LAPACK, which does not ask whether they are read-only."""
    if _is_linear_algebra(function):
        given = inspect.signature(function).bind(*args, **kwargs).arguments
        if any(key.startswith("overwrite_") and value for key, value in given.items()):
            raise Unsupported(f"`{name_of(function)}` may write into an array, and cannot be compiled")


def require_predictable(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
    """Refuse the arguments with which a host function lets data decide a shape or a dtype."""
    name = name_of(function)
    if function in _HISTOGRAMS and any(type(x) is str for x in (*args, *kwargs.values())):
        raise Unsupported("the number of bins depends on the values in an array")
    if not _is_linear_algebra(function) and function is not np.polyfit:
        return
    given = inspect.signature(function).bind(*args, **kwargs).arguments
    if function in (np.linalg.eig, np.linalg.eigvals) and not np.iscomplexobj(given["a"]):
        raise Unsupported(f"whether `{name}` returns complex numbers depends on the values in an array")
    if function is np.linalg.lstsq:
        has_residuals = np.shape(given["a"])[:1] > np.shape(given["a"])[1:]
    else:
        has_residuals = function is np.polyfit and given.get("full", False)
    if has_residuals or given.get("subset_by_value") is not None:
        raise Unsupported(f"the shape of a result of `{name}` depends on the values in an array")


class Result(NamedTuple):
    shape: Shape
    dtype: DType
    order: Order | None
    flag: bool | None = None  # an option that is handed back as it is, like `lower` by `cho_factor`


def sample_like(array: Tracer, shape: Shape, values: Any, *, repeats: bool = True) -> Array:
    """A read-only array of another shape, with the same dtype and order of axes in memory.

    With `repeats`, an axis that is broadcast stays so, and has no say in the layout of a result.
    """
    order = layouts.copy_order(array.shape, array.layout.strides, "K") or range(array.ndim)
    sample = np.empty(layouts.permuted(shape, order), array.dtype).transpose(layouts.inverse(order))
    sample[...] = values
    distinct = (slice(1 if repeats and not stride else None) for stride in array.layout.strides)
    return np.broadcast_to(sample[(*distinct, ...)], shape)


class Probe:
    """Learns what a call returns by making it on sample data."""

    def __init__(
        self, function: Function, arguments: Any, keywords: Mapping[str, Any], operands: Sequence[Any]
    ) -> None:
        """An operand is a tracer, for which a sample is made, or the real array where its values matter."""
        self._function, self._arguments, self._keywords = function, arguments, dict(keywords)
        self._operands = operands

    def results(self) -> tuple[Any, list[Result]]:
        """The type of the container that the call returns (None for one array), and its results."""
        return self._from_small_samples() or self._run({})

    def _from_small_samples(self) -> tuple[Any, list[Result]] | None:
        """Try two sets of small extents in place of the large ones, and see which the results follow."""
        numbers = [16]
        map_nested(
            lambda item: numbers.append(abs(item)) if type(item) is int else None,
            (self._arguments, self._keywords),
        )
        for operand in self._operands:
            if type(operand) is not Tracer:
                numbers += [*operand.shape, int(np.abs(operand).max(initial=0))]
        floor = max(numbers)
        large = sorted(
            {extent for operand in self._operands for extent in operand.shape if extent > 4 * floor}
        )
        if not large:
            return None
        trials = [{extent: floor + step * (rank + 1) for rank, extent in enumerate(large)} for step in (2, 3)]
        try:
            (container, first), (_, second) = map(self._run, trials)
        except (ValueError, IndexError):  # the full size decides whether it is a mistake
            return None
        followed = {(trials[0][extent], trials[1][extent]): extent for extent in large}
        results = []
        for one, other in zip(first, second, strict=True):
            pairs = list(zip(one.shape, other.shape, strict=True))
            if any(pair[0] != pair[1] and pair not in followed for pair in pairs):
                return None
            results.append(one._replace(shape=tuple(followed.get(pair, pair[0]) for pair in pairs)))
        return container, results

    def _run(self, extents: Mapping[int, int]) -> tuple[Any, list[Result]]:
        samples = [
            self._sample(x, tuple(extents.get(n, n) for n in x.shape)) if type(x) is Tracer else x
            for x in self._operands
        ]
        arguments, keywords = map_nested(
            lambda item: samples[item.position] if isinstance(item, Operand) else item,
            (self._arguments, self._keywords),
        )
        returned = call_on_read_only(self._function, arguments, keywords)
        container = type(returned) if isinstance(returned, tuple | list) else None
        values = returned if container else [returned]
        owned = values[:1] if self._function in _HISTOGRAMS else values  # they may hand the edges back
        for value in owned:
            if not isinstance(value, np.ndarray | np.generic | bool) or any(
                np.may_share_memory(value, x) for x in samples
            ):
                raise Unsupported(f"the result of `{name_of(self._function)}` cannot be compiled")
        return container, [
            Result((), BOOL, None, x)
            if type(x) is bool
            else Result(x.shape, x.dtype, layouts.copy_order(x.shape, x.strides, "K"))
            for x in values
        ]

    def _sample(self, array: Tracer, shape: Shape) -> Array:
        """Values that every host function accepts: increasing, inside (0, 1), and invertible as a matrix."""
        if math.prod(shape) > MAX_PROBED_ELEMENTS:
            raise Unsupported(
                f"an operand of `{name_of(self._function)}` is too large to learn the result's shape"
            )
        if name_of(self._function) == "solve_banded":  # its rows are diagonals, so `eye` is singular
            pattern = np.random.default_rng(0).uniform(0.1, 0.9, shape)
        elif len(shape) >= 2 and _is_linear_algebra(self._function):
            pattern = np.eye(shape[-2], shape[-1])
        else:
            pattern = np.linspace(0.1, 0.9, shape[-1]) if shape else np.array(0.5)
        return sample_like(array, shape, pattern, repeats=not _is_linear_algebra(self._function))


def call_on_read_only(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """Call a function whose array arguments are read-only, which exposes one that writes into them."""
    try:
        with np.errstate(all="ignore"):
            return function(*args, **kwargs)
    except ValueError as error:
        if "read-only" in str(error):
            raise Unsupported(f"`{name_of(function)}` writes into an array, and cannot be compiled") from None
        raise
