"""Prints the accumulators of reductions.

A float sum adds at most `PLAIN_TERMS` terms in a row, and then moves them into a compensated total, so its
error does not grow with its length. The order depends on the mapping alone, never on threads.
"""

import math

from workbench.ir.kernel import Fold, Value
from workbench.ir.primitives import identity_of
from workbench.ir.sizes import divide_up, is_fixed, upper_bound
from workbench.targets.cpu.emission import CpuEmission, as_vector
from workbench.targets.cpu.expressions import spell_unrounded
from workbench.targets.printing.conventions import is_compensated, literal


class Accumulator:
    """The running result of a fold. Making one prints its declarations.

    A fold along the lane axis has a partial result for each vector of a pass, and combines them at the end.
    """

    def __init__(self, code: CpuEmission, value: Value) -> None:
        assert isinstance(value.action, Fold)
        self.code, self.value, self.combiner = code, value, value.action.combiner
        mapping = code.mapping
        self.along_lanes = code.lanes is None and not mapping.lane_axes.isdisjoint(value.action.axes)
        self.width = mapping.width if self.along_lanes else code.width(value)
        self.type = code.type(value, self.width)
        start = literal(identity_of(self.combiner, value.dtype))
        self.identity = code.call(f"splat_{self.type}", start)

        terms = math.prod(axis.extent for axis in value.action.axes)
        count = len(code.copies(value))
        if self.along_lanes:
            lane_axis = next(axis for axis in value.action.axes if axis in mapping.lane_axes)
            vectors = divide_up(lane_axis.extent, self.width)
            count = min(mapping.interleave, upper_bound(vectors))
            # What whole passes leave of a run-time extent all goes to the first part.
            ragged = 0 if is_fixed(vectors) else count - 1
            terms = terms // lane_axis.extent * (divide_up(vectors, count) + ragged)
        self.parts = [f"{code.stem(value)}_part{copy}" for copy in range(count)]
        self.compensated = is_compensated(value, terms)
        totals = range(1 if self.along_lanes else count) if self.compensated else ()
        self.totals = [(f"{code.stem(value)}_sum{n}", f"{code.stem(value)}_error{n}") for n in totals]
        code.declare_carried(self.type, self.parts, start)
        for total, error in self.totals:
            code.out.line(f"{self.type} {total} = {self.identity}, {error} = {self.identity};")
        self.lane = "[0]" if self.width == 1 else ""  # what assigns a vector to a part

    def take(self) -> None:
        """Combines this pass's terms into the partial results."""
        code, lanes = self.code, self.code.lanes
        for copy in range(lanes.copies if lanes and self.along_lanes else len(self.parts)):
            term = code.operand(self.value.operands[0], copy, self.width)
            if self.along_lanes and lanes and (live := lanes.live(copy)):
                is_live = code.call(f"first_lanes_boolx{self.width}", live)
                term = code.call(f"where_{self.type}", is_live, term, self.identity)
            # The term goes first: a maximum tests that operand for NaN, off the chain of dependencies.
            combined = self._combine(term, as_vector(self.type, self.parts[copy]))
            code.out.line(f"{self.parts[copy]} = {f'({combined})[0]' if self.lane else combined};")

    def flush(self) -> None:
        """Moves the partial sums into the total. By Knuth's two-sum, `error` collects the rounding."""
        for (total, error), block in zip(self.totals, self._blocks(), strict=True):
            with self.code.out.block():
                line = self.code.out.line
                line(f"const {self.type} block = {block}, next = {total} + block, taken = next - {total};")
                line(f"{error} += ({total} - (next - taken)) + (block - taken), {total} = next;")
        self.code.out.line(f"{' = '.join(self.parts)} = {self.identity}{self.lane};")

    def results(self) -> list[str]:
        """C for each vector of the fold's value, once its loop has ended."""
        call, type = self.code.call, self.type
        # An infinite total leaves NaN in its error.
        compensated = [
            call(f"where_{type}", call(f"equal_{type}", error, error), f"{total} + {error}", total)
            for total, error in self.totals
        ]
        results = compensated or self._blocks()
        return [call(f"across_{self.combiner}_{type}", results[0])] if self.along_lanes else results

    def _blocks(self) -> list[str]:
        parts = [as_vector(self.type, part) for part in self.parts]
        while self.along_lanes and len(parts) > 1:
            paired = [f"({self._combine(a, b)})" for a, b in zip(parts[::2], parts[1::2], strict=False)]
            parts = paired + parts[2 * len(paired) :]
        return parts

    def _combine(self, left: str, right: str) -> str:
        return spell_unrounded(self.code.helpers, self.combiner, self.value.dtype, self.width, [left, right])
