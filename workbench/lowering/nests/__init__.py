"""Lowers a graph, with its loops and branches, to one nest.

Scalars become variables. An array stays lazy (`arrays`), so that a chain of slices and operations is one
walk, unless `demand` shows that storing it saves work. An update writes its base in place; `storing` first
saves what later nodes would miss, and `hazards` says whether the walk may read what it writes.
"""

from workbench.ir.control import all_graphs
from workbench.ir.dtypes import SHORT_NAMES, row_major_strides
from workbench.ir.graph import Graph, Origin
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Nest
from workbench.ir.nest_walks import buffers_in
from workbench.ir.primitives import Contract, Control, HostCall, Input
from workbench.ir.schedule import Schedule
from workbench.lowering.nests.arrays import Array
from workbench.lowering.nests.bodies import Body, Delivery, Shared
from workbench.lowering.nests.code import Code
from workbench.lowering.nests.fusing import fuse_walks
from workbench.lowering.nests.temporaries import as_variables, contracted, sharing_buffers
from workbench.lowering.nests.tidying import tidied, with_used_locals, without_dead_code


def nest_objection(graph: Graph) -> str | None:
    """Why the graph cannot be one nest, or None if it can."""
    for node in (node for each in all_graphs(graph) for node in each):
        if isinstance(node.primitive, HostCall):
            return f"it calls {node.primitive.function}, which is left to the host"
        if node.dtype not in SHORT_NAMES:
            return f"compiled code cannot hold {node.dtype}"
        if node.primitive == Contract(normalized=True):
            return "only tiles compute an online softmax"
    return None


def schedule_nest(graph: Graph) -> Schedule:
    """A schedule whose one statement is a nest. All its temporaries are private."""
    controls = [node for node in graph if isinstance(node.primitive, Control)]
    subject = controls[0] if controls else next(reversed(list(graph)), None)
    origin = (graph.origin(subject) if subject else Origin(0)).with_role("nest")
    inputs = {
        node: Buffer(graph.origin(node), node.type, node.primitive.strides, "input", node.primitive.position)
        for node in graph.inputs
        if isinstance(node.primitive, Input)
    }
    outputs = [
        Buffer(graph.origin(node), node.type, row_major_strides(node.shape), "output", position)
        for position, node in enumerate(graph.roots.outputs)
    ]
    written = {inputs[target]: final for target, final in graph.roots.writes}
    deliveries = [*map(Delivery, written.values(), written), *map(Delivery, graph.roots.outputs, outputs)]
    shared = Shared(Code(origin))
    arguments = [Array.held_in(buffer, buffer.origin) for buffer in inputs.values()]
    Body(shared, graph, deliveries, [*written, *outputs]).lower(arguments)
    code, temporaries = shared.code, shared.temporaries
    body = without_dead_code(fuse_walks(code, without_dead_code(tuple(code.block))))
    body = as_variables(code, contracted(code, body, temporaries), temporaries)
    body = with_used_locals(sharing_buffers(tidied(body), temporaries))
    nest = Nest(origin, body, tuple(buffer for buffer in buffers_in(body) if buffer.role == "temporary"))
    constants = tuple((buffer, constant.data) for constant, buffer in shared.constants.items())
    computed = [node for node in graph if node.operands]
    return Schedule(tuple(inputs.values()), tuple(outputs), constants, (nest,), {nest.key: computed})
