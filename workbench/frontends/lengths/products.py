"""Matrix products and their relatives."""

import operator
from typing import Any, cast

import numpy as np

from workbench.frontends.lengths.extents import Extent, broadcast, equal_extents
from workbench.frontends.lengths.varying import Varying, computed, rule_for
from workbench.frontends.numpy.products import spelled_out
from workbench.frontends.tracing.dispatch import call
from workbench.frontends.tracing.recording import Unsupported
from workbench.ir.dtypes import compute_dtype


def _value(array: Varying, extents: tuple[Extent, ...]) -> Any:
    return (
        array.base
        if array.is_same_view(Varying.of(array.base)) and extents == array.extents
        else array.at_capacity(extents)
    )


@rule_for(np.matmul, np.linalg.matmul, operator.matmul)
def _matmul(x1: Any, x2: Any, /) -> Any:
    a, b = Varying.of(x1), Varying.of(x2)
    if not a.ndim or not b.ndim:
        raise ValueError("matmul: Input operand does not have enough dimensions")
    rows, columns = a.extents[-2:-1], b.extents[-1:] if b.ndim > 1 else ()
    depth = equal_extents(a.extents[-1], b.extents[-min(b.ndim, 2)], "the inner sizes of a product differ")
    batch = broadcast([a.extents[:-2], b.extents[:-2]])

    def operand(array: Varying, own: tuple[Extent, ...]) -> Any:
        leading = array.extents[:-2]
        pairs = zip(leading, batch[len(batch) - len(leading) :], strict=True)
        return _value(array, (*(1 if mine == 1 else common for mine, common in pairs), *own))

    left, right = operand(a, (*rows, depth)), operand(b, (depth, *columns))
    if a.ndim == b.ndim == 1:
        return call(np.dot, left, right)
    if a.ndim > 2 and b.ndim < 3:  # the usual lowering would merge the batch with the rows
        right = right[None] if columns else right[None, :, None]
        product = call(np.matmul, left, right)
        return computed(product if columns else product[..., 0].copy(), (*batch, *rows, *columns))
    return computed(call(np.matmul, left, right), (*batch, *rows, *columns))


@rule_for(np.dot)
def _dot(a: Any, b: Any) -> Any:
    if not np.ndim(a) or not np.ndim(b):
        return call(np.multiply, *(x if type(x) is Varying else call(np.asarray, x) for x in (a, b)))
    if np.ndim(b) > 2:
        raise Unsupported("its second operand may have at most two axes")
    return _matmul(a, b)


@rule_for(np.inner)
def _inner(a: Any, b: Any, /) -> Any:
    return _dot(a, np.transpose(b) if np.ndim(b) == 2 else b)


rule_for(np.vdot)(lambda a, b, /: _matmul(_as_vector(a), _as_vector(b)))
rule_for(np.outer)(lambda a, b, out=None: np.multiply(_as_vector(a)[:, None], _as_vector(b), out=out))


def _as_vector(array: Any) -> Any:
    """For reading only, so it does not matter whether `ravel` would copy."""
    if type(array) is not Varying:
        return call(np.ravel, array)
    if sum(extent != 1 for extent in array.extents) > 1:
        raise Unsupported("it takes vectors")
    return array[tuple(0 if extent == 1 else slice(None) for extent in array.extents)]


def ufunc_outer(ufunc: np.ufunc, a: Any, b: Any, /, **options: Any) -> Any:
    left, right = (x if type(x) is Varying else call(np.asarray, x) for x in (a, b))
    return ufunc(left[(..., *[None] * right.ndim)], right, **options)


@rule_for(np.einsum)
def _einsum(text: Any, /, *given: Any, optimize: Any = False) -> Any:
    """One or two operands, as a sum of products."""
    arrays = [x if type(x) is Varying else call(np.asarray, x) for x in given]
    if type(text) is not str or len(arrays) > 2 or len({array.dtype for array in arrays}) > 1:
        raise Unsupported("it takes subscripts as text, and one or two operands of one dtype")
    dtype = np.einsum(text, *(np.ones((1,) * array.ndim, array.dtype) for array in arrays)).dtype
    terms, output = spelled_out(text.replace(" ", ""), cast("Any", arrays))
    labels = [*dict.fromkeys(output + "".join(terms))]
    if any(len({*term}) < len(term) for term in terms) or (len(arrays) == 1 and len(labels) == len(output)):
        raise Unsupported("it cannot take a diagonal or give a view")
    product: Any = None
    for array, term in zip(arrays, terms, strict=True):
        moved = np.transpose(array, [term.index(label) for label in labels if label in term])
        factor = moved[(*(slice(None) if label in term else None for label in labels), ...)]
        factor = factor.astype(compute_dtype(dtype))
        product = factor if product is None else product * factor
    return np.sum(product, tuple(range(len(output), len(labels))), compute_dtype(dtype)).astype(dtype)
