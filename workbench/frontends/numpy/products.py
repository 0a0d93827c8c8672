"""Matrix products in all their spellings. Each becomes a contraction of views, or a sum of products."""

import math
import string
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.frontends.numpy.rehearsal import array_like
from workbench.frontends.numpy.ufuncs import converted, deliver
from workbench.frontends.numpy.views import axes_of, diagonal, moveaxis, ravel, reshape, shape_of, transpose
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import lowers
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import (
    Tracer,
    as_array,
    new_array,
    new_result,
    require_numbers,
    static,
)
from workbench.ir.dtypes import DType, compute_dtype
from workbench.ir.sizes import broadcast_shapes, estimate
from workbench.process.forks import no_fork

_MAX_SAMPLED_LABELS = 20


def _product_dtype(a: Tracer, b: Tracer) -> DType:
    dtype: DType = np.matmul.resolve_dtypes((a.dtype, b.dtype, None))[-1]
    require_numbers(dtype)
    return dtype


def _contract(left: Tracer, right: Tracer, dtype: DType) -> Tracer:
    """`left @ right` for operands with two axes or more."""
    if left.shape[-1] != right.shape[-2]:
        raise ValueError(f"the inner sizes of a product differ: {left.shape[-1]} and {right.shape[-2]}")
    builder = left.recording.builder
    nodes = [operand_node(operand, dtype, operand.shape) for operand in (left, right)]
    if left.ndim > 2 and right.ndim == 2 and left.flags.c_contiguous:  # one tall product, not a batch
        rows = builder.reshape(nodes[0], (math.prod(left.shape[:-1]), left.shape[-1]))
        return new_array(
            builder.reshape(builder.contract(rows, nodes[1]), (*left.shape[:-1], right.shape[-1]))
        )
    return new_array(builder.contract(*nodes))


def _shaped(array: Tracer, shape: Sequence[int]) -> Tracer:
    return new_result(array.recording.builder.reshape(array.read(), tuple(shape)))


def _laid_out_by(product: np.ufunc, a: Tracer, b: Tracer, result: Tracer) -> Tracer:
    """`result` in NumPy's layout. That depends on the order of the strides and not on the sizes."""
    sample = product(*(array_like(x, tuple(min(n, 2) for n in x.shape), 1) for x in (a, b)))
    return converted(result, result.dtype, layouts.copy_order(sample.shape, sample.strides, "K"))


@lowers(np.matmul, np.linalg.matmul)
def matmul(x1: Any, x2: Any, /, out: Any = None) -> Tracer:
    a, b = as_array(x1), as_array(x2)
    if not a.shape or not b.shape:
        raise ValueError("matmul: Input operand does not have enough dimensions")
    product = _contract(a if a.ndim > 1 else a[None], b if b.ndim > 1 else b[:, None], _product_dtype(a, b))
    *batch, rows, columns = product.shape
    result = _shaped(product, [*batch, *[rows][: a.ndim - 1], *[columns][: b.ndim - 1]])
    if sum(extent > 1 for extent in batch) > 1:  # NumPy keeps the operands' order of batch axes
        result = _laid_out_by(np.matmul, a, b, result)
    return deliver(result, out)


def _tensordot(a: Tracer, b: Tracer, a_axes: Sequence[int], b_axes: Sequence[int]) -> Tracer:
    summed = [a.shape[axis] for axis in a_axes]
    if summed != [b.shape[axis] for axis in b_axes]:
        raise ValueError(f"shapes {a.shape} and {b.shape} not aligned")
    dtype = np.dot(np.ones((1, 1), a.dtype), np.ones((1, 1), b.dtype)).dtype
    require_numbers(dtype)
    if a.order is not None and len(a_axes) > 1 and a.recording.may_depart_from_release():
        pairs = sorted(
            zip(a_axes, b_axes, strict=True), key=lambda pair: -abs(estimate(a.layout.strides[pair[0]]))
        )
        a_axes, b_axes = zip(*pairs, strict=True)  # the sum follows memory
    a_free = [axis for axis in range(a.ndim) if axis not in a_axes]
    b_free = [axis for axis in range(b.ndim) if axis not in b_axes]
    rows, columns = [a.shape[axis] for axis in a_free], [b.shape[axis] for axis in b_free]
    left = reshape(transpose(a, [*a_free, *a_axes]), (math.prod(rows), math.prod(summed)))
    right = reshape(transpose(b, [*b_axes, *b_free]), (math.prod(summed), math.prod(columns)))
    return _shaped(_matrix_product(left, right, dtype), [*rows, *columns])


