"""Cuts a graph of ATen operators into the segments that we compile and the calls that PyTorch makes.

Views and arithmetic on sizes cost nothing, and are called free. They belong to neither side: segments and
PyTorch each repeat those that they need. So a result that is a view shares its base's memory, as it would in
eager PyTorch.
"""

import operator
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import torch
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import has_free_unbacked_symbols
from torch.fx.node import map_aggregate

from workbench.frontends.torch.arrays import DTYPES
from workbench.frontends.torch.decompositions import name_of
from workbench.frontends.torch.registry import LOWERINGS, Lowering
from workbench.frontends.torch.segment import AtenCall, Reference, Segment

_PLACEMENT = ("dtype", "layout", "device", "pin_memory", "non_blocking", "memory_format")

#: Where a cast to float8_e4m3fn overflows, PyTorch 2.11 gives NaN, and 2.13 the largest finite value.
_FP8_SATURATES = not torch.tensor(1e3, device="cpu").to(torch.float8_e4m3fn).float().isnan()


class Part(NamedTuple):
    """A segment, with the nodes that it takes and gives."""

    segment: Segment
    inputs: list[Node]
    outputs: list[Node]


def partition(graph: Graph) -> list[Part | Node]:
    """The segments, and the nodes that PyTorch runs, in the order of execution."""
    while True:
        order = _cut(graph)
        # Kernels give dense results. Whatever must come out with gaps or an offset is left to PyTorch.
        results = (node for item in order if isinstance(item, Part) for node in item.outputs)
        with_gaps = [node for node in results if not _fills_storage(node.meta["val"])]
        if not with_gaps:
            return order
        for node in with_gaps:
            (node.all_input_nodes[0] if _is_pick(node) else node).meta["workbench"] = None


def _cut(graph: Graph) -> list[Part | Node]:
    """Put each operator in the earliest segment possible. The calls left to PyTorch keep their order."""
    levels: dict[Node, int] = {}  # for each value, the number of the first segment that can read it
    compiled: dict[int, list[Node]] = {}
    left: dict[int, list[Node]] = {}
    latest = 0
    for node in graph.nodes:
        level = levels[node] = max((levels[source] for source in node.all_input_nodes), default=0)
        if node.op != "call_function" or is_free(node):
            continue
        if _is_compiled(node):
            compiled.setdefault(level, []).append(node)
        elif not _is_pick(node) or not _is_compiled(node.all_input_nodes[0]):
            # It runs after the segments that it reads, and before the next.
            sources = sources_of(node.all_input_nodes)
            latest = max([latest, level, *(levels[source] + 1 for source in sources if _is_compiled(source))])
            levels[node] = latest
            left.setdefault(latest, []).append(node)
    order: list[Part | Node] = []
    for level in sorted({*compiled, *left}):
        order += left.get(level, [])
        if level in compiled:
            order.append(_part(graph, set(compiled[level])))
    return order


def is_free(node: Node) -> bool:
    """Whether it is a view that we can translate, one of a list of such views, or arithmetic on sizes."""
    if node.op != "call_function":
        return False
    if _is_pick(node):
        return is_free(node.all_input_nodes[0])
    if not isinstance(node.target, torch._ops.OpOverload):
        return _is_size(node.meta.get("val"))
    return (node.target.is_view or _is_size(node.meta.get("val"))) and _lowering(node) is not None


def module_of(node: Node) -> str:
    """The path of the module that made a call, or else the node's name."""
    stack = node.meta.get("nn_module_stack") or {}
    path = next((path for path, _ in reversed(stack.values())), "")
    path = re.sub(r"\._modules\['(\w+)'\]", r".\1", path)
    return re.sub(r"^[LG]\['\w+'\]\.?", "", path) or node.name


def _is_pick(node: Node) -> bool:
    """Whether the node takes one result from an operator that gives several."""
    return node.target is operator.getitem


def _is_size(value: Any) -> bool:
    is_number = isinstance(value, torch.SymInt | torch.SymFloat | torch.SymBool | int | float)
    return is_number and not has_free_unbacked_symbols(value)


def _is_compiled(node: Node) -> bool:
    if _is_pick(node):
        return _is_compiled(node.all_input_nodes[0])
    return node.op == "call_function" and _lowering(node) is not None


def sources_of(nodes: Iterable[Node], passed: set[Node] | None = None) -> set[Node]:
    """Follow `nodes` back through views and sizes, which are added to `passed`, to those that hold data."""
    passed = set() if passed is None else passed
    found, pending = set(), list(nodes)
    while pending:
        node = pending.pop()
        if not is_free(node):
            found.add(node)
        elif node not in passed:
            passed.add(node)
            pending += node.all_input_nodes
    return found


