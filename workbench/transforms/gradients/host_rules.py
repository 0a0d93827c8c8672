"""What the calls of the host library pass back: linear algebra, Fourier transforms and special functions."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.ir.dtypes import COMPONENTS, Shape, TensorType
from workbench.ir.executable import Operand
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Constant, HostCall
from workbench.transforms.gradients.rules import NoRule
from workbench.transforms.gradients.terms import Term


@dataclass
class Call:
    primitive: HostCall
    operands: Sequence[Term]
    results: Sequence[Term]
    cotangents: Sequence[Term]  # zeros for the results that have none
    is_used: Sequence[bool]

    def option(self, position: int, *names: str, default: Any = None) -> Any:
        arguments, keywords = self.primitive.arguments, dict(self.primitive.keywords)
        given = (
            arguments[position]
            if position < len(arguments)
            else next((keywords[n] for n in names if n in keywords), None)
        )
        return default if given is None else given


def host_terms(call: Call) -> Sequence[Term]:
    """One for each operand. It may have axes that were broadcast, and a wider dtype."""
    function, arguments = call.primitive.function, call.primitive.arguments
    name = function.partition(".")[2]
    rule = _RULES.get(name if name.startswith("fft.") else function)
    if rule is None or arguments[: len(call.operands)] != tuple(map(Operand, range(len(call.operands)))):
        raise NoRule(f"`{function}`")
    return rule(call)


def _host(function: str, result: TensorType, *operands: Term, **keywords: Any) -> Term:
    first, arguments = operands[0], tuple(map(Operand, range(len(operands))))
    nodes = [each.node for each in operands]
    return first.of(first.scribe.host_call(function, nodes, arguments, tuple(keywords.items()), [result])[0])


def _solved(matrix: Term, right: Term) -> Term:
    """`right` is a stack of matrices with the result's type."""
    return _host("numpy.linalg.solve", right.node.type, matrix.astype(right.node.dtype), right)


def _solve(call: Call) -> list[Term]:
    (matrix, right), (x,), (g,) = call.operands, call.results, call.cotangents
    if is_vector := len(right.shape) == 1:
        x, g = x.reshape(*x.shape, 1), g.reshape(*g.shape, 1)
    back = _solved(matrix.adjoint, g)
    return [-(back @ x.adjoint), back.reshape(*back.shape[:-1]) if is_vector else back]


def _inverse(call: Call) -> list[Term]:
    turned = call.results[0].adjoint
    return [-(turned @ call.cotangents[0] @ turned)]


def _times_inverse(matrix: Term, weight: Term) -> list[Term]:
    turned = _host("numpy.linalg.inv", matrix.node.type, matrix).adjoint
    return [turned * weight.reshape(*weight.shape, 1, 1)]


def _log_determinant(call: Call) -> list[Term]:
    (matrix,), (sign, _), (of_sign, weight) = call.operands, call.results, call.cotangents
    if matrix.is_complex:  # the sign turns with the imaginary part of the logarithm
        weight = weight.with_imaginary((of_sign * sign.conjugate()).parts[1])
    return _times_inverse(matrix, weight)


def _triangle(matrix: Term, diagonal: float) -> Term:
    """Its lower triangle, with the diagonal scaled."""
    rank = len(matrix.shape)
    row, column = (matrix.of(matrix.scribe.iota(matrix.shape, axis)) for axis in (rank - 2, rank - 1))
    return (column < row).choose(matrix, row.equals(column).choose(matrix * diagonal, 0))


def _to_one_triangle(whole: Term, is_upper: bool) -> list[Term]:
    """LAPACK reads one triangle, whose elements each stand for their mirror images too."""
    lower = _triangle(whole + whole.adjoint, 0.5)
    return [lower.adjoint if is_upper else lower]


def _cholesky(call: Call) -> list[Term]:
    is_upper = call.option(1, "upper", default=False)
    factor, g = (each[0].adjoint if is_upper else each[0] for each in (call.results, call.cotangents))
    inverse = _host("numpy.linalg.inv", factor.node.type, factor)
    return _to_one_triangle(inverse.adjoint @ _triangle(factor.adjoint @ g, 0.5) @ inverse, is_upper)


def _symmetric_eigenvalues(call: Call) -> list[Term]:
    (matrix,), side = call.operands, call.option(1, "UPLO", default="L")
    scribe, types = matrix.scribe, [call.results[0].node.type, matrix.node.type]
    if len(call.results) == 1:
        values, vectors = map(
            matrix.of, scribe.host_call("numpy.linalg.eigh", [matrix.node], (Operand(0), side), (), types)
        )
    else:
        values, vectors = call.results
    *batch, size = values.shape
    scaled = vectors * call.cotangents[0].reshape(*batch, 1, size)
    if any(call.is_used[1:]):
        gaps = values.reshape(*batch, 1, size) - values.reshape(*batch, size, 1)
        row, column = (matrix.of(scribe.iota(matrix.shape, len(batch) + axis)) for axis in (0, 1))
        weights = row.equals(column).choose(0, gaps.lifted(1) / row.equals(column).choose(1, gaps))
        scaled = scaled + vectors @ ((vectors.adjoint @ call.cotangents[1]) * weights)
    return _to_one_triangle(scaled @ vectors.adjoint, side.upper() == "U")


def _singular_values(call: Call) -> list[Term]:
    if len(call.results) > 1:
        raise NoRule("`numpy.linalg.svd` with its vectors")
    (matrix,), (g,) = call.operands, call.cotangents
    (*batch, rows, columns), rank, dtype = matrix.shape, g.shape[-1], matrix.node.dtype
    types = TensorType((*batch, rows, rank), dtype), g.node.type, TensorType((*batch, rank, columns), dtype)
    parts = matrix.scribe.host_call("numpy.linalg.svd", [matrix.node], (Operand(0), False), (), types)
    return [(matrix.of(parts[0]) * g.reshape(*batch, 1, rank)) @ matrix.of(parts[2])]


