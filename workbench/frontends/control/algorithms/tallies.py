"""`ufunc.at`, one element after the other."""

from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.control.algorithms.registry import ALGORITHMS, array_of, each
from workbench.frontends.lengths.extents import broadcast_into, length_of
from workbench.frontends.lengths.varying import Varying, extents_of
from workbench.frontends.tracing.dispatch import PASS, call
from workbench.frontends.tracing.tracer import Tracer

#: Past this many terms the work hides the trip to the library.
_MOST_TERMS = 1 << 10


def _at(ufunc: np.ufunc, a: Any, indices: Any, b: Any, /) -> Any:
    if type(a) not in (Tracer, Varying) or type(indices) not in (Tracer, Varying) or not a.ndim:
        return PASS
    terms = array_of(b)
    is_vector = indices.ndim == 1 and indices.dtype.kind in "iu" and terms.ndim in (0, a.ndim)
    is_large = Varying not in map(type, (a, indices, terms)) and indices.size > _MOST_TERMS
    if not is_vector or is_large or {a.dtype.kind, terms.dtype.kind} - {*"iuf"}:
        return PASS
    extents = broadcast_into((*extents_of(indices), *extents_of(a)[1:]), extents_of(terms))
    is_shared = not terms.ndim or extents_of(terms)[0] == 1
    indices, terms = indices.copy(), terms.copy()  # they may overlap `a`
    count = length_of(extents[0])
    for step in each("at", 0, count.as_number() if count.terms else count.constant):
        term = terms[0 if is_shared else step] if terms.ndim else terms
        target = a[indices[step], ...]
        call(ufunc, target, term, out=target, casting="unsafe")
    return None


for _ufunc in (np.add, np.subtract, np.multiply, np.maximum, np.minimum):
    ALGORITHMS[_ufunc.at] = partial(_at, _ufunc)