def _lowering(node: Node) -> Lowering | None:
    if "workbench" not in node.meta:
        node.meta["workbench"] = _find_lowering(node)
    return node.meta["workbench"]  # type: ignore[no-any-return]


def _find_lowering(node: Node) -> Lowering | None:
    lowering = LOWERINGS.get(name_of(node.target))
    if lowering is None:
        return None
    arguments = map_aggregate(_arguments(node), lambda x: x.meta.get("val", x) if isinstance(x, Node) else x)
    values: list[Any] = []
    map_aggregate((arguments, node.meta.get("val", node)), values.append)
    picked: list[Any] = [user.args[1] for user in node.users if _is_pick(user)]
    if not all(map(_is_supported, values)) or (
        lowering.results and max(picked, default=0) >= lowering.results
    ):
        return None
    return lowering if lowering.applies is None or lowering.applies(*arguments) else None


def _is_supported(value: Any) -> bool:
    """Whether a segment can take or give this value."""
    if not isinstance(value, torch.Tensor):
        return value is None or isinstance(value, str) or _is_size(value)
    is_dense = value.device.type == "cpu" and value.layout == torch.strided
    return is_dense and value.dtype in DTYPES and not has_free_unbacked_symbols(value)


def _arguments(node: Node) -> tuple[Any, ...]:
    """All of an operator's arguments in the order of its schema, as a lowering takes them."""
    if not isinstance(node.target, torch._ops.OpOverload):
        return node.args
    return tuple(
        node.args[position] if position < len(node.args) else node.kwargs.get(entry.name, entry.default_value)
        for position, entry in enumerate(node.target._schema.arguments)
        if entry.name not in _PLACEMENT
    )


def _part(graph: Graph, members: set[Node]) -> Part:
    free: set[Node] = set()
    inputs = sources_of((source for node in members for source in node.all_input_nodes), free) - members
    outside = (node for node in graph.nodes if node not in members and not is_free(node))
    outputs = sources_of(source for node in outside for source in node.all_input_nodes) & members
    ordered: list[Node] = list(graph.nodes)
    taken, given = ([node for node in ordered if node in chosen] for chosen in (inputs, outputs))
    steps = [_call(node) for node in ordered if node in members or node in free]
    layouts: Mapping[str, list[int]] = {node.name: _memory_order(node.meta["val"]) for node in given}
    return Part(Segment([node.name for node in taken], steps, layouts), taken, given)


def _memory_order(tensor: torch.Tensor) -> list[int]:
    """The axes from the slowest to the fastest. Later views count on the strides of eager PyTorch."""
    return sorted(range(tensor.ndim), key=lambda axis: -_current(tensor.stride()[axis]))


def _fills_storage(tensor: torch.Tensor) -> bool:
    """Whether the elements lie side by side from the start of the storage, in some order of the axes."""
    count = 1
    for axis in reversed(_memory_order(tensor)):
        length = _current(tensor.shape[axis])
        if length > 1 and _current(tensor.stride()[axis]) != count:
            return not _current(tensor.numel())
        count *= length
    return not _current(tensor.storage_offset())


def _current(size: int | torch.SymInt) -> int:
    """The value of a size in the call being compiled. Unlike `int`, this leaves a symbol free to change."""
    return size if isinstance(size, int) else int(size.node.hint)


def _plain(argument: Any) -> Any:
    if isinstance(argument, list | tuple):
        return [_plain(item) for item in argument]
    return Reference(argument.name) if isinstance(argument, Node) else argument


def _call(node: Node) -> AtenCall:
    arguments = tuple(_plain(_arguments(node)))
    lowering = _lowering(node)
    if lowering is None:
        return AtenCall(node.name, node.name, node.target, arguments)
    value = node.meta["val"]
    results = value if isinstance(value, list | tuple) else [value]
    dtypes = tuple(DTYPES[x.dtype] if isinstance(x, torch.Tensor) else None for x in results)
    common = None
    if lowering.promotion == "common":
        sides = (side.meta["val"] if isinstance(side, Node) else side for side in node.args)
        common = DTYPES[torch.result_type(*map(_example, sides))]
    return AtenCall(
        node.name, module_of(node), name_of(node.target), arguments, dtypes, common, _FP8_SATURATES
    )


def _example(value: Any) -> Any:
    """A stand-in for `value` in `torch.result_type`, which takes no symbolic sizes."""
    if isinstance(value, torch.Tensor):
        return torch.empty((0,) * bool(value.ndim), dtype=value.dtype)
    return {torch.SymInt: 0, torch.SymFloat: 0.0, torch.SymBool: False}.get(type(value), value)
