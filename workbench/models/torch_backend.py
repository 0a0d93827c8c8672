"""The `workbench` backend of `torch.compile`."""

import dataclasses
import functools
import operator
import warnings
import weakref
from collections.abc import Callable, Collection, Mapping, Sequence
from contextvars import ContextVar
from typing import Any

import torch
from torch._dynamo.backends.common import aot_autograd
from torch.fx import GraphModule, Node
from torch.fx.node import map_arg

from workbench.frontends.capture.collector import collector_paused
from workbench.frontends.layers.tensors import frozen
from workbench.frontends.torch.arrays import to_array, to_tensor
from workbench.frontends.torch.decompositions import decompositions
from workbench.frontends.torch.partition import Part, is_free, module_of, partition
from workbench.fused import Fused, fuse
from workbench.ir.graph import SourceLine
from workbench.models.module_report import FusedCall, ModuleReport
from workbench.report import Fallback

#: What has run, while `explain_module` listens.
_RECORD: ContextVar[list[FusedCall | Fallback] | None] = ContextVar("record", default=None)


def backend(
    module: GraphModule,
    example_inputs: Sequence[Any],
    *,
    options: Mapping[str, Any] | None = None,
    mode: str | None = None,
) -> Callable[..., Any]:
    """`options` holds `freeze` and the options of `fuse`. `mode` is for Inductor, and is ignored."""
    fuse_options = {"threads": torch.get_num_threads(), **(options or {})}
    freeze = fuse_options.pop("freeze", False)
    if not isinstance(freeze, bool):
        raise TypeError(f"freeze must be True or False, not {freeze!r}")
    decorate = fuse(**fuse_options)

    if _needs_gradients(module):
        warnings.warn(
            "This call needs gradients, so PyTorch runs it. For kernels, call it under torch.no_grad().",
            stacklevel=1,
        )
        return module.forward

    def compile_graph(graph: GraphModule, inputs: Sequence[Any]) -> Callable[..., Any]:
        return _Runner(graph, decorate, _weight_positions() if freeze else ())

    with collector_paused():  # a model's objects are many, and a full collection visits them all
        return aot_autograd(fw_compiler=compile_graph, decompositions=decompositions())(
            module, example_inputs
        )


def explain_module(model: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]) -> ModuleReport:
    is_compiled = hasattr(model, "_torchdynamo_orig_callable") or getattr(model, "_compiled_call_impl", None)
    record: list[FusedCall | Fallback] = []
    token = _RECORD.set(record)
    try:
        with torch.no_grad():
            (model if is_compiled else torch.compile(model, backend=backend))(*args, **kwargs)
    finally:
        _RECORD.reset(token)
    if not record:
        raise ValueError(
            "The call ran nothing through the workbench backend: it was compiled with another one, "
            "or TorchDynamo left all of it to PyTorch."
        )
    return ModuleReport(record)


def _needs_gradients(module: GraphModule) -> bool:
    """Whether any operation of the graph is recorded for a backward pass."""
    values = (node.meta.get("example_value") for node in module.graph.nodes if node.op != "placeholder")
    tensors = (x for value in values for x in (value if isinstance(value, list | tuple) else [value]))
    return any(isinstance(x, torch.Tensor) and x.grad_fn is not None for x in tensors)


def _weight_positions() -> set[int]:
    """Of the parameters and buffers that the graph being compiled does not write."""
    metadata = torch._guards.TracingContext.get().fw_metadata
    assert metadata is not None
    return set(metadata.static_input_indices) - set(metadata.mutated_inp_runtime_indices)


class _Runner:
    """Runs one graph: its segments in kernels, and the rest in PyTorch."""

    _boxed_call = True  # PyTorch passes the inputs as one list

    def __init__(self, module: GraphModule, decorate: Callable[..., Fused], weights: Collection[int]) -> None:
        graph = module.graph
        self._inputs = graph.find_nodes(op="placeholder")
        self._constants = {
            node: operator.attrgetter(str(node.target))(module) for node in graph.find_nodes(op="get_attr")
        }
        self._returned = graph.output_node().args[0]
        fixed = {self._inputs[position] for position in weights}
        self._order = [
            _Compiled(item, decorate, fixed) if isinstance(item, Part) else item for item in partition(graph)
        ]

    def __call__(self, inputs: list[Any]) -> Any:
        values = {**self._constants, **dict(zip(self._inputs, inputs, strict=True))}
        fetch, record = functools.partial(_fetch, values), _RECORD.get()
        for item in self._order:
            if isinstance(item, _Compiled):
                call = item.bind(values)
                values.update(zip(item.outputs, map(to_tensor, call.fused(*call.args)), strict=True))
                if record is not None:
                    record.append(call)
            else:
                values[item] = _call(item, fetch)
                if record is not None and item.target is not operator.getitem:
                    name = str(item.target)
                    record.append(Fallback(name, SourceLine(module_of(item), 0, name)))
        return map_arg(self._returned, fetch)


def _fetch(values: dict[Node, Any], node: Node) -> Any:
    if node not in values:
        assert is_free(node)
        values[node] = _call(node, functools.partial(_fetch, values))
    return values[node]


def _call(node: Node, fetch: Callable[[Node], Any]) -> Any:
    assert callable(node.target)
    return node.target(*map_arg(node.args, fetch), **map_arg(node.kwargs, fetch))


@dataclasses.dataclass(frozen=True)
class _Frozen:
    fused: Fused
    stamps: list[tuple[int, int]]
    storages: list[torch.UntypedStorage]  # held, so that no other tensor can get one of the addresses


class _Compiled:
    """A segment. Frozen weights are its constants, so it has one `Fused` for each set of them."""

    def __init__(self, part: Part, decorate: Callable[..., Fused], fixed: Collection[Node]) -> None:
        self.outputs = part.outputs
        self._part, self._decorate = part, decorate
        self._weights = [n for n in part.inputs if n in fixed and isinstance(n.meta["val"], torch.Tensor)]
        self._plain = decorate(part.segment)
        self._frozen: dict[tuple[int, ...], _Frozen] = {}

    def bind(self, values: Mapping[Node, Any]) -> FusedCall:
        # A tensor that was made in inference mode does not count its changes, so it stays an input.
        weights = {node: values[node] for node in self._weights if not values[node].is_inference()}
        given = (values[node] for node in self._part.inputs if node not in weights)
        args = tuple(to_array(value) if isinstance(value, torch.Tensor) else value for value in given)
        return FusedCall(self._with_weights(weights) if weights else self._plain, args)

    def _with_weights(self, weights: Mapping[Node, torch.Tensor]) -> Fused:
        tensors = list(weights.values())
        key, stamps = tuple(map(id, tensors)), [(tensor.data_ptr(), tensor._version) for tensor in tensors]
        entry = self._frozen.get(key)
        if entry is None or entry.stamps != stamps:
            for tensor in tensors if entry is None else ():
                weakref.finalize(tensor, _forget, weakref.ref(self), key)
            constants = {node.name: frozen(to_array(tensor)) for node, tensor in weights.items()}
            inputs = [name for name in self._part.segment.inputs if name not in constants]
            fused = self._decorate(
                dataclasses.replace(self._part.segment, inputs=inputs, constants=constants)
            )
            entry = self._frozen[key] = _Frozen(
                fused, stamps, [tensor.untyped_storage() for tensor in tensors]
            )
        return entry.fused


def _forget(owner: Callable[[], _Compiled | None], key: tuple[int, ...]) -> None:
    if (compiled := owner()) is not None:
        compiled._frozen.pop(key, None)
