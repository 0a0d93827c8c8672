"""What the parts of the C printer share: the output, the lanes in force, and the names of things."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.ir.index import Atom, Axis, Clamp, Index, Lookup, Quotient, Remainder
from workbench.ir.kernel import Value
from workbench.ir.primitives import Constant
from workbench.ir.sizes import at_most
from workbench.targets.cpu.mapping import CpuMapping
from workbench.targets.cpu.strides import InnerRow, Interior
from workbench.targets.printing.conventions import axis_name, element_type, literal
from workbench.targets.printing.helpers import Helpers
from workbench.targets.printing.writer import Writer

#: Index arithmetic that C lacks. Numerators are never negative, and unsigned division is cheaper.
INDEX_FUNCTIONS = {
    "index_bits": "(int64_t n) { return n < 1 ? 0 : n > 63 ? -1 : (1ull << n) - 1; }",
    "index_clamp": "(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }",
    "index_maximum": "(int64_t a, int64_t b) { return a > b ? a : b; }",
    "index_minimum": "(int64_t a, int64_t b) { return a < b ? a : b; }",
    "index_quotient": "(uint64_t i, uint64_t n) { return i / n; }",
    "index_remainder": "(uint64_t i, uint64_t n) { return i % n; }",
    "index_wrap": "(int64_t i, int64_t n) { return i < n ? i : i - n; }",
}


class Lanes(NamedTuple):
    """One pass of a vector loop: `copies` vectors side by side, from the loop's variable on."""

    axis: Axis
    copies: int
    last: int | str | None = None  # how many lanes of the last vector are live, if not all

    def live(self, copy: int) -> int | str | None:
        """How many lanes of vector number `copy` are live, as a number or as C. None if all are."""
        return self.last if copy == self.copies - 1 else None


def as_vector(type: str, carried: str) -> str:
    """A variable of `CpuEmission.declare_carried`, as an operand."""
    return f"({type}){{{carried}}}" if type.endswith("x1") else carried


