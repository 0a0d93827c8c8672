"""Every operator in the registry against eager PyTorch, on random shapes, layouts, dtypes and values."""

import itertools
import operator
import warnings

import pytest
import torch
from torch.fx.node import map_aggregate

import workbench as wb
from tests.models.aten_samples import Draw, sample
from workbench.frontends.torch.arrays import borrowed, to_tensor
from workbench.frontends.torch.partition import Part, partition
from workbench.frontends.torch.registry import LOWERINGS
from workbench.fused import trace_call
from workbench.ir.interpreter import interpret

aten = torch.ops.aten

#: These add up many terms, so their error is relative to the largest of them and not to each result.
SUMS = ("sum", "mean", "var", "prod", "softmax", "mm", "norm", "convolution", "avg_pool", "attention")


def overload(name):
    return operator.attrgetter(name if name.count(".") == 2 else f"aten.{name}")(torch.ops)


def graph_of(name, args, kwargs, result):
    """The call as the backend gets it. Each result is copied, so that views and sizes are compiled too."""
    graph = torch.fx.Graph()

    def valued(node, value):
        node.meta["val"] = value
        return node

    def placeholder(x):
        return valued(graph.placeholder(f"x{len(graph.nodes)}"), x) if isinstance(x, torch.Tensor) else x

    def copied(node):
        value = node.meta["val"]
        if isinstance(value, int):
            return valued(graph.call_function(aten.full.default, ([], node)), torch.tensor(value))
        return valued(graph.call_function(aten.clone.default, (node,)), value.clone())

    arguments = map_aggregate((tuple(args), kwargs), placeholder)
    results = [call := valued(graph.call_function(overload(name), *arguments), result)]
    if isinstance(result, list | tuple):
        picks = enumerate(result[: LOWERINGS[name].results])
        results = [valued(graph.call_function(operator.getitem, (call, at)), value) for at, value in picks]
    graph.output([copied(node) for node in results])
    return graph


def parts_of(name):
    """Endless segments of one call each, from the samples that PyTorch accepts and that we lower."""
    refused = 0
    for seed in itertools.count():
        assert refused < 300, "the sampler gives no call that is lowered"
        refused += 1
        try:
            with warnings.catch_warnings(action="ignore"):
                args, kwargs = sample(name, overload(name), Draw(f"{name} {seed}"))
                result = overload(name)(*args, **kwargs)
        except (RuntimeError, IndexError, ValueError):
            continue
        part, *others = partition(graph_of(name, args, kwargs, result))
        if isinstance(part, Part) and not others:
            refused = 0
            yield part, args, kwargs, seed


def interpreted(segment, arrays):
    call = trace_call(wb.fuse(segment, fallback="error"), arrays)
    return call.rebuild(interpret(call.graph, call.inputs))


def compiled(segment, arrays):
    return wb.fuse(segment, fallback="error")(*arrays)


def compare(name, actual, expected, args, kwargs):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if name.startswith("empty"):
        return
    if name.startswith(("sinh", "cosh")):  # PyTorch's overflow as soon as exp(x) does, at twice the result
        actual, expected = actual * 2, expected * 2
    tolerance = {}
    if expected.is_floating_point() and (any(word in name for word in SUMS) or kwargs.get("alpha", 1) != 1):
        tensors = [x for x in (expected, *args) if isinstance(x, torch.Tensor) and x.numel()]
        largest = max((x.double().nan_to_num(0, 0, 0).abs().max().item() for x in tensors), default=0)
        epsilon = 8 * torch.finfo(expected.dtype).eps
        tolerance = {"rtol": epsilon, "atol": epsilon * largest}
    torch.testing.assert_close(actual, expected, equal_nan=True, **tolerance)


def check_part(name, run, part, args, kwargs):
    results = run(part.segment, [borrowed(node.meta["val"]) for node in part.inputs])
    for array, node in zip(results, part.outputs, strict=True):
        compare(name, to_tensor(array.copy()), node.meta["val"], args, kwargs)


def check(name, run, count):
    for part, args, kwargs, seed in itertools.islice(parts_of(name), count):
        try:
            check_part(name, run, part, args, kwargs)
        except Exception as error:
            error.add_note(f"sample {seed}: {name} of {args} {kwargs}")
            raise


@pytest.mark.parametrize("count", [4, pytest.param(150, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("name", LOWERINGS)
def test_the_graph_matches_pytorch(name, count):
    check(name, interpreted, count)


@pytest.mark.sample(20)
@pytest.mark.parametrize("name", LOWERINGS)
def test_the_kernels_match_pytorch(name):
    check(name, compiled, 2)
