"""The `workbench` backend of `torch.compile`."""

import dataclasses
import functools
import operator
import time
import weakref
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import nullcontext
from contextvars import ContextVar
from typing import Any, NamedTuple

import torch
from torch._dynamo.backends.common import aot_autograd
from torch._functorch.partitioners import min_cut_rematerialization_partition
from torch.fx import GraphModule, Node
from torch.fx.node import map_arg

from workbench.compiler.report import Fallback
from workbench.frontends.capture.collector import collector_paused
from workbench.frontends.torch.arrays import borrowed, to_tensor
from workbench.frontends.torch.decompositions import decompositions
from workbench.frontends.torch.interpolation import guard_interpolations
from workbench.frontends.torch.partition import Part, is_free, module_of, partition, sources_of
from workbench.fused import Fused, fuse
from workbench.ir.graph import SourceLine
from workbench.models.frozen_weights import FrozenWeights
from workbench.models.module_report import ModuleReport, TensorCall
from workbench.process import openmp

#: What has run, while `explain_module` listens.
_RECORD: ContextVar[list[TensorCall | Fallback] | None] = ContextVar("record", default=None)

#: Only memory that PyTorch allocated can be resized. A result of up to this many bytes is moved there, which
#: costs less than the rest of a call does.
_LARGEST_MOVED = 1 << 18

#: PyTorch's idle threads spin for some milliseconds, on the cores that kernels need. Putting them to sleep
#: pays for a segment that takes between these seconds.
_WORTH_PARKING = 3e-4, 0.1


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

    def compile_graph(graph: GraphModule, inputs: Sequence[Any]) -> Callable[..., Any]:
        return _Runner(graph, decorate, _weight_positions() if freeze else ())

    def compile_pass(graph: GraphModule, inputs: Sequence[Any]) -> Callable[..., Any]:
        """Of a training step, whose weights are about to change."""
        return _Runner(graph, decorate, ())

    guard_interpolations(module)
    is_training = torch.is_grad_enabled() and any(getattr(x, "requires_grad", False) for x in example_inputs)
    compile_module = aot_autograd(
        inference_compiler=compile_graph,
        fw_compiler=compile_pass,
        bw_compiler=compile_pass,
        partition_fn=min_cut_rematerialization_partition,
        decompositions=decompositions(is_training=is_training),
    )
    with collector_paused():  # a model's objects are many, and a full collection visits them all
        return compile_module(module, example_inputs)


def explain_module(model: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]) -> ModuleReport:
    is_compiled = hasattr(model, "_torchdynamo_orig_callable") or getattr(model, "_compiled_call_impl", None)
    record: list[TensorCall | Fallback] = []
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


def _weight_positions() -> set[int]:
    """Which inputs of the graph being compiled are parameters and buffers that it does not write."""
    metadata = torch._guards.TracingContext.get().fw_metadata
    assert metadata is not None
    return set(metadata.static_input_indices) - set(metadata.mutated_inp_runtime_indices)


class _Runner:
    """Runs one graph: its segments in kernels, and the rest in PyTorch."""

    def __init__(self, module: GraphModule, decorate: Callable[..., Fused], weights: Collection[int]) -> None:
        self._boxed_call = True  # PyTorch passes the inputs as one list. Its wrappers copy only this dict.
        graph = module.graph
        self._inputs = graph.find_nodes(op="placeholder")
        self._constants = {
            node: operator.attrgetter(str(node.target))(module) for node in graph.find_nodes(op="get_attr")
        }
        self._returned = graph.output_node().args[0]
        self._leaving = sources_of(graph.output_node().all_input_nodes)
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
                for node, array in zip(item.outputs, item.run(call), strict=True):
                    is_moved = array.nbytes <= _LARGEST_MOVED and node in self._leaving
                    values[node] = to_tensor(array).clone() if is_moved else to_tensor(array)
                if record is not None:
                    record.append(call)
            else:
                values[item] = _call(item, fetch)
                if record is not None and item.target is not operator.getitem:
                    name = str(item.target)
                    record.append(Fallback(name, SourceLine(module_of(item), 0, name)))
        return map_arg(self._returned, fetch)


def _fetch(values: dict[Node, Any], node: Node) -> Any:
    """The value of a node. A view or a size is computed only when something asks for it."""
    if node not in values:
        assert is_free(node)
        values[node] = _call(node, functools.partial(_fetch, values))
    return values[node]


def _call(node: Node, fetch: Callable[[Node], Any]) -> Any:
    assert callable(node.target)
    return node.target(*map_arg(node.args, fetch), **map_arg(node.kwargs, fetch))


class _Frozen(NamedTuple):
    fused: Fused
    weights: FrozenWeights


class _Compiled:
    """A segment with its `Fused`.

    Modules of one class share a graph. Frozen weights are constants, so each module's get their own `Fused`.
    """

    def __init__(self, part: Part, decorate: Callable[..., Fused], fixed: Collection[Node]) -> None:
        self.outputs = part.outputs
        self._part, self._decorate = part, decorate
        self._weights = [n for n in part.inputs if n in fixed and isinstance(n.meta["val"], torch.Tensor)]
        self._plain = decorate(part.segment)
        self._frozen: dict[tuple[int, ...], _Frozen] = {}
        self._seconds = 0.0  # of the latest run

    def run(self, call: TensorCall) -> Any:
        start = time.perf_counter()
        is_long = _WORTH_PARKING[0] < self._seconds < _WORTH_PARKING[1]
        with openmp.parked(torch.get_num_threads()) if is_long else nullcontext():
            results = call.fused(*call.arrays(borrowed))
        self._seconds = time.perf_counter() - start
        return results

    def bind(self, values: Mapping[Node, Any]) -> TensorCall:
        # A tensor that was made in inference mode does not count its changes, so it stays an input.
        weights = {node: values[node] for node in self._weights if not values[node].is_inference()}
        given = tuple(values[node] for node in self._part.inputs if node not in weights)
        return TensorCall(self._with_weights(weights) if weights else self._plain, given)

    def _with_weights(self, weights: Mapping[Node, torch.Tensor]) -> Fused:
        tensors = list(weights.values())
        key = tuple(map(id, tensors))
        entry = self._frozen.get(key)
        if entry is None or not entry.weights.match(tensors):
            for tensor in tensors if entry is None else ():
                weakref.finalize(tensor, _forget, weakref.ref(self), key)
            frozen = FrozenWeights({node.name: tensor for node, tensor in weights.items()})
            inputs = [name for name in self._part.segment.inputs if name not in frozen.arrays]
            segment = dataclasses.replace(self._part.segment, inputs=inputs, constants=frozen.arrays)
            entry = self._frozen[key] = _Frozen(self._decorate(segment), frozen)
        return entry.fused


def _forget(owner: Callable[[], _Compiled | None], key: tuple[int, ...]) -> None:
    """Drop the copies of a set of weights, once one of its tensors is gone."""
    if (compiled := owner()) is not None:
        compiled._frozen.pop(key, None)