def _matrix_product(left: Tracer, right: Tracer, dtype: DType) -> Any:
    """`left @ right`. An outer product or a dot product of vectors becomes a multiplication, which fuses."""
    if left.shape[-1] == 1:
        return np.multiply(left.astype(dtype), right.astype(dtype), order="C")
    if left.shape[-2] == right.shape[-1] == 1:
        wide = compute_dtype(dtype)
        products = left.astype(dtype).astype(wide) * right.astype(dtype).astype(wide).mT
        return products.sum(-1, wide, keepdims=True).astype(dtype)
    return _contract(left, right, dtype)


@lowers(np.dot)
def dot(a: Any, b: Any, out: Any = None) -> Tracer:
    a, b = as_array(a), as_array(b)
    if a.shape and b.shape:
        result = _tensordot(a, b, [a.ndim - 1], [max(b.ndim - 2, 0)])
    elif (
        max(a.ndim, b.ndim) <= 2 and np.result_type(a.dtype, b.dtype).char in "fdFD"
    ):  # NumPy uses BLAS: C order
        result = np.multiply(a[...], b[...], order="C")
    else:
        return deliver(a[...] * b[...], out, "no")
    if type(out) is Tracer and not (out.flags.c_contiguous and out.dtype == result.dtype):
        raise ValueError("output array is not acceptable (must have the right datatype, and be a C-Array)")
    return deliver(result, out, "no")


@lowers(np.inner)
def _inner(a: Any, b: Any, /) -> Any:
    a, b = as_array(a), as_array(b)
    return _tensordot(a, b, [a.ndim - 1], [b.ndim - 1]) if a.shape and b.shape else dot(a, b)


@lowers(np.vdot)
def _vdot(a: Any, b: Any, /) -> Tracer:
    a, b = as_array(a), as_array(b)
    if a.order is not None and a.shape == b.shape and a.recording.may_depart_from_release():
        a, b = transpose(a, a.order), transpose(b, a.order)  # the sum follows memory
    return dot(ravel(a).conj(), ravel(b))


@lowers(np.vecdot, np.linalg.vecdot)
def _vecdot(x1: Any, x2: Any, /, *, axis: Any = -1) -> Tracer:
    a, b = moveaxis(x1, axis, -1), moveaxis(x2, axis, -1)
    if a.shape[-1] != b.shape[-1]:
        raise ValueError(f"vecdot: the summed sizes differ: {a.shape[-1]} and {b.shape[-1]}")
    product = _matrix_product(a.conj()[..., None, :], b[..., None], _product_dtype(a, b))
    result = _shaped(product, product.shape[:-2])
    if result.ndim > 1:
        result = _laid_out_by(np.vecdot, a, b, result)
    return result


def _matvec(x1: Any, x2: Any, /) -> Any:
    return matmul(as_array(x1)[..., :, :], as_array(x2)[..., :, None])[..., 0]


def _vecmat(x1: Any, x2: Any, /) -> Any:
    return matmul(as_array(x1).conj()[..., None, :], as_array(x2)[..., :, :])[..., 0, :]


if hasattr(np, "matvec"):  # from NumPy 2.2
    lowers(np.matvec)(_matvec)
    lowers(np.vecmat)(_vecmat)


@lowers(np.tensordot, np.linalg.tensordot)
def tensordot(a: Any, b: Any, axes: Any = 2) -> Any:
    a, b, axes = as_array(a), as_array(b), static(axes)
    a_axes, b_axes = axes if np.iterable(axes) else (list(range(-axes, 0)), list(range(axes)))
    return _tensordot(a, b, axes_of(a_axes, a.ndim), axes_of(b_axes, b.ndim))[...]


@lowers(np.outer)
def _outer(a: Any, b: Any, out: Any = None) -> Any:
    return np.multiply(ravel(a)[:, None], ravel(b), out=out)


lowers(np.linalg.outer)(lambda x1, x2, /: np.einsum("i,j->ij", as_array(x1), as_array(x2)))


