"""Spells sizes as the straight-line program that an executable carries."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from workbench.ir.executable import Computed, Executable, SizeOperation, SizeProgram, SizeSymbol
from workbench.ir.executable_sizes import map_numbers
from workbench.ir.polynomial import Atom, Size, Symbol, degree_order

if TYPE_CHECKING:
    from workbench.ir.symbolic.space import SizeSpace


def with_size_program(executable: Executable, space: SizeSpace) -> Executable:
    """Plain data again, with a `Computed` for each `Size`."""
    assembler = _Assembler(space)
    return replace(map_numbers(assembler.number, executable), sizes=assembler.finish())  # type: ignore[no-any-return]


class _Assembler:
    def __init__(self, space: SizeSpace) -> None:
        self._space = space
        self._operations: dict[SizeOperation, Computed] = {}
        self._known: dict[Size | Atom, Computed] = {
            symbol: Computed(position) for position, symbol in enumerate(space.symbols)
        }

    def number(self, number: Any) -> Any:
        """A `Computed` for a `Size`. Anything else stays as it is."""
        if type(number) is not Size:
            return number
        if number not in self._known:
            total: Any = 0
            for monomial in sorted(number.terms, key=degree_order):
                product: Any = number.terms[monomial]
                for atom in map(self._atom, monomial):
                    product = atom if product == 1 else self._operation("multiply", atom, product)
                total = product if total == 0 else self._operation("add", total, product)
            self._known[number] = total
        return self._known[number]

    def _atom(self, atom: Atom) -> Computed:
        if atom not in self._known:
            assert not isinstance(atom, Symbol), "a size of another trace"
            self._known[atom] = self._operation(atom.operation, *map(self.number, atom.operands))
        return self._known[atom]

    def _operation(self, name: str, first: Any, second: Any) -> Computed:
        following = Computed(len(self._space.symbols) + len(self._operations))
        return self._operations.setdefault(SizeOperation(name, first, second), following)

    def finish(self) -> SizeProgram:
        """Only once nothing more can add a condition."""
        conditions = tuple(map(self.number, self._space.conditions))
        symbols = (SizeSymbol(each.position, each.low, each.high, each.value) for each in self._space.symbols)
        return SizeProgram(tuple(symbols), tuple(self._operations), conditions)
