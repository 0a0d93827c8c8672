"""A traced call that owns its arrays, so that programs can run on it any number of times."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.errors import WorkbenchError
from workbench.evidence.arguments import on_device, private_copy
from workbench.evidence.captured import Reach
from workbench.frontends.capture import TracedCall
from workbench.fused import Fused, trace_call


class PrivateCall:
    """`fused(*args, **kwargs)` on copies of its arguments, and of the arrays that it captures.

    `args` has the copied arguments; `kwargs`, if there are any, are its last item.
    """

    def __init__(self, fused: Fused, args: Sequence[Any], kwargs: dict[str, Any] | None = None) -> None:
        self.args = private_copy((*args, kwargs) if kwargs else args)
        self.call = trace_call(fused, self.args[: len(args)], self.args[-1] if kwargs else None)
        theirs = self.call.given
        self.reach = Reach([fused], self.args)
        captured = {id(binding.value) for binding in self.reach.bindings.values()}
        copies = private_copy([value if id(value) in captured else None for value in theirs])
        ours = [value if copy is None else copy for value, copy in zip(theirs, copies, strict=True)]
        self.call.redirect(ours)
        self._copies = {id(value): copy for value, copy in zip(theirs, ours, strict=True)}
        #: The inputs as they are before any program runs.
        self.originals = private_copy(ours)
        targets = {target for target, _ in self.call.graph.roots.writes}
        self._written = [at for at, node in enumerate(self.call.graph.inputs) if node in targets]

    def require_apart_from(self, call: TracedCall) -> None:
        """That is the caller's own call, nothing of which may be changed."""
        given = call.given
        if not set(map(id, call.assigned)).isdisjoint(map(id, self.call.assigned)):
            raise WorkbenchError("The function assigns to the attributes of an object that cannot be copied.")
        for position in self._written:
            ours, theirs = self.call.given[position], given[position]
            if ours is theirs or (not on_device(ours) and np.may_share_memory(ours, theirs)):
                raise WorkbenchError(
                    "The function writes to an array that can be neither copied nor put back, and every "
                    "call would change it. Pass that array as an argument."
                )

    def run(self, runner: Callable[..., Any]) -> Any:
        """The function's result. What the program writes stays written until `reset`."""
        with np.errstate(all="ignore"):
            return self.call.rebuild(self.call.adapt(runner)(*self.call.given))

    def captured(self, path: str, array: Any) -> Any:
        """Our copy of a captured array, or None if no program gets it."""
        if (found := self.reach.counterpart(path, array)) is None:
            return None
        binding = self.reach.bindings[found]
        was_assigned = (
            binding.instance in set(map(id, self.call.assigned)) and binding.current() is not binding.value
        )
        return binding.current() if was_assigned else self._copies.get(id(binding.value))

    def reset(self) -> None:
        given = self.call.given
        for position in self._written:
            given[position][...] = self.originals[position]
