"""Prints reductions and scans.

A thread folds its own terms in order, and the team then combines its members' results in a fixed tree. The
order depends on the mapping alone.
"""

import math

from workbench.ir.kernel import Fold, Running, Value
from workbench.ir.primitives import identity_of
from workbench.targets.cuda.emission import CudaEmission
from workbench.targets.cuda.expressions import spell_operation, spell_scalar
from workbench.targets.cuda.mapping import WARP
from workbench.targets.printing.conventions import element_type, is_compensated, scan_start


def _combiner(code: CudaEmission, name: str, value: Value) -> str:
    type = element_type(value.dtype)
    combined = spell_operation(code.helpers, name, value.dtype, ["a", "b"])
    return f"[]({type} a, {type} b) -> {type} {{ return {combined}; }}"


class Accumulator:
    """One thread's running result of a fold. Making one prints its declaration."""

    def __init__(self, code: CudaEmission, value: Value) -> None:
        assert isinstance(value.action, Fold)
        self.code, self.value, self.combiner = code, value, value.action.combiner
        axes, mapping = value.action.axes, code.mapping
        self.is_shared = code.is_replicated and not mapping.striped_axes.isdisjoint(axes)
        terms = math.prod(mapping.share_of(axes, striped=code.striped is not None))
        self.compensated = is_compensated(value, terms)
        self.part, type = f"{code.name(value)}_part", element_type(value.dtype)
        if self.compensated:
            code.out.line(f"{code.helpers.use('CompensatedSum')}<{type}> {self.part};")
        else:
            start = spell_scalar(code.helpers, identity_of(self.combiner, value.dtype))
            code.out.line(f"{type} {self.part} = {start};")

    def take(self) -> None:
        code, term = self.code, self.code.name(self.value.operands[0])
        if self.compensated:
            code.out.line(f"{self.part}.take({term});")
        else:
            combined = spell_operation(code.helpers, self.combiner, self.value.dtype, [self.part, term])
            code.out.line(f"{self.part} = {combined};")

    def result(self) -> str:
        own = f"{self.part}.result()" if self.compensated else self.part
        if not self.is_shared:
            return own
        mapping, call = self.code.mapping, self.code.helpers.call
        combine = _combiner(self.code, self.combiner, self.value)
        if mapping.lanes == "grid":
            return call(f"fold_column<{mapping.team}, {mapping.rows}>", own, "exchange", combine)
        if mapping.team > WARP:
            return call(f"fold_warps<{mapping.team // WARP}>", own, "exchange", combine)
        return call(f"fold_lanes<{mapping.team}>", own, combine)


class ScanState:
    """What a scan carries along its loop. Making one prints its declaration."""

    def __init__(self, code: CudaEmission, value: Value) -> None:
        assert isinstance(value.action, Running)
        self.code, self.value, self.combiner = code, value, value.action.combiner
        self.identity = spell_scalar(code.helpers, scan_start(value))
        self.serial_axis = value.action.axis if value.action.is_serial else None
        self.carried, self.terms = f"{code.name(value)}_so_far", f"{code.name(value)}_terms"
        code.out.line(f"{element_type(value.dtype)} {self.carried} = {self.identity};")

    def advance(self) -> str:
        """The next result, in a thread that scans alone."""
        term = self.code.name(self.value.operands[0])
        combined = spell_operation(self.code.helpers, self.combiner, self.value.dtype, [self.carried, term])
        if self.serial_axis:
            combined = f"{self.code.name(self.serial_axis)} ? {combined} : {term}"
        return f"{self.carried} = {combined}"

    def declare_terms(self) -> None:
        count = self.code.mapping.elements
        padding = ", ".join([self.identity] * count)
        self.code.out.line(f"{element_type(self.value.dtype)} {self.terms}[{count}] = {{{padding}}};")

    def scan_terms(self) -> None:
        """Turns one pass's terms, across the team, into results."""
        mapping = self.code.mapping
        exchange = "exchange" if mapping.exchange_slots else "nullptr"
        arguments = self.terms, self.carried, exchange, _combiner(self.code, self.combiner, self.value)
        self.code.out.line(f"{self.code.helpers.call(f'scan_team<{mapping.team}>', *arguments)};")