@lowers(np.kron)
def _kron(a: Any, b: Any) -> Any:
    a, b = as_array(a), as_array(b)
    rank = max(a.ndim, b.ndim)
    first, second = ((1,) * (rank - x.ndim) + x.shape for x in (a, b))
    left = reshape(a, [n for extent in first for n in (extent, 1)])
    right = reshape(b, [n for extent in second for n in (1, extent)])
    return reshape(left * right, [m * n for m, n in zip(first, second, strict=True)])


@lowers(np.cross, np.linalg.cross)
def _cross(a: Any, b: Any, *, axis: Any = -1) -> Any:
    a, b = moveaxis(a, axis, -1), moveaxis(b, axis, -1)
    if a.shape[-1] != 3 or b.shape[-1] != 3:
        raise Unsupported("`cross` compiles for vectors of three components")
    parts = [a[..., i] * b[..., j] - a[..., j] * b[..., i] for i, j in ((1, 2), (2, 0), (0, 1))]
    return moveaxis(np.stack(parts, -1), -1, axis)


def _subscripts(arguments: Sequence[Any]) -> tuple[str, Sequence[Any]]:
    """The text form of `einsum`'s arguments, which may be operands interleaved with lists of numbers."""
    if isinstance(arguments[0], str):
        return arguments[0].replace(" ", ""), arguments[1:]
    letters = string.ascii_uppercase + string.ascii_lowercase

    def spell(labels: Any) -> str:
        return "".join("..." if label is ... else letters[shape_of(label)[0]] for label in labels)

    text = ",".join(map(spell, arguments[1::2]))
    if len(arguments) % 2:
        return f"{text}->{spell(arguments[-1])}", arguments[:-1:2]
    return text, arguments[::2]


def spelled_out(text: str, operands: Sequence[Tracer]) -> tuple[list[str], str]:
    """One label per axis of each operand and of the result, with every `...` spelled out."""
    inputs, arrow, output = text.partition("->")
    terms = inputs.split(",")
    counts = [x.ndim - len(term.replace("...", "")) for x, term in zip(operands, terms, strict=True)]
    extra = "".join(chr(0x100 + number) for number in range(max(counts)))
    if not arrow:
        output = "..." + "".join(sorted(c for c in inputs if c.isalpha() and inputs.count(c) == 1))
    terms = [term.replace("...", extra[len(extra) - n :]) for term, n in zip(terms, counts, strict=True)]
    return terms, output.replace("...", extra)


def _without_repeats(array: Tracer, labels: str) -> tuple[Tracer, str]:
    for label in dict.fromkeys(labels):
        while labels.count(label) > 1:
            first, last = labels.index(label), labels.rindex(label)
            if array.shape[first] != array.shape[last]:
                raise ValueError(f"dimensions in operand for collapsing index {label!r} don't match")
            array, writeable = diagonal(array, 0, first, last), array.writeable
            array.writeable = writeable
            labels = labels[:first] + labels[first + 1 : last] + labels[last + 1 :] + label
    return array, labels


def _arranged(array: Tracer, labels: str, wanted: Sequence[str]) -> Tracer:
    """Sum over the axes whose labels are not `wanted`, and put the rest in that order."""
    if dropped := tuple(axis for axis, label in enumerate(labels) if label not in wanted):
        array = array.sum(dropped, array.dtype)
    remaining = [label for label in labels if label in wanted]
    return transpose(array, [remaining.index(label) for label in wanted])


def _pair(a: Tracer, a_labels: str, b: Tracer, b_labels: str, needed: str) -> tuple[Tracer, str]:
    """The product of two operands of `einsum`, and its labels. It sums over those that are not `needed`."""
    batch = [label for label in a_labels if label in b_labels and label in needed]
    summed = [label for label in a_labels if label in b_labels and label not in needed]
    larger, names = max((a, a_labels), (b, b_labels), key=lambda term: estimate(term[0].size))
    summed.sort(key=lambda label: -abs(larger.layout.strides[names.index(label)]))  # as it lies in memory
    rows = [label for label in a_labels if label not in b_labels and label in needed]
    columns = [label for label in b_labels if label not in a_labels and label in needed]
    extents = dict(zip(a_labels + b_labels, a.shape + b.shape, strict=True))
    outer, m, k, n = ([extents[label] for label in group] for group in (batch, rows, summed, columns))
    left = reshape(_arranged(a, a_labels, batch + rows + summed), [*outer, math.prod(m), math.prod(k)])
    right = reshape(_arranged(b, b_labels, batch + summed + columns), [*outer, math.prod(k), math.prod(n)])
    return _shaped(_matrix_product(left, right, a.dtype), outer + m + n), "".join(batch + rows + columns)


