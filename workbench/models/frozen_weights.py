"""The copies that `freeze=True` makes of a module's weights, and how it notices that they are out of date.

PyTorch counts most writes in a tensor's version, but not a fused optimizer's step or a batch norm's update
of its statistics. So after any optimizer's step all values are compared, and vectors always are.
"""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch.optim.optimizer import register_optimizer_step_post_hook

from workbench.frontends.torch.arrays import borrowed
from workbench.ir.primitives import Constant


class FrozenWeights:
    """`arrays` holds a read-only copy of each tensor, by name."""

    def __init__(self, tensors: Mapping[str, torch.Tensor]) -> None:
        self._copies = [Constant.of(borrowed(tensor)) for tensor in tensors.values()]
        self.arrays = {name: copy.array for name, copy in zip(tensors, self._copies, strict=True)}
        self._watch(list(tensors.values()))

    def match(self, tensors: Sequence[torch.Tensor]) -> bool:
        """Whether the tensors, in the same order as at first, still hold the copied values."""
        if _stamp(tensors) == self._stamp:
            return all(vector.tobytes() == content for vector, content in self._vectors)
        if any(Constant.of(borrowed(x)) != copy for x, copy in zip(tensors, self._copies, strict=True)):
            return False
        self._watch(tensors)
        return True

    def _watch(self, tensors: Sequence[torch.Tensor]) -> None:
        # Held, so that no other tensor can get one of the addresses.
        self._storages = [tensor.untyped_storage() for tensor in tensors]
        # Borrowed from aliases, or they would keep the module's own tensors alive.
        self._vectors = [
            (borrowed(tensor.detach()), copy.data)
            for tensor, copy in zip(tensors, self._copies, strict=True)
            if tensor.ndim <= 1
        ]
        self._stamp = _stamp(tensors)


def _stamp(tensors: Sequence[torch.Tensor]) -> object:
    """Changes whenever a matrix among the tensors may have."""
    return _optimizer_steps().count, [(tensor.data_ptr(), tensor._version) for tensor in tensors]


class _StepCounter:
    def __init__(self) -> None:
        self.count = 0

    def add(self, *hook_arguments: Any) -> None:
        self.count += 1


@functools.cache
def _optimizer_steps() -> _StepCounter:
    """Counts the steps of all optimizers, from the moment that the first weights are frozen."""
    counter = _StepCounter()
    # A compiled optimizer would otherwise be specialized on the count.
    register_optimizer_step_post_hook(torch.compiler.disable(counter.add))  # type: ignore[no-untyped-call]
    return counter