@dataclass
class CpuEmission:
    """The output of one kernel, with the state that decides how a value or an index is spelled."""

    mapping: CpuMapping
    out: Writer = field(default_factory=lambda: Writer(depth=1))
    helpers: Helpers = field(default_factory=Helpers)
    lanes: Lanes | None = None
    subrange: Interior | InnerRow | None = None  # all that the loop at hand covers of its axis
    _axis_names: dict[Axis, str] = field(default_factory=dict)
    _value_names: dict[Value, str] = field(default_factory=dict)
    _known: dict[str, str] = field(default_factory=dict)  # expressions that have a name in this block
    _temporaries: Iterator[int] = field(default_factory=itertools.count)

    @contextmanager
    def block(self, header: str = "", lanes: Lanes | None = None) -> Iterator[None]:
        enclosing = self.lanes, self._known
        self.lanes, self._known = lanes or self.lanes, {}
        with self.out.block(header):
            yield
        self.lanes, self._known = enclosing

    @contextmanager
    def renamed(self, names: dict[Axis, str]) -> Iterator[None]:
        """Spell indices with these variables in place of the axes' own."""
        own, self._axis_names = self._axis_names, {**self._axis_names, **names}
        yield
        self._axis_names = own

    @contextmanager
    def within(self, subrange: Interior | InnerRow | None) -> Iterator[None]:
        """Simplify indices for a loop that covers only `subrange` of its axis."""
        self.subrange = subrange
        yield
        self.subrange = None

    def simplified(self, index: Index) -> Index:
        return self.subrange.simplified(index) if self.subrange else index

    def varies(self, item: Value | Index) -> bool:
        """Whether `item` differs from lane to lane in the loop being printed."""
        return self.lanes is not None and self.lanes.axis in item.axes

    def copies(self, item: Value | Index) -> range:
        """The numbers of the vectors that hold `item` in one pass."""
        return range(self.lanes.copies if self.lanes and self.varies(item) else 1)

    def width(self, item: Value | Index) -> int:
        """The lanes of `item`. If all are equal it has one, and the same code gives the same bits."""
        return self.mapping.width if self.varies(item) else 1

    def call(self, function: str, *arguments: object) -> str:
        """A call of a function of the vector library, or of one of `INDEX_FUNCTIONS`."""
        return self.helpers.call(function, *arguments)

    def call_line(self, function: str, *arguments: object) -> None:
        """Prints such a call as a statement."""
        self.out.line(f"{self.call(function, *arguments)};")

    def vector_type(self, element: str, width: int) -> str:
        return self.helpers.use(f"{element}x{width}")

    def type(self, value: Value, width: int | None = None) -> str:
        return self.vector_type(element_type(value.dtype), width or self.width(value))

    def axis(self, axis: Axis) -> str:
        return self._axis_names.setdefault(axis, axis_name(len(self._axis_names)))

    def stem(self, value: Value) -> str:
        """What the names of all of `value`'s variables start with."""
        # Numbered in order of appearance, so that equal kernels have equal source.
        return self._value_names.setdefault(value, f"v{len(self._value_names)}")

    def name(self, value: Value, copy: int = 0) -> str:
        return self.stem(value) + (f"_{copy}" if len(self.copies(value)) > 1 else "")

    def operand(self, value: Value, copy: int, width: int) -> str:
        """`value` as a vector of `width` lanes."""
        if isinstance(value.action, Constant):
            return self.call(f"splat_{self.type(value, width)}", literal(value.action.array))
        if self.width(value) == width:
            return self.name(value, copy)
        return self.call(f"splat_{self.type(value, width)}", f"{self.name(value)}[0]")

    def declare_carried(self, type: str, names: Sequence[str], start: str) -> None:
        """Variables that a loop updates. One lane is a plain scalar, since GCC would keep it in memory."""
        held, value = type, self.call(f"splat_{type}", start)
        if type.endswith("x1"):
            held, value = type.removesuffix("x1").replace("bool", "i64"), f"{value}[0]"
        self.out.line(f"{held} {', '.join(f'{name} = {value}' for name in names)};")

    def declare_index(self, name: str, expression: str) -> None:
        self.out.line(f"const int64_t {name} = {expression};")

    def minimum(self, first: int | str, second: int | str) -> str:
        """Of two indices."""
        return self.call("index_minimum", first, second)

    def temporary(self) -> str:
        return f"t{next(self._temporaries)}"

    def named(self, type: str, expression: str) -> str:
        """A name for `expression`, which is computed once per block."""
        if expression not in self._known:
            name = self._known[expression] = self.temporary()
            self.out.line(f"const {type} {name} = {expression};")
        return self._known[expression]

    def index(self, index: Index, copy: int = 0, lane: int | str = 0) -> str:
        """C for `index`, in one `lane` of vector number `copy`."""
        lane_axis = self.lanes.axis if self.lanes else None
        shift = copy * self.mapping.width + (lane if isinstance(lane, int) else 0)

        def spell(atom: Atom) -> str:
            match atom:
                case Axis():
                    moves = atom == lane_axis and isinstance(lane, str)
                    return f"({self.axis(atom)} + {lane})" if moves else self.axis(atom)
                case Quotient(inner, divisor):
                    return self.call("index_quotient", self.index(inner, copy, lane), divisor)
                case Remainder(inner, divisor):
                    function = "index_wrap" if at_most(inner.high + 1, 2 * divisor) else "index_remainder"
                    return self.call(function, self.index(inner, copy, lane), divisor)
                case Clamp(inner, extent):
                    return self.call("index_clamp", self.index(inner, copy, lane), extent)
                case Lookup(value, extent):
                    assert isinstance(value, Value)
                    if isinstance(value.action, Constant):
                        return self.call("index_clamp", literal(value.action.array), extent)
                    element = f"{self.name(value, copy)}[{lane if self.varies(value) else 0}]"
                    return self.call("index_clamp", element, extent)

        return (index + index.factor_of(lane_axis) * shift if lane_axis else index).render(spell)