def _contraction_order(terms: Sequence[tuple[Tracer, str]], output: str) -> Sequence[tuple[int, ...]]:
    if len(terms) <= 2:
        return [(0, 1)][: len(terms) - 1]
    with no_fork:
        import opt_einsum  # type: ignore[import-untyped]

    equation = f"{','.join(labels for _, labels in terms)}->{output}"
    path, _ = opt_einsum.contract_path(
        equation, *(tuple(map(estimate, array.shape)) for array, _ in terms), shapes=True
    )
    return path  # type: ignore[no-any-return]


def _depends_on_path(terms: Sequence[tuple[Tracer, str]], output: str, dtype: DType) -> bool:
    """Whether `optimize` may make NumPy combine bools or integers before it promotes them to `dtype`.

    Their sums then wrap, or are an `or`. That takes two such operands, or an axis that one sums alone.
    """
    narrow = [term for term in terms if term[0].dtype.kind in "biu" and term[0].dtype != dtype]
    if len(narrow) != 1:
        return bool(narrow)
    axes = Counter(axis for array, labels in terms for axis in zip(labels, array.shape, strict=True))
    ((array, labels),) = narrow
    return any(
        axes[label, n] == 1 and label not in output for label, n in zip(labels, array.shape, strict=True)
    )


@lowers(np.einsum)
def einsum(*arguments: Any, out: Any = None, dtype: Any = None, optimize: Any = False) -> Tracer:
    """opt_einsum chooses the order of the products, whatever `optimize` says."""
    text, given = _subscripts(arguments)
    operands = [as_array(operand) for operand in given]
    require_numbers(*(operand.dtype for operand in operands))
    # On small samples NumPy checks the subscripts, and shows the dtype and the layout of its result.
    shrunk = 1 if len(set(text)) > _MAX_SAMPLED_LABELS else 2
    samples = [array_like(x, tuple(min(extent, shrunk) for extent in x.shape), 1) for x in operands]
    sample = np.einsum(text, *samples, dtype=dtype, optimize=optimize)
    result_dtype, order = sample.dtype, layouts.copy_order(sample.shape, sample.strides, "K")
    labels, output = spelled_out(text, operands)
    terms = [_without_repeats(*term) for term in zip(operands, labels, strict=True)]
    if optimize and _depends_on_path(terms, output, result_dtype):
        raise Unsupported("the result of `einsum` on integers of mixed dtypes depends on its path")
    if len(terms) == 1 and len(terms[0][1]) == len(output):
        if result_dtype != operands[0].dtype or dtype not in (None, result_dtype):
            raise Unsupported("`einsum` cannot be compiled as a view in another dtype")
        view = _arranged(*terms[0], output)
        return deliver(view if view.shape else view[()], out, "safe")

    extents: dict[str, int] = {}
    for array, names in terms:
        for name, extent in zip(names, array.shape, strict=True):
            (extents[name],) = broadcast_shapes((extents.get(name, 1),), (extent,))
    wide = compute_dtype(result_dtype)
    for place, (array, names) in enumerate(terms):  # drop the axes of length 1 that are broadcast
        own = "".join(name for name, n in zip(names, array.shape, strict=True) if n == extents[name])
        terms[place] = reshape(array.astype(result_dtype).astype(wide), [extents[name] for name in own]), own
    for step in _contraction_order(terms, output):
        group = [terms.pop(place) for place in sorted(step, reverse=True)]
        while len(group) > 1:
            first, second = group.pop(), group.pop()
            needed = output + "".join(names for _, names in (*terms, *group))
            group.append(_pair(*first, *second, needed))
        terms += group
    result = _arranged(*terms[0], output)
    # A product keeps the layout in which it is computed, so that what follows runs along its rows.
    is_product = len(operands) > 1 and len(output) < len(extents)
    if is_product and result.order != order and result.recording.shortcuts.keeps_product_layout():
        order = result.order
    result = converted(result, result_dtype, order)
    return deliver(result if result.shape else result[()], out, "safe")
