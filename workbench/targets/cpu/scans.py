"""Prints running totals.

Across rows, or without vectors, a scan takes its terms one by one. Along the lanes it doubles its reach
within a vector, and a float sum then carries a compensated total from one pass to the next.
"""

from workbench.ir.kernel import Running, Value
from workbench.targets.cpu.emission import CpuEmission, as_vector
from workbench.targets.cpu.expressions import spell_operation
from workbench.targets.cpu.records import pick_lanes
from workbench.targets.printing.conventions import literal, scan_start


class ScanState:
    """Declares what a scan carries, so it is made just before the scan's loop."""

    def __init__(self, code: CpuEmission, value: Value) -> None:
        assert isinstance(value.action, Running)
        self.code, self.value, self.combiner = code, value, value.action.combiner
        self.along_lanes = code.lanes is None and value.action.axis in code.mapping.lane_axes
        self.width = code.mapping.width if self.along_lanes else code.width(value)
        self.type = code.type(value, self.width)
        is_float_sum = self.combiner == "add" and value.dtype.kind == "f"
        self.start = literal(scan_start(value))
        self.serial_axis = value.action.axis if value.action.is_serial else None
        self.carried = [f"{code.stem(value)}_so_far{copy}" for copy in code.copies(value)]
        self.recent = f"{code.stem(value)}_recent" if self.along_lanes and is_float_sum else None
        code.declare_carried(self.type, [*self.carried, *filter(None, [self.recent])], self.start)

    def advance(self, copy: int) -> str:
        """An expression for the totals up to one vector of terms."""
        term = self.code.operand(self.value.operands[0], copy, self.width)
        if self.along_lanes:
            return self._along_lanes(term, ends_pass=copy == self.code.copies(self.value)[-1])
        carried = self.carried[copy]
        combined = self._combine(as_vector(self.type, carried), term)
        if self.serial_axis:
            combined = f"{self.code.axis(self.serial_axis)} ? {combined} : {term}"
        return (
            f"({carried} = {combined})"
            if self.width > 1
            else as_vector(self.type, f"{carried} = ({combined})[0]")
        )

    def _along_lanes(self, terms: str, *, ends_pass: bool) -> str:
        code, type, width, (carried,) = self.code, self.type, self.width, self.carried
        totals, nothing = code.named(type, terms), code.named(type, code.call(f"splat_{type}", self.start))
        for reach in (1 << doubling for doubling in range(width.bit_length() - 1)):
            earlier = pick_lanes(code, type, [nothing, totals], range(width - reach, 2 * width - reach))
            totals = code.named(type, self._combine(earlier, totals))
        last, result = pick_lanes(code, type, [totals], [width - 1] * width), code.temporary()
        recent = self.recent or carried
        within = self._combine(recent, totals)
        code.out.line(f"const {type} {result} = {f'{carried} + ({within})' if self.recent else within};")
        code.out.line(f"{recent} = {self._combine(recent, last)};")
        if self.recent and ends_pass:
            self._flush(carried, self.recent, nothing)
        return result

    def _flush(self, total: str, recent: str, zero: str) -> None:
        """Knuth's two-sum: `recent` keeps exactly what adding it to `total` rounds away."""
        type, line, call = self.type, self.code.out.line, self.code.call
        with self.code.out.block():
            line(f"const {type} next = {total} + {recent}, taken = next - {total};")
            line(f"const {type} lost = ({total} - (next - taken)) + ({recent} - taken);")
            # An infinite total loses NaN, and one zero could change the sign of another.
            counts = call(f"less_{type}", zero, call(f"absolute_{type}", "lost"))
            remainder = call(f"where_{type}", counts, "lost", zero)
            line(f"{recent} = {remainder}, {total} = next;")

    def _combine(self, earlier: str, later: str) -> str:
        return spell_operation(
            self.code.helpers, self.combiner, self.value.dtype, self.width, [earlier, later]
        )
