"""What one kernel computes: scalar values over named axes, and the stores that keep them.

A kernel is a grid of independent programs. Axes outside the grid are run inside each program, by the
folds and stores that name them; `stages.arrange` turns that into loops.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Generator, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from workbench.ir.dtypes import BOOL, DType, Shape, TensorType, compute_dtype
from workbench.ir.graph import Origin
from workbench.ir.index import Axis, Index, Lookup
from workbench.ir.index_map import Point, flatten
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import COMBINERS, Cast, Constant, Elementwise

Role: TypeAlias = Literal["input", "output", "constant", "temporary"]


@dataclass(eq=False, slots=True)
class Buffer:
    """Storage for one array, through all its versions."""

    origin: Origin
    type: TensorType
    strides: Shape  # in elements
    role: Role = "temporary"
    position: int = 0  # among the inputs, the outputs or the constants

    @property
    def name(self) -> str:
        return f"t{self.origin.key}" if self.role == "temporary" else f"{self.role}{self.position}"

    def offset(self, point: Point) -> Index:
        return flatten(point, self.strides)


@dataclass(frozen=True, slots=True)
class Load:
    buffer: Buffer
    point: Point


@dataclass(frozen=True, slots=True)
class Position:
    """An index, as a number."""

    index: Index
    dtype: DType


@dataclass(frozen=True, slots=True)
class Inside:
    """Whether `0 <= index < extent`: the guard of a padded read."""

    index: Index
    extent: int


@dataclass(frozen=True, slots=True)
class Fold:
    """The operand combined over all points of `axes`, outermost first."""

    combiner: str
    axes: tuple[Axis, ...]


@dataclass(frozen=True, slots=True)
class Running:
    """The operand combined along `axis` so far."""

    combiner: str
    axis: Axis

    @property
    def is_serial(self) -> bool:
        """See `Scan`."""
        return self.combiner not in COMBINERS


@dataclass(frozen=True, slots=True)
class Product:
    """The sum along `axis` of left times right, computed a matrix tile at a time. See `Contract`.

    The left operand does not vary with `columns`, nor the right with `rows`.
    """

    axis: Axis
    rows: tuple[Axis, ...]
    columns: tuple[Axis, ...]
    normalized: bool = False


@dataclass(frozen=True, slots=True)
class Tabulated:
    """The operand, which is defined over `axes` of its own, read at `point`.

    A program computes the rows that its tile needs once, with a halo, however many neighbours read them.
    """

    axes: tuple[Axis, ...]  # one per coordinate; the first is the row
    point: Point


#: Computed a tile at a time, in loops of their own, before any step that reads them.
Tiled: TypeAlias = Product | Tabulated

Action: TypeAlias = Constant | Load | Position | Inside | Elementwise | Cast | Fold | Running | Tiled


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    """One scalar for each point of `axes`. An index's looked-up values count among its operands."""

    number: int  # operands have lower numbers
    action: Action
    operands: tuple[Value, ...]
    dtype: DType
    axes: frozenset[Axis]
    origin: Origin

    def __repr__(self) -> str:
        return f"v{self.number}"

    @property
    def cost(self) -> float:
        """Of computing one element from its operands, in vector additions."""
        match self.action:
            case Constant():
                return 0
            case Elementwise(name) | Running(name, is_serial=True):
                rounding = 0 if self.dtype == compute_dtype(self.dtype) else 3
                return OPERATIONS[name].cost_for(self.operands[-1].dtype) + rounding
            case _:
                return 1


class Store(NamedTuple):
    buffer: Buffer
    point: Point
    value: Value
    axes: tuple[Axis, ...]  # all that it runs over, outermost first; the grid's are among them
    scatters: bool = False  # it may come back to an element along any axis outside the grid
    combiner: str | None = None  # of a scatter that combines its value with the element's
    packs: bool = False  # as in `Scatter`: what its point looks up is the mask

    @property
    def operands(self) -> tuple[Value, ...]:
        return self.value, *looked_up(self.point)


