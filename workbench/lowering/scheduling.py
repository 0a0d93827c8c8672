"""Turns regions into a schedule: gives values buffers, and protects what a write in place would destroy."""

from workbench.analysis.overlap import disjoint
from workbench.analysis.reads import Root, fresh_axes, strides_of
from workbench.analysis.relation import is_write, may_overwrite, relation_of
from workbench.fusion.grouping import Grouping
from workbench.fusion.regions import Region
from workbench.ir import primitives
from workbench.ir.dtypes import TensorType, row_major_strides
from workbench.ir.graph import Origin
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import IndexMap, Point, coordinates
from workbench.ir.kernel import Buffer, Kernel, Load, Store, Value, Values, looked_up, needed_by, with_lookups
from workbench.ir.schedule import Check, Host, Schedule, Statement, Window
from workbench.ir.store import Node
from workbench.lowering.kernels import Lowering
from workbench.lowering.loops import unroll


def schedule_regions(grouping: Grouping) -> Schedule:
    return _Scheduling(grouping).run()


def _temporary(origin: Origin, role: str, type: TensorType) -> Buffer:
    return Buffer(origin.with_role(role), type, row_major_strides(type.shape))


class _Scheduling:
    def __init__(self, grouping: Grouping) -> None:
        self.grouping, self.graph, self.relation = grouping, grouping.graph, grouping.relation
        self.buffers: dict[Node, Buffer] = {}
        self.constants: list[tuple[Buffer, bytes]] = []
        self.snapshots: dict[tuple[Node, Region], Buffer] = {}  # what a late reader of a version loads
        self.statements: list[Statement] = []
        self.computed: dict[str, list[Node]] = {}

    def run(self) -> Schedule:
        roots = self.graph.roots
        outputs = tuple(map(self._buffer, roots.outputs))
        for position, buffer in enumerate(outputs):
            buffer.role, buffer.position = "output", position
        checks = {r.failed: Check(self._buffer(r.failed), r.error, r.message) for r in roots.checks}
        self.statements += [check for flag, check in checks.items() if flag not in self.grouping.home]
        for region in self.grouping.regions:
            last = self.relation.nodes[region.position]
            if isinstance(last.primitive, primitives.HostCall):
                self._call_host(last, last.primitive, region)
            else:
                self._launch(region)
            self.statements += [checks[root.node] for root in region.roots if root.node in checks]
        inputs = tuple(map(self._buffer, self.graph.inputs))
        return Schedule(inputs, outputs, tuple(self.constants), tuple(self.statements), self.computed)

    def _buffer(self, node: Node) -> Buffer:
        storage = self.relation.storage[node]
        if storage not in self.buffers:
            buffer = self.buffers[storage] = Buffer(
                self.graph.origin(storage), storage.type, strides_of(storage)
            )
            if isinstance(storage.primitive, primitives.Input):
                buffer.role, buffer.position = "input", storage.primitive.position
            elif isinstance(storage.primitive, primitives.Constant):
                buffer.role, buffer.position = "constant", len(self.constants)
                self.constants.append((buffer, storage.primitive.data))
        return self.buffers[storage]

    def _source(self, node: Node, region: Region) -> Buffer:
        return self.snapshots.get((node, region)) or self._buffer(node)

    def _call_host(self, node: Node, call: primitives.HostCall, region: Region) -> None:
        windows = []
        for operand in node.operands:
            base, view = self.grouping.host_operand(operand), operand.primitive
            seen = view.map if base is not operand and isinstance(view, primitives.Reindex) else None
            windows.append(Window(self._source(base, region), seen or IndexMap.identity(base.shape)))
        origin = self.graph.origin(node)
        results = [
            _temporary(origin, f"unused{position}", type) for position, type in enumerate(call.results)
        ]
        for user in self.graph.users(node):
            assert isinstance(user.primitive, primitives.Result)
            results[user.primitive.position] = self._buffer(user)
        self.statements.append(Host(origin, call, tuple(windows), tuple(results), call.accepts_out))

    def _launch(self, region: Region) -> None:
        writes = [root.node for root in reversed(region.roots) if is_write(root.node)]
        for write in writes:
            self._snapshot(write.operands[0], region)
        lowering = Lowering(
            self.graph,
            region.computed,
            lambda node: self._source(node, region),
            self._buffer,
            region.tabulated,
        )
        roots = [Root(node, point, region.ordered(axes)) for node, point, axes in reversed(region.roots)]
        kernel = lowering.kernel(region.key, region.grid, roots)
        self.computed[kernel.key] = [*region.computed, *writes]
        kernels = _stage_hazards(kernel, lowering.values, region.unrolled) if writes else [kernel]
        self.statements += [unroll(kernel, region.unrolled) for kernel in kernels]

    def _snapshot(self, version: Node, writer: Region) -> None:
        """Copy a version that is about to be overwritten, if a later statement still reads it."""
        reads = [
            *self.grouping.uses[version],
            *((r, coordinates(version.shape)) for r in self.grouping.followers[version]),
        ]
        storage, since = self.relation.storage[version], self.relation.position[version]
        late = [
            region
            for region, point in reads
            if region.position > writer.position
            and self.relation.overwritten_between(storage, point, since, region.position)
        ]
        if late:
            origin = self.graph.origin(version)
            copy = _temporary(origin, "snapshot", version.type)
            point, axes = fresh_axes(version.shape)
            value = Values().make(Load(self._buffer(version), point), (), origin)
            self.statements.append(Kernel(copy.origin.key, axes, (Store(copy, point, value, axes),)))
            self.snapshots.update({(version, region): copy for region in late})


def _stage_hazards(kernel: Kernel, values: Values, unrolled: frozenset[Axis]) -> list[Kernel]:
    """A store that could destroy what another program has yet to read goes through a buffer."""
    loaded = {load.buffer for load in kernel.loads()}
    if not any(store.buffer in loaded for store in kernel.stores):
        return [kernel]
    # Its loops have an order only once the tiny axes are written out.
    accesses = relation_of([unroll(kernel, unrolled)]).accesses
    first: list[Store] = []
    later: list[Kernel] = []
    for store in kernel.stores:
        reads = [access for access in accesses[store.buffer] if not access.writes]
        writes = [a for a in accesses[store.buffer] if a.writes and not disjoint(a.point, store.point)]
        if all(may_overwrite(write, reads) for write in writes):
            first.append(store)
            continue
        point: Point = tuple(map(Index.of, store.axes))
        ordinal, _, role = kernel.key.partition(".")
        origin = Origin(int(ordinal), role, store.value.origin.line)
        staged: dict[Value, Value] = {}
        for value in (store.value, *(v for v in looked_up(store.point) if _loads(v, store.buffer))):
            type = TensorType(tuple(axis.extent for axis in store.axes), value.dtype)
            buffer = _temporary(origin, f"staged{len(first)}", type)
            first.append(Store(buffer, point, value, store.axes))
            staged[value] = values.make(Load(buffer, point), (), value.origin)
        target = with_lookups(store.point, {}, staged)
        grid = kernel.grid if store.scatters else store.axes
        later.append(
            Kernel(buffer.origin.key, grid, (store._replace(point=target, value=staged[store.value]),))
        )
    return [kernel._replace(stores=tuple(first)), *later]


def _loads(value: Value, buffer: Buffer) -> bool:
    """Whether `value` is computed from what `buffer` holds."""
    return any(isinstance(v.action, Load) and v.action.buffer is buffer for v in needed_by([value]))
