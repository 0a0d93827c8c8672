"""What the parts of the CUDA printer share: the output, the loops in force, and the names of things."""

import itertools
from collections.abc import Iterator

from workbench.ir.index import Axis, Index
from workbench.ir.kernel import Value
from workbench.ir.primitives import Constant
from workbench.targets.cuda.expressions import spell_index, spell_scalar
from workbench.targets.cuda.mapping import CudaMapping
from workbench.targets.printing.conventions import axis_name
from workbench.targets.printing.helpers import Helpers
from workbench.targets.printing.writer import Writer


class CudaEmission:
    def __init__(self, mapping: CudaMapping) -> None:
        self.mapping = mapping
        self.out = Writer(depth=1)
        self.helpers = Helpers()
        self.striped: Axis | None = None  # the axis of the enclosing loop that the team shares
        self._axes: dict[Axis, str] = {}
        self._values: dict[Value, str] = {}
        self._numbers: Iterator[int] = itertools.count()

    @property
    def is_replicated(self) -> bool:
        """Whether several threads are running this code for the same point."""
        return self.mapping.team > 1 and self.striped is None

    def name(self, item: Axis | Value) -> str:
        """The variable of an axis or a value. Names go by first use, so equal kernels have equal source."""
        if isinstance(item, Axis):
            return self._axes.setdefault(item, axis_name(len(self._axes)))
        if isinstance(item.action, Constant):
            return spell_scalar(self.helpers, item.action.array)
        return self._values.setdefault(item, f"v{len(self._values)}")

    def fresh(self, stem: str) -> str:
        return f"{stem}{next(self._numbers)}"

    def index(self, index: Index, pack_axis: Axis | None = None) -> str:
        """`index` at the current point, or with `pack_axis` at the first point of its pack."""
        return spell_index(self.helpers, index, lambda item: self.name(item) + "_first" * (item == pack_axis))
