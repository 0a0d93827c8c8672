"""Which functions may run between kernels, and with which arguments."""

import inspect
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from workbench.frontends.tracing.dispatch import Function, name_of
from workbench.frontends.tracing.recording import Unsupported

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
    1: """fft.fft fft.ifft fft.rfft fft.irfft fft.hfft fft.ihfft fft.fft2 fft.ifft2 fft.rfft2 fft.irfft2
        fft.fftn fft.ifftn fft.rfftn fft.irfftn fft.dct fft.idct fft.dst fft.idst fft.dctn fft.idctn fft.dstn
        fft.idstn special.logsumexp linalg.inv linalg.pinv linalg.det linalg.expm linalg.cholesky
        linalg.cho_factor linalg.lu linalg.lu_factor linalg.qr linalg.svd linalg.svdvals""",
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
DATA_KEYWORDS = ("weights", "fweights", "aweights", "w", "sorter", "where")
HISTOGRAMS = (np.histogram, np.histogram2d, np.histogram_bin_edges)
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


def is_linear_algebra(function: Function) -> bool:
    return str(getattr(function, "__module__", "")).startswith(("numpy.linalg", "scipy.linalg"))


def require_no_overwriting(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
    """SciPy hands its arguments to LAPACK, which does not ask whether they are read-only."""
    if is_linear_algebra(function) or str(getattr(function, "__module__", "")).startswith("scipy.fft"):
        given = inspect.signature(function).bind(*args, **kwargs).arguments
        if any(key.startswith("overwrite_") and value for key, value in given.items()):
            raise Unsupported(f"`{name_of(function)}` may write into an array, and cannot be compiled")


def require_predictable(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
    """Refuse the arguments with which a host function lets data decide a shape or a dtype."""
    name = name_of(function)
    if function in HISTOGRAMS and any(type(x) is str for x in (*args, *kwargs.values())):
        raise Unsupported("the number of bins depends on the values in an array")
    if not is_linear_algebra(function) and function is not np.polyfit:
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


def call_on_read_only(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """Call a function whose array arguments are read-only, which exposes one that writes into them."""
    try:
        with np.errstate(all="ignore"):
            return function(*args, **kwargs)
    except ValueError as error:
        if "read-only" in str(error):
            raise Unsupported(f"`{name_of(function)}` writes into an array, and cannot be compiled") from None
        raise
