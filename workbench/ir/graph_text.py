"""The graph's printer and checker."""

import hashlib
import textwrap
from collections import Counter
from typing import assert_never

from workbench.ir import primitives
from workbench.ir.control import Loop, all_graphs, bodies_of
from workbench.ir.dtypes import BOOL
from workbench.ir.graph import Graph
from workbench.ir.primitives import Primitive, require


def describe_primitive(primitive: Primitive) -> str:
    """A primitive with every attribute that its result type does not show."""
    match primitive:
        case primitives.Input(position, _, strides):
            return f"input {position} strides {list(strides)}"
        case primitives.Constant(type, data):
            if type.shape or primitive.array != primitive.array:  # NaNs of different bits print alike
                return f"constant sha256:{hashlib.sha256(data).hexdigest()}"
            return f"constant {primitive.array.item()!r}"
        case primitives.Elementwise(operation):
            return operation
        case primitives.Cast(_, reinterpret):
            return "reinterpret" if reinterpret else "cast"
        case primitives.Reindex(index_map, fill):
            return f"reindex {index_map}" + (f" else {describe_primitive(fill)}" if fill else "")
        case primitives.Reduce(combiner, axes):
            return f"reduce {combiner} over {list(axes)}"
        case primitives.Scan(combiner, axis):
            return f"scan {combiner} along {axis}"
        case primitives.Contract(normalized):
            return "contract normalized" if normalized else "contract"
        case primitives.Update(index_map):
            return f"update {index_map}"
        case primitives.HostCall(function):
            return f"host {function} {primitive.spelled}"
        case primitives.Result(position):
            return f"result {position}"
        case primitives.Component(position):
            return ("real", "imaginary")[position]
        case primitives.Compose():
            return "complex"
        case primitives.Overflows(operation):
            return f"{operation} overflows"
        case primitives.Control():
            return f"loop by {primitive.step}" if isinstance(primitive, Loop) else "branch"
        case primitives.Variable(group, position):
            return f"variable {position} of gradient {group}"
        case primitives.Derivative(is_nested):
            return "nested " * is_nested + "derivative"
        case primitives.Scatter(packs=True):
            return "scatter packs"
        case primitives.Scatter(inside, str(combiner)):
            return f"scatter {combiner}" + " inside" * inside
        case primitives.Gather(inside) | primitives.Scatter(inside):
            return primitive.__class__.__name__.lower() + " inside" * inside
        case primitives.Iota() | primitives.Count() | primitives.Allocate():
            return primitive.__class__.__name__.lower()
        case _:
            assert_never(primitive)


def print_graph(graph: Graph, *, lines: bool = True) -> str:
    """One line per node. Graphs with equal text compute the same thing."""
    name = {node: f"%{graph.origin(node).key}" for node in graph}
    text = []
    for node in graph:
        operands = f" ({', '.join(name[operand] for operand in node.operands)})" if node.operands else ""
        line = graph.origin(node).line
        comment = f"  # {line}" if lines and line else ""
        text.append(f"{name[node]}: {node.type} = {describe_primitive(node.primitive)}{operands}{comment}")
        for body in bodies_of(node.primitive):
            text.append(textwrap.indent(print_graph(body, lines=lines), "    "))
    outputs, writes, checks, effects = graph.roots
    text += [f"keep {name[node]}" for node in effects]
    text += [f"raise {error}({message!r}) if {name[failed]}" for failed, error, message in checks]
    text += [f"write {name[final]} to {name[target]}" for target, final in writes]
    text.append(f"return {', '.join(name[node] for node in outputs)}".rstrip())
    return "\n".join(text)


def check_graph(graph: Graph) -> None:
    """Raise `MalformedForm` unless the graph keeps its rules. Nodes type themselves when made."""
    graphs = list(all_graphs(graph))
    for each in graphs:
        _check_own_nodes(each)
    keys = [each.origin(node).key for each in graphs for node in each]
    require(len(set(keys)) == len(keys), "two nodes share a key")


def _check_own_nodes(graph: Graph) -> None:
    seen = set()
    uses: Counter[tuple[int, int]] = Counter()
    for node in graph:
        require(all(operand in seen for operand in node.operands), "an operand comes after its user")
        seen.add(node)
        uses.update((id(operand), id(node)) for operand in node.operands)
        if isinstance(node.primitive, primitives.Result):
            call = node.operands[0].primitive
            results = call.results if isinstance(call, primitives.HostCall | primitives.Control) else ()
            require(node.type in results[node.primitive.position :][:1], "a result does not match its call")
    listed = Counter((id(node), id(user)) for node in graph for user in graph.users(node))
    require(listed == uses, "use lists do not match the operands")
    positions = [node.primitive.position for node in graph if isinstance(node.primitive, primitives.Input)]
    require(sorted(positions) == list(range(len(positions))), "input positions have a gap or a repeat")
    require(all(node in seen for node in graph.roots.nodes()), "a root is not a member")
    require(not any(node.lengths for node in graph.roots.nodes()), "a root has a run-time length")
    for target, final in graph.roots.writes:
        require(isinstance(target.primitive, primitives.Input), "only inputs are written")
        require(target.type == final.type, "a write changes its input's type")
    for check in graph.roots.checks:
        require(check.failed.type == ((), BOOL), "a check is a boolean scalar")
