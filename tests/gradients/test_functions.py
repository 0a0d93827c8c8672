"""The derivative of every function on the page of supported functions, against finite differences."""

import re

import numpy as np
import pytest

import workbench as wb
from tests.frontends.numpy.harness import function_of
from tests.frontends.numpy.test_real_sizes import ELEMENTWISE, NAMES, operands, source_of
from tests.gradients.checking import along, check, is_float, weighed

#: They raise `TraceError`.
WITHOUT_RULE = """diagflat geomspace histogram2d histogram_bin_edges histogram i0 linalg.cond linalg.lstsq
linalg.pinv linalg.qr linalg.svd nanmedian nanpercentile nanquantile polyder polyfit polyint resize
sort_complex unwrap frexp scipy.linalg.block_diag scipy.linalg.eigvals scipy.linalg.lu_factor
scipy.linalg.lu_solve scipy.linalg.lu scipy.linalg.pinv scipy.linalg.qr scipy.linalg.solve_banded
scipy.linalg.svd scipy.linalg.toeplitz"""
COSINE_TRANSFORMS = r"scipy.fft.i?d[cs]tn?"

#: Differences say nothing here: the case rounds or reads bits, needs larger arrays, or NumPy skips elements.
UNSUITED = {"astype", ".astype", ".view", "lib.stride_tricks.as_strided", "arctan2.reduce", "power.reduce"}


def loss_and_arguments(name):
    case = source_of(name)
    if name in ELEMENTWISE and getattr(np, name).nin == 1 and "(p" in case:
        case = f"np.{name}(p + {int('cosh' in name)})"
    words = set(re.findall(r"(?<![.\w])[a-z]+\b", case))
    arrays = {word: array.copy() for word, array in operands(11, 8, "f8").items() if word in words}
    if not any(map(is_float, arrays.values())):
        pytest.skip("it takes no floats")
    return weighed(function_of(case, arrays)), list(arrays.values())


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("name", [name for name in NAMES if name not in UNSUITED])
def test_first_and_second_derivatives(name):
    loss, args = loss_and_arguments(name)
    try:
        value = loss(*[array.copy() for array in args])
    except (ValueError, IndexError):
        pytest.skip("its case needs larger arrays")
    if not np.isfinite(value):
        pytest.skip("its case leaves the function's domain")
    if name in WITHOUT_RULE.split() or re.fullmatch(COSINE_TRANSFORMS, name):
        with pytest.raises(wb.TraceError, match="has no gradient"):
            check(loss, *args, compiled=False)
        return
    check(loss, *args, compiled=False, step=1e-6)
    if not name.endswith("svdvals"):  # its own rule needs the singular vectors
        check(along(lambda *args: np.sin(loss(*args) / 100), args), *args, compiled=False, step=1e-6)