class Kernel(NamedTuple):
    key: str  # its name in recipes
    grid: tuple[Axis, ...]
    stores: tuple[Store, ...]
    sizes: tuple[int, ...] = ()  # the run-time symbols that its source may name

    def values(self) -> list[Value]:
        """Every value that a store needs, operands first."""
        return needed_by(value for store in self.stores for value in store.operands)

    def loads(self) -> list[Load]:
        return [value.action for value in self.values() if isinstance(value.action, Load)]

    def accesses(self) -> list[Load | Store]:
        return [*self.loads(), *self.stores]


def needed_by(
    values: Iterable[Value], *, inside_products: bool = True, given: Container[Value] = ()
) -> list[Value]:
    """`values` and all that they are computed from, operands first. What is `given` needs nothing."""
    found: set[Value] = set()
    pending = list(values)
    while pending:
        value = pending.pop()
        if value not in found:
            found.add(value)
            if value not in given and (inside_products or not isinstance(value.action, Tiled)):
                pending += value.operands
    return sorted(found, key=lambda value: value.number)


def looked_up(indices: Iterable[Index]) -> tuple[Value, ...]:
    atoms = (atom for index in indices if not index.is_affine for atom in index.atoms())
    found = (atom.value for atom in atoms if isinstance(atom, Lookup))
    return tuple(dict.fromkeys(value for value in found if isinstance(value, Value)))


def with_lookups(point: Point, axes: Mapping[Axis, Index], values: Mapping[Value, Value]) -> Point:
    """`point` with some of its axes and looked-up values replaced."""

    def replace(atom: Lookup) -> Index:
        assert isinstance(atom.value, Value)
        return Index.of(Lookup(values.get(atom.value, atom.value), atom.extent))

    return tuple(index.substitute(axes, replace) for index in point)


def indices_of(action: Action) -> Point:
    if isinstance(action, Load):
        return action.point
    return (action.index,) if isinstance(action, Position | Inside) else ()


def axes_of(point: Iterable[Index]) -> frozenset[Axis]:
    return frozenset().union(*[index.axes for index in point])


class Values:
    """Makes the values of one kernel, each only once."""

    def __init__(self, first_number: int = 0) -> None:
        self._first_number = first_number
        self._made: dict[tuple[Action, tuple[Value, ...]], Value] = {}

    def make(self, action: Action, operands: tuple[Value, ...], origin: Origin) -> Value:
        indices = indices_of(action)
        if indices:
            operands = looked_up(indices)
        value = self._made.get((action, operands))
        if value is None:
            axes = axes_of(indices).union(*[operand.axes for operand in operands])
            if isinstance(action, Fold):
                axes = axes.difference(action.axes)
            elif isinstance(action, Running):
                axes |= {action.axis}
            elif isinstance(action, Tabulated):
                axes = axes_of(action.point)
            elif isinstance(action, Product):
                axes = axes.union(action.rows, action.columns) - {action.axis}
            number = self._first_number + len(self._made)
            value = Value(number, action, operands, _result_dtype(action, operands), axes, origin)
            self._made[action, operands] = value
        return value


def _result_dtype(action: Action, operands: tuple[Value, ...]) -> DType:
    match action:
        case Constant():
            return action.type.dtype
        case Load():
            return action.buffer.type.dtype
        case Position() | Cast():
            return action.dtype
        case Inside():
            return BOOL
        case Elementwise(name):
            return OPERATIONS[name].result_dtype(operands[-1].dtype)
        case Fold() | Running() | Product() | Tabulated():
            return operands[0].dtype


Request = TypeVar("Request", bound=Hashable)

#: A computation that yields a request for each value that it needs, and is sent that value.
Demanding: TypeAlias = Generator[Request, Value, Value]


def resolve(
    request: Request, compute: Callable[[Request], Demanding[Request]], known: dict[Request, Value]
) -> Value:
    """Memoized recursion on our own stack, since programs are deeper than Python's."""
    if request in known:
        return known[request]
    stack = [(request, compute(request))]
    answer: Value | None = None
    while stack:
        waiting, computation = stack[-1]
        try:
            needed = next(computation) if answer is None else computation.send(answer)
        except StopIteration as finished:
            answer = known[waiting] = finished.value
            stack.pop()
        else:
            answer = known.get(needed)
            if answer is None:
                stack.append((needed, compute(needed)))
    return known[request]
