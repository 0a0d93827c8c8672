"""The operators that hold graphs: `If`, `Loop` and `Scan`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.frontends.layers.control import ALWAYS, Known, Step, branch, loop
from workbench.frontends.layers.tensors import Tensor, cast, lifted
from workbench.frontends.onnx.parsing import Block, OnnxCall
from workbench.frontends.tracing import Traced
from workbench.ir.control import UNBOUNDED
from workbench.ir.dtypes import INT64


@dataclass(frozen=True)
class ControlCall:
    """One use of such an operator."""

    call: OnnxCall
    evaluate: Callable[[Block, Mapping[str, Tensor]], list[Tensor]]  # a block, given its inputs
    known: Known
    is_switch: Callable[[Tensor], bool]  # whether a condition is better decided by a guard

    def apply(self, inputs: Sequence[Tensor]) -> Sequence[Tensor]:
        methods: dict[str, Callable[..., Sequence[Tensor]]]
        methods = {"If": self._if, "Loop": self._loop, "Scan": self._scan}
        return methods[self.call.operator](*inputs, **self.call.attributes)

    def _run(self, body: Block, inputs: Sequence[Tensor]) -> list[Tensor]:
        return self.evaluate(body, dict(zip(body.inputs, inputs, strict=True)))

    def _if(self, condition: Tensor, *, then_branch: Block, else_branch: Block) -> Sequence[Tensor]:
        if condition is None or condition.size != 1:
            raise ValueError("a condition must have one element")
        decided = self.known(condition) if self.is_switch(condition) else condition
        return branch(
            decided, lambda: self._run(then_branch, ()), lambda: self._run(else_branch, ()), self.known
        )

    def _loop(
        self, limit: Tensor = None, condition: Tensor = None, *state: Tensor, body: Block
    ) -> Sequence[Tensor]:
        """The body can end the loop even if the node has no condition, as in ONNX Runtime."""
        has_rows = len(body.outputs) > 1 + len(state)
        count = np.array(UNBOUNDED) if limit is None else cast(limit.reshape(()), INT64)
        starts: Any = ALWAYS if condition is None else condition.reshape(())
        if has_rows:
            count, starts = self.known(count), self.known(starts)
        if isinstance(starts, Traced):
            count = np.where(lifted(starts), lifted(count), 0)
        elif not starts:
            count = np.array(0, INT64)
        # A step runs only while the condition holds, so the body may be told that it does.
        holds = ALWAYS if condition is None else ALWAYS.reshape(condition.shape)

        def step(counter: Tensor, carried: Sequence[Tensor]) -> Step:
            goes_on, *results = self._run(body, [counter, holds, *carried])
            return Step(results[: len(state)], results[len(state) :], goes_on)

        last = loop(count, state, step, self.known)
        return [*last.state, *(last.rows or _no_rows(body, 1 + len(state)))]

    def _scan(
        self,
        *inputs: Tensor,
        body: Block,
        num_scan_inputs: int,
        scan_input_axes: Sequence[int] = (),
        scan_input_directions: Sequence[int] = (),
        scan_output_axes: Sequence[int] = (),
        scan_output_directions: Sequence[int] = (),
    ) -> Sequence[Tensor]:
        state, scanned = inputs[:-num_scan_inputs], inputs[-num_scan_inputs:]
        sequences = [
            np.moveaxis(lifted(x), axis, 0)[:: -1 if is_reversed else 1]
            for x, axis, is_reversed in _with_options(scanned, scan_input_axes, scan_input_directions)
        ]
        if len(lengths := {len(x) for x in sequences}) > 1:
            raise ValueError(f"the scanned inputs have different lengths, {sorted(lengths)}")

        def step(counter: Tensor, carried: Sequence[Tensor]) -> Step:
            results = self._run(body, [*carried, *(x[counter, ...] for x in sequences)])
            return Step(results[: len(state)], results[len(state) :])

        last = loop(np.array(lengths.pop(), INT64), state, step)
        rows = last.rows or _no_rows(body, len(state))
        stacks = (
            np.moveaxis(y[:: -1 if is_reversed else 1], 0, axis)
            for y, axis, is_reversed in _with_options(rows, scan_output_axes, scan_output_directions)
        )
        return [*last.state, *stacks]


def _with_options(
    tensors: Sequence[Tensor], axes: Sequence[int], directions: Sequence[int]
) -> list[tuple[Tensor, int, int]]:
    if {len(axes), len(directions)} - {0, len(tensors)}:
        raise ValueError(f"{len(tensors)} tensors are scanned, and each needs one axis and one direction")
    zeros = [0] * len(tensors)
    return list(zip(tensors, axes or zeros, directions or zeros, strict=True))


def _no_rows(body: Block, first: int) -> list[Tensor]:
    """The stacked outputs of a loop that took no step. Only the body's declarations say what they are."""
    stacks = []
    for name, declared in zip(body.outputs[first:], body.declared[first:], strict=True):
        if declared is None:
            raise ValueError(f"the loop takes no step, and its body does not declare the type of {name!r}")
        extents = (extent if isinstance(extent, int) else 0 for extent in declared.shape or ())
        stacks.append(np.zeros((0, *extents), declared.dtype))
    return stacks
