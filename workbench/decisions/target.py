"""What the planner needs from a target: what it can fuse, and a mapping and a source for each kernel."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Protocol

from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.ledger import Ledger
from workbench.ir.dtypes import DType
from workbench.ir.kernel import Kernel
from workbench.ir.printed import Printed
from workbench.ir.store import Node

if TYPE_CHECKING:
    from workbench.ir.nest import Nest


class MappedKernel(Protocol):
    @property
    def work(self) -> Work: ...

    def print(self) -> Printed: ...


class TileSize(NamedTuple):
    rows: int
    columns: int
    depth: int  # the terms of a sum in one block


class ProductTiles(Protocol):
    """How a target's kernels compute matrix products, as far as fusing them depends on it."""

    @property
    def usual(self) -> TileSize:
        """The tile of a program that is free to choose its rows and its columns."""

    def panel_width(self, dtype: DType) -> int:
        """The columns in one panel of a packed right operand."""

    def parts_of_sum(self, product: Node) -> int | None:
        """Into how many parts to cut the product's sum. None if it is too short to consider."""

    def repacked_bytes(self, product: Node, policy: CostPolicy) -> float:
        """The traffic that programs add when each owns whole rows, and so needs all the right operand."""


class HaloTiles(Protocol):
    """How a target's kernels compute a stencil's operand once for each tile of rows."""

    def rows(self, extent: int, bytes_per_row: int, policy: CostPolicy, *, in_rings: bool) -> int:
        """Of one tile. With `in_rings`, only the latest few rows are kept."""

    def objection(self, nbytes: int, bytes_per_row: int, halo_rows: int, policy: CostPolicy) -> str | None:
        """Why tiles would not help a value of `nbytes`, if so."""


class Locality(NamedTuple):
    """What fusing must know of a target's vectors and nearest cache."""

    lanes: int  # a value that is computed in one lane costs this many that fill their vectors
    columns_per_program: int  # that neighbouring lanes cover in a walk down columns
    cached_rows: int  # a walk down more of them loses its lines before it comes back for the next columns
    cached_block_bytes: int  # that a walk down columns can revisit cheaply
    small_array_bytes: int  # storing and loading less than this costs next to nothing


class Target(Protocol):
    """A kind of kernel, for one machine. Planning reads nothing else of the machine that it runs on."""

    @property
    def name(self) -> str: ...

    @property
    def default_policy(self) -> CostPolicy: ...

    @property
    def locality(self) -> Locality: ...

    @property
    def products(self) -> ProductTiles | None:
        """None if its kernels cannot hold matrix products, which then stay host calls."""

    @property
    def halos(self) -> HaloTiles | None:
        """None if a stencil's operand can only be inlined or stored."""

    @property
    def nest_objection(self) -> str | None:
        """Why it runs no nests, if so."""

    @property
    def is_wide(self) -> bool:
        """Whether it has so many slow threads that a serial scan or scatter is worth extra passes
        to avoid.
        """

    def keeps_row(self, nbytes: int, policy: CostPolicy) -> bool:
        """Whether a row of this size is still near when a program passes over it again."""

    def map_kernel(self, kernel: Kernel, ledger: Ledger) -> MappedKernel: ...

    def map_nest(self, nest: Nest, ledger: Ledger) -> MappedKernel: ...
