"""The walk over a kernel's loops that the C and CUDA printers share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import assert_never

from workbench.ir.graph import SourceLine
from workbench.ir.kernel import Fold, Running, Store, Value
from workbench.ir.primitives import Cast, Constant, Elementwise
from workbench.ir.stages import Accumulate, Define, LoopItem, Recall, Scratch, Stage
from workbench.targets.printing.comments import cite
from workbench.targets.printing.writer import Writer


class LoopPrinter(ABC):
    """Visits the items of a loop in order and cites the user's lines. A target spells each item."""

    def __init__(self, out: Writer) -> None:
        self.line = out.line
        self.cited: SourceLine | None = None  # the last line cited; a new loop clears it, to cite it again

    def print_items(self, items: Sequence[LoopItem]) -> None:
        stores = []
        for item in items:
            match item:
                case Define():
                    self._define(item)
                case Recall(scratch):
                    self._recall(scratch)
                case Accumulate(fold):
                    self._accumulate(fold)
                case Stage():
                    self._stage(item)
                case Store():
                    stores.append(item)  # they end a body, and a target may combine them
                case _:
                    assert_never(item)
        self._stores(stores)

    def _define(self, item: Define) -> None:
        value, line = item.value, item.value.origin.line
        if isinstance(value.action, Constant):
            return  # spelled where it is used
        if line and line != self.cited and isinstance(value.action, Elementwise | Cast | Fold | Running):
            self.cited = line
            self.line(cite(line))
        self._compute(value)
        for scratch in item.keep:
            self._keep(scratch)

    @abstractmethod
    def _compute(self, value: Value) -> None:
        """Declares the variable of `value`, from its operands."""

    @abstractmethod
    def _keep(self, scratch: Scratch) -> None:
        """Saves the value just computed, for a later stage."""

    @abstractmethod
    def _recall(self, scratch: Scratch) -> None:
        """Declares the variable of a value that an earlier stage saved."""

    @abstractmethod
    def _accumulate(self, fold: Value) -> None:
        """Combines the operand of `fold` into its running total."""

    @abstractmethod
    def _stage(self, stage: Stage) -> None:
        """Prints a loop, and calls `print_items` for its body."""

    @abstractmethod
    def _stores(self, items: Sequence[Store]) -> None:
        """Prints all the stores of one body."""