def _exponential(call: Call) -> list[Term]:
    """It is the upper right block of the exponential of `[[a, g], [0, a]]`, with `a` the adjoint."""
    (matrix,), (g,) = call.operands, call.cotangents
    scribe, (*batch, _, size) = g.scribe, g.shape
    blocks, turned = (
        scribe.zeros(TensorType((*batch, 2 * size, 2 * size), g.node.dtype)),
        matrix.astype(g.node.dtype).adjoint,
    )
    windows = [IndexMap.window(g.shape, [*[0] * len(batch), *at]) for at in ((0, size), (0, 0), (size, size))]
    for window, block in zip(windows, (g, turned, turned), strict=True):
        blocks = scribe.update(blocks, window, block.node)
    return [g.of(scribe.reindex(_host("scipy.linalg.expm", blocks.type, g.of(blocks)).node, windows[0]))]


def _resized(term: Term, shape: Shape) -> Term:
    """Cut off, or padded with zeros, at the far end of each axis."""
    zero = Constant.of(np.zeros((), term.node.dtype))
    return term.of(term.scribe.reindex(term.node, IndexMap.window(shape, [0] * len(shape)), zero))


def _fourier(call: Call) -> list[Term]:
    """The adjoint is the opposite transform, with the opposite scaling."""
    name, (given,), (g,) = call.primitive.function.rpartition(".")[2], call.operands, call.cotangents
    kind, rank = name.rstrip("2n"), len(given.shape)
    lengths = call.option(1, "n", "s")
    usual = {
        "2": (-2, -1),
        "n": tuple(range(-len(lengths or given.shape), 0)) if name[-1] == "n" else (),
    }.get(name[-1], -1)
    axes = tuple(int(axis) % rank for axis in np.atleast_1d(call.option(2, "axis", "axes", default=usual)))
    norm = {"backward": "forward", "forward": "backward", "ortho": "ortho"}[
        call.option(3, "norm", default="backward")
    ]
    last, real = axes[-1], COMPONENTS.get(g.node.dtype, g.node.dtype)

    def resized_last(length: int) -> Shape:
        return *g.shape[:last], length, *g.shape[last + 1 :]

    def halves(length: int, weight: float) -> Term:
        """The bins that stand for their mirror images too get `weight`."""
        weights = np.full(length // 2 + 1, weight, real)
        weights[[0, -1 if length % 2 == 0 else 0]] = 1
        return g.of(g.scribe.constant(weights.reshape(-1, *[1] * (rank - 1 - last))))

    options = {"axes": axes, "norm": norm}
    if kind == "rfft":
        length = int(np.atleast_1d(lengths or -1)[-1])
        length = given.shape[last] if length < 0 else length
        result = TensorType(resized_last(length), real)
        sizes = tuple(result.shape[axis] for axis in axes)
        back = _host("numpy.fft.irfftn", result, g * halves(length, 0.5), s=sizes, **options)
    elif kind == "irfft":
        result = TensorType(resized_last(g.shape[last] // 2 + 1), np.result_type(real, 1j))
        back = _host("numpy.fft.rfftn", result, g, **options) * halves(g.shape[last], 2)
    else:
        back = _host(f"numpy.fft.{'ifftn' if kind == 'fft' else 'fftn'}", g.node.type, g, **options)
    return [_resized(back, given.shape)]


def _special(slope: Callable[[Term, Term], Term]) -> Callable[[Call], list[Term]]:
    """`slope` gets the operand and the result."""

    def rule(call: Call) -> list[Term]:
        if call.results[0].is_complex:
            raise NoRule(f"`{call.primitive.function}` of complex numbers")
        return [call.cotangents[0] * slope(call.operands[0], call.results[0])]

    return rule


def _digamma(x: Term) -> Term:
    return _host("scipy.special.psi", x.node.type, x)


def _normal_density(x: Term, logarithm_of_divisor: Term | float = 0) -> Term:
    return (x * x * -0.5 - logarithm_of_divisor).apply("exp") * (1 / math.sqrt(2 * math.pi))


_RULES: dict[str, Callable[[Call], Sequence[Term]]] = {
    "numpy.linalg.solve": _solve,
    "numpy.linalg.inv": _inverse,
    "numpy.linalg.det": lambda call: _times_inverse(
        call.operands[0], call.cotangents[0] * call.results[0].conjugate()
    ),
    "numpy.linalg.slogdet": _log_determinant,
    "numpy.linalg.cholesky": _cholesky,
    "numpy.linalg.svd": _singular_values,
    "numpy.linalg.svdvals": _singular_values,
    "scipy.linalg.expm": _exponential,
    "numpy.linalg.eigh": _symmetric_eigenvalues,
    "numpy.linalg.eigvalsh": _symmetric_eigenvalues,
    **{f"fft.{kind}{form}": _fourier for kind in ("fft", "ifft", "rfft", "irfft") for form in ("", "2", "n")},
    "scipy.special.gammaln": _special(lambda x, y: _digamma(x)),
    "scipy.special.gamma": _special(lambda x, y: y * _digamma(x)),
    "scipy.special.erfc": _special(lambda x, y: (-(x * x)).apply("exp") * (-2 / math.sqrt(math.pi))),
    "scipy.special.ndtr": _special(lambda x, y: _normal_density(x)),
    "scipy.special.log_ndtr": _special(_normal_density),
    "scipy.special.logit": _special(lambda x, y: x.lifted(1) / (x * (1 - x))),
}
