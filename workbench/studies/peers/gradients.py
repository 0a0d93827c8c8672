"""Losses, and their gradients by each peer as its documentation advises."""

import importlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from workbench.evidence.workloads import Workload
from workbench.evidence.workloads.workload import Draw
from workbench.frontends.nested import leaves_of, map_nested
from workbench.studies.peers.libraries import converted, tensors, torch_namespace, with_namespace
from workbench.studies.workloads import suite
from workbench.studies.workloads.time_loops import TimeLoop


class Loss(NamedTuple):
    """It is differentiated by the floats in its first argument, which is a tuple."""

    workload: Workload
    program: Callable[..., Any] | None = None  # whose results it weighs
    loop: TimeLoop | None = None


def _weighing(program: Callable[..., Any]) -> Callable[..., Any]:
    def loss(floats: Any, others: Any, weights: Any) -> Any:
        results = program(*floats, *others)
        pairs = zip(results if isinstance(results, tuple) else [results], weights, strict=True)
        return sum((result * weight).sum() for result, weight in pairs)

    return loss


def weighed(case: Workload) -> Loss:
    """The sum of a program's results, each element with a random weight."""

    def draw(source: Draw) -> tuple[Any, ...]:
        args = case.draw(source)
        results = leaves_of(case.function(*args))
        weights = tuple(source.rng.standard_normal(each.shape).astype(each.dtype) for each in results)
        return *(
            tuple(each for each in args if (each.dtype.kind == "f") == wanted) for wanted in (True, False)
        ), weights

    return Loss(replace(case, function=_weighing(case.function), draw=draw), case.function)


def by_jax(loss: Loss, args: tuple[Any, ...]) -> Callable[[], Any]:
    """`jit(value_and_grad)`, with `lax.scan` for a loop."""
    jax, numpy = importlib.import_module("jax"), importlib.import_module("jax.numpy")
    jax.config.update("jax_enable_x64", True)
    if loss.loop:
        step, finish = (with_namespace(each, numpy) for each in (loss.loop.step, loss.loop.finish))

        def function(parameters: Any, state: Any, items: Any) -> Any:
            return finish(
                parameters,
                jax.lax.scan(lambda now, item: (step(parameters, now, item), None), state, items)[0],
            )
    else:
        assert loss.program
        function = _weighing(with_namespace(loss.program, numpy))
    compiled, given = jax.jit(jax.value_and_grad(function)), converted(jax.device_put, args)
    return lambda: jax.block_until_ready(compiled(*given))


def by_inductor(loss: Loss, args: tuple[Any, ...], threads: int) -> Callable[[], Any]:
    """`torch.compile` and autograd. Of a loop the step is compiled, and attention is PyTorch's own
    operator.
    """
    torch, given = importlib.import_module("torch"), tensors(args, threads)
    torch.compiler.reset()  # the losses share one code object, which it would give up on after a few
    if loss.loop:
        step, finish = (
            with_namespace(each, torch_namespace()) for each in (loss.loop.step, loss.loop.finish)
        )
        step = torch.compile(step, fullgraph=True, dynamic=False)

        def function(parameters: Any, state: Any, items: Any) -> Any:
            for item in items:
                state = step(parameters, state, item)
            return finish(parameters, state)
    else:
        assert loss.program
        attend = torch.nn.functional.scaled_dot_product_attention
        program = with_namespace(loss.program, torch_namespace())
        if loss.program is suite.attention:
            program = lambda q, k, v: attend(q[None], k[None], v[None], scale=0.125)[0]  # noqa: E731
        function = torch.compile(_weighing(program), fullgraph=True, dynamic=False)
    variables = [each.requires_grad_() for each in given[0]]

    def call() -> Any:
        value = function(*given)
        return value.detach(), torch.autograd.grad(value, variables)

    return call


def largest_error(got: Any, expected: Any) -> float:
    """Of any element of the gradient, over the largest in its array."""
    pairs = zip(*(leaves_of(map_nested(np.asarray, each[1])) for each in (got, expected)), strict=True)
    return max(float(np.abs(ours - theirs).max() / np.abs(theirs).max()) for ours, theirs in pairs)
