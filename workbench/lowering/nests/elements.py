"""Computes one element of an array, by the rule of its primitive."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from workbench.ir import primitives
from workbench.ir.dtypes import INT64, DType
from workbench.ir.index import Atom, Axis, Clamp, Index, Quotient, Remainder
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Accumulate, Element
from workbench.ir.primitives import Cast, Constant, MalformedForm, identity_of, keeps_order
from workbench.ir.sizes import at_most, estimate
from workbench.lowering.nests.arrays import Array, Value
from workbench.lowering.nests.code import TRUE, ZERO, Code, Scalar, number
from workbench.lowering.nests.walking import Extent, Order, Point, is_unrolled, walk


def element(code: Code, value: Value, point: Point) -> Scalar:
    if not isinstance(value, Array):
        return value
    key = value, point
    if key not in code.known:
        enclosing = code.origin
        if not (value.buffer or value.is_view):
            code.origin = enclosing._replace(line=value.origin.line)
        code.known[key] = _computed(code, value, point)
        code.origin = enclosing
    return code.known[key]


def extents_of(value: Value) -> tuple[Extent, ...]:
    return value.extents if isinstance(value, Array) else ()


def _computed(code: Code, array: Array, point: Point) -> Scalar:
    operands, dtype = array.operands, array.type.dtype
    match array.source:
        case Buffer() as buffer:
            return code.let(Element(buffer, point))
        case primitives.Allocate():
            return number(0, dtype)
        case primitives.Iota() | primitives.Count():
            return point[0] if dtype == INT64 else code.apply(Cast(dtype), point, dtype)
        case primitives.Elementwise() | primitives.Cast() | primitives.Overflows() as primitive:
            return code.apply(primitive, [element(code, operand, point) for operand in operands], dtype)
        case primitives.Reindex() as view:
            return _viewed(code, view, operands[0], point)
        case primitives.Gather(inside):
            source, *indices = operands
            return element(code, source, looked_up(code, indices, point, extents_of(source), inside))
        case primitives.Reduce(combiner, axes):
            extents = extents_of(operands[0])
            order = [*(axis for axis in range(len(extents)) if axis not in axes), *axes]

            def term(inner: Point) -> Scalar:
                indices = dict(zip(order, (*point, *inner), strict=True))
                return element(code, operands[0], tuple(indices[axis] for axis in range(len(extents))))

            return _folded(code, combiner, dtype, [extents[axis] for axis in axes], term)
        case primitives.Contract():
            (left, right), (*batch, row, column) = operands, point
            depth = extents_of(left)[-1] if extents_of(left)[-1].length else extents_of(right)[-2]

            def product(inner: Point) -> Scalar:
                first = element(code, left, (*batch, row, *inner))
                return code.operate("multiply", first, element(code, right, (*batch, *inner, column)))

            return _folded(code, "add", dtype, [depth], product)
    raise MalformedForm(f"a nest has no rule for the elements of {array.source}")


def _folded(
    code: Code, combiner: str, dtype: DType, extents: Sequence[Extent], term: Callable[[Point], Scalar]
) -> Scalar:
    identity = Constant.of(identity_of(combiner, dtype))
    if is_unrolled(code, extents):
        terms: list[Scalar] = []
        walk(code, extents, lambda point: terms.append(term(point)))
        # A sum of negative zeros is positive, as in a longer walk.
        terms = [identity, *terms] if not terms or (combiner == "add" and dtype.kind == "f") else terms
        return reduce(partial(code.operate, combiner), terms)
    total = code.let(identity)

    def take(point: Point) -> None:
        code.emit(Accumulate(total, combiner, term(point), code.origin))

    walk(code, extents, take, Order(tuple(range(len(extents)))) if keeps_order(combiner, dtype) else Order())
    return total


def _viewed(code: Code, view: primitives.Reindex, source: Value, point: Point) -> Scalar:
    indices, extents = mapped(code, view.map.point, point), extents_of(source)
    if view.fill is None:
        return element(code, source, indices)
    inside: Scalar = TRUE
    for index, extent in zip(indices, extents, strict=True):
        for test in (code.operate("less_equal", 0, index), code.operate("less", index, extent.capacity)):
            inside = code.operate("bitwise_and", inside, test)
    if not all(extent.capacity for extent in extents):
        return view.fill
    nearest = tuple(_clamped(code, index, extent) for index, extent in zip(indices, extents, strict=True))
    return code.operate("where", inside, element(code, source, nearest), view.fill)


def looked_up(
    code: Code, indices: Sequence[Value], point: Point, extents: Sequence[Extent], inside: bool
) -> Point:
    """The element that a gather or a scatter takes at `point`."""
    found = [element(code, index, point) for index in indices]
    return tuple(
        index if inside else _clamped(code, index, extent)
        for index, extent in zip(found, extents, strict=True)
    )


def _clamped(code: Code, index: Scalar, extent: Extent) -> Scalar:
    last = code.operate("subtract", extent.length or extent.capacity, 1)
    return code.operate("maximum", 0, code.operate("minimum", index, last))


def _signed(term: int) -> tuple[str, int]:
    return ("add", term) if estimate(term) > 0 else ("subtract", -term)


def mapped(code: Code, indices: Sequence[Index], point: Point) -> Point:
    """The value of a view's indices at `point`."""

    def total(index: Index) -> Scalar:
        result: Scalar = ZERO
        for atom, factor in sorted(index.terms, key=lambda term: estimate(term[1]) < 0):
            name, size = _signed(factor)
            result = code.operate(name, result, code.operate("multiply", part(atom), size))
        name, size = _signed(index.constant)
        return code.operate(name, result, size)

    def part(atom: Atom) -> Scalar:
        match atom:
            case Axis():
                return point[atom.number]
            case Quotient(inner, divisor):
                return code.operate("floor_divide", total(inner), divisor)
            case Remainder(inner, divisor) if at_most(
                inner.high + 1, 2 * divisor
            ):  # a roll, which wraps once
                index = total(inner)
                wrapped = code.operate("subtract", index, divisor)
                return code.operate("where", code.operate("less", index, divisor), index, wrapped)
            case Remainder(inner, divisor):
                return code.operate("remainder", total(inner), divisor)
            case Clamp(inner, extent):
                return _clamped(code, total(inner), Extent(extent))
        raise MalformedForm("a view's index depends on data")

    return tuple(map(total, indices))
