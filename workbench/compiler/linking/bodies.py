"""Makes the graph that the segments of one form share."""

import itertools
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from workbench.analysis.overlap import disjoint
from workbench.compiler.linking.forms import OWN_MAP, Form, FormTable, Segment, Site
from workbench.ir.builder import Builder
from workbench.ir.dtypes import Shape, TensorType
from workbench.ir.graph import Graph, Origin, Roots
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.primitives import Constant, Input, Reindex, Update
from workbench.ir.store import Node


class Whole(NamedTuple):
    external: int


class Spare(NamedTuple):
    """The second array of an external that alternates between two."""

    external: int


class Moving(NamedTuple):
    """A window of an external. Its corner lies at `corner` from where the map at `site` starts."""

    external: int
    site: Site
    corner: Shape


class Tabled(NamedTuple):
    site: Site


Parameter = Whole | Spare | Moving | Tabled


class Drafting(Builder):
    """Builds a graph out of parts of another. A node that is made a second time gets a key of its own."""

    def __init__(self, forms_table: FormTable, unique: Callable[[Origin], Origin]) -> None:
        super().__init__(Graph(), lambda: self._origin)
        self.forms_table, self._unique, self._origin = forms_table, unique, Origin(0)
        self.input_count = 0

    def like(self, node: Node, make: Callable[[], Node]) -> Node:
        """What `make` adds stands for `node`."""
        self._origin, size = self.forms_table.graph.origin(node), len(self.graph)
        new = make()
        if len(self.graph) > size:
            self.graph.rename(new, self._unique(self._origin))
        return new

    def given(self, node: Node, type: TensorType, strides: Shape) -> Node:
        self.input_count += 1
        return self.like(node, lambda: self.add(Input(self.input_count - 1, type, strides)))

    def viewed(self, source: Node, view: Node, index_map: IndexMap | None = None) -> Node:
        primitive = view.primitive
        assert isinstance(primitive, Reindex)
        return self.like(view, lambda: self.reindex(source, index_map or primitive.map, primitive.fill))

    def remade(self, node: Node, base_of: Callable[[Node], Node]) -> Node:
        """A node that does no work, or else whatever `base_of` gives for it."""
        reading = self.forms_table.readings.get(node)
        if reading is None:
            return base_of(node)
        base, scalar = reading.base, reading.scalar
        new = self.like(base, lambda: self.add(scalar)) if scalar else base_of(base)
        for view in reading.views:
            new = self.viewed(new, view)
        return new


