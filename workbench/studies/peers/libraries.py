"""Each peer, set up as its own documentation advises and given the same text wherever it can take it."""

import functools
import importlib
import importlib.util
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from workbench.evidence.arguments import private_copy
from workbench.evidence.rebinding import rebind
from workbench.evidence.workloads import Workload
from workbench.frontends.nested import map_nested
from workbench.studies.workloads import awkward, suite


class Call(NamedTuple):
    """A peer's function, with arguments that are already in its own kind of array."""

    function: Callable[..., Any]
    args: tuple[Any, ...]


class Peer(NamedTuple):
    module: str
    #: None where the peer cannot express the workload.
    prepare: Callable[[Workload, tuple[Any, ...], int], Call | None]

    @property
    def is_installed(self) -> bool:
        return importlib.util.find_spec(self.module) is not None


def _library(name: str) -> Any:
    return importlib.import_module(name)


def with_namespace(function: Callable[..., Any], namespace: Any) -> Callable[..., Any]:
    return rebind(function, lambda value: namespace if value is np else value)


def converted(convert: Callable[[Any], Any], args: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(map_nested(lambda leaf: convert(leaf) if isinstance(leaf, np.ndarray) else leaf, args))


@functools.cache
def torch_namespace() -> ModuleType:
    """PyTorch under NumPy's names. It takes `axis` and `keepdims` itself; these are all that differ."""
    torch = _library("torch")

    def elementwise(pairwise: Any, clamp: Any) -> Callable[[Any, Any], Any]:
        return lambda a, b: pairwise(a, b) if isinstance(b, torch.Tensor) else clamp(a, b)

    namespace = ModuleType("torch_as_numpy")
    vars(namespace).update(
        {name: getattr(torch, name) for name in np.__all__ if name in vars(torch) and name[0] != "_"}
    )
    vars(namespace).update(
        max=torch.amax,
        min=torch.amin,
        maximum=elementwise(torch.maximum, torch.clamp_min),
        minimum=elementwise(torch.minimum, torch.clamp_max),
        # `take_along_dim` would add a pass that wraps negative indices.
        take_along_axis=lambda array, indices, axis: torch.gather(array, axis, indices),
    )
    return namespace


def tensors(args: tuple[Any, ...], threads: int) -> tuple[Any, ...]:
    torch = _library("torch")
    torch.set_num_threads(threads)
    return converted(lambda array: torch.from_numpy(array).clone(), args)  # in PyTorch's own, aligned memory


def _inductor(workload: Workload, args: tuple[Any, ...], threads: int) -> Call:
    function = with_namespace(workload.function, torch_namespace())
    # `fullgraph` makes a graph break an error, so no part of the timing can be eager PyTorch.
    return Call(_library("torch").compile(function, fullgraph=True, dynamic=False), tensors(args, threads))


def _sdpa(workload: Workload, args: tuple[Any, ...], threads: int) -> Call | None:
    if workload.function not in (suite.attention, awkward.causal_attention):
        return None
    attend = _library("torch").nn.functional.scaled_dot_product_attention
    is_causal = workload.function is awkward.causal_attention
    with_batch = tuple(tensor[None] for tensor in tensors(args, threads))  # its flash kernel needs four axes
    return Call(lambda q, k, v: attend(q, k, v, scale=0.125, is_causal=is_causal)[0], with_batch)


def _xla(workload: Workload, args: tuple[Any, ...], threads: int) -> Call:
    jax = _library("jax")
    jax.config.update("jax_enable_x64", True)
    compiled = jax.jit(with_namespace(workload.function, _library("jax.numpy")))
    on_cpu = converted(lambda array: jax.device_put(array, jax.devices("cpu")[0]), args)

    def call(*arrays: Any) -> Any:
        result = compiled(*arrays)
        # The method is microseconds quicker than the function, which walks a tree.
        return result.block_until_ready() if hasattr(result, "shape") else jax.block_until_ready(result)

    return Call(call, jax.block_until_ready(on_cpu))


def _numexpr(workload: Workload, args: tuple[Any, ...], threads: int) -> Call | None:
    from workbench.studies.peers.numexpr_versions import VERSIONS, numexpr

    if workload.function not in VERSIONS:
        return None
    numexpr.set_num_threads(threads)
    return Call(VERSIONS[workload.function], private_copy(args))


def _numba(workload: Workload, args: tuple[Any, ...], threads: int) -> Call | None:
    from workbench.studies.peers.numba_versions import VERSIONS, numba

    if workload.function not in VERSIONS:
        return None
    numba.set_num_threads(min(threads, numba.config.NUMBA_NUM_THREADS))
    _forbid_nested_teams()
    return Call(VERSIONS[workload.function], private_copy(args))


def _forbid_nested_teams() -> None:
    """Undo what Numba does to the process's OpenMP runtime when it starts its threads.

    With nesting on, every matrix product inside one of PyTorch's parallel loops starts new threads,
    which makes its attention several times slower.
    """
    for runtime in (
        _library("threadpoolctl").ThreadpoolController().select(internal_api="openmp").lib_controllers
    ):
        if hasattr(runtime.dynlib, "omp_set_max_active_levels"):
            runtime.dynlib.omp_set_max_active_levels(1)


PEERS = {
    "inductor": Peer("torch", _inductor),
    "xla": Peer("jax", _xla),
    "sdpa": Peer("torch", _sdpa),
    "numexpr": Peer("numexpr", _numexpr),
    "numba": Peer("numba", _numba),
}