class Body(Drafting):
    """`graph` takes `parameters`, writes the externals of the form's chains, and returns `results`."""

    def __init__(
        self,
        form: Form,
        segment: Segment,
        strides: Sequence[Shape],
        alternating: Collection[int],
        forms_table: FormTable,
        unique: Callable[[Origin], Origin],
    ) -> None:
        super().__init__(forms_table, unique)
        self._form, self._segment, self._strides = form, segment, strides
        self._externals = {node: number for number, node in enumerate(segment.externals)}
        self._made: dict[Node, Node] = {}
        self._tables: dict[int, Node] = {}
        self._windows: dict[int, tuple[Node, Shape]] = {}
        self.parameters: list[Parameter] = []

        first_writes = {chain[0]: number for number, chain in form.chains.items()}
        targets: dict[int, Node] = {}
        for index, node in enumerate(segment.nodes):
            operands = [
                self._operand((index, p), x)
                for p, x in enumerate(node.operands)
                if p or index not in first_writes
            ]
            if (number := first_writes.get(index)) is not None:
                targets[number], base = self._start_chain(number, number in alternating)
                operands.insert(0, base)
            self._add_work(index, node, operands)

        finals = {chain[-1] for chain in form.chains.values()}
        self.results = [index for index in form.kept if index not in finals]
        own, checks = set(segment.nodes), forms_table.graph.roots.checks
        self.graph.roots = Roots(
            tuple(self._made[segment.nodes[index]] for index in self.results),
            tuple((targets[n], self._made[segment.nodes[chain[-1]]]) for n, chain in form.chains.items()),
            tuple(check._replace(failed=self._made[check.failed]) for check in checks if check.failed in own),
        )
        self.graph.prune()

    def _add_work(self, index: int, node: Node, operands: list[Node]) -> None:
        primitive = node.primitive
        if isinstance(primitive, Update) and (index, OWN_MAP) in self._form.moving:
            primitive = Update(_moved(primitive.map, self._windows[self._form.moving[index, OWN_MAP]][1]))
        self._made[node] = self.like(node, lambda: self.add(primitive, *operands))

    def _start_chain(self, number: int, alternates: bool) -> tuple[Node, Node]:
        """The input that a chain of writes changes, and the base of its first write."""
        segment, chain = self._segment, self._form.chains[number]
        external, site = segment.externals[number], (chain[0], OWN_MAP)
        if site in self._form.moving:
            window = self._window(site, external)[0]
            return window, window
        old = self._base(external)
        if not alternates:
            return old, old
        self.parameters.append(Spare(number))
        spare = base = self.given(external, external.type, self._strides[number])
        for write in _read_before_written(segment, chain, self.forms_table):
            base = self._refreshed(base, old, write)
        return spare, base

    def _refreshed(self, spare: Node, old: Node, write: Node) -> Node:
        value = self.like(write, lambda: self.reindex(old, map_of(write)))
        return self.like(write, lambda: self.add(write.primitive, spare, value))

    def _base(self, node: Node) -> Node:
        if node not in self._made:
            if node in self._externals:
                self.parameters.append(Whole(self._externals[node]))
                self._made[node] = self.given(node, node.type, self._strides[self._externals[node]])
            else:
                self._made[node] = self.like(node, lambda: self.add(node.primitive))
        return self._made[node]

    def _operand(self, site: Site, operand: Node) -> Node:
        form = self._form
        if site not in form.tabled and site not in form.moving:
            return self.remade(operand, self._base)
        base, views, *_ = self.forms_table.readings[operand]
        if site in form.tabled:
            if form.tabled[site] not in self._tables:
                self.parameters.append(Tabled(site))
                self._tables[form.tabled[site]] = self.given(base, base.type, ())
            new = self._tables[form.tabled[site]]
        else:
            window, corner = self._window(site, base)
            source = window if base in self._externals else self._made[base]
            new, views = self.viewed(source, views[0], _moved(map_of(views[0]), corner)), views[1:]
        for view in views:
            new = self.viewed(new, view)
        return new

    def _window(self, site: Site, base: Node) -> tuple[Node, Shape]:
        """The input that bounds all the maps that move with this one, and its corner in `base`."""
        moving, nodes = self._form.moving, self._segment.nodes
        if moving[site] not in self._windows:
            maps = [
                map_of(nodes[i] if p == OWN_MAP else self.forms_table.readings[nodes[i].operands[p]].views[0])
                for (i, p), window in moving.items()
                if window == moving[site]
            ]
            axes = list(zip(*(index_map.point for index_map in maps), strict=True))
            corner = tuple(min(index.low for index in axis) for axis in axes)
            shape = tuple(max(i.high for i in axis) + 1 - low for axis, low in zip(axes, corner, strict=True))
            number, starts = self._externals[base], self._segment.knobs[site]
            assert not isinstance(starts, Constant)
            relative = tuple(low - start for low, start in zip(corner, starts, strict=True))
            self.parameters.append(Moving(number, site, relative))
            window = self.given(base, TensorType(shape, base.dtype), self._strides[number])
            self._windows[moving[site]] = window, corner
        return self._windows[moving[site]]


def map_of(node: Node) -> IndexMap:
    assert isinstance(node.primitive, Reindex | Update)
    return node.primitive.map


def _moved(index_map: IndexMap, corner: Shape) -> IndexMap:
    return IndexMap(index_map.shape, tuple(i - low for i, low in zip(index_map.point, corner, strict=True)))


def _reads_of(version: Node, segment: Segment, chain: list[int], forms_table: FormTable) -> list[IndexMap]:
    """How a segment reads one version of an array, other than to write the next."""
    maps = []
    for index, node in enumerate(segment.nodes):
        for operand in node.operands[index in chain :]:
            if forms_table.base(operand) is version:
                views = forms_table.readings[operand].views if operand is not version else ()
                maps.append(
                    map_of(views[0]) if views else IndexMap(version.shape, coordinates(version.shape))
                )
    return maps


def could_alternate(form: Form, number: int, forms_table: FormTable) -> bool:
    """Whether a chain's first write covers most of an array whose neighbouring elements the segment reads."""
    segment, chain = form.members[0], form.chains[number]
    writes, old = [segment.nodes[index] for index in chain], segment.externals[number]
    if (
        not all(isinstance(write.primitive, Update) for write in writes)
        or (chain[0], OWN_MAP) in form.moving
        or not set(form.kept).isdisjoint(chain[:-1])
        or 2 * writes[0].operands[1].type.size < old.type.size
    ):
        return False
    written = map_of(writes[0])
    reads = _reads_of(old, segment, chain, forms_table)
    return any(read != written and not disjoint(read.point, written.point) for read in reads)


def _read_before_written(segment: Segment, chain: list[int], forms_table: FormTable) -> list[Node]:
    """A spare is a step behind wherever the chain writes. These writes come after a read of their place."""
    stale, reads = [], []
    for earlier, later in itertools.pairwise(segment.nodes[index] for index in chain):
        reads += _reads_of(earlier, segment, chain, forms_table)
        if not all(disjoint(read.point, map_of(later).point) for read in reads):
            stale.append(later)
    return stale
